//! Colouring one digit. A *conjugate pair* is its only two places in a house. Joined pairs form a
//! cluster of two colours, one of which is true.

use ninefold_base::{Candidate, CandidateSet, Cell, CellSet, Digit, Geometry};

use super::words::{Focus, Words, and};
use super::{Descriptor, Figure, Flow, Report, finder, report_removal};
use crate::position::Position;
use crate::proof::{Constraint, Proof, Reason, Role};

pub(super) static COLOR_TRAP: Descriptor = Descriptor {
    id: "color-trap",
    aliases: &[],
    name: "Color trap",
    group: "coloring",
    summary: "One color of a cluster of conjugate pairs is true, so a candidate that sees both colors is false.",
    find: finder!(|position, report| position
        .digits()
        .try_for_each(|digit| find_traps(position, digit, report))),
    figure: Figure::Lines,
    example: ":::..6..289.5+9.....42.8+2+94.1..9...73....1..2..5+9..8.+9....26+9...+5.......9+264..3+2..91.:311 711 736 339 739 442 844 451 461 462 368 374 375 781 184 185 791 496",
    near_miss: ":::..6..289.5+9.....42.8+2+94.1..9...73....1..2..5+9..8.+9....26+9...+5.......9+264..3+2..91.:711 736 339 739 442 844 451 461 462 368 374 375 781 184 185 791 496",
};

pub(super) static COLOR_WRAP: Descriptor = Descriptor {
    id: "color-wrap",
    name: "Color wrap",
    summary: "Two cells of one color share a house, so that whole color is false.",
    find: finder!(|position, report| position
        .digits()
        .try_for_each(|digit| find_wraps(position, digit, report))),
    example: ":::8.+7.51+9+4+2+2+91.+4+87..4+5.9+7+2...1.+27+954..98.+26+4.+7.+7+4.8+1+32+9.+62+8+43+9..7+57+4+1+8+6+3+293+1+9+52+7..+4:329 137 638 639 649 559",
    near_miss: ":::8.+7.51+9+4+2+2+91.+4+87..4+5.9+7+2...1.+27+954..98.+26+4.+7.+7+4.8+1+32+9.+62+8+43+9..7+57+4+1+8+6+3+293+1+9+52+7..+4:329 137 638 649 559",
    ..COLOR_TRAP
};

pub(super) static COLOR_WING: Descriptor = Descriptor {
    id: "color-wing",
    name: "Color wing",
    summary: "Colors of two clusters see each other, so one of the two opposite colors is true.",
    find: finder!(|position, report| position
        .digits()
        .try_for_each(|digit| find_wings(position, digit, report))),
    example: ":::37+84+92+6+51+2+9+45+1+6+3871+5+6+37+8..+4.+32.+6+5.4.+6+8+5.+4....+4+1.82.5.+6.6.+2.14..+52+1.8+4.+63.4.6...1.:947 957 958 968 979 396 797 997 999",
    near_miss: ":::37+84+92+6+51+2+9+45+1+6+3871+5+6+37+8..+4.+32.+6+5.4.+6+8+5.+4....+4+1.82.5.+6.6.+2.14..+52+1.8+4.+63.4.6...1.:947 957 958 968 979 396 797 999",
    ..COLOR_TRAP
};

#[derive(Clone)]
struct Cluster<G: Geometry> {
    digit: Digit,
    colors: [CellSet<G>; 2],
    /// Just enough conjugate pairs to join its cells.
    pairs: Vec<Constraint>,
}

impl<G: Geometry> Cluster<G> {
    fn grow(position: &Position<G>, digit: Digit, start: Cell) -> Cluster<G> {
        let mut cluster =
            Cluster { digit, colors: [CellSet::of(start), CellSet::EMPTY], pairs: Vec::new() };
        let mut reached = std::collections::VecDeque::from([(start, 0)]);
        while let Some((cell, color)) = reached.pop_front() {
            for house in position.houses_at(cell).rev() {
                let partner = position.places_in(house, digit).without(cell).single();
                if let Some(partner) = partner.filter(|&partner| !cluster.cells().contains(partner))
                {
                    cluster.colors[1 - color].insert(partner);
                    cluster.pairs.push(Constraint::Digit(house, digit));
                    reached.push_back((partner, 1 - color));
                }
            }
        }
        cluster
    }

    fn cells(&self) -> CellSet<G> {
        self.colors[0] | self.colors[1]
    }

    /// Itself, and itself with the colours exchanged.
    fn both_ways(&self) -> [Cluster<G>; 2] {
        [self.clone(), Cluster { colors: [self.colors[1], self.colors[0]], ..self.clone() }]
    }

    fn cite(&self, proof: Proof) -> Proof {
        let colors = self.colors.map(|cells| CandidateSet::of_digit(self.digit, cells));
        proof
            .and_cover(Role::Base, self.pairs.clone(), self.pairs.clone())
            .and(Reason::colors(colors))
    }
}

fn clusters<G: Geometry>(position: &Position<G>, digit: Digit) -> Vec<Cluster<G>> {
    let mut clusters = Vec::new();
    let mut uncolored = position.places(digit);
    while let Some(start) = uncolored.first() {
        let cluster = Cluster::grow(position, digit, start);
        uncolored -= cluster.cells();
        clusters.extend(Some(cluster).filter(|cluster| !cluster.pairs.is_empty()));
    }
    clusters
}

/// The first cell of `from` that sees one of `to`, with that cell.
fn sighting<G: Geometry>(
    position: &Position<G>,
    from: CellSet<G>,
    to: CellSet<G>,
) -> Option<[Cell; 2]> {
    from.iter().find_map(|cell| Some([cell, (position.peers(cell) & to).first()?]))
}

/// Ends a proof with the houses through which the first of each two sets sees the second.
fn with_sightings<G: Geometry>(
    position: &Position<G>,
    proof: Proof,
    digit: Digit,
    sets: impl IntoIterator<Item = [CellSet<G>; 2]>,
) -> Proof {
    let link = |[from, to]: [CellSet<G>; 2]| {
        let [a, b] = sighting(position, from, to)?.map(|cell| Candidate::new(cell, digit));
        Constraint::joining(position, a, b)
    };
    proof.and_cover(Role::Base, [], sets.into_iter().filter_map(link))
}

fn each_to_both<G: Geometry>(
    targets: CellSet<G>,
    colors: [CellSet<G>; 2],
) -> impl Iterator<Item = [CellSet<G>; 2]> {
    targets.iter().flat_map(move |target| colors.map(|color| [CellSet::of(target), color]))
}

fn seeing_both<G: Geometry>(position: &Position<G>, colors: [CellSet<G>; 2]) -> CellSet<G> {
    position.seen_by_any(colors[0]) & position.seen_by_any(colors[1])
}

fn find_traps<G: Geometry>(position: &Position<G>, digit: Digit, report: Report<G>) -> Flow {
    for cluster in clusters(position, digit) {
        let targets =
            (position.places(digit) & seeing_both(position, cluster.colors)) - cluster.cells();
        report_removal(report, CandidateSet::of_digit(digit, targets), || {
            let sightings = each_to_both(targets, cluster.colors);
            let inference = format!(", so a cell that sees both colors is not {digit}");
            (
                with_sightings(position, cluster.cite(Proof::default()), digit, sightings),
                describe(&[&cluster], inference),
            )
        })?;
    }
    Flow::Continue(())
}

fn find_wraps<G: Geometry>(position: &Position<G>, digit: Digit, report: Report<G>) -> Flow {
    for cluster in clusters(position, digit).iter().flat_map(Cluster::both_ways) {
        let color = cluster.colors[0];
        if let Some(twins) = sighting(position, color, color) {
            report_removal(report, CandidateSet::of_digit(digit, color), || {
                let inference = format!(". But {} see each other, so color A is false", and(twins));
                (
                    with_sightings(
                        position,
                        cluster.cite(Proof::default()),
                        digit,
                        [[color, color]],
                    ),
                    describe(&[&cluster], inference),
                )
            })?;
        }
    }
    Flow::Continue(())
}

fn find_wings<G: Geometry>(position: &Position<G>, digit: Digit, report: Report<G>) -> Flow {
    let clusters: Vec<_> = clusters(position, digit).iter().flat_map(Cluster::both_ways).collect();
    for (first, second) in
        clusters.iter().flat_map(|first| clusters.iter().map(move |second| (first, second)))
    {
        let ([a, not_a], [b, not_b]) = (first.colors, second.colors);
        let are_apart = first.cells() != second.cells();
        let Some([in_a, in_b]) = are_apart.then(|| sighting(position, a, b)).flatten() else {
            continue;
        };
        let both = || second.cite(first.cite(Proof::default()));
        if a.first() < b.first() {
            let targets = (position.places(digit) & seeing_both(position, [not_a, not_b]))
                - first.cells()
                - second.cells();
            report_removal(report, CandidateSet::of_digit(digit, targets), || {
                let sightings = each_to_both(targets, [not_a, not_b]).chain([[a, b]]);
                let inference = format!(
                    ". As {in_a} sees {in_b}, A and C are not both true, so B or D is, and a cell that sees both B and D is not {digit}"
                );
                (
                    with_sightings(position, both(), digit, sightings),
                    describe(&[first, second], inference),
                )
            })?;
        }
        if let Some([also_in_a, in_not_b]) =
            sighting(position, a, not_b).filter(|_| b.first() < not_b.first())
        {
            report_removal(report, CandidateSet::of_digit(digit, a), || {
                let inference = format!(
                    ". Color A sees both C ({in_a} sees {in_b}) and D ({also_in_a} sees {in_not_b}), so it is false"
                );
                (
                    with_sightings(position, both(), digit, [[a, b], [a, not_b]]),
                    describe(&[first, second], inference),
                )
            })?;
        }
    }
    Flow::Continue(())
}

/// The clusters' colours are A to D, as pictures show them.
fn describe<G: Geometry>(clusters: &[&Cluster<G>], inference: String) -> Words {
    let digit = clusters[0].digit;
    let choice = |(cluster, [a, b]): (&&Cluster<G>, [char; 2])| {
        let [first, second] = cluster.colors.map(and);
        format!("all of color {a} ({first}) or else in all of color {b} ({second})")
    };
    let choices: Vec<_> = clusters.iter().zip([['A', 'B'], ['C', 'D']]).map(choice).collect();
    let pattern = format!(
        "Where {digit} has only two places in a house, give them opposite colors. Then {digit} is in {}",
        choices.join(", and likewise in ")
    );
    Words { focus: Focus::digit(digit), pattern, inference }
}
