//! All that a link holds, whatever its notation.

use ninefold_base::{Cell, Digit, DigitSet};

use crate::drawing::Drawing;
use crate::fog::Fog;

/// How the phrase for a rule in code starts.
pub const RULE_IN_CODE: &str = "a rule in JavaScript";

/// A puzzle as its setter shared it. Any margin has been cropped, so every [`Cell`] is one of the grid.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    /// The number of rows, which is also that of columns and of digits.
    pub size: usize,
    /// Whether its digits are shown from 0. Each is then held as one more, so no rule that reckons with them holds.
    pub starts_at_zero: bool,
    /// What each cell holds, in reading order.
    pub contents: Vec<Content>,
    /// The regions that take the place of the boxes. `None` stands for the usual boxes, and an empty list says
    /// that there are none.
    pub regions: Option<Vec<Vec<Cell>>>,
    /// The rules that it states as data.
    pub stated: Vec<StatedRule>,
    /// What was drawn freely, from back to front. Any of these may stand for a rule.
    pub drawings: Vec<Drawing>,
    /// The drawings that only show a stated rule, and so mean nothing more.
    pub illustrations: Vec<Drawing>,
    /// What the notation holds that may be a rule, but is neither a known rule nor a drawing. Each is a phrase
    /// such as `a rule in JavaScript named "Knights"`.
    pub unread: Vec<String>,
    /// Whether one of those may be a rule in code, which is never run. No stored solution then lifts the doubt.
    pub has_code: bool,
    /// Its name, unless that is only an editor's default.
    pub title: Option<String>,
    /// Its setter, unless that is only an editor's default.
    pub author: Option<String>,
    /// The rules in the setter's own words, as plain text.
    pub prose: Option<String>,
    /// Whether the title and the prose are known to say no more than the stated rules, as in a link that
    /// ninefold wrote and nobody has edited.
    pub prose_is_stated: bool,
    /// The digit that it stores for each cell, in reading order, or nothing if it stores no solution. A cell has
    /// `None` where the setter left a blank.
    pub solution: Vec<Option<Digit>>,
    /// `None` if the whole grid is in view.
    pub fog: Option<Fog>,
}

/// A rule that a notation states as data. It has the parts of a line of `rules` text, and is not yet checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatedRule {
    /// The id of its kind, such as `thermo`.
    pub id: &'static str,
    /// Its numbers.
    pub values: Vec<i32>,
    /// Its groups of cells.
    pub groups: Vec<Vec<Cell>>,
    /// Whether a picture must draw it. It need not if an illustration shows it, or if the setter has hidden it.
    pub needs_drawing: bool,
}

/// What one cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Content {
    /// A digit of the setter's.
    Given(Digit),
    /// A digit of the player's.
    Entry(Digit),
    /// The player's pencil marks. With none, the cell has its plain candidates.
    Marks(DigitSet),
    /// Nothing.
    #[default]
    Empty,
}

impl Content {
    /// A digit hides the marks under it.
    pub fn new(digit: Option<Digit>, is_given: bool, marks: DigitSet) -> Content {
        match digit {
            Some(digit) if is_given => Content::Given(digit),
            Some(digit) => Content::Entry(digit),
            None => Content::Marks(marks),
        }
    }
}
