//! Sets of digits as numbers, for the arithmetic of sums.

use ninefold_base::DigitSet;

/// The value of the lowest digit.
#[inline]
pub(crate) fn lowest(digits: DigitSet) -> i32 {
    1 + digits.bits().trailing_zeros() as i32
}

/// The value of the highest digit.
#[inline]
pub(crate) fn highest(digits: DigitSet) -> i32 {
    (u32::BITS - digits.bits().leading_zeros()) as i32
}

/// The digits from one value to another, both included. Either value may be out of range.
#[inline]
pub(super) fn between(least: i32, most: i32) -> DigitSet {
    const MOST_DIGITS: i32 = u32::BITS as i32 - 1;
    let up_to = |value: i32| DigitSet::up_to(value.clamp(0, MOST_DIGITS) as usize);
    up_to(most) - up_to(least - 1)
}
