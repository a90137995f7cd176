//! Explanations as data to count or to train on.

use ninefold::{Explanation, Puzzle, Step};
use ninefold_base::Move;
use ninefold_core::format::json::{VARIANT_FORMAT, WrittenPosition, WrittenRule, json_line};
use serde::Serialize;
use serde_json::{Map, Value};

/// A step without its proof, and with the position before it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct StepRow {
    /// The givens.
    puzzle: String,
    #[serde(flatten)]
    before: WrittenPosition,
    /// The technique's permanent id.
    technique: &'static str,
    /// The digits that it places.
    placements: Vec<Move>,
    /// The candidates that it removes.
    eliminations: Vec<Move>,
    /// The reasoning, as a teacher would say it.
    text: String,
    #[serde(flatten)]
    variant: Option<Variant>,
}

/// With these fields, the row of a puzzle that is not classic reads back as that puzzle.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Variant {
    format: u32,
    size: usize,
    rules: Vec<WrittenRule>,
}

impl StepRow {
    /// A row for each step.
    pub fn all(explanation: &Explanation) -> Vec<StepRow> {
        let steps = explanation.steps().iter().zip(explanation.positions());
        steps.map(|(step, before)| StepRow::new(step, &before)).collect()
    }

    fn new(step: &Step, before: &Puzzle) -> StepRow {
        let rules = before.rules();
        let variant = (!rules.is_classic()).then(|| Variant {
            format: VARIANT_FORMAT,
            size: rules.size(),
            rules: WrittenRule::all(rules),
        });
        StepRow {
            puzzle: json_line(before.givens()),
            before: WrittenPosition::of(before),
            technique: step.technique().id(),
            placements: step.placements().map(Move).collect(),
            eliminations: step.eliminations().map(Move).collect(),
            text: step.text(),
            variant,
        }
    }
}

/// How often an explanation uses each technique.
#[derive(Serialize)]
pub struct TechniqueUses {
    /// The number of steps by the id of their technique. An unused technique is left out.
    #[serde(flatten)]
    counts: Map<String, Value>,
    /// Whether the steps fill every cell.
    solved: bool,
}

impl TechniqueUses {
    /// Counts an explanation's steps.
    pub fn of(explanation: &Explanation) -> TechniqueUses {
        let mut counts = Map::new();
        for (technique, count) in explanation.summary() {
            counts.insert(technique.id().to_owned(), count.into());
        }
        TechniqueUses { counts, solved: explanation.is_solved() }
    }
}
