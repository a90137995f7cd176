//! Finds the games that `ninefold-foreign` takes apart, and makes records of them.

use ninefold_foreign::{Game, GameError, forum_killer, ksudoku, open_sudoku, solo, sudoku_wiki};
use ninefold_sheet::Content;

use super::common::digits;
use super::signature::{GameReader, Notation};
use crate::format::Format;
use crate::format::read::error::plain_rules;
use crate::format::read::link::Link;
use crate::format::read::{ReadError, ReadErrorKind, Reading, Record, saved};
use crate::model::{Grid, Puzzle};
use crate::rules::Rule;

pub(super) struct ForumKiller;

impl Notation for ForumKiller {
    fn line(&self, line: &str) -> Option<Reading> {
        forum_killer::with_pointers(line).map(as_puzzle)
    }

    fn word(&self, word: &str) -> Option<Reading> {
        forum_killer::with_numbers(word).map(as_puzzle)
    }
}

pub(super) struct KSudoku;

impl Notation for KSudoku {
    fn xml(&self, root: &str) -> Option<GameReader> {
        (root == "ksudoku").then_some(|elements| as_position(ksudoku::game(elements)))
    }
}

pub(super) struct OpenSudoku;

impl Notation for OpenSudoku {
    fn xml(&self, root: &str) -> Option<GameReader> {
        root.starts_with("opensudoku").then_some(|elements| {
            let names = ["cells_data", "data", "original_values"];
            let data = names.iter().find_map(|name| elements[0].attribute(name));
            let data = data.ok_or_else(|| ReadError::malformed("this game has no `data`"))?.trim();
            let Some(saved) = data.strip_prefix("version:") else { return digits(data) };
            Ok(Record::new(puzzle(&open_sudoku::saved_game(saved)?)?, Format::Hodoku, 1))
        })
    }
}

pub(super) struct Solo;

impl Notation for Solo {
    /// The id of a jigsaw or a killer has a comma in it, and so is more than a word.
    fn line(&self, line: &str) -> Option<Reading> {
        let mut words =
            line.split(|sign: char| sign.is_whitespace() || ";\"'<>()[]".contains(sign));
        words.find_map(|word| {
            // A comma before the colon ends another field of the line.
            let (before_colon, _) = word.split_once(':')?;
            let start = before_colon.rfind(',').map_or(0, |comma| comma + 1);
            solo::game_id(&word[start..]).map(as_puzzle)
        })
    }

    fn word(&self, word: &str) -> Option<Reading> {
        let has_sections =
            word.split_once(':').is_some_and(|(head, _)| head.contains(['j', 'J', 'k', 'K']));
        if has_sections { None } else { solo::game_id(word).map(as_puzzle) }
    }

    fn link(&self, link: &Link) -> Option<Reading> {
        if link.path().ends_with("solo.html") {
            solo::game_id(&link.fragment()?).map(as_puzzle)
        } else {
            None
        }
    }
}

pub(super) struct SudokuWiki;

impl Notation for SudokuWiki {
    fn word(&self, word: &str) -> Option<Reading> {
        sudoku_wiki::packed(word).map(as_position)
    }

    /// On a variant's page, only a board that states its own rules can be read.
    fn link(&self, link: &Link) -> Option<Reading> {
        const CLASSIC_PAGES: [&str; 3] = ["", "sudoku.htm", "sudoku.aspx"];
        let board = link.parameter("bd").filter(|_| link.site == "sudokuwiki.org")?;
        let page = link.path();
        Some(if CLASSIC_PAGES.contains(&&*page.to_ascii_lowercase()) {
            sudoku_wiki::classic_board(&board).map_or_else(|| digits(&board), as_position)
        } else if let Some(game) = sudoku_wiki::variant_board(&board) {
            as_position(game)
        } else if let Some(killer) = sudoku_wiki::killer(&board) {
            as_puzzle(killer)
        } else {
            Err(ReadError::variant(format_args!("the page {page:.40}")))
        })
    }
}

/// The record of a game, in the format that suits its rules.
pub(crate) fn as_puzzle(game: Result<Game, GameError>) -> Reading {
    let puzzle = puzzle(&game?)?;
    let format = if puzzle.rules().is_plain() { Format::Line } else { Format::Rules };
    Ok(Record::new(puzzle, format, 1))
}

/// The record of a game, in a format that keeps the player's progress.
fn as_position(game: Result<Game, GameError>) -> Reading {
    let game = game?;
    let puzzle = puzzle(&game)?;
    let solution = game.solution.map(|digits| Grid::of(puzzle.rules(), &digits).to_string());
    Ok(Record::on_one_line(puzzle, 1).with_solution(solution))
}

fn puzzle(game: &Game) -> Result<Puzzle, ReadError> {
    let rules: Vec<Rule> = game.rules.iter().map(Rule::stated).collect::<Result<_, _>>()?;
    let rules = plain_rules(game.size)?.with(rules)?;
    // Most have only givens, and then it is quicker not to work out any marks.
    let given = |content: &Content| match content {
        Content::Given(digit) => Some(digit.value()),
        Content::Empty => Some(0),
        _ => None,
    };
    Ok(match game.contents.iter().map(given).collect::<Option<Vec<u8>>>() {
        Some(givens) => Grid::of(&rules, &givens).into(),
        None => saved::puzzle_under(&rules, &game.contents),
    })
}

impl From<GameError> for ReadError {
    fn from(error: GameError) -> ReadError {
        match error {
            GameError::Malformed(reason) => ReadError::malformed(reason),
            GameError::Stray(symbol) => ReadError::stray(symbol),
            GameError::CellCount { count, expected } => ReadError::cell_count(count, expected),
            GameError::TooLarge(reason) => ReadError::too_large(reason),
            GameError::OtherSize(size) => ReadError::other_size(size),
            GameError::Variant(rule) => ReadError::variant(rule),
            GameError::OtherPuzzle(reason) => ReadError::new(ReadErrorKind::Variant, reason),
        }
    }
}
