//! Makes a proof that was found among pieces of some rules cite the rules themselves.

use super::cases::{Cases, Inference};
use super::clue::Citation;
use super::reason::{Proof, Reason};

impl Proof {
    /// The same proof, in which the rule with each index has become the one that `sources` has there.
    pub(crate) fn renumbered(&self, sources: &[usize]) -> Proof {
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

fn renumber_cases(cases: &mut Cases, sources: &[usize]) {
    for inference in cases.cases.iter_mut().flat_map(|case| &mut case.proof) {
        match inference {
            Inference::Implication(_) => {}
            Inference::Clue(by_clue) => renumber_citation(&mut by_clue.cited, sources),
            Inference::Cases(inner) => renumber_cases(inner, sources),
        }
    }
}

fn renumber_citation(cited: &mut Citation, sources: &[usize]) {
    renumber(&mut cited.rules, sources);
    // A citation that names no cells would take all those of the rule.
    cited.names_cells = true;
}

fn renumber(rules: &mut [usize], sources: &[usize]) {
    for rule in rules {
        *rule = sources[*rule];
    }
}
