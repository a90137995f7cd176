//! `Words` in plain arrays.

use super::Words;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Portable([u32; 4]);

operators!(Portable:
    BitAnd bitand each_lane!(u32::bitand),
    BitOr bitor each_lane!(u32::bitor),
    BitXor bitxor each_lane!(u32::bitxor),
    Add add each_lane!(u32::wrapping_add),
    Sub sub each_lane!(u32::wrapping_sub)
);

// SAFETY: a transparent wrapper of 4 lanes.
unsafe impl Words for Portable {
    #[inline(always)]
    fn repeat(words: [u32; 4]) -> Self {
        Self(words)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & Self(other.0.map(|word| !word))
    }

    #[inline(always)]
    fn shift_up<const BITS: i32>(self) -> Self {
        Self(self.0.map(|word| word << BITS))
    }

    #[inline(always)]
    fn shift_down<const BITS: i32>(self) -> Self {
        Self(self.0.map(|word| word >> BITS))
    }

    #[inline(always)]
    fn where_zero(self) -> Self {
        Self(self.0.map(|word| if word == 0 { u32::MAX } else { 0 }))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0 == [0; 4]
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        let [first, second, third, spare] = self.0;
        Self([second, third, first, spare])
    }
}
