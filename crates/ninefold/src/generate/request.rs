//! What is asked of a puzzle: whether it can be met, and whether a puzzle meets it.

use std::ops::RangeInclusive;

use super::clued::DRAWN;
use super::design::Design;
use super::{GenerateError, Symmetry};
use crate::explain::Explainer;
use crate::model::Puzzle;
use crate::rate::{Level, RateError, Rater, Score, reach};
use crate::rules::Rule;
use crate::technique::Technique;

/// McGuire, Tugemann and Civario proved that no puzzle has 16.
const CLASSIC_CLUES: RangeInclusive<usize> = 17..=80;

#[derive(Clone, Debug, Default)]
pub(super) struct Request {
    pub design: Design,
    pub levels: Vec<Level>,
    pub rating: Option<RangeInclusive<Score>>,
    pub clues: Option<RangeInclusive<usize>>,
    pub effort: Option<RangeInclusive<u32>>,
    pub symmetry: Symmetry,
    pub needs: Option<Technique>,
    pub is_drill: bool,
}

impl Request {
    /// A technique for clues that is asked for with no rules gets the clues of its example.
    pub fn completed(mut self) -> Request {
        if let Some(needs) =
            self.needs.filter(|it| it.reads_clues() && self.design.rules.is_empty())
        {
            let example = needs.example();
            let kinds = DRAWN.into_iter().filter(|&kind| example.rules().has(kind));
            self.design.rules = kinds.map(Rule::new).collect();
        }
        self
    }

    pub fn check(&self) -> Result<(), GenerateError> {
        let refuse = |reason: String| Err(GenerateError::Impossible(reason));
        self.design.check().map_err(GenerateError::Impossible)?;
        if self.is_drill && self.needs.is_none() {
            return refuse("a drill must name the technique that it needs".to_owned());
        }
        if let Some(effort) =
            self.effort.as_ref().filter(|effort| effort.is_empty() || *effort.end() == 0)
        {
            return refuse(format!(
                "no puzzle has an effort of {}: it is at least 1, and a range has the lower first",
                span(effort)
            ));
        }
        if let Some(clues) = self.clues.as_ref().filter(|_| self.clue_counts().is_empty()) {
            let (possible, size) = (self.possible_clues(), self.design.size);
            let why = match clues.start() <= possible.end() && clues.end() >= possible.start() {
                _ if clues.is_empty() => "give the smaller number first".to_owned(),
                true => format!(
                    "{} symmetry takes a multiple of {}{}",
                    self.symmetry,
                    self.symmetry.step(size),
                    if size % 2 == 1 { ", or one more" } else { "" }
                ),
                false => format!("a puzzle has from {}", span(&possible)),
            };
            return refuse(format!("no puzzle has {} clues: {why}", span(clues)));
        }
        if self.design.is_classic() { self.check_ratings() } else { self.check_variant() }
    }

    fn check_variant(&self) -> Result<(), GenerateError> {
        let is_beyond_singles = self.levels.iter().any(|&level| level > Level::Easy);
        let reason = if self.rating.is_some() {
            "only a classic 9x9 has a rating; ask for a level"
        } else if self.needs.is_some_and(Technique::reads_clues) && !self.design.has_clues() {
            "only a puzzle with sums, lines or other clues needs that technique"
        } else if is_beyond_singles && self.design.size == 4 && self.design.rules.is_empty() {
            "every 4x4 is easy: hidden singles solve it"
        } else {
            return Ok(());
        };
        Err(GenerateError::Impossible(reason.to_owned()))
    }

    fn check_ratings(&self) -> Result<(), GenerateError> {
        let refuse = |reason: String| Err(GenerateError::Impossible(reason));
        if let Some(technique) = self.needs.filter(|needs| !needs.is_classic()) {
            return refuse(format!("no classic puzzle needs {technique}; ask for further rules"));
        }
        for (level, bounds) in self.turns() {
            let rated = self.rating.as_ref().map(|rating| format!("rated {}", span(rating)));
            let named = level.map(|level| format!("{level} ({})", span(&level.scores())));
            let wanted = Vec::from_iter(named.into_iter().chain(rated)).join(" and ");
            let mut ratings = reach::ratings().filter(|rating| bounds.contains(rating)).peekable();
            if ratings.peek().is_none() {
                let is_reversed = self.rating.as_ref().is_some_and(RangeInclusive::is_empty);
                let why = if is_reversed {
                    "give the lower rating first"
                } else {
                    "the scale has no such rating"
                };
                return refuse(format!("no puzzle is {wanted}: {why}"));
            }
            if let Some((technique, reach)) = self.needs.map(|needs| (needs, reach::needing(needs)))
                && !ratings.any(|rating| reach.contains(&rating))
            {
                let limit = match bounds.end() < reach.start() {
                    true => format!("at least {}", reach.start()),
                    false => format!("at most {}", reach.end()),
                };
                return refuse(format!(
                    "no puzzle that needs {technique} is {wanted}: it rates {limit}"
                ));
            }
        }
        let fewest = self.clue_counts().first().copied().unwrap_or_default();
        let most = reach::most_with_clues(fewest);
        let bounds = self.turns().map(|(_, bounds)| bounds);
        if bounds.chain(self.needs.map(reach::needing)).any(|wanted| *wanted.start() > most) {
            return refuse(format!(
                "no puzzle with {fewest} clues is so hard: it rates at most {most}"
            ));
        }
        Ok(())
    }

    /// The numbers of clues that are both asked for and possible.
    pub fn clue_counts(&self) -> Vec<usize> {
        let is_wanted =
            |count: &usize| self.clues.as_ref().is_some_and(|clues| clues.contains(count));
        let is_allowed = |&count: &usize| self.symmetry.allows(count, self.design.size);
        self.possible_clues().filter(is_wanted).filter(is_allowed).collect()
    }

    /// With two digits missing from the givens, those could trade places, unless a clue tells them apart.
    fn possible_clues(&self) -> RangeInclusive<usize> {
        let size = self.design.size;
        let fewest = if self.design.has_clues() { 0 } else { size - 1 };
        if self.design.is_classic() { CLASSIC_CLUES } else { fewest..=size * size - 1 }
    }

    /// The level that the puzzle with this number must have, unless it may have any.
    pub fn level(&self, number: u64) -> Option<Level> {
        number.checked_rem(self.levels.len() as u64).map(|turn| self.levels[turn as usize])
    }

    /// The level and the ratings of each turn that restricts them.
    fn turns(&self) -> impl Iterator<Item = (Option<&Level>, RangeInclusive<Score>)> {
        (0..self.levels.len().max(1))
            .filter_map(|turn| Some((self.levels.get(turn), self.bounds(turn as u64)?)))
    }

    /// The ratings that the puzzle with this number may have, unless it may have any.
    fn bounds(&self, number: u64) -> Option<RangeInclusive<Score>> {
        let level = self.level(number).map(|level| level.scores());
        let ranges = level.into_iter().chain(self.rating.clone());
        ranges.reduce(|a, b| *a.start().max(b.start())..=*a.end().min(b.end()))
    }

    /// The puzzle, or its drill, if it will do for this number. It must have one solution.
    pub fn accept(&self, number: u64, puzzle: Puzzle) -> Option<Puzzle> {
        if self
            .clues
            .as_ref()
            .is_some_and(|clues| !clues.contains(&puzzle.givens().filled().count()))
        {
            return None;
        }
        let due = match self.needs {
            Some(technique) => Some(where_due(technique, &puzzle)?),
            None => None,
        };
        let is_in_bounds = match puzzle.rules().is_classic() {
            true => self.bounds(number).is_none_or(|bounds| rates_within(&puzzle, &bounds)),
            false => {
                self.level(number).is_none_or(|level| Rater::new().level(&puzzle) == Ok(level))
            }
        };
        let has_effort = || {
            let effort = |wanted: &RangeInclusive<u32>| {
                Rater::new().effort(&puzzle).is_ok_and(|effort| wanted.contains(&effort))
            };
            self.effort.as_ref().is_none_or(effort)
        };
        (is_in_bounds && has_effort()).then(|| due.filter(|_| self.is_drill).unwrap_or(puzzle))
    }
}

/// Where the easier techniques run out, if they do and `technique` then finishes the puzzle.
fn where_due(technique: Technique, puzzle: &Puzzle) -> Option<Puzzle> {
    let deduce = |from: &Puzzle, includes_it: bool| {
        let allowed = Technique::all()
            .filter(|&other| other < technique || (other == technique && includes_it))
            // Nets were the next technique in release 0.1.0, and a seed keeps its puzzles.
            .filter(|other| technique != Technique::FORCING_NET || other.group() != "exotic");
        Explainer::new().using(allowed.collect()).deduce(from).ok()
    };
    let stuck = deduce(puzzle, false).filter(|easier| !easier.is_solved())?;
    deduce(stuck.end(), true)?.is_solved().then(|| stuck.end().clone())
}

fn rates_within(puzzle: &Puzzle, bounds: &RangeInclusive<Score>) -> bool {
    // With no upper bound, the climb can stop as soon as it passes the lower.
    let is_open = *bounds.end() >= Score::UNSOLVED;
    match Rater::new().up_to(if is_open { *bounds.start() } else { *bounds.end() }).rate(puzzle) {
        Ok(rating) => bounds.contains(&rating.er()),
        Err(error) => is_open && matches!(error, RateError::Above(_)),
    }
}

fn span<T: std::fmt::Display + PartialEq>(range: &RangeInclusive<T>) -> String {
    let (start, end) = (range.start(), range.end());
    if start == end { start.to_string() } else { format!("{start} to {end}") }
}
