//! `Vector` in AVX-512.

use std::arch::x86_64::*;

use super::Vector;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Avx512(__m512i);

operators!(Avx512:
    BitAnd bitand _mm512_and_si512,
    BitOr bitor _mm512_or_si512,
    BitXor bitxor _mm512_xor_si512,
    Add add _mm512_add_epi16,
    Sub sub _mm512_sub_epi16
);

// SAFETY: a transparent wrapper of 32 lanes.
unsafe impl Vector for Avx512 {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(intrinsic!(_mm512_set1_epi16(value as i16)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(intrinsic!(_mm512_andnot_si512(other.0, self.0)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(intrinsic!(_mm512_min_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        Self(intrinsic!(_mm512_subs_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(intrinsic!(_mm512_movm_epi16(_mm512_cmpeq_epi16_mask(self.0, other.0))))
    }

    #[inline(always)]
    fn zip(self, other: Self) -> [Self; 2] {
        intrinsic!([
            Self(_mm512_unpacklo_epi16(self.0, other.0)),
            Self(_mm512_unpackhi_epi16(self.0, other.0))
        ])
    }

    #[inline(always)]
    fn narrow(self, other: Self) -> Self {
        let [low, high] =
            intrinsic!([_mm512_cvtsepi16_epi8(self.0), _mm512_cvtsepi16_epi8(other.0)]);
        Self(intrinsic!(_mm512_inserti64x4::<1>(_mm512_castsi256_si512(low), high)))
    }

    #[inline(always)]
    fn byte_signs(self) -> u64 {
        intrinsic!(_mm512_movepi8_mask(self.0))
    }

    #[inline(always)]
    fn only_if(self, condition: Self) -> Self {
        Self(intrinsic!(_mm512_maskz_mov_epi16(
            _mm512_test_epi16_mask(condition.0, condition.0),
            self.0
        )))
    }
}
