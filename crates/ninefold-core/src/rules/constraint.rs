//! The few kinds of constraint to which every clue comes down.

use std::sync::Arc;

use ninefold_base::{Cell, Digit, DigitSet};

use super::Automaton;

/// The constraints of one puzzle have at most this many cells, sets and moves.
const MOST_PARTS: usize = 4_000_000;

/// A constraint, and the index of the rule that asks for it.
pub struct Clue {
    pub rule: usize,
    pub constraint: Constraint,
}

pub enum Constraint {
    /// Two different cells hold a pair of digits that the relation allows.
    Pair {
        cells: [Cell; 2],
        relation: Arc<Relation>,
    },
    /// The digits, each times its weight, add up to the total. The cells are in order, each once.
    Linear {
        terms: Vec<(Cell, i32)>,
        total: i32,
    },
    /// The digits of cells that must differ anyway are one of the sets.
    Combination {
        cells: Vec<Cell>,
        sets: Vec<DigitSet>,
    },
    Automaton(Arc<Automaton>),
}

impl Constraint {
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

    /// Adds a measure of the memory and the time that it takes to that of a puzzle's others.
    pub(super) fn count_into(&self, parts: &mut usize) -> Result<(), String> {
        *parts += 8 + match self {
            Constraint::Pair { .. } => 0,
            Constraint::Linear { terms, .. } => terms.len(),
            Constraint::Combination { cells, sets } => cells.len() + sets.len(),
            Constraint::Automaton(automaton) => automaton.parts(),
        };
        if *parts > MOST_PARTS {
            Err("with it, the puzzle's rules are too many to work with".to_owned())
        } else {
            Ok(())
        }
    }
}

/// The pairs of digits that two cells may hold, in order.
#[derive(PartialEq, Eq, Hash)]
pub struct Relation {
    /// For each digit of the first cell, those of the second.
    rows: Vec<DigitSet>,
}

impl Relation {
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

#[inline]
pub fn value(digit: Digit) -> i32 {
    digit.value().into()
}

pub(crate) fn digits_where(size: usize, is_among: impl Fn(i32) -> bool) -> DigitSet {
    Digit::up_to(size).filter(|&digit| is_among(value(digit))).collect()
}
