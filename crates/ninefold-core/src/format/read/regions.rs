//! Regions, as a label for each cell.

use ninefold_base::Cell;

use super::ReadError;
use crate::rules::{Rule, RuleKind, SIZES};

/// The cells of each label, in the order in which the labels first appear. `None` is no label.
pub(super) fn grouped<T: PartialEq>(
    size: usize,
    labels: impl IntoIterator<Item = Option<T>>,
) -> Vec<Vec<Cell>> {
    let mut groups: Vec<(T, Vec<Cell>)> = Vec::new();
    for (cell, label) in Cell::all_in(size).zip(labels) {
        let Some(label) = label else { continue };
        match groups.iter_mut().find(|(known, _)| *known == label) {
            Some((_, cells)) => cells.push(cell),
            None => groups.push((label, vec![cell])),
        }
    }
    groups.into_iter().map(|(_, cells)| cells).collect()
}

/// The cells of each label of a square map, leaving out those that are in no region.
pub(super) fn by_label(labels: &[String]) -> Vec<Vec<Cell>> {
    let inside = labels.iter().map(|label| (!is_outside(label)).then_some(label));
    grouped(labels.len().isqrt(), inside)
}

/// The jigsaw rule for these labels: one for each cell of a square, in reading order.
pub(super) fn jigsaw<T: PartialEq>(labels: &[T]) -> Rule {
    Rule::new(RuleKind::JIGSAW).with_groups(grouped(labels.len().isqrt(), labels.iter().map(Some)))
}

pub(super) fn extra_region(cells: Vec<Cell>) -> Rule {
    Rule::new(RuleKind::EXTRA_REGION).with_cells(cells)
}

/// Labels each cell with the first cell of its connected component, given the pairs that are joined.
pub(super) fn components(
    cell_count: usize,
    joins: impl IntoIterator<Item = [usize; 2]>,
) -> Vec<usize> {
    // This is union-find, in which a parent never comes after its child.
    let mut parents = Vec::from_iter(0..cell_count);
    let root_of = |parents: &[usize], mut cell: usize| {
        while parents[cell] != cell {
            cell = parents[cell];
        }
        cell
    };
    for join in joins {
        let [a, b] = join.map(|cell| root_of(&parents, cell));
        parents[a.max(b)] = a.min(b);
    }
    for cell in 0..cell_count {
        parents[cell] = parents[parents[cell]];
    }
    parents
}

/// The [`components`] of a square in which neighbours are joined if they have the same label.
pub(super) fn patches<T: PartialEq>(labels: &[T]) -> Vec<usize> {
    let size = labels.len().isqrt();
    let edges = Cell::all_in(size).flat_map(|cell| {
        cell.neighbors(size).map(move |other| [cell.index_in(size), other.index_in(size)])
    });
    components(labels.len(), edges.filter(|&[a, b]| labels[a] == labels[b]))
}

pub(super) fn cage(total: Option<i32>, cells: Vec<Cell>) -> Rule {
    Rule::new(RuleKind::CAGE).with_values(total).with_cells(cells)
}

/// A cage for each label. Its sum stands in one of its cells, and the others have 0.
pub(super) fn cages(labels: &[usize], sums: &[i32]) -> Result<Vec<Rule>, ReadError> {
    let size = labels.len().isqrt();
    let mut cages = Vec::new();
    for cells in grouped(size, labels.iter().map(Some)) {
        let fault = |what| ReadError::malformed(format!("the cage at {} has {what}", cells[0]));
        let mut sums = cells.iter().map(|cell| sums[cell.index_in(size)]).filter(|&sum| sum != 0);
        let total = sums.next().ok_or_else(|| fault("no sum"))?;
        if sums.next().is_some() {
            return Err(fault("two sums"));
        }
        cages.push(cage(Some(total), cells));
    }
    Ok(cages)
}

/// The rules for regions that take the place of the boxes, and may leave cells out.
pub(super) fn in_place_of_boxes(size: usize, regions: Vec<Vec<Cell>>) -> Vec<Rule> {
    if regions.len() == size && regions.iter().all(|cells| cells.len() == size) {
        vec![Rule::new(RuleKind::JIGSAW).with_groups(regions)]
    } else {
        regions.into_iter().map(extra_region).chain([Rule::new(RuleKind::NO_BOXES)]).collect()
    }
}

/// Whether these are the labels of a jigsaw. A solution also has each label `size` times, but no two
/// of its neighbours are alike. A connected region has at least `size - 1` pairs of neighbours.
pub(super) fn is_map<T: PartialEq>(labels: &[T]) -> bool {
    let size = labels.len().isqrt();
    let is_alike = |index: usize, step: usize| labels.get(index + step) == Some(&labels[index]);
    let alike_neighbours = |index| {
        let below = is_alike(index, size);
        let beside = index % size < size - 1 && is_alike(index, 1);
        usize::from(below) + usize::from(beside)
    };
    is_square(labels)
        && labels.iter().all(|label| labels.iter().filter(|&other| other == label).count() == size)
        && (0..labels.len()).map(alike_neighbours).sum::<usize>() >= size * (size - 1)
}

/// The labels in a line of a map: its words if they are all short, and otherwise its characters.
pub(super) fn labels(text: &str) -> Vec<String> {
    let words = text.split(|sign: char| sign.is_whitespace() || ",;|\"".contains(sign));
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    if words.len() >= 4 && words.iter().all(|word| word.len() <= 2) {
        words.into_iter().map(String::from).collect()
    } else {
        words.concat().chars().map(String::from).collect()
    }
}

/// Whether a label of a map stands for a cell that is in no region.
pub(super) fn is_outside(label: &str) -> bool {
    matches!(label, "." | "-" | "_" | "0")
}

/// Whether there are as many labels as a grid has cells.
pub(super) fn is_square<T>(labels: &[T]) -> bool {
    let side = labels.len().isqrt();
    side * side == labels.len() && SIZES.contains(&side)
}
