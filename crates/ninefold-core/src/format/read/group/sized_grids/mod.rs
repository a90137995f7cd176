//! Groups the rows of grids of other sizes than 9x9.
//!
//! One line cannot tell: `1..4` may be a row of a 4x4, a heading, or a row of a 9x9 that was cut
//! short. So from a line that could start such a grid, the rows are held until they end. If they are
//! then as many as they are wide, or nearly, they are a grid or its error. Otherwise they are passed
//! on, to be read as if they had never been held.

mod assemble;

use assemble::{Grids, is_one_line_grid};
use ninefold_syntax::rows::{SizedRow, is_frame};

use super::rows::cell_list;
use super::widths::commonest;
use crate::format::read::alphabets::other_side;
use crate::format::read::line::{Line, LineKind};
use crate::format::read::stage::{Part, Stage};
use crate::format::read::{accidents, parser};
use crate::rules::SIZES;

/// Grids with no gap between them are given out after this many lines, or after twice as many if the
/// last grid never becomes whole.
const MOST_HELD: usize = 200;

/// This many of the latest rows decide the width of the grid.
const ROWS_THAT_VOTE: usize = 8;

#[derive(Default)]
pub(crate) struct SizedGrids {
    held: Vec<Line>,
    /// The width of each held line that is a row.
    widths: Vec<usize>,
    rows_since_gap: usize,
    /// How many rows of a 9x9 have just been passed on.
    classic_rows: usize,
    /// Whether a 9x9 is under way. Until it ends, no line starts a grid of another size.
    is_in_classic: bool,
}

impl Stage for SizedGrids {
    fn take(&mut self, part: Part, out: &mut Vec<Part>) {
        match part {
            Part::Line(line) => self.take_line(line, out),
            Part::Pause => {
                if self.may_have_ended() {
                    self.flush(false, out);
                }
                out.push(Part::Pause);
            }
            Part::Record(_) | Part::End => {
                self.flush(false, out);
                self.is_in_classic = false;
                out.push(part);
            }
        }
    }

    fn is_idle(&self) -> bool {
        self.held.is_empty()
    }
}

impl SizedGrids {
    fn take_line(&mut self, line: Line, out: &mut Vec<Part>) {
        // The rows of a 9x9 pass without being parsed again, for speed.
        if self.is_idle() && self.is_in_classic {
            return self.pass_on(line, out);
        }
        let width = width_as_row(&line);
        if !self.is_idle() && !self.continues_with(&line, width) {
            let touches_classic_row =
                self.rows_since_gap > 0 && matches!(line.kind, LineKind::Row(_));
            self.flush(touches_classic_row, out);
        }
        if self.is_idle() && (self.is_in_classic || !may_start_grid(&line, width)) {
            return self.pass_on(line, out);
        }
        if let Some(width) = width {
            self.widths.push(width);
            self.rows_since_gap += 1;
        }
        if line.is_gap() {
            self.rows_since_gap = 0;
        }
        self.held.push(line);
    }

    /// Whether the line belongs with those that are held. It has a `width` if it may be a row.
    fn continues_with(&self, line: &Line, width: Option<usize>) -> bool {
        if self.widths.is_empty() {
            // Only frames are held, which may be rows of blanks.
            return may_start_grid(line, width) && self.held.len() < MOST_HELD;
        }
        let usual = self.usual_width();
        let is_in_samurai = accidents::is_unfinished_samurai(&self.widths);
        match width {
            Some(_) if is_in_samurai => true,
            Some(_) if usual == 9 || !SIZES.contains(&usual) => false,
            Some(width) if self.is_whole() => width == usual && self.held.len() < MOST_HELD,
            Some(_) => self.held.len() < 2 * MOST_HELD,
            None if line.is_gap() => {
                // A gap may separate two bands, but a band is at most half a grid.
                let ends_band = 2 * self.rows_since_gap <= usual && !self.is_whole();
                (ends_band || is_in_samurai) && self.held.len() < MOST_HELD
            }
            None => is_frame(&line.text) && self.held.len() < 2 * MOST_HELD,
        }
    }

    fn usual_width(&self) -> usize {
        let latest = &self.widths[self.widths.len().saturating_sub(ROWS_THAT_VOTE)..];
        commonest(latest.iter().copied())
    }

    /// Whether the rows make whole grids, not counting any headings above them.
    fn is_whole(&self) -> bool {
        let usual = self.usual_width();
        let rows = self.widths.iter().skip_while(|&&width| width != usual).count();
        usual > 0 && (rows.is_multiple_of(usual) || self.widths.len() == usual)
    }

    /// Whether someone who has typed what is held may be waiting for an answer.
    fn may_have_ended(&self) -> bool {
        let mut rows = self.held.iter().filter_map(|line| SizedRow::parse(&line.text));
        self.is_whole() || self.usual_width() == 9 || rows.all(|row| is_one_line_grid(&row))
    }

    /// Gives out what is held. Narrow rows that touch a row of a 9x9 are part of that 9x9, cut short.
    fn flush(&mut self, touches_classic_row: bool, out: &mut Vec<Part>) {
        let size = self.usual_width();
        let mut held = std::mem::take(&mut self.held);
        let gap = held.pop_if(|line| line.is_gap());
        let grids = if accidents::is_ragged_samurai(&self.widths) {
            Some(Grids::error(0, accidents::samurai().on_line(held[0].number)))
        } else if touches_classic_row && size < 9 {
            None
        } else {
            assemble::grids(&held, size)
        };
        self.widths.clear();
        self.rows_since_gap = 0;

        let grids = grids.unwrap_or(Grids { lines_above: held.len(), parts: Vec::new() });
        for line in held.into_iter().take(grids.lines_above) {
            self.pass_on(line, out);
        }
        if !grids.parts.is_empty() {
            self.is_in_classic = false;
        }
        out.extend(grids.parts);
        if let Some(gap) = gap {
            self.pass_on(gap, out);
        }
    }

    /// Passes on a line, and notes whether a 9x9 is under way after it.
    fn pass_on(&mut self, line: Line, out: &mut Vec<Part>) {
        match &line.kind {
            _ if cell_list::terminator(&line.text).is_some() => self.is_in_classic = false,
            // A longer line is a program's list of a whole grid.
            LineKind::Row(row) if row.only_blank() != Some(' ') && row.cells.len() < 81 => {
                self.classic_rows += 1;
                self.is_in_classic =
                    !row.may_be_heading || row.is_whole() || self.classic_rows >= 3;
            }
            LineKind::Frame => {}
            _ => {
                self.classic_rows = 0;
                self.is_in_classic = false;
            }
        }
        out.push(Part::Line(line));
    }
}

/// How many cells the line has, if it may be a row.
fn width_as_row(line: &Line) -> Option<usize> {
    let may_be_row = match &line.kind {
        LineKind::Words(words) => words.doubts.is_empty(),
        LineKind::Puzzle(reading) => {
            let is_nine = matches!(&**reading, Ok(record) if record.puzzle().rules().size() == 9);
            !is_nine && !parser::has_signature(&line.text)
        }
        LineKind::Row(_)
        | LineKind::Frame
        | LineKind::Code
        | LineKind::Gap
        | LineKind::Blanks(_) => true,
        _ => false,
    };
    if !may_be_row || is_frame(&line.text) {
        return None;
    }
    Some(SizedRow::parse(&line.text)?.cells.len())
}

/// How many cells the line has, if it looks like a frame but may be a row of blanks.
fn width_as_blank_row(line: &Line) -> Option<usize> {
    if matches!(line.kind, LineKind::Puzzle(_)) || !is_frame(&line.text) {
        return None;
    }
    Some(SizedRow::parse(&line.text)?.cells.len())
}

/// Whether the line may be the first row of a grid of another size, or a whole one.
fn may_start_grid(line: &Line, width: Option<usize>) -> bool {
    let fits = |width| width != 9 && (SIZES.contains(&width) || other_side(width).is_some());
    width.or_else(|| width_as_blank_row(line)).is_some_and(fits)
}
