//! The proof of a contradiction, while it is being worked out backwards from the end of a trail.

use std::collections::BTreeSet;

use ninefold_base::Candidate;

use crate::proof::{Case, Cases, Fact, Inference};

/// A fact, and the index of the trail's entry that gives it. Earlier entries sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Premise {
    pub entry: usize,
    pub fact: Fact,
}

/// Inferences that lead from some premises to a contradiction.
#[derive(Default)]
pub(super) struct Derivation {
    /// The contradiction comes first.
    backwards: Vec<Inference>,
    /// The facts that those inferences need, and that none of them gives.
    premises: BTreeSet<Premise>,
}

impl Derivation {
    /// Adds an inference before all the others.
    pub fn prepend(&mut self, inference: Inference, premises: impl IntoIterator<Item = Premise>) {
        self.backwards.push(inference);
        self.premises.extend(premises);
    }

    /// The latest entry of the trail that it needs.
    pub fn latest_entry(&self) -> Option<usize> {
        self.premises.last().map(|premise| premise.entry)
    }

    /// Removes the premises from its latest entry, which the caller must then derive, and returns their facts.
    pub fn take_latest_facts(&mut self) -> Vec<Fact> {
        let latest = self.latest_entry();
        let mut facts = Vec::new();
        while self.latest_entry() == latest
            && let Some(premise) = self.premises.pop_last()
        {
            facts.push(premise.fact);
        }
        facts.reverse();
        facts
    }

    pub fn premises(&self) -> impl Iterator<Item = Premise> {
        self.premises.iter().copied()
    }

    /// The proof that the candidate from which it starts is false.
    pub fn refuting(mut self, assumed: Candidate) -> Cases {
        self.backwards.reverse();
        Cases::refuting(Case { assume: Fact::is(assumed), proof: self.backwards })
    }
}
