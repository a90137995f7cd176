//! Makes the rules for regions and cages that are given as a label for each cell.

use ninefold_base::Cell;
use ninefold_syntax::maps::grouped;

use crate::rules::{Rule, RuleKind};

/// The jigsaw rule for these labels: one for each cell of a square, in reading order.
pub(super) fn jigsaw<T: PartialEq>(labels: &[T]) -> Rule {
    Rule::new(RuleKind::JIGSAW).with_groups(grouped(labels.len().isqrt(), labels.iter().map(Some)))
}

pub(super) fn extra_region(cells: Vec<Cell>) -> Rule {
    Rule::new(RuleKind::EXTRA_REGION).with_cells(cells)
}

pub(super) fn cage(total: Option<i32>, cells: Vec<Cell>) -> Rule {
    Rule::new(RuleKind::CAGE).with_values(total).with_cells(cells)
}

/// The rules for regions that take the place of the boxes, and may leave cells out.
pub(super) fn in_place_of_boxes(size: usize, regions: Vec<Vec<Cell>>) -> Vec<Rule> {
    if regions.len() == size && regions.iter().all(|cells| cells.len() == size) {
        vec![Rule::new(RuleKind::JIGSAW).with_groups(regions)]
    } else {
        regions.into_iter().map(extra_region).chain([Rule::new(RuleKind::NO_BOXES)]).collect()
    }
}
