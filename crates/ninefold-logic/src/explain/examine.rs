//! Works out a hint: the player's mistakes first, and then the steps or why there are none.

use ninefold_base::{Budget, Geometry, with_geometry};
use ninefold_core::Puzzle;
use ninefold_search::{Conflict, SolveError, Solver, stop_if};

use super::doubt::StoredSolution;
use super::explainer::Explainer;
use super::hint::{Hint, HintStart};
use super::mistakes;
use super::repairs::repairs;
use super::step_list::StepList;
use super::walk::Walk;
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
        with_geometry!(puzzle.rules(), G => self.examine::<G>(puzzle, Explainer::next_step))
    }

    /// As [`hint`](Self::hint), with every instance of every allowed technique, even where an
    /// easier step exists.
    pub fn hint_all(&self, puzzle: &Puzzle) -> Hint {
        with_geometry!(puzzle.rules(), G => self.examine::<G>(puzzle, Explainer::all_steps))
    }

    /// The easiest step. If the player's grid could not show it, the same hint would come for ever, so the steps
    /// after it are given too.
    fn next_step<G: Geometry>(&self, mut walk: Walk<G>, budget: &Budget) -> FoundSteps {
        let mut steps = StepList::new();
        while let Some(step) = self.easiest_step(&walk, budget)? {
            if walk.can_record(&step) {
                steps.push(step)?;
                break;
            }
            walk.apply(&step);
            steps.push(step)?;
        }
        let steps = steps.into_steps();
        Ok(HintSteps { is_sequence: steps.len() > 1, steps })
    }

    fn all_steps<G: Geometry>(&self, walk: Walk<G>, budget: &Budget) -> FoundSteps {
        let mut steps = StepList::new();
        for technique in self.allowed() {
            let mut pushed = Ok(());
            let _ = technique.find(&walk.position, budget, &mut |found| {
                if let Some(step) = walk.step(technique, &found) {
                    pushed = steps.push(step);
                }
                stop_if(pushed.is_err() || budget.check().is_err())
            });
            pushed?;
            budget.check()?;
        }
        Ok(HintSteps { steps: steps.into_steps(), is_sequence: false })
    }

    /// Puts the mistakes right, and lets `find_steps` work on the position that results.
    pub(super) fn examine<G: Geometry>(
        &self,
        puzzle: &Puzzle,
        find_steps: fn(&Explainer, Walk<G>, &Budget) -> FoundSteps,
    ) -> Hint {
        let mut hint = Hint::undecided(puzzle.clone());
        hint.start = self.fill_in(&mut hint, find_steps);
        hint
    }

    /// Fills in all of a hint but its start, which it returns.
    fn fill_in<G: Geometry>(
        &self,
        hint: &mut Hint,
        find_steps: fn(&Explainer, Walk<G>, &Budget) -> FoundSteps,
    ) -> Result<HintStart, SolveError> {
        let budget = self.budget.started();
        let puzzle = &hint.puzzle;
        let stored = StoredSolution::of(puzzle, &budget)?;
        let solution = match &stored {
            Some(StoredSolution(solution)) => Ok(solution.clone()),
            None => Solver::within(&budget).solve(&Puzzle::new(puzzle.givens().clone())),
        };
        let (mistakes, corrected) = match &solution {
            Ok(solution) => mistakes::correct(puzzle, solution),
            Err(_) => (Vec::new(), puzzle.clone()),
        };
        hint.mistakes = mistakes;
        let walk = match Walk::new(puzzle, &corrected, stored, &budget) {
            Ok(walk) => walk,
            Err(error) => {
                find_cause(hint, solution == Err(SolveError::MultipleSolutions), &budget)?;
                return Err(error);
            }
        };
        let start = HintStart {
            position: walk.to_puzzle(puzzle),
            is_ambiguous: walk.is_ambiguous,
            seen: walk.seen.clone(),
        };
        let found = find_steps(&self.suited_to(&walk), walk, &budget)?;
        hint.steps = found.steps;
        hint.is_sequence = found.is_sequence;
        Ok(start)
    }
}

pub(super) type FoundSteps = Result<HintSteps, SolveError>;

pub(super) struct HintSteps {
    pub steps: Vec<Step>,
    /// Whether each step follows the one before, and does not stand alone.
    pub is_sequence: bool,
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
