//! The formats that have room for a classic puzzle alone.

use ninefold_base::{Alphabet, Candidate, Cell, DigitSet};

use super::grids::{bands, rows};
use crate::model::{Grid, Marks, Puzzle};
use crate::rules::Rules;

/// A line for each given, and `-2` to end the list.
pub(super) fn cell_list(givens: &Grid) -> String {
    let line = |Candidate { cell, digit }| {
        let row = cell.row_index();
        let column = cell.column_index();
        format!("{} {} {} {} {digit}\n", column / 3, row / 3, column % 3, row % 3)
    };
    givens.filled().map(line).collect::<String>() + "-2"
}

/// A framed grid in which each column is as wide as its longest list of candidates.
pub(super) fn marks_grid(marks: &Marks) -> String {
    let widths: [usize; 9] = std::array::from_fn(|column| {
        (0..9).fold(1, |width, row| width.max(marks[Cell::at(row, column)].len()))
    });
    let show = |cell: Cell| match (marks[cell], widths[cell.column_index()]) {
        (DigitSet::EMPTY, width) => format!("{:width$}", "_"),
        (digits, width) => format!("{digits:width$}"),
    };
    let rows =
        Vec::from_iter(rows(Rules::classic(), show, ["  ", " | "]).map(|row| format!("| {row} |")));
    let border: String =
        rows[0].chars().map(|above| if above == '|' { '+' } else { '-' }).collect();
    format!("{border}\n{}\n{border}", bands(Rules::classic(), &rows, &border))
}

/// A library line. An entry has `+` before it, and the candidates that were struck out follow the grid.
pub(super) fn hodoku(puzzle: &Puzzle) -> String {
    let mut grid = String::new();
    let mut deleted = Vec::new();
    let plain = puzzle.plain_marks();
    let marks = puzzle.all_marks();
    for cell in Cell::all_in(9) {
        let digit = puzzle.grid().digit(cell);
        if digit != puzzle.givens().digit(cell) {
            grid.push('+');
        }
        grid.push(digit.map_or('.', |digit| Alphabet::STANDARD.character(digit)));
        let gone = plain[cell] - marks[cell];
        deleted.extend(gone.iter().map(|digit| format!("{digit}{}{}", cell.row(), cell.column())));
    }
    format!(":0000:x:{grid}:{}:::", deleted.join(" "))
}
