//! SumoCue's line: `SumoCueV1`, and then `=5J2` for a cell with the given 5 in region 2.

use super::common::nine_by_nine;
use super::signature::Notation;
use crate::format::read::{ReadError, Reading, regions};

pub(super) struct SumoCue;

impl Notation for SumoCue {
    fn word(&self, word: &str) -> Option<Reading> {
        let cells = word.strip_prefix("SumoCueV1")?;
        let cell = |text: &str| match *text.as_bytes() {
            [digit, b'J', region] => Some((char::from(digit), region)),
            _ => None,
        };
        let cells: Option<(String, Vec<u8>)> = cells.split('=').skip(1).map(cell).collect();
        Some(match cells {
            Some((givens, labels)) => nine_by_nine(&givens)
                .and_then(|record| record.with_rules([regions::jigsaw(&labels)])),
            None => Err(ReadError::variant("SumoCue's killer cages")),
        })
    }
}
