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
mod take_lists;
mod take_variants;

use super::output::Output;
use super::symbols::Token;
use super::{Reading, alphabets, notation, symbols};
use block::Block;
use cell_list::CellList;
use lists::Lists;
use row::Shape;
use rule_lines::RuleLines;
use sequels::Sequels;
use squares::Squares;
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
            && let written = markup::without_tags(text)
            && !self.variant_line(written, line, output)
        {
            self.text(written, line, output);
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
}

/// The words of a comment. A sign with a delimiter after it is the name of a table's first column.
fn comment(text: &str) -> Option<&str> {
    let words = ["#", "//", "%"].iter().find_map(|sign| text.trim().strip_prefix(sign))?;
    (!words.starts_with([',', ';', '\t'])).then(|| words.trim())
}
