//! The pages of puzzles and of answers: how many grids each holds, and how they are set.

use ninefold_core::Puzzle;
use ninefold_core::rules::Rules;
use ninefold_render::pdf::PdfError;
use ninefold_render::print_board::Board;
use ninefold_render::shaper::Shaper;
use ninefold_render::shapes::Font;
use ninefold_render::sheet::Sheet;

use super::frame::{Align, Frame, Slot, Tiling};
use super::section::Part;
use super::{Book, BookPuzzle};

/// Sides in points, below which digits are too small to write, or to read.
const SMALLEST_PUZZLE: f32 = 100.0;
const SMALLEST_ANSWER: f32 = 60.0;
/// The same for a cell of a grid above 9x9.
const SMALLEST_CELL: f32 = 19.0;
/// In points. Captions shrink this far to fit, and an answer drops clues that would be under half of it.
const SMALL_TEXT: f32 = 7.0;

const MOST_PER_PAGE: usize = 12;
const USUAL_PUZZLES: usize = 4;
/// The numbers that fill a page evenly.
const EVEN_COUNTS: [usize; 8] = [20, 16, 12, 9, 6, 4, 2, 1];

/// The puzzles or the answers of one section.
#[derive(Clone, Copy)]
pub(super) struct Grids<'a> {
    pub book: &'a Book,
    pub part: &'a Part<'a>,
    pub frame: &'a Frame,
    pub are_answers: bool,
}

pub(super) struct GridPage<'a> {
    grids: Grids<'a>,
    tiling: Tiling,
    pub puzzles: &'a [BookPuzzle],
}

/// What the grids of a page need. Sides are in points.
#[derive(Clone, Copy, Default)]
struct Need {
    /// To be pleasant.
    wished: f32,
    /// For the book's smallest type.
    required: f32,
    names_rules: bool,
}

impl<'a> Grids<'a> {
    /// Each page takes as many as fit, tiled for the most demanding among them.
    pub fn paginate(self, shaper: &mut Shaper) -> Result<Vec<GridPage<'a>>, PdfError> {
        self.check_count()?;
        let needs: Result<Vec<Need>, _> =
            self.part.puzzles.iter().map(|it| self.need(it, shaper)).collect();
        let (needs, mut pages, mut first) = (needs?, Vec::new(), 0);
        while first < needs.len() {
            let (mut need, mut taken) = (needs[first], 1);
            while let Some(more) = needs.get(first + taken).map(|&next| need.and(next))
                && taken < self.tiling(more)?.count
            {
                (need, taken) = (more, taken + 1);
            }
            let puzzles = &self.part.puzzles[first..first + taken];
            pages.push(GridPage { grids: self, tiling: self.tiling(need)?, puzzles });
            first += taken;
        }
        Ok(pages)
    }

    pub fn check_count(self) -> Result<(), PdfError> {
        let (noun, smallest) = if self.are_answers {
            ("answer", SMALLEST_ANSWER)
        } else {
            ("puzzle", SMALLEST_PUZZLE)
        };
        let count = self.asked().unwrap_or(if self.are_answers { 1 } else { USUAL_PUZZLES });
        if !(1..=MOST_PER_PAGE).contains(&count) {
            return Err(
                self.error(format!("a page holds from 1 to {MOST_PER_PAGE} {noun}s, not {count}"))
            );
        }
        // Where the book chooses, it may yet take fewer.
        let count = if self.asked().is_none() && self.part.index.is_some() { 1 } else { count };
        if self.tiled(count, Need::default()).side < smallest || self.book.gutter_for(0) < 0.0 {
            return Err(self.error(format!(
                "with {count} a page, each {noun} would be under {:.0} mm wide; use fewer, larger paper or a smaller gutter",
                smallest / 72.0 * 25.4
            )));
        }
        Ok(())
    }

    fn asked(self) -> Option<usize> {
        match self.are_answers {
            true => self.part.section.answers_per_page.or(self.book.answers_per_page),
            false => self.part.section.per_page.or(self.book.per_page),
        }
    }

    fn error(self, reason: String) -> PdfError {
        match self.part.index {
            Some(index) => PdfError::in_section(index, reason),
            None => PdfError::Layout(reason),
        }
    }

    fn need(self, listed: &BookPuzzle, shaper: &mut Shaper) -> Result<Need, PdfError> {
        let (least, size) = (self.frame.least.text, listed.puzzle.rules().size() as f32);
        let small = Font::plain(least.max(SMALL_TEXT));
        let mut widest = shaper.width(self.caption(listed), Font { is_bold: true, ..small })?;
        let wished = if self.are_answers {
            let usual =
                SMALLEST_PUZZLE * self.book.paper.scale().max(0.95) * (size / 10.0).max(1.0);
            if self.asked().is_some() { SMALLEST_ANSWER * size / 9.0 } else { usual }
        } else {
            widest = widest.max(shaper.width(&listed.kind, small)?);
            if self.book.has_answer_pages {
                widest = widest
                    .max(shaper.width(&self.book.labels.numbered("answer_page", 888), small)?);
            }
            if size > 9.0 { SMALLEST_CELL * size } else { SMALLEST_PUZZLE }
        };
        let required = match self.are_answers {
            _ if least == 0.0 => 0.0,
            true => widest.max(least / board(&without_clues(&listed.answer)).smallest_type()),
            false => widest.max(least / board(&listed.puzzle).smallest_type()),
        };
        let names_rules = !self.are_answers && !listed.kind.is_empty();
        Ok(Need { wished: wished.max(widest).max(required), required, names_rules })
    }

    fn tiling(self, need: Need) -> Result<Tiling, PdfError> {
        let most =
            self.asked().unwrap_or(if self.are_answers { EVEN_COUNTS[0] } else { USUAL_PUZZLES });
        let counts =
            [most].into_iter().chain(EVEN_COUNTS.into_iter().filter(|&count| count < most));
        let mut tilings = counts.map(|count| self.tiled(count, need));
        let chosen =
            tilings.find(|it| it.side >= need.wished).unwrap_or_else(|| self.tiled(1, need));
        let promised = self.asked().map_or(chosen, |count| self.tiled(count, need));
        if promised.side >= need.required {
            return Ok(chosen);
        }
        let (least, noun) =
            (self.frame.least, if self.are_answers { "answers" } else { "puzzles" });
        Err(self.error(format!(
            "{} asks for type of {} pt, and with {} a page these {noun} would have {:.1} pt; use {}",
            least.authority,
            least.text,
            promised.count,
            (10.0 * least.text * promised.side / need.required).floor() / 10.0,
            if chosen.side < need.required { "larger paper".to_owned() } else { format!("{} a page", chosen.count) },
        )))
    }

    fn tiled(self, count: usize, need: Need) -> Tiling {
        let caption = self.frame.font(match count {
            _ if self.are_answers => 9f32.max(8.0 / self.book.paper.scale()),
            ..=2 => 14.0,
            3..=6 => 12.0,
            _ => 10.0,
        });
        let notes = usize::from(need.names_rules) + usize::from(self.points_to_answers());
        let top = if self.heading().is_empty() { 0.0 } else { 2.0 * self.heading_font().size };
        Tiling::new(self.frame, count, caption, notes, top)
    }

    fn points_to_answers(self) -> bool {
        self.book.has_answer_pages && !self.are_answers
    }

    fn heading(self) -> String {
        match &self.part.section.heading {
            heading if self.are_answers && !heading.is_empty() => {
                format!("{} · {heading}", self.book.labels.get("answers"))
            }
            heading => heading.clone(),
        }
    }

    fn heading_font(self) -> Font {
        self.frame.font(13.0)
    }

    fn caption(self, listed: &BookPuzzle) -> &str {
        if self.are_answers { &listed.answer_caption } else { &listed.caption }
    }
}

impl Need {
    fn and(self, other: Need) -> Need {
        Need {
            wished: self.wished.max(other.wished),
            required: self.required.max(other.required),
            names_rules: self.names_rules || other.names_rules,
        }
    }
}

impl GridPage<'_> {
    /// `answer_pages` has the page of each puzzle's answer, in order.
    pub fn set(&self, shaper: &mut Shaper, answer_pages: &[usize]) -> Result<Sheet, PdfError> {
        let (Grids { book, frame, are_answers, .. }, tiling) = (self.grids, self.tiling);
        let mut pen = Pen { sheet: Sheet::default(), shaper, frame };
        let font = self.grids.heading_font();
        pen.shortened((frame.across(0.6 * font.size), Align::Center), &self.grids.heading(), font)?;
        let caption = self.caption_font(&mut pen)?;
        for (index, listed) in self.puzzles.iter().enumerate() {
            let corner = tiling.corner(frame, index);
            let shown =
                if are_answers { self.legible(&listed.answer) } else { listed.puzzle.clone() };
            board(&shown).place(&mut pen.sheet, corner, tiling.side, frame.least.line);

            let (slot, bold) = (tiling.caption_slot(corner), Font { is_bold: true, ..caption });
            let taken = pen.shortened((slot, Align::Start), self.grids.caption(listed), bold)?;
            if are_answers {
                continue;
            }
            let room = slot.width - taken - bold.size;
            for grade in [&listed.grade, &book.labels.level(listed.level)] {
                if let Some(font) = pen.fitted(grade, caption, room)? {
                    pen.shortened((slot, Align::End), grade, font)?;
                    break;
                }
            }
            let page = answer_pages[listed.number - 1];
            let pointer = book.has_answer_pages.then(|| book.labels.numbered("answer_page", page));
            let notes = Some(listed.kind.clone()).filter(|kind| !kind.is_empty()).into_iter();
            for (line, note) in notes.chain(pointer).enumerate() {
                pen.shortened((tiling.note_slot(corner, line), Align::Start), &note, tiling.note)?;
            }
        }
        Ok(pen.sheet)
    }

    /// Small enough, if it can be, that each caption leaves room for its level.
    fn caption_font(&self, pen: &mut Pen) -> Result<Font, PdfError> {
        let mut font = Font { is_bold: true, ..self.tiling.caption };
        for listed in self.puzzles.iter().filter(|_| !self.grids.are_answers) {
            let level = self.grids.book.labels.level(listed.level);
            // The M is as wide as the gap between them.
            let line = format!("{}M {level}", listed.caption);
            font = pen.fitted(&line, font, self.tiling.side)?.unwrap_or(font);
        }
        Ok(Font { size: font.size, ..self.tiling.caption })
    }

    fn legible(&self, answer: &Puzzle) -> Puzzle {
        let smallest = self.grids.frame.least.text.max(SMALL_TEXT / 2.0);
        let is_legible = answer.rules().is_plain()
            || self.tiling.side * board(answer).smallest_type() >= smallest;
        if is_legible { answer.clone() } else { without_clues(answer) }
    }
}

/// Writes single lines into the room that they have.
struct Pen<'a, 'font> {
    sheet: Sheet,
    shaper: &'a mut Shaper<'font>,
    frame: &'a Frame,
}

impl Pen<'_, '_> {
    /// The font or a smaller one, if the text then fits and can be read.
    fn fitted(&mut self, text: &str, font: Font, width: f32) -> Result<Option<Font>, PdfError> {
        let natural = self.shaper.width(text, font)?;
        let size = if natural > width { font.size * width / natural } else { font.size };
        Ok((size + 1e-3 >= self.frame.least.text.max(SMALL_TEXT)).then_some(Font { size, ..font }))
    }

    /// Text that does not fit in any size ends in an ellipsis. Returns the width that it took.
    fn shortened(&mut self, place: (Slot, Align), text: &str, font: Font) -> Result<f32, PdfError> {
        let (text, font) = match self.fitted(text, font, place.0.width)? {
            Some(font) => (text.to_owned(), font),
            None => {
                let lines = self.shaper.wrap(text, font, place.0.width - font.size)?;
                (lines.into_iter().next().unwrap_or_default() + "…", font)
            }
        };
        self.frame.write((&mut self.sheet, self.shaper), place, &text, font)?;
        Ok(self.shaper.width(&text, font)?)
    }
}

fn board(puzzle: &Puzzle) -> Board<'_> {
    Board::new(puzzle, puzzle.has_marks())
}

fn without_clues(answer: &Puzzle) -> Puzzle {
    let shaping = answer.rules().iter().filter(|rule| rule.kind().shapes_blocks()).cloned();
    let rules = Rules::new(answer.rules().size()).and_then(|plain| plain.with(shaping));
    answer
        .under(&rules.expect("they hold without the others").written_in(answer.rules().alphabet()))
}
