//! Some cells, what is asked of them, and who asks it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use ninefold_base::Cell;

use super::part::Part;
use super::sheet::Sheet;
use super::sum::Sum;
use crate::proof::{Citation, Leftover};
use ninefold_core::rules::Peers;

#[derive(Clone, Default)]
pub(crate) struct Demand {
    /// Each once.
    pub cells: Vec<Cell>,
    pub parts: Vec<Arc<Part>>,
    /// The rules that ask, by index.
    pub rules: Vec<usize>,
    /// And the sums that the rule of 45 has given. Their filled cells are not among `cells`.
    pub leftovers: Vec<Arc<Leftover>>,
    /// Whether its cells are not just those of its rules and sums, so that a proof must name them.
    pub names_cells: bool,
}

impl Demand {
    /// `open` are its terms that are not filled, which must add up to `rest`.
    pub(super) fn of_leftover(
        leftover: Leftover,
        (open, rest): (&[(Cell, i32)], i32),
        peers: &Peers,
        size: usize,
    ) -> Demand {
        Demand {
            cells: open.iter().map(|&(cell, _)| cell).collect(),
            parts: vec![Arc::new(Part::Sum(Sum::new(open, rest, peers, size)))],
            leftovers: vec![Arc::new(leftover)],
            ..Demand::default()
        }
    }

    /// Asks for all that another does too.
    pub fn and(mut self, other: &Demand) -> Demand {
        other.cells.iter().for_each(|&cell| self.add_cell(cell));
        self.parts.extend(other.parts.iter().cloned());
        self.rules.extend(&other.rules);
        self.rules.dedup();
        self.leftovers.extend(other.leftovers.iter().cloned());
        self.names_cells |= other.names_cells;
        self
    }

    pub fn add_cell(&mut self, cell: Cell) {
        if !self.cells.contains(&cell) {
            self.cells.push(cell);
        }
    }

    /// Its sum, if that is all that it asks.
    pub fn sum(&self) -> Option<&Sum> {
        match &self.parts[..] {
            [only] => {
                if let Part::Sum(sum) = &**only {
                    Some(sum)
                } else {
                    None
                }
            }
            _ => None,
        }
    }

    /// Tells it, and the digits of its cells, from all others of its puzzle.
    pub fn fingerprint(&self, sheet: &Sheet) -> u64 {
        let mut hasher = DefaultHasher::new();
        (&self.rules, &self.cells).hash(&mut hasher);
        self.cells.iter().for_each(|&cell| sheet[cell].hash(&mut hasher));
        for part in &self.parts {
            match &**part {
                Part::Sum(sum) => {
                    sum.terms().for_each(|term| (term, sum.total()).hash(&mut hasher))
                }
                Part::Holds(cells, digit) => (cells, digit).hash(&mut hasher),
                _ => {}
            }
        }
        hasher.finish()
    }

    /// Its sums are those of the proof from this index on.
    pub fn citation(&self, first_sum: usize) -> Citation {
        let mut all = Demand { cells: self.cells.clone(), ..Demand::default() };
        self.leftovers.iter().flat_map(|it| &it.terms).for_each(|&(cell, _)| all.add_cell(cell));
        Citation {
            rules: self.rules.clone(),
            sums: (first_sum..first_sum + self.leftovers.len()).collect(),
            cells: all.cells,
            names_cells: self.names_cells,
        }
    }
}
