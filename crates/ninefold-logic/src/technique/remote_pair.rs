//! The remote pair: a chain of four or more cells with the same two candidates, which alternate
//! along it.

use ninefold_base::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Geometry};

use super::words::{Focus, Words, and};
use super::{Descriptor, Figure, Flow, Report, finder, report_removal};
use crate::position::Position;
use crate::proof::{Constraint, Proof, Reason, Role};

pub(super) static REMOTE_PAIR: Descriptor = Descriptor {
    id: "remote-pair",
    aliases: &[],
    name: "Remote pair",
    group: "chains",
    summary: "Two digits alternate along a chain of cells, so a cell that sees an odd and an even one loses both.",
    find: finder!(find),
    figure: Figure::Lines,
    example: ":::5+1+9+3862+7462+87+4..5+3+3+475..+6+8.+835....+6.+1+62..8...+9+7+4+61..+28+4+8.2.....+79.+8.4..+2+2+53+1..8+46:945 946 747 749 755 955 357 557 959 775 975 776 976 177 377 577 179 979 187",
    near_miss: ":::5+1+9+3862+7462+87+4..5+3+3+475..+6+8.+835....+6.+1+62..8...+9+7+4+61..+28+4+8.2.....+79.+8.4..+2+2+53+1..8+46:945 946 747 749 755 955 357 557 959 775 975 776 976 177 377 577 179 979",
};

/// Larger grids and further rules can join such cells in too many ways to follow them all.
const MOST_CHAINS: usize = 4096;

/// Grows all chains a cell at a time, so that each candidate goes by the shortest that removes it.
fn find<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    let pairs = position.cells_with(2).iter();
    let mut chains: Vec<Vec<Cell>> = pairs.map(|cell| vec![cell]).collect();
    let mut removed = CandidateSet::EMPTY;
    let most = if G::IS_CLASSIC { usize::MAX } else { MOST_CHAINS };
    while !chains.is_empty() {
        chains = chains.iter().flat_map(|chain| extensions(position, chain)).take(most).collect();
        for chain in chains.iter().filter(|chain| chain.len() >= 4 && chain.len() % 2 == 0) {
            let digits = position.candidates(chain[0]);
            let [odd, even] = parities::<G>(chain);
            let cells = (position.seen_by_any(odd) & position.seen_by_any(even)) - odd - even;
            let targets = CandidateSet::product(cells, digits) & position.all_candidates();
            if !(targets - removed).is_empty() {
                removed = removed | targets;
                report_removal(report, targets, || {
                    (
                        proof(position, chain, digits, targets),
                        describe(chain, digits, targets.cells()),
                    )
                })?;
            }
        }
    }
    Flow::Continue(())
}

fn extensions<'a, G: Geometry>(
    position: &'a Position<G>,
    chain: &'a [Cell],
) -> impl Iterator<Item = Vec<Cell>> + 'a {
    let last = chain[chain.len() - 1];
    let alike = move |cell: &Cell| {
        position.candidates(*cell) == position.candidates(last) && !chain.contains(cell)
    };
    (position.peers(last) & position.empty_cells())
        .iter()
        .filter(alike)
        .map(move |next| [chain, &[next]].concat())
}

fn parities<G: Geometry>(chain: &[Cell]) -> [CellSet<G>; 2] {
    [0, 1].map(|first| chain.iter().copied().skip(first).step_by(2).collect())
}

fn proof<G: Geometry>(
    position: &Position<G>,
    chain: &[Cell],
    digits: DigitSet,
    targets: CandidateSet<G>,
) -> Proof {
    let joining = |a, b, digit| {
        Constraint::joining(position, Candidate::new(a, digit), Candidate::new(b, digit))
    };
    let along = chain
        .windows(2)
        .flat_map(|pair| digits.iter().filter_map(|digit| joining(pair[0], pair[1], digit)));
    let [odd, even] = parities::<G>(chain);
    let sights = targets.iter().flat_map(|target| {
        [odd, even].map(|side| {
            joining(target.cell, (side & position.peers(target.cell)).first()?, target.digit)
        })
    });
    let low: DigitSet = digits.iter().take(1).collect();
    let color = |a, b| CandidateSet::product(a, low) | CandidateSet::product(b, digits - low);
    Proof::cover(chain.iter().copied().map(Constraint::Cell), along)
        .and(Reason::colors([color(odd, even), color(even, odd)]))
        .and_cover(Role::Base, [], sights.flatten())
}

fn describe<G: Geometry>(chain: &[Cell], digits: DigitSet, targets: CellSet<G>) -> Words {
    let path: Vec<_> = chain.iter().map(Cell::to_string).collect();
    let [odd, even] = parities::<G>(chain);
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
