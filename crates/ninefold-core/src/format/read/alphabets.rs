//! Tells in which symbols a grid other than a 9x9 is written, from the symbols that it has.
//!
//! | It has | It is in |
//! |---|---|
//! | A number of two figures | Numbers, with `0` for a blank |
//! | Letters and no digits | `A-Y` |
//! | `0` besides another sign for a blank | `0-9A-O`, as in hexadoku |
//! | Anything else | `1-9A-P` |

use ninefold_base::{Alphabet, Cell, Digit, Symbols};
use ninefold_syntax::Token;
use ninefold_syntax::symbols::is_sure_blank;

use super::error::plain_rules;
use super::{ReadError, Reading, Record, accidents};
use crate::format::Format;
use crate::model::Grid;
use crate::rules::SIZES;

/// A cell as it is written, with its line if the grid has several.
#[derive(Clone, Copy)]
pub(super) struct Written<'a> {
    pub token: Token<'a>,
    pub line: Option<u64>,
}

/// The cells of a grid that takes only one line.
pub(super) fn on_one_line<'a>(tokens: impl Iterator<Item = Token<'a>>) -> Vec<Written<'a>> {
    tokens.map(|token| Written { token, line: None }).collect()
}

/// Reads a field that has a character for each cell.
pub(super) fn line(field: Token) -> Reading {
    record(&on_one_line(field.pieces(1)), Format::Line)
}

/// Reads a square number of cells, in whichever alphabet they are written.
pub(super) fn record(cells: &[Written], format: Format) -> Reading {
    let rules = plain_rules(cells.len().isqrt())?;
    let (alphabet, warning) = choose(cells, rules.size())?;
    let grid = grid_in(alphabet, cells)?;
    accidents::check_overlapping(&grid)?;
    Ok(Record::new(grid, format, cells[0].line.unwrap_or(1)).with_warning(warning))
}

/// Reads a square number of cells in a known alphabet.
pub(super) fn grid_in(alphabet: Alphabet, cells: &[Written]) -> Result<Grid, ReadError> {
    let size = cells.len().isqrt();
    let mut grid = Grid::empty(&plain_rules(size)?.written_in(alphabet));
    let is_x = |text: &str| text.eq_ignore_ascii_case("x");
    // `x` is a digit of the largest grids, unless it occurs more often than a digit can.
    let x_is_blank = cells.iter().filter(|cell| is_x(cell.token.text)).count() > size;
    for (cell, &Written { token, line }) in Cell::all_in(size).zip(cells) {
        let text = token.text;
        let digit = digit_in(alphabet, text)
            .filter(|digit| digit.index() < size && !(is_x(text) && x_is_blank));
        if digit.is_none() && !is_sure_blank(text) && !is_x(text) && !matches!(text, "0" | "00") {
            let span = alphabet.span(size);
            let reason = format!("`{text}` in {cell} is no digit of a {size}x{size} in {span}");
            let error = ReadError::malformed(reason).at_column(token.column);
            return Err(if let Some(line) = line { error.on_line(line) } else { error });
        }
        grid.set(cell, digit);
    }
    Ok(grid)
}

fn digit_in(alphabet: Alphabet, text: &str) -> Option<Digit> {
    match (alphabet.symbols, text.as_bytes()) {
        (Symbols::Numbers, _) => Digit::new(text.parse().ok()?),
        (_, &[symbol]) => alphabet.digit(char::from(symbol)),
        _ => None,
    }
}

/// The alphabet of these cells. It comes with a warning if two alphabets fit, and differ only in the
/// name of one digit.
fn choose(cells: &[Written], size: usize) -> Result<(Alphabet, Option<String>), ReadError> {
    let census = Census::of(cells, size);
    let in_its_case = |symbols| Alphabet { symbols, is_lowercase: census.has_lowercase };
    let standard = in_its_case(Symbols::Standard);
    let from_zero = in_its_case(Symbols::FromZero);
    let highest = standard.name(Digit::from_index(size - 1));
    let has = |name: &str| cells.iter().any(|cell| cell.token.text.eq_ignore_ascii_case(name));
    let zero_may_be_digit =
        (1..=size).contains(&census.zeros) && !has(highest) && !has(&size.to_string());
    let unclear = |digits: String| {
        Err(ReadError::malformed(format!(
            "in this {size}x{size}, 0 may be a blank or one of the digits {digits}; write the digits as {} and a blank as `.`",
            standard.span(size)
        )))
    };
    let symbols = if size <= 9 || census.has_two_figures {
        if zero_may_be_digit && census.has_blank_sign {
            return unclear(format!("0-{}", size - 1));
        }
        return Ok((Alphabet::of(Symbols::Numbers), None));
    } else if census.has_letters && !census.has_digits {
        Symbols::Letters
    } else if zero_may_be_digit && census.has_blank_sign {
        Symbols::FromZero
    } else if zero_may_be_digit {
        return unclear(from_zero.span(size));
    } else if census.zeros == 0 && census.has_digits && !has(highest) {
        let warning = format!(
            "it has neither 0 nor {highest}, so it is read as {}, not as {}",
            standard.span(size),
            from_zero.span(size)
        );
        return Ok((standard, Some(warning)));
    } else {
        Symbols::Standard
    };
    Ok((in_its_case(symbols), None))
}

/// Which sorts of symbols a grid has.
#[derive(Default)]
struct Census {
    zeros: usize,
    has_blank_sign: bool,
    /// Whether it has any of 1 to 9.
    has_digits: bool,
    has_two_figures: bool,
    has_letters: bool,
    has_lowercase: bool,
}

impl Census {
    fn of(cells: &[Written], size: usize) -> Census {
        let mut census = Census::default();
        let mut crosses = 0;
        for text in cells.iter().map(|cell| cell.token.text) {
            match text.as_bytes() {
                b"0" | b"00" => census.zeros += 1,
                b"x" | b"X" => crosses += 1,
                [b'1'..=b'9'] => census.has_digits = true,
                [b'0'..=b'9', b'0'..=b'9'] => census.has_two_figures = true,
                [letter] if letter.is_ascii_alphabetic() => {
                    census.has_letters = true;
                    census.has_lowercase |= letter.is_ascii_lowercase();
                }
                _ => census.has_blank_sign = true,
            }
        }
        census.has_blank_sign |= crosses > size;
        census
    }
}

/// The side of a Sudoku with this many cells, unless it is a 9x9.
pub(super) fn other_side(cell_count: usize) -> Option<usize> {
    let side = cell_count.isqrt();
    (side * side == cell_count && side != 9 && SIZES.contains(&side)).then_some(side)
}
