//! Links of SudokuPad, whose first letters tell what follows. Other sites pass such a payload on, so it counts
//! on any of them, and alone.

use ninefold_sheet::sudoku_pad;
use ninefold_syntax::address::percent_decoded;
use ninefold_syntax::json::Object;

use super::f_puzzles;
use super::signature::Notation;
use crate::format::Format;
use crate::format::read::link::{COMPRESSED_JSON, Link};
use crate::format::read::{Reading, sheets};

const SITES: [&str; 3] = ["sudokupad.app", "crackingthecryptic.com", "sudokupad.svencodes.com"];

/// What may stand before compressed JSON.
const PREFIXES: [&str; 5] = ["fpuzzles", "fpuz", "scl", "ctc", "load="];

/// A short link has only the name of its puzzle. An id that is longer than this holds the puzzle.
const LONGEST_NAME: usize = 60;

/// No short code of 81 cells has fewer characters.
const SHORTEST_CODE: usize = 14;

pub(super) struct SudokuPad;

impl Notation for SudokuPad {
    fn word(&self, word: &str) -> Option<Reading> {
        if !word.bytes().any(|byte| byte.is_ascii_lowercase()) {
            return None;
        }
        // A link within a link is encoded twice.
        let word = percent_decoded(word);
        let word = percent_decoded(&word);
        compressed(&word).or_else(|| in_short_code(&word))
    }

    /// Says why a link has no puzzle that `word` could find.
    fn link(&self, link: &Link) -> Option<Reading> {
        if !SITES.iter().any(|site| link.site.ends_with(site)) {
            return None;
        }
        let id = link.parameter("puzzleid").unwrap_or_else(|| link.path());
        let id = id.strip_prefix("sudoku/").unwrap_or(&id);
        let code = id.strip_prefix("scf").or(id.strip_prefix("classic")).unwrap_or_default();
        let is_code = code.len() >= SHORTEST_CODE
            && code.contains(char::is_uppercase)
            && !code.contains(['-', '_', '/']);
        let has_prefix = PREFIXES.iter().any(|prefix| id.starts_with(prefix));
        match id.len() {
            0 => None,
            _ if is_code => Some(Err(Link::damaged())),
            1..=LONGEST_NAME => Some(Err(Link::only_a_name())),
            _ if has_prefix => Some(Err(Link::damaged())),
            _ => compressed(id).or(Some(Err(Link::unknown_compression()))),
        }
    }

    fn object(&self, object: &Object) -> Option<Reading> {
        let own_keys =
            ["regions", "cellSize", "cages", "metadata", "lines", "overlays", "underlays"];
        let is_own = own_keys.iter().any(|&key| object.contains_key(key));
        (is_own && object.get("cells")?[0][0].is_object()).then(|| native(object))
    }
}

/// The puzzle in compressed JSON that follows a prefix, or that is the whole word.
fn compressed(word: &str) -> Option<Reading> {
    let follows_prefix = |&start: &usize| {
        let mut heads = PREFIXES.iter().filter_map(|prefix| word[..start].strip_suffix(prefix));
        heads.any(|head| !head.ends_with(char::is_alphanumeric))
    };
    let start = word.match_indices(COMPRESSED_JSON).map(|(start, _)| start).find(follows_prefix);
    if start.is_none() && !(word.starts_with(COMPRESSED_JSON) && word.len() > LONGEST_NAME) {
        return None;
    }
    let text = Link::unpacked(&word[start.unwrap_or(0)..]);
    match text.and_then(|text| Ok(sudoku_pad::parse(&text)?)) {
        Ok(object) if object.contains_key("grid") => Some(f_puzzles::read(&object)),
        Ok(object) if object.contains_key("cells") || start.is_some() => Some(native(&object)),
        Ok(_) => None,
        Err(error) => start.map(|_| Err(error)),
    }
}

fn native(object: &Object) -> Reading {
    sheets::record(sudoku_pad::read(object)?, Format::Rules)
}

/// The puzzle in a short code that is the whole word, or the last part of an address.
fn in_short_code(word: &str) -> Option<Reading> {
    let (word, _) = word.split_once("?setting").unwrap_or((word, ""));
    // The title that may follow a star can hold any character.
    let (address, fields) = word.split_at(word.find('*').unwrap_or(word.len()));
    for part in address.split(['/', '=', '#', '?', '&']) {
        let part = part.trim_end_matches(['.', '!', ':']);
        let sheet = match part.strip_prefix("scf") {
            Some(code) => sudoku_pad::read_scf(&[code, fields].concat()),
            None => part.strip_prefix("classic").and_then(sudoku_pad::read_classic),
        };
        if let Some(sheet) = sheet {
            return Some(sheets::record(sheet, Format::Rules));
        }
    }
    None
}
