//! Depth-first search, with a puzzle and a stack for each lane.
//!
//! A grid lives in two layouts. Sweeps need the *vectors*, and all else needs the *grids*:
//!
//! ```text
//! vectors: one for each cell               grids: an array for each lane
//!          lane 0  lane 1  ...                      r1c1  r1c2  ...
//!   r1c1 [ 0x1ff   0x010   ... ]          lane 0  [ 0x1ff 0x004 ... ]
//!   r1c2 [ 0x004   0x0a3   ... ]          lane 1  [ 0x010 0x0a3 ... ]
//! ```
//!
//! A round fills the idle lanes, sweeps until enough lanes are dead, solved or stalled, and splits
//! the stalled ones. Between rounds, every solution that has not been counted lies in exactly one
//! grid: that of a busy lane, or one on a stack.

use crate::cell_vectors::{CellVectors, Grids};
use crate::grid::Grid;
use crate::job::Job;
use crate::stacks::Stacks;
use crate::sweep::{houses_complete, sweep};
use crate::types::{CELLS, Start, Watch};
use crate::vector::{MAX_LANES, Vector};
use crate::words::Words;
use crate::{branch, lone};

/// Searches each of `starts`. `N` is the number of vectors of `W` that hold the nine digits.
#[inline(always)]
pub(crate) fn search<V: Vector, W: Words, const N: usize>(
    mut starts: &[Start],
    job: &mut Job,
    watch: Watch,
) {
    let mut stacks = Stacks::new();
    if let [start] = starts
        && !job.keeps_order()
    {
        if lone::search::<V, W, N>(*start, job, &mut stacks).is_break() {
            return;
        }
        // The open branches are on the stacks now.
        starts = &[];
    }
    search_in_lanes::<V>(starts, stacks, job, watch);
}

/// Searches `starts`, or else the branches of one puzzle that are on `stacks`.
#[inline(always)]
fn search_in_lanes<V: Vector>(starts: &[Start], mut stacks: Stacks, job: &mut Job, watch: Watch) {
    let all_lanes = u32::MAX >> (32 - V::LANES);
    let shares_work = !job.keeps_order();
    let guesses_per_watch = job.guesses_per_watch();
    let mut vectors = CellVectors([V::splat(0); CELLS]);
    let mut grids: Grids = [Grid::EMPTY; MAX_LANES];
    let mut puzzle_of = [usize::MAX; MAX_LANES];
    // The lone search leaves the branches of puzzle 0 on the stack of lane 0.
    puzzle_of[0] = 0;
    let mut guesses = [0; MAX_LANES];
    let mut waiting = starts.iter().enumerate();
    let mut busy = 0u32;
    // The lanes whose last search ended at its limit of solutions, and that have met no dead end
    // since. In a file of such puzzles most guesses are right, so weighing them is wasted.
    let mut lucky = 0u32;
    loop {
        // An idle lane takes its own next branch, or a new puzzle, or a branch of another lane.
        for lane in Lanes(all_lanes & !busy) {
            if stacks.filled >> lane & 1 == 1 {
                grids[lane] = *stacks.pop(lane);
            } else if let Some((puzzle, &start)) = waiting.next() {
                grids[lane].load(start);
                puzzle_of[lane] = puzzle;
                guesses[lane] = 0;
            } else if let Some(other) = Lanes(stacks.filled).next()
                && shares_work
            {
                grids[lane] = *stacks.pop(other);
                puzzle_of[lane] = puzzle_of[other];
            } else {
                continue;
            }
            busy |= 1 << lane;
        }
        if busy == 0 {
            return;
        }
        vectors.copy_from(&grids);

        // Transposing costs about six lanes' share of a sweep, so it waits until several lanes need
        // it. A lane that waits gets further sweeps, which would make the order of its solutions
        // depend on the other lanes. So where order matters, no lane waits.
        let started = busy.count_ones() as usize;
        let most_still_sweeping = if shares_work { V::LANES * 9 / 16 } else { started - 1 };
        let swept = loop {
            let swept = sweep(&mut vectors);
            lucky &= !(busy & swept.dead);
            busy &= !swept.dead;
            if (busy & !swept.full & !swept.stalled).count_ones() as usize <= most_still_sweeping {
                break swept;
            }
        };
        let solved =
            if busy & swept.full == 0 { 0 } else { swept.full & houses_complete(&vectors) };
        // Lanes that would idle are better spent on guesses than on waiting for a fixed point.
        let is_eager = shares_work && 2 * started <= V::LANES;
        let stalled = if is_eager { all_lanes } else { swept.stalled };
        vectors.copy_to(&mut grids);

        // Report the solutions. A puzzle that needs no more gives up all its lanes and branches.
        while let Some(lane) = Lanes(solved & busy).next() {
            busy &= !(1 << lane);
            let puzzle = puzzle_of[lane];
            if job.solved(puzzle, |digits| grids[lane].write_digits(digits)).is_break() {
                lucky |= u32::from(shares_work) << lane;
                // Only when no puzzle is waiting do lanes share one.
                let sharers = if waiting.len() == 0 { all_lanes } else { 1 << lane };
                for lane in Lanes(sharers).filter(|&lane| puzzle_of[lane] == puzzle) {
                    busy &= !(1 << lane);
                    stacks.clear(lane);
                }
            }
        }

        // Each stalled lane guesses the lowest digit of a cell, and stacks the other digits.
        let mut overdue = 0;
        for lane in Lanes(stalled & busy) {
            let grid = &mut grids[lane];
            let Some(cell) = branch::choose::<V>(grid, lucky >> lane & 1 == 1) else {
                // The grid is full but not solved, so two digits clash.
                busy &= !(1 << lane);
                continue;
            };
            let guess = grid.0[cell] & grid.0[cell].wrapping_neg();
            let rest = stacks.push(lane);
            *rest = *grid;
            rest.0[cell] ^= guess;
            grid.0[cell] = guess;
            guesses[lane] += 1;
            overdue |= u32::from(guesses[lane] == guesses_per_watch) << lane;
        }

        // Ask the watch about each puzzle on which a lane has made many guesses.
        while let Some(lane) = Lanes(overdue).next() {
            let puzzle = puzzle_of[lane];
            let goes_on = watch(puzzle, job.solutions(puzzle)).is_continue();
            for lane in Lanes(all_lanes).filter(|&lane| puzzle_of[lane] == puzzle) {
                overdue &= !(1 << lane);
                guesses[lane] = 0;
                if !goes_on {
                    busy &= !(1 << lane);
                    job.left_untried(puzzle, &grids[lane]);
                    while stacks.filled >> lane & 1 == 1 {
                        job.left_untried(puzzle, stacks.pop(lane));
                    }
                }
            }
        }
    }
}

/// Iterates over a set of lanes that has a bit for each.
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
