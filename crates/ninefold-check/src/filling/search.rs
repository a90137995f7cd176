//! The search for fillings.
//!
//! It tries a digit in a cell, and afterwards goes on without it. Guesses go to cells that have few
//! digits and keep taking part in failures. The first guesses are made before any failure is known,
//! so the search restarts with more nodes until one run ends.

use super::propagator::{Domains, Propagator};
use crate::clues::digits::{self, Digits};
use crate::rejection::Check;

const NODES_IN_FIRST_RUN: u64 = 300;
/// Each run has this many times the nodes of the one before.
const RUN_GROWTH: u64 = 3;
/// The failures that a cell is charged when a guess at it, or the opposite, fails at once.
const BLAME_FOR_GUESS: f32 = 2.0;

/// The fillings of domains that have been propagated, or `most` of them if there are more.
pub fn fillings(
    propagator: &mut Propagator,
    mut domains: Domains,
    most: usize,
) -> Check<Vec<Domains>> {
    let mut search = Search { propagator, found: Vec::new(), most, nodes_left: 0 };
    let mut nodes = NODES_IN_FIRST_RUN;
    loop {
        search.nodes_left = nodes;
        let is_exhausted = search.explore(&mut domains)?;
        if is_exhausted || search.found.len() == most {
            return Ok(search.found);
        }
        nodes *= RUN_GROWTH;
    }
}

struct Search<'a, 'b> {
    propagator: &'a mut Propagator<'b>,
    found: Vec<Domains>,
    most: usize,
    nodes_left: u64,
}

struct Guess {
    cell: usize,
    digit: Digits,
}

impl Search<'_, '_> {
    /// Returns whether all fillings of the domains are now found. If not, the domains are left
    /// narrower, but still hold every filling that is not found.
    fn explore(&mut self, domains: &mut Domains) -> Check<bool> {
        while self.found.len() < self.most && self.nodes_left > 0 {
            self.nodes_left -= 1;
            self.propagator.budget.spend(domains.len())?;
            if !self.propagator.remove_locked_candidates(domains)? {
                return Ok(true);
            }
            let Some(Guess { cell, digit }) = self.choose_guess(domains) else {
                // An earlier run may have found the same filling.
                if !self.found.contains(domains) {
                    self.found.push(domains.clone());
                }
                return Ok(true);
            };
            let mut branch = domains.clone();
            if self.assume(&mut branch, cell, digit)? && !self.explore(&mut branch)? {
                break;
            }
            if !self.assume(domains, cell, !digit)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Leaves a cell only these digits, and propagates. Returns false on a contradiction.
    fn assume(&mut self, domains: &mut Domains, cell: usize, kept: Digits) -> Check<bool> {
        let is_consistent = self.propagator.restrict_cell(domains, cell, kept)?;
        if !is_consistent {
            self.propagator.failures[cell] += BLAME_FOR_GUESS;
        }
        Ok(is_consistent)
    }

    /// Picks the choice that has the fewest alternatives for its failures. A choice is among the
    /// digits of a cell, or between a digit's two places. Returns `None` if every cell is filled.
    fn choose_guess(&self, domains: &Domains) -> Option<Guess> {
        let failures = &self.propagator.failures;
        let mut best = None;
        let mut least_cost = f32::INFINITY;
        let mut consider = |guess: Guess, alternatives: usize, failures: f32| {
            let cost = (alternatives * alternatives) as f32 / failures;
            if cost < least_cost {
                best = Some(guess);
                least_cost = cost;
            }
        };
        for (cell, &domain) in domains.iter().enumerate() {
            if !digits::is_single(domain) {
                let digit = digits::only(digits::lowest(domain));
                consider(Guess { cell, digit }, digits::count(domain), failures[cell]);
            }
        }
        self.propagator.visit_scarce_digits(domains, &mut |digit, places| {
            if let &[cell, other] = places {
                consider(Guess { cell, digit }, 2, (failures[cell] + failures[other]) / 2.0);
            }
        });
        best
    }
}
