//! Offers a line to the parts that read rules, and grids of other sizes.

use super::row::{self, Shape};
use super::rule_lines::{Ending, RuleLines};
use super::squares::{HeldLine, Outcome};
use super::statement::Statement;
use super::{Plain, comment};
use crate::format::read::output::Output;
use crate::format::read::{ReadError, notation, symbols};
use crate::rules::RuleKind;

impl Plain {
    /// Takes the line if it gives a rule, or may belong to a grid of another size.
    pub(super) fn variant_line(&mut self, written: &str, line: u64, output: &mut Output) -> bool {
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

    pub(super) fn end_rule_lines(&mut self, is_followed: bool, output: &mut Output) {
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

    pub(super) fn end_squares(&mut self, is_continued: bool, output: &mut Output) {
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
}
