//! Simple Sudoku's games. A file has the givens and then a move a line. The clipboard has the
//! givens, perhaps the same with the player's entries, and then the pencil marks.

use ninefold_base::classic::{ClassicCell, ClassicDigit};
use ninefold_base::{Cell, Digit};

use crate::format::Format;
use crate::format::read::{ReadError, Reading, Record};
use crate::model::{Grid, Marks, Puzzle};

/// Whether the text is a letter and three to five figures.
pub(crate) fn is_move(text: &str) -> bool {
    let [letter, figures @ ..] = text.as_bytes() else { return false };
    letter.is_ascii_alphabetic()
        && (3..=5).contains(&figures.len())
        && figures.iter().all(u8::is_ascii_digit)
}

/// `I117` enters 7 in cell 11, counted from 0, and `E46002` removes the candidate 2 from cell 46.
/// Other letters change nothing in the position.
pub(super) fn play(game: Record, text: &str) -> Reading {
    let letter = text.as_bytes()[0].to_ascii_uppercase();
    if !matches!(letter, b'I' | b'E') {
        return Ok(game);
    }
    let bad = |why: &str| ReadError::malformed(format!("the move {text} {why}"));
    let cell = text[1..3].parse().ok().and_then(|index| Cell::all().nth(index));
    let cell = cell.ok_or_else(|| bad("is outside the grid"))?;
    let digit = text[3..].parse().ok().and_then(Digit::of_nine);
    let mut grid = game.puzzle().grid().clone();
    let kept = game.puzzle().all_marks();
    let plain = game.puzzle().plain_marks();
    let mut erased = Marks::from_fn(9, |cell| plain[cell] - kept[cell]);
    match (letter, digit) {
        _ if game.puzzle().givens().digit(cell).is_some() => return Err(bad("changes a given")),
        (b'E', Some(digit)) => erased[cell].insert(digit),
        (b'I', _) if digit.is_some() || &text[3..] == "0" => grid.set(cell, digit),
        _ => return Err(bad("has no digit from 1 to 9")),
    }
    let mut marks = Puzzle::new(grid.clone()).plain_marks();
    for cell in Cell::all() {
        marks[cell] -= erased[cell];
    }
    game.with_progress(&Puzzle::from_parts(grid.clone(), grid, Some(marks)))
}

/// Whether these grids may be the start of a game from the clipboard, with its marks still to come.
pub(super) fn may_start_game(grids: &[Record]) -> bool {
    match grids {
        [] | [_] => true,
        [givens, filled] => grids.iter().all(|grid| !has_marks(grid)) && repeats(givens, filled),
        _ => false,
    }
}

/// The one game that these grids show, if they do.
pub(super) fn game(grids: &[Record]) -> Option<Record> {
    let [start @ .., shown] = grids else { return None };
    let givens = start.first()?;
    let filled = start.last()?;
    if has_marks(givens) || !has_marks(shown) || !repeats(filled, shown) {
        return None;
    }
    let marks = shown.puzzle().all_marks();
    let grid = if start.len() == 1 {
        digits_among_marks(givens.puzzle().grid(), shown.puzzle().grid(), &marks)
    } else {
        filled.puzzle().grid().clone()
    };
    let progress = Puzzle::from_parts(grid.clone(), grid, Some(marks));
    givens.clone().with_progress(&progress).ok()
}

/// The givens and entries in a grid of marks. A lone digit is an entry, rather than a cell's last mark,
/// if no peer still has that digit as a mark.
fn digits_among_marks(givens: &Grid, shown: &Grid, marks: &Marks) -> Grid {
    let is_filled = |cell: Cell, digit| {
        givens.digit(cell).is_some() || cell.peers().iter().all(|peer| !marks[peer].contains(digit))
    };
    shown.filled().filter(|lone| is_filled(lone.cell, lone.digit)).collect()
}

fn has_marks(grid: &Record) -> bool {
    grid.format() == Format::Marks
}

/// Whether the later grid has every digit of the earlier.
fn repeats(earlier: &Record, later: &Record) -> bool {
    earlier.puzzle().grid().first_missing_from(later.puzzle().grid()).is_none()
}
