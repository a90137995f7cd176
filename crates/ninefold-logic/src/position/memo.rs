//! Notes that the positions of one solution share, so that a slow search is not made again in vain.

use std::collections::HashSet;
use std::sync::Mutex;

/// With so many it starts afresh.
const MOST_NOTES: usize = 1 << 18;

/// The fingerprints of searches that found nothing. If two ever had the same one, a step would be missed,
/// and never made wrongly.
#[derive(Debug, Default)]
pub struct Memo(Mutex<HashSet<u64>>);

impl Memo {
    pub fn contains(&self, fingerprint: u64) -> bool {
        self.0.lock().is_ok_and(|notes| notes.contains(&fingerprint))
    }

    pub fn insert(&self, fingerprint: u64) {
        if let Ok(mut notes) = self.0.lock() {
            if notes.len() == MOST_NOTES {
                notes.clear();
            }
            notes.insert(fingerprint);
        }
    }
}
