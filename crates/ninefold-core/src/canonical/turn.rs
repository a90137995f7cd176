//! The canonical form of a grid under further rules: the least of its rotations and reflections.
//!
//! Swapping lines would tear regions and clues apart, but the eight symmetries of a square carry them
//! along. A turn is left out where it would change what a rule says.

use ninefold_base::{Alphabet, Cell, CompactSort};

use super::relabelling::Relabelling;
use crate::model::Grid;
use crate::rules::{Layout, Rule, RuleKind, Rules, usual_boxes};

/// The lines that say the same from either end, and may be written from either.
const UNDIRECTED: [RuleKind; 14] = [
    RuleKind::DOUBLE_ARROW,
    RuleKind::RENBAN,
    RuleKind::WHISPERS,
    RuleKind::NABNER,
    RuleKind::PALINDROME,
    RuleKind::ZIPPER,
    RuleKind::BETWEEN,
    RuleKind::LOCKOUT,
    RuleKind::REGION_SUM,
    RuleKind::ENTROPIC,
    RuleKind::MODULAR,
    RuleKind::LITTLE_KILLER,
    RuleKind::SANDWICH,
    RuleKind::LUNCHBOX,
];

pub fn canonical(grid: &Grid) -> Grid {
    let relabelling = Relabelling::under(grid.rules());
    let mut images = Vec::new();
    for turn in Turn::all(grid.size()) {
        // Boxes are usually wider than tall, and the form keeps them so.
        let is_tall = turn.box_shape(grid.rules()).is_some_and(|(height, width)| height > width);
        images.push(((is_tall, relabelling.least(&turn.digits(grid))), turn));
    }
    images.compact_sort_by(|a, b| a.0.cmp(&b.0));
    // Rules take long to lay out, so they only break ties.
    for tied in images.chunk_by(|a, b| a.0 == b.0) {
        if let Some(rules) = tied.iter().filter_map(|(_, turn)| turn.rules(grid.rules())).min() {
            let ((_, digits), _) = &tied[0];
            return Grid::of(&rules, digits);
        }
    }
    grid.clone()
}

/// A symmetry of the square. Its flips come before its transposition.
#[derive(Clone, Copy, Debug)]
struct Turn {
    size: usize,
    reverses_rows: bool,
    reverses_columns: bool,
    transposes: bool,
}

impl Turn {
    fn all(size: usize) -> impl Iterator<Item = Turn> {
        (0..8).map(move |bits| Turn {
            size,
            reverses_rows: bits & 1 != 0,
            reverses_columns: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    fn cell(self, cell: Cell) -> Cell {
        let flipped = |index, is_reversed| if is_reversed { self.size - 1 - index } else { index };
        let row = flipped(cell.row_index(), self.reverses_rows);
        let column = flipped(cell.column_index(), self.reverses_columns);
        if self.transposes { Cell::at(column, row) } else { Cell::at(row, column) }
    }

    fn cells(self, cells: &[Cell]) -> Vec<Cell> {
        cells.iter().map(|&cell| self.cell(cell)).collect()
    }

    fn digits(self, grid: &Grid) -> Vec<u8> {
        let mut digits = vec![0; grid.digits().len()];
        for (cell, &digit) in grid.cells().zip(grid.digits()) {
            digits[self.cell(cell).index_in(self.size)] = digit;
        }
        digits
    }

    fn box_shape(self, rules: &Rules) -> Option<(usize, usize)> {
        let (height, width) = rules.layout().boxes()?;
        Some(if self.transposes { (width, height) } else { (height, width) })
    }

    /// The rules that say of the turned grid what these say of the grid, if there are any.
    fn rules(self, rules: &Rules) -> Option<Rules> {
        let mut list = Vec::new();
        if let Some(shape) = self.box_shape(rules).filter(|&it| Some(it) != usual_boxes(self.size))
        {
            list.push(Rule::new(RuleKind::BOXES).with_values([shape.0 as i32, shape.1 as i32]));
        }
        for rule in rules.iter().filter(|rule| rule.kind() != RuleKind::BOXES) {
            list.push(self.rule(rule)?);
        }
        let turned = if list == rules.list() {
            rules.clone().written_in(Alphabet::STANDARD)
        } else {
            Rules::new(self.size).ok()?.with(list).ok()?
        };
        // Windows and disjoint groups stay where they are, which need not be where the turn takes them.
        let moved = houses(rules.layout(), |cells| self.cells(cells));
        (moved == houses(turned.layout(), <[Cell]>::to_vec)).then_some(turned)
    }

    fn rule(self, rule: &Rule) -> Option<Rule> {
        let mut groups = Vec::from_iter(rule.groups().map(|cells| self.cells(cells)));
        // The figures of a pill are read to the right or downwards.
        if rule.kind() == RuleKind::ARROW && !groups[0].is_sorted() {
            return None;
        }
        if UNDIRECTED.contains(&rule.kind()) && groups[0].iter().rev().lt(&groups[0]) {
            groups[0].reverse();
        }
        let kind = self.kind(rule.kind())?;
        Some(Rule::new(kind).with_values(rule.values().iter().copied()).with_groups(groups))
    }

    /// An indexer's digit counts lines or places from the top left, so their order must stay.
    fn kind(self, kind: RuleKind) -> Option<RuleKind> {
        let swaps_diagonals = self.reverses_rows != self.reverses_columns;
        let moves_cells = self.reverses_rows || self.reverses_columns || self.transposes;
        match kind {
            RuleKind::DIAGONAL_DOWN if swaps_diagonals => Some(RuleKind::DIAGONAL_UP),
            RuleKind::DIAGONAL_UP if swaps_diagonals => Some(RuleKind::DIAGONAL_DOWN),
            RuleKind::COLUMN_INDEXER if self.reverses_columns => None,
            RuleKind::COLUMN_INDEXER if self.transposes => Some(RuleKind::ROW_INDEXER),
            RuleKind::ROW_INDEXER if self.reverses_rows => None,
            RuleKind::ROW_INDEXER if self.transposes => Some(RuleKind::COLUMN_INDEXER),
            RuleKind::BOX_INDEXER if moves_cells => None,
            _ => Some(kind),
        }
    }
}

/// The images of the houses, in an order that depends on their cells alone.
fn houses(layout: &Layout, image: impl Fn(&[Cell]) -> Vec<Cell>) -> Vec<Vec<Cell>> {
    let mut houses = Vec::from_iter(layout.houses().iter().map(|&it| image(layout.cells(it))));
    for cells in &mut houses {
        cells.compact_sort();
    }
    houses.compact_sort();
    houses
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canonical::test_solver::solutions;

    /// A new kind of rule fails here if its meaning depends on where its cells lie.
    #[test]
    fn under_every_rule_a_turned_puzzle_has_the_turned_solutions_and_the_same_form() {
        for example in RuleKind::all().map(RuleKind::example) {
            let solution = solutions(example.givens(), 1).remove(0);
            let loose = solution.keeping(|it| it.cell.row() > 3);
            let count = solutions(&loose, 500).len();
            let mut turns = 0;
            for turn in Turn::all(solution.size()) {
                let Some(rules) = turn.rules(example.rules()) else { continue };
                let turned = |grid: &Grid| Grid::of(&rules, &turn.digits(grid));
                let givens = turned(example.givens());
                assert_eq!(givens.canonical(), example.givens().canonical(), "{turn:?} {example}");
                assert_eq!(solutions(&givens, 2), [turned(&solution)], "{turn:?} {example}");
                assert_eq!(solutions(&turned(&loose), 500).len(), count);
                turns += 1;
            }
            let has = |kind| example.rules().has(kind);
            let expected = if has(RuleKind::BOX_INDEXER) {
                1
            } else if [RuleKind::ARROW, RuleKind::ROW_INDEXER, RuleKind::COLUMN_INDEXER]
                .into_iter()
                .any(has)
            {
                4
            } else {
                8
            };
            assert_eq!(turns, expected, "{example}");
        }
    }
}
