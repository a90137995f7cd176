//! The numbers of the scale, and the levels that they fall into.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A number on Sudoku Explainer's scale, exact to one decimal. It parses from and displays as `7.2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(u8);

impl Score {
    /// The score as a number, such as 7.2.
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// The level that it falls into.
    pub fn level(self) -> Level {
        Level::all().find(|level| self <= *level.scores().end()).unwrap_or(Level::Extreme)
    }

    pub(super) fn from_tenths(tenths: u8) -> Score {
        Score(tenths)
    }
}

#[doc(hidden)]
impl Score {
    /// What the scale gives a puzzle that none of its techniques can finish.
    pub const UNSOLVED: Score = Score(200);

    /// The score in tenths, such as 72.
    pub fn tenths(self) -> u8 {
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
        let invalid = || InvalidScore(text.to_owned());
        let value: f64 = text.trim().replace(',', ".").parse().map_err(|_| invalid())?;
        let tenths = 10.0 * value;
        let is_in_range = (0.0..=f64::from(Score::UNSOLVED.0)).contains(&tenths);
        let is_whole = (tenths - tenths.round()).abs() < 1e-6;
        if is_in_range && is_whole { Ok(Score(tenths.round() as u8)) } else { Err(invalid()) }
    }
}

/// Text that is not a [`Score`].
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

impl Level {
    /// Every level, the easiest first.
    pub fn all() -> impl Iterator<Item = Level> {
        [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme].into_iter()
    }

    /// The name that the command line and [`FromStr`] know it by.
    pub fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Expert => "expert",
            Level::Extreme => "extreme",
        }
    }

    /// The ratings that fall into it.
    pub fn scores(self) -> RangeInclusive<Score> {
        match self {
            Level::Easy => Score(0)..=Score(15),
            Level::Medium => Score(16)..=Score(25),
            Level::Hard => Score(26)..=Score(44),
            Level::Expert => Score(45)..=Score(74),
            Level::Extreme => Score(75)..=Score::UNSOLVED,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Level, UnknownLevel> {
        let known = Level::all().find(|level| level.name().eq_ignore_ascii_case(name.trim()));
        known.ok_or_else(|| UnknownLevel(name.to_owned()))
    }
}

/// A name that no [`Level`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown level `{0}`; the levels are {names}", names = Vec::from_iter(Level::all().map(Level::name)).join(", "))]
pub struct UnknownLevel(String);
