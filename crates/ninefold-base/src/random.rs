//! Random choices that are the same on every machine and in every release.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

/// A seeded stream of choices. `rand` has ranges and shuffles too, but may change their results
/// between versions.
#[derive(Clone, Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// The stream of a key. Different keys give unrelated streams.
    pub fn new(key: [u64; 4]) -> Random {
        let bytes = key.map(u64::to_le_bytes);
        Random(ChaCha8Rng::from_seed(std::array::from_fn(|index| bytes[index / 8][index % 8])))
    }

    /// A stream of a grid's own, so that one seed treats each puzzle of a file differently.
    pub fn for_grid(seed: u64, number: u64, digits: &[u8]) -> Random {
        Random::new([seed, number, stable_hash(digits), u64::MAX])
    }

    /// A number from 0 to one less than `bound`. For bounds as small as ours, the bias is less than
    /// one part in a million.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// Takes any one of the items out.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        if items.is_empty() {
            return None;
        }
        Some(items.swap_remove(self.below(items.len())))
    }

    /// Puts the items in a random order, by the method of Fisher and Yates.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// The FNV-1a hash. Unlike the standard library's hashes, it never changes.
pub fn stable_hash(bytes: &[u8]) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    let mut hash = OFFSET_BASIS;
    for &byte in bytes {
        hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    }
    hash
}
