//! The combinations that a player would list beside a cage.

use super::part::fitting_sets;
use crate::arrange::Arrange;
use crate::model::{DigitSet, Puzzle};
use crate::rules::{RuleKind, combinations};

/// For each rule, the sets of digits that have its sum and fit the candidates. A rule has none unless it
/// is a cage with a sum, and with few enough sets to list.
pub(crate) fn cage_sets(puzzle: &Puzzle) -> Vec<Option<Vec<DigitSet>>> {
    let (size, marks) = (puzzle.rules().size(), puzzle.all_marks());
    let each = puzzle.rules().iter().map(|rule| {
        let (RuleKind::CAGE, &[total]) = (rule.kind(), rule.values()) else { return None };
        let sets = combinations(DigitSet::up_to(size), rule.cells().len(), total)?;
        let mut fitting = Vec::from_iter(fitting_sets(&marks, rule.cells(), &sets));
        // The lowest digits first, as in a player's table.
        fitting.arrange_by(|a, b| a.iter().cmp(b.iter()));
        Some(fitting)
    });
    each.collect()
}
