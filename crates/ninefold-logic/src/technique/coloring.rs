//! Colouring one digit. A *conjugate pair* is the digit's only two places in a house. Pairs that share
//! cells form a *cluster* of two colours, one of which is true.

use std::collections::VecDeque;

use ninefold_base::{Candidate, CandidateSet, Cell, CellSet, Digit, Geometry};

use super::words::{Focus, Words, and};
use super::{Argument, Descriptor, Figure, Flow, Report, finder, report_removal};
use crate::position::Position;
use crate::proof::{Proof, ProofConstraint, Reason, Role};

pub(super) static COLOR_TRAP: Descriptor = Descriptor {
    id: "color-trap",
    aliases: &[],
    name: "Color trap",
    group: "coloring",
    summary: "Give the two ends of a digit's conjugate pairs opposite colors, from pair to pair. One color holds the digit, so no cell that sees both colors can.",
    find: finder!(find_traps),
    figure: Figure::Lines,
    example: ":::..6..289.5+9.....42.8+2+94.1..9...73....1..2..5+9..8.+9....26+9...+5.......9+264..3+2..91.:311 711 736 339 739 442 844 451 461 462 368 374 375 781 184 185 791 496",
    near_miss: ":::..6..289.5+9.....42.8+2+94.1..9...73....1..2..5+9..8.+9....26+9...+5.......9+264..3+2..91.:711 736 339 739 442 844 451 461 462 368 374 375 781 184 185 791 496",
};

pub(super) static COLOR_WRAP: Descriptor = Descriptor {
    id: "color-wrap",
    name: "Color wrap",
    summary: "Give the two ends of a digit's conjugate pairs opposite colors, from pair to pair. If two cells of one color see each other, no cell of that color holds the digit.",
    find: finder!(find_wraps),
    example: ":::8.+7.51+9+4+2+2+91.+4+87..4+5.9+7+2...1.+27+954..98.+26+4.+7.+7+4.8+1+32+9.+62+8+43+9..7+57+4+1+8+6+3+293+1+9+52+7..+4:329 137 638 639 649 559",
    near_miss: ":::8.+7.51+9+4+2+2+91.+4+87..4+5.9+7+2...1.+27+954..98.+26+4.+7.+7+4.8+1+32+9.+62+8+43+9..7+57+4+1+8+6+3+293+1+9+52+7..+4:329 137 638 649 559",
    ..COLOR_TRAP
};

pub(super) static COLOR_WING: Descriptor = Descriptor {
    id: "color-wing",
    name: "Color wing",
    summary: "Color two separate groups of a digit's conjugate pairs. If a color of one sees a color of the other, one of their opposite colors holds the digit, so no cell that sees both of those can.",
    find: finder!(find_wings),
    example: ":::37+84+92+6+51+2+9+45+1+6+3871+5+6+37+8..+4.+32.+6+5.4.+6+8+5.+4....+4+1.82.5.+6.6.+2.14..+52+1.8+4.+63.4.6...1.:947 957 958 968 979 396 797 997 999",
    near_miss: ":::37+84+92+6+51+2+9+45+1+6+3871+5+6+37+8..+4.+32.+6+5.4.+6+8+5.+4....+4+1.82.5.+6.6.+2.14..+52+1.8+4.+63.4.6...1.:947 957 958 968 979 396 797 999",
    ..COLOR_TRAP
};

#[derive(Clone)]
struct Cluster<G: Geometry> {
    digit: Digit,
    colors: [CellSet<G>; 2],
    /// Just enough conjugate pairs to join its cells.
    pairs: Vec<ProofConstraint>,
}

impl<G: Geometry> Cluster<G> {
    /// The cluster of a cell, found breadth-first. That cell has the first colour.
    fn grow(position: &Position<G>, digit: Digit, start: Cell) -> Cluster<G> {
        let mut cluster =
            Cluster { digit, colors: [CellSet::of(start), CellSet::EMPTY], pairs: Vec::new() };
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((cell, color)) = queue.pop_front() {
            for house in position.houses_at(cell).rev() {
                if let Some(partner) = position.places_in(house, digit).without(cell).single()
                    && !cluster.cells().contains(partner)
                {
                    cluster.colors[1 - color].insert(partner);
                    cluster.pairs.push(ProofConstraint::Digit(house, digit));
                    queue.push_back((partner, 1 - color));
                }
            }
        }
        cluster
    }

    fn cells(&self) -> CellSet<G> {
        self.colors[0] | self.colors[1]
    }

    /// The cluster as it is, and with its colours exchanged.
    fn both_ways(&self) -> [Cluster<G>; 2] {
        [self.clone(), Cluster { colors: [self.colors[1], self.colors[0]], ..self.clone() }]
    }

    /// Adds the cluster's pairs and colours to a proof.
    fn cite(&self, proof: Proof) -> Proof {
        let colors = self.colors.map(|cells| CandidateSet::of_digit(self.digit, cells));
        proof
            .and_cover(Role::Base, self.pairs.clone(), self.pairs.clone())
            .and(Reason::colors(colors))
    }
}

/// The clusters of a digit that have at least one pair.
fn clusters<G: Geometry>(position: &Position<G>, digit: Digit) -> Vec<Cluster<G>> {
    let mut clusters = Vec::new();
    let mut uncolored = position.places(digit);
    while let Some(start) = uncolored.first() {
        let cluster = Cluster::grow(position, digit, start);
        uncolored -= cluster.cells();
        if !cluster.pairs.is_empty() {
            clusters.push(cluster);
        }
    }
    clusters
}

/// The first cell of `from` that sees a cell of `to`, and the first cell that it sees there.
fn first_peers<G: Geometry>(
    position: &Position<G>,
    from: CellSet<G>,
    to: CellSet<G>,
) -> Option<[Cell; 2]> {
    from.iter().find_map(|cell| Some([cell, (position.peers(cell) & to).first()?]))
}

/// The link by which a digit in some cell of `from` sees some cell of `to`.
fn link_between<G: Geometry>(
    position: &Position<G>,
    digit: Digit,
    from: CellSet<G>,
    to: CellSet<G>,
) -> Option<ProofConstraint> {
    let [one, other] = first_peers(position, from, to)?;
    ProofConstraint::joining(position, Candidate::new(one, digit), Candidate::new(other, digit))
}

/// The places of a digit that see both colours.
fn seeing_both<G: Geometry>(
    position: &Position<G>,
    digit: Digit,
    colors: [CellSet<G>; 2],
) -> CellSet<G> {
    position.places(digit) & position.seen_by_any(colors[0]) & position.seen_by_any(colors[1])
}

/// The links by which each target sees both colours.
fn links_to_both<G: Geometry>(
    position: &Position<G>,
    digit: Digit,
    targets: CellSet<G>,
    colors: [CellSet<G>; 2],
) -> Vec<ProofConstraint> {
    let mut links = Vec::new();
    for target in targets {
        for color in colors {
            links.extend(link_between(position, digit, CellSet::of(target), color));
        }
    }
    links
}

fn find_traps<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    for digit in position.digits() {
        for cluster in clusters(position, digit) {
            let targets = seeing_both(position, digit, cluster.colors) - cluster.cells();
            report_removal(report, CandidateSet::of_digit(digit, targets), || {
                let links = links_to_both(position, digit, targets, cluster.colors);
                let inference = format!(", so a cell that sees both colors is not {digit}");
                argument(&[&cluster], links, inference)
            })?;
        }
    }
    Flow::Continue(())
}

fn find_wraps<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    for digit in position.digits() {
        for cluster in clusters(position, digit).iter().flat_map(Cluster::both_ways) {
            let color = cluster.colors[0];
            let Some(peers) = first_peers(position, color, color) else { continue };
            report_removal(report, CandidateSet::of_digit(digit, color), || {
                let links = Vec::from_iter(link_between(position, digit, color, color));
                let inference = format!(". But {} see each other, so color A is false", and(peers));
                argument(&[&cluster], links, inference)
            })?;
        }
    }
    Flow::Continue(())
}

fn find_wings<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    for digit in position.digits() {
        let clusters =
            Vec::from_iter(clusters(position, digit).iter().flat_map(Cluster::both_ways));
        for first in &clusters {
            for second in &clusters {
                if first.cells() != second.cells() {
                    try_wing(position, first, second, report)?;
                }
            }
        }
    }
    Flow::Continue(())
}

/// Reports what follows if colour A, of the first cluster, sees colour C, of the second.
fn try_wing<G: Geometry>(
    position: &Position<G>,
    first: &Cluster<G>,
    second: &Cluster<G>,
    report: Report<G>,
) -> Flow {
    let digit = first.digit;
    let [a, b] = first.colors;
    let [c, d] = second.colors;
    let Some([in_a, in_c]) = first_peers(position, a, c) else { return Flow::Continue(()) };
    let link = |from, to| link_between(position, digit, from, to);

    // The same wing comes up with the clusters exchanged, and is reported for only one of the two.
    if a.first() < c.first() {
        let targets = seeing_both(position, digit, [b, d]) - first.cells() - second.cells();
        report_removal(report, CandidateSet::of_digit(digit, targets), || {
            let mut links = links_to_both(position, digit, targets, [b, d]);
            links.extend(link(a, c));
            let inference = format!(
                ". As {in_a} sees {in_c}, A and C are not both true, so B or D is, and a cell that sees both B and D is not {digit}"
            );
            argument(&[first, second], links, inference)
        })?;
    }
    // This one comes up again with C and D exchanged.
    if c.first() < d.first()
        && let Some([also_in_a, in_d]) = first_peers(position, a, d)
    {
        report_removal(report, CandidateSet::of_digit(digit, a), || {
            let links = [link(a, c), link(a, d)].into_iter().flatten().collect();
            let inference = format!(
                ". Color A sees both C ({in_a} sees {in_c}) and D ({also_in_a} sees {in_d}), so it is false"
            );
            argument(&[first, second], links, inference)
        })?;
    }
    Flow::Continue(())
}

/// The proof and the words of a step that colours one or two clusters, and then uses these links. The
/// colours are called A to D, as pictures show them.
fn argument<G: Geometry>(
    clusters: &[&Cluster<G>],
    links: Vec<ProofConstraint>,
    inference: String,
) -> Argument {
    let digit = clusters[0].digit;
    let mut proof = Proof::default();
    let mut choices = Vec::new();
    for (cluster, [letter, opposite]) in clusters.iter().zip([['A', 'B'], ['C', 'D']]) {
        proof = cluster.cite(proof);
        let [first, second] = cluster.colors.map(and);
        choices.push(format!(
            "all of color {letter} ({first}) or else in all of color {opposite} ({second})"
        ));
    }
    let pattern = format!(
        "Where {digit} has only two places in a house, give them opposite colors. Then {digit} is in {}",
        choices.join(", and likewise in ")
    );
    let words = Words { focus: Focus::digit(digit), pattern, inference };
    (proof.and_cover(Role::Base, [], links), words)
}
