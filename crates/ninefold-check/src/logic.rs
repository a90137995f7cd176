//! Decides what follows from some truths and links alone, by exhaustive search.

use std::collections::BTreeMap;

use crate::Check;
use crate::terms::{Candidate, Candidates};

/// Far more than any real pattern needs.
const MOST_NODES: usize = 20_000;

/// A candidate, and whether it holds.
pub type Fact = (Candidate, bool);

#[derive(Clone, Default)]
pub struct Premises {
    /// At least one of each holds.
    pub truths: Vec<Candidates>,
    /// At most one of each holds.
    pub links: Vec<Candidates>,
    /// Each is proved already.
    pub facts: Vec<Fact>,
    /// Truths that were cited as a set: how many, and their candidates.
    pub sets: Vec<(usize, Candidates)>,
}

/// What is known of each candidate.
pub type Values = BTreeMap<Candidate, bool>;

impl Premises {
    /// Whether these facts cannot all hold.
    pub fn refute(&self, facts: &[Fact]) -> Check<bool> {
        let mut values = Values::new();
        let consistent =
            facts.iter().chain(&self.facts).all(|&fact| self.assume(&mut values, fact));
        Ok(!consistent
            || !self.count_sets(&mut values)
            || self.lacks_links(&values)
            || !self.can_complete(values, &mut 0)?)
    }

    /// Returns false on a contradiction.
    pub fn assume(&self, values: &mut Values, (candidate, holds): Fact) -> bool {
        if let Some(known) = values.insert(candidate, holds) {
            return known == holds;
        }
        let rivals = self.links.iter().filter(|link| holds && link.contains(&candidate)).flatten();
        rivals
            .filter(|&&rival| rival != candidate)
            .all(|&rival| self.assume(values, (rival, false)))
    }

    /// Tries each candidate of the unmet truth that has the fewest.
    fn can_complete(&self, values: Values, nodes: &mut usize) -> Check<bool> {
        *nodes += 1;
        require!(*nodes <= MOST_NODES, "its proof is too large to check");
        let open = |truth: &&Candidates| {
            truth.iter().filter(|candidate| !values.contains_key(candidate)).count()
        };
        let unmet = self
            .truths
            .iter()
            .filter(|truth| truth.iter().all(|candidate| values.get(candidate) != Some(&true)));
        let Some(truth) = unmet.min_by_key(open) else { return Ok(true) };
        for &candidate in truth {
            let mut values = values.clone();
            if self.assume(&mut values, (candidate, true)) && self.can_complete(values, nodes)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
