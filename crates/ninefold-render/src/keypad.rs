//! Candidates stand in a cell like the keys of a phone, with the lowest digit at the top left.

/// How many candidates stand side by side, in a grid of this size.
pub(crate) fn columns(size: usize) -> usize {
    (size - 1).isqrt() + 1
}

/// How many rows of candidates there are.
pub(crate) fn rows(size: usize) -> usize {
    size.div_ceil(columns(size))
}
