//! The untried branches of every lane, as linked lists in one pool that stays in the cache.

use crate::grid::Grid;
use crate::vector::MAX_LANES;

const NONE: usize = usize::MAX;

pub(crate) struct Stacks {
    /// Each grid, with the index of the one below it.
    pool: Vec<(Grid, usize)>,
    /// The index of the top grid of each lane.
    top: [usize; MAX_LANES],
    /// The index of the first unused grid. The unused grids are a linked list too.
    free: usize,
    /// The lanes whose stack is not empty.
    pub filled: u32,
}

impl Stacks {
    pub fn new() -> Self {
        Stacks { pool: Vec::new(), top: [NONE; MAX_LANES], free: NONE, filled: 0 }
    }

    /// Adds a grid to a lane's stack, and returns it for the caller to overwrite.
    #[inline(always)]
    pub fn push(&mut self, lane: usize) -> &mut Grid {
        if self.free == NONE {
            self.grow();
        }
        let index = self.free;
        let (grid, below) = &mut self.pool[index];
        self.free = std::mem::replace(below, self.top[lane]);
        self.top[lane] = index;
        self.filled |= 1 << lane;
        grid
    }

    /// Removes the top grid of a lane's stack, which must not be empty.
    #[inline(always)]
    pub fn pop(&mut self, lane: usize) -> &Grid {
        let index = self.top[lane];
        let (grid, below) = &mut self.pool[index];
        self.top[lane] = std::mem::replace(below, self.free);
        self.free = index;
        self.filled ^= u32::from(self.top[lane] == NONE) << lane;
        grid
    }

    #[inline(always)]
    pub fn clear(&mut self, lane: usize) {
        while self.top[lane] != NONE {
            self.pop(lane);
        }
    }

    #[cold]
    fn grow(&mut self) {
        self.free = self.pool.len();
        if self.pool.is_empty() {
            self.pool.reserve(MAX_LANES);
        }
        self.pool.push((Grid::EMPTY, NONE));
    }
}
