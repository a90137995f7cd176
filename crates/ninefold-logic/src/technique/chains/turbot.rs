//! The shortest X-chains: two conjugate pairs, with an end of one seeing an end of the other.
//!
//! Several may remove the same candidate under different names, so all of them are tried.

use ninefold_base::{Geometry, House, HouseKind};

use super::strong::{self, StrongInference};
use super::targets::{self, WeakLinks};
use super::wording;
use crate::position::Position;
use crate::proof::{Chain, Join};
use crate::technique::{Descriptor, Figure, Flow, Report, finder, report_removal};

pub(in crate::technique) static SKYSCRAPER: Descriptor = Descriptor {
    id: "skyscraper",
    aliases: &[],
    name: "Skyscraper",
    group: "single-digit",
    summary: "A digit has just two places in each of two columns (or rows), and one place of each is level with the other. One of the other two places holds it, so no cell that sees both can.",
    find: finder!(|position, report| find(position, Shape::Skyscraper, report)),
    figure: Figure::Chain,
    example: ":::+6389+24+7+51.+5.+7+6+3...7.2+5+18+6+3.+2+8.+13+5.6+7+3+6+74+928+15.1+5+87+6+3..8..35.29+6..6+2..5.3+5+2+3+6.+9+1+7.:921 428 429 929 481 482",
    near_miss: ":::+6389+24+7+51.+5.+7+6+3...7.2+5+18+6+3.+2+8.+13+5.6+7+3+6+74+928+15.1+5+87+6+3..8..35.29+6..6+2..5.3+5+2+3+6.+9+1+7.:921 428 429 929 482",
};

pub(in crate::technique) static TWO_STRING_KITE: Descriptor = Descriptor {
    id: "two-string-kite",
    aliases: &["2-string-kite"],
    name: "Two-string kite",
    summary: "A digit has just two places in a row and two in a column, and one of each shares a box. One of the two far ends holds it, so no cell that sees both can.",
    find: finder!(|position, report| find(position, Shape::Kite, report)),
    example: ":::+2.+1586+3.+4.38.2.+15.+5+4.+1.+32.+8...3+1+8+4+25+32....81.18.+2..+7.3+8+63..+1+542+4+1+26+35+9+879+5+78+4+26+3+1:653 953 755 955 663 963 965",
    near_miss: ":::+2.+1586+3.+4.38.2.+15.+5+4.+1.+32.+8...3+1+8+4+25+32....81.18.+2..+7.3+8+63..+1+542+4+1+26+35+9+879+5+78+4+26+3+1:653 953 755 955 663 965",
    ..SKYSCRAPER
};

pub(in crate::technique) static TURBOT_FISH: Descriptor = Descriptor {
    id: "turbot-fish",
    name: "Turbot fish",
    summary: "This is no fish but a short chain: an end of one conjugate pair sees an end of another of the same digit. One of the two far ends holds it, so no cell that sees both can.",
    find: finder!(|position, report| find(position, Shape::Turbot, report)),
    example: ":::..2.39.1+63.8.+2.+9.4+91+6.+7.2..6.+17+9.3.8.+9..1.6...+37....9+1.+83+95..6..2..67..9.+69...1..:711 414 524 526 451 551 259 461 561 298",
    near_miss: ":::..2.39.1+63.8.+2.+9.4+91+6.+7.2..6.+17+9.3.8.+9..1.6...+37....9+1.+83+95..6..2..67..9.+69...1..:711 414 526 451 551 259 461 561 298",
    ..SKYSCRAPER
};

/// The name of a chain of two conjugate pairs, which depends on the houses of its three joins.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Skyscraper,
    Kite,
    Turbot,
}

impl Shape {
    fn of<G: Geometry>(chain: &Chain<G>) -> Shape {
        use HouseKind::{Box, Column, Region, Row};
        let kind = |index: usize| chain.joins[index].house().map(House::kind);
        match [kind(0), kind(1), kind(2)] {
            [Some(Row), Some(Column), Some(Row)] | [Some(Column), Some(Row), Some(Column)] => {
                Shape::Skyscraper
            }
            [Some(Row), Some(Box | Region), Some(Column)]
            | [Some(Column), Some(Box | Region), Some(Row)] => Shape::Kite,
            _ => Shape::Turbot,
        }
    }
}

fn find<G: Geometry>(position: &Position<G>, shape: Shape, report: Report<G>) -> Flow {
    // A pair that lies in both a line and a box is taken only once.
    let mut all_pairs: Vec<StrongInference<G>> = Vec::new();
    for pair in strong::in_houses(position) {
        if all_pairs.iter().all(|known| known.nodes != pair.nodes) {
            all_pairs.push(pair);
        }
    }
    for pairs in all_pairs.chunk_by(|one, next| one.nodes[0].digit == next.nodes[0].digit) {
        for (index, first) in pairs.iter().enumerate() {
            for second in &pairs[index + 1..] {
                for chain in chains_through(position, first, second) {
                    if Shape::of(&chain) == shape {
                        report_chain(position, &chain, report)?;
                    }
                }
            }
        }
    }
    Flow::Continue(())
}

fn report_chain<G: Geometry>(position: &Position<G>, chain: &Chain<G>, report: Report<G>) -> Flow {
    let targets = WeakLinks::InHouses.targets(position, chain);
    report_removal(report, targets, || {
        let proof = targets::proof(position, chain, targets);
        (proof, wording::describe_two_pairs(chain, position))
    })
}

/// The open chains through the four cells of two pairs. A closed one would be a fish.
fn chains_through<G: Geometry>(
    position: &Position<G>,
    first: &StrongInference<G>,
    second: &StrongInference<G>,
) -> impl Iterator<Item = Chain<G>> {
    // Either node of each pair can be the one that the weak link joins.
    [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().filter_map(|(in_first, in_second)| {
        let start = first.nodes[1 - in_first];
        let from = first.nodes[in_first];
        let to = second.nodes[in_second];
        let end = second.nodes[1 - in_second];
        let link = from.links_to(to, position).next()?;
        let shares_a_cell = second.nodes.contains(&start) || from == end;
        if shares_a_cell || start.links_to(end, position).next().is_some() {
            return None;
        }
        Some(Chain {
            nodes: vec![start, from, to, end],
            joins: vec![first.join, Join::Weak(link), second.join],
        })
    })
}
