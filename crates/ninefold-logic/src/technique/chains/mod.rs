//! Alternating inference chains. One search finds them all, and the inferences that it is given
//! decide their name.

mod graph;
mod node_set;
mod strong;
mod targets;
pub(super) mod turbot;
mod wording;

use std::cmp::Reverse;

use graph::Graph;
use ninefold_base::{Budget, Candidate, CandidateSet, CompactSort, Geometry};
use strong::Strong;
use targets::Sight;

use super::{Descriptor, Figure, Flow, Found, Report, finder};
use crate::position::Position;
use crate::proof::{Chain, Conclusions};

pub(super) static X_CHAIN: Descriptor = Descriptor {
    id: "x-chain",
    aliases: &["x-cycle"],
    name: "X-chain",
    group: "chains",
    summary: "Conjugate pairs of one digit, each seeing the next, put that digit at one end of the chain or the other.",
    find: finder!(|position, budget, report| {
        ChainFinder::new(position, budget, Sight::Houses).widen(strong::in_houses(position), report)
    }),
    figure: Figure::Chain,
    example: ":::..2+8...4....7.......+19..6.8..4..3...3.5.48....6.1.+7+4.+3+49+63+8..721.+3+47.+8+69.8+7..+9.34:511 711 712 615 117 517 521 625 127 527 536 147 547 947 948 157 968",
    near_miss: ":::..2+8...4....7.......+19..6.8..4..3...3.5.48....6.1.+7+4.+3+49+63+8..721.+3+47.+8+69.8+7..+9.34:711 712 615 117 517 521 625 127 527 536 147 547 947 948 157 968",
};

pub(super) static XY_CHAIN: Descriptor = Descriptor {
    id: "xy-chain",
    aliases: &["y-cycle"],
    name: "XY-chain",
    summary: "Cells with two candidates, each sharing one with the next, put a digit at one end of the chain or the other.",
    find: finder!(|position, budget, report| {
        ChainFinder::new(position, budget, Sight::Houses).widen(strong::in_cells(position), report)
    }),
    example: ":::1.+5.+8.3.6+86..7.+25.3.2.+6..4......658...+6.2.....38..+71+6.+6.7.3..15.8+17..6....+361.9..:441 941 442 742 942 444 944 449 949 752 454 554 954 456 556 956 561 289 299",
    near_miss: ":::1.+5.+8.3.6+86..7.+25.3.2.+6..4......658...+6.2.....38..+71+6.+6.7.3..15.8+17..6....+361.9..:441 941 442 742 942 444 944 449 949 752 454 554 954 456 556 956 561 299",
    ..X_CHAIN
};

pub(super) static AIC: Descriptor = Descriptor {
    id: "aic",
    aliases: &["alternating-inference-chain", "nice-loop"],
    name: "Alternating inference chain",
    summary: "Strong links (at least one is true) alternate with weak links (at most one is), so one end of the chain is true.",
    find: finder!(|position, budget, report| find_any(position, budget, report)),
    example: ":::9.5..31....+49..+6...6..41.5+9+8+4+9+13.5.2.714..9....6..+9..+14+5..9..+16..2.1...+5..75..3..:718 321 322 728 737",
    near_miss: ":::9.5..31....+49..+6...6..41.5+9+8+4+9+13.5.2.714..9....6..+9..+14+5..9..+16..2.1...+5..75..3..:718 321 322 728",
    ..X_CHAIN
};

/// Plain chains come first, then those with groups, then those with almost locked sets.
fn find_any<G: Geometry>(position: &Position<G>, budget: &Budget, report: Report<G>) -> Flow {
    let mut finder = ChainFinder::new(position, budget, Sight::HousesAndCells);
    finder.widen(strong::in_cells(position).chain(strong::in_houses(position)), report)?;
    finder.widen(strong::between_groups(position), report)?;
    finder.widen(strong::in_sets(position), report)?;
    let detours = std::mem::take(&mut finder.detours);
    finder.report_new(detours, report)
}

type Instance<G> = (Chain<G>, Conclusions<G>);

struct ChainFinder<'a, G: Geometry> {
    position: &'a Position<G>,
    budget: &'a Budget,
    sight: Sight,
    inferences: Vec<Strong<G>>,
    /// The candidates that no chain reported so far places or removes.
    unsettled: CandidateSet<G>,
    /// Chains that pass a node twice. They are sound, but a last resort: what lies between the two
    /// visits is a shorter chain, which settles that node.
    detours: Vec<Instance<G>>,
}

impl<'a, G: Geometry> ChainFinder<'a, G> {
    fn new(position: &'a Position<G>, budget: &'a Budget, sight: Sight) -> Self {
        let unsettled = position.all_candidates();
        ChainFinder {
            position,
            budget,
            sight,
            inferences: Vec::new(),
            unsettled,
            detours: Vec::new(),
        }
    }

    /// Allows more strong inferences, and reports the shortest chain for each new conclusion.
    fn widen(&mut self, more: impl IntoIterator<Item = Strong<G>>, report: Report<G>) -> Flow {
        self.inferences.extend(more);
        let graph = Graph::new(self.position, &self.inferences, self.sight);
        let (detours, direct): (Vec<_>, _) = (self.unsettled.iter())
            .take_while(|_| G::SIDE == 9 || self.budget.check().is_ok())
            .filter_map(|candidate| self.settle(&graph, candidate))
            // One strong inference alone is pointing or claiming.
            .filter(|(chain, _)| chain.nodes.len() > 2)
            .partition(|(chain, _)| doubles_back(chain));
        self.detours.extend(detours);
        self.report_new(direct, report)
    }

    /// The shortest chain that removes or places a candidate, with all that it concludes.
    fn settle(&self, graph: &Graph<G>, candidate: Candidate) -> Option<Instance<G>> {
        let Some(open) = graph.chain_against(candidate) else {
            return Some((graph.chain_for(candidate)?, Conclusions::Place(candidate)));
        };
        let removing = |chain| {
            let targets = self.sight.targets(self.position, &chain);
            (chain, Conclusions::Remove(targets))
        };
        let (closed, open) = (open.closed(self.position).map(removing), removing(open));
        Some(closed.filter(|(_, conclusions)| *conclusions != open.1).unwrap_or(open))
    }

    /// The shortest come first, and among equals those that do the most.
    fn report_new(&mut self, mut instances: Vec<Instance<G>>, report: Report<G>) -> Flow {
        instances.compact_sort_by_cached_key(|(chain, conclusions)| {
            let removed = conclusions.eliminations().len();
            (chain.nodes.len(), conclusions.placement().is_none(), Reverse(removed))
        });
        for (chain, conclusions) in instances {
            let removed = conclusions.eliminations();
            let settled = removed | CandidateSet::from_iter(conclusions.placement());
            if !(settled & self.unsettled).is_empty() {
                self.unsettled = self.unsettled - settled;
                let proof = || targets::proof(self.position, &chain, removed);
                let argument = || (proof(), wording::describe(&chain, self.position));
                report(Found { conclusions, argument: &argument })?;
            }
        }
        Flow::Continue(())
    }
}

/// Whether it has a node twice, other than as its two ends.
fn doubles_back<G: Geometry>(chain: &Chain<G>) -> bool {
    let inner = &chain.nodes[1..chain.nodes.len() - 1];
    inner.iter().any(|node| chain.nodes.iter().filter(|&other| other == node).count() > 1)
}
