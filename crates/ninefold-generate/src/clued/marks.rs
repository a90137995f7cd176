//! Draws the clues that take no cell: dots and letters on edges, and numbers outside the grid.

use std::collections::BTreeSet;

use ninefold_base::{Cell, Random};
use ninefold_core::Grid;
use ninefold_core::rules::{Rule, RuleKind};

/// Whether two digits fit a kind of mark on an edge.
type Fits = fn(i32, i32) -> bool;

const EDGES: [(RuleKind, Fits); 4] = [
    (RuleKind::V, |a, b| a + b == 5),
    (RuleKind::BLACK_DOT, |a, b| a == 2 * b || b == 2 * a),
    (RuleKind::X, |a, b| a + b == 10),
    (RuleKind::WHITE_DOT, |a, b| (a - b).abs() == 1),
];

/// Every mark of these kinds that holds, but with one to a spot, and none on a line.
pub(super) fn draw(
    kinds: &[RuleKind],
    solution: &Grid,
    lines: &[Rule],
    random: &mut Random,
) -> Vec<Rule> {
    let (size, at) = (solution.size(), |cell: Cell| solution.get(cell).map_or(0, i32::from));
    let steps = lines.iter().flat_map(|line| line.cells().windows(2));
    let on_lines = BTreeSet::from_iter(steps.map(|two| [two[0].min(two[1]), two[0].max(two[1])]));
    let mut marks = Vec::new();
    for cell in solution.cells() {
        for other in cell.neighbors(size).filter(|&it| it > cell && !on_lines.contains(&[cell, it]))
        {
            let fitting =
                EDGES.iter().find(|(kind, fits)| kinds.contains(kind) && fits(at(cell), at(other)));
            marks.extend(fitting.map(|&(kind, _)| Rule::new(kind).with_cells([cell, other])));
        }
    }

    let mut spots = BTreeSet::new();
    let mut add =
        |kind: RuleKind, first: Cell, step: (isize, isize), sum: &dyn Fn(&[i32]) -> i32| {
            let cells = Vec::from_iter(first.ray(step, size));
            let digits = Vec::from_iter(cells.iter().map(|&cell| at(cell)));
            let spot = (first.row() as isize - step.0, first.column() as isize - step.1);
            if kinds.contains(&kind) && cells.len() > 1 && spots.insert(spot) {
                marks.push(Rule::new(kind).with_values([sum(&digits)]).with_cells(cells));
            }
        };
    let filling = |digits: &[i32]| {
        let mut stretches = digits.split(|&digit| digit == 1 || digit == size as i32);
        stretches.nth(1).unwrap_or_default().iter().sum()
    };
    for index in 0..size {
        add(RuleKind::SANDWICH, Cell::at(index, 0), (0, 1), &filling);
        add(RuleKind::SANDWICH, Cell::at(0, index), (1, 0), &filling);
    }
    let mut diagonals = Vec::new();
    for step @ (down, right) in [(1, 1), (1, -1)] {
        diagonals.extend(
            solution
                .cells()
                .filter(|it| it.moved((-down, -right), size).is_none())
                .map(|it| (it, step)),
        );
    }
    random.shuffle(&mut diagonals);
    for (first, (down, right)) in diagonals {
        let last = first.ray((down, right), size).last().unwrap_or(first);
        let (first, step) = [(first, (down, right)), (last, (-down, -right))][random.below(2)];
        add(RuleKind::LITTLE_KILLER, first, step, &|digits| digits.iter().sum());
    }
    marks
}
