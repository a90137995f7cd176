//! Chooses what a net assumes: first any candidate that fails by itself, and otherwise the cell that does
//! the most whichever digit it is, with further assumptions under it.

use std::cmp::Reverse;

use ninefold_base::{Candidate, Cell, CompactSort, Digit, Wide};

use super::derivation::Derivation;
use super::network::{Network, NetworkLimits};
use super::trail::Trail;
use crate::proof::{Case, Cases};
use crate::technique::Flow;
use crate::technique::clues::clue_move::ClueReport;
use crate::technique::clues::view::ClueView;
use crate::technique::forcing::nesting::{Allowance, FalseCandidates};

/// Longer sums than a person would use make the proofs of hard killers far smaller.
const LIMITS: NetworkLimits = NetworkLimits { most_sum_cells: 7, most_line_cells: 0 };
const RULES_ALONE: NetworkLimits = NetworkLimits { most_sum_cells: 0, most_line_cells: 0 };
/// How many of the nets that fail soonest are worked out and compared.
const MOST_COMPARED: usize = 12;
/// How many false candidates are tried in a puzzle with several solutions.
const MOST_TARGETS_IF_AMBIGUOUS: usize = 12;
/// How many cells are tried before each inner assumption. More give smaller proofs, at a cost in time.
const MOST_CELLS_TRIED: usize = 16;

/// Which digits a net follows.
#[derive(Clone, Copy)]
enum Digits {
    All,
    /// That of its assumption alone.
    Assumed,
}

impl Digits {
    fn only(self, assumed: Candidate) -> Option<Digit> {
        match self {
            Digits::All => None,
            Digits::Assumed => Some(assumed.digit),
        }
    }

    /// Whether a case belongs to Nishio, which follows one digit through the houses alone.
    fn is_easier(self, case: &Case) -> bool {
        match self {
            Digits::All => case.is_nishio(),
            Digits::Assumed => case.is_flat(),
        }
    }
}

/// Follows one digit through the houses, and through the clues that pass it on or rule it out.
pub(crate) fn find_nets_of_one_digit(view: &ClueView, report: ClueReport) -> Flow {
    let network = Network::new(view, RULES_ALONE);
    for cases in &flat_nets(&network, Digits::Assumed) {
        network.report(cases, report)?;
    }
    Flow::Continue(())
}

/// Reports the nets with no inner assumption. Only if there is none does it ask for the false candidates,
/// and look for a nested net against one of them.
pub(in crate::technique::forcing) fn find_nets(
    view: &ClueView,
    false_candidates: &dyn Fn() -> Option<FalseCandidates<Wide>>,
    report: ClueReport,
) -> Flow {
    let network = Network::new(view, LIMITS);
    let mut nets = flat_nets(&network, Digits::All);
    if nets.is_empty()
        && let Some(false_candidates) = false_candidates()
    {
        nets.extend(nested_net(&network, &false_candidates));
    }
    for cases in &nets {
        network.report(cases, report)?;
    }
    Flow::Continue(())
}

/// Refutations that need no inner assumption, the smallest first.
fn flat_nets(network: &Network, digits: Digits) -> Vec<Cases> {
    let mut prover = Prover::new(network);
    let mut failing = Vec::new();
    for start in network.view.candidates() {
        if !network.view.has_time() {
            break;
        }
        let trail = &mut prover.trail;
        trail.only_digit = digits.only(start);
        let assumption = trail.assume(start);
        if trail.has_failed {
            failing.push((trail.entries.len(), start));
        }
        trail.backtrack(assumption);
    }
    failing.compact_sort();

    let mut nets = Vec::new();
    for (_, start) in failing {
        prover.trail.only_digit = digits.only(start);
        if let Some(cases) = prover.prove_false(start, Allowance(0))
            && !digits.is_easier(&cases.cases[0])
        {
            nets.push(cases);
        }
        if nets.len() == MOST_COMPARED {
            break;
        }
    }
    nets.compact_sort_by_cached_key(Cases::size);
    nets
}

/// A net with inner assumptions, against a false candidate of the most promising cell.
fn nested_net(network: &Network, false_candidates: &FalseCandidates<Wide>) -> Option<Cases> {
    let view = network.view;
    let mut prover = Prover::new(network);
    let cells = view.empty.iter().take_while(|_| view.has_time());
    let mut trials = Vec::from_iter(cells.map(|cell| prover.try_cell(cell)));
    trials.compact_sort_by_key(|trial| trial.cost);

    let candidates = trials.iter().flat_map(|trial| &trial.candidates).copied();
    let mut targets =
        Vec::from_iter(candidates.filter(|&each| false_candidates.candidates.contains(each)));
    let mut allowance = Allowance::UNLIMITED;
    if !false_candidates.is_proper {
        targets.truncate(MOST_TARGETS_IF_AMBIGUOUS);
        allowance = Allowance::SMALL;
    }
    // A net may nest too deep for one target, and not for the next.
    for target in targets {
        if let Some(cases) = prover.prove_false(target, allowance)
            && !Digits::All.is_easier(&cases.cases[0])
        {
            return Some(cases);
        }
    }
    None
}

struct Prover<'a> {
    trail: Trail<'a>,
    /// For each cell, how often an inner assumption about it has been refuted.
    failures: Vec<u32>,
}

/// What the candidates of a cell lead to.
struct Trial {
    /// Those that remove the most come first.
    candidates: Vec<Candidate>,
    /// An estimate of the size of the proofs under all of them.
    cost: u64,
}

impl<'a> Prover<'a> {
    fn new(network: &'a Network<'a>) -> Prover<'a> {
        Prover { trail: Trail::new(network), failures: vec![0; network.view.size().pow(2)] }
    }

    fn prove_false(&mut self, target: Candidate, mut allowance: Allowance) -> Option<Cases> {
        Some(self.refute(target, 1, &mut allowance)?.refuting(target))
    }

    /// Assumes a candidate, and derives a contradiction. That may turn out not to need the assumption.
    /// The trail is left as it was.
    fn refute(
        &mut self,
        target: Candidate,
        depth: usize,
        allowance: &mut Allowance,
    ) -> Option<Derivation> {
        let assumption = self.trail.assume(target);
        let contradiction = self.contradiction(depth, allowance);
        let derivation = contradiction.map(|found| self.trail.derive_back_to(assumption, found));
        self.trail.backtrack(assumption);
        derivation
    }

    /// Denies one candidate after another until the trail fails.
    fn contradiction(&mut self, depth: usize, allowance: &mut Allowance) -> Option<Derivation> {
        let network = self.trail.network;
        while !self.trail.has_failed {
            allowance.spend(depth, network.view.budget)?;
            let next = self.next_to_deny()?;
            let assumption = self.trail.entries.len();
            let refutation = self.refute(next, depth + 1, allowance)?;
            if refutation.latest_entry() != Some(assumption) {
                // The contradiction does not need the inner assumption, so it holds out here too.
                return Some(refutation);
            }
            self.failures[network.slot(next.cell)] += 1;
            self.trail.deny(next, refutation);
        }
        Some(self.trail.conflict())
    }

    /// The best candidate of the cheapest among the most promising cells. It is `None` if the grid is full,
    /// and so is a solution.
    fn next_to_deny(&mut self) -> Option<Candidate> {
        let empty = self.trail.network.view.empty;
        let mut cells = Vec::from_iter(empty.iter().filter(|&cell| self.trail.marks.is_open(cell)));
        cells.compact_sort_by_cached_key(|&cell| self.rank(cell));
        cells.truncate(MOST_CELLS_TRIED);
        let trials = cells.into_iter().map(|cell| self.try_cell(cell));
        let cheapest = trials.min_by_key(|trial| trial.cost)?;
        Some(cheapest.candidates[0])
    }

    /// A cell ranks lower, and so is tried sooner, if it has few candidates, is in many clues, and has often
    /// led to a contradiction.
    fn rank(&self, cell: Cell) -> usize {
        const BASE_WEIGHT: usize = 4;
        const SCALE: usize = 1 << 16;
        let network = self.trail.network;
        let failures = self.failures[network.slot(cell)].isqrt() as usize;
        let weight = BASE_WEIGHT + network.watchers(cell).len() + failures;
        self.trail.marks[cell].len().pow(2) * SCALE / weight
    }

    fn try_cell(&mut self, cell: Cell) -> Trial {
        let before = self.trail.removed_count();
        let mut gains = Vec::new();
        for candidate in self.trail.marks.candidates_in(cell) {
            let assumption = self.trail.assume(candidate);
            let gain = if self.trail.has_failed {
                usize::MAX
            } else {
                self.trail.removed_count() - before
            };
            gains.push((Reverse(gain), candidate));
            self.trail.backtrack(assumption);
        }
        gains.compact_sort();
        Trial {
            cost: gains.iter().map(|&(Reverse(gain), _)| estimated_cost(gain)).sum(),
            candidates: gains.into_iter().map(|(_, candidate)| candidate).collect(),
        }
    }
}

/// An estimate of the size of the proof under an assumption that removes this many candidates. It falls with
/// the square of that number.
fn estimated_cost(gain: usize) -> u64 {
    const SCALE: u64 = 1 << 30;
    const GAIN_OFFSET: u64 = 10;
    const MOST_GAIN: u64 = 400;
    SCALE / (gain as u64).saturating_add(GAIN_OFFSET).min(MOST_GAIN).pow(2)
}
