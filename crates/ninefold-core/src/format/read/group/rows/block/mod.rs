//! Holds rows until it is clear which of them make a grid.
//!
//! A line alone does not say what it is. An empty one may part two grids, part two bands, or be a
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

use cuts::{Cut, Line, first_row, in_nines, other_size, remnant, run_length, tidied, whole_grids};

use crate::format::read::classify;
use crate::format::read::classify::row::{Row, Slot, Style};
use crate::format::read::stage::Part;

/// How many lines may wait for their block to end, and how far a decision looks ahead.
const MOST_HELD: usize = 4096;
const LOOKAHEAD: usize = 64;

/// The rows and gaps since the last line of text.
#[derive(Default)]
pub(super) struct Block {
    lines: Vec<Line>,
    /// A grid was taken from the front, so the gap after it is a separator.
    follows_grid: bool,
}

impl Block {
    pub fn of(rows: Vec<Row>) -> Block {
        Block { lines: rows.into_iter().map(Line::Row).collect(), follows_grid: false }
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn has_rows(&self) -> bool {
        self.lines.iter().rev().any(|line| line.row().is_some())
    }

    /// Whether a grid is under way: the last line is a whole row, or the last three are rows.
    pub fn has_grid_rows(&self) -> bool {
        let last = self.lines.iter().rev().map_while(Line::row).take(3);
        last.clone().count() == 3 || last.take(1).any(Row::is_whole)
    }

    /// Takes back the rows at the end, and gives the line of the first that is more than a count.
    pub fn take_stray_line(&mut self) -> Option<u64> {
        let rows = self.lines.iter().rev().map_while(Line::row).count();
        let is_spaced = |row: &&Row| {
            row.slots.len() > 3 && (row.style == Style::Spaced || row.uses(Slot::Blank(' ')))
        };
        let taken = self.lines.split_off(self.lines.len() - rows);
        taken.iter().filter_map(Line::row).find(is_spaced).map(|row| row.line)
    }

    pub fn is_full(&self) -> bool {
        self.lines.len() >= MOST_HELD
    }

    pub fn add_row(&mut self, row: Row) {
        self.lines.push(if row.only_blank() == Some(' ') {
            Line::Hollow(row.line)
        } else {
            Line::Row(row)
        });
    }

    pub fn add_gap(&mut self, text: &str, line: u64) {
        // The eight separators of a row of nine empty cells.
        self.lines.push(if text.len() >= 8 { Line::Hollow(line) } else { Line::Empty(line) });
    }

    pub fn add_aside(&mut self, line: classify::Line) {
        self.lines.push(Line::Aside(Box::new(line)));
    }

    /// Gives out every grid, good or bad, with the gaps and comments between them.
    pub fn finish(&mut self, out: &mut Vec<Part>) {
        if !self.is_empty() {
            self.take(0, out);
        }
        self.follows_grid = false;
    }

    /// Gives out the grids that no later line can change.
    pub fn make_room(&mut self, out: &mut Vec<Part>) {
        self.take(LOOKAHEAD, out);
    }

    /// Gives out the leading grids that are complete as they stand, for someone who awaits an answer.
    pub fn settle(&mut self, out: &mut Vec<Part>) {
        let lines = tidied(&self.lines);
        let mut start = 0;
        while first_row(&lines[start..])
            .is_some_and(|first| other_size(&lines[start..], first).is_none())
            && let Some(cut) = gapless::grids(&lines[start..], true)
                .or_else(|| whole_grids(&lines[start..], self.follows_grid))
        {
            self.follows_grid = true;
            start += give_out(cut, &lines[start..], out);
        }
        if start > 0 {
            self.lines = lines[start..].to_vec();
        }
        // A gap shows that the last record has ended. It stays too, as it may be a row of the next.
        if let Some(gap @ (Line::Empty(_) | Line::Hollow(_))) = self.lines.last() {
            out.push(Part::Line(gap.passed_on()));
        }
    }

    fn take(&mut self, kept: usize, out: &mut Vec<Part>) {
        let mut lines = tidied(&self.lines);
        let mut start = 0;
        while lines.len() - start > kept {
            let rest = &lines[start..];
            let no_grids = |consumed| Cut { consumed, grids: Vec::new() };
            let Some(first) = first_row(rest) else {
                start += give_out(no_grids(rest.len() - kept), rest, out);
                break;
            };
            let run = run_length(&rest[first..]);
            let cut = if let Some(cut) = gapless::grids(rest, kept > 0) {
                cut
            } else if kept > 0 && first + run == rest.len() && run > LOOKAHEAD {
                // Rows with no gap in sight: take them nine at a time.
                in_nines(rest, first, (run - 9) / 9 * 9)
            } else if rest.len() - first <= kept {
                start += give_out(no_grids(first.saturating_sub(9)), rest, out);
                break;
            } else {
                other_size(rest, first)
                    .or_else(|| whole_grids(rest, self.follows_grid))
                    .unwrap_or_else(|| remnant(rest, first))
            };
            self.follows_grid |= !cut.grids.is_empty();
            start += give_out(cut, rest, out);
        }
        self.lines = lines.split_off(start);
    }
}

/// Passes on the lines above a cut's grids, and then the grids. Returns how many lines that was.
fn give_out(cut: Cut, lines: &[Line], out: &mut Vec<Part>) -> usize {
    let lines = &lines[..cut.consumed];
    let above = first_row(lines).filter(|_| !cut.grids.is_empty()).unwrap_or(lines.len());
    out.extend(lines[..above].iter().map(|line| Part::Line(line.passed_on())));
    out.extend(cut.grids.into_iter().map(Part::Record));
    cut.consumed
}
