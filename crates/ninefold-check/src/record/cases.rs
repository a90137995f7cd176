//! Reasoning under assumptions, as JSON has it.

use serde::Deserialize;

use super::clues::ClueReason;
use super::fact::Fact;
use crate::terms::Constraint;

/// With a `split`, there is a case for each of its candidates, and all lead to the facts of `then`.
/// Without one, a single case leads to a contradiction.
#[derive(Deserialize)]
pub struct Cases {
    pub split: Option<Constraint>,
    pub cases: Vec<Case>,
    pub then: Vec<Fact>,
}

impl Cases {
    /// The one case, if there is no split.
    pub fn only_assumption(&self) -> Option<&Case> {
        match &self.cases[..] {
            [case] if self.split.is_none() => Some(case),
            _ => None,
        }
    }
}

#[derive(Deserialize)]
pub struct Case {
    pub assume: Fact,
    pub proof: Vec<Inference>,
}

#[derive(Deserialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub enum Inference {
    /// The facts of `from` leave the truth `by` only `then`. Without `then`, they leave it nothing.
    Implication {
        from: Vec<Fact>,
        by: Constraint,
        then: Option<Fact>,
    },
    Cases(Cases),
    Clue(ClueReason),
}
