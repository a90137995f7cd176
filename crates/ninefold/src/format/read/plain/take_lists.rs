//! Offers a line to the parts that read lists: of rows in a program, of moves, and of cells.

use super::Plain;
use super::block::Block;
use super::cell_list::{self, CellList};
use super::lists::Listed;
use super::row::{self, Shape};
use crate::format::Format;
use crate::format::read::output::Output;

impl Plain {
    /// Takes the line if it is part of a program's nested lists.
    pub(super) fn list_line(&mut self, text: &str, line: u64, output: &mut Output) -> bool {
        match self.lists.line(text, line) {
            Listed::Rows(rows) => rows.into_iter().for_each(|row| self.block.add_row(row)),
            Listed::Grids(rows) => {
                let grids = Block::of(rows).finish().0;
                for grid in grids {
                    self.record(grid.map(|grid| grid.shaped(Format::Line)), output);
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
    pub(super) fn give_up_list(&mut self) {
        self.lists.give_up().into_iter().for_each(|row| self.block.add_row(row));
    }

    /// Takes the line if it is a move in a game of Simple Sudoku.
    pub(super) fn move_line(&mut self, text: &str, line: u64, output: &mut Output) -> bool {
        if !self.sequels.may_be_move(text) {
            return false;
        }
        self.end_rows(output);
        self.sequels.play(text.trim(), line, output)
    }

    /// Takes the line if it belongs to a cell list.
    pub(super) fn cell_line(&mut self, text: &str, line: u64, output: &mut Output) -> bool {
        let among_lists = [output.last_format(), output.expected].contains(&Some(Format::Cells));
        if let Some(terminator) = cell_list::terminator(text) {
            // With no record open, it ends an empty one, unless it only ends the input.
            let is_first =
                output.last_format().is_none() && self.block.is_empty() && self.sequels.is_idle();
            let empty =
                (is_first || (among_lists && terminator == "-1")).then(|| CellList::new(line));
            if let Some(list) = self.cell_list.take().or(empty) {
                output.push_as(Format::Cells, list.finish());
            }
            return true;
        }
        let is_grid_row = || matches!(row::shape(text, line), Shape::Row(row) if row.is_whole());
        // Three numbers with room to spare; a longer line may be a row of a grid.
        let is_long = text.len() > 12;
        if self.cell_list.is_some() {
            if cell_list::is_empty(text) {
                return true;
            } else if !cell_list::starts_record(text) && is_grid_row() && is_long {
                self.end_held(output);
                return false;
            }
        } else if among_lists && cell_list::is_nearly_a_cell(text) && !is_grid_row() {
            self.end_held(output);
        } else if cell_list::starts_record(text) && !self.block.has_grid_rows() {
            // Lines that looked like short rows were this record's damaged first cells.
            let damaged = self.block.take_stray_line();
            self.end_held(output);
            self.cell_list = damaged.map(CellList::damaged);
        } else {
            return false;
        }
        self.cell_list.get_or_insert_with(|| CellList::new(line)).add(text, line);
        true
    }
}
