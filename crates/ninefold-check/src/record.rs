//! The JSON that is checked. `docs/proofs.md` defines it.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::Check;
use crate::cases::Cases;
use crate::chain::Chain;
use crate::geometry::{Candidate, Candidates, Constraint};

/// The most bytes in a record.
const SIZE_LIMIT: usize = 8 << 20;

#[derive(Deserialize)]
pub struct Record<'a> {
    pub puzzle: String,
    pub status: Option<String>,
    /// Without it, the steps start from the givens.
    pub start: Option<Start>,
    /// Where the steps are said to end.
    pub grid: Option<String>,
    pub candidates: Option<String>,
    /// Each step applies to the starting position, rather than after the one before.
    #[serde(default)]
    pub independent: bool,
    #[serde(borrow)]
    pub steps: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
pub struct Start {
    pub grid: String,
    pub candidates: String,
}

#[derive(Deserialize)]
pub struct Step {
    pub technique: String,
    pub placements: Vec<Candidate>,
    pub eliminations: Candidates,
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
        require!(json.len() <= SIZE_LIMIT, "the record is over the limit of 8 MiB");
        let explain =
            |error| format!("this is not a record of steps from `explain` or `hint`: {error}");
        let Version { format } = serde_json::from_str(json).map_err(explain)?;
        require!(format == 1, "the record has format {format}, and this checker knows format 1");
        serde_json::from_str(json).map_err(explain)
    }

    /// Parsed one at a time, so that a malformed step is named like any other bad step.
    pub fn steps(&self) -> impl Iterator<Item = Check<Step>> {
        self.steps.iter().map(|step| {
            serde_json::from_str(step.get()).map_err(|error| format!("it is malformed: {error}"))
        })
    }
}
