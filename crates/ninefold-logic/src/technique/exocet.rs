//! The junior exocet: the digits of two *base* cells must come again in two *target* cells.
//!
//! ```text
//! B B . | . . . | . . .     B  base cells, with three or four digits between them
//! . . . | T . . | c . .     T  targets
//! . . . | c . . | T . .     c  their companions, which have none of those digits
//! ------+-------+------
//! . . S | S . . | S . .     S  the three cross-lines, outside the band
//! ```
//!
//! Each cross-line needs each base digit. If two rows hold all of a digit's places among the cells S,
//! one cross-line has it in the band. Where that digit is in the base, only a target is left for it.
//! The base has two digits, so they fill both targets.

use ninefold_base::classic::{ClassicCell, ClassicHouse, NINE_DIGITS};
use ninefold_base::{
    CandidateSet, Cell, CellSet, CompactSort, Digit, DigitSet, House, HouseKind, bits,
};

use super::links::cell_truths;
use super::words::{Focus, Words, and, clauses, houses, or};
use super::{Descriptor, Figure, Flow, Report, by_classic_rules, finder, report_removal};
use crate::position::Position;
use crate::proof::{Proof, ProofConstraint, Role};

pub(super) static EXOCET: Descriptor = Descriptor {
    id: "exocet",
    aliases: &["junior-exocet"],
    name: "Junior exocet",
    group: "exotic",
    summary: "Two base cells in one box pass their digits on to two target cells in the boxes beside it, since three crossing rows or columns leave no other room. The targets can hold only candidates of the base.",
    find: finder!(|position, report| by_classic_rules(position, report, find)),
    figure: Figure::Houses,
    // Golden Nugget, by tarek.
    example: ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
    near_miss: "........9.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
};

/// Two base cells, and the houses that they lie in.
struct Base {
    cells: CellSet,
    digits: DigitSet,
    line: House,
    block: House,
    /// The third cell where the line crosses the box. One cross-line passes through it.
    third_cell: Cell,
    /// The kind of the cross-lines.
    across: HouseKind,
    /// The cells of the three boxes along the line. For a column, this is a stack.
    band: CellSet,
}

/// Why a digit must be in the band in one of the cross-lines: outside the band, its places in some of
/// them lie in fewer cover lines.
struct DigitCover {
    digit: Digit,
    cross_lines: Vec<House>,
    covers: Vec<House>,
}

/// Each way to choose some of the three cross-lines, as a mask, with the fewest first.
const CROSS_LINE_CHOICES: [u8; 7] = [0b001, 0b010, 0b100, 0b011, 0b101, 0b110, 0b111];

fn find(position: &Position, report: Report) -> Flow {
    for (along, across) in
        [(HouseKind::Row, HouseKind::Column), (HouseKind::Column, HouseKind::Row)]
    {
        for line in House::all_of(along) {
            let boxes = line.crossing(HouseKind::Box);
            let band = boxes.iter().map(|block| block.cells()).collect();
            for third_cell in line.cells() {
                let block = third_cell.house(HouseKind::Box);
                let cells = (line.cells() & block.cells()).without(third_cell);
                let digits = position.digits_of(cells);
                if cells.is_subset(position.empty_cells()) && matches!(digits.len(), 3 | 4) {
                    let base = Base { cells, digits, line, block, third_cell, across, band };
                    base.try_targets(position, report)?;
                }
            }
        }
    }
    Flow::Continue(())
}

impl Base {
    /// Tries each two target cells that lie in different boxes.
    fn try_targets(&self, position: &Position, report: Report) -> Flow {
        let possible = self.possible_targets(position);
        for first in possible {
            let in_other_box = possible - first.house(HouseKind::Box).cells();
            for second in in_other_box.iter().filter(|&second| second > first) {
                let cross_lines =
                    [self.third_cell, first, second].map(|cell| cell.house(self.across));
                let covers =
                    self.digits.iter().map(|digit| self.cover(position, digit, cross_lines));
                let Some(covers) = covers.collect::<Option<Vec<_>>>() else { continue };

                let targets = CellSet::of(first) | CellSet::of(second);
                let other_digits = CandidateSet::product(targets, NINE_DIGITS - self.digits);
                report_removal(report, other_digits & position.all_candidates(), || {
                    (self.proof(targets, &covers), self.describe(targets, &covers))
                })?;
            }
        }
        Flow::Continue(())
    }

    /// The cells of the band that do not see the base, and that have a base digit while their
    /// companion has none.
    fn possible_targets(&self, position: &Position) -> CellSet {
        let with_base_digit: CellSet =
            self.digits.iter().map(|digit| position.places(digit)).collect();
        let unseen = with_base_digit & (self.band - self.line.cells() - self.block.cells());
        let is_alone = |&cell: &Cell| (unseen & cell.house(self.across).cells()).len() == 1;
        unseen.iter().filter(is_alone).collect()
    }

    /// The fewest of these cross-lines that force the digit into the band, with their cover lines.
    fn cover(
        &self,
        position: &Position,
        digit: Digit,
        cross_lines: [House; 3],
    ) -> Option<DigitCover> {
        for choice in CROSS_LINE_CHOICES {
            let chosen = bits(choice).map(|index| cross_lines[index]);
            let places = chosen.clone().map(|line| position.places_in(line, digit));
            let outside_band = places.clone().collect::<CellSet>() - self.band;
            let covers = House::all_of(self.line.kind())
                .filter(|line| !(line.cells() & outside_band).is_empty());
            let has_too_few_covers = covers.clone().count() < chosen.clone().count();
            // A line in which the digit is placed already has no places, and forces nothing.
            if has_too_few_covers && places.clone().all(|places| !places.is_empty()) {
                return Some(DigitCover {
                    digit,
                    cross_lines: chosen.collect(),
                    covers: covers.collect(),
                });
            }
        }
        None
    }

    fn proof(&self, targets: CellSet, covers: &[DigitCover]) -> Proof {
        let mut links = Vec::new();
        for digit in self.digits {
            links.push(ProofConstraint::Digit(self.line, digit));
            links.push(ProofConstraint::Digit(self.block, digit));
        }
        links.extend(targets.iter().map(ProofConstraint::Cell));
        let mut proof = Proof::default().and_cover(Role::Pivot, cell_truths(self.cells), links);
        for DigitCover { digit, cross_lines, covers } in covers {
            let of_digit = |&house: &House| ProofConstraint::Digit(house, *digit);
            let truths = cross_lines.iter().map(of_digit);
            proof = proof.and_cover(Role::Base, truths, covers.iter().map(of_digit));
        }
        proof
    }

    fn describe(&self, targets: CellSet, covers: &[DigitCover]) -> Words {
        let chute = if self.line.kind() == HouseKind::Row { "band" } else { "stack" };
        Words {
            focus: Focus::House(self.block),
            pattern: format!(
                "The base cells {} hold two of {}. Outside their {chute}, {}",
                and(self.cells),
                and(self.digits),
                clauses(covers.iter().map(DigitCover::describe).collect())
            ),
            inference: format!(
                ". So one of those lines has each digit inside the {chute}, and for a digit of the base that can only be in {}. The two base digits fill both of these targets",
                or(targets)
            ),
        }
    }
}

impl DigitCover {
    fn describe(&self) -> String {
        let digit = self.digit;
        let mut cross_lines = self.cross_lines.clone();
        cross_lines.compact_sort();
        let cross_lines = houses(cross_lines);
        if self.covers.is_empty() {
            format!("{cross_lines} has no place for {digit}")
        } else {
            format!("{cross_lines} have {digit} only in {}", houses(self.covers.iter().copied()))
        }
    }
}
