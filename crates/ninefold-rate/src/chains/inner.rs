//! The techniques that a dynamic chain tries on its working grid once its queues run empty.

use std::iter;

use ninefold_base::classic::ClassicHouse;
use ninefold_base::{CellSet, House, bits};

use super::grid::{
    ALL_PLACES, BOX_COLUMNS, BOXES, CELL_AT, COLUMNS, HOUSES_OF, ROWS, Statement, TRIADS, Unit,
    WorkingGrid, has_several, is_pair,
};
use super::kind::ChainKind;
use super::nested::{ChainCost, Nesting};
use super::outcome::{Cause, Instance, Outcome};

/// The indexes of a cell's houses in `HOUSES_OF`.
const ITS_BOX: usize = 0;
const ITS_ROW: usize = 1;
const ITS_COLUMN: usize = 2;

/// Derives the removals of all instances of the first technique that has any new ones, and returns
/// whether one had. `start` is the grid before the assumption, and `grid` is what is left of it.
pub(super) fn add_removals(
    start: &WorkingGrid,
    grid: &WorkingGrid,
    level: u8,
    nesting: &mut impl Nesting,
    outcome: &mut Outcome,
) -> bool {
    let known_before = outcome.count();
    let mut search = InnerSearch { start, grid, empty: nesting.empty_cells(), outcome };
    let patterns = [
        InnerSearch::intersections,
        InnerSearch::hidden_pairs,
        InnerSearch::naked_pairs,
        InnerSearch::x_wings,
    ];
    for find_pattern in patterns {
        find_pattern(&mut search);
        if search.outcome.count() > known_before {
            return true;
        }
    }
    for &kind in nested_kinds(level) {
        for chain in nesting.nested_chains(grid, kind).iter() {
            let premises = chain.units.iter().map(|&unit| (unit, u16::MAX));
            search.add(premises, chain.removals.iter().copied(), Some(chain.cost));
        }
        if search.outcome.count() > known_before {
            return true;
        }
    }
    false
}

/// The kinds of chain that a dynamic chain of this level may nest, in the order in which it tries them.
fn nested_kinds(level: u8) -> &'static [ChainKind] {
    match level {
        2 => &[ChainKind::Simple],
        3 => &[ChainKind::Simple, ChainKind::Multiple],
        4 => &[ChainKind::Dynamic(0)],
        5 => &[ChainKind::Dynamic(0), ChainKind::Dynamic(2)],
        _ => &[],
    }
}

struct InnerSearch<'a> {
    /// The candidates before the assumption.
    start: &'a WorkingGrid,
    /// The candidates that are left under the assumption.
    grid: &'a WorkingGrid,
    /// The empty cells of the position that is being rated.
    empty: CellSet,
    outcome: &'a mut Outcome,
}

impl InnerSearch<'_> {
    /// Derives the removals of an instance.
    ///
    /// `needs_absent` lists units, each with a mask of the members that it must lack. Those of them
    /// that the assumption has deleted are the instance's premises. An instance without premises does
    /// not depend on the assumption, and is ignored.
    fn add(
        &mut self,
        needs_absent: impl Iterator<Item = (Unit, u16)>,
        removals: impl Iterator<Item = Statement> + Clone,
        cost: Option<ChainCost>,
    ) {
        let outcome = &mut *self.outcome;
        if removals.clone().all(|off| outcome.knows(off)) {
            return;
        }
        let first_premise = outcome.premises.len();
        for (unit, members) in needs_absent {
            let deleted = self.start.members(unit) & !self.grid.members(unit);
            outcome.premises.extend(unit.offs(members & deleted));
        }
        let premises = &outcome.premises[first_premise..];
        let Some(depth) = premises.iter().map(|&off| outcome.derivation(off).depth).max() else {
            return;
        };
        let cause = Cause::Inner(outcome.instances.len() as u16);
        outcome.instances.push(Instance { premises: first_premise..outcome.premises.len(), cost });
        for off in removals {
            outcome.derive(off, cause, depth + 1);
        }
    }

    fn empty_count(&self, house: usize) -> usize {
        (self.empty & House::numbered(house).cells()).len()
    }

    /// Pointing, and then claiming.
    fn intersections(&mut self) {
        let crossings = [
            (BOXES, BOX_COLUMNS, ITS_COLUMN),
            (BOXES, TRIADS, ITS_ROW),
            (COLUMNS, TRIADS, ITS_BOX),
            (ROWS, TRIADS, ITS_BOX),
        ];
        for (bases, triads, cover_kind) in crossings {
            for base in bases {
                for triad in triads {
                    for digit in bits(self.newly_confined(base, triad)) {
                        let (house, shared_places) = crossing(base, triad, cover_kind);
                        let cover = Unit::house(house, digit);
                        let removals = cover.offs(self.grid.members(cover) & !shared_places);
                        self.add(iter::once((Unit::house(base, digit), !triad)), removals, None);
                    }
                }
            }
        }
    }

    /// The digits that the assumption has confined to two or three places of this triad of a house.
    #[inline]
    fn newly_confined(&self, house: usize, triad: u16) -> u16 {
        let now = &self.grid.places[house];
        let at_first = &self.start.places[house];
        let mut digits = 0;
        for digit in 0..9 {
            let is_confined = now[digit] & !triad == 0
                && at_first[digit] & !triad != 0
                && has_several(now[digit]);
            digits |= u16::from(is_confined) << digit;
        }
        digits
    }

    fn hidden_pairs(&mut self) {
        let grid = self.grid;
        for (house, cells) in CELL_AT.iter().enumerate() {
            for_equal_pairs(&grid.places[house], |digits, places| {
                if self.empty_count(house) > 4 {
                    let premises = bits(digits).map(|digit| (Unit::house(house, digit), !places));
                    let pair = bits(places).map(|place| Unit::Cell(cells[place]));
                    let removals = pair.flat_map(|cell| cell.offs(grid.members(cell) & !digits));
                    self.add(premises, removals, None);
                }
            });
        }
    }

    fn naked_pairs(&mut self) {
        let grid = self.grid;
        for (house, cells) in CELL_AT.iter().enumerate() {
            let candidates = cells.map(|cell| grid.cells[usize::from(cell)]);
            for_equal_pairs(&candidates, |places, digits| {
                if self.empty_count(house) >= 4 {
                    let premises = bits(places).map(|place| (Unit::Cell(cells[place]), !digits));
                    let others = bits(ALL_PLACES & !places).map(|place| Unit::Cell(cells[place]));
                    let removals = others.flat_map(|cell| cell.offs(grid.members(cell) & digits));
                    self.add(premises, removals, None);
                }
            });
        }
    }

    fn x_wings(&mut self) {
        let grid = self.grid;
        for (first_base, first_cover) in [(COLUMNS.start, ROWS.start), (ROWS.start, COLUMNS.start)]
        {
            let mut wings = Vec::new();
            for digit in 0..9 {
                let places = std::array::from_fn(|line| grid.places[first_base + line][digit]);
                for_equal_pairs(&places, |bases, covers| wings.push((bases, digit, covers)));
            }
            wings.sort_unstable();
            for (bases, digit, covers) in wings {
                let mut removals = Vec::new();
                for line in bits(covers) {
                    let cover = Unit::house(first_cover + line, digit);
                    removals.extend(cover.offs(grid.members(cover) & !bases));
                }
                removals.sort_unstable();
                let premises =
                    bits(bases).map(|line| (Unit::house(first_base + line, digit), !covers));
                self.add(premises, removals.iter().copied(), None);
            }
        }
    }
}

/// The house of `cover_kind` that crosses `base` in this triad, and the triad's places in that house.
fn crossing(base: usize, triad: u16, cover_kind: usize) -> (usize, u16) {
    let mut cover = 0;
    let mut shared_places = 0;
    for place in bits(triad) {
        let cell = usize::from(CELL_AT[base][place]);
        let (house, place_in_cover) = HOUSES_OF[cell][cover_kind];
        cover = usize::from(house);
        shared_places |= 1 << place_in_cover;
    }
    (cover, shared_places)
}

/// Visits each two items that have the same two options, with the mask of the items and that of the
/// options. They come in ascending order of the first mask.
fn for_equal_pairs(options: &[u16; 9], mut visit: impl FnMut(u16, u16)) {
    let mut with_two_options = 0u16;
    for (item, &its_options) in options.iter().enumerate() {
        with_two_options |= u16::from(is_pair(its_options)) << item;
    }
    for second in bits(with_two_options) {
        let earlier = with_two_options & ((1 << second) - 1);
        for first in bits(earlier) {
            if options[first] == options[second] {
                visit((1 << first) | (1 << second), options[first]);
            }
        }
    }
}
