//! Sets of candidates.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use crate::{Candidate, CellSet, Classic, Digit, DigitSet, Geometry};

/// A set of candidates, kept as a set of cells for each digit.
#[derive(Clone, Copy)]
pub struct CandidateSet<G: Geometry = Classic>(G::PerDigit<CellSet<G>>);

impl<G: Geometry> CandidateSet<G> {
    /// The set with no candidate.
    pub const EMPTY: Self = Self(G::NO_CELLS_PER_DIGIT);

    /// One digit in these cells.
    pub fn of_digit(digit: Digit, cells: CellSet<G>) -> Self {
        Self::product(cells, DigitSet::of(digit))
    }

    /// Every digit in each of these cells.
    pub fn in_cells(cells: CellSet<G>) -> Self {
        Self(G::per_digit(|_| cells))
    }

    /// Each of these digits in each of these cells.
    pub fn product(cells: CellSet<G>, digits: DigitSet) -> Self {
        let mut set = Self::EMPTY;
        for digit in digits {
            set.0[digit.index()] = cells;
        }
        set
    }

    /// The cells in which it has this digit.
    #[inline]
    pub fn cells_of(&self, digit: Digit) -> CellSet<G> {
        self.0[digit.index()]
    }

    /// The cells in which it has any digit.
    pub fn cells(&self) -> CellSet<G> {
        self.0.as_ref().iter().copied().collect()
    }

    /// The digits that it has in any cell.
    pub fn digits(&self) -> DigitSet {
        Digit::up_to(G::SIDE).filter(|&digit| !self.cells_of(digit).is_empty()).collect()
    }

    /// The number of candidates.
    pub fn len(&self) -> usize {
        self.0.as_ref().iter().map(|cells| cells.len()).sum()
    }

    /// Whether it has no candidate.
    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    /// Whether it has this candidate.
    #[inline]
    pub fn contains(&self, candidate: Candidate) -> bool {
        self.cells_of(candidate.digit).contains(candidate.cell)
    }

    /// Adds a candidate.
    #[inline]
    pub fn insert(&mut self, candidate: Candidate) {
        self.0[candidate.digit.index()].insert(candidate.cell);
    }

    /// Takes a candidate out.
    #[inline]
    pub fn remove(&mut self, candidate: Candidate) {
        self.0[candidate.digit.index()].remove(candidate.cell);
    }

    /// The candidates, by cell and then by digit.
    pub fn iter(self) -> impl Iterator<Item = Candidate> + Clone {
        let digits = self.digits();
        let in_cell = move |cell| digits.iter().map(move |digit| Candidate::new(cell, digit));
        self.cells().iter().flat_map(in_cell).filter(move |&candidate| self.contains(candidate))
    }

    /// The same candidates in another geometry, which must have room for them.
    pub fn convert<H: Geometry>(&self) -> CandidateSet<H> {
        let cells = |index: usize| {
            self.0.as_ref().get(index).map_or(CellSet::EMPTY, |cells| cells.convert())
        };
        CandidateSet(H::per_digit(cells))
    }
}

macro_rules! for_each_digit {
    ($($trait:ident $method:ident),+) => {$(
        impl<G: Geometry> $trait for CandidateSet<G> {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                for digit in 0..G::SIDE {
                    self.0[digit] = self.0[digit].$method(other.0[digit]);
                }
                self
            }
        }
    )+};
}

for_each_digit!(BitAnd bitand, BitOr bitor, Sub sub);

impl<G: Geometry> FromIterator<Candidate> for CandidateSet<G> {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        // Nested iterators run faster through `for_each` than in a loop.
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

/// The union.
impl<G: Geometry> FromIterator<CandidateSet<G>> for CandidateSet<G> {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, Self::bitor)
    }
}

impl<G: Geometry> Default for CandidateSet<G> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<G: Geometry> PartialEq for CandidateSet<G> {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_ref() == other.0.as_ref()
    }
}

impl<G: Geometry> Eq for CandidateSet<G> {}

impl<G: Geometry> fmt::Debug for CandidateSet<G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
