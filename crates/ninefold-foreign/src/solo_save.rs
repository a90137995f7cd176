//! A saved game of Simon Tatham's Solo. Each line is a key of eight characters, the length of its
//! value, and the value, with colons between them: `DESC    :5:a2b3c`.

use ninefold_base::{Cell, Digit, DigitSet};
use ninefold_sheet::Content;

use crate::error::GameError;
use crate::game::Game;
use crate::solo::game_id;

/// Far more than a game of 25x25 takes.
const MOST_MOVES: usize = 1 << 20;

/// The lines of a saved game that have been read so far.
#[derive(Default)]
pub struct SoloSave {
    line: u64,
    /// The name of the game. All of Simon Tatham's puzzles save files of this form.
    game: String,
    /// From `CPARAMS`, which describes this game. `PARAMS` describes the next new one.
    parameters: String,
    description: String,
    /// The place in the history of the position that is shown, from 1. Later moves were undone.
    position: Option<usize>,
    moves: Vec<Move>,
}

enum Move {
    Made(String),
    Restart,
}

impl SoloSave {
    /// The saved game that starts with this text, on this line of the input, if one does.
    pub fn start(text: &str, line: u64) -> Option<SoloSave> {
        text.trim_start().starts_with("SAVEFILE:").then(|| SoloSave { line, ..SoloSave::default() })
    }

    /// Whether this line belongs to it.
    pub fn goes_on_with(&self, text: &str) -> bool {
        text.trim().is_empty() || entry(text).is_some_and(|(key, _)| key != "SAVEFILE")
    }

    /// Takes its next line.
    pub fn add_entry(&mut self, text: &str) {
        let Some((key, value)) = entry(text) else { return };
        match key {
            "GAME" => self.game = value.to_owned(),
            "CPARAMS" => self.parameters = value.to_owned(),
            "DESC" => self.description = value.to_owned(),
            "STATEPOS" => self.position = value.parse().ok(),
            _ if self.moves.len() > MOST_MOVES => {}
            "MOVE" | "SOLVE" => self.moves.push(Move::Made(value.to_owned())),
            "RESTART" => self.moves.push(Move::Restart),
            _ => {}
        }
    }

    /// The line of the input on which it starts.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The game at the position that is shown.
    pub fn game(&self) -> Result<Game, GameError> {
        if self.game != "Solo" {
            let reason = format!("this is a saved game of `{:.40}`, not of Solo", self.game);
            return Err(GameError::OtherPuzzle(reason));
        } else if self.moves.len() > MOST_MOVES {
            return Err(GameError::TooLarge("this saved game of Solo has over a million moves"));
        }
        let damaged = || GameError::malformed("this saved game of Solo is damaged or cut short");
        let id = format!("{}:{}", self.parameters, self.description);
        let start = game_id(&id).ok_or_else(damaged)??;
        let made = self.position.map_or(self.moves.len(), |position| position.saturating_sub(1));
        let moves = self.moves.get(..made).ok_or_else(damaged)?;
        let contents = replay(&start.contents, start.size, moves).ok_or_else(damaged)?;
        Ok(Game { contents, ..start })
    }
}

/// The key and the value of a line.
fn entry(text: &str) -> Option<(&str, &str)> {
    let (key, rest) = text.trim().split_once(':')?;
    let (length, value) = rest.split_once(':')?;
    let key = key.trim_end();
    let is_key = !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_uppercase());
    (is_key && length.parse::<usize>().is_ok()).then_some((key, value))
}

/// The position after these moves. `None` if a move is damaged.
fn replay(givens: &[Content], size: usize, moves: &[Move]) -> Option<Vec<Content>> {
    // A blank is a cell with no marks yet, so that a move can add one.
    let blank = Content::Marks(DigitSet::EMPTY);
    let start = Vec::from_iter(
        givens.iter().map(|&given| if given == Content::Empty { blank } else { given }),
    );
    let mut cells = start.clone();
    for made in moves {
        match made {
            Move::Made(text) => play(text, &mut cells, size)?,
            Move::Restart => cells.copy_from_slice(&start),
        }
    }
    Some(cells)
}

/// `R2,0,7` writes 7 in column 2 and row 0, and `R2,0,0` clears that cell. `P2,0,7` toggles a pencil
/// mark, `M` pencils in every digit, and `S` is followed by the whole solution.
fn play(text: &str, cells: &mut [Content], size: usize) -> Option<()> {
    let (letter, numbers) = text.split_at_checked(1)?;
    let numbers = numbers.split_terminator(',').map(|number| number.parse::<u8>().ok());
    let numbers: Vec<u8> = numbers.collect::<Option<_>>()?;
    if numbers.iter().any(|&number| usize::from(number) > size) {
        return None;
    }
    match (letter, &numbers[..]) {
        ("R" | "P", &[column, row, digit]) => {
            let cell = Cell::new(usize::from(row) + 1, usize::from(column) + 1)?;
            if !cell.is_in(size) {
                return None;
            }
            let content = &mut cells[cell.index_in(size)];
            *content = match (letter, *content, Digit::new(digit)) {
                (_, Content::Given(_), _) => return None,
                ("P", Content::Marks(mut marks), Some(digit)) => {
                    if marks.contains(digit) {
                        marks.remove(digit)
                    } else {
                        marks.insert(digit)
                    }
                    Content::Marks(marks)
                }
                (_, _, digit) => Content::new(digit, false, DigitSet::EMPTY),
            };
        }
        ("M", []) => {
            for content in cells.iter_mut().filter(|content| matches!(content, Content::Marks(_))) {
                *content = Content::Marks(DigitSet::up_to(size));
            }
        }
        ("S", solution) if solution.len() == cells.len() => {
            for (content, &digit) in cells.iter_mut().zip(solution) {
                if !matches!(content, Content::Given(_)) {
                    *content = Content::Entry(Digit::new(digit)?);
                }
            }
        }
        _ => return None,
    }
    Some(())
}
