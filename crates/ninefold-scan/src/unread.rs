//! Says what a picture shows that was not read, unless the rules that came with it draw just that.

use std::array;

use ninefold_base::Cell;
use ninefold_core::rules::Rules;
use ninefold_core::rules::sketch::{Mark, Medium, Sketch, Spot, center};
use ninefold_vision::{Sighting, Unread};

use super::cells_where;

/// A drawing reaches a cell if it comes this near to the cell's centre, across and down.
const REACH: f32 = 0.55;
/// An outside clue is on the first ring of cells around the grid.
const REACH_OF_TEXT: f32 = 1.0;

/// A cause for doubt, and the cells to check.
pub(super) type Doubt = (&'static str, Vec<Cell>);

/// Whether the rules draw anything in or beside each cell, in reading order.
pub(super) fn drawn_on(rules: &Rules) -> [bool; 81] {
    let sketch = Sketch::of(rules, Medium::Screen);
    array::from_fn(|index| {
        let cell = Cell::at(index / 9, index % 9);
        sketch.marks.iter().chain(&sketch.upper_marks).any(|mark| reaches(mark, cell))
    })
}

/// One for each kind of thing that the rules do not account for. `marks_count` says that the pencil marks
/// are part of the puzzle.
pub(super) fn doubts(sighting: &Sighting, rules: &Rules, marks_count: bool) -> Vec<Doubt> {
    let drawn_on = drawn_on(rules);
    let mut doubts = Vec::new();
    for (kind, indexes) in &sighting.unread {
        let is_expected = |index: usize| match kind {
            // A cage's sum looks like marks.
            Unread::Marks => drawn_on[index] && !marks_count,
            // A jigsaw's regions may be told apart by colour too.
            Unread::Borders | Unread::Shading => drawn_on[index] || !rules.has_usual_boxes(),
            Unread::Ink | Unread::OutsideClues => drawn_on[index],
        };
        doubts.push((
            words_for(*kind),
            cells_where(|index| indexes.contains(&index) && !is_expected(index)),
        ));
        if *kind == Unread::Ink && marks_count {
            // A clue may hide a mark.
            let has_both = |index: usize| indexes.contains(&index) && sighting.marks[index] != 0;
            doubts.push((words_for(Unread::Marks), cells_where(has_both)));
        }
    }
    doubts.retain(|(_, cells)| !cells.is_empty());
    doubts
}

fn words_for(kind: Unread) -> &'static str {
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
    let (x, y) = center(cell);
    let is_within = |reach: f32, spot: Spot| (spot.0 - x).abs().max((spot.1 - y).abs()) <= reach;
    match mark {
        Mark::Shade(cells) | Mark::Tag(cells, _) | Mark::Cage { cells, .. } => {
            cells.contains(&cell)
        }
        Mark::Disc { center, .. } => is_within(REACH, *center),
        Mark::Text { center, .. } => is_within(REACH_OF_TEXT, *center),
        Mark::Line { spots, .. } | Mark::Patch { spots, .. } => spots
            .array_windows()
            .flat_map(|&[from, to]| along(from, to))
            .any(|spot| is_within(REACH, spot)),
    }
}

/// Spots on a segment that include the centre of each cell and each corner that it passes.
fn along(from: Spot, to: Spot) -> impl Iterator<Item = Spot> {
    let steps = (2.0 * (to.0 - from.0).abs().max((to.1 - from.1).abs())).round().max(1.0);
    let shares = (0..=steps as usize).map(move |step| step as f32 / steps);
    shares.map(move |share| (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1)))
}
