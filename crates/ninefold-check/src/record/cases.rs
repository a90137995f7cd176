//! Reasoning under assumptions, as JSON has it.

use serde::Deserialize;

use super::ClueReason;
use crate::Check;
use crate::terms::{Candidate, Constraint, Number};

/// Written `r1c2=5` or `r1c2<>5`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Fact {
    pub candidate: Candidate,
    pub holds: bool,
}

#[derive(Deserialize)]
pub struct Cases {
    pub split: Option<Constraint>,
    pub cases: Vec<Case>,
    pub then: Vec<Fact>,
}

#[derive(Deserialize)]
pub struct Case {
    pub assume: Fact,
    pub proof: Vec<Inference>,
}

#[derive(Deserialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub enum Inference {
    /// Without `then`, a contradiction.
    Implication {
        from: Vec<Fact>,
        by: Constraint,
        then: Option<Fact>,
    },
    Cases(Cases),
    Clue(ClueReason),
}

impl TryFrom<String> for Fact {
    type Error = String;

    fn try_from(text: String) -> Check<Fact> {
        let parts = || {
            let (row, rest) = text.strip_prefix('r')?.split_once('c')?;
            let (column, digit) = rest.split_once('=').or_else(|| rest.split_once("<>"))?;
            Some([row.parse::<u8>().ok()?, column.parse().ok()?, digit.parse().ok()?])
        };
        let [row, column, digit] =
            parts().ok_or("a fact is written as r1c2=5 or r1c2<>5")?.map(Number::try_from);
        let holds = text.contains('=');
        Ok(Fact { candidate: Candidate { row: row?, column: column?, digit: digit? }, holds })
    }
}
