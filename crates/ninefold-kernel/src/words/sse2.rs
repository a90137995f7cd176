//! `Words` in SSE2.

use std::arch::x86_64::*;

use super::Words;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Sse2(__m128i);

operators!(Sse2:
    BitAnd bitand _mm_and_si128,
    BitOr bitor _mm_or_si128,
    BitXor bitxor _mm_xor_si128,
    Add add _mm_add_epi32,
    Sub sub _mm_sub_epi32
);

// SAFETY: a transparent wrapper of 4 lanes.
unsafe impl Words for Sse2 {
    #[inline(always)]
    fn repeat(words: [u32; 4]) -> Self {
        let [a, b, c, d] = words.map(u32::cast_signed);
        Self(intrinsic!(_mm_setr_epi32(a, b, c, d)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(intrinsic!(_mm_andnot_si128(other.0, self.0)))
    }

    #[inline(always)]
    fn shift_up<const BITS: i32>(self) -> Self {
        Self(intrinsic!(_mm_slli_epi32::<BITS>(self.0)))
    }

    #[inline(always)]
    fn shift_down<const BITS: i32>(self) -> Self {
        Self(intrinsic!(_mm_srli_epi32::<BITS>(self.0)))
    }

    #[inline(always)]
    fn where_zero(self) -> Self {
        Self(intrinsic!(_mm_cmpeq_epi32(self.0, _mm_setzero_si128())))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        intrinsic!(_mm_movemask_epi8(self.where_zero().0)) == 0xffff
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        Self(intrinsic!(_mm_shuffle_epi32::<0b11_00_10_01>(self.0)))
    }
}
