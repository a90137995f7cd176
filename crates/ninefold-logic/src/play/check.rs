//! Finds a player's wrong entries, and the true candidates that they have erased.

use ninefold_base::{Budget, Candidate, DigitSet};
use ninefold_core::{Grid, Marks, Puzzle};
use ninefold_search::{SolveError, Solver};

use super::game::{Game, Standing};
use super::trust::setters_solution;
use crate::explain::{Mistake, MistakeKind};

const NO_SOLUTION: &str = "This puzzle has no solution, so no digit can be called right or wrong.";
const SEVERAL_SOLUTIONS: &str =
    "This puzzle has more than one solution, and your work fits at least one.";
const NO_COMMON_SOLUTION: &str = "This puzzle has more than one solution. None of them fits all your work, though \
                                  no one cell is to blame.";
const OUT_OF_TIME: &str = "The time ran out before a solution was found, so nothing was checked.";
const NOT_STORED: &str = "Your digits cannot be checked, since not all of this puzzle's rules were understood, \
                          and its setter stored no solution that fits its givens.";
const PARTLY_STORED: &str = "Nothing differs from the setter's solution. But that leaves some cells blank, so not \
                             all of your work could be checked.";

/// What a check comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// All is right so far.
    Right,
    /// The puzzle is finished, and right.
    Solved,
    /// Something is wrong. Where the puzzle has several solutions, it may be that no one cell is to blame.
    Mistakes,
    /// The puzzle itself has no solution.
    NoSolution,
    /// The puzzle has several solutions, and the work fits one.
    SeveralSolutions,
    /// Nothing can say whether all of the work is right.
    Unchecked,
}

/// The result of checking a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checked {
    /// What it comes to.
    pub finding: Finding,
    /// In reading order. Under fog, they do not tell a hidden given from an empty cell.
    pub mistakes: Vec<Mistake>,
    /// What the player needs to be told besides.
    pub message: Option<&'static str>,
}

impl Checked {
    /// `Right` if there are no mistakes.
    fn of(mistakes: Vec<Mistake>) -> Checked {
        let finding = if mistakes.is_empty() { Finding::Right } else { Finding::Mistakes };
        Checked { finding, mistakes, message: None }
    }

    fn saying(finding: Finding, message: &'static str) -> Checked {
        Checked { finding, mistakes: Vec::new(), message: Some(message) }
    }
}

impl Game {
    /// Checks the entries, and the player's marks if those are meant to hold every candidate.
    pub fn check(&self, marks: Option<&Marks>, budget: &Budget) -> Checked {
        if self.standing() == Standing::Solved {
            return Checked { finding: Finding::Solved, ..Checked::of(Vec::new()) };
        }
        let choices = self.choices(marks);
        let stored = setters_solution(&self.set);
        if self.set.is_doubtful() {
            return match stored {
                Some(solution) => self.check_by_setter(&choices, &solution),
                None => Checked::saying(Finding::Unchecked, NOT_STORED),
            };
        }
        match self.check_by_search(&choices, &Solver::within(budget)) {
            Ok(checked) => checked,
            Err(error) if error.is_undecided() => {
                match stored.filter(|solution| self.set.rules().admit(solution)) {
                    Some(solution) => self.check_by_setter(&choices, &solution),
                    None => Checked::saying(Finding::Unchecked, OUT_OF_TIME),
                }
            }
            Err(_) => Checked::saying(Finding::NoSolution, NO_SOLUTION),
        }
    }

    /// The digits that the player's work allows in each cell: an entry, or all that they have not erased. A candidate
    /// that only a wrong entry rules out was not erased.
    pub(super) fn choices(&self, marks: Option<&Marks>) -> Marks {
        let size = self.seen.size();
        let offered = self.candidates();
        Marks::from_fn(size, |cell| match (self.entries.digit(cell), marks) {
            (Some(digit), _) => DigitSet::of(digit),
            (None, Some(marks)) if self.seen.digit(cell).is_none() => {
                DigitSet::up_to(size) - (offered[cell] - marks[cell])
            }
            (None, _) => DigitSet::up_to(size),
        })
    }

    /// A mistake for each cell whose choices lack the digit of this solution.
    fn mistakes_by(&self, choices: &Marks, solution: &Grid) -> Vec<Mistake> {
        let alphabet = self.set.rules().alphabet();
        let mut mistakes = Vec::new();
        for right in solution.filled().filter(|right| !choices[right.cell].contains(right.digit)) {
            mistakes.push(match self.entries.digit(right.cell) {
                Some(digit) => {
                    Mistake::new(MistakeKind::WrongEntry, Candidate { digit, ..right }, alphabet)
                }
                None => Mistake::new(MistakeKind::MissingCandidate, right, alphabet),
            });
        }
        mistakes
    }

    fn check_by_setter(&self, choices: &Marks, solution: &Grid) -> Checked {
        let mistakes = self.mistakes_by(choices, solution);
        let is_unjudged =
            |cell| solution.digit(cell).is_none() && choices[cell].len() < solution.size();
        if mistakes.is_empty() && solution.cells().any(is_unjudged) {
            Checked::saying(Finding::Unchecked, PARTLY_STORED)
        } else {
            Checked::of(mistakes)
        }
    }

    fn check_by_search(&self, choices: &Marks, solver: &Solver) -> Result<Checked, SolveError> {
        match solver.solve(&self.set) {
            Ok(solution) => Ok(Checked::of(self.mistakes_by(choices, &solution))),
            Err(SolveError::MultipleSolutions) => self.check_by_every_solution(choices, solver),
            Err(error) => Err(error),
        }
    }

    /// A cell is wrong only if no solution fits it.
    fn check_by_every_solution(
        &self,
        choices: &Marks,
        solver: &Solver,
    ) -> Result<Checked, SolveError> {
        if self.can_be_solved(choices, solver)? {
            return Ok(Checked::saying(Finding::SeveralSolutions, SEVERAL_SOLUTIONS));
        }
        let mut mistakes = Vec::new();
        for suspect in self.mistakes_by(choices, &solver.first(&self.set)?) {
            let cell = suspect.candidate().cell;
            let mut alone = Marks::from_fn(choices.size(), |_| DigitSet::up_to(choices.size()));
            alone[cell] = choices[cell];
            if !self.can_be_solved(&alone, solver)? {
                mistakes.push(suspect);
            }
        }
        if mistakes.is_empty() {
            return Ok(Checked::saying(Finding::Mistakes, NO_COMMON_SOLUTION));
        }
        Ok(Checked::of(mistakes))
    }

    /// Whether some solution keeps within these choices.
    fn can_be_solved(&self, choices: &Marks, solver: &Solver) -> Result<bool, SolveError> {
        let mut marks = self.set.all_marks();
        if !marks.cells().all(|cell| marks.keep(cell, choices[cell])) {
            return Ok(false);
        }
        let givens = self.set.givens();
        let narrowed = Puzzle::from_parts(givens.clone(), givens.clone(), Some(marks));
        Ok(solver.count(&narrowed, 1)? == 1)
    }
}
