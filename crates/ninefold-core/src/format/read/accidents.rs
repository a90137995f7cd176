//! Text that would pass for a grid by accident: a samurai as one large square, or a puzzle that a
//! spreadsheet took for a number. Each gets an error that says what it is.

use super::{ReadError, ReadErrorKind};
use crate::model::Grid;

/// No proper classic puzzle has fewer givens.
pub(super) const FEWEST_GIVENS: usize = 17;

/// A spreadsheet keeps this many figures of a number.
const SIGNIFICANT_FIGURES: usize = 15;

/// A samurai is this many cells across.
const SAMURAI_SIDE: usize = 21;
/// The cells of a samurai, with each shared box written once, or twice.
const SAMURAI_CELLS: [usize; 2] = [369, 405];

const ADVICE: &str = "store puzzles as text, or write their blanks as dots";

pub(super) fn samurai() -> ReadError {
    let reason = "this is a samurai, five 9x9 grids that overlap, which is not supported";
    ReadError::new(ReadErrorKind::Variant, reason)
}

/// Whether rows of these widths are a samurai with the gaps between its grids left out.
pub(super) fn is_ragged_samurai(widths: &[usize]) -> bool {
    widths.len() == SAMURAI_SIDE && has_samurai_top(widths)
}

/// Whether rows of these widths are the upper part of such a samurai.
pub(super) fn is_unfinished_samurai(widths: &[usize]) -> bool {
    widths.len() < SAMURAI_SIDE && has_samurai_top(widths)
}

/// The seventh row is the first that crosses three grids, and so the first that has the full width.
fn has_samurai_top(widths: &[usize]) -> bool {
    widths.get(6) == Some(&SAMURAI_SIDE) && widths.iter().any(|&width| width < SAMURAI_SIDE - 1)
}

/// Refuses a large grid with many givens of which 9 is the highest, since it is made of 9x9 grids.
pub(super) fn check_overlapping(grid: &Grid) -> Result<(), ReadError> {
    // From this size and count on, only one real puzzle in a thousand lacks all its high digits.
    const SMALLEST_SIDE: usize = 12;
    const FEWEST_DIGITS: usize = 24;
    let size = grid.size();
    let is_nine_highest = grid.digits().iter().max() == Some(&9);
    if size < SMALLEST_SIDE || !is_nine_highest || grid.filled().count() < FEWEST_DIGITS {
        return Ok(());
    } else if size == SAMURAI_SIDE {
        return Err(samurai());
    }
    let reason = format!(
        "this {size}x{size} has no digit above 9, so it seems to be 9x9 grids that overlap, as in a \
         samurai, which is not supported"
    );
    Err(ReadError::new(ReadErrorKind::Variant, reason))
}

/// Checks a word whose length alone has made it a grid of another size than 9x9.
pub(super) fn check_line(text: &str, grid: &Grid) -> Result<(), ReadError> {
    let size = grid.size();
    if has_lost_its_zeros(text, grid) {
        return Err(ReadError::malformed(format!(
            "these 64 figures seem to be a 9x9 that has lost its leading zeros; {ADVICE}, also in \
             an 8x8"
        )));
    }
    let repeats_in = |row: &[u8]| {
        let is_repeat = |&at: &usize| row[at] != 0 && row[..at].contains(&row[at]);
        (0..size).filter(is_repeat).count()
    };
    let repeats: usize = grid.digits().chunks(size).map(repeats_in).sum();
    if size > 9 && repeats > size {
        return Err(ReadError::malformed(format!(
            "this is as long as a {size}x{size}, but its rows repeat {repeats} symbols, so it is \
             some other code"
        )));
    }
    Ok(())
}

/// Whether an 8x8 is really a 9x9 whose leading zeros were dropped. A proper 9x9 has at most 17 of
/// them, so 64 is the only square that it can shrink to.
fn has_lost_its_zeros(text: &str, grid: &Grid) -> bool {
    if grid.size() != 8 || !is_whole_number(text) || grid.filled().count() < FEWEST_GIVENS - 1 {
        return false;
    }
    let mut digits = [0; 81];
    digits[81 - 64..].copy_from_slice(grid.digits());
    Grid::classic(digits).clash().is_none()
}

/// Adds the likely cause to the error about a line with the wrong number of cells.
pub(super) fn with_likely_cause(error: ReadError, text: &str) -> ReadError {
    if SAMURAI_CELLS.contains(&text.len()) {
        samurai()
    } else if text.len() < 81 && is_whole_number(text) {
        error.because(&format!(
            "if a spreadsheet saved it as a number, it has lost its leading zeros: {ADVICE}"
        ))
    } else {
        error
    }
}

/// Whether the text is a number as a program prints one: figures, with no leading zero.
fn is_whole_number(text: &str) -> bool {
    !text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The error for a line with a number such as `5.3E+80`, which is all that is left of a puzzle.
pub(super) fn rounded_number(text: &str) -> Option<ReadError> {
    let is_separator = |sign: char| sign.is_whitespace() || ",;|\"'".contains(sign);
    let is_rounded = |word: &&str| {
        let Some((figures, power)) = word.split_once(['e', 'E']) else { return false };
        // Without a point or a plus, it may be an id in hexadecimal.
        word.contains(['.', '+'])
            && figures.parse::<f64>().is_ok()
            && power.parse().is_ok_and(|power: u8| (60..=80).contains(&power))
    };
    let number = text.split(is_separator).find(is_rounded)?;
    Some(saved_as_number(&format!("`{number:.30}`")))
}

/// Refuses a rounded number that is written out, with zeros in the place of the figures that it lost.
pub(super) fn check_padded_number(cell: &str) -> Result<(), ReadError> {
    let figures = cell.trim_matches('0');
    // Nine figures may be a first row that someone typed as a test.
    let is_cut_short = (10..=SIGNIFICANT_FIGURES).contains(&figures.len())
        && cell.len() == 81
        && is_whole_number(figures);
    if is_cut_short { Err(saved_as_number("all but 15 figures are 0, so this")) } else { Ok(()) }
}

fn saved_as_number(what: &str) -> ReadError {
    ReadError::malformed(format!(
        "{what} is a puzzle that a spreadsheet saved as a number, which lost most of its cells; \
         {ADVICE}"
    ))
}
