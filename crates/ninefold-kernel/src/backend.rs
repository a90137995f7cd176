//! Chooses the instruction set at run time.

use crate::search::{Job, search};
use crate::{Start, vector};

/// An instruction set that this CPU is known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    #[cfg(target_arch = "x86_64")]
    Avx2,
    Portable,
}

impl Backend {
    /// Every back end that this CPU can run, the fastest first.
    pub fn available() -> impl Iterator<Item = Backend> {
        #[cfg(target_arch = "x86_64")]
        let has_avx2 = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt");
        [
            #[cfg(target_arch = "x86_64")]
            (Kind::Avx2, has_avx2),
            (Kind::Portable, true),
        ]
        .into_iter()
        .filter_map(|(kind, present)| present.then_some(Backend(kind)))
    }

    /// The fastest back end that this CPU can run.
    pub fn best() -> Backend {
        Backend::available().next().unwrap_or(Backend(Kind::Portable))
    }

    pub(crate) fn run(self, starts: &[Start], job: &mut impl Job) {
        match self.0 {
            // SAFETY: only `available` makes this kind, once it has detected the features.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { search_avx2(starts, job) },
            Kind::Portable => search::<vector::Portable>(starts, job),
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn search_avx2(starts: &[Start], job: &mut impl Job) {
    search::<vector::Avx2>(starts, job);
}
