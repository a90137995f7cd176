//! One way to read a picture: a digit for each cell, and whether it is a given or the player's entry.
//!
//! Cells are indexes in reading order, and the digit 0 is a blank.

use std::array;

use ninefold_base::{Budget, CompactSort, bits};
use ninefold_core::Grid;
use ninefold_core::rules::Rules;
use ninefold_search::first_two_within;
use ninefold_vision::{Chances, OTHER, Role, Sighting, Split};

/// An alternative whose chance is no higher than this is never considered.
const NEGLIGIBLE_CHANCE: f32 = 0.003;
/// A repair makes at most `MOST_CORRECTIONS` of this many likeliest corrections.
const CORRECTIONS_CONSIDERED: usize = 12;
const MOST_CORRECTIONS: u32 = 3;
/// A search that needs this many turns counts as having found no solution.
const MOST_TURNS: usize = 40;

#[derive(Clone, Copy)]
pub(crate) struct Reading<'a> {
    chances: &'a [Chances; 81],
    rules: &'a Rules,
    /// A digit whose role is unsure counts as a given.
    pub roles: Split,
    pub digits: [u8; 81],
}

/// Another digit that a cell may hold.
pub(crate) struct Alternative {
    pub digit: u8,
    pub chance: f32,
}

/// A change to one cell of a reading.
struct Correction {
    index: usize,
    digit: u8,
    /// The logarithm of how many times less likely the reading becomes.
    cost: f32,
}

impl<'a> Reading<'a> {
    /// The likeliest digit of each cell, with these roles.
    pub fn likeliest(sighting: &'a Sighting, rules: &'a Rules, roles: Split) -> Reading<'a> {
        let digits = sighting.chances.each_ref().map(likeliest_digit);
        Reading { chances: &sighting.chances, rules, roles, digits }
    }

    pub fn with_digit(mut self, index: usize, digit: u8) -> Reading<'a> {
        self.digits[index] = digit;
        self
    }

    pub fn with_roles(self, roles: Split) -> Reading<'a> {
        Reading { roles, ..self }
    }

    pub fn is_given(&self, index: usize) -> bool {
        self.digits[index] != 0 && self.roles[index] != Role::Entry
    }

    pub fn givens(&self) -> Grid {
        let digits: [u8; 81] =
            array::from_fn(|index| if self.is_given(index) { self.digits[index] } else { 0 });
        Grid::of(self.rules, &digits)
    }

    /// Up to two solutions of the givens. A search that is cut short finds none.
    pub fn solutions(&self) -> Vec<Grid> {
        first_two_within(&self.givens().into(), MOST_TURNS, &Budget::new()).unwrap_or_default()
    }

    /// The solution of the givens, if they have exactly one.
    pub fn unique_solution(&self) -> Option<Grid> {
        let mut solutions = self.solutions();
        if solutions.len() == 1 { solutions.pop() } else { None }
    }

    pub fn is_proper(&self) -> bool {
        self.unique_solution().is_some()
    }

    /// The chance that a cell holds this digit, going by its looks alone.
    pub fn chance(&self, index: usize, digit: u8) -> f32 {
        self.chances[index][usize::from(digit)]
    }

    /// The chance that a cell is misread, going by its looks alone.
    pub fn chance_of_error(&self, index: usize) -> f32 {
        1.0 - self.chance(index, self.digits[index])
    }

    /// The other digits that a cell may well hold, a blank included.
    pub fn alternatives(&self, index: usize) -> impl Iterator<Item = Alternative> {
        (0..OTHER as u8)
            .filter(move |&digit| digit != self.digits[index])
            .map(move |digit| Alternative { digit, chance: self.chance(index, digit) })
            .filter(|alternative| alternative.chance > NEGLIGIBLE_CHANCE)
    }

    /// The likeliest reading with proper givens that a few corrections make of this one.
    pub fn repaired(self) -> Option<Reading<'a>> {
        let corrections = self.likeliest_corrections();
        // A subset of the corrections is a mask, with a bit for each.
        let members = |subset: u32| bits(subset).map(|bit| &corrections[bit]);
        let mut subsets = Vec::from_iter(1..1u32 << corrections.len());
        subsets.retain(|subset| subset.count_ones() <= MOST_CORRECTIONS);
        subsets.compact_sort_by_cached_key(|&subset| {
            let cost: f32 = members(subset).map(|correction| correction.cost).sum();
            // Floats cannot be keys, so costs are compared in hundredths.
            (100.0 * cost) as i32
        });
        for subset in subsets {
            let mut reading = self;
            for correction in members(subset) {
                reading.digits[correction.index] = correction.digit;
            }
            if reading.is_proper() {
                return Some(reading);
            }
        }
        None
    }

    /// The cheapest corrections first. An entry is never corrected, since it may be the very mistake that the
    /// player wants found.
    fn likeliest_corrections(&self) -> Vec<Correction> {
        let mut corrections = Vec::new();
        for index in (0..81).filter(|&index| self.roles[index] != Role::Entry) {
            for Alternative { digit, chance } in self.alternatives(index) {
                let cost = ((1.0 - self.chance_of_error(index)) / chance).ln();
                corrections.push(Correction { index, digit, cost });
            }
        }
        corrections.compact_sort_by(|first, second| first.cost.total_cmp(&second.cost));
        corrections.truncate(CORRECTIONS_CONSIDERED);
        corrections
    }
}

fn likeliest_digit(chances: &Chances) -> u8 {
    let likeliest = (0..OTHER).max_by(|&first, &second| chances[first].total_cmp(&chances[second]));
    likeliest.unwrap_or(0) as u8
}
