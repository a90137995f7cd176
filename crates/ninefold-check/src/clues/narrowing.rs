//! The tests of parts, on cells that may each have several digits left.
//!
//! A test takes away only digits that no filling which passes it uses, given that peers differ. It
//! may miss some, but it is exact once each cell has one digit.

use std::rc::Rc;

use super::addition::{self, Term, narrow_distinct};
use super::digits::{Digits, count, each, highest, is_single, keep, lowest, only, span, union};
use crate::terms::LARGEST_SIZE;

/// For each digit of the first cell, those that the second may hold.
pub type Pairs = [Digits; LARGEST_SIZE + 1];

pub enum Test {
    Among(Digits),
    Pair(Rc<Pairs>),
    /// The cells are peers, so they need a digit each.
    Distinct,
    /// At least so many cells hold a digit of each set. The sets do not overlap.
    Holds(Vec<(Digits, usize)>),
    Sum {
        terms: Vec<Term>,
        total: i64,
    },
    /// The cells are peers, and their digits are consecutive.
    Run,
    /// The first half of the cells holds the same digits as the second.
    SameHalves,
    /// A digit that occurs does so that many times.
    SelfCounting,
    Between,
    Lockout {
        gap: usize,
    },
    /// The cells are peers. Those between the lowest and the highest add up to the total.
    Sandwich {
        total: i64,
    },
    /// The cells of this and the next two are a house.
    XSum {
        total: i64,
    },
    Skyscraper {
        seen: usize,
    },
    /// The cell at `pointer`, from 0, holds the place of the digit, from 1.
    Index {
        pointer: usize,
        digit: usize,
    },
}

impl Test {
    /// Returns false if no filling passes. Each cell must have a digit.
    pub fn narrow(&self, cells: &mut [Digits]) -> bool {
        let may_pass = match *self {
            Test::Among(digits) => keep(cells, digits),
            Test::Pair(ref pairs) => pair(cells, pairs),
            Test::Distinct => distinct(cells),
            Test::Holds(ref needs) => holds(cells, needs),
            Test::Sum { ref terms, total } => addition::narrow(cells, terms, total),
            Test::Run => any_case(cells, union(cells), &|low, cells| {
                keep(cells, span(low as i64, (low + cells.len() - 1) as i64)) && distinct(cells)
            }),
            Test::SameHalves => same_halves(cells),
            Test::SelfCounting => self_counting(cells),
            Test::Between => by_ends(cells, &|low, high| Some(span(low + 1, high - 1))),
            Test::Lockout { gap } => {
                by_ends(cells, &|low, high| (high - low >= gap as i64).then(|| !span(low, high)))
            }
            Test::Sandwich { total } => sandwich(cells, total),
            Test::XSum { total } => any_case(cells, cells[0], &|first, cells| {
                place(cells, 0, first) && narrow_distinct(&mut cells[..first], total)
            }),
            Test::Skyscraper { seen } => skyscraper(cells, seen),
            Test::Index { pointer, digit } => any_case(cells, cells[pointer], &|at, cells| {
                place(cells, pointer, at) && place(cells, at - 1, digit)
            }),
        };
        may_pass && !cells.contains(&0)
    }

    /// Roughly the work of narrowing, for each cell.
    pub fn cost(&self) -> usize {
        match self {
            Test::Among(_) | Test::Pair(_) | Test::Distinct | Test::Holds(_) => 1,
            Test::Sandwich { .. } => 200,
            _ => 20,
        }
    }
}

/// Keeps the digits that are left in at least one case. The cases are the bits of a set.
fn any_case(
    cells: &mut [Digits],
    cases: u32,
    narrow: &dyn Fn(usize, &mut [Digits]) -> bool,
) -> bool {
    let mut buffer = vec![0; 2 * cells.len()];
    let (kept, trial) = buffer.split_at_mut(cells.len());
    for case in each(cases) {
        trial.copy_from_slice(cells);
        if narrow(case, trial) {
            kept.iter_mut().zip(&*trial).for_each(|(kept, left)| *kept |= left);
        }
    }
    cells.copy_from_slice(kept);
    !cells.contains(&0)
}

/// Among peers.
fn place(cells: &mut [Digits], at: usize, digit: usize) -> bool {
    let (before, rest) = cells.split_at_mut(at);
    let (own, after) = rest.split_at_mut(1);
    keep(own, only(digit)) && keep(before, !only(digit)) && keep(after, !only(digit))
}

fn pair(cells: &mut [Digits], pairs: &Pairs) -> bool {
    let (mut first, mut second) = (0, 0);
    for digit in each(cells[0]).filter(|&digit| pairs[digit] & cells[1] != 0) {
        first |= only(digit);
        second |= pairs[digit] & cells[1];
    }
    cells.copy_from_slice(&[first, second]);
    first != 0
}

/// With no digit to spare, one that has a single place goes there.
fn distinct(cells: &mut [Digits]) -> bool {
    let (once, twice) =
        cells.iter().fold((0, 0), |(once, twice), cell| (once | cell, twice | once & cell));
    if count(once) != cells.len() {
        return count(once) > cells.len();
    }
    cells.iter_mut().filter(|cell| **cell & !twice != 0).all(|cell| {
        *cell &= !twice;
        is_single(*cell)
    })
}

/// At least `least` cells hold one of the digits.
fn at_least(cells: &mut [Digits], digits: Digits, least: usize) -> bool {
    let places = cells.iter().filter(|&cell| cell & digits != 0).count();
    if places == least {
        cells.iter_mut().filter(|cell| **cell & digits != 0).for_each(|cell| *cell &= digits);
    }
    places >= least
}

/// How many cells hold one of the digits for sure.
fn sure(cells: &[Digits], digits: Digits) -> usize {
    cells.iter().filter(|&cell| cell & !digits == 0).count()
}

/// Each choice of the sets needs enough cells. There are at most four.
fn holds(cells: &mut [Digits], needs: &[(Digits, usize)]) -> bool {
    (1..1 << needs.len()).all(|choice| {
        let chosen = each(choice).map(|at| needs[at]);
        let (digits, least) = chosen.fold((0, 0), |all, need| (all.0 | need.0, all.1 + need.1));
        at_least(cells, digits, least)
    })
}

fn same_halves(cells: &mut [Digits]) -> bool {
    let (first, second) = cells.split_at_mut(cells.len() / 2);
    let common = union(first) & union(second);
    keep(first, common)
        && keep(second, common)
        && each(common).map(only).all(|digit| {
            at_least(first, digit, sure(second, digit))
                && at_least(second, digit, sure(first, digit))
        })
}

/// The digits that occur add up to the number of cells.
fn self_counting(cells: &mut [Digits]) -> bool {
    let (mut possible, mut needed) = (0, 0);
    for digit in each(union(cells)) {
        let places = cells.iter().filter(|&cell| cell & only(digit) != 0).count();
        let placed = sure(cells, only(digit));
        possible |= if (placed..=places).contains(&digit) { only(digit) } else { 0 };
        needed |= if placed > 0 { only(digit) } else { 0 };
    }
    let Some(rest) = cells.len().checked_sub(each(needed).sum()) else { return false };
    let optional = possible & !needed;
    // A bit for each sum that some of the digits have. Sums past the last bit are not ruled out.
    let reach = |digits, sum: usize| {
        sum >= 128 || each(digits).fold(1_u128, |sums, digit| sums | sums << digit) >> sum & 1 == 1
    };
    for digit in each(optional) {
        let others = optional ^ only(digit);
        if digit > rest || !reach(others, rest - digit) {
            possible ^= only(digit);
        } else if !reach(others, rest) {
            needed |= only(digit);
        }
    }
    keep(cells, possible)
        && each(needed).all(|digit| {
            if sure(cells, only(digit)) == digit {
                cells.iter_mut().filter(|it| !is_single(**it)).for_each(|it| *it &= !only(digit));
            }
            at_least(cells, only(digit), digit)
        })
}

/// `inner` has the digits that the other cells may hold, if the ends may be this low and this high.
fn by_ends(cells: &mut [Digits], inner: &dyn Fn(i64, i64) -> Option<Digits>) -> bool {
    let [first, middle @ .., last] = cells else { return true };
    let mut kept = [0; 3];
    for a in each(*first) {
        for b in each(*last) {
            let Some(digits) = inner(a.min(b) as i64, a.max(b) as i64) else { continue };
            if middle.iter().all(|cell| cell & digits != 0) {
                kept = [kept[0] | only(a), kept[1] | digits, kept[2] | only(b)];
            }
        }
    }
    (*first, *last) = (kept[0], kept[2]);
    keep(middle, kept[1])
}

/// Tries each lowest and highest digit, and then each two places for them.
fn sandwich(cells: &mut [Digits], total: i64) -> bool {
    let (all, length) = (union(cells), cells.len());
    let places = |cells: &[Digits], digit| -> u32 {
        (0..length).filter(|&at| cells[at] & only(digit) != 0).map(only).sum()
    };
    any_case(cells, all, &|low, cells| {
        let highs = all & span((low + length - 1) as i64, highest(all) as i64);
        any_case(cells, highs, &|high, cells| {
            let range = span(low as i64, high as i64);
            keep(cells, range)
                && any_case(cells, places(cells, low), &|a, cells| {
                    place(cells, a, low)
                        && any_case(cells, places(cells, high), &|b, cells| {
                            place(cells, b, high) && between_crusts(cells, [a, b], range, total)
                        })
                })
        })
    })
}

/// If the cells use every digit of the range, the sum outside the crusts is known too.
fn between_crusts(cells: &mut [Digits], [a, b]: [usize; 2], range: Digits, total: i64) -> bool {
    let (start, length) = (a.min(b) + 1, a.abs_diff(b) - 1);
    let uses_all = count(range) == cells.len();
    cells.rotate_left(start);
    let (inside, outside) = cells.split_at_mut(length);
    let fits = narrow_distinct(inside, total)
        && (!uses_all || narrow_distinct(outside, each(range).sum::<usize>() as i64 - total));
    cells.rotate_right(start);
    fits
}

/// Walks along the line and back. For each highest digit so far, a set says how many may be seen.
fn skyscraper(cells: &mut [Digits], seen: usize) -> bool {
    let mut before = vec![[0_u32; LARGEST_SIZE + 1]; cells.len() + 1];
    before[0][0] = 1;
    for (at, &cell) in cells.iter().enumerate() {
        // The digits differ, so the highest is at least as much as their number.
        let mut under_lower = 0;
        for (top, counts) in before[at].into_iter().enumerate() {
            let hidden = if lowest(cell).max(at) < top { counts } else { 0 };
            let shown = if cell & only(top) != 0 { under_lower << 1 } else { 0 };
            before[at + 1][top] = hidden | shown;
            under_lower |= counts;
        }
    }
    let (size, mut wanted) = (cells.len(), [0_u32; LARGEST_SIZE + 1]);
    wanted[size] = 1 << seen;
    for (cell, before) in cells.iter_mut().zip(&before).rev() {
        let (after, mut kept) = (wanted, 0);
        for top in 0..=size {
            wanted[top] = 0;
            for digit in each(*cell & !only(top)).filter(|_| before[top] != 0) {
                let fitting =
                    before[top] & if digit < top { after[top] } else { after[digit] >> 1 };
                wanted[top] |= fitting;
                kept |= if fitting == 0 { 0 } else { only(digit) };
            }
        }
        *cell = kept;
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The digits of each cell in the fillings that pass, found by trying them all.
    fn used(test: &Test, are_peers: bool, cells: &[Digits]) -> Vec<Digits> {
        let Some(open) = cells.iter().position(|&cell| !is_single(cell)) else {
            let differ = !are_peers || count(union(cells)) == cells.len();
            let passes = differ && test.narrow(&mut cells.to_vec());
            return cells.iter().map(|&cell| if passes { cell } else { 0 }).collect();
        };
        each(cells[open]).fold(vec![0; cells.len()], |all, digit| {
            let mut cells = cells.to_vec();
            cells[open] = only(digit);
            all.iter().zip(used(test, are_peers, &cells)).map(|(a, b)| a | b).collect()
        })
    }

    #[test]
    fn no_test_takes_a_digit_that_a_filling_uses() {
        let mut seed = 1_u64;
        let mut random = move || {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (seed >> 33) as u32
        };
        for round in 0..400 {
            let (total, digit) = (round % 16, 1 + round as usize % 5);
            let terms =
                |weight| vec![Term { weight: 2, cells: 0..2 }, Term { weight, cells: 2..4 }];
            for (test, are_peers, length, size) in [
                (Test::Distinct, true, 4, 5),
                (Test::Holds(vec![(only(1), 2), (span(2, 3), 1)]), false, 4, 5),
                (Test::Sum { terms: terms(-1), total }, true, 4, 7),
                (Test::Sum { terms: terms(40), total: 300 + 2 * total }, true, 4, 7),
                (Test::Run, true, 3, 7),
                (Test::SameHalves, false, 4, 4),
                (Test::SelfCounting, false, 5, 4),
                (Test::Between, false, 4, 6),
                (Test::Lockout { gap: 2 }, false, 4, 6),
                (Test::Sandwich { total }, true, 4, 7),
                (Test::Sandwich { total }, true, 5, 5),
                (Test::XSum { total }, true, 5, 5),
                (Test::Skyscraper { seen: digit }, true, 5, 5),
                (Test::Index { pointer: 1, digit }, true, 5, 5),
            ] {
                let cell = |_| ((random() | random() & random()) & span(1, size)).max(only(1));
                let mut cells = Vec::from_iter((0..length).map(cell));
                let used = used(&test, are_peers, &cells);
                let may_pass = test.narrow(&mut cells);
                let is_kept = used.iter().zip(&cells).all(|(used, kept)| used & !kept == 0);
                assert!(used[0] == 0 || may_pass && is_kept, "round {round}: {used:?}, {cells:?}");
            }
        }
    }

    #[test]
    fn a_term_with_too_many_combinations_is_narrowed_by_its_bounds() {
        let mut cells = [span(1, 25); 10];
        assert!(narrow_distinct(&mut cells, 130) && cells == [span(1, 25); 10]);
        assert!(narrow_distinct(&mut cells, 60) && cells == [span(1, 15); 10]);
    }
}
