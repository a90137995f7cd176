//! What a proof cites: a cell, a digit in a house, or a digit in two cells that see each other.

use std::fmt;

use ninefold_base::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Geometry, House};

use crate::position::Position;

/// Candidates of which at most one holds, which is what citing it as a *link* says. In a cell or a
/// house at least one holds too, which is what citing it as a *truth* says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Constraint {
    Cell(Cell),
    Digit(House, Digit),
    /// Far peers, in reading order. It is never a truth.
    Apart([Cell; 2], Digit),
}

impl Constraint {
    /// The links by which at most one of these cells has the digit. Lines come before blocks.
    #[inline]
    pub fn holding<G: Geometry>(
        position: &Position<G>,
        digit: Digit,
        cells: CellSet<G>,
    ) -> impl Iterator<Item = Constraint> {
        let houses =
            position.houses_containing(cells).map(move |house| Constraint::Digit(house, digit));
        let apart = cells.first().filter(|_| !G::IS_CLASSIC).and_then(|first| {
            let second = cells.without(first).single()?;
            position
                .far_peers(first)
                .contains(second)
                .then_some(Constraint::Apart([first, second], digit))
        });
        houses.chain(apart)
    }

    /// A link that holds both candidates, if they see each other.
    pub fn joining<G: Geometry>(
        position: &Position<G>,
        a: Candidate,
        b: Candidate,
    ) -> Option<Constraint> {
        match (a.cell == b.cell, a.digit == b.digit) {
            (true, false) => Some(Constraint::Cell(a.cell)),
            (false, true) => {
                Constraint::holding(position, a.digit, CellSet::from_iter([a.cell, b.cell])).next()
            }
            _ => None,
        }
    }

    pub fn candidates<G: Geometry>(self, position: &Position<G>) -> CandidateSet<G> {
        position.all_candidates() & self.members(position)
    }

    /// Its candidates, whether they are still there or not.
    pub fn members<G: Geometry>(self, position: &Position<G>) -> CandidateSet<G> {
        let digits = self.digit().map_or(position.all_digits(), DigitSet::of);
        CandidateSet::product(self.cells(position), digits)
    }

    #[inline]
    pub fn cells<G: Geometry>(self, position: &Position<G>) -> CellSet<G> {
        match self {
            Constraint::Cell(cell) => CellSet::of(cell),
            Constraint::Digit(house, _) => position.cells(house),
            Constraint::Apart(cells, _) => CellSet::from_iter(cells),
        }
    }

    pub fn cell(self) -> Option<Cell> {
        if let Constraint::Cell(cell) = self { Some(cell) } else { None }
    }

    pub fn house(self) -> Option<House> {
        if let Constraint::Digit(house, _) = self { Some(house) } else { None }
    }

    pub fn digit(self) -> Option<Digit> {
        match self {
            Constraint::Cell(_) => None,
            Constraint::Digit(_, digit) | Constraint::Apart(_, digit) => Some(digit),
        }
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Constraint::Cell(cell) => cell.fmt(f),
            Constraint::Digit(house, digit) => write!(f, "{digit} in {house}"),
            Constraint::Apart([first, second], digit) => {
                write!(f, "{digit} in {first} or {second}")
            }
        }
    }
}
