//! Draws lines that hold in a solution. No two share a cell or cross, and none doubles back on itself.

use std::ops::RangeInclusive;

use ninefold_base::{Cell, CellSet, Random, Wide};
use ninefold_core::Grid;
use ninefold_core::rules::{Rule, RuleKind};

/// More would crowd the grid. In percent of its cells.
const MOST_COVERED: usize = 72;
const STRAIGHT: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const SLANTED: [(isize, isize); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

/// What the digits along a kind of line may be, in a grid of some size.
struct Style {
    kind: RuleKind,
    lengths: RangeInclusive<usize>,
    /// Whether they can be the start of a line of this length. If they have that length, whether they are one.
    may_be: fn(&[usize], usize, usize) -> bool,
}

const STYLES: [Style; 4] = [
    Style {
        kind: RuleKind::THERMO,
        lengths: 3..=6,
        may_be: |digits, _, _| digits.is_sorted_by(|a, b| a < b),
    },
    Style {
        kind: RuleKind::ARROW,
        lengths: 3..=4,
        may_be: |digits, length, _| {
            let shaft: usize = digits[1..].iter().sum();
            if digits.len() == length { shaft == digits[0] } else { shaft < digits[0] }
        },
    },
    Style {
        kind: RuleKind::RENBAN,
        lengths: 3..=5,
        may_be: |digits, length, _| {
            let (&last, earlier) = digits.split_last().expect("a line has a start");
            earlier.iter().all(|digit| (1..length).contains(&digit.abs_diff(last)))
        },
    },
    Style {
        kind: RuleKind::WHISPERS,
        lengths: 3..=7,
        may_be: |digits, _, size| {
            digits.windows(2).all(|two| two[0].abs_diff(two[1]) >= size.div_ceil(2))
        },
    },
];

/// The kinds take turns, and each draws its longest lines first.
pub(super) fn draw(kinds: &[RuleKind], solution: &Grid, random: &mut Random) -> Vec<Rule> {
    let mut pen = Pen { solution, covered: CellSet::EMPTY, crossed: CellSet::EMPTY, random };
    let mut styles = Vec::from_iter(STYLES.iter().filter(|style| kinds.contains(&style.kind)));
    let mut lines = Vec::new();
    while !styles.is_empty() && 100 * pen.covered.len() < MOST_COVERED * solution.digits().len() {
        styles.retain(|style| {
            let longest = style.lengths.end() - pen.random.below(2);
            let line =
                (*style.lengths.start()..=longest).rev().find_map(|length| pen.line(style, length));
            lines.extend(line.clone().map(|cells| Rule::new(style.kind).with_cells(cells)));
            line.is_some()
        });
    }
    lines
}

struct Pen<'a> {
    solution: &'a Grid,
    covered: CellSet<Wide>,
    /// The corners that a line passes through, each by the cell to its top left.
    crossed: CellSet<Wide>,
    random: &'a mut Random,
}

fn corner(from: Cell, to: Cell) -> Option<Cell> {
    let top_left = Cell::new(from.row().min(to.row()), from.column().min(to.column()));
    top_left.filter(|_| !from.borders(to))
}

impl Pen<'_> {
    fn line(&mut self, style: &Style, length: usize) -> Option<Vec<Cell>> {
        let mut starts =
            Vec::from_iter(self.solution.cells().filter(|&it| !self.covered.contains(it)));
        self.random.shuffle(&mut starts);
        let line = starts.into_iter().find_map(|start| {
            let mut line = vec![start];
            self.extend(&mut line, style, length).then_some(line)
        })?;
        self.covered |= line.iter().copied().collect();
        self.crossed |= line.windows(2).filter_map(|two| corner(two[0], two[1])).collect();
        Some(line)
    }

    /// Tells whether the line has reached its length. If not, it is as it was.
    fn extend(&mut self, line: &mut Vec<Cell>, style: &Style, length: usize) -> bool {
        let (size, last) = (self.solution.size(), line[line.len() - 1]);
        let digits =
            Vec::from_iter(line.iter().filter_map(|&it| self.solution.get(it)).map(usize::from));
        if !(style.may_be)(&digits, length, size) {
            return false;
        } else if line.len() == length {
            return true;
        }
        let mut steps = [STRAIGHT, SLANTED];
        steps.iter_mut().for_each(|steps| self.random.shuffle(steps));
        for next in steps.into_iter().flatten().filter_map(|step| last.moved(step, size)) {
            let is_tangled = self.covered.contains(next)
                || corner(last, next).is_some_and(|corner| self.crossed.contains(corner))
                || line[..line.len() - 1]
                    .iter()
                    .any(|&earlier| earlier == next || earlier.borders(next));
            if !is_tangled {
                line.push(next);
                if self.extend(line, style, length) {
                    return true;
                }
                line.pop();
            }
        }
        false
    }
}
