//! The rules that a player can know, when only some cells are clear of fog.
//!
//! A line ends at the centre of a cell, and a cage's outline runs within its cells. So a clue whose cells are all
//! clear is also seen to go no further. Where it does go on, the player sees into which cell, and no more.

use std::ops::Range;
use std::sync::Arc;

use ninefold_base::constraints::Clue;
use ninefold_base::{Cell, CellSet, Wide};
use ninefold_core::rules::{Rule, RuleKind, Rules, Shape};

use crate::proof::Source;

/// The clues that are wholly in view, the sound pieces of the others, and the rules of the whole grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RulesInView {
    pub rules: Rules,
    /// For each of those rules, the puzzle's rule that it is, or is a piece of.
    pub sources: Arc<[Source]>,
}

impl RulesInView {
    pub fn new(all: &Rules, clear: CellSet<Wide>) -> RulesInView {
        if clear.len() == all.size().pow(2) {
            let sources = (0..all.list().len()).map(|rule| Source { rule, is_piece: false });
            return RulesInView { rules: all.clone(), sources: sources.collect() };
        }
        let sight = Sight { all, clear };
        let mut list = Vec::new();
        let mut sources = Vec::new();
        for (index, rule) in all.iter().enumerate() {
            let is_known = sight.knows(rule);
            if is_known {
                list.push(rule.clone());
            } else {
                list.extend(sight.pieces(rule));
            }
            sources.resize(list.len(), Source { rule: index, is_piece: !is_known });
        }
        let holds = |clue: &Clue| sight.knows_part(&all.list()[sources[clue.rule].rule], clue);
        RulesInView { rules: all.narrowed_to(list, &holds), sources: sources.into() }
    }
}

struct Sight<'a> {
    all: &'a Rules,
    clear: CellSet<Wide>,
}

impl Sight<'_> {
    fn sees(&self, cells: &[Cell]) -> bool {
        cells.iter().all(|&cell| self.clear.contains(cell))
    }

    fn sees_any(&self, cells: &[Cell]) -> bool {
        cells.iter().any(|&cell| self.clear.contains(cell))
    }

    fn sees_whole(&self, rule: &Rule) -> bool {
        rule.groups().all(|cells| self.sees(cells))
    }

    /// Whether the player can know the rule as it stands.
    fn knows(&self, rule: &Rule) -> bool {
        let kind = rule.kind();
        let size = self.all.size();
        match kind {
            // Any cell under the fog could hold another circle.
            RuleKind::COUNTING_CIRCLES => false,
            // Only the whole shapes tell which cell matches which.
            RuleKind::CLONE => self.all.of_kind(kind).iter().all(|clone| self.sees_whole(clone)),
            // The dots say which ratios are meant.
            RuleKind::ALL_BLACK_DOTS => {
                let dots = self.all.of_kind(RuleKind::BLACK_DOT);
                dots.iter().all(|dot| dot.values().is_empty() || self.sees_whole(dot))
            }
            // A proof names such a house by its place among them, so none may be left out before it.
            RuleKind::EXTRA_REGION if rule.cells().len() == size => {
                let mut earlier = self.all.of_kind(kind).iter().filter(|&other| other <= rule);
                earlier.all(|other| other.cells().len() < size || self.sees_whole(other))
            }
            RuleKind::CAGE => self.sees_whole(rule) || self.knows_extent(rule),
            // Half of a mark on an edge shows what it is, but half of a number does not.
            _ if kind.arguments().shape == Shape::Edge && rule.values().is_empty() => {
                self.sees_any(rule.cells())
            }
            _ => {
                // Fog covers neither the borders of the regions nor the clues outside the grid.
                let is_outside =
                    matches!(kind.arguments().shape, Shape::RowOrColumn | Shape::Diagonal);
                kind.shapes_blocks() || is_outside || self.sees_whole(rule)
            }
        }
    }

    /// Whether a cage shows its sum and leads into all its hidden cells, and that sum leaves no room for another.
    fn knows_extent(&self, cage: &Rule) -> bool {
        let cells = cage.cells();
        let &[total] = cage.values() else { return false };
        let least_with_another: usize = (1..=cells.len() + 1).sum();
        cells.iter().min().is_some_and(|&corner| self.clear.contains(corner))
            && least_with_another as i32 > total
            && self.patches(cells).iter().any(|patch| patch.len() == cells.len())
    }

    /// Whether the player can know this one of the constraints that come from a rule, or from a piece of it.
    fn knows_part(&self, rule: &Rule, clue: &Clue) -> bool {
        match rule.kind() {
            // These hold only where the player can see that a mark is missing.
            RuleKind::ALL_WHITE_DOTS | RuleKind::ALL_BLACK_DOTS | RuleKind::ALL_XV => {
                let edge = clue.constraint.cells();
                self.sees_any(&edge) && !self.has_unknown_mark(&edge)
            }
            RuleKind::MINIMUM | RuleKind::MAXIMUM => self.sees(&clue.constraint.cells()),
            // The digits of a piece differ, but need not be consecutive.
            RuleKind::RENBAN => self.sees_whole(rule),
            _ => true,
        }
    }

    /// Whether an edge has a mark that is left out, and so no longer exempts it from a negative rule.
    fn has_unknown_mark(&self, edge: &[Cell]) -> bool {
        self.all.iter().any(|rule| {
            rule.kind().arguments().shape == Shape::Edge
                && edge.iter().all(|cell| rule.cells().contains(cell))
                && !self.knows(rule)
        })
    }

    /// What still holds of a clue that is partly under the fog. Nothing shows that two pieces belong together.
    fn pieces(&self, rule: &Rule) -> Vec<Rule> {
        let cells = rule.cells();
        let mut values = rule.values();
        let pieces = match rule.kind() {
            RuleKind::WHISPERS
            | RuleKind::RENBAN
            | RuleKind::NABNER
            | RuleKind::ENTROPIC
            | RuleKind::MODULAR => self.stretches(cells, &|_| true),
            RuleKind::RELATION if is_symmetric(values) => self.stretches(cells, &|_| true),
            // Only the bulb or the tip shows which way the line runs.
            RuleKind::THERMO | RuleKind::SLOW_THERMO | RuleKind::RELATION => {
                self.stretches(cells, &|clear| clear.start == 0 || clear.end == cells.len())
            }
            RuleKind::REGION_SUM => {
                let blocks = self.all.layout().block_numbers();
                let block = |cell: &Cell| blocks[cell.index_in(self.all.size())];
                self.runs(cells.chunk_by(|a, b| block(a) == block(b)))
            }
            RuleKind::CAGE => {
                values = &[];
                self.patches(cells)
            }
            // A tint has no outline that could show where it goes on.
            RuleKind::EXTRA_REGION if !self.sees(cells) => self.patches(&Vec::from_iter(
                cells.iter().copied().filter(|&cell| self.clear.contains(cell)),
            )),
            _ => Vec::new(),
        };
        let piece = |cells| Rule::new(rule.kind()).with_values(values.to_vec()).with_cells(cells);
        pieces.into_iter().map(piece).collect()
    }

    /// Each run of a line's clear cells whose places pass a test, with the hidden neighbours that it leads into.
    fn stretches(&self, line: &[Cell], is_of_use: &dyn Fn(Range<usize>) -> bool) -> Vec<Vec<Cell>> {
        let is_step = |from: usize| line.get(from + 1).is_some_and(|&to| line[from].touches(to));
        let mut stretches = Vec::new();
        let mut start = 0;
        for run in line.split(|&cell| !self.clear.contains(cell)) {
            let end = start + run.len();
            if !run.is_empty() && is_of_use(start..end) {
                let first = start - usize::from(start > 0 && is_step(start - 1));
                let mut stretch = line[first..end + usize::from(is_step(end - 1))].to_vec();
                // A piece that ended where it starts would be taken for a loop.
                if stretch.first() == stretch.last() {
                    stretch.pop();
                }
                stretches.extend((stretch.len() > 1).then_some(stretch));
            }
            start = end + 1;
        }
        stretches
    }

    /// The cells of each run of two or more clear segments of a line.
    fn runs<'a>(&self, segments: impl Iterator<Item = &'a [Cell]>) -> Vec<Vec<Cell>> {
        let segments = Vec::from_iter(segments);
        let runs = segments.split(|segment| !self.sees(segment));
        runs.filter(|run| run.len() > 1).map(<[&[Cell]]>::concat).collect()
    }

    /// Each group of two or more of these cells that are clear and joined by their edges, with the hidden ones
    /// towards which its outline is open.
    fn patches(&self, cells: &[Cell]) -> Vec<Vec<Cell>> {
        let area = CellSet::<Wide>::from_iter(cells.iter().copied());
        let mut left = area & self.clear;
        let mut patches = Vec::new();
        while let Some(first) = left.first() {
            let mut patch = CellSet::<Wide>::EMPTY;
            let mut reached = vec![first];
            while let Some(cell) = reached.pop() {
                if left.contains(cell) {
                    left.remove(cell);
                    patch.insert(cell);
                    reached.extend(cell.neighbors(self.all.size()));
                } else if area.contains(cell) {
                    patch.insert(cell);
                }
            }
            if patch.len() > 1 {
                patches.push(patch.iter().collect());
            }
        }
        patches
    }
}

/// Whether a relation allows each of its pairs in both orders.
fn is_symmetric(values: &[i32]) -> bool {
    let (pairs, _) = values.as_chunks();
    pairs.iter().all(|&[first, second]| pairs.contains(&[second, first]))
}
