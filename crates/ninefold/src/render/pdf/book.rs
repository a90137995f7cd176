//! A puzzle book: a title page, the puzzles, and their answers.

use super::board;
use super::book_layout::{Frame, Tiling};
use super::canvas::{Canvas, Sheet};
use super::{Length, Paper, PdfError};
use crate::budget::Budget;
use crate::explain::Explainer;
use crate::model::{Grid, Puzzle};
use crate::rate::{Level, Rater};
use crate::render::one_line;
use crate::render::pages::counted;
use crate::render::shapes::Font;
use crate::rules::Rules;
use crate::rules::sketch::{BLACK, Medium};
use crate::search::{SolveError, Solver};
use crate::technique::Technique;
use crate::technique::words::capitalized;

/// Numbered puzzles with their levels and answers, ready to print in black ink.
///
/// ```
/// use ninefold::{Book, Generator};
///
/// let mut book = Book::new().title("Monday").paper("6x9in".parse()?).per_page(2);
/// for puzzle in Generator::new(1).generate_batch(0..6)? {
///     book.push(&puzzle)?;
/// }
/// assert!(book.to_pdf()?.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Book {
    title: String,
    paper: Paper,
    gutter: Length,
    per_page: usize,
    is_sorted: bool,
    budget: Budget,
    entries: Vec<Entry>,
}

/// In points. Where a technique's name would have to be smaller, the level stands alone.
const SMALLEST_TEXT: f32 = 7.0;

/// In paragraphs. More get pages of their own.
const MOST_RULES_ON_TITLE_PAGE: usize = 7;

#[derive(Clone, Debug)]
struct Entry {
    puzzle: Puzzle,
    solution: Grid,
    level: Level,
    hardest: Option<Technique>,
}

impl Entry {
    /// Such as `Hard: X-wing`.
    fn grade(&self) -> String {
        let technique =
            self.hardest.map_or(String::new(), |hardest| format!(": {}", hardest.name()));
        capitalized(self.level) + &technique
    }
}

impl Default for Book {
    fn default() -> Book {
        Book::new()
    }
}

impl Book {
    /// An empty book called "Sudoku": A4, four puzzles a page, and a gutter of 6 mm.
    pub fn new() -> Book {
        Book {
            title: "Sudoku".to_owned(),
            paper: Paper::A4,
            gutter: Length::millimeters(6.0),
            per_page: 4,
            is_sorted: false,
            budget: Budget::new(),
            entries: Vec::new(),
        }
    }

    /// The title, for the first page and the foot of the others.
    #[must_use]
    pub fn title(self, title: &str) -> Book {
        Book { title: one_line(title), ..self }
    }

    /// The trim size.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Book {
        Book { paper, ..self }
    }

    /// Extra margin on the bound side: left on odd pages, right on even ones.
    #[must_use]
    pub fn gutter(self, gutter: Length) -> Book {
        Book { gutter, ..self }
    }

    /// How many puzzles a page holds: 1, 2, 4 or 6. It holds fewer where a large grid needs the room.
    #[must_use]
    pub fn per_page(self, per_page: usize) -> Book {
        Book { per_page, ..self }
    }

    /// Whether the easier levels come first. Within a level, those with less [effort](Rater::effort) do.
    #[must_use]
    pub fn sort(self, sort: bool) -> Book {
        Book { is_sorted: sort, ..self }
    }

    /// Bounds the work of solving and grading each puzzle.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Book {
        Book { budget, ..self }
    }

    /// Adds a puzzle, with its entries and marks, if it has exactly one solution.
    pub fn push(&mut self, puzzle: &Puzzle) -> Result<(), SolveError> {
        let budget = self.budget.started();
        let solution = Solver::within(&budget).solve(puzzle)?;
        let level = Rater::new().budget(budget.clone()).level(puzzle)?;
        let hardest = Explainer::new().budget(budget).hardest(puzzle)?;
        self.entries.push(Entry { puzzle: puzzle.clone(), solution, level, hardest });
        Ok(())
    }

    /// The PDF. The same book always gives the same bytes.
    pub fn to_pdf(&self) -> Result<Vec<u8>, PdfError> {
        let frame = Frame::new(self.paper, self.gutter.points);
        let tiling = frame.puzzles(self.per_page)?;
        let mut entries = Vec::from_iter(&self.entries);
        if self.is_sorted {
            let rater = Rater::new().budget(self.budget.clone());
            // A puzzle that runs out of time is among the hardest.
            entries.sort_by_cached_key(|entry| {
                (entry.level, rater.effort(&entry.puzzle).unwrap_or(u32::MAX))
            });
        }
        let mut press = Press { book: self, frame, canvas: Canvas::new(self.paper, &self.title) };
        let puzzle_pages = paginate(&entries, |size| frame.puzzles_of_size(tiling, size));
        let mut rules = rules_of(&self.entries);
        let rule_pages = if rules.len() > MOST_RULES_ON_TITLE_PAGE {
            press.rule_pages(&rules.split_off(1))?
        } else {
            Vec::new()
        };
        press.title_page(rules, 2 + rule_pages.len() + puzzle_pages.len())?;
        for mut sheet in rule_pages {
            press.foot(&mut sheet, press.canvas.pages + 1)?;
            press.canvas.add(sheet)?;
        }
        press.section("Puzzles", &puzzle_pages, |entry| entry.puzzle.clone())?;
        let answer = |entry: &Entry| {
            Puzzle::from_parts(entry.puzzle.givens().clone(), entry.solution.clone(), None)
        };
        press.section("Answers", &paginate(&entries, |size| frame.answers(size)), answer)?;
        press.canvas.finish()
    }
}

type Pages<'a> = Vec<(Tiling, &'a [&'a Entry])>;

/// Each page takes as many as fit, tiled for the largest grid among them.
fn paginate<'a>(mut entries: &'a [&'a Entry], tiling_for: impl Fn(usize) -> Tiling) -> Pages<'a> {
    let mut pages = Vec::new();
    while !entries.is_empty() {
        let tiling = |count: usize| {
            tiling_for(entries[..count].iter().map(|it| it.solution.size()).fold(0, usize::max))
        };
        let count =
            (1..=entries.len()).take_while(|&count| count <= tiling(count).per_page()).count();
        pages.push((tiling(count), &entries[..count]));
        entries = &entries[count..];
    }
    pages
}

/// What the title page says of the rules, and then a paragraph for each kind of puzzle.
fn rules_of(entries: &[Entry]) -> Vec<String> {
    let all = entries.iter().map(|entry| entry.puzzle.rules());
    let mut openings = Vec::from_iter(all.clone().map(|rules| rules.sentences().remove(0)));
    openings.dedup();
    let opening = match &openings[..] {
        [] => Rules::classic().sentences().remove(0),
        [only] => only.clone(),
        _ => "Fill each grid so that every row, column and box holds each of its digits once."
            .to_owned(),
    };
    let mut paragraphs = vec![opening + " Every puzzle has exactly one solution."];
    for rules in all {
        let span = format!(
            "A {0}x{0} has the digits {1}.",
            rules.size(),
            rules.alphabet().span(rules.size())
        );
        let digits = (rules.size() > 9 && openings.len() > 1).then_some(span);
        let named = rules.iter().filter_map(|rule| {
            Some(format!(
                "{}: {}",
                capitalized(rule.kind().label()?),
                rule.sentence(rules, Medium::Print)?
            ))
        });
        for paragraph in digits.into_iter().chain(named) {
            if !paragraphs.contains(&paragraph) {
                paragraphs.push(paragraph);
            }
        }
    }
    paragraphs
}

struct Press<'a> {
    book: &'a Book,
    frame: Frame,
    canvas: Canvas,
}

fn font(size: f32, is_bold: bool) -> Font {
    Font { color: BLACK, is_bold, ..Font::plain(size) }
}

impl Press<'_> {
    /// The pages that follow the title page.
    fn rule_pages(&mut self, paragraphs: &[String]) -> Result<Vec<Sheet>, PdfError> {
        let (frame, scale) = (self.frame, self.book.paper.scale());
        let (mut sheets, mut bottom) = (vec![Sheet::default()], 0.0);
        let heading = ("The rules", font(18.0 * scale, true));
        for (text, font) in [heading]
            .into_iter()
            .chain(paragraphs.iter().map(|text| (&**text, font(11.0 * scale, false))))
        {
            for line in self.canvas.typeface.wrap(text, font, frame.width)? {
                if bottom + 1.35 * font.size > frame.height {
                    sheets.push(Sheet::default());
                    bottom = 0.0;
                }
                let (last, y) = (sheets.len() - 1, frame.top + bottom + font.size / 2.0);
                sheets[last].text((frame.left(2 + last), y), line, font);
                bottom += 1.35 * font.size;
            }
            bottom += 0.6 * font.size;
        }
        Ok(sheets)
    }

    fn title_page(&mut self, rules: Vec<String>, answers_page: usize) -> Result<(), PdfError> {
        let (frame, entries) = (self.frame, &self.book.entries);
        let of_level = |level| {
            let count = entries.iter().filter(|entry| entry.level == level).count();
            (count > 0).then(|| format!("{count} {level}"))
        };
        let mut blocks = vec![
            (self.book.title.clone(), 40.0, true, 22.0),
            (counted(entries.len(), "puzzle"), 18.0, false, 6.0),
            (Vec::from_iter(Level::all().filter_map(of_level)).join(", "), 12.0, false, 90.0),
        ];
        blocks.extend(rules.into_iter().map(|paragraph| (paragraph, 11.0, false, 8.0)));
        blocks.push((format!("The answers start on page {answers_page}."), 11.0, false, 0.0));
        // Type shrinks until the page holds it all.
        for scale in
            std::iter::successors(Some(self.book.paper.scale()), |scale| Some(0.9 * scale)).take(7)
        {
            let (mut lines, mut height) = (Vec::new(), 0.0);
            for (text, size, is_bold, gap) in &blocks {
                let font = Font { is_centered: true, ..font(size * scale, *is_bold) };
                for line in
                    self.canvas.typeface.wrap(text, font, frame.width.min(36.0 * font.size))?
                {
                    lines.push((height + font.size / 2.0, line, font));
                    height += 1.35 * font.size;
                }
                height += gap * scale;
            }
            if height <= frame.height {
                let (middle, top) =
                    (frame.left(1) + frame.width / 2.0, frame.top + 0.45 * (frame.height - height));
                let mut sheet = Sheet::default();
                lines
                    .into_iter()
                    .for_each(|(y, line, font)| sheet.text((middle, top + y), line, font));
                return self.canvas.add(sheet);
            }
        }
        Err(PdfError::Layout("the title is too long for the page".to_owned()))
    }

    fn section(
        &mut self,
        name: &str,
        pages: &Pages,
        shown: impl Fn(&Entry) -> Puzzle,
    ) -> Result<(), PdfError> {
        let (mut first, is_answers) = (1, name == "Answers");
        for &(tiling, entries) in pages {
            let size = tiling.caption_size;
            if first == 1 {
                self.canvas.bookmark(name);
            }
            let (page, mut sheet) = (self.canvas.pages + 1, Sheet::default());
            for (index, entry) in entries.iter().enumerate() {
                let (left, top) = self.frame.corner(&tiling, page, index);
                board::place(&mut sheet, &shown(entry), (left, top), tiling.side);
                let label =
                    format!("{} {}", if is_answers { "Answer" } else { "Puzzle" }, first + index);
                let taken = self.canvas.typeface.width(&label, font(size, true))? + size;
                sheet.text((left, top - size), label, font(size, true));
                if !is_answers {
                    let kind = capitalized(entry.puzzle.rules().label());
                    let with_kind = |grade: String| {
                        if kind.is_empty() || grade.is_empty() {
                            kind.clone() + &grade
                        } else {
                            format!("{kind} · {grade}")
                        }
                    };
                    let grade = with_kind(entry.grade());
                    let mut fitted = |text: &str| {
                        let width = self.canvas.typeface.width(text, font(size, false))?;
                        Ok::<f32, PdfError>(size * ((tiling.side - taken) / width).min(1.0))
                    };
                    let grade = if fitted(&grade)? >= SMALLEST_TEXT {
                        grade
                    } else {
                        with_kind(capitalized(entry.level))
                    };
                    let size_of_grade = fitted(&grade)?;
                    let end = (left + tiling.side, top - size);
                    self.flush_right(&mut sheet, end, &grade, font(size_of_grade, false))?;
                }
            }
            self.foot(&mut sheet, page)?;
            self.canvas.add(sheet)?;
            first += entries.len();
        }
        Ok(())
    }

    /// The page number on the outer side and, if there is room, the title on the inner.
    fn foot(&mut self, sheet: &mut Sheet, page: usize) -> Result<(), PdfError> {
        let (frame, font) = (self.frame, font(9.5 * self.book.paper.scale(), false));
        let fits =
            self.canvas.typeface.width(&self.book.title, font)? < frame.width - 5.0 * font.size;
        let (title, number) = (if fits { &*self.book.title } else { "" }, &*page.to_string());
        let (left, right) = if page % 2 == 1 { (title, number) } else { (number, title) };
        sheet.text((frame.left(page), frame.foot()), left, font);
        self.flush_right(sheet, (frame.left(page) + frame.width, frame.foot()), right, font)
    }

    fn flush_right(
        &mut self,
        sheet: &mut Sheet,
        (right, y): (f32, f32),
        text: &str,
        font: Font,
    ) -> Result<(), PdfError> {
        sheet.text((right - self.canvas.typeface.width(text, font)?, y), text, font);
        Ok(())
    }
}
