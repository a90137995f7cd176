//! The combinations that a player would list beside a cage.

use ninefold_base::{CompactSort, DigitSet};
use ninefold_core::Puzzle;
use ninefold_core::rules::{RuleKind, combinations};

use super::part::fitting_sets;

/// For each rule, the sets of digits that have its sum and fit the candidates. A rule has none unless it
/// is a cage with a sum, and with few enough sets to list.
pub fn cage_sets(puzzle: &Puzzle) -> Vec<Option<Vec<DigitSet>>> {
    let (size, marks) = (puzzle.rules().size(), puzzle.all_marks());
    let each = puzzle.rules().iter().map(|rule| {
        let (RuleKind::CAGE, &[total]) = (rule.kind(), rule.values()) else { return None };
        let sets = combinations(DigitSet::up_to(size), rule.cells().len(), total)?;
        let mut fitting = Vec::from_iter(fitting_sets(&marks, rule.cells(), &sets));
        // The lowest digits first, as in a player's table.
        fitting.compact_sort_by(|a, b| a.iter().cmp(b.iter()));
        Some(fitting)
    });
    each.collect()
}
