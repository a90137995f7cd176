//! The canonical form of a grid under further rules: the least of its rotations and reflections.
//!
//! Swapping lines would tear regions and clues apart, but the eight symmetries of a square carry them
//! along. A turn is left out where it would change what a rule says.

use ninefold_base::{Alphabet, Cell, CompactSort};

use super::relabelling;
use crate::model::Grid;
use crate::rules::{Layout, Rule, RuleKind, Rules, Turn, usual_boxes};

pub(super) fn canonical(grid: &Grid) -> Grid {
    let relabelling = relabelling::under(grid.rules());
    let mut images = Vec::new();
    for turn in Turn::all(grid.size()) {
        // Boxes are usually wider than tall, and the form keeps them so.
        let is_tall = turn.box_shape(grid.rules()).is_some_and(|(height, width)| height > width);
        images.push(Image { turn, is_tall, digits: relabelling.least(&turn.digits(grid)) });
    }
    images.compact_sort_by(|a, b| a.rank().cmp(&b.rank()));
    // Rules take long to lay out, so they only break ties.
    for tied in images.chunk_by(|a, b| a.rank() == b.rank()) {
        if let Some(rules) = tied.iter().filter_map(|image| image.turn.rules(grid.rules())).min() {
            return Grid::of(&rules, &tied[0].digits);
        }
    }
    grid.clone()
}

/// What one turn makes of a grid.
struct Image {
    turn: Turn,
    /// Whether its boxes are taller than wide.
    is_tall: bool,
    /// They have been relabelled to their smallest.
    digits: Vec<u8>,
}

impl Image {
    fn rank(&self) -> (bool, &[u8]) {
        (self.is_tall, &self.digits)
    }
}

impl Turn {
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
        if let Some((height, width)) = self.box_shape(rules)
            && Some((height, width)) != usual_boxes(self.size)
        {
            list.push(Rule::new(RuleKind::BOXES).with_values([height as i32, width as i32]));
        }
        for rule in rules.iter().filter(|rule| rule.kind() != RuleKind::BOXES) {
            list.push(rule.turned(self)?);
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
}

/// The images of the houses, in an order that depends on their cells alone.
fn houses(layout: &Layout, image: impl Fn(&[Cell]) -> Vec<Cell>) -> Vec<Vec<Cell>> {
    let mut houses =
        Vec::from_iter(layout.houses().iter().map(|&house| image(layout.cells(house))));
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
            let loose = solution.keeping(|entry| entry.cell.row() > 3);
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
            } else if [
                RuleKind::ARROW,
                RuleKind::PRODUCT_ARROW,
                RuleKind::ROW_INDEXER,
                RuleKind::COLUMN_INDEXER,
            ]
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
