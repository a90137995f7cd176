//! One constraint, and the candidates that a glance at it rules out.

use std::sync::Arc;

use ninefold_base::{Cell, Digit, DigitSet};
use ninefold_core::Marks;
use ninefold_core::rules::{Automaton, Constraint, Peers, Relation};

use super::digit_sets::DigitSets;
use super::sum::Sum;

/// A constraint in the form in which it prunes candidates.
pub(crate) enum Propagator {
    /// The two cells hold a pair of digits that the relation allows.
    Pair([Cell; 2], Arc<Relation>),
    Sum(Sum),
    /// The digits of cells that all see each other are one of the sets.
    Sets(Vec<Cell>, Vec<DigitSet>),
    Automaton(Arc<Automaton>),
    /// One of the cells holds the digit.
    Contains(Vec<Cell>, Digit),
}

impl Propagator {
    pub(super) fn new(constraint: &Constraint, peers: &Peers, size: usize) -> Propagator {
        match constraint {
            Constraint::Pair { cells, relation } => Propagator::Pair(*cells, relation.clone()),
            Constraint::Linear { terms, total } => {
                Propagator::Sum(Sum::new(terms, *total, peers, size))
            }
            Constraint::Combination { cells, sets } => {
                Propagator::Sets(cells.clone(), sets.clone())
            }
            Constraint::Automaton(automaton) => Propagator::Automaton(automaton.clone()),
        }
    }

    /// Removes some of the candidates that have no support, and returns `false` if it finds that there is
    /// no filling. Once each cell has one digit and peers differ, that answer is exact.
    pub fn prune(&self, marks: &mut Marks, peers: &Peers) -> bool {
        match self {
            Propagator::Pair(cells, relation) => prune_pair(marks, *cells, relation, peers),
            Propagator::Sum(sum) => sum.prune(marks, peers),
            Propagator::Sets(cells, sets) => DigitSets { cells, sets }.prune(marks),
            Propagator::Automaton(automaton) => automaton.narrow(marks, Marks::keep),
            Propagator::Contains(cells, digit) => place_if_hidden_single(marks, cells, *digit),
        }
    }

    /// Its cells and their possible sets of digits, if it is like a cage.
    pub fn digit_sets(&self) -> Option<DigitSets<'_>> {
        match self {
            Propagator::Sum(sum) => sum.digit_sets(),
            Propagator::Sets(cells, sets) => Some(DigitSets { cells, sets }),
            _ => None,
        }
    }
}

/// Keeps the digits of each cell that have a partner in the other.
#[inline]
fn prune_pair(
    marks: &mut Marks,
    [first, second]: [Cell; 2],
    relation: &Relation,
    peers: &Peers,
) -> bool {
    let must_differ = peers.see(first, second);
    let mut kept_first = DigitSet::EMPTY;
    let mut kept_second = DigitSet::EMPTY;
    for digit in marks[first] {
        let mut partners = relation.after(digit) & marks[second];
        if must_differ {
            partners.remove(digit);
        }
        if !partners.is_empty() {
            kept_first.insert(digit);
            kept_second |= partners;
        }
    }
    marks.keep(first, kept_first) && marks.keep(second, kept_second)
}

/// Places the digit if only one of the cells can hold it. Returns `false` if none can.
#[inline]
fn place_if_hidden_single(marks: &mut Marks, cells: &[Cell], digit: Digit) -> bool {
    let mut places = cells.iter().filter(|&&cell| marks[cell].contains(digit));
    let Some(&first) = places.next() else { return false };
    if places.next().is_none() {
        marks[first] = DigitSet::of(digit);
    }
    true
}
