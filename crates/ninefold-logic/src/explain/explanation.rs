//! Every step from a position, the easiest first.

use std::collections::BTreeMap;

use ninefold_base::{Geometry, Wide, with_geometry};
use ninefold_core::Puzzle;
use ninefold_core::format::json::{PositionRecord, Status, WrittenPosition, to_json};
use ninefold_search::SolveError;
use serde::Serialize;

use super::explainer::Explainer;
use super::start::starting_position;
use super::step_list::StepList;
use crate::position::Position;
use crate::technique::{Step, StepRecord, Technique};

/// The steps from a position to its solution, or to where the allowed techniques run out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    start: Puzzle,
    steps: Vec<Step>,
    end: Puzzle,
    is_ambiguous: bool,
}

impl Explanation {
    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// For each step, the position to which it applies, with all its candidates as marks.
    pub fn positions(&self) -> impl Iterator<Item = Puzzle> {
        let mut position = Position::<Wide>::of_valid(&self.start);
        self.steps.iter().map(move |step| {
            let before = position.to_puzzle().presented_as(&self.start);
            step.apply(&mut position);
            before
        })
    }

    /// Whether the steps fill every cell.
    pub fn is_solved(&self) -> bool {
        self.end.grid().is_full()
    }

    /// Whether the puzzle has several solutions, which no technique can choose between.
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
        Explanation { start: self.start.clone(), steps, end: self.end.clone(), ..*self }
    }
}

#[doc(hidden)]
impl Explanation {
    /// The position before the first step.
    pub fn start(&self) -> &Puzzle {
        &self.start
    }

    /// The fields of its JSON.
    pub fn record(&self) -> ExplanationRecord<'_> {
        ExplanationRecord {
            end: PositionRecord::new(&self.end, Status::of_end(self.is_solved())),
            ambiguous: self.is_ambiguous,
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
    /// Whether the puzzle has several solutions.
    ambiguous: bool,
    /// The position before the first step.
    start: WrittenPosition,
    /// The steps, in order.
    steps: Vec<StepRecord<'a>>,
}

impl Explainer {
    /// Takes the easiest step again and again, from the puzzle's entries and marks.
    ///
    /// A puzzle with several solutions is no error: it ends stuck.
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Explanation, SolveError> {
        with_geometry!(puzzle.rules(), G => self.explain_in::<G>(puzzle))
    }

    fn explain_in<G: Geometry>(&self, puzzle: &Puzzle) -> Result<Explanation, SolveError> {
        let budget = self.budget.started();
        let (mut position, is_ambiguous) = starting_position::<G>(puzzle, &budget)?;
        let start = position.to_puzzle().presented_as(puzzle);
        let mut steps = StepList::new();
        while let Some(step) = self.easiest_step(&position, &budget)? {
            step.apply(&mut position);
            steps.push(step)?;
        }
        Ok(Explanation {
            start,
            steps: steps.into_steps(),
            end: position.to_puzzle().presented_as(puzzle),
            is_ambiguous,
        })
    }
}
