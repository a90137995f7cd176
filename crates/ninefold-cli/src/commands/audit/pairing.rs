//! Finds the puzzle that a full grid answers. That is the one just before it or, in a section of
//! answers, the next that is due.

use std::collections::VecDeque;

use ninefold::Grid;

/// No book has more puzzles than this, and a data set must not fill the memory.
const MOST_UNANSWERED: usize = 100_000;

/// How many puzzles in a row may be missing from a section of answers.
const LONGEST_GAP: usize = 16;

pub struct Unanswered {
    pub line: u64,
    pub givens: Grid,
    /// The puzzle's solution, if it has exactly one.
    pub solution: Option<Grid>,
}

/// The puzzles that have no answer in the file so far, the earliest first.
#[derive(Default)]
pub struct UnansweredQueue(VecDeque<Unanswered>);

impl UnansweredQueue {
    /// Adds a puzzle. A full queue keeps its earliest puzzles and the very latest.
    pub fn push(&mut self, puzzle: Unanswered) {
        if self.0.len() == MOST_UNANSWERED {
            self.0.pop_back();
        }
        self.0.push_back(puzzle);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes the puzzle whose givens the grid contradicts least, unless it contradicts most of them.
    pub fn take_best_match(&mut self, answer: &Grid) -> Option<Unanswered> {
        let latest = self.0.len().checked_sub(1)?;
        let contenders = (0..latest.min(LONGEST_GAP)).chain([latest]);
        let best = contenders.min_by_key(|&index| contradictions(&self.0[index].givens, answer))?;

        let givens = &self.0[best].givens;
        if 2 * contradictions(givens, answer) > givens.filled().count() {
            None
        } else if best == latest {
            self.0.pop_back()
        } else {
            // A section of answers is in order, so it has left out the puzzles before this one.
            self.0.drain(..=best).next_back()
        }
    }
}

fn contradictions(givens: &Grid, answer: &Grid) -> usize {
    givens.filled().filter(|given| answer.get(given.cell()) != Some(given.digit())).count()
}
