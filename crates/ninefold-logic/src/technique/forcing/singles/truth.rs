//! The truths of a position by number, and a table with a value for each.
//!
//! A *truth* is a cell, or a digit in a house. Exactly one of its candidates holds.

use std::ops::{Index, IndexMut};

use ninefold_base::{Candidate, Cell, Digit, Geometry, House};

use crate::position::Position;
use crate::proof::ProofConstraint;

/// The cells are numbered first, by their slots, and then each digit in each house.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Truth(u16);

impl Truth {
    /// Every number. Where the grid is smaller than its geometry, some stand for no truth.
    pub fn all<G: Geometry>(position: &Position<G>) -> impl Iterator<Item = Truth> + use<G> {
        let count = G::SIDE * (G::SIDE + position.houses().len());
        (0..count as u16).map(Truth)
    }

    #[inline]
    pub fn of_cell<G: Geometry>(cell: Cell) -> Truth {
        Truth(G::slot(cell) as u16)
    }

    #[inline]
    pub fn of_house<G: Geometry>(house: House, digit: Digit) -> Truth {
        Truth((G::SIDE * (G::SIDE + house.number()) + digit.index()) as u16)
    }

    /// The truths to which a candidate belongs, in the order of their numbers.
    #[inline]
    pub fn containing<G: Geometry>(
        position: &Position<G>,
        Candidate { cell, digit }: Candidate,
    ) -> impl Iterator<Item = Truth> + Clone {
        let in_houses =
            position.seats(cell).iter().map(move |seat| Truth::of_house::<G>(seat.house, digit));
        std::iter::once(Truth::of_cell::<G>(cell)).chain(in_houses)
    }

    /// The truth as a proof cites it.
    #[inline]
    pub fn constraint<G: Geometry>(self, position: &Position<G>) -> ProofConstraint {
        let number = usize::from(self.0);
        match (number / G::SIDE).checked_sub(G::SIDE) {
            None => ProofConstraint::Cell(G::item(number)),
            Some(house) => {
                let digit = Digit::from_index(number % G::SIDE);
                ProofConstraint::Digit(position.house_numbered(house), digit)
            }
        }
    }
}

/// A value for each truth.
#[derive(Clone)]
pub(super) struct ByTruth<T>(Box<[T]>);

impl<T: Copy> ByTruth<T> {
    pub fn new<G: Geometry>(position: &Position<G>, value: T) -> Self {
        ByTruth(Truth::all(position).map(|_| value).collect())
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<T> Index<Truth> for ByTruth<T> {
    type Output = T;

    #[inline]
    fn index(&self, truth: Truth) -> &T {
        &self.0[usize::from(truth.0)]
    }
}

impl<T> IndexMut<Truth> for ByTruth<T> {
    #[inline]
    fn index_mut(&mut self, truth: Truth) -> &mut T {
        &mut self.0[usize::from(truth.0)]
    }
}
