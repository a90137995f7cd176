//! Refuses a board as `--to text` draws it. It shows neither regions nor rules as text, and its pencil
//! marks take three lines a row, so any grid that its lines made would be another puzzle.

use crate::format::read::ReadError;

pub(super) struct Drawing {
    line: u64,
    has_frame: bool,
    has_ended: bool,
}

impl Drawing {
    /// A drawing starts with the names of its columns: `c1 c2 c3 c4` and so on.
    pub fn start(text: &str, line: u64) -> Option<Drawing> {
        let is_label = |(word, column): (&str, usize)| {
            word.strip_prefix('c').is_some_and(|number| number.parse() == Ok(column))
        };
        let is_labels = text.trim_start().starts_with("c1 ")
            && text.split_whitespace().zip(1..).all(is_label)
            && text.contains("c4");
        is_labels.then_some(Drawing { line, has_frame: false, has_ended: false })
    }

    pub fn add_line(&mut self, text: &str) {
        self.has_frame |= text.contains('┏');
        self.has_ended =
            text.contains('┗') && text.trim_end().ends_with('┛') && !text.contains('┃');
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// With no frame under them, the names head some other grid, which is read as usual.
    pub fn goes_on_with(&self, line: &str) -> bool {
        if self.has_frame { line.contains(['┃', '━', '─']) } else { line.contains('┏') }
    }

    pub fn refusal(&self) -> Option<ReadError> {
        let error =
            ReadError::malformed("this board was drawn for people, and cannot be read back");
        self.has_frame
            .then(|| error.advising_tool("; write it as `rules` or `json`").on_line(self.line))
    }
}
