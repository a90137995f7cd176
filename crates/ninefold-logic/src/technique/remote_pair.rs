//! The remote pair: a chain of four or more cells with the same two candidates, which alternate
//! along it.

use ninefold_base::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Geometry};

use super::words::{Focus, Words, and};
use super::{Descriptor, Figure, Flow, Report, finder, report_removal};
use crate::position::Position;
use crate::proof::{Proof, ProofConstraint, Reason, Role};

pub(super) static REMOTE_PAIR: Descriptor = Descriptor {
    id: "remote-pair",
    aliases: &[],
    name: "Remote pair",
    group: "chains",
    summary: "Cells with the same two candidates, each seeing the next, take those digits in turn. A cell that sees two of them that must differ can hold neither digit.",
    find: finder!(find),
    figure: Figure::Lines,
    example: ":::5+1+9+3862+7462+87+4..5+3+3+475..+6+8.+835....+6.+1+62..8...+9+7+4+61..+28+4+8.2.....+79.+8.4..+2+2+53+1..8+46:945 946 747 749 755 955 357 557 959 775 975 776 976 177 377 577 179 979 187",
    near_miss: ":::5+1+9+3862+7462+87+4..5+3+3+475..+6+8.+835....+6.+1+62..8...+9+7+4+61..+28+4+8.2.....+79.+8.4..+2+2+53+1..8+46:945 946 747 749 755 955 357 557 959 775 975 776 976 177 377 577 179 979",
};

/// The most chains of one length that are followed outside a classic grid. Larger grids and further
/// rules can join such cells in too many ways to follow them all.
const MOST_CHAINS: usize = 4096;

/// Grows all chains a cell at a time, so that each candidate is removed by its shortest chain.
fn find<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    let most_chains = if G::IS_CLASSIC { usize::MAX } else { MOST_CHAINS };
    let mut chains = Vec::from_iter(position.cells_with(2).iter().map(|cell| vec![cell]));
    let mut removed = CandidateSet::EMPTY;
    while !chains.is_empty() {
        chains =
            chains.iter().flat_map(|chain| extensions(position, chain)).take(most_chains).collect();
        for chain in chains.iter().filter(|chain| chain.len() >= 4 && chain.len() % 2 == 0) {
            let digits = position.candidates(chain[0]);
            let [odd, even] = by_parity::<G>(chain);
            let cells = (position.seen_by_any(odd) & position.seen_by_any(even)) - odd - even;
            let targets = CandidateSet::product(cells, digits) & position.all_candidates();
            if (targets - removed).is_empty() {
                continue;
            }
            removed = removed | targets;
            report_removal(report, targets, || {
                let words = describe(chain, digits, targets.cells());
                (proof(position, chain, digits, targets), words)
            })?;
        }
    }
    Flow::Continue(())
}

/// Each chain that has one more cell at the end of this one.
fn extensions<'a, G: Geometry>(
    position: &'a Position<G>,
    chain: &'a [Cell],
) -> impl Iterator<Item = Vec<Cell>> + 'a {
    let last = chain[chain.len() - 1];
    let can_follow = move |&cell: &Cell| {
        position.candidates(cell) == position.candidates(last) && !chain.contains(&cell)
    };
    let peers = position.peers(last) & position.empty_cells();
    peers.iter().filter(can_follow).map(move |next| [chain, &[next]].concat())
}

/// The cells at odd places along a chain, and those at even places.
fn by_parity<G: Geometry>(chain: &[Cell]) -> [CellSet<G>; 2] {
    [0, 1].map(|first| chain.iter().copied().skip(first).step_by(2).collect())
}

fn proof<G: Geometry>(
    position: &Position<G>,
    chain: &[Cell],
    digits: DigitSet,
    targets: CandidateSet<G>,
) -> Proof {
    let link = |one, other, digit| {
        ProofConstraint::joining(position, Candidate::new(one, digit), Candidate::new(other, digit))
    };
    let mut chain_links = Vec::new();
    for pair in chain.windows(2) {
        for digit in digits {
            chain_links.extend(link(pair[0], pair[1], digit));
        }
    }
    let [odd, even] = by_parity::<G>(chain);
    let mut target_links = Vec::new();
    for Candidate { cell, digit } in targets.iter() {
        for side in [odd, even] {
            if let Some(seen) = (side & position.peers(cell)).first() {
                target_links.extend(link(cell, seen, digit));
            }
        }
    }
    // A colour has the lower digit in the cells of one parity, and the higher in the others.
    let lower: DigitSet = digits.iter().take(1).collect();
    let color = |with_lower, with_higher| {
        CandidateSet::product(with_lower, lower)
            | CandidateSet::product(with_higher, digits - lower)
    };
    Proof::cover(chain.iter().copied().map(ProofConstraint::Cell), chain_links)
        .and(Reason::colors([color(odd, even), color(even, odd)]))
        .and_cover(Role::Base, [], target_links)
}

fn describe<G: Geometry>(chain: &[Cell], digits: DigitSet, targets: CellSet<G>) -> Words {
    let path: Vec<_> = chain.iter().map(Cell::to_string).collect();
    let [odd, even] = by_parity::<G>(chain);
    Words {
        focus: Focus::Digits(digits),
        pattern: format!(
            "The cells {} each have only {}, and each sees the next",
            path.join(" - "),
            and(digits)
        ),
        inference: format!(
            ", so the digits alternate: {} hold one, and {} the other. {} {} both",
            and(odd),
            and(even),
            and(targets),
            if targets.len() == 1 { "sees" } else { "see" }
        ),
    }
}
