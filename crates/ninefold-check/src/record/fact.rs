//! A statement that one candidate is true, or that it is false.

use std::fmt;

use serde::Deserialize;

use crate::rejection::Check;
use crate::terms::{Candidate, Number};

/// A record writes it as `r1c2=5` or `r1c2<>5`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Fact {
    pub candidate: Candidate,
    pub holds: bool,
}

impl Fact {
    pub fn placing(candidate: Candidate) -> Fact {
        Fact { candidate, holds: true }
    }

    pub fn removing(candidate: Candidate) -> Fact {
        Fact { candidate, holds: false }
    }

    pub fn opposite(self) -> Fact {
        Fact { holds: !self.holds, ..self }
    }
}

impl TryFrom<String> for Fact {
    type Error = String;

    fn try_from(text: String) -> Check<Fact> {
        let [row, column, digit] =
            numbers_in(&text).ok_or("a fact is written as r1c2=5 or r1c2<>5")?;
        let candidate = Candidate {
            row: Number::try_from(row)?,
            column: Number::try_from(column)?,
            digit: Number::try_from(digit)?,
        };
        Ok(Fact { candidate, holds: text.contains('=') })
    }
}

/// The row, the column and the digit of a written fact.
fn numbers_in(text: &str) -> Option<[u8; 3]> {
    let (row, rest) = text.strip_prefix('r')?.split_once('c')?;
    let (column, digit) = rest.split_once('=').or_else(|| rest.split_once("<>"))?;
    Some([row.parse().ok()?, column.parse().ok()?, digit.parse().ok()?])
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "that {} is {}", self.candidate, self.holds)
    }
}
