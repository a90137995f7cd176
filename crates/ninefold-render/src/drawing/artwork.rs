//! What a board shows of a puzzle's clues: the setter's drawings if there are any, and else the rules' sketch.
//!
//! Every length here is in cells.

use std::collections::BTreeMap;

use ninefold_base::Cell;
use ninefold_core::Puzzle;
use ninefold_core::rules::sketch::{Medium, Sketch};
use ninefold_sheet::{Drawing as Mark, Layer, Point};

use super::theme::{self, PAPER};

/// A setter's drawings get no wider a margin than this share of the grid's side. What lies beyond is left out.
const WIDEST_RING: f32 = 0.7;
/// What reaches no further than this past the grid's frame needs no margin of its own.
const OVERHANG: f32 = 0.06;
/// A text whose middle is this near the top of a cell, and inside it, stands where a cage has its sum.
const CORNER_LABEL_DEPTH: std::ops::Range<f32> = 0.08..0.32;
/// A text this near to where grid lines cross, as a quadruple is, takes a corner of each cell round it.
const CROSSING_REACH: f32 = 0.2;
/// A letter is about this share of its size wide.
pub(super) const LETTER_WIDTH: f32 = 0.6;
/// The distance between the lines of a setter's text, in ems.
pub(super) const LINE_PITCH: f32 = 1.15;

pub(crate) struct Artwork {
    /// The number of rows.
    pub size: usize,
    /// The cells that a rule shades.
    pub shaded: Vec<Cell>,
    /// The small words in the lower corners of cells.
    pub tags: BTreeMap<Cell, String>,
    /// From back to front within each layer.
    pub marks: Vec<Mark>,
    /// The room that they need on each side of the grid.
    pub ring: f32,
    /// Whether some cell has a label in its upper corner.
    pub has_corner_labels: bool,
    /// Whether a setter drew it, in which case anything may lie under a digit.
    pub is_setters: bool,
}

impl Artwork {
    pub fn has_cages(&self) -> bool {
        self.marks.iter().any(|mark| matches!(mark, Mark::Cage(_)))
    }

    pub fn of(puzzle: &Puzzle, medium: Medium) -> Artwork {
        match &puzzle.presentation().drawings[..] {
            [] => Artwork::sketched(&Sketch::of(puzzle.rules(), medium)),
            drawings => Artwork::drawn(drawings, puzzle.rules().size()),
        }
    }

    fn sketched(sketch: &Sketch) -> Artwork {
        let under = sketch.marks.iter().filter_map(|mark| mark.drawing(Layer::Under));
        let over = sketch.upper_marks.iter().filter_map(|mark| mark.drawing(Layer::Over));
        let marks = Vec::from_iter(under.chain(over));
        Artwork {
            size: sketch.size,
            shaded: sketch.shaded().collect(),
            tags: sketch.tags(),
            has_corner_labels: marks.iter().any(is_labelled_cage),
            marks,
            ring: sketch.ring(),
            is_setters: false,
        }
    }

    fn drawn(drawings: &[Mark], size: usize) -> Artwork {
        let side = size as f32;
        let widest_ring = WIDEST_RING * side;
        let mut marks = Vec::new();
        let mut ring = 0f32;
        for mark in theme::adapted(drawings) {
            let reach = Bounds::of(&mark).beyond(side);
            let is_outside = reach > OVERHANG;
            if reach > widest_ring || (is_outside && is_eraser(&mark)) {
                continue;
            }
            if is_outside && !is_blank(&mark) {
                ring = ring.max(reach + OVERHANG);
            }
            marks.push(mark);
        }
        let is_label = |mark: &Mark| is_labelled_cage(mark) || is_corner_text(mark, side);
        Artwork {
            size,
            shaded: Vec::new(),
            tags: BTreeMap::new(),
            has_corner_labels: marks.iter().any(is_label),
            marks,
            ring,
            is_setters: true,
        }
    }
}

/// The room that a puzzle's own drawings need on each side of its grid.
pub(crate) fn setters_ring(puzzle: &Puzzle) -> f32 {
    Artwork::drawn(&puzzle.presentation().drawings, puzzle.rules().size()).ring
}

/// The layer of a mark. A cage has none, since it is drawn between the two.
pub(super) fn layer_of(mark: &Mark) -> Option<Layer> {
    match mark {
        Mark::Line(line) => Some(line.layer),
        Mark::Shape(shape) => Some(shape.layer),
        Mark::Text(text) => Some(text.layer),
        Mark::Cage(_) => None,
    }
}

fn is_labelled_cage(mark: &Mark) -> bool {
    matches!(mark, Mark::Cage(cage) if !cage.label.is_empty())
}

fn is_corner_text(mark: &Mark, side: f32) -> bool {
    let Mark::Text(text) = mark else { return false };
    let Point { x, y } = text.center;
    let is_inside = (0.0..side).contains(&x) && (0.0..side).contains(&y);
    let is_at_top = CORNER_LABEL_DEPTH.contains(&y.fract()) && (0.1..0.9).contains(&x.fract());
    let is_on_crossing = (x - x.round()).hypot(y - y.round()) < CROSSING_REACH;
    is_inside && (is_at_top || is_on_crossing)
}

/// Whether a mark in the margin paints out the cells there. We draw none, so it would only nick the frame.
fn is_eraser(mark: &Mark) -> bool {
    let fills_cell = matches!(mark, Mark::Shape(shape) if shape.width.min(shape.height) >= 1.0);
    is_blank(mark) && (fills_cell || matches!(mark, Mark::Line(_)))
}

/// Whether it has no colour but the paper's.
fn is_blank(mark: &Mark) -> bool {
    let colors = match mark {
        Mark::Line(line) => [line.color, line.fill],
        Mark::Shape(shape) => [shape.border, shape.fill],
        Mark::Text(text) => [Some(text.color), None],
        Mark::Cage(cage) => [Some(cage.color), None],
    };
    colors.into_iter().flatten().all(|color| color.rgb == PAPER)
}

/// An upright rectangle round a mark.
pub(super) struct Bounds {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Bounds {
    pub fn of(mark: &Mark) -> Bounds {
        let mut bounds =
            Bounds { left: f32::MAX, top: f32::MAX, right: f32::MIN, bottom: f32::MIN };
        match mark {
            Mark::Line(line) => {
                for &point in &line.points {
                    bounds.add(point, line.width, line.width, 0.0);
                }
            }
            Mark::Shape(shape) => {
                let edge = shape.border.map_or(0.0, |_| shape.border_width);
                bounds.add(shape.center, shape.width + edge, shape.height + edge, shape.angle);
            }
            Mark::Text(text) => {
                let letters = text.text.lines().map(|line| line.chars().count()).max().unwrap_or(0);
                let width = LETTER_WIDTH * text.size * letters as f32;
                let height = LINE_PITCH * text.size * text.text.lines().count() as f32;
                bounds.add(text.center, width, height, text.angle);
            }
            Mark::Cage(cage) => {
                for &(row, column) in &cage.cells {
                    let center = Point { x: column as f32 + 0.5, y: row as f32 + 0.5 };
                    bounds.add(center, 1.0, 1.0, 0.0);
                }
            }
        }
        bounds
    }

    /// Widens it to hold a turned rectangle. One that has no finite measures widens it without end.
    fn add(&mut self, center: Point, width: f32, height: f32, angle: f32) {
        let (sin, cos) = angle.to_radians().sin_cos();
        let half_width = ((width * cos).abs() + (height * sin).abs()) / 2.0;
        let half_height = ((width * sin).abs() + (height * cos).abs()) / 2.0;
        if !(center.x + center.y + half_width + half_height).is_finite() {
            self.right = f32::INFINITY;
        }
        self.left = self.left.min(center.x - half_width);
        self.top = self.top.min(center.y - half_height);
        self.right = self.right.max(center.x + half_width);
        self.bottom = self.bottom.max(center.y + half_height);
    }

    /// How far it reaches out of a grid with this side.
    fn beyond(&self, side: f32) -> f32 {
        (-self.left).max(-self.top).max(self.right - side).max(self.bottom - side)
    }
}
