//! The search for every puzzle but a classic one.
//!
//! The engine, which is `descent` or dancing links, is quick for each guess but can thrash. So
//! whenever it has gone a while with hardly a solution, the learning search gets a turn, and the
//! longer that lasts, the longer its turns. Both pass on the solutions that the other has not found,
//! and the first to run out of them ends the search.
//!
//! Turns are counted in guesses and conflicts, so the order depends on the puzzle alone.

mod board;
mod descent;
mod net;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::ControlFlow;

use board::{Board, SETTLED};
pub use descent::Descent;
pub use descent::Order;
pub use net::ChoiceTable;
pub(crate) use net::Lists;

use super::race::Pace;
use super::rival::Rival;
use super::{Engine, Event, clued, dlx};
use ninefold_base::DigitSet;
use ninefold_base::{Budget, Undecided};
use ninefold_core::rules::Rules;
use ninefold_core::{Marks, Puzzle};

const GUESSES_PER_TURN: u32 = 1024;
/// The learning search takes a while to set up, so the engine has this many turns first.
const HEAD_START: u32 = 16;
const CONFLICTS_PER_STALL: u32 = 16;
const MOST_CONFLICTS_PER_TURN: u32 = 1 << 14;
/// Between two looks at the budget.
const CONFLICTS_PER_CHECK: u32 = 64;
/// With so many solutions to remember, the search that found the last goes on alone.
const MOST_REMEMBERED: usize = 1024;

pub(super) type Visit<'a> = &'a mut dyn FnMut(&[u8]) -> ControlFlow<()>;

/// Visits the digits of each solution once.
pub(super) fn list(
    engine: Engine,
    puzzle: &Puzzle,
    visit: Visit,
    budget: &Budget,
) -> Result<(), Undecided> {
    let (rules, marks, budget) = (puzzle.rules(), puzzle.all_marks(), budget.started());
    budget.check()?;
    if rules.has_clues() {
        let mut outcome = Ok(());
        clued::list(rules.layout(), &marks, visit, &mut || {
            outcome = budget.check();
            super::stop_if(outcome.is_err())
        });
        return outcome;
    }
    let race = RefCell::new(Race {
        rules,
        marks: &marks,
        budget: &budget,
        visit,
        seen: BTreeSet::new(),
        found_by_engine: 0,
        pace: Pace::default(),
        stalls: 0,
        rival: None,
        outcome: Ok(()),
    });
    let mut visit = |digits: &[u8]| race.borrow_mut().visit_engine_solution(digits);
    let mut watch = || race.borrow_mut().end_engine_turn();
    match engine {
        Engine::Fast => descend(rules, &marks, &mut visit, &mut watch),
        Engine::Dlx => drop(dlx::list(rules, &marks, &mut visit, &mut watch)),
    }
    race.into_inner().outcome
}

fn descend(rules: &Rules, marks: &Marks, visit: Visit, watch: &mut dyn FnMut() -> ControlFlow<()>) {
    let net = ChoiceTable::prepared(rules);
    let mut descent = Descent::new(&net, Order::Lowest);
    let mut allowance = GUESSES_PER_TURN;
    let mut digits = vec![0; marks.as_slice().len()];
    descent.start(marks.as_slice());
    loop {
        let flow = match descent.advance(&mut allowance) {
            Event::Solution => {
                descent.copy_solution(&mut digits);
                visit(&digits)
            }
            Event::Paused => {
                allowance = GUESSES_PER_TURN;
                watch()
            }
            Event::Exhausted => return,
        };
        if flow.is_break() {
            return;
        }
    }
}

/// What is left of the marks without a guess, which makes a smaller formula.
fn deduced(rules: &Rules, marks: &Marks) -> Marks {
    let net = ChoiceTable::prepared(rules);
    let mut board = Board::new(&net);
    board.load(marks.as_slice());
    let cells = board.deduce().is_ok().then(|| &board.masks[..marks.as_slice().len()]);
    cells.map_or_else(
        || marks.clone(),
        |cells| cells.iter().map(|mask| DigitSet::from_bits(mask & !SETTLED)).collect(),
    )
}

/// Its methods break when the search is over, for whatever reason.
struct Race<'a, 'v> {
    rules: &'a Rules,
    marks: &'a Marks,
    budget: &'a Budget,
    visit: Visit<'v>,
    seen: BTreeSet<Box<[u8]>>,
    found_by_engine: u64,
    pace: Pace,
    stalls: u32,
    rival: Option<Rival>,
    outcome: Result<(), Undecided>,
}

impl Race<'_, '_> {
    fn visit_engine_solution(&mut self, digits: &[u8]) -> ControlFlow<()> {
        self.found_by_engine += 1;
        self.visit_once(digits)
    }

    fn visit_once(&mut self, digits: &[u8]) -> ControlFlow<()> {
        let is_new = match self.is_decided() {
            true => !self.seen.contains(digits),
            false => self.seen.insert(digits.into()),
        };
        if is_new { (self.visit)(digits) } else { ControlFlow::Continue(()) }
    }

    /// Whether only one of the two searches goes on.
    fn is_decided(&self) -> bool {
        self.seen.len() >= MOST_REMEMBERED
    }

    fn end_engine_turn(&mut self) -> ControlFlow<()> {
        self.check_budget()?;
        if self.is_decided() || !self.pace.has_stalled(self.found_by_engine) {
            return ControlFlow::Continue(());
        }
        self.stalls += 1;
        let turns = self.stalls.saturating_sub(HEAD_START);
        let conflicts = turns.saturating_mul(CONFLICTS_PER_STALL).min(MOST_CONFLICTS_PER_TURN);
        for _ in 0..conflicts.div_ceil(CONFLICTS_PER_CHECK) {
            self.advance_rival()?;
        }
        // A rival that has gone past what is remembered must finish alone.
        while self.is_decided() {
            self.advance_rival()?;
        }
        ControlFlow::Continue(())
    }

    fn advance_rival(&mut self) -> ControlFlow<()> {
        self.check_budget()?;
        let mut allowance = CONFLICTS_PER_CHECK;
        loop {
            let rival = self
                .rival
                .get_or_insert_with(|| Rival::new(self.rules, &deduced(self.rules, self.marks)));
            match rival.advance(&mut allowance) {
                Event::Solution => {
                    let digits = rival.solution();
                    self.visit_once(&digits)?;
                }
                Event::Paused => return ControlFlow::Continue(()),
                Event::Exhausted => return ControlFlow::Break(()),
            }
        }
    }

    fn check_budget(&mut self) -> ControlFlow<()> {
        self.outcome = self.budget.check();
        super::stop_if(self.outcome.is_err())
    }
}
