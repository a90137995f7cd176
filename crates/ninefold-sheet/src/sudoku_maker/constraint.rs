//! One constraint, and the numbers by which it names cells, edges, corners and places outside the grid.

use ninefold_base::Cell;
use ninefold_syntax::json::{is_set, items};
use serde_json::Value;

use super::kind::Kind;
use crate::drawing::Point;
use crate::error::SheetError;
use crate::sheet::StatedRule;

/// The fields of all the known types. Any other may change what a constraint means.
const KNOWN_FIELDS: &str = "type name disabled solverIgnored style regions groups cells clues negative \
    overrideNegativeRatios overrideNegativeDifferences thermometers slow cages lines minDifference \
    singleRegionTotals bulbsWithArrows params symbols patterns overrides triggers effects editor useDefaults";

pub(super) struct Constraint<'a> {
    pub kind: Kind,
    pub fields: &'a Value,
    /// The size of the grid.
    pub size: usize,
    /// The first version of the format writes 0 for a clue with no number.
    pub zero_is_blank: bool,
}

/// A number outside the grid.
pub(super) struct OuterClue {
    pub value: i32,
    /// The middle of the place where it stands.
    pub spot: Point,
    /// The rows and columns from each cell that it looks at to the next.
    pub step: (isize, isize),
    /// The cells that it looks at, nearest first.
    pub cells: Vec<Cell>,
}

impl<'a> Constraint<'a> {
    pub fn list(&self, name: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
        items(&self.fields[name])
    }

    pub fn style(&self) -> &'a Value {
        &self.fields["style"]
    }

    /// Whether the setter has told Sudoku Maker's solver to leave it out.
    pub fn is_ignored(&self) -> bool {
        self.fields["solverIgnored"] == true
    }

    /// Whether the link says how it looks. Dots and quadruples always look the same.
    pub fn is_styled(&self) -> bool {
        matches!(self.kind, Kind::Difference | Kind::Ratio | Kind::Xv | Kind::Quadruple)
            || self.style().is_object()
    }

    /// What a message calls it.
    pub fn phrase(&self) -> String {
        let unknown =
            || format!("a constraint of the unknown type {:.20}", self.fields["type"].to_string());
        let noun = self.kind.noun().map_or_else(unknown, str::to_owned);
        let name = self.fields["name"].as_str().or(self.fields["definition"]["name"].as_str());
        match name.map(str::trim) {
            None | Some("") => noun,
            Some(name) => format!("{noun} named \"{name:.60}\""),
        }
    }

    pub fn unknown_options(&self) -> impl Iterator<Item = &'a String> + use<'a> {
        // These kinds are reported as a whole.
        let is_known = !matches!(self.kind, Kind::Custom | Kind::Unknown);
        let fields = self.fields.as_object().filter(|_| is_known).into_iter().flatten();
        let unknown = fields.filter(|(name, value)| {
            !KNOWN_FIELDS.split(' ').any(|known| known == *name) && is_set(value)
        });
        unknown.map(|(name, _)| name)
    }

    pub fn malformed(&self, reason: &str) -> SheetError {
        SheetError::Malformed(format!("{}: {reason}", self.phrase()))
    }

    /// One of the rules that it comes to.
    pub fn rule(&self, id: &'static str, values: &[i32], groups: Vec<Vec<Cell>>) -> StatedRule {
        StatedRule { id, values: values.to_vec(), groups, needs_drawing: !self.is_styled() }
    }

    pub fn number(&self, value: &Value) -> Result<i32, SheetError> {
        let number = value.as_i64().and_then(|number| number.try_into().ok());
        number.ok_or_else(|| {
            self.malformed(&format!("`{:.20}` is no whole number", value.to_string()))
        })
    }

    /// The row and the column of a place, counted from 0 in a table of this width and height.
    fn place(&self, id: &Value, width: usize, height: usize) -> Result<(usize, usize), SheetError> {
        match usize::try_from(self.number(id)?) {
            Ok(index) if index < width * height => Ok((index / width, index % width)),
            _ => Err(self.outside(id)),
        }
    }

    fn outside(&self, id: &Value) -> SheetError {
        self.malformed(&format!("{id} names no place for it in a {0}x{0}", self.size))
    }

    pub fn cell(&self, id: &Value) -> Result<Cell, SheetError> {
        let (row, column) = self.place(id, self.size, self.size)?;
        Ok(Cell::at(row, column))
    }

    pub fn cells(&self, ids: &Value) -> Result<Vec<Cell>, SheetError> {
        if !ids.is_array() && !ids.is_null() {
            return Err(self.malformed("its cells must be a list"));
        }
        items(ids).map(|id| self.cell(id)).collect()
    }

    /// The cells in the field `cells`.
    pub fn marked_cells(&self) -> Result<Vec<Cell>, SheetError> {
        self.cells(&self.fields["cells"])
    }

    /// The lists of cells in a list, but for those of one cell, which ask nothing.
    pub fn paths(&self, lists: &Value) -> Result<Vec<Vec<Cell>>, SheetError> {
        let mut paths: Vec<_> =
            items(lists).map(|ids| self.cells(ids)).collect::<Result<_, _>>()?;
        paths.retain(|path| path.len() > 1);
        Ok(paths)
    }

    pub fn lines(&self) -> Result<Vec<Vec<Cell>>, SheetError> {
        let name = if self.kind == Kind::Thermometer { "thermometers" } else { "lines" };
        self.paths(&self.fields[name])
    }

    /// The two cells of a clue's edge, in reading order. Each row numbers the left edges of its cells, and then
    /// their lower edges.
    pub fn edge(&self, clue: &Value) -> Result<[Cell; 2], SheetError> {
        let id = &clue["edge"];
        let (half_row, column) = self.place(id, self.size, 2 * self.size)?;
        let cell = Cell::at(half_row / 2, column);
        let edge = if half_row % 2 == 0 {
            cell.moved((0, -1), self.size).map(|left| [left, cell])
        } else {
            cell.moved((1, 0), self.size).map(|below| [cell, below])
        };
        edge.ok_or_else(|| self.outside(id))
    }

    /// The row and the column of a clue's corner. The top left corner of the grid has 0 for both.
    pub fn corner(&self, clue: &Value) -> Result<(usize, usize), SheetError> {
        self.place(&clue["corner"], self.size + 1, self.size + 1)
    }

    /// Its clues outside the grid, but for those that have no number.
    pub fn outer_clues(&self) -> Result<Vec<OuterClue>, SheetError> {
        let zero_is_blank = self.zero_is_blank && self.kind != Kind::Sandwich;
        let is_blank = |value: &Value| value.is_null() || (zero_is_blank && value == 0);
        let numbered = self.list("clues").filter(|clue| !is_blank(&clue["value"]));
        numbered.map(|clue| self.outer_clue(clue)).collect()
    }

    /// The places are numbered as the cells of a grid with one more ring. A `diagonal` of 1 rises to the right.
    fn outer_clue(&self, clue: &Value) -> Result<OuterClue, SheetError> {
        let id = &clue["outerCell"];
        let (row, column) = self.place(id, self.size + 2, self.size + 2)?;
        let inwards = |line: usize| isize::from(line == 0) - isize::from(line == self.size + 1);
        let slope = isize::from(clue["diagonal"] == -1) - isize::from(clue["diagonal"] == 1);
        let step = match (inwards(row), inwards(column)) {
            (0, 0) => return Err(self.outside(id)),
            (0, right) => (right * slope, right),
            (down, 0) => (down, down * slope),
            from_corner => from_corner,
        };
        let first = Cell::new(row.wrapping_add_signed(step.0), column.wrapping_add_signed(step.1));
        let first = first.filter(|cell| cell.is_in(self.size)).ok_or_else(|| self.outside(id))?;
        Ok(OuterClue {
            value: self.number(&clue["value"])?,
            spot: Point { x: column as f32 - 0.5, y: row as f32 - 0.5 },
            step,
            cells: first.ray(step, self.size).collect(),
        })
    }
}
