//! `Words` in AVX2.

use std::arch::x86_64::*;

use super::Words;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Avx2(__m256i);

operators!(Avx2:
    BitAnd bitand _mm256_and_si256,
    BitOr bitor _mm256_or_si256,
    BitXor bitxor _mm256_xor_si256,
    Add add _mm256_add_epi32,
    Sub sub _mm256_sub_epi32
);

// SAFETY: a transparent wrapper of 8 lanes.
unsafe impl Words for Avx2 {
    #[inline(always)]
    fn repeat(words: [u32; 4]) -> Self {
        let [a, b, c, d] = words.map(u32::cast_signed);
        Self(intrinsic!(_mm256_setr_epi32(a, b, c, d, a, b, c, d)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(intrinsic!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn shift_up<const BITS: i32>(self) -> Self {
        Self(intrinsic!(_mm256_slli_epi32::<BITS>(self.0)))
    }

    #[inline(always)]
    fn shift_down<const BITS: i32>(self) -> Self {
        Self(intrinsic!(_mm256_srli_epi32::<BITS>(self.0)))
    }

    #[inline(always)]
    fn where_zero(self) -> Self {
        Self(intrinsic!(_mm256_cmpeq_epi32(self.0, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        intrinsic!(_mm256_testz_si256(self.0, self.0)) == 1
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        Self(intrinsic!(_mm256_shuffle_epi32::<0b11_00_10_01>(self.0)))
    }

    #[inline(always)]
    fn other_digit(self) -> Option<Self> {
        Some(Self(intrinsic!(_mm256_permute2x128_si256::<1>(self.0, self.0))))
    }
}
