//! `Vector` in AVX2.

use std::arch::x86_64::*;

use super::Vector;
use super::sse2::Sse2;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Avx2(pub __m256i);

operators!(Avx2:
    BitAnd bitand _mm256_and_si256,
    BitOr bitor _mm256_or_si256,
    BitXor bitxor _mm256_xor_si256,
    Add add _mm256_add_epi16,
    Sub sub _mm256_sub_epi16
);

// SAFETY: a transparent wrapper of 16 lanes.
unsafe impl Vector for Avx2 {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(intrinsic!(_mm256_set1_epi16(value as i16)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(intrinsic!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(intrinsic!(_mm256_min_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        Self(intrinsic!(_mm256_subs_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(intrinsic!(_mm256_cmpeq_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn zip(self, other: Self) -> [Self; 2] {
        intrinsic!([
            Self(_mm256_unpacklo_epi16(self.0, other.0)),
            Self(_mm256_unpackhi_epi16(self.0, other.0))
        ])
    }

    #[inline(always)]
    fn from_blocks<'a>(block: impl Fn(usize) -> &'a [u16]) -> Self {
        Self(intrinsic!(_mm256_set_m128i(Sse2::load(block(1)).0, Sse2::load(block(0)).0)))
    }

    #[inline(always)]
    fn narrow(self, other: Self) -> Self {
        // Packing works on each half by itself.
        Self(intrinsic!(_mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi16(
            self.0, other.0
        ))))
    }

    #[inline(always)]
    fn byte_signs(self) -> u64 {
        u64::from(intrinsic!(_mm256_movemask_epi8(self.0)) as u32)
    }

    #[inline(always)]
    fn only_if(self, condition: Self) -> Self {
        Self(intrinsic!(_mm256_sign_epi16(self.0, condition.0)))
    }
}
