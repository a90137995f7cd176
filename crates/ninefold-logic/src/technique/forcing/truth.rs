//! The truths of a position by number, and tables of truths and of candidates.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use ninefold_base::{Candidate, Cell, Digit, Geometry, House};

use crate::position::Position;
use crate::proof::Constraint;

/// The slots of the cells come first, and then each digit in each house.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Truth(u16);

impl Truth {
    /// With numbers to spare, where the grid is smaller than its geometry.
    pub fn all<G: Geometry>(position: &Position<G>) -> impl Iterator<Item = Truth> + use<G> {
        (0..(G::SIDE * (G::SIDE + position.houses().len())) as u16).map(Truth)
    }

    #[inline]
    pub fn of_cell<G: Geometry>(cell: Cell) -> Truth {
        Truth(G::slot(cell) as u16)
    }

    #[inline]
    pub fn of_house<G: Geometry>(house: House, digit: Digit) -> Truth {
        Truth((G::SIDE * (G::SIDE + house.number()) + digit.index()) as u16)
    }

    /// Those that hold a candidate, in order.
    #[inline]
    pub fn around<G: Geometry>(
        position: &Position<G>,
        Candidate { cell, digit }: Candidate,
    ) -> impl Iterator<Item = Truth> + Clone {
        let in_houses =
            position.seats(cell).iter().map(move |seat| Truth::of_house::<G>(seat.house, digit));
        std::iter::once(Truth::of_cell::<G>(cell)).chain(in_houses)
    }

    #[inline]
    pub fn constraint<G: Geometry>(self, position: &Position<G>) -> Constraint {
        let number = usize::from(self.0);
        match (number / G::SIDE).checked_sub(G::SIDE) {
            None => Constraint::Cell(G::item(number)),
            Some(house) => Constraint::Digit(
                position.house_numbered(house),
                Digit::from_index(number % G::SIDE),
            ),
        }
    }
}

/// A value for each truth.
#[derive(Clone)]
pub(super) struct ByTruth<T>(pub Box<[T]>);

impl<T: Copy> ByTruth<T> {
    pub fn new<G: Geometry>(position: &Position<G>, value: T) -> Self {
        ByTruth(Truth::all(position).map(|_| value).collect())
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

/// A value for each candidate.
pub(super) struct ByCandidate<G, T>(Vec<T>, PhantomData<G>);

impl<G: Geometry, T: Default> ByCandidate<G, T> {
    pub fn new() -> Self {
        ByCandidate(std::iter::repeat_with(T::default).take(G::SIDE.pow(3)).collect(), PhantomData)
    }
}

impl<G: Geometry, T> Index<Candidate> for ByCandidate<G, T> {
    type Output = T;

    fn index(&self, Candidate { cell, digit }: Candidate) -> &T {
        &self.0[G::SIDE * G::slot(cell) + digit.index()]
    }
}

impl<G: Geometry, T> IndexMut<Candidate> for ByCandidate<G, T> {
    fn index_mut(&mut self, Candidate { cell, digit }: Candidate) -> &mut T {
        &mut self.0[G::SIDE * G::slot(cell) + digit.index()]
    }
}
