//! Finned and Franken fish: some base houses whose places for a digit lie in as many cover houses,
//! but for fins. Either a fin holds the digit, or the bases use it up in every cover.

use ninefold_base::{CandidateSet, CellSet, CompactSort, Digit, Geometry, House, HouseKind};

use super::words::{self, Focus, Words, a, and};
use super::{Descriptor, Figure, Flow, Report, finder, report_removal};
use crate::position::Position;
use crate::proof::{Constraint, Proof, Reason};

pub(super) static FINNED_X_WING: Descriptor = Descriptor {
    id: "finned-x-wing",
    aliases: &["sashimi-x-wing"],
    name: "Finned X-wing",
    group: "fish",
    summary: "An X-wing but for some fins still removes its digit from the cells that see every fin.",
    find: finder!(|position, report| find(position, Kind::Finned, &[2], report)),
    figure: Figure::Houses,
    example: ":::.72.+8.63.9...+6.2..4.6.....8...125...+26.9+3.7.....+67..2..+498......+2579+34.131..+46...:416 426 861 567 569",
    near_miss: ":::.72.+8.63.9...+6.2..4.6.....8...125...+26.9+3.7.....+67..2..+498......+2579+34.131..+46...:416 426 861 569",
};

pub(super) static FINNED_SWORDFISH: Descriptor = Descriptor {
    id: "finned-swordfish",
    aliases: &["sashimi-swordfish"],
    name: "Finned swordfish",
    summary: "A swordfish but for some fins still removes its digit from the cells that see every fin.",
    find: finder!(|position, report| find(position, Kind::Finned, &[3], report)),
    example: ":::.5+1.3+2...8+4+397+1+52+6.7..4+53.1..42..6.....56.8.4..+5..+4...4....9...1..45...85.......3:931 342 352 753 261 262 362 864 872 674 874 892 694 894",
    near_miss: ":::.5+1.3+2...8+4+397+1+52+6.7..4+53.1..42..6.....56.8.4..+5..+4...4....9...1..45...85.......3:342 352 753 261 262 362 864 872 674 874 892 694 894",
    ..FINNED_X_WING
};

pub(super) static FINNED_JELLYFISH: Descriptor = Descriptor {
    id: "finned-jellyfish",
    aliases: &["sashimi-jellyfish"],
    name: "Finned jellyfish",
    summary: "A jellyfish but for some fins still removes its digit from the cells that see every fin.",
    find: finder!(|position, report| find(position, Kind::Finned, &[4], report)),
    example: ":::1+6.+4+2.89+38...6.24+1..21.+8+5+6+72...46....16..2.5.9...+5+1+6.....58...65.3+6+1.7..+6..+27.4.+5:724 326 926",
    near_miss: ":::1+6.+4+2.89+38...6.24+1..21.+8+5+6+72...46....16..2.5.9...+5+1+6.....58...65.3+6+1.7..+6..+27.4.+5:724 926",
    ..FINNED_X_WING
};

pub(super) static FRANKEN_FISH: Descriptor = Descriptor {
    id: "franken-fish",
    aliases: &[],
    name: "Franken fish",
    summary: "A fish, with or without fins, in which boxes stand in for some of the lines.",
    find: finder!(|position, report| find(
        position,
        Kind::Franken,
        franken_sizes(position.size()),
        report
    )),
    example: ":::1.+5.+8.3.6+86..7.+25.3.2.+6..4......658...+6.2.....38..+71+6.+6.7.3..15.8+17..6....+361.9..:441 941 442 742 942 444 944 449 949 752 454 554 954 456 556 956 561 289 299",
    near_miss: ":::1.+5.+8.3.6+86..7.+25.3.2.+6..4......658...+6.2.....38..+71+6.+6.7.3..15.8+17..6....+361.9..:441 442 742 942 444 944 449 949 752 454 554 954 456 556 956 561 289 299",
    ..FINNED_X_WING
};

/// The cells that `fill` may try for one place, above 9x9.
const MOST_TRIES: usize = 2000;

fn franken_sizes(grid_size: usize) -> &'static [usize] {
    if grid_size > 9 { &[2, 3] } else { &[2, 3, 4] }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// Lines alone, and at least one fin.
    Finned,
    /// At least one box.
    Franken,
}

struct Fish<G: Geometry> {
    digit: Digit,
    /// Lines before boxes, as they are named.
    bases: Vec<House>,
    covers: Vec<House>,
    fins: CellSet<G>,
    targets: CellSet<G>,
}

impl<G: Geometry> Fish<G> {
    fn proof(&self) -> Proof {
        let of_digit = |house: &House| Constraint::Digit(*house, self.digit);
        let (bases, covers) = (self.bases.iter().map(of_digit), self.covers.iter().map(of_digit));
        let proof = Proof::cover(bases, covers);
        if self.fins.is_empty() {
            return proof;
        }
        proof.and(Reason::Fins(Box::new(CandidateSet::of_digit(self.digit, self.fins.convert()))))
    }
}

/// The smallest fish come first, then those with the fewest fins. Each must remove something new.
fn find<G: Geometry>(
    position: &Position<G>,
    kind: Kind,
    sizes: &[usize],
    report: Report<G>,
) -> Flow {
    let mut prey: CandidateSet<G> = position
        .digits()
        .map(|digit| CandidateSet::of_digit(digit, hopeless(position, position.places(digit))))
        .collect();
    for &size in sizes {
        let mut caught = Vec::new();
        for digit in prey.digits() {
            for [base_lines, cover_lines] in
                [[HouseKind::Row, HouseKind::Column], [HouseKind::Column, HouseKind::Row]]
            {
                let places = position.places(digit);
                let boxes = position.blocks().filter(|_| kind == Kind::Franken);
                let houses = position.houses_of(base_lines).chain(boxes);
                let houses = Vec::from_iter(
                    houses.filter(|&house| (places & position.cells(house)).len() > 1),
                );
                let (bases, covers) = (Vec::new(), Vec::new());
                FishBuilder {
                    position,
                    kind,
                    size,
                    digit,
                    places,
                    cover_lines,
                    bases,
                    covers,
                    caught: &mut caught,
                }
                .add_bases(&houses, Body { prey: prey.cells_of(digit), ..Body::default() });
            }
        }
        caught.compact_sort_by_key(|fish| (fish.fins.len(), std::cmp::Reverse(fish.targets.len())));
        for fish in caught {
            let targets = CandidateSet::of_digit(fish.digit, fish.targets);
            if !(targets & prey).is_empty() {
                prey = prey - targets;
                report_removal(report, targets, || (fish.proof(), describe(position, &fish)))?;
            }
        }
    }
    Flow::Continue(())
}

/// The places of a digit that are in no way of filling it in everywhere. No fish removes any
/// other, and most digits have none, which spares the search.
fn hopeless<G: Geometry>(position: &Position<G>, places: CellSet<G>) -> CellSet<G> {
    let rows = position.houses_of(HouseKind::Row).map(|row| position.cells(row));
    let rows = Vec::from_iter(rows.filter(|&row| !(row & places).is_empty()));
    let mut hopeful = CellSet::EMPTY;
    for cell in places {
        if !hopeful.contains(cell) {
            let mut tries = if G::SIDE > 9 { MOST_TRIES } else { usize::MAX };
            let way = fill(position, &rows, places - position.peers(cell), &mut tries);
            hopeful |= way.unwrap_or(if tries == 0 { CellSet::of(cell) } else { CellSet::EMPTY });
        }
    }
    places - hopeful
}

/// One of these places in each row, none of which see each other.
fn fill<G: Geometry>(
    position: &Position<G>,
    rows: &[CellSet<G>],
    places: CellSet<G>,
    tries: &mut usize,
) -> Option<CellSet<G>> {
    let Some((&row, rest)) = rows.split_first() else { return Some(CellSet::EMPTY) };
    (row & places).iter().find_map(|cell| {
        *tries = tries.checked_sub(1)?;
        Some(fill(position, rest, places - position.peers(cell), tries)? | CellSet::of(cell))
    })
}

/// The places of a fish so far.
#[derive(Clone, Copy, Default)]
struct Body<G: Geometry> {
    in_bases: CellSet<G>,
    in_covers: CellSet<G>,
    in_two_covers: CellSet<G>,
    /// In two bases, or in a base and no cover.
    fins: CellSet<G>,
    /// What might still be removed: each sees every fin.
    prey: CellSet<G>,
}

impl<G: Geometry> Body<G> {
    fn with_fins(self, position: &Position<G>, fins: CellSet<G>) -> Body<G> {
        let prey = fins.iter().fold(self.prey, |prey, fin| prey & position.peers(fin));
        Body { fins: self.fins | fins, prey, ..self }
    }
}

struct FishBuilder<'a, G: Geometry> {
    position: &'a Position<G>,
    kind: Kind,
    size: usize,
    digit: Digit,
    places: CellSet<G>,
    cover_lines: HouseKind,
    bases: Vec<House>,
    covers: Vec<House>,
    caught: &'a mut Vec<Fish<G>>,
}

impl<G: Geometry> FishBuilder<'_, G> {
    fn add_bases(&mut self, houses: &[House], body: Body<G>) {
        if self.bases.len() == self.size {
            return self.add_covers(body, CellSet::EMPTY);
        }
        for (index, &house) in houses.iter().enumerate() {
            let places = self.places & self.position.cells(house);
            let body = Body {
                in_bases: body.in_bases | places,
                ..body.with_fins(self.position, body.in_bases & places)
            };
            if !body.prey.is_empty() {
                self.bases.push(house);
                self.add_bases(&houses[index + 1..], body);
                self.bases.pop();
            }
        }
    }

    /// The first loose place is covered by its line or its box, or else left out as a fin.
    fn add_covers(&mut self, body: Body<G>, left_out: CellSet<G>) {
        let loose = body.in_bases - body.in_covers - body.fins;
        if self.covers.len() == self.size {
            return self.keep(body.with_fins(self.position, loose));
        }
        let Some(cell) = loose.first() else { return };
        let block = self.position.block(cell).filter(|_| self.kind == Kind::Franken);
        for house in std::iter::once(self.position.line(cell, self.cover_lines)).chain(block) {
            let places = self.places & self.position.cells(house);
            if (places & left_out).is_empty() && !self.bases.contains(&house) {
                let in_two_covers = body.in_two_covers | (body.in_covers & places);
                self.covers.push(house);
                self.add_covers(
                    Body { in_covers: body.in_covers | places, in_two_covers, ..body },
                    left_out,
                );
                self.covers.pop();
            }
        }
        let finned = body.with_fins(self.position, CellSet::of(cell));
        if !finned.prey.is_empty() {
            self.add_covers(finned, left_out | CellSet::of(cell));
        }
    }

    fn keep(&mut self, body: Body<G>) {
        // A place in two covers goes even from a base: it would leave the other bases a cover short.
        let targets = body.prey & ((body.in_covers - body.in_bases) | body.in_two_covers);
        let is_of_kind = || match self.kind {
            Kind::Finned => !body.fins.is_empty(),
            Kind::Franken => self.bases.iter().chain(&self.covers).any(|h| h.kind().is_block()),
        };
        if !targets.is_empty() && is_of_kind() {
            let [bases, covers] = [&self.bases, &self.covers].map(|houses| {
                let mut houses = houses.clone();
                houses.compact_sort_by_key(|&house| (house.kind().is_block(), house));
                houses
            });
            self.caught.push(Fish { digit: self.digit, bases, covers, fins: body.fins, targets });
        }
    }
}

fn describe<G: Geometry>(position: &Position<G>, fish: &Fish<G>) -> Words {
    let Fish { digit, fins, targets, .. } = *fish;
    let [bases, covers] = [&fish.bases, &fish.covers].map(|all| words::houses(all.iter().copied()));
    let count = words::number(fish.bases.len());
    let pattern = format!("In {bases}, the digit {digit} can only go in {covers}");
    let need = format!("{bases} need {count} {digit}s, one in each of {covers}");

    let in_bases: CellSet<G> = fish.bases.iter().map(|&base| position.cells(base)).collect();
    let overlap =
        if (targets & in_bases).is_empty() { "" } else { ", or where two of them overlap" };
    let no_room = format!("which leaves none for the rest of those{overlap}");
    let (pattern, inference) = if fins.is_empty() {
        (pattern, format!(". So {need}, {no_room}"))
    } else {
        let (some, one) = if fins.len() == 1 { ("a fin", "the fin") } else { ("fins", "a fin") };
        let see = if targets.len() == 1 { "sees" } else { "see" };
        (
            format!("{pattern}, apart from {some} in {}", and(fins)),
            format!(
                ". If {one} is {digit}, {} {see} {}. If not, {need}, {no_room}",
                and(targets),
                a(digit)
            ),
        )
    };
    Words { focus: Focus::digit(digit), pattern, inference }
}
