//! `Words` in WebAssembly SIMD.

use std::arch::wasm32::*;

use super::Words;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Simd128(v128);

operators!(Simd128:
    BitAnd bitand v128_and,
    BitOr bitor v128_or,
    BitXor bitxor v128_xor,
    Add add u32x4_add,
    Sub sub u32x4_sub
);

// SAFETY: a transparent wrapper of 4 lanes.
unsafe impl Words for Simd128 {
    #[inline(always)]
    fn repeat(words: [u32; 4]) -> Self {
        Self(u32x4(words[0], words[1], words[2], words[3]))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(v128_andnot(self.0, other.0))
    }

    #[inline(always)]
    fn shift_up<const BITS: i32>(self) -> Self {
        Self(u32x4_shl(self.0, BITS as u32))
    }

    #[inline(always)]
    fn shift_down<const BITS: i32>(self) -> Self {
        Self(u32x4_shr(self.0, BITS as u32))
    }

    #[inline(always)]
    fn where_zero(self) -> Self {
        Self(u32x4_eq(self.0, u32x4_splat(0)))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        !v128_any_true(self.0)
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        Self(u32x4_shuffle::<1, 2, 0, 3>(self.0, self.0))
    }
}
