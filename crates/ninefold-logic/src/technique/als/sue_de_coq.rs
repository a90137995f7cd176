//! Sue de Coq: a *core* of cells where a line crosses a box, with a set in the line and a set in
//! the box that share none of the core's digits. Together they have just enough digits.

use ninefold_base::{CandidateSet, CellSet, DigitSet, Geometry, House};

use super::{Pattern, named_sets, open_cells, report_smallest_first, seeing_all};
use crate::position::Position;
use crate::proof::{Proof, Role};
use crate::technique::cell_subsets::{Subset, list_subsets};
use crate::technique::links::{Rivals, cell_truths};
use crate::technique::words::{Focus, Words, and, number, or};
use crate::technique::{Descriptor, Figure, Flow, Report, finder};

pub(in crate::technique) static SUE_DE_COQ: Descriptor = Descriptor {
    id: "sue-de-coq",
    aliases: &[],
    name: "Sue de Coq",
    group: "als",
    summary: "Cells where a line crosses a box, with some more in each, need all their digits, which go nowhere else there.",
    find: finder!(find),
    figure: Figure::Houses,
    example: ":::1.+9+5.8...83+5621....+2...9+15+8...+2.3....6.9.+47....+8+765.2......2+819.8.+1+9.3...918...4.:315 417 718 419 719 541 447 947 549 471 571 472 473 775 681 781 683 783 689 789 591 691 791 795 599",
    near_miss: ":::1.+9+5.8...83+5621....+2...9+15+8...+2.3....6.9.+47....+8+765.2......2+819.8.+1+9.3...918...4.:315 417 718 419 719 541 447 947 549 471 571 472 473 775 681 781 683 783 689 789 691 791 795 599",
};

struct SueDeCoq<G: Geometry> {
    /// The line, then the box.
    houses: [House; 2],
    core: Subset<G>,
    /// In the line, then in the box.
    sides: [Subset<G>; 2],
    targets: CandidateSet<G>,
}

fn find<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    let (mut found, mut cores, mut sides) = (Vec::new(), Vec::new(), [Vec::new(), Vec::new()]);
    let open = open_cells(position);
    for block in position.blocks() {
        for line in position.lines() {
            list_subsets(position, position.cells(block) & position.cells(line) & open, &mut cores);
            for &core in &cores {
                let size = core.cells.len();
                if size < 2 || core.digits.len() < size + 2 {
                    continue;
                }
                for (house, sides) in [line, block].into_iter().zip(&mut sides) {
                    list_sides(position, position.cells(house) & open, core, sides);
                }
                for &in_line in &sides[0] {
                    found.extend(sides[1].iter().filter_map(|&in_box| {
                        SueDeCoq::new(position, [line, block], core, [in_line, in_box])
                    }));
                }
            }
        }
    }
    report_smallest_first(position, found, report)
}

/// The sets of a house that must take some of the core's digits, and leave some for the box or
/// line that crosses it.
fn list_sides<G: Geometry>(
    position: &Position<G>,
    house: CellSet<G>,
    core: Subset<G>,
    sides: &mut Vec<Subset<G>>,
) {
    list_subsets(position, house - core.cells, sides);
    sides.retain(|&side| {
        !core.digits.is_subset(side.digits)
            && side.cells.len() > (side.digits - core.digits).len()
            && side.digits.len() > side.cells.len()
    });
}

/// The digits that the pattern must place in the line, and those in the box. One that only the
/// core has is in both.
fn confined(core: DigitSet, [in_line, in_box]: [DigitSet; 2]) -> [DigitSet; 2] {
    [in_line | (core - in_box), in_box | (core - in_line)]
}

impl<G: Geometry> SueDeCoq<G> {
    fn new(
        position: &Position<G>,
        houses: [House; 2],
        core: Subset<G>,
        sides @ [a, b]: [Subset<G>; 2],
    ) -> Option<SueDeCoq<G>> {
        if !(core.digits & a.digits & b.digits).is_empty() || !(a.cells & b.cells).is_empty() {
            return None;
        }
        let cells = core.cells | a.cells | b.cells;
        if cells.len() != (core.digits | a.digits).len() + (b.digits - core.digits).len() {
            return None;
        }
        let confined = confined(core.digits, [a.digits, b.digits]);
        let elsewhere = |side: usize| {
            let others = position.cells(houses[side]) - core.cells - sides[side].cells;
            CandidateSet::product(others, confined[side])
        };
        let targets = (elsewhere(0) | elsewhere(1)) & position.all_candidates();
        (!targets.is_empty()).then_some(SueDeCoq { houses, core, sides, targets })
    }
}

impl<G: Geometry> Pattern<G> for SueDeCoq<G> {
    fn size(&self) -> usize {
        (self.core.cells | self.sides[0].cells | self.sides[1].cells).len()
    }

    fn targets(&self) -> CandidateSet<G> {
        self.targets
    }

    fn proof(&self, position: &Position<G>) -> Proof {
        let confined = confined(self.core.digits, self.sides.map(|side| side.digits));
        let mut rivals = Rivals::new(position);
        for (side, digits) in self.sides.iter().zip(confined) {
            let cells = self.core.cells | side.cells;
            let targets = self.targets & seeing_all(position, cells, digits);
            rivals.aiming(targets, cells);
            digits.iter().for_each(|digit| rivals.among(digit, cells & position.places(digit)));
        }
        Proof::default()
            .and_cover(Role::Pivot, cell_truths(self.core.cells), rivals.links([].into_iter()))
            .and_cover(Role::Set, cell_truths(self.sides[0].cells), [])
            .and_cover(Role::Set, cell_truths(self.sides[1].cells), [])
    }

    fn words(&self, position: &Position<G>) -> Words {
        let ([line, block], core) = (self.houses, self.core.cells);
        let names = named_sets(&self.sides.map(|side| side.cells), position);
        let [in_line, in_box] = confined(self.core.digits, self.sides.map(|side| side.digits));
        let size = number(self.size());
        Words {
            focus: Focus::House(block),
            pattern: format!(
                "Where {line} crosses {block}, {} can only be {}. Add set {} from the {} and set {} from the {}",
                and(core),
                or(position.digits_of(core)),
                names[0],
                line.kind().name(),
                names[1],
                block.kind().name(),
            ),
            inference: format!(
                ". These {size} cells can take {} once each in {line}, and {} once each in {block}. That is only just enough, so those digits go nowhere else in those houses",
                and(in_line),
                and(in_box)
            ),
        }
    }
}
