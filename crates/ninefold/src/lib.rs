//! A Sudoku engine: a very fast solver, and explanations with checkable proofs.
//!
//! ```
//! let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! let solution = ninefold::solve(puzzle)?;
//! assert!(solution.to_string().starts_with("534678912"));
//! # Ok::<(), ninefold::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Read one puzzle, or a file of them | [`Puzzle`]'s `parse`, [`Reader`] |
//! | Read one from a photo or a screenshot | `Scanner`, with the feature `scan` or `scan-files` |
//! | Read a setter's link | [`Reader`]; or `Scanner::scan_link`, with the feature `scan`, to see what was understood |
//! | Write one | [`Puzzle::to_text`] |
//! | Solve, count or list, one at a time or in batches | [`Solver`] |
//! | Explain, or give a hint | [`Explainer`] |
//! | Rate difficulty | [`Rater`] |
//! | Make new puzzles | [`Generator`] |
//! | Limit the time for any of these, or cancel it | [`Budget`] |
//! | Work on a puzzle of your own | [`Minimizer`], [`Solver::candidates`], [`Solver::redundant_clues`], [`Puzzle::disguise`] |
//! | Tell whether two puzzles are the same in disguise | [`Grid::canonical`] |
//! | Draw positions and steps | [`Document`] |
//! | Print a book, or any document as PDF | `Book` and `Document::to_pdf`, with the feature `pdf` |
//! | Draw any document as PNG | `Document::to_png`, with the feature `png` |

#![forbid(unsafe_code)]

mod reader;

use ninefold_core::format::lines::plain_puzzle;

pub use ninefold_base::{Budget, Cancel, Candidate, Cell, Undecided};
#[cfg(feature = "pdf")]
pub use ninefold_books::{Book, Preset, Section, UnknownPreset};
pub use ninefold_core::format::{
    Format, ReadError, ReadErrorKind, Record, UnknownFormat, WriteError,
};
pub use ninefold_core::rules::{Rule, RuleError, RuleErrorKind, RuleKind, Rules};
pub use ninefold_core::{ChangedGiven, Clash, Grid, Puzzle};
pub use ninefold_generate::{
    GenerateError, Generation, Generator, Minimizer, Pattern, Symmetry, UnknownSymmetry,
};
pub use ninefold_logic::explain::{
    Deduction, Explainer, Explanation, Hint, Mistake, MistakeKind, Stage, Sweep,
};
pub use ninefold_logic::technique::{Step, Technique, Techniques, UnknownTechnique};
pub use ninefold_rate::{InvalidScore, Level, RateError, Rater, Rating, Score, UnknownLevel};
#[cfg(feature = "png")]
pub use ninefold_render::PngError;
#[cfg(feature = "pdf")]
pub use ninefold_render::pdf::{InvalidSize, Length, Paper, PdfError};
pub use ninefold_render::{Document, Page, TextStyle};
#[cfg(any(feature = "pdf", feature = "png"))]
pub use ninefold_render::{InvalidFont, Typeface};
#[cfg(feature = "scan")]
pub use ninefold_scan::{Scan, ScanStatus, Scanner};
pub use ninefold_search::{Conflict, Engine, SolveError, Solver};
pub use reader::Reader;

/// Reads one puzzle in any format, or a link, and returns its solution, proved to be the only one.
pub fn solve(text: &str) -> Result<Grid, Error> {
    let puzzle = match plain_puzzle(text) {
        Some(puzzle) => puzzle,
        None => Reader::new(text.as_bytes()).only()?.into_puzzle(),
    };
    Ok(Solver::new().solve(&puzzle)?)
}

/// Why [`solve`] has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not one puzzle.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// The puzzle does not have one solution.
    #[error(transparent)]
    Solve(#[from] SolveError),
}

#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;
