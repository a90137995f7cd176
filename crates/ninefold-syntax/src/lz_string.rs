//! Unpacks what the JavaScript library lz-string has compressed to text.
//!
//! The text can grow with the square of the payload, and the crate `lz-str` cannot stop at a limit.

use std::ops::Range;

/// The most UTF-16 units that a payload may unpack to.
const UNPACKED_LIMIT: usize = 2 << 20;

/// The codes that stand for no phrase of the dictionary.
const NEW_BYTE: usize = 0;
const NEW_UNIT: usize = 1;
const END: usize = 2;
const FIRST_PHRASE: usize = 3;

/// Why a payload could not be unpacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnpackError {
    /// It is cut short, empty, or not lz-string's.
    Damaged,
    /// It unpacks to more than 2 Mi characters.
    TooLarge,
}

/// The text of a payload in lz-string's Base64, or in its form for addresses. A space stands for `+`.
/// Whatever follows the payload's own end is ignored.
pub fn unpack(payload: &str) -> Result<String, UnpackError> {
    let sextets = payload.bytes().map_while(sextet);
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |place| sextet >> place & 1));
    let mut read = |count: u32| {
        let mut number = 0;
        for place in 0..count {
            number |= usize::from(bits.next().ok_or(UnpackError::Damaged)?) << place;
        }
        Ok(number)
    };
    let mut text: Vec<u16> = Vec::new();
    // Each phrase has been written before, so its place in the text stands for it.
    let mut phrases: Vec<Range<usize>> = Vec::new();
    let mut previous: Option<Range<usize>> = None;
    loop {
        let start = text.len();
        let highest_code = FIRST_PHRASE + phrases.len() - usize::from(previous.is_none());
        // The previous phrase and the next unit make a phrase, which the next code may already name.
        let extended = previous.map(|phrase| phrase.start..phrase.end + 1);
        match read(highest_code.ilog2() + 1)? {
            END if start > 0 => return Ok(String::from_utf16_lossy(&text)),
            END => return Err(UnpackError::Damaged),
            code @ (NEW_BYTE | NEW_UNIT) => {
                text.push(read(if code == NEW_BYTE { 8 } else { 16 })? as u16);
                phrases.push(start..start + 1);
                phrases.extend(extended);
            }
            code => {
                phrases.extend(extended);
                let phrase = phrases.get(code - FIRST_PHRASE).ok_or(UnpackError::Damaged)?;
                if start + phrase.len() > UNPACKED_LIMIT {
                    return Err(UnpackError::TooLarge);
                }
                for index in phrase.clone() {
                    text.push(text[index]);
                }
            }
        }
        previous = Some(start..text.len());
    }
}

/// The six bits that a character of a payload stands for.
fn sextet(symbol: u8) -> Option<u8> {
    match symbol {
        b'A'..=b'Z' => Some(symbol - b'A'),
        b'a'..=b'z' => Some(symbol - b'a' + 26),
        b'0'..=b'9' => Some(symbol - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    }
}
