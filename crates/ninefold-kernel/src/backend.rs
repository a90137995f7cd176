//! Chooses the instruction set at run time.

use crate::job::Job;
use crate::search::search;
use crate::types::{Start, Watch};
use crate::{clued, vector, words};

/// An instruction set that this CPU is known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Sse2,
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
    Portable,
}

impl Backend {
    /// Every back end that this CPU can run, the fastest first.
    pub fn available() -> impl Iterator<Item = Backend> {
        #[cfg(target_arch = "x86_64")]
        let has_avx2 = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        [
            #[cfg(target_arch = "x86_64")]
            (
                Kind::Avx512,
                has_avx2
                    && is_x86_feature_detected!("avx512f")
                    && is_x86_feature_detected!("avx512bw")
                    && is_x86_feature_detected!("avx512vl"),
            ),
            #[cfg(target_arch = "x86_64")]
            (Kind::Avx2, has_avx2),
            #[cfg(target_arch = "x86_64")]
            (Kind::Sse2, true),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            (Kind::Neon, true),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            (Kind::Simd128, true),
            (Kind::Portable, true),
        ]
        .into_iter()
        .filter_map(|(kind, present)| present.then_some(Backend(kind)))
    }

    /// The fastest back end that this CPU can run.
    pub fn best() -> Backend {
        Backend::available().next().unwrap_or(Backend(Kind::Portable))
    }

    /// Visits each solution of a puzzle with clues, until the visitor or the watch breaks.
    pub fn list_clued(self, task: clued::Task) {
        match self.0 {
            // SAFETY: only `available` makes these kinds, once it has detected AVX2 and the rest.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 | Kind::Avx2 => unsafe { clued::search_avx2(task) },
            _ => clued::search_anywhere(task),
        }
    }

    pub(crate) fn run(self, starts: &[Start], job: &mut Job, watch: Watch) {
        match self.0 {
            // SAFETY: only `available` makes this kind, once it has detected the features.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => unsafe { search_avx512(starts, job, watch) },
            // SAFETY: only `available` makes this kind, once it has detected the features.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { search_avx2(starts, job, watch) },
            #[cfg(target_arch = "x86_64")]
            Kind::Sse2 => {
                search_anywhere::<vector::sse2::Sse2, words::sse2::Sse2>(starts, job, watch)
            }
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Kind::Neon => {
                search_anywhere::<vector::neon::Neon, words::neon::Neon>(starts, job, watch)
            }
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Kind::Simd128 => {
                search_anywhere::<vector::wasm::Simd128, words::wasm::Simd128>(starts, job, watch)
            }
            Kind::Portable => search_anywhere::<
                vector::portable::Portable,
                words::portable::Portable,
            >(starts, job, watch),
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f,avx512bw,avx512vl,avx2,bmi1,bmi2,lzcnt,popcnt")]
fn search_avx512(starts: &[Start], job: &mut Job, watch: Watch) {
    search::<vector::avx512::Avx512, words::avx2::Avx2, 5>(starts, job, watch);
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn search_avx2(starts: &[Start], job: &mut Job, watch: Watch) {
    search::<vector::avx2::Avx2, words::avx2::Avx2, 5>(starts, job, watch);
}

/// The entry point of the back ends whose instructions every CPU of the target has.
#[inline(never)]
fn search_anywhere<V: vector::Vector, W: words::Words>(
    starts: &[Start],
    job: &mut Job,
    watch: Watch,
) {
    search::<V, W, 9>(starts, job, watch);
}
