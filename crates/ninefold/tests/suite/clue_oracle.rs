//! What each clue says of a full grid, written straight from its sentence, and random clues to try it on.

use std::collections::BTreeSet;

use ninefold::{Cell, Grid, Rule, RuleKind, Rules};
use rand::Rng;
use rand::seq::IndexedRandom;

pub fn clue_kinds() -> impl Iterator<Item = RuleKind> {
    RuleKind::all().skip_while(|kind| kind.id() != "cage")
}

fn cell(row: usize, column: usize) -> Cell {
    Cell::new(row, column).unwrap()
}

fn all_cells(size: usize) -> impl Iterator<Item = Cell> + Clone {
    (0..size * size).map(move |index| cell(1 + index / size, 1 + index % size))
}

fn distance(a: Cell, b: Cell) -> [usize; 2] {
    [a.row().abs_diff(b.row()), a.column().abs_diff(b.column())]
}

fn borders(a: Cell, b: Cell) -> bool {
    matches!(distance(a, b), [0, 1] | [1, 0])
}

/// The grid has the usual boxes.
fn box_of(cell: Cell, size: usize) -> (usize, usize) {
    let height = (2..=size.isqrt()).rfind(|&it| size.is_multiple_of(it)).unwrap();
    ((cell.row() - 1) / height, (cell.column() - 1) / (size / height))
}

pub fn obeys(grid: &Grid, rules: &Rules) -> bool {
    rules.iter().all(|rule| holds(rule, rules, grid))
}

fn holds(rule: &Rule, rules: &Rules, grid: &Grid) -> bool {
    let (size, top, values) = (grid.size(), grid.size() as i32, rule.values());
    let at = |cell: Cell| i32::from(grid.get(cell).unwrap());
    let groups =
        Vec::from_iter(rule.groups().map(|cells| Vec::from_iter(cells.iter().map(|&it| at(it)))));
    let (cells, digits) =
        (rule.groups().next().unwrap_or_default(), groups.first().map_or(&[][..], Vec::as_slice));
    let (value, length) = (values.first().copied(), digits.len());
    let sum = |digits: &[i32]| digits.iter().sum::<i32>();
    let sorted = |digits: &[i32]| {
        let mut digits = digits.to_vec();
        digits.sort_unstable();
        digits
    };
    let differ = |digits: &[i32]| BTreeSet::from_iter(digits).len() == digits.len();
    let along =
        |allows: &dyn Fn(i32, i32) -> bool| digits.windows(2).all(|two| allows(two[0], two[1]));
    let each_two = |allows: &dyn Fn(i32, i32) -> bool| {
        (0..length).all(|b| (0..b).all(|a| allows(digits[a], digits[b])))
    };
    let of_kinds =
        |ids: &'static [&str]| rules.iter().filter(move |other| ids.contains(&other.kind().id()));
    let edges_without = |ids, allows: &dyn Fn(i32, i32) -> bool| {
        let is_marked =
            |edge: [Cell; 2]| of_kinds(ids).any(|other| other.groups().any(|cells| cells == edge));
        all_cells(size).all(|a| {
            all_cells(size)
                .all(|b| a > b || !borders(a, b) || is_marked([a, b]) || allows(at(a), at(b)))
        })
    };
    let neighbors = |allows: &dyn Fn(i32, i32) -> bool| {
        let is_alike = |cell| {
            rules
                .iter()
                .any(|other| other.kind() == rule.kind() && other.groups().any(|it| it == [cell]))
        };
        all_cells(size).all(|other| {
            !borders(cells[0], other) || is_alike(other) || allows(digits[0], at(other))
        })
    };
    let band = |digit: i32| {
        if digit <= (top + 1) / 3 { 0 } else { 1 + i32::from(digit > top - (top + 1) / 3) }
    };
    let cycles = |period: usize, class: &dyn Fn(i32) -> i32| {
        digits
            .windows(period.min(length))
            .all(|run| differ(&Vec::from_iter(run.iter().map(|&it| class(it)))))
    };
    let squares = |class: &dyn Fn(i32) -> i32| {
        let classes = |corner: Cell| {
            BTreeSet::from_iter(
                (0..4).map(|it| class(at(cell(corner.row() + it / 2, corner.column() + it % 2)))),
            )
        };
        all_cells(size - 1).all(|corner| classes(corner).len() == 3)
    };
    let indexes = |is_in_house: &dyn Fn(Cell) -> bool| {
        let house = Vec::from_iter(all_cells(size).filter(|&other| is_in_house(other)));
        house[at(house[digits[0] as usize - 1]) as usize - 1] == cells[0]
    };
    let inner = digits.get(1..length.max(1) - 1).unwrap_or_default();
    let ends = || (digits[0].min(digits[length - 1]), digits[0].max(digits[length - 1]));
    let is_listed = |a, b| values.chunks(2).any(|pair| pair == [a, b]);
    match rule.kind().id() {
        "cage" => differ(digits) && value.is_none_or(|total| total == sum(digits)),
        "sum" => {
            value
                == Some(
                    digits
                        .iter()
                        .enumerate()
                        .map(|(at, digit)| digit * values.get(1 + at).unwrap_or(&1))
                        .sum(),
                )
        }
        "thermo" => along(&|a, b| a < b),
        "slow-thermo" => along(&|a, b| a <= b),
        "arrow" => digits.iter().fold(0, |number, digit| 10 * number + digit) == sum(&groups[1]),
        "double-arrow" => 2 * sum(inner) == sum(digits),
        "white-dot" => along(&|a, b| (a - b).abs() == value.unwrap_or(1)),
        "black-dot" => along(&|a, b| a.max(b) == value.unwrap_or(2) * a.min(b)),
        "x" => sum(digits) == 10,
        "v" => sum(digits) == 5,
        "greater-than" => along(&|a, b| a > b),
        "non-consecutive" => edges_without(&[], &|a, b| (a - b).abs() != 1),
        "all-white-dots" => edges_without(&["white-dot", "black-dot"], &|a, b| (a - b).abs() != 1),
        "all-black-dots" => {
            let ratios = Vec::from_iter(
                of_kinds(&["black-dot"]).map(|dot| *dot.values().first().unwrap_or(&2)),
            );
            let ratios = if ratios.is_empty() { vec![2] } else { ratios };
            edges_without(&["white-dot", "black-dot"], &|a, b| {
                ratios.iter().all(|ratio| a.max(b) != ratio * a.min(b))
            })
        }
        "all-xv" => edges_without(&["x", "v"], &|a, b| a + b != 5 && a + b != 10),
        "odd" => digits[0] % 2 == 1,
        "even" => digits[0] % 2 == 0,
        "minimum" => neighbors(&|own, other| own < other),
        "maximum" => neighbors(&|own, other| own > other),
        "quadruple" => values.iter().all(|it| {
            digits.iter().filter(|&digit| digit == it).count()
                >= values.iter().filter(|&other| other == it).count()
        }),
        "clone" => groups.iter().all(|other| other == digits),
        "same-digits" => groups.iter().all(|other| sorted(other) == sorted(digits)),
        "equal-sum" => groups.iter().all(|other| sum(other) == sum(digits)),
        "renban" => sorted(digits).windows(2).all(|two| two[0] + 1 == two[1]),
        "whispers" => along(&|a, b| (a - b).abs() >= values[0]),
        "nabner" => each_two(&|a, b| (a - b).abs() > 1),
        "palindrome" => digits.iter().eq(digits.iter().rev()),
        "zipper" => {
            let total = |at: usize| {
                if 2 * at + 1 == length { digits[at] } else { digits[at] + digits[length - 1 - at] }
            };
            (0..length).all(|at| total(at) == total(0))
        }
        "between" => inner.iter().all(|&digit| ends().0 < digit && digit < ends().1),
        "lockout" => {
            ends().1 - ends().0 >= values[0]
                && inner.iter().all(|&digit| digit < ends().0 || ends().1 < digit)
        }
        "region-sum" => {
            let stretches = cells.chunk_by(|&a, &b| box_of(a, size) == box_of(b, size));
            BTreeSet::from_iter(stretches.map(|cells| cells.iter().map(|&it| at(it)).sum::<i32>()))
                .len()
                == 1
        }
        "entropic" => cycles(3, &band),
        "modular" => cycles(values[0] as usize, &|digit| digit % values[0]),
        "global-entropy" => squares(&band),
        "global-mod" => squares(&|digit| digit % 3),
        "relation" => along(&is_listed),
        "relation-all" => each_two(&is_listed),
        "little-killer" => value == Some(sum(digits)),
        "x-sum" => value == Some(sum(&digits[..digits[0] as usize])),
        "skyscraper" => {
            value
                == Some(
                    (0..length).filter(|&at| digits[..at].iter().all(|&it| it < digits[at])).count()
                        as i32,
                )
        }
        "numbered-room" => value == Some(digits[digits[0] as usize - 1]),
        "sandwich" | "lunchbox" => {
            let [low, high] = [digits.iter().min(), digits.iter().max()]
                .map(|crust| digits.iter().position(|it| Some(it) == crust).unwrap());
            differ(digits) && value == Some(sum(&digits[low.min(high) + 1..low.max(high)]))
        }
        "column-indexer" => indexes(&|other| other.row() == cells[0].row()),
        "row-indexer" => indexes(&|other| other.column() == cells[0].column()),
        "box-indexer" => indexes(&|other| box_of(other, size) == box_of(cells[0], size)),
        "counting-circles" => digits
            .iter()
            .all(|&digit| digits.iter().filter(|&&other| other == digit).count() as i32 == digit),
        other => panic!("the oracle lacks `{other}`"),
    }
}

/// A line of the format `rules`. It may be one that no grid of the size can have.
pub fn random_clue(kind: RuleKind, size: usize, random: &mut impl Rng) -> String {
    let usage = kind.usage();
    let mut path = vec![cell(random.random_range(1..=size), random.random_range(1..=size))];
    let length =
        if usage.ends_with("CELLS") || usage.ends_with("CIRCLE") || usage.ends_with("DIAMOND") {
            random.random_range(2..=6)
        } else {
            2
        };
    while path.len() < length {
        let near = all_cells(size).filter(|it| {
            !path.contains(it) && distance(*it, path[path.len() - 1]).iter().all(|&gap| gap <= 1)
        });
        let Some(&next) = Vec::from_iter(near).choose(random) else { break };
        path.push(next);
    }
    let mut words = Vec::from_iter(path.iter().map(Cell::to_string));
    if usage.contains('/') {
        words.insert(words.len() / 2, "/".to_owned());
    } else if usage.contains("TOP-LEFT") {
        words.truncate(1);
    }
    let (count, numbers) = match kind.id() {
        "relation" | "relation-all" => (3 * size * size / 2 / 2 * 2, 1..=size as i32),
        "quadruple" => (random.random_range(1..=3), 1..=size as i32),
        "sum" if random.random() => (1 + path.len(), -2..=3),
        _ if usage.contains("SUM") => (1, 0..=3 * size as i32),
        _ if usage.contains('[') => (random.random_range(0..=1), 1..=4),
        _ => (usize::from(usage.ends_with("LINE")), 1..=size as i32),
    };
    let numbers =
        String::from_iter((0..count).map(|_| format!(" {}", random.random_range(numbers.clone()))));
    if usage == kind.id() { usage } else { format!("{kind}{numbers} {}", words.join(" ")) }
}
