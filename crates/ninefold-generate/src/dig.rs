//! Takes givens out of classic solution grids for as long as the solution stays unique, many grids at once.
//!
//! A given can go unless the puzzle has a solution with another digit in its cell. That is a fact
//! about the puzzle, so the result does not depend on how, or beside what, it is searched.

use ninefold_base::classic::{ClassicCell, ClassicDigit, ClassicHouse, NINE_DIGITS, seen_by_any};
use ninefold_base::{Cell, CellSet, Digit, DigitSet};
use ninefold_core::Grid;

pub(super) struct Dig {
    solution: [u8; 81],
    /// The cells of each digit in the solution.
    places: [CellSet; 9],
    givens: CellSet,
    /// The givens as masks, less the solution's digit in the cell under test.
    candidates: [u16; 81],
    /// The orbits not tried yet, the next one last.
    waiting: Vec<CellSet>,
    orbit: CellSet,
    /// The cells of `orbit` that have not passed their test. The first is under test.
    untested: CellSet,
    fewest_clues: usize,
}

/// The givens that are left of each.
pub(super) fn finish(digs: &mut [Dig]) -> impl Iterator<Item = Grid> {
    let mut active: Vec<&mut Dig> = digs.iter_mut().collect();
    loop {
        active.retain_mut(|dig| dig.advance_to_search());
        if active.is_empty() {
            break;
        }
        let has_other_solution =
            ninefold_search::solvable(active.iter().map(|dig| &dig.candidates));
        active
            .iter_mut()
            .zip(has_other_solution)
            .for_each(|(dig, is_needed)| dig.settle(is_needed));
    }
    digs.iter().map(|dig| {
        let is_given = |index| dig.givens.contains(Cell::from_index(index));
        Grid::classic(std::array::from_fn(
            |index| if is_given(index) { dig.solution[index] } else { 0 },
        ))
    })
}

impl Dig {
    /// The orbits are tried from the last to the first.
    pub fn new(solution: [u8; 81], orbits: Vec<CellSet>, fewest_clues: usize) -> Dig {
        let mut places = [CellSet::EMPTY; 9];
        Cell::all()
            .zip(solution)
            .for_each(|(cell, digit)| places[usize::from(digit) - 1].insert(cell));
        Dig {
            candidates: solution.map(|digit| 1 << (digit - 1)),
            solution,
            places,
            givens: <CellSet>::ALL,
            waiting: orbits,
            orbit: CellSet::EMPTY,
            untested: CellSet::EMPTY,
            fewest_clues,
        }
    }

    /// Settles cells until one needs a search. Returns false once none is left.
    fn advance_to_search(&mut self) -> bool {
        loop {
            let Some(cell) = self.untested.first() else {
                let Some(orbit) = self.waiting.pop() else { return false };
                if self.givens.len() >= self.fewest_clues + orbit.len() {
                    (self.orbit, self.untested) = (orbit, orbit);
                }
                continue;
            };
            self.givens.remove(cell);
            if self.is_single(cell) {
                self.settle(false);
            } else if self.can_swap_digits(cell) {
                self.settle(true);
            } else {
                self.candidates[cell.index()] = NINE_DIGITS.without(self.digit(cell)).bits() as u16;
                return true;
            }
        }
    }

    /// Ends the test of one cell. A cell that is needed brings its whole orbit back.
    fn settle(&mut self, is_needed: bool) {
        if is_needed {
            for cell in self.orbit {
                self.candidates[cell.index()] = DigitSet::of(self.digit(cell)).bits() as u16;
            }
            self.givens |= self.orbit;
            self.untested = CellSet::EMPTY;
        } else if let Some(cell) = self.untested.first() {
            self.candidates[cell.index()] = NINE_DIGITS.bits() as u16;
            self.untested.remove(cell);
        }
    }

    fn digit(&self, cell: Cell) -> Digit {
        Digit::from_index(usize::from(self.solution[cell.index()]) - 1)
    }

    /// Whether the givens at once force this blank, as a naked or a hidden single.
    fn is_single(&self, cell: Cell) -> bool {
        let seen = self.givens & cell.peers();
        if self.places.iter().filter(|&&places| (places & seen).is_empty()).count() == 1 {
            return true;
        }
        let barred = seen_by_any(self.places[self.digit(cell).index()] & self.givens);
        let open = (<CellSet>::ALL - self.givens - barred).without(cell);
        cell.houses().iter().any(|house| (house.cells() & open).is_empty())
    }

    /// Whether this blank's digit and another can trade places along a chain of blanks.
    fn can_swap_digits(&self, cell: Cell) -> bool {
        let own = self.digit(cell);
        Digit::all().filter(|&other| other != own).any(|other| {
            let both = self.places[own.index()] | self.places[other.index()];
            let (mut chain, mut fresh) = (CellSet::EMPTY, CellSet::of(cell));
            while !fresh.is_empty() && (fresh & self.givens).is_empty() {
                chain |= fresh;
                fresh = (seen_by_any(fresh) & both) - chain;
            }
            fresh.is_empty()
        })
    }
}
