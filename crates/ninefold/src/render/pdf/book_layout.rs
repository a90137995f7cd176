//! Where a book's boards and page numbers go.

use super::{Paper, PdfError};
use crate::render::shapes::Point;

/// Sides in points, below which digits are too small to write, or to read.
const SMALLEST_PUZZLE: f32 = 100.0;
const SMALLEST_ANSWER: f32 = 100.0;
/// The same for a cell of a grid above 9x9.
const SMALLEST_CELL: f32 = 19.0;

/// The part of a page that is printed on.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    paper: Paper,
    gutter: f32,
    pub width: f32,
    pub top: f32,
    /// Without the line for the page number.
    pub height: f32,
}

/// Boards in rows and columns, each under a caption.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    columns: usize,
    rows: usize,
    pub side: f32,
    pub caption_size: f32,
    gap: f32,
}

impl Frame {
    pub fn new(paper: Paper, gutter: f32) -> Frame {
        let margin = paper.margin();
        let height = paper.height - 2.0 * margin - 24.0 * paper.scale();
        Frame { paper, gutter, width: paper.width - 2.0 * margin - gutter, top: margin, height }
    }

    /// An odd page is a right-hand one, bound on its left.
    pub fn left(&self, page: usize) -> f32 {
        self.paper.margin() + if page % 2 == 1 { self.gutter } else { 0.0 }
    }

    /// The middle of the line for the page number.
    pub fn foot(&self) -> f32 {
        self.paper.height - self.paper.margin() - 5.0 * self.paper.scale()
    }

    /// The rows and columns that make this many puzzles largest.
    pub fn puzzles(&self, per_page: usize) -> Result<Tiling, PdfError> {
        if ![1, 2, 4, 6].contains(&per_page) {
            return Err(PdfError::Layout(format!(
                "a page holds 1, 2, 4 or 6 puzzles, not {per_page}"
            )));
        }
        let caption_size = self.paper.scale() * if per_page <= 2 { 14.0 } else { 12.0 };
        let columns = (1..=per_page).filter(|&columns| per_page.is_multiple_of(columns));
        let tilings = columns.map(|columns| self.tiling(columns, per_page / columns, caption_size));
        let best = tilings.max_by(|a, b| a.side.total_cmp(&b.side));
        best.filter(|best| best.side >= SMALLEST_PUZZLE && self.gutter >= 0.0).ok_or_else(|| {
            PdfError::Layout(format!(
                "with {per_page} a page, a puzzle would be under 35 mm wide; use fewer, larger paper or a smaller gutter"
            ))
        })
    }

    /// The same for grids of this size, with fewer on a page if their cells would be too small.
    pub fn puzzles_of_size(&self, most: Tiling, size: usize) -> Tiling {
        let fewer = [4, 2, 1].into_iter().filter(|&count| count < most.per_page());
        let is_cramped = |tiling: &Tiling| size > 9 && tiling.side < SMALLEST_CELL * size as f32;
        fewer
            .filter_map(|count| self.puzzles(count).ok())
            .fold(most, |kept, next| if is_cramped(&kept) { next } else { kept })
    }

    /// As many answers of this size as can be read.
    pub fn answers(&self, size: usize) -> Tiling {
        let caption_size = (9.0 * self.paper.scale()).max(8.0);
        let smallest =
            SMALLEST_ANSWER * self.paper.scale().max(0.95) * (size as f32 / 10.0).max(1.0);
        let most = |tiling: &dyn Fn(usize) -> Tiling| {
            (2..).take_while(|&count| tiling(count).side >= smallest).last().unwrap_or(1)
        };
        let columns = most(&|columns| self.tiling(columns, 1, caption_size));
        self.tiling(columns, most(&|rows| self.tiling(1, rows, caption_size)), caption_size)
    }

    fn tiling(&self, columns: usize, rows: usize, caption_size: f32) -> Tiling {
        let gap = 1.7 * caption_size;
        let share = |length: f32, count: usize| (length + gap) / count as f32 - gap;
        let side = share(self.width, columns)
            .min(share(self.height, rows) - Tiling::caption(caption_size));
        Tiling { columns, rows, side, caption_size, gap }
    }

    /// The top left corner of a board. Spare room widens the gaps, and centres the whole.
    pub fn corner(&self, tiling: &Tiling, page: usize, index: usize) -> Point {
        let caption = Tiling::caption(tiling.caption_size);
        let along = |length: f32, size: f32, count: usize, index: usize| {
            let spare = length - count as f32 * size;
            let gap = (spare / (count + 1) as f32).max(tiling.gap);
            (spare - (count - 1) as f32 * gap) / 2.0 + index as f32 * (size + gap)
        };
        (
            self.left(page)
                + along(self.width, tiling.side, tiling.columns, index % tiling.columns),
            self.top
                + caption
                + along(self.height, tiling.side + caption, tiling.rows, index / tiling.columns),
        )
    }
}

impl Tiling {
    pub fn per_page(&self) -> usize {
        self.columns * self.rows
    }

    /// The height of a caption in this size of type.
    fn caption(size: f32) -> f32 {
        1.6 * size
    }
}
