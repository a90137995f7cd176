//! Puzzle books as PDF.
//!
//! A `book` collects options and sections, and `contents` numbers their puzzles. The `plan` then decides what
//! stands on each page, so that every page number is known, and `pdf` writes those pages. `text_pages` makes
//! the pages of words, and `grid_pages` those of puzzles and answers.

#![forbid(unsafe_code)]

mod advice;
mod book;
mod contents;
mod examples;
mod flow;
mod frame;
mod grid_pages;
mod labels;
mod pdf;
mod plan;
mod preset;
mod print_rules;
mod section;
mod setters_page;
mod text_pages;
mod tiling;
mod typesetter;

pub use book::Book;
pub use contents::BookPuzzle;
pub use ninefold_render::SettersWords;
pub use preset::{Preset, UnknownPreset};
pub use section::Section;
