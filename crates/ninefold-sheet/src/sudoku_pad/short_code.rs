//! The short code of Sudoku Exchange, which SudokuPad takes after `scf` and `classic`.
//!
//! A character's place n in `0-9A-Za-x` stands for a cell with the digit n mod 10, followed by
//! n div 10 blanks.

use std::iter;

use ninefold_base::{Digit, DigitSet};

use crate::sheet::{Content, Sheet, StatedRule};

const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/// In the older code of `classic`, a digit is itself, and a letter is as many blanks as its place here.
const OLDER_BLANKS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// A Sudoku with one solution has this many givens, and not all in fewer cells than these. So a shorter code
/// is cut short, or is only a name.
const FEWEST_GIVENS: usize = 17;
const FEWEST_CELLS: usize = 55;

/// A shorter code could hold too few givens, even for a 4x4.
const SHORTEST_CODE: usize = 4;

/// The cells, up to the 81st or the first character that is not in the code, and the text that is left.
pub fn expand(code: &str) -> (String, &str) {
    let mut cells = String::new();
    let mut rest = code;
    while cells.len() < 81
        && let Some(place) = rest.chars().next().and_then(|symbol| ALPHABET.find(symbol))
    {
        cells += &ALPHABET[place % 10..][..1];
        cells += &"0".repeat(place / 10);
        rest = &rest[1..];
    }
    (cells, rest)
}

/// The sheet of the text after `scf`: a code that may leave out its last blanks, and then a letter for each
/// further part. `None` if it is no such text.
pub fn read_scf(text: &str) -> Option<Sheet> {
    let (cells, rest) = expand(text);
    let givens = cells.bytes().filter(|&symbol| symbol != b'0').count();
    let is_long = cells.len() >= FEWEST_CELLS && givens >= FEWEST_GIVENS;
    let letters = match rest.strip_prefix('*') {
        _ if cells.len() > 81 => return None,
        Some(letters) if !cells.is_empty() => letters,
        None if is_name(text) => return None,
        None if cells.len() == 81 && matches!(rest, "" | "x" | "w" | "xw" | "wx") => rest,
        None if is_long && rest.is_empty() => rest,
        _ => return None,
    };
    let mut sheet = sheet_of(&cells, 9)?;
    let mut letters = letters.chars().peekable();
    while let Some(letter) = letters.next() {
        // A title or an author ends at a star, and two stars stand for one.
        let words = iter::from_fn(|| match letters.next()? {
            '*' => letters.next_if_eq(&'*'),
            symbol => Some(symbol),
        });
        match letter {
            't' => sheet.title = Some(words.collect()).filter(|title: &String| !title.is_empty()),
            'a' => sheet.author = Some(words.collect()).filter(|name: &String| !name.is_empty()),
            'x' | 'w' => {
                let id = if letter == 'x' { "diagonal" } else { "windoku" };
                let rule =
                    StatedRule { id, values: Vec::new(), groups: Vec::new(), needs_drawing: true };
                if !sheet.stated.contains(&rule) {
                    sheet.stated.push(rule);
                }
            }
            '*' => {}
            _ => sheet.unread = vec![format!("the rule with the letter `{letter}`")],
        }
    }
    Some(sheet)
}

/// The sheet of the text after `classic`, in either of its codes. `None` if it is no such text.
pub fn read_classic(code: &str) -> Option<Sheet> {
    if code.len() < SHORTEST_CODE || is_name(code) {
        return None;
    }
    let square = |cells: &str| {
        let size = [9, 8, 6, 4].into_iter().find(|size| size * size == cells.len())?;
        sheet_of(cells, size)
    };
    if let (cells, "") = expand(code)
        && let Some(sheet) = square(&cells)
    {
        return Some(sheet);
    }
    let mut cells = String::new();
    for symbol in code.chars().take(82) {
        match symbol {
            '1'..='9' => cells.push(symbol),
            _ => cells += &"0".repeat(OLDER_BLANKS.find(symbol)?),
        }
    }
    square(&cells).filter(|sheet| sheet.size == 9 && code.contains(char::is_numeric))
}

/// Words in lower case are often a code too, by chance. The code of an empty grid is in lower case as well.
fn is_name(code: &str) -> bool {
    let digits = code.bytes().filter(u8::is_ascii_digit).count();
    digits < 2 && !code.contains(char::is_uppercase) && !code.starts_with("ooo")
}

/// `None` if a digit is too large for the size.
fn sheet_of(cells: &str, size: usize) -> Option<Sheet> {
    let mut contents = Vec::new();
    for symbol in cells.bytes().chain(iter::repeat(b'0')).take(size * size) {
        let digit = Digit::new(symbol - b'0');
        if digit.is_some_and(|digit| digit.index() >= size) {
            return None;
        }
        contents.push(Content::new(digit, true, DigitSet::default()));
    }
    Some(Sheet { size, contents, ..Sheet::default() })
}
