//! `Words` in NEON.

use std::arch::aarch64::*;

use super::Words;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Neon(uint32x4_t);

operators!(Neon:
    BitAnd bitand vandq_u32,
    BitOr bitor vorrq_u32,
    BitXor bitxor veorq_u32,
    Add add vaddq_u32,
    Sub sub vsubq_u32
);

// SAFETY: a transparent wrapper of 4 lanes.
unsafe impl Words for Neon {
    #[inline(always)]
    fn repeat(words: [u32; 4]) -> Self {
        // SAFETY: it reads the four words of the array.
        Self(unsafe { vld1q_u32(words.as_ptr()) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(intrinsic!(vbicq_u32(self.0, other.0)))
    }

    #[inline(always)]
    fn shift_up<const BITS: i32>(self) -> Self {
        Self(intrinsic!(vshlq_n_u32::<BITS>(self.0)))
    }

    #[inline(always)]
    fn shift_down<const BITS: i32>(self) -> Self {
        Self(intrinsic!(vshrq_n_u32::<BITS>(self.0)))
    }

    #[inline(always)]
    fn where_zero(self) -> Self {
        Self(intrinsic!(vceqzq_u32(self.0)))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        intrinsic!(vmaxvq_u32(self.0)) == 0
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        let bytes = Self::repeat([0x0706_0504, 0x0b0a_0908, 0x0302_0100, 0x0f0e_0d0c]).0;
        Self(intrinsic!(vreinterpretq_u32_u8(vqtbl1q_u8(
            vreinterpretq_u8_u32(self.0),
            vreinterpretq_u8_u32(bytes)
        ))))
    }
}
