//! Why clues allow a move, in words: the combinations or the fillings that are left.

use ninefold_base::{Candidate, DigitSet};

use super::arithmetic;
use super::phrases::{MOST_LISTED, combinations, in_cells, joined, sentences};
use super::statement::{focus_on, premise, statement};
use crate::filling::Subproblem;
use crate::technique::clues::clue_move::ClueMove;
use crate::technique::clues::view::ClueView;
use crate::technique::words::{Words, and, or};

/// The words for a step that the propagator of one clue or implied sum gives.
pub(crate) fn describe_pruning(view: &ClueView, subproblem: &Subproblem, next: &ClueMove) -> Words {
    let focus = focus_on(view, subproblem);
    let Some(sum) = subproblem.sum() else {
        let inference = fillings_left(view, &[subproblem], subproblem, next);
        return Words { focus, pattern: statement(view, subproblem), inference };
    };
    if let ClueMove::Place(Candidate { cell, digit }) = next
        && view.empty_cells(subproblem).count() == 1
    {
        let inference = format!(", so {cell} is {digit}");
        return Words { focus, pattern: premise(view, subproblem), inference };
    }
    let inference = sentences(arithmetic::reasons(view, sum, next));
    Words { focus, pattern: statement(view, subproblem), inference }
}

/// The inference for a move that the fillings of `combined` allow. It lists the combinations or the fillings
/// that are left to each of the subjects, where they are few. For the rest it says that no filling has them.
pub(crate) fn fillings_left(
    view: &ClueView,
    subjects: &[&Subproblem],
    combined: &Subproblem,
    next: &ClueMove,
) -> String {
    let is_alone = subjects.len() == 1;
    let ruled_out = view.ruled_out_by(next);
    let mut unexplained = ruled_out.clone();
    let mut clauses = Vec::new();
    for &subject in subjects {
        if !ruled_out.iter().any(|candidate| subject.cells.contains(&candidate.cell)) {
            continue;
        }
        let empty = Vec::from_iter(view.empty_cells(subject));
        let lead = if is_alone {
            "that leaves only".to_owned()
        } else {
            format!("taken together, they leave {} only", and(&empty))
        };

        let sets = possible_sets(view, subject, combined).unwrap_or_default();
        let supported: DigitSet = sets.iter().copied().collect();
        let is_in_no_set = |candidate: &Candidate| {
            empty.contains(&candidate.cell) && !supported.contains(candidate.digit)
        };
        if (1..=MOST_LISTED).contains(&sets.len()) && unexplained.iter().any(is_in_no_set) {
            clauses.push(format!("{lead} {}", sets_in_words(subject, &sets)));
            unexplained.retain(|candidate| !is_in_no_set(candidate));
        } else if empty.len() > 1
            && let Some(fillings) = view.search(combined).list(&empty, MOST_LISTED)
        {
            let fillings = or(fillings.iter().map(|digits| joined(digits, "-")));
            let order = if is_alone { format!(" for {}", and(&empty)) } else { String::new() };
            clauses.push(format!("{lead} {fillings}{order}"));
            unexplained.retain(|candidate| !empty.contains(&candidate.cell));
        }
    }
    if !unexplained.is_empty() {
        let object = if is_alone { "it" } else { "both" };
        clauses.push(match next {
            ClueMove::Place(placed) => format!("every way to fill {object} has {placed}"),
            ClueMove::Remove(_) => {
                format!("no way to fill {object} has {}", in_cells(&unexplained))
            }
        });
    }
    sentences(clauses)
}

/// The sets of digits that a subproblem can hold, if it is like a cage and they are few enough to list.
pub(crate) fn possible_sets_in_words(view: &ClueView, subproblem: &Subproblem) -> Option<String> {
    let sets = possible_sets(view, subproblem, subproblem)?;
    (sets.len() <= MOST_LISTED).then(|| sets_in_words(subproblem, &sets))
}

/// The sets of digits that a subject holds in some filling of `combined`, if it is like a cage. The sets of
/// a sum leave out the digits that are placed.
fn possible_sets(
    view: &ClueView,
    subject: &Subproblem,
    combined: &Subproblem,
) -> Option<Vec<DigitSet>> {
    let all = subject.digit_sets()?;
    let mut placed = DigitSet::EMPTY;
    if subject.sum().is_some() {
        let filled = all.cells.iter().filter(|&&cell| !view.empty.contains(cell));
        placed = filled.map(|&cell| view.marks[cell]).collect();
    }
    let mut search = view.search(combined);
    let possible = all.fitting(&view.marks).filter(|&set| search.allows(all.cells, set));
    Some(possible.map(|set| set - placed).collect())
}

/// "1+4 or 2+3" for a sum, and "2 to 5 or 3 to 6" for a renban.
fn sets_in_words(subject: &Subproblem, sets: &[DigitSet]) -> String {
    if subject.sum().is_some() {
        return combinations(sets);
    }
    or(sets.iter().filter_map(|set| Some(format!("{} to {}", set.first()?, set.iter().last()?))))
}
