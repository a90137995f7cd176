//! What single characters mean, in every format that has a character for each cell.

use std::borrow::Cow;

/// Whether the character can stand for an empty cell.
#[inline]
pub fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | '-' | '_' | '*' | 'x' | 'X' | ':' | '?' | '·' | '•' | '□')
}

/// Whether the character can be a cell of a 9x9.
#[inline]
pub fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol)
}

/// Whether the character is an upright part of a frame.
#[inline]
pub(crate) fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '!' | '¦' | '│' | '┃' | '║' | '┆' | '┊' | '╎')
}

/// Whether the text is a blank in a grid of any size. `0` and `x` are not: they may be digits.
pub fn is_sure_blank(text: &str) -> bool {
    let is_sign = |sign: char| is_blank(sign) && !sign.is_ascii_alphanumeric();
    text.chars().all(is_sign) || ["none", "null"].iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// Undoes what word processors and web pages put in place of plain characters.
pub fn plain_text(text: &str) -> Cow<'_, str> {
    let is_plain = text.bytes().all(|byte| byte == b'\t' || (b' '..=b'~').contains(&byte));
    if is_plain {
        return text.into();
    }
    text.replace('…', "...").replace('‥', "..").chars().filter_map(plain_character).collect()
}

/// `None` for a character that is invisible.
fn plain_character(symbol: char) -> Option<char> {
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

/// The first blank that is written with another sign than most, together with its place.
///
/// A puzzle uses one sign for its blanks, so a second sign is a typing error. `.` and `0` count as
/// one sign.
pub fn odd_blank<T>(mut blanks: impl Iterator<Item = (char, T)> + Clone) -> Option<(char, T)> {
    let sign_of = |symbol: char| if symbol == '0' { '.' } else { symbol.to_ascii_lowercase() };
    let signs = blanks.clone().map(|(symbol, _)| sign_of(symbol));
    let first = signs.clone().next()?;
    if signs.clone().all(|other| other == first) {
        return None;
    }
    let count = |sign: char| signs.clone().filter(|&other| other == sign).count();
    let usual = signs.clone().max_by_key(|&sign| (count(sign), sign == '.'))?;
    blanks.find(|&(symbol, _)| sign_of(symbol) != usual)
}
