//! What a player sees of a puzzle and of their own digits, and what that rules out.

use ninefold_base::{Candidate, Cell, CellSet, DigitSet, Wide};
use ninefold_core::{Grid, Marks, Puzzle};

use super::trust::{Family, Trust, all_different, repeated_digits, setters_solution};
use crate::fog::{RulesInView, clear_cells};

/// A puzzle as it was set, with a player's entries.
///
/// Unlike a [`Puzzle`], it can have an entry on a given that is still under fog.
pub struct Game {
    /// The givens and any first marks. Its fog has taken in the entries on givens.
    pub(super) set: Puzzle,
    /// The entries, without those on givens that are in view.
    pub(super) entries: Grid,
    /// The entries, and the givens that are in view.
    pub(super) seen: Grid,
    pub(super) in_view: RulesInView,
    pub(super) trust: Trust,
    fogged: CellSet<Wide>,
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Some cells are empty.
    Open,
    /// It is finished, and right.
    Solved,
    /// Every cell is filled, and some digit is wrong.
    Wrong,
    /// Every cell is filled, and nothing can say whether rightly.
    Full,
}

impl Game {
    /// Any marks of `puzzle` count as a part of it. `entries` must have its size.
    pub fn new(puzzle: &Puzzle, entries: &Grid) -> Game {
        let givens = puzzle.givens();
        let set = Puzzle::from_parts(givens.clone(), givens.clone(), puzzle.marks().cloned());
        let set = with_givens_entered(set.presented_as(puzzle), entries);
        let all: CellSet<Wide> = givens.cells().collect();
        let mut clear = clear_cells(&played(&set, entries, None)).unwrap_or(all);
        if is_finished(&set, &overlaid(givens, &entries_in_play(givens, entries, clear))) {
            clear = all;
        }
        let entries = entries_in_play(givens, entries, clear);
        let seen = overlaid(&givens.keeping(|given| clear.contains(given.cell)), &entries);
        let in_view = RulesInView::new(givens.rules(), clear);
        let trust = Trust::of(&set, &in_view.rules);
        Game { set, entries, seen, in_view, trust, fogged: all - clear }
    }

    /// The puzzle as it was set.
    pub fn puzzle(&self) -> &Puzzle {
        &self.set
    }

    /// The cells that are still under fog. A solved game has none.
    pub fn fogged(&self) -> CellSet<Wide> {
        self.fogged
    }

    /// The first marks that no digit in view rules out, by the rules that are in view and trusted.
    pub fn candidates(&self) -> Marks {
        let mut marks = Marks::from_fn(self.seen.size(), |cell| self.first_marks(cell));
        for cells in self.trusted_groups() {
            let taken: DigitSet = cells.iter().filter_map(|&cell| self.seen.digit(cell)).collect();
            for &cell in cells {
                marks[cell] -= taken;
            }
        }
        for Candidate { cell, digit } in self.seen.filled() {
            marks[cell] = DigitSet::of(digit);
        }
        marks
    }

    /// The digits in view that break such a rule, or that the first marks lack.
    pub fn clashes(&self) -> CellSet<Wide> {
        let mut clashes = CellSet::EMPTY;
        for cells in self.trusted_groups() {
            let repeated = repeated_digits(&self.seen, cells);
            for &cell in cells {
                if self.seen.digit(cell).is_some_and(|digit| repeated.contains(digit)) {
                    clashes.insert(cell);
                }
            }
        }
        let rules = &self.in_view.rules;
        for (rule, cells) in Grid::of(rules, self.seen.digits()).broken_clues() {
            if self.trust.covers(Family::Clues(rules.list()[rule].kind())) {
                clashes |= CellSet::from_iter(cells);
            }
        }
        for Candidate { cell, digit } in self.entries.filled() {
            if !self.first_marks(cell).contains(digit) {
                clashes.insert(cell);
            }
        }
        clashes
    }

    /// A sure puzzle is judged by its rules, and a doubtful one by its stored solution.
    pub fn standing(&self) -> Standing {
        if self.fogged.is_empty() && is_finished(&self.set, &self.seen) {
            Standing::Solved
        } else if !self.seen.is_full() {
            Standing::Open
        } else if !self.set.is_doubtful() || !self.clashes().is_empty() || self.defies_setter() {
            Standing::Wrong
        } else {
            Standing::Full
        }
    }

    /// The puzzle with all its givens, the entries beside them, and these marks.
    pub(super) fn position(&self, marks: Option<Marks>) -> Puzzle {
        played(&self.set, &self.entries, marks)
    }

    /// The digits that the puzzle itself offers in a cell. Its givens narrow its first marks too, so under fog
    /// those would give the hidden ones away.
    fn first_marks(&self, cell: Cell) -> DigitSet {
        match self.set.marks() {
            Some(marks) if self.fogged.is_empty() => marks[cell],
            _ => DigitSet::up_to(self.seen.size()),
        }
    }

    fn defies_setter(&self) -> bool {
        setters_solution(&self.set)
            .is_some_and(|solution| solution.first_missing_from(&self.seen).is_some())
    }

    fn trusted_groups(&self) -> impl Iterator<Item = &[Cell]> {
        let groups = all_different(&self.in_view.rules);
        groups.filter(|&(family, _)| self.trust.covers(family)).map(|(_, cells)| cells)
    }
}

/// The digits of `lower`, and over them those of `upper`.
fn overlaid(lower: &Grid, upper: &Grid) -> Grid {
    Grid::filled_with(lower.rules(), lower.filled().chain(upper.filled()))
}

/// The puzzle with the entries that lie on no given.
fn played(set: &Puzzle, entries: &Grid, marks: Option<Marks>) -> Puzzle {
    let givens = set.givens();
    let grid = Grid::filled_with(givens.rules(), entries.filled().chain(givens.filled()));
    Puzzle::from_parts(givens.clone(), grid, marks).presented_as(set)
}

/// A given that is in view takes the place of an entry that was made while it was hidden.
fn entries_in_play(givens: &Grid, entries: &Grid, clear: CellSet<Wide>) -> Grid {
    let is_replaced = |cell| clear.contains(cell) && givens.digit(cell).is_some();
    Grid::filled_with(givens.rules(), entries.filled().filter(|entry| !is_replaced(entry.cell)))
}

/// Lets the entries on givens clear the fog. With no stored solution any entry does, or a given would stand out.
fn with_givens_entered(set: Puzzle, entries: &Grid) -> Puzzle {
    let is_entered = |given: &Candidate| {
        let entry = entries.digit(given.cell);
        entry.is_some_and(|digit| digit == given.digit || set.stored_solution().is_none())
    };
    let entered = Vec::from_iter(set.givens().filled().filter(is_entered));
    if entered.is_empty() {
        return set;
    }
    let mut presentation = set.presentation().clone();
    if let Some(fog) = &mut presentation.fog {
        for given in entered {
            fog.enter_given(given.cell);
        }
    }
    set.with_presentation(presentation)
}

/// Whether these digits solve the puzzle.
fn is_finished(set: &Puzzle, grid: &Grid) -> bool {
    let givens = set.givens();
    if set.is_doubtful() {
        // Some puzzles leave cells empty. But a few stored digits are only a setter's work in progress.
        let blanks = |grid: &Grid| grid.size().pow(2) - grid.filled().count();
        return setters_solution(set).as_ref() == Some(grid) && 2 * blanks(grid) < blanks(givens);
    }
    let is_marked = |filled: Candidate| {
        set.marks().is_none_or(|marks| marks[filled.cell].contains(filled.digit))
    };
    grid.is_full()
        && givens.first_missing_from(grid).is_none()
        && grid.filled().all(is_marked)
        && set.rules().admit(grid)
}
