//! `Vector` in WebAssembly SIMD.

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
    fn zip(self, other: Self) -> [Self; 2] {
        intrinsic!([
            Self(u16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(self.0, other.0)),
            Self(u16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(self.0, other.0))
        ])
    }

    #[inline(always)]
    fn narrow(self, other: Self) -> Self {
        Self(i8x16_narrow_i16x8(self.0, other.0))
    }

    #[inline(always)]
    fn byte_signs(self) -> u64 {
        u8x16_bitmask(self.0).into()
    }
}
