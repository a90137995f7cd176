//! A puzzle's rules as the tables that the general search reads.
//!
//! A *choice* is something that must be settled in exactly one way: the digit of a cell, or the
//! place of a digit in a house. The cells' choices are numbered first, in reading order. Then each
//! house has one for each digit: the rows, the columns, the blocks and the others.

use std::cmp::Reverse;
use std::sync::Arc;

use ninefold_core::rules::{Layout, Prepared, Rules};

/// A cell's place in one of its houses.
#[derive(Clone, Copy, Default)]
pub struct Seat {
    pub house: u16,
    /// The house's choice for the lowest digit.
    pub first_choice: u16,
    pub place_bit: u32,
}

pub struct ChoiceTable {
    pub size: usize,
    pub cell_count: usize,
    pub house_count: usize,
    pub seats: Lists<Seat>,
    /// For each cell, those that must differ from it for another reason than a house.
    pub far_peers: Lists<u16>,
    /// The cells of each house in turn.
    members: Vec<u16>,
    /// For each pair of houses, the places of the first that lie in the second.
    overlaps: Vec<u32>,
    /// For each place of each house, the places that share some other house with it.
    companions: Vec<u32>,
    /// For each choice of a house: the house, and the digit.
    subjects: Vec<(u8, u8)>,
}

impl ChoiceTable {
    /// The tables for rules that have no clues.
    pub fn prepared(rules: &Rules) -> Arc<ChoiceTable> {
        thread_local!(static LAST: Prepared<ChoiceTable> = const { Prepared::none() });
        LAST.with(|last| last.get(rules, |rules| ChoiceTable::new(rules.layout())))
    }

    fn new(layout: &Layout) -> ChoiceTable {
        let (size, cell_count) = (layout.size(), layout.size().pow(2));
        let mut houses = layout.houses().to_vec();
        houses.sort_by_key(|house| Reverse(house.kind()));
        let houses = Vec::from_iter(
            houses.iter().map(|&house| layout.cells(house)).chain(layout.implied_houses()),
        );
        let mut members = Vec::with_capacity(size * houses.len());
        for cells in &houses {
            members.extend(cells.iter().map(|cell| cell.index_in(size) as u16));
        }
        let seats = Lists::new(cell_count, |add| {
            for (house, cells) in members.chunks(size).enumerate() {
                let (house, first_choice) = (house as u16, (cell_count + size * house) as u16);
                for (place, &cell) in cells.iter().enumerate() {
                    add(cell.into(), Seat { house, first_choice, place_bit: 1 << place });
                }
            }
        });
        let mut overlaps = vec![0; houses.len().pow(2)];
        for seats in (0..cell_count).map(|cell| seats.of(cell)) {
            for seat in seats {
                let row = &mut overlaps[houses.len() * usize::from(seat.house)..];
                seats.iter().for_each(|other| row[usize::from(other.house)] |= seat.place_bit);
            }
        }
        let mut companions = vec![0; members.len()];
        for seats in (0..cell_count).map(|cell| seats.of(cell)) {
            for seat in seats {
                let (house, place) =
                    (usize::from(seat.house), seat.place_bit.trailing_zeros() as usize);
                for other in seats.iter().filter(|other| other.house != seat.house) {
                    companions[size * house + place] |=
                        overlaps[houses.len() * house + usize::from(other.house)];
                }
            }
        }
        let mut subjects = Vec::with_capacity(members.len());
        for house in 0..houses.len() as u8 {
            subjects.extend((0..size as u8).map(|digit| (house, digit)));
        }
        let (house_count, far_peers) = (houses.len(), far_peers(layout));
        ChoiceTable {
            size,
            cell_count,
            house_count,
            seats,
            far_peers,
            members,
            overlaps,
            companions,
            subjects,
        }
    }

    pub fn choice_count(&self) -> usize {
        self.cell_count + self.members.len()
    }

    #[inline]
    pub fn members(&self, house: usize) -> &[u16] {
        &self.members[self.size * house..][..self.size]
    }

    /// For each of its places, those that share some other house with it.
    #[inline]
    pub fn companions(&self, house: usize) -> &[u32] {
        &self.companions[self.size * house..][..self.size]
    }

    /// The places of `house` that lie in `other` too.
    #[inline]
    pub fn overlap(&self, house: usize, other: usize) -> u32 {
        self.overlaps[self.house_count * house + other]
    }

    /// The cell and the digit, both from 0, that settle a choice by the option with this index.
    #[inline]
    pub fn candidate(&self, choice: usize, option: usize) -> (usize, usize) {
        let Some(index) = choice.checked_sub(self.cell_count) else { return (choice, option) };
        let (house, digit) = self.subjects[index];
        (self.members(house.into())[option].into(), digit.into())
    }
}

fn far_peers(layout: &Layout) -> Lists<u16> {
    let size = layout.size();
    Lists::new(size * size, |add| {
        for group in layout.groups() {
            for &cell in group.cells {
                for other in group.cells.iter().filter(|&&other| other != cell) {
                    add(cell.index_in(size), other.index_in(size) as u16);
                }
            }
        }
    })
}

/// Many short lists in one allocation.
pub struct Lists<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    /// `fill` passes on each item with the index of its list. It is called twice.
    pub fn new(count: usize, fill: impl Fn(&mut dyn FnMut(usize, T))) -> Lists<T> {
        let mut starts = vec![0; count + 2];
        fill(&mut |list, _| starts[list + 2] += 1);
        (2..count + 2).for_each(|list| starts[list] += starts[list - 1]);
        let mut items = vec![T::default(); starts[count + 1] as usize];
        fill(&mut |list, item| {
            items[starts[list + 1] as usize] = item;
            starts[list + 1] += 1;
        });
        Lists { starts, items }
    }

    #[inline]
    pub fn of(&self, list: usize) -> &[T] {
        &self.items[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}
