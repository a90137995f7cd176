//! Draws lines that hold in a solution. No two share a cell or cross, and none doubles back on itself.

use ninefold_base::{Cell, CellSet, Random, Wide};
use ninefold_core::Grid;
use ninefold_core::rules::{Placement, Rule, RuleKind};

/// No further round of lines is drawn once they cover this much of the grid, since more would crowd it.
const MOST_PERCENT_COVERED: usize = 72;
/// The steps from one cell of a line to the next, down and to the right.
const STRAIGHT_STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const DIAGONAL_STEPS: [(isize, isize); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

/// A kind of rule whose placement is a [`Placement::Line`], with the fields of that.
struct LineKind {
    kind: RuleKind,
    shortest: usize,
    longest: usize,
    may_start: fn(digits: &[usize], length: usize, size: usize) -> bool,
}

/// Lines of those kinds that are lines. The kinds take turns, until the grid is full enough or none finds room.
pub(super) fn draw(kinds: &[RuleKind], solution: &Grid, random: &mut Random) -> Vec<Rule> {
    let mut line_kinds = Vec::new();
    for &kind in kinds {
        if let Some(Placement::Line { shortest, longest, may_start }) = kind.placement() {
            line_kinds.push(LineKind { kind, shortest, longest, may_start });
        }
    }
    let mut drawer =
        LineDrawer { solution, covered: CellSet::EMPTY, crossed_corners: CellSet::EMPTY, random };
    let mut lines = Vec::new();
    while !line_kinds.is_empty() && !drawer.is_crowded() {
        line_kinds.retain(|line_kind| {
            let Some(cells) = drawer.draw_long_line(line_kind) else { return false };
            lines.push(Rule::new(line_kind.kind).with_cells(cells));
            true
        });
    }
    lines
}

struct LineDrawer<'a> {
    solution: &'a Grid,
    /// The cells that are on a line.
    covered: CellSet<Wide>,
    /// The corners that a line passes through, each named by the cell to its top left.
    crossed_corners: CellSet<Wide>,
    random: &'a mut Random,
}

impl LineDrawer<'_> {
    fn is_crowded(&self) -> bool {
        100 * self.covered.len() >= MOST_PERCENT_COVERED * self.solution.digits().len()
    }

    /// Draws as long a line as there is room for. Half of the time it skips the greatest length, for variety.
    fn draw_long_line(&mut self, kind: &LineKind) -> Option<Vec<Cell>> {
        let longest = kind.longest - self.random.below(2);
        (kind.shortest..=longest).rev().find_map(|length| self.draw_line(kind, length))
    }

    /// Draws a line of this length from a random cell, if any cell has room for one.
    fn draw_line(&mut self, kind: &LineKind, length: usize) -> Option<Vec<Cell>> {
        let mut starts =
            Vec::from_iter(self.solution.cells().filter(|&cell| !self.covered.contains(cell)));
        self.random.shuffle(&mut starts);
        for start in starts {
            let mut line = vec![start];
            if self.extend(&mut line, kind, length) {
                self.cover(&line);
                return Some(line);
            }
        }
        None
    }

    fn cover(&mut self, line: &[Cell]) {
        for &cell in line {
            self.covered.insert(cell);
        }
        for &[from, to] in line.array_windows() {
            if let Some(corner) = corner_between(from, to) {
                self.crossed_corners.insert(corner);
            }
        }
    }

    /// Extends a line to its length by backtracking, and returns whether that succeeded. If not, the line is
    /// left as it was.
    fn extend(&mut self, line: &mut Vec<Cell>, kind: &LineKind, length: usize) -> bool {
        let size = self.solution.size();
        let digits = Vec::from_iter(
            line.iter().filter_map(|&cell| self.solution.get(cell)).map(usize::from),
        );
        if !(kind.may_start)(&digits, length, size) {
            return false;
        }
        if line.len() == length {
            return true;
        }
        // Straight steps are easier to read, so they are tried first.
        let mut straight_steps = STRAIGHT_STEPS;
        let mut diagonal_steps = DIAGONAL_STEPS;
        self.random.shuffle(&mut straight_steps);
        self.random.shuffle(&mut diagonal_steps);
        let last = line[line.len() - 1];
        for step in straight_steps.into_iter().chain(diagonal_steps) {
            if let Some(next) = last.moved(step, size)
                && self.has_room(line, next)
            {
                line.push(next);
                if self.extend(line, kind, length) {
                    return true;
                }
                line.pop();
            }
        }
        false
    }

    /// Whether a line can go on to this cell without meeting another line, or running beside itself.
    fn has_room(&self, line: &[Cell], next: Cell) -> bool {
        let (&last, earlier) = line.split_last().expect("a line has a start");
        !self.covered.contains(next)
            && corner_between(last, next)
                .is_none_or(|corner| !self.crossed_corners.contains(corner))
            && earlier.iter().all(|&cell| cell != next && !cell.borders(next))
    }
}

/// The corner that a diagonal step passes through, named by the cell to its top left.
fn corner_between(from: Cell, to: Cell) -> Option<Cell> {
    if from.borders(to) {
        return None;
    }
    Cell::new(from.row().min(to.row()), from.column().min(to.column()))
}
