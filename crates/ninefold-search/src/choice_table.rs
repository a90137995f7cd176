//! A puzzle's rules as the tables that backtracking and dancing links read.
//!
//! A *choice* is something that must be settled by exactly one of its *options*: the digit of a cell, or
//! the place of a digit in a house. The cells' choices are numbered first, in reading order. Then each house
//! has one for each digit: first the rows, then the columns, the blocks and the other houses.
//!
//! Cells, digits, houses and the places within a house are all indexes from 0.

use std::cmp::Reverse;
use std::sync::Arc;

use ninefold_core::rules::{Layout, Prepared, Rules};

use crate::flat_lists::FlatLists;

/// Where a cell lies in one of its houses.
#[derive(Clone, Copy, Default)]
pub(crate) struct Membership {
    pub house: u16,
    /// The house's choice for the lowest digit. Those for the other digits follow it.
    pub first_choice: u16,
    /// The cell's option in each of those choices, as a mask.
    pub place_bit: u32,
}

/// The houses and the peers of some rules without clues, arranged for the general search.
pub struct ChoiceTable {
    pub(crate) size: usize,
    pub(crate) cell_count: usize,
    pub(crate) house_count: usize,
    /// For each cell, where it lies in each of its houses.
    pub(crate) memberships: FlatLists<Membership>,
    /// For each cell, its peers in groups that are not houses, such as those a knight's move away.
    ///
    /// These are lists, and not the sets of [`Peers`](ninefold_core::rules::Peers), since placing a digit
    /// must not pay for the peers that its houses already cover. Their order also decides which conflict is
    /// met first, and so the order of the solutions.
    pub(crate) group_peers: FlatLists<u16>,
    /// The cells of each house in turn.
    house_cells: Vec<u16>,
    /// For each pair of houses, the places of the first that lie in the second.
    overlaps: Vec<u32>,
    /// For each place of each house, the places that share some other house with it.
    intersections: Vec<u32>,
    /// For each choice of a house, that house and the digit. Looking them up saves a division.
    houses_and_digits: Vec<(u8, u8)>,
}

impl ChoiceTable {
    /// The tables for rules that have no clues. Each thread keeps the last that it built.
    pub fn prepared(rules: &Rules) -> Arc<ChoiceTable> {
        thread_local!(static LAST: Prepared<ChoiceTable> = const { Prepared::none() });
        LAST.with(|last| last.get(rules, |rules| ChoiceTable::new(rules.layout())))
    }

    fn new(layout: &Layout) -> ChoiceTable {
        let size = layout.size();
        let cell_count = size * size;
        let house_cells = house_cells(layout);
        let house_count = house_cells.len() / size;
        let memberships = memberships(&house_cells, size);

        let mut overlaps = vec![0; house_count * house_count];
        for cell in 0..cell_count {
            let memberships = memberships.get(cell);
            for own in memberships {
                let row = &mut overlaps[house_count * usize::from(own.house)..];
                for other in memberships {
                    row[usize::from(other.house)] |= own.place_bit;
                }
            }
        }

        let mut intersections = vec![0; house_cells.len()];
        for cell in 0..cell_count {
            let memberships = memberships.get(cell);
            for own in memberships {
                let house = usize::from(own.house);
                let place = own.place_bit.trailing_zeros() as usize;
                for other in memberships.iter().filter(|other| other.house != own.house) {
                    intersections[size * house + place] |=
                        overlaps[house_count * house + usize::from(other.house)];
                }
            }
        }

        let mut houses_and_digits = Vec::with_capacity(house_cells.len());
        for house in 0..house_count as u8 {
            houses_and_digits.extend((0..size as u8).map(|digit| (house, digit)));
        }

        ChoiceTable {
            size,
            cell_count,
            house_count,
            memberships,
            group_peers: group_peers(layout),
            house_cells,
            overlaps,
            intersections,
            houses_and_digits,
        }
    }

    /// The number of houses, the implied ones included.
    #[inline]
    pub fn house_count(&self) -> usize {
        self.house_count
    }

    /// The cells of a house, in the order of their places.
    #[inline]
    pub fn cells_of(&self, house: usize) -> &[u16] {
        &self.house_cells[self.size * house..][..self.size]
    }

    /// The houses in which a cell lies.
    #[inline]
    pub fn houses_of(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.memberships.get(cell).iter().map(|membership| usize::from(membership.house))
    }

    pub(crate) fn choice_count(&self) -> usize {
        self.cell_count + self.house_cells.len()
    }

    /// For each place of a house, the places that share some other house with it.
    #[inline]
    pub(crate) fn intersections(&self, house: usize) -> &[u32] {
        &self.intersections[self.size * house..][..self.size]
    }

    /// The places of `house` that lie in `other` too.
    #[inline]
    pub(crate) fn overlap(&self, house: usize, other: usize) -> u32 {
        self.overlaps[self.house_count * house + other]
    }

    /// The cell and the digit that an option of a choice stands for.
    #[inline]
    pub(crate) fn candidate(&self, choice: usize, option: usize) -> (usize, usize) {
        let Some(house_choice) = choice.checked_sub(self.cell_count) else {
            return (choice, option);
        };
        let (house, digit) = self.houses_and_digits[house_choice];
        (self.cells_of(house.into())[option].into(), digit.into())
    }
}

/// The cells of each house in turn: the rows, the columns, the blocks, the others, and the implied ones.
fn house_cells(layout: &Layout) -> Vec<u16> {
    let size = layout.size();
    let mut houses = layout.houses().to_vec();
    houses.sort_by_key(|house| Reverse(house.kind()));
    let mut house_cells =
        Vec::with_capacity(size * (houses.len() + layout.implied_houses().count()));
    for cells in houses.iter().map(|&house| layout.cells(house)).chain(layout.implied_houses()) {
        house_cells.extend(cells.iter().map(|cell| cell.index_in(size) as u16));
    }
    house_cells
}

fn memberships(house_cells: &[u16], size: usize) -> FlatLists<Membership> {
    let cell_count = size * size;
    FlatLists::new(cell_count, |add| {
        for (house, cells) in house_cells.chunks(size).enumerate() {
            let first_choice = (cell_count + size * house) as u16;
            for (place, &cell) in cells.iter().enumerate() {
                add(
                    cell.into(),
                    Membership { house: house as u16, first_choice, place_bit: 1 << place },
                );
            }
        }
    })
}

fn group_peers(layout: &Layout) -> FlatLists<u16> {
    let size = layout.size();
    FlatLists::new(size * size, |add| {
        for group in layout.groups() {
            for &cell in group.cells {
                for other in group.cells.iter().filter(|&&other| other != cell) {
                    add(cell.index_in(size), other.index_in(size) as u16);
                }
            }
        }
    })
}
