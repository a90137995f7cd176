use std::arch::aarch64::*;

use super::Vector;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Neon(uint16x8_t);

operators!(Neon:
    BitAnd bitand vandq_u16,
    BitOr bitor vorrq_u16,
    BitXor bitxor veorq_u16,
    Add add vaddq_u16,
    Sub sub vsubq_u16
);

// SAFETY: a transparent wrapper of 8 lanes.
unsafe impl Vector for Neon {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(intrinsic!(vdupq_n_u16(value)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(intrinsic!(vbicq_u16(self.0, other.0)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(intrinsic!(vminq_u16(self.0, other.0)))
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        Self(intrinsic!(vqsubq_u16(self.0, other.0)))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(intrinsic!(vceqq_u16(self.0, other.0)))
    }

    #[inline(always)]
    fn high_bits(self) -> u32 {
        let weights = Self::load(&[1, 2, 4, 8, 16, 32, 64, 128]);
        intrinsic!(vaddvq_u16(vandq_u16(vcltzq_s16(vreinterpretq_s16_u16(self.0)), weights.0)))
            .into()
    }
}
