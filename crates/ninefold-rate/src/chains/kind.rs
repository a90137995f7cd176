//! The two things that a chain's rating is made of: its kind, and its length.

/// The kinds of chain that the scale tells apart. The parent module has a table of them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum ChainKind {
    Simple,
    Nishio,
    Multiple,
    /// A dynamic chain with this level of other techniques nested inside, from 0 for none to 5.
    Dynamic(u8),
}

/// The tenths that a chain gains for its length: one for each of the thresholds 4, 6, 8, 12, 16, 24
/// and so on that its complexity less two exceeds.
pub(super) fn length_bonus(complexity: u32) -> u8 {
    let thresholds = (0..50).map(|index| {
        let first: u32 = if index % 2 == 0 { 4 } else { 6 };
        first << (index / 2)
    });
    thresholds.take_while(|&threshold| complexity > threshold + 2).count() as u8
}
