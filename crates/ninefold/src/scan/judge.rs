//! Weighs what was seen against the rules.
//!
//! One solution proves little: with a given dropped, two puzzles in five still have one. So a cell is trusted
//! only if its other readings are unlikely, or would leave no proper puzzle. Where the givens are not proper,
//! the cheapest change of unclear cells that makes them so is offered as a guess. An entry is never changed,
//! since it may be the very mistake that the player wants found.

use std::array;

use ninefold_vision::{Chances, OTHER, Role, Sighting, Split};

use super::{Scan, ScanStatus};
use crate::arrange::Arrange;
use crate::budget::Budget;
use crate::model::{Cell, DigitSet, Grid, Marks, Puzzle};
use crate::rules::{RuleKind, Rules};
use crate::search::first_two_within;
use crate::technique::words::and;

/// A reading that is no likelier than this is never considered.
const NEGLIGIBLE: f32 = 0.003;
/// Doubt begins at these chances of the other readings: of those that the rules allow too, and of all.
const MOST_RIVALRY: f32 = 0.025;
const MOST_UNCLARITY: f32 = 0.45;
/// An entry that is not the solution's is either a mistake or misread, and so must be far clearer.
const MOST_UNCLARITY_OF_MISTAKE: f32 = 0.004;
/// Above all, it must look nothing like the solution's.
const MOST_LIKENESS_TO_ANSWER: f32 = 0.0002;
/// A guess makes up to three of the cheapest changes.
const CHANGES_TRIED: usize = 12;
const MOST_CHANGES: u32 = 3;
const TURNS_OF_SEARCH: usize = 40;

type Digits = [u8; 81];

pub(super) fn judge(sighting: &Sighting, rules: &Rules) -> Scan {
    let in_neighbor =
        |other: Sighting| Some(report(&other, rules, Some(proper_reading(&other, rules)?)));
    match proper_reading(sighting, rules) {
        None => sighting
            .neighbors()
            .find_map(in_neighbor)
            .unwrap_or_else(|| report(sighting, rules, None)),
        proper => report(sighting, rules, proper),
    }
}

/// The likeliest digits, with each way to tell givens from entries.
fn readings<'a>(
    sighting: &'a Sighting,
    rules: &'a Rules,
) -> impl Iterator<Item = Reading<'a>> + Clone {
    let digits = sighting.chances.each_ref().map(likeliest);
    sighting.splits.iter().map(move |&roles| Reading {
        chances: &sighting.chances,
        rules,
        roles,
        digits,
    })
}

/// With its solution.
fn proper_reading<'a>(sighting: &'a Sighting, rules: &'a Rules) -> Option<(Grid, Reading<'a>)> {
    let as_seen = readings(sighting, rules);
    as_seen
        .clone()
        .chain(as_seen.filter_map(Reading::mended))
        .find_map(|it| Some((it.solution()?, it)))
}

fn report(sighting: &Sighting, rules: &Rules, proper: Option<(Grid, Reading)>) -> Scan {
    let (reading, mut doubtful, reason) = match proper {
        Some((solution, reading)) => {
            let is_doubtful = |&index: &usize| reading.is_doubtful(index, &solution);
            let doubtful = Vec::from_iter((0..81).filter(is_doubtful).map(cell_at));
            let reason =
                (!doubtful.is_empty()).then_some("this picture is not clear enough to be sure");
            (reading, doubtful, reason)
        }
        None => {
            let reading = readings(sighting, rules).next().expect("there is a split");
            let (cells, reason) = reading.suspects();
            (reading, cells, Some(reason))
        }
    };
    doubtful.arrange();
    doubtful.dedup();
    let diagonals = [RuleKind::DIAGONAL, RuleKind::DIAGONAL_DOWN, RuleKind::DIAGONAL_UP];
    let expects_lines = rules.has_clues() || rules.iter().any(|it| diagonals.contains(&it.kind()));
    let has_unread_clues = sighting.has_clues && !expects_lines;
    let reason = has_unread_clues
        .then_some("this puzzle seems to have cages or lines, which cannot be read from a picture")
        .or(reason);

    let (givens, grid) = (reading.givens(), Grid::of(rules, &reading.digits));
    let marks = marks_of(&grid, &sighting.marks);
    let are_full = (0..81).all(|index| reading.digits[index] != 0 || sighting.marks[index] != 0);
    Scan {
        status: if reason.is_some() { ScanStatus::Doubtful } else { ScanStatus::Sure },
        puzzle: Puzzle::from_parts(givens, grid, marks.clone().filter(|_| are_full)),
        marks,
        reason: reason.map(|reason| match &doubtful[..] {
            [] => reason.to_owned(),
            cells => format!("{reason}; check {}", and(cells)),
        }),
        doubtful,
        corners: Some(sighting.corners().map(|corner| corner.map(|it| it.round() as i32))),
        straightened: sighting.straightened(Scan::STRAIGHTENED_SIDE),
    }
}

#[derive(Clone, Copy)]
struct Reading<'a> {
    chances: &'a [Chances; 81],
    rules: &'a Rules,
    /// A digit that is unsure counts as given.
    roles: Split,
    digits: Digits,
}

impl Reading<'_> {
    fn givens(&self) -> Grid {
        let givens: Digits =
            array::from_fn(
                |index| if self.roles[index] == Role::Entry { 0 } else { self.digits[index] },
            );
        Grid::of(self.rules, &givens)
    }

    /// Up to two. A search that is cut short has found none.
    fn solutions(&self) -> Vec<Grid> {
        first_two_within(&self.givens().into(), TURNS_OF_SEARCH, &Budget::new()).unwrap_or_default()
    }

    /// Unless the givens have none, or several.
    fn solution(&self) -> Option<Grid> {
        <[Grid; 1]>::try_from(self.solutions()).ok().map(|[only]| only)
    }

    fn with(mut self, index: usize, digit: u8) -> Self {
        self.digits[index] = digit;
        self
    }

    /// The other things that a cell may hold, with their chances.
    fn rivals(&self, index: usize) -> impl Iterator<Item = (u8, f32)> {
        let others = (0..OTHER as u8).filter(move |&digit| digit != self.digits[index]);
        others
            .map(move |digit| (digit, chance(&self.chances[index], digit)))
            .filter(|it| it.1 > NEGLIGIBLE)
    }

    fn unclarity(&self, index: usize) -> f32 {
        1.0 - chance(&self.chances[index], self.digits[index])
    }

    fn is_doubtful(&self, index: usize, solution: &Grid) -> bool {
        let (role, digit, answer) =
            (self.roles[index], self.digits[index], solution.digits()[index]);
        // A player could have entered anything, but seldom has anything but the answer.
        let is_allowed = |&(rival, _): &(u8, f32)| match role {
            _ if digit == 0 => rival == answer,
            Role::Entry => rival == answer || rival == 0,
            _ => self.with(index, rival).solution().is_some(),
        };
        let rivalry: f32 = self.rivals(index).filter(is_allowed).map(|it| it.1).sum();
        let is_mistake = digit != 0 && digit != answer;
        let is_unclear = match is_mistake {
            true => {
                self.unclarity(index) > MOST_UNCLARITY_OF_MISTAKE
                    || chance(&self.chances[index], answer) > MOST_LIKENESS_TO_ANSWER
            }
            false => self.unclarity(index) > MOST_UNCLARITY,
        };
        // A digit without which there would be several solutions is a given, whatever it looks like.
        let may_be_either = role == Role::Unsure && self.with(index, 0).solution().is_some();
        may_be_either || rivalry > MOST_RIVALRY || is_unclear
    }

    /// With the likeliest changes to its givens that make them proper.
    fn mended(self) -> Option<Self> {
        let cells = (0..81).filter(|&index| self.roles[index] != Role::Entry);
        let cost = |index: usize, rival: f32| ((1.0 - self.unclarity(index)) / rival).ln();
        let each = cells.flat_map(|index| {
            Vec::from_iter(
                self.rivals(index).map(|(digit, rival)| (cost(index, rival), index, digit)),
            )
        });
        let mut changes = Vec::from_iter(each);
        changes.arrange_by(|a, b| a.0.total_cmp(&b.0));
        changes.truncate(CHANGES_TRIED);
        let chosen = |set: u32| {
            changes.iter().zip(0..).filter(move |(_, bit)| set >> bit & 1 == 1).map(|it| it.0)
        };
        let mut sets = Vec::from_iter(
            (1..1u32 << changes.len()).filter(|set| set.count_ones() <= MOST_CHANGES),
        );
        sets.arrange_by_cached_key(|&set| (100.0 * chosen(set).map(|it| it.0).sum::<f32>()) as i32);
        let changed =
            |set| chosen(set).fold(self, |reading, &(_, index, digit)| reading.with(index, digit));
        sets.into_iter().map(changed).find(|reading| reading.solution().is_some())
    }

    /// For givens that are not proper: the cells that are unclear or clash, and what is wrong.
    fn suspects(&self) -> (Vec<Cell>, &'static str) {
        let is_unclear = |&index: &usize| {
            self.roles[index] == Role::Unsure || self.unclarity(index) > MOST_RIVALRY
        };
        let mut cells = Vec::from_iter((0..81).filter(is_unclear).map(cell_at));
        cells.extend(self.givens().clashes().flat_map(|clash| clash.cells()));
        match self.solutions().len() {
            0 => (cells, "the givens, as read from this picture, have no solution"),
            _ => (
                cells,
                "the givens, as read from this picture, have several solutions, so a digit or a rule may be missing",
            ),
        }
    }
}

fn chance(chances: &Chances, digit: u8) -> f32 {
    chances[usize::from(digit)]
}

fn likeliest(chances: &Chances) -> u8 {
    (0..OTHER as u8).max_by(|&a, &b| chance(chances, a).total_cmp(&chance(chances, b))).unwrap_or(0)
}

fn cell_at(index: usize) -> Cell {
    Cell::at(index / 9, index % 9)
}

/// `None` if no empty cell has any. One that has none gets its plain candidates.
fn marks_of(grid: &Grid, read: &[u16; 81]) -> Option<Marks> {
    let (mut marks, mut has_any) = (Marks::plain(grid), false);
    for (cell, &bits) in
        grid.cells().zip(read).filter(|&(cell, &bits)| bits != 0 && grid.get(cell).is_none())
    {
        marks[cell] = DigitSet::from_bits(bits.into());
        has_any = true;
    }
    has_any.then_some(marks)
}
