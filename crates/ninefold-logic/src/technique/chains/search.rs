//! X-chains, XY-chains and alternating inference chains in general: the shortest chain for each
//! conclusion.

use std::cmp::Reverse;

use ninefold_base::{Budget, Candidate, CandidateSet, CompactSort, Geometry};

use super::graph::InferenceGraph;
use super::strong::{self, StrongInference};
use super::targets::{self, WeakLinks};
use super::wording;
use crate::position::Position;
use crate::proof::{Chain, Conclusions};
use crate::technique::{Descriptor, Figure, Flow, Found, Report, finder};

pub(in crate::technique) static X_CHAIN: Descriptor = Descriptor {
    id: "x-chain",
    aliases: &["x-cycle"],
    name: "X-chain",
    group: "chains",
    summary: "Conjugate pairs of one digit, each seeing the next, form a chain. One of its two ends holds the digit, so no cell that sees both can.",
    find: finder!(|position, budget, report| {
        let mut search = ChainSearch::new(position, budget, WeakLinks::InHouses);
        search.allow(strong::in_houses(position), report)
    }),
    figure: Figure::Chain,
    example: ":::..2+8...4....7.......+19..6.8..4..3...3.5.48....6.1.+7+4.+3+49+63+8..721.+3+47.+8+69.8+7..+9.34:511 711 712 615 117 517 521 625 127 527 536 147 547 947 948 157 968",
    near_miss: ":::..2+8...4....7.......+19..6.8..4..3...3.5.48....6.1.+7+4.+3+49+63+8..721.+3+47.+8+69.8+7..+9.34:711 712 615 117 517 521 625 127 527 536 147 547 947 948 157 968",
};

pub(in crate::technique) static XY_CHAIN: Descriptor = Descriptor {
    id: "xy-chain",
    aliases: &["y-cycle"],
    name: "XY-chain",
    summary: "Cells with two candidates form a chain, each seeing the next and sharing a digit with it. If both ends have the same digit left over, one of them holds it, so no cell that sees both can.",
    find: finder!(|position, budget, report| {
        let mut search = ChainSearch::new(position, budget, WeakLinks::InHouses);
        search.allow(strong::in_cells(position), report)
    }),
    example: ":::1.+5.+8.3.6+86..7.+25.3.2.+6..4......658...+6.2.....38..+71+6.+6.7.3..15.8+17..6....+361.9..:441 941 442 742 942 444 944 449 949 752 454 554 954 456 556 956 561 289 299",
    near_miss: ":::1.+5.+8.3.6+86..7.+25.3.2.+6..4......658...+6.2.....38..+71+6.+6.7.3..15.8+17..6....+361.9..:441 941 442 742 942 444 944 449 949 752 454 554 954 456 556 956 561 299",
    ..X_CHAIN
};

pub(in crate::technique) static AIC: Descriptor = Descriptor {
    id: "aic",
    aliases: &["alternating-inference-chain", "nice-loop"],
    name: "Alternating inference chain",
    summary: "Strong links and weak links take turns along a chain, through any digits. One of its two ends is true, so a candidate that clashes with both can go.",
    find: finder!(|position, budget, report| find_any(position, budget, report)),
    example: ":::9.5..31....+49..+6...6..41.5+9+8+4+9+13.5.2.714..9....6..+9..+14+5..9..+16..2.1...+5..75..3..:718 321 322 728 737",
    near_miss: ":::9.5..31....+49..+6...6..41.5+9+8+4+9+13.5.2.714..9....6..+9..+14+5..9..+16..2.1...+5..75..3..:718 321 322 728",
    ..X_CHAIN
};

/// Reports plain chains first, then those with groups, and then those with almost locked sets.
fn find_any<G: Geometry>(position: &Position<G>, budget: &Budget, report: Report<G>) -> Flow {
    let mut search = ChainSearch::new(position, budget, WeakLinks::InHousesAndCells);
    search.allow(strong::in_cells(position).chain(strong::in_houses(position)), report)?;
    search.allow(strong::between_groups(position), report)?;
    search.allow(strong::in_sets(position), report)?;
    let repeating = std::mem::take(&mut search.repeating);
    search.report_new(repeating, report)
}

/// A chain, with all that it concludes.
struct Instance<G: Geometry> {
    chain: Chain<G>,
    conclusions: Conclusions<G>,
}

struct ChainSearch<'a, G: Geometry> {
    position: &'a Position<G>,
    budget: &'a Budget,
    weak_links: WeakLinks,
    /// The strong inferences that chains may use so far.
    inferences: Vec<StrongInference<G>>,
    /// The candidates that no chain reported so far places or removes.
    unsettled: CandidateSet<G>,
    /// Chains that pass a node twice. They are sound, but a last resort: what lies between the two
    /// visits is a shorter chain, which settles that node.
    repeating: Vec<Instance<G>>,
}

impl<'a, G: Geometry> ChainSearch<'a, G> {
    fn new(position: &'a Position<G>, budget: &'a Budget, weak_links: WeakLinks) -> Self {
        ChainSearch {
            position,
            budget,
            weak_links,
            inferences: Vec::new(),
            unsettled: position.all_candidates(),
            repeating: Vec::new(),
        }
    }

    /// Allows more strong inferences, and reports the shortest chain for each new conclusion.
    fn allow(
        &mut self,
        more: impl IntoIterator<Item = StrongInference<G>>,
        report: Report<G>,
    ) -> Flow {
        self.inferences.extend(more);
        let graph = InferenceGraph::new(self.position, &self.inferences, self.weak_links);
        let mut instances = Vec::new();
        for candidate in self.unsettled.iter() {
            if G::SIDE > 9 && self.budget.check().is_err() {
                break;
            }
            let Some(instance) = self.shortest_for(&graph, candidate) else { continue };
            // One strong inference alone is pointing or claiming.
            if instance.chain.nodes.len() <= 2 {
                continue;
            }
            if repeats_a_node(&instance.chain) {
                self.repeating.push(instance);
            } else {
                instances.push(instance);
            }
        }
        self.report_new(instances, report)
    }

    /// The shortest chain that removes a candidate or, failing that, places it.
    fn shortest_for(&self, graph: &InferenceGraph<G>, candidate: Candidate) -> Option<Instance<G>> {
        let Some(chain) = graph.chain_removing(candidate) else {
            let chain = graph.chain_placing(candidate)?;
            return Some(Instance { chain, conclusions: Conclusions::Place(candidate) });
        };
        let open = self.removing_instance(chain);
        // A chain is closed into a loop only if that makes a difference to what it removes.
        if let Some(closed) = open.chain.closed(self.position) {
            let closed = self.removing_instance(closed);
            if closed.conclusions != open.conclusions {
                return Some(closed);
            }
        }
        Some(open)
    }

    fn removing_instance(&self, chain: Chain<G>) -> Instance<G> {
        let targets = self.weak_links.targets(self.position, &chain);
        Instance { chain, conclusions: Conclusions::Remove(targets) }
    }

    /// Reports the instances that conclude something new. The shortest come first, and among those a
    /// placement comes before the removals, and a larger removal before a smaller one.
    fn report_new(&mut self, mut instances: Vec<Instance<G>>, report: Report<G>) -> Flow {
        instances.compact_sort_by_cached_key(|Instance { chain, conclusions }| {
            let removed = conclusions.eliminations().len();
            (chain.nodes.len(), conclusions.placement().is_none(), Reverse(removed))
        });
        for Instance { chain, conclusions } in instances {
            let removed = conclusions.eliminations();
            let settled = removed | CandidateSet::from_iter(conclusions.placement());
            if (settled & self.unsettled).is_empty() {
                continue;
            }
            self.unsettled = self.unsettled - settled;
            let argument = || {
                let proof = targets::proof(self.position, &chain, removed);
                (proof, wording::describe(&chain, self.position))
            };
            report(Found { conclusions, argument: &argument })?;
        }
        Flow::Continue(())
    }
}

/// Whether a chain has a node twice, other than as its two ends.
fn repeats_a_node<G: Geometry>(chain: &Chain<G>) -> bool {
    let inner = &chain.nodes[1..chain.nodes.len() - 1];
    inner.iter().any(|node| chain.nodes.iter().filter(|&other| other == node).count() > 1)
}
