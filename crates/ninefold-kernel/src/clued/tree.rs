//! The tree of guesses, as the lanes work through it.
//!
//! A lane that has nearly stalled goes on with a guess, and leaves the opposite on a stack. One that is
//! dead or solved takes the latest branch from there. The first guesses are made before anything has been
//! learnt, and can be hopeless. So now and then, if little of the tree is done, the search restarts.

use std::ops::ControlFlow;

use super::choice::Weights;
use super::groups;
use super::lanes::{LANES, Lanes};
use super::sweep::SweepState;
use super::task::{Task, Visit};

/// The work between two calls of the watch, in the units of `Problem::work`.
const WORK_PER_WATCH: usize = 1 << 18;
/// A lane guesses once a sweep changes no more cells than this, since the next sweep will do the rest.
const FEW_CHANGES: u32 = 5;
/// The search first considers a restart after so many failures.
const FIRST_RUN: u64 = 250;
/// Each later run is this many times as long as the one before.
const RUN_GROWTH: u64 = 4;
/// The search restarts if less than this share of the tree seems to be done.
const HOPELESS: f64 = 0.08;
/// The search never restarts once it has found more solutions than this.
const MOST_REMEMBERED: usize = 8;

#[derive(Clone, Copy)]
struct Branch {
    /// An estimate of how much of the whole tree lies under this branch.
    share: f32,
    /// The cell of the guess that made this branch.
    last_guessed: usize,
}

/// The branches that are still to be searched, and how far the search has got.
struct Tree<'a> {
    start: &'a [u32],
    lanes: [Option<Branch>; LANES],
    waiting: Vec<Branch>,
    /// The candidates of each waiting branch in turn.
    stack: Vec<u32>,
    /// The sum of the shares of the branches that are finished.
    done: f64,
    failures: u64,
    run_length: u64,
    /// The first solutions, which must not be reported again after a restart.
    found: Vec<Vec<u8>>,
}

#[inline(always)]
pub(super) fn search<L: Lanes>(Task { problem, start, visit, watch }: Task) {
    let mut state = SweepState::<L>::new(problem);
    let mut tree = Tree::new(start);
    // Many puzzles need no guess, so the weights are made only when they are first used.
    let mut weights = None;
    let mut before = state.cells.clone();
    let mut conjugates = state.cells.clone();

    let sweeps_per_watch = 1 + WORK_PER_WATCH / problem.work();
    for sweep in 1.. {
        let is_new = tree.refill(&mut state.cells);
        if tree.is_finished() || sweep % sweeps_per_watch == 0 && watch().is_break() {
            return;
        }
        state.forget(is_new);
        before.copy_from_slice(&state.cells);
        let violations = state.sweep(problem);

        // For each lane, these say how many cells changed, whether it failed, and whether any cell
        // still has several candidates.
        let mut changes = L::zero();
        let mut is_dead = violations.is_consistent.not();
        let mut open = L::zero();
        for (&now, &before) in state.cells.iter().zip(&before) {
            changes = changes - before.without(now).is_zero().not();
            is_dead = is_dead | now.is_zero();
            open = open | now.without_lowest();
        }

        let mut stalled = 0u32;
        for lane in 0..LANES {
            let Some(branch) = tree.lanes[lane] else { continue };
            if is_dead.get(lane) != 0 {
                let weights = weights.get_or_insert_with(|| Weights::new(problem));
                weights.blame(
                    violations.culprit(lane, problem),
                    branch.last_guessed,
                    problem,
                    |cell| before[cell].get(lane),
                );
                tree.failures += 1;
                tree.close(lane);
            } else if open.get(lane) == 0 && changes.get(lane) == 0 {
                tree.close(lane);
                if tree.report(state.cells.iter().map(|cell| cell.get(lane)), visit).is_break() {
                    return;
                }
            } else if open.get(lane) != 0 && changes.get(lane) <= FEW_CHANGES {
                stalled |= 1 << lane;
            }
        }
        if stalled != 0 {
            // Guessing between a digit's two places does little to narrow a sum, but much for most
            // other clues.
            if !problem.has_sums() {
                groups::find_conjugates(
                    &problem.groups[..problem.house_count],
                    &state.cells,
                    &mut conjugates,
                );
            }
            let best = weights
                .get_or_insert_with(|| Weights::new(problem))
                .choose(&state.cells, &conjugates);
            for lane in (0..LANES).filter(|lane| stalled >> lane & 1 == 1) {
                let cell = best.get(lane) as usize;
                tree.split(lane, &mut state.cells, cell, conjugates[cell].get(lane));
            }
        }
        tree.restart_if_hopeless();
    }
}

impl<'a> Tree<'a> {
    fn new(start: &'a [u32]) -> Tree<'a> {
        let waiting = vec![Branch { share: 1.0, last_guessed: 0 }];
        Tree {
            start,
            lanes: [None; LANES],
            waiting,
            stack: start.to_vec(),
            done: 0.0,
            failures: 0,
            run_length: FIRST_RUN,
            found: Vec::new(),
        }
    }

    fn is_finished(&self) -> bool {
        self.lanes.iter().all(Option::is_none)
    }

    /// Gives each idle lane a waiting branch. Returns the condition that a lane got one.
    #[inline(always)]
    fn refill<L: Lanes>(&mut self, cells: &mut [L]) -> L {
        let mut is_new = L::zero();
        for lane in 0..LANES {
            if self.lanes[lane].is_none()
                && let Some(branch) = self.waiting.pop()
            {
                let start = self.stack.len() - cells.len();
                for (cell, &digits) in cells.iter_mut().zip(&self.stack[start..]) {
                    cell.set(lane, digits);
                }
                self.stack.truncate(start);
                self.lanes[lane] = Some(branch);
                is_new.set(lane, u32::MAX);
            }
        }
        is_new
    }

    /// Gives a lane's cell its lowest conjugate or, if it has none, its lowest digit. The branch
    /// without that digit goes on the stack.
    #[inline(always)]
    fn split<L: Lanes>(&mut self, lane: usize, cells: &mut [L], cell: usize, conjugates: u32) {
        let digits = cells[cell].get(lane);
        let share = self.lanes[lane].map_or(0.0, |branch| branch.share);
        let (choices, count) =
            if conjugates == 0 { (digits, digits.count_ones()) } else { (conjugates, 2) };
        let digit = choices & choices.wrapping_neg();
        let own_share = share / count as f32;
        cells[cell].set(lane, digits & !digit);
        self.stack.extend(cells.iter().map(|cell| cell.get(lane)));
        cells[cell].set(lane, digit);
        self.waiting.push(Branch { share: share - own_share, last_guessed: cell });
        self.lanes[lane] = Some(Branch { share: own_share, last_guessed: cell });
    }

    /// Ends the branch of a lane, which becomes idle.
    fn close(&mut self, lane: usize) {
        self.done += self.lanes[lane].take().map_or(0.0, |branch| branch.share.into());
    }

    /// Hands a solution to the visitor, unless it was found before a restart.
    fn report(&mut self, cells: impl Iterator<Item = u32>, visit: Visit) -> ControlFlow<()> {
        let digits = Vec::from_iter(cells.map(|digit| digit.trailing_zeros() as u8 + 1));
        if self.found.contains(&digits) {
            return ControlFlow::Continue(());
        }
        let flow = visit(&digits);
        if self.found.len() <= MOST_REMEMBERED {
            self.found.push(digits);
        }
        flow
    }

    fn restart_if_hopeless(&mut self) {
        if self.failures >= self.run_length {
            self.run_length *= RUN_GROWTH;
            if self.done < HOPELESS && self.found.len() <= MOST_REMEMBERED {
                *self = Tree {
                    run_length: self.run_length,
                    found: std::mem::take(&mut self.found),
                    ..Tree::new(self.start)
                };
            }
        }
    }
}
