//! Chooses what a net assumes: first any candidate that fails by itself, and otherwise the cell that does
//! the most whichever digit it is, with further assumptions under it.

use ninefold_base::{Candidate, Cell, CompactSort};

use super::net::Net;
use super::trim::Trimmed;
use super::web::Web;
use crate::proof::{Case, Cases};
use crate::technique::Flow;
use crate::technique::clues::{Offer, View};
use crate::technique::forcing::MOST_DEPTH;

/// Longer sums than a person would use make the proofs of hard killers far smaller.
const MOST_STRAYS: usize = 7;
/// Of the nets that fail soonest, so many are trimmed and compared.
const CONTENDERS: usize = 12;
/// The cells that are tried before each inner assumption. More give smaller proofs, at a cost in time.
const CELLS_TRIED: usize = 16;
/// The inner assumptions of a net in a puzzle that no logic can finish anyway.
const AMBIGUOUS_ALLOWANCE: usize = 8;

/// Nets with no inner assumption, the smallest first.
pub(crate) fn find_flat_nets(view: &View, offer: Offer) -> Flow {
    // One that follows a digit through houses alone is a Nishio.
    find_flat(&Web::new(view, MOST_STRAYS, 0), false, &|case| !case.is_nishio(), offer)
}

/// Follows one digit through the houses, and through the clues that pass it on or rule it out.
pub(super) fn find_in_one_digit(view: &View, offer: Offer) -> Flow {
    find_flat(&Web::new(view, 0, 0), true, &|case| !case.is_flat(), offer)
}

fn find_flat(
    web: &Web,
    is_of_one_digit: bool,
    is_wanted: &dyn Fn(&Case) -> bool,
    offer: Offer,
) -> Flow {
    let (mut prover, mut failing) = (Prover::new(web), Vec::new());
    let only = |start: Candidate| is_of_one_digit.then_some(start.digit);
    for start in web.candidates().take_while(|_| web.view.budget.check().is_ok()) {
        let net = &mut prover.net;
        net.only = only(start);
        net.assume(start);
        failing.extend(net.has_failed.then_some((net.lines.len(), start)));
        net.retract(0);
    }
    failing.compact_sort();
    let found = failing.into_iter().filter_map(|(_, start)| {
        prover.net.only = only(start);
        Some(prover.refute(start, 1)?.refuting(start)).filter(|it| is_wanted(&it.cases[0]))
    });
    let mut found = Vec::from_iter(found.take(CONTENDERS));
    found.compact_sort_by_cached_key(Cases::size);
    found.iter().try_for_each(|cases| web.offer(cases, offer))
}

/// A net against one of the candidates that no solution has.
pub(crate) fn find_nested_net(
    view: &View,
    (is_false, is_proper): (&dyn Fn(Candidate) -> bool, bool),
    offer: Offer,
) -> Flow {
    let web = Web::new(view, MOST_STRAYS, 0);
    let mut prover = Prover::new(&web);
    let cells = view.empty.iter().take_while(|_| view.budget.check().is_ok());
    let mut trials = Vec::from_iter(cells.map(|cell| prover.try_cell(cell)));
    trials.compact_sort_by_key(|trial| trial.cost);
    let targets = trials.iter().flat_map(|trial| &trial.digits).copied().filter(|&it| is_false(it));
    // A net may nest too deep for one target, and not for the next.
    let found = targets.take(if is_proper { usize::MAX } else { CONTENDERS }).find_map(|target| {
        prover.allowance = if is_proper { usize::MAX } else { AMBIGUOUS_ALLOWANCE };
        Some(prover.refute(target, 1)?.refuting(target)).filter(|it| !it.cases[0].is_nishio())
    });
    found.map_or(Flow::Continue(()), |cases| web.offer(&cases, offer))
}

struct Prover<'a> {
    net: Net<'a>,
    /// How many more inner assumptions it may make.
    allowance: usize,
    /// By cell, how often a digit of it has failed.
    failures: Vec<u32>,
}

/// What the digits of a cell lead to.
struct Trial {
    /// Those that do the most come first.
    digits: Vec<Candidate>,
    /// A guess at the size of the proofs under all of them.
    cost: u64,
}

impl<'a> Prover<'a> {
    fn new(web: &'a Web<'a>) -> Prover<'a> {
        Prover { net: Net::new(web), allowance: 0, failures: vec![0; web.view.sheet.size().pow(2)] }
    }

    /// The way from assuming a candidate to a contradiction. It may turn out not to need the assumption.
    fn refute(&mut self, target: Candidate, depth: usize) -> Option<Trimmed> {
        let line = self.net.assume(target);
        let way = self.contradiction(depth).map(|way| self.net.extend_back(way, line));
        self.net.retract(line);
        way
    }

    /// Denies one candidate after another until the net fails.
    fn contradiction(&mut self, depth: usize) -> Option<Trimmed> {
        while !self.net.has_failed {
            self.net.web.view.budget.check().ok()?;
            self.allowance = self.allowance.checked_sub(1).filter(|_| depth < MOST_DEPTH)?;
            let (next, line) = (self.next_to_deny()?, self.net.lines.len());
            let way = self.refute(next, depth + 1)?;
            if !way.needs_line(line) {
                return Some(way);
            }
            self.failures[self.net.web.slot(next.cell)] += 1;
            self.net.deny(next, way);
        }
        Some(self.net.failure())
    }

    /// `None` if the grid is full, and so is a solution.
    fn next_to_deny(&mut self) -> Option<Candidate> {
        let (web, sheet) = (self.net.web, &self.net.sheet);
        let mut cells = Vec::from_iter(web.view.empty.iter().filter(|&cell| sheet.is_open(cell)));
        cells.compact_sort_by_cached_key(|&cell| {
            let weight =
                4 + web.watchers(cell).len() + self.failures[web.slot(cell)].isqrt() as usize;
            (sheet[cell].len().pow(2) << 16) / weight
        });
        let mut best: Option<Trial> = None;
        for cell in cells.into_iter().take(CELLS_TRIED) {
            let trial = self.try_cell(cell);
            if best.as_ref().is_none_or(|best| trial.cost < best.cost) {
                best = Some(trial);
            }
        }
        best.map(|trial| trial.digits[0])
    }

    fn try_cell(&mut self, cell: Cell) -> Trial {
        let (before, mut gains) = (self.net.progress(), Vec::new());
        for candidate in self.net.sheet.candidates_in(cell) {
            let line = self.net.assume(candidate);
            let gain = if self.net.has_failed { usize::MAX } else { self.net.progress() - before };
            gains.push((std::cmp::Reverse(gain), candidate));
            self.net.retract(line);
        }
        gains.compact_sort();
        let cost = |gain: usize| (1 << 30) / (gain as u64).saturating_add(10).min(400).pow(2);
        Trial {
            cost: gains.iter().map(|(gain, _)| cost(gain.0)).sum(),
            digits: gains.into_iter().map(|(_, candidate)| candidate).collect(),
        }
    }
}
