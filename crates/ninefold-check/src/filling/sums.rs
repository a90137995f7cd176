//! Checks a `sum` reason: what is left when whole houses and clues are added and subtracted.

use crate::Check;
use crate::board::Board;
use crate::clues::Equation;
use crate::record::Sum;

/// These keep every sum far from overflow.
const MOST_TIMES: u64 = 10_000;
const MOST_ADDED: usize = 5000;

impl Sum {
    /// The equation that it proves.
    pub fn check(&self, board: &Board) -> Check<Equation> {
        require!(
            self.houses.len() + self.clues.len() <= MOST_ADDED
                && self.clues.iter().all(|added| added.times.unsigned_abs() <= MOST_TIMES),
            "its sum is too large"
        );
        let mut left = Equation::default();
        let mut add = |equation: &Equation, times| {
            left.add(equation, times);
            board.effort.spend(equation.weights.len())
        };
        for &house in &self.houses {
            let cells = board.geometry.cells_of(house);
            require!(!cells.is_empty(), "{house} is no house of this puzzle");
            add(&Equation::of_house(cells), 1)?;
        }
        for added in &self.clues {
            let clue = board.geometry.clue(added.clue)?;
            let no_equation = || format!("clue {} has no sum to add", added.clue);
            add(clue.equation.as_ref().ok_or_else(no_equation)?, added.times)?;
        }
        let weights = self.cells.iter().map(|term| (term.cell(), term.times)).collect();
        require!(
            self.cells.len() == left.weights.len() && left.weights == weights,
            "its houses and clues do not leave the cells of its sum"
        );
        require!(left.total == self.total, "its sum is {}, not {}", left.total, self.total);
        Ok(left)
    }
}
