//! Remembers which slow searches found nothing, so that later positions of the same puzzle skip them.

use std::collections::HashSet;
use std::sync::Mutex;

/// The memo is emptied when it holds this many fingerprints, which bounds its memory.
const MOST_FINGERPRINTS: usize = 1 << 18;

/// The fingerprints of searches that found nothing. A collision between two fingerprints could make
/// the explainer miss a step, but never make a wrong one.
#[derive(Debug, Default)]
pub struct Memo(Mutex<HashSet<u64>>);

impl Memo {
    /// Whether the search with this fingerprint is known to find nothing.
    pub fn contains(&self, fingerprint: u64) -> bool {
        self.0.lock().is_ok_and(|fingerprints| fingerprints.contains(&fingerprint))
    }

    /// Records that the search with this fingerprint found nothing.
    pub fn insert(&self, fingerprint: u64) {
        if let Ok(mut fingerprints) = self.0.lock() {
            if fingerprints.len() == MOST_FINGERPRINTS {
                fingerprints.clear();
            }
            fingerprints.insert(fingerprint);
        }
    }
}
