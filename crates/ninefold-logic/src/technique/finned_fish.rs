//! Finned and Franken fish: some *base* houses whose places for a digit lie in as many *cover* houses,
//! but for some *fins*. Either a fin holds the digit, or the bases use it up in every cover.

use std::cmp::Reverse;

use ninefold_base::{CandidateSet, CellSet, CompactSort, Digit, Geometry, House, HouseKind};

use super::words::{self, Focus, Words, a, and};
use super::{Descriptor, Figure, Flow, Report, finder, report_removal};
use crate::position::Position;
use crate::proof::{Proof, ProofConstraint, Reason};

pub(super) static FINNED_X_WING: Descriptor = Descriptor {
    id: "finned-x-wing",
    aliases: &["sashimi-x-wing"],
    name: "Finned X-wing",
    group: "fish",
    summary: "An X-wing is spoilt by a fin or two. Of the candidates that it would remove, those that see every fin can still go.",
    find: finder!(|position, report| find(position, FishKind::Finned, &[2], report)),
    figure: Figure::Houses,
    example: ":::.72.+8.63.9...+6.2..4.6.....8...125...+26.9+3.7.....+67..2..+498......+2579+34.131..+46...:416 426 861 567 569",
    near_miss: ":::.72.+8.63.9...+6.2..4.6.....8...125...+26.9+3.7.....+67..2..+498......+2579+34.131..+46...:416 426 861 569",
};

pub(super) static FINNED_SWORDFISH: Descriptor = Descriptor {
    id: "finned-swordfish",
    aliases: &["sashimi-swordfish"],
    name: "Finned swordfish",
    summary: "A swordfish is spoilt by a fin or two. Of the candidates that it would remove, those that see every fin can still go.",
    find: finder!(|position, report| find(position, FishKind::Finned, &[3], report)),
    example: ":::.5+1.3+2...8+4+397+1+52+6.7..4+53.1..42..6.....56.8.4..+5..+4...4....9...1..45...85.......3:931 342 352 753 261 262 362 864 872 674 874 892 694 894",
    near_miss: ":::.5+1.3+2...8+4+397+1+52+6.7..4+53.1..42..6.....56.8.4..+5..+4...4....9...1..45...85.......3:342 352 753 261 262 362 864 872 674 874 892 694 894",
    ..FINNED_X_WING
};

pub(super) static FINNED_JELLYFISH: Descriptor = Descriptor {
    id: "finned-jellyfish",
    aliases: &["sashimi-jellyfish"],
    name: "Finned jellyfish",
    summary: "A jellyfish is spoilt by a fin or two. Of the candidates that it would remove, those that see every fin can still go.",
    find: finder!(|position, report| find(position, FishKind::Finned, &[4], report)),
    example: ":::1+6.+4+2.89+38...6.24+1..21.+8+5+6+72...46....16..2.5.9...+5+1+6.....58...65.3+6+1.7..+6..+27.4.+5:724 326 926",
    near_miss: ":::1+6.+4+2.89+38...6.24+1..21.+8+5+6+72...46....16..2.5.9...+5+1+6.....58...65.3+6+1.7..+6..+27.4.+5:724 926",
    ..FINNED_X_WING
};

pub(super) static FRANKEN_FISH: Descriptor = Descriptor {
    id: "franken-fish",
    aliases: &[],
    name: "Franken fish",
    summary: "This is a fish, with or without fins, in which boxes stand in for some of the rows or columns.",
    find: finder!(|position, report| find(
        position,
        FishKind::Franken,
        franken_sizes(position.size()),
        report
    )),
    example: ":::1.+5.+8.3.6+86..7.+25.3.2.+6..4......658...+6.2.....38..+71+6.+6.7.3..15.8+17..6....+361.9..:441 941 442 742 942 444 944 449 949 752 454 554 954 456 556 956 561 289 299",
    near_miss: ":::1.+5.+8.3.6+86..7.+25.3.2.+6..4......658...+6.2.....38..+71+6.+6.7.3..15.8+17..6....+361.9..:441 442 742 942 444 944 449 949 752 454 554 954 456 556 956 561 289 299",
    ..FINNED_X_WING
};

/// Above 9x9, the most cells that `find_template` may try for one place.
const MOST_TRIES: usize = 2000;

/// The numbers of bases that a Franken fish may have.
fn franken_sizes(grid_size: usize) -> &'static [usize] {
    if grid_size > 9 { &[2, 3] } else { &[2, 3, 4] }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FishKind {
    /// A fish of lines alone, with at least one fin.
    Finned,
    /// A fish with at least one box, and with fins or without.
    Franken,
}

struct FinnedFish<G: Geometry> {
    digit: Digit,
    /// The bases and the covers each have their lines before their boxes, as the words name them.
    bases: Vec<House>,
    covers: Vec<House>,
    fins: CellSet<G>,
    targets: CellSet<G>,
}

/// Reports the smallest fish first, and among those the ones with the fewest fins. Each must remove
/// something new.
fn find<G: Geometry>(
    position: &Position<G>,
    kind: FishKind,
    sizes: &[usize],
    report: Report<G>,
) -> Flow {
    let of_digit = |digit| CandidateSet::of_digit(digit, in_no_template(position, digit));
    let mut removable: CandidateSet<G> = position.digits().map(of_digit).collect();
    for &size in sizes {
        let mut found = Vec::new();
        for digit in removable.digits() {
            for (base_lines, cover_lines) in
                [(HouseKind::Row, HouseKind::Column), (HouseKind::Column, HouseKind::Row)]
            {
                let mut search = FishSearch {
                    position,
                    kind,
                    size,
                    digit,
                    places: position.places(digit),
                    cover_lines,
                    bases: Vec::new(),
                    covers: Vec::new(),
                    found: &mut found,
                };
                search.run(base_lines, removable.cells_of(digit));
            }
        }
        found.compact_sort_by_key(|fish| (fish.fins.len(), Reverse(fish.targets.len())));
        for fish in found {
            let targets = CandidateSet::of_digit(fish.digit, fish.targets);
            if !(targets & removable).is_empty() {
                removable = removable - targets;
                report_removal(report, targets, || (fish.proof(), fish.describe(position)))?;
            }
        }
    }
    Flow::Continue(())
}

/// The places of a digit that are in no *template*, which is a way to place the digit in every row.
/// A fish can remove only those. Most digits have none, which saves the search.
fn in_no_template<G: Geometry>(position: &Position<G>, digit: Digit) -> CellSet<G> {
    let places = position.places(digit);
    let rows = position.houses_of(HouseKind::Row).map(|row| position.cells(row));
    let open_rows = Vec::from_iter(rows.filter(|&row| !(row & places).is_empty()));
    let mut in_template = CellSet::EMPTY;
    for cell in places {
        if in_template.contains(cell) {
            continue;
        }
        let mut tries_left = if G::SIDE > 9 { MOST_TRIES } else { usize::MAX };
        match find_template(position, &open_rows, places - position.peers(cell), &mut tries_left) {
            Some(template) => in_template |= template,
            // The search was cut short, so the cell may be in one.
            None if tries_left == 0 => in_template.insert(cell),
            None => {}
        }
    }
    places - in_template
}

/// Chooses one of these places in each row, so that no two see each other.
fn find_template<G: Geometry>(
    position: &Position<G>,
    rows: &[CellSet<G>],
    places: CellSet<G>,
    tries_left: &mut usize,
) -> Option<CellSet<G>> {
    let Some((&row, later_rows)) = rows.split_first() else { return Some(CellSet::EMPTY) };
    for cell in row & places {
        *tries_left = tries_left.checked_sub(1)?;
        let unseen = places - position.peers(cell);
        if let Some(rest) = find_template(position, later_rows, unseen, tries_left) {
            return Some(rest | CellSet::of(cell));
        }
    }
    None
}

/// The digit's places, by their part in the bases and covers that have been chosen so far.
#[derive(Clone, Copy, Default)]
struct PartialFish<G: Geometry> {
    in_bases: CellSet<G>,
    in_covers: CellSet<G>,
    in_two_covers: CellSet<G>,
    /// The places that are in two bases, or in a base and no cover.
    fins: CellSet<G>,
    /// The places that the fish might still remove. Each sees every fin.
    removable: CellSet<G>,
}

impl<G: Geometry> PartialFish<G> {
    fn with_fins(mut self, position: &Position<G>, fins: CellSet<G>) -> PartialFish<G> {
        self.fins |= fins;
        for fin in fins {
            self.removable &= position.peers(fin);
        }
        self
    }
}

/// A depth-first search for the fish of one digit and size. It chooses the bases, and then the covers.
struct FishSearch<'a, G: Geometry> {
    position: &'a Position<G>,
    kind: FishKind,
    size: usize,
    digit: Digit,
    places: CellSet<G>,
    cover_lines: HouseKind,
    bases: Vec<House>,
    covers: Vec<House>,
    found: &'a mut Vec<FinnedFish<G>>,
}

impl<G: Geometry> FishSearch<'_, G> {
    /// Finds the fish with these lines among their bases that remove some of `removable`.
    fn run(&mut self, base_lines: HouseKind, removable: CellSet<G>) {
        let position = self.position;
        let mut houses = Vec::from_iter(position.houses_of(base_lines));
        if self.kind == FishKind::Franken {
            houses.extend(position.blocks());
        }
        houses.retain(|&house| (self.places & position.cells(house)).len() > 1);
        self.add_bases(&houses, PartialFish { removable, ..PartialFish::default() });
    }

    /// Chooses the remaining bases from these houses, in every way.
    fn add_bases(&mut self, houses: &[House], fish: PartialFish<G>) {
        if self.bases.len() == self.size {
            return self.add_covers(fish, CellSet::EMPTY);
        }
        for (index, &house) in houses.iter().enumerate() {
            let places = self.places & self.position.cells(house);
            let mut larger = fish.with_fins(self.position, fish.in_bases & places);
            larger.in_bases |= places;
            if !larger.removable.is_empty() {
                self.bases.push(house);
                self.add_bases(&houses[index + 1..], larger);
                self.bases.pop();
            }
        }
    }

    /// Chooses the remaining covers. The first place that is not covered yet is covered by its line
    /// or by its box, or else is left out as a fin. No later cover may hold a place that was `left_out`.
    fn add_covers(&mut self, fish: PartialFish<G>, left_out: CellSet<G>) {
        let uncovered = fish.in_bases - fish.in_covers - fish.fins;
        if self.covers.len() == self.size {
            return self.keep_if_useful(fish.with_fins(self.position, uncovered));
        }
        let Some(cell) = uncovered.first() else { return };
        let line = self.position.line(cell, self.cover_lines);
        let block = if self.kind == FishKind::Franken { self.position.block(cell) } else { None };
        for house in std::iter::once(line).chain(block) {
            let places = self.places & self.position.cells(house);
            if (places & left_out).is_empty() && !self.bases.contains(&house) {
                let mut covered = fish;
                covered.in_two_covers |= fish.in_covers & places;
                covered.in_covers |= places;
                self.covers.push(house);
                self.add_covers(covered, left_out);
                self.covers.pop();
            }
        }
        let finned = fish.with_fins(self.position, CellSet::of(cell));
        if !finned.removable.is_empty() {
            self.add_covers(finned, left_out | CellSet::of(cell));
        }
    }

    /// Keeps a complete fish, if it is of the kind that is sought and removes something.
    fn keep_if_useful(&mut self, fish: PartialFish<G>) {
        // A place in two covers goes even from a base, since it would leave the other bases a cover short.
        let targets = fish.removable & ((fish.in_covers - fish.in_bases) | fish.in_two_covers);
        if targets.is_empty() {
            return;
        }
        let is_of_kind = match self.kind {
            FishKind::Finned => !fish.fins.is_empty(),
            FishKind::Franken => {
                self.bases.iter().chain(&self.covers).any(|house| house.kind().is_block())
            }
        };
        if is_of_kind {
            self.found.push(FinnedFish {
                digit: self.digit,
                bases: lines_first(&self.bases),
                covers: lines_first(&self.covers),
                fins: fish.fins,
                targets,
            });
        }
    }
}

fn lines_first(houses: &[House]) -> Vec<House> {
    let mut houses = houses.to_vec();
    houses.compact_sort_by_key(|&house| (house.kind().is_block(), house));
    houses
}

impl<G: Geometry> FinnedFish<G> {
    fn proof(&self) -> Proof {
        let of_digit = |&house: &House| ProofConstraint::Digit(house, self.digit);
        let proof = Proof::cover(self.bases.iter().map(of_digit), self.covers.iter().map(of_digit));
        if self.fins.is_empty() {
            return proof;
        }
        proof.and(Reason::Fins(Box::new(CandidateSet::of_digit(self.digit, self.fins.convert()))))
    }

    fn describe(&self, position: &Position<G>) -> Words {
        let FinnedFish { digit, fins, targets, .. } = *self;
        let bases = words::houses(self.bases.iter().copied());
        let covers = words::houses(self.covers.iter().copied());
        let count = words::number(self.bases.len());
        let focus = Focus::digit(digit);
        let pattern = format!("In {bases}, the digit {digit} can only go in {covers}");

        let in_bases: CellSet<G> = self.bases.iter().map(|&base| position.cells(base)).collect();
        let overlap =
            if (targets & in_bases).is_empty() { "" } else { ", or where two of them overlap" };
        let without_fins = format!(
            "{bases} need {count} {digit}s, one in each of {covers}, which leaves none for the rest of those{overlap}"
        );
        if fins.is_empty() {
            return Words { focus, pattern, inference: format!(". So {without_fins}") };
        }
        let all_fins = if fins.len() == 1 { "a fin" } else { "fins" };
        let one_fin = if fins.len() == 1 { "the fin" } else { "a fin" };
        let see = if targets.len() == 1 { "sees" } else { "see" };
        Words {
            focus,
            pattern: format!("{pattern}, apart from {all_fins} in {}", and(fins)),
            inference: format!(
                ". If {one_fin} is {digit}, {} {see} {}. If not, {without_fins}",
                and(targets),
                a(digit)
            ),
        }
    }
}
