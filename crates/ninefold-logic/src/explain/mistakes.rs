//! What a player got wrong, where the solution is known.

use std::fmt;

use ninefold_base::{Alphabet, Candidate};
use ninefold_core::{Grid, Marks, Puzzle};

/// Something in a player's grid that the solution contradicts. It displays as a sentence that
/// does not give away the right entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    kind: MistakeKind,
    candidate: Candidate,
    alphabet: Alphabet,
}

/// The kinds of [`Mistake`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MistakeKind {
    /// An entry that is not the cell's solution, whether or not it clashes with anything.
    WrongEntry,
    /// A cell's solution is missing from its pencil marks.
    MissingCandidate,
}

impl Mistake {
    pub(crate) fn new(kind: MistakeKind, candidate: Candidate, alphabet: Alphabet) -> Mistake {
        Mistake { kind, candidate, alphabet }
    }

    /// What kind it is.
    pub fn kind(&self) -> MistakeKind {
        self.kind
    }

    /// The digit that was entered, or the one that was erased.
    pub fn candidate(&self) -> Candidate {
        self.candidate
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cell = self.candidate.cell;
        let digit = self.alphabet.name(self.candidate.digit);
        match self.kind {
            MistakeKind::WrongEntry => write!(f, "The {digit} in {cell} is wrong: erase it."),
            MistakeKind::MissingCandidate => {
                write!(f, "The candidate {digit} is missing from {cell}: put it back.")
            }
        }
    }
}

/// The mistakes in reading order, and the puzzle with them put right.
pub(super) fn correct(puzzle: &Puzzle, solution: &Grid) -> (Vec<Mistake>, Puzzle) {
    let alphabet = puzzle.rules().alphabet();
    let plain = puzzle.plain_marks();
    let marks = puzzle.all_marks();
    let mut grid = puzzle.grid().clone();
    let mut mistakes = Vec::new();
    // These are the candidates that the player erased, and that no filled cell rules out.
    let mut erased = Marks::from_fn(grid.size(), |cell| plain[cell] - marks[cell]);
    for right @ Candidate { cell, digit } in solution.filled() {
        if let Some(entry) = grid.digit(cell).filter(|&entry| entry != digit) {
            mistakes.push(Mistake {
                kind: MistakeKind::WrongEntry,
                candidate: Candidate::new(cell, entry),
                alphabet,
            });
            grid.set(cell, None);
        } else if erased[cell].contains(digit) {
            mistakes.push(Mistake {
                kind: MistakeKind::MissingCandidate,
                candidate: right,
                alphabet,
            });
            erased[cell].remove(digit);
        }
    }
    let plain = Marks::plain(&grid);
    let marks = Marks::from_fn(grid.size(), |cell| plain[cell] - erased[cell]);
    (mistakes, Puzzle::from_parts(puzzle.givens().clone(), grid, Some(marks)).presented_as(puzzle))
}
