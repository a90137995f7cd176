//! How grids share a page: in rows and columns, each under a caption and perhaps over some notes.

use ninefold_render::shapes::{Font, Point};

use crate::frame::{Frame, Slot};
use crate::typesetter::SMALL_TEXT;

/// The room for a caption, in its ems.
const CAPTION_HEIGHT: f32 = 1.6;
/// The least gap between two grids, in ems of the caption. It stops growing at the size that follows.
const GAP: f32 = 1.7;
const LARGEST_SIZE_FOR_GAP: f32 = 14.0;
/// The size of a note, as a share of the caption's.
const NOTE_SCALE: f32 = 0.8;
// These three are in ems of the notes.
const NOTE_LINE_HEIGHT: f32 = 1.3;
const ROOM_ABOVE_NOTES: f32 = 0.4;
/// How far the middle of the first note lies below the grid.
const FIRST_NOTE_MIDDLE: f32 = 1.1;

/// The layout of a page of grids. All lengths are in points.
#[derive(Clone, Copy)]
pub(crate) struct Tiling {
    /// How many grids the page holds.
    pub count: usize,
    columns: usize,
    /// The side of each grid.
    pub side: f32,
    pub caption_font: Font,
    pub note_font: Font,
    /// How many lines of notes each grid has room for.
    note_count: usize,
    /// The room for the page's heading.
    heading_height: f32,
}

impl Tiling {
    /// The layout that makes this many grids the largest. Of equally good ones, it has the fewest columns.
    pub fn new(
        frame: &Frame,
        count: usize,
        caption_font: Font,
        note_count: usize,
        heading_height: f32,
    ) -> Tiling {
        let note_size =
            (NOTE_SCALE * caption_font.size).max(frame.minimums.type_size).max(SMALL_TEXT);
        let note_font = Font { size: note_size, ..caption_font };
        let with_columns = |columns| {
            let mut tiling = Tiling {
                count,
                columns,
                side: 0.0,
                caption_font,
                note_font,
                note_count,
                heading_height,
            };
            tiling.side = tiling.largest_side(frame);
            tiling
        };
        let mut best = with_columns(1);
        for tiling in (2..=count).map(with_columns) {
            if tiling.side > best.side {
                best = tiling;
            }
        }
        best
    }

    fn largest_side(&self, frame: &Frame) -> f32 {
        let room_for_each =
            |length: f32, count: usize| (length + self.gap()) / count as f32 - self.gap();
        let widest = room_for_each(frame.width, self.columns);
        let tallest =
            room_for_each(frame.height - self.heading_height, self.rows()) - self.text_height();
        widest.min(tallest)
    }

    /// The top left corner of the grid with this index.
    pub fn corner(&self, frame: &Frame, index: usize) -> Point {
        let row = index / self.columns;
        // A last row that is not full is centred.
        let missing_in_row = ((row + 1) * self.columns).saturating_sub(self.count);
        let column = (index % self.columns) as f32 + missing_in_row as f32 / 2.0;
        let across = self.offset(frame.width, self.side, self.columns, column);
        let tile_height = self.side + self.text_height();
        let down =
            self.offset(frame.height - self.heading_height, tile_height, self.rows(), row as f32);
        let left = frame.left_of(across, self.side);
        let top = self.heading_height + CAPTION_HEIGHT * self.caption_font.size + down;
        (left, top)
    }

    /// Where a tile starts, among `count` tiles of one size along a length. Spare room widens the gaps between
    /// them, and centres the whole.
    fn offset(&self, length: f32, tile_size: f32, count: usize, position: f32) -> f32 {
        let spare = length - count as f32 * tile_size;
        let gap = (spare / (count + 1) as f32).max(self.gap());
        (spare - (count - 1) as f32 * gap) / 2.0 + position * (tile_size + gap)
    }

    /// The slot above the grid that has this top left corner.
    pub fn caption_slot(&self, (left, top): Point) -> Slot {
        Slot { left, width: self.side, y: top - self.caption_font.size }
    }

    /// The slot for a line of notes, counted from 0, under the grid that has this top left corner.
    pub fn note_slot(&self, (left, top): Point, line: usize) -> Slot {
        let below_grid = self.note_font.size * (FIRST_NOTE_MIDDLE + NOTE_LINE_HEIGHT * line as f32);
        Slot { left, width: self.side, y: top + self.side + below_grid }
    }

    /// The height of the heading and of one grid with its caption and notes.
    pub fn height(&self) -> f32 {
        self.heading_height + self.side + self.text_height()
    }

    fn rows(&self) -> usize {
        self.count.div_ceil(self.columns)
    }

    fn gap(&self) -> f32 {
        GAP * self.caption_font.size.min(LARGEST_SIZE_FOR_GAP)
    }

    /// The height of a grid's caption and notes together.
    fn text_height(&self) -> f32 {
        let note_ems = if self.note_count > 0 {
            ROOM_ABOVE_NOTES + NOTE_LINE_HEIGHT * self.note_count as f32
        } else {
            0.0
        };
        CAPTION_HEIGHT * self.caption_font.size + note_ems * self.note_font.size
    }
}
