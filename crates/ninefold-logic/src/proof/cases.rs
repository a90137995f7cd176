//! Reasoning under assumptions: cases, and the implications within them.

use std::fmt;

use ninefold_base::{Candidate, Geometry};
use serde::{Serialize, Serializer};

use super::{ByClue, Constraint};
use crate::position::Position;

/// That a candidate is true, or that it is false. It displays as `r1c2=5` or `r1c2<>5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fact {
    pub candidate: Candidate,
    pub holds: bool,
}

impl Fact {
    pub fn is(candidate: Candidate) -> Fact {
        Fact { candidate, holds: true }
    }

    pub fn is_not(candidate: Candidate) -> Fact {
        Fact { candidate, holds: false }
    }

    pub fn opposite(self) -> Fact {
        Fact { holds: !self.holds, ..self }
    }

    #[inline]
    pub fn rules_out<G: Geometry>(self, position: &Position<G>, other: Candidate) -> bool {
        let Candidate { cell, digit } = self.candidate;
        match self.holds {
            true if digit == other.digit => position.sees(cell, other.cell),
            true => cell == other.cell,
            false => self.candidate == other,
        }
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Candidate { cell, digit } = self.candidate;
        write!(f, "{cell}{}{digit}", if self.holds { "=" } else { "<>" })
    }
}

/// As text, since one record can hold tens of thousands. The digit is a number in any alphabet.
impl Serialize for Fact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Candidate { cell, digit } = self.candidate;
        let sign = if self.holds { "=" } else { "<>" };
        serializer.collect_str(&format_args!("{cell}{sign}{}", digit.value()))
    }
}

/// Earlier facts rule out all of a truth's candidates but one, which follows; or all of them,
/// which is a contradiction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Implication {
    /// The latest comes last.
    pub from: Vec<Fact>,
    pub by: Constraint,
    pub then: Option<Fact>,
}

/// One case for each candidate of `split`, each of which ends in a fact that settles `then`, or
/// in a contradiction. Without a split, one case that ends in a contradiction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Cases {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub split: Option<Constraint>,
    pub cases: Vec<Case>,
    pub then: Vec<Fact>,
}

/// An assumption, and what holds only under it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Case {
    pub assume: Fact,
    pub proof: Vec<Inference>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub enum Inference {
    Implication(Implication),
    Clue(Box<ByClue>),
    Cases(Cases),
}

impl Cases {
    /// The case ends in a contradiction, so its assumption is wrong.
    pub fn refuting(case: Case) -> Cases {
        let then = vec![case.assume.opposite()];
        Cases { split: None, cases: vec![case], then }
    }

    /// The truths that it uses at any depth, with repeats.
    pub fn truths(&self) -> Vec<Constraint> {
        let mut truths = Vec::from_iter(self.split);
        for inference in self.cases.iter().flat_map(|case| &case.proof) {
            match inference {
                Inference::Implication(implication) => truths.push(implication.by),
                Inference::Clue(by_clue) => truths.extend(by_clue.cited.truths()),
                Inference::Cases(cases) => truths.extend(cases.truths()),
            }
        }
        truths
    }

    /// The assumptions and implications that a reader has to follow.
    pub fn size(&self) -> usize {
        let size = |inference: &Inference| match inference {
            Inference::Implication(_) | Inference::Clue(_) => 1,
            Inference::Cases(cases) => cases.size(),
        };
        self.cases.iter().map(|case| 1 + case.proof.iter().map(size).sum::<usize>()).sum()
    }
}

impl Case {
    /// Those of its own scope.
    pub fn implications(&self) -> impl Iterator<Item = &Implication> + Clone {
        self.proof.iter().filter_map(|inference| match inference {
            Inference::Implication(implication) => Some(implication),
            Inference::Clue(_) | Inference::Cases(_) => None,
        })
    }

    /// Whether it has implications alone.
    pub fn is_flat(&self) -> bool {
        self.implications().count() == self.proof.len()
    }

    /// Whether it follows the digit of its assumption alone.
    pub fn follows_one_digit(&self) -> bool {
        let digit = self.assume.candidate.digit;
        self.proof.iter().all(|inference| match inference {
            Inference::Implication(implication) => implication.by.digit() == Some(digit),
            Inference::Clue(it) => {
                it.cited.sums.is_empty() && it.then.iter().all(|it| it.candidate.digit == digit)
            }
            Inference::Cases(_) => false,
        })
    }

    pub fn is_nishio(&self) -> bool {
        self.is_flat() && self.follows_one_digit()
    }

    /// Whether each fact follows from the one before alone, with no contradiction.
    pub fn is_chain(&self) -> bool {
        let follow = |last: Fact, next: &Implication| next.then.filter(|_| next.from == [last]);
        self.is_flat() && self.implications().try_fold(self.assume, follow).is_some()
    }

    /// Its last fact, unless it ends in a contradiction.
    pub fn end(&self) -> Option<Fact> {
        match self.proof.last() {
            None => Some(self.assume),
            Some(Inference::Implication(implication)) => implication.then,
            Some(Inference::Clue(by_clue)) => by_clue.then.last().copied(),
            Some(Inference::Cases(cases)) => cases.then.last().copied(),
        }
    }
}
