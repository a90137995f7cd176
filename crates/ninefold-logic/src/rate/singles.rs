//! The scale's first three rungs, and naked singles once they can change no rating.
//!
//! A single stays available until it is placed, so the order among those that do not raise the
//! rating makes no difference, and they are placed in bulk.

use ninefold_base::classic::{ClassicDigit, ClassicHouse};
use ninefold_base::{Candidate, CellSet, Digit, House};

use super::Rating;
use crate::position::Position;
use crate::technique::Technique;

pub(super) const LAST_CELL: u8 = 10;
pub(super) const IN_BOX: u8 = 12;
pub(super) const IN_LINE: u8 = 15;
pub(super) const NAKED: u8 = 23;

pub(super) fn place_all(position: &mut Position, rating: &mut Rating) {
    for tenths in [LAST_CELL, IN_BOX, IN_LINE] {
        // Each rung includes those below it. The first placement must be rated by itself.
        let is_subsumed =
            tenths < IN_LINE && rating.ep.tenths() > 0 && rating.er.tenths() >= IN_LINE;
        let with_naked = rating.ep.tenths() > 0 && rating.er.tenths() >= NAKED;
        if !is_subsumed && place_while_any(position, tenths, with_naked) {
            rating.record(tenths, Technique::HIDDEN_SINGLE, true);
        }
    }
}

/// Returns whether there was any.
fn place_while_any(position: &mut Position, tenths: u8, with_naked: bool) -> bool {
    let at_first = position.empty_cells();
    let mut seen = [CellSet::EMPTY; 9];
    loop {
        let before = position.empty_cells();
        for digit in Digit::all().filter(|_| tenths >= IN_BOX) {
            let places = position.places(digit);
            if std::mem::replace(&mut seen[digit.index()], places) != places {
                let alone = places.alone_in_box()
                    | if tenths >= IN_LINE { places.alone_in_line() } else { CellSet::EMPTY };
                alone.iter().for_each(|cell| position.place(Candidate::new(cell, digit)));
            }
        }
        if position.empty_cells() == before {
            let last_cells =
                || House::all().filter_map(|house| (before & house.cells()).single()).collect();
            let cells = if with_naked {
                position.cells_with(1)
            } else if tenths < IN_LINE {
                last_cells()
            } else {
                CellSet::EMPTY
            };
            if cells.is_empty() {
                return before != at_first;
            }
            for cell in cells {
                position
                    .candidates(cell)
                    .iter()
                    .for_each(|digit| position.place(Candidate::new(cell, digit)));
            }
        }
    }
}
