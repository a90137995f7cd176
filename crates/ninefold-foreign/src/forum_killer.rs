//! The two ways in which the forums write a 9x9 killer on one line.

use ninefold_base::Cell;
use ninefold_sheet::StatedRule;
use ninefold_syntax::maps;

use crate::error::GameError;
use crate::game::Game;
use crate::rules;

/// Each pointer, with the step in rows and columns to the cell that it points at.
const POINTERS: [(u8, (isize, isize)); 8] = [
    (b'<', (0, -1)),
    (b'>', (0, 1)),
    (b'^', (-1, 0)),
    (b'v', (1, 0)),
    (b'`', (-1, -1)),
    (b'\'', (-1, 1)),
    (b',', (1, -1)),
    (b'.', (1, 1)),
];

/// A killer has far more pointers than this, and no other text has so many.
const FEWEST_POINTERS: usize = 12;

/// The killer that a line has as pointers, if it has one. Some pointers are also separators of words.
pub fn with_pointers(line: &str) -> Option<Result<Game, GameError>> {
    if !line.contains(['^', '<', '`']) {
        return None;
    }
    let mut words = line.split(|sign: char| sign.is_whitespace() || ";\"".contains(sign));
    let word = words.find(|word| has_pointers(word))?;
    Some(cages_of_pointers(word).map(Game::without_givens))
}

/// `3x3::k:`, or `3x3:d:k:` for a killer with diagonals, and then a number for each cell.
pub fn with_numbers(word: &str) -> Option<Result<Game, GameError>> {
    let rest = word.strip_prefix("3x3:").or_else(|| word.strip_prefix("3X3:"))?;
    let (flags, numbers) = rest.split_once(['k', 'K'])?;
    let has_diagonals = match flags {
        "" | ":" => false,
        "d:" | "D:" => true,
        _ => return None,
    };
    Some(cages_of_numbers(numbers.strip_prefix(':')?).map(|mut rules| {
        if has_diagonals {
            rules.push(rules::bare("diagonal"));
        }
        Game::without_givens(rules)
    }))
}

/// Whether the text ends in a whole killer, whose last pointers may look like a fence of code.
pub fn ends_in_killer(text: &str) -> bool {
    text.split_whitespace().next_back().is_some_and(|word| word.len() == 81 && has_pointers(word))
}

fn has_pointers(word: &str) -> bool {
    word.bytes().filter(|byte| b"<>^`'".contains(byte)).count() >= FEWEST_POINTERS
        && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || step_of(byte).is_some())
}

fn require_81(count: usize) -> Result<(), GameError> {
    if count == 81 {
        Ok(())
    } else {
        Err(GameError::malformed(format!("this killer has {count} cells, not 81")))
    }
}

/// Each cell has 256 times its cage's sum, plus the cage's number. A cell with the sum 0 is in no cage.
fn cages_of_numbers(text: &str) -> Result<Vec<StatedRule>, GameError> {
    const SUM_FACTOR: u16 = 256;
    let parse = |word: &str| {
        word.parse::<u16>()
            .map_err(|_| GameError::malformed(format!("`{word:.20}` is no number of a cage")))
    };
    let numbers: Vec<_> =
        text.trim_end_matches(':').split(':').map(parse).collect::<Result<_, _>>()?;
    require_81(numbers.len())?;
    let labels = numbers.iter().map(|&number| (number >= SUM_FACTOR).then_some(number));
    let cage = |cells: Vec<Cell>| {
        let total = numbers[cells[0].index_in(9)] / SUM_FACTOR;
        rules::on_cells("cage", Some(total.into()), cells)
    };
    Ok(maps::grouped(9, labels).into_iter().map(cage).collect())
}

fn step_of(symbol: u8) -> Option<(isize, isize)> {
    POINTERS.iter().find(|&&(pointer, _)| pointer == symbol).map(|&(_, step)| step)
}

/// The sums from 0 to 45 are written as `0-9A-Za-j`.
fn sum_of(symbol: u8) -> Option<i32> {
    match symbol {
        b'0'..=b'9' => Some(i32::from(symbol - b'0')),
        b'A'..=b'Z' => Some(i32::from(symbol - b'A') + 10),
        b'a'..=b'j' => Some(i32::from(symbol - b'a') + 36),
        _ => None,
    }
}

/// One cell of a cage has its sum, and each other points at a neighbour in the cage.
fn cages_of_pointers(text: &str) -> Result<Vec<StatedRule>, GameError> {
    require_81(text.len())?;
    let symbols = text.as_bytes();
    let mut joins = Vec::new();
    for (cell, &symbol) in Cell::all_in(9).zip(symbols) {
        if let Some(next) = step_of(symbol).and_then(|step| cell.moved(step, 9)) {
            joins.push([cell.index_in(9), next.index_in(9)]);
        } else if sum_of(symbol).is_none() {
            let symbol = char::from(symbol);
            let reason = format!("`{symbol}` in {cell} is no sum, and points at no cell");
            return Err(GameError::malformed(reason));
        }
    }
    let mut cages = Vec::new();
    for cells in maps::grouped(9, maps::components(81, joins).into_iter().map(Some)) {
        // The sum 0 marks a cage with no sum, or a single cell that is in no cage.
        match cells.iter().find_map(|cell| sum_of(symbols[cell.index_in(9)])) {
            Some(0) if cells.len() == 1 => {}
            Some(0) => cages.push(rules::on_cells("cage", None, cells)),
            Some(total) => cages.push(rules::on_cells("cage", Some(total), cells)),
            None => {
                let reason = format!("the pointers at {} go round in a circle", cells[0]);
                return Err(GameError::malformed(reason));
            }
        }
    }
    Ok(cages)
}
