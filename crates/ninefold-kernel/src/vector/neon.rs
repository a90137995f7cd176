//! `Vector` in NEON.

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
    fn zip(self, other: Self) -> [Self; 2] {
        intrinsic!([Self(vzip1q_u16(self.0, other.0)), Self(vzip2q_u16(self.0, other.0))])
    }

    #[inline(always)]
    fn narrow(self, other: Self) -> Self {
        let low = intrinsic!(vqmovn_s16(vreinterpretq_s16_u16(self.0)));
        Self(intrinsic!(vreinterpretq_u16_s8(vqmovn_high_s16(low, vreinterpretq_s16_u16(other.0)))))
    }

    #[inline(always)]
    fn byte_signs(self) -> u64 {
        let weights = intrinsic!(vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201)));
        let bits = intrinsic!(vandq_u8(vcltzq_s8(vreinterpretq_s8_u16(self.0)), weights));
        u64::from(intrinsic!(vaddv_u8(vget_low_u8(bits))))
            | u64::from(intrinsic!(vaddv_u8(vget_high_u8(bits)))) << 8
    }
}
