//! Why a PDF cannot be made.

use crate::shaper::Missing;

/// Why there is no PDF.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PdfError {
    /// A text has a character that the font lacks.
    #[error(
        "the font cannot show {0:?} (U+{code:04X}); the built-in one has Latin, Greek and Cyrillic letters",
        code = u32::from(*.0)
    )]
    MissingGlyph(char),
    /// The pages cannot be laid out, for this reason.
    #[error("{0}")]
    Layout(String),
    /// The pages of one `Section` of a book cannot be laid out.
    #[error("{reason}")]
    #[non_exhaustive]
    Section {
        /// The index of the section among those that were started, from 0.
        index: usize,
        /// What does not fit.
        reason: String,
    },
    /// A label of a book is unknown, or cannot be as it is written.
    #[error("{0}")]
    Label(String),
}

#[doc(hidden)]
impl PdfError {
    /// The pages of the book's section with this index cannot be laid out.
    pub fn in_section(index: usize, reason: String) -> PdfError {
        PdfError::Section { index, reason }
    }
}

impl From<Missing> for PdfError {
    fn from(Missing(symbol): Missing) -> PdfError {
        PdfError::MissingGlyph(symbol)
    }
}
