//! Digs a puzzle of any size and any rules without clues: takes givens out of a full grid.
//!
//! An orbit goes if backtracking proves, within some number of guesses, that the solution is still unique. If
//! the result is harder than the level or the technique that is asked for, the orbits that made it so come back.

use ninefold_base::{Budget, CellSet, Digit, DigitSet, Wide};
use ninefold_core::{Grid, Puzzle};
use ninefold_rate::{Level, is_solved_up_to};
use ninefold_search::{Backtracker, ChoiceTable, OptionOrder, SearchEvent};

use crate::target::Target;

/// With this many guesses, a puzzle up to 9x9 ends minimal in practice.
const GUESSES_UP_TO_NINE: u32 = 1 << 20;
/// A large puzzle that is minimal takes minutes to prove unique, and nobody could solve it.
const GUESSES_ABOVE_NINE: u32 = 2;

/// The givens that are left after trying the target's orbits in order.
pub(crate) fn dig(target: &Target, budget: &Budget) -> Grid {
    let solution = &target.solution;
    let table = ChoiceTable::prepared(solution.rules());
    let mut digger = Digger::new(solution, &table, guesses_per_proof(target), budget);
    let mut given_count = solution.digits().len();
    let mut removed = Vec::new();
    for &orbit in &target.orbits {
        if budget.check().is_err() {
            break;
        }
        if given_count >= target.fewest_givens + orbit.len() && digger.try_remove(orbit) {
            given_count -= orbit.len();
            removed.push(orbit);
        }
    }

    let without = |blanks: CellSet<Wide>| solution.keeping(|given| !blanks.contains(given.cell));
    let hardest_technique = target.needs.or(target.level.and_then(|level| level.ceiling(false)));
    let blanks = match hardest_technique {
        Some(hardest) => greedy_union(&removed, |blanks| {
            budget.check().is_ok()
                && is_solved_up_to(hardest, &Puzzle::new(without(blanks)), budget)
        }),
        None => removed.into_iter().collect(),
    };
    without(blanks)
}

/// How many guesses a proof of uniqueness may take. With none, the puzzle stays solvable by singles and
/// locked candidates.
fn guesses_per_proof(target: &Target) -> u32 {
    match target.level {
        Some(Level::Easy | Level::Medium) => 0,
        _ if target.solution.size() <= 9 => GUESSES_UP_TO_NINE,
        None | Some(Level::Hard) if target.needs.is_none() => 0,
        _ => GUESSES_ABOVE_NINE,
    }
}

/// Takes the orbits in order, and keeps each with which their union still fits.
fn greedy_union(orbits: &[CellSet<Wide>], fits: impl Fn(CellSet<Wide>) -> bool) -> CellSet<Wide> {
    let union_of_first = |count: usize| orbits[..count].iter().copied().collect();
    if orbits.is_empty() || fits(union_of_first(orbits.len())) {
        return union_of_first(orbits.len());
    }
    // A binary search finds the first orbit that does not fit, which saves testing most of those before it.
    let counts = Vec::from_iter(1..orbits.len());
    let first_misfit = counts.partition_point(|&count| fits(union_of_first(count)));
    let mut union = union_of_first(first_misfit);
    for &orbit in &orbits[first_misfit + 1..] {
        if fits(union | orbit) {
            union |= orbit;
        }
    }
    union
}

/// A grid that is being dug. Its cells are indexes in reading order.
struct Digger<'a> {
    solution: &'a Grid,
    size: usize,
    table: &'a ChoiceTable,
    search: Backtracker<'a>,
    /// The digit of each given, and every digit for a blank.
    candidates: Vec<DigitSet>,
    /// For each house and each digit, the cell that holds it in the solution.
    solution_places: Vec<u16>,
    guesses_per_proof: u32,
    budget: &'a Budget,
}

impl<'a> Digger<'a> {
    fn new(
        solution: &'a Grid,
        table: &'a ChoiceTable,
        guesses_per_proof: u32,
        budget: &'a Budget,
    ) -> Digger<'a> {
        let size = solution.size();
        let mut solution_places = Vec::with_capacity(size * table.house_count());
        for house in 0..table.house_count() {
            solution_places.extend_from_slice(table.cells_of(house));
            solution_places[size * house..]
                .sort_unstable_by_key(|&cell| solution.digits()[usize::from(cell)]);
        }
        Digger {
            solution,
            size,
            table,
            // A second solution is likely to agree with the first in most cells.
            search: Backtracker::new(table, OptionOrder::AgreeingWith(solution.digits())),
            candidates: solution.filled().map(|filled| DigitSet::of(filled.digit)).collect(),
            solution_places,
            guesses_per_proof,
            budget,
        }
    }

    /// Blanks the cells if the solution is then still unique, and returns whether it did.
    fn try_remove(&mut self, orbit: CellSet<Wide>) -> bool {
        let size = self.size;
        let is_still_unique = orbit.iter().all(|cell| self.blank(cell.index_in(size)));
        if !is_still_unique {
            for cell in orbit {
                let cell = cell.index_in(size);
                self.candidates[cell] = DigitSet::of(self.digit(cell));
            }
        }
        is_still_unique
    }

    /// Blanks a cell, and returns whether the solution is proved to be still unique.
    fn blank(&mut self, cell: usize) -> bool {
        let all_digits = DigitSet::up_to(self.size);
        self.candidates[cell] = all_digits;
        if self.is_single(cell) {
            return true;
        }
        // Assuming another digit in the cell counts as a guess. With no guess to spend, propagation alone must
        // solve the puzzle.
        if self.guesses_per_proof == 0 {
            self.search.start(&self.candidates);
            return self.search.advance_within(0, self.budget) == SearchEvent::Solution;
        }
        self.candidates[cell] = all_digits.without(self.digit(cell));
        self.search.start(&self.candidates);
        self.candidates[cell] = all_digits;
        self.search.advance_within(self.guesses_per_proof, self.budget) == SearchEvent::Exhausted
    }

    /// Whether the givens at once force this blank, as a naked or a hidden single.
    fn is_single(&self, cell: usize) -> bool {
        let seen: DigitSet =
            self.table.houses_of(cell).map(|house| self.givens_in(house)).collect();
        seen.len() + 1 == self.size
            || self.table.houses_of(cell).any(|house| self.is_only_place(cell, house))
    }

    fn givens_in(&self, house: usize) -> DigitSet {
        let cells = self.table.cells_of(house).iter();
        cells.filter_map(|&cell| self.candidates[usize::from(cell)].single()).collect()
    }

    /// Whether the givens leave this blank's digit no other place in the house.
    fn is_only_place(&self, cell: usize, house: usize) -> bool {
        let digit = self.digit(cell);
        self.table.cells_of(house).iter().all(|&other| {
            let other = usize::from(other);
            other == cell || self.is_given(other) || self.sees_given(other, digit)
        })
    }

    /// Whether the digit is given in some house of the cell.
    fn sees_given(&self, cell: usize, digit: Digit) -> bool {
        let mut houses = self.table.houses_of(cell);
        houses.any(|house| {
            self.is_given(self.solution_places[self.size * house + digit.index()].into())
        })
    }

    fn is_given(&self, cell: usize) -> bool {
        self.candidates[cell].single().is_some()
    }

    /// The digit of a cell in the solution.
    fn digit(&self, cell: usize) -> Digit {
        Digit::from_index(usize::from(self.solution.digits()[cell]) - 1)
    }
}
