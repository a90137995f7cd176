//! The two ways in which the forums write a 9x9 killer on one line.

use ninefold_base::Cell;

use super::Notation;
use crate::format::Format;
use crate::format::read::{ReadError, Reading, Record, regions};
use crate::model::Grid;
use crate::rules::{Rule, RuleKind, Rules};

/// Each with the step to the cell that it points at.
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

/// A killer has far more, and no other text has so many.
const FEWEST_POINTERS: usize = 12;

pub(super) struct ForumKiller;

impl Notation for ForumKiller {
    /// Pointers would part words.
    fn line(&self, line: &str) -> Option<Reading> {
        let words = line
            .contains(['^', '<', '`'])
            .then(|| line.split(|sign: char| sign.is_whitespace() || ";\"".contains(sign)));
        Some(record(pointed(words?.find(|word| is_pointed(word))?)))
    }

    fn word(&self, word: &str) -> Option<Reading> {
        let (head, numbers) = word
            .strip_prefix('3')?
            .strip_prefix(['x', 'X'])?
            .strip_prefix("3:")?
            .split_once(['k', 'K'])?;
        let diagonal = match head {
            "" | ":" => None,
            "d:" | "D:" => Some(Rule::new(RuleKind::DIAGONAL)),
            _ => return None,
        };
        Some(record(
            numbered(numbers.strip_prefix(':')?)
                .map(|cages| cages.into_iter().chain(diagonal).collect()),
        ))
    }
}

/// Whether the text ends in a whole killer, whose last pointers may look like a fence of code.
pub(crate) fn ends_in_killer(text: &str) -> bool {
    text.split_whitespace().next_back().is_some_and(|word| word.len() == 81 && is_pointed(word))
}

fn is_pointed(word: &str) -> bool {
    word.bytes().filter(|byte| b"<>^`'".contains(byte)).count() >= FEWEST_POINTERS
        && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || step_of(byte).is_some())
}

fn record(rules: Result<Vec<Rule>, ReadError>) -> Reading {
    Ok(Record::new(Grid::empty(&Rules::classic().with(rules?)?), Format::Rules, 1))
}

fn require_81(count: usize) -> Result<(), ReadError> {
    if count == 81 {
        Ok(())
    } else {
        Err(ReadError::malformed(format!("this killer has {count} cells, not 81")))
    }
}

/// Each cell has 256 times its cage's sum, plus the cage's number. With the sum 0 it is in none.
fn numbered(text: &str) -> Result<Vec<Rule>, ReadError> {
    let number = |word: &str| {
        word.parse::<u16>()
            .map_err(|_| ReadError::malformed(format!("`{word:.20}` is no number of a cage")))
    };
    let numbers: Vec<_> =
        text.trim_end_matches(':').split(':').map(number).collect::<Result<_, _>>()?;
    require_81(numbers.len())?;
    let cages =
        regions::grouped(9, numbers.iter().map(|&number| (number >= 256).then_some(number)));
    Ok(cages
        .into_iter()
        .map(|cells| regions::cage(Some(i32::from(numbers[cells[0].index_in(9)] / 256)), cells))
        .collect())
}

fn step_of(symbol: u8) -> Option<(isize, isize)> {
    POINTERS.iter().find(|&&(pointer, _)| pointer == symbol).map(|&(_, step)| step)
}

/// One cell of a cage has its sum as `0-9A-Za-j`, and each other points at a neighbour in the cage.
fn pointed(text: &str) -> Result<Vec<Rule>, ReadError> {
    require_81(text.len())?;
    let (mut sums, mut joins) = ([0; 81], Vec::new());
    for (cell, symbol) in Cell::all_in(9).zip(text.bytes()) {
        match (symbol, step_of(symbol).and_then(|step| cell.moved(step, 9))) {
            (_, Some(next)) => joins.push([cell, next].map(|cell| cell.index_in(9))),
            (b'0'..=b'9', _) => sums[cell.index_in(9)] = i32::from(symbol - b'0'),
            (b'A'..=b'Z', _) => sums[cell.index_in(9)] = i32::from(symbol - b'A') + 10,
            (b'a'..=b'j', _) => sums[cell.index_in(9)] = i32::from(symbol - b'a') + 36,
            _ => {
                return Err(ReadError::malformed(format!(
                    "`{}` in {cell} is no sum, and points at no cell",
                    char::from(symbol)
                )));
            }
        }
    }
    // A cage whose sum is written as 0 has none.
    let (labels, is_zero) =
        (regions::joined(81, joins), |cell: &Cell| text.as_bytes()[cell.index_in(9)] == b'0');
    let cage = |cells: Vec<Cell>| match cells.iter().map(|cell| sums[cell.index_in(9)]).sum() {
        0 if !cells.iter().any(is_zero) => {
            Err(ReadError::malformed(format!("the pointers at {} go round in a circle", cells[0])))
        }
        total => Ok(regions::cage((total > 0).then_some(total), cells)),
    };
    let cages = regions::grouped(9, labels.into_iter().map(Some)).into_iter();
    cages.filter(|cells| cells.len() > 1 || !is_zero(&cells[0])).map(cage).collect()
}
