//! A hint as JSON.

use ninefold_base::Move;
use ninefold_core::format::json::{Header, Status, WrittenPosition, WrittenPresentation, to_json};
use ninefold_core::format::sukaku;
use serde::Serialize;

use super::hint::Hint;
use super::mistakes::{Mistake, MistakeKind};
use super::repairs::Repair;
use super::shown::needed_presentation;
use super::stage::Stage;
use crate::technique::{Step, StepRecord};

/// The record of `ninefold hint --to json`.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(
    feature = "schema",
    schemars(extend("x-statuses" = [
        "hint", "mistakes", "solved", "stuck", "no-solution", "multiple-solutions"
    ]))
)]
pub struct HintRecord<'a> {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    presentation: Option<WrittenPresentation>,
    /// Each wrong entry and each true candidate that was erased, in reading order.
    mistakes: Vec<WrittenMistake>,
    /// The marks with which a pencil-mark puzzle was set, where the mistakes are judged by those too.
    #[serde(skip_serializing_if = "Option::is_none")]
    first_candidates: Option<String>,
    /// For the first step: where to look, which technique, the pattern, and the move.
    stages: Vec<String>,
    /// The player's own position, where there are mistakes or no solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<WrittenPosition>,
    /// Whether the position has several solutions, if it has any and the puzzle is not doubtful.
    #[serde(skip_serializing_if = "Option::is_none")]
    ambiguous: Option<bool>,
    /// The position with the mistakes put right, if it has a solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<WrittenPosition>,
    /// Why there is no solution or, under fog or for a doubtful puzzle, no step.
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    /// What would give a solution where there is none. The likeliest come first.
    #[serde(skip_serializing_if = "Option::is_none")]
    repairs: Option<Vec<WrittenRepair>>,
    /// Whether each step applies to `start`, rather than after the one before.
    independent: bool,
    /// The steps that apply once the mistakes are put right.
    steps: Vec<StepRecord<'a>>,
}

impl Hint {
    /// The record that `ninefold hint --to json` writes, and `ninefold-check` verifies.
    pub fn to_json(&self) -> String {
        to_json(&self.record())
    }

    fn status(&self) -> Status {
        match self.problem() {
            Some(problem) if problem.is_undecided() => problem.into(),
            _ if !self.mistakes.is_empty() => Status::Mistakes,
            _ if !self.steps.is_empty() => Status::Hint,
            _ if self.is_solved() => Status::Solved,
            Some(problem) => problem.into(),
            None => Status::Stuck,
        }
    }
}

#[doc(hidden)]
impl Hint {
    /// The fields of its JSON.
    pub fn record(&self) -> HintRecord<'_> {
        let mut record = HintRecord {
            header: Header::of(&self.puzzle, self.status()),
            presentation: needed_presentation(&self.puzzle),
            mistakes: self.mistakes.iter().map(WrittenMistake::of).collect(),
            first_candidates: self.first_marks.as_ref().map(sukaku),
            stages: Vec::new(),
            player: None,
            ambiguous: None,
            start: None,
            message: None,
            repairs: None,
            independent: !self.is_sequence,
            steps: self.steps.iter().map(Step::record).collect(),
        };
        if let Some(step) = self.steps.first() {
            record.stages = Stage::all().map(|stage| step.hint(stage)).collect();
        }
        // Mistakes and a missing solution are claims about the player's own position.
        if self.puzzle.is_started() && (!self.mistakes.is_empty() || self.start.is_err()) {
            record.player = Some(WrittenPosition::of(&self.puzzle));
        }
        if let Ok(start) = &self.start {
            record.ambiguous = (!self.puzzle.is_doubtful()).then_some(start.is_ambiguous);
            record.message = self.obstacle().map(str::to_owned);
            record.start = Some(WrittenPosition::of(&start.position));
        } else {
            record.message = Some(self.diagnosis());
            record.repairs = Some(self.repairs.iter().map(WrittenRepair::of).collect());
        }
        record
    }
}

/// Something in a player's grid that the solution contradicts.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Mistake"))]
pub struct WrittenMistake {
    #[serde(flatten)]
    candidate: Move,
    /// Whether this digit was entered wrongly, or erased wrongly from the pencil marks.
    #[cfg_attr(feature = "schema", schemars(extend("enum" = ["wrong-entry", "missing-candidate"])))]
    kind: &'static str,
}

impl WrittenMistake {
    /// A mistake as JSON has it.
    pub fn of(mistake: &Mistake) -> WrittenMistake {
        let kind = match mistake.kind() {
            MistakeKind::WrongEntry => "wrong-entry",
            MistakeKind::MissingCandidate => "missing-candidate",
        };
        WrittenMistake { candidate: Move(mistake.candidate()), kind }
    }
}

/// Filled cells whose removal gives a solution.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Repair"))]
struct WrittenRepair {
    /// The cells, with their digits.
    remove: Vec<Move>,
    /// Whether the solution is then the only one.
    unique: bool,
}

impl WrittenRepair {
    fn of(repair: &Repair) -> WrittenRepair {
        let remove = repair.removed.iter().copied().map(Move).collect();
        WrittenRepair { remove, unique: repair.is_proper }
    }
}
