//! How the user wants the inputs to be read.

use std::io::Read;

use ninefold::{Format, Rule};
use ninefold_core::format::TextReader;

/// The values of `--from`, `--column`, `--classic` and `--rules`.
#[derive(Default)]
pub struct ReadOptions {
    pub format: Option<Format>,
    pub column: Option<String>,
    pub is_classic: bool,
    pub rules: Vec<Rule>,
}

impl ReadOptions {
    /// A reader of puzzles that has these options.
    pub fn reader<R: Read>(&self, bytes: R) -> TextReader<R> {
        let mut reader = TextReader::new(bytes)
            .binary_files(ninefold_scan::read_picture)
            .classic(self.is_classic)
            .rules(self.rules.clone());
        if let Some(format) = self.format {
            reader = reader.format(format);
        }
        if let Some(column) = &self.column {
            reader = reader.column(column);
        }
        reader
    }
}
