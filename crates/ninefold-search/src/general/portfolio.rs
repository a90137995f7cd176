//! Runs an engine, which is backtracking or dancing links, in turns with clause learning.
//!
//! The engine is quick for each guess, but can thrash. So whenever it stalls, the CDCL search gets a turn,
//! and the more often it has stalled, the longer those turns are. Each passes on the solutions that the
//! other has not found, and the first to run out of solutions ends the search.
//!
//! Turns are counted in guesses and conflicts, so the order of the solutions depends on the puzzle alone.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::ControlFlow;

use ninefold_base::{Budget, Undecided};
use ninefold_core::Marks;
use ninefold_core::rules::Rules;

use super::backtracking::{Backtracker, OptionOrder};
use super::propagation::Propagator;
use crate::choice_table::ChoiceTable;
use crate::control::{SearchEvent, Visit, Watch, stop_if};
use crate::dlx;
use crate::encoding::CdclSearch;
use crate::engine::Engine;
use crate::stall::StallDetector;

const GUESSES_PER_TURN: u32 = 1024;
/// The CDCL search takes a while to set up, so it starts only after this many stalls.
const STALLS_BEFORE_CDCL: u32 = 16;
/// With each further stall, its turn grows by this many conflicts.
const CONFLICTS_PER_STALL: u32 = 16;
const MOST_CONFLICTS_PER_TURN: u32 = 1 << 14;
const CONFLICTS_PER_BUDGET_CHECK: u32 = 64;
/// Solutions are remembered, so that the other search does not repeat them. Once there are this many, the
/// search that found the last one goes on alone.
const MOST_REMEMBERED_SOLUTIONS: usize = 1024;

/// Visits each solution once. The budget must have been started.
pub(crate) fn list(
    engine: Engine,
    rules: &Rules,
    marks: &Marks,
    visit: Visit,
    budget: &Budget,
) -> Result<(), Undecided> {
    let portfolio = RefCell::new(Portfolio {
        rules,
        marks,
        budget,
        visit,
        remembered: BTreeSet::new(),
        engine_solution_count: 0,
        stall_detector: StallDetector::default(),
        stall_count: 0,
        cdcl: None,
        outcome: Ok(()),
    });
    let mut visit = |digits: &[u8]| portfolio.borrow_mut().on_engine_solution(digits);
    let mut watch = || portfolio.borrow_mut().after_engine_turn();
    match engine {
        Engine::Fast => list_by_backtracking(rules, marks, &mut visit, &mut watch),
        Engine::Dlx => _ = dlx::list(rules, marks, &mut visit, &mut watch),
    }
    portfolio.into_inner().outcome
}

fn list_by_backtracking(rules: &Rules, marks: &Marks, visit: Visit, watch: Watch) {
    let table = ChoiceTable::prepared(rules);
    let mut search = Backtracker::new(&table, OptionOrder::Lowest);
    let mut allowance = GUESSES_PER_TURN;
    let mut digits = vec![0; marks.as_slice().len()];
    search.start(marks.as_slice());
    loop {
        let flow = match search.advance(&mut allowance) {
            SearchEvent::Solution => {
                search.copy_solution(&mut digits);
                visit(&digits)
            }
            SearchEvent::Paused => {
                allowance = GUESSES_PER_TURN;
                watch()
            }
            SearchEvent::Exhausted => return,
        };
        if flow.is_break() {
            return;
        }
    }
}

/// The candidates that are left after propagation, which make a smaller formula. If propagation meets a
/// conflict, they are left as they were.
fn propagated(rules: &Rules, marks: &Marks) -> Marks {
    let table = ChoiceTable::prepared(rules);
    let mut propagator = Propagator::new(&table);
    propagator.load(marks.as_slice());
    match propagator.propagate() {
        Ok(()) => propagator.candidates().collect(),
        Err(_) => marks.clone(),
    }
}

/// What the engine's callbacks share. Each method breaks when the search is over, for whatever reason.
struct Portfolio<'a, 'v> {
    rules: &'a Rules,
    marks: &'a Marks,
    budget: &'a Budget,
    visit: Visit<'v>,
    /// The solutions that have been visited while both searches were running.
    remembered: BTreeSet<Box<[u8]>>,
    engine_solution_count: u64,
    stall_detector: StallDetector,
    stall_count: u32,
    cdcl: Option<CdclSearch>,
    outcome: Result<(), Undecided>,
}

impl Portfolio<'_, '_> {
    fn on_engine_solution(&mut self, digits: &[u8]) -> ControlFlow<()> {
        self.engine_solution_count += 1;
        self.visit_if_new(digits)
    }

    fn visit_if_new(&mut self, digits: &[u8]) -> ControlFlow<()> {
        let is_new = if self.is_memory_full() {
            !self.remembered.contains(digits)
        } else {
            self.remembered.insert(digits.into())
        };
        if is_new { (self.visit)(digits) } else { ControlFlow::Continue(()) }
    }

    /// Once this holds, only the search that filled the memory may go on.
    fn is_memory_full(&self) -> bool {
        self.remembered.len() >= MOST_REMEMBERED_SOLUTIONS
    }

    /// Gives the CDCL search a turn if the engine has stalled.
    fn after_engine_turn(&mut self) -> ControlFlow<()> {
        self.check_budget()?;
        if self.is_memory_full() || !self.stall_detector.has_stalled(self.engine_solution_count) {
            return ControlFlow::Continue(());
        }
        self.stall_count += 1;
        let further_stalls = self.stall_count.saturating_sub(STALLS_BEFORE_CDCL);
        let conflicts =
            further_stalls.saturating_mul(CONFLICTS_PER_STALL).min(MOST_CONFLICTS_PER_TURN);
        for _ in 0..conflicts.div_ceil(CONFLICTS_PER_BUDGET_CHECK) {
            self.advance_cdcl()?;
        }
        // If the CDCL search has filled the memory, it must finish alone.
        while self.is_memory_full() {
            self.advance_cdcl()?;
        }
        ControlFlow::Continue(())
    }

    /// Runs the CDCL search until the next check of the budget is due.
    fn advance_cdcl(&mut self) -> ControlFlow<()> {
        self.check_budget()?;
        let mut allowance = CONFLICTS_PER_BUDGET_CHECK;
        loop {
            let cdcl = self.cdcl.get_or_insert_with(|| {
                CdclSearch::new(self.rules, &propagated(self.rules, self.marks))
            });
            match cdcl.advance(&mut allowance) {
                SearchEvent::Solution => {
                    let digits = cdcl.solution();
                    self.visit_if_new(&digits)?;
                }
                SearchEvent::Paused => return ControlFlow::Continue(()),
                SearchEvent::Exhausted => return ControlFlow::Break(()),
            }
        }
    }

    fn check_budget(&mut self) -> ControlFlow<()> {
        self.outcome = self.budget.check();
        stop_if(self.outcome.is_err())
    }
}
