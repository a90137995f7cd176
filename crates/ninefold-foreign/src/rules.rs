//! The ways in which a notation states a rule, given the id of its kind.

use ninefold_base::Cell;
use ninefold_sheet::StatedRule;
use ninefold_syntax::maps::grouped;

use crate::error::GameError;

/// A rule with no numbers and no cells.
pub(crate) fn bare(id: &'static str) -> StatedRule {
    StatedRule { id, values: Vec::new(), groups: Vec::new(), needs_drawing: true }
}

pub(crate) fn with_values(id: &'static str, values: impl IntoIterator<Item = i32>) -> StatedRule {
    StatedRule { values: values.into_iter().collect(), ..bare(id) }
}

pub(crate) fn on_cells(
    id: &'static str,
    values: impl IntoIterator<Item = i32>,
    cells: Vec<Cell>,
) -> StatedRule {
    StatedRule { groups: vec![cells], ..with_values(id, values) }
}

pub(crate) fn on_groups(
    id: &'static str,
    groups: impl IntoIterator<Item = Vec<Cell>>,
) -> StatedRule {
    StatedRule { groups: groups.into_iter().collect(), ..bare(id) }
}

/// The jigsaw that has a region for each label. The labels are those of a square, in reading order.
pub(crate) fn jigsaw<T: PartialEq>(labels: &[T]) -> StatedRule {
    on_groups("jigsaw", grouped(labels.len().isqrt(), labels.iter().map(Some)))
}

/// A cage for each label. Its sum stands in one of its cells, and the others have 0.
pub(crate) fn cages(labels: &[usize], sums: &[i32]) -> Result<Vec<StatedRule>, GameError> {
    let size = labels.len().isqrt();
    let mut cages = Vec::new();
    for cells in grouped(size, labels.iter().map(Some)) {
        let fault = |what| GameError::malformed(format!("the cage at {} has {what}", cells[0]));
        let mut sums = cells.iter().map(|cell| sums[cell.index_in(size)]).filter(|&sum| sum != 0);
        let total = sums.next().ok_or_else(|| fault("no sum"))?;
        if sums.next().is_some() {
            return Err(fault("two sums"));
        }
        cages.push(on_cells("cage", [total], cells));
    }
    Ok(cages)
}
