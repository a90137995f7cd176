//! `Lanes` in AVX2.

use std::arch::x86_64::*;

use super::Lanes;
use crate::vector::Vector;
use crate::vector::avx2::Avx2;

operators!(Avx2: Mul mul _mm256_mullo_epi16);

/// A de Bruijn sequence. After a shift to the left, its top four bits tell how far it was shifted.
const DE_BRUIJN: u16 = 0x09af;
/// The shift for each value of those four bits.
const SHIFTS: [u8; 16] = [0, 1, 2, 5, 3, 9, 6, 11, 15, 4, 8, 10, 14, 7, 13, 12];
/// Each nibble with its bits in reverse order.
const REVERSED: [u8; 16] = [0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15];
/// The powers of two that fit in a byte.
const POWERS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
/// A shuffle that swaps the two bytes of each word.
const SWAPPED: [u8; 16] = [1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14];

#[inline(always)]
fn table(bytes: [u8; 16]) -> __m256i {
    let bytes = i128::from_le_bytes(bytes);
    let low = bytes as i64;
    let high = (bytes >> 64) as i64;
    intrinsic!(_mm256_set_epi64x(high, low, high, low))
}

/// Replaces each byte of `indexes` by that entry of the table, or by 0 if its highest bit is set.
#[inline(always)]
fn look_up(bytes: [u8; 16], indexes: __m256i) -> __m256i {
    intrinsic!(_mm256_shuffle_epi8(table(bytes), indexes))
}

impl Lanes for Avx2 {
    #[inline(always)]
    fn all(value: u32) -> Self {
        Self::splat(value as u16)
    }

    #[inline(always)]
    fn get(&self, lane: usize) -> u32 {
        self.lanes()[lane].into()
    }

    #[inline(always)]
    fn set(&mut self, lane: usize, value: u32) {
        self.lanes_mut()[lane] = value as u16;
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Vector::without(self, other)
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        self.equals(Self::zero())
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(intrinsic!(_mm256_min_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(intrinsic!(_mm256_max_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn index_of_bit(self) -> Self {
        Self(look_up(
            SHIFTS,
            intrinsic!(_mm256_srli_epi16::<12>((self * Self::splat(DE_BRUIJN)).0)),
        ))
    }

    #[inline(always)]
    fn reversed(self, size: usize) -> Self {
        let nibbles = Self::splat(0x0f0f);
        let low = look_up(REVERSED, (self & nibbles).0);
        let high =
            look_up(REVERSED, (Self(intrinsic!(_mm256_srli_epi16::<4>(self.0))) & nibbles).0);
        let bytes = Self(intrinsic!(_mm256_slli_epi16::<4>(low))) | Self(high);
        let words = intrinsic!(_mm256_shuffle_epi8(bytes.0, table(SWAPPED)));
        Self(intrinsic!(_mm256_srl_epi16(words, _mm_cvtsi32_si128(16 - size as i32))))
    }

    #[inline(always)]
    fn power_of_two(self) -> Self {
        // The high byte looks up the exponent less 8.
        let exponents =
            Lanes::min(self, Self::splat(15)) * Self::splat(0x0101) - Self::splat(0x0800);
        Self(look_up(POWERS, exponents.0))
    }

    #[inline(always)]
    fn if_single(self) -> Self {
        Vector::if_single(self)
    }
}
