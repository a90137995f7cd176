//! The main loop: propagate, learn from a conflict, restart, or decide.
//!
//! It lists all solutions without adding clauses to block them. After a solution, the last decision that
//! has not been flipped yet is *flipped* to its negation. Backjumps and restarts never undo a flipped
//! decision until all under it has been searched, so each solution comes once. Nothing is random, so
//! the order of the solutions depends on the formula alone.

use super::activity::VariableOrder;
use super::analysis::ConflictAnalysis;
use super::clauses::{ClauseDatabase, FalsifiedClause};
use super::formula::{Formula, Literal};
use super::trail::{Reason, Trail};
use super::tuning::Tuning;
use crate::control::SearchEvent;

/// The number of conflicts between two restarts is this times a term of Luby's sequence.
const RESTART_UNIT: u64 = 64;
/// The number of conflicts before the learnt clauses are first reduced.
const FIRST_REDUCTION_INTERVAL: u64 = 2000;

pub(crate) struct CdclSolver {
    tuning: Tuning,
    trail: Trail,
    clauses: ClauseDatabase,
    order: VariableOrder,
    analysis: ConflictAnalysis,
    /// The levels of the flipped decisions, in rising order.
    flipped_levels: Vec<usize>,
    is_at_solution: bool,
    is_exhausted: bool,
    conflict_count: u64,
    /// One more than the number of restarts so far.
    run_number: u64,
    /// The conflict count at which the next restart is due.
    next_restart: u64,
    reduction_interval: u64,
    /// The conflict count from which a restart also reduces the learnt clauses.
    next_reduction: u64,
}

impl CdclSolver {
    pub fn new(formula: Formula, tuning: Tuning) -> CdclSolver {
        let variable_count = formula.variable_count();
        let mut trail = Trail::new(variable_count);
        let mut clauses = ClauseDatabase::new(formula.implications);
        let mut is_exhausted = false;
        for literals in formula.clauses {
            match literals[..] {
                [] => is_exhausted = true,
                [unit] => match trail.value(unit) {
                    None => trail.assign(unit, Reason::Decision),
                    Some(false) => is_exhausted = true,
                    Some(true) => {}
                },
                _ => clauses.add_original(&literals),
            }
        }
        CdclSolver {
            tuning,
            trail,
            clauses,
            order: VariableOrder::new(variable_count, tuning),
            analysis: ConflictAnalysis::new(variable_count),
            flipped_levels: Vec::new(),
            is_at_solution: false,
            is_exhausted,
            conflict_count: 0,
            run_number: 1,
            next_restart: RESTART_UNIT,
            reduction_interval: FIRST_REDUCTION_INTERVAL,
            next_reduction: FIRST_REDUCTION_INTERVAL,
        }
    }

    /// Whether the literal is true in the solution that has just been found.
    pub fn is_true(&self, literal: Literal) -> bool {
        self.trail.value(literal) == Some(true)
    }

    /// Searches on to the next solution. Each conflict and each solution takes one from `allowance`.
    pub fn advance(&mut self, allowance: &mut u32) -> SearchEvent {
        if self.is_at_solution {
            self.is_at_solution = false;
            self.flip_last_decision();
        }
        while !self.is_exhausted {
            if *allowance == 0 {
                return SearchEvent::Paused;
            }
            if let Err(conflict) = self.clauses.propagate(&mut self.trail) {
                *allowance -= 1;
                self.resolve_conflict(conflict);
            } else if self.conflict_count >= self.next_restart {
                self.restart();
            } else if let Some(decision) = self.order.next_decision(&self.trail) {
                self.trail.decide(decision);
            } else {
                *allowance -= 1;
                self.is_at_solution = true;
                return SearchEvent::Solution;
            }
        }
        SearchEvent::Exhausted
    }

    /// The lowest level that a backjump or a restart may go back to.
    fn root_level(&self) -> usize {
        self.flipped_levels.last().copied().unwrap_or(0)
    }

    /// Learns a clause from the conflict, backjumps, and assigns the literal that the clause asserts.
    fn resolve_conflict(&mut self, conflict: FalsifiedClause) {
        self.conflict_count += 1;
        if self.trail.level() == self.root_level() {
            self.flip_last_decision();
            return;
        }
        self.analysis.analyze(conflict, &self.trail, &self.clauses, &mut self.order);
        self.backtrack(self.analysis.backjump_level(&self.trail).max(self.root_level()));
        let learnt = self.analysis.learnt_clause();
        let clause = self.clauses.add(learnt, self.analysis.lbd());
        self.trail.assign(learnt[0], Reason::Clause(clause));
    }

    /// Moves on to the next branch, once all under the current decisions has been searched.
    fn flip_last_decision(&mut self) {
        let mut level = self.trail.level();
        while self.flipped_levels.last() == Some(&level) {
            self.flipped_levels.pop();
            level -= 1;
        }
        if level == 0 {
            self.is_exhausted = true;
            return;
        }
        let decision = self.trail.decision_at(level);
        self.backtrack(level - 1);
        self.trail.decide(!decision);
        self.flipped_levels.push(level);
    }

    fn restart(&mut self) {
        self.backtrack(self.root_level());
        self.run_number += 1;
        self.next_restart = self.conflict_count + RESTART_UNIT * luby(self.run_number);
        if self.conflict_count >= self.next_reduction {
            self.clauses.reduce(&mut self.trail, self.tuning.clause_ranking);
            self.reduction_interval += self.tuning.reduction_interval_growth;
            self.next_reduction = self.conflict_count + self.reduction_interval;
        }
    }

    /// Undoes every assignment above this level.
    fn backtrack(&mut self, level: usize) {
        self.trail.backtrack(level, |literal| self.order.on_unassigned(literal));
        self.clauses.on_backtrack(&self.trail);
    }
}

/// A term of Luby's sequence 1, 1, 2, 1, 1, 2, 4, 1, …, counted from 1. With it, short and long runs get an
/// equal share of the time.
fn luby(position: u64) -> u64 {
    if (position + 1).is_power_of_two() {
        position.div_ceil(2)
    } else {
        luby(position + 1 - (1 << position.ilog2()))
    }
}

#[cfg(test)]
mod tests;
