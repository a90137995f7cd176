//! On a classic grid, races an engine that has stalled against the learning search.
//!
//! An engine is many times faster for each guess, but can thrash for hours on a grid that the
//! learning search settles in a few guesses. Nothing tells in advance which is which. So each time
//! that the engine reports a long stretch with hardly a solution, the learning search gets a turn of
//! its own, and the first to finish gives the answer. That takes a few times as long as the better
//! of the two, at most.
//!
//! Turns are counted in guesses and conflicts, not in time, so the winner depends on the puzzle alone.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use ninefold_base::{Budget, Undecided};
use ninefold_core::Marks;
use ninefold_core::rules::Rules;
use ninefold_kernel::{Backend, Candidates, Digits, Outcome, Probed, Start};

use super::engine::{Engine, candidates};
use super::rival::Rival;
use super::{Event, stop_if};

/// A few for each lane, and about a millisecond a turn.
const BRANCHES_PER_PROBE: usize = 128;
const PROBES_PER_TURN: usize = 12;

/// An engine that finds fewer solutions than this between two reports has stalled.
const FEWEST_SOLUTIONS: u64 = 16;

/// About as long as the engine's turn.
const CONFLICTS_PER_TURN: u32 = 128;
/// After this many, dancing links leave the race to the kernel.
const MOST_SLOW_STALLS: u32 = 12;

/// Counts the solutions of one puzzle, up to `limit`.
pub(super) fn count(
    engine: Engine,
    start: Start,
    limit: u64,
    budget: &Budget,
) -> Result<Outcome, Undecided> {
    let budget = budget.started();
    budget.check()?;
    let (mut pace, mut rival) = (Pace::default(), None);
    let (mut ending, mut stalls) = (None, 0);
    let outcome = engine.count_one(start, limit, &mut |_, solutions| {
        if let Err(undecided) = budget.check() {
            ending = Some(Err(undecided));
        } else if limit == 1 {
            ending = Some(first_of_stalled(start, &budget));
        } else if pace.has_stalled(solutions) {
            stalls += 1;
            if engine != Engine::Fast && stalls == MOST_SLOW_STALLS {
                ending = Some(count(Engine::Fast, start, limit, &budget));
                return ControlFlow::Break(());
            }
            ending = rival.get_or_insert_with(|| Tally::new(start)).count_on(limit).map(Ok);
        }
        stop_if(ending.is_some())
    });
    ending.unwrap_or(Ok(outcome))
}

/// A search in order has only one lane, so probes take over from it, which fill them all.
fn first_of_stalled(start: Start, budget: &Budget) -> Result<Outcome, Undecided> {
    let (mut rival, mut branches) = (Tally::new(start), vec![candidates(start)]);
    loop {
        budget.check()?;
        if let Some(outcome) = rival.count_on(1) {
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

/// Counts for many puzzles at once. One that stalls, or that needs timing, starts again by itself.
///
/// Also returns the indexes of those that ran out of budget, whose outcomes mean nothing.
pub(super) fn count_batch(
    engine: Engine,
    starts: &[Start],
    limit: u64,
    budget: &Budget,
) -> (Vec<Outcome>, Vec<usize>) {
    if budget.check().is_err() {
        return (vec![Outcome::NONE; starts.len()], (0..starts.len()).collect());
    }
    let mut paces = BTreeMap::<usize, Pace>::new();
    let mut set_aside = Vec::new();
    let mut outcomes = engine.count(starts, limit, &mut |puzzle, solutions| {
        let must_stop = paces.entry(puzzle).or_default().has_stalled(solutions)
            || budget.times_each_puzzle()
            || budget.check().is_err();
        set_aside.extend(must_stop.then_some(puzzle));
        stop_if(must_stop)
    });
    let mut undecided = Vec::new();
    for puzzle in set_aside {
        match count(engine, starts[puzzle], limit, budget) {
            Ok(outcome) => outcomes[puzzle] = outcome,
            Err(Undecided) => undecided.push(puzzle),
        }
    }
    (outcomes, undecided)
}

/// Whether each puzzle has a solution.
pub(super) fn solvable(starts: &[Start]) -> Vec<bool> {
    let mut set_aside = Vec::new();
    let mut found = Backend::best().solvable(starts, &mut |puzzle, _| {
        set_aside.push(puzzle);
        ControlFlow::Break(())
    });
    for puzzle in set_aside {
        let outcome = count(Engine::Fast, starts[puzzle], 1, &Budget::new());
        found[puzzle] = outcome.is_ok_and(|outcome| outcome.count > 0);
    }
    found
}

/// Visits each solution once. The first is the one that [`count`] gives with a limit of 1.
///
/// An engine that stalls after some solutions gives up its untried branches, and each starts afresh.
/// One that stalls before any leaves the first to the race, and what is left is cut into branches.
pub(super) fn list(
    engine: Engine,
    start: Start,
    visit: &mut dyn FnMut(&Digits) -> ControlFlow<()>,
    budget: &Budget,
) -> Result<(), Undecided> {
    let budget = budget.started();
    let mut waiting = vec![];
    let mut flow = list_branch(engine, start, visit, &budget, &mut waiting)?;
    while let (ControlFlow::Continue(()), Some(branch)) = (flow, waiting.pop()) {
        flow = list_branch(engine, Start::Candidates(&branch), visit, &budget, &mut waiting)?;
    }
    Ok(())
}

/// Lists a branch, or part of it and adds the rest to `waiting`. Breaks if `visit` does.
fn list_branch(
    engine: Engine,
    start: Start,
    visit: &mut dyn FnMut(&Digits) -> ControlFlow<()>,
    budget: &Budget,
    waiting: &mut Vec<Candidates>,
) -> Result<ControlFlow<()>, Undecided> {
    budget.check()?;
    let (mut pace, mut flow, mut is_barren) = (Pace::default(), ControlFlow::Continue(()), false);
    let mut visit_and_note = |solution: &Digits| {
        flow = visit(solution);
        flow
    };
    let untried = engine.list(start, &mut visit_and_note, &mut |_, solutions| {
        is_barren = solutions == 0;
        stop_if(pace.has_stalled(solutions) || budget.check().is_err())
    });
    if !is_barren {
        waiting.extend(untried.into_iter().rev());
        return Ok(flow);
    }
    let first = first_of_stalled(start, budget)?;
    if first.count > 0 {
        waiting.extend(branches_without(&first.solution, candidates(start)));
        flow = visit(&first.solution);
    }
    Ok(flow)
}

/// The other solutions, by the first cell in which they differ from this one.
fn branches_without(solution: &Digits, mut rest: Candidates) -> impl Iterator<Item = Candidates> {
    solution.iter().enumerate().filter_map(move |(cell, digit)| {
        let (mut branch, bit) = (rest, 1 << (digit - 1));
        (branch[cell], rest[cell]) = (rest[cell] & !bit, bit);
        (branch[cell] != 0).then_some(branch)
    })
}

/// The learning search's count so far.
pub(super) struct Tally {
    rival: Rival,
    found: Outcome,
}

impl Tally {
    pub fn new(start: Start) -> Tally {
        let rival = Rival::new(Rules::classic(), &Marks::of_masks(&candidates(start)));
        Tally { rival, found: Outcome::NONE }
    }

    /// Takes a turn, and gives the outcome if the count is then complete.
    pub fn count_on(&mut self, limit: u64) -> Option<Outcome> {
        let mut allowance = CONFLICTS_PER_TURN;
        while self.found.count < limit {
            match self.rival.advance(&mut allowance) {
                Event::Solution => self.found.solution.copy_from_slice(&self.rival.solution()),
                Event::Exhausted => break,
                Event::Paused => return None,
            }
            self.found.count += 1;
        }
        Some(self.found)
    }
}

/// How an engine is getting on with one puzzle.
#[derive(Default)]
pub(super) struct Pace {
    solutions_at_last_report: u64,
}

impl Pace {
    pub fn has_stalled(&mut self, solutions: u64) -> bool {
        let before = std::mem::replace(&mut self.solutions_at_last_report, solutions);
        solutions - before < FEWEST_SOLUTIONS
    }
}
