//! The sketch of some rules as a setter would have drawn it, to stand among the drawings of a link.

use std::collections::BTreeMap;

use ninefold_base::Cell;
use ninefold_sheet::{Cage, Color, Drawing, Layer, Line, Point, Shape, Text};

use super::rule::Rule;
use super::rule_set::Rules;
use super::sketch::{self, Mark, Medium, Sketch, Spot, TAG, TAG_ROOM, TAG_SIZE, TINT};

const FILLED_DISC_EDGE: f32 = 0.022;
const HOLLOW_DISC_EDGE: f32 = 0.04;
/// How far a tag keeps from the sides of its cell, which clears the outline of a cage.
const TAG_INSET: f32 = 0.1;

#[doc(hidden)]
impl Rules {
    /// The drawings of the rules that pass a test, from back to front.
    pub fn drawings(&self, is_drawn: &dyn Fn(&Rule) -> bool) -> Vec<Drawing> {
        let sketch = Sketch::of_some(self, Medium::Screen, is_drawn);
        let mut drawings = Vec::new();
        for cell in sketch.shaded() {
            drawings.push(Drawing::Shape(Shape {
                is_rounded: false,
                ..disc(sketch::center(cell), 0.5, Some(TINT), None, Layer::Under)
            }));
        }
        drawings.extend(sketch.marks.iter().filter_map(|mark| mark.drawing(Layer::Under)));
        drawings.extend(sketch.tags().into_iter().map(|(cell, text)| tag(cell, text)));
        drawings.extend(sketch.upper_marks.iter().filter_map(|mark| mark.drawing(Layer::Over)));
        drawings
    }
}

impl Sketch<'_> {
    /// The tags of each cell that has any, with spaces between them.
    pub fn tags(&self) -> BTreeMap<Cell, String> {
        let mut tags = BTreeMap::<Cell, String>::new();
        for mark in &self.marks {
            let Mark::Tag(cells, tag) = mark else { continue };
            for &cell in cells {
                let text = tags.entry(cell).or_default();
                if !text.is_empty() {
                    text.push(' ');
                }
                text.push_str(tag);
            }
        }
        tags
    }
}

impl Mark {
    /// A shade or a tag has none, since it depends on the other marks of its cell.
    pub fn drawing(&self, layer: Layer) -> Option<Drawing> {
        let line = |spots: &[Spot], color: Option<u32>, width, fill: Option<u32>| {
            Drawing::Line(Line {
                points: spots.iter().copied().map(point).collect(),
                color: color.map(Color::opaque),
                width,
                fill: fill.map(Color::opaque),
                has_head: false,
                is_dashed: false,
                layer,
            })
        };
        let place = |cell: &Cell| (cell.row_index() as i32, cell.column_index() as i32);
        Some(match *self {
            Mark::Shade(_) | Mark::Tag(..) => return None,
            Mark::Cage { ref cells, ref label, color } => Drawing::Cage(Cage {
                cells: cells.iter().map(place).collect(),
                label: label.clone(),
                color: Color::opaque(color),
            }),
            Mark::Line { ref spots, color, width } => line(spots, Some(color), width, None),
            Mark::Patch { ref spots, color } => line(spots, None, 0.0, Some(color)),
            Mark::Disc { center, radius, fill, edge } => {
                Drawing::Shape(disc(center, radius, fill, edge, layer))
            }
            Mark::Text { center, ref text, height, color } => {
                words(center, text.clone(), height, color, layer)
            }
        })
    }
}

fn point((x, y): Spot) -> Point {
    Point { x, y }
}

fn disc(center: Spot, radius: f32, fill: Option<u32>, edge: Option<u32>, layer: Layer) -> Shape {
    Shape {
        center: point(center),
        width: 2.0 * radius,
        height: 2.0 * radius,
        is_rounded: true,
        angle: 0.0,
        fill: fill.map(Color::opaque),
        border: edge.map(Color::opaque),
        border_width: if fill.is_some() { FILLED_DISC_EDGE } else { HOLLOW_DISC_EDGE },
        layer,
    }
}

fn words(center: Spot, text: String, size: f32, color: u32, layer: Layer) -> Drawing {
    let color = Color::opaque(color);
    Drawing::Text(Text { center: point(center), text, size, color, angle: 0.0, layer })
}

/// It stands in the lower left corner of its cell.
fn tag(cell: Cell, text: String) -> Drawing {
    let letters = text.chars().count() as f32;
    let size = TAG_SIZE.min((TAG_ROOM - 2.0 * TAG_INSET) / letters);
    // A letter is about 0.6 of its size wide.
    let x = cell.column_index() as f32 + TAG_INSET + 0.3 * size * letters;
    let y = cell.row() as f32 - TAG_INSET - 0.6 * size;
    words((x, y), text, size, TAG, Layer::Over)
}
