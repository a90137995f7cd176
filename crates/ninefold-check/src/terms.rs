//! Cells, houses and constraints, as a record names them. Every number counts from 1, as in the JSON.
//! Whether a puzzle has them is for its [`Geometry`] to say.

use std::collections::BTreeSet;
use std::fmt;

use serde::Deserialize;

use crate::geometry::Geometry;

pub const LARGEST_SIZE: usize = 25;
/// How grids and candidates write the digits.
pub const SYMBOLS: &[u8; LARGEST_SIZE] = b"123456789ABCDEFGHIJKLMNOP";

/// A row, a column or a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "u8")]
pub struct Number(u8);

impl Number {
    pub fn at(index: usize) -> Number {
        Number(index as u8 + 1)
    }

    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl TryFrom<u8> for Number {
    type Error = String;

    fn try_from(value: u8) -> Result<Number, String> {
        require!(
            (1..=LARGEST_SIZE).contains(&value.into()),
            "{value} is not from 1 to {LARGEST_SIZE}"
        );
        Ok(Number(value))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub struct Cell {
    pub row: Number,
    pub column: Number,
}

impl Cell {
    /// Both count from 0.
    pub fn at(row: usize, column: usize) -> Cell {
        Cell { row: Number::at(row), column: Number::at(column) }
    }

    pub fn sees(self, other: Cell, geometry: &Geometry) -> bool {
        geometry.peers(self).binary_search(&other).is_ok()
    }

    /// Whether the two share an edge.
    pub fn borders(self, other: Cell) -> bool {
        self.row.0.abs_diff(other.row.0) + self.column.0.abs_diff(other.column.0) == 1
    }

    pub fn with(self, digit: Number) -> Candidate {
        Candidate { row: self.row, column: self.column, digit }
    }
}

/// In the order in which a cell's houses are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Row,
    Column,
    Box,
    Region,
    Diagonal,
    Window,
    Group,
    Extra,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "Coordinates")]
pub struct House {
    pub kind: Kind,
    /// Among those of its kind.
    pub number: usize,
}

impl House {
    pub fn contains(self, cell: Cell, geometry: &Geometry) -> bool {
        geometry.houses_at(cell).contains(&self)
    }

    pub fn is_row(self) -> bool {
        self.kind == Kind::Row
    }

    pub fn is_column(self) -> bool {
        self.kind == Kind::Column
    }

    pub fn is_line(self) -> bool {
        self.is_row() || self.is_column()
    }

    /// A box, or a jigsaw's region.
    pub fn is_block(self) -> bool {
        matches!(self.kind, Kind::Box | Kind::Region)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub struct Candidate {
    pub row: Number,
    pub column: Number,
    pub digit: Number,
}

pub type Candidates = BTreeSet<Candidate>;

impl Candidate {
    pub fn cell(self) -> Cell {
        Cell { row: self.row, column: self.column }
    }

    /// Whether the two cannot both hold.
    pub fn sees(self, other: Candidate, geometry: &Geometry) -> bool {
        if self.digit == other.digit {
            self.cell().sees(other.cell(), geometry)
        } else {
            self.cell() == other.cell()
        }
    }
}

/// Candidates of which at most one holds. But for `Apart`, exactly one does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "Coordinates")]
pub enum Constraint {
    Cell(Cell),
    Digit(House, Number),
    /// A digit in two cells that must differ.
    Apart([Cell; 2], Number),
}

impl Constraint {
    /// Whether still possible or not. There are none if the puzzle has no such constraint.
    pub fn members(self, geometry: &Geometry) -> Vec<Candidate> {
        let mut members: Vec<_> = match self {
            Constraint::Cell(cell) => geometry.digits().map(|digit| cell.with(digit)).collect(),
            Constraint::Digit(house, digit) => {
                geometry.cells_of(house).iter().map(|cell| cell.with(digit)).collect()
            }
            Constraint::Apart([a, b], digit) if a.sees(b, geometry) => {
                vec![a.with(digit), b.with(digit)]
            }
            Constraint::Apart(..) => Vec::new(),
        };
        members.retain(|&member| geometry.index(member).is_some());
        members
    }

    pub fn contains(self, candidate: Candidate, geometry: &Geometry) -> bool {
        match self {
            Constraint::Cell(cell) => cell == candidate.cell(),
            Constraint::Digit(house, digit) => {
                digit == candidate.digit && house.contains(candidate.cell(), geometry)
            }
            Constraint::Apart(..) => self.members(geometry).contains(&candidate),
        }
    }

    pub fn cell(self) -> Option<Cell> {
        if let Constraint::Cell(cell) = self { Some(cell) } else { None }
    }

    pub fn house(self) -> Option<House> {
        if let Constraint::Digit(house, _) = self { Some(house) } else { None }
    }

    pub fn digit(self) -> Option<Number> {
        if let Constraint::Digit(_, digit) | Constraint::Apart(_, digit) = self {
            Some(digit)
        } else {
            None
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Coordinates {
    row: Option<Number>,
    column: Option<Number>,
    r#box: Option<Number>,
    region: Option<Number>,
    diagonal: Option<Number>,
    window: Option<Number>,
    group: Option<Number>,
    extra: Option<u8>,
    cells: Option<[Cell; 2]>,
    digit: Option<Number>,
}

impl Coordinates {
    fn houses(&self) -> Vec<House> {
        let numbers = [
            (Kind::Row, self.row),
            (Kind::Column, self.column),
            (Kind::Box, self.r#box),
            (Kind::Region, self.region),
            (Kind::Diagonal, self.diagonal),
            (Kind::Window, self.window),
            (Kind::Group, self.group),
        ];
        let numbers = numbers
            .into_iter()
            .map(|(kind, number)| (kind, number.map(|it| it.0)))
            .chain([(Kind::Extra, self.extra)]);
        numbers.filter_map(|(kind, number)| Some(House { kind, number: number?.into() })).collect()
    }
}

impl TryFrom<Coordinates> for House {
    type Error = &'static str;

    fn try_from(at: Coordinates) -> Result<House, &'static str> {
        match (&at.houses()[..], at.cells, at.digit) {
            (&[house], None, None) => Ok(house),
            _ => Err("a house is its kind and its number alone"),
        }
    }
}

impl TryFrom<Coordinates> for Constraint {
    type Error = &'static str;

    fn try_from(at: Coordinates) -> Result<Constraint, &'static str> {
        match (&at.houses()[..], at.row.zip(at.column), at.cells, at.digit) {
            ([_, _], Some((row, column)), None, None) => Ok(Constraint::Cell(Cell { row, column })),
            (&[house], _, None, Some(digit)) => Ok(Constraint::Digit(house, digit)),
            ([], _, Some(cells), Some(digit)) => Ok(Constraint::Apart(cells, digit)),
            _ => Err(
                "a constraint is a row and a column, a house and a digit, or two cells and a digit",
            ),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row.0, self.column.0)
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} in {}", self.digit.0, self.cell())
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", format!("{:?}", self.kind).to_lowercase(), self.number)
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Constraint::Cell(cell) => cell.fmt(f),
            Constraint::Digit(house, digit) => write!(f, "{} in {house}", digit.0),
            Constraint::Apart([a, b], digit) => write!(f, "{} in {a} and {b}", digit.0),
        }
    }
}
