//! Order statistics, which a few stray samples do not move.

/// The value that would stand at some index if the values were sorted. `rank` gives that index
/// from their number. If there are no values, the result is 0.
pub fn ranked(values: impl IntoIterator<Item = f32>, rank: impl Fn(usize) -> usize) -> f32 {
    let mut values = Vec::from_iter(values);
    if values.is_empty() {
        return 0.0;
    }
    let index = rank(values.len()).min(values.len() - 1);
    let (_, value, _) = values.select_nth_unstable_by(index, f32::total_cmp);
    *value
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    ranked(values, |count| count / 2)
}
