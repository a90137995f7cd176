//! Counts the digits left to a set of cells. The search would reach the same results, but only by
//! trying every arrangement of every set.

use std::collections::BTreeMap;

use crate::Check;
use crate::logic::{Premises, Values};
use crate::terms::{Candidate, Candidates, Number};

/// Far more than any real pattern has.
const MOST_SETS: usize = 16;

/// Up to this many truths, the search is as quick as counting them all.
const MOST_SEARCHED: usize = 8;

impl Premises {
    /// Notes that the last `size` truths, and `links` links, were cited as a set. Under further rules
    /// one digit can take a link for each pair of cells.
    pub fn note_set(&mut self, size: usize, links: usize, digits: usize) -> Check {
        require!(
            self.sets.len() < MOST_SETS && size <= digits && links <= digits * digits,
            "its sets are too large"
        );
        let truths = &self.truths[self.truths.len() - size..];
        let candidates: Candidates = truths.iter().flatten().copied().collect();
        require!(
            candidates.len() == truths.iter().map(Candidates::len).sum::<usize>(),
            "the truths of a set must not overlap"
        );
        self.sets.push((size, candidates));
        Ok(())
    }

    /// A set with only as many digits as truths needs every one of them. Returns false on a
    /// contradiction.
    pub fn count_sets(&self, values: &mut Values) -> bool {
        loop {
            let known = values.len();
            for (size, candidates) in &self.sets {
                let Some(digits) = self.digits_left(candidates, values) else { continue };
                if digits.len() < *size {
                    return false;
                }
                let mut needed = digits.iter().filter(|_| digits.len() == *size);
                if !needed.all(|places| self.assume_one_of(values, places)) {
                    return false;
                }
            }
            if values.len() == known {
                return true;
            }
        }
    }

    /// Whether the truths need more true candidates than the links have room for.
    ///
    /// Truths that share no candidate each need their own, and a link holds only one.
    pub fn lacks_links(&self, values: &Values) -> bool {
        if self.truths.len() <= MOST_SEARCHED {
            return false;
        }
        let is_possible = |candidate: &&Candidate| values.get(candidate) != Some(&false);
        let possible = Vec::from_iter(self.truths.iter().flatten().filter(is_possible).copied());
        let distinct = Candidates::from_iter(possible.iter().copied());
        let links = self.links.iter().filter(|link| !link.is_disjoint(&distinct));
        distinct.len() == possible.len()
            && possible.iter().all(|candidate| links.clone().any(|link| link.contains(candidate)))
            && links.count() < self.truths.len()
    }

    /// The places still open to each digit, provided that the links let none of them repeat.
    fn digits_left(&self, candidates: &Candidates, values: &Values) -> Option<Vec<Candidates>> {
        let mut digits: BTreeMap<Number, Candidates> = BTreeMap::new();
        for &open in candidates.iter().filter(|open| values.get(open) != Some(&false)) {
            digits.entry(open.digit).or_default().insert(open);
        }
        let is_linked = |places: &Candidates| {
            places.len() == 1 || self.links.iter().any(|link| places.is_subset(link))
        };
        digits.values().all(is_linked).then(|| digits.into_values().collect())
    }

    /// Rules out whatever shares a link with all the places.
    fn assume_one_of(&self, values: &mut Values, places: &Candidates) -> bool {
        let links = self.links.iter().filter(|link| places.is_subset(link));
        let mut rivals = links.flat_map(|link| link.difference(places));
        rivals.all(|&rival| self.assume(values, (rival, false)))
    }
}
