//! The JSON that is checked. `docs/proofs.md` defines it.

mod cases;
mod chain;
mod clues;
mod fact;

pub use cases::{Case, Cases, Inference};
pub use chain::{Chain, Join};
pub use clues::{ClueReason, Sum};
pub use fact::Fact;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use crate::rejection::Check;
use crate::terms::{Candidate, Candidates, Constraint};

/// The most bytes in a record. `ninefold explain` and `ninefold hint` never write more. A later
/// release may raise it.
pub const SIZE_LIMIT: usize = 128 << 20;

/// Format 1 is for classic puzzles alone, which have this size.
const CLASSIC_SIZE: usize = 9;

/// The format of a record whose puzzle may have further rules, which were not read.
const DOUBTFUL_FORMAT: u64 = 3;

#[derive(Deserialize)]
pub struct Record<'a> {
    format: u64,
    size: Option<usize>,
    rules: Option<Vec<Rule>>,
    pub puzzle: String,
    pub status: Option<String>,
    /// The marks with which the puzzle was set, if it needs them to have one solution.
    pub first_candidates: Option<String>,
    /// The position as the player had it, where that is not the start.
    pub player: Option<Written>,
    /// Where the steps start, if not from the givens.
    pub start: Option<Written>,
    /// Where the steps are said to end.
    pub grid: Option<String>,
    pub candidates: Option<String>,
    /// Whether the start is said to have several solutions.
    pub ambiguous: Option<bool>,
    /// Where the steps end as the player sees it, if they start under fog.
    pub seen: Option<IgnoredAny>,
    pub fog: Option<IgnoredAny>,
    /// A solution that it claims. Of a doubtful puzzle or one with fog, it is the one that the setter stored.
    pub solution: Option<String>,
    #[serde(default)]
    pub solutions: Vec<String>,
    pub mistakes: Option<Vec<Mistake>>,
    #[serde(default)]
    pub repairs: Vec<Repair>,
    /// Each step applies to the starting position, rather than after the one before.
    #[serde(default)]
    pub independent: bool,
    #[serde(borrow)]
    steps: Option<Vec<&'a RawValue>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    pub rule: String,
    #[serde(default)]
    pub values: Vec<i32>,
    #[serde(default)]
    pub cells: Vec<String>,
    #[serde(default)]
    pub groups: Vec<Vec<String>>,
}

/// A position, as the record writes it.
#[derive(Deserialize)]
pub struct Written {
    pub grid: String,
    pub candidates: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Mistake {
    WrongEntry(Candidate),
    MissingCandidate(Candidate),
}

#[derive(Deserialize)]
pub struct Repair {
    pub remove: Candidates,
    pub unique: bool,
}

#[derive(Deserialize)]
pub struct Step {
    pub technique: String,
    pub placements: Vec<Candidate>,
    pub eliminations: Candidates,
    /// The position from which it argues, if fog hides some of what the earlier steps have led to.
    pub seen: Option<Written>,
    pub proof: Vec<Reason>,
}

#[derive(Deserialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub enum Reason {
    Cover { role: Role, truths: Vec<Constraint>, links: Vec<Constraint> },
    Colors { colors: [Candidates; 2] },
    Chain(Chain),
    Cases(Cases),
    Deadly { pattern: Candidates },
    Fins { fins: Candidates },
    Sum(Sum),
    Clue(ClueReason),
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Base,
    Pivot,
    Set,
}

impl<'a> Record<'a> {
    pub fn parse(json: &'a str) -> Check<Record<'a>> {
        #[derive(Deserialize)]
        struct Version {
            format: u64,
        }
        require!(
            json.len() <= SIZE_LIMIT,
            "the record is over the limit of {} MiB",
            SIZE_LIMIT >> 20
        );
        let explain =
            |error| format!("this is not a record of steps from `explain` or `hint`: {error}");
        let Version { format } = serde_json::from_str(json).map_err(explain)?;
        require!(
            (1..=DOUBTFUL_FORMAT).contains(&format),
            "the record has format {format}, and this checker knows formats 1 to 3"
        );
        let record: Record = serde_json::from_str(json).map_err(explain)?;
        let needs_steps = !matches!(record.status.as_deref(), Some("no-solution" | "undecided"));
        if needs_steps && record.steps.is_none() {
            return Err(explain(serde::de::Error::missing_field("steps")));
        }
        Ok(record)
    }

    pub fn size_and_rules(&self) -> Check<(usize, &[Rule])> {
        match (self.format, self.size, self.rules.as_deref()) {
            (1 | DOUBTFUL_FORMAT, None, None) => Ok((CLASSIC_SIZE, &[])),
            (2 | DOUBTFUL_FORMAT, Some(size), Some(rules)) => Ok((size, rules)),
            _ => Err("a record has `size` and `rules` if, and only if, its format is 2".to_owned()),
        }
    }

    pub fn is_doubtful(&self) -> bool {
        self.format == DOUBTFUL_FORMAT
    }

    pub fn step_count(&self) -> usize {
        self.steps.as_ref().map_or(0, Vec::len)
    }

    /// Parses the steps one at a time, so that a malformed step is named like any other bad step.
    pub fn steps(&self) -> impl Iterator<Item = Check<Step>> {
        self.steps.iter().flatten().map(|step| {
            serde_json::from_str(step.get()).map_err(|error| format!("it is malformed: {error}"))
        })
    }
}
