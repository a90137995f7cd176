//! The drawings that SudokuPad and f-puzzles make alike.

use ninefold_syntax::json::text_of;
use serde_json::Value;

use super::values::Place;
use crate::color::Color;
use crate::drawing::{Cage, Drawing, Point, Shape};
use crate::figures::{label, moved, square};

/// The side of a cell in SudokuPad's pixels. A puzzle's own `cellSize` has no effect on it.
pub(crate) const PIXELS: f32 = 64.0;

/// The grey of thermometers and the like.
pub(crate) const GRAY: Color = Color::opaque(0xcfcfcf);

const CORNER_LABEL_SIZE: f32 = 0.2;
/// How far the middle of a label in a corner is from the middle of its cell, along each axis.
const CORNER_OFFSET: f32 = 0.32;

pub(crate) fn center_of((row, column): Place) -> Point {
    Point { x: column as f32 + 0.5, y: row as f32 + 0.5 }
}

/// Small text in the top left corner of a cell.
pub(crate) fn corner_label(place: Place, text: String) -> Drawing {
    let center = moved(center_of(place), -CORNER_OFFSET, -CORNER_OFFSET);
    Drawing::Text(label(center, &text, CORNER_LABEL_SIZE, Color::BLACK))
}

/// A colour that fills a cell.
pub(crate) fn shade(place: Place, fill: Color) -> Shape {
    square(center_of(place), 1.0, Some(fill))
}

/// What is seen of a cage. Setters hide the outline of one cell to put a label in its corner, and that of more
/// cells to draw it themselves.
pub(crate) fn cage(cells: Vec<Place>, label: String, outline: Option<Color>) -> Option<Drawing> {
    match (outline, &cells[..]) {
        (None, _) if label.is_empty() => None,
        (_, []) => None,
        (None, &[place]) => Some(corner_label(place, label)),
        _ => {
            let color = outline.unwrap_or(Color { alpha: 0, ..Color::BLACK });
            Some(Drawing::Cage(Cage { cells, label, color }))
        }
    }
}

/// SudokuPad lets the grid show through a shape's fill, unless the colour has an opacity of its own, or is
/// black, white or its grey.
pub(crate) fn fill(value: &Value) -> Option<Color> {
    let text = text_of(value);
    let color = Color::parse(&text)?;
    let has_opacity =
        color.alpha < u8::MAX || (text.starts_with('#') && matches!(text.len(), 5 | 9));
    let is_solid = has_opacity || [Color::BLACK, Color::WHITE, GRAY].contains(&color);
    Some(if is_solid { color } else { Color { alpha: 0x80, ..color } })
}
