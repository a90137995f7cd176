//! The combinations that a player would list beside a cage.

use ninefold_base::{CompactSort, DigitSet};
use ninefold_core::Marks;
use ninefold_core::rules::{Rule, combinations};

use super::digit_sets::DigitSets;

/// The sets of digits that have a rule's sum and fit the candidates, if it is a cage with a sum, and with
/// few enough sets to list.
pub(crate) fn fitting_combinations(rule: &Rule, marks: &Marks) -> Option<Vec<DigitSet>> {
    if !rule.kind().is_cage() {
        return None;
    }
    let &[total] = rule.values() else { return None };
    let cells = rule.cells();
    let sets = combinations(DigitSet::up_to(marks.size()), cells.len(), total)?;
    let mut fitting = Vec::from_iter(DigitSets { cells, sets: &sets }.fitting(marks));
    // The lowest digits come first, as in a player's table.
    fitting.compact_sort_by(|a, b| a.iter().cmp(b.iter()));
    Some(fitting)
}
