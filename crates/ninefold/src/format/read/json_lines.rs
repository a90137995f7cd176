//! Finds where a JSON value ends, so that a bad one loses no other.

use super::source::RECORD_LIMIT;
use super::{ReadError, ReadErrorKind, Record, json};

const NESTING_LIMIT: usize = 100;

/// The lines of one object, or list of objects, so far.
pub(super) struct JsonLines {
    first_line: u64,
    text: String,
    depth: usize,
    is_too_large: bool,
}

/// The part of a line from which JSON starts, if it does. ipuz files may be wrapped in a call.
pub(super) fn start(line: &str) -> Option<&str> {
    let text = line.trim_start();
    let text = text.strip_prefix("ipuz(").unwrap_or(text).trim_start();
    let inside =
        text.strip_prefix('[').unwrap_or(text).trim_start().strip_prefix('{')?.trim_start();
    (inside.is_empty() || inside.starts_with(['"', '}'])).then_some(text)
}

impl JsonLines {
    pub fn new(first_line: u64) -> JsonLines {
        JsonLines { first_line, text: String::new(), depth: 0, is_too_large: false }
    }

    /// In a file with an object on each line, a new one means that the last was cut short.
    pub fn is_interrupted_by(&self, line: &str) -> bool {
        line.starts_with("{\"")
            && self.text.starts_with("{\"")
            && !self.text.trim_end().contains('\n')
    }

    /// Returns whether the value has ended, well or badly.
    pub fn add(&mut self, line: &str) -> bool {
        let (mut in_string, mut is_escaped) = (false, false);
        for byte in line.bytes() {
            match byte {
                _ if is_escaped => is_escaped = false,
                b'\\' => is_escaped = in_string,
                b'"' => in_string = !in_string,
                b'{' | b'[' if !in_string => self.depth += 1,
                b'}' | b']' if !in_string => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            self.is_too_large |= self.depth > NESTING_LIMIT;
        }
        self.is_too_large |= self.text.len() + line.len() > RECORD_LIMIT;
        if !self.is_too_large {
            self.text.extend([line, "\n"]);
        }
        self.depth == 0
            || self.depth > NESTING_LIMIT
            || (in_string && self.text.len() == line.len() + 1)
    }

    pub fn finish(self) -> Vec<Result<Record, ReadError>> {
        if self.is_too_large {
            let reason = "this JSON is over the limit of 8 MiB, or of 100 levels of nesting";
            return vec![Err(
                ReadError::new(ReadErrorKind::TooLarge, reason).on_line(self.first_line)
            )];
        }
        // What closes a list or a call around it is no part of it.
        let closer = if self.text.starts_with('{') { ']' } else { ')' };
        let text = self.text.trim_end_matches(|symbol: char| {
            symbol.is_whitespace() || [',', ';', ')', closer].contains(&symbol)
        });
        json::records(text, self.first_line)
    }
}
