//! All that a generator has been told, as the parts that do its work read it.

use ninefold_base::Budget;

use crate::request::Request;

/// Only the seed and the request decide which puzzles come out. The rest decides how they are searched for.
#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub seed: u64,
    pub request: Request,
    pub threads: usize,
    /// How many attempts in a row may fail.
    pub most_failures: u64,
    pub budget: Budget,
}
