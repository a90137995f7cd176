//! The last resort: assume a candidate, and follow it to a contradiction or to what every
//! alternative also leads to.
//!
//! | Module | Job |
//! |---|---|
//! | `truth`, `tally` | How many candidates each constraint has left, so that an assumption is followed cheaply |
//! | `chains`, `net` | What follows from one candidate: by one fact at a time, or by several together |
//! | `splits` | The cells and houses whose every candidate leads to one conclusion |
//! | `nested` | Assumptions within assumptions, for when nothing else works |
//! | `outline` | The words |
//!
//! Each fact that is found keeps the facts that it came from, so a proof is that fact's ancestors
//! and nothing else. The smallest proof is reported first.

mod chains;
mod nested;
mod net;
mod outline;
mod splits;
mod tally;
mod truth;

use chains::Chains;
pub(super) use nested::MOST_DEPTH;
use net::Net;
pub(super) use outline::{consequence, invitation, statement, verdict};
use splits::{Reach, Splits};
use tally::Tally;
use truth::ByCandidate;

use super::clues::{assuming, with_clues};
use super::{Descriptor, Figure, Flow, Report, finder, report_placement, report_removal};
use crate::position::Position;
use crate::proof::{Case, Cases, Constraint, Fact, Proof, Reason};
use ninefold_base::Budget;
use ninefold_base::CompactSort;
use ninefold_base::{Candidate, CandidateSet, Cell, Geometry};

pub(super) static NISHIO: Descriptor = Descriptor {
    id: "nishio",
    aliases: &[],
    name: "Nishio",
    group: "forcing",
    summary: "Trying a digit in a cell, and following that digit alone, leaves it no place in some house.",
    find: finder!(find_nishio),
    figure: Figure::Lines,
    example: ":::1.+5.+8.3.6+86..7.+25.3.2.+6..4......658...+6.2.....38..+71+6.+6.7.3..15.8+17..6....+361.9..:441 941 442 742 942 444 944 449 949 752 454 554 954 456 556 956 561 289 299",
    near_miss: ":::1.+5.+8.3.6+86..7.+25.3.2.+6..4......658...+6.2.....38..+71+6.+6.7.3..15.8+17..6....+361.9..:441 442 742 942 444 944 449 949 752 454 554 954 456 556 956 561 289 299",
};

pub(super) static FORCING_CHAIN: Descriptor = Descriptor {
    id: "forcing-chain",
    name: "Forcing chain",
    summary: "Each candidate of a cell, or each place of a digit in a house, leads by a chain to the same conclusion.",
    find: finder!(find_chains),
    example: ":::26..+3+7+89......8..6+89...6.3+2..87....4..9.5...8.2.3+8.........1.+8.....7+5.4.1....+325.:123 124 424 524 125 425 533 134 245 945 147 647 254 454 157 657 463 667 377 381 387 341",
    near_miss: ":::26..+3+7+89......8..6+89...6.3+2..87....4..9.5...8.2.3+8.........1.+8.....7+5.4.1....+325.:123 124 424 524 125 425 533 134 245 945 147 647 254 454 157 657 463 667 377 381 387",
    ..NISHIO
};

pub(super) static FORCING_NET: Descriptor = Descriptor {
    id: "forcing-net",
    name: "Forcing net",
    summary: "The consequences of an assumption combine into a contradiction, or into what every alternative also gives.",
    find: finder!(|position, budget, report| find_nets(position, budget, report)),
    example: ":::+1+534..+6...+62....158..615.3.5.91..+3..+37....1..6.+1..3..7..+6.....1.+1+5.86..3...9.+156.:218 219 846 471 272 775 477 478 292 295 468",
    near_miss: ":::+1+534..+6...+62....158..615.3.5.91..+3..+37....1..6.+1..3..7..+6.....1.+1+5.86..3...9.+156.:218 219 846 471 272 775 477 478 292 295",
    ..NISHIO
};

/// Reports each conclusion with the first proof that reaches it.
struct Reporter<'a, G: Geometry> {
    position: &'a Position<G>,
    report: Report<'a, G>,
    concluded: CandidateSet<G>,
}

impl<'a, G: Geometry> Reporter<'a, G> {
    fn new(position: &'a Position<G>, report: Report<'a, G>) -> Reporter<'a, G> {
        Reporter { position, report, concluded: CandidateSet::EMPTY }
    }

    fn offer(&mut self, mut cases: Cases) -> Flow {
        cases.then.retain(|fact| !self.concluded.contains(fact.candidate));
        let targets: CandidateSet<G> = cases.then.iter().map(|fact| fact.candidate).collect();
        self.concluded = self.concluded | targets;
        let argument = || {
            (Proof(vec![Reason::Cases(cases.clone())]), outline::describe(&cases, self.position))
        };
        match cases.then[..] {
            [Fact { candidate, holds: true }] => report_placement(self.report, candidate, argument),
            _ => report_removal(self.report, targets, argument),
        }
    }
}

fn find_nishio<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    let (tally, mut found) = (Tally::new(position), Vec::new());
    for digit in position.digits() {
        let tally = tally.of_digit(digit);
        for candidate in position.places(digit).iter().map(|cell| Candidate::new(cell, digit)) {
            if tally.probe(Fact::is(candidate)).fails {
                found.extend(Net::new(&tally, candidate).failure().map(Cases::refuting));
            }
        }
    }
    found.compact_sort_by_cached_key(Cases::size);
    let mut reporter = Reporter::new(position, report);
    found.into_iter().try_for_each(|cases| reporter.offer(cases))
}

fn find_chains<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    let tally = Tally::new(position);
    let chains = Chains::new(&tally);
    let splits = Splits::new(&tally, |start| Reach::new(position, chains.reached(start)));
    let mut reporter = Reporter::new(position, report);
    (splits.smallest().into_iter())
        .map(|split| splits.cases(split, |start, end| chains.case(start, end)))
        // With no implication at all it is an intersection.
        .filter(|cases| cases.cases.iter().any(|case| !case.proof.is_empty()))
        .try_for_each(|cases| reporter.offer(cases))
}

fn find_nets<G: Geometry>(position: &Position<G>, budget: &Budget, report: Report<G>) -> Flow {
    if !G::IS_CLASSIC && position.rules().has_clues() {
        return find_nets_through_clues(position, budget, report);
    }
    let tally = Tally::new(position);
    let mut reporter = Reporter::new(position, report);
    find_flat_nets(position, &tally, &mut reporter)?;
    if reporter.concluded.is_empty() {
        nested::refutations(position, &tally, budget)
            .into_iter()
            .try_for_each(|net| reporter.offer(net))?;
    }
    Flow::Continue(())
}

fn find_nets_through_clues<G: Geometry>(
    position: &Position<G>,
    budget: &Budget,
    report: Report<G>,
) -> Flow {
    with_clues(position, budget, report, &|view, offer| {
        let mut has_found = false;
        assuming::find_flat_nets(view, &mut |next, argument| {
            has_found = true;
            offer(next, argument)
        })?;
        match (!has_found).then(|| nested::in_no_solution(position, budget)) {
            Some(Ok((hopeless, is_proper))) => {
                assuming::find_nested_net(view, (&|it| hopeless.contains(it), is_proper), offer)
            }
            _ => Flow::Continue(()),
        }
    })
}

/// Contradictions and splits that need no inner assumption, the smallest first.
fn find_flat_nets<G: Geometry>(
    position: &Position<G>,
    tally: &Tally<G>,
    reporter: &mut Reporter<G>,
) -> Flow {
    let mut nets = ByCandidate::<G, _>::new();
    tally.all_candidates().for_each(|start| nets[start] = Some(Box::new(Net::new(tally, start))));
    let net = |start| nets[start].as_deref().expect("every candidate has a net");

    let failures = tally.all_candidates().filter_map(|start| net(start).failure());
    let mut refutations = Vec::from_iter(failures.map(Cases::refuting));
    let survivors = position.empty_cells().iter().filter_map(|cell| {
        let starts = position.candidates(cell).iter().map(|digit| Candidate::new(cell, digit));
        survivor(cell, starts.map(|start| (start, net(start))))
    });
    refutations.extend(survivors);
    refutations.compact_sort_by_cached_key(Cases::size);

    let splits = Splits::new(tally, |start| Reach::new(position, net(start).reached()));
    let mut offer =
        |cases| if is_simpler(&cases) { Flow::Continue(()) } else { reporter.offer(cases) };
    let mut refutations = refutations.into_iter().peekable();
    for split in splits.smallest() {
        while let Some(refutation) = refutations.next_if(|cases| cases.size() <= split.size) {
            offer(refutation)?;
        }
        offer(splits.cases(split, |start, end| net(start).case_to(end)))?;
    }
    refutations.try_for_each(offer)
}

/// Places the one candidate of a cell that does not fail. This is a net even where each failure
/// alone is a Nishio, so nets can finish a puzzle without that technique.
fn survivor<'a, G: Geometry>(
    cell: Cell,
    nets: impl Iterator<Item = (Candidate, &'a Net<'a, G>)> + Clone,
) -> Option<Cases> {
    let mut standing = nets.clone().filter(|(_, net)| !net.has_failed());
    let (Some((last, _)), None) = (standing.next(), standing.next()) else { return None };
    let cases = nets.map(|(_, net)| net.failure().unwrap_or_else(|| net.case_to(last))).collect();
    Some(Cases { split: Some(Constraint::Cell(cell)), cases, then: vec![Fact::is(last)] })
}

/// Whether it has the shape of a forcing chain or of a Nishio.
fn is_simpler(cases: &Cases) -> bool {
    match cases.split {
        Some(_) => cases.cases.iter().all(Case::is_chain),
        None => cases.cases.iter().all(Case::is_nishio),
    }
}
