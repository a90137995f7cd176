//! Which puzzle a full grid answers: the one just before it or, in a section of answers, the next due.

use std::collections::VecDeque;

use ninefold::Grid;

/// No book is longer, and a data set must not fill the memory.
const MOST_WAITING: usize = 100_000;
/// How many puzzles in a row may lack an answer in a section.
const LONGEST_GAP: usize = 16;

pub struct Unanswered {
    pub line: u64,
    pub givens: Grid,
    /// Unless it is improper.
    pub solution: Option<Grid>,
}

/// The puzzles that have no answer in the file so far.
#[derive(Default)]
pub struct Waiting(VecDeque<Unanswered>);

impl Waiting {
    pub fn add(&mut self, puzzle: Unanswered) {
        if self.0.len() == MOST_WAITING {
            self.0.pop_back();
        }
        self.0.push_back(puzzle);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes the puzzle whose givens the grid contradicts least, unless it contradicts most of them.
    pub fn take(&mut self, answer: &Grid) -> Option<Unanswered> {
        let last = self.0.len().checked_sub(1)?;
        let contradictions = |&index: &usize| {
            let givens = self.0[index].givens.filled();
            givens.filter(|given| answer.get(given.cell()) != Some(given.digit())).count()
        };
        match (0..last.min(LONGEST_GAP)).chain([last]).min_by_key(contradictions)? {
            best if 2 * contradictions(&best) > self.0[best].givens.filled().count() => None,
            best if best == last => self.0.pop_back(),
            best => self.0.drain(..=best).next_back(),
        }
    }
}
