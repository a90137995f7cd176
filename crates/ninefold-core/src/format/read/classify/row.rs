//! Reads one line as a row of a grid. Which rows make a grid is for `group::rows` to say.

use ninefold_base::classic::ClassicDigit;
use ninefold_base::{Digit, DigitSet};

use crate::format::read::symbols::{Token, is_bar, is_blank, is_cell};

/// The sides of the other Sudokus that people have.
pub(crate) const OTHER_SIDES: [usize; 6] = [4, 6, 8, 12, 16, 25];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    /// With its sign; a space stands for a blank that has none.
    Blank(char),
    Given(Digit),
    Entry(Digit),
    Marks(DigitSet),
    Stray(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Compact,
    /// Compact, with spaces for blanks or cut short.
    Ragged,
    Spaced,
    Framed,
    Sheet,
}

#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub line: u64,
    /// Each with its column. There may be any number.
    pub slots: Vec<(Slot, usize)>,
    pub style: Style,
    /// It could also be a count, a date, a version or column labels.
    pub may_be_heading: bool,
}

pub(crate) enum Shape {
    Row(Row),
    Frame,
    Text,
}

/// The line must not be empty.
pub(crate) fn shape(text: &str, line: u64) -> Shape {
    let row = |text| {
        slots(Token::line(text)).map(|(slots, style)| Row {
            line,
            slots,
            style,
            may_be_heading: false,
        })
    };
    let whole = row(text);
    let before_comment =
        text.split_once(" #").or(text.split_once("//")).and_then(|(kept, _)| row(kept.trim_end()));
    match before_comment.filter(|_| !whole.as_ref().is_some_and(Row::is_whole)).or(whole) {
        Some(row)
            if row.style != Style::Sheet
                && !row.has_digit()
                && !row.is_blank()
                && !text.contains(char::is_uppercase) =>
        {
            Shape::Frame
        }
        Some(row) => Shape::Row(Row {
            may_be_heading: is_number(text) || row.is_labels() || row.is_mostly_letters(),
            ..row
        }),
        None if text.contains(char::is_alphanumeric) => Shape::Text,
        None => Shape::Frame,
    }
}

fn slots(line: Token) -> Option<(Vec<(Slot, usize)>, Style)> {
    if let Some(slots) = sheet(line) {
        return Some((slots, Style::Sheet));
    }
    let line = without_label(line);
    let framed = line.text.contains(is_bar);
    let words: Vec<Token> =
        line.words(|symbol| symbol.is_whitespace() || is_bar(symbol)).take(100).collect();
    let style = if framed {
        Style::Framed
    } else if words.len() > 1 {
        Style::Spaced
    } else {
        Style::Compact
    };
    let symbols =
        words.iter().flat_map(|word| word.chars()).filter(|(symbol, _)| !"[]+\"".contains(*symbol));
    let singles: Vec<_> =
        symbols.take(100).map(|(symbol, column)| (slot(symbol), column)).collect();
    if singles.len() == 9 && !has_word(line.text) && !singles.iter().any(is_stray) {
        return Some((singles, style));
    }
    if let Some(slots) = groups(&words).or_else(|| by_position(line)) {
        return Some((slots, style));
    }
    let kept = line.text.trim_end();
    if kept.len() <= 9 && kept.chars().all(|symbol| matches!(symbol, ' ' | '.' | '1'..='9')) {
        return Some((
            line.chars().take(kept.len()).map(|(symbol, column)| (slot(symbol), column)).collect(),
            Style::Ragged,
        ));
    }
    // What is left is no good row, but may be a bad one.
    let other_size = OTHER_SIDES.contains(&singles.len())
        && singles.len() > 9
        && words.iter().all(|word| {
            word.len() == words[0].len()
                && word.text.chars().all(|symbol| is_cell(symbol) || symbol.is_ascii_alphanumeric())
        })
        && !singles.iter().all(is_stray);
    let cells = singles.iter().filter(|slot| !is_stray(slot)).count();
    if !other_size && (has_word(line.text) || 2 * cells <= singles.len()) {
        return None;
    }
    // Up to four words are triads, perhaps with a label. More are cells.
    Some((if words.len() > 4 { words.into_iter().map(group).collect() } else { singles }, style))
}

fn slot(symbol: char) -> Slot {
    match Digit::from_char(symbol) {
        Some(digit) => Slot::Given(digit),
        None if is_blank(symbol) || symbol == ' ' => Slot::Blank(symbol),
        None => Slot::Stray(symbol),
    }
}

fn is_stray((slot, _): &(Slot, usize)) -> bool {
    matches!(slot, Slot::Stray(_))
}

/// A cell that may have several characters: pencil marks, with the signs and letters that forum
/// posters add, or an entry as SudoCue writes it.
fn group(word: Token) -> (Slot, usize) {
    let mut symbols = word.text.chars();
    let slot = match (symbols.next(), symbols.next(), symbols.next()) {
        (None, ..) => Slot::Blank(' '),
        (Some(symbol), None, _) => slot(symbol),
        (Some('u' | 'U'), Some(symbol), None) => {
            Digit::from_char(symbol).map_or(Slot::Stray(symbol), Slot::Entry)
        }
        (Some(first), ..) => {
            let mut digits = DigitSet::EMPTY;
            for (symbol, column) in word.chars().filter(|(symbol, _)| symbol.is_ascii_digit()) {
                match Digit::from_char(symbol).filter(|&digit| !digits.contains(digit)) {
                    Some(digit) => digits.insert(digit),
                    None => return (Slot::Stray(symbol), column),
                }
            }
            if digits.is_empty() { Slot::Stray(first) } else { Slot::Marks(digits) }
        }
    };
    (slot, word.column)
}

/// Nine groups, once signs that stand alone are set aside if there are too many.
fn groups(words: &[Token]) -> Option<Vec<(Slot, usize)>> {
    let mut slots: Vec<_> = words.iter().copied().map(group).collect();
    if slots.len() > 9 {
        let sign = |slot: &Slot| {
            matches!(
                slot,
                Slot::Blank('*' | '-' | ':') | Slot::Stray('#' | '+' | '@' | '^' | '<' | '>')
            )
        };
        slots.retain(|(slot, _)| !sign(slot));
    }
    (slots.len() == 9 && !slots.iter().any(is_stray)).then_some(slots)
}

/// Fields between commas, semicolons or tabs, or between bars that part every cell.
fn sheet(line: Token) -> Option<Vec<(Slot, usize)>> {
    let count = |delimiter: char| line.text.matches(delimiter).count();
    // The shortest row, of a 4x4, has three delimiters. Nine cells have eight bars, or ten in a frame.
    let delimiter = ['\t', ',', ';']
        .into_iter()
        .max_by_key(|&delimiter| count(delimiter))
        .filter(|&delimiter| count(delimiter) >= 3);
    let bars = line.text.matches(is_bar).count();
    let fields: Vec<Token> = match delimiter {
        Some(delimiter) if bars == 0 => {
            line.fields(move |symbol| symbol == delimiter).take(100).collect()
        }
        _ if bars >= 10 => line
            .fields(is_bar)
            .skip(1)
            .take((bars - 1).min(100))
            .filter(|field| !field.text.is_empty())
            .collect(),
        _ if bars == 8 => line.fields(is_bar).collect(),
        _ => return None,
    };
    let field = |field: Token<'_>| {
        let field = field.trim(&[' ', '"', '\'', '[', ']', '(', ')', '{', '}', ',']);
        // A data frame with gaps saves its digits as decimals.
        let text =
            field.text.strip_suffix(".0").filter(|digit| digit.len() == 1).unwrap_or(field.text);
        // Nine marks and a few signs are the most that a cell holds.
        match text.chars().next().filter(|_| text.len() > 12 || has_word(text)) {
            Some(first) => Err((Slot::Stray(first), field.column)),
            None => Ok(group(Token { text, ..field })),
        }
    };
    let fields: Vec<_> = fields.into_iter().map(field).collect();
    // One word among digits is a bad cell, such as a spreadsheet's error; otherwise this is a title.
    let words = fields.iter().filter(|field| field.is_err()).count();
    let digits = fields
        .iter()
        .filter(|field| matches!(field, Ok((Slot::Given(_) | Slot::Blank('0'), _))))
        .count();
    (words == 0 || (words == 1 && digits >= 2))
        .then(|| fields.into_iter().map(|field| field.unwrap_or_else(|word| word)).collect())
}

/// A framed row with spaces for blanks, where only position tells the cells.
fn by_position(line: Token) -> Option<Vec<(Slot, usize)>> {
    let parts: Vec<Token> = line.fields(is_bar).take(6).collect();
    let boxes = match parts[..] {
        [before, left, middle, right, after]
            if before.text.trim().is_empty() && after.text.trim().is_empty() =>
        {
            [left, middle, right]
        }
        [left, middle, right] => [left, middle, right],
        _ => return None,
    };
    let width = boxes[1].len();
    let (pitch, padding) = match width {
        3 => (1, 0),
        5 => (2, 0),
        7 => (2, 1),
        9 => (3, 1),
        _ => return None,
    };
    // The bars after the first box and the second fix all nine columns.
    let first = boxes[1].column + padding;
    let columns = (0..9)
        .map(|cell| (first + cell / 3 * (width + 1) + cell % 3 * pitch).checked_sub(width + 1));
    let columns: Vec<usize> = columns.collect::<Option<_>>()?;
    let written = boxes.iter().flat_map(|part| part.chars()).filter(|&(symbol, _)| symbol != ' ');
    let at = |column: usize| {
        (
            slot(written.clone().find(|&(_, at)| at == column).map_or(' ', |(symbol, _)| symbol)),
            column,
        )
    };
    written
        .clone()
        .all(|(symbol, column)| symbol.is_ascii_digit() && columns.contains(&column))
        .then(|| columns.iter().map(|&column| at(column)).collect())
}

/// Drops a row's letter or number before a frame, or its letter before nine spaced cells.
fn without_label(line: Token) -> Token {
    let trimmed = line.trim(&[' ']);
    let Some(label) = trimmed
        .words(|symbol| symbol == ' ' || is_bar(symbol))
        .next()
        .filter(|word| word.column == trimmed.column)
    else {
        return line;
    };
    let rest =
        Token { text: &trimmed.text[label.text.len()..], column: label.column + label.len() };
    let before_frame = rest.text.trim_start().starts_with(is_bar)
        && matches!(rest.text.matches(is_bar).count(), 3 | 4 | 10);
    let is_label = match label.text.as_bytes() {
        [b'1'..=b'9' | b'0'] => before_frame,
        [b'A'..=b'J' | b'a'..=b'j'] | [b'r' | b'R', b'1'..=b'9'] => {
            before_frame
                || rest.text.split_whitespace().filter(|word| !word.starts_with(is_bar)).count()
                    == 9
        }
        _ => false,
    };
    if is_label { rest } else { line }
}

fn has_word(text: &str) -> bool {
    let letters = text.split(|symbol: char| !symbol.is_alphabetic());
    letters.map(|run| run.trim_matches(['x', 'X'])).any(|run| run.len() >= 2)
}

/// A count, a date, a time or a version. A date with its time has six numbers, and eight figures
/// are one short of a row.
fn is_number(text: &str) -> bool {
    let text = text.trim_start_matches('(').trim_end_matches([' ', '\t', ',', ';']);
    let parts = text.strip_suffix(['.', ':', ')']).unwrap_or(text).split([' ', '.', '-', ':', '/']);
    parts.clone().count() <= 6
        && parts.into_iter().all(|part| {
            (1..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit())
        })
}

impl Row {
    pub fn has_digit(&self) -> bool {
        self.slots.iter().any(|(slot, _)| {
            matches!(slot, Slot::Given(_) | Slot::Entry(_) | Slot::Marks(_) | Slot::Blank('0'))
        })
    }

    /// Nine good cells.
    pub fn is_whole(&self) -> bool {
        self.slots.len() == 9 && self.style != Style::Ragged && !self.slots.iter().any(is_stray)
    }

    /// The one sign that fills the row, if it is all blanks.
    pub fn only_blank(&self) -> Option<char> {
        let &(Slot::Blank(sign), _) = self.slots.first()? else { return None };
        self.slots.iter().all(|(slot, _)| *slot == Slot::Blank(sign)).then_some(sign)
    }

    pub fn uses(&self, wanted: Slot) -> bool {
        self.slots.iter().any(|(slot, _)| *slot == wanted)
    }

    /// Nine blanks of one sign, or a row of dots that is short or a cell too long.
    fn is_blank(&self) -> bool {
        let dots = self.slots.iter().all(|(slot, _)| matches!(slot, Slot::Blank('.' | ' ')));
        (dots && self.slots.len() <= 16) || (self.slots.len() == 9 && self.only_blank().is_some())
    }

    fn is_labels(&self) -> bool {
        let written =
            self.slots.iter().map(|&(slot, _)| slot).filter(|&slot| slot != Slot::Blank(' '));
        ["123456789", "012345678"].iter().any(|labels| written.clone().eq(labels.chars().map(slot)))
    }

    fn is_mostly_letters(&self) -> bool {
        let strays = self.slots.iter().filter(|slot| is_stray(slot)).count();
        let digits = self
            .slots
            .iter()
            .filter(|(slot, _)| matches!(slot, Slot::Given(_) | Slot::Blank('0' | '.')))
            .count();
        let labelled = self.style == Style::Sheet
            && self.slots.iter().all(|(slot, _)| {
                matches!(slot, Slot::Blank(' '))
                    || matches!(slot, Slot::Marks(digits) if digits.len() == 1)
            });
        // Six cells with one or two strays are a row with typing errors, which must be reported.
        (strays > 0 && (digits < 6 || strays > 2)) || labelled
    }
}
