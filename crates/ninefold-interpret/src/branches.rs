//! The cells that a rule takes from lines which branch, or which are closed.

use ninefold_base::constraints::Layout;
use ninefold_base::{Cell, CompactSort};
use ninefold_core::rules::{Rule, RuleKind};

use crate::figures::Instance;
use crate::paths;

/// Whether a kind of rule asks nothing of the order of its cells, so that a line may branch.
pub(crate) fn is_about_sets(kind: RuleKind) -> bool {
    !kind.is_ordered() || [RuleKind::SUM, RuleKind::RENBAN, RuleKind::NABNER].contains(&kind)
}

/// Gathers each drawn line with its branches.
fn networks(mut lines: Vec<Instance>) -> Vec<Vec<Instance>> {
    // The cells of a line then come before those of its branches.
    lines.compact_sort_by_key(|line| std::cmp::Reverse(line.cells().len()));
    paths::components(lines, |a, b| {
        a.stated.is_none()
            && b.stated.is_none()
            && a.paint.is_like(b.paint)
            && paths::branches(a.cells(), b.cells())
    })
}

/// Makes one set of cells of each line, with its branches if they count.
pub(crate) fn as_sets(lines: Vec<Instance>, has_branches: bool) -> Vec<Instance> {
    let networks = if has_branches {
        networks(lines)
    } else {
        lines.into_iter().map(|line| vec![line]).collect()
    };
    networks
        .iter()
        .map(|parts| merged(parts, vec![without_repeats(parts.iter().map(Instance::cells))]))
        .collect()
}

/// Cuts each line that branches into the pieces that hang together within a box. A line that does not branch stays
/// one group.
pub(crate) fn cut_by_blocks(lines: Vec<Instance>, layout: &Layout) -> Vec<Instance> {
    let blocks = layout.block_numbers();
    let is_same_block =
        |a: &Cell, b: &Cell| blocks[a.index_in(layout.size())] == blocks[b.index_in(layout.size())];
    let cut = |parts: &Vec<Instance>| {
        if let [line] = &parts[..] {
            return line.clone();
        }
        let stretches =
            Vec::from_iter(parts.iter().flat_map(|part| part.cells().chunk_by(is_same_block)));
        let pieces = paths::components(stretches, |a, b| a.iter().any(|cell| b.contains(cell)));
        merged(parts, pieces.into_iter().map(|piece| without_repeats(piece.into_iter())).collect())
    };
    networks(lines).iter().map(cut).collect()
}

fn merged(parts: &[Instance], groups: Vec<Vec<Cell>>) -> Instance {
    let elements = parts.iter().flat_map(|part| part.elements.clone()).collect();
    Instance { groups, elements, ..parts[0].clone() }
}

fn without_repeats<'a>(paths: impl Iterator<Item = &'a [Cell]>) -> Vec<Cell> {
    let mut cells = Vec::new();
    for &cell in paths.flatten() {
        if !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    cells
}

/// A rule, which has its numbers already, on the cells of a line.
pub(crate) fn rule_on(rule: Rule, line: &Instance, layout: &Layout) -> Rule {
    let path = line.cells();
    if line.groups.len() > 1 {
        return Rule::new(RuleKind::EQUAL_SUM).with_groups(line.groups.clone());
    } else if !paths::is_closed(path) {
        return rule.with_cells(path.iter().copied());
    }
    let cells = match rule.kind() {
        // Every three cells in a row count, so two must come again.
        RuleKind::ENTROPIC | RuleKind::MODULAR => [path, &path[1..2]].concat(),
        // It is opened where it enters a box.
        RuleKind::REGION_SUM => {
            let blocks = layout.block_numbers();
            let block = |place: usize| blocks[path[place].index_in(layout.size())];
            let start =
                (1..path.len()).find(|&place| block(place) != block(place - 1)).unwrap_or(1);
            [&path[start..], &path[1..start]].concat()
        }
        _ => path.to_vec(),
    };
    rule.with_cells(cells)
}
