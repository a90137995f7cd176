//! Why a notation could not fill a sheet.

use ninefold_syntax::lz_string::UnpackError;

/// A fault in a link. Each reason is worded for the user, and starts in lower case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetError {
    /// Its data is cut short, or is not what its notation says.
    Damaged,
    /// It is over a limit on its size.
    TooLarge(&'static str),
    /// A part of it is wrong, and the reason names that part.
    Malformed(String),
    /// Its grid has this many rows and columns, and no Sudoku of that size is supported.
    OtherSize {
        /// The number of rows.
        rows: usize,
        /// The number of columns.
        columns: usize,
    },
    /// It holds another kind of puzzle, or a Sudoku that no sheet can stand for.
    Unsupported(String),
}

impl From<UnpackError> for SheetError {
    fn from(error: UnpackError) -> SheetError {
        match error {
            UnpackError::Damaged => SheetError::Damaged,
            UnpackError::TooLarge => SheetError::TooLarge(
                "this link is over the limit of 2 MiB once unpacked; take out its pictures or \
                 decorations, and share it again",
            ),
        }
    }
}
