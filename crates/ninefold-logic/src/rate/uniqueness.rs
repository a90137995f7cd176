//! Sudoku Explainer's choice among unique rectangles, unique loops and graves. Like it, these
//! take the solution to be unique without asking.

use ninefold_base::classic::{ClassicCell, ClassicHouse, NINE_DIGITS};
use ninefold_base::{CandidateSet, Cell, CellSet, DigitSet, House};

use super::Scored;
use crate::position::Position;
use crate::proof::{Conclusions, Deadly};
use crate::technique::Technique;
use crate::technique::uniqueness::escapes::{
    by_conjugate_pair, by_lone_cell, by_lone_digit, choose, naked_subsets,
};
use crate::technique::uniqueness::{bug, loops};

/// The rectangle or loop with the lowest rating, then the lowest type, then the first found.
pub(super) fn unique_loop(position: &Position) -> Option<Scored> {
    let mut best: Option<((u8, u8), usize, CandidateSet)> = None;
    loops::for_each(position, &mut |cells, digits| {
        let deadly = Deadly::new(CandidateSet::product(cells, digits), position);
        let base = match cells.len() {
            4 => 45,
            6 => 46,
            8 => 47,
            _ => 50,
        };
        for_each_use(&deadly, position, &mut |number, bonus, targets| {
            let tenths = base + bonus as u8;
            // Explainer adds in floating point, and these two sums fall just short.
            let is_rounded_down = cells.len() == 6 && matches!(tenths, 47 | 49);
            let rank = (tenths, if is_rounded_down { 0 } else { number });
            if !targets.is_empty() && best.is_none_or(|(lowest, ..)| rank < lowest) {
                best = Some((rank, cells.len(), targets));
            }
        });
    });
    let ((tenths, _), length, targets) = best?;
    scored(
        tenths,
        if length == 4 { Technique::UNIQUE_RECTANGLE } else { Technique::UNIQUE_LOOP },
        targets,
    )
}

/// Offers each type of a loop, with the tenths that it adds and what it removes, if anything.
fn for_each_use(
    deadly: &Deadly,
    position: &Position,
    offer: &mut impl FnMut(u8, usize, CandidateSet),
) {
    let (escaping, extra) = (deadly.escapes.cells(), deadly.escapes.digits());
    offer(1, 0, by_lone_cell(deadly, position));
    offer(2, 0, by_lone_digit(deadly, position));
    if escaping.len() != 2 || shared_houses(escaping).next().is_none() {
        return;
    }
    let in_both = escaping.iter().fold(extra, |all, cell| all & position.candidates(cell));
    for size in (extra.len()..=4).filter(|_| extra.len() > 1) {
        for house in shared_houses(escaping) {
            let empty = (house.cells() & position.empty_cells()).len();
            if empty >= 2 * size {
                for (cells, digits) in naked_subsets(deadly, position, house, size) {
                    if digits == position.digits_of(cells) | in_both {
                        let rest = house.cells() - cells - escaping;
                        offer(3, size - 1, candidates_in(rest, digits, position));
                    }
                }
            }
            if empty > 2 * size {
                hidden_subsets(deadly, position, house, size)
                    .for_each(|targets| offer(3, size - 2, targets));
            }
        }
    }
    if let Some((_, targets)) = by_conjugate_pair(deadly, position) {
        offer(4, 0, targets);
    }
}

/// What is removed by each hidden subset that has the loop's digits, and its two escaping cells
/// as one place.
fn hidden_subsets(
    deadly: &Deadly,
    position: &Position,
    house: House,
    size: usize,
) -> impl Iterator<Item = CandidateSet> {
    let (pair, others) = (deadly.pattern.digits(), house.cells() - deadly.escapes.cells());
    let further = position.digits_of(others) - pair - deadly.escapes.digits();
    // A set of digits is chosen as the cells with the same indexes.
    let further: CellSet = further.iter().map(|digit| Cell::from_index(digit.index())).collect();
    choose(further, size - 2).filter_map(move |chosen| {
        let digits = pair | DigitSet::from_bits(chosen.bits() as u32);
        let cells = others & digits.iter().map(|digit| position.places(digit)).collect();
        (cells.len() == size - 1).then(|| candidates_in(cells, NINE_DIGITS - digits, position))
    })
}

/// The first type of grave that removes something.
pub(super) fn bug(position: &Position) -> Option<Scored> {
    let (grave, first) = bug::grave(position)?;
    scored(56, Technique::BUG, by_lone_cell(&grave, position))
        .or_else(|| scored(57, Technique::BUG, by_lone_digit(&grave, position)))
        .or_else(|| scored(57, Technique::BUG, by_conjugate_pair(&grave, position)?.1))
        .or_else(|| bug_with_subset(&grave, first, position))
}

fn bug_with_subset(grave: &Deadly, first: Cell, position: &Position) -> Option<Scored> {
    let (escaping, extra) = (grave.escapes.cells(), grave.escapes.digits());
    // Subsets go in the peer order of the first cell, which starts with its box.
    let near = first.houses()[0].cells();
    let order = |cells: CellSet| ((cells - near).bits(), (cells & near).bits());
    let with_size = |house: House, size: usize| {
        let (_, targets) = naked_subsets(grave, position, house, size)
            .filter(|&(cells, digits)| digits == position.digits_of(cells))
            .map(|(cells, digits)| {
                (cells, candidates_in(house.cells() - cells - escaping, digits, position))
            })
            .filter(|(_, targets)| !targets.is_empty())
            .min_by_key(|&(cells, _)| order(cells))?;
        scored(56 + size as u8, Technique::BUG, targets)
    };
    let mut houses = shared_houses(escaping).filter(|_| extra.len() > 1);
    houses.find_map(|house| (2..=6).find_map(|size| with_size(house, size)))
}

/// As `House::containing`, but with the box first, since the order decides a rating.
fn shared_houses(cells: CellSet) -> impl Iterator<Item = House> {
    let houses = cells.first().into_iter().flat_map(Cell::houses);
    houses.filter(move |house| cells.is_subset(house.cells()))
}

fn candidates_in(cells: CellSet, digits: DigitSet, position: &Position) -> CandidateSet {
    position.all_candidates() & CandidateSet::product(cells, digits)
}

fn scored(tenths: u8, technique: Technique, targets: CandidateSet) -> Option<Scored> {
    (!targets.is_empty()).then_some(Scored {
        tenths,
        technique,
        conclusions: Conclusions::Remove(targets),
    })
}
