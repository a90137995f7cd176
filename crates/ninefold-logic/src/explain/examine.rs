//! Works out a hint: the player's mistakes first, and then the steps or why there are none.

use ninefold_base::{Budget, Geometry, with_geometry};
use ninefold_core::Puzzle;
use ninefold_search::{Conflict, SolveError, Solver, stop_if};

use super::explainer::Explainer;
use super::hint::{Hint, HintStart};
use super::mistakes;
use super::repairs::repairs;
use super::start::starting_position;
use super::step_list::StepList;
use crate::position::Position;
use crate::technique::Step;

impl Explainer {
    /// The player's mistakes, and the easiest next step from their own entries and marks.
    ///
    /// ```
    /// use ninefold::{Explainer, Puzzle, Stage};
    ///
    /// let givens = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let so_far: Puzzle = givens.replacen('.', "1", 1).parse()?;
    /// let hint = Explainer::new().hint(&givens.parse::<Puzzle>()?.with_progress(&so_far)?);
    /// assert_eq!(hint.mistakes()[0].to_string(), "The 1 in r1c3 is wrong: erase it.");
    /// assert!(hint.steps()[0].hint(Stage::Look).starts_with("Look at box"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self, puzzle: &Puzzle) -> Hint {
        with_geometry!(puzzle.rules(), G => self.examine::<G>(puzzle, |position, budget, steps| {
            match self.easiest_step(position, budget)? {
                Some(step) => steps.push(step),
                None => Ok(()),
            }
        }))
    }

    /// As [`hint`](Self::hint), with every instance of every allowed technique, even where an
    /// easier step exists.
    pub fn hint_all(&self, puzzle: &Puzzle) -> Hint {
        with_geometry!(puzzle.rules(), G => self.hint_all_in::<G>(puzzle))
    }

    fn hint_all_in<G: Geometry>(&self, puzzle: &Puzzle) -> Hint {
        self.examine::<G>(puzzle, |position, budget, steps| {
            for technique in self.allowed() {
                let mut pushed = Ok(());
                let _ = technique.find(position, budget, &mut |found| {
                    pushed = steps.push(Step::new(technique, &found, position));
                    stop_if(pushed.is_err() || budget.check().is_err())
                });
                pushed?;
                budget.check()?;
            }
            Ok(())
        })
    }

    /// Puts the mistakes right, and lets `find_steps` work on the position that results.
    pub(super) fn examine<G: Geometry>(
        &self,
        puzzle: &Puzzle,
        find_steps: impl Fn(&Position<G>, &Budget, &mut StepList) -> Result<(), SolveError>,
    ) -> Hint {
        let budget = self.budget.started();
        let solution = Solver::within(&budget).solve(&Puzzle::new(puzzle.givens().clone()));
        let (mistakes, corrected) = match &solution {
            Ok(solution) => mistakes::correct(puzzle, solution),
            Err(_) => (Vec::new(), puzzle.clone()),
        };
        let start = starting_position::<G>(&corrected, &budget);
        let mut hint = Hint {
            puzzle: puzzle.clone(),
            mistakes,
            start: match &start {
                Ok((position, is_ambiguous)) => Ok(HintStart {
                    position: position.to_puzzle().presented_as(puzzle),
                    is_ambiguous: *is_ambiguous,
                }),
                Err(error) => Err(*error),
            },
            repairs: Vec::new(),
            blames_marks: false,
            conflict: None,
            steps: Vec::new(),
            is_sequence: false,
        };
        let mut steps = StepList::new();
        let finished = match &start {
            Ok((position, _)) => find_steps(position, &budget, &mut steps),
            Err(_) => {
                find_cause(&mut hint, solution == Err(SolveError::MultipleSolutions), &budget)
            }
        };
        match finished {
            Ok(()) => hint.steps = steps.into_steps(),
            Err(undecided) => hint.start = Err(undecided),
        }
        hint
    }
}

/// Finds out why a position has no solution. Its entries are suspected only if the givens can be
/// completed.
fn find_cause(
    hint: &mut Hint,
    givens_have_solutions: bool,
    budget: &Budget,
) -> Result<(), SolveError> {
    let puzzle = &hint.puzzle;
    hint.blames_marks = Solver::within(budget).count(&puzzle.without_marks(), 1)? == 1;
    if hint.blames_marks {
        return Ok(());
    }
    if givens_have_solutions {
        hint.repairs = repairs(puzzle.grid(), puzzle.entries().collect(), budget)?;
        return Ok(());
    }
    let givens = Puzzle::new(puzzle.givens().clone());
    if Conflict::is_named_for(&givens) {
        hint.conflict = Some(Conflict::of_unsolvable(&givens, budget));
    }
    hint.repairs = repairs(puzzle.givens(), puzzle.givens().filled().collect(), budget)?;
    Ok(())
}
