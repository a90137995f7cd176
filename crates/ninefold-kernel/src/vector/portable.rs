//! `Vector` in plain arrays.

use super::Vector;

/// Plain arrays, for any CPU. The compiler vectorises them as far as it can.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Portable([u16; LANES]);

/// The unit tests take the width of AVX-512, so that the search is tested at it on any CPU.
const LANES: usize = if cfg!(test) { 32 } else { 8 };

operators!(Portable:
    BitAnd bitand each_lane!(u16::bitand),
    BitOr bitor each_lane!(u16::bitor),
    BitXor bitxor each_lane!(u16::bitxor),
    Add add each_lane!(u16::wrapping_add),
    Sub sub each_lane!(u16::wrapping_sub)
);

// SAFETY: a transparent wrapper of its lanes.
unsafe impl Vector for Portable {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self([value; LANES])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & (other ^ Self::splat(u16::MAX))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(each_lane!(u16::min)(self.0, other.0))
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        Self(each_lane!(u16::saturating_sub)(self.0, other.0))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(each_lane!(|a, b| if a == b { u16::MAX } else { 0 })(self.0, other.0))
    }

    #[inline(always)]
    fn zip(self, other: Self) -> [Self; 2] {
        [0, 4].map(|half| {
            Self(std::array::from_fn(|lane| {
                [self, other][lane % 2].0[lane / 8 * 8 + half + lane % 8 / 2]
            }))
        })
    }

    #[inline(always)]
    fn narrow(self, other: Self) -> Self {
        let byte =
            |at: usize| ([self, other][at / LANES].0[at % LANES] as i16).clamp(-128, 127) as u8;
        Self(std::array::from_fn(|lane| u16::from_le_bytes([byte(2 * lane), byte(2 * lane + 1)])))
    }

    #[inline(always)]
    fn byte_signs(self) -> u64 {
        self.0
            .iter()
            .rev()
            .fold(0, |bits, lane| bits << 2 | u64::from(lane >> 14 & 2 | lane >> 7 & 1))
    }
}
