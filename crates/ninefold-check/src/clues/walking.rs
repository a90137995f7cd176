//! Conditions that are tested by a walk along the cells, which keeps one number as its state.
//!
//! Each public function keeps the contract of those in `narrowing`.

use std::collections::BTreeSet;

use super::digits::{Digits, count, each, is_single, only};

/// Past this many states, a walk narrows nothing, unless each cell has one digit.
const MOST_STATES: usize = 5000;

/// The state after a digit, given the index of its cell and the state before, if the digit may come.
type Step<'a> = &'a dyn Fn(usize, i64, i64) -> Option<i64>;

/// The digits multiply to `product`.
pub fn product(cells: &mut [Digits], product: i64) -> bool {
    walk(cells, &[product], &|_, rest, digit| quotient(rest, digit), &|rest| rest == 1)
}

/// The first `figures` cells are a decimal number, and the others multiply to it.
pub fn product_arrow(cells: &mut [Digits], figures: usize) -> bool {
    let step = |at, number, digit| {
        if at < figures { Some(10 * number + digit) } else { quotient(number, digit) }
    };
    walk(cells, &[0], &step, &|rest| rest == 1)
}

fn quotient(number: i64, digit: i64) -> Option<i64> {
    (number % digit == 0).then_some(number / digit)
}

/// The digits add up to one of the totals.
pub fn sum_among(cells: &mut [Digits], totals: &BTreeSet<i64>) -> bool {
    walk(cells, &[0], &|_, sum, digit| Some(sum + digit), &|sum| totals.contains(&sum))
}

/// The cells cut into stretches that each add up to `total`. Those of a ring may pass from its last
/// cell to its first.
pub fn stretches(cells: &mut [Digits], total: i64, is_ring: bool) -> bool {
    // A state is `carried * total + sum`. The first stretch starts with what the last cells carry over.
    let most_carried = if is_ring { total - 1 } else { 0 };
    let starts = Vec::from_iter((0..=most_carried).map(|carried| carried * total + carried));
    let step = |_, state: i64, digit| {
        let sum = state % total + digit;
        (sum <= total).then_some(state / total * total + sum % total)
    };
    walk(cells, &starts, &step, &|state| state % total == state / total)
}

/// The cells hold exactly `wanted` different digits.
pub fn distinct_count(cells: &mut [Digits], wanted: usize) -> bool {
    let step = |_, seen: i64, digit: i64| {
        let seen = seen as Digits | only(digit as usize);
        (count(seen) <= wanted).then_some(seen.into())
    };
    walk(cells, &[0], &step, &|seen| count(seen as Digits) == wanted)
}

/// A pass forwards finds the states that can be reached. A pass backwards keeps the digits that lead
/// from such a state to a goal.
fn walk(cells: &mut [Digits], starts: &[i64], step: Step, is_goal: &dyn Fn(i64) -> bool) -> bool {
    let is_filled = cells.iter().all(|&cell| is_single(cell));
    let mut states = starts.to_vec();
    let mut states_before = Vec::new();
    let mut state_count = 0;
    for (at, &cell) in cells.iter().enumerate() {
        let mut next = Vec::new();
        for &state in &states {
            next.extend(each(cell).filter_map(|digit| step(at, state, digit as i64)));
        }
        next.sort_unstable();
        next.dedup();
        let before = std::mem::replace(&mut states, next);
        if !is_filled {
            state_count += before.len();
            if state_count > MOST_STATES {
                return true;
            }
            states_before.push(before);
        }
    }
    states.retain(|&state| is_goal(state));
    for (at, mut before) in states_before.into_iter().enumerate().rev() {
        let mut kept = 0;
        before.retain(|&state| {
            let leads_on = |&digit: &usize| {
                step(at, state, digit as i64)
                    .is_some_and(|next| states.binary_search(&next).is_ok())
            };
            let fitting: Digits = each(cells[at]).filter(leads_on).map(only).sum();
            kept |= fitting;
            fitting != 0
        });
        cells[at] = kept;
        states = before;
    }
    !states.is_empty()
}
