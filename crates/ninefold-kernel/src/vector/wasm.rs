use std::arch::wasm32::*;

use super::Vector;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Simd128(v128);

operators!(Simd128:
    BitAnd bitand v128_and,
    BitOr bitor v128_or,
    BitXor bitxor v128_xor,
    Add add u16x8_add,
    Sub sub u16x8_sub
);

// SAFETY: a transparent wrapper of 8 lanes.
unsafe impl Vector for Simd128 {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(intrinsic!(u16x8_splat(value)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(intrinsic!(v128_andnot(self.0, other.0)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(intrinsic!(u16x8_min(self.0, other.0)))
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        Self(intrinsic!(u16x8_sub_sat(self.0, other.0)))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(intrinsic!(u16x8_eq(self.0, other.0)))
    }

    #[inline(always)]
    fn high_bits(self) -> u32 {
        u32::from(u16x8_bitmask(self.0))
    }
}
