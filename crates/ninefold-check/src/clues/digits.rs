//! Sets of digits. Bit `d` stands for the digit `d`, so bit 0 is never set.

use crate::terms::Number;

pub type Digits = u32;

pub fn only(digit: usize) -> Digits {
    1 << digit
}

pub fn of_number(digit: Number) -> Digits {
    only(digit.index() + 1)
}

/// From `low` to `high`, both included. Either may be far from any digit.
pub fn span(low: i64, high: i64) -> Digits {
    let below = |digit: i64| (1 << digit.clamp(1, 31)) - 1;
    below(high + 1) & !below(low)
}

pub fn each(mut digits: Digits) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let digit = (digits != 0).then(|| lowest(digits));
        digits &= digits.wrapping_sub(1);
        digit
    })
}

pub fn count(digits: Digits) -> usize {
    digits.count_ones() as usize
}

/// Also true of the empty set.
pub fn is_single(digits: Digits) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

pub fn lowest(digits: Digits) -> usize {
    digits.trailing_zeros() as usize
}

pub fn highest(digits: Digits) -> usize {
    (digits | 1).ilog2() as usize
}

pub fn union(cells: &[Digits]) -> Digits {
    cells.iter().fold(0, |all, cell| all | cell)
}

/// Leaves each cell only these digits. Returns false if one has none of them.
pub fn keep(cells: &mut [Digits], digits: Digits) -> bool {
    cells.iter_mut().all(|cell| {
        *cell &= digits;
        *cell != 0
    })
}
