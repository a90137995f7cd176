//! What is asked of a puzzle, and whether a puzzle meets it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use ninefold_base::Budget;
use ninefold_core::rules::{Rule, RuleKind};
use ninefold_core::{Grid, Puzzle};
use ninefold_logic::explain::Explainer;
use ninefold_logic::technique::Technique;
use ninefold_rate::{Level, RateError, Rater, Score};

use crate::pattern::Pattern;
use crate::symmetry::Symmetry;
use crate::variant::Variant;

/// The numbers of givens that a classic puzzle can have. McGuire, Tugemann and Civario proved that none has 16.
const CLASSIC_GIVENS: RangeInclusive<usize> = 17..=80;
/// The distance of a puzzle that rates above the request. Finding out by how much would take too long.
const DISTANCE_IF_TOO_HARD: usize = 3;

#[derive(Clone, Debug, Default)]
pub(crate) struct Request {
    pub variant: Variant,
    /// The puzzles take these levels in turn.
    pub levels: Vec<Level>,
    /// Whether a puzzle that is not classic may fall short of its level, which then only bounds it.
    pub may_be_easier: bool,
    pub rating: Option<RangeInclusive<Score>>,
    /// The number of givens, which the options call `clues`.
    pub givens: Option<RangeInclusive<usize>>,
    pub effort: Option<RangeInclusive<u32>>,
    pub symmetry: Symmetry,
    pub needs: Option<Technique>,
    pub is_drill: bool,
    pub pattern: Option<Pattern>,
    /// The puzzles to climb from.
    pub near: Option<Arc<[Grid]>>,
}

impl Request {
    /// Adds the rules that the pattern was written with. If there are still no rules, a needed technique for
    /// clues gets the kinds of clue that its example has.
    pub fn add_implied_rules(&mut self) {
        let rules = &mut self.variant.rules;
        if let Some(pattern) = &self.pattern {
            rules.extend(pattern.rules().iter().cloned());
        }
        if let Some(technique) = self.needs
            && technique.reads_clues()
            && rules.is_empty()
        {
            let example = technique.example();
            let kinds =
                RuleKind::drawn_clues().into_iter().filter(|&kind| example.rules().has(kind));
            rules.extend(kinds.map(Rule::new));
        }
    }

    /// The numbers of givens that are both asked for and possible, in rising order. There are none if no
    /// number is asked for.
    pub fn given_counts(&self) -> Vec<usize> {
        let Some(wanted) = &self.givens else { return Vec::new() };
        let counts = self.possible_given_counts().filter(|count| wanted.contains(count));
        counts.filter(|&count| self.symmetry.allows(count, self.variant.size)).collect()
    }

    /// The numbers of givens that a puzzle of this size and these rules may have.
    pub fn possible_given_counts(&self) -> RangeInclusive<usize> {
        if self.variant.is_classic() {
            return CLASSIC_GIVENS;
        }
        let size = self.variant.size;
        // Two digits that are both missing from the givens could trade places, unless a clue tells them apart.
        let fewest = if self.variant.has_clues() { 0 } else { size - 1 };
        fewest..=size * size - 1
    }

    /// The level that the puzzle with this number must have, or `None` if it may have any.
    pub fn level(&self, number: u64) -> Option<Level> {
        let index = number.checked_rem(self.levels.len() as u64)?;
        Some(self.levels[index as usize])
    }

    /// The ratings that the puzzle with this number may have, or `None` if it may have any.
    pub fn rating_bounds(&self, number: u64) -> Option<RangeInclusive<Score>> {
        match (self.level(number).map(Level::scores), self.rating.clone()) {
            (Some(of_level), Some(asked)) => {
                Some(*of_level.start().max(asked.start())..=*of_level.end().min(asked.end()))
            }
            (of_level, asked) => of_level.or(asked),
        }
    }

    /// How far a proper classic puzzle is from the request: in givens, plus in tenths of a rating.
    pub fn distance(&self, puzzle: &Puzzle, budget: &Budget) -> usize {
        let givens = puzzle.givens().filled().count();
        let by_givens = self.given_counts().iter().map(|count| count.abs_diff(givens)).min();
        let by_rating =
            self.rating_bounds(0).map(|bounds| match rate_for(puzzle, &bounds, budget) {
                Ok(rating) => bounds.start().tenths().saturating_sub(rating.tenths()).into(),
                Err(_) => DISTANCE_IF_TOO_HARD,
            });
        by_givens.unwrap_or(0) + by_rating.unwrap_or(0)
    }

    /// The puzzle, or its drill, if it meets the request for this number. It must have one solution.
    pub fn accept(&self, number: u64, puzzle: Puzzle, budget: &Budget) -> Option<Puzzle> {
        self.accept_graded(number, puzzle, None, budget)
    }

    /// Does the same as [`accept`](Self::accept), for a puzzle whose level may be known already.
    pub fn accept_graded(
        &self,
        number: u64,
        puzzle: Puzzle,
        known_level: Option<Level>,
        budget: &Budget,
    ) -> Option<Puzzle> {
        if let Some(wanted) = &self.givens
            && !wanted.contains(&puzzle.givens().filled().count())
        {
            return None;
        }
        let drill = match self.needs {
            Some(technique) => Some(position_needing(technique, &puzzle, budget)?),
            None => None,
        };
        if !self.has_difficulty(number, &puzzle, known_level, budget)
            || !self.has_effort(&puzzle, budget)
        {
            return None;
        }
        match drill {
            Some(drill) if self.is_drill => Some(drill),
            _ => Some(puzzle),
        }
    }

    /// A classic puzzle is judged by its rating, and any other by its level.
    fn has_difficulty(
        &self,
        number: u64,
        puzzle: &Puzzle,
        known_level: Option<Level>,
        budget: &Budget,
    ) -> bool {
        if puzzle.rules().is_classic() {
            let Some(bounds) = self.rating_bounds(number) else { return true };
            rate_for(puzzle, &bounds, budget).is_ok_and(|rating| bounds.contains(&rating))
        } else {
            let Some(wanted) = self.level(number) else { return true };
            self.may_be_easier
                || known_level.or_else(|| rater(budget).level(puzzle).ok()) == Some(wanted)
        }
    }

    fn has_effort(&self, puzzle: &Puzzle, budget: &Budget) -> bool {
        let Some(wanted) = &self.effort else { return true };
        rater(budget).effort(puzzle).is_ok_and(|effort| wanted.contains(&effort))
    }
}

fn rater(budget: &Budget) -> Rater {
    Rater::new().budget(budget.clone())
}

/// The position in which all the techniques that are easier than this one are stuck. `None` if they solve the
/// puzzle, or if they cannot finish it even with this one.
fn position_needing(technique: Technique, puzzle: &Puzzle, budget: &Budget) -> Option<Puzzle> {
    let explainer = Explainer::new().budget(budget.clone());
    let easier = Technique::all().filter(|&other| other < technique);
    let stuck = explainer.clone().using(easier.collect()).deduce(puzzle).ok()?;
    if stuck.is_solved() {
        return None;
    }
    let with_technique = Technique::all().filter(|&other| other <= technique);
    let finish = explainer.using(with_technique.collect()).deduce(stuck.end()).ok()?;
    finish.is_solved().then(|| stuck.end().clone())
}

/// The rating, only as exactly as these bounds need it. A rating above them is an error.
fn rate_for(
    puzzle: &Puzzle,
    bounds: &RangeInclusive<Score>,
    budget: &Budget,
) -> Result<Score, RateError> {
    // With no upper bound, the rater can stop as soon as it passes the lower one.
    let has_no_upper_bound = *bounds.end() >= Score::UNSOLVED;
    let limit = if has_no_upper_bound { *bounds.start() } else { *bounds.end() };
    match rater(budget).up_to(limit).rate(puzzle) {
        Err(RateError::Above(limit)) if has_no_upper_bound => Ok(limit),
        rating => rating.map(|rating| rating.er()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn needs_a_net(text: &str) -> bool {
        let request = Request { needs: Some(Technique::FORCING_NET), ..Request::default() };
        request.accept(0, text.parse().unwrap(), &Budget::new()).is_some()
    }

    /// Puzzles that need a net are too rare to generate in a test, so this offers known ones to the request.
    #[test]
    fn a_forcing_net_is_needed_only_where_every_easier_technique_is_stuck() {
        let beyond_the_others =
            ".2....3..5....1.2...36..9...1..4......71.6..5..97.8....7.2...1....8.37..........4";
        assert!(needs_a_net(beyond_the_others));

        // Forcing chains are stuck on these two, but the exotic patterns that come before nets finish them.
        for within_exotic_patterns in [
            ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7..1..",
            "1.4.....2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
        ] {
            assert!(!needs_a_net(within_exotic_patterns), "{within_exotic_patterns}");
        }
    }
}
