//! One constraint, and the candidates that a glance at it rules out.

use std::sync::Arc;

use ninefold_base::{Cell, Digit, DigitSet};
use ninefold_core::rules::{Automaton, Constraint, Relation};

use super::sheet::Sheet;
use super::sum::Sum;
use ninefold_core::rules::Peers;

pub(crate) enum Part {
    Pair([Cell; 2], Arc<Relation>),
    Sum(Sum),
    /// The digits of cells that all see each other are one of the sets.
    Sets(Vec<Cell>, Vec<DigitSet>),
    Automaton(Arc<Automaton>),
    /// One of the cells holds the digit.
    Holds(Vec<Cell>, Digit),
}

impl Part {
    pub(super) fn of(constraint: &Constraint, peers: &Peers, size: usize) -> Part {
        match constraint {
            Constraint::Pair { cells, relation } => Part::Pair(*cells, relation.clone()),
            Constraint::Linear { terms, total } => Part::Sum(Sum::new(terms, *total, peers, size)),
            Constraint::Combination { cells, sets } => Part::Sets(cells.clone(), sets.clone()),
            Constraint::Automaton(automaton) => Part::Automaton(automaton.clone()),
        }
    }

    /// Takes from the sheet some digits that no filling uses. `false` is that there is no filling, which it
    /// always sees once each cell has one digit and peers differ.
    pub fn narrow(&self, sheet: &mut Sheet, peers: &Peers) -> bool {
        match self {
            &Part::Pair([first, second], ref relation) => {
                let (must_differ, mut kept) = (peers.see(first, second), [DigitSet::EMPTY; 2]);
                for digit in sheet[first] {
                    let partners = relation.after(digit) & sheet[second];
                    let partners = if must_differ { partners.without(digit) } else { partners };
                    if !partners.is_empty() {
                        kept = [kept[0] | DigitSet::of(digit), kept[1] | partners];
                    }
                }
                sheet.keep(first, kept[0]) && sheet.keep(second, kept[1])
            }
            Part::Sum(sum) => sum.narrow(sheet, peers),
            Part::Sets(cells, sets) => narrow_to_sets(sheet, cells, sets),
            Part::Automaton(automaton) => narrow_to_paths(sheet, automaton),
            Part::Holds(cells, digit) => {
                let mut places = cells.iter().filter(|&&cell| sheet[cell].contains(*digit));
                match (places.next(), places.next()) {
                    (Some(&only), None) => sheet.keep(only, DigitSet::of(*digit)),
                    (first, _) => first.is_some(),
                }
            }
        }
    }

    /// Its cells and their possible sets of digits, if it is like a cage.
    pub fn sets(&self) -> Option<(&[Cell], &[DigitSet])> {
        match self {
            Part::Sum(sum) => sum.sets(),
            Part::Sets(cells, sets) => Some((cells, sets)),
            _ => None,
        }
    }
}

/// The sets that have a digit for each cell, and a cell for each digit.
#[inline]
pub(crate) fn fitting_sets<'a>(
    sheet: &'a Sheet,
    cells: &'a [Cell],
    sets: &'a [DigitSet],
) -> impl Iterator<Item = DigitSet> + Clone + 'a {
    let present: DigitSet = cells.iter().map(|&cell| sheet[cell]).collect();
    sets.iter().copied().filter(move |&set| {
        set.is_subset(present) && cells.iter().all(|&cell| !(sheet[cell] & set).is_empty())
    })
}

/// A digit that every fitting set has, and that only one cell can hold, goes there.
pub(super) fn narrow_to_sets(sheet: &mut Sheet, cells: &[Cell], sets: &[DigitSet]) -> bool {
    let (mut used, mut needed) = (DigitSet::EMPTY, DigitSet::up_to(sheet.size()));
    for set in fitting_sets(sheet, cells, sets) {
        (used, needed) = (used | set, needed & set);
    }
    let mut seen = DigitSet::EMPTY;
    for &cell in cells {
        (seen, needed) = (seen | sheet[cell], needed - (seen & sheet[cell]));
    }
    cells.iter().all(|&cell| {
        let own = sheet[cell] & needed;
        sheet.keep(cell, if own.is_empty() { used } else { own.single().into_iter().collect() })
    })
}

/// Keeps the digits that are read on some path from the start to the end.
fn narrow_to_paths(sheet: &mut Sheet, automaton: &Automaton) -> bool {
    const REACHED: u8 = 1;
    const ON_PATH: u8 = 2;
    let layers = automaton.layers().iter().zip(automaton.cells());
    let mut states = vec![0; automaton.state_count()];
    states[Automaton::START] = REACHED;
    for (layer, &cell) in layers.clone() {
        for step in layer.iter().filter(|step| !(step.digits & sheet[cell]).is_empty()) {
            states[step.to as usize] |= states[step.from as usize];
        }
    }
    states[Automaton::END] *= ON_PATH;
    layers.rev().all(|(layer, &cell)| {
        let mut read = DigitSet::EMPTY;
        for step in layer.iter().filter(|step| !(step.digits & sheet[cell]).is_empty()) {
            if states[step.to as usize] == ON_PATH && states[step.from as usize] != 0 {
                (states[step.from as usize], read) = (ON_PATH, read | step.digits);
            }
        }
        sheet.keep(cell, read)
    })
}
