//! Draws the clues that take up no cell: dots and letters on edges, and numbers outside the grid.

use std::collections::BTreeSet;

use ninefold_base::{Cell, Random};
use ninefold_core::Grid;
use ninefold_core::rules::{Placement, Rule, RuleKind};

/// A step from one cell to the next, down and to the right.
type Step = (isize, isize);

/// Works out the number of an outside clue from the digits that it looks along, and the size of the grid.
type ValueOf = fn(&[i32], usize) -> i32;

/// A mark on every edge where one of these kinds holds, except on the edges that a line crosses.
pub(super) fn draw_on_edges(kinds: &[RuleKind], solution: &Grid, lines: &[Rule]) -> Vec<Rule> {
    let mut edge_kinds = Vec::new();
    for &kind in kinds {
        if let Some(Placement::Edge { precedence, holds }) = kind.placement() {
            edge_kinds.push((precedence, kind, holds));
        }
    }
    edge_kinds.sort_by_key(|&(precedence, ..)| precedence);

    let mut crossed_edges = BTreeSet::new();
    for line in lines {
        for &[from, to] in line.cells().array_windows() {
            crossed_edges.insert([from.min(to), from.max(to)]);
        }
    }

    let mut marks = Vec::new();
    for cell in solution.cells() {
        for neighbor in cell.neighbors(solution.size()) {
            let edge = [cell, neighbor];
            if neighbor < cell || crossed_edges.contains(&edge) {
                continue;
            }
            let [first, second] = edge.map(|cell| digit_at(solution, cell));
            if let Some(&(_, kind, _)) = edge_kinds.iter().find(|(.., holds)| holds(first, second))
            {
                marks.push(Rule::new(kind).with_cells(edge));
            }
        }
    }
    marks
}

/// A number of these kinds beside every row, column and diagonal that has room for one.
pub(super) fn draw_outside(kinds: &[RuleKind], solution: &Grid, random: &mut Random) -> Vec<Rule> {
    let mut margin = Margin { solution, taken_spots: BTreeSet::new(), clues: Vec::new() };
    for &kind in kinds {
        if let Some(Placement::BesideLine { value }) = kind.placement() {
            for index in 0..solution.size() {
                margin.add(kind, value, Cell::at(index, 0), (0, 1));
                margin.add(kind, value, Cell::at(0, index), (1, 0));
            }
        }
    }
    // The diagonals are drawn even if no kind uses them, since a seed's puzzle depends on every draw.
    for (first, step) in random_diagonals(solution.size(), random) {
        for &kind in kinds {
            if let Some(Placement::BesideDiagonal { value }) = kind.placement() {
                margin.add(kind, value, first, step);
            }
        }
    }
    margin.clues
}

/// Every diagonal in a random order, each as a random one of its two ends and the step from there.
fn random_diagonals(size: usize, random: &mut Random) -> Vec<(Cell, Step)> {
    let mut diagonals = Vec::new();
    for step in [(1, 1), (1, -1)] {
        for cell in Cell::all_in(size) {
            if cell.moved(reversed(step), size).is_none() {
                diagonals.push((cell, step));
            }
        }
    }
    random.shuffle(&mut diagonals);
    for (first, step) in &mut diagonals {
        if random.below(2) == 1 {
            *first = first.ray(*step, size).last().unwrap_or(*first);
            *step = reversed(*step);
        }
    }
    diagonals
}

fn reversed((down, right): Step) -> Step {
    (-down, -right)
}

/// The ring of spots around the grid, each of which has room for one number.
struct Margin<'a> {
    solution: &'a Grid,
    /// Each is a row and a column.
    taken_spots: BTreeSet<(isize, isize)>,
    clues: Vec<Rule>,
}

impl Margin<'_> {
    /// Adds the clue that looks along the cells from `first`, unless its spot is taken or it has only one cell.
    fn add(&mut self, kind: RuleKind, value_of: ValueOf, first: Cell, step: Step) {
        let size = self.solution.size();
        let cells = Vec::from_iter(first.ray(step, size));
        let spot = (first.row() as isize - step.0, first.column() as isize - step.1);
        if cells.len() > 1 && self.taken_spots.insert(spot) {
            let digits = Vec::from_iter(cells.iter().map(|&cell| digit_at(self.solution, cell)));
            self.clues
                .push(Rule::new(kind).with_values([value_of(&digits, size)]).with_cells(cells));
        }
    }
}

fn digit_at(solution: &Grid, cell: Cell) -> i32 {
    solution.get(cell).map_or(0, i32::from)
}
