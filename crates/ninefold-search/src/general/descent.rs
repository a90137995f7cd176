//! A depth-first search that guesses where it has met conflicts.
//!
//! Each choice has a weight, which grows when it runs out of options, or when a guess at it leads
//! to that. The search guesses at the
//! choice with much weight and few options, so it turns to the hard part of a grid first. After
//! a guess has failed, it rules that candidate out and chooses afresh.

use ninefold_base::{Budget, DigitSet, Random, bits};

use super::ChoiceTable;
use super::board::{Board, Conflict, SETTLED};
use crate::Event;

/// Each conflict weighs this much more than the one before, so that old ones fade.
const GROWTH: f32 = 1.002;
const HEAVIEST: f32 = 1e20;
/// A few milliseconds in the largest grid.
const GUESSES_BETWEEN_CHECKS: u32 = 256;

struct Guess {
    cell: usize,
    digit: usize,
    open_count: usize,
}

/// Which option of a choice is tried first.
pub enum Order<'a> {
    Lowest,
    /// The one that agrees with these digits, if any does.
    Near(&'a [u8]),
    Random(&'a mut Random),
}

pub struct Descent<'a> {
    net: &'a ChoiceTable,
    board: Board<'a>,
    guesses: Vec<Guess>,
    /// The masks before each guess.
    saved: Vec<u32>,
    /// Every choice that is not settled is among the first `open_count`.
    choices: Vec<u16>,
    open_count: usize,
    weights: Vec<f32>,
    conflict_weight: f32,
    last_guessed: usize,
    is_at_solution: bool,
    order: Order<'a>,
}

impl<'a> Descent<'a> {
    pub fn new(net: &'a ChoiceTable, order: Order<'a>) -> Descent<'a> {
        Descent {
            net,
            board: Board::new(net),
            guesses: Vec::new(),
            saved: Vec::new(),
            choices: (0..net.choice_count() as u16).collect(),
            open_count: 0,
            weights: vec![1.0; net.choice_count()],
            conflict_weight: 1.0,
            last_guessed: 0,
            is_at_solution: false,
            order,
        }
    }

    /// Starts on the digits that each cell may hold. The weights stay.
    pub fn start(&mut self, cells: &[DigitSet]) {
        self.board.load(cells);
        self.guesses.clear();
        self.saved.clear();
        (self.open_count, self.is_at_solution) = (self.choices.len(), false);
    }

    /// Searches on to the next solution, taking each guess from `allowance`.
    pub fn advance(&mut self, allowance: &mut u32) -> Event {
        if std::mem::take(&mut self.is_at_solution) && !self.take_back() {
            return Event::Exhausted;
        }
        loop {
            if let Err(Conflict(choice)) = self.board.deduce() {
                self.blame(choice);
                if !self.take_back() {
                    return Event::Exhausted;
                }
            } else if let Some(choice) = self.choose() {
                let Some(left) = allowance.checked_sub(1) else { return Event::Paused };
                *allowance = left;
                self.guess(choice);
            } else {
                self.is_at_solution = true;
                return Event::Solution;
            }
        }
    }

    /// As `advance` with so many guesses. It also pauses once the budget has run out.
    pub fn advance_within(&mut self, mut guesses: u32, budget: &Budget) -> Event {
        loop {
            let mut allowance = guesses.min(GUESSES_BETWEEN_CHECKS);
            guesses -= allowance;
            let event = self.advance(&mut allowance);
            if event != Event::Paused || guesses == 0 || budget.check().is_err() {
                return event;
            }
        }
    }

    /// Writes the solution that has just been found.
    pub fn copy_solution(&self, digits: &mut [u8]) {
        for (digit, mask) in digits.iter_mut().zip(&self.board.masks) {
            *digit = mask.trailing_zeros() as u8 + 1;
        }
    }

    fn guess(&mut self, choice: usize) {
        let options = self.board.masks[choice];
        let mut candidates = bits(options).map(|option| self.net.candidate(choice, option));
        let first = match &mut self.order {
            Order::Lowest => candidates.next(),
            Order::Near(digits) => {
                candidates.min_by_key(|&(cell, digit)| digits[cell] != digit as u8 + 1)
            }
            Order::Random(random) => candidates.nth(random.below(options.count_ones() as usize)),
        };
        let (cell, digit) = first.expect("the choice is open");
        self.saved.extend_from_slice(&self.board.masks);
        self.guesses.push(Guess { cell, digit, open_count: self.open_count });
        self.last_guessed = choice;
        self.board.assume(cell, digit);
    }

    /// Turns the last guess into its opposite, if there is one.
    fn take_back(&mut self) -> bool {
        let Some(Guess { cell, digit, open_count }) = self.guesses.pop() else { return false };
        let start = self.saved.len() - self.board.masks.len();
        self.board.restore(&self.saved[start..]);
        self.saved.truncate(start);
        self.open_count = open_count;
        self.board.deny(cell, digit);
        true
    }

    fn blame(&mut self, choice: usize) {
        self.weights[choice] += self.conflict_weight;
        self.weights[self.last_guessed] += self.conflict_weight;
        self.conflict_weight *= GROWTH;
        if self.conflict_weight > HEAVIEST {
            self.weights.iter_mut().for_each(|weight| *weight = (*weight / HEAVIEST).max(1e-10));
            self.conflict_weight /= HEAVIEST;
        }
    }

    /// The best open choice: a third option takes three quarters of its weight, and a fourth half of
    /// the rest. No step branches, since no processor could tell which way.
    fn choose(&mut self) -> Option<usize> {
        let (masks, choices) = (&self.board.masks[..], &mut self.choices[..self.open_count]);
        let mut kept = 0;
        for index in 0..choices.len() {
            let is_open = masks[usize::from(choices[index])] & SETTLED == 0;
            choices.swap(kept, index);
            kept += usize::from(is_open);
        }
        self.open_count = kept;
        let rank = |&choice: &u16| {
            let without_lowest = |mask: u32| mask & mask.wrapping_sub(1);
            let beyond_two = without_lowest(without_lowest(masks[usize::from(choice)]));
            let halvings =
                2 * u32::from(beyond_two != 0) + u32::from(without_lowest(beyond_two) != 0);
            // The bits of a positive float sort as it does, and its exponent starts at this one.
            let score = self.weights[usize::from(choice)].to_bits() - (halvings << 23);
            u64::from(score) << 16 | u64::from(!choice)
        };
        choices[..kept].iter().map(rank).max().map(|best| usize::from(!(best as u16)))
    }
}
