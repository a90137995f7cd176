//! The W-wing: two cells with the same two candidates, each of which sees one end of a conjugate
//! pair of one of those digits.

use ninefold_base::{Candidate, CandidateSet, Cell, CellSet, Digit, Geometry, House};

use super::links::{LinkChooser, cell_truths};
use super::words::{Focus, Words, a, and, or};
use super::{Descriptor, Figure, Flow, Report, finder, report_removal};
use crate::position::Position;
use crate::proof::{Proof, ProofConstraint, Role};

pub(super) static W_WING: Descriptor = Descriptor {
    id: "w-wing",
    aliases: &[],
    name: "W-wing",
    group: "wings",
    summary: "Two cells have the same two candidates, say 1 and 2, and if both were 1, some house would have no place for it. One of them must be 2, so no cell that sees both can be.",
    find: finder!(find),
    figure: Figure::Lines,
    example: ":::.7..+4.85.1...3.+2+76...+7..49.6..+8+9+7+53...+7+654+1.9...3127+6.72+3+46.+9+1......9+3.+79..173+6..:522 523 536 836 482 582 882 483 583 883 288 499",
    near_miss: ":::.7..+4.85.1...3.+2+76...+7..49.6..+8+9+7+53...+7+654+1.9...3127+6.72+3+46.+9+1......9+3.+79..173+6..:522 523 536 836 482 582 882 483 583 883 499",
};

fn find<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    let mut later = position.cells_with(2);
    for first in later {
        later.remove(first);
        let digits = position.candidates(first);
        // Two that see each other are a naked pair.
        let twins = later & position.cells_with_all(digits);
        for second in twins - position.peers(first) {
            for digit in digits {
                try_digit(position, [first, second], digit, report)?;
            }
        }
    }
    Flow::Continue(())
}

/// Looks for a conjugate pair of this digit that keeps the two cells from both holding it. One of them
/// then holds their other digit, which the cells that see both lose.
fn try_digit<G: Geometry>(
    position: &Position<G>,
    ends: [Cell; 2],
    digit: Digit,
    report: Report<G>,
) -> Flow {
    let cells: CellSet<G> = ends.into_iter().collect();
    let other = position.digits_of(cells).without(digit);
    let targets =
        CandidateSet::product(position.seen_by_all(cells), other) & position.all_candidates();
    if targets.is_empty() {
        return Flow::Continue(());
    }
    let is_bridge = |&house: &House| {
        let places = position.places_in(house, digit);
        places.is_subset(position.seen_by_any(cells))
            && places.len() == 2
            && ends.iter().all(|&end| !places.is_subset(position.peers(end)))
    };
    let Some(house) = position.houses().find(is_bridge) else { return Flow::Continue(()) };
    report_removal(report, targets, || {
        let mut chooser = LinkChooser::new(position);
        for end in ends {
            chooser.rules_out(Candidate::new(end, digit), position.places_in(house, digit));
        }
        chooser.each_rules_out(targets, cells);
        let proof = Proof::default()
            .and_cover(Role::Pivot, [ProofConstraint::Digit(house, digit)], [])
            .and_cover(Role::Base, cell_truths(cells), chooser.links());
        (proof, describe(position, cells, house, digit))
    })
}

fn describe<G: Geometry>(
    position: &Position<G>,
    cells: CellSet<G>,
    house: House,
    digit: Digit,
) -> Words {
    let digits = position.digits_of(cells);
    let other = digits.without(digit);
    Words {
        focus: Focus::Digits(digits),
        pattern: format!(
            "The cells {} are each {}, and between them they see both places for {digit} in {house}, {}",
            and(cells),
            or(digits),
            and(position.places_in(house, digit))
        ),
        inference: format!(
            ". They cannot both be {digit}, so one is {other}, and a cell that sees both sees {}",
            and(other.iter().map(a))
        ),
    }
}
