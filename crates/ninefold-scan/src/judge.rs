//! Weighs what was seen against the rules.
//!
//! One solution proves little: with a given dropped, two puzzles in five still have one. So a cell is trusted
//! only if its other readings are unlikely, or would leave no proper puzzle. Where the givens are not proper,
//! the cheapest change of unclear cells that makes them so is offered as a guess. An entry is never changed,
//! since it may be the very mistake that the player wants found.

use std::array;

use ninefold_base::words::and;
use ninefold_base::{Budget, Cell, CompactSort, DigitSet};
use ninefold_core::rules::Rules;
use ninefold_core::{Grid, Marks, Puzzle};
use ninefold_search::first_two_within;
use ninefold_vision::{Chances, OTHER, Role, Sighting, Split};

use super::result::BEFORE_CELLS;
use super::unread::{self, Doubt};
use super::{Scan, ScanStatus, cells_where};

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
/// Few puzzles have more givens. A group of digits that is larger may be the entries of a game that is far along.
const MOST_USUAL_GIVENS: usize = 45;
/// A message names at most so many cells.
const MOST_NAMED: usize = 12;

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
    let mut own_doubts = Vec::new();
    let reading = match proper {
        Some((solution, reading)) => {
            let unclear = cells_where(|index| reading.is_unclear(index, &solution));
            let of_either_role = of_either_role(sighting, &reading);
            let own = [
                ("this picture is not clear enough to be sure", unclear),
                ("some digits in this picture may be givens or entries", of_either_role),
            ];
            own_doubts.extend(own.into_iter().filter(|(_, cells)| !cells.is_empty()));
            reading
        }
        None => {
            let reading = readings(sighting, rules).next().expect("there is a split");
            own_doubts.push(reading.suspects());
            reading
        }
    };
    let are_full = (0..81).all(|index| reading.digits[index] != 0 || sighting.marks[index] != 0);
    let doubts = [unread::doubts(sighting, rules, are_full), own_doubts].concat();
    let mut doubtful = Vec::from_iter(doubts.iter().flat_map(|(_, cells)| cells).copied());
    doubtful.compact_sort();
    doubtful.dedup();
    // The first doubt is the gravest: a rule that was missed would explain the others.
    let reason = doubts.first().map(|gravest| message(gravest, &doubtful));

    let (givens, grid) = (reading.givens(), Grid::of(rules, &reading.digits));
    // A few small digits among a rule's drawing are more likely its own than the player's.
    let drawn_on = unread::drawn_on(rules);
    let read = array::from_fn(
        |index| if drawn_on[index] && !are_full { 0 } else { sighting.marks[index] },
    );
    let marks = marks_of(&grid, &read);
    Scan {
        status: if reason.is_some() { ScanStatus::Doubtful } else { ScanStatus::Sure },
        puzzle: Puzzle::from_parts(givens, grid, marks.clone().filter(|_| are_full)),
        marks,
        reason,
        doubtful,
        corners: Some(sighting.corners().map(|corner| corner.map(|it| it.round() as i32))),
        straightened: sighting.straightened(Scan::STRAIGHTENED_SIDE),
    }
}

/// Names a cause and the doubtful cells, starting with the cause's own.
fn message((cause, own): &Doubt, doubtful: &[Cell]) -> String {
    if doubtful.is_empty() {
        return (*cause).to_owned();
    }
    let mut cells = doubtful.to_vec();
    cells.compact_sort_by_cached_key(|&cell| (!own.contains(&cell), cell));
    let mut names = Vec::from_iter(cells.iter().map(Cell::to_string));
    if cells.len() > MOST_NAMED {
        names.truncate(MOST_NAMED - 1);
        names.push(format!("{} more", cells.len() - names.len()));
    }
    format!("{cause}{BEFORE_CELLS}{}", and(&names))
}

/// The digits of a proper reading that could as well have the other role.
fn of_either_role(sighting: &Sighting, reading: &Reading) -> Vec<Cell> {
    let is_given =
        |roles: &Split, index: usize| reading.digits[index] != 0 && roles[index] != Role::Entry;
    let givens = (0..81).filter(|&index| is_given(&reading.roles, index)).count();
    // Almost any large share of a solution is a proper puzzle, so being proper does not make it the givens.
    let is_rival = |roles: &&Split| {
        let are_apart = (0..81).all(|index| {
            roles[index] != Role::Given
                || reading.roles[index] != Role::Given
                || reading.digits[index] == 0
        });
        let is_likelier = **roles == sighting.splits[0];
        are_apart && (is_likelier || Reading { roles: **roles, ..*reading }.solution().is_some())
    };
    let rival = sighting.splits.iter().filter(|_| givens > MOST_USUAL_GIVENS).find(is_rival);
    cells_where(|index| {
        let is_disputed =
            rival.is_some_and(|roles| is_given(roles, index) != is_given(&reading.roles, index));
        // A digit without which there would be several solutions is a given, whatever it looks like.
        let is_unsure = reading.digits[index] != 0 && reading.roles[index] == Role::Unsure;
        is_disputed || is_unsure && reading.with(index, 0).solution().is_some()
    })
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

    fn is_unclear(&self, index: usize, solution: &Grid) -> bool {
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
        rivalry > MOST_RIVALRY || is_unclear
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
        changes.compact_sort_by(|a, b| a.0.total_cmp(&b.0));
        changes.truncate(CHANGES_TRIED);
        let chosen = |set: u32| {
            changes.iter().zip(0..).filter(move |(_, bit)| set >> bit & 1 == 1).map(|it| it.0)
        };
        let mut sets = Vec::from_iter(
            (1..1u32 << changes.len()).filter(|set| set.count_ones() <= MOST_CHANGES),
        );
        sets.compact_sort_by_cached_key(|&set| {
            (100.0 * chosen(set).map(|it| it.0).sum::<f32>()) as i32
        });
        let changed =
            |set| chosen(set).fold(self, |reading, &(_, index, digit)| reading.with(index, digit));
        sets.into_iter().map(changed).find(|reading| reading.solution().is_some())
    }

    /// For givens that are not proper: what is wrong, and the cells that are unclear or clash.
    fn suspects(&self) -> Doubt {
        let mut cells = cells_where(|index| {
            self.roles[index] == Role::Unsure || self.unclarity(index) > MOST_RIVALRY
        });
        cells.extend(self.givens().clashes().flat_map(|clash| clash.cells()));
        let cause = match self.solutions().len() {
            0 => "the givens, as read from this picture, have no solution",
            _ => {
                "the givens, as read from this picture, have several solutions, so a digit or a rule may be missing"
            }
        };
        (cause, cells)
    }
}

fn chance(chances: &Chances, digit: u8) -> f32 {
    chances[usize::from(digit)]
}

fn likeliest(chances: &Chances) -> u8 {
    (0..OTHER as u8).max_by(|&a, &b| chance(chances, a).total_cmp(&chance(chances, b))).unwrap_or(0)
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
