//! A puzzle as another program holds it, and what several programs do alike.

use ninefold_base::{Digit, DigitSet, LARGEST_SIZE};
use ninefold_sheet::{Content, StatedRule};

use crate::error::GameError;

/// The side of the smallest grid.
pub(crate) const SMALLEST_SIZE: usize = 4;

/// A puzzle with the player's progress. Its size is supported and its digits fit that, but its rules
/// are not yet checked.
#[derive(Debug)]
pub struct Game {
    /// The number of rows.
    pub size: usize,
    /// What each cell holds, in reading order.
    pub contents: Vec<Content>,
    /// The rules besides those of the rows, the columns and the usual boxes.
    pub rules: Vec<StatedRule>,
    /// The digits of the solution that it stores, in reading order, with 0 for a blank.
    pub solution: Option<Vec<u8>>,
}

impl Game {
    /// There must be a content for each cell of a square.
    pub(crate) fn new(contents: Vec<Content>, rules: Vec<StatedRule>) -> Game {
        Game { size: contents.len().isqrt(), contents, rules, solution: None }
    }

    /// A 9x9 with these rules and no givens, as a killer is.
    pub(crate) fn without_givens(rules: Vec<StatedRule>) -> Game {
        Game::new(vec![Content::Empty; 81], rules)
    }
}

/// The size, if it is supported.
pub(crate) fn supported(size: usize) -> Result<usize, GameError> {
    if (SMALLEST_SIZE..=LARGEST_SIZE).contains(&size) {
        Ok(size)
    } else {
        Err(GameError::OtherSize(size))
    }
}

/// The cells that have these givens, where 0 is a blank.
pub(crate) fn givens(digits: &[u8]) -> Vec<Content> {
    digits.iter().map(|&value| Digit::new(value).map_or(Content::Empty, Content::Given)).collect()
}

/// The digits of a nine-bit mask, whose lowest bit stands for the digit 1.
pub(crate) fn marks_of_mask(mask: u16) -> Option<DigitSet> {
    (mask < 1 << 9).then(|| DigitSet::from_bits(mask.into()))
}
