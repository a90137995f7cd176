//! Knuth's Algorithm X with dancing links, and Sudoku as an exact-cover problem for it.

mod matrix;

use std::ops::ControlFlow;

use crate::model::{Candidate, Cell, Grid, Puzzle};
use matrix::Matrix;

/// Visits every solution. Each candidate is a row, which covers four columns: its cell, and its
/// digit in each of its houses.
pub(crate) fn for_each_solution(puzzle: &Puzzle, visit: &mut dyn FnMut(Grid) -> ControlFlow<()>) {
    let marks = puzzle.all_marks();
    let rows: Vec<Candidate> = Cell::all()
        .flat_map(|cell| marks[cell.index()].iter().map(move |digit| Candidate::new(cell, digit)))
        .collect();
    let mut matrix = Matrix::new(4 * 81);
    for Candidate { cell, digit } in &rows {
        matrix.add_row(&[
            cell.index(),
            81 + 9 * cell.row_index() + digit.index(),
            2 * 81 + 9 * cell.column_index() + digit.index(),
            3 * 81 + 9 * cell.box_index() + digit.index(),
        ]);
    }
    let _ = matrix.search(&mut |chosen| visit(chosen.iter().map(|&row| rows[row]).collect()));
}
