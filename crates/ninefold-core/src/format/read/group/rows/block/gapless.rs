//! Spreadsheet grids with nothing between them, as Debian's `sudoku -fcsv` writes. There a line of
//! bare commas is a row of blanks, while other sheets use it to separate their grids.

use ninefold_syntax::rows::Style;

use super::cuts::{Cut, in_nines};
use super::held_line::{HeldLine, first_row};

/// The grids at the front, if they are of this kind. `may_go_on` says that more lines may come.
pub(super) fn grids(lines: &[HeldLine], may_go_on: bool) -> Option<Cut> {
    let first = first_row(lines)?;
    let top = first - lines[..first].iter().rev().take_while(|line| line.is_wide_gap()).count();
    let end = top + lines[top..].iter().take_while(|line| is_in_sheet(line)).count();
    // A wide gap at the top may only set the grids apart from their title.
    let start = (top..=first.min(end)).find(|start| (end - start).is_multiple_of(9)).unwrap_or(top);
    let sheet = &lines[start..end];
    let is_whole = sheet.len().is_multiple_of(9);
    let is_unfinished = may_go_on && end == lines.len();
    let first_gap = sheet.iter().position(HeldLine::is_wide_gap)?;
    if sheet.len() < 2 * 9 || !(is_whole || is_unfinished) || gaps_are_separators(sheet, is_whole) {
        return None;
    }
    // If the gaps were separators after all, each grid from the first gap on would mix the rows of
    // two puzzles, and most would have a clash.
    let cut = in_nines(lines, start, sheet.len() / 9 * 9);
    let in_doubt = cut.grids.get(first_gap / 9..)?;
    let clashing = in_doubt.iter().flatten().filter(|grid| grid.puzzle().grid().clash().is_some());
    (4 * clashing.count() <= in_doubt.len()).then_some(cut)
}

fn is_in_sheet(line: &HeldLine) -> bool {
    line.is_wide_gap()
        || line.row().is_some_and(|row| row.style == Style::Sheet && row.cells.len() >= 9)
}

/// Whether the wide gaps stand where they would separate bands or grids.
fn gaps_are_separators(sheet: &[HeldLine], has_ended: bool) -> bool {
    /// Nine rows and a gap.
    const PERIOD: usize = 10;
    let runs = Vec::from_iter(sheet.split(HeldLine::is_wide_gap).map(<[HeldLine]>::len));
    let are_bands_or_grids = runs[..runs.len() - 1].iter().all(|run| [0, 3, 9].contains(run));
    let make_whole_grids = runs.iter().sum::<usize>().is_multiple_of(9);
    // Where more lines may come, it takes two gaps to show a pattern.
    if are_bands_or_grids && (make_whole_grids || (!has_ended && runs.len() > 2)) {
        return true;
    }
    // The grids may have blank rows too, and then only every tenth line is a separator.
    let fits_period =
        matches!(sheet.len() % PERIOD, 0 | 9) || (!has_ended && sheet.len() >= 2 * PERIOD);
    fits_period && sheet.iter().skip(9).step_by(PERIOD).all(HeldLine::is_wide_gap)
}
