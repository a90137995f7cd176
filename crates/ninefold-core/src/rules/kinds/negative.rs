//! Rules for all the edges that carry no clue.

use std::collections::BTreeSet;

use ninefold_base::Cell;
use ninefold_prose::Figure::Grid;
use ninefold_prose::Wording;

use super::edge::are_in_ratio;
use crate::rules::descriptor::{Descriptor, Generated, Reasoning};
use crate::rules::foreign::{FPuzzlesForm, FPuzzlesKey, IssForm, IssType};
use crate::rules::plan::Plan;
use crate::rules::{Rule, RuleError, RuleKind};

pub(super) static NON_CONSECUTIVE: Descriptor = Descriptor {
    id: "non-consecutive",
    name: Some("Non-consecutive"),
    aliases: &["anti-consecutive"],
    common_names: &["consecutive", "miracle"],
    label: Some("non-consecutive"),
    noun: "non-consecutive rule",
    stems: "non consecutive adjacent orthogonal neighbo differ",
    wordings: &[Wording::on(&[Grid])
        .named("not consecutive sudoku|not consecutive rule")
        .saying(&[
            "adjacent|orthogonal|touch",
            "not consecutive|consecutive .. not|not differ 1|not differ one|\
            not .. adjacent .. consecutive",
        ])
        .unless("line|dot|cage|diagonally|not other")
        .with_words("horizontally vertically edge side")],
    sentence: "Cells that share an edge never hold consecutive digits.",
    definition: "Cells that share an edge are never consecutive, whatever dots there are",
    example: "....1...3.........2.................\nnon-consecutive",
    simplify: Some(simplify),
    constrain: |_, plan| forbid(plan, &[], are_consecutive),
    reasoning: Reasoning::Dot,
    iss: Some(IssType::new("AntiConsecutive", IssForm::Nothing)),
    ..Descriptor::DEFAULT
};

pub(super) static ALL_WHITE_DOTS: Descriptor = Descriptor {
    id: "all-white-dots",
    sure_names: &["kropki", "non-consecutive"],
    common_names: &["consecutive"],
    label: Some("all white dots"),
    noun: "lack of a white dot",
    stems: "non consecutive adjacent orthogonal neighbo negative",
    wordings: &[
        Wording::on(&[Grid])
            .saying(&["absence .. dot .. not consecutive|lack .. dot .. not consecutive|\
                not dot .. not consecutive|not other adjacent may consecutive|\
                not other adjacent consecutive"])
            .with_words("imply adjacent orthogonal join between"),
        Wording::on(&[Grid])
            .among("negative")
            .saying(&[
                "all .. dot .. given|each .. dot .. given|all .. kropki .. given|negative rule",
            ])
            .unless(
                "not|all black dot|all allowed black dot|all black kropki|all allowed black kropki",
            )
            .with_words("allowed negative kropki x v full hidden fog"),
    ],
    sentence: "Cells that share an edge with no dot never hold consecutive digits.",
    definition: "Where there is no dot of either colour, neighbours are not consecutive",
    example: ".....................6......3.......\nwhite-dot r1c1 r1c2\nwhite-dot r1c3 r1c4\nwhite-dot r1c4 r2c4\nwhite-dot r1c5 r1c6\nwhite-dot r2c2 r2c3\nwhite-dot r2c3 r3c3\nwhite-dot r2c5 r2c6\nwhite-dot r2c5 r3c5\nwhite-dot r3c4 r3c5\nwhite-dot r3c6 r4c6\nwhite-dot r4c2 r4c3\nwhite-dot r4c3 r5c3\nwhite-dot r4c4 r4c5\nwhite-dot r4c4 r5c4\nwhite-dot r5c5 r6c5\nwhite-dot r6c1 r6c2\nall-white-dots",
    constrain: |_, plan| forbid(plan, &DOTS, are_consecutive),
    reasoning: Reasoning::Dot,
    generation: Generated::AllGiven(&[RuleKind::WHITE_DOT]),
    f_puzzles: Some(FPuzzlesKey::new("nonconsecutive", FPuzzlesForm::Flag)),
    ..Descriptor::DEFAULT
};

pub(super) static ALL_BLACK_DOTS: Descriptor = Descriptor {
    id: "all-black-dots",
    sure_names: &["kropki"],
    label: Some("all black dots"),
    noun: "lack of a black dot",
    stems: "ratio adjacent orthogonal neighbo negative",
    wordings: &[Wording::on(&[Grid])
        .among("negative")
        .saying(&["all .. dot .. given|each .. dot .. given|all .. kropki .. given|negative rule"])
        .unless("not|all white dot|all allowed white dot|all white kropki|all allowed white kropki")
        .with_words("allowed negative kropki x v full hidden fog except 1 2 still")],
    sentence: "Cells that share an edge with no dot never hold digits that would fit a black dot.",
    definition: "Where there is no dot, neighbours are not in the ratio of any black dot, or of 2 if there is none",
    example: "................1............3......\nall-black-dots\nblack-dot r1c1 r1c2\nblack-dot r3c3 r4c3",
    constrain: |_, plan| {
        let mut ratios =
            Vec::from_iter(plan.rules_of(RuleKind::BLACK_DOT).iter().map(|dot| dot.value_or(2)));
        if ratios.is_empty() {
            ratios.push(2);
        }
        forbid(plan, &DOTS, |a, b| ratios.iter().any(|&ratio| are_in_ratio(a, b, ratio)))
    },
    reasoning: Reasoning::Dot,
    generation: Generated::AllGiven(&[RuleKind::BLACK_DOT]),
    ..Descriptor::DEFAULT
};

pub(super) static ALL_XV: Descriptor = Descriptor {
    id: "all-xv",
    name: Some("All Xs and Vs"),
    aliases: &["strict-xv"],
    common_names: &["xv"],
    label: Some("all XV"),
    noun: "lack of an X or V",
    stems: "x v xv sum adjacent orthogonal neighbo negative",
    wordings: &[Wording::on(&[Grid])
        .among("negative")
        .saying(&[
            "all .. x .. v .. given|all .. v .. x .. given|each .. x .. v .. given|negative rule",
        ])
        .unless("not")
        .with_words("allowed negative dot symbol sign full hidden fog")],
    sentence: "Cells that share an edge with no X or V never add up to 5 or 10.",
    definition: "Where there is no X or V, neighbours add up to neither 5 nor 10",
    example: "........5.....4.....2...............\nx r1c2 r1c3\nv r1c5 r2c5\nv r3c2 r3c3\nv r4c2 r4c3\nv r5c5 r6c5\nall-xv",
    constrain: |_, plan| {
        forbid(plan, &[RuleKind::X, RuleKind::V], |a, b| a + b == 5 || a + b == 10)
    },
    reasoning: Reasoning::Xv,
    generation: Generated::AllGiven(&[RuleKind::X, RuleKind::V]),
    iss: Some(IssType::new("StrictXV", IssForm::Nothing)),
    ..Descriptor::DEFAULT
};

/// A dot of either colour exempts its edge, since 1 and 2 fit both.
const DOTS: [RuleKind; 2] = [RuleKind::WHITE_DOT, RuleKind::BLACK_DOT];

fn are_consecutive(a: i32, b: i32) -> bool {
    (a - b).abs() == 1
}

/// Forbids some pairs of digits on every edge that has no clue of the exempting kinds.
fn forbid(
    plan: &mut Plan,
    exempting: &[RuleKind],
    is_forbidden: impl Fn(i32, i32) -> bool,
) -> Result<(), RuleError> {
    let exempt = BTreeSet::from_iter(
        exempting.iter().flat_map(|&kind| plan.rules_of(kind)).map(Rule::cells),
    );
    let size = plan.size();
    let relation = plan.relation(|a, b| !is_forbidden(a, b));
    for cell in Cell::all_in(size) {
        for other in cell.neighbors(size).filter(|&other| cell < other) {
            let edge = [cell, other];
            if !exempt.contains(&edge[..]) {
                plan.pair(edge, &relation)?;
            }
        }
    }
    Ok(())
}

/// With no dot at all, no edge is exempt, so `all-white-dots` is `non-consecutive`.
#[expect(clippy::ptr_arg, reason = "other kinds add and remove rules")]
fn simplify(rules: &mut Vec<Rule>, _size: usize) {
    if rules.iter().all(|rule| !DOTS.contains(&rule.kind())) {
        for rule in rules.iter_mut().filter(|rule| rule.kind() == RuleKind::ALL_WHITE_DOTS) {
            *rule = Rule::new(RuleKind::NON_CONSECUTIVE);
        }
    }
}
