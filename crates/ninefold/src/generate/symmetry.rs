//! Symmetries of the pattern of givens.

use std::fmt;
use std::str::FromStr;

use crate::model::{Cell, CellSet};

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

    /// The sets of cells that must be all givens or all blanks.
    pub(super) fn orbits(self) -> Vec<CellSet> {
        let orbit = |cell| -> CellSet {
            std::iter::successors(Some(cell), |&cell| Some(self.image(cell))).take(4).collect()
        };
        Cell::all().filter(|&cell| orbit(cell).first() == Some(cell)).map(orbit).collect()
    }

    /// Whether some pattern has this many givens.
    pub(super) fn allows(self, clues: usize) -> bool {
        self != Symmetry::QuarterTurn || clues % 4 <= 1
    }

    fn image(self, cell: Cell) -> Cell {
        let (row, column) = (cell.row_index(), cell.column_index());
        match self {
            Symmetry::None => cell,
            Symmetry::Rotational => Cell::at(8 - row, 8 - column),
            Symmetry::Mirror => Cell::at(row, 8 - column),
            Symmetry::Diagonal => Cell::at(column, row),
            Symmetry::QuarterTurn => Cell::at(column, 8 - row),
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
