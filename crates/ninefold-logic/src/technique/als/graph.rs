//! The almost locked sets of a position, and the restricted digits that join them.

use ninefold_base::{CellSet, Digit, DigitSet, Geometry};

use crate::position::Position;
use crate::technique::cell_subsets::{Subset, list_subsets};

/// An almost locked set.
pub(super) struct Als<G: Geometry> {
    pub cells: CellSet<G>,
    /// The number of its cells.
    pub size: usize,
    /// The digits for which some other candidate sees all their places in the set. No other digit can
    /// join the set to anything.
    pub linkable: DigitSet,
    /// The index of each linkable digit's group.
    groups: G::PerDigit<usize>,
}

impl<G: Geometry> Als<G> {
    /// The index of a linkable digit's group.
    pub fn group(&self, digit: Digit) -> usize {
        self.groups[digit.index()]
    }

    /// The indexes of all its groups, by digit.
    pub fn groups(&self) -> impl Iterator<Item = usize> + Clone {
        self.linkable.iter().map(|digit| self.group(digit))
    }
}

/// The places of a digit in a set. Many sets share a group, so joining groups is cheaper than
/// joining sets.
pub(super) struct Group<G: Geometry> {
    pub digit: Digit,
    pub cells: CellSet<G>,
    /// The digit's other places that see all of these.
    pub seen_by: CellSet<G>,
    /// The indexes of the sets that have this group, the smallest set first.
    pub sets: Vec<usize>,
    /// The indexes of the groups that cannot hold the digit if this one does.
    pub conflicts: Vec<usize>,
}

/// The sets that could be part of a pattern, joined through their groups.
pub(super) struct AlsGraph<G: Geometry> {
    /// The sets, the smallest first.
    pub sets: Vec<Als<G>>,
    pub groups: Vec<Group<G>>,
    /// The indexes of each digit's groups.
    groups_by_digit: Vec<Vec<usize>>,
}

impl<G: Geometry> AlsGraph<G> {
    pub fn new(position: &Position<G>) -> AlsGraph<G> {
        let mut graph = AlsGraph {
            sets: Vec::new(),
            groups: Vec::new(),
            groups_by_digit: vec![Vec::new(); position.size()],
        };
        for subset in almost_locked_sets(position) {
            graph.add_set(position, subset);
        }
        for groups in &graph.groups_by_digit {
            for &group in groups {
                let seen_by = graph.groups[group].seen_by;
                let is_seen = |&other: &usize| graph.groups[other].cells.is_subset(seen_by);
                graph.groups[group].conflicts = groups.iter().copied().filter(is_seen).collect();
            }
        }
        graph
    }

    /// The indexes of a digit's groups.
    pub fn groups_of(&self, digit: Digit) -> impl Iterator<Item = usize> {
        self.groups_by_digit[digit.index()].iter().copied()
    }

    /// The digit's places that see all those in the set.
    pub fn seen_by(&self, set: &Als<G>, digit: Digit) -> CellSet<G> {
        if set.linkable.contains(digit) {
            self.groups[set.group(digit)].seen_by
        } else {
            CellSet::EMPTY
        }
    }

    /// The digits that two sets cannot both hold.
    pub fn restricted(&self, first: &Als<G>, second: &Als<G>) -> DigitSet {
        let is_restricted = |&digit: &Digit| {
            self.groups[second.group(digit)].cells.is_subset(self.seen_by(first, digit))
        };
        (first.linkable & second.linkable).iter().filter(is_restricted).collect()
    }

    fn add_set(&mut self, position: &Position<G>, Subset { cells, digits, .. }: Subset<G>) {
        let places = |digit| cells & position.places(digit);
        let is_linkable = |&digit: &Digit| !position.seeing_all(digit, places(digit)).is_empty();
        let linkable: DigitSet = digits.iter().filter(is_linkable).collect();
        // Every use of a set enters it by one digit and leaves it by another.
        if linkable.len() < 2 {
            return;
        }
        let mut set = Als { cells, size: cells.len(), linkable, groups: G::per_digit(|_| 0) };
        for digit in linkable {
            let group = self.find_or_add_group(position, digit, places(digit));
            self.groups[group].sets.push(self.sets.len());
            set.groups[digit.index()] = group;
        }
        self.sets.push(set);
    }

    fn find_or_add_group(
        &mut self,
        position: &Position<G>,
        digit: Digit,
        cells: CellSet<G>,
    ) -> usize {
        if let Some(known) = self.groups_of(digit).find(|&group| self.groups[group].cells == cells)
        {
            return known;
        }
        let index = self.groups.len();
        let seen_by = position.seeing_all(digit, cells);
        self.groups.push(Group { digit, cells, seen_by, sets: Vec::new(), conflicts: Vec::new() });
        self.groups_by_digit[digit.index()].push(index);
        index
    }
}

/// The cells that can be in a set. One with a single candidate is left to the singles.
pub(super) fn usable_cells<G: Geometry>(position: &Position<G>) -> CellSet<G> {
    position.empty_cells() - position.cells_with(1)
}

/// The almost locked sets, the smallest first. A set with a naked subset inside is left out, since it
/// does nothing that it would not do without those cells.
fn almost_locked_sets<G: Geometry>(position: &Position<G>) -> Vec<Subset<G>> {
    let usable = usable_cells(position);
    let mut found = Vec::new();
    let mut subsets = Vec::new();
    // The naked subsets of the current house so far, as masks of places.
    let mut locked = Vec::new();
    for house in position.houses() {
        list_subsets(position, position.cells(house) & usable, &mut subsets);
        locked.clear();
        for &subset in &subsets[1..] {
            let cell_count = subset.places.count_ones() as usize;
            let spare_digits = subset.digits.len().saturating_sub(cell_count);
            if spare_digits == 0 {
                locked.push(subset.places);
            } else if spare_digits == 1 && locked.iter().all(|part| part & !subset.places != 0) {
                found.push(subset);
            }
        }
    }
    found.sort_unstable_by_key(|subset| (subset.digits.len(), subset.cells.bits()));
    found.dedup_by_key(|subset| subset.cells);
    found
}
