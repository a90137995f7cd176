//! Makes a puzzle of nine rows, checking what only the rows together can show.

use ninefold_base::{Cell, DigitSet};
use ninefold_syntax::rows::{Row, RowCell, Slot, Style};
use ninefold_syntax::symbols::odd_blank;

use crate::format::Format;
use crate::format::read::{ReadError, Reading, Record};
use crate::model::{Grid, Puzzle};

/// The most columns that a 9x9 takes in a spreadsheet, with its labels.
pub(crate) const LABELLED_WIDTH: usize = 11;

/// Among pencil marks, this is a cell that has no candidate left.
const NO_CANDIDATES: Slot = Slot::Blank('_');

/// One of the nine lines of a grid.
pub(super) struct GridRow<'a> {
    pub line: u64,
    /// `None` for a gap that stands for a row of blanks.
    pub row: Option<&'a Row>,
}

/// A cell with its place in the input.
#[derive(Clone, Copy)]
struct PlacedCell {
    slot: Slot,
    line: u64,
    column: usize,
}

impl PlacedCell {
    fn blame(self, error: ReadError) -> ReadError {
        error.on_line(self.line).at_column(self.column)
    }
}

pub(super) fn record(rows: &[GridRow]) -> Reading {
    let first_line = rows[0].line;
    let written: Vec<&Row> = rows.iter().filter_map(|one| one.row).collect();
    let skipped = leading_columns(&written).map_err(|error| error.on_line(first_line))?;
    let may_be_short = written.iter().all(|row| is_compact_with_dots(row));

    let mut cells = Vec::with_capacity(81);
    for &GridRow { line, row } in rows {
        let own = match row {
            Some(row) => {
                cells_of(row, skipped, may_be_short).map_err(|error| error.on_line(line))?
            }
            None => &[],
        };
        let padding = std::iter::repeat(RowCell { slot: Slot::SPACE, column: 1 });
        for RowCell { slot, column } in own.iter().copied().chain(padding).take(9) {
            cells.push(PlacedCell { slot, line, column });
        }
    }

    let has_marks = cells.iter().any(|cell| matches!(cell.slot, Slot::Marks(_)));
    check_marks(&cells)?;
    check_blanks(&cells, has_marks)?;
    let format = match written.first().map(|row| row.style) {
        _ if has_marks => Format::Marks,
        Some(Style::Framed) => Format::Boxed,
        Some(Style::Spaced | Style::Sheet) => Format::Spaced,
        _ => Format::Grid,
    };
    let record = Record::new(puzzle(&cells, has_marks), format, first_line);
    Ok(record.with_warning(short_row_warning(&written)))
}

/// Only in a grid of such rows may the blanks at the end of a row be left out.
fn is_compact_with_dots(row: &Row) -> bool {
    let is_other_blank = |slot| matches!(slot, Slot::Blank(sign) if sign != '.' && sign != ' ');
    matches!(row.style, Style::Compact | Style::Ragged) && !row.slots().any(is_other_blank)
}

/// Where some rows write out their last blanks, a short one may have lost a cell.
fn short_row_warning(rows: &[&Row]) -> Option<String> {
    const DOT: Slot = Slot::Blank('.');
    let short = rows.iter().find(|row| row.cells.len() < 9 && row.contains(DOT))?;
    rows.iter().any(|row| row.slots().last() == Some(DOT)).then(|| {
        format!(
            "line {} has only {} cells; the rest of that row was read as blank",
            short.line,
            short.cells.len()
        )
    })
}

/// How many columns of a spreadsheet, empty or with row labels, stand left of the grid.
fn leading_columns(rows: &[&Row]) -> Result<usize, ReadError> {
    if rows.iter().any(|row| row.style != Style::Sheet) {
        return Ok(0);
    }
    let width = rows.iter().map(|row| row.cells.len()).min().unwrap_or(0);
    let is_used = |column: &usize| rows.iter().any(|row| row.cells[*column].slot != Slot::SPACE);
    let Some(first) = (0..width).find(is_used) else { return Ok(0) };
    let last = (0..width).rfind(is_used).unwrap_or(first);
    let used_width = last + 1 - first;
    let has_room_for_labels = used_width > 9 || width == first + 10;
    if has_room_for_labels && are_row_labels(rows, first) {
        Ok(first + 1)
    } else if width <= 9 || first == 0 {
        Ok(0)
    } else if used_width >= 9 {
        Ok(first)
    } else if last + 1 == width {
        Ok(width - 9)
    } else {
        Err(ReadError::malformed(
            "this sheet has empty columns on both sides, so its grid could start in either; keep just nine",
        ))
    }
}

/// Whether a column has nine numbers or letters in rising order.
fn are_row_labels(rows: &[&Row], column: usize) -> bool {
    let label = |row: &&Row| match row.cells[column].slot {
        Slot::Blank('0') => Some('0'),
        Slot::Given(digit) => Some(char::from(b'0' + digit.value())),
        // A label such as `r1` has been read as a single pencil mark.
        Slot::Marks(digits) => digits.single().map(|digit| char::from(b'0' + digit.value())),
        Slot::Stray(letter) => Some(letter),
        _ => None,
    };
    let labels: Option<Vec<char>> = rows.iter().map(label).collect();
    labels.is_some_and(|labels| {
        labels.len() == 9 && labels.is_sorted_by(|upper, lower| upper < lower)
    })
}

/// The cells of a row after the skipped columns. They are nine, unless the row `may_be_short`.
fn cells_of(row: &Row, skipped: usize, may_be_short: bool) -> Result<&[RowCell], ReadError> {
    let mut cells = &row.cells[skipped..];
    while let [kept @ .., RowCell { slot: Slot::SPACE, .. }] = cells
        && kept.len() >= 9
    {
        cells = kept;
    }
    for cell in cells {
        if let Slot::Stray(symbol) = cell.slot {
            let error =
                if symbol.is_ascii_digit() { not_a_digit() } else { ReadError::stray(symbol) };
            return Err(error.at_column(cell.column));
        }
    }
    let is_ragged = row.style == Style::Ragged;
    let is_good = if is_ragged { may_be_short } else { cells.len() == 9 };
    if is_good {
        return Ok(cells);
    }
    let count = cells.iter().filter(|cell| !is_ragged || cell.slot != Slot::SPACE).count();
    let column = cells.get(9).or(cells.last()).map_or(1, |cell| cell.column);
    Err(ReadError::malformed(format!("this row has {count} cells, not 9")).at_column(column))
}

fn not_a_digit() -> ReadError {
    ReadError::malformed("a cell holds one digit from 1 to 9, a blank, or different candidates")
}

/// Among blanks, a cell or two with several digits are typing errors rather than a player's marks. So
/// is any such cell in a grid whose blanks are zeros.
fn check_marks(cells: &[PlacedCell]) -> Result<(), ReadError> {
    let marked = cells.iter().filter(|cell| matches!(cell.slot, Slot::Marks(_)));
    let Some(first) = marked.clone().next() else { return Ok(()) };
    let is_blank =
        |cell: &PlacedCell| matches!(cell.slot, Slot::Blank(_)) && cell.slot != NO_CANDIDATES;
    let has_zeros = cells.iter().any(|cell| cell.slot == Slot::Blank('0'));
    if cells.iter().any(is_blank) && (marked.count() <= 2 || has_zeros) {
        return Err(first.blame(not_a_digit()));
    }
    Ok(())
}

/// The blanks must all have one sign.
fn check_blanks(cells: &[PlacedCell], has_marks: bool) -> Result<(), ReadError> {
    let blanks = cells.iter().filter_map(|cell| match cell.slot {
        Slot::SPACE => None,
        NO_CANDIDATES if has_marks => None,
        Slot::Blank(sign) => Some((sign, cell)),
        _ => None,
    });
    match odd_blank(blanks) {
        Some((sign, cell)) => Err(cell.blame(ReadError::stray(sign))),
        None => Ok(()),
    }
}

fn puzzle(cells: &[PlacedCell], has_marks: bool) -> Puzzle {
    let mut givens = Grid::classic([0; 81]);
    let mut grid = Grid::classic([0; 81]);
    for (cell, written) in Cell::all_in(9).zip(cells) {
        let digit = match written.slot {
            Slot::Given(digit) | Slot::Entry(digit) => Some(digit),
            Slot::Marks(digits) => digits.single(),
            Slot::Blank(_) | Slot::Stray(_) => None,
        };
        grid.set(cell, digit);
        if !matches!(written.slot, Slot::Entry(_)) {
            givens.set(cell, digit);
        }
    }
    let marks = cells.iter().map(|cell| match cell.slot {
        Slot::Marks(digits) => Some(digits),
        NO_CANDIDATES if has_marks => Some(DigitSet::EMPTY),
        _ => None,
    });
    Puzzle::with_some_marks(givens, grid, marks)
}
