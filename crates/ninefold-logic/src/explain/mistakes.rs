//! What a player got wrong, or which cells to suspect where that cannot be known.

use std::fmt;

use ninefold_base::{Alphabet, Budget, Candidate, CompactSort, Undecided};
use ninefold_core::{Grid, Marks, Puzzle};
use ninefold_search::Solver;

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
        let (cell, digit) = (self.candidate.cell, self.alphabet.name(self.candidate.digit));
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
    let (plain, marks) = (puzzle.plain_marks(), puzzle.all_marks());
    let mut grid = puzzle.grid().clone();
    let (mut mistakes, alphabet) = (Vec::new(), puzzle.rules().alphabet());
    // What the player erased, as opposed to what the filled cells rule out, rightly or wrongly.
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
    (mistakes, Puzzle::from_parts(puzzle.givens().clone(), grid, Some(marks)))
}

/// Filled cells whose removal gives an unsolvable grid a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Repair {
    pub removed: Vec<Candidate>,
    /// The solution is then the only one, which makes these the likeliest culprits.
    pub is_proper: bool,
}

/// With more suspects than a 12x12 grid has cells, their pairs are too many to try.
const MOST_PAIRED: usize = 144;

/// The repairs by one suspect or, failing that, by two; the proper ones first.
pub(super) fn repairs(
    grid: &Grid,
    suspects: Vec<Candidate>,
    budget: &Budget,
) -> Result<Vec<Repair>, Undecided> {
    let try_all = |choices: Vec<Vec<Candidate>>| {
        let without = |removed: &Vec<Candidate>| {
            Puzzle::new(grid.keeping(|filled| !removed.contains(filled)))
        };
        let trials = Vec::from_iter(choices.iter().map(without));
        let mut repairs = Vec::new();
        for (removed, count) in
            choices.into_iter().zip(Solver::within(budget).count_batch(&trials, 2))
        {
            if count? > 0 {
                repairs.push(Repair { removed, is_proper: count? == 1 });
            }
        }
        Ok(repairs)
    };
    let mut repairs = try_all(suspects.iter().map(|&suspect| vec![suspect]).collect())?;
    if repairs.is_empty() && suspects.len() <= MOST_PAIRED {
        let with_later = |(index, &first): (usize, &Candidate)| {
            suspects[index + 1..].iter().map(move |&second| vec![first, second])
        };
        repairs = try_all(suspects.iter().enumerate().flat_map(with_later).collect())?;
    }
    repairs.compact_sort_by_key(|repair| !repair.is_proper);
    Ok(repairs)
}
