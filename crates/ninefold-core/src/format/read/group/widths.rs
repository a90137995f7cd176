//! Tells the width of a grid or a map whose rows may be damaged.

/// The width that most rows have, or 0 if there are none. Of two that are as common, the later wins.
pub(super) fn commonest(widths: impl Iterator<Item = usize> + Clone) -> usize {
    let count = |width: &usize| widths.clone().filter(|other| other == width).count();
    widths.clone().max_by_key(count).unwrap_or(0)
}
