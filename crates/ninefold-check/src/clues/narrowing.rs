//! Narrows cells that may each have several digits left, with one function for each condition.
//!
//! Each public function takes away only digits that no filling which meets its condition uses,
//! given that peers differ. It returns false, or empties a cell, if it finds that there is no such
//! filling. It may leave some unused digits, but it is exact once each cell has one digit.

use super::addition::narrow_distinct;
use super::digits::{
    Digits, count, each, highest, is_single, keep, lowest, only, span, sum, union,
};
use crate::terms::LARGEST_SIZE;

/// For each digit of the first cell, the digits that the second may hold.
pub type Pairs = [Digits; LARGEST_SIZE + 1];

/// A part has no more quotas than this, so that their subsets are few.
pub const MOST_QUOTAS: usize = 4;

/// At least `least` cells must hold one of the digits.
#[derive(Clone, Copy)]
pub struct Quota {
    pub digits: Digits,
    pub least: usize,
}

/// The two cells hold one of these pairs.
pub fn pair(cells: &mut [Digits], pairs: &Pairs) -> bool {
    let mut first = 0;
    let mut second = 0;
    for digit in each(cells[0]) {
        let partners = pairs[digit] & cells[1];
        if partners != 0 {
            first |= only(digit);
            second |= partners;
        }
    }
    cells.copy_from_slice(&[first, second]);
    first != 0
}

/// The cells all differ. If they have no digit to spare, a digit with a single place goes there.
pub fn distinct(cells: &mut [Digits]) -> bool {
    let mut once = 0;
    let mut twice = 0;
    for &cell in cells.iter() {
        twice |= once & cell;
        once |= cell;
    }
    if count(once) != cells.len() {
        return count(once) > cells.len();
    }
    for cell in cells {
        let hidden_singles = *cell & !twice;
        if hidden_singles != 0 {
            *cell = hidden_singles;
            if !is_single(hidden_singles) {
                return false;
            }
        }
    }
    true
}

/// The cells meet every quota, and so every subset of the quotas taken together.
pub fn quotas(cells: &mut [Digits], quotas: &[Quota]) -> bool {
    for subset in 1..1 << quotas.len() {
        let mut digits = 0;
        let mut least = 0;
        for index in each(subset) {
            digits |= quotas[index].digits;
            least += quotas[index].least;
        }
        if !at_least(cells, digits, least) {
            return false;
        }
    }
    true
}

/// The cells are peers, and their digits are consecutive in some order.
pub fn consecutive(cells: &mut [Digits]) -> bool {
    any_case(cells, union(cells), &|low, cells| {
        let high = low + cells.len() - 1;
        keep(cells, span(low as i64, high as i64)) && distinct(cells)
    })
}

/// The first half of the cells holds the same digits as the second, each as often.
pub fn same_halves(cells: &mut [Digits]) -> bool {
    let (first, second) = cells.split_at_mut(cells.len() / 2);
    let common = union(first) & union(second);
    if !keep(first, common) || !keep(second, common) {
        return false;
    }
    each(common).map(only).all(|digit| {
        at_least(first, digit, count_certain(second, digit))
            && at_least(second, digit, count_certain(first, digit))
    })
}

/// Each digit that occurs does so that many times. So the different digits that occur add up to
/// the number of cells.
pub fn self_counting(cells: &mut [Digits]) -> bool {
    let mut possible = 0;
    let mut needed = 0;
    for digit in each(union(cells)) {
        let fewest = count_certain(cells, only(digit));
        let most = count_possible(cells, only(digit));
        if (fewest..=most).contains(&digit) {
            possible |= only(digit);
        }
        if fewest > 0 {
            needed |= only(digit);
        }
    }

    // The optional digits that occur must account for the cells that the needed ones leave.
    let Some(rest) = cells.len().checked_sub(sum(needed) as usize) else { return false };
    let optional = possible & !needed;
    for digit in each(optional) {
        let others = optional ^ only(digit);
        if digit > rest || !has_subset_with_sum(others, rest - digit) {
            possible ^= only(digit);
        } else if !has_subset_with_sum(others, rest) {
            needed |= only(digit);
        }
    }
    if !keep(cells, possible) {
        return false;
    }

    for digit in each(needed) {
        if count_certain(cells, only(digit)) == digit {
            for cell in cells.iter_mut().filter(|cell| !is_single(**cell)) {
                *cell &= !only(digit);
            }
        }
        if !at_least(cells, only(digit), digit) {
            return false;
        }
    }
    true
}

/// Whether some of the digits may add up to the total. A total of 128 or more is never ruled out.
fn has_subset_with_sum(digits: Digits, total: usize) -> bool {
    if total >= u128::BITS as usize {
        return true;
    }
    // Bit `n` is set if some of the digits so far add up to `n`.
    let mut sums = 1_u128;
    for digit in each(digits) {
        sums |= sums << digit;
    }
    sums >> total & 1 == 1
}

/// The inner cells lie strictly between the two ends.
pub fn between(cells: &mut [Digits]) -> bool {
    by_ends(cells, &|low, high| Some(span(low + 1, high - 1)))
}

/// The two ends differ by at least `gap`, and the inner cells lie outside their range.
pub fn lockout(cells: &mut [Digits], gap: i64) -> bool {
    by_ends(cells, &|low, high| if high - low >= gap { Some(!span(low, high)) } else { None })
}

/// Tries each two digits for the ends of a line. Given the lower and the higher of them,
/// `inner_digits` returns what the other cells may hold, or `None` if those ends are not allowed.
fn by_ends(cells: &mut [Digits], inner_digits: &dyn Fn(i64, i64) -> Option<Digits>) -> bool {
    let [first, inner @ .., last] = cells else { return true };
    let mut kept_first = 0;
    let mut kept_inner = 0;
    let mut kept_last = 0;
    for a in each(*first) {
        for b in each(*last) {
            let Some(digits) = inner_digits(a.min(b) as i64, a.max(b) as i64) else { continue };
            if inner.iter().all(|cell| cell & digits != 0) {
                kept_first |= only(a);
                kept_inner |= digits;
                kept_last |= only(b);
            }
        }
    }
    *first = kept_first;
    *last = kept_last;
    keep(inner, kept_inner)
}

/// The cells are peers. Those between the lowest and the highest digit, the *crusts*, add up to
/// the total.
pub fn sandwich(cells: &mut [Digits], total: i64) -> bool {
    let all = union(cells);
    any_case(cells, all, &|low, cells| {
        let highs = all & span((low + cells.len() - 1) as i64, highest(all) as i64);
        any_case(cells, highs, &|high, cells| sandwich_with_crusts(cells, low, high, total))
    })
}

/// Tries each two places for the crusts, whose digits are `low` and `high`.
fn sandwich_with_crusts(cells: &mut [Digits], low: usize, high: usize, total: i64) -> bool {
    let range = span(low as i64, high as i64);
    if !keep(cells, range) {
        return false;
    }
    any_case(cells, places_of(cells, low), &|low_at, cells| {
        if !place(cells, low_at, low) {
            return false;
        }
        any_case(cells, places_of(cells, high), &|high_at, cells| {
            place(cells, high_at, high) && sum_between(cells, [low_at, high_at], range, total)
        })
    })
}

/// The cells between the two places add up to the total. If the cells use every digit of `range`,
/// the sum of the other cells is known too.
fn sum_between(cells: &mut [Digits], [a, b]: [usize; 2], range: Digits, total: i64) -> bool {
    let start = a.min(b) + 1;
    let length = a.abs_diff(b) - 1;
    let uses_every_digit = count(range) == cells.len();
    // Rotating makes the cells outside one slice.
    cells.rotate_left(start);
    let (inside, outside) = cells.split_at_mut(length);
    let fits = narrow_distinct(inside, total)
        && (!uses_every_digit || narrow_distinct(outside, sum(range) - total));
    cells.rotate_right(start);
    fits
}

/// The cells are a house. Its first X cells add up to the total, where X is the first digit.
pub fn x_sum(cells: &mut [Digits], total: i64) -> bool {
    any_case(cells, cells[0], &|first, cells| {
        place(cells, 0, first) && narrow_distinct(&mut cells[..first], total)
    })
}

/// The cells are a house. The one at index `pointer` holds the place of `digit`, counted from 1.
pub fn index(cells: &mut [Digits], pointer: usize, digit: usize) -> bool {
    any_case(cells, cells[pointer], &|target, cells| {
        place(cells, pointer, target) && place(cells, target - 1, digit)
    })
}

/// The states that a walk along a skyscraper line can be in. Bit `n` of entry `top` stands for the
/// state in which `top` is the highest digit so far, and `n` digits have been visible.
type Skylines = [u32; LARGEST_SIZE + 1];

/// The cells are a house, and `visible` of its digits are higher than all before them.
///
/// A pass forwards finds the states that can be reached. A pass backwards keeps the digits that
/// lead from such a state to the goal.
pub fn skyscraper(cells: &mut [Digits], visible: usize) -> bool {
    let reachable = reachable_skylines(cells);
    let size = cells.len();
    let mut wanted: Skylines = [0; LARGEST_SIZE + 1];
    wanted[size] = 1 << visible;
    for (cell, before) in cells.iter_mut().zip(&reachable).rev() {
        let after = wanted;
        let mut kept = 0;
        for top in 0..=size {
            wanted[top] = 0;
            if before[top] == 0 {
                continue;
            }
            for digit in each(*cell & !only(top)) {
                let leading_to_goal = if digit < top { after[top] } else { after[digit] >> 1 };
                let fitting = before[top] & leading_to_goal;
                if fitting != 0 {
                    wanted[top] |= fitting;
                    kept |= only(digit);
                }
            }
        }
        *cell = kept;
    }
    true
}

/// The states that can be reached before each cell, and after the last.
fn reachable_skylines(cells: &[Digits]) -> Vec<Skylines> {
    let mut reachable = vec![[0; LARGEST_SIZE + 1]; cells.len() + 1];
    reachable[0][0] = 1;
    for (at, &cell) in cells.iter().enumerate() {
        let mut counts_with_lower_top = 0;
        for (top, counts) in reachable[at].into_iter().enumerate() {
            // The digits differ, so no more than `top` of them fit under that height.
            let if_hidden = if lowest(cell).max(at) < top { counts } else { 0 };
            let if_visible = if cell & only(top) != 0 { counts_with_lower_top << 1 } else { 0 };
            reachable[at + 1][top] = if_hidden | if_visible;
            counts_with_lower_top |= counts;
        }
    }
    reachable
}

/// Narrows a copy of the cells for each case, and keeps the digits that are left in at least one.
/// The cases are the indexes of the bits of `cases`.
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
            for (kept, left) in kept.iter_mut().zip(&*trial) {
                *kept |= left;
            }
        }
    }
    cells.copy_from_slice(kept);
    !cells.contains(&0)
}

/// Puts a digit in the cell at this index, and removes it from the others, which are its peers.
fn place(cells: &mut [Digits], at: usize, digit: usize) -> bool {
    let (before, rest) = cells.split_at_mut(at);
    let (own, after) = rest.split_at_mut(1);
    keep(own, only(digit)) && keep(before, !only(digit)) && keep(after, !only(digit))
}

/// A bit for the index of each cell that may hold the digit.
fn places_of(cells: &[Digits], digit: usize) -> u32 {
    (0..cells.len()).filter(|&at| cells[at] & only(digit) != 0).map(|at| 1 << at).sum()
}

/// At least `least` cells hold one of the digits.
fn at_least(cells: &mut [Digits], digits: Digits, least: usize) -> bool {
    let places = count_possible(cells, digits);
    if places == least {
        for cell in cells.iter_mut().filter(|cell| **cell & digits != 0) {
            *cell &= digits;
        }
    }
    places >= least
}

/// How many cells may hold one of the digits.
fn count_possible(cells: &[Digits], digits: Digits) -> usize {
    cells.iter().filter(|&cell| cell & digits != 0).count()
}

/// How many cells must hold one of the digits.
fn count_certain(cells: &[Digits], digits: Digits) -> usize {
    cells.iter().filter(|&cell| cell & !digits == 0).count()
}
