//! SudokuWiki's links, and the two packed strings that it also gives by themselves.

use ninefold_base::Digit;

use super::{Notation, digits};
use crate::format::Format;
use crate::format::read::saved::{self, Content};
use crate::format::read::syntax::Link;
use crate::format::read::{ReadError, Reading, Record, regions};
use crate::model::Grid;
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
            let has_own_rules = version_b(&board)
                .filter(|_| !board.starts_with(['S', 's']))
                .or_else(|| killer(&board));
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
/// Another first letter is another rule. Those with more figures keep more above these ten bits: a
/// jigsaw its region; a killer six bits of sum, three of colour, and then any region.
fn version_b(word: &str) -> Option<Reading> {
    let is_packed =
        word.len() > 100 && matches!(word.as_bytes(), [b'A'..=b'Z' | b's', b'9', b'B' | b'b', ..]);
    let (header, cells) = word.split_at_checked(3).filter(|_| is_packed)?;
    let figures = match &header[..1] {
        "S" | "s" | "X" | "W" => 2,
        "J" => 3,
        "L" => 4,
        "M" => 5,
        _ => return Some(Err(ReadError::variant(format_args!("SudokuWiki's code {header}")))),
    };
    Some(
        codes(cells, figures, 36)
            .ok_or_else(damaged)
            .and_then(|codes| unpack(&header[..1], &codes)),
    )
}

fn unpack(letter: &str, codes: &[u32]) -> Reading {
    let field = |shift: u32, bits: u32| {
        Vec::from_iter(codes.iter().map(|code| (code >> shift) as i32 & ((1 << bits) - 1)))
    };
    let mut rules = match letter {
        "X" => vec![Rule::new(RuleKind::DIAGONAL)],
        "W" => vec![Rule::new(RuleKind::WINDOKU)],
        "J" => vec![regions::jigsaw(&field(10, 6))],
        "M" => vec![regions::jigsaw(&field(19, 7))],
        _ => Vec::new(),
    };
    if matches!(letter, "L" | "M") {
        rules.extend(regions::cages(&regions::patches(&field(16, 3)), &field(10, 6))?);
    }
    let content = |code: i32| match code {
        0 => Some(Content::Empty),
        1..=9 => Digit::new(code as u8).map(Content::Given),
        10..=18 => Digit::new(code as u8 - 9).map(Content::Entry),
        _ => saved::marks_of_mask(code as u16 - 18).map(Content::Marks),
    };
    let bits = if matches!(letter, "J" | "L" | "M") { 10 } else { 11 };
    let contents: Option<Vec<_>> = field(0, bits).into_iter().map(content).collect();
    Ok(Record::on_one_line(
        saved::puzzle_under(&Rules::classic().with(rules)?, &contents.ok_or_else(damaged)?),
        1,
    ))
}

/// A colour for each cell, a comma, and two figures for each cell: its cage's sum, or `00`.
fn killer(board: &str) -> Option<Reading> {
    let (colors, sums) = board.split_once(',')?;
    let (colors, sums) = (codes(colors, 1, 10)?, codes(sums, 2, 10)?);
    let cages = regions::cages(
        &regions::patches(&colors),
        &Vec::from_iter(sums.into_iter().map(|sum| sum as i32)),
    );
    Some(cages.and_then(|cages| {
        Ok(Record::new(Grid::empty(&Rules::classic().with(cages)?), Format::Rules, 1))
    }))
}

/// Two base-32 figures for each cell: a candidate mask, and below it a bit that marks a given.
fn masks(word: &str) -> Option<Reading> {
    let content = |code: u32| {
        let (digits, is_given) = (saved::marks_of_mask(code as u16 >> 1)?, code & 1 == 1);
        let is_possible = digits.len() == 1 || (!is_given && !digits.is_empty());
        is_possible.then(|| Content::new(digits.single(), is_given, digits))
    };
    let contents: Vec<_> = codes(word, 2, 32)?.into_iter().map(content).collect::<Option<_>>()?;
    Some(Ok(Record::on_one_line(saved::puzzle(&contents), 1)))
}

fn codes(cells: &str, figures: usize, base: u32) -> Option<Vec<u32>> {
    let cells = Some(cells).filter(|cells| cells.len() == figures * 81)?;
    (0..81)
        .map(|index| u32::from_str_radix(cells.get(figures * index..)?.get(..figures)?, base).ok())
        .collect()
}

fn damaged() -> ReadError {
    ReadError::malformed("this packed SudokuWiki string is damaged or cut short")
}
