//! Encodes a puzzle without clues as a SAT formula, and searches it by clause learning.

use ninefold_base::Cell;
use ninefold_core::Marks;
use ninefold_core::rules::Rules;

use crate::cdcl::{CdclSolver, Formula, Literal, Tuning};
use crate::control::SearchEvent;

/// A CDCL solver whose variables are the candidates of a puzzle.
pub(crate) struct CdclSearch {
    solver: CdclSolver,
    size: usize,
    /// For each cell in reading order and each digit, its variable if that digit is a candidate.
    variables: Vec<Option<Literal>>,
}

impl CdclSearch {
    pub fn new(rules: &Rules, marks: &Marks) -> CdclSearch {
        let size = rules.size();
        let mut formula = Formula::default();

        // Each cell holds exactly one of its candidates.
        let mut variables = vec![None; size.pow(3)];
        for (cell_variables, candidates) in variables.chunks_mut(size).zip(marks.as_slice()) {
            for digit in *candidates {
                cell_variables[digit.index()] = Some(formula.new_variable());
            }
            formula.exactly_one(&Vec::from_iter(cell_variables.iter().flatten().copied()));
        }

        // Each digit has exactly one place in a house, and at most one in a smaller group.
        for cells in rules.layout().all_different().chain(rules.layout().implied_houses()) {
            for digit in 0..size {
                let variable = |cell: &Cell| variables[size * cell.index_in(size) + digit];
                let places = Vec::from_iter(cells.iter().filter_map(variable));
                if cells.len() == size {
                    formula.exactly_one(&places);
                } else {
                    formula.at_most_one(&places);
                }
            }
        }

        let tuning = if size <= 9 { Tuning::SMALL_GRID } else { Tuning::LARGE_GRID };
        CdclSearch { solver: CdclSolver::new(formula, tuning), size, variables }
    }

    /// Searches on to the next solution. Each conflict and each solution takes one from `allowance`.
    pub fn advance(&mut self, allowance: &mut u32) -> SearchEvent {
        self.solver.advance(allowance)
    }

    /// The digits of the solution that has just been found, in reading order.
    pub fn solution(&self) -> Vec<u8> {
        self.variables.chunks(self.size).map(|cell_variables| self.digit(cell_variables)).collect()
    }

    /// The digit whose variable is true, among those of one cell.
    fn digit(&self, cell_variables: &[Option<Literal>]) -> u8 {
        let is_true = |variable: &Option<Literal>| {
            variable.is_some_and(|literal| self.solver.is_true(literal))
        };
        cell_variables.iter().position(is_true).map_or(0, |index| index as u8 + 1)
    }
}
