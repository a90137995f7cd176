//! What the user has said about an input.

use crate::format::Format;
use crate::rules::Rule;

#[derive(Clone, Default)]
pub(super) struct Options {
    /// The format that every record must have.
    pub format: Option<Format>,
    /// The name or number of the column that holds a table's puzzles.
    pub column: Option<String>,
    /// Whether to ignore words that name a variant.
    pub is_classic: bool,
    /// Rules that every puzzle has, besides its own.
    pub rules: Vec<Rule>,
}
