//! What single characters mean, in every format that has a character for each cell.

use std::borrow::Cow;

use ninefold_base::Digit;
use ninefold_base::classic::ClassicDigit;

use super::ReadError;
use crate::model::Grid;

pub(super) fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | '-' | '_' | '*' | 'x' | 'X' | ':' | '?' | '·' | '•' | '□')
}

pub(super) fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol)
}

/// Upright parts of a frame.
pub(super) fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '!' | '¦' | '│' | '┃' | '║' | '┆' | '┊' | '╎')
}

/// Undoes what word processors and web pages put in place of plain characters.
pub(super) fn plain_text(text: &str) -> Cow<'_, str> {
    let is_plain = text.bytes().all(|byte| byte == b'\t' || (b' '..0x7f).contains(&byte));
    if is_plain {
        return text.into();
    }
    text.replace('…', "...").replace('‥', "..").chars().filter_map(plain).collect()
}

fn plain(symbol: char) -> Option<char> {
    match symbol {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => None,
        '\t' => Some(symbol),
        '\u{2010}'..='\u{2014}' | '−' | '－' => Some('-'),
        '．' => Some('.'),
        '０'..='９' => char::from_digit(symbol as u32 - '０' as u32, 10),
        _ if symbol.is_whitespace() => Some(' '),
        _ => Some(symbol),
    }
}

/// A puzzle has one sign for its blanks, so a second one is a slip; `.` and `0` count as one.
/// Returns the first use of a sign other than the commonest.
pub(super) fn odd_blank<T>(blanks: impl Iterator<Item = (char, T)> + Clone) -> Option<(char, T)> {
    let sign = |symbol: char| if symbol == '0' { '.' } else { symbol.to_ascii_lowercase() };
    let signs = blanks.clone().map(|(symbol, _)| sign(symbol));
    let first = signs.clone().next()?;
    if signs.clone().all(|other| other == first) {
        return None;
    }
    let usual = signs
        .clone()
        .max_by_key(|&one| (signs.clone().filter(|&other| other == one).count(), one == '.'))?;
    blanks.into_iter().find(|&(symbol, _)| sign(symbol) != usual)
}

/// Reads exactly 81 cells, each given with its column.
pub(super) fn grid(cells: impl Iterator<Item = (char, usize)> + Clone) -> Result<Grid, ReadError> {
    let count = cells.clone().count();
    let stray = cells.clone().find(|&(symbol, _)| !is_cell(symbol));
    let blanks = cells.clone().take(81).filter(|&(symbol, _)| is_blank(symbol));
    if let Some((symbol, column)) = stray.or_else(|| odd_blank(blanks)) {
        return Err(ReadError::stray(symbol).at_column(column));
    }
    if count != 81 {
        let column = cells.take(82).last().map_or(1, |(_, column)| column);
        return Err(ReadError::malformed(format!("this puzzle has {count} cells, not 81"))
            .at_column(column));
    }
    let mut digits = [0; 81];
    for (digit, (symbol, _)) in digits.iter_mut().zip(cells) {
        *digit = Digit::from_char(symbol).map_or(0, Digit::value);
    }
    Ok(Grid::classic(digits))
}

/// The fast path: 81 bytes that are all digits or dots.
#[inline]
pub(super) fn plain_grid(bytes: &[u8; 81]) -> Option<Grid> {
    let mut digits = [0; 81];
    for (digit, &byte) in digits.iter_mut().zip(bytes) {
        *digit = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
    }
    (digits.iter().fold(0, |highest, &digit| digit.max(highest)) <= 9)
        .then_some(Grid::classic(digits))
}

/// A piece of a line, with the column at which it starts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub column: usize,
}

impl<'a> Token<'a> {
    pub fn line(text: &'a str) -> Token<'a> {
        Token { text, column: 1 }
    }

    pub fn len(self) -> usize {
        self.text.chars().count()
    }

    pub fn chars(self) -> impl Iterator<Item = (char, usize)> + Clone + 'a {
        self.text.chars().zip(self.column..)
    }

    /// Cut after every so many characters.
    pub fn pieces(self, length: usize) -> impl Iterator<Item = Token<'a>> + Clone {
        let starts = self.text.char_indices().map(|(start, _)| start).step_by(length);
        let ends = starts.clone().skip(1).chain([self.text.len()]);
        let columns = (self.column..).step_by(length);
        starts
            .zip(ends)
            .zip(columns)
            .map(move |((start, end), column)| Token { text: &self.text[start..end], column })
    }

    /// The pieces between separators, empty ones included.
    pub fn fields(
        self,
        separator: impl Fn(char) -> bool + Clone + 'a,
    ) -> impl Iterator<Item = Token<'a>> + Clone {
        self.text.split(separator).scan(self.column, |column, text| {
            let field = Token { text, column: *column };
            *column += field.len() + 1;
            Some(field)
        })
    }

    pub fn words(
        self,
        separator: impl Fn(char) -> bool + Clone + 'a,
    ) -> impl Iterator<Item = Token<'a>> + Clone {
        self.fields(separator).filter(|word| !word.text.is_empty())
    }

    /// The unwanted characters must be ASCII.
    pub fn trim(self, unwanted: &[char]) -> Token<'a> {
        let rest = self.text.trim_start_matches(unwanted);
        Token {
            text: rest.trim_end_matches(unwanted),
            column: self.column + self.text.len() - rest.len(),
        }
    }
}
