//! A puzzle with clues, put into the form in which the kernel searches it.
//!
//! Besides what the rules say, the kernel is given what follows from them and prunes more: the sums of
//! `implied`, the sets of digits that fit each cage, and where groups of cells cross.

mod groups;
mod implied;
mod links;
mod peers;
mod sums;

use groups::Groups;
use ninefold_base::{Budget, Cell};
use ninefold_core::rules::{Automaton, Constraint, Layout};
use ninefold_core::{Grid, Marks, Puzzle};
use ninefold_kernel::Backend;
use ninefold_kernel::clued::{self, Problem, Task, Visit, Watch};
use peers::Peers;
use sums::Equation;

use super::stop_if;

/// Visits each solution once, until `visit` or `watch` breaks.
pub(super) fn list(layout: &Layout, marks: &Marks, visit: Visit, watch: Watch) {
    let start = Vec::from_iter(marks.as_slice().iter().map(|digits| digits.bits()));
    let (visit, watch) = (&mut |digits: &[u8]| visit(digits), &mut || watch());
    if let Some(solution) = settle_quickly(layout, &start) {
        return solution.iter().for_each(|digits| _ = visit(digits));
    }
    Backend::best().list_clued(Task {
        problem: &problem(layout, Effort::Full),
        start: &start,
        visit,
        watch,
    });
}

/// A puzzle's solutions, or two of them, unless that takes more turns of the kernel. Unlike a time limit,
/// this gives the same on every machine. A budget that runs out ends the turns too.
pub fn first_two_within(puzzle: &Puzzle, mut turns: usize, budget: &Budget) -> Option<Vec<Grid>> {
    budget.check().ok()?;
    let start = Vec::from_iter(puzzle.all_marks().as_slice().iter().map(|digits| digits.bits()));
    let mut found = Vec::new();
    let visit = &mut |digits: &[u8]| {
        found.push(puzzle.grid().with_digits(digits));
        stop_if(found.len() == 2)
    };
    let watch = &mut || {
        turns = if budget.check().is_ok() { turns - 1 } else { 0 };
        stop_if(turns == 0)
    };
    if puzzle.grid().clash().is_none() {
        let problem = &problem(puzzle.rules().layout(), Effort::Full);
        Backend::best().list_clued(Task { problem, start: &start, visit, watch });
    }
    (turns > 0).then_some(found)
}

/// How much is worked out before the search.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Effort {
    Least,
    Full,
}

/// Most puzzles for people are done sooner than the full effort would be. Returns their one solution or
/// none, unless the first turn is not enough to tell.
fn settle_quickly(layout: &Layout, start: &[u32]) -> Option<Option<Vec<u8>>> {
    let (mut solution, mut is_ambiguous, mut is_late) = (None, false, false);
    let visit = &mut |digits: &[u8]| {
        is_ambiguous = solution.replace(digits.to_vec()).is_some();
        stop_if(is_ambiguous)
    };
    let watch = &mut || {
        is_late = true;
        stop_if(is_late)
    };
    Backend::best().list_clued(Task {
        problem: &problem(layout, Effort::Least),
        start,
        visit,
        watch,
    });
    (!is_ambiguous && !is_late).then_some(solution)
}

fn problem(layout: &Layout, effort: Effort) -> Problem {
    let (size, peers) = (layout.size(), Peers::new(layout));
    let mut problem = Problem { size, links: links::of(layout, &peers), ..Problem::default() };
    let (mut groups, mut equations) = (Groups::new(layout, &peers), Vec::new());
    for clue in layout.clues() {
        match &clue.constraint {
            Constraint::Pair { .. } => {}
            Constraint::Linear { terms, total } => {
                let terms = terms.iter().map(|&(cell, weight)| (index(cell, size), weight));
                equations.push(Equation { terms: terms.collect(), total: *total });
            }
            Constraint::Combination { cells, sets } => {
                groups.add_combination(indexes(cells, size), sets)
            }
            Constraint::Automaton(own) => problem.automata.push(automaton(own, size)),
        }
    }
    let mut implied = implied::find(&equations, layout, effort);
    implied.sort_unstable();
    implied.dedup();
    sums::add(equations.iter().chain(&implied), &peers, &mut groups, &mut problem);
    groups.finish(&mut problem, effort);
    problem
}

fn automaton(own: &Automaton, size: usize) -> clued::Automaton {
    let moves = own.layers().iter().map(|layer| {
        layer
            .iter()
            .map(|it| clued::Move { from: it.from, to: it.to, digits: it.digits.bits() })
            .collect()
    });
    clued::Automaton {
        cells: indexes(own.cells(), size),
        layers: moves.collect(),
        state_count: own.state_count(),
    }
}

/// As the kernel names a cell.
#[inline]
fn index(cell: Cell, size: usize) -> u16 {
    cell.index_in(size) as u16
}

fn indexes(cells: &[Cell], size: usize) -> Vec<u16> {
    cells.iter().map(|&cell| index(cell, size)).collect()
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;
    use ninefold_core::rules::RuleKind;

    #[test]
    fn every_back_end_lists_the_same_solutions_in_the_same_order() {
        for example in RuleKind::all().map(RuleKind::example).filter(|it| it.rules().has_clues()) {
            let loose = example.givens().keeping(|given| given.cell.row() > 1);
            let start =
                Vec::from_iter(Marks::plain(&loose).as_slice().iter().map(|digits| digits.bits()));
            let problem = problem(example.rules().layout(), Effort::Full);
            let mut lists = Vec::from_iter(Backend::available().map(|backend| {
                let mut found = Vec::new();
                let visit = &mut |digits: &[u8]| {
                    found.push(loose.with_digits(digits));
                    stop_if(found.len() == 20)
                };
                backend.list_clued(Task {
                    problem: &problem,
                    start: &start,
                    visit,
                    watch: &mut || ControlFlow::Continue(()),
                });
                found
            }));
            lists.dedup();
            assert!(lists.len() == 1 && !lists[0].is_empty(), "{example}");
            assert!(
                lists[0]
                    .iter()
                    .all(|grid| grid.clash().is_none() && grid.broken_rules().count() == 0),
                "{example}"
            );
        }
    }
}
