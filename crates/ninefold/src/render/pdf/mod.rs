//! Print: documents and books as PDF, with the font embedded.

mod board;
mod book;
mod book_layout;
mod canvas;
mod paper;
mod steps;
mod typeface;

pub use book::Book;
pub use paper::{InvalidSize, Length, Paper};

/// Why there is no PDF.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PdfError {
    /// A title has a character that the font lacks.
    #[error(
        "the font cannot show {0:?} (U+{code:04X}); it has Latin, Greek and Cyrillic letters",
        code = u32::from(*.0)
    )]
    MissingGlyph(char),
    /// The pages cannot be laid out, for this reason.
    #[error("{0}")]
    Layout(String),
}
