//! Chains whose every link is "this cell is one of these digits".
//!
//! A candidate is false if a chain from it leaves a cell, a house or a clue with no way to be filled, or if
//! two chains from it disagree. Failing that, it is false if the chains from all the candidates of some
//! cell or house rule it out.

use std::collections::{BTreeMap, HashMap};

use ninefold_base::{Candidate, CandidateSet, CompactSort, Digit, Wide};
use ninefold_core::Marks;

use super::links::{Link, LinkCause, Successor};
use super::network::{Network, NetworkLimits};
use crate::proof::{Case, Cases, Fact, Inference, ProofConstraint};
use crate::technique::Flow;
use crate::technique::clues::clue_move::ClueReport;
use crate::technique::clues::view::ClueView;
use crate::technique::forcing::chain_tree::{ChainTree, Edge};
use crate::technique::forcing::splits::{Consequences, SmallestSplits};

/// The most inferences in one chain. A longer chain is no easier to follow than a net.
const LONGEST_CHAIN: usize = 12;
/// A sum of six cells is that of two lines of a box.
const LIMITS: NetworkLimits = NetworkLimits { most_sum_cells: 6, most_line_cells: 7 };
/// A person does not follow more chains side by side.
const MOST_CASES: usize = 5;
/// How many of the smallest splits are written out.
const MOST_SPLITS: usize = 12;

type Tree = ChainTree<Link, LinkCause>;

pub(crate) fn find_chains(view: &ClueView, report: ClueReport) -> Flow {
    let network = Network::new(view, LIMITS);
    let mut search =
        ChainSearch { network: &network, scratch: view.marks.clone(), successors: HashMap::new() };
    let mut found = Vec::new();
    let mut trees = Vec::new();
    for start in view.candidates() {
        if !view.has_time() {
            break;
        }
        match search.follow(start) {
            Ok(tree) => trees.push((start, tree)),
            Err(contradiction) => found.push(Cases::refuting(contradiction)),
        }
    }
    found.retain(cites_clue);
    if found.is_empty() {
        found = splits(&network, trees);
        found.retain(cites_clue);
    }
    found.compact_sort_by_cached_key(Cases::size);
    for cases in &found {
        network.report(cases, report)?;
    }
    Flow::Continue(())
}

/// A chain that cites no clue belongs to one of the classic techniques.
fn cites_clue(cases: &Cases) -> bool {
    !cases.cases.iter().all(Case::is_flat)
}

struct ChainSearch<'a> {
    network: &'a Network<'a>,
    /// A copy of the position's marks.
    scratch: Marks,
    /// The successors of each link that has been met, since the chains of many candidates share links.
    successors: HashMap<Link, Vec<Successor>>,
}

impl ChainSearch<'_> {
    /// The chains from a candidate, or else the case that leads from it to a contradiction.
    fn follow(&mut self, start: Candidate) -> Result<Tree, Case> {
        let network = self.network;
        let mut tree = Tree::new(Link::placing(start));
        let mut nodes_by_cell = vec![Vec::new(); network.view.size().pow(2)];
        nodes_by_cell[network.slot(start.cell)].push(0);

        let mut next = 0;
        while let Some(node) = tree.nodes.get(next)
            && node.length < LONGEST_CHAIN
        {
            let from = node.link;
            let entry = self.successors.entry(from);
            let successors = entry.or_insert_with(|| from.successors(network, &mut self.scratch));
            for &Successor { link, cause } in successors.iter() {
                let Some(link) = link else {
                    return Err(contradiction(network, &tree, &[next], cause));
                };
                let slot = network.slot(link.cell);
                let is_known = |&node: &usize| tree.nodes[node].link.digits.is_subset(link.digits);
                if nodes_by_cell[slot].iter().any(is_known) {
                    continue;
                }
                let clash = clashing_node(network, &tree, &nodes_by_cell, link);
                let added = tree.add(link, next, cause);
                nodes_by_cell[slot].push(added);
                if let Some(clash) = clash {
                    let cause = LinkCause::Single(ProofConstraint::Cell(link.cell));
                    return Err(contradiction(network, &tree, &[clash, added], cause));
                }
            }
            next += 1;
        }
        Ok(tree)
    }
}

/// A node that leaves the link's cell none of the link's digits, or that places its one digit in a peer.
#[inline]
fn clashing_node(
    network: &Network,
    tree: &Tree,
    nodes_by_cell: &[Vec<usize>],
    link: Link,
) -> Option<usize> {
    let nodes_at = |cell| nodes_by_cell[network.slot(cell)].iter().copied();
    let digits_of = |node: usize| tree.nodes[node].link.digits;
    let in_cell = nodes_at(link.cell).find(|&node| (digits_of(node) & link.digits).is_empty());
    if in_cell.is_some() || link.digits.len() > 1 {
        return in_cell;
    }
    let mut in_peers = network.empty_peers(link.cell).iter().flat_map(|&peer| nodes_at(peer));
    in_peers.find(|&node| digits_of(node) == link.digits)
}

/// The case in which the chains to these ends contradict the truth or the clue of `cause`.
fn contradiction(network: &Network, tree: &Tree, ends: &[usize], cause: LinkCause) -> Case {
    let mut case = case_to(network, tree, ends);
    let from = ends.iter().flat_map(|&end| tree.nodes[end].link.facts(network)).collect();
    case.proof.push(cause.inference(network, from, Vec::new()));
    case
}

/// The case that leads from a tree's assumption to each of the ends.
fn case_to(network: &Network, tree: &Tree, ends: &[usize]) -> Case {
    let mut proof: Vec<Inference> = Vec::new();
    for Edge { from, to, cause } in tree.edges_to(ends) {
        let premises = tree.nodes[from].link.facts(network);
        let link = tree.nodes[to].link;
        let can_only_remove = match cause {
            LinkCause::Single(_) => false,
            LinkCause::Pointing(_) => true,
            LinkCause::Clue(subproblem) => !network.has_cell(subproblem, link.cell),
        };
        if can_only_remove && link.digits.len() == 1 {
            // The cause removes the cell's other digits, and a naked single then places this one.
            let removals = Vec::from_iter(link.ruled_out_in_cell(network).map(Fact::is_not));
            proof.push(cause.inference(network, premises, removals.clone()));
            let naked_single = LinkCause::Single(ProofConstraint::Cell(link.cell));
            proof.push(naked_single.inference(network, removals, link.facts(network)));
        } else {
            proof.push(cause.inference(network, premises, link.facts(network)));
        }
    }
    Case { assume: tree.nodes[0].link.facts(network)[0], proof }
}

/// What the chains from one candidate rule out.
struct Reach<'a> {
    network: &'a Network<'a>,
    tree: Tree,
    ruled_out: CandidateSet<Wide>,
}

impl Reach<'_> {
    /// The nearest node that rules out a candidate. There must be one.
    fn nearest_end(&self, target: Candidate) -> usize {
        let mut links = self.tree.nodes.iter().map(|node| node.link);
        let end = links.position(|link| link.ruled_out(self.network).any(|other| other == target));
        end.expect("the tree rules it out")
    }
}

impl Consequences<Wide> for Reach<'_> {
    /// A split through clues concludes only removals.
    fn made_true(&self) -> CandidateSet<Wide> {
        CandidateSet::EMPTY
    }

    fn ruled_out(&self) -> CandidateSet<Wide> {
        self.ruled_out
    }

    fn distance_to(&self, fact: Fact) -> usize {
        self.tree.nodes[self.nearest_end(fact.candidate)].length
    }
}

/// The smallest proofs in which the chains from every candidate of a truth rule out one candidate. `trees`
/// has the chains of each candidate that leads to no contradiction.
fn splits(network: &Network, trees: Vec<(Candidate, Tree)>) -> Vec<Cases> {
    let view = network.view;
    let mut reaches = BTreeMap::new();
    for (start, tree) in trees {
        let ruled_out = tree.nodes.iter().flat_map(|node| node.link.ruled_out(network)).collect();
        reaches.insert(start, Box::new(Reach { network, tree, ruled_out }));
    }
    let reaches_of = |truth: ProofConstraint| -> Option<Vec<&Reach>> {
        let starts = network.candidates_of(truth, &view.marks);
        starts.iter().map(|start| reaches.get(start).map(Box::as_ref)).collect()
    };

    let mut smallest = SmallestSplits::new(view.candidates().collect());
    for truth in all_truths(view) {
        if let Some(cases) = reaches_of(truth)
            && (2..=MOST_CASES).contains(&cases.len())
        {
            smallest.add(truth, cases.iter().copied());
        }
    }

    let mut found = Vec::new();
    for split in smallest.into_sorted().into_iter().take(MOST_SPLITS) {
        let mut cases = Vec::new();
        for reach in reaches_of(split.truth).expect("each case of a split has a tree") {
            cases.push(case_to(network, &reach.tree, &[reach.nearest_end(split.fact.candidate)]));
        }
        found.push(Cases { split: Some(split.truth), cases, then: vec![split.fact] });
    }
    found
}

/// Each empty cell, and then each digit in each house.
fn all_truths(view: &ClueView) -> Vec<ProofConstraint> {
    let mut truths = Vec::from_iter(view.empty.iter().map(ProofConstraint::Cell));
    for &house in view.rules.layout().houses() {
        truths.extend(Digit::up_to(view.size()).map(|digit| ProofConstraint::Digit(house, digit)));
    }
    truths
}
