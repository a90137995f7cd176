//! The syntax of the text that puzzles come in: lines, rows of cells, maps, CSV, JSON, XML and links.
//!
//! This crate only takes text apart. It knows digits and blanks, but no rule, grid or puzzle. The
//! reader in `ninefold-core` decides what the parts mean.

#![forbid(unsafe_code)]

pub mod address;
pub mod csv;
mod error;
pub mod json;
pub mod lz_string;
pub mod maps;
pub mod markup;
pub mod rows;
pub mod source;
pub mod spreadsheet;
pub mod symbols;
mod token;
pub mod xml;

pub use error::SyntaxError;
pub use token::Token;
