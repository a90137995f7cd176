//! Looks for a drill. The search is bounded by attempts and not by time, so a seed always has the same drill.

use std::ops::Range;

use ninefold_base::{Budget, Random, Undecided};
use ninefold_core::Puzzle;
use ninefold_core::rules::Rule;
use ninefold_logic::explain::Explainer;
use ninefold_logic::technique::{Technique, Techniques};
use ninefold_rate::Level;

use super::home::{Home, SMALL};
use crate::attempt::{Attempt, AttemptRunner};
use crate::error::GenerateError;
use crate::feasible;
use crate::request::Request;
use crate::variant::Variant;

/// Each line has a technique's id and a classic puzzle.
const STOCK: &str = include_str!("stock.txt");
/// A finder need not see its pattern in every disguise.
const MOST_DISGUISES: u64 = 20;

/// How many puzzles are tried for a position in which all the easier techniques are stuck. As many more are then
/// tried for one in which only the basics are.
const PLAIN_ATTEMPTS: u64 = 1024;
/// The same for small grids with clues, and then for larger ones and for any above 9x9. Each takes far longer to make.
const SMALL_CLUED_ATTEMPTS: u64 = 256;
const SLOW_ATTEMPTS: u64 = 48;
/// Classic puzzles are dug side by side, so many at a time.
const CLASSIC_ROUND: u64 = 16;

/// The hardest of the techniques that every player tries first.
const HARDEST_BASIC: Technique = Technique::HIDDEN_PAIR;
/// A first lesson's grid is fuller than a minimal puzzle, so that there is plenty to find.
const BEGINNER_GIVENS: usize = 36;

/// What a drill is to be like.
#[derive(Clone, Debug)]
pub struct DrillRequest {
    /// What it practises.
    pub technique: Technique,
    /// The same seed and request always give the same drill.
    pub seed: u64,
    /// The number of rows, or `None` for a size that suits the technique.
    pub size: Option<usize>,
    /// Further rules, as a generator takes them. Any that the technique cannot do without are added.
    pub rules: Vec<Rule>,
}

/// A position with one solution, in which a technique applies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    /// The puzzle, with the entries and marks that the easier techniques leave.
    pub position: Puzzle,
    /// Whether it is played with candidates. Singles are looked for in a bare grid, as they are in play.
    pub has_candidates: bool,
    /// Whether the first step there places a digit. Otherwise it removes candidates.
    pub places_digit: bool,
    /// What to find, for the player.
    pub task: &'static str,
}

impl DrillRequest {
    /// Makes the drill. The words of an `Impossible` are for a player.
    pub fn make(&self, budget: &Budget) -> Result<Drill, GenerateError> {
        let budget = &budget.started();
        let home = Home::of(self.technique);
        let request = self.puzzle_request(&home);
        if request.variant.fixed_rules().is_err() {
            let size = request.variant.size;
            let reason = format!("The rules of this drill do not fit a {size}x{size} grid.");
            return Err(GenerateError::Impossible(reason));
        }
        feasible::check(&request, budget).map_err(|reason| {
            GenerateError::Impossible(format!("There is no such drill, since {reason}."))
        })?;
        let found = self.search(&home, &request, budget).map_err(|_| GenerateError::OutOfTime)?;
        found.ok_or_else(|| {
            GenerateError::Impossible(format!(
                "{} did not come up in any puzzle of this kind. Try another size, or other rules.",
                self.technique.name()
            ))
        })
    }

    fn puzzle_request(&self, home: &Home) -> Request {
        let technique = self.technique;
        let mut variant =
            Variant { size: self.size.unwrap_or(home.size), rules: self.rules.clone() };
        let lacks_clues = technique.reads_clues() && !variant.has_clues();
        if home.needs_its_rules || lacks_clues || variant.rules.is_empty() {
            variant
                .rules
                .extend(home.rules().into_iter().filter(|rule| !self.rules.contains(rule)));
        }
        let allows_technique = |level: &Level| {
            level
                .ceiling(variant.has_clues())
                .is_none_or(|ceiling| ceiling.difficulty() >= technique.difficulty())
        };
        let home_level = home.level.filter(|_| variant.size >= home.size);
        let level = home_level.or(Level::all().find(allows_technique));
        let is_classic = variant.is_classic();
        // A classic puzzle is rated afterwards, which is worth its cost only so that a beginner can play on.
        let is_free = is_classic && technique > HARDEST_BASIC;
        let is_first_lesson = is_classic && technique == Technique::HIDDEN_SINGLE;
        Request {
            variant,
            levels: Vec::from_iter(level.filter(|_| !is_free)),
            may_be_easier: true,
            givens: is_first_lesson.then_some(BEGINNER_GIVENS..=BEGINNER_GIVENS),
            ..Request::default()
        }
    }

    fn search(
        &self,
        home: &Home,
        request: &Request,
        budget: &Budget,
    ) -> Result<Option<Drill>, Undecided> {
        let after = home.after.unwrap_or(self.technique);
        let variant = &request.variant;
        let stock = stock_for(self.technique);
        if variant.is_classic() && !stock.is_empty() {
            return self.disguised(&stock, after, budget);
        }
        let attempts = most_attempts(variant);
        match self.generated(request, 0..attempts, after, budget)? {
            None => {
                self.generated(request, attempts..2 * attempts, after.min(HARDEST_BASIC), budget)
            }
            found => Ok(found),
        }
    }

    fn disguised(
        &self,
        stock: &[&str],
        after: Technique,
        budget: &Budget,
    ) -> Result<Option<Drill>, Undecided> {
        let mut random = Random::new([self.seed, 0, 0, 0]);
        for number in 0..MOST_DISGUISES {
            let puzzle: Puzzle =
                stock[random.below(stock.len())].parse().expect("the stock is tested");
            let copy = puzzle.disguise(self.seed, number).expect("a classic puzzle has disguises");
            if let Some(drill) = self.drill_in(&copy, after, budget)? {
                return Ok(Some(drill));
            }
        }
        Ok(None)
    }

    fn generated(
        &self,
        request: &Request,
        indexes: Range<u64>,
        after: Technique,
        budget: &Budget,
    ) -> Result<Option<Drill>, Undecided> {
        let runner = AttemptRunner::new(self.seed, request, budget);
        let round_size = if request.variant.is_classic() { CLASSIC_ROUND } else { 1 };
        for first in indexes.step_by(round_size as usize) {
            let round =
                (first..first + round_size).map(|index| Attempt { puzzle_number: 0, index });
            for outcome in runner.run(&Vec::from_iter(round)) {
                if let Some(puzzle) = outcome?
                    && let Some(drill) = self.drill_in(&puzzle, after, budget)?
                {
                    return Ok(Some(drill));
                }
            }
        }
        Ok(None)
    }

    /// The drill where the easier techniques, up to `after`, are stuck in this puzzle, if the technique applies there.
    fn drill_in(
        &self,
        puzzle: &Puzzle,
        after: Technique,
        budget: &Budget,
    ) -> Result<Option<Drill>, Undecided> {
        let technique = self.technique;
        let using =
            |techniques: Techniques| Explainer::new().using(techniques).budget(budget.clone());
        let hardest = after.difficulty().min(technique.difficulty());
        let is_easier = |&other: &Technique| other != technique && other.difficulty() <= hardest;
        let stuck = using(Technique::all().filter(is_easier).collect()).deduce(puzzle);
        budget.check()?;
        let Some(stuck) = stuck.ok().filter(|stuck| !stuck.is_solved()) else { return Ok(None) };
        let hint = using(Techniques::from_iter([technique])).hint(stuck.end());
        budget.check()?;
        let Some(step) = hint.steps().first() else { return Ok(None) };
        let places_digit = step.placement().is_some();
        Ok(Some(Drill {
            position: stuck.end().clone(),
            has_candidates: !technique.is_single(),
            places_digit,
            task: task(technique, places_digit),
        }))
    }
}

fn most_attempts(variant: &Variant) -> u64 {
    if variant.size <= 9 && !variant.has_clues() {
        PLAIN_ATTEMPTS
    } else if variant.size <= SMALL {
        SMALL_CLUED_ATTEMPTS
    } else {
        SLOW_ATTEMPTS
    }
}

pub(super) fn stock_for(technique: Technique) -> Vec<&'static str> {
    let entries = STOCK.lines().filter_map(|line| line.split_once(' '));
    entries.filter(|&(id, _)| id == technique.id()).map(|(_, puzzle)| puzzle).collect()
}

fn task(technique: Technique, places_digit: bool) -> &'static str {
    match technique {
        Technique::HIDDEN_SINGLE => {
            "Find a digit that has only one place left in a row, a column or a box."
        }
        Technique::NAKED_SINGLE => "Find a cell in which only one digit fits.",
        _ if places_digit => "Find where this technique applies, and a digit that it places.",
        _ => "Find where this technique applies, and a candidate that it removes.",
    }
}
