//! Makes a proof that was found among pieces of some rules cite the rules themselves.

use super::cases::{Cases, Inference};
use super::clue::Citation;
use super::reason::{Proof, Reason};

/// The rule of a puzzle that another comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Source {
    /// Its index among the puzzle's rules.
    pub rule: usize,
    /// Whether the other is only a piece of it.
    pub is_piece: bool,
}

impl Proof {
    /// The same proof, in which the rule with each index has become the one that `sources` has there.
    pub(crate) fn renumbered(&self, sources: &[Source]) -> Proof {
        let mut proof = self.clone();
        for reason in &mut proof.0 {
            match reason {
                Reason::Sum(sum) => renumber(&mut sum.rules, sources),
                Reason::Clue(cited) => renumber_citation(cited, sources),
                Reason::Cases(cases) => renumber_cases(cases, sources),
                _ => {}
            }
        }
        proof
    }
}

fn renumber_cases(cases: &mut Cases, sources: &[Source]) {
    for inference in cases.cases.iter_mut().flat_map(|case| &mut case.proof) {
        match inference {
            Inference::Implication(_) => {}
            Inference::Clue(by_clue) => renumber_citation(&mut by_clue.cited, sources),
            Inference::Cases(inner) => renumber_cases(inner, sources),
        }
    }
}

fn renumber_citation(cited: &mut Citation, sources: &[Source]) {
    // A citation that names no cells would take all those of the whole rule.
    cited.names_cells |= cited.rules.iter().any(|&rule| sources[rule].is_piece);
    renumber(&mut cited.rules, sources);
}

fn renumber(rules: &mut [usize], sources: &[Source]) {
    for rule in rules {
        *rule = sources[*rule].rule;
    }
}
