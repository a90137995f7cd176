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

/// A label for each cell of a square, in reading order.
pub(super) fn jigsaw<T: PartialEq>(labels: &[T]) -> Rule {
    Rule::new(RuleKind::JIGSAW).with_groups(grouped(labels.len().isqrt(), labels.iter().map(Some)))
}

pub(super) fn extra_region(cells: Vec<Cell>) -> Rule {
    Rule::new(RuleKind::EXTRA_REGION).with_cells(cells)
}

/// For each cell the first of those that it is joined to, directly or through others.
pub(super) fn joined(cell_count: usize, joins: impl IntoIterator<Item = [usize; 2]>) -> Vec<usize> {
    let mut firsts = Vec::from_iter(0..cell_count);
    let first_of = |firsts: &[usize], mut cell: usize| {
        while firsts[cell] != cell {
            cell = firsts[cell];
        }
        cell
    };
    for join in joins {
        let [a, b] = join.map(|cell| first_of(&firsts, cell));
        firsts[a.max(b)] = a.min(b);
    }
    (0..cell_count).for_each(|cell| firsts[cell] = firsts[firsts[cell]]);
    firsts
}

/// The same, where cells are joined that share an edge and a label.
pub(super) fn patches<T: PartialEq>(labels: &[T]) -> Vec<usize> {
    let size = labels.len().isqrt();
    let edges = Cell::all_in(size).flat_map(|cell| {
        cell.neighbors(size).map(move |other| [cell, other].map(|it| it.index_in(size)))
    });
    joined(labels.len(), edges.filter(|&[a, b]| labels[a] == labels[b]))
}

pub(super) fn cage(total: Option<i32>, cells: Vec<Cell>) -> Rule {
    Rule::new(RuleKind::CAGE).with_values(total).with_cells(cells)
}

/// A cage for each label. Its sum stands in one of its cells, and the others have 0.
pub(super) fn cages(labels: &[usize], sums: &[i32]) -> Result<Vec<Rule>, ReadError> {
    let size = labels.len().isqrt();
    let with_sum = |cells: Vec<Cell>| {
        let mut sums = cells.iter().map(|cell| sums[cell.index_in(size)]).filter(|&sum| sum != 0);
        match (sums.next(), sums.next()) {
            (Some(total), None) => Ok(cage(Some(total), cells)),
            (first, _) => Err(ReadError::malformed(format!(
                "the cage at {} has {}",
                cells[0],
                if first.is_some() { "two sums" } else { "no sum" }
            ))),
        }
    };
    grouped(size, labels.iter().map(Some)).into_iter().map(with_sum).collect()
}

/// The rules for regions that take the place of the boxes, and may leave cells out.
pub(super) fn in_place_of_boxes(size: usize, regions: Vec<Vec<Cell>>) -> Vec<Rule> {
    match regions.len() == size && regions.iter().all(|cells| cells.len() == size) {
        true => vec![Rule::new(RuleKind::JIGSAW).with_groups(regions)],
        false => {
            regions.into_iter().map(extra_region).chain([Rule::new(RuleKind::NO_BOXES)]).collect()
        }
    }
}

/// Whether these are the labels of a jigsaw. In a solution no two neighbours are alike, while a
/// connected region has an inner edge for each cell but one.
pub(super) fn is_map<T: PartialEq>(labels: &[T]) -> bool {
    let size = labels.len().isqrt();
    let same = |index: usize, step: usize| labels.get(index + step) == Some(&labels[index]);
    let edges = |index| {
        usize::from(same(index, size)) + usize::from(index % size < size - 1 && same(index, 1))
    };
    is_square(labels)
        && labels.iter().all(|label| labels.iter().filter(|&other| other == label).count() == size)
        && (0..labels.len()).map(edges).sum::<usize>() >= size * (size - 1)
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
