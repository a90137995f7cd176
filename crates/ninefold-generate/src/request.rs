//! What is asked of a puzzle, and whether a puzzle meets it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use ninefold_base::Budget;
use ninefold_core::rules::Rule;
use ninefold_core::{Grid, Puzzle};
use ninefold_logic::explain::Explainer;
use ninefold_logic::rate::{Level, RateError, Rater, Score};
use ninefold_logic::technique::Technique;

use super::clued::DRAWN;
use super::design::Design;
use super::{Pattern, Symmetry};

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
    pub pattern: Option<Pattern>,
    /// The puzzles to climb from.
    pub near: Option<Arc<[Grid]>>,
}

impl Request {
    /// A pattern brings its rules. A technique for clues that is asked for with no rules gets the clues
    /// of its example.
    pub fn completed(mut self) -> Request {
        self.design.rules.extend(self.pattern.iter().flat_map(|it| it.rules().iter()).cloned());
        if let Some(needs) =
            self.needs.filter(|it| it.reads_clues() && self.design.rules.is_empty())
        {
            let example = needs.example();
            let kinds = DRAWN.into_iter().filter(|&kind| example.rules().has(kind));
            self.design.rules = kinds.map(Rule::new).collect();
        }
        self
    }

    /// The numbers of clues that are both asked for and possible.
    pub fn clue_counts(&self) -> Vec<usize> {
        let is_wanted =
            |count: &usize| self.clues.as_ref().is_some_and(|clues| clues.contains(count));
        let is_allowed = |&count: &usize| self.symmetry.allows(count, self.design.size);
        self.possible_clues().filter(is_wanted).filter(is_allowed).collect()
    }

    /// With two digits missing from the givens, those could trade places, unless a clue tells them apart.
    pub fn possible_clues(&self) -> RangeInclusive<usize> {
        let size = self.design.size;
        let fewest = if self.design.has_clues() { 0 } else { size - 1 };
        if self.design.is_classic() { CLASSIC_CLUES } else { fewest..=size * size - 1 }
    }

    /// The level that the puzzle with this number must have, unless it may have any.
    pub fn level(&self, number: u64) -> Option<Level> {
        number.checked_rem(self.levels.len() as u64).map(|turn| self.levels[turn as usize])
    }

    /// The level and the ratings of each turn that restricts them.
    pub fn turns(&self) -> impl Iterator<Item = (Option<&Level>, RangeInclusive<Score>)> {
        (0..self.levels.len().max(1))
            .filter_map(|turn| Some((self.levels.get(turn), self.bounds(turn as u64)?)))
    }

    /// The ratings that the puzzle with this number may have, unless it may have any.
    fn bounds(&self, number: u64) -> Option<RangeInclusive<Score>> {
        let level = self.level(number).map(|level| level.scores());
        let ranges = level.into_iter().chain(self.rating.clone());
        ranges.reduce(|a, b| *a.start().max(b.start())..=*a.end().min(b.end()))
    }

    /// How far a proper classic puzzle is from the request, in givens and in tenths of its rating.
    pub fn distance(&self, puzzle: &Puzzle, budget: &Budget) -> usize {
        /// How far above is not worth the time to find out.
        const TOO_HARD: usize = 3;
        let clues = puzzle.givens().filled().count();
        let by_clues = self.clue_counts().iter().map(|count| count.abs_diff(clues)).min();
        let by_rating = self.bounds(0).map(|bounds| match rate_for(puzzle, &bounds, budget) {
            Ok(er) => bounds.start().tenths().saturating_sub(er.tenths()).into(),
            Err(_) => TOO_HARD,
        });
        by_clues.unwrap_or(0) + by_rating.unwrap_or(0)
    }

    /// The puzzle, or its drill, if it will do for this number. It must have one solution.
    pub fn accept(&self, number: u64, puzzle: Puzzle, budget: &Budget) -> Option<Puzzle> {
        self.accept_graded(number, puzzle, None, budget)
    }

    /// The same, for a puzzle whose level may be known already.
    pub fn accept_graded(
        &self,
        number: u64,
        puzzle: Puzzle,
        known: Option<Level>,
        budget: &Budget,
    ) -> Option<Puzzle> {
        if self
            .clues
            .as_ref()
            .is_some_and(|clues| !clues.contains(&puzzle.givens().filled().count()))
        {
            return None;
        }
        let due = match self.needs {
            Some(technique) => Some(where_due(technique, &puzzle, budget)?),
            None => None,
        };
        let rater = || Rater::new().budget(budget.clone());
        let is_in_bounds = match puzzle.rules().is_classic() {
            true => self.bounds(number).is_none_or(|bounds| {
                rate_for(&puzzle, &bounds, budget).is_ok_and(|er| bounds.contains(&er))
            }),
            false => self
                .level(number)
                .is_none_or(|level| known.or_else(|| rater().level(&puzzle).ok()) == Some(level)),
        };
        let has_effort = || {
            let effort = |wanted: &RangeInclusive<u32>| {
                rater().effort(&puzzle).is_ok_and(|effort| wanted.contains(&effort))
            };
            self.effort.as_ref().is_none_or(effort)
        };
        (is_in_bounds && has_effort()).then(|| due.filter(|_| self.is_drill).unwrap_or(puzzle))
    }
}

/// Where the easier techniques run out, if they do and `technique` then finishes the puzzle.
fn where_due(technique: Technique, puzzle: &Puzzle, budget: &Budget) -> Option<Puzzle> {
    let deduce = |from: &Puzzle, includes_it: bool| {
        let allowed = Technique::all()
            .filter(|&other| other < technique || (other == technique && includes_it));
        Explainer::new().budget(budget.clone()).using(allowed.collect()).deduce(from).ok()
    };
    let stuck = deduce(puzzle, false).filter(|easier| !easier.is_solved())?;
    deduce(stuck.end(), true)?.is_solved().then(|| stuck.end().clone())
}

/// The rating, as exactly as these bounds need it. One above them is an error.
fn rate_for(
    puzzle: &Puzzle,
    bounds: &RangeInclusive<Score>,
    budget: &Budget,
) -> Result<Score, RateError> {
    // With no upper bound, the rater can stop as soon as it passes the lower.
    let is_open = *bounds.end() >= Score::UNSOLVED;
    let limit = if is_open { *bounds.start() } else { *bounds.end() };
    match Rater::new().budget(budget.clone()).up_to(limit).rate(puzzle) {
        Err(RateError::Above(limit)) if is_open => Ok(limit),
        rating => rating.map(|rating| rating.er()),
    }
}
