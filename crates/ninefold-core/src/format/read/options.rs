//! What the user has said about an input.

use ninefold_base::Budget;

use super::interpreter::Interpreter;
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
    /// Without one, only a link that states all its rules as data is read.
    pub interpreter: Option<Interpreter>,
    /// The limit on the search that judges each link.
    pub budget: Budget,
    /// Whether to take a doubtful puzzle for one that has just the rules that were read.
    pub is_as_read: bool,
    /// Whether to hand out a doubtful puzzle, in place of an error.
    pub keeps_doubtful: bool,
    /// Whether to hand out a link's record with its sheet, for a `Judge` to settle.
    pub defers_judging: bool,
}
