//! The links of a chain through clues, and what one house or one clue makes of a link alone.

use ninefold_base::{Candidate, Cell, CompactSort, DigitSet};
use ninefold_core::Marks;

use super::network::Network;
use crate::proof::{Fact, Implication, Inference, ProofConstraint};

/// That a cell holds one of these digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Link {
    pub cell: Cell,
    pub digits: DigitSet,
}

/// Why one link follows from another.
#[derive(Clone, Copy)]
pub(super) enum LinkCause {
    /// The truth has one candidate left, or none.
    Single(ProofConstraint),
    /// The cell sees all the candidates that the truth has left.
    Pointing(ProofConstraint),
    /// The subproblem of the network with this index prunes the cell.
    Clue(usize),
}

/// What follows from a link.
#[derive(Clone, Copy)]
pub(super) struct Successor {
    /// `None` is a contradiction.
    pub link: Option<Link>,
    pub cause: LinkCause,
}

impl LinkCause {
    /// The inference from some facts to others by this cause. With no conclusion it is a contradiction.
    pub fn inference(self, network: &Network, from: Vec<Fact>, then: Vec<Fact>) -> Inference {
        match self {
            LinkCause::Single(by) | LinkCause::Pointing(by) => {
                Inference::Implication(Implication { from, by, then: then.first().copied() })
            }
            LinkCause::Clue(subproblem) => network.inference(subproblem, from, then),
        }
    }
}

impl Link {
    pub fn placing(Candidate { cell, digit }: Candidate) -> Link {
        Link { cell, digits: DigitSet::of(digit) }
    }

    /// The candidates of the position that it rules out in its own cell.
    pub fn ruled_out_in_cell(self, network: &Network) -> impl Iterator<Item = Candidate> {
        let others = network.view.marks[self.cell] - self.digits;
        others.iter().map(move |digit| Candidate::new(self.cell, digit))
    }

    /// All the candidates of the position that it rules out: in its cell and, if it has one digit, in peers.
    pub fn ruled_out(self, network: &Network) -> impl Iterator<Item = Candidate> {
        let placed = self.digits.single();
        let peers = if placed.is_some() { network.empty_peers(self.cell) } else { &[] };
        let in_peers = peers.iter().filter_map(move |&peer| {
            let digit = placed?;
            network.view.marks[peer].contains(digit).then(|| Candidate::new(peer, digit))
        });
        self.ruled_out_in_cell(network).chain(in_peers)
    }

    /// The link as a proof states it.
    pub fn facts(self, network: &Network) -> Vec<Fact> {
        match self.digits.single() {
            Some(digit) => vec![Fact::is(Candidate::new(self.cell, digit))],
            None => self.ruled_out_in_cell(network).map(Fact::is_not).collect(),
        }
    }

    /// All that follows from it alone: contradictions first, and then the links with the fewest digits.
    /// `scratch` must be a copy of the position's marks, and is left as one.
    pub fn successors(self, network: &Network, scratch: &mut Marks) -> Vec<Successor> {
        let ruled_out = Vec::from_iter(self.ruled_out(network));
        let mut truths = Vec::new();
        let mut subproblems: Vec<usize> = Vec::new();
        for &Candidate { cell, digit } in &ruled_out {
            scratch[cell].remove(digit);
            truths.push(ProofConstraint::Cell(cell));
            truths.extend(
                network.houses(cell).iter().map(|&house| ProofConstraint::Digit(house, digit)),
            );
            subproblems.extend(network.watchers(cell));
        }
        truths.compact_sort();
        truths.dedup();
        subproblems.compact_sort();
        subproblems.dedup();
        // Trying every filling of a line is worth the work only after a placement.
        subproblems.retain(|&index| self.digits.len() == 1 || !network.is_whole_line(index));

        let mut successors = Vec::new();
        for truth in truths {
            add_successors_by_truth(network, truth, scratch, &mut successors);
        }
        add_successors_by_clues(network, &subproblems, scratch, &mut successors);

        for &Candidate { cell, digit } in &ruled_out {
            scratch[cell].insert(digit);
        }
        successors.compact_sort_by_key(|successor| successor.link.map(|link| link.digits.len()));
        successors
    }
}

fn add_successors_by_truth(
    network: &Network,
    truth: ProofConstraint,
    marks: &Marks,
    successors: &mut Vec<Successor>,
) {
    let candidates = network.candidates_of(truth, marks);
    if candidates.len() <= 1 {
        let link = candidates.first().copied().map(Link::placing);
        successors.push(Successor { link, cause: LinkCause::Single(truth) });
    } else if let ProofConstraint::Digit(house, digit) = truth {
        let mut seeing = Vec::new();
        network.add_seeing_all(network.cells_of(house), digit, marks, &mut seeing);
        for Candidate { cell, .. } in seeing {
            // An implication has one conclusion, so this link loses just that digit.
            let digits = network.view.marks[cell].without(digit);
            if !digits.is_empty() {
                let link = Some(Link { cell, digits });
                successors.push(Successor { link, cause: LinkCause::Pointing(truth) });
            }
        }
    }
}

fn add_successors_by_clues(
    network: &Network,
    subproblems: &[usize],
    marks: &mut Marks,
    successors: &mut Vec<Successor>,
) {
    let mut removed = Vec::new();
    for &subproblem in subproblems {
        let cause = LinkCause::Clue(subproblem);
        if !network.prune(subproblem, marks, &mut removed) {
            successors.push(Successor { link: None, cause });
            continue;
        }
        removed.compact_sort();
        for in_cell in removed.chunk_by(|a, b| a.cell == b.cell) {
            let cell = in_cell[0].cell;
            // Of a cell outside it, a clue tells only what it removes itself.
            let before = if network.has_cell(subproblem, cell) {
                marks[cell]
            } else {
                network.view.marks[cell]
            };
            let digits = before - in_cell.iter().map(|candidate| candidate.digit).collect();
            if !digits.is_empty() {
                successors.push(Successor { link: Some(Link { cell, digits }), cause });
            }
        }
    }
}
