//! Decides what follows from some truths and links alone.
//!
//! An exhaustive search would do. Two counting arguments come before it, since the search reaches
//! their results only by trying every arrangement of every set.

use std::collections::BTreeMap;

use crate::record::Fact;
use crate::rejection::Check;
use crate::terms::{Candidate, Candidates, Number};

/// These two limits are far more than any real pattern needs.
const MOST_NODES: usize = 20_000;
const MOST_SETS: usize = 16;

/// Up to this many truths, the search is as quick as counting them against the links.
const MOST_SEARCHED_TRUTHS: usize = 8;

/// What the reasons of a step have established.
#[derive(Default)]
pub struct Premises {
    /// At least one candidate of each truth holds.
    pub truths: Vec<Candidates>,
    /// At most one candidate of each link holds.
    pub links: Vec<Candidates>,
    /// These facts are proved already.
    pub facts: Vec<Fact>,
    sets: Vec<TruthSet>,
}

/// Truths that were cited together as a set. They share no candidate.
struct TruthSet {
    truth_count: usize,
    candidates: Candidates,
}

/// The candidates that are known to be true or false.
type Assignment = BTreeMap<Candidate, bool>;

fn is_possible(candidate: &Candidate, assignment: &Assignment) -> bool {
    assignment.get(candidate) != Some(&false)
}

impl Premises {
    /// Notes that the last `truth_count` truths were cited as a set, with `link_count` links.
    pub fn note_set(&mut self, truth_count: usize, link_count: usize, grid_size: usize) -> Check {
        // Under further rules, one digit can take a link for each pair of cells.
        let most_links = grid_size * grid_size;
        require!(
            self.sets.len() < MOST_SETS && truth_count <= grid_size && link_count <= most_links,
            "its sets are too large"
        );
        let truths = &self.truths[self.truths.len() - truth_count..];
        let candidates: Candidates = truths.iter().flatten().copied().collect();
        require!(
            candidates.len() == truths.iter().map(Candidates::len).sum::<usize>(),
            "the truths of a set must not overlap"
        );
        self.sets.push(TruthSet { truth_count, candidates });
        Ok(())
    }

    /// Whether the premises show that these facts cannot all hold.
    pub fn refute(&self, facts: &[Fact]) -> Check<bool> {
        let mut assignment = Assignment::new();
        for &fact in facts.iter().chain(&self.facts) {
            if !self.assume(&mut assignment, fact) {
                return Ok(true);
            }
        }
        if !self.count_sets(&mut assignment) || self.has_too_few_links(&assignment) {
            return Ok(true);
        }
        let mut nodes = 0;
        Ok(!self.can_complete(assignment, &mut nodes)?)
    }

    /// Records a fact, and what the links make of it. Returns false on a contradiction.
    fn assume(&self, assignment: &mut Assignment, fact: Fact) -> bool {
        if let Some(known) = assignment.insert(fact.candidate, fact.holds) {
            return known == fact.holds;
        }
        if !fact.holds {
            return true;
        }
        for link in self.links.iter().filter(|link| link.contains(&fact.candidate)) {
            for &other in link {
                if other != fact.candidate && !self.assume(assignment, Fact::removing(other)) {
                    return false;
                }
            }
        }
        true
    }

    /// Records that one of the places holds, which rules out whatever shares a link with them all.
    /// Returns false on a contradiction.
    fn assume_one_of(&self, assignment: &mut Assignment, places: &Candidates) -> bool {
        for link in self.links.iter().filter(|link| places.is_subset(link)) {
            for &other in link.difference(places) {
                if !self.assume(assignment, Fact::removing(other)) {
                    return false;
                }
            }
        }
        true
    }

    /// A set with only as many digits as truths needs every one of them. Applies that until nothing
    /// changes, and returns false on a contradiction.
    fn count_sets(&self, assignment: &mut Assignment) -> bool {
        loop {
            let known_before = assignment.len();
            for set in &self.sets {
                let Some(digits) = self.places_by_digit(set, assignment) else { continue };
                if digits.len() < set.truth_count {
                    return false;
                }
                let needs_every_digit = digits.len() == set.truth_count;
                if needs_every_digit
                    && !digits.values().all(|places| self.assume_one_of(assignment, places))
                {
                    return false;
                }
            }
            if assignment.len() == known_before {
                return true;
            }
        }
    }

    /// The places still open to each digit of a set, or `None` if the links let a digit repeat.
    fn places_by_digit(
        &self,
        set: &TruthSet,
        assignment: &Assignment,
    ) -> Option<BTreeMap<Number, Candidates>> {
        let mut digits: BTreeMap<Number, Candidates> = BTreeMap::new();
        for candidate in &set.candidates {
            if is_possible(candidate, assignment) {
                digits.entry(candidate.digit).or_default().insert(*candidate);
            }
        }
        let cannot_repeat = |places: &Candidates| {
            places.len() == 1 || self.links.iter().any(|link| places.is_subset(link))
        };
        if digits.values().all(cannot_repeat) { Some(digits) } else { None }
    }

    /// Whether the truths need more true candidates than the links have room for.
    ///
    /// Truths that share no candidate each need their own, and a link holds only one.
    fn has_too_few_links(&self, assignment: &Assignment) -> bool {
        if self.truths.len() <= MOST_SEARCHED_TRUTHS {
            return false;
        }
        let mut possible = Candidates::new();
        for candidate in self.truths.iter().flatten() {
            let is_in_two_truths =
                is_possible(candidate, assignment) && !possible.insert(*candidate);
            if is_in_two_truths {
                return false;
            }
        }
        let links = Vec::from_iter(self.links.iter().filter(|link| !link.is_disjoint(&possible)));
        links.len() < self.truths.len()
            && possible.iter().all(|candidate| links.iter().any(|link| link.contains(candidate)))
    }

    /// Whether every truth can still be met. Tries each candidate of the unmet truth that has the
    /// fewest left.
    fn can_complete(&self, assignment: Assignment, nodes: &mut usize) -> Check<bool> {
        *nodes += 1;
        require!(*nodes <= MOST_NODES, "its proof is too large to check");
        let is_unmet = |truth: &&Candidates| {
            truth.iter().all(|candidate| assignment.get(candidate) != Some(&true))
        };
        let open_count = |truth: &&Candidates| {
            truth.iter().filter(|candidate| !assignment.contains_key(candidate)).count()
        };
        let Some(truth) = self.truths.iter().filter(is_unmet).min_by_key(open_count) else {
            return Ok(true);
        };
        for &candidate in truth {
            let mut branch = assignment.clone();
            if self.assume(&mut branch, Fact::placing(candidate))
                && self.can_complete(branch, nodes)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
