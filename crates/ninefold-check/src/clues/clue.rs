//! The clues of a puzzle, once they have been read.

use std::collections::BTreeSet;

use super::digits;
use super::equation::Equation;
use super::part::Part;
use crate::geometry::Geometry;
use crate::rejection::Check;
use crate::terms::{Candidates, Cell};

pub struct Clue {
    /// The id of its rule, such as `cage`.
    pub id: String,
    /// The cells that the clue names, and those of its parts. A rule of the whole grid has `None`.
    pub own_cells: Option<BTreeSet<Cell>>,
    pub parts: Vec<Part>,
    /// What the clue adds to a `sum` reason, if it may be cited there.
    pub equation: Option<Equation>,
}

pub struct Clues {
    /// One entry for each of the record's rules. It is `None` if that rule is not a clue.
    by_rule: Vec<Option<Clue>>,
    /// The cells of all parts.
    constrained_cells: BTreeSet<Cell>,
}

impl Clues {
    pub fn new(by_rule: Vec<Option<Clue>>) -> Clues {
        let mut constrained_cells = BTreeSet::new();
        for part in by_rule.iter().flatten().flat_map(|clue| &clue.parts) {
            constrained_cells.extend(&part.cells);
        }
        Clues { by_rule, constrained_cells }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Clue> {
        self.by_rule.iter().flatten()
    }

    /// The clue that a proof cites by this number, which is its place among the rules, from 1.
    pub fn get(&self, number: usize) -> Check<&Clue> {
        match self.by_rule.get(number.wrapping_sub(1)) {
            Some(Some(clue)) => Ok(clue),
            _ => Err(format!("the puzzle has no clue {number}")),
        }
    }

    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        self.iter().flat_map(|clue| &clue.parts)
    }

    /// Whether any clue has a say in the digit of this cell.
    pub fn constrain(&self, cell: Cell) -> bool {
        self.constrained_cells.contains(&cell)
    }

    /// Whether a full grid, in which peers differ, meets every clue.
    pub fn are_met_by(&self, grid: &Candidates, geometry: &Geometry) -> bool {
        let grid = Vec::from_iter(grid.iter().map(|filled| digits::of_number(filled.digit)));
        self.parts().all(|part| {
            let indexes = part.cells.iter().filter_map(|&cell| geometry.cell_index(cell));
            let mut cells = Vec::from_iter(indexes.map(|index| grid[index]));
            part.condition.narrow(&mut cells)
        })
    }
}
