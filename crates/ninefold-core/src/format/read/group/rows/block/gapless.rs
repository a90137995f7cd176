//! Spreadsheet grids with nothing between them, as Debian's `sudoku -fcsv` writes. There a line of
//! bare commas is a row of blanks, where other sheets use it to part their grids.

use super::cuts::{Cut, Line, first_row, in_nines};
use crate::format::read::classify::row::Style;

/// The grids at the front, if they are of this kind. `may_go_on` says that more lines may come.
pub(super) fn grids(lines: &[Line], may_go_on: bool) -> Option<Cut> {
    let first = first_row(lines)?;
    let top = first - lines[..first].iter().rev().take_while(|line| is_hollow(line)).count();
    let end = top + lines[top..].iter().take_while(|line| is_in_sheet(line)).count();
    // A hollow line at the top may only set the grids apart from their title.
    let start = (top..=first.min(end)).find(|start| (end - start).is_multiple_of(9)).unwrap_or(top);
    let sheet = &lines[start..end];
    let is_whole = sheet.len().is_multiple_of(9);
    let is_open = may_go_on && end == lines.len();
    let first_hollow = sheet.iter().position(is_hollow)?;
    if sheet.len() < 2 * 9 || !(is_whole || is_open) || is_parted(sheet, is_whole) {
        return None;
    }
    // Rows of two grids that are taken for one mostly clash.
    let cut = in_nines(lines, start, sheet.len() / 9 * 9);
    let in_doubt = cut.grids.get(first_hollow / 9..)?;
    let clashing = in_doubt.iter().flatten().filter(|grid| grid.puzzle().grid().clash().is_some());
    (4 * clashing.count() <= in_doubt.len()).then_some(cut)
}

fn is_hollow(line: &Line) -> bool {
    matches!(line, Line::Hollow(_))
}

fn is_in_sheet(line: &Line) -> bool {
    is_hollow(line)
        || line.row().is_some_and(|row| row.style == Style::Sheet && row.slots.len() >= 9)
}

/// Whether the hollow lines stand where they would part bands or grids.
fn is_parted(sheet: &[Line], has_ended: bool) -> bool {
    let runs = Vec::from_iter(sheet.split(is_hollow).map(<[Line]>::len));
    let is_nines = runs.iter().sum::<usize>().is_multiple_of(9);
    // Where more may come, a pattern takes two gaps to show.
    let parts_runs = runs[..runs.len() - 1].iter().all(|run| [0, 3, 9].contains(run))
        && (is_nines || !has_ended && runs.len() > 2);
    // Nine rows and a gap, over and over. Two rounds show the pattern.
    let is_tens = matches!(sheet.len() % 10, 0 | 9) || !has_ended && sheet.len() >= 2 * 10;
    parts_runs || (is_tens && sheet.iter().skip(9).step_by(10).all(is_hollow))
}
