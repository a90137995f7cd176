//! How the user wants an input to be read.

use std::io::Read;

use ninefold::Format;
use ninefold_core::format::TextReader;
use ninefold_protocol::options::{InputOptions, Parsed, RuleOptions};

#[derive(Default)]
pub struct ReadOptions {
    pub input_options: InputOptions,
    pub rule_options: RuleOptions,
}

impl ReadOptions {
    /// The options of `--classic` alone, with which no title or field can name a rule.
    pub fn ignoring_words() -> ReadOptions {
        let mut options = ReadOptions::default();
        options.rule_options.classic = true;
        options
    }

    /// The format that `--from` names.
    pub fn format(&self) -> Option<Format> {
        self.input_options.format.map(|Parsed(format)| format)
    }

    /// A reader of puzzles that has these options.
    pub fn reader<R: Read>(&self, bytes: R) -> TextReader<R> {
        let mut reader = TextReader::new(bytes)
            .binary_files(ninefold_scan::read_picture)
            .classic(self.rule_options.classic)
            .rules(self.rule_options.rules());
        if let Some(format) = self.format() {
            reader = reader.format(format);
        }
        if let Some(column) = &self.input_options.column {
            reader = reader.column(column);
        }
        reader
    }
}
