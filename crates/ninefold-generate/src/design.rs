//! The size and the rules that are asked for, and a random solution that meets them.

use std::collections::BTreeSet;

use ninefold_base::{Budget, Digit, DigitSet, Random, stable_hash};
use ninefold_core::rules::{Rule, RuleError, RuleKind, Rules, usual_boxes};
use ninefold_core::{Grid, Puzzle};
use ninefold_search::{ChoiceTable, Descent, Event, Order, first_two_within};

use super::clued::DRAWN;
use super::jigsaw::Regions;
use super::solution;

/// Above this, too few shapes have a solution that a search can find.
const LARGEST_FREE_JIGSAW: usize = 13;
/// A search that has gone wrong early is better started again.
const GUESSES_PER_CELL: usize = 8;
const ROUNDS_OF_TRADES: usize = 6;
/// Enough to refute the mixes of rules that small grids cannot meet.
const GUESSES_TO_REFUTE: u32 = 20_000;

const TURNS_TO_REFUTE: usize = 200;
const TURNS_TO_FILL: usize = 20;
/// Above this, one attempt would take minutes.
const LARGEST_WITH_CLUES: usize = 16;

/// Each rule that says that all of some marks are given, and those marks.
const CLOSING: [(RuleKind, &[RuleKind]); 3] = [
    (RuleKind::ALL_WHITE_DOTS, &[RuleKind::WHITE_DOT]),
    (RuleKind::ALL_BLACK_DOTS, &[RuleKind::BLACK_DOT]),
    (RuleKind::ALL_XV, &[RuleKind::X, RuleKind::V]),
];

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
                    && !self.has_clues()
                    && self.fixed_rules().is_ok_and(|rules| rules.is_classic()))
    }

    /// What its size and rules add to a seed, however they are written. With no further rule that is
    /// nothing, since two sizes cannot share a solution.
    pub fn key(&self) -> u64 {
        if self.rules.is_empty() {
            return 0;
        }
        let mut lines = BTreeSet::new();
        if let Ok(fixed) = self.fixed_rules() {
            lines.extend(fixed.iter().map(Rule::to_string));
        }
        lines.extend(varying_kinds().filter(|&it| self.asks_for(it)).map(|it| it.to_string()));
        if lines.is_empty() {
            return 0;
        }
        let text = format!("size {}\n{}", self.size, Vec::from_iter(lines).join("\n"));
        stable_hash(text.as_bytes())
    }

    /// `Err` says why no puzzle can have it.
    pub fn check(&self, budget: &Budget) -> Result<(), String> {
        let (size, mut rules) = (self.size, self.fixed_rules().map_err(|error| error.to_string())?);
        if self.has_clues() && size > LARGEST_WITH_CLUES {
            return Err(format!(
                "a puzzle with clues is made only up to {LARGEST_WITH_CLUES}x{LARGEST_WITH_CLUES}"
            ));
        } else if self.drawn_kinds().contains(&RuleKind::X) && size < 6 {
            return Err(format!(
                "no two different digits of a {size}x{size} add up to 10, as an X needs"
            ));
        } else if self.draws_regions() {
            if size > LARGEST_FREE_JIGSAW && usual_boxes(size).is_none() {
                return Err(format!(
                    "a jigsaw above {LARGEST_FREE_JIGSAW}x{LARGEST_FREE_JIGSAW} is made from boxes, and a {size}x{size} grid has none"
                ));
            }
            rules =
                rules.with([Rule::new(RuleKind::NO_BOXES)]).map_err(|error| error.to_string())?;
        }
        let is_refuted = match rules.has_clues() {
            true => first_two_within(&Grid::empty(&rules).into(), TURNS_TO_REFUTE, budget)
                .is_some_and(|it| it.is_empty()),
            false => {
                !rules.is_plain()
                    && start(&ChoiceTable::prepared(&rules), Order::Lowest)
                        .advance_within(GUESSES_TO_REFUTE, budget)
                        == Event::Exhausted
            }
        };
        match is_refuted {
            true => Err(format!("no {size}x{size} grid can meet these rules")),
            false => Ok(()),
        }
    }

    /// A full grid under its rules, if one is found soon.
    pub fn draw(&self, random: &mut Random, budget: &Budget) -> Option<Grid> {
        let rules = self.fixed_rules().ok()?;
        if rules.is_classic() && self.has_clues() && !self.draws_regions() {
            return Some(Grid::classic(solution::draw(random)));
        } else if !self.draws_regions() {
            return fill(&rules, random, budget);
        }
        let mut regions = Regions::new(self.size);
        if self.size <= 9 || usual_boxes(self.size).is_none() {
            regions.stir(random, |_, _| true);
            return fill(&regions.added_to(&rules)?, random, budget);
        }
        // Cells with the same digit can trade regions, and the solution stays one.
        let mut solution = fill(&rules, random, budget)?;
        for round in 1..=ROUNDS_OF_TRADES {
            regions.stir(random, |cell, other| solution.digit(cell) == solution.digit(other));
            solution = Grid::of(&regions.added_to(&rules)?, solution.digits());
            // Other digits open other trades.
            if round < ROUNDS_OF_TRADES {
                solution = fill(solution.rules(), random, budget).unwrap_or(solution);
            }
        }
        Some(solution)
    }

    pub fn has_clues(&self) -> bool {
        self.rules.iter().any(|rule| rule.kind() >= RuleKind::CAGE)
    }

    /// The kinds of clue that each puzzle gets its own of.
    pub fn drawn_kinds(&self) -> Vec<RuleKind> {
        DRAWN.into_iter().filter(|&kind| self.asks_for(kind) || self.gives_all(kind)).collect()
    }

    /// Those of which a puzzle need not have all that hold.
    pub fn sparable_kinds(&self) -> Vec<RuleKind> {
        DRAWN.into_iter().filter(|&kind| self.asks_for(kind) && !self.gives_all(kind)).collect()
    }

    /// The rules that say that all the marks of some kinds are given. They hold only once those are drawn.
    pub fn closing_rules(&self) -> Vec<Rule> {
        CLOSING
            .into_iter()
            .filter(|&(rule, _)| self.asks_for(rule))
            .map(|(it, _)| Rule::new(it))
            .collect()
    }

    fn gives_all(&self, kind: RuleKind) -> bool {
        CLOSING.into_iter().any(|(rule, marks)| self.asks_for(rule) && marks.contains(&kind))
    }

    fn asks_for(&self, kind: RuleKind) -> bool {
        self.rules.contains(&Rule::new(kind))
    }

    fn draws_regions(&self) -> bool {
        self.asks_for(RuleKind::JIGSAW)
    }

    /// Those that every puzzle has alike.
    fn fixed_rules(&self) -> Result<Rules, RuleError> {
        let is_fixed = |rule: &&Rule| varying_kinds().all(|kind| **rule != Rule::new(kind));
        Rules::new(self.size)?.with(self.rules.iter().filter(is_fixed).cloned())
    }
}

/// The kinds that, asked for with no cells, come out differently in each puzzle.
pub(super) fn varying_kinds() -> impl Iterator<Item = RuleKind> {
    DRAWN.into_iter().chain(CLOSING.map(|(rule, _)| rule)).chain([RuleKind::JIGSAW])
}

fn fill(rules: &Rules, random: &mut Random, budget: &Budget) -> Option<Grid> {
    if rules.has_clues() {
        return fill_under_clues(rules, random, budget);
    }
    let mut digits = vec![0; rules.size().pow(2)];
    let net = ChoiceTable::prepared(rules);
    let mut descent = start(&net, Order::Random(random));
    let event = descent.advance_within((GUESSES_PER_CELL * digits.len()) as u32, budget);
    (event == Event::Solution).then(|| {
        descent.copy_solution(&mut digits);
        Grid::of(rules, &digits)
    })
}

/// The search for clues takes its digits in order, so a few random ones lead it astray first.
fn fill_under_clues(rules: &Rules, random: &mut Random, budget: &Budget) -> Option<Grid> {
    let (mut seeds, size) = (Grid::empty(rules), rules.size());
    let solve =
        |seeds: &Grid| first_two_within(&Puzzle::new(seeds.clone()), TURNS_TO_FILL, budget)?.pop();
    let (mut cells, mut solution) = (Vec::from_iter(seeds.cells()), None);
    random.shuffle(&mut cells);
    for cell in cells.into_iter().take(2 * size) {
        seeds.set(cell, Some(Digit::from_index(random.below(size))));
        match solve(&seeds) {
            Some(found) => solution = Some(found),
            None => seeds.set(cell, None),
        }
    }
    solution.or_else(|| solve(&seeds))
}

fn start<'a>(net: &'a ChoiceTable, order: Order<'a>) -> Descent<'a> {
    let mut descent = Descent::new(net, order);
    descent.start(&vec![DigitSet::up_to(net.size); net.cell_count]);
    descent
}
