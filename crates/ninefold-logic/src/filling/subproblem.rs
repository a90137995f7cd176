//! Some cells, the constraints on them, and the rules and sums that those come from.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use ninefold_base::Cell;
use ninefold_core::Marks;

use super::digit_sets::DigitSets;
use super::propagator::Propagator;
use super::sum::Sum;
use crate::proof::{Citation, ImpliedSum};

/// The part of a puzzle that a technique looks at: one constraint, a whole clue, a sum from the rule of
/// 45, or several of those together.
#[derive(Clone, Default)]
pub(crate) struct Subproblem {
    /// No cell is listed twice.
    pub cells: Vec<Cell>,
    pub propagators: Vec<Arc<Propagator>>,
    /// The indexes of the rules that its constraints come from.
    pub rules: Vec<usize>,
    /// The sums from the rule of 45 that its constraints come from. Their filled cells are not in `cells`.
    pub implied_sums: Vec<Arc<ImpliedSum>>,
    /// Whether its cells are not just those of its rules and sums, so that a proof must name them.
    pub names_cells: bool,
}

impl Subproblem {
    /// A sum from the rule of 45. `open` is the same sum without the cells that are filled.
    pub(super) fn of_implied_sum(implied: ImpliedSum, cells: Vec<Cell>, open: Sum) -> Subproblem {
        Subproblem {
            cells,
            propagators: vec![Arc::new(Propagator::Sum(open))],
            implied_sums: vec![Arc::new(implied)],
            ..Subproblem::default()
        }
    }

    /// All the cells and constraints of several subproblems.
    pub fn union<'a>(parts: impl IntoIterator<Item = &'a Subproblem>) -> Subproblem {
        let mut union = Subproblem::default();
        for part in parts {
            union.include(part);
        }
        union
    }

    /// Adds the cells and the constraints of another.
    pub fn include(&mut self, other: &Subproblem) {
        for &cell in &other.cells {
            self.add_cell(cell);
        }
        self.propagators.extend(other.propagators.iter().cloned());
        self.rules.extend(&other.rules);
        self.rules.dedup();
        self.implied_sums.extend(other.implied_sums.iter().cloned());
        self.names_cells |= other.names_cells;
    }

    pub fn add_cell(&mut self, cell: Cell) {
        if !self.cells.contains(&cell) {
            self.cells.push(cell);
        }
    }

    /// Whether it comes from the rule of 45 alone.
    pub fn is_implied(&self) -> bool {
        self.rules.is_empty()
    }

    /// Its sum, if that is its only constraint.
    pub fn sum(&self) -> Option<&Sum> {
        match self.only_propagator()? {
            Propagator::Sum(sum) => Some(sum),
            _ => None,
        }
    }

    /// The cells and their possible sets of digits, if its only constraint is like a cage.
    pub fn digit_sets(&self) -> Option<DigitSets<'_>> {
        self.only_propagator()?.digit_sets()
    }

    fn only_propagator(&self) -> Option<&Propagator> {
        match &self.propagators[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    /// A hash of it and of the candidates of its cells, which tells it from all others in its puzzle.
    pub fn fingerprint(&self, marks: &Marks) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.rules.hash(&mut hasher);
        self.cells.hash(&mut hasher);
        for &cell in &self.cells {
            marks[cell].hash(&mut hasher);
        }
        // The other kinds of constraint always come from a rule, so the rules and the cells identify them.
        for propagator in &self.propagators {
            match &**propagator {
                Propagator::Sum(sum) => {
                    for term in sum.terms() {
                        (term, sum.total()).hash(&mut hasher);
                    }
                }
                Propagator::Contains(cells, digit) => (cells, digit).hash(&mut hasher),
                _ => {}
            }
        }
        hasher.finish()
    }

    /// How a proof cites it, if its implied sums are those of the proof from the index `first_sum` on.
    pub fn citation(&self, first_sum: usize) -> Citation {
        let mut cells = self.cells.clone();
        for &(cell, _) in self.implied_sums.iter().flat_map(|sum| &sum.terms) {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        Citation {
            rules: self.rules.clone(),
            sums: (first_sum..first_sum + self.implied_sums.len()).collect(),
            cells,
            names_cells: self.names_cells,
        }
    }
}
