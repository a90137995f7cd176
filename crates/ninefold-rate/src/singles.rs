//! The scale's first three rungs, and naked singles once they can change no rating.
//!
//! A single stays available until it is placed, so the order among those that do not raise the
//! rating makes no difference, and they are placed in bulk.

use ninefold_base::classic::{ClassicDigit, ClassicHouse};
use ninefold_base::{Candidate, CellSet, Digit, House};
use ninefold_logic::position::Position;
use ninefold_logic::technique::Technique;

use super::rating::Rating;

/// The rating, in tenths, of the last empty cell of a house.
pub(super) const LAST_CELL: u8 = 10;
/// The rating of a hidden single in a box.
pub(super) const IN_BOX: u8 = 12;
/// The rating of a hidden single in a row or column.
pub(super) const IN_LINE: u8 = 15;
/// The rating of a naked single.
pub(super) const NAKED: u8 = 23;

/// Places hidden singles until none is left, and records the hardest kind that was needed.
pub(super) fn place_all(position: &mut Position, rating: &mut Rating) {
    for tenths in [LAST_CELL, IN_BOX, IN_LINE] {
        // Singles that cannot raise ER need no rating, once the first placement has settled EP.
        let is_free = |tenths| rating.has_placement() && rating.er().tenths() >= tenths;
        // The last pass places the easier kinds too.
        if tenths < IN_LINE && is_free(IN_LINE) {
            continue;
        }
        if place_up_to(position, tenths, is_free(NAKED)) {
            rating.record(tenths, Technique::HIDDEN_SINGLE, true);
        }
    }
}

/// Places the hidden singles up to this rating, and naked ones too if asked, until none is left.
/// Returns whether there was any.
fn place_up_to(position: &mut Position, tenths: u8, with_naked: bool) -> bool {
    let empty_at_first = position.empty_cells();
    let mut last_searched = [CellSet::EMPTY; 9];
    loop {
        let empty = position.empty_cells();
        if tenths >= IN_BOX {
            place_hidden(position, tenths >= IN_LINE, &mut last_searched);
        }
        if position.empty_cells() != empty {
            continue;
        }
        let cells = if with_naked {
            position.cells_with(1)
        } else if tenths < IN_LINE {
            House::all().filter_map(|house| (empty & house.cells()).single()).collect()
        } else {
            // The last cell of any house is a hidden single there, and has been placed.
            CellSet::EMPTY
        };
        if cells.is_empty() {
            return empty != empty_at_first;
        }
        for cell in cells {
            for digit in position.candidates(cell) {
                position.place(Candidate::new(cell, digit));
            }
        }
    }
}

/// Goes once through the digits, and places each one's hidden singles. A digit is skipped if its
/// places are the same as in `last_searched`.
#[inline]
fn place_hidden(position: &mut Position, in_lines_too: bool, last_searched: &mut [CellSet; 9]) {
    for digit in Digit::all() {
        let places = position.places(digit);
        if places == last_searched[digit.index()] {
            continue;
        }
        last_searched[digit.index()] = places;
        let mut singles = places.alone_in_box();
        if in_lines_too {
            singles |= places.alone_in_line();
        }
        for cell in singles {
            position.place(Candidate::new(cell, digit));
        }
    }
}
