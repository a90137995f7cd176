//! Makes a puzzle of nine rows, checking what only the rows together can show.

use ninefold_base::{Cell, DigitSet};

use crate::format::Format;
use crate::format::read::classify::row::{Row, Slot, Style};
use crate::format::read::{ReadError, Record, symbols};
use crate::model::{Grid, Puzzle};

/// Takes each row's line, and the row unless it is all blank.
pub(super) fn record(rows: &[(u64, Option<&Row>)]) -> Result<Record, ReadError> {
    let written: Vec<&Row> = rows.iter().filter_map(|&(_, row)| row).collect();
    let skipped = leading_columns(&written).map_err(|error| error.on_line(rows[0].0))?;
    let may_be_short = written.iter().all(|row| {
        matches!(row.style, Style::Compact | Style::Ragged)
            && row
                .slots
                .iter()
                .all(|(slot, _)| !matches!(slot, Slot::Blank(sign) if !matches!(sign, '.' | ' ')))
    });

    let mut slots = Vec::with_capacity(81);
    for &(line, row) in rows {
        let cells = row
            .map_or(Ok(&[][..]), |row| nine_cells(row, skipped, may_be_short))
            .map_err(|error| error.on_line(line))?;
        let padded = cells.iter().copied().chain(std::iter::repeat((Slot::Blank(' '), 1)));
        slots.extend(padded.take(9).map(|(slot, column)| (slot, (line, column))));
    }

    let (puzzle, has_marks) = puzzle(&slots)?;
    let format = match written.first().map(|row| row.style) {
        _ if has_marks => Format::Marks,
        Some(Style::Framed) => Format::Boxed,
        Some(Style::Spaced | Style::Sheet) => Format::Spaced,
        _ => Format::Grid,
    };
    let record = Record::new(puzzle, format, rows[0].0);
    let ends_in_dot = |row: &&Row| matches!(row.slots.last(), Some((Slot::Blank('.'), _)));
    Ok(match written.iter().find(|row| row.slots.len() < 9 && row.uses(Slot::Blank('.'))) {
        Some(short) if written.iter().any(ends_in_dot) => record.warned(format!(
            "line {} has only {} cells; the rest of that row was read as blank",
            short.line,
            short.slots.len()
        )),
        _ => record,
    })
}

/// How many columns of a spreadsheet, empty or with row labels, stand left of the grid.
fn leading_columns(rows: &[&Row]) -> Result<usize, ReadError> {
    let width = rows
        .iter()
        .map(|row| if row.style == Style::Sheet { row.slots.len() } else { 0 })
        .min()
        .unwrap_or(0);
    let used = |column: &usize| rows.iter().any(|row| row.slots[*column].0 != Slot::Blank(' '));
    let (Some(first), Some(last)) = ((0..width).find(used), (0..width).rfind(used)) else {
        return Ok(0);
    };
    let label = |row: &&Row| match row.slots[first].0 {
        Slot::Blank('0') => Some('0' as u32),
        Slot::Given(digit) => Some(u32::from(b'0' + digit.value())),
        Slot::Marks(digits) => digits.single().map(|digit| u32::from(b'0' + digit.value())),
        Slot::Stray(letter) => Some(letter as u32),
        _ => None,
    };
    let labels: Option<Vec<u32>> = rows.iter().map(label).collect();
    let labelled = width > first + 9
        && labels.is_some_and(|labels| labels.len() == 9 && labels.is_sorted_by(|a, b| a < b));
    if labelled && (last >= first + 9 || width == first + 10) {
        Ok(first + 1)
    } else if width <= 9 || first == 0 {
        Ok(0)
    } else if last >= first + 8 {
        Ok(first)
    } else if last + 1 == width {
        Ok(width - 9)
    } else {
        Err(ReadError::malformed(
            "this sheet has empty columns on both sides, so its grid could start in either; keep just nine",
        ))
    }
}

fn nine_cells(
    row: &Row,
    skipped: usize,
    may_be_short: bool,
) -> Result<&[(Slot, usize)], ReadError> {
    let mut cells = &row.slots[skipped..];
    while let [kept @ .., (Slot::Blank(' '), _)] = cells
        && kept.len() >= 9
    {
        cells = kept;
    }
    for &(slot, column) in cells {
        match slot {
            Slot::Stray(symbol) if symbol.is_ascii_digit() => {
                return Err(not_a_digit().at_column(column));
            }
            Slot::Stray(symbol) => return Err(ReadError::stray(symbol).at_column(column)),
            _ => {}
        }
    }
    if cells.len() == 9 && row.style != Style::Ragged || row.style == Style::Ragged && may_be_short
    {
        return Ok(cells);
    }
    let count = if row.style == Style::Ragged {
        cells.iter().filter(|(slot, _)| *slot != Slot::Blank(' ')).count()
    } else {
        cells.len()
    };
    let column = cells.get(9).or(cells.last()).map_or(1, |&(_, column)| column);
    Err(ReadError::malformed(format!("this row has {count} cells, not 9")).at_column(column))
}

fn not_a_digit() -> ReadError {
    ReadError::malformed("a cell holds one digit from 1 to 9, a blank, or different candidates")
}

/// The puzzle, and whether it was written as pencil marks.
fn puzzle(slots: &[(Slot, (u64, usize))]) -> Result<(Puzzle, bool), ReadError> {
    let blanks = slots.iter().filter_map(|&(slot, place)| match slot {
        Slot::Blank(sign) if sign != ' ' => Some((sign, place)),
        _ => None,
    });
    let mut groups = slots.iter().filter(|(slot, _)| matches!(slot, Slot::Marks(_)));
    let has_marks = groups.clone().next().is_some();
    let open_cells =
        slots.iter().filter(|(slot, _)| matches!(slot, Slot::Blank(sign) if *sign != '_')).count();
    // Among blanks, a stray group or two is a typing slip rather than a player's marks.
    let slip = open_cells > 0
        && (groups.clone().count() < 3 || blanks.clone().any(|(sign, _)| sign == '0'));
    if let Some(&(_, (line, column))) = groups.next().filter(|_| slip) {
        return Err(not_a_digit().on_line(line).at_column(column));
    }
    if let Some((sign, (line, column))) =
        symbols::odd_blank(blanks.filter(|&(sign, _)| !has_marks || sign != '_'))
    {
        return Err(ReadError::stray(sign).on_line(line).at_column(column));
    }

    let (mut givens, mut grid) = (Grid::classic([0; 81]), Grid::classic([0; 81]));
    for (cell, &(slot, _)) in Cell::all_in(9).zip(slots) {
        let (digit, given) = match slot {
            Slot::Given(digit) => (Some(digit), true),
            Slot::Entry(digit) => (Some(digit), false),
            Slot::Marks(digits) => (digits.single(), true),
            _ => (None, false),
        };
        grid.set(cell, digit);
        givens.set(cell, digit.filter(|_| given));
    }
    let marks = slots.iter().map(|&(slot, _)| match slot {
        Slot::Marks(digits) => Some(digits),
        Slot::Blank('_') if has_marks => Some(DigitSet::EMPTY),
        _ => None,
    });
    Ok((Puzzle::with_some_marks(givens, grid, marks), has_marks))
}
