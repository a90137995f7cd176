//! The jobs of setters and researchers, on whole records and as JSON.

use ninefold_base::Move;
use ninefold_core::canonical::Disguise;
use ninefold_core::format::{Envelope, Status, VARIANT_FORMAT, json_line, sukaku, written_rules};
use serde_json::{Value, json};

use crate::{
    Candidate, Explanation, Minimizer, Puzzle, Record, Rule, RuleError, SolveError, Solver,
};

/// As [`Puzzle::disguise`], with any solution that the record states changed to match.
pub fn disguised(record: &Record, seed: u64, number: u64) -> Result<Record, RuleError> {
    Ok(record.clone().disguised(&Disguise::new(record.puzzle().givens(), seed, number)?))
}

/// As [`Minimizer::minimize`], keeping any solution that the record states.
pub fn minimized(record: &Record, minimizer: &Minimizer) -> Result<Record, SolveError> {
    Ok(record.clone().with_equivalent(minimizer.minimize(record.puzzle())?))
}

/// The candidates of a grid of any size, as JSON has them.
pub fn sukaku_of(puzzle: &Puzzle) -> String {
    sukaku(&puzzle.all_marks())
}

/// The record of `candidates`.
pub fn narrowed_record(narrowed: &Puzzle) -> Envelope {
    Envelope::new(narrowed.givens(), Status::Narrowed).position(narrowed)
}

/// Each step without its proof, and with the position before it.
pub fn step_rows(explanation: &Explanation) -> Value {
    let row = |(step, before): (&crate::Step, Puzzle)| {
        let mut row = json!({
            "puzzle": json_line(before.givens()),
            "grid": json_line(before.grid()),
            "candidates": sukaku_of(&before),
            "technique": step.technique().id(),
            "placements": step.placement.map(Move).as_slice(),
            "eliminations": Vec::from_iter(step.eliminations().map(Move)),
            "text": step.text(),
        });
        // With these, a row reads back as its own puzzle.
        let rules = before.rules();
        if !rules.is_classic() {
            row["format"] = VARIANT_FORMAT.into();
            row["size"] = rules.size().into();
            row["rules"] = json!(written_rules(rules));
        }
        row
    };
    explanation.steps().iter().zip(explanation.positions()).map(row).collect()
}

/// What a proper puzzle could each do without.
pub struct Redundant {
    /// In reading order.
    pub givens: Vec<Candidate>,
    /// In the order of the puzzle's rules.
    pub clues: Vec<Rule>,
}

impl Redundant {
    /// Give it a solver whose budget is started.
    pub fn of(puzzle: &Puzzle, solver: &Solver) -> Result<Redundant, SolveError> {
        let clues = solver.redundant_clues(puzzle)?;
        Ok(Redundant { givens: solver.redundant_givens(puzzle)?, clues })
    }

    /// Such as `the 15 cage at r1c2`, or for a rule with no cells its id.
    pub fn clue_names(&self) -> impl Iterator<Item = String> {
        self.clues.iter().map(|rule| match rule.kind().has_noun() {
            true => rule.name(),
            false => format!("`{rule}`"),
        })
    }

    /// The givens as moves, and the clues as lines of the format `rules`.
    pub fn values(&self) -> [Value; 2] {
        let given = |&given| json!(Move(given));
        [self.givens.iter().map(given).collect(), self.clues.iter().map(Rule::to_string).collect()]
    }
}
