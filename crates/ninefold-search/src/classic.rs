//! The search for a classic 9x9: a portfolio of an [`Engine`] and clause learning.
//!
//! An engine is many times faster for each guess, but can thrash for hours on a grid that clause learning
//! settles in a few guesses. Nothing tells in advance which grid is which. So each time that the engine
//! stalls, the CDCL search gets a turn, and the first to finish gives the answer. That takes at most a few
//! times as long as the better of the two.
//!
//! Turns are counted in guesses and conflicts, not in time, so the winner depends on the puzzle alone.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use ninefold_base::{Budget, Undecided};
use ninefold_core::Marks;
use ninefold_core::rules::Rules;
use ninefold_kernel::{Backend, Candidates, Digits, Outcome, Probed, Start};

use crate::control::{SearchEvent, stop_if};
use crate::encoding::CdclSearch;
use crate::engine::{Engine, VisitClassic, candidates_of};
use crate::stall::StallDetector;

/// A probe has a few branches for each lane, and a turn of probes takes about a millisecond.
const BRANCHES_PER_PROBE: usize = 128;
const PROBES_PER_TURN: usize = 12;
/// This makes a turn of the CDCL search about as long as one of the engine.
const CONFLICTS_PER_TURN: u32 = 128;
/// When dancing links have stalled this often, the kernel takes over from them.
const MOST_STALLS_OF_DLX: u32 = 12;

/// Counts the solutions of one puzzle, up to `limit`.
pub(crate) fn count(
    engine: Engine,
    start: Start,
    limit: u64,
    budget: &Budget,
) -> Result<Outcome, Undecided> {
    let budget = budget.started();
    budget.check()?;
    let mut stall_detector = StallDetector::default();
    let mut stall_count = 0;
    let mut cdcl = None;
    // This is set if something other than the engine ends the search.
    let mut early_result = None;
    let outcome = engine.count_one(start, limit, &mut |_, solutions| {
        if let Err(undecided) = budget.check() {
            early_result = Some(Err(undecided));
        } else if limit == 1 {
            early_result = Some(first_solution_after_stall(start, &budget));
        } else if stall_detector.has_stalled(solutions) {
            stall_count += 1;
            if engine != Engine::Fast && stall_count == MOST_STALLS_OF_DLX {
                early_result = Some(count(Engine::Fast, start, limit, &budget));
            } else {
                let cdcl = cdcl.get_or_insert_with(|| CdclCounter::new(start));
                early_result = cdcl.take_turn(limit).map(Ok);
            }
        }
        stop_if(early_result.is_some())
    });
    early_result.unwrap_or(Ok(outcome))
}

/// Finds one solution of a puzzle on which the engine has stalled.
///
/// A search in order would use only one of the kernel's lanes. So the kernel takes its turns as *probes*,
/// which make a few guesses on each of many branches.
fn first_solution_after_stall(start: Start, budget: &Budget) -> Result<Outcome, Undecided> {
    let mut cdcl = CdclCounter::new(start);
    let mut branches = vec![candidates_of(start)];
    loop {
        budget.check()?;
        if let Some(outcome) = cdcl.take_turn(1) {
            return Ok(outcome);
        }
        for _ in 0..PROBES_PER_TURN {
            let latest = branches.split_off(branches.len().saturating_sub(BRANCHES_PER_PROBE));
            match Backend::best().probe(&Vec::from_iter(latest.iter().map(Start::Candidates))) {
                Probed::Solved(solution) => return Ok(Outcome { count: 1, solution }),
                Probed::Untried(untried) => branches.extend(untried),
            }
            if branches.is_empty() {
                return Ok(Outcome::NONE);
            }
        }
    }
}

/// The counts of a batch of puzzles.
pub(crate) struct BatchOutcome {
    /// One for each puzzle, in order.
    pub outcomes: Vec<Outcome>,
    /// The indexes of the puzzles that ran out of budget. Their outcomes mean nothing.
    pub undecided: Vec<usize>,
}

/// Counts the solutions of many puzzles at once, each up to `limit`. A puzzle that stalls, or that needs a
/// clock of its own, is set aside and then counted alone.
pub(crate) fn count_batch(
    engine: Engine,
    starts: &[Start],
    limit: u64,
    budget: &Budget,
) -> BatchOutcome {
    if budget.check().is_err() {
        let outcomes = vec![Outcome::NONE; starts.len()];
        return BatchOutcome { outcomes, undecided: (0..starts.len()).collect() };
    }
    let mut stall_detectors = BTreeMap::<usize, StallDetector>::new();
    let mut set_aside = Vec::new();
    let mut outcomes = engine.count(starts, limit, &mut |puzzle, solutions| {
        let must_stop = stall_detectors.entry(puzzle).or_default().has_stalled(solutions)
            || budget.times_each_puzzle()
            || budget.check().is_err();
        if must_stop {
            set_aside.push(puzzle);
        }
        stop_if(must_stop)
    });
    let mut undecided = Vec::new();
    for puzzle in set_aside {
        match count(engine, starts[puzzle], limit, budget) {
            Ok(outcome) => outcomes[puzzle] = outcome,
            Err(Undecided) => undecided.push(puzzle),
        }
    }
    BatchOutcome { outcomes, undecided }
}

/// Whether each classic grid, given as the candidate mask of each cell, has a solution.
pub fn solvable<'a>(grids: impl Iterator<Item = &'a Candidates>) -> Vec<bool> {
    are_solvable(&Vec::from_iter(grids.map(Start::Candidates)))
}

fn are_solvable(starts: &[Start]) -> Vec<bool> {
    let mut set_aside = Vec::new();
    let mut is_solvable = Backend::best().solvable(starts, &mut |puzzle, _| {
        set_aside.push(puzzle);
        ControlFlow::Break(())
    });
    for puzzle in set_aside {
        let outcome = count(Engine::Fast, starts[puzzle], 1, &Budget::new());
        is_solvable[puzzle] = outcome.is_ok_and(|outcome| outcome.count > 0);
    }
    is_solvable
}

/// Visits each solution once. The first is the one that [`count`] gives with a limit of 1.
pub(crate) fn list(
    engine: Engine,
    start: Start,
    visit: VisitClassic,
    budget: &Budget,
) -> Result<(), Undecided> {
    let budget = budget.started();
    let mut waiting = Vec::new();
    let mut flow = list_branch(engine, start, visit, &budget, &mut waiting)?;
    while flow.is_continue()
        && let Some(branch) = waiting.pop()
    {
        flow = list_branch(engine, Start::Candidates(&branch), visit, &budget, &mut waiting)?;
    }
    Ok(())
}

/// Lists the solutions of a branch until the engine stalls, and pushes the rest of the branch on `waiting`.
/// Breaks if `visit` does.
fn list_branch(
    engine: Engine,
    start: Start,
    visit: VisitClassic,
    budget: &Budget,
    waiting: &mut Vec<Candidates>,
) -> Result<ControlFlow<()>, Undecided> {
    budget.check()?;
    let mut stall_detector = StallDetector::default();
    let mut flow = ControlFlow::Continue(());
    let mut has_stalled_without_solution = false;
    let mut visit_and_keep_flow = |solution: &Digits| {
        flow = visit(solution);
        flow
    };
    let untried = engine.list(start, &mut visit_and_keep_flow, &mut |_, solutions| {
        has_stalled_without_solution = solutions == 0;
        stop_if(stall_detector.has_stalled(solutions) || budget.check().is_err())
    });
    if !has_stalled_without_solution {
        // Each branch that the engine has not tried will start afresh, in the engine's order.
        waiting.extend(untried.into_iter().rev());
        return Ok(flow);
    }
    let first = first_solution_after_stall(start, budget)?;
    if first.count > 0 {
        push_branches_without(&first.solution, candidates_of(start), waiting);
        flow = visit(&first.solution);
    }
    Ok(flow)
}

/// Splits `rest` into branches that hold all its solutions but this one. Each branch has the solutions that
/// first differ from it in one cell.
fn push_branches_without(solution: &Digits, mut rest: Candidates, branches: &mut Vec<Candidates>) {
    for (cell, digit) in solution.iter().enumerate() {
        let digit_bit = 1 << (digit - 1);
        let mut branch = rest;
        branch[cell] &= !digit_bit;
        if branch[cell] != 0 {
            branches.push(branch);
        }
        rest[cell] = digit_bit;
    }
}

/// Counts the solutions of a classic puzzle by clause learning, a turn at a time.
pub(crate) struct CdclCounter {
    search: CdclSearch,
    found: Outcome,
}

impl CdclCounter {
    pub fn new(start: Start) -> CdclCounter {
        let search = CdclSearch::new(Rules::classic(), &Marks::of_masks(&candidates_of(start)));
        CdclCounter { search, found: Outcome::NONE }
    }

    /// Counts on for one turn. Returns the outcome if the count is then complete, or has reached `limit`.
    pub fn take_turn(&mut self, limit: u64) -> Option<Outcome> {
        let mut allowance = CONFLICTS_PER_TURN;
        while self.found.count < limit {
            match self.search.advance(&mut allowance) {
                SearchEvent::Solution => {
                    self.found.solution.copy_from_slice(&self.search.solution());
                    self.found.count += 1;
                }
                SearchEvent::Exhausted => break,
                SearchEvent::Paused => return None,
            }
        }
        Some(self.found)
    }
}
