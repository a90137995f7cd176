//! The frame: the part of a page that is printed on. All lengths are in points.

use ninefold_core::rules::sketch::BLACK;
use ninefold_render::pdf::Paper;
use ninefold_render::shapes::{Font, Point};

use crate::book::Book;
use crate::print_rules::Minimums;

/// The room for the page number, on A4.
const FOOTER_HEIGHT: f32 = 24.0;
/// The size of a paragraph's type on A4, and the least that it has on any paper.
const BODY_SIZE: f32 = 12.0;
const SMALLEST_BODY_SIZE: f32 = 10.5;

/// A sheet is set from the frame's top left corner, and is then moved to its place on a page.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    paper: Paper,
    gutter: f32,
    pub minimums: Minimums,
    pub is_right_to_left: bool,
    pub width: f32,
    /// This leaves out the footer.
    pub height: f32,
}

/// Where a line of text may stand.
#[derive(Clone, Copy)]
pub(crate) struct Slot {
    pub left: f32,
    pub width: f32,
    /// The middle of the text's height.
    pub y: f32,
}

impl Frame {
    pub fn new(book: &Book, gutter: f32) -> Frame {
        let paper = book.paper;
        let minimums = Minimums::of(book);
        let footer_height = (FOOTER_HEIGHT * paper.scale()).max(2.0 * minimums.type_size);
        Frame {
            paper,
            gutter,
            minimums,
            is_right_to_left: book.labels.is_right_to_left(),
            width: paper.width() - 2.0 * paper.margin() - gutter,
            height: paper.height() - 2.0 * paper.margin() - footer_height,
        }
    }

    /// The frame's top left corner on the page with this number. An odd page is bound on its left, unless the
    /// book reads from right to left.
    pub fn corner(&self, page_number: usize) -> Point {
        let is_bound_on_left = (page_number % 2 == 1) != self.is_right_to_left;
        let margin = self.paper.margin();
        (if is_bound_on_left { margin + self.gutter } else { margin }, margin)
    }

    /// The slot for the page number.
    pub fn footer_slot(&self, font: Font) -> Slot {
        self.full_width_slot(self.paper.height() - 2.0 * self.paper.margin() - 0.55 * font.size)
    }

    pub fn full_width_slot(&self, y: f32) -> Slot {
        Slot { left: 0.0, width: self.width, y }
    }

    /// Black type that has this size on A4. It is scaled with the paper, but never below the book's minimum.
    pub fn font(&self, size_on_a4: f32) -> Font {
        let size = (size_on_a4 * self.paper.scale()).max(self.minimums.type_size);
        Font { color: BLACK, ..Font::plain(size) }
    }

    /// The type of paragraphs.
    pub fn body_font(&self) -> Font {
        self.font(BODY_SIZE.max(SMALLEST_BODY_SIZE / self.paper.scale()))
    }

    /// The left end of something of this width, which lies this far from the side where reading starts.
    pub fn left_of(&self, offset: f32, width: f32) -> f32 {
        if self.is_right_to_left { self.width - offset - width } else { offset }
    }
}
