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

use super::links::LinkChooser;
use super::words::{self, Focus, Words};
use super::{Argument, Descriptor, Figure, Flow, Report, finder, report_placement, report_removal};
use crate::position::Position;
use crate::proof::{Proof, ProofConstraint};

pub(super) static LAW_OF_LEFTOVERS: Descriptor = Descriptor {
    id: "law-of-leftovers",
    aliases: &["leftovers"],
    name: "Law of leftovers",
    group: "variants",
    summary: "In a jigsaw, take some rows or columns, and as many regions that nearly cover them. The cells that stick out hold the same digits as the cells that are left out.",
    find: finder!(find),
    figure: Figure::Houses,
    example: "214...3654121.3..4.4...1..124.4..1.5\njigsaw AAABBBCAABBBCCADDDCCCEDDFFEEEDFFFFEE",
    near_miss: "214...3.54121.3..4.4...1..124.4..1.5\njigsaw AAABBBCAABBBCCADDDCCCEDDFFEEEDFFFFEE",
};

/// Some lines, or as many regions.
struct Side<G: Geometry> {
    houses: Vec<House>,
    /// The cells of those houses that the other side does not have.
    leftovers: CellSet<G>,
}

fn find<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    if position.block_kind() != HouseKind::Region {
        return Flow::Continue(());
    }
    for [lines, regions] in matched_sides(position) {
        for digit in position.digits() {
            Comparison { position, digit, here: &lines, there: &regions }.find(report)?;
            Comparison { position, digit, here: &regions, there: &lines }.find(report)?;
        }
    }
    Flow::Continue(())
}

/// Each run of lines with the regions that lie most within it, those with the fewest leftovers first.
fn matched_sides<G: Geometry>(position: &Position<G>) -> Vec<[Side<G>; 2]> {
    let size = position.size();
    let mut matched = Vec::new();
    for kind in HouseKind::LINES {
        let lines = Vec::from_iter(position.houses_of(kind));
        for start in 0..size {
            for end in start + 2..=size {
                // A long run from the border has the same leftovers as the short run of the other lines.
                let is_redundant = (start == 0 || end == size) && 2 * (end - start) > size;
                if !is_redundant {
                    matched.extend(match_with_regions(position, &lines[start..end]));
                }
            }
        }
    }
    matched.compact_sort_by_key(|[lines, _]| (lines.leftovers.len(), lines.houses.len()));
    matched
}

/// The lines and the regions that lie most within them, if they have some leftovers but fewer than a house.
fn match_with_regions<G: Geometry>(
    position: &Position<G>,
    lines: &[House],
) -> Option<[Side<G>; 2]> {
    let cells_of = |houses: &[House]| -> CellSet<G> {
        houses.iter().map(|&house| position.cells(house)).collect()
    };
    let in_lines = cells_of(lines);
    let mut regions = Vec::from_iter(position.blocks());
    regions.compact_sort_by_key(|&region| Reverse((position.cells(region) & in_lines).len()));
    regions.truncate(lines.len());
    regions.compact_sort();
    let in_regions = cells_of(&regions);

    if !(1..position.size()).contains(&(in_lines - in_regions).len()) {
        return None;
    }
    Some([
        Side { houses: lines.to_vec(), leftovers: in_lines - in_regions },
        Side { houses: regions, leftovers: in_regions - in_lines },
    ])
}

/// What follows for one digit in the leftovers of `here`, from the leftovers of `there`.
struct Comparison<'a, G: Geometry> {
    position: &'a Position<G>,
    digit: Digit,
    here: &'a Side<G>,
    there: &'a Side<G>,
}

impl<G: Geometry> Comparison<'_, G> {
    fn find(&self, report: Report<G>) -> Flow {
        let places = self.places(self.here);
        if places.is_empty() {
            return Flow::Continue(());
        }
        let open_here = self.open_houses(self.here).count();
        let open_there = self.open_houses(self.there).count();
        // With one open house, this is a single or an intersection.
        if open_here < 2 {
            return Flow::Continue(());
        }
        if open_here == open_there && self.places(self.there).is_empty() {
            let targets = CandidateSet::of_digit(self.digit, places);
            return report_removal(report, targets, || self.argue_absent());
        }
        if open_here != open_there + 1 {
            return Flow::Continue(());
        }
        if let Some(cell) = places.single() {
            let placed = Candidate::new(cell, self.digit);
            return report_placement(report, placed, || self.argue_present(CandidateSet::EMPTY));
        }
        let targets =
            CandidateSet::of_digit(self.digit, self.position.seeing_all(self.digit, places));
        report_removal(report, targets, || self.argue_present(targets))
    }

    /// The leftovers of a side in which the digit is a candidate.
    fn places(&self, side: &Side<G>) -> CellSet<G> {
        self.position.places(self.digit) & side.leftovers
    }

    /// The leftovers of a side that are filled with the digit.
    fn placed(&self, side: &Side<G>) -> CellSet<G> {
        let filled = self.position.filled_among(side.leftovers);
        filled.filter(|placed| placed.digit == self.digit).map(Candidate::cell).collect()
    }

    /// The digit in each house of a side that does not have it yet.
    fn open_houses(&self, side: &Side<G>) -> impl Iterator<Item = ProofConstraint> + Clone {
        let houses = side.houses.iter().copied();
        let open = houses.filter(|&house| !self.position.places_in(house, self.digit).is_empty());
        open.map(|house| ProofConstraint::Digit(house, self.digit))
    }

    /// The leftovers there have no room for the digit, so those here cannot have it.
    fn argue_absent(&self) -> Argument {
        let proof = Proof::cover(self.open_houses(self.there), self.open_houses(self.here));
        let further = if self.placed(self.there).is_empty() { "" } else { "further " };
        let cells = words::or(self.there.leftovers);
        let inference = format!(". There is no room for a {further}{} in {cells}", self.digit);
        (proof, self.describe(inference))
    }

    /// The leftovers there have the digit once more than those here, so one of its places here holds it.
    /// The targets see all those places.
    fn argue_present(&self, targets: CandidateSet<G>) -> Argument {
        let places = self.places(self.here);
        let mut proof = Proof::cover(self.open_houses(self.here), self.open_houses(self.there));
        let mut chooser = LinkChooser::new(self.position);
        chooser.each_rules_out(targets, places);
        let further_links = chooser.links_beyond(&Vec::from_iter(self.open_houses(self.there)));
        if !further_links.is_empty() {
            proof.0.extend(Proof::cover([], further_links).0);
        }
        let inference = format!(
            ". {} stands in {}, so it must go in {}",
            self.digit,
            words::and(self.placed(self.there)),
            words::or(places)
        );
        (proof, self.describe(inference))
    }

    fn describe(&self, inference: String) -> Words {
        let pattern = format!(
            "{} hold the same digits as {}. Leave out the cells that they share, and {} must match {}",
            words::capitalized(words::houses(self.here.houses.iter().copied())),
            words::houses(self.there.houses.iter().copied()),
            words::and(self.here.leftovers),
            words::and(self.there.leftovers)
        );
        Words { focus: Focus::digit(self.digit), pattern, inference }
    }
}
