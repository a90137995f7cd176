//! The finders of Nishio, forcing chains and forcing nets. Each reports its smallest proofs first.

use ninefold_base::{Budget, Candidate, CandidateSet, Cell, CompactSort, Geometry};

use super::chains::Chains;
use super::domains::Domains;
use super::graph::ImplicationGraph;
use super::nested;
use super::reach::Reaches;
use crate::position::Position;
use crate::proof::{Case, Cases, Fact, Proof, ProofConstraint, Reason};
use crate::technique::forcing::by_candidate::ByCandidate;
use crate::technique::forcing::outline::describe_singles;
use crate::technique::{Flow, Report, report_placement, report_removal};

/// Reports each conclusion with the first proof that reaches it.
struct Reporter<'a, G: Geometry> {
    position: &'a Position<G>,
    report: Report<'a, G>,
    concluded: CandidateSet<G>,
}

impl<'a, G: Geometry> Reporter<'a, G> {
    fn new(position: &'a Position<G>, report: Report<'a, G>) -> Self {
        Reporter { position, report, concluded: CandidateSet::EMPTY }
    }

    fn report(&mut self, mut cases: Cases) -> Flow {
        cases.then.retain(|fact| !self.concluded.contains(fact.candidate));
        let targets: CandidateSet<G> = cases.then.iter().map(|fact| fact.candidate).collect();
        self.concluded = self.concluded | targets;
        let argument =
            || (Proof(vec![Reason::Cases(cases.clone())]), describe_singles(self.position, &cases));
        match cases.then[..] {
            [Fact { candidate, holds: true }] => report_placement(self.report, candidate, argument),
            _ => report_removal(self.report, targets, argument),
        }
    }

    /// Leaves out what has the shape of a forcing chain or of a Nishio, since those are easier techniques.
    fn report_if_net(&mut self, cases: Cases) -> Flow {
        let is_easier = if cases.split.is_some() { Case::is_chain } else { Case::is_nishio };
        if cases.cases.iter().all(is_easier) { Flow::Continue(()) } else { self.report(cases) }
    }
}

pub(crate) fn find_nishio<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    let all_domains = Domains::new(position);
    let mut refutations = Vec::new();
    for digit in position.digits() {
        let domains = all_domains.of_digit(digit);
        for cell in position.places(digit) {
            let candidate = Candidate::new(cell, digit);
            // A probe is far cheaper than a graph, and most candidates do not fail.
            if domains.probe(Fact::is(candidate)).fails
                && let Some(failure) = ImplicationGraph::new(&domains, candidate).failure()
            {
                refutations.push(Cases::refuting(failure));
            }
        }
    }
    refutations.compact_sort_by_cached_key(Cases::size);
    let mut reporter = Reporter::new(position, report);
    for refutation in refutations {
        reporter.report(refutation)?;
    }
    Flow::Continue(())
}

pub(crate) fn find_chains<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    let domains = Domains::new(position);
    let chains = Chains::new(&domains);
    let reaches = Reaches::new(&domains, |start| chains.reached(start).collect());
    let mut reporter = Reporter::new(position, report);
    for split in reaches.splits() {
        let cases = reaches.cases(split, |start, end| chains.case(start, end));
        let is_intersection = cases.cases.iter().all(|case| case.proof.is_empty());
        if !is_intersection {
            reporter.report(cases)?;
        }
    }
    Flow::Continue(())
}

/// Nets with inner assumptions are looked for only if there is no other.
pub(crate) fn find_nets<G: Geometry>(
    position: &Position<G>,
    budget: &Budget,
    report: Report<G>,
) -> Flow {
    let domains = Domains::new(position);
    let mut reporter = Reporter::new(position, report);
    find_flat_nets(&domains, &mut reporter)?;
    if reporter.concluded.is_empty() {
        for refutation in nested::refutations(&domains, budget) {
            reporter.report(refutation)?;
        }
    }
    Flow::Continue(())
}

/// Reports the contradictions and the splits that need no inner assumption, merged in order of size.
fn find_flat_nets<G: Geometry>(domains: &Domains<G>, reporter: &mut Reporter<G>) -> Flow {
    let graphs = Graphs::new(domains);
    let mut refutations = graphs.refutations().into_iter().peekable();
    let reaches = Reaches::new(domains, |start| graphs.of(start).reached().collect());
    for split in reaches.splits() {
        while let Some(refutation) = refutations.next_if(|cases| cases.size() <= split.size) {
            reporter.report_if_net(refutation)?;
        }
        reporter.report_if_net(reaches.cases(split, |start, end| graphs.of(start).case_to(end)))?;
    }
    for refutation in refutations {
        reporter.report_if_net(refutation)?;
    }
    Flow::Continue(())
}

/// The implication graph of every candidate of a position.
struct Graphs<'a, G: Geometry> {
    domains: &'a Domains<'a, G>,
    by_start: ByCandidate<G, Option<Box<ImplicationGraph<'a, G>>>>,
}

impl<'a, G: Geometry> Graphs<'a, G> {
    fn new(domains: &'a Domains<'a, G>) -> Self {
        let mut by_start = ByCandidate::new();
        for start in domains.all_candidates() {
            by_start[start] = Some(Box::new(ImplicationGraph::new(domains, start)));
        }
        Graphs { domains, by_start }
    }

    fn of(&self, start: Candidate) -> &ImplicationGraph<'a, G> {
        self.by_start[start].as_deref().expect("every candidate has a graph")
    }

    /// The proofs that rest on contradictions alone, the smallest first.
    fn refutations(&self) -> Vec<Cases> {
        let failures = self.domains.all_candidates().filter_map(|start| self.of(start).failure());
        let mut refutations = Vec::from_iter(failures.map(Cases::refuting));
        let cells = self.domains.position.empty_cells().iter();
        refutations.extend(cells.filter_map(|cell| self.last_survivor(cell)));
        refutations.compact_sort_by_cached_key(Cases::size);
        refutations
    }

    /// Places the one candidate of a cell that does not fail. This is a net even where each failure alone
    /// is a Nishio, so nets can finish a puzzle without that technique.
    fn last_survivor(&self, cell: Cell) -> Option<Cases> {
        let digits = self.domains.position.candidates(cell).iter();
        let starts = digits.map(|digit| Candidate::new(cell, digit));
        let mut survivors = starts.clone().filter(|&start| !self.of(start).has_failed());
        let survivor = survivors.next()?;
        if survivors.next().is_some() {
            return None;
        }
        let case = |start| {
            let graph = self.of(start);
            graph.failure().unwrap_or_else(|| graph.case_to(survivor))
        };
        Some(Cases {
            split: Some(ProofConstraint::Cell(cell)),
            cases: starts.map(case).collect(),
            then: vec![Fact::is(survivor)],
        })
    }
}
