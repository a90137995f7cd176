//! Symmetries of the pattern of givens.

use std::fmt;
use std::str::FromStr;

use ninefold_base::{Cell, CellSet, Geometry};
use ninefold_core::Grid;

/// A symmetry of the cells that hold givens. It displays as its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Any pattern.
    #[default]
    None,
    /// The same after a half turn, as most published puzzles are.
    Rotational,
    /// The same with left and right swapped.
    Mirror,
    /// The same with rows and columns swapped.
    Diagonal,
    /// The same after a quarter turn.
    QuarterTurn,
}

impl Symmetry {
    /// Every symmetry.
    pub fn all() -> impl Iterator<Item = Symmetry> {
        use Symmetry::*;
        [None, Rotational, Mirror, Diagonal, QuarterTurn].into_iter()
    }

    /// The name that the command line and [`FromStr`] know it by.
    pub fn name(self) -> &'static str {
        match self {
            Symmetry::None => "none",
            Symmetry::Rotational => "rotational",
            Symmetry::Mirror => "mirror",
            Symmetry::Diagonal => "diagonal",
            Symmetry::QuarterTurn => "quarter-turn",
        }
    }

    /// Whether the filled cells of this grid have it.
    pub fn holds_for(self, grid: &Grid) -> bool {
        grid.filled().all(|given| grid.digit(self.image(given.cell, grid.size())).is_some())
    }

    /// The sets of cells that must be all givens or all blanks.
    pub(super) fn orbits<G: Geometry>(self, size: usize) -> Vec<CellSet<G>> {
        let orbit = |cell| -> CellSet<G> {
            std::iter::successors(Some(cell), |&cell| Some(self.image(cell, size)))
                .take(4)
                .collect()
        };
        Cell::all_in(size).filter(|&cell| orbit(cell).first() == Some(cell)).map(orbit).collect()
    }

    /// The size of the orbits, unless there are enough single cells to make up any number. An odd
    /// grid has its centre besides.
    pub(super) fn step(self, size: usize) -> usize {
        match self {
            Symmetry::QuarterTurn => 4,
            Symmetry::Rotational | Symmetry::Mirror if size.is_multiple_of(2) => 2,
            _ => 1,
        }
    }

    /// Whether some pattern has this many givens.
    pub(super) fn allows(self, clues: usize, size: usize) -> bool {
        clues % self.step(size) <= size % 2
    }

    fn image(self, cell: Cell, size: usize) -> Cell {
        let (row, column, last) = (cell.row_index(), cell.column_index(), size - 1);
        match self {
            Symmetry::None => cell,
            Symmetry::Rotational => Cell::at(last - row, last - column),
            Symmetry::Mirror => Cell::at(row, last - column),
            Symmetry::Diagonal => Cell::at(column, row),
            Symmetry::QuarterTurn => Cell::at(column, last - row),
        }
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Symmetry {
    type Err = UnknownSymmetry;

    fn from_str(name: &str) -> Result<Symmetry, UnknownSymmetry> {
        let wanted = name.trim().to_lowercase().replace([' ', '_'], "-");
        let known = Symmetry::all().find(|symmetry| symmetry.name() == wanted);
        known.ok_or_else(|| UnknownSymmetry(name.to_owned()))
    }
}

/// A name that no [`Symmetry`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown symmetry `{0}`; the symmetries are {names}", names = Vec::from_iter(Symmetry::all().map(Symmetry::name)).join(", "))]
pub struct UnknownSymmetry(String);
