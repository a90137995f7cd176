//! The small values in a board's JSON: numbers, colours, names of cells and text.

use ninefold_syntax::json::{Object, text_of};
use serde_json::Value;

use crate::color::Color;
use crate::error::SheetError;

/// The row and the column of a cell of the board, from 0. It may lie beyond the board.
pub(crate) type Place = (i32, i32);

/// A value takes a hundred bytes in a tree, however short its text is.
const MOST_VALUES: usize = 300_000;

/// No length in pixels or cells is larger.
const LARGEST_NUMBER: f32 = 1e4;

/// No number or colour takes more bytes. Many drawings may share one style, and each reads it again.
const LONGEST_WORD: usize = 100;

/// The JSON of a link as a tree, unless it is damaged or has too many values.
pub(crate) fn parse_json(json: &str) -> Result<Object, SheetError> {
    if json.bytes().filter(|byte| b",[{".contains(byte)).count() > MOST_VALUES {
        return Err(SheetError::TooLarge(
            "this link is over the limit of 300,000 values once unpacked; take out its decorations, \
             and share it again",
        ));
    }
    serde_json::from_str(json).map_err(|_| SheetError::Damaged)
}

/// A length or an angle, which may be written as a string.
pub(crate) fn number(value: &Value) -> Option<f32> {
    let number: f64 = match value {
        Value::String(text) if text.len() > LONGEST_WORD => return None,
        Value::String(text) => text.trim().trim_end_matches("px").parse().ok()?,
        _ => value.as_f64()?,
    };
    number.is_finite().then(|| (number as f32).clamp(-LARGEST_NUMBER, LARGEST_NUMBER))
}

pub(crate) fn color(value: &Value) -> Option<Color> {
    match value {
        Value::String(text) if text.len() <= LONGEST_WORD => Color::parse(text),
        // A colour that has lost its `#` may look like a number.
        Value::Number(figures) => Color::parse(&figures.to_string()),
        _ => None,
    }
}

/// The place of a name such as `R3C12`, in either case.
pub(crate) fn place_named(name: &str) -> Option<Place> {
    let (row, column) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let from_zero = |line: &str| Some(i32::from(line.parse::<i8>().ok()?) - 1);
    from_zero(row).zip(from_zero(column))
}

/// The text of a value, without the escapes that are left when a tool has encoded it twice.
pub(crate) fn plain_text(value: &Value) -> String {
    let text = text_of(value);
    let mut units = Vec::new();
    let mut rest = text.as_str();
    while let Some((before, after)) = rest.split_once('\\') {
        units.extend(before.encode_utf16());
        let after = after.trim_start_matches('\\');
        let code = after.strip_prefix('u').and_then(|digits| digits.get(..4));
        let (unit, length) = match code.and_then(|digits| u16::from_str_radix(digits, 16).ok()) {
            Some(unit) => (unit, "u0000".len()),
            None => match after.bytes().next() {
                Some(b'n') => (b'\n'.into(), 1),
                Some(quote @ (b'\'' | b'"')) => (quote.into(), 1),
                _ => (b'\\'.into(), 0),
            },
        };
        units.push(unit);
        rest = &after[length..];
    }
    units.extend(rest.encode_utf16());
    String::from_utf16_lossy(&units).replace("\r\n", "\n").replace("&nbsp;", " ").trim().to_owned()
}
