//! Constraint propagation: the options that are left for each choice, and what follows without a guess.
//!
//! Each candidate has a bit in its cell's mask, and one in its digit's mask in each of its houses. So naked
//! and hidden singles are the same thing: a mask that is down to one bit. Locked candidates are deduced too.

use ninefold_base::{DigitSet, bits};

use crate::choice_table::ChoiceTable;

/// This bit is set in a choice's mask, beside its one option, once that option has been placed.
pub(super) const SETTLED: u32 = 1 << 31;

/// A conflict: the choice with this index has no option left.
pub(super) struct EmptyChoice(pub usize);

pub(super) struct Propagator<'a> {
    table: &'a ChoiceTable,
    /// The options of each choice. They are all the state that a guess must save.
    pub masks: Vec<u32>,
    /// A stack of the choices that are down to one option or none. Only the first `forced_count` count.
    forced: Vec<u16>,
    forced_count: usize,
    /// For each house, the digits that have lost a place since it was last checked for locked candidates.
    changed_digits: Vec<u32>,
}

impl<'a> Propagator<'a> {
    pub fn new(table: &'a ChoiceTable) -> Propagator<'a> {
        Propagator {
            table,
            masks: vec![0; table.choice_count()],
            // A choice is pushed at most three times: with one option left, with none, and when it loses the
            // option that settled it. `remove_options` also writes one entry past the top.
            forced: vec![0; 3 * table.choice_count() + 1],
            forced_count: 0,
            changed_digits: vec![0; table.house_count],
        }
    }

    /// Starts afresh from the candidates of each cell. The cells that have only one are settled all at once,
    /// which is far quicker than placing each.
    pub fn load(&mut self, cells: &[DigitSet]) {
        self.masks.fill(0);
        self.forced_count = 0;
        // While loading, `changed_digits` holds the digits that are settled in each house.
        self.changed_digits.fill(0);
        self.load_settled_cells(cells);
        self.load_open_cells(cells);

        // Removing no option pushes just the choices that are already forced.
        let choice_count = self.table.choice_count();
        let mut state = self.borrow_state();
        for choice in (0..choice_count).rev() {
            state.remove_options(choice, 0);
        }
        self.forced_count = state.forced_count;

        // Every digit that is not settled in a house has yet to be checked there.
        let all_digits = DigitSet::up_to(self.table.size).bits();
        for digits in &mut self.changed_digits {
            *digits ^= all_digits;
        }
    }

    /// Settles each cell that has one candidate. One that clashes with an earlier cell is left open, so that
    /// it runs out of options in `load_open_cells`.
    #[inline]
    fn load_settled_cells(&mut self, cells: &[DigitSet]) {
        let table = self.table;
        for (cell, candidates) in cells.iter().enumerate() {
            let Some(digit) = candidates.single() else { continue };
            let digit_bit = 1 << digit.index();
            let holds_digit = |&peer: &u16| self.masks[usize::from(peer)] & digit_bit != 0;
            if self.settled_in_houses_of(cell) & digit_bit != 0
                || table.group_peers.get(cell).iter().any(holds_digit)
            {
                continue;
            }
            self.masks[cell] = SETTLED | digit_bit;
            for membership in table.memberships.get(cell) {
                self.changed_digits[usize::from(membership.house)] |= digit_bit;
                self.masks[usize::from(membership.first_choice) + digit.index()] =
                    SETTLED | membership.place_bit;
            }
        }
    }

    /// Gives each other cell those of its candidates that no settled peer holds.
    #[inline]
    fn load_open_cells(&mut self, cells: &[DigitSet]) {
        let table = self.table;
        for (cell, candidates) in cells.iter().enumerate() {
            if self.masks[cell] != 0 {
                continue;
            }
            let mut taken = self.settled_in_houses_of(cell);
            for &peer in table.group_peers.get(cell) {
                let mask = self.masks[usize::from(peer)];
                if mask & SETTLED != 0 {
                    taken |= mask;
                }
            }
            let options = candidates.bits() & !taken;
            self.masks[cell] = options;
            for membership in table.memberships.get(cell) {
                let places_by_digit = &mut self.masks[membership.first_choice.into()..];
                for digit in bits(options) {
                    places_by_digit[digit] |= membership.place_bit;
                }
            }
        }
    }

    /// The digits that are settled in any house of this cell. It is valid only while loading.
    #[inline]
    fn settled_in_houses_of(&self, cell: usize) -> u32 {
        let mut settled = 0;
        for house in self.table.houses_of(cell) {
            settled |= self.changed_digits[house];
        }
        settled
    }

    /// The candidates of each cell, in reading order.
    pub fn candidates(&self) -> impl Iterator<Item = DigitSet> {
        self.masks[..self.table.cell_count].iter().map(|mask| DigitSet::from_bits(mask & !SETTLED))
    }

    /// Goes back to masks that were saved when there was nothing left to propagate.
    pub fn restore(&mut self, masks: &[u32]) {
        self.masks.copy_from_slice(masks);
        self.forced_count = 0;
        self.changed_digits.fill(0);
    }

    /// Places singles and eliminates locked candidates, until there are none or a conflict is met.
    pub fn propagate(&mut self) -> Result<(), EmptyChoice> {
        let outcome = self.borrow_state().propagate();
        self.forced_count = 0;
        outcome
    }

    /// Places a digit, which must be a candidate of the cell.
    pub fn place(&mut self, cell: usize, digit: usize) {
        let mut state = self.borrow_state();
        state.place(cell, digit);
        self.forced_count = state.forced_count;
    }

    /// Eliminates a digit, which must be a candidate of the cell.
    pub fn eliminate(&mut self, cell: usize, digit: usize) {
        let mut state = self.borrow_state();
        state.eliminate(cell, digit);
        self.forced_count = state.forced_count;
    }

    #[inline]
    fn borrow_state(&mut self) -> BorrowedState<'_> {
        let Propagator { table, masks, forced, forced_count, changed_digits } = self;
        BorrowedState { table, masks, forced, forced_count: *forced_count, changed_digits }
    }
}

/// The fields of a [`Propagator`] as a local value. The compiler keeps them in registers, as long as every
/// method is inlined. `forced_count` is a copy, which the propagator must take back afterwards.
struct BorrowedState<'a> {
    table: &'a ChoiceTable,
    masks: &'a mut [u32],
    forced: &'a mut [u16],
    forced_count: usize,
    changed_digits: &'a mut [u32],
}

impl BorrowedState<'_> {
    #[inline(always)]
    fn propagate(&mut self) -> Result<(), EmptyChoice> {
        loop {
            self.place_singles()?;
            if !self.eliminate_locked_candidates() {
                return Ok(());
            }
        }
    }

    /// Places a digit, which must be a candidate of the cell.
    #[inline(always)]
    fn place(&mut self, cell: usize, digit: usize) {
        let table = self.table;
        for other_digit in bits(self.settle(cell, 1 << digit)) {
            self.remove_from_houses(cell, other_digit);
        }
        for membership in table.memberships.get(cell) {
            let cells = table.cells_of(membership.house.into());
            let choice = usize::from(membership.first_choice) + digit;
            for other_place in bits(self.settle(choice, membership.place_bit)) {
                self.eliminate(cells[other_place].into(), digit);
            }
        }
        for &peer in table.group_peers.get(cell) {
            if self.masks[usize::from(peer)] >> digit & 1 == 1 {
                self.eliminate(peer.into(), digit);
            }
        }
    }

    /// Eliminates a digit, which must be a candidate of the cell.
    #[inline(always)]
    fn eliminate(&mut self, cell: usize, digit: usize) {
        self.remove_options(cell, 1 << digit);
        self.remove_from_houses(cell, digit);
    }

    #[inline(always)]
    fn place_singles(&mut self) -> Result<(), EmptyChoice> {
        while self.forced_count > 0 {
            self.forced_count -= 1;
            let choice = usize::from(self.forced[self.forced_count]);
            let mask = self.masks[choice];
            if mask & !SETTLED == 0 {
                return Err(EmptyChoice(choice));
            }
            if mask & SETTLED == 0 {
                let (cell, digit) = self.table.candidate(choice, mask.trailing_zeros() as usize);
                self.place(cell, digit);
            }
        }
        Ok(())
    }

    /// Checks each house's changed digits for locked candidates, and stops early once there is a single to
    /// place. Returns whether anything was eliminated.
    #[inline(always)]
    fn eliminate_locked_candidates(&mut self) -> bool {
        let mut has_eliminated = false;
        for house in 0..self.table.house_count {
            for digit in bits(std::mem::take(&mut self.changed_digits[house])) {
                has_eliminated |= self.eliminate_if_locked(house, digit);
            }
            if self.forced_count > 0 {
                break;
            }
        }
        has_eliminated
    }

    /// If all the places of a digit in a house lie in another house too, eliminates it from the rest of that
    /// other house. Returns whether anything was eliminated.
    #[inline(always)]
    fn eliminate_if_locked(&mut self, house: usize, digit: usize) -> bool {
        let table = self.table;
        let places = self.masks[table.cell_count + table.size * house + digit];
        let first_place = places.trailing_zeros() as usize;
        // This quick test also rejects a settled digit, since no intersection has the bit `SETTLED`.
        let intersection = table.intersections(house).get(first_place);
        if intersection.is_none_or(|intersection| places & !intersection != 0) {
            return false;
        }
        let mut has_eliminated = false;
        let first_cell = table.cells_of(house)[first_place];
        for membership in table.memberships.get(first_cell.into()) {
            let other = usize::from(membership.house);
            if places & !table.overlap(house, other) == 0 {
                let other_places = self.masks[usize::from(membership.first_choice) + digit];
                for place in bits(other_places & !table.overlap(other, house) & !SETTLED) {
                    self.eliminate(table.cells_of(other)[place].into(), digit);
                    has_eliminated = true;
                }
            }
        }
        has_eliminated
    }

    /// Settles a choice by one option, and returns the other options that it had.
    #[inline(always)]
    fn settle(&mut self, choice: usize, option_bit: u32) -> u32 {
        let before = std::mem::replace(&mut self.masks[choice], SETTLED | option_bit);
        before & !option_bit & !SETTLED
    }

    /// Removes a cell from the places of a digit in each of its houses.
    #[inline(always)]
    fn remove_from_houses(&mut self, cell: usize, digit: usize) {
        for membership in self.table.memberships.get(cell) {
            self.remove_options(usize::from(membership.first_choice) + digit, membership.place_bit);
            self.changed_digits[usize::from(membership.house)] |= 1 << digit;
        }
    }

    /// Removes options from a choice, and pushes it on `forced` if at most one bit is left.
    ///
    /// A branch on that would often be mispredicted. So the choice is always written, and only the count
    /// depends on the mask.
    #[inline(always)]
    fn remove_options(&mut self, choice: usize, options: u32) {
        let left = self.masks[choice] & !options;
        self.masks[choice] = left;
        self.forced[self.forced_count] = choice as u16;
        self.forced_count += usize::from(left & left.wrapping_sub(1) == 0);
    }
}
