//! Decides which consecutive rows make a grid, so that a bad grid never shifts the next.
//!
//! A *run* is some rows with no other line between them.

use std::ops::Range;

use ninefold_syntax::rows::{OTHER_SIDES, Row, Slot, Style};

use super::held_line::{HeldLine, first_row, run_length};
use crate::format::read::group::rows::assemble::{self, GridRow, LABELLED_WIDTH};
use crate::format::read::{ReadError, Reading};

/// How many lines a decision looks ahead.
pub(super) const LOOKAHEAD: usize = 64;

/// A puzzle's number has at most this many figures. A longer line is a row that was cut short.
const LONGEST_HEADING: usize = 4;

/// The side of the smallest Sudoku.
const SMALLEST_SIDE: usize = 4;

/// What the lines at the front of a block are.
pub(super) struct Cut {
    /// How many lines it uses up.
    pub consumed: usize,
    pub grids: Vec<Reading>,
    /// Its rows are too few to be a grid of any size, so they may stand inside another record.
    pub is_stray: bool,
}

impl Cut {
    pub fn without_grids(consumed: usize) -> Cut {
        Cut { consumed, grids: Vec::new(), is_stray: false }
    }

    fn of_one(consumed: usize, grid: Reading) -> Cut {
        Cut { consumed, grids: vec![grid], is_stray: false }
    }
}

/// Drops the frames that look like rows, and turns the numbers of puzzles into headings.
pub(super) fn without_false_rows(lines: &[HeldLine]) -> Vec<HeldLine> {
    let mut kept = Vec::with_capacity(lines.len());
    let mut rows: usize = 0;
    for (index, line) in lines.iter().enumerate() {
        match line.row() {
            Some(row) if is_frame(row, lines, index) => {}
            Some(row) if rows.is_multiple_of(9) && is_puzzle_number(row, lines, index) => {
                kept.push(HeldLine::Other(Box::new(line.to_line())));
            }
            _ => {
                rows += usize::from(line.is_row());
                kept.push(line.clone());
            }
        }
    }
    kept
}

/// Nine dashes are a row only if a row within four lines of them has dashes for blanks.
fn is_frame(row: &Row, lines: &[HeldLine], index: usize) -> bool {
    let Some(sign) = row.only_blank().filter(|sign| !matches!(sign, '.' | '0')) else {
        return false;
    };
    let mut nearby = lines[index.saturating_sub(4)..].iter().take(9).filter_map(HeldLine::row);
    !nearby.any(|other| other.has_digit() && other.contains(Slot::Blank(sign)))
}

/// Whether the row is a short number with nine whole rows right under it.
fn is_puzzle_number(row: &Row, lines: &[HeldLine], index: usize) -> bool {
    let below = &lines[index + 1..lines.len().min(index + LOOKAHEAD)];
    let next_nine = below.iter().filter_map(HeldLine::row).take(9);
    row.may_be_heading
        && row.cells.len() <= LONGEST_HEADING
        && below.first().is_some_and(HeldLine::is_row)
        && next_nine.filter(|row| row.is_whole()).count() == 9
}

/// The first reading that gives whole grids, from the plainest to the loosest. If the lines follow a
/// grid, the first of them is the gap after it.
pub(super) fn whole_grids(lines: &[HeldLine], follows_grid: bool) -> Option<Cut> {
    let first = first_row(lines)?;
    let heading = usize::from(lines[first].may_be_heading());
    // A grid may start with up to two rows of blanks, or with one that follows a heading.
    let earliest = usize::from(follows_grid).max(first.saturating_sub(2)).min(first);
    let after_heading = first + heading..first + 2 * heading;
    one_run(lines, first)
        .or_else(|| with_blank_rows(lines, earliest..first + 1, follows_grid))
        .or_else(|| with_blank_rows(lines, after_heading, false))
        .or_else(|| double_spaced(lines, first))
        .or_else(|| across_gaps(lines, first + heading))
        .or_else(|| across_gaps(lines, first))
}

/// A run that divides into grids, perhaps once a heading or a footer is left out.
fn one_run(lines: &[HeldLine], first: usize) -> Option<Cut> {
    let run = run_length(&lines[first..]);
    let heading = usize::from(lines[first].may_be_heading());
    let footer = usize::from(lines[first + run - 1].may_be_heading());
    for (above, below) in [(0, 0), (heading, 0), (0, footer), (heading, footer)] {
        let rows = run.saturating_sub(above + below);
        if rows > 0 && rows.is_multiple_of(9) {
            return Some(Cut { consumed: first + run, ..in_nines(lines, first + above, rows) });
        }
    }
    None
}

/// Takes this many lines from `first` on, nine to a grid.
pub(super) fn in_nines(lines: &[HeldLine], first: usize, rows: usize) -> Cut {
    let consumed = first + rows;
    Cut { consumed, grids: lines[first..consumed].chunks(9).map(grid).collect(), is_stray: false }
}

/// Nine lines, some of which are gaps that stand for rows of blanks, in a grid that has no sign for a
/// blank. Of the possible `starts`, it takes the one that needs the fewest empty lines.
fn with_blank_rows(lines: &[HeldLine], starts: Range<usize>, follows_grid: bool) -> Option<Cut> {
    let empties_from = |start: usize| count_empty(&lines[start..start + 9]);
    let mut starts = Vec::from_iter(starts.filter(|&start| may_have_blank_rows(lines, start)));
    let fewest = starts.iter().map(|&start| empties_from(start)).min()?;
    starts.retain(|&start| empties_from(start) == fewest);
    let start = *starts.first()?;
    let is_ambiguous = starts.len() > 1;
    // A grid starts on a file's first line, or one line after another grid. Under a title, there is
    // no such convention to settle where it starts.
    let is_anchored = (follows_grid && start == 1)
        || matches!(lines[start], HeldLine::Empty(1) | HeldLine::WideGap(1));
    let doubtful_line = &lines[if is_ambiguous { start } else { start + 8 }];
    let reading = grid(&lines[start..start + 9]).and_then(|record| {
        if is_ambiguous && !is_anchored {
            let reason = "the empty line above this grid or the one below it is a row; write that \
                row as nine dots";
            Err(ReadError::malformed(reason).on_line(record.line))
        } else if let HeldLine::Empty(line) = doubtful_line {
            Ok(record.with_warning(format!("the empty line {line} was read as a row of blanks")))
        } else {
            Ok(record)
        }
    });
    Some(Cut::of_one(start + 9, reading))
}

/// Whether the nine lines from `start` may be a grid whose blanks are spaces or empty fields.
fn may_have_blank_rows(lines: &[HeldLine], start: usize) -> bool {
    let Some(window) = lines.get(start..start + 9) else { return false };
    if window.iter().any(HeldLine::is_other) || lines.get(start + 9).is_some_and(HeldLine::is_row) {
        return false;
    }
    let mut rows = window.iter().filter_map(HeldLine::row);
    if rows.clone().any(|row| row.style == Style::Ragged) {
        // A band with two empty rows has several solutions, so such lines are more likely spacing.
        window.chunks(3).all(|band| count_empty(band) < 2)
    } else {
        rows.any(|row| row.contains(Slot::SPACE)) && count_empty(window) == 0
    }
}

fn count_empty(lines: &[HeldLine]) -> usize {
    lines.iter().filter(|line| line.is_empty()).count()
}

/// Nine rows with an empty line after each, where some of the rows are wide gaps.
fn double_spaced(lines: &[HeldLine], first: usize) -> Option<Cut> {
    let is_written = |&index: &usize| !lines[index].is_empty();
    // The grid's first row may be a wide gap, a little above the first row with a digit.
    let above = (first.saturating_sub(4)..first).rfind(is_written);
    let top = above.filter(|&index| lines[index].is_wide_gap()).unwrap_or(first);
    let end = lines.len().min(first + LOOKAHEAD);
    let indexes = Vec::from_iter((top..end).filter(is_written).take(9));
    let last = *indexes.get(8)?;
    let rows = indexes.iter().map(|&index| &lines[index]);
    let fits = indexes.is_sorted_by(|upper, lower| upper + 1 < *lower)
        && rows.clone().any(HeldLine::is_wide_gap)
        && !rows.clone().any(HeldLine::is_other)
        && !lines.get(last + 1).is_some_and(HeldLine::is_row);
    fits.then(|| Cut::of_one(last + 1, grid(rows)))
}

/// Nine rows with gaps between some of them.
fn across_gaps(lines: &[HeldLine], start: usize) -> Option<Cut> {
    let runs = runs_up_to_nine_rows(lines, start);
    let rows = lines[start..runs.end].iter().filter(|line| line.is_row());
    (runs.rows == 9).then(|| Cut::of_one(runs.end, grid(rows)))
}

/// Some consecutive runs.
struct Runs {
    /// The index of the line after the last run.
    end: usize,
    /// How many rows they have.
    rows: usize,
}

/// As many whole runs from `start` as have at most nine rows together.
fn runs_up_to_nine_rows(lines: &[HeldLine], start: usize) -> Runs {
    let mut runs = Runs { end: start, rows: 0 };
    while let Some(gap) = first_row(&lines[runs.end..]) {
        let run = run_length(&lines[runs.end + gap..]);
        if runs.rows + run > 9 {
            break;
        }
        runs.end += gap + run;
        runs.rows += run;
    }
    runs
}

/// Takes nine lines. A gap among them is a row of blanks.
fn grid<'a>(lines: impl IntoIterator<Item = &'a HeldLine>) -> Reading {
    let rows = lines.into_iter().filter_map(|line| match line {
        HeldLine::Row(row) => Some(GridRow { line: row.line, row: Some(row) }),
        HeldLine::WideGap(line) | HeldLine::Empty(line) => Some(GridRow { line: *line, row: None }),
        HeldLine::Other(_) => None,
    });
    assemble::record(&Vec::from_iter(rows))
}

/// The error for a grid of another size that was too damaged for `sized_grids`. It has as many rows
/// as they are wide, give or take a few that looked like frames.
pub(super) fn damaged_other_size(lines: &[HeldLine], first: usize) -> Option<Cut> {
    let is_heading = |row: &Row| row.may_be_heading && row.cells.len() < SMALLEST_SIDE;
    let start = first + usize::from(lines[first].row().is_some_and(is_heading));
    let rows = (start..lines.len()).filter_map(|index| Some((index, lines[index].row()?)));
    let (_, top) = rows.clone().next()?;
    let side = top.cells.len();
    if !OTHER_SIDES.contains(&side) {
        return None;
    }
    let alike = Vec::from_iter(rows.take_while(|(_, row)| row.cells.len() == side).take(LOOKAHEAD));
    let &(last, _) = alike.get(side - 1).or(alike.last())?;
    let is_square = alike.len() >= side - side / 8
        && alike.len() != 9
        && (alike.len() > side || run_length(&lines[last..]) == 1);
    // A wide sheet may hold just a 9x9 and its labels.
    let is_wide = |row: &Row| row.slots().skip(LABELLED_WIDTH).any(|slot| slot != Slot::SPACE);
    let uses_width = side < 9 || alike.iter().any(|(_, row)| is_wide(row));
    if !is_square || !uses_width {
        return None;
    }
    let reason = format!("this looks like a {side}x{side}, but some of its rows are damaged");
    Some(Cut::of_one(last + 1, Err(ReadError::malformed(reason).on_line(top.line))))
}

/// Uses up the rows from `first` that make no grid. They are an error, unless they are a few headings.
pub(super) fn leftover_rows(lines: &[HeldLine], first: usize) -> Cut {
    let run = run_length(&lines[first..]);
    if run < SMALLEST_SIDE && lines[first..first + run].iter().all(HeldLine::may_be_heading) {
        return Cut::without_grids(first + run);
    }
    let Runs { end, rows } = if run > 9 {
        Runs { end: first + run, rows: run }
    } else {
        runs_up_to_nine_rows(lines, first)
    };
    let top = lines[first].row();
    let reason = match (rows, top.map_or(0, |row| row.cells.len())) {
        (1, 9) => "this grid has 1 row, not 9".to_owned(),
        (1, cells) => format!("this line has {cells} cells: a row has 9, and a puzzle 81"),
        _ if rows > 2 * 9 => format!("these {rows} rows do not divide into grids of 9"),
        _ => format!("this grid has {rows} rows, not 9"),
    };
    let error = ReadError::malformed(reason).on_line(top.map_or(0, |row| row.line));
    Cut { is_stray: rows < SMALLEST_SIDE, ..Cut::of_one(end, Err(error)) }
}
