use std::arch::x86_64::*;

use super::Vector;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Sse2(__m128i);

operators!(Sse2:
    BitAnd bitand _mm_and_si128,
    BitOr bitor _mm_or_si128,
    BitXor bitxor _mm_xor_si128,
    Add add _mm_add_epi16,
    Sub sub _mm_sub_epi16
);

// SAFETY: a transparent wrapper of 8 lanes.
unsafe impl Vector for Sse2 {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(intrinsic!(_mm_set1_epi16(value as i16)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(intrinsic!(_mm_andnot_si128(other.0, self.0)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(intrinsic!(_mm_min_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        Self(intrinsic!(_mm_subs_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(intrinsic!(_mm_cmpeq_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn high_bits(self) -> u32 {
        intrinsic!(_mm_movemask_epi8(_mm_packs_epi16(self.0, _mm_setzero_si128()))) as u32
    }
}
