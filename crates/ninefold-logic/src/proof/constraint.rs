//! What a proof cites: a cell, a digit in a house, or a digit in two cells that see each other.

use std::fmt;

use ninefold_base::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Geometry, House};

use crate::position::Position;

/// A set of candidates of which at most one is true.
///
/// A proof that cites it as a *link* uses just that. In a cell or a house at least one candidate is
/// true as well, and a proof that uses this cites the constraint as a *truth*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ProofConstraint {
    /// The candidates of a cell.
    Cell(Cell),
    /// The places of a digit in a house.
    Digit(House, Digit),
    /// A digit in two peers that share no house, in reading order. This is never a truth.
    Apart([Cell; 2], Digit),
}

impl ProofConstraint {
    /// The links by which at most one of these cells has the digit. Lines come before blocks.
    #[inline]
    pub fn holding<G: Geometry>(
        position: &Position<G>,
        digit: Digit,
        cells: CellSet<G>,
    ) -> impl Iterator<Item = ProofConstraint> {
        let houses = position
            .houses_containing(cells)
            .map(move |house| ProofConstraint::Digit(house, digit));
        let apart =
            if G::IS_CLASSIC { None } else { ProofConstraint::apart(position, digit, cells) };
        houses.chain(apart)
    }

    /// The link between these cells, if they are two peers that share no house.
    #[inline]
    fn apart<G: Geometry>(
        position: &Position<G>,
        digit: Digit,
        cells: CellSet<G>,
    ) -> Option<ProofConstraint> {
        let first = cells.first()?;
        let second = cells.without(first).single()?;
        let are_far_peers = position.far_peers(first).contains(second);
        are_far_peers.then_some(ProofConstraint::Apart([first, second], digit))
    }

    /// A link that holds both candidates, if they see each other.
    pub fn joining<G: Geometry>(
        position: &Position<G>,
        a: Candidate,
        b: Candidate,
    ) -> Option<ProofConstraint> {
        if a == b {
            None
        } else if a.cell == b.cell {
            Some(ProofConstraint::Cell(a.cell))
        } else if a.digit == b.digit {
            ProofConstraint::holding(position, a.digit, CellSet::from_iter([a.cell, b.cell])).next()
        } else {
            None
        }
    }

    /// The constraint's candidates that the position still has.
    pub fn candidates<G: Geometry>(self, position: &Position<G>) -> CandidateSet<G> {
        position.all_candidates() & self.members(position)
    }

    /// The constraint's candidates, whether the position still has them or not.
    pub fn members<G: Geometry>(self, position: &Position<G>) -> CandidateSet<G> {
        let digits = self.digit().map_or(position.all_digits(), DigitSet::of);
        CandidateSet::product(self.cells(position), digits)
    }

    /// The cells that the constraint covers.
    #[inline]
    pub fn cells<G: Geometry>(self, position: &Position<G>) -> CellSet<G> {
        match self {
            ProofConstraint::Cell(cell) => CellSet::of(cell),
            ProofConstraint::Digit(house, _) => position.cells(house),
            ProofConstraint::Apart(cells, _) => CellSet::from_iter(cells),
        }
    }

    /// The cell, if the constraint is a cell.
    pub fn cell(self) -> Option<Cell> {
        if let ProofConstraint::Cell(cell) = self { Some(cell) } else { None }
    }

    /// The house, if the constraint is a digit in a house.
    pub fn house(self) -> Option<House> {
        if let ProofConstraint::Digit(house, _) = self { Some(house) } else { None }
    }

    /// The digit, unless the constraint is a cell.
    pub fn digit(self) -> Option<Digit> {
        match self {
            ProofConstraint::Cell(_) => None,
            ProofConstraint::Digit(_, digit) | ProofConstraint::Apart(_, digit) => Some(digit),
        }
    }
}

impl fmt::Display for ProofConstraint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            ProofConstraint::Cell(cell) => cell.fmt(f),
            ProofConstraint::Digit(house, digit) => write!(f, "{digit} in {house}"),
            ProofConstraint::Apart([first, second], digit) => {
                write!(f, "{digit} in {first} or {second}")
            }
        }
    }
}
