//! Collects the kernel's groups: sets of cells whose digits all differ.
//!
//! A house holds every digit. A smaller group, such as a cage, may come with the combinations of digits that
//! it can hold. From those the kernel learns which digits the group needs, and its crossings and pointings
//! then remove such a digit from cells outside it.

use std::collections::BTreeMap;

use ninefold_base::DigitSet;
use ninefold_core::rules::{Layout, combinations};
use ninefold_kernel::clued::{Crossing, Group, Pointing, Problem};

use super::cell_index::{CellIndex, indexes_of};
use super::peer_matrix::PeerMatrix;
use super::preprocessing::Preprocessing;
use crate::flat_lists::FlatLists;

/// An implied cage with more cells has many combinations, which prune little more than its bounds do.
const LARGEST_IMPLIED_CAGE: usize = 6;

/// What is known of a group that has fewer cells than a house.
#[derive(Default)]
struct SmallGroup {
    /// The sets of digits that it may hold. It is empty if they are not known.
    combinations: Vec<u32>,
    /// Whether a rule states the group. The crossings of one that is only implied do not pay.
    is_stated: bool,
    /// Whether its cells may be scattered over many houses, as a line's are. Only then do pointings pay.
    is_scattered: bool,
}

pub(super) struct Groups<'a> {
    size: usize,
    peers: &'a PeerMatrix,
    houses: Vec<Vec<CellIndex>>,
    /// The numbers of the houses that each cell lies in.
    houses_of_cell: FlatLists<u16>,
    /// Each is keyed by its cells in reading order.
    small_groups: BTreeMap<Vec<CellIndex>, SmallGroup>,
}

impl<'a> Groups<'a> {
    /// Starts from the houses and the other groups that the layout states or implies.
    pub fn new(layout: &Layout, peers: &'a PeerMatrix) -> Groups<'a> {
        let size = layout.size();
        let stated_houses = layout.houses().iter().map(|&house| layout.cells(house));
        let all_houses = stated_houses.chain(layout.implied_houses());
        let mut houses = Vec::from_iter(all_houses.map(|cells| indexes_of(cells, size)));
        let mut small_groups = BTreeMap::new();
        for group in layout.groups() {
            let mut cells = indexes_of(group.cells, size);
            cells.sort_unstable();
            if cells.len() == size {
                houses.push(cells);
            } else {
                small_groups.insert(cells, SmallGroup { is_stated: true, ..SmallGroup::default() });
            }
        }
        let houses_of_cell = FlatLists::new(size * size, |add| {
            for (house, cells) in houses.iter().enumerate() {
                for &cell in cells {
                    add(cell.into(), house as u16);
                }
            }
        });
        Groups { size, peers, houses, houses_of_cell, small_groups }
    }

    /// Says that these cells, in reading order, hold one of these sets of digits.
    pub fn add_combination(&mut self, cells: Vec<CellIndex>, sets: &[DigitSet]) {
        if cells.len() < self.size {
            let combinations = sets.iter().map(|set| set.bits()).collect();
            let group = SmallGroup { combinations, is_stated: true, is_scattered: true };
            self.small_groups.insert(cells, group);
        }
    }

    /// Says that these peers, in reading order, add up to a total. One of the kernel's sums enforces the
    /// total, so the combinations are worked out only where they help.
    pub fn add_cage(&mut self, cells: &[CellIndex], total: i32) {
        let wants_combinations = match self.small_groups.get(cells) {
            Some(group) => group.combinations.is_empty(),
            None => cells.len() <= LARGEST_IMPLIED_CAGE,
        };
        if wants_combinations
            && (2..self.size).contains(&cells.len())
            && let Some(sets) = combinations(DigitSet::up_to(self.size), cells.len(), total)
        {
            let group = self.small_groups.entry(cells.to_vec()).or_default();
            group.combinations = sets.into_iter().map(DigitSet::bits).collect();
        }
    }

    /// Adds the houses and then the small groups. Full preprocessing adds their crossings and pointings too.
    pub fn add_to_problem(mut self, problem: &mut Problem, preprocessing: Preprocessing) {
        let is_full = preprocessing == Preprocessing::Full;
        if is_full {
            for (number, cells) in self.houses.iter().enumerate() {
                self.add_crossings(cells, number, &mut problem.crossings);
            }
        }
        let mut small_groups = Vec::new();
        for (cells, group) in std::mem::take(&mut self.small_groups) {
            let number = self.houses.len() + small_groups.len();
            let has_combinations = !group.combinations.is_empty();
            if is_full && group.is_stated && has_combinations {
                self.add_crossings(&cells, number, &mut problem.crossings);
            }
            if is_full && group.is_scattered {
                self.add_pointings(&cells, number, &mut problem.pointings);
            }
            // Without combinations, a group within one house says nothing that the house does not.
            if has_combinations || !self.share_a_house(&cells) {
                small_groups.push(Group { cells, sets: group.combinations });
            }
        }
        problem.house_count = self.houses.len();
        let houses = self.houses.into_iter().map(|cells| Group { cells, sets: Vec::new() });
        problem.groups.extend(houses.chain(small_groups));
    }

    fn is_in_house(&self, cell: CellIndex, house: u16) -> bool {
        self.houses_of_cell.get(cell.into()).contains(&house)
    }

    fn share_a_house(&self, cells: &[CellIndex]) -> bool {
        let houses = self.houses_of_cell.get(cells[0].into());
        houses.iter().any(|&house| cells.iter().all(|&cell| self.is_in_house(cell, house)))
    }

    /// Adds a crossing of the group with this number and each earlier house that has two or more of its cells.
    fn add_crossings(&self, cells: &[CellIndex], group: usize, crossings: &mut Vec<Crossing>) {
        let mut shared_counts = vec![0; self.houses.len()];
        for &cell in cells {
            for &house in self.houses_of_cell.get(cell.into()) {
                shared_counts[usize::from(house)] += 1;
            }
        }
        for (house, &shared_count) in shared_counts.iter().enumerate().take(group) {
            if shared_count < 2 {
                continue;
            }
            let mut rest_of_house = self.houses[house].clone();
            rest_of_house.retain(|cell| !cells.contains(cell));
            let mut rest_of_group = cells.to_vec();
            rest_of_group.retain(|&cell| !self.is_in_house(cell, house as u16));
            crossings
                .push(Crossing { groups: [house, group], rests: [rest_of_house, rest_of_group] });
        }
    }

    /// Adds pointings for the cells outside a group that see two or more of its cells. Where all those lie in
    /// one house, a crossing already does the work.
    fn add_pointings(&self, cells: &[CellIndex], group: usize, pointings: &mut Vec<Pointing>) {
        let mut targets_by_unseen = BTreeMap::<Vec<CellIndex>, Vec<CellIndex>>::new();
        for target in 0..self.size.pow(2) as CellIndex {
            let is_seen = |cell: &CellIndex| self.peers.are_peers(*cell, target);
            if cells.contains(&target) || cells.iter().copied().filter(is_seen).count() < 2 {
                continue;
            }
            let (mut seen, unseen): (Vec<_>, Vec<_>) = cells.iter().copied().partition(is_seen);
            seen.push(target);
            if !self.share_a_house(&seen) {
                targets_by_unseen.entry(unseen).or_default().push(target);
            }
        }
        for (unseen, targets) in targets_by_unseen {
            pointings.push(Pointing { group, unseen, targets });
        }
    }
}
