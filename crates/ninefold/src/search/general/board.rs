//! The options that are left for each choice, and what follows from them without a guess.
//!
//! Each candidate has a bit in its cell's mask, and one in the mask of its digit in each of its
//! houses. So naked and hidden singles are the same thing: a mask that is down to one bit.

use super::Net;
use crate::model::DigitSet;

/// Joins the one bit of a choice that has been settled.
pub(super) const SETTLED: u32 = 1 << 31;

/// The choice that has run out of options.
pub(super) struct Conflict(pub usize);

pub(super) struct Board<'a> {
    net: &'a Net,
    /// By choice. They are all the state that a guess must save.
    pub masks: Vec<u32>,
    /// The first `forced_count` are choices with one option or none.
    forced: Vec<u16>,
    forced_count: usize,
    /// For each house, the digits that have lost a place since it was last looked at for locks.
    narrowed: Vec<u32>,
}

impl<'a> Board<'a> {
    pub fn new(net: &'a Net) -> Board<'a> {
        Board {
            net,
            masks: vec![0; net.choice_count()],
            // A choice comes with its last option, with none, and when it loses its settled one.
            forced: vec![0; 3 * net.choice_count() + 1],
            forced_count: 0,
            narrowed: vec![0; net.house_count],
        }
    }

    /// Starts afresh from the digits that each cell may hold.
    pub fn load(&mut self, cells: &[DigitSet]) {
        self.masks.fill(0);
        for (cell, digits) in cells.iter().enumerate() {
            self.masks[cell] = digits.bits();
            for seat in self.net.seats.of(cell) {
                let places = &mut self.masks[seat.first_choice.into()..];
                bits(digits.bits()).for_each(|digit| places[digit] |= seat.place_bit);
            }
        }
        self.forced_count = 0;
        // The cells come off the stack first, and settle most of the houses' choices.
        (0..self.masks.len()).rev().for_each(|choice| self.remove(choice, 0));
        self.narrowed.fill(DigitSet::up_to(self.net.size).bits());
    }

    /// Goes back to masks from which all had been deduced.
    pub fn restore(&mut self, masks: &[u32]) {
        self.masks.copy_from_slice(masks);
        self.forced_count = 0;
        self.narrowed.fill(0);
    }

    pub fn deduce(&mut self) -> Result<(), Conflict> {
        loop {
            self.place_singles()?;
            if !self.apply_locks() {
                return Ok(());
            }
        }
    }

    /// The digit must be a candidate of the cell.
    #[inline]
    pub fn place(&mut self, cell: usize, digit: usize) {
        let net = self.net;
        for other in bits(self.settle(cell, 1 << digit)) {
            self.remove_from_houses(cell, other);
        }
        for seat in net.seats.of(cell) {
            let members = net.members(seat.house.into());
            for place in bits(self.settle(usize::from(seat.first_choice) + digit, seat.place_bit)) {
                self.eliminate(members[place].into(), digit);
            }
        }
        for peer in net.far_peers.of(cell).iter().map(|&peer| usize::from(peer)) {
            if self.masks[peer] >> digit & 1 == 1 {
                self.eliminate(peer, digit);
            }
        }
    }

    /// The digit must be a candidate of the cell.
    #[inline]
    pub fn eliminate(&mut self, cell: usize, digit: usize) {
        self.remove(cell, 1 << digit);
        self.remove_from_houses(cell, digit);
    }

    fn place_singles(&mut self) -> Result<(), Conflict> {
        while self.forced_count > 0 {
            self.forced_count -= 1;
            let choice = usize::from(self.forced[self.forced_count]);
            let mask = self.masks[choice];
            if mask & !SETTLED == 0 {
                return Err(Conflict(choice));
            } else if mask & SETTLED == 0 {
                let (cell, digit) = self.net.candidate(choice, mask.trailing_zeros() as usize);
                self.place(cell, digit);
            }
        }
        Ok(())
    }

    /// A digit whose places in one house all lie in another leaves the rest of that other. Tells
    /// whether anything was eliminated.
    fn apply_locks(&mut self) -> bool {
        let (net, mut has_eliminated) = (self.net, false);
        for house in 0..net.house_count {
            for digit in bits(std::mem::take(&mut self.narrowed[house])) {
                let places = self.masks[net.cell_count + net.size * house + digit];
                if places & SETTLED != 0 || places == 0 {
                    continue;
                }
                let cell = net.members(house)[places.trailing_zeros() as usize];
                for seat in net.seats.of(cell.into()) {
                    let other = usize::from(seat.house);
                    if places & !net.overlap(house, other) == 0 {
                        let theirs = self.masks[usize::from(seat.first_choice) + digit];
                        for place in bits(theirs & !net.overlap(other, house) & !SETTLED) {
                            self.eliminate(net.members(other)[place].into(), digit);
                            has_eliminated = true;
                        }
                    }
                }
            }
            if self.forced_count > 0 {
                break;
            }
        }
        has_eliminated
    }

    /// Returns the options that the choice had besides.
    #[inline]
    fn settle(&mut self, choice: usize, option: u32) -> u32 {
        std::mem::replace(&mut self.masks[choice], SETTLED | option) & !option & !SETTLED
    }

    #[inline]
    fn remove_from_houses(&mut self, cell: usize, digit: usize) {
        for seat in self.net.seats.of(cell) {
            self.remove(usize::from(seat.first_choice) + digit, seat.place_bit);
            self.narrowed[usize::from(seat.house)] |= 1 << digit;
        }
    }

    /// It does not branch, since no processor can tell when a mask will be down to one bit.
    #[inline]
    fn remove(&mut self, choice: usize, option: u32) {
        let left = self.masks[choice] & !option;
        self.masks[choice] = left;
        self.forced[self.forced_count] = choice as u16;
        self.forced_count += usize::from(left & left.wrapping_sub(1) == 0);
    }
}

/// The indexes of a mask's bits.
#[inline]
pub(super) fn bits(mask: u32) -> impl Iterator<Item = usize> {
    DigitSet::from_bits(mask).iter().map(|bit| bit.index())
}
