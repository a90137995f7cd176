//! The printers whose rules a book can keep.

use std::str::FromStr;

/// A printer's rules for a [`Book`](crate::Book). It parses from its name in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preset {
    /// Amazon KDP's paperbacks on white paper, of 4 by 6 to 8.5 by 11.69 inches, with lines of 0.75 pt,
    /// text of 7 pt, and an inside margin that grows with the pages. A book has from 24 pages to 828,
    /// or in the largest sizes to 590.
    Kdp,
    /// The same on cream paper, which is thicker: up to 776 pages, or 550. Its name is `kdp-cream`.
    KdpCream,
}

/// A name that no [`Preset`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown preset `{0:.40}`; there are `kdp` and `kdp-cream`")]
pub struct UnknownPreset(String);

impl FromStr for Preset {
    type Err = UnknownPreset;

    fn from_str(name: &str) -> Result<Preset, UnknownPreset> {
        match &*name.trim().to_ascii_lowercase() {
            "kdp" => Ok(Preset::Kdp),
            "kdp-cream" => Ok(Preset::KdpCream),
            _ => Err(UnknownPreset(name.to_owned())),
        }
    }
}
