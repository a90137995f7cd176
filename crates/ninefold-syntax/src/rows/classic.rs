//! Reads one line as a row of a 9x9, in whichever style it is written.

use ninefold_base::classic::ClassicDigit;
use ninefold_base::{Digit, DigitSet};

use super::row::{Row, RowCell, Slot, Style};
use crate::symbols::{is_bar, is_cell};
use crate::token::Token;

/// The sides of the Sudokus other than 9x9 that are in common use.
pub const OTHER_SIDES: [usize; 6] = [4, 6, 8, 12, 16, 25];

/// No row has this many cells, so the rest of a longer line is not looked at.
const MOST_CELLS: usize = 100;

/// Nine pencil marks and a few signs are the most that one cell holds.
pub(super) const LONGEST_CELL: usize = 12;

/// What a line looks like, taken by itself.
pub enum LineShape {
    /// A row, good or bad.
    Row(Row),
    /// Part of a frame, such as `------+------`.
    Frame,
    /// Words.
    Text,
}

impl LineShape {
    /// The shape of the line with this number. The line must not be empty.
    pub fn of(text: &str, line: u64) -> LineShape {
        match row_before_comment(text, line) {
            Some(row) if is_frame(&row, text) => LineShape::Frame,
            Some(row) => {
                let may_be_heading =
                    is_number(text) || is_column_labels(&row) || is_mostly_letters(&row);
                LineShape::Row(Row { may_be_heading, ..row })
            }
            None if text.contains(char::is_alphanumeric) => LineShape::Text,
            None => LineShape::Frame,
        }
    }
}

/// `#` may also mark a cell, so it starts a comment only if the whole line is not a good row.
fn row_before_comment(text: &str, line: u64) -> Option<Row> {
    let read = |text| {
        let (cells, style) = cells(Token::line(text))?;
        Some(Row { line, cells, style, may_be_heading: false })
    };
    let whole_line = read(text);
    if whole_line.as_ref().is_some_and(Row::is_whole) {
        return whole_line;
    }
    let comment = text.split_once(" #").or(text.split_once("//"));
    comment.and_then(|(before, _)| read(before.trim_end())).or(whole_line)
}

/// Tries each style, from the strictest to the loosest. `None` if the line is not even a bad row.
fn cells(line: Token) -> Option<(Vec<RowCell>, Style)> {
    if let Some(cells) = sheet_cells(line) {
        return Some((cells, Style::Sheet));
    }
    let line = without_row_label(line);
    let words: Vec<Token> =
        line.words(|symbol| symbol.is_whitespace() || is_bar(symbol)).take(MOST_CELLS).collect();
    let style = if line.text.contains(is_bar) {
        Style::Framed
    } else if words.len() > 1 {
        Style::Spaced
    } else {
        Style::Compact
    };
    let characters = cell_per_character(&words);
    if characters.len() == 9 && !has_word(line.text) && !characters.iter().any(RowCell::is_stray) {
        return Some((characters, style));
    }
    if let Some(cells) = cell_per_word(&words).or_else(|| cells_by_position(line)) {
        return Some((cells, style));
    }
    if let Some(cells) = ragged_cells(line) {
        return Some((cells, Style::Ragged));
    }
    Some((bad_row_cells(line, &words, characters)?, style))
}

fn cell_per_character(words: &[Token]) -> Vec<RowCell> {
    let symbols = words.iter().flat_map(|word| word.chars());
    let symbols = symbols.filter(|(symbol, _)| !"[]+\"".contains(*symbol));
    symbols.take(MOST_CELLS).map(RowCell::of).collect()
}

/// Nine good cells. If there are more words than that, the signs that stand alone are set aside.
fn cell_per_word(words: &[Token]) -> Option<Vec<RowCell>> {
    let is_sign = |slot: Slot| {
        matches!(
            slot,
            Slot::Blank('*' | '-' | ':') | Slot::Stray('#' | '+' | '@' | '^' | '<' | '>')
        )
    };
    let mut cells: Vec<RowCell> = words.iter().copied().map(cell_of_word).collect();
    if cells.len() > 9 {
        cells.retain(|cell| !is_sign(cell.slot));
    }
    (cells.len() == 9 && !cells.iter().any(RowCell::is_stray)).then_some(cells)
}

/// A cell that may have several characters: pencil marks, or an entry such as SudoCue's `u5`.
fn cell_of_word(word: Token) -> RowCell {
    let mut symbols = word.text.chars();
    let slot = match (symbols.next(), symbols.next(), symbols.next()) {
        (None, ..) => Slot::SPACE,
        (Some(symbol), None, _) => Slot::of(symbol),
        (Some('u' | 'U'), Some(symbol), None) => {
            Digit::from_char(symbol).map_or(Slot::Stray(symbol), Slot::Entry)
        }
        (Some(first), ..) => return pencil_marks(word, first),
    };
    RowCell { slot, column: word.column }
}

/// The signs and letters that forum posters add to the marks are ignored. A zero or a repeated digit
/// makes the cell a stray.
fn pencil_marks(word: Token, first_symbol: char) -> RowCell {
    let mut digits = DigitSet::EMPTY;
    for (symbol, column) in word.chars().filter(|(symbol, _)| symbol.is_ascii_digit()) {
        match Digit::from_char(symbol) {
            Some(digit) if !digits.contains(digit) => digits.insert(digit),
            _ => return RowCell { slot: Slot::Stray(symbol), column },
        }
    }
    let slot = if digits.is_empty() { Slot::Stray(first_symbol) } else { Slot::Marks(digits) };
    RowCell { slot, column: word.column }
}

/// At most nine digits, dots and spaces.
fn ragged_cells(line: Token) -> Option<Vec<RowCell>> {
    let text = line.text.trim_end();
    let is_ragged =
        text.len() <= 9 && text.chars().all(|symbol| matches!(symbol, ' ' | '.' | '1'..='9'));
    is_ragged.then(|| line.chars().take(text.len()).map(RowCell::of).collect())
}

/// The cells of a line that is not a good row, but is enough like one to deserve an error.
fn bad_row_cells(line: Token, words: &[Token], characters: Vec<RowCell>) -> Option<Vec<RowCell>> {
    let good_cells = characters.iter().filter(|cell| !cell.is_stray()).count();
    let is_group_of_cells = |word: &Token| {
        word.width() == words[0].width()
            && word.text.chars().all(|symbol| is_cell(symbol) || symbol.is_ascii_alphanumeric())
    };
    let is_of_larger_grid = characters.len() > 9
        && OTHER_SIDES.contains(&characters.len())
        && good_cells > 0
        && words.iter().all(is_group_of_cells);
    if !is_of_larger_grid && (has_word(line.text) || 2 * good_cells <= characters.len()) {
        return None;
    }
    // Up to four words are triads, perhaps with a label. With more, each word is a cell.
    if words.len() > 4 {
        Some(words.iter().copied().map(cell_of_word).collect())
    } else {
        Some(characters)
    }
}

/// The cells of a spreadsheet's row.
fn sheet_cells(line: Token) -> Option<Vec<RowCell>> {
    let fields = sheet_fields(line)?;
    let mut cells = Vec::with_capacity(fields.len());
    let mut word_count = 0;
    for field in fields {
        let field = unwrapped(field);
        match field.text.chars().next() {
            Some(first) if field.text.len() > LONGEST_CELL || has_word(field.text) => {
                word_count += 1;
                cells.push(RowCell { slot: Slot::Stray(first), column: field.column });
            }
            _ => cells.push(cell_of_word(field)),
        }
    }
    // One word among digits is a bad cell, such as a spreadsheet's error. Any other words are a title.
    let is_figure = |cell: &&RowCell| matches!(cell.slot, Slot::Given(_) | Slot::Blank('0'));
    let figure_count = cells.iter().filter(is_figure).count();
    (word_count == 0 || (word_count == 1 && figure_count >= 2)).then_some(cells)
}

/// The fields between commas, semicolons or tabs, or between bars that separate every cell.
fn sheet_fields(line: Token) -> Option<Vec<Token>> {
    /// The shortest row is that of a 4x4.
    const FEWEST_DELIMITERS: usize = 3;
    const BARS_BETWEEN_CELLS: usize = 8;
    const BARS_AROUND_CELLS: usize = 10;
    match line.text.matches(is_bar).count() {
        0 => {
            let count = |delimiter: &char| line.text.matches(*delimiter).count();
            let delimiter = ['\t', ',', ';'].into_iter().max_by_key(count)?;
            let fields = line.fields(move |symbol| symbol == delimiter).take(MOST_CELLS);
            (count(&delimiter) >= FEWEST_DELIMITERS).then(|| fields.collect())
        }
        BARS_BETWEEN_CELLS => Some(line.fields(is_bar).collect()),
        bars @ BARS_AROUND_CELLS.. => {
            let inner = line.fields(is_bar).skip(1).take((bars - 1).min(MOST_CELLS));
            Some(inner.filter(|field| !field.text.is_empty()).collect())
        }
        _ => None,
    }
}

/// A field without its quotes and brackets, and without the `.0` that a data frame adds to a digit.
fn unwrapped(field: Token) -> Token {
    let field = field.trim(&[' ', '"', '\'', '[', ']', '(', ')', '{', '}', ',']);
    match field.text.strip_suffix(".0") {
        Some(digit) if digit.len() == 1 => Token { text: digit, ..field },
        _ => field,
    }
}

/// The cells of a framed row with spaces for blanks, where only their positions tell them apart.
fn cells_by_position(line: Token) -> Option<Vec<RowCell>> {
    let parts: Vec<Token> = line.fields(is_bar).take(6).collect();
    let is_margin = |part: Token| part.text.trim().is_empty();
    let boxes = match parts[..] {
        [before, left, middle, right, after] if is_margin(before) && is_margin(after) => {
            [left, middle, right]
        }
        [left, middle, right] => [left, middle, right],
        _ => return None,
    };
    let mut cells = blank_cells_around(boxes[1])?;
    let written = boxes.iter().flat_map(|part| part.chars()).filter(|&(symbol, _)| symbol != ' ');
    for (symbol, column) in written {
        if !symbol.is_ascii_digit() {
            return None;
        }
        cells.iter_mut().find(|cell| cell.column == column)?.slot = Slot::of(symbol);
    }
    Some(cells)
}

/// Nine blanks, in the columns that the bars on each side of the middle box fix.
fn blank_cells_around(middle_box: Token) -> Option<Vec<RowCell>> {
    let (cell_pitch, padding) = match middle_box.width() {
        3 => (1, 0),
        5 => (2, 0),
        7 => (2, 1),
        9 => (3, 1),
        _ => return None,
    };
    let box_pitch = middle_box.width() + 1;
    let first_column = (middle_box.column + padding).checked_sub(box_pitch)?;
    let blank = |index: usize| {
        let column = first_column + index / 3 * box_pitch + index % 3 * cell_pitch;
        RowCell { slot: Slot::SPACE, column }
    };
    Some((0..9).map(blank).collect())
}

/// Drops a row's letter or number before a frame, or its letter before nine spaced cells.
fn without_row_label(line: Token) -> Token {
    let trimmed = line.trim(&[' ']);
    let Some(label) = trimmed.fields(|symbol| symbol == ' ' || is_bar(symbol)).next() else {
        return line;
    };
    let rest = &trimmed.text[label.text.len()..];
    let is_before_frame =
        rest.trim_start().starts_with(is_bar) && matches!(rest.matches(is_bar).count(), 3 | 4 | 10);
    let is_before_nine_cells =
        || rest.split_whitespace().filter(|word| !word.starts_with(is_bar)).count() == 9;
    let is_label = match label.text.as_bytes() {
        [b'0'..=b'9'] => is_before_frame,
        [b'A'..=b'J' | b'a'..=b'j'] | [b'r' | b'R', b'1'..=b'9'] => {
            is_before_frame || is_before_nine_cells()
        }
        _ => false,
    };
    if is_label { Token { text: rest, column: label.column + label.width() } } else { line }
}

/// Whether the text has two letters in a row, not counting an `x` at either end, which is a blank.
fn has_word(text: &str) -> bool {
    let letters = text.split(|symbol: char| !symbol.is_alphabetic());
    letters.map(|run| run.trim_matches(['x', 'X'])).any(|run| run.len() >= 2)
}

/// Whether the signs that were read as blanks only draw a line.
fn is_frame(row: &Row, text: &str) -> bool {
    row.style != Style::Sheet
        && !row.has_digit()
        && !is_blank_row(row)
        && !text.contains(char::is_uppercase)
}

/// Nine blanks of one sign, or a row of dots that is too short or a little too long.
fn is_blank_row(row: &Row) -> bool {
    const MOST_DOTS: usize = 16;
    let is_dots = row.slots().all(|slot| matches!(slot, Slot::Blank('.' | ' ')));
    (is_dots && row.cells.len() <= MOST_DOTS)
        || (row.cells.len() == 9 && row.only_blank().is_some())
}

/// Whether the line is a count, a date, a time or a version.
fn is_number(text: &str) -> bool {
    /// A date with its time has six.
    const MOST_NUMBERS: usize = 6;
    /// Nine figures would be a row.
    const MOST_FIGURES: usize = 8;
    let text = text.trim_start_matches('(').trim_end_matches([' ', '\t', ',', ';']);
    let text = text.strip_suffix(['.', ':', ')']).unwrap_or(text);
    let is_short_number = |part: &str| {
        (1..=MOST_FIGURES).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit())
    };
    let mut parts = text.split([' ', '.', '-', ':', '/']);
    parts.clone().count() <= MOST_NUMBERS && parts.all(is_short_number)
}

fn is_column_labels(row: &Row) -> bool {
    let written = row.slots().filter(|&slot| slot != Slot::SPACE);
    ["123456789", "012345678"].iter().any(|labels| written.clone().eq(labels.chars().map(Slot::of)))
}

fn is_mostly_letters(row: &Row) -> bool {
    let strays = row.cells.iter().filter(|cell| cell.is_stray()).count();
    let good_cells =
        row.slots().filter(|slot| matches!(slot, Slot::Given(_) | Slot::Blank('0' | '.'))).count();
    // Six cells with one or two strays are a row with typing errors, which must be reported.
    let is_mistyped_row = good_cells >= 6 && strays <= 2;
    // A column's name such as `c1` has been read as a single pencil mark.
    let is_column_name = |slot| match slot {
        Slot::Marks(digits) => digits.len() == 1,
        other => other == Slot::SPACE,
    };
    let is_sheet_header = row.style == Style::Sheet && row.slots().all(is_column_name);
    (strays > 0 && !is_mistyped_row) || is_sheet_header
}
