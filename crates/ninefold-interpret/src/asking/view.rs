//! What the fog leaves in view of a drawing.

use ninefold_base::{Cell, CellSet, Wide};

use crate::element::{Element, Form};
use crate::plane::cell_at;

/// The element as the player sees it, unless too little of it is clear. Nothing in the result depends on what is
/// hidden, so neither do the meanings that fit it.
pub(super) fn seen(element: &Element, clear: CellSet<Wide>, size: usize) -> Option<Element> {
    let is_clear = |cell: &Cell| clear.contains(*cell);
    let is_place_clear = cell_at(element.place, size).is_none_or(|cell| is_clear(&cell));
    let mut seen = element.clone();
    match element.form {
        // These stand outside the grid, where there is no fog.
        Form::Outside | Form::Pointer if is_place_clear => {}
        _ if element.cells.iter().all(is_clear) => return is_place_clear.then_some(seen),
        Form::Line | Form::Arrow => {
            let stretches = element.cells.split(|cell| !is_clear(cell));
            seen.cells = stretches.max_by_key(|cells| cells.len())?.to_vec();
            if seen.cells.len() < 2 {
                return None;
            } else if seen.cells.last() != element.cells.last() {
                seen.form = Form::Line;
            }
        }
        Form::Cage | Form::Shade => {
            seen.cells.retain(is_clear);
            if seen.cells.is_empty() {
                return None;
            } else if !is_place_clear {
                seen.label.clear();
            }
        }
        _ => return None,
    }
    Some(seen)
}
