//! Holds rows until it is clear which of them make a grid.
//!
//! A line alone does not say what it is. An empty one may separate two grids or two bands, or be a
//! row of blanks, and `12` may be a puzzle's number or a row that was cut short. So lines wait here
//! until words or the end of the input close their block. Then `cuts` takes grids from the front,
//! by the plainest reading that gives nine whole rows:
//!
//! ```text
//! 12           a heading, since nine whole rows follow
//! 53..7....  ┐
//!   ...      │ a grid
//! ....8..79  ┘
//!              a gap, since the rows on each side are whole grids without it
//! .2.6.8...  ┐
//! 58...97..  ┘ "this grid has 2 rows, not 9"
//! ```
//!
//! The invariant: every row ends up in one grid or in one error. An error takes only the rows up to
//! the next gap, so the grids after a bad one are read as if it were not there.

mod cuts;
mod gapless;
mod held_line;

use cuts::{Cut, LOOKAHEAD};
use held_line::{HeldLine, first_row, run_length};
use ninefold_syntax::rows::{Row, Slot, Style};

use crate::format::read::line::{Line, LineKind};
use crate::format::read::stage::Part;

/// How many lines may wait for their block to end.
const MOST_HELD: usize = 4096;

/// A row of nine empty cells has at least its eight separators.
const SHORTEST_WIDE_GAP: usize = 8;

/// The rows and gaps since the last line of text.
#[derive(Default)]
pub(super) struct Block {
    lines: Vec<HeldLine>,
    /// A grid was taken from the front, so the gap after it is a separator.
    follows_grid: bool,
}

impl Block {
    pub fn of(rows: Vec<Row>) -> Block {
        Block { lines: rows.into_iter().map(HeldLine::Row).collect(), follows_grid: false }
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.lines.len() >= MOST_HELD
    }

    pub fn has_rows(&self) -> bool {
        self.lines.iter().rev().any(HeldLine::is_row)
    }

    /// Whether a grid is under way: the last line is a whole row, or the last three are rows.
    pub fn is_in_grid(&self) -> bool {
        let mut last_rows = self.lines.iter().rev().map_while(HeldLine::row).take(3);
        last_rows.clone().count() == 3 || last_rows.next().is_some_and(Row::is_whole)
    }

    /// Removes the rows at the end, which a list of cells has shown to be no grid. Returns the line of
    /// the first that looks like a damaged cell of that list, rather than like a count.
    pub fn remove_rows_above_cell_list(&mut self) -> Option<u64> {
        let rows = self.lines.iter().rev().map_while(HeldLine::row).count();
        let is_like_a_cell = |row: &&Row| {
            row.cells.len() > 3 && (row.style == Style::Spaced || row.contains(Slot::SPACE))
        };
        let removed = self.lines.split_off(self.lines.len() - rows);
        removed.iter().filter_map(HeldLine::row).find(is_like_a_cell).map(|row| row.line)
    }

    pub fn add_row(&mut self, row: Row) {
        if row.only_blank() == Some(' ') {
            self.lines.push(HeldLine::WideGap(row.line));
        } else {
            self.lines.push(HeldLine::Row(row));
        }
    }

    pub fn add_gap(&mut self, line: &Line) {
        if line.text.len() >= SHORTEST_WIDE_GAP {
            self.lines.push(HeldLine::WideGap(line.number));
        } else {
            self.lines.push(HeldLine::Empty(line.number));
        }
    }

    /// Takes a line that is not a row and ends no grid.
    pub fn add_other(&mut self, line: Line) {
        self.lines.push(HeldLine::Other(Box::new(line)));
    }

    /// Gives out every grid, good or bad, with the gaps and comments between them.
    pub fn finish(&mut self, out: &mut Vec<Part>) {
        if !self.is_empty() {
            self.give_out_all_but(0, out);
        }
        self.follows_grid = false;
    }

    /// Gives out the grids that no later line can change.
    pub fn make_room(&mut self, out: &mut Vec<Part>) {
        self.give_out_all_but(LOOKAHEAD, out);
    }

    /// Gives out the leading grids that are complete as they stand, for someone who awaits an answer.
    pub fn pause(&mut self, out: &mut Vec<Part>) {
        let lines = cuts::without_false_rows(&self.lines);
        let mut start = 0;
        while let Some(cut) = self.complete_grids(&lines[start..]) {
            self.follows_grid = true;
            start += give_out(cut, &lines[start..], out);
        }
        if start > 0 {
            self.lines = lines[start..].to_vec();
        }
        // A gap shows that the last record has ended. It is also kept, as it may be a row of the next.
        if let Some(gap @ (HeldLine::Empty(_) | HeldLine::WideGap(_))) = self.lines.last() {
            out.push(Part::Line(gap.to_line()));
        }
    }

    fn complete_grids(&self, lines: &[HeldLine]) -> Option<Cut> {
        if cuts::damaged_other_size(lines, first_row(lines)?).is_some() {
            return None;
        }
        gapless::grids(lines, true).or_else(|| cuts::whole_grids(lines, self.follows_grid))
    }

    /// Takes grids from the front until about `kept` lines are left. If any are kept, more may follow.
    fn give_out_all_but(&mut self, kept: usize, out: &mut Vec<Part>) {
        let may_go_on = kept > 0;
        let mut lines = cuts::without_false_rows(&self.lines);
        let mut start = 0;
        while lines.len() - start > kept {
            let rest = &lines[start..];
            let Some(first) = first_row(rest) else {
                start += give_out(Cut::without_grids(rest.len() - kept), rest, out);
                break;
            };
            let run = run_length(&rest[first..]);
            let cut = if let Some(cut) = gapless::grids(rest, may_go_on) {
                cut
            } else if may_go_on && first + run == rest.len() && run > LOOKAHEAD {
                // No gap is in sight, so the rows are taken nine at a time, all but the last grid.
                cuts::in_nines(rest, first, (run - 9) / 9 * 9)
            } else if rest.len() - first <= kept {
                // The rows must wait, and so must the gaps that may be blank rows of their grid.
                start += give_out(Cut::without_grids(first.saturating_sub(9)), rest, out);
                break;
            } else {
                cuts::damaged_other_size(rest, first)
                    .or_else(|| cuts::whole_grids(rest, self.follows_grid))
                    .unwrap_or_else(|| cuts::leftover_rows(rest, first))
            };
            self.follows_grid |= !cut.grids.is_empty();
            start += give_out(cut, rest, out);
        }
        self.lines = lines.split_off(start);
    }
}

/// Passes on the lines above a cut's grids, and then the grids. Returns how many lines that was.
fn give_out(cut: Cut, lines: &[HeldLine], out: &mut Vec<Part>) -> usize {
    let lines = &lines[..cut.consumed];
    let above = first_row(lines).filter(|_| !cut.grids.is_empty()).unwrap_or(lines.len());
    out.extend(lines[..above].iter().map(|line| Part::Line(line.to_line())));
    for grid in cut.grids {
        out.push(match grid {
            Err(error) if cut.is_stray => {
                let number = error.line().unwrap_or_default();
                Part::Line(Line::without_text(LineKind::StrayRows(Box::new(error)), number))
            }
            grid => Part::Record(grid),
        });
    }
    cut.consumed
}
