//! The statements that a proof by cases assumes and derives.

use std::fmt;

use ninefold_base::{Candidate, Geometry};
use serde::{Serialize, Serializer};

use crate::position::Position;

/// The statement that a candidate is true, or that it is false. It displays as `r1c2=5` or `r1c2<>5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fact {
    /// The candidate that the statement is about.
    pub candidate: Candidate,
    /// Whether the candidate is true.
    pub holds: bool,
}

impl Fact {
    /// The statement that this candidate is true.
    pub fn is(candidate: Candidate) -> Fact {
        Fact { candidate, holds: true }
    }

    /// The statement that this candidate is false.
    pub fn is_not(candidate: Candidate) -> Fact {
        Fact { candidate, holds: false }
    }

    /// The negation of this statement.
    pub fn opposite(self) -> Fact {
        Fact { holds: !self.holds, ..self }
    }

    /// Whether this fact alone makes the other candidate false.
    #[inline]
    pub fn rules_out<G: Geometry>(self, position: &Position<G>, other: Candidate) -> bool {
        let Candidate { cell, digit } = self.candidate;
        if !self.holds {
            self.candidate == other
        } else if digit == other.digit {
            position.sees(cell, other.cell)
        } else {
            cell == other.cell
        }
    }

    fn sign(self) -> &'static str {
        if self.holds { "=" } else { "<>" }
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Candidate { cell, digit } = self.candidate;
        write!(f, "{cell}{}{digit}", self.sign())
    }
}

/// A fact is written as a string, since one record can hold tens of thousands. Its digit is a
/// number, whatever the puzzle's alphabet.
impl Serialize for Fact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Candidate { cell, digit } = self.candidate;
        serializer.collect_str(&format_args!("{cell}{}{}", self.sign(), digit.value()))
    }
}
