//! 3D Medusa: colouring across digits. Conjugate pairs and cells with two candidates join into a
//! cluster of two colours, one of which is true.

use std::collections::VecDeque;

use ninefold_base::{Candidate, CandidateSet, CellSet, CompactSort, Geometry};

use super::words::{Focus, Words, and, clauses};
use super::{Descriptor, Figure, Flow, Report, finder, report_removal};
use crate::position::Position;
use crate::proof::{Proof, ProofConstraint, Reason, Role};

pub(super) static MEDUSA: Descriptor = Descriptor {
    id: "medusa",
    aliases: &["3d-medusa"],
    name: "3D Medusa",
    group: "coloring",
    summary: "Give opposite colors to the ends of conjugate pairs, and to the two candidates of a cell that has no more. One color is true, so a candidate that clashes with both can go, as can a color that breaks a rule.",
    find: finder!(find),
    figure: Figure::Lines,
    example: ":::+37..+4+685+11...3.+2+76...+7.+149+36..+8+9+7+53..+3+7+654+1.9...3127+6.72+3+46.+9+1......9+3.+79..173+6..:522 523 482 582 882 483 583 883 288 898 499",
    near_miss: ":::+37..+4+685+11...3.+2+76...+7.+149+36..+8+9+7+53..+3+7+654+1.9...3127+6.72+3+46.+9+1......9+3.+79..173+6..:522 523 482 582 882 483 583 883 288 499",
};

struct MedusaCluster<G: Geometry> {
    colors: [CandidateSet<G>; 2],
    /// Just enough constraints of two candidates to join all of the cluster.
    pairs: Vec<ProofConstraint>,
}

/// What a cluster shows.
#[derive(Clone, Copy)]
enum Finding<'a, G: Geometry> {
    /// Two candidates of colour A share this constraint.
    Conflict([Candidate; 2], ProofConstraint),
    /// Colour A would leave no candidate in this constraint.
    Emptied(ProofConstraint),
    /// Some candidates see both colours.
    SeesBoth(&'a CandidateSet<G>),
}

impl<G: Geometry> MedusaCluster<G> {
    /// The cluster of a candidate, found breadth-first. That candidate has the first colour.
    fn grow(position: &Position<G>, start: Candidate) -> MedusaCluster<G> {
        let mut cluster = MedusaCluster { colors: [CandidateSet::EMPTY; 2], pairs: Vec::new() };
        cluster.colors[0].insert(start);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((candidate, color)) = queue.pop_front() {
            for (pair, partner) in partners(position, candidate) {
                if cluster.colors.iter().all(|color| !color.contains(partner)) {
                    cluster.colors[1 - color].insert(partner);
                    cluster.pairs.push(pair);
                    queue.push_back((partner, 1 - color));
                }
            }
        }
        cluster
    }

    fn candidates(&self) -> CandidateSet<G> {
        self.colors[0] | self.colors[1]
    }

    /// A proof of the cluster's pairs and colours, in which the colour with this index comes first.
    fn cite(&self, first: usize) -> Proof {
        let colors = [self.colors[first], self.colors[1 - first]];
        Proof::cover(self.pairs.clone(), self.pairs.clone()).and(Reason::colors(colors))
    }
}

/// Each constraint that has just one candidate besides this one, with that other candidate.
fn partners<G: Geometry>(
    position: &Position<G>,
    Candidate { cell, digit }: Candidate,
) -> impl Iterator<Item = (ProofConstraint, Candidate)> {
    let other_digit = position.candidates(cell).without(digit).single();
    let in_cell =
        other_digit.map(|other| (ProofConstraint::Cell(cell), Candidate::new(cell, other)));
    let in_houses = position.houses_at(cell).rev().filter_map(move |house| {
        let other = position.places_in(house, digit).without(cell).single()?;
        Some((ProofConstraint::Digit(house, digit), Candidate::new(other, digit)))
    });
    in_cell.into_iter().chain(in_houses)
}

/// The clusters with both kinds of pair, the smallest first. The others are plain colouring.
fn clusters<G: Geometry>(position: &Position<G>) -> Vec<MedusaCluster<G>> {
    let mut clusters = Vec::new();
    let mut colored = CandidateSet::EMPTY;
    for cell in position.cells_with(2) {
        let Some(digit) = position.candidates(cell).first() else { continue };
        let start = Candidate::new(cell, digit);
        if colored.contains(start) {
            continue;
        }
        let cluster = MedusaCluster::grow(position, start);
        colored = colored | cluster.candidates();
        if cluster.pairs.len() > 1 {
            clusters.push(cluster);
        }
    }
    clusters.compact_sort_by_key(|cluster| cluster.pairs.len());
    clusters
}

/// The candidates that are false if all of a colour is true.
fn ruled_out_by<G: Geometry>(position: &Position<G>, color: CandidateSet<G>) -> CandidateSet<G> {
    let ruled_out = |Candidate { cell, digit }| {
        let in_cell = position.candidates(cell).without(digit);
        CandidateSet::product(CellSet::of(cell), in_cell)
            | CandidateSet::of_digit(digit, position.places(digit) & position.peers(cell))
    };
    color.iter().map(ruled_out).collect()
}

/// The first candidate of a colour that this one sees, and the constraint that they share.
fn first_seen<G: Geometry>(
    position: &Position<G>,
    candidate: Candidate,
    color: CandidateSet<G>,
) -> Option<(Candidate, ProofConstraint)> {
    color
        .iter()
        .find_map(|other| Some((other, ProofConstraint::joining(position, candidate, other)?)))
}

/// A link to the colour for each of these candidates that sees it.
fn links_to<G: Geometry>(
    position: &Position<G>,
    color: CandidateSet<G>,
    seen: CandidateSet<G>,
) -> impl Iterator<Item = ProofConstraint> {
    seen.iter().filter_map(move |candidate| Some(first_seen(position, candidate, color)?.1))
}

/// A cell, or a digit in a house, that has nothing left without these candidates.
fn emptied<G: Geometry>(
    position: &Position<G>,
    removed: CandidateSet<G>,
) -> Option<ProofConstraint> {
    let left = position.all_candidates() - removed;
    if let Some(cell) = (removed.cells() - left.cells()).first() {
        return Some(ProofConstraint::Cell(cell));
    }
    for digit in removed.digits() {
        for house in position.houses() {
            let places = position.places_in(house, digit);
            if !places.is_empty() && (places & left.cells_of(digit)).is_empty() {
                return Some(ProofConstraint::Digit(house, digit));
            }
        }
    }
    None
}

fn find<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    for cluster in clusters(position) {
        let seen = cluster.colors.map(|color| ruled_out_by(position, color));
        for (index, color) in cluster.colors.into_iter().enumerate() {
            if let Some(one) = (seen[index] & color).iter().next()
                && let Some((other, link)) = first_seen(position, one, color)
            {
                report_removal(report, color, || {
                    let proof = cluster.cite(index).and_cover(Role::Base, [], [link]);
                    (
                        proof,
                        cluster.describe(position, index, Finding::Conflict([one, other], link)),
                    )
                })?;
            } else if let Some(truth) = emptied(position, seen[index] - cluster.candidates()) {
                report_removal(report, color, || {
                    let links = links_to(position, color, truth.candidates(position));
                    let proof = cluster.cite(index).and_cover(Role::Pivot, [truth], links);
                    (proof, cluster.describe(position, index, Finding::Emptied(truth)))
                })?;
            }
        }
        let targets = (seen[0] & seen[1]) - cluster.candidates();
        report_removal(report, targets, || {
            let links =
                cluster.colors.into_iter().flat_map(|color| links_to(position, color, targets));
            let proof = cluster.cite(0).and_cover(Role::Base, [], links);
            (proof, cluster.describe(position, 0, Finding::SeesBoth(&targets)))
        })?;
    }
    Flow::Continue(())
}

/// Lists the candidates of a colour, as in "3 in r1c2 and r4c5; 5 in r1c7".
fn listed<G: Geometry>(color: CandidateSet<G>) -> String {
    let of_digit = |digit| format!("{digit} in {}", and(color.cells_of(digit)));
    Vec::from_iter(color.digits().iter().map(of_digit)).join("; ")
}

impl<G: Geometry> MedusaCluster<G> {
    /// The words of a finding, in which the colour with the index `first` is called A.
    fn describe(&self, position: &Position<G>, first: usize, finding: Finding<G>) -> Words {
        let a = self.colors[first];
        let b = self.colors[1 - first];
        let inference = match finding {
            Finding::Emptied(ProofConstraint::Cell(cell)) => format!(
                ". Every candidate of {cell} sees color A. A color cannot empty a cell, so A is false"
            ),
            Finding::Emptied(truth) => format!(
                ". Every place for {truth} is ruled out by color A. A color cannot leave a house without a digit, so A is false"
            ),
            Finding::Conflict(pair, ProofConstraint::Cell(cell)) => format!(
                ". Color A has both {} in {cell}. A color cannot be twice in one cell, so A is false",
                and(pair.map(|candidate| candidate.digit))
            ),
            Finding::Conflict(pair, ProofConstraint::Digit(house, digit)) => format!(
                ". Color A has {digit} in both {}. A color cannot have a digit twice in {house}, so A is false",
                and(pair.map(Candidate::cell))
            ),
            Finding::Conflict(_, ProofConstraint::Apart(cells, digit)) => format!(
                ". Color A has {digit} in both {}, which see each other, so A is false",
                and(cells)
            ),
            Finding::SeesBoth(targets) => {
                let clashes = targets.iter().filter_map(|target| {
                    let (in_a, _) = first_seen(position, target, a)?;
                    let (in_b, _) = first_seen(position, target, b)?;
                    Some(format!("the {target} clashes with the {in_a} (A) and the {in_b} (B)"))
                });
                format!(
                    ". A candidate that clashes with both colors is false either way. Here {}",
                    clauses(clashes.collect())
                )
            }
        };
        Words {
            focus: Focus::Digits((a | b).digits()),
            pattern: format!(
                "Where a cell has only two candidates, or a digit only two places in a house, exactly one of the two is true, so give them opposite colors. Each color is then a guess at the answers: either all of color A ({}) is true, or all of color B ({})",
                listed(a),
                listed(b)
            ),
            inference,
        }
    }
}
