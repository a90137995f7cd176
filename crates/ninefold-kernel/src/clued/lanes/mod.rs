//! A word for each of the sixteen branches: a set of digits, a signed number or a *condition*, which is
//! all ones in the lanes where it holds and zero in the others.
//!
//! As with `vector`, everything generic over [`Lanes`] is `#[inline(always)]`.

#[cfg(target_arch = "x86_64")]
pub(crate) mod avx2;
pub(crate) mod plain;

use std::ops::{Add, BitAnd, BitOr, Mul, Sub};

pub(super) const LANES: usize = 16;

/// A vector of sixteen words. Arithmetic wraps.
pub(crate) trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
{
    /// The low bits of this value in every lane.
    fn all(value: u32) -> Self;

    fn get(&self, lane: usize) -> u32;

    fn set(&mut self, lane: usize, value: u32);

    /// `self & !other`.
    fn without(self, other: Self) -> Self;

    /// The condition that a lane is zero.
    fn is_zero(self) -> Self;

    /// Compares the words as signed numbers, as does `max`.
    fn min(self, other: Self) -> Self;

    fn max(self, other: Self) -> Self;

    /// The index of the one bit of each word. An empty word gives any number from 0 to its width.
    fn index_of_bit(self) -> Self;

    /// Reverses the order of the lowest `size` bits, so that the highest digit becomes the lowest.
    fn reversed(self, size: usize) -> Self;

    /// Two to this power, which must not be negative, or the highest bit if that is too large.
    fn power_of_two(self) -> Self;

    #[inline(always)]
    fn zero() -> Self {
        Self::all(0)
    }

    #[inline(always)]
    fn ones() -> Self {
        Self::all(u32::MAX)
    }

    #[inline(always)]
    fn number(value: i32) -> Self {
        Self::all(value as u32)
    }

    #[inline(always)]
    fn not(self) -> Self {
        Self::ones().without(self)
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self & (Self::zero() - self)
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self + Self::ones())
    }

    /// The sets with one digit as they are, and the others empty.
    #[inline(always)]
    fn if_single(self) -> Self {
        self & self.without_lowest().is_zero()
    }

    /// Divides numbers that are not negative. No vector unit divides, so it is slow.
    #[inline(always)]
    fn divided_by(mut self, divisor: u32) -> Self {
        for lane in 0..LANES {
            self.set(lane, self.get(lane) / divisor);
        }
        self
    }
}
