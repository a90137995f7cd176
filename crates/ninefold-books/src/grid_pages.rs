//! The pages of puzzles and of answers: how many grids each holds, and how it is set. All lengths are in points.

use ninefold_core::rules::Rules;
use ninefold_core::{Presentation, Puzzle};
use ninefold_render::PrintedGrid;
use ninefold_render::pdf::PdfError;
use ninefold_render::shaper::Shaper;
use ninefold_render::shapes::{Font, Point};
use ninefold_render::sheet::Sheet;

use crate::book::Book;
use crate::contents::{BookPuzzle, NumberedSection};
use crate::frame::Frame;
use crate::print_rules;
use crate::setters_page::{Description, credit, is_described};
use crate::tiling::Tiling;
use crate::typesetter::{Align, SMALL_TEXT, Typesetter};

/// In a puzzle with a shorter side, the cells are too small to write in.
const SMALLEST_PUZZLE: f32 = 100.0;
/// Above 9x9, each cell needs this side instead.
const SMALLEST_CELL: f32 = 19.0;
/// In an answer with a shorter side, the digits are too small to read.
const SMALLEST_ANSWER: f32 = 60.0;
/// An answer leaves out its clues if their type would be smaller than this.
const SMALLEST_CLUE_TYPE: f32 = SMALL_TEXT / 2.0;
const HEADING_SIZE: f32 = 13.0;
/// This stands in for the page of an answer while that is not known. No page number is wider.
const WIDEST_PAGE_NUMBER: usize = 888;

/// The most grids that may be asked for on one page.
const MOST_PER_PAGE: usize = 12;
const USUAL_PUZZLES_PER_PAGE: usize = 4;
/// The numbers of grids that fill a page evenly, from the most down.
const EVEN_COUNTS: [usize; 8] = [20, 16, 12, 9, 6, 4, 2, 1];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum GridKind {
    Puzzle,
    Answer,
}

impl GridKind {
    fn noun(self) -> &'static str {
        match self {
            GridKind::Puzzle => "puzzle",
            GridKind::Answer => "answer",
        }
    }
}

/// The puzzles, or the answers, of one section.
#[derive(Clone, Copy)]
pub(crate) struct SectionGrids<'a> {
    pub book: &'a Book,
    pub section: &'a NumberedSection<'a>,
    pub frame: &'a Frame,
    pub kind: GridKind,
}

/// Those of them that stand on one page.
pub(crate) struct GridPage<'a> {
    grids: SectionGrids<'a>,
    tiling: Tiling,
    /// The words under a puzzle that has the page to itself.
    description: Option<Description>,
    pub puzzles: &'a [BookPuzzle],
}

/// The room that a grid needs, or that all the grids of a page need.
#[derive(Clone, Copy, Default)]
struct RoomNeeded {
    /// The side at which it is pleasant to use.
    preferred_side: f32,
    /// The side at which its type reaches the book's minimum.
    required_side: f32,
    /// Whether a note under it names its rules.
    has_rules_note: bool,
    /// Whether a note under it names its title or its setter.
    has_credit: bool,
}

impl RoomNeeded {
    /// The room that suits both.
    fn max(self, other: RoomNeeded) -> RoomNeeded {
        RoomNeeded {
            preferred_side: self.preferred_side.max(other.preferred_side),
            required_side: self.required_side.max(other.required_side),
            has_rules_note: self.has_rules_note || other.has_rules_note,
            has_credit: self.has_credit || other.has_credit,
        }
    }
}

impl<'a> SectionGrids<'a> {
    /// Shares the grids out among pages. Each page takes as many as fit, and is tiled for the most demanding.
    pub fn paginate(self, shaper: &mut Shaper) -> Result<Vec<GridPage<'a>>, PdfError> {
        self.check_count()?;
        let puzzles = &self.section.puzzles;
        let mut needs = Vec::with_capacity(puzzles.len());
        for listed in puzzles {
            needs.push(self.room_needed(listed, shaper)?);
        }
        let mut pages = Vec::new();
        let mut first = 0;
        while first < puzzles.len() {
            if self.has_own_page(&puzzles[first]) {
                pages.push(self.own_page(&puzzles[first..=first], needs[first], shaper)?);
                first += 1;
                continue;
            }
            let mut page_need = needs[first];
            let mut count = 1;
            for (&next_need, next) in needs.iter().zip(puzzles).skip(first + 1) {
                let with_next = page_need.max(next_need);
                if self.has_own_page(next) || self.choose_tiling(with_next)?.count <= count {
                    break;
                }
                page_need = with_next;
                count += 1;
            }
            let tiling = self.choose_tiling(page_need)?;
            pages.push(GridPage {
                grids: self,
                tiling,
                description: None,
                puzzles: &puzzles[first..first + count],
            });
            first += count;
        }
        Ok(pages)
    }

    fn has_own_page(self, listed: &BookPuzzle) -> bool {
        self.kind == GridKind::Puzzle && is_described(&listed.puzzle)
    }

    /// The page of one puzzle, with its description under it.
    fn own_page(
        self,
        puzzles: &'a [BookPuzzle],
        need: RoomNeeded,
        shaper: &mut Shaper,
    ) -> Result<GridPage<'a>, PdfError> {
        let tallest = self.tiling(1, need).height();
        let labels = &self.book.labels;
        let description =
            Description::set(&puzzles[0].puzzle, labels, self.frame, tallest, shaper)?;
        let tiling = SectionGrids { frame: &description.grid_frame, ..self }.tiling(1, need);
        Ok(GridPage { grids: self, tiling, description: Some(description), puzzles })
    }

    /// Checks that the number of grids on a page is allowed, and leaves each of them large enough.
    pub fn check_count(self) -> Result<(), PdfError> {
        let noun = self.kind.noun();
        let count = match self.asked_count() {
            Some(count) => count,
            None if self.kind == GridKind::Puzzle && self.section.index.is_none() => {
                USUAL_PUZZLES_PER_PAGE
            }
            // Elsewhere the book takes as few as it must, so it is enough that one fits.
            None => 1,
        };
        if !(1..=MOST_PER_PAGE).contains(&count) {
            return Err(
                self.error(format!("a page holds from 1 to {MOST_PER_PAGE} {noun}s, not {count}"))
            );
        }
        let smallest = match self.kind {
            GridKind::Puzzle => SMALLEST_PUZZLE,
            GridKind::Answer => SMALLEST_ANSWER,
        };
        if self.tiling(count, RoomNeeded::default()).side < smallest
            || print_rules::gutter(self.book, 0) < 0.0
        {
            let millimeters = smallest / 72.0 * 25.4;
            return Err(self.error(format!(
                "with {count} a page, each {noun} would be under {millimeters:.0} mm wide; use fewer, larger paper or a smaller gutter"
            )));
        }
        Ok(())
    }

    /// The number of grids on a page that the section, or else the book, asks for.
    fn asked_count(self) -> Option<usize> {
        match self.kind {
            GridKind::Puzzle => self.section.options.per_page.or(self.book.per_page),
            GridKind::Answer => {
                self.section.options.answers_per_page.or(self.book.answers_per_page)
            }
        }
    }

    fn error(self, reason: String) -> PdfError {
        match self.section.index {
            Some(index) => PdfError::in_section(index, reason),
            None => PdfError::Layout(reason),
        }
    }

    fn room_needed(self, listed: &BookPuzzle, shaper: &mut Shaper) -> Result<RoomNeeded, PdfError> {
        let widest_text = self.widest_text(listed, shaper)?;
        let smallest_allowed = self.frame.minimums.type_size;
        let mut required_side = 0.0;
        if smallest_allowed > 0.0 {
            let smallest_type = match self.kind {
                GridKind::Puzzle => printed(&listed.puzzle).smallest_type(),
                GridKind::Answer => printed(&without_clues(&listed.answer)).smallest_type(),
            };
            required_side = widest_text.max(smallest_allowed / smallest_type);
        }
        let pleasant_side = self.pleasant_side(listed.puzzle.rules().size() as f32);
        Ok(RoomNeeded {
            preferred_side: pleasant_side.max(widest_text).max(required_side),
            required_side,
            has_rules_note: self.kind == GridKind::Puzzle && !listed.kind.is_empty(),
            has_credit: self.credit(listed).is_some(),
        })
    }

    /// The width of a grid's caption or of its longest note, in the smallest type that they may have.
    fn widest_text(self, listed: &BookPuzzle, shaper: &mut Shaper) -> Result<f32, PdfError> {
        let font = Font::plain(self.frame.minimums.type_size.max(SMALL_TEXT));
        let mut widest = shaper.width(self.caption(listed), font.bold())?;
        for note in self.notes(listed, WIDEST_PAGE_NUMBER) {
            widest = widest.max(shaper.width(&note, font)?);
        }
        Ok(widest)
    }

    /// The side at which a grid with this many rows is pleasant to use.
    fn pleasant_side(self, rows: f32) -> f32 {
        match self.kind {
            GridKind::Puzzle if rows > 9.0 => SMALLEST_CELL * rows,
            GridKind::Puzzle => SMALLEST_PUZZLE,
            GridKind::Answer if self.asked_count().is_some() => SMALLEST_ANSWER * rows / 9.0,
            // Left to itself, the book makes an answer about as large as the smallest puzzle.
            GridKind::Answer => {
                SMALLEST_PUZZLE * self.book.paper.scale().max(0.95) * (rows / 10.0).max(1.0)
            }
        }
    }

    /// The tiling with the most grids, up to the number asked for, that gives them their preferred side.
    ///
    /// It is an error if the number that is asked for would make the type too small.
    fn choose_tiling(self, need: RoomNeeded) -> Result<Tiling, PdfError> {
        let most = self.asked_count().unwrap_or(match self.kind {
            GridKind::Puzzle => USUAL_PUZZLES_PER_PAGE,
            GridKind::Answer => EVEN_COUNTS[0],
        });
        let mut chosen = self.tiling(most, need);
        for count in EVEN_COUNTS {
            if count < chosen.count && chosen.side < need.preferred_side {
                chosen = self.tiling(count, need);
            }
        }
        let asked = self.asked_count().map_or(chosen, |count| self.tiling(count, need));
        if asked.side >= need.required_side {
            return Ok(chosen);
        }

        let minimums = self.frame.minimums;
        let actual_size =
            (10.0 * minimums.type_size * asked.side / need.required_side).floor() / 10.0;
        let advice = if chosen.side < need.required_side {
            "larger paper".to_owned()
        } else {
            format!("{} a page", chosen.count)
        };
        Err(self.error(format!(
            "{} asks for type of {} pt, and with {} a page these {}s would have {actual_size:.1} pt; use {advice}",
            minimums.authority,
            minimums.type_size,
            asked.count,
            self.kind.noun(),
        )))
    }

    /// The tiling with exactly this many grids.
    fn tiling(self, count: usize, need: RoomNeeded) -> Tiling {
        let caption_size = match (self.kind, count) {
            (GridKind::Answer, _) => 9f32.max(8.0 / self.book.paper.scale()),
            (GridKind::Puzzle, ..=2) => 14.0,
            (GridKind::Puzzle, 3..=6) => 12.0,
            (GridKind::Puzzle, _) => 10.0,
        };
        let names_answer_page = self.kind == GridKind::Puzzle && self.book.has_answer_pages;
        let note_count = usize::from(need.has_credit)
            + usize::from(need.has_rules_note)
            + usize::from(names_answer_page);
        let heading_height =
            if self.heading().is_empty() { 0.0 } else { 2.0 * self.frame.font(HEADING_SIZE).size };
        Tiling::new(self.frame, count, self.frame.font(caption_size), note_count, heading_height)
    }

    /// The line at the top of each page. It may be empty.
    fn heading(self) -> String {
        let heading = &self.section.options.heading;
        if self.kind == GridKind::Answer && !heading.is_empty() {
            format!("{} · {heading}", self.book.labels.get("answers"))
        } else {
            heading.clone()
        }
    }

    fn caption(self, listed: &BookPuzzle) -> &str {
        match self.kind {
            GridKind::Puzzle => &listed.caption,
            GridKind::Answer => &listed.answer_caption,
        }
    }

    /// The first line under a puzzle that has a title or an author. It is cut to fit, so it asks for no room.
    fn credit(self, listed: &BookPuzzle) -> Option<String> {
        credit(&listed.puzzle, &self.book.labels).filter(|_| self.kind == GridKind::Puzzle)
    }

    /// The other lines under a grid. A puzzle's name its further rules, and the page of its answer.
    fn notes(self, listed: &BookPuzzle, answer_page: usize) -> Vec<String> {
        let mut notes = Vec::new();
        if self.kind == GridKind::Puzzle {
            if !listed.kind.is_empty() {
                notes.push(listed.kind.clone());
            }
            if self.book.has_answer_pages {
                notes.push(self.book.labels.numbered("answer_page", answer_page));
            }
        }
        notes
    }
}

impl GridPage<'_> {
    /// Takes the sheets on which a long description runs on.
    pub fn take_further_sheets(&mut self) -> Vec<Sheet> {
        self.description.as_mut().map_or(Vec::new(), |description| description.sheets.split_off(1))
    }

    /// Sets the page. `answer_pages` has the page of each answer in the book, in order.
    pub fn set(mut self, shaper: &mut Shaper, answer_pages: &[usize]) -> Result<Sheet, PdfError> {
        let grids = self.grids;
        let tiling = self.tiling;
        let mut setter = Typesetter::new(grids.frame, shaper);
        let mut frame = *grids.frame;
        if let Some(mut description) = self.description.take() {
            frame = description.grid_frame;
            setter.sheet = description.sheets.remove(0);
        }
        let heading_font = frame.font(HEADING_SIZE);
        let heading_slot = frame.full_width_slot(0.6 * heading_font.size);
        setter.write_to_fit(heading_slot, Align::Center, &grids.heading(), heading_font)?;

        let caption_font = self.caption_font(&mut setter)?;
        for (index, listed) in self.puzzles.iter().enumerate() {
            let corner = tiling.corner(&frame, index);
            let shown = match grids.kind {
                GridKind::Puzzle => listed.puzzle.clone(),
                GridKind::Answer => self.legible_answer(&listed.answer),
            };
            printed(&shown).place(
                &mut setter.sheet,
                corner,
                tiling.side,
                frame.minimums.line_width,
            );
            self.write_caption(&mut setter, listed, corner, caption_font)?;
            self.write_notes(&mut setter, listed, corner, answer_pages[listed.number - 1])?;
        }
        Ok(setter.sheet)
    }

    fn write_notes(
        &self,
        setter: &mut Typesetter,
        listed: &BookPuzzle,
        corner: Point,
        answer_page: usize,
    ) -> Result<(), PdfError> {
        let font = self.tiling.note_font;
        let credit =
            self.grids.credit(listed).map(|text| (text, Font { is_lenient: true, ..font }));
        let notes = self.grids.notes(listed, answer_page).into_iter().map(|text| (text, font));
        for (line, (text, font)) in credit.into_iter().chain(notes).enumerate() {
            setter.write_to_fit(self.tiling.note_slot(corner, line), Align::Start, &text, font)?;
        }
        Ok(())
    }

    /// Writes a grid's caption. Beside a puzzle's, it writes the grade, or just the level if only that fits.
    fn write_caption(
        &self,
        setter: &mut Typesetter,
        listed: &BookPuzzle,
        corner: Point,
        font: Font,
    ) -> Result<(), PdfError> {
        let slot = self.tiling.caption_slot(corner);
        let caption_width =
            setter.write_to_fit(slot, Align::Start, self.grids.caption(listed), font.bold())?;
        if self.grids.kind == GridKind::Answer {
            return Ok(());
        }
        let room = slot.width - caption_width - font.size;
        for grade in [&listed.grade, &self.grids.book.labels.level(listed.level)] {
            if let Some(font) = setter.fitting_font(grade, font, room)? {
                setter.write_to_fit(slot, Align::End, grade, font)?;
                break;
            }
        }
        Ok(())
    }

    /// The font of all the page's captions. If it can be, it is small enough to leave each puzzle room for its level.
    fn caption_font(&self, setter: &mut Typesetter) -> Result<Font, PdfError> {
        let mut font = self.tiling.caption_font;
        if self.grids.kind == GridKind::Puzzle {
            for listed in self.puzzles {
                // The M is as wide as the gap between the caption and the level.
                let line =
                    format!("{}M {}", listed.caption, self.grids.book.labels.level(listed.level));
                if let Some(fitting) = setter.fitting_font(&line, font.bold(), self.tiling.side)? {
                    font.size = fitting.size;
                }
            }
        }
        Ok(font)
    }

    /// An answer, without its clues if those would be too small to read.
    fn legible_answer(&self, answer: &Puzzle) -> Puzzle {
        let smallest = self.grids.frame.minimums.type_size.max(SMALLEST_CLUE_TYPE);
        let is_legible = answer.rules().is_plain()
            || self.tiling.side * printed(answer).smallest_type() >= smallest;
        if is_legible { answer.clone() } else { without_clues(answer) }
    }
}

fn printed(puzzle: &Puzzle) -> PrintedGrid {
    PrintedGrid::new(puzzle, puzzle.has_marks())
}

/// An answer with no rules but those that shape its blocks.
fn without_clues(answer: &Puzzle) -> Puzzle {
    let rules = answer.rules();
    let block_rules = rules.iter().filter(|rule| rule.kind().shapes_blocks()).cloned();
    let bare = Rules::new(rules.size()).and_then(|plain| plain.with(block_rules));
    let bare = bare.expect("the blocks depend on no other rule").written_in(rules.alphabet());
    answer.under(&bare).with_presentation(Presentation::default())
}
