//! Unpacks what the JavaScript library lz-string has compressed to text.
//!
//! The text can grow with the square of the payload, and the crate `lz-str` cannot stop at a limit.

use std::ops::Range;
use std::slice;

use serde::de::IgnoredAny;

use crate::json::expand_abbreviated;

/// The most UTF-16 units that a payload may unpack to.
const UNPACKED_LIMIT: usize = 2 << 20;

/// The sextet of `/`, and the most sextets that follow the end of a whole payload.
const SLASH: u8 = 63;
const PADDING: usize = 3;

/// How many slashes before a fault are doubled in turn, and the most units that all such trials may read and write.
const SUSPECTED_SLASHES: usize = 64;
const MOST_REPAIR_WORK: usize = 16 << 20;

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
///
/// Chat programs merge `//` into `/`, and that is repaired if the text is JSON.
pub fn unpack(payload: &str) -> Result<String, UnpackError> {
    let mut sextets = sextets(payload);
    let mut best = Attempt::of(&sextets);
    let mut work = 0;
    while best.outcome == Err(UnpackError::Damaged) {
        // A fault shows soon after the place where a slash is missing.
        let read = sextets.len() - best.unread;
        let ends_run =
            |&index: &usize| sextets[index] == SLASH && sextets.get(index + 1) != Some(&SLASH);
        let slashes = (0..read).rev().filter(ends_run);
        let mut repaired = None;
        for index in slashes.take(SUSPECTED_SLASHES) {
            let doubled = [&sextets[..=index], &sextets[index..]].concat();
            let attempt = Attempt::of(&doubled);
            work += attempt.text.len() + doubled.len();
            if work > MOST_REPAIR_WORK {
                return Err(UnpackError::Damaged);
            }
            if attempt.is_whole_json() {
                // Two repairs that both make sense may be different puzzles.
                if best.outcome.is_ok() {
                    return Err(UnpackError::Damaged);
                }
            } else if attempt.outcome != Err(UnpackError::Damaged)
                || best.outcome.is_ok()
                || attempt.unread >= best.unread
            {
                continue;
            }
            best = attempt;
            repaired = Some(doubled);
        }
        sextets = repaired.ok_or(UnpackError::Damaged)?;
    }
    best.outcome.map(|()| String::from_utf16_lossy(&best.text))
}

/// How many bytes at the start of the text are a payload. If it is damaged, they are all that may belong to one.
pub fn payload_length(text: &str) -> usize {
    let sextets = sextets(text);
    let attempt = Attempt::of(&sextets);
    sextets.len() - if attempt.outcome.is_ok() { attempt.unread } else { 0 }
}

/// How far a payload could be unpacked.
struct Attempt {
    text: Vec<u16>,
    outcome: Result<(), UnpackError>,
    /// The number of sextets that were not reached.
    unread: usize,
}

impl Attempt {
    fn of(sextets: &[u8]) -> Attempt {
        let mut text = Vec::new();
        let mut rest = sextets.iter();
        let outcome = decode(&mut rest, &mut text);
        Attempt { text, outcome, unread: rest.len() }
    }

    /// A slash that is doubled in the wrong place often lets the payload end well, but garbles its text.
    fn is_whole_json(&self) -> bool {
        self.outcome.is_ok()
            && self.unread <= PADDING
            && expand_abbreviated(&String::from_utf16_lossy(&self.text), &[])
                .is_some_and(|json| serde_json::from_str::<IgnoredAny>(&json).is_ok())
    }
}

fn decode(sextets: &mut slice::Iter<u8>, text: &mut Vec<u16>) -> Result<(), UnpackError> {
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |place| sextet >> place & 1));
    let mut read = |count: u32| {
        let mut number = 0;
        for place in 0..count {
            number |= usize::from(bits.next().ok_or(UnpackError::Damaged)?) << place;
        }
        Ok(number)
    };
    // Each phrase has been written before, so its place in the text stands for it.
    let mut phrases: Vec<Range<usize>> = Vec::new();
    let mut previous: Option<Range<usize>> = None;
    loop {
        let start = text.len();
        let highest_code = FIRST_PHRASE + phrases.len() - usize::from(previous.is_none());
        // The previous phrase and the next unit make a phrase, which the next code may already name.
        let extended = previous.map(|phrase| phrase.start..phrase.end + 1);
        match read(highest_code.ilog2() + 1)? {
            END if start > 0 => return Ok(()),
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

fn sextets(payload: &str) -> Vec<u8> {
    payload.bytes().map_while(sextet).collect()
}

/// The six bits that a character of a payload stands for.
fn sextet(symbol: u8) -> Option<u8> {
    match symbol {
        b'A'..=b'Z' => Some(symbol - b'A'),
        b'a'..=b'z' => Some(symbol - b'a' + 26),
        b'0'..=b'9' => Some(symbol - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(SLASH),
        _ => None,
    }
}
