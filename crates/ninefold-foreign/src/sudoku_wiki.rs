//! The boards in SudokuWiki's links, and the two packed strings that it also gives by themselves.

use ninefold_base::Digit;
use ninefold_sheet::Content;
use ninefold_syntax::maps;

use crate::error::GameError;
use crate::game::{Game, marks_of_mask};
use crate::rules;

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

/// `None` unless the word is one of the two packed strings.
pub fn packed(word: &str) -> Option<Result<Game, GameError>> {
    version_b(word).or_else(|| masks(word))
}

/// The board of a link to a classic page. `None` if it is only a character for each cell.
pub fn classic_board(board: &str) -> Option<Result<Game, GameError>> {
    packed(board).or_else(|| (board.len() > LONGEST_PLAIN_BOARD).then(|| Err(damaged())))
}

/// The board of a link to a variant's page, if it is packed with its own rules.
pub fn variant_board(board: &str) -> Option<Result<Game, GameError>> {
    if board.starts_with(['S', 's']) { None } else { version_b(board) }
}

/// A header such as `S9B`, whose first letter names the variant, and then a code in base 36 for each
/// cell.
fn version_b(word: &str) -> Option<Result<Game, GameError>> {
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
        _ => return Some(Err(GameError::variant(format_args!("SudokuWiki's code {header}")))),
    };
    Some(codes(cells, figures, 36).ok_or_else(damaged).and_then(|codes| unpack(letter, &codes)))
}

fn unpack(letter: u8, codes: &[u32]) -> Result<Game, GameError> {
    let mut rules = match letter {
        b'X' => vec![rules::bare("diagonal")],
        b'W' => vec![rules::bare("windoku")],
        b'J' => vec![rules::jigsaw(&JIGSAW_REGION.of_each(codes))],
        b'M' => vec![rules::jigsaw(&KILLER_JIGSAW_REGION.of_each(codes))],
        _ => Vec::new(),
    };
    if matches!(letter, b'L' | b'M') {
        let labels = maps::patches(&CAGE_COLOR.of_each(codes));
        rules.extend(rules::cages(&labels, &CAGE_SUM.of_each(codes))?);
    }
    let field = if matches!(letter, b'J' | b'L' | b'M') { CONTENT } else { WHOLE_CONTENT };
    let contents: Option<Vec<_>> = field.of_each(codes).into_iter().map(content).collect();
    Ok(Game::new(contents.ok_or_else(damaged)?, rules))
}

fn content(code: i32) -> Option<Content> {
    match code {
        0 => Some(Content::Empty),
        1..=9 => Digit::new(code as u8).map(Content::Given),
        10..=18 => Digit::new(code as u8 - 9).map(Content::Entry),
        _ => marks_of_mask(code as u16 - 18).map(Content::Marks),
    }
}

/// A colour for each cell, a comma, and two figures for each cell: its cage's sum, or `00`.
pub fn killer(board: &str) -> Option<Result<Game, GameError>> {
    let (colors, sums) = board.split_once(',')?;
    let labels = maps::patches(&codes(colors, 1, 10)?);
    let sums = Vec::from_iter(codes(sums, 2, 10)?.into_iter().map(|sum| sum as i32));
    Some(rules::cages(&labels, &sums).map(Game::without_givens))
}

/// Two figures in base 32 for each cell: a candidate mask, and below it a bit that marks a given.
fn masks(word: &str) -> Option<Result<Game, GameError>> {
    let content = |code: u32| {
        let digits = marks_of_mask(code as u16 >> 1)?;
        let is_given = code & 1 == 1;
        let is_possible = digits.len() == 1 || (!is_given && !digits.is_empty());
        is_possible.then(|| Content::new(digits.single(), is_given, digits))
    };
    let contents: Vec<_> = codes(word, 2, 32)?.into_iter().map(content).collect::<Option<_>>()?;
    Some(Ok(Game::new(contents, Vec::new())))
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

fn damaged() -> GameError {
    GameError::malformed("this packed SudokuWiki string is damaged or cut short")
}
