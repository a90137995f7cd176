//! Digs classic puzzles: takes givens out of full grids for as long as the solution stays unique.
//!
//! A given can go unless the puzzle has a solution with another digit in its cell. Many grids are dug at once,
//! so that those searches fill the kernel's lanes. The answer is a fact about the puzzle, so the result does
//! not depend on which other grids are searched beside it.

use ninefold_base::classic::{ClassicCell, ClassicDigit, ClassicHouse, NINE_DIGITS, seen_by_any};
use ninefold_base::{Cell, CellSet, Digit, DigitSet};
use ninefold_core::Grid;
use ninefold_kernel::{Candidates, Digits};

/// One grid that is being dug.
pub(crate) struct Dig {
    solution: Digits,
    /// The cells of each digit in the solution.
    places: [CellSet; 9],
    givens: CellSet,
    /// What the kernel searches: the givens, with every digit but the solution's in the cell under test.
    candidates: Candidates,
    /// The orbits that have not been tried yet. The next one is last.
    untried_orbits: Vec<CellSet>,
    /// The orbit that is being tried.
    orbit: CellSet,
    /// The cells of `orbit` that have not passed their test. The first is under test.
    untested: CellSet,
    fewest_givens: usize,
}

/// Digs all the grids until each has tried every orbit.
pub(crate) fn finish(digs: &mut [Dig]) {
    let mut active = Vec::from_iter(digs);
    loop {
        active.retain_mut(|dig| dig.advance_to_search());
        if active.is_empty() {
            return;
        }
        let answers = ninefold_search::solvable(active.iter().map(|dig| &dig.candidates));
        for (dig, has_other_solution) in active.iter_mut().zip(answers) {
            if has_other_solution {
                dig.restore_orbit();
            } else {
                dig.blank_tested_cell();
            }
        }
    }
}

impl Dig {
    /// Starts from a full grid. The orbits are tried from the last to the first.
    pub fn new(solution: Digits, orbits: Vec<CellSet>, fewest_givens: usize) -> Dig {
        let mut places = [CellSet::EMPTY; 9];
        for (cell, digit) in Cell::all().zip(solution) {
            places[usize::from(digit) - 1].insert(cell);
        }
        Dig {
            candidates: solution.map(|digit| 1 << (digit - 1)),
            solution,
            places,
            givens: <CellSet>::ALL,
            untried_orbits: orbits,
            orbit: CellSet::EMPTY,
            untested: CellSet::EMPTY,
            fewest_givens,
        }
    }

    /// The givens that are left.
    pub fn givens(&self) -> Grid {
        Grid::classic(std::array::from_fn(|index| {
            if self.givens.contains(Cell::from_index(index)) { self.solution[index] } else { 0 }
        }))
    }

    /// Tests cells by quick means until one needs a search. Returns false once every orbit has been tried.
    fn advance_to_search(&mut self) -> bool {
        loop {
            let Some(cell) = self.untested.first() else {
                let Some(orbit) = self.untried_orbits.pop() else { return false };
                if self.givens.len() >= self.fewest_givens + orbit.len() {
                    self.orbit = orbit;
                    self.untested = orbit;
                }
                continue;
            };
            self.givens.remove(cell);
            if self.is_single(cell) {
                self.blank_tested_cell();
            } else if self.can_swap_digits(cell) {
                self.restore_orbit();
            } else {
                self.set_candidates(cell, NINE_DIGITS.without(self.digit(cell)));
                return true;
            }
        }
    }

    /// The cell under test is not needed, so the test moves on to the next cell of the orbit.
    fn blank_tested_cell(&mut self) {
        if let Some(cell) = self.untested.first() {
            self.set_candidates(cell, NINE_DIGITS);
            self.untested.remove(cell);
        }
    }

    /// The cell under test is needed, so its whole orbit comes back.
    fn restore_orbit(&mut self) {
        for cell in self.orbit {
            self.set_candidates(cell, DigitSet::of(self.digit(cell)));
        }
        self.givens |= self.orbit;
        self.untested = CellSet::EMPTY;
    }

    #[inline]
    fn set_candidates(&mut self, cell: Cell, digits: DigitSet) {
        self.candidates[cell.index()] = digits.bits() as u16;
    }

    /// The digit of a cell in the solution.
    fn digit(&self, cell: Cell) -> Digit {
        Digit::from_index(usize::from(self.solution[cell.index()]) - 1)
    }

    /// Whether the givens at once force this blank, as a naked or a hidden single.
    fn is_single(&self, cell: Cell) -> bool {
        let seen_givens = self.givens & cell.peers();
        let unseen_digits = self.places.iter().filter(|&&places| (places & seen_givens).is_empty());
        if unseen_digits.count() == 1 {
            return true;
        }
        let ruled_out = seen_by_any(self.places[self.digit(cell).index()] & self.givens);
        let other_places = (<CellSet>::ALL - self.givens - ruled_out).without(cell);
        cell.houses().iter().any(|house| (house.cells() & other_places).is_empty())
    }

    /// Whether this blank's digit and another can trade places along a chain of blanks, which would give a
    /// second solution.
    fn can_swap_digits(&self, cell: Cell) -> bool {
        let own = self.digit(cell);
        Digit::all().filter(|&other| other != own).any(|other| {
            let places_of_both = self.places[own.index()] | self.places[other.index()];
            let mut chain = CellSet::EMPTY;
            let mut frontier = CellSet::of(cell);
            while !frontier.is_empty() && (frontier & self.givens).is_empty() {
                chain |= frontier;
                frontier = (seen_by_any(frontier) & places_of_both) - chain;
            }
            frontier.is_empty()
        })
    }
}
