//! The almost locked sets of a position, and the restricted digits that join them.

use ninefold_base::{CellSet, Digit, DigitSet, Geometry};

use super::open_cells;
use crate::position::Position;
use crate::technique::cell_subsets::{Subset, list_subsets};

pub(super) struct Set<G: Geometry> {
    pub cells: CellSet<G>,
    pub size: usize,
    /// The digits whose places here are all seen by some other place. No other digit can join the
    /// set to anything.
    pub exposed: DigitSet,
    groups: G::PerDigit<usize>,
}

impl<G: Geometry> Set<G> {
    /// The group of an exposed digit.
    pub fn group(&self, digit: Digit) -> usize {
        self.groups[digit.index()]
    }

    pub fn groups(&self) -> impl Iterator<Item = usize> + Clone {
        self.exposed.iter().map(|digit| self.group(digit))
    }
}

/// The places of a digit in a set. Many sets share a group, so joining groups is cheaper than
/// joining sets.
pub(super) struct Group<G: Geometry> {
    pub digit: Digit,
    pub cells: CellSet<G>,
    /// The digit's other places that see all of these.
    pub seen_by: CellSet<G>,
    /// The sets that have it, the smallest first.
    pub sets: Vec<usize>,
    /// The groups that cannot hold the digit if this one does.
    pub rivals: Vec<usize>,
}

pub(super) struct Graph<G: Geometry> {
    /// The smallest first.
    pub sets: Vec<Set<G>>,
    pub groups: Vec<Group<G>>,
    by_digit: Vec<Vec<usize>>,
}

impl<G: Geometry> Graph<G> {
    pub fn new(position: &Position<G>) -> Graph<G> {
        let mut graph = Graph {
            sets: Vec::new(),
            groups: Vec::new(),
            by_digit: vec![Vec::new(); position.size()],
        };
        almost_locked(position).into_iter().for_each(|subset| graph.add(position, subset));
        for groups in &graph.by_digit {
            for &group in groups {
                let seen_by = graph.groups[group].seen_by;
                let is_rival = |&other: &usize| graph.groups[other].cells.is_subset(seen_by);
                graph.groups[group].rivals = groups.iter().copied().filter(is_rival).collect();
            }
        }
        graph
    }

    pub fn groups_of(&self, digit: Digit) -> impl Iterator<Item = usize> {
        self.by_digit[digit.index()].iter().copied()
    }

    /// The digit's places that see all those in the set.
    pub fn seen_by(&self, set: &Set<G>, digit: Digit) -> CellSet<G> {
        match set.exposed.contains(digit) {
            true => self.groups[set.group(digit)].seen_by,
            false => CellSet::EMPTY,
        }
    }

    pub fn restricted(&self, a: &Set<G>, b: &Set<G>) -> DigitSet {
        let is_restricted =
            |&digit: &Digit| self.groups[b.group(digit)].cells.is_subset(self.seen_by(a, digit));
        (a.exposed & b.exposed).iter().filter(is_restricted).collect()
    }

    fn add(&mut self, position: &Position<G>, Subset { cells, digits, .. }: Subset<G>) {
        let places = |digit| cells & position.places(digit);
        let seen_by = |digit| position.seeing_all(digit, places(digit));
        let exposed: DigitSet = digits.iter().filter(|&digit| !seen_by(digit).is_empty()).collect();
        // Every use of a set enters it by one digit and leaves it by another.
        if exposed.len() < 2 {
            return;
        }
        let mut set = Set { cells, size: cells.len(), exposed, groups: G::per_digit(|_| 0) };
        for digit in exposed {
            let cells = places(digit);
            let known = self.groups_of(digit).find(|&group| self.groups[group].cells == cells);
            let group = known.unwrap_or_else(|| {
                let (sets, rivals) = Default::default();
                self.by_digit[digit.index()].push(self.groups.len());
                self.groups.push(Group { digit, cells, seen_by: seen_by(digit), sets, rivals });
                self.groups.len() - 1
            });
            self.groups[group].sets.push(self.sets.len());
            set.groups[digit.index()] = group;
        }
        self.sets.push(set);
    }
}

/// The smallest first. A set with a naked subset inside does nothing that it would not do without.
fn almost_locked<G: Geometry>(position: &Position<G>) -> Vec<Subset<G>> {
    let (mut found, mut subsets, mut locked) = (Vec::new(), Vec::new(), Vec::new());
    let open = open_cells(position);
    for house in position.houses() {
        list_subsets(position, position.cells(house) & open, &mut subsets);
        locked.clear();
        for &subset in &subsets[1..] {
            match subset.digits.len().saturating_sub(subset.places.count_ones() as usize) {
                0 => locked.push(subset.places),
                1 if locked.iter().all(|part| part & !subset.places != 0) => found.push(subset),
                _ => {}
            }
        }
    }
    found.sort_unstable_by_key(|subset| (subset.digits.len(), subset.cells.bits()));
    found.dedup_by_key(|subset| subset.cells);
    found
}
