//! SudokuWiki's links, and the two packed strings that it also gives by themselves.

use ninefold_base::Digit;
use ninefold_sheet::Content;
use ninefold_syntax::maps;

use super::common::{digits, without_givens};
use super::signature::Notation;
use crate::format::read::link::Link;
use crate::format::read::saved;
use crate::format::read::{ReadError, Reading, Record, regions};
use crate::rules::{Rule, RuleKind, Rules};

const CLASSIC_PAGES: [&str; 3] = ["", "sudoku.htm", "sudoku.aspx"];

/// A board that is longer than this is packed, rather than 81 cells with a few too many.
const LONGEST_PLAIN_BOARD: usize = 100;

/// Some bits of each cell's code in version B.
#[derive(Clone, Copy)]
struct BitField {
    shift: u32,
    bits: u32,
}

/// What a cell holds, where the code has two figures and holds nothing else.
const WHOLE_CONTENT: BitField = BitField { shift: 0, bits: 11 };
/// What a cell holds, where the code has further fields.
const CONTENT: BitField = BitField { shift: 0, bits: 10 };
const JIGSAW_REGION: BitField = BitField { shift: 10, bits: 6 };
const CAGE_SUM: BitField = BitField { shift: 10, bits: 6 };
const CAGE_COLOR: BitField = BitField { shift: 16, bits: 3 };
const KILLER_JIGSAW_REGION: BitField = BitField { shift: 19, bits: 7 };

impl BitField {
    fn of_each(self, codes: &[u32]) -> Vec<i32> {
        codes.iter().map(|code| (code >> self.shift) as i32 & ((1 << self.bits) - 1)).collect()
    }
}

pub(super) struct SudokuWiki;

impl Notation for SudokuWiki {
    fn word(&self, word: &str) -> Option<Reading> {
        version_b(word).or_else(|| masks(word))
    }

    fn link(&self, link: &Link) -> Option<Reading> {
        let board = link.parameter("bd").filter(|_| link.site == "sudokuwiki.org")?;
        let page = link.path();
        if !CLASSIC_PAGES.contains(&&*page.to_ascii_lowercase()) {
            return Some(variant_board(&board, &page));
        }
        Some(match self.word(&board) {
            Some(reading) => reading,
            None if board.len() > LONGEST_PLAIN_BOARD => Err(damaged()),
            None => digits(&board),
        })
    }
}

/// On a variant's page, only a board that states its own rules can be read.
fn variant_board(board: &str, page: &str) -> Reading {
    let packed = if board.starts_with(['S', 's']) { None } else { version_b(board) };
    packed
        .or_else(|| killer(board))
        .unwrap_or_else(|| Err(ReadError::variant(format_args!("the page {page:.40}"))))
}

/// A header such as `S9B`, whose first letter names the variant, and then a code in base 36 for each
/// cell.
fn version_b(word: &str) -> Option<Reading> {
    let [letter @ (b'A'..=b'Z' | b's'), b'9', b'B' | b'b', ..] = *word.as_bytes() else {
        return None;
    };
    if word.len() <= LONGEST_PLAIN_BOARD {
        return None;
    }
    let (header, cells) = word.split_at_checked(3)?;
    let figures = match letter {
        b'S' | b's' | b'X' | b'W' => 2,
        b'J' => 3,
        b'L' => 4,
        b'M' => 5,
        _ => return Some(Err(ReadError::variant(format_args!("SudokuWiki's code {header}")))),
    };
    Some(codes(cells, figures, 36).ok_or_else(damaged).and_then(|codes| unpack(letter, &codes)))
}

fn unpack(letter: u8, codes: &[u32]) -> Reading {
    let mut rules = match letter {
        b'X' => vec![Rule::new(RuleKind::DIAGONAL)],
        b'W' => vec![Rule::new(RuleKind::WINDOKU)],
        b'J' => vec![regions::jigsaw(&JIGSAW_REGION.of_each(codes))],
        b'M' => vec![regions::jigsaw(&KILLER_JIGSAW_REGION.of_each(codes))],
        _ => Vec::new(),
    };
    if matches!(letter, b'L' | b'M') {
        let labels = maps::patches(&CAGE_COLOR.of_each(codes));
        rules.extend(regions::cages(&labels, &CAGE_SUM.of_each(codes))?);
    }
    let rules = Rules::classic().with(rules)?;
    let field = if matches!(letter, b'J' | b'L' | b'M') { CONTENT } else { WHOLE_CONTENT };
    let contents: Option<Vec<_>> = field.of_each(codes).into_iter().map(content).collect();
    Ok(Record::on_one_line(saved::puzzle_under(&rules, &contents.ok_or_else(damaged)?), 1))
}

fn content(code: i32) -> Option<Content> {
    match code {
        0 => Some(Content::Empty),
        1..=9 => Digit::new(code as u8).map(Content::Given),
        10..=18 => Digit::new(code as u8 - 9).map(Content::Entry),
        _ => saved::marks_of_mask(code as u16 - 18).map(Content::Marks),
    }
}

/// A colour for each cell, a comma, and two figures for each cell: its cage's sum, or `00`.
fn killer(board: &str) -> Option<Reading> {
    let (colors, sums) = board.split_once(',')?;
    let labels = maps::patches(&codes(colors, 1, 10)?);
    let sums = Vec::from_iter(codes(sums, 2, 10)?.into_iter().map(|sum| sum as i32));
    Some(regions::cages(&labels, &sums).and_then(without_givens))
}

/// Two figures in base 32 for each cell: a candidate mask, and below it a bit that marks a given.
fn masks(word: &str) -> Option<Reading> {
    let content = |code: u32| {
        let digits = saved::marks_of_mask(code as u16 >> 1)?;
        let is_given = code & 1 == 1;
        let is_possible = digits.len() == 1 || (!is_given && !digits.is_empty());
        is_possible.then(|| Content::new(digits.single(), is_given, digits))
    };
    let contents: Vec<_> = codes(word, 2, 32)?.into_iter().map(content).collect::<Option<_>>()?;
    Some(Ok(Record::on_one_line(saved::puzzle(&contents), 1)))
}

/// The number of each of the 81 cells. `None` if the text has another length, or a bad figure.
fn codes(text: &str, figures: usize, base: u32) -> Option<Vec<u32>> {
    if text.len() != figures * 81 {
        return None;
    }
    let code = |cell: usize| {
        u32::from_str_radix(text.get(figures * cell..figures * (cell + 1))?, base).ok()
    };
    (0..81).map(code).collect()
}

fn damaged() -> ReadError {
    ReadError::malformed("this packed SudokuWiki string is damaged or cut short")
}
