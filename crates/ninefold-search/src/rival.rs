//! A puzzle as a formula for the learning search.

use ninefold_base::Cell;
use ninefold_core::Marks;
use ninefold_core::rules::Rules;

use super::learning::{Event, Formula, LearningSearch, Literal, Tuning};

pub(super) struct Rival {
    search: LearningSearch,
    size: usize,
    /// For each cell in turn, the variable of each digit that is a candidate.
    variables: Vec<Option<Literal>>,
}

impl Rival {
    pub fn new(rules: &Rules, marks: &Marks) -> Rival {
        let (size, mut formula) = (rules.size(), Formula::default());
        let mut variables = vec![None; size.pow(3)];
        for (cell, digits) in variables.chunks_mut(size).zip(marks.as_slice()) {
            digits.iter().for_each(|digit| cell[digit.index()] = Some(formula.new_variable()));
            formula.exactly_one(&Vec::from_iter(cell.iter().flatten().copied()));
        }
        for cells in rules.layout().all_different().chain(rules.layout().implied_houses()) {
            for digit in 0..size {
                let variable = |cell: &Cell| variables[size * cell.index_in(size) + digit];
                let places = Vec::from_iter(cells.iter().filter_map(variable));
                match cells.len() == size {
                    true => formula.exactly_one(&places),
                    false => formula.at_most_one(&places),
                }
            }
        }
        let tuning = if size <= 9 { Tuning::LOOSE } else { Tuning::TIGHT };
        Rival { search: LearningSearch::new(formula, tuning), size, variables }
    }

    /// As [`LearningSearch::advance`].
    pub fn advance(&mut self, allowance: &mut u32) -> Event {
        self.search.advance(allowance)
    }

    /// The digits of the solution that has just been found.
    pub fn solution(&self) -> Vec<u8> {
        let holds = |variable: &Option<_>| variable.is_some_and(|it| self.search.holds(it));
        let digit = |cell: &[_]| cell.iter().position(holds).map_or(0, |index| index as u8 + 1);
        self.variables.chunks(self.size).map(digit).collect()
    }
}
