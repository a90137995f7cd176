//! SumoCue's line: `SumoCueV1`, and then `=5J2` for a cell with the given 5 in region 2.

use super::{Notation, nine_by_nine};
use crate::format::read::{ReadError, Reading, regions};

pub(super) struct SumoCue;

impl Notation for SumoCue {
    fn word(&self, word: &str) -> Option<Reading> {
        let cells = word.strip_prefix("SumoCueV1")?;
        let cell = |text: &str| match *text.as_bytes() {
            [digit, b'J', region] => Some((char::from(digit), region)),
            _ => None,
        };
        Some(match cells.split('=').skip(1).map(cell).collect::<Option<(String, Vec<u8>)>>() {
            Some((givens, labels)) => {
                nine_by_nine(&givens).and_then(|record| record.ruled([regions::jigsaw(&labels)]))
            }
            None => Err(ReadError::variant("SumoCue's killer cages")),
        })
    }
}
