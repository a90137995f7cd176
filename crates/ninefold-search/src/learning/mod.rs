//! A search that learns from its conflicts, and so does not thrash.
//!
//! A plain depth-first search can guess its way through a part of the grid that is free, and prove
//! again under each guess that some other part is broken. This one works as a SAT solver does:
//!
//! 1. Each conflict becomes a clause, so that it is never met again: see `lesson`.
//! 2. It guesses where the conflicts have been, at any candidate, so at a digit's place in a house
//!    as readily as at a cell's digit: see `order`.
//! 3. It takes back its guesses now and then, so that what it has learnt decides the first ones too.
//!
//! After a solution, the last guess that has not been turned yet is turned into its opposite. The
//! guesses up to a turned one are taken back only once all under them has been searched, so each
//! solution comes once. Nothing is random: their order depends on the formula alone.

mod clauses;
mod formula;
mod lesson;
mod order;
mod trail;

use clauses::{Clauses, Conflict};
pub(crate) use formula::{Formula, Literal};
use lesson::Lesson;
use order::Order;
use trail::{Reason, Trail};

/// The conflicts in the shortest run between two restarts.
const SHORTEST_RUN: u64 = 64;
/// Clauses are forgotten after this many conflicts, and each time after a few more than before.
const FIRST_MEMORY: u64 = 2000;

/// The habits that suit one kind of problem.
#[derive(Clone, Copy)]
pub(crate) struct Tuning {
    /// Each conflict counts for this much more than the one before.
    weight_growth: f32,
    /// Whether a guess sets a variable as it last was, rather than always to true.
    repeats_values: bool,
    /// Whether the clauses that it forgets are the longest, rather than those with the most depths.
    forgets_by_length: bool,
    memory_growth: u64,
}

impl Tuning {
    /// For a small grid that is mostly free, with one part that is broken or nearly so.
    pub const LOOSE: Tuning = Tuning {
        weight_growth: 1.05,
        repeats_values: true,
        forgets_by_length: false,
        memory_growth: 300,
    };
    /// For a large grid that is hard all over.
    pub const TIGHT: Tuning = Tuning {
        weight_growth: 1.02,
        repeats_values: false,
        forgets_by_length: true,
        memory_growth: 100,
    };
}

/// Why [`LearningSearch::advance`] returned.
#[derive(Debug, PartialEq, Eq)]
pub enum Event {
    /// [`LearningSearch::holds`] tells what it is.
    Solution,
    /// There are no more solutions.
    Exhausted,
    /// The allowance is used up. Advance again to go on.
    Paused,
}

pub(crate) struct LearningSearch {
    tuning: Tuning,
    trail: Trail,
    clauses: Clauses,
    order: Order,
    lesson: Lesson,
    /// The depths of the turned guesses, rising.
    turned: Vec<usize>,
    is_at_solution: bool,
    is_exhausted: bool,
    conflicts: u64,
    runs: u64,
    next_restart: u64,
    memory: u64,
    next_forgetting: u64,
}

impl LearningSearch {
    pub fn new(formula: Formula, tuning: Tuning) -> LearningSearch {
        let variables = formula.variable_count();
        let (mut trail, mut clauses) = (Trail::new(variables), Clauses::new(formula.implications));
        let mut is_exhausted = false;
        for literals in formula.clauses {
            match literals[..] {
                [only] if trail.value(only).is_none() => trail.set(only, Reason::Guess),
                [only] => is_exhausted |= trail.value(only) == Some(false),
                [] => is_exhausted = true,
                _ => _ = clauses.add(&literals, 0),
            }
        }
        LearningSearch {
            tuning,
            trail,
            clauses,
            order: Order::new(variables, tuning),
            lesson: Lesson::new(variables),
            turned: Vec::new(),
            is_at_solution: false,
            is_exhausted,
            conflicts: 0,
            runs: 1,
            next_restart: SHORTEST_RUN,
            memory: FIRST_MEMORY,
            next_forgetting: FIRST_MEMORY,
        }
    }

    /// Whether the literal is true in the solution that has just been found.
    pub fn holds(&self, literal: Literal) -> bool {
        self.trail.value(literal) == Some(true)
    }

    /// Searches on to the next solution, taking each conflict and solution from `allowance`.
    pub fn advance(&mut self, allowance: &mut u32) -> Event {
        if std::mem::take(&mut self.is_at_solution) {
            self.turn_last_guess();
        }
        while !self.is_exhausted {
            if *allowance == 0 {
                return Event::Paused;
            } else if let Err(conflict) = self.clauses.propagate(&mut self.trail) {
                *allowance -= 1;
                self.recover(conflict);
            } else if self.conflicts >= self.next_restart {
                self.restart();
            } else if let Some(guess) = self.order.best_guess(&self.trail) {
                self.trail.guess(guess);
            } else {
                *allowance -= 1;
                self.is_at_solution = true;
                return Event::Solution;
            }
        }
        Event::Exhausted
    }

    /// The depth below which nothing may be taken back yet.
    fn floor(&self) -> usize {
        self.turned.last().copied().unwrap_or(0)
    }

    fn recover(&mut self, conflict: Conflict) {
        self.conflicts += 1;
        if self.trail.depth() == self.floor() {
            return self.turn_last_guess();
        }
        self.lesson.draw(conflict, &self.trail, &self.clauses, &mut self.order);
        self.take_back(self.lesson.depth(&self.trail).max(self.floor()));
        let clause = self.clauses.add(&self.lesson.clause, self.lesson.spread());
        self.trail.set(self.lesson.clause[0], Reason::Clause(clause));
    }

    /// All under the guesses that stand has been searched.
    fn turn_last_guess(&mut self) {
        let mut depth = self.trail.depth();
        while self.turned.pop_if(|turned| *turned == depth).is_some() {
            depth -= 1;
        }
        self.is_exhausted = depth == 0;
        if !self.is_exhausted {
            let guess = self.trail.guess_at(depth);
            self.take_back(depth - 1);
            self.trail.guess(!guess);
            self.turned.push(depth);
        }
    }

    fn restart(&mut self) {
        self.take_back(self.floor());
        self.runs += 1;
        self.next_restart = self.conflicts + SHORTEST_RUN * luby(self.runs);
        if self.conflicts >= self.next_forgetting {
            self.clauses.forget_some(&mut self.trail, self.tuning.forgets_by_length);
            self.memory += self.tuning.memory_growth;
            self.next_forgetting = self.conflicts + self.memory;
        }
    }

    fn take_back(&mut self, depth: usize) {
        self.trail.take_back(depth, |literal| self.order.unset(literal));
        self.clauses.rewind(&self.trail);
    }
}

/// 1, 1, 2, 1, 1, 2, 4, 1, …, from the run 1: short and long runs get an equal share of the time.
fn luby(run: u64) -> u64 {
    match (run + 1).is_power_of_two() {
        true => run.div_ceil(2),
        false => luby(run + 1 - (1 << run.ilog2())),
    }
}

#[cfg(test)]
mod tests;
