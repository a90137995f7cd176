//! The tree of guesses, as the lanes work through it.
//!
//! A lane that has nearly stalled goes on with a guess, and leaves the opposite on a stack. One that is
//! dead or solved takes the latest branch from there. The first guesses are made before anything has been
//! learnt, and can be hopeless. So now and then, if little of the tree is done, it starts again.

use std::ops::ControlFlow;

use super::choice::Weights;
use super::lanes::{LANES, Lanes};
use super::sweep::Board;
use super::{Task, Visit, groups};

/// In the units of `Problem::work`.
const WORK_PER_WATCH: usize = 1 << 18;
/// A lane guesses once a sweep changes no more cells than this, since the next sweep will do the rest.
const FEW_CHANGES: u32 = 5;
/// After so many failures the search may start again, and then after four times as many each time.
const FIRST_RUN: u64 = 250;
/// It does so if less than this share of the tree seems to be done.
const HOPELESS: f64 = 0.08;
/// With more solutions than this to remember, it never does.
const MOST_REMEMBERED: usize = 8;

#[derive(Clone, Copy)]
struct Branch {
    /// A guess at how much of the tree it is.
    share: f32,
    last_guessed: usize,
}

/// The branches that are still to be searched, and how far the search has got.
struct Tree<'a> {
    start: &'a [u32],
    lanes: [Option<Branch>; LANES],
    waiting: Vec<Branch>,
    /// The candidates of each waiting branch in turn.
    stack: Vec<u32>,
    done: f64,
    failures: u64,
    run_length: u64,
    /// The first solutions, which must not be passed on again after a fresh start.
    found: Vec<Vec<u8>>,
}

#[inline(always)]
pub(super) fn search<L: Lanes>(Task { problem, start, visit, watch }: Task) {
    let (mut board, mut tree, mut weights) = (Board::<L>::new(problem), Tree::new(start), None);
    let (mut before, mut twins) = (board.cells.clone(), board.cells.clone());

    let sweeps_per_watch = 1 + WORK_PER_WATCH / problem.work();
    for sweep in 1.. {
        let is_new = tree.refill(&mut board.cells);
        if tree.is_finished() || sweep % sweeps_per_watch == 0 && watch().is_break() {
            return;
        }
        board.forget(is_new);
        before.copy_from_slice(&board.cells);
        let faults = board.sweep(problem);
        let [mut changes, mut is_dead, mut open] = [L::zero(), faults.is_whole.not(), L::zero()];
        for (&now, &before) in board.cells.iter().zip(&before) {
            changes = changes - before.without(now).is_zero().not();
            (is_dead, open) = (is_dead | now.is_zero(), open | now.without_lowest());
        }
        let mut stalled = 0u32;
        for lane in 0..LANES {
            let Some(branch) = tree.lanes[lane] else { continue };
            if is_dead.get(lane) != 0 {
                let weights = weights.get_or_insert_with(|| Weights::new(problem));
                weights.blame(
                    faults.culprit(lane, problem),
                    branch.last_guessed,
                    problem,
                    |cell| before[cell].get(lane),
                );
                tree.failures += 1;
                tree.close(lane);
            } else if open.get(lane) == 0 && changes.get(lane) == 0 {
                tree.close(lane);
                if tree.pass_on(board.cells.iter().map(|cell| cell.get(lane)), visit).is_break() {
                    return;
                }
            } else if open.get(lane) != 0 && changes.get(lane) <= FEW_CHANGES {
                stalled |= 1 << lane;
            }
        }
        if stalled != 0 {
            // A guess at a digit's place tells a sum little, and most other clues much.
            if !problem.has_sums() {
                groups::find_twins(
                    &problem.groups[..problem.house_count],
                    &board.cells,
                    &mut twins,
                );
            }
            let best =
                weights.get_or_insert_with(|| Weights::new(problem)).choose(&board.cells, &twins);
            for lane in (0..LANES).filter(|lane| stalled >> lane & 1 == 1) {
                let cell = best.get(lane) as usize;
                tree.split(lane, &mut board.cells, cell, twins[cell].get(lane));
            }
        }
        tree.start_again_if_hopeless();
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

    /// Gives a lane's cell its lowest twin or, with none, its lowest digit. The opposite waits.
    #[inline(always)]
    fn split<L: Lanes>(&mut self, lane: usize, cells: &mut [L], cell: usize, twins: u32) {
        let (digits, share) =
            (cells[cell].get(lane), self.lanes[lane].map_or(0.0, |branch| branch.share));
        let (choices, count) = if twins == 0 { (digits, digits.count_ones()) } else { (twins, 2) };
        let (digit, own_share) = (choices & choices.wrapping_neg(), share / count as f32);
        cells[cell].set(lane, digits & !digit);
        self.stack.extend(cells.iter().map(|cell| cell.get(lane)));
        cells[cell].set(lane, digit);
        self.waiting.push(Branch { share: share - own_share, last_guessed: cell });
        self.lanes[lane] = Some(Branch { share: own_share, last_guessed: cell });
    }

    fn close(&mut self, lane: usize) {
        self.done += self.lanes[lane].take().map_or(0.0, |branch| branch.share.into());
    }

    fn pass_on(&mut self, cells: impl Iterator<Item = u32>, visit: Visit) -> ControlFlow<()> {
        let digits = Vec::from_iter(cells.map(|digit| digit.trailing_zeros() as u8 + 1));
        if self.found.contains(&digits) {
            return ControlFlow::Continue(());
        }
        let flow = visit(&digits);
        self.found.extend((self.found.len() <= MOST_REMEMBERED).then_some(digits));
        flow
    }

    fn start_again_if_hopeless(&mut self) {
        if self.failures >= self.run_length {
            self.run_length *= 4;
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
