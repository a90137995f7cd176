//! Thin vector back ends: the few operations on 16-bit lanes that the search needs.
//!
//! Everything generic over [`Vector`] is `#[inline(always)]` and uses no intrinsic in a closure, so that it is
//! compiled inside the back end's entry function, with that function's target features.

use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

#[cfg(target_arch = "x86_64")]
pub(crate) mod avx2;
#[cfg(target_arch = "x86_64")]
pub(crate) mod avx512;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
pub(crate) mod neon;
pub(crate) mod portable;
#[cfg(target_arch = "x86_64")]
pub(crate) mod sse2;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) mod wasm;

/// The widest back end's number of lanes.
pub(crate) const MAX_LANES: usize = 32;

/// A vector of 16-bit lanes. Arithmetic wraps.
///
/// # Safety
/// The type must be nothing but its lanes in order, valid for any bits, and at most 64 bytes.
pub(crate) unsafe trait Vector:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
{
    const LANES: usize = size_of::<Self>() / 2;

    fn splat(value: u16) -> Self;

    /// `self & !other`.
    fn without(self, other: Self) -> Self;

    /// The smaller of each two lanes. Both must be below 2^15.
    fn min(self, other: Self) -> Self;

    fn saturating_sub(self, other: Self) -> Self;

    /// All ones in the lanes that are equal, zero in the others.
    fn equals(self, other: Self) -> Self;

    /// Interleaves the lanes of each block of eight: the first halves, and the second halves.
    fn zip(self, other: Self) -> [Self; 2];

    /// The lanes of `self` and then of `other` as bytes, read as signed and saturated.
    fn narrow(self, other: Self) -> Self;

    /// One bit for each byte: its highest.
    fn byte_signs(self) -> u64;

    /// One bit for each lane: its highest.
    #[inline(always)]
    fn high_bits(self) -> u32 {
        self.narrow(Self::splat(0)).byte_signs() as u32
    }

    /// Zero in the lanes where `condition` is zero. The condition must be below 2^15.
    #[inline(always)]
    fn only_if(self, condition: Self) -> Self {
        self.without(condition.equals(Self::splat(0)))
    }

    /// One bit for each lane that is zero.
    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        self.equals(Self::splat(0)).high_bits()
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self + Self::splat(u16::MAX))
    }

    /// The lanes with exactly one bit as they are, and zero in the others.
    #[inline(always)]
    fn if_single(self) -> Self {
        // Twice the lowest bit, less the whole: positive only where that bit is the whole.
        let less_one = self + Self::splat(u16::MAX);
        (self ^ less_one).saturating_sub(less_one)
    }

    #[inline(always)]
    fn lanes(&self) -> &[u16] {
        // SAFETY: by the trait's contract, a vector is `LANES` integers.
        unsafe { std::slice::from_raw_parts(std::ptr::from_ref(self).cast(), Self::LANES) }
    }

    #[inline(always)]
    fn lanes_mut(&mut self) -> &mut [u16] {
        // SAFETY: as in `lanes`; any bits written leave a valid vector.
        unsafe { std::slice::from_raw_parts_mut(std::ptr::from_mut(self).cast(), Self::LANES) }
    }

    /// The vector that `values` starts with, and zeros where they run out.
    #[inline(always)]
    fn load(values: &[u16]) -> Self {
        let mut vector = Self::splat(0);
        let count = values.len().min(Self::LANES);
        vector.lanes_mut()[..count].copy_from_slice(&values[..count]);
        vector
    }

    /// The vector whose every block of eight lanes is as `block` gives it.
    #[inline(always)]
    fn from_blocks<'a>(block: impl Fn(usize) -> &'a [u16]) -> Self {
        let mut vector = Self::splat(0);
        for (index, lanes) in vector.lanes_mut().chunks_exact_mut(8).enumerate() {
            lanes.copy_from_slice(block(index));
        }
        vector
    }
}
