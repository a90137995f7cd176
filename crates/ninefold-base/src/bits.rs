//! The words that hold a set, a bit for each member.

use std::hash::Hash;
use std::ops::{BitAnd, BitOr, Not};

/// An integer, or several, used as an array of bits.
pub trait Bits:
    Copy
    + Ord
    + Hash
    + Send
    + Sync
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
{
    const ZERO: Self;

    /// Only the bit with this index.
    fn bit(index: usize) -> Self;
    fn set(&mut self, index: usize);
    fn has(self, index: usize) -> bool;
    fn count(self) -> usize;
    /// The index of the lowest bit. There must be one.
    fn lowest(self) -> usize;
    fn without_lowest(self) -> Self;
    /// The index of the one bit that is set, or `None` if there are none or several.
    #[inline]
    fn only(self) -> Option<usize> {
        let is_single = self.without_lowest() == Self::ZERO && self != Self::ZERO;
        is_single.then(|| self.lowest())
    }
    /// The 32 bits from this index up.
    fn window(self, index: usize) -> u32;
}

/// The indexes of a mask's bits, from the lowest.
#[inline]
pub fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        let bit = std::num::NonZero::new(mask)?.trailing_zeros() as usize;
        mask &= mask - 1;
        Some(bit)
    })
}

macro_rules! in_one_word {
    ($($word:ty),+) => {$(
        impl Bits for $word {
            const ZERO: $word = 0;

            #[inline]
            fn bit(index: usize) -> $word {
                1 << index
            }

            #[inline]
            fn set(&mut self, index: usize) {
                *self |= 1 << index;
            }

            #[inline]
            fn has(self, index: usize) -> bool {
                self >> index & 1 == 1
            }

            #[inline]
            fn count(self) -> usize {
                self.count_ones() as usize
            }

            #[inline]
            fn lowest(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline]
            fn without_lowest(self) -> $word {
                self & self.wrapping_sub(1)
            }

            #[inline]
            fn window(self, index: usize) -> u32 {
                (self >> index) as u32
            }
        }
    )+};
}

in_one_word!(u32, u128);

/// Room for the 625 cells of the largest grid.
#[derive(Clone, Copy, Eq, PartialOrd, Ord)]
pub struct TenWords([u64; 10]);

impl Bits for TenWords {
    const ZERO: TenWords = TenWords([0; 10]);

    #[inline]
    fn bit(index: usize) -> TenWords {
        let mut words = [0; 10];
        words[index / 64] = 1 << (index % 64);
        TenWords(words)
    }

    #[inline]
    fn set(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    #[inline]
    fn has(self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline]
    fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    fn lowest(self) -> usize {
        let index = self.0.iter().position(|&word| word != 0).unwrap_or(0);
        64 * index + self.0[index].trailing_zeros() as usize
    }

    #[inline]
    fn without_lowest(mut self) -> TenWords {
        if let Some(word) = self.0.iter_mut().find(|word| **word != 0) {
            *word &= *word - 1;
        }
        self
    }

    #[inline]
    fn only(self) -> Option<usize> {
        let mut words = self.0.iter().enumerate().filter(|(_, word)| **word != 0);
        let (index, word) = words.next()?;
        let is_single = word.is_power_of_two() && words.next().is_none();
        is_single.then(|| 64 * index + word.trailing_zeros() as usize)
    }

    #[inline]
    fn window(self, index: usize) -> u32 {
        let word = |at: usize| u128::from(self.0.get(at).copied().unwrap_or(0));
        (word(index / 64) | word(index / 64 + 1) << 64).window(index % 64)
    }
}

impl TenWords {
    pub const FULL: TenWords = TenWords([u64::MAX; 10]);
}

/// The derived comparison would call `memcmp`.
impl PartialEq for TenWords {
    #[inline]
    fn eq(&self, other: &TenWords) -> bool {
        self.0.iter().zip(other.0).fold(0, |differing, (a, b)| differing | (a ^ b)) == 0
    }
}

impl Hash for TenWords {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl BitAnd for TenWords {
    type Output = TenWords;

    #[inline]
    fn bitand(mut self, other: TenWords) -> TenWords {
        for (word, other) in self.0.iter_mut().zip(&other.0) {
            *word &= other;
        }
        self
    }
}

impl BitOr for TenWords {
    type Output = TenWords;

    #[inline]
    fn bitor(mut self, other: TenWords) -> TenWords {
        for (word, other) in self.0.iter_mut().zip(&other.0) {
            *word |= other;
        }
        self
    }
}

impl Not for TenWords {
    type Output = TenWords;

    #[inline]
    fn not(mut self) -> TenWords {
        for word in &mut self.0 {
            *word = !*word;
        }
        self
    }
}
