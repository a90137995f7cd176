//! What a book prints of a setter's words and drawings.
//!
//! A description speaks of the setter's drawings and of their colours, so the two are printed together or not at
//! all. Without them, the book's own grey marks and its sentences say the same.

use ninefold_core::{Presentation, Puzzle};
use ninefold_render::pdf::PdfError;
use ninefold_render::shaper::Shaper;
use ninefold_render::shapes::Font;
use ninefold_render::sheet::Sheet;
use ninefold_render::{Document, SettersWords};

use crate::book::Book;
use crate::flow::Flow;
use crate::frame::Frame;
use crate::labels::Labels;
use crate::typesetter::Align;

/// The size of a puzzle's title, in ems of the body.
const TITLE_SCALE: f32 = 1.3;
/// The gap between a grid's notes and the words under them, in ems of the body.
const GAP_ABOVE: f32 = 1.2;
/// A grid keeps this share of the page, however long its description is.
const LEAST_GRID_SHARE: f32 = 0.6;

/// A puzzle with the presentation that the book prints. Paper cannot clear fog, so it has none.
pub(crate) fn as_printed(puzzle: &Puzzle, book: &Book) -> Puzzle {
    let mut presentation = puzzle.presentation().clone();
    presentation.fog = None;
    // A setter's drawings keep neither to black ink nor to a smallest type.
    let is_strict = book.preset.is_some() || book.is_large_print;
    if is_strict || SettersWords::of(puzzle).description.is_empty() {
        presentation.description = None;
        presentation.drawings.clear();
    } else if presentation.drawings.is_empty() {
        presentation.drawings = puzzle.rules().drawings(&|_| true);
    }
    puzzle.clone().with_presentation(presentation)
}

#[doc(hidden)]
impl Book {
    /// The first character of its setters' words or drawings that its font lacks, and so shows as a box.
    pub fn lacking_symbol(&self) -> Option<char> {
        let mut document = Document::default().typeface(self.typeface.clone());
        for entry in self.sections.iter().flat_map(|section| &section.entries) {
            if *entry.puzzle.presentation() != Presentation::default() {
                document.append(Document::position(&as_printed(&entry.puzzle, self)));
            }
        }
        document.lacking_symbol()
    }
}

/// Whether a printed puzzle states its own rules, on a page of its own.
pub(crate) fn is_described(puzzle: &Puzzle) -> bool {
    puzzle.presentation().description.is_some()
}

/// Such as `Monday, by Ada`, for the line under a puzzle that has no page of its own.
pub(crate) fn credit(puzzle: &Puzzle, labels: &Labels) -> Option<String> {
    let SettersWords { title, author, .. } = SettersWords::of(puzzle);
    let mut parts = vec![title, labels.byline(&author)];
    parts.retain(|part| !part.is_empty());
    (!parts.is_empty() && !is_described(puzzle)).then(|| parts.join(", "))
}

/// The title, author and description of a puzzle, set under the room for its grid.
pub(crate) struct Description {
    /// The part of the first page that is left for the grid.
    pub grid_frame: Frame,
    /// The first goes on the grid's page.
    pub sheets: Vec<Sheet>,
}

impl Description {
    /// Sets the words. The grid gets what they leave of the page, but needs no more than `tallest_grid`.
    pub fn set(
        puzzle: &Puzzle,
        labels: &Labels,
        frame: &Frame,
        tallest_grid: f32,
        shaper: &mut Shaper,
    ) -> Result<Description, PdfError> {
        let words = SettersWords::of(puzzle);
        let font = Font { is_lenient: true, ..frame.body_font() };
        let title_font = Font { size: TITLE_SCALE * font.size, ..font.bold() };
        let write = |flow: &mut Flow| {
            flow.skip(GAP_ABOVE * font.size);
            flow.paragraph(&words.title, title_font, Align::Start, 0.0)?;
            flow.paragraph(&labels.byline(&words.author), font, Align::Start, 0.5)?;
            flow.paragraph(&words.description, font, Align::Start, 0.0)
        };
        let mut trial = Flow::new(frame, shaper);
        write(&mut trial)?;
        // The spare point keeps rounding from pushing the last line to another page.
        let spare = frame.height - trial.height() - 1.0;
        let mut grid_frame = *frame;
        grid_frame.height = spare.max(LEAST_GRID_SHARE * frame.height).min(tallest_grid);

        let mut flow = Flow::new(frame, shaper);
        flow.skip(grid_frame.height);
        write(&mut flow)?;
        Ok(Description { grid_frame, sheets: flow.finish(0.0) })
    }
}
