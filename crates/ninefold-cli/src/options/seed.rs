//! The default of `--seed`.

use anyhow::Result;

/// The seed that was given, or else a random one that is short enough to type.
pub fn seed_or_random(seed: Option<u64>) -> Result<u64> {
    match seed {
        Some(seed) => Ok(seed),
        None => Ok(getrandom::u32()?.into()),
    }
}
