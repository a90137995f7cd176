//! Short phrases for digits, candidates and cells.

use ninefold_base::{Candidate, Cell, CompactSort, Digit, DigitSet};

use crate::technique::clues::view::ClueView;
use crate::technique::words::{and, capitalized, clauses, or};

/// The most combinations or fillings that a step lists.
pub(super) const MOST_LISTED: usize = 6;
/// A longer run of consecutive digits is written as a range.
const LONGEST_LISTED_RUN: usize = 3;

/// "3, 5 or 7", or "3 to 7"
pub(crate) fn among(digits: DigitSet) -> String {
    if digits.len() > LONGEST_LISTED_RUN
        && let Some(first) = digits.first()
        && let Some(last) = digits.iter().last()
        && last.index() - first.index() + 1 == digits.len()
    {
        return format!("{first} to {last}");
    }
    or(digits)
}

/// "1+4 or 2+3"
pub(super) fn combinations(sets: &[DigitSet]) -> String {
    let mut sets = Vec::from_iter(sets.iter().map(|&set| Vec::from_iter(set)));
    sets.compact_sort();
    or(sets.iter().map(|digits| joined(digits, "+")))
}

/// "1-4-2", where the separator is "-"
pub(super) fn joined(digits: &[Digit], separator: &str) -> String {
    Vec::from_iter(digits.iter().map(Digit::to_string)).join(separator)
}

/// The cells of some candidates, grouped by the digits that each cell has among those candidates.
pub(crate) fn cells_by_digits(candidates: &[Candidate]) -> Vec<(DigitSet, Vec<Cell>)> {
    let mut sorted = candidates.to_vec();
    sorted.compact_sort();
    let mut groups = Vec::new();
    for in_cell in sorted.chunk_by(|a, b| a.cell == b.cell) {
        let digits = in_cell.iter().map(|candidate| candidate.digit).collect();
        add_to_group(&mut groups, digits, in_cell[0].cell);
    }
    groups
}

/// Adds a cell to the group with this key. The groups stay in the order in which their keys first appear.
pub(super) fn add_to_group<K: PartialEq>(groups: &mut Vec<(K, Vec<Cell>)>, key: K, cell: Cell) {
    match groups.iter_mut().find(|(known, _)| *known == key) {
        Some((_, cells)) => cells.push(cell),
        None => groups.push((key, vec![cell])),
    }
}

/// "1 or 2 in r1c1, or 3 in r1c2 or r1c3"
pub(crate) fn in_cells(candidates: &[Candidate]) -> String {
    let mut phrases = Vec::new();
    for (digits, cells) in cells_by_digits(candidates) {
        phrases.push(format!("{} in {}", among(digits), or(cells)));
    }
    phrases.join(", or ")
}

/// The digits that a cell keeps once these are removed, if it keeps some and they take no longer to list.
pub(crate) fn digits_left_if_fewer(
    view: &ClueView,
    cell: Cell,
    removed: DigitSet,
) -> Option<DigitSet> {
    let left = view.marks[cell] - removed;
    (1..=removed.len()).contains(&left.len()).then_some(left)
}

/// "r1c1 is 2 or 4, and r1c2 and r1c3 are not 5": what the cells are once these candidates are removed.
pub(crate) fn after_removal(view: &ClueView, removed: &[Candidate]) -> String {
    let mut groups = Vec::new();
    for (digits, cells) in cells_by_digits(removed) {
        for cell in cells {
            let predicate = match digits_left_if_fewer(view, cell, digits) {
                Some(left) => among(left),
                None => format!("not {}", among(digits)),
            };
            add_to_group(&mut groups, predicate, cell);
        }
    }
    clauses(groups.iter().map(|(predicate, cells)| cells_are(cells, predicate)).collect())
}

/// "r1c1 is 5", or "r1c1 and r1c2 are at most 5"
pub(super) fn cells_are(cells: &[Cell], predicate: &str) -> String {
    let verb = if cells.len() == 1 { "is" } else { "are" };
    format!("{} {verb} {predicate}", and(cells))
}

/// Makes a step's inference from clauses, each of which becomes a sentence after a full stop.
pub(crate) fn sentences(clauses: Vec<String>) -> String {
    let mut text = String::new();
    for clause in clauses {
        // The name of a cell keeps its small letter at the start of a sentence.
        let starts_with_cell =
            clause.strip_prefix('r').is_some_and(|rest| rest.starts_with(char::is_numeric));
        text += ". ";
        text += &if starts_with_cell { clause } else { capitalized(clause) };
    }
    text
}
