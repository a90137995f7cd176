//! Raises a doubt for whatever a picture shows that was not read, unless the given rules draw just that.

use std::array;

use ninefold_base::Cell;
use ninefold_core::rules::Rules;
use ninefold_core::rules::sketch::{Mark, Medium, Sketch, Spot, center};
use ninefold_vision::{Sighting, Unread};

use crate::doubt::{Doubt, Subject};

/// A drawing reaches a cell if it comes within this many cell widths of its centre, both across and down.
const REACH: f32 = 0.55;
/// Text reaches further, since an outside clue lies a whole cell beyond the edge cell that it belongs to.
const REACH_OF_TEXT: f32 = 1.0;

/// For each cell in reading order, whether the rules draw anything in it or beside it.
pub(crate) fn cells_drawn_on(rules: &Rules) -> [bool; 81] {
    let sketch = Sketch::of(rules, Medium::Screen);
    array::from_fn(|index| {
        let cell = Cell::from_index_in(9, index);
        sketch.marks.iter().chain(&sketch.upper_marks).any(|mark| reaches(mark, cell))
    })
}

/// A doubt for each kind of thing in the picture that the rules do not account for.
pub(crate) fn doubts(sighting: &Sighting, rules: &Rules, are_marks_in_puzzle: bool) -> Vec<Doubt> {
    let is_drawn_on = cells_drawn_on(rules);
    let mut doubts = Vec::new();
    for (kind, indexes) in &sighting.unread {
        let is_accounted_for = |index: usize| match kind {
            // A cage's sum looks like pencil marks.
            Unread::Marks => is_drawn_on[index] && !are_marks_in_puzzle,
            // A jigsaw's regions may be told apart by colour too.
            Unread::Borders | Unread::Shading => is_drawn_on[index] || !rules.has_usual_boxes(),
            Unread::Ink | Unread::OutsideClues => is_drawn_on[index],
        };
        let subject =
            if *kind == Unread::Marks { Subject::PencilMarks } else { Subject::OtherMarks };
        doubts.extend(Doubt::about(subject, cause_of(*kind), |index| {
            indexes.contains(&index) && !is_accounted_for(index)
        }));
        if *kind == Unread::Ink && are_marks_in_puzzle {
            // A clue may hide a pencil mark.
            let has_ink_and_marks =
                |index: usize| indexes.contains(&index) && sighting.marks[index] != 0;
            doubts.extend(Doubt::about(
                Subject::PencilMarks,
                cause_of(Unread::Marks),
                has_ink_and_marks,
            ));
        }
    }
    doubts
}

fn cause_of(kind: Unread) -> &'static str {
    match kind {
        Unread::Ink => {
            "this grid seems to have cages or lines, dots or other clues, which cannot be read from a picture"
        }
        Unread::Shading => {
            "this grid has shaded cells that may stand for a rule, which cannot be read from a picture"
        }
        Unread::Borders => {
            "this grid's thick lines are not the usual boxes, and regions cannot be read from a picture"
        }
        Unread::OutsideClues => {
            "there seem to be clues outside this grid, which cannot be read from a picture"
        }
        Unread::Marks => "some pencil marks in this picture are not clear, or are part of a clue",
    }
}

fn reaches(mark: &Mark, cell: Cell) -> bool {
    let is_within = |reach: f32, spot: Spot| distance(spot, center(cell)) <= reach;
    match mark {
        Mark::Shade(cells) | Mark::Tag(cells, _) | Mark::Cage { cells, .. } => {
            cells.contains(&cell)
        }
        Mark::Disc { center, .. } => is_within(REACH, *center),
        Mark::Text { center, .. } => is_within(REACH_OF_TEXT, *center),
        Mark::Line { spots, .. } | Mark::Patch { spots, .. } => spots
            .array_windows()
            .flat_map(|&[from, to]| spots_along(from, to))
            .any(|spot| is_within(REACH, spot)),
    }
}

/// The greater of the distances across and down.
fn distance(from: Spot, to: Spot) -> f32 {
    (to.0 - from.0).abs().max((to.1 - from.1).abs())
}

/// Spots half a cell apart on a segment, which thus include each centre and each corner that it passes.
fn spots_along(from: Spot, to: Spot) -> impl Iterator<Item = Spot> {
    let step_count = (2.0 * distance(from, to)).round().max(1.0);
    (0..=step_count as usize).map(move |step| {
        let share = step as f32 / step_count;
        (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1))
    })
}
