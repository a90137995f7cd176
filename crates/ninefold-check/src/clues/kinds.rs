//! Every kind of clue that the checker knows, with one entry each.
//!
//! To add a rule, add an arm to [`find`]. For a line whose neighbours differ by at most 2, that is:
//!
//! ```text
//! "close-line" => ClueKind::on(LINE)
//!     .parts(|clue, parts| parts.along(&clue.cells, &|a, b| (a - b).abs() <= 2)),
//! ```
//!
//! [`ClueKind`] has the ways to describe a clue's form, and [`PartsBuilder`] the ways to say what it
//! means. [`PartsBuilder::custom`] takes any condition that the others cannot express.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::builder::{PartsBuilder, Relation, pairs_of_groups};
use super::digits;
use super::equation::Equation;
use super::kind::Layout::{AtLeast, Edge, Exactly, Groups, RowOrColumn, WholeGrid};
use super::kind::{ClueKind, Layout};
use super::narrowing::{self, MOST_QUOTAS, Pairs, Quota};
use super::part::Condition;
use super::stated::Stated;
use super::walking;
use crate::rejection::Check;
use crate::terms::Cell;

const ONE_CELL: Layout = Exactly(1);
const LINE: Layout = AtLeast(2);

const DOTS: [&str; 2] = ["white-dot", "black-dot"];
/// The ratio of a black dot that states none.
const USUAL_RATIO: i64 = 2;
/// What the figures in the circle of an arrow are worth, from the last to the first.
const PLACE_VALUES: [i64; 3] = [1, 10, 100];

/// The kind of clue with this id, or `None` if there is none.
pub fn find(id: &str) -> Option<ClueKind> {
    let kind = match id {
        // Sums.
        "cage" => ClueKind::on(AtLeast(1))
            .values(0..=1)
            .valid_if(|clue| clue.cells_can_differ())
            .no_repeats()
            .equation(stated_total)
            .parts(cage_without_total),
        "sum" => ClueKind::on(AtLeast(1))
            .values(1..=usize::MAX)
            .valid_if(|clue| clue.values.len() == 1 || clue.values.len() == 1 + clue.cells.len())
            .equation(weighted_sum),
        "little-killer" => ClueKind::on(AtLeast(1)).values(1..=1).equation(stated_total),
        "arrow" => ClueKind::on(Groups)
            .valid_if(has_circle_and_shaft)
            .equation(arrow_sum)
            .parts(arrow_figures),
        "double-arrow" => ClueKind::on(AtLeast(3)).equation(double_arrow_sum),
        "equal-sum" => ClueKind::on(Groups).parts(|clue, parts| parts.equal_sums(&clue.groups)),
        "zipper" => ClueKind::on(LINE).parts(zipper),
        "region-sum" => ClueKind::on(LINE).parts(region_sum),
        "sum-among" => ClueKind::on(AtLeast(1)).values(1..=usize::MAX).parts(|clue, parts| {
            let totals = BTreeSet::from_iter(clue.values.iter().copied());
            parts.costly(&clue.cells, move |cells| walking::sum_among(cells, &totals))
        }),
        "sum-line" => ClueKind::on(LINE)
            .values(1..=1)
            .valid_if(|clue| clue.values_are_positive())
            .parts(sum_line),

        // Products.
        "product" => ClueKind::on(AtLeast(1))
            .values(1..=1)
            .valid_if(|clue| clue.values_are_positive())
            .parts(|clue, parts| {
                let product = clue.values[0];
                parts.costly(&clue.cells, move |cells| walking::product(cells, product))
            }),
        "product-arrow" => {
            ClueKind::on(Groups).valid_if(has_circle_and_shaft).parts(|clue, parts| {
                arrow_figures(clue, parts)?;
                let figures = clue.groups[0].len();
                parts.costly(&clue.groups.concat(), move |cells| {
                    walking::product_arrow(cells, figures)
                })
            })
        }

        // Marks on one cell.
        "one-of" => ClueKind::on(ONE_CELL)
            .values(1..=usize::MAX)
            .valid_if(|clue| clue.values_are_digits())
            .parts(|clue, parts| parts.digit(clue.cells[0], &|digit| clue.values.contains(&digit))),
        "odd" => ClueKind::on(ONE_CELL)
            .parts(|clue, parts| parts.digit(clue.cells[0], &|digit| digit % 2 == 1)),
        "even" => ClueKind::on(ONE_CELL)
            .parts(|clue, parts| parts.digit(clue.cells[0], &|digit| digit % 2 == 0)),
        "minimum" => ClueKind::on(ONE_CELL)
            .parts(|clue, parts| against_neighbors(clue, parts, &|own, other| own < other)),
        "maximum" => ClueKind::on(ONE_CELL)
            .parts(|clue, parts| against_neighbors(clue, parts, &|own, other| own > other)),
        "column-indexer" => ClueKind::on(ONE_CELL)
            .parts(|clue, parts| indexer(clue, parts, &|cell| cell.row == clue.cells[0].row)),
        "row-indexer" => ClueKind::on(ONE_CELL)
            .parts(|clue, parts| indexer(clue, parts, &|cell| cell.column == clue.cells[0].column)),
        "box-indexer" => ClueKind::on(ONE_CELL).parts(|clue, parts| {
            let block = parts.block_of(clue.cells[0])?;
            indexer(clue, parts, &|cell| block.contains(cell))
        }),

        // Marks between cells.
        "white-dot" => {
            ClueKind::on(Edge).values(0..=1).valid_if(|clue| clue.values_are_positive()).parts(
                |clue, parts| parts.along(&clue.cells, &|a, b| (a - b).abs() == clue.value_or(1)),
            )
        }
        "black-dot" => ClueKind::on(Edge)
            .values(0..=1)
            .valid_if(|clue| clue.values_are_positive())
            .parts(|clue, parts| {
                let ratio = clue.value_or(USUAL_RATIO);
                parts.along(&clue.cells, &|a, b| a.max(b) == ratio * a.min(b))
            }),
        "x" => ClueKind::on(Edge).equation(|clue| Some(Equation::of(&clue.cells, 10))),
        "v" => ClueKind::on(Edge).equation(|clue| Some(Equation::of(&clue.cells, 5))),
        "greater-than" => {
            ClueKind::on(Edge).parts(|clue, parts| parts.along(&clue.cells, &|a, b| a > b))
        }
        "quadruple" => ClueKind::on(Exactly(4))
            .values(1..=4)
            .valid_if(|clue| clue.values_are_digits())
            .parts(contains),

        // Lines.
        "thermo" => ClueKind::on(LINE).parts(|clue, parts| parts.along(&clue.cells, &|a, b| a < b)),
        "slow-thermo" => {
            ClueKind::on(LINE).parts(|clue, parts| parts.along(&clue.cells, &|a, b| a <= b))
        }
        "whispers" => ClueKind::on(LINE)
            .values(1..=1)
            .valid_if(|clue| clue.values_are_positive())
            .parts(|clue, parts| parts.along(&clue.cells, &|a, b| (a - b).abs() >= clue.values[0])),
        "renban" => ClueKind::on(LINE)
            .valid_if(|clue| clue.distinct_cells().len() <= clue.size)
            .no_repeats()
            .parts(|clue, parts| parts.custom(&clue.distinct_cells(), narrowing::consecutive)),
        "nabner" => ClueKind::on(LINE).parts(|clue, parts| {
            let cells = clue.distinct_cells();
            let far_apart = parts.pairs_where(&|a, b| (a - b).abs() > 1);
            parts.at_distances(&cells, 1..cells.len(), &far_apart)
        }),
        "palindrome" => ClueKind::on(LINE).parts(palindrome),
        "between" => ClueKind::on(LINE).parts(between),
        "lockout" => ClueKind::on(LINE)
            .values(1..=1)
            .valid_if(|clue| clue.values_are_positive())
            .parts(|clue, parts| {
                let gap = clue.values[0];
                parts.custom(&clue.cells, move |cells| narrowing::lockout(cells, gap))
            }),
        "entropic" => ClueKind::on(LINE)
            .parts(|clue, parts| parts.cycle(&clue.cells, 3, &|digit| third_of(digit, clue.size))),
        "modular" => ClueKind::on(LINE)
            .values(1..=1)
            .valid_if(|clue| clue.values_are_positive())
            .parts(|clue, parts| {
                let modulus = clue.values[0];
                parts.cycle(&clue.cells, modulus as usize, &|digit| digit % modulus)
            }),
        "lunchbox" => ClueKind::on(LINE)
            .values(1..=1)
            .valid_if(|clue| clue.cells_can_differ())
            .no_repeats()
            .parts(sandwich),
        "relation" => ClueKind::on(LINE)
            .values(2..=usize::MAX)
            .valid_if(lists_pairs)
            .parts(|clue, parts| parts.at_distances(&clue.cells, 1..2, &listed_pairs(clue))),
        "relation-all" => {
            ClueKind::on(LINE).values(2..=usize::MAX).valid_if(lists_pairs).parts(|clue, parts| {
                parts.at_distances(&clue.cells, 1..clue.cells.len(), &listed_pairs(clue))
            })
        }

        // Sets of cells.
        "clone" => {
            ClueKind::on(Groups).valid_if(|clue| clue.groups_have_one_length()).parts(clones)
        }
        "same-digits" => {
            ClueKind::on(Groups).valid_if(|clue| clue.groups_have_one_length()).parts(same_digits)
        }
        "counting-circles" => ClueKind::on(AtLeast(1))
            .parts(|clue, parts| parts.custom(&clue.distinct_cells(), narrowing::self_counting)),
        "contains" => ClueKind::on(AtLeast(1))
            .values(1..=usize::MAX)
            .valid_if(|clue| clue.values_are_digits())
            .parts(contains),
        "distinct-count" => ClueKind::on(AtLeast(1))
            .values(1..=1)
            .valid_if(|clue| clue.values_are_digits())
            .parts(|clue, parts| {
                let wanted = clue.values[0] as usize;
                parts.costly(&clue.cells, move |cells| walking::distinct_count(cells, wanted))
            }),
        "mixed-parity" => ClueKind::on(AtLeast(2)).parts(|clue, parts| {
            let quotas = [0, 1].map(|parity| Quota {
                digits: parts.digits_where(&|digit| digit % 2 == parity),
                least: 1,
            });
            parts.add(&clue.cells, Condition::Quotas(quotas.to_vec()))
        }),

        // Numbers outside the grid.
        "sandwich" => ClueKind::on(RowOrColumn).values(1..=1).parts(sandwich),
        "x-sum" => ClueKind::on(RowOrColumn).values(1..=1).parts(|clue, parts| {
            let total = clue.values[0];
            parts.custom(&clue.cells, move |cells| narrowing::x_sum(cells, total))
        }),
        "skyscraper" => ClueKind::on(RowOrColumn)
            .values(1..=1)
            .valid_if(|clue| clue.values_are_digits())
            .parts(|clue, parts| {
                let visible = clue.values[0] as usize;
                parts.custom(&clue.cells, move |cells| narrowing::skyscraper(cells, visible))
            }),
        "numbered-room" => ClueKind::on(RowOrColumn)
            .values(1..=1)
            .valid_if(|clue| clue.values_are_digits())
            .parts(|clue, parts| {
                let digit = clue.values[0] as usize;
                parts.custom(&clue.cells, move |cells| narrowing::index(cells, 0, digit))
            }),

        // Rules of the whole grid.
        "non-consecutive" => ClueKind::on(WholeGrid)
            .parts(|_, parts| parts.across_edges_without(&[], &|a, b| (a - b).abs() != 1)),
        "all-white-dots" => ClueKind::on(WholeGrid)
            .parts(|_, parts| parts.across_edges_without(&DOTS, &|a, b| (a - b).abs() != 1)),
        "all-black-dots" => ClueKind::on(WholeGrid).parts(|_, parts| all_black_dots(parts)),
        "all-xv" => ClueKind::on(WholeGrid).parts(|_, parts| {
            parts.across_edges_without(&["x", "v"], &|a, b| a + b != 5 && a + b != 10)
        }),
        "global-entropy" => ClueKind::on(WholeGrid).parts(|clue, parts| {
            parts.three_classes_in_each_square(&|digit| third_of(digit, clue.size))
        }),
        "global-mod" => ClueKind::on(WholeGrid)
            .parts(|_, parts| parts.three_classes_in_each_square(&|digit| digit % 3)),

        _ => return None,
    };
    Some(kind)
}

/// The cells add up to the first number, if the clue has one.
fn stated_total(clue: &Stated) -> Option<Equation> {
    clue.values.first().map(|&total| Equation::of(&clue.cells, total))
}

/// A cage with a total needs no such part, since its equation counts its digits already.
fn cage_without_total(clue: &Stated, parts: &mut PartsBuilder) -> Check {
    if clue.values.is_empty() {
        parts.add(&clue.cells, Condition::Distinct)?;
    }
    Ok(())
}

/// The first number is the total. Any others are the weights of the cells.
fn weighted_sum(clue: &Stated) -> Option<Equation> {
    let (&total, weights) = clue.values.split_first()?;
    let mut equation = Equation::of(&[], total);
    for (index, &cell) in clue.cells.iter().enumerate() {
        equation.add_cells(&[cell], weights.get(index).copied().unwrap_or(1));
    }
    Some(equation)
}

fn has_circle_and_shaft(clue: &Stated) -> bool {
    clue.groups.len() == 2 && clue.groups[0].len() <= PLACE_VALUES.len()
}

/// The first group is the circle, read as a number. The second is the shaft, which adds up to it.
fn arrow_sum(clue: &Stated) -> Option<Equation> {
    let mut equation = Equation::of(&clue.groups[1], 0);
    for (&figure, place_value) in clue.groups[0].iter().rev().zip(PLACE_VALUES) {
        equation.add_cells(&[figure], -place_value);
    }
    Some(equation)
}

/// The circle is a decimal number, so only its first figure may be above 9.
fn arrow_figures(clue: &Stated, parts: &mut PartsBuilder) -> Check {
    if clue.size > 9 {
        for &figure in &clue.groups[0][1..] {
            parts.digit(figure, &|digit| digit <= 9)?;
        }
    }
    Ok(())
}

/// The inner cells add up to the same as the two ends.
fn double_arrow_sum(clue: &Stated) -> Option<Equation> {
    let [first, inner @ .., last] = &clue.cells[..] else { return None };
    Some(Equation::balancing(inner, &[*first, *last]))
}

/// Every two cells that are equally far from the middle have the same sum. A middle cell holds it.
fn zipper(clue: &Stated, parts: &mut PartsBuilder) -> Check {
    let cells = &clue.cells;
    let mut groups = Vec::new();
    for at in (0..cells.len().div_ceil(2)).rev() {
        let mirrored = cells.len() - 1 - at;
        groups.push(if mirrored == at {
            vec![cells[at]]
        } else {
            vec![cells[at], cells[mirrored]]
        });
    }
    parts.equal_sums(&groups)
}

/// The borders of the blocks cut the line into segments, which have the same sum.
fn region_sum(clue: &Stated, parts: &mut PartsBuilder) -> Check {
    let mut segments: Vec<Vec<Cell>> = Vec::new();
    for &cell in &clue.cells {
        let block = parts.block_of(cell)?;
        match segments.last_mut() {
            Some(segment) if block.contains(&segment[0]) => segment.push(cell),
            _ => segments.push(vec![cell]),
        }
    }
    parts.equal_sums(&segments)
}

/// A line that ends on its first cell is a ring, in which that cell counts once.
fn sum_line(clue: &Stated, parts: &mut PartsBuilder) -> Check {
    let total = clue.values[0];
    let is_ring = clue.cells.first() == clue.cells.last();
    let line = &clue.cells[usize::from(is_ring)..];
    parts.costly(line, move |cells| walking::stretches(cells, total, is_ring))
}

/// The cell is in the relation to each neighbour that does not carry the same mark.
fn against_neighbors(clue: &Stated, parts: &mut PartsBuilder, relation: Relation) -> Check {
    let own = clue.cells[0];
    let pairs = parts.pairs_where(relation);
    for neighbor in parts.geometry.cells().filter(|cell| cell.borders(own)) {
        let is_marked = parts.clues_with_ids(&[clue.id]).any(|other| other.cells == [neighbor]);
        if !is_marked {
            parts.pair(own, neighbor, &pairs)?;
        }
    }
    Ok(())
}

/// The marked cell, which is number `n` of its house, holds the place of the digit `n` there.
fn indexer(clue: &Stated, parts: &mut PartsBuilder, is_in_house: &dyn Fn(&Cell) -> bool) -> Check {
    let house = Vec::from_iter(parts.geometry.cells().filter(is_in_house));
    let pointer = house.partition_point(|&cell| cell < clue.cells[0]);
    parts.custom(&house, move |cells| narrowing::index(cells, pointer, pointer + 1))
}

/// The cells hold each listed digit at least as often as it is listed.
fn contains(clue: &Stated, parts: &mut PartsBuilder) -> Check {
    let mut quotas = Vec::new();
    for digit in 1..=clue.size {
        let least = clue.values.iter().filter(|&&value| value == digit as i64).count();
        if least > 0 {
            quotas.push(Quota { digits: digits::only(digit), least });
        }
    }
    for together in quotas.chunks(MOST_QUOTAS) {
        parts.add(&clue.distinct_cells(), Condition::Quotas(together.to_vec()))?;
    }
    Ok(())
}

fn palindrome(clue: &Stated, parts: &mut PartsBuilder) -> Check {
    let cells = &clue.cells;
    let equal = parts.pairs_where(&|a, b| a == b);
    for at in 0..cells.len() / 2 {
        parts.pair(cells[at], cells[cells.len() - 1 - at], &equal)?;
    }
    Ok(())
}

/// A line with nothing between its ends asks nothing of them.
fn between(clue: &Stated, parts: &mut PartsBuilder) -> Check {
    if clue.cells.len() > 2 {
        parts.custom(&clue.cells, narrowing::between)?;
    }
    Ok(())
}

fn sandwich(clue: &Stated, parts: &mut PartsBuilder) -> Check {
    let total = clue.values[0];
    parts.costly(&clue.cells, move |cells| narrowing::sandwich(cells, total))
}

/// Returns 0 for a low digit, 1 for a middle one and 2 for a high one.
fn third_of(digit: i64, size: usize) -> i64 {
    let size = size as i64;
    let third = (size + 1) / 3;
    i64::from(digit > third) + i64::from(digit > size - third)
}

fn lists_pairs(clue: &Stated) -> bool {
    clue.values.len().is_multiple_of(2) && clue.values_are_digits()
}

/// The clue's numbers, taken two at a time.
fn listed_pairs(clue: &Stated) -> Rc<Pairs> {
    let mut pairs = Pairs::default();
    for pair in clue.values.chunks(2) {
        pairs[pair[0] as usize] |= digits::only(pair[1] as usize);
    }
    Rc::new(pairs)
}

/// The groups hold the same digits, in the same order.
fn clones(clue: &Stated, parts: &mut PartsBuilder) -> Check {
    let equal = parts.pairs_where(&|a, b| a == b);
    for (first, second) in pairs_of_groups(&clue.groups) {
        for (&cell, &twin) in first.iter().zip(second) {
            parts.pair(cell, twin, &equal)?;
        }
    }
    Ok(())
}

/// The groups hold the same digits, in any order.
fn same_digits(clue: &Stated, parts: &mut PartsBuilder) -> Check {
    for (first, second) in pairs_of_groups(&clue.groups) {
        parts.custom(&[first, second].concat(), narrowing::same_halves)?;
    }
    // Equal sums follow from equal digits, but stating them lets a search fail sooner.
    parts.equal_sums(&clue.groups)
}

/// No edge without a dot has the ratio of any black dot in the puzzle.
fn all_black_dots(parts: &mut PartsBuilder) -> Check {
    let dots = parts.clues_with_ids(&["black-dot"]);
    let mut ratios = BTreeSet::from_iter(dots.map(|dot| dot.value_or(USUAL_RATIO)));
    if ratios.is_empty() {
        ratios.insert(USUAL_RATIO);
    }
    parts.across_edges_without(&DOTS, &|a, b| {
        let low = a.min(b);
        let high = a.max(b);
        high % low != 0 || !ratios.contains(&(high / low))
    })
}
