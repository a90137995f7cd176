//! The search for fillings.
//!
//! It supposes a digit in a cell, and afterwards goes on without it. Guesses go to cells with few
//! digits that keep having a share in failures. The first are made before that is known, so the
//! search starts afresh with more nodes until one run ends.

use super::network::{Network, State};
use crate::Check;
use crate::clues::digits::{self, Digits};

const FIRST_RUN: u64 = 300;
/// The failures that a cell is charged when a guess at it, or the opposite, fails at once.
const BLAME_FOR_GUESS: f32 = 2.0;

/// The fillings of a started state, or `most` of them if it has more.
pub fn fillings(network: &mut Network, mut state: State, most: usize) -> Check<Vec<State>> {
    let mut search = Search { network, found: Vec::new(), most, nodes_left: 0 };
    let mut run = FIRST_RUN;
    loop {
        search.nodes_left = run;
        if search.explore(&mut state)? || search.found.len() == most {
            return Ok(search.found);
        }
        run *= 3;
    }
}

struct Search<'a, 'b> {
    network: &'a mut Network<'b>,
    found: Vec<State>,
    most: usize,
    nodes_left: u64,
}

impl Search<'_, '_> {
    /// Tells whether all the state's fillings are now found. If not, it still has the others.
    fn explore(&mut self, state: &mut State) -> Check<bool> {
        while self.found.len() < self.most && self.nodes_left > 0 {
            self.nodes_left -= 1;
            self.network.effort.spend(state.len())?;
            if !self.network.clear_common_peers(state)? {
                return Ok(true);
            }
            let Some((cell, digit)) = self.guess(state) else {
                if !self.found.contains(state) {
                    self.found.push(state.clone());
                }
                return Ok(true);
            };
            let mut branch = state.clone();
            if self.suppose(&mut branch, cell, digit)? && !self.explore(&mut branch)? {
                break;
            }
            if !self.suppose(state, cell, !digit)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn suppose(&mut self, state: &mut State, cell: usize, kept: Digits) -> Check<bool> {
        let holds = self.network.restrict_cell(state, cell, kept)?;
        self.network.failures[cell] += if holds { 0.0 } else { BLAME_FOR_GUESS };
        Ok(holds)
    }

    /// The narrowest choice for its failures: among a cell's digits, or a digit's two places.
    fn guess(&self, state: &State) -> Option<(usize, Digits)> {
        let failures = &self.network.failures;
        let (mut best, mut least) = (None, f32::INFINITY);
        let mut offer = |cell: usize, digit: Digits, choices: usize, failures: f32| {
            let cost = (choices * choices) as f32 / failures;
            if cost < least {
                (best, least) = (Some((cell, digit)), cost);
            }
        };
        for (cell, &left) in state.iter().enumerate().filter(|(_, it)| !digits::is_single(**it)) {
            offer(cell, digits::only(digits::lowest(left)), digits::count(left), failures[cell]);
        }
        self.network.for_scarce_digits(state, &mut |digit, places| {
            if let &[a, b] = places {
                offer(a, digit, 2, (failures[a] + failures[b]) / 2.0);
            }
        });
        best
    }
}
