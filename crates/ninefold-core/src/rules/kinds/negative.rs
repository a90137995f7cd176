//! Rules for all the edges that carry no clue.

use std::collections::BTreeSet;

use ninefold_base::Cell;

use super::edge::are_in_ratio;
use crate::rules::kind::Descriptor;
use crate::rules::plan::{Plan, Planned};
use crate::rules::{Rule, RuleKind};

pub(super) static NON_CONSECUTIVE: Descriptor = Descriptor {
    id: "non-consecutive",
    aliases: &["anti-consecutive"],
    common_names: &["consecutive", "miracle"],
    label: Some("non-consecutive"),
    noun: "non-consecutive rule",
    stems: "non consecutive adjacent orthogonal neighbo differ",
    sentence: "Cells that share an edge never hold consecutive digits.",
    example: "....1...3.........2.................\nnon-consecutive",
    constrain: |_, plan| forbid(plan, &[], are_consecutive),
    ..Descriptor::USUAL
};

pub(super) static ALL_WHITE_DOTS: Descriptor = Descriptor {
    id: "all-white-dots",
    sure_names: &["kropki", "non-consecutive"],
    common_names: &["consecutive"],
    label: Some("all white dots"),
    noun: "lack of a white dot",
    stems: "non consecutive adjacent orthogonal neighbo negative",
    sentence: "Cells that share an edge with no dot never hold consecutive digits.",
    example: ".....................6......3.......\nwhite-dot r1c1 r1c2\nwhite-dot r1c3 r1c4\nwhite-dot r1c4 r2c4\nwhite-dot r1c5 r1c6\nwhite-dot r2c2 r2c3\nwhite-dot r2c3 r3c3\nwhite-dot r2c5 r2c6\nwhite-dot r2c5 r3c5\nwhite-dot r3c4 r3c5\nwhite-dot r3c6 r4c6\nwhite-dot r4c2 r4c3\nwhite-dot r4c3 r5c3\nwhite-dot r4c4 r4c5\nwhite-dot r4c4 r5c4\nwhite-dot r5c5 r6c5\nwhite-dot r6c1 r6c2\nall-white-dots",
    constrain: |_, plan| forbid(plan, &DOTS, are_consecutive),
    ..Descriptor::USUAL
};

pub(super) static ALL_BLACK_DOTS: Descriptor = Descriptor {
    id: "all-black-dots",
    sure_names: &["kropki"],
    label: Some("all black dots"),
    noun: "lack of a black dot",
    stems: "ratio adjacent orthogonal neighbo negative",
    sentence: "Cells that share an edge with no dot never hold digits that would fit a black dot.",
    example: "................1............3......\nall-black-dots\nblack-dot r1c1 r1c2\nblack-dot r3c3 r4c3",
    constrain: |_, plan| {
        let mut ratios =
            Vec::from_iter(plan.rules_of(RuleKind::BLACK_DOT).iter().map(|dot| dot.value_or(2)));
        ratios.extend(ratios.is_empty().then_some(2));
        forbid(plan, &DOTS, |a, b| ratios.iter().any(|&ratio| are_in_ratio(a, b, ratio)))
    },
    ..Descriptor::USUAL
};

pub(super) static ALL_XV: Descriptor = Descriptor {
    id: "all-xv",
    aliases: &["strict-xv"],
    common_names: &["xv"],
    label: Some("all XV"),
    noun: "lack of an X or V",
    stems: "x v xv sum adjacent orthogonal neighbo negative",
    sentence: "Cells that share an edge with no X or V never add up to 5 or 10.",
    example: "........5.....4.....2...............\nx r1c2 r1c3\nv r1c5 r2c5\nv r3c2 r3c3\nv r4c2 r4c3\nv r5c5 r6c5\nall-xv",
    constrain: |_, plan| {
        forbid(plan, &[RuleKind::X, RuleKind::V], |a, b| a + b == 5 || a + b == 10)
    },
    ..Descriptor::USUAL
};

/// A dot of either colour exempts its edge, since 1 and 2 fit both.
const DOTS: [RuleKind; 2] = [RuleKind::WHITE_DOT, RuleKind::BLACK_DOT];

fn are_consecutive(a: i32, b: i32) -> bool {
    (a - b).abs() == 1
}

/// On every edge that has no clue of these kinds.
fn forbid(
    plan: &mut Plan,
    exempting: &[RuleKind],
    is_forbidden: impl Fn(i32, i32) -> bool,
) -> Planned {
    let exempt = BTreeSet::from_iter(
        exempting.iter().flat_map(|&kind| plan.rules_of(kind)).map(Rule::cells),
    );
    let (size, relation) = (plan.size(), plan.relation(|a, b| !is_forbidden(a, b)));
    let edges =
        Cell::all_in(size).flat_map(|cell| cell.neighbors(size).map(move |other| [cell, other]));
    edges
        .filter(|edge| edge[0] < edge[1] && !exempt.contains(&edge[..]))
        .try_for_each(|edge| plan.pair(edge, &relation))
}

/// With no dot at all, nothing is exempt.
pub(super) fn simplify(rules: &mut [Rule]) {
    if rules.iter().all(|rule| !DOTS.contains(&rule.kind())) {
        for rule in rules.iter_mut().filter(|rule| rule.kind() == RuleKind::ALL_WHITE_DOTS) {
            *rule = Rule::new(RuleKind::NON_CONSECUTIVE);
        }
    }
}
