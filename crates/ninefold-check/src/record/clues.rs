//! The reasons that cite clues, as JSON has them. A clue goes by its place in `rules`, from 1.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::fact::Fact;
use crate::terms::{Cell, House, Number};

/// The houses and the clues, added together, leave these cells and this total.
#[derive(Deserialize)]
pub struct Sum {
    #[serde(default)]
    pub houses: Vec<House>,
    #[serde(default)]
    pub clues: Vec<AddedClue>,
    pub cells: Vec<WeightedCell>,
    pub total: i64,
}

#[derive(Deserialize)]
pub struct AddedClue {
    pub clue: usize,
    pub times: i64,
}

#[derive(Deserialize)]
pub struct WeightedCell {
    row: Number,
    column: Number,
    pub times: i64,
}

impl WeightedCell {
    pub fn cell(&self) -> Cell {
        Cell { row: self.row, column: self.column }
    }
}

/// Every filling of some cells that meets these clues and sums agrees with the conclusions.
#[derive(Deserialize)]
pub struct ClueReason {
    #[serde(default)]
    pub clues: Vec<usize>,
    /// The sums, by their place among the step's `sum` reasons, from 1.
    #[serde(default)]
    pub sums: Vec<usize>,
    /// The cells to fill. By default they are all those of the sums and of the clues' parts.
    pub cells: Option<BTreeSet<Cell>>,
    /// Only an inference within a case has `from` and `then`. An empty `then` is a contradiction.
    #[serde(default)]
    pub from: Vec<Fact>,
    #[serde(default)]
    pub then: Vec<Fact>,
}
