//! A puzzle's three ratings, and the rated steps that they are made from.

use std::fmt;

use super::score::{Level, Score};
use ninefold_logic::proof::Conclusions;
use ninefold_logic::technique::Technique;

/// A step as the scale sees it.
#[derive(Clone, Copy)]
pub(super) struct RatedStep {
    /// The step's rating, in tenths.
    pub tenths: u8,
    /// The nearest technique in the registry.
    pub technique: Technique,
    pub conclusions: Conclusions,
}

/// How hard a puzzle is. It displays as `ER/EP/ED`, such as `7.2/1.5/1.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rating {
    er: Score,
    ep: Score,
    ed: Score,
    hardest: Option<Technique>,
}

impl Rating {
    /// The rating proper: that of the hardest step. A full grid rates 0.0.
    pub fn er(&self) -> Score {
        self.er
    }

    /// The hardest step up to and including the first that places a digit.
    pub fn ep(&self) -> Score {
        self.ep
    }

    /// The first step.
    pub fn ed(&self) -> Score {
        self.ed
    }

    /// The level of [`er`](Self::er).
    pub fn level(&self) -> Level {
        self.er.level()
    }

    /// The technique of the hardest step, if there is a step.
    pub fn hardest(&self) -> Option<Technique> {
        self.hardest
    }

    pub(super) fn before_any_step() -> Rating {
        let zero = Score::default();
        Rating { er: zero, ep: zero, ed: zero, hardest: None }
    }

    /// Takes account of the next step of the solution.
    pub(super) fn record(&mut self, tenths: u8, technique: Technique, places_digit: bool) {
        let score = Score::from_tenths(tenths);
        let is_first_step = self.hardest.is_none();
        if is_first_step {
            self.ed = score;
        }
        if score > self.er {
            self.er = score;
            self.hardest = Some(technique);
        }
        if places_digit && !self.has_placement() {
            self.ep = self.er;
        }
    }

    /// Whether a step has placed a digit yet, which settles EP and ED.
    pub(super) fn has_placement(&self) -> bool {
        self.ep != Score::default()
    }

    /// The rating of a puzzle in which no technique applies after the steps so far.
    pub(super) fn unsolved(self) -> Rating {
        Rating { er: Score::UNSOLVED, ..self }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}/{}", self.er, self.ep, self.ed)
    }
}
