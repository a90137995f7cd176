//! Pictures of puzzles and of steps.
//!
//! | Module | Holds |
//! |---|---|
//! | `scene` | What a board shows, in Sudoku's terms. It is made from a proof |
//! | `setter` | The title, author and description that go with a puzzle |
//! | `pages` | Scenes with their words, in the order of a [`Document`] |
//! | `drawing` | A scene as `shapes`, with coordinates |
//! | `spread`, `sheet` | Drawings and words, placed on a page |
//! | `text` | Writes the scenes themselves, for a terminal |
//! | `svg`, `html`, `png`, `pdf` | Write the shapes, so that all of them look alike |
//! | `app` | Writes them for an app that draws its own board, in a light or a dark theme |

#![forbid(unsafe_code)]

mod app;
mod document;
mod drawing;
#[cfg(feature = "font")]
mod face;
mod grid_lines;
mod html;
mod keypad;
#[cfg(feature = "font")]
mod lacking;
mod page;
mod pages;
#[cfg(feature = "pdf")]
pub mod pdf;
#[cfg(feature = "png")]
mod png;
mod safe_text;
mod scene;
mod setter;
#[cfg(feature = "font")]
pub mod shaper;
pub mod shapes;
pub mod sheet;
mod spread;
mod svg;
mod text;
#[cfg(feature = "font")]
mod trace;
#[cfg(feature = "font")]
mod typeface;

pub use app::{Overlay, Screen, overlay};
pub use document::Document;
pub use drawing::PrintedGrid;
pub use page::Page;
#[cfg(feature = "png")]
pub use png::PngError;
pub use safe_text::one_line;
pub use setter::SettersWords;
pub use text::TextStyle;
#[cfg(feature = "font")]
pub use typeface::{InvalidFont, Typeface};
