//! Cells, houses and constraints, as a record names them. Every number counts from 1, as in the JSON.
//! Whether a puzzle has them is for its geometry to say.

use std::collections::BTreeSet;
use std::fmt;

use serde::Deserialize;

use crate::rejection::Check;

pub const LARGEST_SIZE: usize = 25;
/// How grids and candidates write the digits.
pub const SYMBOLS: &[u8; LARGEST_SIZE] = b"123456789ABCDEFGHIJKLMNOP";

/// A row, a column or a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "u8")]
pub struct Number(u8);

impl Number {
    /// The number with this index, which counts from 0.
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
    /// The cell with these indexes, which count from 0.
    pub fn at(row: usize, column: usize) -> Cell {
        Cell { row: Number::at(row), column: Number::at(column) }
    }

    /// Whether the two share an edge.
    pub fn borders(self, other: Cell) -> bool {
        self.row.0.abs_diff(other.row.0) + self.column.0.abs_diff(other.column.0) == 1
    }

    pub fn with(self, digit: Number) -> Candidate {
        Candidate { row: self.row, column: self.column, digit }
    }
}

/// Reads names such as `r1c2`, which must be cells of a grid of this size.
pub fn parse_cells(names: &[String], size: usize) -> Check<Vec<Cell>> {
    let cells: Option<Vec<Cell>> = names.iter().map(|name| parse_cell(name, size)).collect();
    Ok(cells.ok_or("a rule names a cell that the grid lacks")?)
}

fn parse_cell(name: &str, size: usize) -> Option<Cell> {
    let (row, column) = name.strip_prefix('r')?.split_once('c')?;
    let row: usize = row.parse().ok()?;
    let column: usize = column.parse().ok()?;
    let is_inside = (1..=size).contains(&row) && (1..=size).contains(&column);
    if is_inside { Some(Cell::at(row - 1, column - 1)) } else { None }
}

/// The kinds of house, in the order in which a cell's houses are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HouseKind {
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
    pub kind: HouseKind,
    /// Its number among the houses of its kind.
    pub number: usize,
}

impl House {
    pub fn is_row(self) -> bool {
        self.kind == HouseKind::Row
    }

    pub fn is_column(self) -> bool {
        self.kind == HouseKind::Column
    }

    pub fn is_line(self) -> bool {
        self.is_row() || self.is_column()
    }

    /// Whether it is a box, or a jigsaw's region.
    pub fn is_block(self) -> bool {
        matches!(self.kind, HouseKind::Box | HouseKind::Region)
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
}

/// Candidates of which at most one holds. In a `Cell` or a `Digit`, exactly one does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "Coordinates")]
pub enum Constraint {
    Cell(Cell),
    Digit(House, Number),
    /// A digit in two cells that must differ.
    Apart([Cell; 2], Number),
}

impl Constraint {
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

/// The JSON object of a house or a constraint. The fields that are present say which it is.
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
    /// A house for each field that names one. A cell names two: its row and its column.
    fn houses(&self) -> Vec<House> {
        let numbers = [
            (HouseKind::Row, self.row),
            (HouseKind::Column, self.column),
            (HouseKind::Box, self.r#box),
            (HouseKind::Region, self.region),
            (HouseKind::Diagonal, self.diagonal),
            (HouseKind::Window, self.window),
            (HouseKind::Group, self.group),
        ];
        let mut houses = Vec::new();
        for (kind, number) in numbers {
            if let Some(Number(number)) = number {
                houses.push(House { kind, number: number.into() });
            }
        }
        if let Some(number) = self.extra {
            houses.push(House { kind: HouseKind::Extra, number: number.into() });
        }
        houses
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
