//! Builds a jigsaw a region at a time.
//!
//! Until it has them all, its regions are *pieces*: full extra regions in a grid with no boxes. That is a
//! puzzle which every part of the engine can read and draw.

use ninefold_base::constraints::is_connected;
use ninefold_base::{Cell, HouseKind};
use ninefold_core::rules::{Rule, RuleKind, Rules, usual_boxes};

use super::words::Refusal;

/// The rule that stands for a region, whose cells are in reading order.
pub(super) fn piece(cells: &[Cell]) -> Rule {
    Rule::new(RuleKind::EXTRA_REGION).with_cells(cells.iter().copied())
}

/// Adds the pieces of a jigsaw to a list that no longer has it.
pub(super) fn take_apart(jigsaw: &Rule, list: &mut Vec<Rule>) {
    list.push(Rule::new(RuleKind::NO_BOXES));
    list.extend(jigsaw.groups().map(piece));
}

/// Brings the usual boxes back if the rule that has been removed was the last piece.
pub(super) fn restore_boxes_after(removed: &Rule, list: &mut Vec<Rule>, size: usize) {
    if is_piece(removed, size) && !list.iter().any(|rule| is_piece(rule, size)) {
        list.retain(|rule| rule.kind() != RuleKind::NO_BOXES);
    }
}

/// Takes the pieces of a half-drawn jigsaw out of a list.
pub(super) fn take_pieces(list: &mut Vec<Rule>, size: usize) -> Vec<Rule> {
    let is_half_drawn = lacks_blocks(list, size);
    list.extract_if(.., |rule| is_half_drawn && is_piece(rule, size)).collect()
}

/// How many regions a half-drawn jigsaw lacks, or `None` if the rules are not those of one.
pub(super) fn missing(rules: &Rules) -> Option<usize> {
    let size = rules.size();
    let pieces = rules.iter().filter(|rule| is_piece(rule, size));
    let pieces = Vec::from_iter(pieces.map(|rule| rule.cells().to_vec()));
    let missing = uncovered(&pieces, size).len().div_ceil(size);
    (lacks_blocks(rules.list(), size) && !pieces.is_empty() && missing > 0).then_some(missing)
}

/// Adds some regions in place of those that they overlap. If that leaves room for just one more, it
/// is added too. Returns the rules that they have become.
pub(super) fn add(
    regions: &Rule,
    list: &mut Vec<Rule>,
    replaced: &mut Vec<Rule>,
    size: usize,
) -> Result<Vec<Rule>, Refusal> {
    check(regions, size)?;
    let old_blocks = Vec::from_iter(list.extract_if(.., |rule| rule.kind().shapes_blocks()));
    for rule in old_blocks {
        match rule.kind() {
            // They come first, so that they are preferred to any extra regions.
            RuleKind::JIGSAW => _ = list.splice(..0, rule.groups().map(piece)),
            RuleKind::NO_BOXES => {}
            _ => replaced.push(rule),
        }
    }
    let new_pieces = Vec::from_iter(regions.groups().map(piece));
    list.retain(|rule| !new_pieces.contains(rule));
    let mut chosen = fitting(regions, list, size);
    // If the jigsaw is whole without them, the regions that are overlapped are meant as extra ones.
    if chosen.len() < size {
        let is_overlapped = |old: &mut Rule| {
            is_piece(old, size) && regions.groups().any(|cells| overlap(cells, old.cells()))
        };
        replaced.extend(list.extract_if(.., is_overlapped));
        let rest = uncovered(&chosen, size);
        if rest.len() == size && is_connected(&rest) {
            chosen.push(rest);
        }
    }
    if chosen.len() < size {
        list.push(Rule::new(RuleKind::NO_BOXES));
        list.extend(new_pieces.iter().cloned());
        return Ok(new_pieces);
    }
    chosen.sort();
    let jigsaw = Rule::new(RuleKind::JIGSAW).with_groups(chosen);
    list.retain(|rule| !jigsaw.groups().any(|cells| *rule == piece(cells)));
    list.push(jigsaw.clone());
    Ok(vec![jigsaw])
}

fn check(regions: &Rule, size: usize) -> Result<(), Refusal> {
    let mut taken = Vec::new();
    for cells in regions.groups() {
        if cells.len() != size {
            return Err(Refusal(format!("A region has {size} cells, not {}.", cells.len())));
        }
        for &cell in cells {
            if taken.contains(&cell) {
                return Err(Refusal::about(regions.kind(), &format!("{cell} is picked twice")));
            }
            taken.push(cell);
        }
    }
    Ok(())
}

/// The new regions, and the full extra regions that fit beside them and each other.
fn fitting(new: &Rule, list: &[Rule], size: usize) -> Vec<Vec<Cell>> {
    let windows = windows(list, size);
    let mut others = Vec::from_iter(list.iter().chain(&windows).filter(|rule| is_full(rule, size)));
    // A region that is scattered is likelier to be meant as an extra one.
    others.sort_by_key(|rule| !is_connected(rule.cells()));
    let mut regions = Vec::from_iter(new.groups().map(<[Cell]>::to_vec));
    for other in others {
        if !regions.iter().any(|cells| overlap(cells, other.cells())) {
            regions.push(other.cells().to_vec());
        }
    }
    regions
}

/// The windows of any windoku, as pieces. Pieces that lie exactly there have been merged into that rule.
fn windows(list: &[Rule], size: usize) -> Vec<Rule> {
    let windoku = list.iter().filter(|rule| rule.kind() == RuleKind::WINDOKU).cloned().collect();
    let Ok(rules) = Rules::as_drawn(size, windoku) else { return Vec::new() };
    let layout = rules.layout();
    layout.houses_of(HouseKind::Window).iter().map(|&house| piece(layout.cells(house))).collect()
}

fn lacks_blocks(list: &[Rule], size: usize) -> bool {
    match list.iter().map(Rule::kind).find(|kind| kind.shapes_blocks()) {
        Some(kind) => kind == RuleKind::NO_BOXES,
        None => usual_boxes(size).is_none(),
    }
}

fn is_full(rule: &Rule, size: usize) -> bool {
    rule.kind() == RuleKind::EXTRA_REGION && rule.cells().len() == size
}

fn is_piece(rule: &Rule, size: usize) -> bool {
    is_full(rule, size) && is_connected(rule.cells())
}

fn overlap(one: &[Cell], other: &[Cell]) -> bool {
    one.iter().any(|cell| other.contains(cell))
}

fn uncovered(regions: &[Vec<Cell>], size: usize) -> Vec<Cell> {
    Cell::all_in(size).filter(|cell| !regions.iter().any(|cells| cells.contains(cell))).collect()
}
