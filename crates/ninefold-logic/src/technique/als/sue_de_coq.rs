//! Sue de Coq: a *core* of cells where a line crosses a box, with one *side* set in the line and one in
//! the box. No digit of the core is in both sides, and together the cells have just enough digits.

use ninefold_base::{CandidateSet, CellSet, DigitSet, Geometry, House};

use super::graph::usable_cells;
use super::pattern::{Pattern, named_sets, report_smallest_first, seeing_all};
use crate::position::Position;
use crate::proof::{Proof, Role};
use crate::technique::cell_subsets::{Subset, list_subsets};
use crate::technique::links::{LinkChooser, cell_truths};
use crate::technique::words::{Focus, Words, and, number, or};
use crate::technique::{Descriptor, Figure, Flow, Report, finder};

pub(in crate::technique) static SUE_DE_COQ: Descriptor = Descriptor {
    id: "sue-de-coq",
    aliases: &[],
    name: "Sue de Coq",
    group: "als",
    summary: "Take cells where a row or column crosses a box, and a few more from each. If they have only as many digits as cells, and none can repeat, they use them all, and the cells around them cannot.",
    find: finder!(find),
    figure: Figure::Houses,
    example: ":::1.+9+5.8...83+5621....+2...9+15+8...+2.3....6.9.+47....+8+765.2......2+819.8.+1+9.3...918...4.:315 417 718 419 719 541 447 947 549 471 571 472 473 775 681 781 683 783 689 789 591 691 791 795 599",
    near_miss: ":::1.+9+5.8...83+5621....+2...9+15+8...+2.3....6.9.+47....+8+765.2......2+819.8.+1+9.3...918...4.:315 417 718 419 719 541 447 947 549 471 571 472 473 775 681 781 683 783 689 789 691 791 795 599",
};

/// Each array has the line's part, and then the box's.
struct SueDeCoq<G: Geometry> {
    houses: [House; 2],
    core: Subset<G>,
    sides: [Subset<G>; 2],
    targets: CandidateSet<G>,
}

fn find<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    let usable = usable_cells(position);
    let mut found = Vec::new();
    let mut cores = Vec::new();
    let mut line_sides = Vec::new();
    let mut block_sides = Vec::new();
    for block in position.blocks() {
        let in_block = position.cells(block) & usable;
        for line in position.lines() {
            let in_line = position.cells(line) & usable;
            list_subsets(position, in_block & in_line, &mut cores);
            for &core in &cores {
                let size = core.cells.len();
                if size < 2 || core.digits.len() < size + 2 {
                    continue;
                }
                list_sides(position, in_line, core, &mut line_sides);
                list_sides(position, in_block, core, &mut block_sides);
                for &line_side in &line_sides {
                    for &block_side in &block_sides {
                        let sides = [line_side, block_side];
                        found.extend(SueDeCoq::new(position, [line, block], core, sides));
                    }
                }
            }
        }
    }
    report_smallest_first(position, found, report)
}

/// Replaces `sides` with the sets among a house's cells that must take some of the core's digits, and
/// that leave some for the box or line that crosses it.
fn list_sides<G: Geometry>(
    position: &Position<G>,
    house: CellSet<G>,
    core: Subset<G>,
    sides: &mut Vec<Subset<G>>,
) {
    list_subsets(position, house - core.cells, sides);
    sides.retain(|&side| {
        let leaves_core_digit = !core.digits.is_subset(side.digits);
        let takes_core_digit = || side.cells.len() > (side.digits - core.digits).len();
        let is_unlocked = || side.digits.len() > side.cells.len();
        leaves_core_digit && takes_core_digit() && is_unlocked()
    });
}

/// The digits that the pattern must place in the line, and those that it must place in the box. A digit
/// that only the core has is in both lists.
fn confined(core: DigitSet, [in_line, in_box]: [DigitSet; 2]) -> [DigitSet; 2] {
    [in_line | (core - in_box), in_box | (core - in_line)]
}

impl<G: Geometry> SueDeCoq<G> {
    /// The pattern of a core and two sides, if they make one and it removes something.
    fn new(
        position: &Position<G>,
        houses: [House; 2],
        core: Subset<G>,
        sides: [Subset<G>; 2],
    ) -> Option<SueDeCoq<G>> {
        let [in_line, in_box] = sides;
        if !(core.digits & in_line.digits & in_box.digits).is_empty()
            || !(in_line.cells & in_box.cells).is_empty()
        {
            return None;
        }
        // A digit of the core fits once in the whole pattern, and any other digit once in each side.
        let capacity = (core.digits | in_line.digits).len() + (in_box.digits - core.digits).len();
        if (core.cells | in_line.cells | in_box.cells).len() != capacity {
            return None;
        }
        let confined = confined(core.digits, [in_line.digits, in_box.digits]);
        let rest_of_house = |side: usize| {
            let others = position.cells(houses[side]) - core.cells - sides[side].cells;
            CandidateSet::product(others, confined[side])
        };
        let targets = (rest_of_house(0) | rest_of_house(1)) & position.all_candidates();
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
        let mut chooser = LinkChooser::new(position);
        for (side, digits) in self.sides.iter().zip(confined) {
            let cells = self.core.cells | side.cells;
            let targets = self.targets & seeing_all(position, cells, digits);
            chooser.each_rules_out(targets, cells);
            for digit in digits {
                chooser.at_most_once(digit, cells & position.places(digit));
            }
        }
        Proof::default()
            .and_cover(Role::Pivot, cell_truths(self.core.cells), chooser.links())
            .and_cover(Role::Set, cell_truths(self.sides[0].cells), [])
            .and_cover(Role::Set, cell_truths(self.sides[1].cells), [])
    }

    fn words(&self, position: &Position<G>) -> Words {
        let [line, block] = self.houses;
        let core = self.core.cells;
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
