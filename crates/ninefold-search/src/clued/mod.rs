//! The search for a puzzle with clues. The kernel does the searching, and `problem` prepares its input.

mod cell_index;
mod groups;
mod implied;
mod links;
mod peer_matrix;
mod preprocessing;
mod problem;
mod sums;

use std::ops::ControlFlow;

use ninefold_base::Budget;
use ninefold_core::rules::Layout;
use ninefold_core::{Grid, Marks, Puzzle};
use ninefold_kernel::Backend;
use ninefold_kernel::clued::Task;
use preprocessing::Preprocessing;

use crate::control::{Visit, Watch, stop_if};

/// Visits each solution once, until `visit` or `watch` breaks.
pub(crate) fn list(layout: &Layout, marks: &Marks, visit: Visit, watch: Watch) {
    let start = candidate_masks(marks);
    match search_briefly(layout, &start) {
        BriefSearch::NoSolution => {}
        BriefSearch::UniqueSolution(digits) => _ = visit(&digits),
        BriefSearch::Inconclusive => Backend::best().list_clued(Task {
            problem: &problem::build(layout, Preprocessing::Full),
            start: &start,
            visit: &mut |digits| visit(digits),
            watch: &mut || watch(),
        }),
    }
}

/// Finds up to two solutions of a puzzle under any rules. Returns `None` if that takes `turns` turns of the
/// kernel or more, or if the budget runs out.
///
/// A turn is about a millisecond's work. Unlike a time limit, a number of turns gives the same answer on
/// every machine.
pub fn first_two_within(puzzle: &Puzzle, turns: usize, budget: &Budget) -> Option<Vec<Grid>> {
    budget.check().ok()?;
    let mut solutions = Vec::new();
    let mut turns_left = turns;
    if puzzle.grid().clash().is_none() {
        Backend::best().list_clued(Task {
            problem: &problem::build(puzzle.rules().layout(), Preprocessing::Full),
            start: &candidate_masks(&puzzle.all_marks()),
            visit: &mut |digits| {
                solutions.push(puzzle.grid().with_digits(digits));
                stop_if(solutions.len() == 2)
            },
            watch: &mut || {
                turns_left = if budget.check().is_ok() { turns_left - 1 } else { 0 };
                stop_if(turns_left == 0)
            },
        });
    }
    (turns_left > 0).then_some(solutions)
}

/// What one turn of the kernel finds out.
enum BriefSearch {
    NoSolution,
    UniqueSolution(Vec<u8>),
    /// The turn was not enough, or there are several solutions, whose order the full search decides.
    Inconclusive,
}

/// Searches for one turn, after light preprocessing. That solves most puzzles that are meant for people in
/// less time than full preprocessing would take.
fn search_briefly(layout: &Layout, start: &[u32]) -> BriefSearch {
    let mut solution = None;
    let mut has_several_solutions = false;
    let mut is_turn_over = false;
    Backend::best().list_clued(Task {
        problem: &problem::build(layout, Preprocessing::Light),
        start,
        visit: &mut |digits| {
            has_several_solutions = solution.is_some();
            solution = Some(digits.to_vec());
            stop_if(has_several_solutions)
        },
        watch: &mut || {
            is_turn_over = true;
            ControlFlow::Break(())
        },
    });
    if has_several_solutions || is_turn_over {
        return BriefSearch::Inconclusive;
    }
    solution.map_or(BriefSearch::NoSolution, BriefSearch::UniqueSolution)
}

/// The candidates of each cell in reading order, as the kernel takes them.
fn candidate_masks(marks: &Marks) -> Vec<u32> {
    marks.as_slice().iter().map(|digits| digits.bits()).collect()
}

#[cfg(test)]
mod tests {
    use ninefold_core::rules::RuleKind;

    use super::*;

    /// The first 20 solutions of a grid, in the order in which this back end finds them.
    fn first_solutions(backend: Backend, grid: &Grid) -> Vec<Grid> {
        let mut solutions = Vec::new();
        backend.list_clued(Task {
            problem: &problem::build(grid.rules().layout(), Preprocessing::Full),
            start: &candidate_masks(&Marks::plain(grid)),
            visit: &mut |digits| {
                solutions.push(grid.with_digits(digits));
                stop_if(solutions.len() == 20)
            },
            watch: &mut || ControlFlow::Continue(()),
        });
        solutions
    }

    #[test]
    fn every_back_end_lists_the_same_solutions_in_the_same_order() {
        let examples = RuleKind::all().map(RuleKind::example);
        for example in examples.filter(|example| example.rules().has_clues()) {
            let grid = example.givens().keeping(|given| given.cell.row() > 1);
            let expected = first_solutions(Backend::best(), &grid);
            assert!(!expected.is_empty(), "{example}");
            for solution in &expected {
                assert!(solution.clash().is_none(), "{example}");
                assert_eq!(solution.broken_rules().count(), 0, "{example}");
            }
            for backend in Backend::available() {
                assert_eq!(first_solutions(backend, &grid), expected, "{backend:?}: {example}");
            }
        }
    }
}
