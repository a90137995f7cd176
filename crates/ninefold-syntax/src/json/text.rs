//! Finds where a JSON value ends, so that a bad value does not spoil the ones after it.
//!
//! A value is held until it ends. One that outgrows the limit is cut at a comma of its outermost
//! list: the text before the cut, with its brackets closed, is a whole value of the same shape. So a
//! list can be of any length.

use crate::error::SyntaxError;

/// The most bytes that are held.
const SIZE_LIMIT: usize = 8 << 20;
const NESTING_LIMIT: usize = 100;

/// The characters of a 9x9 on one line.
const PUZZLE_LENGTH: usize = 81;

/// The text of one object or list, as far as it has arrived.
#[derive(Default)]
pub struct JsonText {
    text: String,
    /// The brackets that are not closed yet, from the outermost.
    open: Vec<Bracket>,
    in_string: bool,
    is_escaped: bool,
    lines: usize,
    /// The text is no longer kept, and only its end is looked for.
    is_too_large: bool,
}

struct Bracket {
    is_list: bool,
    /// The place of the bracket in the text.
    start: usize,
    /// The place of the last comma that is directly inside it.
    last_comma: Option<usize>,
}

impl JsonText {
    /// The part of a line from which JSON starts, if it does. ipuz files may be wrapped in a call.
    pub fn start(line: &str) -> Option<&str> {
        let text = line.trim_start();
        let text = text.strip_prefix("ipuz(").unwrap_or(text).trim_start();
        let first_item = text.strip_prefix('[').unwrap_or(text).trim_start();
        let starts = match first_item.strip_prefix('{').map(str::trim_start) {
            Some(inside) => inside.is_empty() || inside.starts_with(['"', '}']),
            None => text.starts_with('[') && first_item.starts_with('"') && lists_puzzles(text),
        };
        starts.then_some(text)
    }

    /// Whether this line starts another value. In a file with an object on each line, that means that
    /// the last object was cut short.
    pub fn is_interrupted_by(&self, line: &str) -> bool {
        line.starts_with("{\"") && self.text.starts_with("{\"") && self.lines == 1
    }

    /// Takes a line, or a piece of one.
    pub fn add(&mut self, text: &str) {
        for (byte, place) in text.bytes().zip(self.text.len()..) {
            match byte {
                _ if self.open.len() > NESTING_LIMIT => break,
                _ if self.is_escaped => self.is_escaped = false,
                b'\\' => self.is_escaped = self.in_string,
                b'"' => self.in_string = !self.in_string,
                _ if self.in_string => {}
                b'{' | b'[' => self.open.push(Bracket {
                    is_list: byte == b'[',
                    start: place,
                    last_comma: None,
                }),
                b'}' | b']' => _ = self.open.pop(),
                b',' => {
                    if let Some(innermost) = self.open.last_mut() {
                        innermost.last_comma = Some(place);
                    }
                }
                _ => {}
            }
        }
        self.is_too_large |= self.open.len() > NESTING_LIMIT;
        if !self.is_too_large {
            self.text += text;
        }
    }

    /// Takes a line end. Returns whether the value has ended, well or badly.
    pub fn end_line(&mut self) -> bool {
        let is_cut_short = self.in_string && self.lines == 0;
        self.lines += usize::from(!self.text.ends_with('\n'));
        self.in_string = false;
        self.is_escaped = false;
        self.add("\n");
        self.open.is_empty() || self.open.len() > NESTING_LIMIT || is_cut_short
    }

    /// If too much is held, takes the finished items out of the outermost list that has any, and
    /// returns the value as it would be if that list, and the text, ended with them.
    pub fn make_room(&mut self) -> Option<String> {
        if self.text.len() <= SIZE_LIMIT || self.is_too_large {
            return None;
        }
        let cut = self.open.iter().enumerate().find_map(|(depth, bracket)| {
            Some((depth, bracket.start, bracket.last_comma.filter(|_| bracket.is_list)?))
        });
        let Some((depth, start, comma)) = cut else {
            // A value that has just ended is read, since it is over by one piece at most.
            self.is_too_large = !self.open.is_empty();
            return None;
        };
        let closers = self.open[..=depth].iter().rev().map(Bracket::closer);
        let front = self.text[..comma].chars().chain(closers).collect();
        let removed = comma - start;
        self.text.replace_range(start + 1..=comma, "");
        self.open[depth].last_comma = None;
        for inner in &mut self.open[depth + 1..] {
            inner.start -= removed;
            inner.last_comma = inner.last_comma.map(|place| place - removed);
        }
        Some(front)
    }

    /// Keeps no more of the value.
    pub fn refuse_as_too_large(&mut self) {
        self.is_too_large = true;
    }

    /// The text of the value, without the signs that close a list or a call around it.
    pub fn value(&self) -> Result<&str, SyntaxError> {
        if self.is_too_large {
            let reason = "this JSON is over the limit of 8 MiB, or of 100 levels of nesting";
            return Err(SyntaxError::TooLarge(reason));
        }
        let closer = if self.text.starts_with('{') { ']' } else { ')' };
        let is_outside =
            |sign: char| sign.is_whitespace() || [',', ';', ')', closer].contains(&sign);
        Ok(self.text.trim_end_matches(is_outside))
    }
}

impl Bracket {
    fn closer(&self) -> char {
        if self.is_list { ']' } else { '}' }
    }
}

/// Whether a JSON string in this text holds a whole record or several lines.
pub fn has_long_string(text: &str) -> bool {
    text.contains(r#""{\""#) || text.contains(r"\n")
}

/// Whether a list of strings holds several puzzles. With only one, the other strings are its id or
/// its solution, and the line is read as a plain one.
fn lists_puzzles(line: &str) -> bool {
    let strings = line.split('"').skip(1).step_by(2);
    let is_puzzle = |text: &&str| text.len() == PUZZLE_LENGTH && text.contains(['.', '0']);
    has_long_string(line) || strings.filter(is_puzzle).count() >= 2
}
