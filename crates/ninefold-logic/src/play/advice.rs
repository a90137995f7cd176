//! A hint for a game: the mistakes that a check finds, and the steps that follow once those are put right.

use ninefold_base::{Budget, DigitSet};
use ninefold_core::rules::{RuleKind, Rules};
use ninefold_core::{Grid, Marks, Puzzle};
use ninefold_search::{SolveError, Solver};

use super::game::{Game, Standing};
use super::trust::setters_solution;
use crate::explain::{Hint, Mistake, MistakeKind};

const NOT_STORED: &str = "No step can be given, since not all of this puzzle's rules were understood, and its \
                          setter stored no solution by which to test one.";
const UNUSUAL_RULES: &str = "No step can be given, since this puzzle may not follow the usual rules, and its own \
                             were not understood.";
const MISREAD: &str =
    "No step can be given, since the rules that were read do not fit the setter's solution.";

impl Game {
    /// `marks` are the player's, if they are meant to hold every candidate. `find_steps` gets a position without
    /// mistakes. A doubtful puzzle that can get no step has a hint that says why.
    pub fn hint(
        &self,
        marks: Option<&Marks>,
        budget: &Budget,
        find_steps: &dyn Fn(&Puzzle) -> Hint,
    ) -> Hint {
        let mistakes = self.check(marks, budget).mistakes;
        let mut entries = self.entries.clone();
        let mut choices = self.choices(marks);
        for mistake in &mistakes {
            put_right(mistake, &mut entries, &mut choices);
        }
        let corrected = Game::new(&self.set, &entries);
        let mut candidates = corrected.candidates();
        for cell in candidates.cells() {
            candidates[cell] &= choices[cell];
        }
        let has_marks = marks.is_some() || self.set.has_marks();
        let hint = corrected.steps(has_marks.then_some(candidates), find_steps);
        let own_marks = marks.cloned().or_else(|| has_marks.then(|| self.candidates()));
        hint.for_player(&self.set, self.as_shown(own_marks), mistakes)
    }

    /// The position with these marks, and with only the rules that a step may use. For a doubtful puzzle in which
    /// no step could be trusted, it is the reason, in a player's words.
    pub fn start_of_steps(&self, marks: Option<Marks>) -> Result<Puzzle, &'static str> {
        let position = self.position(marks);
        if !self.set.is_doubtful() {
            return Ok(position);
        }
        let solution = setters_solution(&self.set).ok_or(NOT_STORED)?;
        let rules = self.set.rules();
        if !self.trust.covers_usual_rules() {
            Err(UNUSUAL_RULES)
        } else if rules.admit(&solution) {
            Ok(position)
        } else if self.set.presentation().drawings.is_empty() {
            // The pictures would lack the clues that are left out.
            Err(MISREAD)
        } else {
            Ok(position.under(&rules_admitting(rules, &solution)))
        }
    }

    fn steps(&self, marks: Option<Marks>, find_steps: &dyn Fn(&Puzzle) -> Hint) -> Hint {
        let reason = match self.start_of_steps(marks.clone()).map(|start| find_steps(&start)) {
            Ok(hint) if hint.problem() == Some(SolveError::Doubtful) => MISREAD,
            Ok(hint) => return hint,
            Err(reason) => reason,
        };
        let position = self.position(Some(marks.unwrap_or_else(|| self.candidates())));
        let is_solved = self.seen.is_full() && self.standing() == Standing::Solved;
        Hint::refused(position, (!is_solved).then_some(reason))
    }

    /// The position for a picture of the mistakes, in which a wrong entry takes the place of its hidden given.
    fn as_shown(&self, marks: Option<Marks>) -> Puzzle {
        let givens = self.set.givens().keeping(|given| self.entries.digit(given.cell).is_none());
        let grid = Grid::filled_with(givens.rules(), givens.filled().chain(self.entries.filled()));
        Puzzle::from_parts(givens, grid, marks).presented_as(&self.set)
    }
}

/// Whether a puzzle is not yet begun, and has one solution only because of its marks.
pub fn is_pencil_mark_puzzle(puzzle: &Puzzle, budget: &Budget) -> bool {
    let count = |puzzle: &Puzzle| Solver::within(budget).count(puzzle, 2);
    puzzle.has_marks()
        && puzzle.entries().next().is_none()
        && !puzzle.is_doubtful()
        && count(&puzzle.without_marks()) == Ok(2)
        && count(puzzle) == Ok(1)
}

fn put_right(mistake: &Mistake, entries: &mut Grid, choices: &mut Marks) {
    let candidate = mistake.candidate();
    match mistake.kind() {
        MistakeKind::WrongEntry => {
            entries.set(candidate.cell, None);
            choices[candidate.cell] = DigitSet::up_to(entries.size());
        }
        MistakeKind::MissingCandidate => choices[candidate.cell].insert(candidate.digit),
    }
}

/// The rules, without each kind that the solution breaks. It must obey the blocks.
fn rules_admitting(rules: &Rules, solution: &Grid) -> Rules {
    let plain = Rules::new(rules.size()).expect("a puzzle has this size");
    let mut kept = plain.written_in(rules.alphabet());
    for kind in RuleKind::all() {
        if let Ok(more) = kept.with(rules.of_kind(kind).iter().cloned())
            && (kind.shapes_blocks() || more.admit(solution))
        {
            kept = more;
        }
    }
    kept
}
