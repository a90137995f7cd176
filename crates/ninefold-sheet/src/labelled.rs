//! The lines of the format `rules` that hold a puzzle's presentation, such as `title: Spring`.

use std::fmt;

use crate::drawing::Drawing;
use crate::drawing_text::KINDS;
use crate::fog::Fog;
use crate::quoting::{is_unprintable, quoted, unquoted};

/// The cells of a 4x4.
const FEWEST_CELLS: usize = 16;

/// A longer word may be a link or a packed puzzle.
const LONGEST_WORD: usize = 24;

const ADVICE: &str = "add the missing rules here, delete the comments below, and change `incomplete` above to `complete`";

/// What one labelled line says.
#[derive(Clone, Debug, PartialEq)]
pub enum Labelled {
    /// `title:`
    Title(String),
    /// `author:`
    Author(String),
    /// `description:`, with one line of it.
    Description(String),
    /// `solution:`, with a character for each cell.
    Solution(String),
    /// `drawing:`
    Drawing(Drawing),
    /// `fog:`, with what one line says of it.
    Fog(Fog),
    /// `unread:`, which makes the puzzle doubtful.
    Unread(String),
    /// `# unread:`, which is a reason for doubt beside `rules: incomplete`, and otherwise only warns.
    UnreadComment(String),
    /// `# to correct:`, which tells a person how to, and says nothing of the puzzle.
    Advice,
    /// `rules: complete`, which says that the words and the drawings stand for no further rule.
    Complete,
    /// `rules: incomplete`, which makes the puzzle doubtful. Releases that know no `unread:` refuse it.
    Incomplete,
}

impl Labelled {
    /// `None` if the line has no label, or is other words that start like one, as `Solution: page 5` does.
    pub fn parse(line: &str) -> Option<Result<Labelled, String>> {
        let (label, value) = line.split_once(':')?;
        let value = without_empty_fields(value).trim();
        let text = || unquoted(value).unwrap_or_else(|| value.to_owned());
        let first_word = value.split_whitespace().next().unwrap_or_default();
        Some(Ok(match &*label.trim().to_ascii_lowercase() {
            "title" => Labelled::Title(text()),
            "author" => Labelled::Author(text()),
            "description" => Labelled::Description(text()),
            "solution" if is_grid(value) => Labelled::Solution(value.to_owned()),
            "drawing" if KINDS.contains(&first_word) => {
                return Some(value.parse().map(Labelled::Drawing));
            }
            "fog" if first_word == "clear" || value.split(' ').any(|word| word == "clears") => {
                return Some(value.parse().map(Labelled::Fog));
            }
            "unread" => Labelled::Unread(text()),
            "# unread" => Labelled::UnreadComment(text()),
            "# to correct" if value == ADVICE => Labelled::Advice,
            "rules" if value.eq_ignore_ascii_case("complete") => Labelled::Complete,
            "rules" if value.eq_ignore_ascii_case("incomplete") => Labelled::Incomplete,
            _ => return None,
        }))
    }

    /// The text of a title, an author or a line of a description.
    pub fn words(&self) -> Option<&str> {
        match self {
            Labelled::Title(text) | Labelled::Author(text) | Labelled::Description(text) => {
                Some(text)
            }
            _ => None,
        }
    }

    /// Whether a line of words may as well be a puzzle with a note before it. Words in quotes never are.
    pub fn may_be_puzzle(line: &str) -> bool {
        let value = line.split_once(':').map_or(line, |(_, value)| value);
        may_hold_puzzle(value) && unquoted(without_empty_fields(value)).is_none()
    }
}

/// Fog takes several lines.
impl fmt::Display for Labelled {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (label, text) = match self {
            Labelled::Title(text) => ("title", text),
            Labelled::Author(text) => ("author", text),
            Labelled::Description(text) => ("description", text),
            Labelled::Unread(text) => ("unread", text),
            Labelled::UnreadComment(text) => ("# unread", text),
            Labelled::Solution(cells) => return write!(f, "solution: {cells}"),
            Labelled::Drawing(drawing) => return write!(f, "drawing: {drawing}"),
            Labelled::Fog(fog) => return write!(f, "fog: {}", fog.lines().join("\nfog: ")),
            Labelled::Advice => return write!(f, "# to correct: {ADVICE}"),
            Labelled::Complete => return f.write_str("rules: complete"),
            Labelled::Incomplete => return f.write_str("rules: incomplete"),
        };
        let needs_quotes = text.starts_with('"')
            || text.contains(is_unprintable)
            || without_empty_fields(text).trim() != text
            || (self.words().is_some() && may_hold_puzzle(text));
        if needs_quotes {
            write!(f, "{label}: {}", quoted(text))
        } else if text.is_empty() {
            write!(f, "{label}:")
        } else {
            write!(f, "{label}: {text}")
        }
    }
}

/// A spreadsheet ends a line with delimiters. A single one is more likely punctuation.
fn without_empty_fields(value: &str) -> &str {
    let trimmed = value.trim_end().trim_end_matches([',', ';']);
    if trimmed.len() + 1 < value.trim_end().len() { trimmed } else { value }
}

fn may_hold_puzzle(text: &str) -> bool {
    let cells = text.matches(|sign: char| sign.is_numeric() || "._*-".contains(sign)).count();
    cells >= FEWEST_CELLS || text.split_whitespace().any(|word| word.len() > LONGEST_WORD)
}

fn is_grid(text: &str) -> bool {
    let is_square = text.len().isqrt().pow(2) == text.len();
    let is_cell = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'.';
    text.len() >= FEWEST_CELLS && is_square && text.bytes().all(is_cell)
}
