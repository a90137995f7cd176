//! The short code of Sudoku Exchange, which SudokuPad also takes.
//!
//! A character's place n in `0-9A-Za-x` stands for a cell with the digit n mod 10, followed by
//! n div 10 blanks.

const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/// The cells, up to the 81st or the first character that is not in the code, and the text that is left.
pub(super) fn expand(code: &str) -> (String, &str) {
    let mut cells = String::new();
    let mut rest = code;
    while cells.len() < 81
        && let Some(place) = rest.chars().next().and_then(|symbol| ALPHABET.find(symbol))
    {
        cells += &ALPHABET[place % 10..][..1];
        cells += &"0".repeat(place / 10);
        rest = &rest[1..];
    }
    (cells, rest)
}
