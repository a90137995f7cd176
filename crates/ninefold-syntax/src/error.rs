//! Why JSON or XML could not be taken apart.

/// A fault in JSON or XML. Each reason is worded for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SyntaxError {
    /// The text breaks the rules of its syntax.
    Malformed(String),
    /// The text breaks the rules of its syntax at a known place.
    MalformedAt {
        /// What is wrong.
        reason: String,
        /// The line in the input, from 1.
        line: u64,
        /// The character in that line, from 1.
        column: usize,
    },
    /// The text is over a limit on its size or nesting.
    TooLarge(&'static str),
}
