//! Fog as lines of text, which the formats `rules` and `json` share.
//!
//! ```text
//! clear r1c1 r1c2
//! r1c1 clears r2c1 r2c2
//! ```

use std::str::FromStr;

use ninefold_base::Cell;

use crate::drawing_text::indexes_of;
use crate::fog::{Fog, Trigger};

impl Fog {
    /// A line for the cells that are clear from the start, and one for each trigger.
    pub fn lines(&self) -> Vec<String> {
        let line = |before: &[Cell], verb: &str, after: &[Cell]| {
            let mut words = Vec::from_iter(before.iter().chain(after).map(Cell::to_string));
            words.insert(before.len(), verb.to_owned());
            words.join(" ")
        };
        let mut lines = vec![line(&[], "clear", &self.clear)];
        for trigger in &self.triggers {
            lines.push(line(&trigger.cells, "clears", &trigger.clears));
        }
        lines
    }

    /// Adds the clear cells and the triggers of another line.
    pub fn append(&mut self, other: Fog) {
        self.clear.extend(other.clear);
        self.triggers.extend(other.triggers);
    }

    /// The first of its cells that a grid of this size lacks.
    pub fn cell_outside(&self, size: usize) -> Option<Cell> {
        let triggers = self.triggers.iter();
        let triggered = triggers.flat_map(|trigger| trigger.cells.iter().chain(&trigger.clears));
        self.clear.iter().chain(triggered).copied().find(|cell| !cell.is_in(size))
    }
}

/// Reads one line.
impl FromStr for Fog {
    type Err = String;

    fn from_str(line: &str) -> Result<Fog, String> {
        let mut fog = Fog::default();
        if let Some((cells, clears)) = line.split_once("clears") {
            fog.triggers.push(Trigger { cells: cells_in(cells)?, clears: cells_in(clears)? });
        } else if let Some(clear) = line.trim_start().strip_prefix("clear") {
            fog.clear = cells_in(clear)?;
        } else {
            return Err("fog is written as `clear CELLS`, or as `CELLS clears CELLS`".to_owned());
        }
        Ok(fog)
    }
}

fn cells_in(text: &str) -> Result<Vec<Cell>, String> {
    let cell = |name: &str| {
        let (row, column) = indexes_of(name)?;
        Cell::new((row + 1).try_into().ok()?, (column + 1).try_into().ok()?)
    };
    let checked = |name| cell(name).ok_or_else(|| format!("`{name:.40}` is no cell such as r1c2"));
    text.split_whitespace().map(checked).collect()
}
