//! Makes records of the lines of a 9x9: its rows, a program's nested lists, or a list of its cells.

mod assemble;
mod block;
pub(super) mod cell_list;

pub(super) use assemble::LABELLED_WIDTH;
use block::Block;
use cell_list::CellList;
use ninefold_syntax::rows::{Listed, NestedLists, Row};

use super::games;
use crate::format::Format;
use crate::format::read::line::{Line, LineKind};
use crate::format::read::stage::{Part, Stage};
use crate::format::read::{Reading, Record};

/// In our own output, this line stands for a record that could not be read.
const UNREADABLE_PLACEHOLDER: &str = "-\tunreadable";

/// A line of a cell list is no longer than this, with room to spare.
const LONGEST_CELL_LINE: usize = 12;

pub(crate) struct Rows {
    lists: NestedLists,
    block: Block,
    cell_list: Option<CellList>,
    /// The format that the user asked for.
    expected: Option<Format>,
    /// The format of the last record, which helps to tell what an unclear line is.
    last_format: Option<Format>,
    /// A frame of Simple Sudoku has been seen, so a line such as `I117` is a move.
    may_have_moves: bool,
}

impl Stage for Rows {
    fn take(&mut self, part: Part, out: &mut Vec<Part>) {
        match part {
            Part::Line(line) => self.take_line(line, out),
            Part::Record(reading) => self.take_record(reading, out),
            Part::Pause => {
                self.block.pause(out);
                out.push(Part::Pause);
            }
            Part::End => {
                self.flush(out);
                out.push(Part::End);
            }
        }
        if self.block.is_full() {
            self.block.make_room(out);
        }
    }

    fn is_idle(&self) -> bool {
        self.block.is_empty() && self.cell_list.is_none() && self.lists.is_idle()
    }
}

impl Rows {
    pub fn new(expected: Option<Format>) -> Rows {
        Rows {
            lists: NestedLists::default(),
            block: Block::default(),
            cell_list: None,
            expected,
            last_format: None,
            may_have_moves: false,
        }
    }

    fn take_line(&mut self, line: Line, out: &mut Vec<Part>) {
        let may_be_listed = matches!(
            line.kind,
            LineKind::Gap
                | LineKind::Row(_)
                | LineKind::Frame
                | LineKind::Words(_)
                | LineKind::Code
        );
        if may_be_listed && (self.take_list(&line, out) || self.take_cell(&line, out)) {
            return;
        }
        match line.kind {
            _ if self.may_have_moves && games::is_move(line.text.trim()) => {
                self.flush(out);
                out.push(Part::Line(Line { kind: LineKind::Move, ..line }));
            }
            LineKind::Puzzle(reading) => self.take_record(*reading, out),
            LineKind::Gap => self.block.add_gap(&line),
            LineKind::Row(row) => {
                self.last_format.get_or_insert(Format::Grid);
                self.block.add_row(row);
            }
            LineKind::Frame if games::is_starred_frame(&line) => {
                // It may overtake the held rows, since its number tells `games` which grid is its own.
                self.may_have_moves = true;
                out.push(Part::Line(line));
            }
            LineKind::Frame => {}
            LineKind::Blanks(_) if !self.block.is_empty() => self.block.add_other(line),
            LineKind::Comment(_) if self.cell_list.is_some() => out.push(Part::Line(line)),
            LineKind::Comment(_) if line.is_filler() && self.block.has_rows() => {
                self.block.add_other(line);
            }
            LineKind::Comment(_) if !self.lists.is_idle() => out.push(Part::Line(line)),
            _ => {
                self.flush(out);
                // The placeholder counts as a record, so that the `-1` after it is not an empty one.
                if line.text == UNREADABLE_PLACEHOLDER {
                    self.last_format = Some(Format::Line);
                }
                out.push(Part::Line(line));
            }
        }
    }

    fn take_record(&mut self, reading: Reading, out: &mut Vec<Part>) {
        self.flush(out);
        self.last_format = Some(reading.as_ref().map_or(Format::Line, Record::format));
        out.push(Part::Record(reading));
    }

    fn flush(&mut self, out: &mut Vec<Part>) {
        self.close_list();
        if self.block.is_in_grid() {
            self.last_format = Some(Format::Grid);
        }
        self.block.finish(out);
        if let Some(list) = self.cell_list.take() {
            let warning = "this record does not end in -1 or -2, so it may be cut short";
            self.last_format = Some(Format::Cells);
            out.push(Part::Record(
                list.finish().map(|record| record.with_warning(warning.to_owned())),
            ));
        }
    }

    /// Takes the line if it is part of a program's nested lists, and returns whether it is.
    fn take_list(&mut self, line: &Line, out: &mut Vec<Part>) -> bool {
        match self.lists.add_line(&line.text, line.number) {
            Listed::Rows(rows) => self.add_rows(rows),
            Listed::Grids(rows) => {
                let mut grids = Vec::new();
                Block::of(rows).finish(&mut grids);
                for grid in grids {
                    if let Part::Record(reading) = grid {
                        self.take_record(reading.map(|grid| grid.with_format(Format::Line)), out);
                    }
                }
            }
            Listed::Nothing => {
                self.close_list();
                return false;
            }
        }
        true
    }

    /// A list that is never closed is a row all the same.
    fn close_list(&mut self) {
        let rows = self.lists.close();
        self.add_rows(rows);
    }

    fn add_rows(&mut self, rows: Vec<Row>) {
        for row in rows {
            self.block.add_row(row);
        }
    }

    /// Takes the line if it belongs to a cell list, and returns whether it does.
    fn take_cell(&mut self, line: &Line, out: &mut Vec<Part>) -> bool {
        let text = &line.text;
        if let Some(terminator) = cell_list::terminator(text) {
            self.end_cell_list(terminator, line.number, out);
            return true;
        }
        let is_grid_row = matches!(&line.kind, LineKind::Row(row) if row.is_whole());
        if self.cell_list.is_some() {
            if cell_list::is_empty(text) {
                return true;
            }
            if is_grid_row && text.len() > LONGEST_CELL_LINE && !cell_list::starts_record(text) {
                self.flush(out);
                return false;
            }
        } else if self.expects_cell_list() && cell_list::is_nearly_a_cell(text) && !is_grid_row {
            self.flush(out);
        } else if cell_list::starts_record(text) && !self.block.is_in_grid() {
            // Lines that looked like short rows were this record's damaged first cells.
            let damaged_line = self.block.remove_rows_above_cell_list();
            self.flush(out);
            self.cell_list = damaged_line.map(CellList::damaged);
        } else {
            return false;
        }
        self.cell_list.get_or_insert_with(|| CellList::new(line.number)).add(text, line.number);
        true
    }

    fn end_cell_list(&mut self, terminator: &str, line: u64, out: &mut Vec<Part>) {
        // With no list open, a terminator is an empty record, unless it only marks the end of the input.
        let is_first = self.last_format.is_none() && self.block.is_empty();
        let is_empty_record = is_first || (self.expects_cell_list() && terminator == "-1");
        let list = match self.cell_list.take() {
            Some(list) => list,
            None if is_empty_record => CellList::new(line),
            None => return,
        };
        self.take_record(list.finish(), out);
        self.last_format = Some(Format::Cells);
    }

    fn expects_cell_list(&self) -> bool {
        [self.last_format, self.expected].contains(&Some(Format::Cells))
    }
}
