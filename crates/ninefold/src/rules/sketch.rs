//! How rules look, in the grid's own measure: a cell is one unit, and (0, 0) is the top left corner.

use super::Rules;
use crate::model::Cell;

/// To the right, and down.
pub(crate) type Spot = (f32, f32);

/// What a rule adds to a board, under the digits.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mark {
    /// A tint over whole cells.
    Shade(Vec<Cell>),
    /// Small type in a corner of each cell, which tells shaded regions apart.
    Tag(Vec<Cell>, String),
    /// Straight segments through the spots.
    Line { spots: Vec<Spot>, color: u32, width: f32 },
}

pub(crate) struct Sketch<'a> {
    pub size: usize,
    /// The height and width of the boxes or, without any, of the usual ones.
    pub box_shape: Option<(usize, usize)>,
    pub rules: &'a Rules,
    /// From back to front.
    pub marks: Vec<Mark>,
}

impl Sketch<'_> {
    pub fn of(rules: &Rules) -> Sketch<'_> {
        let box_shape = rules.layout().boxes().or(super::usual_boxes(rules.size()));
        let mut sketch = Sketch { size: rules.size(), box_shape, rules, marks: Vec::new() };
        rules.iter().for_each(|rule| rule.sketch(&mut sketch));
        sketch
    }

    pub fn shaded(&self) -> impl Iterator<Item = Cell> {
        let shades = self.marks.iter().filter_map(|mark| match mark {
            Mark::Shade(cells) => Some(cells),
            _ => None,
        });
        shades.flatten().copied()
    }
}
