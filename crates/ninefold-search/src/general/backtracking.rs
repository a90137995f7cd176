//! A depth-first search that guesses where it has met conflicts, much as the dom/wdeg heuristic does.
//!
//! Each choice has a weight, which grows when it runs out of options, or when a guess at it leads to a
//! conflict. The search guesses at a choice with much weight and few options, so it turns to the hard part
//! of a grid first. After a guess has failed, it eliminates that candidate and chooses afresh.

use ninefold_base::{Budget, DigitSet, Random, bits};

use super::propagation::{EmptyChoice, Propagator, SETTLED};
use crate::choice_table::ChoiceTable;
use crate::control::SearchEvent;

/// Each conflict adds this many times as much weight as the one before, so that old ones fade.
const WEIGHT_GROWTH: f32 = 1.002;
/// All weights are scaled down once the increment passes this, so that they cannot overflow.
const RESCALE_LIMIT: f32 = 1e20;
/// Scaling stops here, so that `priority` can still halve a weight by lowering its exponent.
const LEAST_WEIGHT: f32 = 1e-10;
/// The lowest bit of the exponent of an `f32`.
const EXPONENT_SHIFT: u32 = 23;
/// This many guesses take a few milliseconds in the largest grid.
const GUESSES_PER_BUDGET_CHECK: u32 = 256;

struct Guess {
    cell: usize,
    digit: usize,
    /// The search's `open_count` when the guess was made.
    open_count: usize,
}

/// Which option of a choice is guessed first.
pub enum OptionOrder<'a> {
    /// The lowest digit of a cell, or the first place in a house.
    Lowest,
    /// The one that agrees with these digits in reading order, or else the lowest.
    AgreeingWith(&'a [u8]),
    /// Any, at random.
    Random(&'a mut Random),
}

/// A backtracking search for rules without clues, which can be paused, resumed and started again.
pub struct Backtracker<'a> {
    table: &'a ChoiceTable,
    propagator: Propagator<'a>,
    guesses: Vec<Guess>,
    /// The propagator's masks before each guess, one set after another.
    saved_masks: Vec<u32>,
    /// All the choices, ordered so that every open one is among the first `open_count`.
    choices: Vec<u16>,
    open_count: usize,
    weights: Vec<f32>,
    /// The weight that the next conflict adds.
    weight_increment: f32,
    last_guessed_choice: usize,
    is_at_solution: bool,
    order: OptionOrder<'a>,
}

impl<'a> Backtracker<'a> {
    /// A search that has yet to be [started](Self::start).
    pub fn new(table: &'a ChoiceTable, order: OptionOrder<'a>) -> Backtracker<'a> {
        Backtracker {
            table,
            propagator: Propagator::new(table),
            guesses: Vec::new(),
            saved_masks: Vec::new(),
            choices: (0..table.choice_count() as u16).collect(),
            open_count: 0,
            weights: vec![1.0; table.choice_count()],
            weight_increment: 1.0,
            last_guessed_choice: 0,
            is_at_solution: false,
            order,
        }
    }

    /// A search that has been started on an empty grid.
    pub fn on_empty_grid(table: &'a ChoiceTable, order: OptionOrder<'a>) -> Backtracker<'a> {
        let mut search = Backtracker::new(table, order);
        search.start(&vec![DigitSet::up_to(table.size); table.cell_count]);
        search
    }

    /// Starts from the candidates of each cell in reading order. The weights of earlier searches are kept.
    pub fn start(&mut self, cells: &[DigitSet]) {
        self.propagator.load(cells);
        self.guesses.clear();
        self.saved_masks.clear();
        self.open_count = self.choices.len();
        self.is_at_solution = false;
    }

    /// Searches on to the next solution. Each guess takes one from `allowance`.
    pub(crate) fn advance(&mut self, allowance: &mut u32) -> SearchEvent {
        if self.is_at_solution {
            self.is_at_solution = false;
            if !self.backtrack() {
                return SearchEvent::Exhausted;
            }
        }
        loop {
            if let Err(EmptyChoice(choice)) = self.propagator.propagate() {
                self.add_conflict_weight(choice);
                if !self.backtrack() {
                    return SearchEvent::Exhausted;
                }
            } else if let Some(choice) = self.best_open_choice() {
                if *allowance == 0 {
                    return SearchEvent::Paused;
                }
                *allowance -= 1;
                self.guess(choice);
            } else {
                self.is_at_solution = true;
                return SearchEvent::Solution;
            }
        }
    }

    /// Searches on to the next solution. It pauses after this many guesses, or once the budget has run out.
    pub fn advance_within(&mut self, mut guesses: u32, budget: &Budget) -> SearchEvent {
        loop {
            let mut allowance = guesses.min(GUESSES_PER_BUDGET_CHECK);
            guesses -= allowance;
            let event = self.advance(&mut allowance);
            if event != SearchEvent::Paused || guesses == 0 || budget.check().is_err() {
                return event;
            }
        }
    }

    /// Writes the digits of the solution that has just been found, in reading order.
    pub fn copy_solution(&self, digits: &mut [u8]) {
        for (digit, mask) in digits.iter_mut().zip(&self.propagator.masks) {
            *digit = mask.trailing_zeros() as u8 + 1;
        }
    }

    fn guess(&mut self, choice: usize) {
        let options = self.propagator.masks[choice];
        let mut candidates = bits(options).map(|option| self.table.candidate(choice, option));
        let candidate = match &mut self.order {
            OptionOrder::Lowest => candidates.next(),
            OptionOrder::AgreeingWith(digits) => {
                candidates.min_by_key(|&(cell, digit)| digits[cell] != digit as u8 + 1)
            }
            OptionOrder::Random(random) => {
                candidates.nth(random.below(options.count_ones() as usize))
            }
        };
        let (cell, digit) = candidate.expect("an open choice has options");
        self.saved_masks.extend_from_slice(&self.propagator.masks);
        self.guesses.push(Guess { cell, digit, open_count: self.open_count });
        self.last_guessed_choice = choice;
        self.propagator.place(cell, digit);
    }

    /// Undoes the last guess and eliminates its candidate. Returns false if there is no guess to undo.
    fn backtrack(&mut self) -> bool {
        let Some(guess) = self.guesses.pop() else { return false };
        let start = self.saved_masks.len() - self.propagator.masks.len();
        self.propagator.restore(&self.saved_masks[start..]);
        self.saved_masks.truncate(start);
        self.open_count = guess.open_count;
        self.propagator.eliminate(guess.cell, guess.digit);
        true
    }

    /// Adds weight to the choice that ran out of options, and to the one that was last guessed at.
    fn add_conflict_weight(&mut self, empty_choice: usize) {
        self.weights[empty_choice] += self.weight_increment;
        self.weights[self.last_guessed_choice] += self.weight_increment;
        self.weight_increment *= WEIGHT_GROWTH;
        if self.weight_increment > RESCALE_LIMIT {
            for weight in &mut self.weights {
                *weight = (*weight / RESCALE_LIMIT).max(LEAST_WEIGHT);
            }
            self.weight_increment /= RESCALE_LIMIT;
        }
    }

    /// The open choice with the highest priority, or the first of several. `None` means that all are settled.
    ///
    /// Branches here would often be mispredicted, so both loops do without.
    fn best_open_choice(&mut self) -> Option<usize> {
        let masks = &self.propagator.masks[..];
        let choices = &mut self.choices[..self.open_count];
        // Move the choices that are still open to the front.
        let mut open_count = 0;
        for index in 0..choices.len() {
            let is_open = masks[usize::from(choices[index])] & SETTLED == 0;
            choices.swap(open_count, index);
            open_count += usize::from(is_open);
        }
        self.open_count = open_count;

        // The key holds the priority above the inverted choice, so that its maximum breaks ties too.
        let key = |&choice: &u16| {
            let options = masks[usize::from(choice)];
            let priority = priority(self.weights[usize::from(choice)], options);
            u64::from(priority) << u16::BITS | u64::from(!choice)
        };
        let best_key = choices[..open_count].iter().map(key).max()?;
        Some(usize::from(!(best_key as u16)))
    }
}

/// A choice's weight, divided by 4 if it has three options and by 8 if it has more.
///
/// The result is the bits of that float, since positive floats sort as their bits do.
#[inline]
fn priority(weight: f32, options: u32) -> u32 {
    let without_lowest = |mask: u32| mask & mask.wrapping_sub(1);
    let beyond_two = without_lowest(without_lowest(options));
    let beyond_three = without_lowest(beyond_two);
    let halvings = 2 * u32::from(beyond_two != 0) + u32::from(beyond_three != 0);
    weight.to_bits() - (halvings << EXPONENT_SHIFT)
}
