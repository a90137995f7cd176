//! Makes records of the lines of a 9x9: its rows, a program's nested lists, or a list of its cells.

mod assemble;
mod block;
pub(super) mod cell_list;
mod lists;

use block::Block;
use cell_list::CellList;
use lists::{Listed, Lists};

use super::games;
use crate::format::Format;
use crate::format::read::classify::{Kind, Line};
use crate::format::read::stage::{Part, Stage};
use crate::format::read::{Reading, Record};

pub(crate) struct Rows {
    lists: Lists,
    block: Block,
    cell_list: Option<CellList>,
    /// The user's word on the format, and that of the last record.
    expected: Option<Format>,
    last_format: Option<Format>,
    /// A frame of Simple Sudoku has been seen, so a line such as `I117` is a move.
    may_have_moves: bool,
}

impl Stage for Rows {
    fn take(&mut self, part: Part, out: &mut Vec<Part>) {
        match part {
            Part::Line(line) => self.take_line(line, out),
            Part::Record(reading) => self.record(reading, out),
            Part::Pause => {
                self.block.settle(out);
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
            lists: Lists::default(),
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
            Kind::Gap | Kind::Row(_) | Kind::Frame | Kind::Words(_) | Kind::Code
        );
        if may_be_listed && (self.take_list(&line, out) || self.take_cell(&line, out)) {
            return;
        }
        match line.kind {
            _ if self.may_have_moves && games::is_move(line.text.trim()) => {
                self.flush(out);
                out.push(Part::Line(Line { kind: Kind::Move, ..line }));
            }
            Kind::Puzzle(reading) => self.record(*reading, out),
            Kind::Gap => self.block.add_gap(&line.text, line.number),
            Kind::Row(row) => {
                self.last_format.get_or_insert(Format::Grid);
                self.block.add_row(row);
            }
            Kind::Frame if games::is_starred_frame(&line) => {
                // Its number tells `games` which grid it belongs to, so it need not wait for that.
                self.may_have_moves = true;
                out.push(Part::Line(line));
            }
            Kind::Frame => {}
            Kind::Blanks(_) if !self.block.is_empty() => self.block.add_aside(line),
            Kind::Comment(_) if self.cell_list.is_some() => out.push(Part::Line(line)),
            Kind::Comment(_) if line.is_aside() && self.block.has_rows() => {
                self.block.add_aside(line);
            }
            Kind::Comment(_) if !self.lists.is_idle() => out.push(Part::Line(line)),
            _ => {
                self.flush(out);
                // In our own output, this stands for a record, so the `-1` after it ends no empty one.
                if line.text == "-\tunreadable" {
                    self.last_format = Some(Format::Line);
                }
                out.push(Part::Line(line));
            }
        }
    }

    fn record(&mut self, reading: Reading, out: &mut Vec<Part>) {
        self.flush(out);
        self.last_format = Some(reading.as_ref().map_or(Format::Line, Record::format));
        out.push(Part::Record(reading));
    }

    fn flush(&mut self, out: &mut Vec<Part>) {
        self.give_up_list();
        if self.block.has_grid_rows() {
            self.last_format = Some(Format::Grid);
        }
        self.block.finish(out);
        if let Some(list) = self.cell_list.take() {
            let warning = "this record does not end in -1 or -2, so it may be cut short";
            self.last_format = Some(Format::Cells);
            out.push(Part::Record(list.finish().map(|record| record.warned(warning.to_owned()))));
        }
    }

    /// Takes the line if it is part of a program's nested lists.
    fn take_list(&mut self, line: &Line, out: &mut Vec<Part>) -> bool {
        match self.lists.line(&line.text, line.number) {
            Listed::Rows(rows) => rows.into_iter().for_each(|row| self.block.add_row(row)),
            Listed::Grids(rows) => {
                let mut grids = Vec::new();
                Block::of(rows).finish(&mut grids);
                for grid in grids {
                    if let Part::Record(reading) = grid {
                        self.record(reading.map(|grid| grid.shaped(Format::Line)), out);
                    }
                }
            }
            Listed::Foreign => {
                self.give_up_list();
                return false;
            }
        }
        true
    }

    /// A list that is never closed is a row all the same.
    fn give_up_list(&mut self) {
        self.lists.give_up().into_iter().for_each(|row| self.block.add_row(row));
    }

    /// Takes the line if it belongs to a cell list.
    fn take_cell(&mut self, line: &Line, out: &mut Vec<Part>) -> bool {
        let text = &line.text;
        let among_lists = [self.last_format, self.expected].contains(&Some(Format::Cells));
        if let Some(terminator) = cell_list::terminator(text) {
            // With no record open, it ends an empty one, unless it only ends the input.
            let is_first = self.last_format.is_none() && self.block.is_empty();
            let ends_empty_record = is_first || among_lists && terminator == "-1";
            let empty = ends_empty_record.then(|| CellList::new(line.number));
            if let Some(list) = self.cell_list.take().or(empty) {
                self.record(list.finish(), out);
                self.last_format = Some(Format::Cells);
            }
            return true;
        }
        let is_grid_row = matches!(&line.kind, Kind::Row(row) if row.is_whole());
        // Three numbers with room to spare; a longer line may be a row of a grid.
        let is_long = text.len() > 12;
        if self.cell_list.is_some() {
            if cell_list::is_empty(text) {
                return true;
            } else if is_grid_row && is_long && !cell_list::starts_record(text) {
                self.flush(out);
                return false;
            }
        } else if among_lists && cell_list::is_nearly_a_cell(text) && !is_grid_row {
            self.flush(out);
        } else if cell_list::starts_record(text) && !self.block.has_grid_rows() {
            // Lines that looked like short rows were this record's damaged first cells.
            let damaged = self.block.take_stray_line();
            self.flush(out);
            self.cell_list = damaged.map(CellList::damaged);
        } else {
            return false;
        }
        self.cell_list.get_or_insert_with(|| CellList::new(line.number)).add(text, line.number);
        true
    }
}
