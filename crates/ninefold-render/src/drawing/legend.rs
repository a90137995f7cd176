//! The legend under a board: a sample and a few words for each symbol that the board uses.

use super::accents::ACCENT_RADIUS;
use super::measure::{MARGIN, WIDTH};
use super::model::Drawing;
use super::palette;
use crate::scene::{Accent, Scene};
use crate::shapes::{Font, Point, Stroke};

/// The middle of the first row, which lies partly in the board's lower margin.
const FIRST_ROW_Y: f32 = WIDTH - 4.0;
const ROW_HEIGHT: f32 = 24.0;
/// The drawing ends this much short of where a further row would be.
const BOTTOM_TRIM: f32 = 6.0;
const SAMPLE_HALF_WIDTH: f32 = 11.0;
const SAMPLE_CROSS_REACH: f32 = 6.0;
/// How far the words start from the left end of their entry.
const WORDS_OFFSET: f32 = 29.0;
const FONT: Font = Font::plain(13.0);
/// SVG cannot measure text, so an entry is taken to be this wide, plus an estimate for each letter.
const ENTRY_WIDTH: f32 = 48.0;
const LETTER_WIDTH: f32 = 6.6;
/// The rows of a legend that stands alone fit on a phone.
const SHORT_ROW_WIDTH: f32 = 380.0;
/// How far the largest badge reaches beyond the room of a sample.
const SAMPLE_OVERHANG: f32 = 3.0;

/// The rectangle that holds a legend.
pub(crate) struct Frame {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Drawing {
    /// Draws the legend under the board, and returns how far it reaches to the right.
    pub fn legend(&mut self, scene: &Scene, row_width: f32) -> f32 {
        let mut legend = Legend { drawing: self, x: MARGIN, y: FIRST_ROW_Y, row_width, right: 0.0 };
        if !scene.blockers.is_empty() {
            let sample = legend.add_entry("blocks its digit");
            legend.drawing.blocker_disc(sample, ACCENT_RADIUS);
        }
        if !scene.blocked.is_empty() && scene.candidates.is_none() {
            let sample = legend.add_entry("blocked");
            legend.drawing.blocked_cross(sample, SAMPLE_CROSS_REACH);
        }
        for accent in scene.legend() {
            let sample = legend.add_entry(accent.meaning());
            legend.drawing.accented_candidate(sample, None, accent, accent == Accent::Removed);
        }
        if scene.lines.iter().any(|line| line.is_strong) {
            legend.add_link("at least one is true", palette::STRONG_LINK);
        }
        if scene.lines.iter().any(|line| !line.is_strong) || !scene.outlined.is_empty() {
            legend.add_link("at most one is true", palette::WEAK_LINK);
        }
        legend.right
    }

    /// Replaces all its shapes by a legend in short rows, and returns its frame unless it is empty.
    pub fn legend_alone(&mut self, scene: &Scene) -> Option<Frame> {
        self.shapes.clear();
        let right = self.legend(scene, SHORT_ROW_WIDTH);
        let left = MARGIN - SAMPLE_OVERHANG;
        let top = FIRST_ROW_Y - SAMPLE_HALF_WIDTH - SAMPLE_OVERHANG;
        let frame = Frame { left, top, width: (right - left).ceil(), height: self.height - top };
        (!self.shapes.is_empty()).then_some(frame)
    }
}

/// Lays entries out in rows.
struct Legend<'a> {
    drawing: &'a mut Drawing,
    /// Where the next entry starts, if it fits in the row.
    x: f32,
    y: f32,
    row_width: f32,
    /// Where the longest row ends.
    right: f32,
}

impl Legend<'_> {
    /// Writes the words of an entry, and returns the centre of its sample.
    fn add_entry(&mut self, meaning: &str) -> Point {
        let width = ENTRY_WIDTH + LETTER_WIDTH * meaning.len() as f32;
        if self.x + width > self.row_width {
            self.x = MARGIN;
            self.y += ROW_HEIGHT;
        }
        let sample = (self.x + SAMPLE_HALF_WIDTH, self.y);
        self.drawing.text((self.x + WORDS_OFFSET, self.y), meaning, FONT);
        self.drawing.height = self.y + ROW_HEIGHT - BOTTOM_TRIM;
        self.x += width;
        self.right = self.right.max(self.x);
        sample
    }

    fn add_link(&mut self, meaning: &str, stroke: Stroke) {
        let (x, y) = self.add_entry(meaning);
        self.drawing.segment((x - SAMPLE_HALF_WIDTH, y), (x + SAMPLE_HALF_WIDTH, y), stroke);
    }
}
