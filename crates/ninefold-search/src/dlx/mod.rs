//! Sudoku as an exact-cover problem, for Knuth's Algorithm X with dancing links.
//!
//! Each candidate is a row. It covers a column for its cell, and one for its digit in each of its houses. A
//! group of peers that is not a house has a secondary column for each digit.

mod matrix;

use std::ops::ControlFlow;

use matrix::Matrix;
use ninefold_base::{Candidate, DigitSet};
use ninefold_core::Marks;
use ninefold_core::rules::Rules;

use crate::choice_table::ChoiceTable;
use crate::control::{Visit, Watch};
use crate::flat_lists::FlatLists;

/// This many nodes of the search tree take about as long as a turn of the kernel.
const NODES_PER_TURN: u64 = 2048;

/// Visits every solution. If `watch` stops the search, returns the branches that it has not tried.
pub(crate) fn list(rules: &Rules, marks: &Marks, visit: Visit, watch: Watch) -> Vec<Marks> {
    let size = rules.size();
    let rows = Vec::from_iter(marks.candidates());

    let mut digits = vec![0; size * size];
    let mut visit_cover = |chosen_rows: &[usize]| {
        for &row in chosen_rows {
            let Candidate { cell, digit } = rows[row];
            digits[cell.index_in(size)] = digit.value();
        }
        visit(&digits)
    };
    let mut node_count = 0;
    let mut watch_node = || {
        node_count += 1;
        if node_count % NODES_PER_TURN == 0 { watch() } else { ControlFlow::Continue(()) }
    };
    let untried = build_matrix(rules, &rows).search(&mut visit_cover, &mut watch_node);

    let mut branches = Vec::with_capacity(untried.len());
    for chosen_rows in untried {
        let mut branch = marks.clone();
        for row in chosen_rows {
            let Candidate { cell, digit } = rows[row];
            branch[cell] = DigitSet::of(digit);
        }
        branches.push(branch);
    }
    branches
}

/// The primary columns are the choices of the [`ChoiceTable`], in its order.
fn build_matrix(rules: &Rules, rows: &[Candidate]) -> Matrix {
    let table = ChoiceTable::prepared(rules);
    let size = rules.size();
    let layout = rules.layout();
    // For each cell, the secondary column of the lowest digit in each of its groups.
    let group_columns = FlatLists::new(table.cell_count, |add| {
        for (index, group) in layout.groups().enumerate() {
            let first_column = table.choice_count() + size * index;
            for cell in group.cells {
                add(cell.index_in(size), first_column);
            }
        }
    });
    let mut matrix = Matrix::new(table.choice_count(), size * layout.groups().count());
    let mut columns = Vec::new();
    for Candidate { cell, digit } in rows {
        let cell = cell.index_in(size);
        columns.clear();
        columns.push(cell);
        for membership in table.memberships.get(cell) {
            columns.push(usize::from(membership.first_choice) + digit.index());
        }
        for first_column in group_columns.get(cell) {
            columns.push(first_column + digit.index());
        }
        matrix.add_row(&columns);
    }
    matrix
}
