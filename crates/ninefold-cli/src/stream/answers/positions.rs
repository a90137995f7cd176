//! Writes an answer that is a position: in a puzzle format, as text for people, or as a picture.

use ninefold::{Document, Format, Puzzle, Record, Rules};
use ninefold_core::format::solution_text;

use super::Answers;
use crate::exit::Exit;
use crate::options::Target;
use crate::stream::messages::Message;

/// Once a batch has this many pictures, they are written before the batch is complete.
const MOST_PICTURES: usize = 64;

const AS_READ_ADVICE: &str = ". With --as-read, it is written with just the rules that were read";

impl Answers<'_> {
    /// Writes a position's filled cells and, where the format has a place for them, its marks.
    pub fn position(&mut self, record: &Record, position: &Puzzle) {
        let Target::Format(format) = self.target() else {
            return self.document(record, Document::position(position));
        };
        // A list of cells has no place for rules, and only a solution can do without them.
        let would_lose_rules =
            format == Format::Cells && !position.grid().is_full() && !position.rules().is_classic();
        if would_lose_rules || !has_room(format, position.rules()) {
            return self.fall_back_to_rules_format(record, position);
        }

        let text = if position.is_doubtful() && !format.keeps_marks() {
            Puzzle::new(position.grid().clone()).presented_as(position).to_text(format)
        } else if format.keeps_marks() {
            position.to_text(format)
        } else if position.grid().is_full() {
            solution_text(position.grid(), format)
        } else {
            Puzzle::new(position.grid().clone()).to_text(format)
        };
        // The last list of cells ends in -2 and the others in -1, so the writer adds those ends.
        match text.strip_suffix("-2") {
            Some(cells) if format == Format::Cells => {
                self.start_record().extend_from_slice(cells.as_bytes());
            }
            _ => self.text(&text),
        }
    }

    /// Writes a position with all its candidates. If the format has no room for the grid, it is
    /// drawn as text, unless the user asked for that format.
    pub fn position_with_candidates(&mut self, record: &Record, position: &Puzzle) {
        let draw = || Document::position(position).with_candidates();
        let Target::Format(format) = self.target() else {
            return self.document(record, draw());
        };
        if has_room(format, position.rules()) {
            self.position(record, position);
        } else if self.plan.is_target_requested {
            self.fall_back_to_rules_format(record, position);
        } else {
            self.text(&draw().to_text(&self.plan.text_style));
        }
    }

    /// Writes a position that the output's format cannot hold in the format `rules`, between empty
    /// lines. It is an error instead if the user asked for the other format, or the output is a table.
    pub fn fall_back_to_rules_format(&mut self, record: &Record, position: &Puzzle) {
        let Target::Format(format) = self.target() else { return };
        if let Err(error) = format.check_puzzle(position)
            && (self.plan.is_target_requested || format == Format::Csv)
        {
            let advice = if position.is_doubtful() { AS_READ_ADVICE } else { "" };
            return self.unusable(record, format_args!("{error}{advice}"));
        }
        let text =
            Puzzle::new(position.grid().clone()).presented_as(position).to_text(Format::Rules);
        let gap = if self.plan.separator().is_empty() { "\n" } else { "" };
        self.text(&format!("{gap}{text}{gap}"));
    }

    /// Writes a document under the record's title, as text or as a picture.
    pub fn document(&mut self, record: &Record, mut document: Document) {
        if let Some(title) = record.title() {
            document = document.title(title);
        }
        if self.target() == Target::Text {
            return self.text(&document.to_text(&self.plan.text_style));
        }
        if self.plan.is_plain {
            document = document.plain();
        }
        if self.plan.is_numbered {
            self.numbered_picture(document);
        } else {
            self.chunk.document.append(document);
        }
    }

    /// Encodes a picture on this thread. The writer gives it its number.
    fn numbered_picture(&mut self, document: Document) {
        let encoder = self.plan.encoder;
        let warn = |warning: String| {
            self.report(Exit::Answered, Message::note(warning.clone()).once_per_topic(warning));
        };
        match encoder.encode_or_drop_titles(document, warn) {
            Ok(picture) => self.chunk.pictures.push(Some(picture)),
            Err(error) => self.abort(error.to_string()),
        }
        if self.chunk.pictures.len() >= MOST_PICTURES {
            self.writer.deliver_part(&mut self.chunk);
        }
    }
}

/// Whether a format has room for a grid of this size. A link must also hold all the rules.
fn has_room(format: Format, rules: &Rules) -> bool {
    match format {
        Format::Iss | Format::FPuzzles => format.check(rules).is_ok(),
        _ => Rules::new(rules.size()).is_ok_and(|plain| format.check(&plain).is_ok()),
    }
}
