//! Links that hold their puzzle, and SudokuWiki's packed string.

use std::borrow::Cow;

use http::Uri;
use percent_encoding::percent_decode_str;

use super::symbols::{self, Token};
use super::{ReadError, ReadErrorKind, Record, json};
use crate::model::{Cell, Digit, DigitSet, Grid, Puzzle};

/// lz-string grows at worst with the square of its input, so this also bounds the work.
const PAYLOAD_LIMIT: usize = 8 << 10;
const DECOMPRESSED_LIMIT: usize = 1 << 20;

const SHORTENERS: [&str; 5] = ["tinyurl.com", "bit.ly", "t.co", "goo.gl", "is.gd"];

/// `None` if the line has no link to a puzzle.
pub(super) fn read(text: &str, line: u64) -> Option<Result<Record, ReadError>> {
    Token::line(text)
        .words(|symbol| symbol.is_whitespace() || ",;\"'<>()[]".contains(symbol))
        .find_map(|word| {
            let record = if is_packed(word.text) {
                packed(word.text)
            } else {
                link(word.text, word.text == text.trim())?
            };
            Some(
                record
                    .map(|record| record.on_line(line))
                    .map_err(|error| error.at_column(word.column)),
            )
        })
}

fn link(word: &str, is_alone: bool) -> Option<Result<Record, ReadError>> {
    let (scheme, address) = word.split_once("://").unwrap_or(("", word));
    let (site, _) = address.split_once(['/', '?'])?;
    let site = site.to_ascii_lowercase();
    let site = site.trim_start_matches("www.");
    if !site.contains('.')
        || !site.starts_with(char::is_alphabetic)
        || !site.ends_with(char::is_alphabetic)
    {
        return None;
    }
    if address.len() > 3 * PAYLOAD_LIMIT {
        return Some(Err(too_large()));
    }
    let Ok(uri) = format!("https://{address}").parse::<Uri>() else {
        return (!scheme.is_empty() && address.len() > 81)
            .then(|| Err(unreadable("this link is damaged")));
    };
    let path = uri.path().trim_matches('/');
    // Not as a form would be decoded: a + is a letter of Base64 here, not a space.
    let parameter = |name: &str| {
        uri.query()?
            .split('&')
            .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
            .map(decoded)
    };
    let short = || {
        Err(unreadable(
            "this short link holds no puzzle, only a name that its site knows; open it, and copy the puzzle or its long link",
        ))
    };
    let compressed = || {
        Err(unreadable(
            "this link is in its site's own compressed form, which is not supported; export the 81 digits instead",
        ))
    };
    Some(match site {
        "sudokuwiki.org" => match parameter("bd")? {
            _ if !["", "sudoku.htm", "sudoku.aspx"].contains(&&*path.to_ascii_lowercase()) => {
                Err(ReadError::variant(format_args!("the page {path:.40}")))
            }
            board if is_packed(&board) => packed(&board),
            board => digits(&board),
        },
        "sudokuexchange.com" => match parameter("s")? {
            board if board.len() < 72 => compressed(),
            board => digits(&board),
        },
        "sudoku.coach" => match path.rsplit('/').collect::<Vec<_>>()[..] {
            [_, "s", ..] => short(),
            [board, ..] if board.starts_with("SCv") => compressed(),
            [board, "play" | "solver", ..] => digits(board),
            _ => return unknown_site(address),
        },
        "f-puzzles.com" => match parameter("load") {
            Some(payload) => f_puzzles(&payload),
            None => parameter("id").map(|_| short())?,
        },
        _ if site.ends_with("sudokupad.app") || site.ends_with("crackingthecryptic.com") => {
            let id = parameter("puzzleid")
                .unwrap_or_else(|| decoded(path.strip_prefix("sudoku/").unwrap_or(path)));
            match id.strip_prefix("fpuzzles").or(id.strip_prefix("fpuz")) {
                Some(payload) => f_puzzles(payload),
                None if id.is_empty() => return None,
                None if id.len() > 60 => compressed(),
                None => short(),
            }
        }
        _ if is_alone && SHORTENERS.contains(&site) => short(),
        _ => return unknown_site(address),
    })
}

fn decoded(text: &str) -> Cow<'_, str> {
    percent_decode_str(text).decode_utf8_lossy()
}

/// Its other parts could hold rules, so its digits are not taken.
fn unknown_site(address: &str) -> Option<Result<Record, ReadError>> {
    let has_digits = address.split(|symbol| !symbols::is_cell(symbol)).any(|run| run.len() >= 81);
    has_digits.then(|| Err(unreadable("this kind of link is not known, and may have variant rules; if it has none, give its 81 digits alone")))
}

fn unreadable(reason: &str) -> ReadError {
    ReadError::new(ReadErrorKind::Link, reason)
}

fn too_large() -> ReadError {
    ReadError::new(
        ReadErrorKind::TooLarge,
        "this link is over the limit of 8 KiB, or 1 MiB decompressed",
    )
}

fn digits(text: &str) -> Result<Record, ReadError> {
    Ok(Record::on_one_line(symbols::grid(Token::line(text).chars())?.into(), 1))
}

fn f_puzzles(payload: &str) -> Result<Record, ReadError> {
    if payload.len() > PAYLOAD_LIMIT {
        return Err(too_large());
    }
    let damaged = || unreadable("this link is damaged or cut short");
    let units = lz_str::decompress_from_base64(payload)
        .filter(|units| !units.is_empty())
        .ok_or_else(damaged)?;
    if units.len() > DECOMPRESSED_LIMIT {
        return Err(too_large());
    }
    json::f_puzzles::read(
        &serde_json::from_str(&String::from_utf16_lossy(&units)).map_err(|_| damaged())?,
        1,
    )
}

fn is_packed(word: &str) -> bool {
    word.len() > 100 && matches!(word.as_bytes(), [b'A'..=b'Z' | b's', b'9', b'B' | b'b', ..])
}

/// After `S9B`, two base-36 figures for each cell: nothing, a given, an entry, or a candidate mask.
fn packed(text: &str) -> Result<Record, ReadError> {
    let (header, cells) = text.split_at(3);
    if !header.eq_ignore_ascii_case("S9B") {
        return Err(ReadError::variant(format_args!("SudokuWiki's code {header}")));
    }
    let code = |cell: Cell| {
        u16::from_str_radix(cells.get(2 * cell.index()..2 * cell.index() + 2)?, 36)
            .ok()
            .filter(|&code| code <= 18 + 511)
    };
    let codes: Option<Vec<u16>> = Cell::all().map(code).collect();
    let codes = codes.filter(|_| cells.len() == 162).ok_or_else(|| {
        ReadError::malformed("this packed SudokuWiki string is damaged or cut short")
    })?;
    let (mut givens, mut grid) = (Grid::EMPTY, Grid::EMPTY);
    for (cell, &code) in Cell::all().zip(&codes).filter(|(_, code)| (1..=18).contains(*code)) {
        grid.set(cell, Some(Digit::from_index(usize::from(code - 1) % 9)));
        givens.set(cell, Digit::new(code as u8));
    }
    let marks = codes.iter().map(|&code| (code > 18).then(|| DigitSet::from_bits(code - 18)));
    Ok(Record::on_one_line(Puzzle::with_some_marks(givens, grid, marks), 1))
}
