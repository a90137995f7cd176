//! How much is worked out from the rules before the search starts.

/// More preprocessing takes longer, and makes the search prune more.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Preprocessing {
    /// Only the shortest implied sums.
    Light,
    /// All the implied sums that pay for themselves, and the crossings and pointings of the groups.
    Full,
}
