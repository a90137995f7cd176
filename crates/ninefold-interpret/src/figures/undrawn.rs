//! The groups of cells for which a rule holds with no drawing.

use ninefold_base::Cell;
use ninefold_base::constraints::Layout;

use crate::element::{Element, Form};

pub(super) fn blocks(layout: &Layout) -> Vec<Vec<Cell>> {
    layout.blocks().iter().map(|&block| layout.cells(block).to_vec()).collect()
}

/// Every two cells that share an edge with no dot and no letter.
pub(super) fn bare_edges(elements: &[Element], size: usize) -> Vec<Vec<Cell>> {
    let mut edges = pairs(&[(0, 1), (1, 0)], size);
    let is_mark = |element: &&Element| matches!(element.form, Form::Dot | Form::Letter);
    edges.retain(|edge| elements.iter().filter(is_mark).all(|mark| mark.cells != *edge));
    edges
}

/// Every two cells that are one of these moves apart.
pub(super) fn pairs(moves: &[(isize, isize)], size: usize) -> Vec<Vec<Cell>> {
    let from = |cell: Cell| {
        moves.iter().filter_map(move |&step| Some(vec![cell, cell.moved(step, size)?]))
    };
    Cell::all_in(size).flat_map(from).collect()
}

/// Every line of several cells that crosses the grid in one of these directions.
pub(super) fn straight_lines(steps: &[(isize, isize)], size: usize) -> Vec<Vec<Cell>> {
    let mut lines = Vec::new();
    for &(down, right) in steps {
        let starts = Cell::all_in(size).filter(|cell| cell.moved((-down, -right), size).is_none());
        lines.extend(starts.map(|start| Vec::from_iter(start.ray((down, right), size))));
    }
    lines.retain(|line| line.len() > 1);
    lines
}
