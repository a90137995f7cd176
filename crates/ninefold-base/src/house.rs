//! The names of houses. Which cells one has is for the rules to say.

use std::fmt;

/// The kinds of house, in the order in which the houses of a puzzle are numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    /// A long diagonal. The first falls from the top left, and the second rises from the bottom left.
    Diagonal,
    /// A window of a windoku.
    Window,
    /// The cells that have one place in their boxes.
    Group,
    /// An extra region that has a cell for every digit.
    Extra,
    /// A jigsaw's region, in place of a box.
    Region,
    /// A box.
    Box,
    /// A column.
    Column,
    /// A row.
    Row,
}

impl HouseKind {
    /// The kinds of *line*: a row and a column.
    pub const LINES: [HouseKind; 2] = [HouseKind::Row, HouseKind::Column];

    /// Whether it is a *block*: a box, or the region that stands in for one.
    pub fn is_block(self) -> bool {
        matches!(self, HouseKind::Box | HouseKind::Region)
    }

    /// Whether it is a row or a column.
    pub fn is_line(self) -> bool {
        matches!(self, HouseKind::Row | HouseKind::Column)
    }

    /// Its name in a proof.
    pub fn key(self) -> &'static str {
        if self == HouseKind::Extra { "extra" } else { self.name() }
    }

    /// What a sentence calls one such house.
    pub fn name(self) -> &'static str {
        self.names()[0]
    }

    /// What a sentence calls several.
    pub fn plural(self) -> &'static str {
        self.names()[1]
    }

    fn names(self) -> [&'static str; 2] {
        match self {
            HouseKind::Diagonal => ["diagonal", "diagonals"],
            HouseKind::Window => ["window", "windows"],
            HouseKind::Group => ["group", "groups"],
            HouseKind::Extra => ["extra region", "extra regions"],
            HouseKind::Region => ["region", "regions"],
            HouseKind::Box => ["box", "boxes"],
            HouseKind::Column => ["column", "columns"],
            HouseKind::Row => ["row", "rows"],
        }
    }
}

/// Cells that hold every digit exactly once. A puzzle's houses are numbered in the order of their
/// kinds, so the blocks, the columns and the rows come last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(4))]
pub struct House {
    number: u8,
    kind: HouseKind,
    index: u8,
}

impl House {
    /// The house with this number among all a puzzle's houses, and this index among those of its kind.
    pub const fn new(number: usize, kind: HouseKind, index: usize) -> House {
        House { number: number as u8, kind, index: index as u8 }
    }

    /// Its place among all the houses of its puzzle, from 0.
    #[inline]
    pub const fn number(self) -> usize {
        self.number as usize
    }

    /// Its kind.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        self.kind
    }

    /// Its place among the houses of its kind, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.index as usize
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.kind, self.index) {
            (HouseKind::Diagonal, 0) => f.write_str("the falling diagonal"),
            (HouseKind::Diagonal, _) => f.write_str("the rising diagonal"),
            (kind, index) => write!(f, "{} {}", kind.name(), index + 1),
        }
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A house of some cell, and that cell's place among its cells in reading order.
#[derive(Clone, Copy, Debug)]
pub struct Seat {
    /// The house.
    pub house: House,
    /// The cell's place in it, from 0.
    pub place: u8,
}
