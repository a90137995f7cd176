//! The part of a page that is printed on, and how grids share it.

use ninefold_core::rules::sketch::BLACK;
use ninefold_render::pdf::{Paper, PdfError};
use ninefold_render::shaper::Shaper;
use ninefold_render::shapes::{Font, Point};
use ninefold_render::sheet::Sheet;

use super::Book;
use super::preset::Least;

/// A sheet is set from the frame's top left corner, and then moved to its page.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    paper: Paper,
    gutter: f32,
    pub least: Least,
    /// Whether the book reads from right to left.
    is_mirrored: bool,
    pub width: f32,
    /// Without the line for the page number.
    pub height: f32,
}

#[derive(Clone, Copy)]
pub(super) enum Align {
    /// Where reading starts.
    Start,
    Center,
    End,
}

/// Where a line of text may stand: its left end, its width, and the height of its middle.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub left: f32,
    pub width: f32,
    pub y: f32,
}

impl Frame {
    pub fn new(book: &Book, gutter: f32) -> Frame {
        let (paper, least) = (book.paper, book.least());
        let foot = (24.0 * paper.scale()).max(2.0 * least.text);
        Frame {
            paper,
            gutter,
            least,
            is_mirrored: book.labels.is_right_to_left(),
            width: paper.width - 2.0 * paper.margin() - gutter,
            height: paper.height - 2.0 * paper.margin() - foot,
        }
    }

    /// An odd page is a right-hand one, bound on its left.
    pub fn corner(&self, page: usize) -> Point {
        let is_bound_on_left = (page % 2 == 1) != self.is_mirrored;
        (
            self.paper.margin() + if is_bound_on_left { self.gutter } else { 0.0 },
            self.paper.margin(),
        )
    }

    /// The line for the page number.
    pub fn foot(&self, font: Font) -> Slot {
        self.across(self.paper.height - 2.0 * self.paper.margin() - 0.55 * font.size)
    }

    pub fn across(&self, y: f32) -> Slot {
        Slot { left: 0.0, width: self.width, y }
    }

    /// Type that has this size on A4.
    pub fn font(&self, size: f32) -> Font {
        Font { color: BLACK, ..Font::plain((size * self.paper.scale()).max(self.least.text)) }
    }

    pub fn bold(&self, size: f32) -> Font {
        Font { is_bold: true, ..self.font(size) }
    }

    /// For paragraphs.
    pub fn body(&self) -> Font {
        self.font(12f32.max(10.5 / self.paper.scale()))
    }

    /// The left end of something that lies so far from where reading starts.
    pub fn left_of(&self, offset: f32, width: f32) -> f32 {
        if self.is_mirrored { self.width - offset - width } else { offset }
    }

    pub fn write(
        &self,
        (sheet, shaper): (&mut Sheet, &mut Shaper),
        (slot, align): (Slot, Align),
        text: &str,
        font: Font,
    ) -> Result<(), PdfError> {
        let spare = slot.width - shaper.width(text, font)?;
        let indent = match (align, self.is_mirrored) {
            (Align::Center, _) => spare / 2.0,
            (Align::Start, false) | (Align::End, true) => 0.0,
            _ => spare,
        };
        sheet.text((slot.left + indent, slot.y), text, font);
        Ok(())
    }
}

/// Boards in rows and columns, each under a caption, and perhaps over some notes.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    pub count: usize,
    columns: usize,
    pub side: f32,
    pub caption: Font,
    pub note: Font,
    notes: usize,
    /// The room for the page's heading.
    top: f32,
}

impl Tiling {
    /// The rows and columns that make so many boards largest.
    pub fn new(frame: &Frame, count: usize, caption: Font, notes: usize, top: f32) -> Tiling {
        let note = Font { size: (0.8 * caption.size).max(frame.least.text).max(7.0), ..caption };
        let with_columns = |columns: usize| {
            let tiling = Tiling { count, columns, side: 0.0, caption, note, notes, top };
            let share =
                |length: f32, count: usize| (length + tiling.gap()) / count as f32 - tiling.gap();
            let tallest = share(frame.height - top, tiling.rows()) - tiling.words();
            Tiling { side: share(frame.width, columns).min(tallest), ..tiling }
        };
        let best = (1..=count).map(with_columns).reduce(|a, b| if b.side > a.side { b } else { a });
        best.expect("a page holds at least one")
    }

    /// The top left corner of a board. Spare room widens the gaps, and centres the whole.
    pub fn corner(&self, frame: &Frame, index: usize) -> Point {
        let along = |length: f32, size: f32, count: usize, index: f32| {
            let spare = length - count as f32 * size;
            let gap = (spare / (count + 1) as f32).max(self.gap());
            (spare - (count - 1) as f32 * gap) / 2.0 + index * (size + gap)
        };
        let row = index / self.columns;
        let missing = ((row + 1) * self.columns).saturating_sub(self.count);
        let column = (index % self.columns) as f32 + missing as f32 / 2.0;
        let down =
            along(frame.height - self.top, self.side + self.words(), self.rows(), row as f32);
        (
            frame.left_of(along(frame.width, self.side, self.columns, column), self.side),
            self.top + 1.6 * self.caption.size + down,
        )
    }

    pub fn caption_slot(&self, (left, top): Point) -> Slot {
        Slot { left, width: self.side, y: top - self.caption.size }
    }

    pub fn note_slot(&self, (left, top): Point, line: usize) -> Slot {
        Slot {
            left,
            width: self.side,
            y: top + self.side + self.note.size * (1.1 + 1.3 * line as f32),
        }
    }

    fn rows(&self) -> usize {
        self.count.div_ceil(self.columns)
    }

    fn gap(&self) -> f32 {
        1.7 * self.caption.size.min(14.0)
    }

    /// The height of a caption and its notes.
    fn words(&self) -> f32 {
        let notes = if self.notes > 0 { 0.4 + 1.3 * self.notes as f32 } else { 0.0 };
        1.6 * self.caption.size + notes * self.note.size
    }
}
