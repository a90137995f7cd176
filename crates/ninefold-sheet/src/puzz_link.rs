//! The addresses of pzprjs, which puzz.link, pzv.jp and their mirrors run.
//!
//! A query such as `sudoku/4/4/g2j1h1j3g` has the kind of puzzle, any flags, the width, the height and the
//! cells. One that starts with `pzprv3` holds a saved game, with a `/` for each end of a line.

use ninefold_base::{Cell, Digit, DigitSet};
use ninefold_syntax::address::percent_decoded;
use ninefold_syntax::maps;

use crate::bounds::{digit_in, supported_size};
use crate::color::Color;
use crate::error::SheetError;
use crate::figures::{Figures, center, label};
use crate::sheet::{Content, Sheet};

/// What the setter has put in a cell.
#[derive(Clone, Copy)]
enum Clue {
    Blank,
    Number(u64),
    /// A question mark, which stands for any digit.
    Unknown,
}

/// Reads what follows the `?` of an address. `None` if it names no kind of puzzle and size.
pub fn read(query: &str) -> Option<Result<Sheet, SheetError>> {
    let query = percent_decoded(query);
    // Options such as `type=editor` come before the puzzle, and those of other sites after it.
    let puzzle = query.split(['&', '#']).find(|part| part.contains('/'))?;
    let is_variant = puzzle.split('/').any(|part| part.starts_with("v:"));
    let mut parts = puzzle.split('/').filter(|part| !part.starts_with("v:")).peekable();
    let is_saved_game = parts.next_if(|part| part.starts_with("pzprv")).is_some();
    let kind = parts.next()?.trim_end_matches("_edit").trim_end_matches("_play");
    // A Sudoku has no use for the flags that other kinds have here.
    parts.next_if(|flags| flags.starts_with(char::is_alphabetic));
    let columns = parts.next()?.parse().ok()?;
    if kind.is_empty() || !kind.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
        return None;
    }
    if kind != "sudoku" {
        let reason = format!("this link holds a puzzle of the kind `{kind:.30}`, and no Sudoku");
        return Some(Err(SheetError::Unsupported(reason)));
    }
    let rest = Vec::from_iter(parts);
    let sheet = if is_saved_game { saved_game(columns, &rest) } else { encoded(columns, &rest) };
    let variant = is_variant.then(|| "the link's mark of a variant, with no rule".to_owned());
    Some(sheet.map(|sheet| Sheet { unread: Vec::from_iter(variant), ..sheet }))
}

/// `rest` is the height and the cells.
fn encoded(columns: usize, rest: &[&str]) -> Result<Sheet, SheetError> {
    let [rows, cells, ..] = rest else { return Err(SheetError::Damaged) };
    let size = supported_size(rows.parse().map_err(|_| SheetError::Damaged)?, columns)?;
    sheet_of(size, &decode(cells, size * size).ok_or(SheetError::Damaged)?)
}

/// A number is one hexadecimal figure, or two after a `-`. The letters from `g` stand for 1 to 20 blanks.
fn decode(mut text: &str, cell_count: usize) -> Option<Vec<Clue>> {
    let mut clues = Vec::new();
    while clues.len() < cell_count {
        let (sign, rest) = text.split_at_checked(1)?;
        text = rest;
        if sign == "." {
            clues.push(Clue::Unknown);
        } else if sign == "-" {
            let (figures, rest) = text.split_at_checked(2)?;
            text = rest;
            clues.push(Clue::Number(u64::from_str_radix(figures, 16).ok()?));
        } else {
            match u64::from_str_radix(sign, 36).ok()? {
                number @ ..16 => clues.push(Clue::Number(number)),
                run => clues.resize(clues.len() + run as usize - 15, Clue::Blank),
            }
        }
    }
    // A full stop may end the sentence that the link stands in.
    (clues.len() == cell_count && matches!(text, "" | ".")).then_some(clues)
}

/// `lines` are the rows of the givens, and then those of the player's digits.
fn saved_game(size: usize, lines: &[&str]) -> Result<Sheet, SheetError> {
    let size = supported_size(size, size)?;
    let mut words = lines.iter().flat_map(|line| line.split_whitespace());
    let mut clues = Vec::new();
    for _ in 0..size * size {
        clues.push(match words.next().ok_or(SheetError::Damaged)? {
            "." => Clue::Blank,
            "-" => Clue::Unknown,
            number => Clue::Number(number.parse().map_err(|_| SheetError::Damaged)?),
        });
    }
    let mut sheet = sheet_of(size, &clues)?;
    for (content, word) in sheet.contents.iter_mut().zip(words) {
        // The player's small numbers follow in brackets.
        let number = word.split('[').next().and_then(|number| number.parse().ok());
        if *content == Content::Empty {
            let entry = number.and_then(|number| digit_in(size, number));
            *content = Content::new(entry, false, DigitSet::default());
        }
    }
    Ok(sheet)
}

fn sheet_of(size: usize, clues: &[Clue]) -> Result<Sheet, SheetError> {
    let mut contents = Vec::new();
    let mut marks = Figures::default();
    for (cell, &clue) in Cell::all_in(size).zip(clues) {
        contents.push(match clue {
            Clue::Number(number) => Content::Given(given(cell, number, size)?),
            Clue::Blank | Clue::Unknown => Content::Empty,
        });
        if let Clue::Unknown = clue {
            marks.text(label(center(cell), "?", 0.4, Color::BLACK));
        }
    }
    let regions = Some(rooms(size));
    Ok(Sheet { size, contents, regions, illustrations: marks.0, ..Sheet::default() })
}

fn given(cell: Cell, number: u64, size: usize) -> Result<Digit, SheetError> {
    digit_in(size, number).ok_or_else(|| {
        SheetError::Malformed(format!(
            "{cell} holds {number}, which is no digit of a {size}x{size}"
        ))
    })
}

/// Only a 6x6 has oblong boxes. Any other size is cut into squares, whether or not they fit.
fn rooms(size: usize) -> Vec<Vec<Cell>> {
    let height = size.isqrt();
    let width = if size == 6 { 3 } else { height };
    let room = |cell: Cell| Some((cell.row_index() / height, cell.column_index() / width));
    maps::grouped(size, Cell::all_in(size).map(room))
}
