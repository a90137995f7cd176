//! The numbers of the scale, and the levels that they fall into.

use std::fmt;
use std::str::FromStr;

/// A number on Sudoku Explainer's scale, exact to one decimal. It parses from and displays as `7.2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(u8);

impl Score {
    /// What the scale gives a puzzle that none of its techniques can finish.
    pub(super) const UNSOLVED: Score = Score(200);

    /// As a number.
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// The level that it falls into.
    pub fn level(self) -> Level {
        match self.0 {
            ..=15 => Level::Easy,
            16..=25 => Level::Medium,
            26..=44 => Level::Hard,
            45..=74 => Level::Expert,
            75.. => Level::Extreme,
        }
    }

    pub(super) fn from_tenths(tenths: u8) -> Score {
        Score(tenths)
    }

    pub(super) fn tenths(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

impl FromStr for Score {
    type Err = InvalidScore;

    fn from_str(text: &str) -> Result<Score, InvalidScore> {
        let tenths = text.trim().replace(',', ".").parse::<f64>().map(|value| 10.0 * value).ok();
        let exact = tenths.filter(|tenths| {
            (0.0..=200.0).contains(tenths) && (tenths - tenths.round()).abs() < 1e-6
        });
        exact.map(|tenths| Score(tenths.round() as u8)).ok_or_else(|| InvalidScore(text.to_owned()))
    }
}

/// Text that is no [`Score`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a rating: give a number from 0 to 20 with at most one decimal, such as 7.2")]
pub struct InvalidScore(String);

/// A band of ratings. It displays as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Up to 1.5: hidden singles.
    Easy,
    /// Up to 2.5: still no pencil marks needed.
    Medium,
    /// Up to 4.4: intersections, subsets, fish and wings.
    Hard,
    /// Up to 7.4: uniqueness and simple chains.
    Expert,
    /// Above 7.4.
    Extreme,
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Expert => "expert",
            Level::Extreme => "extreme",
        })
    }
}
