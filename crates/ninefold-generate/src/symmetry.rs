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

    /// The *orbits*: the sets of cells that must be all givens or all blanks.
    pub(crate) fn orbits<G: Geometry>(self, size: usize) -> Vec<CellSet<G>> {
        let mut orbits = Vec::new();
        for cell in Cell::all_in(size) {
            let mut orbit = CellSet::<G>::of(cell);
            let mut image = self.image(cell, size);
            while image != cell {
                orbit.insert(image);
                image = self.image(image, size);
            }
            if orbit.first() == Some(cell) {
                orbits.push(orbit);
            }
        }
        orbits
    }

    /// The number of givens is a multiple of this, apart from the centre of an odd grid. It is 1 where
    /// enough orbits are single cells to make up any number.
    pub(crate) fn count_step(self, size: usize) -> usize {
        match self {
            Symmetry::QuarterTurn => 4,
            Symmetry::Rotational | Symmetry::Mirror if size.is_multiple_of(2) => 2,
            _ => 1,
        }
    }

    /// Whether some pattern has this many givens.
    pub(crate) fn allows(self, givens: usize, size: usize) -> bool {
        givens % self.count_step(size) <= size % 2
    }

    /// The cell that this one is mapped to.
    fn image(self, cell: Cell, size: usize) -> Cell {
        let row = cell.row_index();
        let column = cell.column_index();
        let last = size - 1;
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
