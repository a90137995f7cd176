//! Knuth's Algorithm X with dancing links, and Sudoku as an exact-cover problem for it.

mod matrix;

use std::ops::ControlFlow;

use matrix::Matrix;
use ninefold_base::{Candidate, DigitSet};
use ninefold_core::Marks;
use ninefold_core::rules::Rules;

use super::general::{Lists, Visit};

/// About as long as the kernel works between two calls of its watch.
const NODES_PER_WATCH: u64 = 2048;

/// Visits every solution. If `watch` stops it, returns the branches that hold the others.
///
/// Each candidate is a row, which covers a column for its cell, and one for its digit in each of its
/// houses. Cells that must differ and are no house have a secondary column for each digit.
pub(super) fn list(
    rules: &Rules,
    marks: &Marks,
    visit: Visit,
    watch: &mut dyn FnMut() -> ControlFlow<()>,
) -> Vec<Marks> {
    let (size, rows) = (rules.size(), Vec::from_iter(marks.candidates()));
    let (mut digits, mut nodes) = (vec![0; size * size], 0);
    let mut visit_rows = |chosen: &[usize]| {
        for Candidate { cell, digit } in chosen.iter().map(|&row| rows[row]) {
            digits[cell.index_in(size)] = digit.value();
        }
        visit(&digits)
    };
    let mut watch_nodes = || {
        nodes += 1;
        if nodes % NODES_PER_WATCH == 0 { watch() } else { ControlFlow::Continue(()) }
    };
    let branch = |chosen: Vec<usize>| {
        let mut branch = marks.clone();
        chosen.iter().for_each(|&row| branch[rows[row].cell] = DigitSet::of(rows[row].digit));
        branch
    };
    let untried = matrix_of(rules, &rows).search(&mut visit_rows, &mut watch_nodes);
    untried.into_iter().map(branch).collect()
}

fn matrix_of(rules: &Rules, rows: &[Candidate]) -> Matrix {
    let (net, size, groups) =
        (&*crate::ChoiceTable::prepared(rules), rules.size(), rules.layout().groups());
    let first_secondary_columns = Lists::new(net.cell_count, |add| {
        for (index, group) in groups.clone().enumerate() {
            let first = net.choice_count() + size * index;
            group.cells.iter().for_each(|cell| add(cell.index_in(size), first));
        }
    });
    let mut matrix = Matrix::new(net.choice_count(), size * groups.count());
    let mut columns = Vec::new();
    for Candidate { cell, digit } in rows {
        let cell = cell.index_in(size);
        let of_houses = net.seats.of(cell).iter().map(|seat| usize::from(seat.first_choice));
        let firsts = of_houses.chain(first_secondary_columns.of(cell).iter().copied());
        columns.clear();
        columns.push(cell);
        columns.extend(firsts.map(|first| first + digit.index()));
        matrix.add_row(&columns);
    }
    matrix
}
