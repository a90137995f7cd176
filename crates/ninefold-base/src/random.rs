//! Random choices that are the same on every machine and in every release.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

/// `rand` has ranges and shuffles too, but may change their results between versions.
#[derive(Clone, Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// Different keys give unrelated streams.
    pub fn new(key: [u64; 4]) -> Random {
        let bytes = key.map(u64::to_le_bytes);
        Random(ChaCha8Rng::from_seed(std::array::from_fn(|index| bytes[index / 8][index % 8])))
    }

    /// A stream of a grid's own, so that one seed treats each puzzle of a file differently.
    pub fn for_grid(seed: u64, number: u64, digits: &[u8]) -> Random {
        Random::new([seed, number, stable_hash(digits), u64::MAX])
    }

    /// For bounds as small as ours, no number is likelier than another by one part in a million.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// Takes any one of the items out.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.below(last + 1)));
    }
}

/// FNV-1a, since the standard library's hashes may change.
pub fn stable_hash(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}
