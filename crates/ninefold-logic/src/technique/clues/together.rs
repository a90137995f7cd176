//! Trying every filling: of one clue, or of two at once.

use ninefold_base::{Candidate, CellSet, CompactSort, Wide};
use ninefold_core::rules::RuleKind;

use super::required::{MOST_OPEN, Required, required_digits, sighting};
use super::view::proof;
use super::wording::{focus_on, state, what_is_left};
use super::{MOST_STRAYS, Move, Offer, View};
use crate::filling::Demand;
use crate::technique::words::Words;
use crate::technique::{Descriptor, Figure, Flow, clue_finder};

pub(crate) static CLUE_FILLINGS: Descriptor = Descriptor {
    id: "clue-fillings",
    aliases: &["permutations"],
    name: "Clue fillings",
    group: "clues",
    summary: "Trying the ways to fill one clue from its candidates shows some that no way uses.",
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
    find: clue_finder!(|view, offer| find_in_two(view, true, offer)),
    figure: Figure::Houses,
    example: "..5143143625...2.6...4.1....12....64\ncage 12 r3c1 r3c2 r4c1\ncage 13 r3c3-r6c3",
    near_miss: "..5143143625...2.6...4.1....12.....4\ncage 12 r3c1 r3c2 r4c1\ncage 13 r3c3-r6c3",
};

pub(crate) static TWO_CLUES: Descriptor = Descriptor {
    id: "two-clues",
    aliases: &["killer-pair"],
    name: "Two clues",
    group: "clues",
    summary: "Two clues share a cell or see each other, so only some of their fillings go together.",
    find: clue_finder!(|view, offer| find_in_two(view, false, offer)),
    figure: Figure::Houses,
    example: "............9....................................................................\ncage 5 r1c1 r1c2\ncage 15 r1c3 r1c4 r2c4",
    near_miss: ".................................................................................\ncage 5 r1c1 r1c2\ncage 15 r1c3 r1c4 r2c4",
};

/// The most empty cells that two clues may have together.
const MOST_OPEN_OF_TWO: usize = 9;

fn find_in_one(view: &View, offer: Offer) -> Flow {
    let mut wholes = Vec::from_iter(view.wholes().iter().filter(|it| is_workable(view, it)));
    wholes.compact_sort_by_key(|whole| view.open(whole).count());
    for whole in wholes.into_iter().take_while(|_| view.budget.check().is_ok()) {
        let Some(next) = view.move_for(view.unused(whole)) else { continue };
        offer(&next, &|| {
            let inference = what_is_left(view, &[whole], whole, &next);
            let words =
                Words { focus: focus_on(view, whole), pattern: state(view, whole), inference };
            (proof(whole, &[]), words)
        })?;
    }
    Flow::Continue(())
}

fn is_workable(view: &View, demand: &Demand) -> bool {
    (2..=MOST_OPEN).contains(&view.open(demand).count())
}

/// A clue or a sum.
pub(super) struct Subject {
    pub demand: Demand,
    pub open: CellSet<Wide>,
    /// What it rules out by itself, which is no news of a harder technique.
    lost: Vec<Candidate>,
}

/// The smallest come first.
pub(super) fn subjects(view: &View) -> Vec<Subject> {
    let all = view.wholes().iter().cloned().chain(view.leftovers(MOST_STRAYS));
    let workable = all.filter(|demand| is_workable(view, demand) && view.budget.check().is_ok());
    let mut subjects = Vec::from_iter(workable.map(|demand| {
        let (open, lost) = (view.open(&demand).collect(), view.unused(&demand));
        Subject { demand, open, lost }
    }));
    subjects.compact_sort_by_key(|subject| subject.open.len());
    subjects
}

/// What a joint demand rules out in the cells of its subjects, and they do not alone.
pub(super) fn news(view: &View, joint: &Demand, subjects: &[&Subject]) -> Option<Move> {
    let mut lost = view.unused(joint);
    lost.retain(|candidate| {
        subjects.iter().any(|it| it.open.contains(candidate.cell))
            && subjects.iter().all(|it| !it.lost.contains(candidate))
    });
    view.move_for(lost)
}

fn find_in_two(view: &View, wants_split: bool, offer: Offer) -> Flow {
    let (subjects, mut pairs) = (subjects(view), Vec::new());
    for (index, later) in subjects.iter().enumerate() {
        for earlier in &subjects[..index] {
            let (size, pair) = ((earlier.open | later.open).len(), [earlier, later]);
            if size <= MOST_OPEN_OF_TWO && is_split(view, pair) == wants_split && meet(view, pair) {
                pairs.push((size, pair));
            }
        }
    }
    pairs.compact_sort_by_key(|&(size, _)| size);
    for (_, pair) in pairs.into_iter().take_while(|_| view.budget.check().is_ok()) {
        let [first, second] = pair.map(|subject| &subject.demand);
        let joint = first.clone().and(second);
        let mut report = |next: &Move, inference: &dyn Fn() -> String| {
            offer(next, &|| {
                let pattern = format!("{}. {}", state(view, first), state(view, second));
                let words = Words { focus: focus_on(view, first), pattern, inference: inference() };
                (proof(&joint, &[]), words)
            })
        };
        if let Some(next) = news(view, &joint, &pair) {
            report(&next, &|| what_is_left(view, &[first, second], &joint, &next))?;
        }
        // Two cages seldom lock a digit between them but within a house.
        let both = pair[0].open | pair[1].open;
        let may_lock = !pair.iter().all(|it| it.demand.rules.is_empty() || is_cage(view, it))
            || view.peers.largest_group(both) == both;
        for Required { digits, places, lost } in
            may_lock.then(|| required_digits(view, &joint)).into_iter().flatten()
        {
            if pair.iter().all(|it| !places.iter().all(|&place| it.open.contains(place))) {
                report(&Move::Remove(lost), &|| sighting("both", digits, &places))?;
            }
        }
    }
    Flow::Continue(())
}

fn is_cage(view: &View, subject: &Subject) -> bool {
    !subject.demand.rules.is_empty() && view.rule(&subject.demand).kind() == RuleKind::CAGE
}

/// Whether one is a cage, and the other a sum over two of its cells or more.
fn is_split(view: &View, pair: [&Subject; 2]) -> bool {
    pair.iter().any(|it| it.demand.rules.is_empty())
        && pair.iter().any(|it| is_cage(view, it))
        && (pair[0].open & pair[1].open).len() > 1
}

/// Whether they are two, and share a cell, or one lies wholly in sight of the other.
fn meet(view: &View, [first, second]: [&Subject; 2]) -> bool {
    let rivals = |own: &Subject, other: &Subject| {
        own.open.iter().filter(|&cell| (view.peers.of(cell) & other.open).len() > 1).count()
    };
    let are_two = first.demand.rules.is_empty() || first.demand.rules != second.demand.rules;
    let shares_cell = !(first.open & second.open).is_empty();
    are_two && (shares_cell || rivals(first, second) > 1 && rivals(second, first) > 1)
}
