//! The law of leftovers, for jigsaws.
//!
//! Some neighbouring lines hold each digit as often as the same number of regions do. Take away the
//! cells that they share, and the *leftovers* of the lines hold the same digits as those of the regions.
//! So a digit that one side's leftovers cannot hold leaves the other's, and a digit that stands in one
//! side's must stand in the other's.
//!
//! For one digit, that is a fish with lines on one side and regions on the other, and so it is proved.

use std::cmp::Reverse;

use ninefold_base::{
    Candidate, CandidateSet, CellSet, CompactSort, Digit, Geometry, House, HouseKind,
};

use super::links::Rivals;
use super::words::{self, Focus, Words};
use super::{Argument, Descriptor, Figure, Flow, Report, finder, report_placement, report_removal};
use crate::position::Position;
use crate::proof::{Constraint, Proof};

pub(super) static LAW_OF_LEFTOVERS: Descriptor = Descriptor {
    id: "law-of-leftovers",
    aliases: &["leftovers"],
    name: "Law of leftovers",
    group: "variants",
    summary: "In a jigsaw, the cells of some lines that lie outside as many regions hold the same digits as the cells of those regions that lie outside the lines.",
    find: finder!(find),
    figure: Figure::Houses,
    example: "214...3654121.3..4.4...1..124.4..1.5\njigsaw AAABBBCAABBBCCADDDCCCEDDFFEEEDFFFFEE",
    near_miss: "214...3.54121.3..4.4...1..124.4..1.5\njigsaw AAABBBCAABBBCCADDDCCCEDDFFEEEDFFFFEE",
};

/// Lines, or as many regions.
struct Side<G: Geometry> {
    houses: Vec<House>,
    leftovers: CellSet<G>,
}

fn find<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    if position.block_kind() != HouseKind::Region {
        return Flow::Continue(());
    }
    for [lines, regions] in pairs(position) {
        for digit in position.digits() {
            compare(position, digit, [&lines, &regions], report)?;
            compare(position, digit, [&regions, &lines], report)?;
        }
    }
    Flow::Continue(())
}

/// Each run of lines with the regions that lie most within it, those with the fewest leftovers first.
fn pairs<G: Geometry>(position: &Position<G>) -> Vec<[Side<G>; 2]> {
    let (size, mut pairs) = (position.size(), Vec::new());
    let cells = |houses: &[House]| -> CellSet<G> {
        houses.iter().map(|&house| position.cells(house)).collect()
    };
    for kind in HouseKind::LINES {
        let all = Vec::from_iter(position.houses_of(kind));
        for (start, end) in
            (0..size).flat_map(|start| (start + 2..=size).map(move |end| (start, end)))
        {
            // A long run from the border has the same leftovers as the short one that it leaves.
            if (start == 0 || end == size) && 2 * (end - start) > size {
                continue;
            }
            let (lines, mut regions) =
                (all[start..end].to_vec(), Vec::from_iter(position.blocks()));
            let band = cells(&lines);
            regions.compact_sort_by_key(|&region| Reverse((position.cells(region) & band).len()));
            regions.truncate(lines.len());
            regions.compact_sort();
            let area = cells(&regions);
            if (1..size).contains(&(band - area).len()) {
                pairs.push([
                    Side { houses: lines, leftovers: band - area },
                    Side { houses: regions, leftovers: area - band },
                ]);
            }
        }
    }
    pairs.compact_sort_by_key(|[lines, _]| (lines.leftovers.len(), lines.houses.len()));
    pairs
}

/// What follows for the leftovers of `here` from those of `there`.
fn compare<G: Geometry>(
    position: &Position<G>,
    digit: Digit,
    sides @ [here, there]: [&Side<G>; 2],
    report: Report<G>,
) -> Flow {
    let places = position.places(digit) & here.leftovers;
    if places.is_empty() {
        return Flow::Continue(());
    }
    let open = |side: &Side<G>| {
        let houses =
            side.houses.iter().filter(|&&house| !position.places_in(house, digit).is_empty());
        Vec::from_iter(houses.map(|&house| Constraint::Digit(house, digit)))
    };
    let [open_here, open_there] = sides.map(open);
    let say = |inference: String| describe(digit, sides, inference);
    // With one open house, this is a single or an intersection.
    if open_here.len() < 2 {
        Flow::Continue(())
    } else if open_here.len() == open_there.len()
        && (position.places(digit) & there.leftovers).is_empty()
    {
        report_removal(report, CandidateSet::of_digit(digit, places), || {
            let any = if position.filled_among(there.leftovers).any(|it| it.digit == digit) {
                "further "
            } else {
                ""
            };
            let inference =
                format!(". There is no room for a {any}{digit} in {}", words::or(there.leftovers));
            (Proof::cover(open_there.clone(), open_here.clone()), say(inference))
        })
    } else if open_here.len() == open_there.len() + 1 {
        let argue = |targets: CandidateSet<G>| -> Argument {
            let (mut proof, mut rivals) =
                (Proof::cover(open_here.clone(), open_there.clone()), Rivals::new(position));
            rivals.aiming(targets, places);
            let further = rivals.links(open_there.iter().copied());
            proof.0.extend(
                (!further.is_empty()).then(|| Proof::cover([], further).0).into_iter().flatten(),
            );
            let filled = position
                .filled_among(there.leftovers)
                .filter(|it| it.digit == digit)
                .map(Candidate::cell);
            (
                proof,
                say(format!(
                    ". {digit} stands in {}, so it must go in {}",
                    words::and(filled),
                    words::or(places)
                )),
            )
        };
        match places.single() {
            Some(cell) => {
                report_placement(report, Candidate::new(cell, digit), || argue(CandidateSet::EMPTY))
            }
            None => {
                let targets = CandidateSet::of_digit(digit, position.seeing_all(digit, places));
                report_removal(report, targets, || argue(targets))
            }
        }
    } else {
        Flow::Continue(())
    }
}

fn describe<G: Geometry>(digit: Digit, [here, there]: [&Side<G>; 2], inference: String) -> Words {
    let [these, those] = [here, there].map(|side| words::houses(side.houses.iter().copied()));
    let pattern = format!(
        "{} hold the same digits as {those}. Leave out the cells that they share, and {} must match {}",
        words::capitalized(these),
        words::and(here.leftovers),
        words::and(there.leftovers)
    );
    Words { focus: Focus::digit(digit), pattern, inference }
}
