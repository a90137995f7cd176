//! The digits that each cell may hold.

use ninefold_base::DigitSet;
use ninefold_core::Marks;

/// Marks that are being narrowed, as on a sheet of scrap paper.
pub(crate) type Sheet = Marks;

/// The value of the lowest digit.
#[inline]
pub(crate) fn lowest(digits: DigitSet) -> i32 {
    1 + digits.bits().trailing_zeros() as i32
}

#[inline]
pub(crate) fn highest(digits: DigitSet) -> i32 {
    (u32::BITS - digits.bits().leading_zeros()) as i32
}

/// The digits from one value to another. Either may be out of range.
#[inline]
pub(super) fn between(least: i32, most: i32) -> DigitSet {
    let up_to = |value: i32| DigitSet::up_to(value.clamp(0, 31) as usize);
    up_to(most) - up_to(least - 1)
}
