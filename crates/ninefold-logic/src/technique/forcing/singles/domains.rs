//! The candidates that each truth has left, kept so that singles show up as facts are added.

use ninefold_base::{Candidate, Digit, DigitSet, Geometry};

use super::truth::{ByTruth, Truth};
use crate::position::Position;
use crate::proof::{Fact, ProofConstraint};

/// A flag in the mask of a truth that is filled in, or that is not being followed.
const SATISFIED: u32 = 1 << 31;
/// Room for the singles of nearly every probe.
const QUEUE_CAPACITY: usize = 128;

#[derive(Clone)]
pub(super) struct Domains<'a, G: Geometry> {
    pub position: &'a Position<G>,
    /// For each truth, `SATISFIED` or a bit for each candidate left. In a cell the bits stand for digits, and
    /// in a house for the places of the digit.
    masks: ByTruth<u32>,
}

/// Where the singles from a fact lead.
#[derive(Clone, Copy, Default)]
pub(super) struct Probe {
    /// How many cells they fill. If they fail, it is more than a grid has, and more the sooner they fail.
    pub progress: usize,
    /// Whether they stop at a contradiction.
    pub fails: bool,
}

/// The bits of a mask, as digits. For the truth of a house, a digit's index is a place in that house.
#[inline]
fn members(mask: u32) -> impl Iterator<Item = Digit> + Clone {
    DigitSet::from_bits(mask & !SATISFIED).iter()
}

/// Whether a mask has one candidate or none, and is not satisfied.
#[inline]
fn is_single_or_empty(mask: u32) -> bool {
    mask & (mask.wrapping_sub(1) | SATISFIED) == 0
}

impl<'a, G: Geometry> Domains<'a, G> {
    pub fn new(position: &'a Position<G>) -> Self {
        let mut masks = ByTruth::new(position, 0);
        for cell in position.empty_cells() {
            masks[Truth::of_cell::<G>(cell)] = position.candidates(cell).bits();
            for digit in position.candidates(cell) {
                for seat in position.seats(cell) {
                    masks[Truth::of_house::<G>(seat.house, digit)] |= 1 << seat.place;
                }
            }
        }
        // The position has a solution, so a truth with no candidates is filled in.
        for mask in masks.values_mut() {
            if *mask == 0 {
                *mask = SATISFIED;
            }
        }
        Domains { position, masks }
    }

    /// A copy that follows only the places of one digit in the houses.
    pub fn of_digit(&self, digit: Digit) -> Self {
        let mut masks = ByTruth::new(self.position, SATISFIED);
        for house in self.position.houses() {
            let truth = Truth::of_house::<G>(house, digit);
            masks[truth] = self.masks[truth];
        }
        Domains { position: self.position, masks }
    }

    pub fn is_satisfied(&self, truth: Truth) -> bool {
        self.masks[truth] == SATISFIED
    }

    /// How many candidates a truth has left.
    pub fn count(&self, truth: Truth) -> usize {
        (self.masks[truth] & !SATISFIED).count_ones() as usize
    }

    /// The candidates that a truth has left.
    #[inline]
    pub fn candidates(&self, truth: Truth) -> impl Iterator<Item = Candidate> + Clone + use<'a, G> {
        let position = self.position;
        let constraint = truth.constraint(position);
        members(self.masks[truth]).map(move |member| match constraint {
            ProofConstraint::Digit(house, digit) => {
                Candidate::new(position.members(house)[member.index()], digit)
            }
            ProofConstraint::Cell(cell) | ProofConstraint::Apart([cell, _], _) => {
                Candidate::new(cell, member)
            }
        })
    }

    /// The candidates that are left in the cells that are still open, by cell and then by digit.
    pub fn all_candidates(&self) -> impl Iterator<Item = Candidate> {
        self.position.empty_cells().iter().flat_map(|cell| {
            let digits = members(self.masks[Truth::of_cell::<G>(cell)]);
            digits.map(move |digit| Candidate::new(cell, digit))
        })
    }

    /// Adds a fact. It calls `on_narrowed` for each truth that it leaves with one candidate, and again if it
    /// leaves that truth with none.
    pub fn add(&mut self, fact: Fact, on_narrowed: &mut impl FnMut(Truth)) {
        if !fact.holds {
            return self.remove(fact.candidate, on_narrowed);
        }
        let Candidate { cell, digit } = fact.candidate;
        let position = self.position;
        // The flag keeps the candidate's own truths from being reported while their other candidates go.
        for truth in Truth::containing(position, fact.candidate) {
            self.masks[truth] |= SATISFIED;
        }
        let digits = self.satisfy(Truth::of_cell::<G>(cell));
        for other in members(digits & !(1 << digit.index())) {
            self.remove(Candidate::new(cell, other), on_narrowed);
        }
        for seat in position.seats(cell) {
            let places = self.satisfy(Truth::of_house::<G>(seat.house, digit));
            for place in members(places & !(1 << seat.place)) {
                let peer = position.members(seat.house)[place.index()];
                self.remove(Candidate::new(peer, digit), on_narrowed);
            }
        }
        for peer in position.far_peers(cell) & position.places(digit) {
            self.remove(Candidate::new(peer, digit), on_narrowed);
        }
    }

    /// Returns the mask that the truth had.
    #[inline]
    fn satisfy(&mut self, truth: Truth) -> u32 {
        std::mem::replace(&mut self.masks[truth], SATISFIED)
    }

    #[inline]
    fn remove(
        &mut self,
        Candidate { cell, digit }: Candidate,
        on_narrowed: &mut impl FnMut(Truth),
    ) {
        let mut clear = |truth: Truth, bit: u32| {
            let before = self.masks[truth];
            let after = before & !bit;
            self.masks[truth] = after;
            if after != before && is_single_or_empty(after) {
                on_narrowed(truth);
            }
        };
        clear(Truth::of_cell::<G>(cell), 1 << digit.index());
        for seat in self.position.seats(cell) {
            clear(Truth::of_house::<G>(seat.house, digit), 1 << seat.place);
        }
    }

    /// Follows a fact through every single that it causes, without recording why.
    pub fn probe(&self, fact: Fact) -> Probe {
        let mut domains = self.clone();
        let mut queue = Vec::with_capacity(QUEUE_CAPACITY);
        domains.add(fact, &mut |truth| queue.push(truth));
        let mut next = 0;
        let mut placed = 0;
        while let Some(&truth) = queue.get(next) {
            next += 1;
            if domains.is_satisfied(truth) {
                continue;
            }
            let Some(single) = domains.candidates(truth).next() else {
                let cell_count = self.position.size().pow(2);
                return Probe { progress: 2 * cell_count - placed, fails: true };
            };
            domains.add(Fact::is(single), &mut |truth| queue.push(truth));
            placed += 1;
        }
        Probe { progress: placed, fails: false }
    }
}
