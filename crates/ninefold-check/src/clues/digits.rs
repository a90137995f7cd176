//! Sets of digits. Bit `d` stands for the digit `d`, so bit 0 is never set.

use crate::terms::Number;

pub type Digits = u32;

/// The set of this one digit.
pub fn only(digit: usize) -> Digits {
    1 << digit
}

/// The set of this one digit, as a record names it.
pub fn of_number(digit: Number) -> Digits {
    only(digit.index() + 1)
}

/// The digits from `low` to `high`, both included. Either bound may be far from any digit.
pub fn span(low: i64, high: i64) -> Digits {
    let below = |digit: i64| (1 << digit.clamp(1, 31)) - 1;
    below(high + 1) & !below(low)
}

/// The index of each bit that is set, in rising order.
pub fn each(mut digits: Digits) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        if digits == 0 {
            return None;
        }
        let digit = lowest(digits);
        digits &= digits - 1;
        Some(digit)
    })
}

pub fn count(digits: Digits) -> usize {
    digits.count_ones() as usize
}

pub fn sum(digits: Digits) -> i64 {
    each(digits).sum::<usize>() as i64
}

/// Whether the set has at most one digit.
pub fn is_single(digits: Digits) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

pub fn lowest(digits: Digits) -> usize {
    digits.trailing_zeros() as usize
}

/// The highest digit, or 0 if the set is empty.
pub fn highest(digits: Digits) -> usize {
    (digits | 1).ilog2() as usize
}

pub fn union(cells: &[Digits]) -> Digits {
    cells.iter().fold(0, |all, cell| all | cell)
}

/// Leaves each cell only these digits. Returns false at the first cell that has none of them.
pub fn keep(cells: &mut [Digits], digits: Digits) -> bool {
    for cell in cells {
        *cell &= digits;
        if *cell == 0 {
            return false;
        }
    }
    true
}
