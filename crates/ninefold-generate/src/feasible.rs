//! Refuses a request that no puzzle can meet, and says why.

use std::ops::RangeInclusive;

use ninefold_base::Budget;
use ninefold_logic::rate::{Level, reach};
use ninefold_logic::technique::Technique;
use ninefold_search::Solver;

use super::request::Request;
use super::{GenerateError, Symmetry};

impl Request {
    /// What cannot be told within the budget passes.
    pub fn check(&self, budget: &Budget) -> Result<(), GenerateError> {
        let refuse = |reason: String| Err(GenerateError::Impossible(reason));
        self.design.check(budget).map_err(GenerateError::Impossible)?;
        self.check_pattern(budget)
            .and(self.check_starts(budget))
            .map_err(GenerateError::Impossible)?;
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

    fn check_pattern(&self, budget: &Budget) -> Result<(), String> {
        let Some(pattern) = &self.pattern else { return Ok(()) };
        pattern.check(&self.design, budget)?;
        if self.clues.is_some() || self.symmetry != Symmetry::None || self.near.is_some() {
            Err("a pattern places every given, so leave out `clues`, `symmetry` and `near`"
                .to_owned())
        } else if !self.possible_clues().contains(&pattern.clues()) {
            let possible = span(&self.possible_clues());
            Err(format!(
                "the pattern has {} givens, and a puzzle has from {possible}",
                pattern.clues()
            ))
        } else {
            Ok(())
        }
    }

    fn check_starts(&self, budget: &Budget) -> Result<(), String> {
        let Some(starts) = &self.near else { return Ok(()) };
        if starts.is_empty() {
            return Err("there is no puzzle to climb from".to_owned());
        } else if !self.design.is_classic() || starts.iter().any(|it| !it.rules().is_classic()) {
            return Err("only a classic 9x9 can be climbed from".to_owned());
        } else if self.levels.len() > 1 {
            return Err("a climb leads to one level, so ask for no more".to_owned());
        }
        for (start, number) in starts.iter().zip(1..) {
            let fault = match Solver::within(budget).solve(&start.clone().into()) {
                Err(error) if error.is_undecided() => break,
                Err(error) => error.to_string(),
                _ if self.symmetry.holds_for(start) => continue,
                _ => format!("no {} symmetry", self.symmetry),
            };
            return Err(format!("puzzle {number} of those to climb from has {fault}"));
        }
        Ok(())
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
}

fn span<T: std::fmt::Display + PartialEq>(range: &RangeInclusive<T>) -> String {
    let (start, end) = (range.start(), range.end());
    if start == end { start.to_string() } else { format!("{start} to {end}") }
}
