//! Depth-first search, with a puzzle and a stack for each lane.

use crate::board::{Board, Flat};
use crate::job::Job;
use crate::sweep::sweep;
use crate::vector::{MAX_LANES, Vector};
use crate::{Start, branch};

#[inline(always)]
pub(crate) fn search<V: Vector>(starts: &[Start], job: &mut Job) {
    let all_lanes = u32::MAX >> (32 - V::LANES);
    let mut board = Board::<V>::new();
    let mut stacks = Stacks::new();
    let mut puzzle_of = [usize::MAX; MAX_LANES];
    let mut waiting = starts.iter().enumerate();
    let mut busy = 0;
    loop {
        for lane in Lanes(all_lanes & !busy) {
            if stacks.filled >> lane & 1 == 1 {
                board.restore(lane, stacks.pop(lane));
            } else if let Some((puzzle, &start)) = waiting.next() {
                board.load(lane, start);
                puzzle_of[lane] = puzzle;
            } else if let Some(other) = Lanes(stacks.filled).next().filter(|_| !job.keeps_order()) {
                board.restore(lane, stacks.pop(other));
                puzzle_of[lane] = puzzle_of[other];
            } else {
                continue;
            }
            busy |= 1 << lane;
        }
        if busy == 0 {
            return;
        }

        let swept = sweep(&mut board);
        busy &= !swept.dead;

        while let Some(lane) = Lanes(swept.solved & busy).next() {
            busy &= !(1 << lane);
            let puzzle = puzzle_of[lane];
            if job.solved(puzzle, |digits| board.lane(lane).write_digits(digits)).is_break() {
                for lane in Lanes(all_lanes) {
                    if puzzle_of[lane] == puzzle {
                        busy &= !(1 << lane);
                        stacks.clear(lane);
                    }
                }
            }
        }

        for lane in Lanes(swept.stalled & busy) {
            let rest = stacks.push(lane);
            board.lane(lane).save(rest);
            if let Some(cell) = branch::choose::<V>(rest) {
                let guess = rest[cell] & rest[cell].wrapping_neg();
                rest[cell] ^= guess;
                board.set(lane, cell, guess);
            } else {
                // Full, yet not solved: two digits clash.
                stacks.pop(lane);
                busy &= !(1 << lane);
            }
        }
    }
}

/// A set of lanes, one bit each.
struct Lanes(u32);

impl Iterator for Lanes {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lane = std::num::NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(lane as usize)
    }
}

/// The untried branches of every lane, as linked lists in one pool that stays in the cache.
struct Stacks {
    pool: Vec<Node>,
    top: [usize; MAX_LANES],
    spare: usize,
    /// The lanes whose stack is not empty.
    filled: u32,
}

#[repr(C, align(32))]
struct Node {
    grid: Flat,
    below: usize,
}

const NONE: usize = usize::MAX;

impl Stacks {
    fn new() -> Self {
        Stacks { pool: Vec::new(), top: [NONE; MAX_LANES], spare: NONE, filled: 0 }
    }

    #[inline(always)]
    fn push(&mut self, lane: usize) -> &mut Flat {
        if self.spare == NONE {
            self.spare = self.pool.len();
            self.pool.push(Node { grid: [0; 96], below: NONE });
        }
        let index = self.spare;
        let node = &mut self.pool[index];
        self.spare = std::mem::replace(&mut node.below, self.top[lane]);
        self.top[lane] = index;
        self.filled |= 1 << lane;
        &mut node.grid
    }

    #[inline(always)]
    fn pop(&mut self, lane: usize) -> &Flat {
        let index = self.top[lane];
        let node = &mut self.pool[index];
        self.top[lane] = std::mem::replace(&mut node.below, self.spare);
        self.spare = index;
        self.filled ^= u32::from(self.top[lane] == NONE) << lane;
        &node.grid
    }

    #[inline(always)]
    fn clear(&mut self, lane: usize) {
        while self.top[lane] != NONE {
            self.pop(lane);
        }
    }
}
