//! The size and the rules that are asked for, and a random solution that meets them.

use super::jigsaw::Regions;
use crate::model::{DigitSet, Grid};
use crate::random::Random;
use crate::rules::{Rule, RuleError, RuleKind, Rules, usual_boxes};
use crate::search::{Descent, Event, Order};

/// Above this, too few shapes have a solution that a search can find.
const LARGEST_FREE_JIGSAW: usize = 13;
/// A search that has gone wrong early is better started again.
const GUESSES_PER_CELL: usize = 8;
const ROUNDS_OF_TRADES: usize = 6;
/// Enough to refute the mixes of rules that small grids cannot meet.
const GUESSES_TO_REFUTE: u32 = 20_000;

#[derive(Clone, Debug)]
pub(super) struct Design {
    pub size: usize,
    pub rules: Vec<Rule>,
}

impl Default for Design {
    fn default() -> Design {
        Design { size: 9, rules: Vec::new() }
    }
}

impl Design {
    pub fn is_classic(&self) -> bool {
        self.size == 9
            && (self.rules.is_empty()
                || !self.draws_regions()
                    && self.fixed_rules().is_ok_and(|rules| rules.is_classic()))
    }

    /// `Err` says why no puzzle can have it.
    pub fn check(&self) -> Result<(), String> {
        let (size, mut rules) = (self.size, self.fixed_rules().map_err(|error| error.to_string())?);
        if rules.has_clues() {
            return Err("puzzles with sums, lines and other clues cannot be generated".to_owned());
        } else if self.draws_regions() {
            if size > LARGEST_FREE_JIGSAW && usual_boxes(size).is_none() {
                return Err(format!(
                    "a jigsaw above {LARGEST_FREE_JIGSAW}x{LARGEST_FREE_JIGSAW} is made from boxes, and a {size}x{size} grid has none"
                ));
            }
            rules =
                rules.with([Rule::new(RuleKind::NO_BOXES)]).map_err(|error| error.to_string())?;
        }
        match !rules.is_plain()
            && start(&rules, Order::Lowest).advance(&mut { GUESSES_TO_REFUTE }) == Event::Exhausted
        {
            true => Err(format!("no {size}x{size} grid can meet these rules")),
            false => Ok(()),
        }
    }

    /// A full grid under its rules, if one is found soon.
    pub fn draw(&self, random: &mut Random) -> Option<Grid> {
        let rules = self.fixed_rules().ok()?;
        if !self.draws_regions() {
            return fill(&rules, random);
        }
        let mut regions = Regions::new(self.size);
        if self.size <= 9 || usual_boxes(self.size).is_none() {
            regions.stir(random, |_, _| true);
            return fill(&regions.added_to(&rules)?, random);
        }
        // Cells with the same digit can trade regions, and the solution stays one.
        let mut solution = fill(&rules, random)?;
        for round in 1..=ROUNDS_OF_TRADES {
            regions.stir(random, |cell, other| solution.digit(cell) == solution.digit(other));
            solution = Grid::of(&regions.added_to(&rules)?, solution.digits());
            // Other digits open other trades.
            if round < ROUNDS_OF_TRADES {
                solution = fill(solution.rules(), random).unwrap_or(solution);
            }
        }
        Some(solution)
    }

    fn draws_regions(&self) -> bool {
        self.rules.contains(&Rule::new(RuleKind::JIGSAW))
    }

    /// Those that every puzzle has alike.
    fn fixed_rules(&self) -> Result<Rules, RuleError> {
        let is_fixed = |rule: &&Rule| **rule != Rule::new(RuleKind::JIGSAW);
        Rules::new(self.size)?.with(self.rules.iter().filter(is_fixed).cloned())
    }
}

fn fill(rules: &Rules, random: &mut Random) -> Option<Grid> {
    let mut digits = vec![0; rules.size().pow(2)];
    let mut descent = start(rules, Order::Random(random));
    let event = descent.advance(&mut ((GUESSES_PER_CELL * digits.len()) as u32));
    (event == Event::Solution).then(|| {
        descent.copy_solution(&mut digits);
        Grid::of(rules, &digits)
    })
}

fn start<'a>(rules: &'a Rules, order: Order<'a>) -> Descent<'a> {
    let mut descent = Descent::new(rules.net(), order);
    descent.start(&vec![DigitSet::up_to(rules.size()); rules.size().pow(2)]);
    descent
}
