//! Mistakes first, then the next step in four stages.

use ninefold_base::Move;
use ninefold_base::{Budget, Candidate, Geometry, with_geometry};
use ninefold_core::Puzzle;
use ninefold_core::format::{Envelope, Status};
use ninefold_search::{Conflict, SolveError, Solver, stop_if};
use serde_json::{Value, json};

use super::mistakes::{self, Mistake, MistakeKind, Repair};
use super::step_list::StepList;
use super::{Explainer, starting_position};
use crate::position::Position;
use crate::technique::{Step, words};

/// How much of a step a hint gives away. Each stage adds to the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// Where to look.
    Look,
    /// Which technique applies.
    Technique,
    /// The pattern.
    Pattern,
    /// The move, and why it follows.
    Move,
}

impl Stage {
    /// Every stage, in order.
    pub fn all() -> impl Iterator<Item = Stage> {
        Stage::ALL.into_iter()
    }
}

#[doc(hidden)]
impl Stage {
    pub const ALL: [Stage; 4] = [Stage::Look, Stage::Technique, Stage::Pattern, Stage::Move];
}

impl Step {
    /// What a hint says about this step at one stage.
    pub fn hint(&self, stage: Stage) -> String {
        match stage {
            Stage::Look => self.speak(|| self.words.focus.sentence()),
            Stage::Technique => {
                format!("{}. {}", self.technique().name(), self.technique().summary())
            }
            Stage::Pattern => format!("{}.", self.words.pattern),
            Stage::Move => self.text(),
        }
    }
}

/// What a player got wrong, and what to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    #[doc(hidden)]
    pub puzzle: Puzzle,
    pub(super) mistakes: Vec<Mistake>,
    /// The position with the mistakes put right, and whether it has several solutions.
    #[doc(hidden)]
    pub start: Result<(Puzzle, bool), SolveError>,
    pub(crate) repairs: Vec<Repair>,
    /// There is no solution, but there would be one without the pencil marks.
    pub(super) blames_marks: bool,
    /// For givens with further rules and no solution.
    pub(super) conflict: Option<Conflict>,
    pub(super) steps: Vec<Step>,
    /// Each step follows the one before.
    #[doc(hidden)]
    pub is_sequence: bool,
}

impl Hint {
    /// Each wrong entry and each true candidate that was erased, in reading order. Mistakes can be
    /// known only if the givens have exactly one solution.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// The steps that apply once the mistakes are put right. Each stands alone, except in a
    /// hint for the [next digit](Explainer::hint_next_digit).
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Why the position does not have exactly one solution, even without its known mistakes; or
    /// that the hint is [undecided](SolveError::is_undecided), and so has no steps.
    pub fn problem(&self) -> Option<SolveError> {
        match self.start {
            Ok((_, is_ambiguous)) => is_ambiguous.then_some(SolveError::MultipleSolutions),
            Err(error) => Some(error),
        }
    }

    /// Where there is no solution and no mistake can be named: each smallest set of filled cells,
    /// up to two, whose removal gives one. The likeliest come first.
    pub fn repairs(&self) -> impl Iterator<Item = &[Candidate]> {
        self.repairs.iter().map(|repair| &repair.removed[..])
    }

    /// Whether the grid is full and right.
    pub fn is_solved(&self) -> bool {
        self.mistakes.is_empty()
            && self.start.as_ref().is_ok_and(|(start, _)| start.grid().is_full())
    }

    /// The record that `ninefold hint --to json` writes, and `ninefold-check` verifies.
    pub fn to_json(&self) -> String {
        let status = match self.problem() {
            Some(problem) if problem.is_undecided() => problem.into(),
            _ if !self.mistakes.is_empty() => Status::Mistakes,
            _ if !self.steps.is_empty() => Status::Hint,
            _ if self.is_solved() => Status::Solved,
            Some(problem) => problem.into(),
            None => Status::Stuck,
        };
        let mistake = |mistake: &Mistake| {
            let mut object = json!(Move(mistake.candidate()));
            object["kind"] = json!(if mistake.kind() == MistakeKind::WrongEntry {
                "wrong-entry"
            } else {
                "missing-candidate"
            });
            object
        };
        let repair = |repair: &Repair| json!({"remove": Vec::from_iter(repair.removed.iter().copied().map(Move)), "unique": repair.is_proper});
        let stages = self.steps.first().map(|step| Stage::ALL.map(|stage| step.hint(stage)));
        let record = Envelope::new(self.puzzle.givens(), status)
            .field("mistakes", Value::from_iter(self.mistakes.iter().map(mistake)))
            .field("stages", stages.as_ref().map_or(&[][..], |stages| stages));
        // Mistakes and a missing solution are claims about the player's own position.
        let record =
            match self.puzzle.is_started() && (!self.mistakes.is_empty() || self.start.is_err()) {
                true => record.nested_position("player", &self.puzzle),
                false => record,
            };
        let record = match &self.start {
            Ok((start, is_ambiguous)) => {
                record.field("ambiguous", is_ambiguous).nested_position("start", start)
            }
            Err(_) => record
                .field("message", self.diagnosis())
                .field("repairs", Value::from_iter(self.repairs.iter().map(repair))),
        };
        record
            .field("independent", !self.is_sequence)
            .field("steps", Vec::from_iter(self.steps.iter().map(Step::json)))
            .finish()
    }

    /// For a position with no solution. Entries are suspected only if the givens can be completed.
    fn find_cause(
        &mut self,
        givens_have_solutions: bool,
        budget: &Budget,
    ) -> Result<(), SolveError> {
        let puzzle = &self.puzzle;
        self.blames_marks = Solver::within(budget).count(&puzzle.without_marks(), 1)? == 1;
        if !self.blames_marks {
            let givens = Puzzle::new(puzzle.givens().clone());
            let is_asked = !givens_have_solutions && Conflict::is_named_for(&givens);
            self.conflict = is_asked.then(|| Conflict::of_unsolvable(&givens, budget));
            self.repairs = match givens_have_solutions {
                true => mistakes::repairs(puzzle.grid(), puzzle.entries().collect(), budget)?,
                false => {
                    mistakes::repairs(puzzle.givens(), puzzle.givens().filled().collect(), budget)?
                }
            };
        }
        Ok(())
    }
}

#[doc(hidden)]
impl Hint {
    /// For a hint with no start: why, and what would repair the position.
    pub fn diagnosis(&self) -> String {
        const MOST_LISTED: usize = 40;
        let Err(error) = self.start else { return String::new() };
        if error.is_undecided() {
            return format!("This hint is {error}.");
        }
        let list = |is_proper: bool| {
            let repairs = self.repairs.iter().filter(|repair| repair.is_proper == is_proper);
            let mut names: Vec<_> = repairs
                .map(|repair| words::and(repair.removed.iter().map(|filled| filled.cell)))
                .collect();
            if names.len() > MOST_LISTED {
                let others = names.split_off(MOST_LISTED).len();
                names.push(format!("one of {others} other choices"));
            }
            let solutions = if is_proper { "exactly one solution" } else { "several solutions" };
            if names.is_empty() {
                String::new()
            } else {
                format!(" Removing {} leaves {solutions}.", words::or(names))
            }
        };
        let advice = match self.repairs.is_empty() {
            false => list(true) + &list(false),
            true if self.blames_marks => " The pencil marks rule out every solution.".to_owned(),
            true => " No one or two cells are to blame alone.".to_owned(),
        };
        match &self.conflict {
            Some(conflict) if self.repairs.is_empty() => {
                format!("This grid has no solution: {conflict}.")
            }
            Some(conflict) => format!("This grid has no solution: {conflict}.{advice}"),
            None => format!("This grid has {error}.{advice}"),
        }
    }
}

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
            self.easiest_step(position, budget)?.map_or(Ok(()), |step| steps.push(step))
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

    pub(super) fn examine<G: Geometry>(
        &self,
        puzzle: &Puzzle,
        find: impl Fn(&Position<G>, &Budget, &mut StepList) -> Result<(), SolveError>,
    ) -> Hint {
        let budget = self.budget.started();
        let by_givens = Solver::within(&budget).solve(&Puzzle::new(puzzle.givens().clone()));
        let (mistakes, corrected) = match &by_givens {
            Ok(solution) => mistakes::correct(puzzle, solution),
            Err(_) => (Vec::new(), puzzle.clone()),
        };
        let start = starting_position::<G>(&corrected, &budget);
        let (repairs, steps) = (Vec::new(), Vec::new());
        let mut hint = Hint {
            puzzle: puzzle.clone(),
            mistakes,
            start: start
                .as_ref()
                .map(|(it, is_ambiguous)| (it.to_puzzle(), *is_ambiguous))
                .map_err(|&error| error),
            repairs,
            blames_marks: false,
            conflict: None,
            steps,
            is_sequence: false,
        };
        let mut steps = StepList::new();
        let finished = match &start {
            Ok((position, _)) => find(position, &budget, &mut steps),
            Err(_) => hint.find_cause(by_givens == Err(SolveError::MultipleSolutions), &budget),
        };
        match finished {
            Ok(()) => Hint { steps: steps.into_steps(), ..hint },
            Err(undecided) => Hint { start: Err(undecided), ..hint },
        }
    }
}
