//! The clues and the implied sums that are small enough for a person to work through.

use ninefold_base::{Candidate, CellSet, CompactSort, Wide};

use super::clue_move::ClueMove;
use super::view::ClueView;
use crate::filling::Subproblem;

/// The most empty cells of a sum that a person would work out by the rule of 45.
pub(super) const MOST_SUM_CELLS: usize = 5;
/// The most empty cells of which a person would try the fillings.
pub(super) const MOST_EMPTY_CELLS: usize = 12;

/// A clue or an implied sum that a technique combines with something more.
pub(super) struct Subject {
    pub subproblem: Subproblem,
    pub empty: CellSet<Wide>,
    /// What it rules out by itself. An easier technique finds that, so a harder one does not report it.
    unsupported: Vec<Candidate>,
}

/// Whether it has several empty cells, but not too many to try its fillings.
pub(super) fn is_workable(view: &ClueView, subproblem: &Subproblem) -> bool {
    (2..=MOST_EMPTY_CELLS).contains(&view.empty_cells(subproblem).count())
}

/// Every workable clue and sum, those with the fewest empty cells first.
pub(super) fn subjects(view: &ClueView) -> Vec<Subject> {
    let mut subjects = Vec::new();
    for subproblem in view.whole_clues().iter().cloned().chain(view.implied_sums(MOST_SUM_CELLS)) {
        if is_workable(view, &subproblem) && view.has_time() {
            let empty = view.empty_cells(&subproblem).collect();
            let unsupported = view.unsupported(&subproblem);
            subjects.push(Subject { subproblem, empty, unsupported });
        }
    }
    subjects.compact_sort_by_key(|subject| subject.empty.len());
    subjects
}

/// The move for what `combined` rules out in the cells of its subjects, and none of them rules out alone.
pub(super) fn move_beyond_subjects(
    view: &ClueView,
    combined: &Subproblem,
    subjects: &[&Subject],
) -> Option<ClueMove> {
    let mut removed = view.unsupported(combined);
    removed.retain(|candidate| {
        subjects.iter().any(|subject| subject.empty.contains(candidate.cell))
            && subjects.iter().all(|subject| !subject.unsupported.contains(candidate))
    });
    view.move_removing(removed)
}
