//! Reads one line as a row of a grid of any size. Its cells stay text, since only the whole grid shows
//! which symbols are its digits.

use ninefold_base::LARGEST_SIZE;

use super::classic::LONGEST_CELL;
use crate::symbols::{is_bar, is_blank, is_sure_blank};
use crate::token::Token;

/// One line may hold a whole grid.
const MOST_CELLS: usize = LARGEST_SIZE * LARGEST_SIZE;

/// The cells in a row of the smallest grid.
const FEWEST_CELLS: usize = 4;

const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// A line that may be a row of a grid of any size, or a whole small grid.
pub struct SizedRow<'a> {
    /// The text of each cell. It is empty for a blank that has no sign.
    pub cells: Vec<Token<'a>>,
    /// How many cells stand between two bars or gaps, where those are evenly spread.
    pub box_width: Option<usize>,
}

impl<'a> SizedRow<'a> {
    /// `None` if the line is nothing like a row. One that has lost a cell is still a row.
    pub fn parse(text: &'a str) -> Option<SizedRow<'a>> {
        // Between delimiters, a single stray is plainly meant as a cell, and gets an error of its own.
        let (row, allowed_strays) = match delimited_row(text) {
            Some(row) => (row, 1),
            None => (undelimited_row(text)?, 0),
        };
        let strays = row.cells.iter().filter(|cell| !row.may_have_cell(cell.text)).count();
        let is_row = row.cells.len() >= FEWEST_CELLS - 1 && strays <= allowed_strays;
        (is_row && !row.is_words()).then_some(row)
    }

    /// Whether every cell is an empty field, as in a spreadsheet's empty row.
    pub fn is_unwritten(&self) -> bool {
        self.cells.iter().all(|cell| cell.text.is_empty())
    }

    /// Whether any cell is more than a blank.
    pub fn has_digit(&self) -> bool {
        self.cells.iter().any(|cell| !cell.text.chars().all(is_blank))
    }

    fn may_have_cell(&self, text: &str) -> bool {
        match text.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => {
                self.cells.len() > 9 || letter.eq_ignore_ascii_case(&b'x')
            }
            [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9'] => true,
            _ => is_sure_blank(text),
        }
    }

    /// Letters of both cases are words, and so are letters that repeat with no blank among them.
    fn is_words(&self) -> bool {
        let mut letters = Vec::new();
        let mut has_repeat = false;
        for cell in &self.cells {
            if let &[letter] = cell.text.as_bytes()
                && letter.is_ascii_alphabetic()
                && !is_blank(char::from(letter))
            {
                has_repeat |= letters.contains(&letter);
                letters.push(letter);
            }
        }
        let has_both_cases = letters.iter().any(u8::is_ascii_lowercase)
            && letters.iter().any(u8::is_ascii_uppercase);
        let has_blank = || self.cells.iter().any(|cell| cell.text.chars().all(is_blank));
        has_both_cases || (has_repeat && !has_blank())
    }
}

/// Whether the line only draws a frame. Its signs may also be those of a row of blanks.
pub fn is_frame(text: &str) -> bool {
    let is_brackets =
        text.chars().all(|sign| "[]{}, ".contains(sign)) && text.contains(['[', ']', '{', '}']);
    let is_box_drawing = |sign: char| ('─'..='╿').contains(&sign);
    let is_stroke = |sign: char| "-=_".contains(sign) || (is_box_drawing(sign) && !is_bar(sign));
    let is_joint = |sign: char| "+*:.' []{},".contains(sign) || is_bar(sign);
    let is_ruled_line = text.matches(is_stroke).count() > text.matches('.').count()
        && text.chars().all(|sign| is_stroke(sign) || is_joint(sign));
    is_brackets || is_ruled_line
}

/// A row whose cells stand between commas, semicolons, tabs or bars.
fn delimited_row(text: &str) -> Option<SizedRow<'_>> {
    let cells = fields(text);
    let is_one_cell = |cell: &Token| {
        let is_word_for_blank = is_sure_blank(cell.text) && cell.text.contains(char::is_alphabetic);
        cell.width() <= 2 || is_word_for_blank
    };
    let long_cells = Vec::from_iter(cells.iter().filter(|cell| !is_one_cell(cell)));
    let are_cells = match long_cells[..] {
        [] => true,
        [stray] => {
            let written = cells.iter().filter(|cell| !cell.text.is_empty()).count();
            text.contains(DELIMITERS) && stray.width() <= LONGEST_CELL && written > 2
        }
        _ => false,
    };
    (cells.len() >= FEWEST_CELLS && are_cells).then_some(SizedRow { cells, box_width: None })
}

/// The fields of a line, without their quotes and brackets.
fn fields(text: &str) -> Vec<Token<'_>> {
    let mut line = Token::line(text).trim(&[' ']);
    if text.contains([']', '}']) {
        line = line.trim(&[',', ';']);
    }
    let is_delimiter: fn(char) -> bool =
        if text.contains(DELIMITERS) { |sign| DELIMITERS.contains(&sign) } else { is_bar };
    // A frame adds two empty fields, and one more shows that there are too many.
    let fields = line.fields(is_delimiter).take(MOST_CELLS + 3);
    let mut fields =
        Vec::from_iter(fields.map(|field| field.trim(&[' ', '"', '\'', '[', ']', '{', '}'])));
    if line.text.starts_with(is_bar) && line.text.ends_with(is_bar) && fields.len() > 2 {
        fields.pop();
        fields.remove(0);
    }
    for field in &mut fields {
        // A data frame writes whole numbers as decimals.
        if let Some(number) = field.text.strip_suffix(".0")
            && number.parse::<u8>().is_ok()
        {
            field.text = number;
        }
    }
    fields
}

/// A row whose cells are words or single characters, perhaps with bars or gaps between the boxes.
fn undelimited_row(text: &str) -> Option<SizedRow<'_>> {
    let line = Token::line(text);
    let words = line.words(|sign| sign.is_whitespace() || is_bar(sign) || sign == '/');
    let words = Vec::from_iter(words.take(MOST_CELLS + 1));
    if words.len() >= FEWEST_CELLS && words.iter().all(|word| word.width() <= 2) {
        let widths = line.words(is_bar).map(|part| part.words(char::is_whitespace).count());
        let widths = Vec::from_iter(widths.filter(|&width| width > 0));
        return Some(SizedRow { cells: words, box_width: box_width(&widths) });
    }
    let widths = Vec::from_iter(words.iter().map(|word| word.width()));
    // Uneven groups are words, or the pencil marks of a 9x9. A typing error changes a group by one.
    let deviation: usize =
        widths.iter().map(|width| width.abs_diff(widths[widths.len() / 2])).sum();
    let is_mistyped = deviation == 1 && widths.len() <= 5 && !text.contains(char::is_lowercase);
    let is_even = deviation == 0 || is_mistyped;
    let is_one_line_puzzle = widths.len() == 1 && widths[0] > LARGEST_SIZE;
    if is_one_line_puzzle || text.len() > 4 * MOST_CELLS || !is_even {
        return None;
    }
    let cells = words.iter().flat_map(|word| word.pieces(1)).collect();
    Some(SizedRow { cells, box_width: box_width(&widths) })
}

/// The width of a row's groups of cells, if there are several and they are all as wide.
fn box_width(widths: &[usize]) -> Option<usize> {
    let (&first, others) = widths.split_first()?;
    let are_even = !others.is_empty() && others.iter().all(|&width| width == first);
    (are_even && first > 1).then_some(first)
}
