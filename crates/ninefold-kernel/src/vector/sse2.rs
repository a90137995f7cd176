//! `Vector` in SSE2.

use std::arch::x86_64::*;

use super::Vector;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Sse2(pub __m128i);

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
    fn zip(self, other: Self) -> [Self; 2] {
        intrinsic!([
            Self(_mm_unpacklo_epi16(self.0, other.0)),
            Self(_mm_unpackhi_epi16(self.0, other.0))
        ])
    }

    #[inline(always)]
    fn narrow(self, other: Self) -> Self {
        Self(intrinsic!(_mm_packs_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn byte_signs(self) -> u64 {
        intrinsic!(_mm_movemask_epi8(self.0)) as u64
    }
}
