//! Which clues a new one would hide or double. Players must be able to see every rule that holds.

use std::collections::BTreeSet;

use ninefold_base::Cell;
use ninefold_core::rules::sketch::{Mark, Medium, Sketch};
use ninefold_core::rules::{Reasoning, Rule, RuleKind, Rules, Shape};

/// Cages that overlap are drawn one inside the other, and a cell has room for this many outlines.
const MOST_CAGES_ON_CELL: usize = 4;
/// The one forbids all that the other does, so a puzzle has no use for both.
const RIVALS: [RuleKind; 2] = [RuleKind::NON_CONSECUTIVE, RuleKind::ALL_WHITE_DOTS];

/// Whether a rule must go when a new one comes. Both are in their normal form.
pub(super) fn gives_way(old: &Rule, new: &Rule) -> bool {
    let both = |test: fn(RuleKind) -> bool| test(old.kind()) && test(new.kind());
    if both(RuleKind::shapes_blocks) || both(|kind| RIVALS.contains(&kind)) {
        return true;
    }
    let shape = new.kind().arguments().shape;
    if old.kind().arguments().shape != shape {
        return false;
    }
    let is_same_kind = old.kind() == new.kind();
    let has_same_cells = cells(old) == cells(new);
    match shape {
        Shape::Edge => has_same_cells,
        Shape::RowOrColumn | Shape::Diagonal => {
            let is_same_end = old.cells() == new.cells();
            is_same_end || (is_same_kind && has_same_cells && is_same_from_both_ends(new.kind()))
        }
        Shape::Line => is_same_kind && (has_same_cells || one_lies_along_other(old, new)),
        Shape::Cells if both(|kind| kind.arguments().is_mark) => has_same_cells,
        // Groups of the same cells may be divided in several ways, and tags tell those apart.
        Shape::Cells if new.groups().len() > 1 => is_same_kind && old.groups().eq(new.groups()),
        Shape::Cells | Shape::Region | Shape::WholeGrid => is_same_kind && has_same_cells,
    }
}

/// The last of the cages on a cell of a new cage, if that cell has no room for another outline.
pub(super) fn innermost_cage_under(new: &Rule, list: &[Rule], size: usize) -> Option<Rule> {
    if !is_drawn_as_cage(new, size) {
        return None;
    }
    for cell in new.cells() {
        let is_cage_here = |old: &&Rule| {
            old.cells().contains(cell) && !gives_way(old, new) && is_drawn_as_cage(old, size)
        };
        if let Some(cage) = list.iter().filter(is_cage_here).nth(MOST_CAGES_ON_CELL - 1) {
            return Some(cage.clone());
        }
    }
    None
}

fn is_drawn_as_cage(rule: &Rule, size: usize) -> bool {
    Rules::as_drawn(size, vec![rule.clone()]).is_ok_and(|alone| {
        let marks = Sketch::of(&alone, Medium::Screen).marks;
        marks.iter().any(|mark| matches!(mark, Mark::Cage { .. }))
    })
}

/// Whether a clue outside the grid speaks of its whole line, and not of what is seen from its end.
fn is_same_from_both_ends(kind: RuleKind) -> bool {
    kind.states_sum() || kind.reasoning() == Reasoning::Sandwich
}

fn cells(rule: &Rule) -> BTreeSet<Cell> {
    rule.groups().flatten().copied().collect()
}

/// Whether every step of one line is a step of the other, in either direction.
fn one_lies_along_other(one: &Rule, other: &Rule) -> bool {
    let one = steps(one);
    let other = steps(other);
    one.is_subset(&other) || other.is_subset(&one)
}

fn steps(line: &Rule) -> BTreeSet<[Cell; 2]> {
    let path = Vec::from_iter(line.groups().flatten().copied());
    path.windows(2).map(|step| [step[0].min(step[1]), step[0].max(step[1])]).collect()
}
