//! A line as a row of a grid that is not a 9x9.

use ninefold_base::LARGEST_SIZE;

use crate::format::read::alphabets::is_sure_blank;
use crate::format::read::symbols::{self, Token};

pub(super) struct Row<'a> {
    pub cells: Vec<Token<'a>>,
    /// How many cells stand between two bars or gaps, where those are evenly spread.
    pub box_width: Option<usize>,
}

impl<'a> Row<'a> {
    pub fn parse(text: &'a str) -> Option<Row<'a>> {
        let (row, is_delimited) =
            fields(text).map(|row| (row, true)).or_else(|| Some((groups(text)?, false)))?;
        let is_cell = |cell: &Token| match cell.text.as_bytes() {
            [symbol] if symbol.is_ascii_alphabetic() => {
                row.cells.len() > 9 || symbol.eq_ignore_ascii_case(&b'x')
            }
            [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9'] => true,
            _ => is_sure_blank(cell.text),
        };
        // Between delimiters, a single stray cell is plainly one, and gets an error of its own.
        let strays = row.cells.iter().filter(|cell| !is_cell(cell)).count();
        (row.cells.len() >= 3 && strays <= usize::from(is_delimited) && !row.is_words())
            .then_some(row)
    }

    /// Whether no cell has a sign, as in a spreadsheet's empty row.
    pub fn is_hollow(&self) -> bool {
        self.cells.iter().all(|cell| cell.text.is_empty())
    }

    /// Letters of both cases are words, and so are letters that repeat with no blank among them.
    fn is_words(&self) -> bool {
        let letters = self
            .cells
            .iter()
            .filter(|cell| cell.text.len() == 1)
            .flat_map(|cell| cell.text.chars());
        let letters =
            letters.filter(|symbol| symbol.is_ascii_alphabetic() && !symbols::is_blank(*symbol));
        let has_both_cases =
            letters.clone().any(char::is_lowercase) && letters.clone().any(char::is_uppercase);
        let is_blank = |cell: &Token| cell.text.chars().all(symbols::is_blank);
        let repeats = letters
            .clone()
            .enumerate()
            .any(|(place, letter)| letters.clone().take(place).any(|it| it == letter));
        has_both_cases || repeats && !self.cells.iter().any(is_blank)
    }
}

/// Whether the line only draws a frame. Its signs may also be those of a row of blanks.
pub(super) fn is_frame(text: &str) -> bool {
    let is_stroke =
        |sign: char| "-=_".contains(sign) || ('─'..='╿').contains(&sign) && !symbols::is_bar(sign);
    let is_joint = |sign: char| "+*:.' []{},".contains(sign) || symbols::is_bar(sign);
    let is_bracket = !text.trim().is_empty()
        && text.chars().all(|sign| "[]{}, ".contains(sign))
        && text.contains(['[', ']', '{', '}']);
    let strokes = text.chars().filter(|&sign| is_stroke(sign)).count();
    is_bracket
        || strokes > text.matches('.').count()
            && text.chars().all(|sign| is_stroke(sign) || is_joint(sign))
}

/// Cells between commas, semicolons, tabs or bars. An empty one is a blank.
fn fields(text: &str) -> Option<Row<'_>> {
    let mut line = Token::line(text).trim(&[' ']);
    let is_delimiter: fn(char) -> bool = if text.contains([',', ';', '\t']) {
        |sign| ",;\t".contains(sign)
    } else {
        symbols::is_bar
    };
    if text.contains([']', '}']) {
        line = line.trim(&[',', ';']);
    }
    let wrapping = [' ', '"', '\'', '[', ']', '{', '}'];
    let mut cells = Vec::from_iter(
        line.fields(is_delimiter).take(LARGEST_SIZE.pow(2) + 3).map(|field| field.trim(&wrapping)),
    );
    if line.text.starts_with(symbols::is_bar)
        && line.text.ends_with(symbols::is_bar)
        && cells.len() > 2
    {
        cells = cells[1..cells.len() - 1].to_vec();
    }
    for cell in &mut cells {
        // As a data frame writes whole numbers.
        cell.text = cell
            .text
            .strip_suffix(".0")
            .filter(|number| number.parse::<u8>().is_ok())
            .unwrap_or(cell.text);
    }
    let is_one_cell = |cell: &Token| {
        cell.len() <= 2 || is_sure_blank(cell.text) && cell.text.contains(char::is_alphabetic)
    };
    let long = Vec::from_iter(cells.iter().filter(|cell| !is_one_cell(cell)));
    let is_stray = |cell: &Token| text.contains([',', ';', '\t']) && cell.len() <= 12;
    let are_cells = match long[..] {
        [] => true,
        [only] => is_stray(only) && cells.iter().filter(|cell| !cell.text.is_empty()).count() > 2,
        _ => false,
    };
    (cells.len() >= 4 && are_cells).then_some(Row { cells, box_width: None })
}

/// Cells as words or as characters, perhaps with bars or gaps between the boxes.
fn groups(text: &str) -> Option<Row<'_>> {
    let line = Token::line(text);
    let words = line.words(|sign| sign.is_whitespace() || symbols::is_bar(sign) || sign == '/');
    let words = Vec::from_iter(words.take(LARGEST_SIZE.pow(2) + 1));
    let (cells, widths): (Vec<_>, Vec<_>) = if words.len() >= 4
        && words.iter().all(|word| word.len() <= 2)
    {
        let boxes = line.words(symbols::is_bar).map(|part| part.words(char::is_whitespace).count());
        (words, boxes.filter(|&width| width > 0).collect())
    } else {
        let widths = Vec::from_iter(words.iter().map(|word| word.len()));
        // Uneven groups are words, or the pencil marks of a 9x9. A slip changes a group by one.
        let slips =
            widths.iter().map(|width| width.abs_diff(widths[widths.len() / 2])).sum::<usize>();
        let is_even =
            slips == 0 || slips == 1 && widths.len() <= 5 && !text.contains(char::is_lowercase);
        let is_one_line_puzzle = widths.len() == 1 && widths[0] > LARGEST_SIZE;
        if is_one_line_puzzle || text.len() > 4 * LARGEST_SIZE.pow(2) || !is_even {
            return None;
        }
        (words.iter().flat_map(|word| word.pieces(1)).collect(), widths)
    };
    let is_even = widths.len() > 1 && widths.iter().all(|&width| width == widths[0]);
    Some(Row { cells, box_width: widths.first().copied().filter(|&width| is_even && width > 1) })
}
