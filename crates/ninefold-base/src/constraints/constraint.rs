//! The few kinds of constraint to which every clue comes down.

use std::sync::Arc;

use super::automaton::Automaton;
use crate::{Cell, Digit, DigitSet};

/// A constraint, and the rule that asks for it.
pub struct Clue {
    /// The rule's index among those of the puzzle.
    pub rule: usize,
    /// What it asks.
    pub constraint: Constraint,
}

/// What a rule asks of some cells, beyond that they differ.
pub enum Constraint {
    /// Two cells hold a pair of digits that the relation allows.
    Pair {
        /// They are not the same cell.
        cells: [Cell; 2],
        /// The rules that ask the same share it.
        relation: Arc<Relation>,
    },
    /// The digits, each times its weight, add up to the total.
    Linear {
        /// Each cell once, in reading order, with its weight.
        terms: Vec<(Cell, i32)>,
        /// What they add up to.
        total: i32,
    },
    /// The digits of some cells are one of the sets.
    Combination {
        /// Another constraint or a house makes them differ.
        cells: Vec<Cell>,
        /// Each has as many digits as there are cells.
        sets: Vec<DigitSet>,
    },
    /// The automaton accepts the digits of its cells.
    Automaton(Arc<Automaton>),
}

impl Constraint {
    /// The cells that it is about.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Constraint::Pair { cells, .. } => cells.to_vec(),
            Constraint::Linear { terms, .. } => terms.iter().map(|&(cell, _)| cell).collect(),
            Constraint::Combination { cells, .. } => cells.clone(),
            Constraint::Automaton(automaton) => automaton.cells().to_vec(),
        }
    }

    /// Whether it could hold, were each cell to take any of its digits whatever the others took. With
    /// one digit in each cell, that is whether it holds.
    pub fn may_hold(&self, digits_at: &dyn Fn(Cell) -> DigitSet) -> bool {
        match self {
            Constraint::Pair { cells: [first, second], relation } => digits_at(*first)
                .iter()
                .any(|digit| !(relation.after(digit) & digits_at(*second)).is_empty()),
            Constraint::Linear { terms, total } => {
                let products = |&(cell, weight): &(Cell, i32)| {
                    digits_at(cell).iter().map(move |digit| weight * value(digit))
                };
                let least: Option<i32> = terms.iter().map(|term| products(term).min()).sum();
                let most: Option<i32> = terms.iter().map(|term| products(term).max()).sum();
                least.zip(most).is_some_and(|(least, most)| (least..=most).contains(total))
            }
            Constraint::Combination { cells, sets } => sets
                .iter()
                .any(|&set| cells.iter().all(|&cell| !(digits_at(cell) & set).is_empty())),
            Constraint::Automaton(automaton) => automaton.may_accept(digits_at),
        }
    }

    /// A measure of the memory and the time that it takes.
    pub fn cost(&self) -> usize {
        const OVERHEAD: usize = 8;
        let entries = match self {
            Constraint::Pair { .. } => 0,
            Constraint::Linear { terms, .. } => terms.len(),
            Constraint::Combination { cells, sets } => cells.len() + sets.len(),
            Constraint::Automaton(automaton) => automaton.cost(),
        };
        OVERHEAD + entries
    }
}

/// The pairs of digits that two cells may hold, in order.
#[derive(PartialEq, Eq, Hash)]
pub struct Relation {
    /// For each digit of the first cell, those of the second.
    rows: Vec<DigitSet>,
}

impl Relation {
    /// Tabulates a test on the two digits, for a grid of this size.
    pub fn new(size: usize, allows: &impl Fn(i32, i32) -> bool) -> Relation {
        let row = |first| digits_where(size, |second| allows(first, second));
        Relation { rows: (1..=size as i32).map(row).collect() }
    }

    /// What the second cell may hold if the first holds this.
    #[inline]
    pub fn after(&self, digit: Digit) -> DigitSet {
        self.rows[digit.index()]
    }

    /// The digits that may stand in both cells at once.
    pub fn with_itself(&self) -> DigitSet {
        Digit::up_to(self.rows.len()).filter(|&digit| self.after(digit).contains(digit)).collect()
    }
}

/// A digit as a number to calculate with.
#[inline]
pub fn value(digit: Digit) -> i32 {
    digit.value().into()
}

/// The digits of a grid of this size that pass a test.
pub fn digits_where(size: usize, is_among: impl Fn(i32) -> bool) -> DigitSet {
    Digit::up_to(size).filter(|&digit| is_among(value(digit))).collect()
}
