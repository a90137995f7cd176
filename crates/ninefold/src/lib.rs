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

mod arrange;
mod budget;
mod canonical;
mod explain;
mod filling;
mod format;
#[doc(hidden)]
pub mod front_ends;
mod generate;
mod model;
mod proof;
mod random;
mod rate;
mod render;
mod rules;
#[cfg(feature = "scan")]
mod scan;
mod search;
mod technique;
mod threads;

pub use budget::{Budget, Cancel, Undecided};
pub use explain::{Deduction, Explainer, Explanation, Hint, Mistake, MistakeKind, Stage, Sweep};
pub use format::{Format, ReadError, ReadErrorKind, Reader, Record, UnknownFormat, WriteError};
pub use generate::{
    GenerateError, Generation, Generator, Minimizer, Pattern, Symmetry, UnknownSymmetry,
};
pub use model::{Candidate, Cell, ChangedGiven, Clash, Grid, Puzzle};
pub use rate::{InvalidScore, Level, RateError, Rater, Rating, Score, UnknownLevel};
#[cfg(feature = "png")]
pub use render::PngError;
#[cfg(feature = "pdf")]
pub use render::{Book, InvalidSize, Length, Paper, PdfError, Preset, Section, UnknownPreset};
pub use render::{Document, Page, TextStyle};
#[cfg(feature = "_font")]
pub use render::{InvalidFont, Typeface};
pub use rules::{Rule, RuleError, RuleKind, Rules};
#[cfg(feature = "scan")]
pub use scan::{Scan, ScanStatus, Scanner};
pub use search::{Conflict, Engine, SolveError, Solver};
pub use technique::{Step, Technique, Techniques, UnknownTechnique};

/// Reads one puzzle in any format, and returns its solution, proved to be the only one.
pub fn solve(text: &str) -> Result<Grid, Error> {
    Ok(Solver::new().solve(&text.parse()?)?)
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
