//! The drawing of cells that carry one clue together, and whose digits may repeat.

use ninefold_base::Cell;
use ninefold_base::constraints::is_connected;

use super::parts::without_repeats;
use crate::rules::sketch::{Color, Mark, Sketch, centers};

const COLOR: Color = 0xb5541c;
const THREAD_WIDTH: f32 = 0.02;

/// A cage with a label. If it falls apart, as a diagonal does, a thread joins its cells.
pub(super) fn marked_cage(cells: &[Cell], label: String, sketch: &mut Sketch) {
    let cells = without_repeats(cells);
    if !is_connected(&cells) {
        sketch.line(centers(&cells), COLOR, THREAD_WIDTH);
    }
    sketch.marks.push(Mark::Cage { cells, label, color: COLOR });
}
