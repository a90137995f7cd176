//! Trying every filling: of one clue, or of two at once.

use ninefold_base::CompactSort;

use super::clue_move::{ClueMove, ClueReport, proof_by_fillings};
use super::required::required_digits;
use super::subjects::{Subject, is_workable, move_beyond_subjects, subjects};
use super::view::{ClueView, clue_finder};
use super::wording::{fillings_left, focus_on, statement};
use crate::filling::Subproblem;
use crate::technique::words::Words;
use crate::technique::{Descriptor, Figure, Flow};

pub(crate) static CLUE_FILLINGS: Descriptor = Descriptor {
    id: "clue-fillings",
    aliases: &["permutations"],
    name: "Clue fillings",
    group: "clues",
    summary: "List every way to fill one clue from its candidates. A candidate that is in none of them can go.",
    find: clue_finder!(find_in_one),
    figure: Figure::Houses,
    example: "..4.1....6431...2.....3.............\narrow r3c2 / r2c2 r2c3",
    near_miss: "..4.1....64.1...2.....3.............\narrow r3c2 / r2c2 r2c3",
};

pub(crate) static SPLIT_CAGE: Descriptor = Descriptor {
    id: "split-cage",
    aliases: &[],
    name: "Split cage",
    group: "clues",
    summary: "The rule of 45 gives a sum for part of a cage, and so for the rest of it.",
    find: clue_finder!(find_split_cages),
    figure: Figure::Houses,
    example: "..5143143625...2.6...4.1....12....64\ncage 12 r3c1 r3c2 r4c1\ncage 13 r3c3-r6c3",
    near_miss: "..5143143625...2.6...4.1....12.....4\ncage 12 r3c1 r3c2 r4c1\ncage 13 r3c3-r6c3",
};

pub(crate) static TWO_CLUES: Descriptor = Descriptor {
    id: "two-clues",
    aliases: &["killer-pair"],
    name: "Two clues",
    group: "clues",
    summary: "Where two clues share a cell or see each other, fill them together. A candidate can go if it suits one clue but always breaks the other.",
    find: clue_finder!(find_in_two),
    figure: Figure::Houses,
    example: "............9....................................................................\ncage 5 r1c1 r1c2\ncage 15 r1c3 r1c4 r2c4",
    near_miss: ".................................................................................\ncage 5 r1c1 r1c2\ncage 15 r1c3 r1c4 r2c4",
};

/// The most empty cells that two clues may have together.
const MOST_EMPTY_CELLS_OF_TWO: usize = 9;

type Pair<'a> = [&'a Subject; 2];

fn find_in_one(view: &ClueView, report: ClueReport) -> Flow {
    let mut clues =
        Vec::from_iter(view.whole_clues().iter().filter(|clue| is_workable(view, clue)));
    clues.compact_sort_by_key(|clue| view.empty_cells(clue).count());
    for clue in clues {
        if !view.has_time() {
            break;
        }
        let Some(next) = view.move_removing(view.unsupported(clue)) else { continue };
        report(&next, &|| {
            let words = Words {
                focus: focus_on(view, clue),
                pattern: statement(view, clue),
                inference: fillings_left(view, &[clue], clue, &next),
            };
            (proof_by_fillings(clue, &[]), words)
        })?;
    }
    Flow::Continue(())
}

fn find_split_cages(view: &ClueView, report: ClueReport) -> Flow {
    find_in_pairs(view, is_split_cage, report)
}

fn find_in_two(view: &ClueView, report: ClueReport) -> Flow {
    find_in_pairs(view, |view, pair| !is_split_cage(view, pair), report)
}

/// Takes the wanted pairs of subjects that interact, those with the fewest empty cells first.
fn find_in_pairs(
    view: &ClueView,
    is_wanted: fn(&ClueView, Pair) -> bool,
    report: ClueReport,
) -> Flow {
    let subjects = subjects(view);
    let mut pairs = Vec::new();
    for (index, later) in subjects.iter().enumerate() {
        for earlier in &subjects[..index] {
            let pair = [earlier, later];
            let empty_count = (earlier.empty | later.empty).len();
            if empty_count <= MOST_EMPTY_CELLS_OF_TWO
                && is_wanted(view, pair)
                && interact(view, pair)
            {
                pairs.push((empty_count, pair));
            }
        }
    }
    pairs.compact_sort_by_key(|&(empty_count, _)| empty_count);
    for (_, pair) in pairs {
        if !view.has_time() {
            break;
        }
        find_in_pair(view, pair, report)?;
    }
    Flow::Continue(())
}

/// Reports what two subjects together rule out in their own cells, and then in the cells that see them.
fn find_in_pair(view: &ClueView, pair: Pair, report: ClueReport) -> Flow {
    let [first, second] = pair.map(|subject| &subject.subproblem);
    let combined = Subproblem::union([first, second]);
    let argument = |inference: String| {
        let pattern = format!("{}. {}", statement(view, first), statement(view, second));
        let words = Words { focus: focus_on(view, first), pattern, inference };
        (proof_by_fillings(&combined, &[]), words)
    };

    if let Some(next) = move_beyond_subjects(view, &combined, &pair) {
        report(&next, &|| argument(fillings_left(view, &[first, second], &combined, &next)))?;
    }
    if !may_require_digit(view, pair) {
        return Flow::Continue(());
    }
    for required in required_digits(view, &combined) {
        let has_all_places =
            |subject: &Subject| required.places.iter().all(|&place| subject.empty.contains(place));
        let needs_both = !pair.into_iter().any(has_all_places);
        if needs_both {
            let removal = ClueMove::Remove(required.targets.clone());
            report(&removal, &|| argument(required.inference("both")))?;
        }
    }
    Flow::Continue(())
}

/// Two cages or implied sums seldom require a digit between them unless they lie in one house.
fn may_require_digit(view: &ClueView, pair: Pair) -> bool {
    let is_sum =
        |subject: &Subject| subject.subproblem.is_implied() || view.is_cage(&subject.subproblem);
    let both = pair[0].empty | pair[1].empty;
    !pair.into_iter().all(is_sum) || view.peers.largest_group(both) == both
}

/// Whether one is a cage, and the other an implied sum over two or more of its cells.
fn is_split_cage(view: &ClueView, pair: Pair) -> bool {
    pair.iter().any(|subject| subject.subproblem.is_implied())
        && pair.iter().any(|subject| view.is_cage(&subject.subproblem))
        && (pair[0].empty & pair[1].empty).len() > 1
}

/// Whether they share a cell, or each has several cells that see several of the other's. Two stretches of
/// one line do not count.
fn interact(view: &ClueView, [first, second]: Pair) -> bool {
    if !first.subproblem.is_implied() && first.subproblem.rules == second.subproblem.rules {
        return false;
    }
    let faces = |own: &Subject, other: &Subject| {
        let sees_several = |&cell: &_| (view.peers.of(cell) & other.empty).len() > 1;
        own.empty.iter().filter(sees_several).count() > 1
    };
    let shares_cell = !(first.empty & second.empty).is_empty();
    shares_cell || (faces(first, second) && faces(second, first))
}
