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
use ninefold_base::{CandidateSet, Cell, CellSet, CompactSort, Digit, DigitSet, House, HouseKind};

use super::links::cell_truths;
use super::words::{Focus, Words, and, clauses, houses, or};
use super::{Descriptor, Figure, Flow, Report, by_classic_rules, finder, report_removal};
use crate::position::Position;
use crate::proof::{Constraint, Proof, Role};

pub(super) static EXOCET: Descriptor = Descriptor {
    id: "exocet",
    aliases: &["junior-exocet"],
    name: "Junior exocet",
    group: "exotic",
    summary: "Whichever digits two base cells have must come again in two target cells, which lose all others.",
    find: finder!(|position, report| by_classic_rules(position, report, find)),
    figure: Figure::Houses,
    // Golden Nugget, by tarek.
    example: ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
    near_miss: "........9.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
};

struct Base {
    cells: CellSet,
    digits: DigitSet,
    line: House,
    block: House,
    /// The kind of the cross-lines.
    across: HouseKind,
    band: CellSet,
}

/// Cross-lines whose places for a digit outside the band lie in fewer lines than they are.
struct Squeeze {
    digit: Digit,
    cross_lines: Vec<House>,
    covers: Vec<House>,
}

fn find(position: &Position, report: Report) -> Flow {
    for (along, across) in
        [(HouseKind::Row, HouseKind::Column), (HouseKind::Column, HouseKind::Row)]
    {
        for line in House::all_of(along) {
            let boxes = line.crossing(HouseKind::Box);
            let band = boxes.iter().map(|block| block.cells()).collect();
            for spare in line.cells() {
                let block = spare.house(HouseKind::Box);
                let cells = (line.cells() & block.cells()).without(spare);
                let digits = position.digits_of(cells);
                if cells.is_subset(position.empty_cells()) && matches!(digits.len(), 3 | 4) {
                    Base { cells, digits, line, block, across, band }
                        .try_targets(position, spare, report)?;
                }
            }
        }
    }
    Flow::Continue(())
}

impl Base {
    /// `spare` is the third cell of the base's line in its box.
    fn try_targets(&self, position: &Position, spare: Cell, report: Report) -> Flow {
        let holders: CellSet = self.digits.iter().map(|digit| position.places(digit)).collect();
        let unseen = holders & (self.band - self.line.cells() - self.block.cells());
        let is_target = |&cell: &Cell| (unseen & cell.house(self.across).cells()).len() == 1;
        let targets: CellSet = unseen.iter().filter(is_target).collect();
        for first in targets {
            let others = targets - first.house(HouseKind::Box).cells();
            for second in others.iter().filter(|&second| second > first) {
                let pair = CellSet::of(first) | CellSet::of(second);
                let foreign = CandidateSet::product(pair, NINE_DIGITS - self.digits)
                    & position.all_candidates();
                let cross_lines = [spare, first, second].map(|cell| cell.house(self.across));
                let squeezes =
                    self.digits.iter().map(|digit| self.squeeze(position, digit, cross_lines));
                if let Some(squeezes) = squeezes.collect::<Option<Vec<_>>>() {
                    report_removal(report, foreign, || {
                        (self.cite(pair, &squeezes), self.describe(pair, &squeezes))
                    })?;
                }
            }
        }
        Flow::Continue(())
    }

    fn squeeze(
        &self,
        position: &Position,
        digit: Digit,
        cross_lines: [House; 3],
    ) -> Option<Squeeze> {
        [0b001, 0b010, 0b100, 0b011, 0b101, 0b110, 0b111].into_iter().find_map(|choice: u8| {
            let chosen =
                (0..3).filter(|index| choice >> index & 1 == 1).map(|index| cross_lines[index]);
            let places = chosen.clone().map(|line| position.places_in(line, digit));
            let outside = places.clone().collect::<CellSet>() - self.band;
            let covers =
                House::all_of(self.line.kind()).filter(|line| !(line.cells() & outside).is_empty());
            let is_tight = covers.clone().count() < chosen.clone().count();
            (is_tight && places.clone().all(|places| !places.is_empty())).then(|| Squeeze {
                digit,
                cross_lines: chosen.collect(),
                covers: covers.collect(),
            })
        })
    }

    fn cite(&self, targets: CellSet, squeezes: &[Squeeze]) -> Proof {
        let seen = self
            .digits
            .iter()
            .flat_map(|digit| [self.line, self.block].map(|house| Constraint::Digit(house, digit)));
        let mut proof = Proof::default().and_cover(
            Role::Pivot,
            cell_truths(self.cells),
            seen.chain(cell_truths(targets)),
        );
        for Squeeze { digit, cross_lines, covers } in squeezes {
            let of_digit = |&house: &House| Constraint::Digit(house, *digit);
            proof = proof.and_cover(
                Role::Base,
                cross_lines.iter().map(of_digit),
                covers.iter().map(of_digit),
            );
        }
        proof
    }

    fn describe(&self, targets: CellSet, squeezes: &[Squeeze]) -> Words {
        let chute = if self.line.kind() == HouseKind::Row { "band" } else { "stack" };
        let reasons = squeezes.iter().map(|Squeeze { digit, cross_lines, covers }| {
            let mut cross_lines = cross_lines.clone();
            cross_lines.compact_sort();
            match covers.is_empty() {
                true => format!("{} has no place for {digit}", houses(cross_lines)),
                false => format!(
                    "{} have {digit} only in {}",
                    houses(cross_lines),
                    houses(covers.iter().copied())
                ),
            }
        });
        Words {
            focus: Focus::House(self.block),
            pattern: format!(
                "The base cells {} hold two of {}. Outside their {chute}, {}",
                and(self.cells),
                and(self.digits),
                clauses(reasons.collect())
            ),
            inference: format!(
                ". So one of those lines has each digit inside the {chute}, and for a digit of the base that can only be in {}. The two base digits fill both of these targets",
                or(targets)
            ),
        }
    }
}
