//! Sudoku Explainer's choice among unique rectangles, unique loops and bivalue universal graves
//! (BUGs). Like Explainer, this takes the solution to be unique without checking.

use ninefold_base::classic::{ClassicCell, ClassicHouse, NINE_DIGITS};
use ninefold_base::{CandidateSet, Cell, CellSet, DigitSet, House};
use ninefold_logic::position::Position;
use ninefold_logic::proof::{Conclusions, Deadly};
use ninefold_logic::technique::Technique;
use ninefold_logic::technique::uniqueness::escapes::{
    by_conjugate_pair, by_lone_cell, by_lone_digit, combinations, naked_subsets,
};
use ninefold_logic::technique::uniqueness::{bug, loops};

use super::rating::RatedStep;

/// The rating of a BUG of type 1, in tenths. The other types add to it.
const BUG_TENTHS: u8 = 56;

/// One way to draw a conclusion from a rectangle or loop.
struct LoopUse {
    /// The type, from 1 to 4.
    type_number: u8,
    /// The tenths that it adds to the rating of the loop.
    bonus: u8,
    /// What it removes, which may be nothing.
    targets: CandidateSet,
}

/// The rectangle or loop with the lowest rating. Ties go to the lowest type, and then to the first
/// that is found.
pub(super) fn unique_loop(position: &Position) -> Option<RatedStep> {
    let mut best = None;
    let mut best_rank = (u8::MAX, u8::MAX);
    loops::for_each(position, &mut |cells, digits| {
        let deadly = Deadly::new(CandidateSet::product(cells, digits), position);
        let length = cells.len();
        let technique =
            if length == 4 { Technique::UNIQUE_RECTANGLE } else { Technique::UNIQUE_LOOP };
        let base = match length {
            4 => 45,
            6 => 46,
            8 => 47,
            _ => 50,
        };
        for_each_use(&deadly, position, &mut |LoopUse { type_number, bonus, targets }| {
            let tenths = base + bonus;
            // Explainer adds in floating point. These two sums fall just short, and so win any tie.
            let falls_short = length == 6 && matches!(tenths, 47 | 49);
            let rank = (tenths, if falls_short { 0 } else { type_number });
            if !targets.is_empty() && rank < best_rank {
                best_rank = rank;
                best = removal(tenths, technique, targets);
            }
        });
    });
    best
}

/// Visits each use of a loop, in Explainer's order.
fn for_each_use(deadly: &Deadly, position: &Position, visit: &mut impl FnMut(LoopUse)) {
    visit(LoopUse { type_number: 1, bonus: 0, targets: by_lone_cell(deadly, position) });
    visit(LoopUse { type_number: 2, bonus: 0, targets: by_lone_digit(deadly, position) });
    let escaping = deadly.escapes.cells();
    if escaping.len() != 2 || shared_houses(escaping).next().is_none() {
        return;
    }
    for_each_subset_use(deadly, position, visit);
    if let Some(pair) = by_conjugate_pair(deadly, position) {
        visit(LoopUse { type_number: 4, bonus: 0, targets: pair.targets });
    }
}

/// Visits the uses of type 3, in which the two escaping cells act as one cell of a subset.
fn for_each_subset_use(deadly: &Deadly, position: &Position, visit: &mut impl FnMut(LoopUse)) {
    let escaping = deadly.escapes.cells();
    let extra = deadly.escapes.digits();
    if extra.len() < 2 {
        return;
    }
    let mut extra_in_both = extra;
    for cell in escaping {
        extra_in_both &= position.candidates(cell);
    }
    for size in extra.len()..=4 {
        for house in shared_houses(escaping) {
            let empty_count = (house.cells() & position.empty_cells()).len();
            if empty_count >= 2 * size {
                for (cells, digits) in naked_subsets(deadly, position, house, size) {
                    if digits == position.digits_of(cells) | extra_in_both {
                        let targets =
                            candidates_in(house.cells() - cells - escaping, digits, position);
                        visit(LoopUse { type_number: 3, bonus: size as u8 - 1, targets });
                    }
                }
            }
            if empty_count > 2 * size {
                for targets in hidden_subsets(deadly, position, house, size) {
                    visit(LoopUse { type_number: 3, bonus: size as u8 - 2, targets });
                }
            }
        }
    }
}

/// The targets of each hidden subset that includes the loop's two digits, and counts the two
/// escaping cells as one place.
fn hidden_subsets(
    deadly: &Deadly,
    position: &Position,
    house: House,
    size: usize,
) -> impl Iterator<Item = CandidateSet> {
    let loop_digits = deadly.pattern.digits();
    let other_cells = house.cells() - deadly.escapes.cells();
    let other_digits = position.digits_of(other_cells) - loop_digits - deadly.escapes.digits();
    // `combinations` takes cells, so each digit is stood in for by the cell with the same index.
    let as_cells: CellSet =
        other_digits.iter().map(|digit| Cell::from_index(digit.index())).collect();
    combinations(as_cells, size - 2).filter_map(move |chosen| {
        let digits = loop_digits | DigitSet::from_bits(chosen.bits() as u32);
        let places: CellSet = digits.iter().map(|digit| position.places(digit)).collect();
        let cells = other_cells & places;
        (cells.len() == size - 1).then(|| candidates_in(cells, NINE_DIGITS - digits, position))
    })
}

/// The first type of BUG that removes something, in the order 1, 2, 4, 3.
pub(super) fn bug(position: &Position) -> Option<RatedStep> {
    let (grave, first_escape) = bug::grave(position)?;
    let step = |bonus, targets| removal(BUG_TENTHS + bonus, Technique::BUG, targets);
    step(0, by_lone_cell(&grave, position))
        .or_else(|| step(1, by_lone_digit(&grave, position)))
        .or_else(|| step(1, by_conjugate_pair(&grave, position)?.targets))
        .or_else(|| bug_with_subset(&grave, first_escape, position))
}

/// The first BUG of type 3, in which the escaping cells act as one cell of a naked subset.
fn bug_with_subset(grave: &Deadly, first_escape: Cell, position: &Position) -> Option<RatedStep> {
    let escaping = grave.escapes.cells();
    if grave.escapes.digits().len() < 2 {
        return None;
    }
    // Subsets go in the peer order of the first escaping cell, which starts with its box.
    let in_box = first_escape.houses()[0].cells();
    let order = |cells: CellSet| ((cells - in_box).bits(), (cells & in_box).bits());
    for house in shared_houses(escaping) {
        for size in 2..=6 {
            let mut best = None;
            for (cells, digits) in naked_subsets(grave, position, house, size) {
                if digits != position.digits_of(cells) {
                    continue;
                }
                let targets = candidates_in(house.cells() - cells - escaping, digits, position);
                if !targets.is_empty() && best.is_none_or(|(least, _)| order(cells) < least) {
                    best = Some((order(cells), targets));
                }
            }
            if let Some((_, targets)) = best {
                return removal(BUG_TENTHS + size as u8, Technique::BUG, targets);
            }
        }
    }
    None
}

/// The houses that hold all these cells. Unlike `Position::houses_containing` it gives the box first,
/// and that order can decide a rating.
fn shared_houses(cells: CellSet) -> impl Iterator<Item = House> {
    let houses = cells.first().into_iter().flat_map(Cell::houses);
    houses.filter(move |house| cells.is_subset(house.cells()))
}

fn candidates_in(cells: CellSet, digits: DigitSet, position: &Position) -> CandidateSet {
    position.all_candidates() & CandidateSet::product(cells, digits)
}

/// The step that removes these targets, unless there are none.
fn removal(tenths: u8, technique: Technique, targets: CandidateSet) -> Option<RatedStep> {
    if targets.is_empty() {
        return None;
    }
    Some(RatedStep { tenths, technique, conclusions: Conclusions::Remove(targets) })
}
