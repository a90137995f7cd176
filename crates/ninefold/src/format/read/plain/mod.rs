//! The tolerant reader, for text with no signature: rows of cells, tables and cell lists, among
//! titles and comments.
//!
//! Each kind of text that spans lines has a part that holds those lines. A line is offered to each
//! part in turn, and words end whatever is held.

mod assemble;
mod block;
mod cage_map;
mod cell_list;
mod lists;
mod markup;
mod row;
mod rule_lines;
mod sequels;
mod squares;
mod statement;
mod table;
mod tables;

use super::output::Output;
use super::symbols::Token;
use super::{ReadError, Reading, alphabets, notation, symbols};
use crate::format::Format;
use crate::rules::RuleKind;
use block::Block;
use cell_list::CellList;
use lists::{Listed, Lists};
use row::Shape;
use rule_lines::{Ending, RuleLines};
use sequels::Sequels;
use squares::{HeldLine, Outcome, Squares};
use statement::Statement;
use tables::{TableLine, Tables};

#[derive(Default)]
pub(super) struct Plain {
    pub tables: Tables,
    rule_lines: Option<RuleLines>,
    has_seen_map: bool,
    squares: Squares,
    lists: Lists,
    block: Block,
    cell_list: Option<CellList>,
    /// Grids pass through here, since what follows one may add to it.
    sequels: Sequels,
}

impl Plain {
    /// Whether a line of 81 cells would be a record, whatever came before it.
    pub fn is_idle(&self) -> bool {
        self.block.is_empty()
            && self.rule_lines.is_none()
            && self.squares.is_idle()
            && self.cell_list.is_none()
            && self.tables.is_idle()
            && self.lists.is_idle()
            && self.sequels.is_idle()
    }

    /// Whether the next line may be a map of regions, for the record above.
    pub fn may_have_map_next(&self) -> bool {
        self.has_seen_map || self.awaits_map()
    }

    pub fn awaits_map(&self) -> bool {
        self.rule_lines.is_some()
    }

    /// Whether the next line goes on with a quoted field.
    pub fn is_in_quotes(&self) -> bool {
        self.tables.is_in_quotes()
    }

    pub fn line(&mut self, text: &str, line: u64, output: &mut Output) {
        if !self.table_line(text, line, output)
            && !self.variant_line(markup::without_tags(text), line, output)
        {
            self.text(markup::without_tags(text), line, output);
        }
        if self.block.is_full() {
            self.sequels.grids(self.block.make_room(), output);
        }
    }

    /// Gives out what is complete, for someone who awaits an answer.
    pub fn pause(&mut self, output: &mut Output) {
        if self.squares.is_complete() {
            self.end_squares(false, output);
        }
        if self.rule_lines.as_ref().is_some_and(|lines| !lines.is_open()) {
            self.end_rule_lines(false, output);
        }
        self.sequels.grids(self.block.settle(), output);
        self.sequels.end(output);
    }

    pub fn finish(&mut self, output: &mut Output) {
        self.end_rule_lines(false, output);
        self.end_held(output);
        self.sequels.finish(output);
    }

    pub fn end_held(&mut self, output: &mut Output) {
        self.end_rule_lines(true, output);
        self.end_squares(false, output);
        self.end_rows(output);
        self.sequels.end(output);
        output.extend(self.tables.abandon_open_row().map(Err));
        if let Some(list) = self.cell_list.take() {
            let warning = "this record does not end in -1 or -2, so it may be cut short";
            output.push(list.finish().map(|record| record.warned(warning.to_owned())));
        }
    }

    fn end_rows(&mut self, output: &mut Output) {
        self.give_up_list();
        if !self.block.is_empty() {
            let (grids, comment) = self.block.finish();
            self.sequels.grids(grids, output);
            if comment.is_some() {
                self.sequels.end(output);
                output.title = comment;
            }
        }
    }

    fn record(&mut self, reading: Reading, output: &mut Output) {
        self.end_held(output);
        self.sequels.other_record(reading, output);
    }

    /// Takes the line if it is a row of the open table.
    fn table_line(&mut self, text: &str, line: u64, output: &mut Output) -> bool {
        output.extend(self.tables.abandon_open_row_before(text).map(Err));
        match self.tables.line(text, line) {
            TableLine::Record(reading) => self.record(reading, output),
            TableLine::Held => {}
            TableLine::Skipped => return self.block.is_empty(),
            TableLine::Foreign => return false,
        }
        true
    }

    /// Takes the line if it gives a rule, or may belong to a grid of another size.
    fn variant_line(&mut self, written: &str, line: u64, output: &mut Output) -> bool {
        let text = &*symbols::plain_text(written);
        if self.rule_line(text, line, output)
            || !self.squares.is_idle() && self.squares.add(text, line)
        {
            return true;
        }
        let is_row = || {
            !text.trim().is_empty()
                && matches!(row::shape(text, line), Shape::Row(_))
                && notation::line(text, line).is_none()
        };
        self.end_squares(self.squares.ends_in_row() && is_row(), output);
        let is_in_classic = self.block.ends_in_row()
            || self.block.has_grid_rows()
            || self.cell_list.is_some()
            || !self.lists.is_idle();
        !is_in_classic && self.squares.add(text, line)
    }

    fn rule_line(&mut self, text: &str, line: u64, output: &mut Output) -> bool {
        let is_comment = |text| comment(text).is_some_and(|words| !output.heeds(words));
        if self
            .rule_lines
            .as_mut()
            .is_some_and(|lines| lines.is_open() && is_comment(text) || lines.continues(text, line))
        {
            return true;
        }
        let Some(statement) =
            Statement::of(text).filter(|it| !(output.is_classic && it.is_bare_name()))
        else {
            self.end_rule_lines(!text.trim().is_empty(), output);
            return false;
        };
        if self.rule_lines.is_none() {
            self.end_held(output);
            let needs_grid = !statement.is_bare_name()
                || text.trim().trim_end_matches(':').eq_ignore_ascii_case("cages");
            if needs_grid {
                output.start_empty_grid(line);
            }
            let size = output.held().map(|record| record.puzzle.rules().size());
            let Some(size) = size.filter(|&size| statement.fits(size)) else {
                let is_rule =
                    matches!(statement, Statement::Rule(_) | Statement::Map(RuleKind::CAGE, _));
                if is_rule && needs_grid && !output.is_classic && output.last_format().is_none() {
                    output.push(Err(
                        ReadError::malformed("a rule must stand under its grid or, with no givens, under a line such as `size 9`").on_line(line)
                    ));
                }
                return false;
            };
            self.rule_lines = Some(RuleLines::under(size, line, !output.follows_gap()));
        }
        self.has_seen_map |= matches!(statement, Statement::BareMap(_));
        self.rule_lines.as_mut().map(|lines| lines.add(statement, text, line)).is_some()
    }

    fn end_rule_lines(&mut self, is_followed: bool, output: &mut Output) {
        let Some(lines) = self.rule_lines.take() else { return };
        let (first_line, is_titled) =
            (lines.first_line, output.held().is_some_and(|it| it.title().is_some()));
        match lines.end(is_followed, is_titled) {
            Ending::Rules(rules) => output.add_rules(rules, first_line),
            Ending::Title(names) => {
                names.iter().for_each(|name| self.prose(name.written.trim(), name.line, output))
            }
        }
    }

    fn end_squares(&mut self, is_continued: bool, output: &mut Output) {
        if self.squares.is_idle() {
            return;
        }
        for outcome in self.squares.take(is_continued) {
            match outcome {
                Outcome::Grid(reading) => self.record(reading, output),
                Outcome::PerhapsGrid(reading) => output.last_resort = reading.ok(),
                Outcome::Other(HeldLine { written, line }) => self.text(&written, line, output),
            }
        }
    }

    fn text(&mut self, written: &str, line: u64, output: &mut Output) {
        let text = &*symbols::plain_text(written);
        if let Some(comment) = comment(text) {
            return self.comment(comment, line, output);
        }
        if let Some(reading) = notation::line(text, line) {
            return self.one_line(reading, written, line, output);
        } else if !text.is_empty()
            && text.trim().chars().all(|sign| matches!(sign, '.' | '0'))
            && text.trim().len() > 25
        {
            output.last_resort = alphabets::line(Token::line(text.trim()))
                .ok()
                .filter(|it| it.puzzle.grid().digits().len() == text.trim().len());
        }
        if self.list_line(text, line, output)
            || self.move_line(text, line, output)
            || self.cell_line(text, line, output)
        {
            return;
        }
        if text.trim().is_empty() {
            return self.block.add_gap(text, line);
        }
        if text.contains(char::is_alphabetic) {
            self.tables.note_words(text, line);
        }
        match row::shape(text, line) {
            Shape::Row(row) => {
                self.sequels.row(line);
                self.block.add_row(row);
            }
            Shape::Rule => self.sequels.rule(text),
            Shape::Text => self.prose(written.trim(), line, output),
        }
    }

    fn comment(&mut self, comment: &str, line: u64, output: &mut Output) {
        if output.heeds(comment) || self.block.is_empty() {
            self.end_rows(output);
            self.sequels.end(output);
            output.title = Some(comment.to_owned());
        } else {
            self.block.add_comment(comment.to_owned());
        }
        output.words(comment, line);
    }

    /// A line with a puzzle in it, which may turn out to be the first row of a table.
    fn one_line(&mut self, reading: Reading, written: &str, line: u64, output: &mut Output) {
        if let Some(header_line) = self.tables.start_with_row(written, line) {
            self.end_held(output);
            output.header(header_line);
            if self.table_line(written, line, output) {
                return;
            }
        }
        self.record(self.tables.check_headless(written, line).and(reading), output);
    }

    /// A title, a header, a section's name, or code.
    fn prose(&mut self, text: &str, line: u64, output: &mut Output) {
        if text.eq_ignore_ascii_case("[state]") {
            self.end_rows(output);
            return self.sequels.await_state(output);
        }
        self.end_held(output);
        if !self.tables.start_under_header() && !markup::is_code(text) {
            output.title = Some(text.trim_end_matches([',', ';']).to_owned());
            output.words(text, line);
        }
    }

    /// Takes the line if it is part of a program's nested lists.
    fn list_line(&mut self, text: &str, line: u64, output: &mut Output) -> bool {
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
    fn give_up_list(&mut self) {
        self.lists.give_up().into_iter().for_each(|row| self.block.add_row(row));
    }

    /// Takes the line if it is a move in a game of Simple Sudoku.
    fn move_line(&mut self, text: &str, line: u64, output: &mut Output) -> bool {
        if !self.sequels.may_be_move(text) {
            return false;
        }
        self.end_rows(output);
        self.sequels.play(text.trim(), line, output)
    }

    /// Takes the line if it belongs to a cell list.
    fn cell_line(&mut self, text: &str, line: u64, output: &mut Output) -> bool {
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

/// The words of a comment. A sign with a delimiter after it is the name of a table's first column.
fn comment(text: &str) -> Option<&str> {
    let words = ["#", "//", "%"].iter().find_map(|sign| text.trim().strip_prefix(sign))?;
    (!words.starts_with([',', ';', '\t'])).then(|| words.trim())
}
