//! Decides which consecutive rows make a grid, so that a bad grid never shifts the next.

use super::LOOKAHEAD;
use crate::format::read::classify;
use crate::format::read::classify::row::{OTHER_SIDES, Row, Slot, Style};
use crate::format::read::group::rows::assemble;
use crate::format::{ReadError, Record};

/// A puzzle's number has at most this many figures. A longer line is a row that was cut short.
const LONGEST_HEADING: usize = 4;

/// The side of the smallest Sudoku.
const SMALLEST_SIDE: usize = 4;

#[derive(Clone)]
pub(super) enum Line {
    Row(Row),
    /// Only spaces, bars or delimiters, as wide as a row: a row of blanks, or a gap.
    Hollow(u64),
    Empty(u64),
    /// A line that is no row and ends no grid, such as a comment.
    Aside(Box<classify::Line>),
}

/// What the lines at the front of a block are.
pub(super) struct Cut {
    pub consumed: usize,
    pub grids: Vec<Result<Record, ReadError>>,
}

impl Line {
    pub fn row(&self) -> Option<&Row> {
        if let Line::Row(row) = self { Some(row) } else { None }
    }

    /// What the later stages see of it, if it belongs to no grid.
    pub fn passed_on(&self) -> classify::Line {
        match self {
            Line::Row(row) => classify::Line::of_kind(classify::Kind::Scrap, row.line),
            Line::Hollow(line) | Line::Empty(line) => {
                classify::Line::of_kind(classify::Kind::Gap, *line)
            }
            Line::Aside(line) => (**line).clone(),
        }
    }
}

/// Settles the lines that their neighbours explain: rules that look like rows, and case numbers.
pub(super) fn tidied(lines: &[Line]) -> Vec<Line> {
    let mut kept = Vec::with_capacity(lines.len());
    let mut rows = 0;
    for (index, line) in lines.iter().enumerate() {
        if let Line::Row(row) = line {
            // Nine dashes are a row only among rows that have dashes for blanks.
            let mut nearby = lines[index.saturating_sub(4)..].iter().take(9).filter_map(Line::row);
            if let Some(sign) = row.only_blank().filter(|sign| !matches!(sign, '.' | '0'))
                && !nearby.any(|other| other.has_digit() && other.uses(Slot::Blank(sign)))
            {
                continue;
            }
            let following = &lines[index + 1..lines.len().min(index + LOOKAHEAD)];
            let heads_grid = rows % 9 == 0
                && row.may_be_heading
                && row.slots.len() <= LONGEST_HEADING
                && first_row(following) == Some(0)
                && following
                    .iter()
                    .filter_map(Line::row)
                    .take(9)
                    .filter(|row| row.is_whole())
                    .count()
                    == 9;
            if heads_grid {
                let scrap = classify::Line::of_kind(classify::Kind::Scrap, row.line);
                kept.push(Line::Aside(Box::new(scrap)));
                continue;
            }
            rows += 1;
        }
        kept.push(line.clone());
    }
    kept
}

pub(super) fn first_row(lines: &[Line]) -> Option<usize> {
    lines.iter().position(|line| line.row().is_some())
}

pub(super) fn run_length(lines: &[Line]) -> usize {
    lines.iter().map_while(Line::row).count()
}

fn may_be_heading(line: &Line) -> bool {
    line.row().is_some_and(|row| row.may_be_heading)
}

/// The first reading that gives whole grids, from the plainest to the loosest.
pub(super) fn whole_grids(lines: &[Line], follows_grid: bool) -> Option<Cut> {
    let first = first_row(lines)?;
    let run = run_length(&lines[first..]);
    let heading = usize::from(may_be_heading(&lines[first]));
    let footer = usize::from(may_be_heading(&lines[first + run - 1]));
    let plain = [(0, 0), (heading, 0), (0, footer), (heading, footer)].into_iter().find_map(
        |(above, below)| {
            let rows = run.checked_sub(above + below).filter(|rows| *rows > 0 && rows % 9 == 0)?;
            Some(Cut { consumed: first + run, ..in_nines(lines, first + above, rows) })
        },
    );
    let earliest = usize::from(follows_grid).max(first.saturating_sub(2)).min(first);
    let after_heading = first + heading..first + 2 * heading;
    plain
        .or_else(|| with_blank_rows(lines, earliest..first + 1, follows_grid))
        .or_else(|| with_blank_rows(lines, after_heading, false))
        .or_else(|| double_spaced(lines, first))
        .or_else(|| across_gaps(lines, first + heading))
        .or_else(|| across_gaps(lines, first))
}

pub(super) fn in_nines(lines: &[Line], first: usize, rows: usize) -> Cut {
    let grids = (first..first + rows).step_by(9).map(|start| grid(lines[start..start + 9].iter()));
    Cut { consumed: first + rows, grids: grids.collect() }
}

/// Nine lines, some of them gaps that are rows of blanks in a grid that has no sign for a blank.
fn with_blank_rows(
    lines: &[Line],
    starts: std::ops::Range<usize>,
    follows_grid: bool,
) -> Option<Cut> {
    let empties =
        |window: &[Line]| window.iter().filter(|line| matches!(line, Line::Empty(_))).count();
    let fits = |&start: &usize| {
        let Some(window) = lines.get(start..start + 9) else { return false };
        let rows = window.iter().filter_map(Line::row);
        let ragged = rows.clone().any(|row| row.style == Style::Ragged);
        let unsigned = rows.clone().any(|row| row.uses(Slot::Blank(' ')));
        // A band with two empty rows has several solutions, so these are more likely spacing.
        (if ragged {
            window.chunks(3).all(|band| empties(band) < 2)
        } else {
            unsigned && empties(window) == 0
        }) && !window.iter().any(|line| matches!(line, Line::Aside(_)))
            && lines.get(start + 9).and_then(Line::row).is_none()
    };
    let mut starts: Vec<usize> = starts.filter(fits).collect();
    let fewest = starts.iter().map(|&start| empties(&lines[start..start + 9])).min()?;
    starts.retain(|&start| empties(&lines[start..start + 9]) == fewest);
    let start = *starts.first()?;
    // A grid starts on a file's first line, or one line after another; under a title, who knows?
    let is_anchored =
        (follows_grid && start == 1) || matches!(lines[start], Line::Empty(1) | Line::Hollow(1));
    let grid = grid(lines[start..start + 9].iter()).and_then(|record| {
        let doubtful = if starts.len() > 1 { start } else { start + 8 };
        match lines[doubtful] {
            _ if starts.len() > 1 && !is_anchored => {
                let reason = "the empty line above this grid or the one below it is a row; write that row as nine dots";
                Err(ReadError::malformed(reason).on_line(record.line))
            }
            Line::Empty(line) => Ok(record.warned(format!("the empty line {line} was read as a row of blanks"))),
            _ => Ok(record),
        }
    });
    Some(Cut { consumed: start + 9, grids: vec![grid] })
}

/// Nine rows with an empty line after each, some of them hollow.
fn double_spaced(lines: &[Line], first: usize) -> Option<Cut> {
    let is_written = |&index: &usize| !matches!(lines[index], Line::Empty(_));
    let above = (first.saturating_sub(4)..first)
        .rfind(is_written)
        .filter(|&index| matches!(lines[index], Line::Hollow(_)));
    let rows: Vec<usize> = (above.unwrap_or(first)..lines.len().min(first + LOOKAHEAD))
        .filter(is_written)
        .take(9)
        .collect();
    let last = *rows.get(8)?;
    let fits = rows.is_sorted_by(|a, b| a + 1 < *b)
        && rows.iter().any(|&index| matches!(lines[index], Line::Hollow(_)))
        && !rows.iter().any(|&index| matches!(lines[index], Line::Aside(_)))
        && lines.get(last + 1).and_then(Line::row).is_none();
    fits.then(|| Cut {
        consumed: last + 1,
        grids: vec![grid(rows.iter().map(|&index| &lines[index]))],
    })
}

/// Where the whole runs from `start` that hold at most nine rows end, and how many rows they hold.
fn runs_up_to_nine(lines: &[Line], start: usize) -> (usize, usize) {
    let (mut end, mut rows) = (start, 0);
    while let Some(gap) = first_row(&lines[end..]) {
        let run = run_length(&lines[end + gap..]);
        if rows + run > 9 {
            break;
        }
        (end, rows) = (end + gap + run, rows + run);
    }
    (end, rows)
}

/// Nine rows with gaps between some of them.
fn across_gaps(lines: &[Line], start: usize) -> Option<Cut> {
    let (end, 9) = runs_up_to_nine(lines, start) else { return None };
    let rows = lines[start..end].iter().filter(|line| line.row().is_some());
    Some(Cut { consumed: end, grids: vec![grid(rows)] })
}

fn grid<'a>(rows: impl Iterator<Item = &'a Line>) -> Result<Record, ReadError> {
    let rows: Vec<(u64, Option<&Row>)> = rows
        .filter_map(|line| match line {
            Line::Row(row) => Some((row.line, Some(row))),
            Line::Hollow(line) | Line::Empty(line) => Some((*line, None)),
            Line::Aside(_) => None,
        })
        .collect();
    assemble::record(&rows)
}

/// As many rows as they are wide, give or take a few that looked like rules.
pub(super) fn other_size(lines: &[Line], first: usize) -> Option<Cut> {
    let rows =
        lines.iter().enumerate().skip(first).filter_map(|(index, line)| Some((index, line.row()?)));
    let rows = rows.skip_while(|&(index, row)| {
        index == first && row.may_be_heading && row.slots.len() < SMALLEST_SIDE
    });
    let (_, top) = rows.clone().next()?;
    let side = top.slots.len();
    let alike: Vec<_> =
        rows.take_while(|(_, row)| row.slots.len() == side).take(LOOKAHEAD).collect();
    let &(last, _) = alike.get(side.checked_sub(1)?).or(alike.last())?;
    // A sheet may have a 9x9 in its first eleven columns, with labels, and nothing in the rest.
    let uses_width = side < 9
        || alike
            .iter()
            .any(|(_, row)| row.slots.iter().skip(11).any(|(slot, _)| *slot != Slot::Blank(' ')));
    let is_square = OTHER_SIDES.contains(&side)
        && alike.len() >= side - side / 8
        && alike.len() != 9
        && (alike.len() > side || run_length(&lines[last..]) == 1);
    (is_square && uses_width).then(|| Cut {
        consumed: last + 1,
        grids: vec![Err(ReadError::malformed(format!(
            "this looks like a {side}x{side}, but some of its rows are damaged"
        ))
        .on_line(top.line))],
    })
}

/// Rows that make no grid.
pub(super) fn remnant(lines: &[Line], first: usize) -> Cut {
    let run = run_length(&lines[first..]);
    if lines[first..first + run].iter().all(may_be_heading) && run < SMALLEST_SIDE {
        return Cut { consumed: first + run, grids: Vec::new() };
    }
    let (end, rows) = if run > 9 { (first + run, run) } else { runs_up_to_nine(lines, first) };
    let top = lines[first].row().map_or(0, |row| row.line);
    let error = match (rows, lines[first].row().map_or(0, |row| row.slots.len())) {
        (1, 9) => ReadError::malformed("this grid has 1 row, not 9"),
        (1, cells) => ReadError::malformed(format!(
            "this line has {cells} cells: a row has 9, and a puzzle 81"
        )),
        _ if rows > 2 * 9 => {
            ReadError::malformed(format!("these {rows} rows do not divide into grids of 9"))
        }
        _ => ReadError::malformed(format!("this grid has {rows} rows, not 9")),
    };
    Cut { consumed: end, grids: vec![Err(error.on_line(top))] }
}
