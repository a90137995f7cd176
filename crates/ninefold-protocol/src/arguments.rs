//! Tells a puzzle from the name of a file, where an argument may be either.

use std::path::is_separator;

use ninefold::ReadErrorKind;
use ninefold_core::format::TextReader;

/// The number of cells of a 4x4, which is the smallest grid.
const SHORTEST_PUZZLE: usize = 16;

/// The most bytes that the usual file systems allow in the name of a file or a folder.
const LONGEST_FILE_NAME: usize = 255;

/// Whether a text that names no file is a puzzle or a link, even a damaged one, and not a missing file.
pub fn is_meant_as_puzzle(text: &str) -> bool {
    let is_too_long_for_file = text.split(is_separator).any(|name| name.len() > LONGEST_FILE_NAME);
    if text.starts_with('{') || text.contains("://") || is_too_long_for_file {
        return true;
    }
    // This reader has no interpreter, so it runs no search on a link.
    match TextReader::new(text.as_bytes()).next() {
        Some(Err(error)) => {
            error.kind() != ReadErrorKind::NoPuzzle && text.len() >= SHORTEST_PUZZLE
        }
        _ => true,
    }
}
