//! What each clue says of a full grid, written straight from its definition, and random clues to try it on.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use ninefold::{Cell, Grid, Rule, RuleKind, Rules};
use ninefold_core::rules::Shape;
use rand::Rng;
use rand::seq::IndexedRandom;

const DOTS: &[&str] = &["white-dot", "black-dot"];

pub fn clue_kinds() -> impl Iterator<Item = RuleKind> {
    RuleKind::all().filter(|kind| kind.is_clue())
}

/// Whether a full grid with the usual boxes obeys all these clues.
pub fn obeys(grid: &Grid, rules: &Rules) -> bool {
    let oracle = Oracle { grid, rules, size: grid.size() };
    rules.iter().all(|rule| oracle.holds(rule))
}

struct Oracle<'a> {
    grid: &'a Grid,
    rules: &'a Rules,
    size: usize,
}

impl Oracle<'_> {
    fn holds(&self, rule: &Rule) -> bool {
        let cells = rule.groups().next().unwrap_or_default();
        let groups = Vec::from_iter(rule.groups().map(|cells| self.digits(cells)));
        let digits = &self.digits(cells)[..];
        let values = rule.values();
        let value = values.first().copied();
        let is_listed = |a, b| values.chunks(2).any(|pair| pair == [a, b]);
        match rule.kind().id() {
            "cage" => differ(digits) && value.is_none_or(|total| total == sum(digits)),
            "sum" => {
                let weights = values[1..].iter().chain(std::iter::repeat(&1));
                values[0]
                    == digits.iter().zip(weights).map(|(digit, weight)| digit * weight).sum::<i32>()
            }
            "sum-among" => values.contains(&sum(digits)),
            "product" => product(digits) == i64::from(values[0]),
            "product-arrow" => decimal(digits).map(i64::from) == Some(product(&groups[1])),
            "thermo" => along(digits, |a, b| a < b),
            "slow-thermo" => along(digits, |a, b| a <= b),
            "arrow" => decimal(digits) == Some(sum(&groups[1])),
            "double-arrow" => 2 * sum(inner(digits)) == sum(digits),
            "white-dot" => along(digits, |a, b| (a - b).abs() == value.unwrap_or(1)),
            "black-dot" => along(digits, |a, b| a.max(b) == value.unwrap_or(2) * a.min(b)),
            "x" => sum(digits) == 10,
            "v" => sum(digits) == 5,
            "greater-than" => along(digits, |a, b| a > b),
            "non-consecutive" => self.on_edges_without(&[], |a, b| (a - b).abs() != 1),
            "all-white-dots" => self.on_edges_without(DOTS, |a, b| (a - b).abs() != 1),
            "all-black-dots" => {
                let ratios = self.ratios();
                self.on_edges_without(DOTS, |a, b| {
                    ratios.iter().all(|ratio| a.max(b) != ratio * a.min(b))
                })
            }
            "all-xv" => self.on_edges_without(&["x", "v"], |a, b| a + b != 5 && a + b != 10),
            "odd" => digits[0] % 2 == 1,
            "even" => digits[0] % 2 == 0,
            "minimum" => {
                self.unmarked_neighbors(cells[0], "minimum").all(|other| digits[0] < other)
            }
            "maximum" => {
                self.unmarked_neighbors(cells[0], "maximum").all(|other| digits[0] > other)
            }
            "one-of" => values.contains(&digits[0]),
            "distinct-count" => BTreeSet::from_iter(digits).len() == values[0] as usize,
            "mixed-parity" => !along(digits, |a, b| a % 2 == b % 2),
            "quadruple" | "contains" => {
                values.iter().all(|&digit| count(digits, digit) >= count(values, digit))
            }
            "clone" => groups.iter().all(|other| other == digits),
            "same-digits" => groups.iter().all(|other| sorted(other) == sorted(digits)),
            "equal-sum" => groups.iter().all(|other| sum(other) == sum(digits)),
            "renban" => along(&sorted(digits), |a, b| a + 1 == b),
            "whispers" => along(digits, |a, b| (a - b).abs() >= values[0]),
            "nabner" => each_two(digits, |a, b| (a - b).abs() > 1),
            "palindrome" => digits.iter().eq(digits.iter().rev()),
            "zipper" => {
                let last = digits.len() - 1;
                let total = |at: usize| {
                    if 2 * at == last { digits[at] } else { digits[at] + digits[last - at] }
                };
                (0..=last).all(|at| total(at) == total(0))
            }
            "between" => {
                let [low, high] = ends(digits);
                inner(digits).iter().all(|&digit| low < digit && digit < high)
            }
            "lockout" => {
                let [low, high] = ends(digits);
                high - low >= values[0]
                    && inner(digits).iter().all(|&digit| digit < low || high < digit)
            }
            "region-sum" => {
                let stretches = cells.chunk_by(|&a, &b| self.box_of(a) == self.box_of(b));
                BTreeSet::from_iter(stretches.map(|cells| sum(&self.digits(cells)))).len() == 1
            }
            "sum-line" if cells.first() == cells.last() => {
                let ring = &digits[1..];
                (0..ring.len()).any(|at| cuts(&[&ring[at..], &ring[..at]].concat(), values[0]))
            }
            "sum-line" => cuts(digits, values[0]),
            "entropic" => cycles(digits, 3, |digit| self.band(digit)),
            "modular" => cycles(digits, values[0] as usize, |digit| digit % values[0]),
            "global-entropy" => self.squares_have_three_classes(|digit| self.band(digit)),
            "global-mod" => self.squares_have_three_classes(|digit| digit % 3),
            "relation" => along(digits, is_listed),
            "relation-all" => each_two(digits, is_listed),
            "little-killer" => values[0] == sum(digits),
            "x-sum" => values[0] == sum(&digits[..digits[0] as usize]),
            "skyscraper" => {
                let is_seen = |&at: &usize| digits[..at].iter().all(|&nearer| nearer < digits[at]);
                values[0] == (0..digits.len()).filter(is_seen).count() as i32
            }
            "numbered-room" => values[0] == digits[digits[0] as usize - 1],
            "sandwich" | "lunchbox" => {
                let [first, second] = ends(&sorted(digits))
                    .map(|crust| digits.iter().position(|&digit| digit == crust).unwrap());
                differ(digits)
                    && values[0] == sum(&digits[first.min(second) + 1..first.max(second)])
            }
            "column-indexer" => self.indexes(cells[0], Cell::row),
            "row-indexer" => self.indexes(cells[0], Cell::column),
            "box-indexer" => self.indexes(cells[0], |cell| self.box_of(cell)),
            "counting-circles" => digits.iter().all(|&digit| count(digits, digit) == digit),
            other => panic!("the oracle lacks `{other}`"),
        }
    }

    fn digit(&self, cell: Cell) -> i32 {
        self.grid.get(cell).unwrap().into()
    }

    fn digits(&self, cells: &[Cell]) -> Vec<i32> {
        cells.iter().map(|&cell| self.digit(cell)).collect()
    }

    fn box_of(&self, cell: Cell) -> usize {
        let height =
            (2..=self.size.isqrt()).rfind(|&height| self.size.is_multiple_of(height)).unwrap();
        let width = self.size / height;
        (cell.row() - 1) / height * height + (cell.column() - 1) / width
    }

    /// 0 for a low digit, 1 for a middle one and 2 for a high one.
    fn band(&self, digit: i32) -> i32 {
        let highest = self.size as i32;
        let outer = (highest + 1) / 3;
        if digit <= outer { 0 } else { 1 + i32::from(digit > highest - outer) }
    }

    /// Whether a rule of one of these kinds has just these cells.
    fn is_marked(&self, ids: &[&str], cells: &[Cell]) -> bool {
        let marks = self.rules.iter().filter(|rule| ids.contains(&rule.kind().id()));
        marks.flat_map(Rule::groups).any(|marked| marked == cells)
    }

    /// The ratios of the black dots, or 2 if there is none.
    fn ratios(&self) -> Vec<i32> {
        let dots = self.rules.iter().filter(|rule| rule.kind().id() == "black-dot");
        let ratios = Vec::from_iter(dots.map(|dot| *dot.values().first().unwrap_or(&2)));
        if ratios.is_empty() { vec![2] } else { ratios }
    }

    fn on_edges_without(&self, ids: &[&str], allows: impl Fn(i32, i32) -> bool) -> bool {
        all_cells(self.size).all(|a| {
            let mut later = neighbors(a, self.size).filter(|&b| a < b);
            later.all(|b| self.is_marked(ids, &[a, b]) || allows(self.digit(a), self.digit(b)))
        })
    }

    /// The digits of the neighbours that do not carry this mark.
    fn unmarked_neighbors(&self, cell: Cell, id: &str) -> impl Iterator<Item = i32> {
        let unmarked =
            neighbors(cell, self.size).filter(move |&other| !self.is_marked(&[id], &[other]));
        unmarked.map(|other| self.digit(other))
    }

    fn squares_have_three_classes(&self, class: impl Fn(i32) -> i32) -> bool {
        all_cells(self.size - 1).all(|corner| {
            let square = [(0, 0), (0, 1), (1, 0), (1, 1)]
                .map(|(down, right)| cell(corner.row() + down, corner.column() + right));
            BTreeSet::from(square.map(|cell| class(self.digit(cell)))).len() == 3
        })
    }

    /// Whether the cell that the indexer points at, in its house, points back at it.
    fn indexes(&self, indexer: Cell, house_of: impl Fn(Cell) -> usize) -> bool {
        let house = Vec::from_iter(
            all_cells(self.size).filter(|&cell| house_of(cell) == house_of(indexer)),
        );
        let pointed_at = |cell| house[self.digit(cell) as usize - 1];
        pointed_at(pointed_at(indexer)) == indexer
    }
}

fn sum(digits: &[i32]) -> i32 {
    digits.iter().sum()
}

fn product(digits: &[i32]) -> i64 {
    digits.iter().copied().map(i64::from).product()
}

/// The number that the digits spell, of which only the first may be above 9.
fn decimal(digits: &[i32]) -> Option<i32> {
    let number = digits.iter().fold(0, |number, digit| 10 * number + digit);
    digits[1..].iter().all(|&figure| figure <= 9).then_some(number)
}

/// Whether the digits cut into stretches that each add up to the total.
fn cuts(digits: &[i32], total: i32) -> bool {
    let starts_with_stretch = |end| sum(&digits[..end]) == total && cuts(&digits[end..], total);
    digits.is_empty() || (1..=digits.len()).any(starts_with_stretch)
}

fn count(digits: &[i32], wanted: i32) -> i32 {
    digits.iter().filter(|&&digit| digit == wanted).count() as i32
}

fn sorted(digits: &[i32]) -> Vec<i32> {
    let mut digits = digits.to_vec();
    digits.sort_unstable();
    digits
}

fn differ(digits: &[i32]) -> bool {
    each_two(digits, |a, b| a != b)
}

fn along(digits: &[i32], allows: impl Fn(i32, i32) -> bool) -> bool {
    digits.windows(2).all(|pair| allows(pair[0], pair[1]))
}

fn each_two(digits: &[i32], allows: impl Fn(i32, i32) -> bool) -> bool {
    (0..digits.len())
        .all(|later| digits[..later].iter().all(|&earlier| allows(earlier, digits[later])))
}

/// The first and the last digit, the lower one first.
fn ends(digits: &[i32]) -> [i32; 2] {
    let last = digits[digits.len() - 1];
    [digits[0].min(last), digits[0].max(last)]
}

fn inner(digits: &[i32]) -> &[i32] {
    &digits[1..digits.len() - 1]
}

/// Whether any `period` digits in a row are of different classes.
fn cycles(digits: &[i32], period: usize, class: impl Fn(i32) -> i32) -> bool {
    digits.windows(period.min(digits.len())).all(|run| each_two(run, |a, b| class(a) != class(b)))
}

fn cell(row: usize, column: usize) -> Cell {
    Cell::new(row, column).unwrap()
}

fn all_cells(size: usize) -> impl Iterator<Item = Cell> {
    (0..size * size).map(move |index| cell(1 + index / size, 1 + index % size))
}

fn distance(a: Cell, b: Cell) -> [usize; 2] {
    [a.row().abs_diff(b.row()), a.column().abs_diff(b.column())]
}

fn neighbors(cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
    all_cells(size).filter(move |&other| matches!(distance(cell, other), [0, 1] | [1, 0]))
}

/// Endless copies of some rules, each with a random clue of this kind added. A clue that the engine
/// refuses is drawn again, and a kind that it always refuses fails the test.
pub fn with_random_clue(
    rules: &Rules,
    kind: RuleKind,
    random: &mut impl Rng,
) -> impl Iterator<Item = Rules> {
    const MOST_TRIES: usize = 500;
    std::iter::repeat_with(move || {
        let accepted = (0..MOST_TRIES)
            .find_map(|_| rules.with([random_clue(kind, rules.size(), random)]).ok());
        accepted.unwrap_or_else(|| panic!("no random `{kind}` can join {rules:?}"))
    })
}

/// It may be one that no grid of the size can have.
fn random_clue(kind: RuleKind, size: usize, random: &mut impl Rng) -> Rule {
    let mut cells = random_cells(kind.arguments().shape, size, random);
    if kind.id() == "quadruple" {
        cells.truncate(1);
    }
    let (count, range) = random_numbers(kind, cells.len(), size, random);
    let rule = Rule::new(kind).with_values((0..count).map(|_| random.random_range(range.clone())));
    if cells.is_empty() {
        rule
    } else if *kind.arguments().groups.end() > 1 {
        let second = cells.split_off(cells.len() / 2);
        rule.with_cells(cells).with_cells(second)
    } else {
        rule.with_cells(cells)
    }
}

/// How many numbers to draw for a clue, and from what range.
fn random_numbers(
    kind: RuleKind,
    cell_count: usize,
    size: usize,
    random: &mut impl Rng,
) -> (usize, RangeInclusive<i32>) {
    let digits = 1..=size as i32;
    match kind.arguments().numbers {
        None => (0, digits),
        Some("sum") if kind.id() == "sum" && random.random() => (1 + cell_count, -2..=3),
        Some("sum") => (1, 0..=3 * size as i32),
        Some("sums") => (4, 0..=3 * size as i32),
        Some("product") => (1, 1..=(size * size) as i32),
        Some("difference" | "ratio" | "number") => (random.random_range(0..=1), 1..=4),
        Some("digit" | "count") => (1, digits),
        Some("digits") => (random.random_range(1..=3), digits),
        Some("pairs") => (2 * (3 * size * size / 4), digits),
        Some(other) => panic!("there is no way to draw the {other} of `{kind}`"),
    }
}

fn random_cells(shape: Shape, size: usize, random: &mut impl Rng) -> Vec<Cell> {
    let start = cell(random.random_range(1..=size), random.random_range(1..=size));
    let mut cells = vec![start];
    let length = match shape {
        Shape::WholeGrid => return Vec::new(),
        Shape::Region | Shape::Line | Shape::Cells => random.random_range(2..=6),
        Shape::Edge => 2,
        Shape::RowOrColumn | Shape::Diagonal => {
            let side = *[1, size].choose(random).unwrap();
            cells[0] =
                if random.random() { cell(side, start.column()) } else { cell(start.row(), side) };
            2
        }
    };
    // Each cell touches the one before, at least at a corner.
    while cells.len() < length {
        let last = cells[cells.len() - 1];
        let is_free_and_near = |&cell: &Cell| {
            !cells.contains(&cell) && distance(cell, last).iter().all(|&gap| gap <= 1)
        };
        let Some(&next) = Vec::from_iter(all_cells(size).filter(is_free_and_near)).choose(random)
        else {
            break;
        };
        cells.push(next);
    }
    cells
}
