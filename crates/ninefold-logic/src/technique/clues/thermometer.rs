//! A thermometer's range: each cell is above the least of the one before, and below the most of the next.

use ninefold_base::{Cell, CompactSort, DigitSet};
use ninefold_core::Marks;
use ninefold_core::rules::Reasoning;

use super::clue_move::{ClueMove, ClueReport, proof_by_fillings};
use super::view::ClueView;
use super::wording::{focus_on, sentences};
use crate::filling::{Subproblem, highest, lowest};
use crate::technique::Flow;
use crate::technique::words::{Words, and};

/// What one thermometer rules out.
struct Finding {
    removal: ClueMove,
    /// The pairs of neighbours that ruled something out.
    used_pairs: Subproblem,
    marks_after: Marks,
}

/// `pairs` are the constraints between neighbours, in order along each thermometer.
pub(super) fn find(view: &ClueView, pairs: &[&Subproblem], report: ClueReport) -> Flow {
    let mut marks = view.marks.clone();
    let mut findings = Vec::new();
    for thermometer in pairs.chunk_by(|a, b| a.rules == b.rules) {
        let used_pairs = prune_up_and_down(view, thermometer, &mut marks);
        let removed = view.marks.lost_in(&marks, &used_pairs.cells);
        if !removed.is_empty() {
            let removal = ClueMove::Remove(removed);
            findings.push(Finding { removal, used_pairs, marks_after: marks.clone() });
        }
        for pair in thermometer {
            marks.copy_cells(&view.marks, &pair.cells);
        }
    }
    findings.compact_sort_by_key(|finding| finding.removal.priority());
    for finding in &findings {
        let argument = || (proof_by_fillings(&finding.used_pairs, &[]), describe(view, finding));
        report(&finding.removal, &argument)?;
    }
    Flow::Continue(())
}

/// Prunes by each pair from the bulb to the tip, and back. Returns the pairs that removed something.
fn prune_up_and_down(view: &ClueView, pairs: &[&Subproblem], marks: &mut Marks) -> Subproblem {
    let mut used_pairs = Subproblem::default();
    for pair in pairs.iter().chain(pairs.iter().rev()) {
        let digits_in = |marks: &Marks| [marks[pair.cells[0]], marks[pair.cells[1]]];
        let before = digits_in(marks);
        if pair.propagators[0].prune(marks, view.peers) && digits_in(marks) != before {
            used_pairs.include(pair);
        }
    }
    used_pairs
}

fn describe(view: &ClueView, finding: &Finding) -> Words {
    let rule = view.rule(&finding.used_pairs);
    let is_strict = rule.kind().reasoning() == Reasoning::Thermometer { is_strict: true };
    let verb = if is_strict { "rise" } else { "never fall" };
    let upwards = rule.cells();
    let downwards = Vec::from_iter(upwards.iter().rev().copied());
    let mut clauses = moved_bounds(view, &finding.marks_after, upwards, lowest, "at least");
    clauses.extend(moved_bounds(view, &finding.marks_after, &downwards, highest, "at most"));
    Words {
        focus: focus_on(view, &finding.used_pairs),
        pattern: format!("Digits {verb} along {} to {}", rule.name(), downwards[0]),
        inference: sentences(clauses),
    }
}

/// A clause for each run of cells whose bound has moved, such as "r1c1 is at least 3, so r1c2 is at least 4
/// and r1c3 at least 5". `bound` gives a cell's lower or upper bound, and `phrase` says which.
fn moved_bounds(
    view: &ClueView,
    after: &Marks,
    cells: &[Cell],
    bound: fn(DigitSet) -> i32,
    phrase: &str,
) -> Vec<String> {
    let has_moved = |cell: Cell| bound(after[cell]) != bound(view.marks[cell]);
    let mut clauses = Vec::new();
    // Each run is a cell whose bound stays, and the cells after it whose bounds it moves.
    for run in cells.chunk_by(|_, &next| has_moved(next)) {
        let source = run[0];
        let moved = &run[1..];
        if moved.is_empty() {
            continue;
        }
        let cause = match view.marks[source].single() {
            Some(digit) => format!("{source} is {digit}"),
            None => format!("{source} is {phrase} {}", bound(after[source])),
        };
        let effects = moved.iter().enumerate().map(|(index, &cell)| {
            let verb = if index == 0 { "is " } else { "" };
            format!("{cell} {verb}{phrase} {}", bound(after[cell]))
        });
        clauses.push(format!("{cause}, so {}", and(effects)));
    }
    clauses
}
