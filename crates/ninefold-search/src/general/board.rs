//! The options that are left for each choice, and what follows from them without a guess.
//!
//! Each candidate has a bit in its cell's mask, and one in the mask of its digit in each of its
//! houses. So naked and hidden singles are the same thing: a mask that is down to one bit.

use ninefold_base::{DigitSet, bits};

use super::ChoiceTable;

/// Joins the one bit of a choice that has been settled.
pub(super) const SETTLED: u32 = 1 << 31;

/// The choice that has run out of options.
pub struct Conflict(pub usize);

pub(super) struct Board<'a> {
    net: &'a ChoiceTable,
    /// By choice. They are all the state that a guess must save.
    pub masks: Vec<u32>,
    /// The first `forced_count` are choices with one option or none.
    forced: Vec<u16>,
    forced_count: usize,
    /// For each house, the digits that have lost a place since it was last looked at for locks.
    narrowed: Vec<u32>,
}

impl<'a> Board<'a> {
    pub fn new(net: &'a ChoiceTable) -> Board<'a> {
        Board {
            net,
            masks: vec![0; net.choice_count()],
            // A choice comes with its last option, with none, and when it loses its settled one.
            forced: vec![0; 3 * net.choice_count() + 1],
            forced_count: 0,
            narrowed: vec![0; net.house_count],
        }
    }

    /// Starts afresh from the digits that each cell may hold. Cells with one are settled all at once,
    /// which is far quicker than placing each.
    pub fn load(&mut self, cells: &[DigitSet]) {
        let net = self.net;
        self.masks.fill(0);
        self.forced_count = 0;
        // Until the end, this holds the digits that each house has been given.
        self.narrowed.fill(0);
        for (cell, digit) in
            cells.iter().enumerate().filter_map(|(cell, it)| Some((cell, it.single()?)))
        {
            let (seats, bit) = (net.seats.of(cell), 1 << digit.index());
            // A digit that clashes is left to run out of options below.
            if self.taken_at(cell) & bit == 0
                && net
                    .far_peers
                    .of(cell)
                    .iter()
                    .all(|&peer| self.masks[usize::from(peer)] & bit == 0)
            {
                self.masks[cell] = SETTLED | bit;
                for seat in seats {
                    self.narrowed[usize::from(seat.house)] |= bit;
                    self.masks[usize::from(seat.first_choice) + digit.index()] =
                        SETTLED | seat.place_bit;
                }
            }
        }
        for (cell, digits) in cells.iter().enumerate() {
            if self.masks[cell] == 0 {
                let peers =
                    net.far_peers.of(cell).iter().map(|&peer| self.masks[usize::from(peer)]);
                let taken = peers
                    .filter(|mask| mask & SETTLED != 0)
                    .fold(self.taken_at(cell), |all, mask| all | mask);
                self.masks[cell] = digits.bits() & !taken;
                for seat in net.seats.of(cell) {
                    let places = &mut self.masks[seat.first_choice.into()..];
                    bits(digits.bits() & !taken).for_each(|digit| places[digit] |= seat.place_bit);
                }
            }
        }
        let mut work = self.work();
        (0..net.choice_count()).rev().for_each(|choice| work.remove(choice, 0));
        self.forced_count = work.forced_count;
        self.narrowed.iter_mut().for_each(|taken| *taken ^= DigitSet::up_to(net.size).bits());
    }

    #[inline]
    fn taken_at(&self, cell: usize) -> u32 {
        self.net
            .seats
            .of(cell)
            .iter()
            .fold(0, |taken, seat| taken | self.narrowed[usize::from(seat.house)])
    }

    /// Goes back to masks from which all had been deduced.
    pub fn restore(&mut self, masks: &[u32]) {
        self.masks.copy_from_slice(masks);
        self.forced_count = 0;
        self.narrowed.fill(0);
    }

    pub fn deduce(&mut self) -> Result<(), Conflict> {
        let mut work = self.work();
        let outcome = work.deduce();
        self.forced_count = 0;
        outcome
    }

    /// The digit must be a candidate of the cell, here and in `deny`.
    pub fn assume(&mut self, cell: usize, digit: usize) {
        let mut work = self.work();
        work.place(cell, digit);
        self.forced_count = work.forced_count;
    }

    pub fn deny(&mut self, cell: usize, digit: usize) {
        let mut work = self.work();
        work.eliminate(cell, digit);
        self.forced_count = work.forced_count;
    }

    #[inline]
    fn work(&mut self) -> Work<'_> {
        let Board { net, masks, forced, forced_count, narrowed } = self;
        Work { net, masks, forced, forced_count: *forced_count, narrowed }
    }
}

/// A board's parts as a local value, which the compiler keeps in registers if all that uses it is inlined.
struct Work<'a> {
    net: &'a ChoiceTable,
    masks: &'a mut [u32],
    forced: &'a mut [u16],
    forced_count: usize,
    narrowed: &'a mut [u32],
}

impl Work<'_> {
    #[inline(always)]
    fn deduce(&mut self) -> Result<(), Conflict> {
        loop {
            self.place_singles()?;
            if !self.apply_locks() {
                return Ok(());
            }
        }
    }

    /// The digit must be a candidate of the cell.
    #[inline(always)]
    fn place(&mut self, cell: usize, digit: usize) {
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
    #[inline(always)]
    fn eliminate(&mut self, cell: usize, digit: usize) {
        self.remove(cell, 1 << digit);
        self.remove_from_houses(cell, digit);
    }

    #[inline(always)]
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
    #[inline(always)]
    fn apply_locks(&mut self) -> bool {
        let (net, mut has_eliminated) = (self.net, false);
        for house in 0..net.house_count {
            for digit in bits(std::mem::take(&mut self.narrowed[house])) {
                let places = self.masks[net.cell_count + net.size * house + digit];
                let first = places.trailing_zeros() as usize;
                // No place is the companion of `SETTLED`.
                if net
                    .companions(house)
                    .get(first)
                    .is_none_or(|companions| places & !companions != 0)
                {
                    continue;
                }
                let cell = net.members(house)[first];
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
    #[inline(always)]
    fn settle(&mut self, choice: usize, option: u32) -> u32 {
        std::mem::replace(&mut self.masks[choice], SETTLED | option) & !option & !SETTLED
    }

    #[inline(always)]
    fn remove_from_houses(&mut self, cell: usize, digit: usize) {
        for seat in self.net.seats.of(cell) {
            self.remove(usize::from(seat.first_choice) + digit, seat.place_bit);
            self.narrowed[usize::from(seat.house)] |= 1 << digit;
        }
    }

    /// It does not branch, since no processor can tell when a mask will be down to one bit.
    #[inline(always)]
    fn remove(&mut self, choice: usize, option: u32) {
        let left = self.masks[choice] & !option;
        self.masks[choice] = left;
        self.forced[self.forced_count] = choice as u16;
        self.forced_count += usize::from(left & left.wrapping_sub(1) == 0);
    }
}
