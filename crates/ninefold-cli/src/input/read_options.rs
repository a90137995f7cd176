//! How the user wants an input to be read.

use std::io::{self, Read};

use ninefold::{Budget, Format};
use ninefold_core::format::{Judge, TextReader};
use ninefold_protocol::options::{InputOptions, Parsed, RuleOptions};

#[derive(Default)]
pub struct ReadOptions {
    pub input_options: InputOptions,
    pub rule_options: RuleOptions,
    /// The limit on the search that judges each link.
    pub budget: Budget,
    /// Whether a doubtful link is a puzzle, and not an error.
    pub keeps_doubtful: bool,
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

    /// A reader of puzzles that has these options. Only this inner type can read a file in slices.
    pub fn reader<R: Read>(&self, bytes: R) -> TextReader<R> {
        let reader = self.rule_options.reader(bytes, &self.budget);
        self.input_options.configure(reader.keep_doubtful(self.keeps_doubtful)).into_text_reader()
    }

    /// What judges the links of a reader that has these options, and defers its judging.
    pub fn judge(&self) -> Judge {
        self.reader(io::empty()).judge()
    }
}
