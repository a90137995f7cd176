//! What a glance at one clue shows. The idea is the same for all, but players know it by the clue's name.

use ninefold_base::{Budget, CompactSort, Geometry};
use ninefold_core::rules::{Reasoning, Rules};

use super::clue_move::{ClueMove, ClueReport, proof_by_fillings};
use super::view::{ClueView, with_clues};
use super::wording::describe_pruning;
use super::{pairs, thermometer};
use crate::filling::{Propagator, Subproblem};
use crate::position::Position;
use crate::technique::{Descriptor, Figure, Flow, Report, finder};

/// Makes the finder for the clues whose rules have a reasoning that matches the pattern.
macro_rules! finder_for {
    ($reasoning:pat) => {
        finder!(|position, budget, report| {
            find_if_present(position, budget, report, |reasoning| matches!(reasoning, $reasoning))
        })
    };
}

pub(crate) static CAGE_COMBINATIONS: Descriptor = Descriptor {
    id: "cage-combinations",
    aliases: &["cage-sum"],
    name: "Cage combinations",
    group: "clues",
    summary: "Only a few sets of different digits add up to a cage's sum, so its cells can hold no others.",
    find: finder_for!(Reasoning::Cage),
    figure: Figure::Houses,
    example: ".......3............................\ncage 12 r2c2 r3c1 r3c2",
    near_miss: "....................................\ncage 12 r2c2 r3c1 r3c2",
};

pub(crate) static THERMOMETER_RANGE: Descriptor = Descriptor {
    id: "thermometer-range",
    aliases: &["thermo-range"],
    name: "Thermometer range",
    group: "clues",
    summary: "Digits rise along a thermometer, so a cell near the bulb cannot be too high, nor one near the tip too low.",
    find: finder_for!(Reasoning::Thermometer { .. }),
    figure: Figure::Houses,
    example: "............512346.6.215..1.6...6...\nthermo r6c6 r6c5 r5c4",
    near_miss: "............512346.6.215..1.....6...\nthermo r6c6 r6c5 r5c4",
};

pub(crate) static ARROW_BOUNDS: Descriptor = Descriptor {
    id: "arrow-bounds",
    aliases: &[],
    name: "Arrow bounds",
    group: "clues",
    summary: "The digits on an arrow add up to its circle, so they cannot be too high, nor the circle too low.",
    find: finder_for!(Reasoning::Arrow),
    figure: Figure::Houses,
    example: "4216..356..4134562562341............\narrow r1c5 / r2c5 r2c4",
    near_miss: "4216...56..4134562562341............\narrow r1c5 / r2c5 r2c4",
};

pub(crate) static DOT_PAIRS: Descriptor = Descriptor {
    id: "dot-pairs",
    aliases: &["kropki-pairs"],
    name: "Dot pairs",
    group: "clues",
    summary: "A digit beside a dot needs a partner that fits on the other side. If all dots are given, a missing dot rules out pairs too.",
    find: finder_for!(Reasoning::Dot),
    figure: Figure::Houses,
    example: ".......5............................\nwhite-dot r2c1 r2c2",
    near_miss: "....................................\nwhite-dot r2c1 r2c2",
};

pub(crate) static XV_PAIRS: Descriptor = Descriptor {
    id: "xv-pairs",
    aliases: &[],
    name: "XV pairs",
    group: "clues",
    summary: "A digit beside an X needs a partner that makes 10, and beside a V one that makes 5. If all are given, a missing letter rules out pairs too.",
    find: finder_for!(Reasoning::Xv),
    figure: Figure::Houses,
    example: "..235..5.12.561432..4561...64....21.\nv r4c1 r5c1",
    near_miss: "..235..5.12.561432...561...64....21.\nv r4c1 r5c1",
};

pub(crate) static SANDWICH_SUM: Descriptor = Descriptor {
    id: "sandwich-sum",
    aliases: &[],
    name: "Sandwich sum",
    group: "clues",
    summary: "A sandwich's sum limits how far apart its lowest and highest digits are, and what lies between them.",
    find: finder_for!(Reasoning::Sandwich),
    figure: Figure::Houses,
    example: "......6.....4.....1.................\nsandwich 5 r1c3-r6c3",
    near_miss: "......6.....4.......................\nsandwich 5 r1c3-r6c3",
};

pub(crate) static LITTLE_KILLER_SUM: Descriptor = Descriptor {
    id: "little-killer-sum",
    aliases: &[],
    name: "Little killer sum",
    group: "clues",
    summary: "The digits on a little killer's diagonal must reach its sum exactly, which rules out those that are too high or too low.",
    find: finder_for!(Reasoning::LittleKiller),
    figure: Figure::Houses,
    example: ".......5............3...............\nlittle-killer 12 r1c3 r2c2 r3c1",
    near_miss: "....................3...............\nlittle-killer 12 r1c3 r2c2 r3c1",
};

pub(crate) static RENBAN_RANGE: Descriptor = Descriptor {
    id: "renban-range",
    aliases: &[],
    name: "Renban range",
    group: "clues",
    summary: "Only some runs of consecutive digits fit a renban line, so its cells can hold no digit outside those runs.",
    find: finder_for!(Reasoning::Renban),
    figure: Figure::Houses,
    example: "2............2..........5...1.......\nrenban r3c1 r3c2 r2c2 r1c3",
    near_miss: "2.......................5...1.......\nrenban r3c1 r3c2 r2c2 r1c3",
};

pub(crate) static WHISPER_NEIGHBORS: Descriptor = Descriptor {
    id: "whisper-neighbors",
    aliases: &["whisper-neighbours"],
    name: "Whisper neighbors",
    group: "clues",
    summary: "Each digit on a whisper line needs neighbours that are far enough from it.",
    find: finder_for!(Reasoning::Whisper),
    figure: Figure::Houses,
    example: ".5............5.....................\nwhispers 3 r3c4 r3c3 r4c3 r5c4 r5c5 r4c5",
    near_miss: ".5..................................\nwhispers 3 r3c4 r3c3 r4c3 r5c4 r5c5 r4c5",
};

pub(crate) static CLUE_DIGITS: Descriptor = Descriptor {
    id: "clue-digits",
    aliases: &[],
    name: "Clue digits",
    group: "clues",
    summary: "Read the rule of one clue, such as a palindrome, and remove the digits that would break it.",
    find: finder_for!(Reasoning::Index | Reasoning::General),
    figure: Figure::Houses,
    example: ".3..................................\npalindrome r1c2 r2c3 r3c4",
    near_miss: "....................................\npalindrome r1c2 r2c3 r3c4",
};

/// A sum takes more than a glance if it has more empty cells than this, and also more combinations.
const MOST_CELLS: usize = 3;
const MOST_COMBINATIONS: usize = 4;

/// Tells which clues a technique reads.
type ClueFilter = fn(Reasoning) -> bool;

/// Most of these techniques have no clue of their kind in a puzzle, and so need no view of it.
fn find_if_present<G: Geometry>(
    position: &Position<G>,
    budget: &Budget,
    report: Report<G>,
    is_wanted: ClueFilter,
) -> Flow {
    if G::IS_CLASSIC || !has_clue(position.rules(), is_wanted) {
        return Flow::Continue(());
    }
    with_clues(position, budget, report, &|view, report| find(view, is_wanted, report))
}

fn has_clue(rules: &Rules, is_wanted: ClueFilter) -> bool {
    rules.iter().any(|rule| is_wanted(rule.kind().reasoning()))
}

fn find(view: &ClueView, is_wanted: ClueFilter, report: ClueReport) -> Flow {
    let mut on_pairs = Vec::new();
    let mut others = Vec::new();
    for constraint in &view.table.constraints {
        if !is_wanted(view.rule(constraint).kind().reasoning()) || !view.has_empty_cell(constraint)
        {
            continue;
        }
        match *constraint.propagators[0] {
            Propagator::Pair(..) => on_pairs.push(constraint),
            _ => others.push(constraint),
        }
    }
    find_in_each(view, &others, report)?;
    match on_pairs.first().map(|pair| view.rule(pair).kind().reasoning()) {
        None => Flow::Continue(()),
        Some(Reasoning::Thermometer { .. }) => thermometer::find(view, &on_pairs, report),
        Some(_) => pairs::find(view, &on_pairs, report),
    }
}

struct Finding<'a> {
    constraint: &'a Subproblem,
    empty_count: usize,
    next: ClueMove,
}

/// Takes each constraint by itself, for the clues that do not come down to pairs of cells.
fn find_in_each(view: &ClueView, constraints: &[&Subproblem], report: ClueReport) -> Flow {
    let mut scratch = view.marks.clone();
    let mut findings = Vec::new();
    for &constraint in constraints {
        let Some(next) = view.move_removing(view.pruned(constraint, &mut scratch)) else {
            continue;
        };
        let empty_count = view.empty_cells(constraint).count();
        if empty_count <= MOST_CELLS || !has_many_combinations(view, constraint) {
            findings.push(Finding { constraint, empty_count, next });
        }
    }
    // The last empty cell of a clue is the easiest to see.
    findings.compact_sort_by_key(|finding| {
        (finding.empty_count > 1, finding.next.priority(), finding.empty_count)
    });
    for Finding { constraint, next, .. } in &findings {
        let argument =
            || (proof_by_fillings(constraint, &[]), describe_pruning(view, constraint, next));
        report(next, &argument)?;
    }
    Flow::Continue(())
}

fn has_many_combinations(view: &ClueView, constraint: &Subproblem) -> bool {
    let combinations = constraint.sum().and_then(|sum| sum.digit_sets());
    combinations.is_some_and(|sets| sets.fitting(&view.marks).count() > MOST_COMBINATIONS)
}
