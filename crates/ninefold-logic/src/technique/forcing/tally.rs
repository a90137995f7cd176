//! The candidates left in every constraint, kept so that singles show up as facts are added.

use ninefold_base::{Candidate, Digit, DigitSet, Geometry};

use super::truth::{ByTruth, Truth};
use crate::position::Position;
use crate::proof::{Constraint, Fact};

#[derive(Clone)]
pub(super) struct Tally<'a, G: Geometry> {
    pub position: &'a Position<G>,
    /// For each truth a bit for each candidate left, or `MET`.
    open: ByTruth<u32>,
}

/// Marks a truth that is filled in, or that plays no part.
const MET: u32 = 1 << 31;

/// The indexes of a truth's candidates: its digits, or its places.
#[inline]
fn members(open: u32) -> impl Iterator<Item = Digit> + Clone {
    DigitSet::from_bits(open & !MET).iter()
}

impl<'a, G: Geometry> Tally<'a, G> {
    pub fn new(position: &'a Position<G>) -> Self {
        let mut open = ByTruth::new(position, 0);
        for cell in position.empty_cells() {
            open[Truth::of_cell::<G>(cell)] = position.candidates(cell).bits();
            for digit in position.candidates(cell) {
                for seat in position.seats(cell) {
                    open[Truth::of_house::<G>(seat.house, digit)] |= 1 << seat.place;
                }
            }
        }
        // The position has a solution, so a truth with no candidates is filled in.
        open.0.iter_mut().filter(|places| **places == 0).for_each(|places| *places = MET);
        Tally { position, open }
    }

    /// The same, blind to cells and to other digits.
    pub fn of_digit(&self, digit: Digit) -> Self {
        let mut open = ByTruth::new(self.position, MET);
        for truth in self.position.houses().map(|house| Truth::of_house::<G>(house, digit)) {
            open[truth] = self.open[truth];
        }
        Tally { position: self.position, open }
    }

    pub fn is_met(&self, truth: Truth) -> bool {
        self.open[truth] == MET
    }

    pub fn count(&self, truth: Truth) -> usize {
        (self.open[truth] & !MET).count_ones() as usize
    }

    #[inline]
    pub fn candidates(&self, truth: Truth) -> impl Iterator<Item = Candidate> + Clone + use<'a, G> {
        let (position, constraint) = (self.position, truth.constraint(self.position));
        members(self.open[truth]).map(move |member| match constraint {
            Constraint::Digit(house, digit) => {
                Candidate::new(position.members(house)[member.index()], digit)
            }
            Constraint::Cell(cell) | Constraint::Apart([cell, _], _) => {
                Candidate::new(cell, member)
            }
        })
    }

    pub fn all_candidates(&self) -> impl Iterator<Item = Candidate> {
        self.position.empty_cells().iter().flat_map(|cell| {
            members(self.open[Truth::of_cell::<G>(cell)])
                .map(move |digit| Candidate::new(cell, digit))
        })
    }

    /// Adds a fact, and names each truth that it leaves with one candidate, and again with none.
    pub fn add(&mut self, fact: Fact, narrowed: &mut impl FnMut(Truth)) {
        if !fact.holds {
            return self.remove(fact.candidate, narrowed);
        }
        let (Candidate { cell, digit }, position) = (fact.candidate, self.position);
        // The flag keeps the candidate's own truths from being named while its rivals go.
        Truth::around(position, fact.candidate).for_each(|truth| self.open[truth] |= MET);
        let digits = std::mem::replace(&mut self.open[Truth::of_cell::<G>(cell)], MET);
        for other in members(digits & !(1 << digit.index())) {
            self.remove(Candidate::new(cell, other), narrowed);
        }
        for seat in position.seats(cell) {
            let places =
                std::mem::replace(&mut self.open[Truth::of_house::<G>(seat.house, digit)], MET);
            for place in members(places & !(1 << seat.place)) {
                self.remove(
                    Candidate::new(position.members(seat.house)[place.index()], digit),
                    narrowed,
                );
            }
        }
        for peer in position.far_peers(cell) & position.places(digit) {
            self.remove(Candidate::new(peer, digit), narrowed);
        }
    }

    #[inline]
    fn remove(&mut self, Candidate { cell, digit }: Candidate, narrowed: &mut impl FnMut(Truth)) {
        let mut clear = |truth: Truth, bit: u32| {
            let before = self.open[truth];
            let after = before & !bit;
            self.open[truth] = after;
            if after != before && after & (after.wrapping_sub(1) | MET) == 0 {
                narrowed(truth);
            }
        };
        clear(Truth::of_cell::<G>(cell), 1 << digit.index());
        for seat in self.position.seats(cell) {
            clear(Truth::of_house::<G>(seat.house, digit), 1 << seat.place);
        }
    }

    /// Follows a fact through every single that it causes, without recording why.
    pub fn probe(&self, fact: Fact) -> Probe {
        let mut tally = self.clone();
        let mut queue = Vec::with_capacity(128);
        tally.add(fact, &mut |truth| queue.push(truth));
        let (mut next, mut placed) = (0, 0);
        while let Some(&truth) = queue.get(next) {
            next += 1;
            if tally.is_met(truth) {
                continue;
            }
            let Some(single) = tally.candidates(truth).next() else {
                return Probe { progress: 2 * self.position.size().pow(2) - placed, fails: true };
            };
            tally.add(Fact::is(single), &mut |truth| queue.push(truth));
            placed += 1;
        }
        Probe { progress: placed, fails: false }
    }
}

/// Where singles lead.
#[derive(Clone, Copy, Default)]
pub(super) struct Probe {
    /// The cells that they fill. If they fail it is more than a grid has, and the sooner the more.
    pub progress: usize,
    /// Whether they stop at a contradiction.
    pub fails: bool,
}
