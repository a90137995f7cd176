//! The cells that differ: the houses, and other groups with the sets of digits that they may hold.

use std::collections::BTreeMap;

use ninefold_base::DigitSet;
use ninefold_core::rules::{Layout, combinations};
use ninefold_kernel::clued::{Crossing, Group, Pointing, Problem};

use super::{Effort, Peers, indexes};
use crate::general::Lists;

/// For a longer implied sum, the bounds tell nearly as much as its many sets.
const LONGEST_IMPLIED: usize = 6;

#[derive(Default)]
struct Draft {
    sets: Vec<u32>,
    /// Whether a rule names it. Only such a group is worth its crossings.
    is_stated: bool,
    /// Whether its cells may well be scattered, as a line's are.
    is_line: bool,
}

pub(super) struct Groups<'a> {
    size: usize,
    peers: &'a Peers,
    houses: Vec<Vec<u16>>,
    houses_at: Lists<u16>,
    /// By their cells, in order.
    others: BTreeMap<Vec<u16>, Draft>,
}

impl<'a> Groups<'a> {
    pub fn new(layout: &Layout, peers: &'a Peers) -> Groups<'a> {
        let size = layout.size();
        let houses =
            layout.houses().iter().map(|&house| layout.cells(house)).chain(layout.implied_houses());
        let (mut houses, mut others) =
            (Vec::from_iter(houses.map(|cells| indexes(cells, size))), BTreeMap::new());
        for mut cells in layout.groups().map(|group| indexes(group.cells, size)) {
            cells.sort_unstable();
            match cells.len() == size {
                true => houses.push(cells),
                false => _ = others.insert(cells, Draft { is_stated: true, ..Draft::default() }),
            }
        }
        let houses_at = Lists::new(size * size, |add| {
            for (cells, house) in houses.iter().zip(0..) {
                cells.iter().for_each(|&cell| add(cell.into(), house));
            }
        });
        Groups { size, peers, houses, houses_at, others }
    }

    /// The cells are in order.
    pub fn add_combination(&mut self, cells: Vec<u16>, sets: &[DigitSet]) {
        if cells.len() < self.size {
            let sets = sets.iter().map(|set| set.bits()).collect();
            self.others.insert(cells, Draft { sets, is_stated: true, is_line: true });
        }
    }

    /// For cells that differ, in order. The sum itself is checked elsewhere, so the sets may be left out.
    pub fn add_cage(&mut self, cells: &[u16], total: i32) {
        let is_wanted = self
            .others
            .get(cells)
            .map_or(cells.len() <= LONGEST_IMPLIED, |known| known.sets.is_empty());
        if is_wanted
            && (2..self.size).contains(&cells.len())
            && let Some(sets) = combinations(DigitSet::up_to(self.size), cells.len(), total)
        {
            self.others.entry(cells.to_vec()).or_default().sets =
                sets.into_iter().map(DigitSet::bits).collect();
        }
    }

    pub fn finish(mut self, problem: &mut Problem, effort: Effort) {
        let is_full = effort == Effort::Full;
        for (cells, house) in self.houses.iter().zip(0..).filter(|_| is_full) {
            problem.crossings.extend(self.crossings(cells, house));
        }
        let mut others = Vec::new();
        for (cells, Draft { sets, is_stated, is_line }) in std::mem::take(&mut self.others) {
            let number = self.houses.len() + others.len();
            if is_full && is_stated && !sets.is_empty() {
                problem.crossings.extend(self.crossings(&cells, number));
            }
            if is_full && is_line {
                problem.pointings.extend(self.pointings(&cells, number));
            }
            if !sets.is_empty() || !self.share_a_house(&cells) {
                others.push(Group { cells, sets });
            }
        }
        problem.house_count = self.houses.len();
        problem.groups.extend(
            self.houses.into_iter().map(|cells| Group { cells, sets: Vec::new() }).chain(others),
        );
    }

    fn has(&self, house: u16, cell: u16) -> bool {
        self.houses_at.of(cell.into()).contains(&house)
    }

    fn share_a_house(&self, cells: &[u16]) -> bool {
        self.houses_at
            .of(cells[0].into())
            .iter()
            .any(|&house| cells.iter().all(|&cell| self.has(house, cell)))
    }

    /// Those of the group with this number, with each earlier house that has two or more of its cells.
    fn crossings(&self, cells: &[u16], number: usize) -> impl Iterator<Item = Crossing> {
        let mut shared = vec![0; self.houses.len()];
        cells
            .iter()
            .flat_map(|&cell| self.houses_at.of(cell.into()))
            .for_each(|&house| shared[usize::from(house)] += 1);
        (0..).zip(shared).take(number).filter(|&(_, count)| count > 1).map(move |(house, _)| {
            let [mut theirs, mut own] = [self.houses[usize::from(house)].clone(), cells.to_vec()];
            theirs.retain(|cell| !cells.contains(cell));
            own.retain(|&cell| !self.has(house, cell));
            Crossing { groups: [house.into(), number], rests: [theirs, own] }
        })
    }

    /// For the cells that see two or more of a group in different houses, of which no crossing tells.
    fn pointings(&self, cells: &[u16], group: usize) -> impl Iterator<Item = Pointing> {
        let mut by_unseen = BTreeMap::<Vec<u16>, Vec<u16>>::new();
        for target in (0..self.size.pow(2) as u16).filter(|target| !cells.contains(target)) {
            let sees = |cell: &&u16| self.peers.differ(**cell, target);
            if cells.iter().filter(sees).count() > 1 {
                let (mut seen, unseen): (Vec<u16>, _) = cells.iter().partition(sees);
                seen.push(target);
                if !self.share_a_house(&seen) {
                    by_unseen.entry(unseen).or_default().push(target);
                }
            }
        }
        by_unseen.into_iter().map(move |(unseen, targets)| Pointing { group, unseen, targets })
    }
}
