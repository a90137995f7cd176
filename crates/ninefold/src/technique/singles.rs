//! Singles: a cell with one candidate, or a digit with one place in a house.

use super::{Descriptor, Flow, Report};
use crate::model::{Candidate, Digit, House, Position};
use crate::step::Conclusions;

pub(super) static NAKED_SINGLE: Descriptor = Descriptor {
    id: "naked-single",
    name: "Naked single",
    group: "singles",
    summary: "A cell has only one candidate left.",
    find: find_naked,
};

pub(super) static HIDDEN_SINGLE: Descriptor = Descriptor {
    id: "hidden-single",
    name: "Hidden single",
    group: "singles",
    summary: "A digit has only one place left in a row, column or box.",
    find: find_hidden,
};

fn find_naked(position: &Position, report: Report) -> Flow {
    for cell in position.empty_cells() {
        if let Some(digit) = position.candidates(cell).single() {
            report(Conclusions::Place(Candidate::new(cell, digit)))?;
        }
    }
    Flow::Continue(())
}

fn find_hidden(position: &Position, report: Report) -> Flow {
    for house in House::all() {
        for digit in Digit::all() {
            if let Some(cell) = position.places_in(house, digit).single() {
                report(Conclusions::Place(Candidate::new(cell, digit)))?;
            }
        }
    }
    Flow::Continue(())
}
