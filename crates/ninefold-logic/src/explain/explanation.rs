//! Every step from a position, the easiest first.

use std::collections::BTreeMap;

use ninefold_base::{Geometry, Wide, with_geometry};
use ninefold_core::Puzzle;
use ninefold_core::format::json::{
    PositionRecord, Status, WrittenPosition, WrittenPresentation, to_json,
};
use ninefold_search::SolveError;
use serde::Serialize;

use super::doubt::StoredSolution;
use super::explainer::Explainer;
use super::mistakes;
use super::shown::{ShownStep, needed_presentation, obstacle, shown, shown_steps};
use super::step_list::StepList;
use super::walk::Walk;
use crate::fog::Seen;
use crate::position::Position;
use crate::technique::{Step, StepRecord, Technique};

/// The steps from a position to its solution, or to where the allowed techniques run out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    start: Puzzle,
    steps: Vec<Step>,
    end: Puzzle,
    /// The start and the end as the player sees them, if the puzzle starts under fog.
    seen_start: Option<Seen>,
    seen_end: Option<Seen>,
    is_ambiguous: bool,
}

impl Explanation {
    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// For each step, the position to which it applies, with all its candidates as marks. Under fog, those
    /// are the candidates that the player can work out.
    pub fn positions(&self) -> impl Iterator<Item = Puzzle> {
        let mut position = Position::<Wide>::of_valid(&self.start);
        self.steps.iter().map(move |step| {
            let before = match step.seen() {
                Some(seen) => seen.whole.clone(),
                None => position.to_puzzle().presented_as(&self.start),
            };
            step.apply(&mut position);
            before
        })
    }

    /// Whether the steps fill every cell.
    pub fn is_solved(&self) -> bool {
        self.end.grid().is_full()
    }

    /// Whether the puzzle has several solutions, which no technique can choose between. That is never said of
    /// a doubtful puzzle.
    pub fn is_ambiguous(&self) -> bool {
        self.is_ambiguous
    }

    /// The position after the last step.
    pub fn end(&self) -> &Puzzle {
        &self.end
    }

    /// Each technique that was used and how often, the easiest first.
    pub fn summary(&self) -> Vec<(Technique, usize)> {
        let mut uses = BTreeMap::new();
        for step in &self.steps {
            *uses.entry(step.technique()).or_default() += 1;
        }
        uses.into_iter().collect()
    }

    /// The record that `ninefold explain --to json` writes, and `ninefold-check` verifies.
    pub fn to_json(&self) -> String {
        to_json(&self.record())
    }

    /// An explanation with other steps between the same two positions.
    pub(super) fn with_steps(&self, steps: Vec<Step>) -> Explanation {
        Explanation {
            start: self.start.clone(),
            steps,
            end: self.end.clone(),
            seen_start: self.seen_start.clone(),
            seen_end: self.seen_end.clone(),
            is_ambiguous: self.is_ambiguous,
        }
    }

    /// A walk from its start, on which its steps can be taken again.
    pub(super) fn walk<G: Geometry>(&self) -> Walk<G> {
        Walk::at(&self.start, self.seen_start.clone())
    }
}

#[doc(hidden)]
impl Explanation {
    /// The position before the first step.
    pub fn start(&self) -> &Puzzle {
        &self.start
    }

    /// Each step with the position before it, as a picture may show them.
    pub fn shown_steps(&self) -> Vec<ShownStep<'_>> {
        shown_steps(&self.start, &self.steps, true)
    }

    /// The position before the first step, as a picture may show it.
    pub fn shown_start(&self) -> Puzzle {
        shown(&self.start, self.seen_start.as_ref())
    }

    /// The position after the last step, as a picture may show it.
    pub fn shown_end(&self) -> Puzzle {
        shown(&self.end, self.seen_end.as_ref())
    }

    /// Why the steps run out, if fog or a rule that was not read may be the cause.
    pub fn obstacle(&self) -> Option<&'static str> {
        obstacle(&self.end, self.seen_end.as_ref()).filter(|_| !self.is_ambiguous)
    }

    /// The fields of its JSON.
    pub fn record(&self) -> ExplanationRecord<'_> {
        ExplanationRecord {
            end: PositionRecord::new(&self.end, Status::of_end(self.is_solved())),
            presentation: needed_presentation(&self.start),
            ambiguous: (!self.start.is_doubtful()).then_some(self.is_ambiguous),
            message: self.obstacle(),
            seen: self.seen_end.as_ref().map(|seen| WrittenPosition::of(&seen.position)),
            start: WrittenPosition::of(&self.start),
            steps: self.steps.iter().map(Step::record).collect(),
        }
    }
}

/// The record of `ninefold explain --to json`. `grid` and `candidates` are those after the last step.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(extend("x-statuses" = ["solved", "stuck"])))]
pub struct ExplanationRecord<'a> {
    #[serde(flatten)]
    end: PositionRecord,
    #[serde(flatten)]
    presentation: Option<WrittenPresentation>,
    /// Whether the puzzle has several solutions. The record of a doubtful puzzle does not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    ambiguous: Option<bool>,
    /// Why the steps run out, under fog or for a doubtful puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'static str>,
    /// Under fog, the position after the last step as the player sees it, without the hidden givens.
    #[serde(skip_serializing_if = "Option::is_none")]
    seen: Option<WrittenPosition>,
    /// The position before the first step.
    start: WrittenPosition,
    /// The steps, in order.
    steps: Vec<StepRecord<'a>>,
}

impl Explainer {
    /// Takes the easiest step again and again, from the puzzle's entries and marks.
    ///
    /// A puzzle with several solutions is no error: it ends stuck. A doubtful puzzle is explained from its
    /// entries and marks with any mistakes put right.
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Explanation, SolveError> {
        with_geometry!(puzzle.rules(), G => self.explain_in::<G>(puzzle))
    }

    fn explain_in<G: Geometry>(&self, puzzle: &Puzzle) -> Result<Explanation, SolveError> {
        let budget = self.budget.started();
        let stored = StoredSolution::of(puzzle, &budget)?;
        let corrected = stored.as_ref().map(|stored| mistakes::correct(puzzle, &stored.0).1);
        let mut walk =
            Walk::<G>::new(puzzle, corrected.as_ref().unwrap_or(puzzle), stored, &budget)?;
        let explainer = self.suited_to(&walk);
        let start = walk.to_puzzle(puzzle);
        let seen_start = walk.seen.clone();
        let mut steps = StepList::new();
        while let Some(step) = explainer.easiest_step(&walk, &budget)? {
            walk.apply(&step);
            steps.push(step)?;
        }
        Ok(Explanation {
            start,
            steps: steps.into_steps(),
            end: walk.to_puzzle(puzzle),
            seen_start,
            seen_end: walk.seen,
            is_ambiguous: walk.is_ambiguous,
        })
    }
}
