//! Mistakes first, then the next step in four stages.

use serde_json::{Value, json};

use super::mistakes::{self, Mistake, MistakeKind, Repair};
use super::{Explainer, starting_position};
use crate::format::{Json, Move};
use crate::model::{Candidate, Position, Puzzle};
use crate::search::{SolveError, Solver};
use crate::technique::{Flow, Step, words};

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
    pub(crate) const ALL: [Stage; 4] = [Stage::Look, Stage::Technique, Stage::Pattern, Stage::Move];

    /// Every stage, in order.
    pub fn all() -> impl Iterator<Item = Stage> {
        Stage::ALL.into_iter()
    }
}

impl Step {
    /// What a hint says about this step at one stage.
    pub fn hint(&self, stage: Stage) -> String {
        match stage {
            Stage::Look => self.words.focus.sentence(),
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
    pub(crate) puzzle: Puzzle,
    mistakes: Vec<Mistake>,
    /// The position with the mistakes put right, and whether it has several solutions.
    pub(crate) start: Result<(Position, bool), SolveError>,
    pub(crate) repairs: Vec<Repair>,
    steps: Vec<Step>,
}

impl Hint {
    /// Each wrong entry and each true candidate that was erased, in reading order. Mistakes can be
    /// known only if the givens have exactly one solution.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// The steps that apply once the mistakes are put right. Each stands alone.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Why the position does not have exactly one solution, even without its known mistakes.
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
            && self.start.as_ref().is_ok_and(|(position, _)| position.is_solved())
    }

    /// The record that `ninefold hint --to json` writes, and `ninefold-check` verifies.
    pub fn to_json(&self) -> String {
        let status = match self.problem() {
            _ if !self.mistakes.is_empty() => "mistakes",
            _ if !self.steps.is_empty() => "hint",
            _ if self.is_solved() => "solved",
            Some(SolveError::MultipleSolutions) => "multiple-solutions",
            Some(_) => "no-solution",
            None => "stuck",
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
        let record = Json::record(self.puzzle.givens(), status)
            .field("mistakes", Value::from_iter(self.mistakes.iter().map(mistake)))
            .field("stages", stages.as_ref().map_or(&[][..], |stages| stages));
        let record = match &self.start {
            Ok((position, is_ambiguous)) => {
                record.field("ambiguous", is_ambiguous).start(&position.to_puzzle())
            }
            Err(_) => record
                .field("message", self.diagnosis())
                .field("repairs", Value::from_iter(self.repairs.iter().map(repair))),
        };
        record
            .field("independent", true)
            .field("steps", Vec::from_iter(self.steps.iter().map(Step::json)))
            .finish()
    }

    /// For a position with no solution: why, and what would repair it.
    pub(crate) fn diagnosis(&self) -> String {
        const MOST_LISTED: usize = 40;
        let Err(error) = self.start else { return String::new() };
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
            true if Solver::new().first(&self.puzzle.without_marks()).is_ok() => {
                " The pencil marks rule out every solution.".to_owned()
            }
            true => " No one or two cells are to blame alone.".to_owned(),
        };
        format!("This grid has {error}.{advice}")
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
    /// assert_eq!(hint.steps()[0].hint(Stage::Look), "Look at column 5.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self, puzzle: &Puzzle) -> Hint {
        examine(puzzle, |position| {
            Vec::from_iter(
                self.easiest(position, |technique, found| Step::new(technique, found, position)),
            )
        })
    }

    /// As [`hint`](Self::hint), with every instance of every allowed technique, even where an
    /// easier step exists.
    pub fn hint_all(&self, puzzle: &Puzzle) -> Hint {
        examine(puzzle, |position| {
            let mut steps = Vec::new();
            for technique in self.allowed() {
                let _ = technique.find(position, &mut |found| {
                    steps.push(Step::new(technique, &found, position));
                    Flow::Continue(())
                });
            }
            steps
        })
    }
}

fn examine(puzzle: &Puzzle, find: impl Fn(&Position) -> Vec<Step>) -> Hint {
    let by_givens = Solver::new().solve(&Puzzle::new(puzzle.givens().clone()));
    let (mistakes, corrected) = match &by_givens {
        Ok(solution) => mistakes::correct(puzzle, solution),
        Err(_) => (Vec::new(), puzzle.clone()),
    };
    let start = starting_position(&corrected);
    let repairs = match by_givens {
        _ if start.is_ok() || Solver::new().first(&puzzle.without_marks()).is_ok() => Vec::new(),
        Err(SolveError::MultipleSolutions) => {
            mistakes::repairs(puzzle.grid(), &Vec::from_iter(puzzle.entries()))
        }
        _ => mistakes::repairs(puzzle.givens(), &Vec::from_iter(puzzle.givens().filled())),
    };
    let steps = start.as_ref().map_or(Vec::new(), |(position, _)| find(position));
    Hint { puzzle: puzzle.clone(), mistakes, start, repairs, steps }
}
