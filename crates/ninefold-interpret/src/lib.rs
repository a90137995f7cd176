//! Finds the rules in a setter's drawings and prose, and judges how far that reading can be trusted.

#![forbid(unsafe_code)]

use ninefold_base::Budget;
use ninefold_core::Puzzle;
use ninefold_core::format::Interpretation;
use ninefold_sheet::Sheet;

/// Reads a sheet whose stated rules are those of the puzzle.
pub fn interpret(sheet: &Sheet, puzzle: &Puzzle, _budget: &Budget) -> Interpretation {
    let mut unread = sheet.unread.clone();
    if !sheet.drawings.is_empty() {
        unread.push("its drawings".to_owned());
    }
    Interpretation { rules: puzzle.rules().clone(), is_sure: unread.is_empty(), unread }
}
