//! What the reader asks of the layer that interprets drawings and prose.

use ninefold_base::Budget;
use ninefold_sheet::Sheet;

use crate::model::Puzzle;
use crate::rules::Rules;

/// Finds the rules in a sheet's drawings and prose, and judges them by a search. The puzzle has the rules that
/// the sheet states as data, and the user's. The phrase is for a title that seems to name a further rule: it
/// stands unless the search finds exactly one solution.
pub type Interpreter = fn(&Sheet, &Puzzle, Option<String>, &Budget) -> Interpretation;

/// What an [`Interpreter`] makes of a sheet.
pub struct Interpretation {
    /// All the rules that were read.
    pub rules: Rules,
    /// A phrase for each thing that was not accounted for, or that speaks against the reading.
    pub unread: Vec<String>,
    /// Whether the reading can be trusted. A stored solution can bear it out although something is unread.
    pub is_sure: bool,
}
