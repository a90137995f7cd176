//! SudokuWiki's links, and the two packed strings that it also gives by themselves.

use super::{Notation, digits};
use crate::format::read::saved::{self, Content};
use crate::format::read::syntax::Link;
use crate::format::read::{ReadError, Reading, Record, regions};
use crate::model::Digit;
use crate::rules::{Rule, RuleKind, Rules};

pub(super) struct SudokuWiki;

impl Notation for SudokuWiki {
    fn word(&self, word: &str) -> Option<Reading> {
        version_b(word).or_else(|| masks(word))
    }

    fn link(&self, link: &Link) -> Option<Reading> {
        let board = link.parameter("bd").filter(|_| link.site == "sudokuwiki.org")?;
        let page = link.path();
        if !["", "sudoku.htm", "sudoku.aspx"].contains(&&*page.to_ascii_lowercase()) {
            let has_own_rules = version_b(&board).filter(|_| !board.starts_with(['S', 's']));
            return has_own_rules
                .or_else(|| Some(Err(ReadError::variant(format_args!("the page {page:.40}")))));
        }
        // Far longer than 81 cells, so it was a packed board.
        Some(self.word(&board).unwrap_or_else(|| match board.len() > 100 {
            true => Err(damaged()),
            false => digits(&board),
        }))
    }
}

/// After `S9B`, two base-36 figures for each cell: nothing, a given, an entry, or a candidate mask.
/// Another first letter is another rule, and a jigsaw has each cell's region above those ten bits.
fn version_b(word: &str) -> Option<Reading> {
    let is_packed =
        word.len() > 100 && matches!(word.as_bytes(), [b'A'..=b'Z' | b's', b'9', b'B' | b'b', ..]);
    let (header, cells) = word.split_at_checked(3).filter(|_| is_packed)?;
    let content = |code: u16| match code {
        0 => Some(Content::Empty),
        1..=9 => Digit::new(code as u8).map(Content::Given),
        10..=18 => Digit::new(code as u8 - 9).map(Content::Entry),
        _ => saved::marks_of_mask(code - 18).map(Content::Marks),
    };
    let (figures, rule) = match &header[..1] {
        "S" | "s" => (2, None),
        "X" => (2, Some(Rule::new(RuleKind::DIAGONAL))),
        "W" => (2, Some(Rule::new(RuleKind::WINDOKU))),
        "J" => (
            3,
            codes(cells, 3, 36)
                .map(|codes| regions::jigsaw(&Vec::from_iter(codes.iter().map(|code| code >> 10)))),
        ),
        "L" | "M" => return Some(Err(ReadError::variant("killer cages"))),
        _ => return Some(Err(ReadError::variant(format_args!("SudokuWiki's code {header}")))),
    };
    let low_bits = if figures == 3 { (1 << 10) - 1 } else { u16::MAX };
    let contents = codes(cells, figures, 36).and_then(|codes| {
        codes.iter().map(|code| content(code & low_bits)).collect::<Option<Vec<_>>>()
    });
    Some(contents.ok_or_else(damaged).and_then(|contents| {
        Ok(Record::on_one_line(saved::puzzle_under(&Rules::classic().with(rule)?, &contents), 1))
    }))
}

/// Two base-32 figures for each cell: a candidate mask, and below it a bit that marks a given.
fn masks(word: &str) -> Option<Reading> {
    let content = |code: u16| {
        let (digits, is_given) = (saved::marks_of_mask(code >> 1)?, code & 1 == 1);
        let is_possible = digits.len() == 1 || (!is_given && !digits.is_empty());
        is_possible.then(|| Content::new(digits.single(), is_given, digits))
    };
    let contents: Vec<_> = codes(word, 2, 32)?.into_iter().map(content).collect::<Option<_>>()?;
    Some(Ok(Record::on_one_line(saved::puzzle(&contents), 1)))
}

fn codes(cells: &str, figures: usize, base: u32) -> Option<Vec<u16>> {
    let cells = Some(cells).filter(|cells| cells.len() == figures * 81)?;
    (0..81)
        .map(|index| u16::from_str_radix(cells.get(figures * index..)?.get(..figures)?, base).ok())
        .collect()
}

fn damaged() -> ReadError {
    ReadError::malformed("this packed SudokuWiki string is damaged or cut short")
}
