//! `Lanes` in plain arrays.

use super::{LANES, Lanes};

/// Plain arrays, for any CPU. The compiler vectorises them as far as it can.
macro_rules! plain_lanes {
    ($(#[$doc:meta] $name:ident: $word:ident $signed:ident),+) => {$(
        #[$doc]
        #[derive(Clone, Copy)]
        #[repr(C, align(32))]
        pub(crate) struct $name([$word; LANES]);

        operators!($name:
            BitAnd bitand each_lane!($word::bitand),
            BitOr bitor each_lane!($word::bitor),
            Add add each_lane!($word::wrapping_add),
            Sub sub each_lane!($word::wrapping_sub),
            Mul mul each_lane!($word::wrapping_mul)
        );

        impl $name {
            #[inline(always)]
            fn map(self, change: impl Fn($word) -> $word) -> Self {
                Self(std::array::from_fn(|lane| change(self.0[lane])))
            }
        }

        impl Lanes for $name {
            #[inline(always)]
            fn all(value: u32) -> Self {
                Self([value as $word; LANES])
            }

            #[inline(always)]
            fn get(&self, lane: usize) -> u32 {
                self.0[lane].into()
            }

            #[inline(always)]
            fn set(&mut self, lane: usize, value: u32) {
                self.0[lane] = value as $word;
            }

            #[inline(always)]
            fn without(self, other: Self) -> Self {
                self & other.map(|word| !word)
            }

            #[inline(always)]
            fn is_zero(self) -> Self {
                self.map(|word| if word == 0 { $word::MAX } else { 0 })
            }

            #[inline(always)]
            fn min(self, other: Self) -> Self {
                Self(each_lane!(|a, b| (a as $signed).min(b as $signed) as $word)(self.0, other.0))
            }

            #[inline(always)]
            fn max(self, other: Self) -> Self {
                Self(each_lane!(|a, b| (a as $signed).max(b as $signed) as $word)(self.0, other.0))
            }

            #[inline(always)]
            fn index_of_bit(self) -> Self {
                self.map(|word| word.trailing_zeros() as $word)
            }

            #[inline(always)]
            fn reversed(self, size: usize) -> Self {
                self.map(|word| word.reverse_bits() >> (($word::BITS - size as u32) % $word::BITS))
            }

            /// This multiplies by a factor for each bit of the exponent, since few vector units shift each lane by its own count.
            #[inline(always)]
            fn power_of_two(self) -> Self {
                let exponent = self.min(Self::all($word::BITS - 1));
                let mut power = Self::all(1);
                for bit in 0..$word::BITS.ilog2() {
                    let is_clear = (exponent & Self::all(1 << bit)).is_zero();
                    power = power + (power * Self::all((1 << (1 << bit)) - 1)).without(is_clear);
                }
                power
            }
        }
    )+};
}

plain_lanes!(
    /// The lanes for up to 16 digits.
    Narrow: u16 i16,
    /// The lanes for more digits, or for larger sums.
    Wide: u32 i32
);
