//! Clues on the edge between two cells: dots, X and V, and the sign for greater.

use ninefold_prose::Figure::{Dot, Letter, Sign};
use ninefold_prose::{Clue, Hue, Wording};

use super::parts::require_at_least;
use crate::rules::descriptor::{Descriptor, Generated, Placement, Reasoning, Takes, Tip};
use crate::rules::foreign::{FPuzzlesForm, FPuzzlesKey, IssForm, IssType};
use crate::rules::plan::weighted;
use crate::rules::sketch::{BLACK, Color, Mark, Sketch, WHITE, center, chevron, middle, toward};
use crate::rules::{Rule, RuleError, RuleKind};

pub(super) static WHITE_DOT: Descriptor = Descriptor {
    id: "white-dot",
    aliases: &["white", "white-dots", "consecutive", "difference"],
    family: Some("kropki"),
    sure_names: &["kropki"],
    common_names: &["white-dots", "consecutive"],
    label: Some("kropki"),
    noun: "white dot between {first} and {second}",
    stems: "kropki dot white consecutive differ adjacent circle",
    wordings: &[Wording::on(&[Dot])
        .among("kropki")
        .named("kropki rule|usual kropki|kropki sudoku|white kropki")
        .saying(&["consecutive|differ|one apart|1 apart"])
        .unless(
            "not consecutive|least|or ratio|or 1 2|or double|differ same|may .. other|\
            other .. may|not given dot",
        )
        .with_words("# apart greater less more kropki absolute")
        .mostly(Hue::White)
        .customary()
        .numbers(|clue| {
            labelled_or(clue, clue.clause.number_in("differ #|differ exactly #").unwrap_or(1))
        })],
    sentence: "Digits with a white dot between them are consecutive.",
    own_sentence: |rule| {
        let gap = rule.values().first()?;
        Some(format!("Digits with a white dot marked {gap} between them differ by {gap}."))
    },
    definition: "The two differ by 1, or by the given difference",
    tip: Some(DOT_TIP),
    usage: "[DIFFERENCE] CELL CELL",
    takes: Takes::EDGE.and(0..=1, "difference"),
    example: "..3.......3.......1...645.......2...\nwhite-dot r1c1 r1c2\nwhite-dot r3c3 r4c3\nwhite-dot 3 r5c5 r5c6",
    normalize: |rule, _, rules| normalize_dots(rule, 1, rules),
    constrain: |rule, plan| plan.along(rule.cells(), |a, b| (a - b).abs() == rule.value_or(1)),
    sketch: |rule, sketch| sketch_dot(rule, [WHITE, BLACK], sketch),
    reasoning: Reasoning::Dot,
    generation: Generated::Drawn { place: 6 },
    placement: Some(Placement::Edge { precedence: 3, holds: |a, b| (a - b).abs() == 1 }),
    iss: Some(IssType::new("WhiteDot", IssForm::Edges).only_if(has_default_number)),
    f_puzzles: Some(FPuzzlesKey::new("difference", FPuzzlesForm::Cells)),
    ..Descriptor::DEFAULT
};

pub(super) static BLACK_DOT: Descriptor = Descriptor {
    id: "black-dot",
    aliases: &["black", "black-dots", "ratio"],
    family: Some("kropki"),
    sure_names: &["kropki"],
    common_names: &["black-dots"],
    label: Some("kropki"),
    noun: "black dot between {first} and {second}",
    stems: "kropki dot black ratio double adjacent circle",
    wordings: &[Wording::on(&[Dot])
        .among("kropki")
        .named("kropki rule|usual kropki|kropki sudoku|black kropki")
        .saying(&["ratio|double|twice|half|1 2|2 1|quotient"])
        .unless("consecutive or|may|half black")
        .with_words("# kropki relationship time size much multiplied divided greater less")
        .mostly(Hue::Black)
        .customary()
        .numbers(|clue| {
            labelled_or(
                clue,
                clue.clause.numbers_in("1 #|# 1|ratio #|# time").into_iter().fold(2, i32::max),
            )
        })],
    sentence: "Of two digits with a black dot between them, one is twice the other.",
    own_sentence: |rule| {
        let ratio = rule.values().first()?;
        Some(format!(
            "Of two digits with a black dot marked {ratio} between them, one is {ratio} times the other."
        ))
    },
    definition: "One is twice the other, or the given multiple of it",
    tip: Some(DOT_TIP),
    usage: "[RATIO] CELL CELL",
    takes: Takes::EDGE.and(0..=1, "ratio"),
    example: "..........3...4.2........3.5.1..1...\nblack-dot r1c1 r2c1\nblack-dot r4c3 r4c4\nblack-dot 3 r6c5 r6c6",
    normalize: |rule, _, rules| normalize_dots(rule, 2, rules),
    constrain: |rule, plan| plan.along(rule.cells(), |a, b| are_in_ratio(a, b, rule.value_or(2))),
    sketch: |rule, sketch| sketch_dot(rule, [BLACK, WHITE], sketch),
    reasoning: Reasoning::Dot,
    generation: Generated::Drawn { place: 7 },
    placement: Some(Placement::Edge { precedence: 1, holds: |a, b| are_in_ratio(a, b, 2) }),
    iss: Some(IssType::new("BlackDot", IssForm::Edges).only_if(has_default_number)),
    f_puzzles: Some(FPuzzlesKey::new("ratio", FPuzzlesForm::Cells)),
    ..Descriptor::DEFAULT
};

pub(super) static X: Descriptor = Descriptor {
    id: "x",
    family: Some("xv"),
    sure_names: &["x-sudoku"],
    common_names: &["xv"],
    label: Some("XV"),
    noun: "X between {first} and {second}",
    stems: "x xv sum adjacent total",
    wordings: &[Wording::on(&[Letter])
        .named("usual x v|x v rule|x v sudoku")
        .among("xv")
        .saying(&["x", "10"])
        .unless("not sum|may")
        .with_words("sum")
        .customary()
        .numbers(|clue| clue.label.eq_ignore_ascii_case("x").then(Vec::new))],
    sentence: "Digits with an X between them add up to 10.",
    definition: "The two add up to 10",
    tip: Some(XV_TIP),
    usage: "CELL CELL",
    takes: Takes::EDGE,
    example: "........3.....41.......3.......12...\nx r1c1 r1c2\nx r4c4 r5c4",
    normalize: |rule, _, rules| normalize_edges(&rule, rules),
    constrain: |rule, plan| plan.sum(weighted(rule.cells(), 1), 10),
    sketch: |rule, sketch| sketch_letter(rule, "X", sketch),
    reasoning: Reasoning::Xv,
    states_sum: true,
    generation: Generated::Drawn { place: 8 },
    placement: Some(Placement::Edge { precedence: 2, holds: |a, b| a + b == 10 }),
    iss: Some(IssType::new("X", IssForm::Edges)),
    ..Descriptor::DEFAULT
};

pub(super) static V: Descriptor = Descriptor {
    id: "v",
    family: Some("xv"),
    common_names: &["xv"],
    label: Some("XV"),
    noun: "V between {first} and {second}",
    stems: "v xv sum adjacent total",
    wordings: &[Wording::on(&[Letter])
        .named("usual x v|x v rule|x v sudoku")
        .among("xv")
        .saying(&["v", "5"])
        .unless("not sum|may")
        .with_words("sum")
        .customary()
        .numbers(|clue| clue.label.eq_ignore_ascii_case("v").then(Vec::new))],
    sentence: "Digits with a V between them add up to 5.",
    definition: "The two add up to 5",
    tip: Some(XV_TIP),
    usage: "CELL CELL",
    takes: Takes::EDGE,
    example: ".........43.......2.4..66......5....\nv r1c1 r1c2\nv r4c4 r5c4",
    normalize: |rule, _, rules| normalize_edges(&rule, rules),
    constrain: |rule, plan| plan.sum(weighted(rule.cells(), 1), 5),
    sketch: |rule, sketch| sketch_letter(rule, "V", sketch),
    reasoning: Reasoning::Xv,
    states_sum: true,
    generation: Generated::Drawn { place: 9 },
    placement: Some(Placement::Edge { precedence: 0, holds: |a, b| a + b == 5 }),
    iss: Some(IssType::new("V", IssForm::Edges)),
    ..Descriptor::DEFAULT
};

pub(super) static GREATER_THAN: Descriptor = Descriptor {
    id: "greater-than",
    aliases: &["greater", "inequality"],
    common_names: &["greater-than", "inequality", "inequalities", "comparison"],
    label: Some("greater-than"),
    noun: "sign {first} > {second}",
    stems: "greater less than inequalit comparison adjacent",
    wordings: &[Wording::on(&[Sign])
        .glossed("It points at the smaller digit")
        .unless("point greater|point toward greater")
        .named("inequality|greater sign|greater symbol")
        .saying(&["point .. less|greater .. less .. sign"])
        .with_words(
            "sign toward less greater chevron arrow arrowhead 2 relationship relative size open \
            end side",
        )
        .customary()],
    sentence: "A sign such as > between two cells points at the smaller digit.",
    definition: "The first is larger than the second",
    usage: "LARGER SMALLER",
    takes: Takes::EDGE.picked("Pick the larger cell, and then the smaller."),
    example: "....5.6...3...41....3...1.......2...\ngreater-than r1c1 r1c2 r1c3\ngreater-than r5c4 r4c4",
    normalize: |rule, _, rules| normalize_edges(&rule, rules),
    constrain: |rule, plan| plan.along(rule.cells(), |larger, smaller| larger > smaller),
    sketch: |rule, sketch| {
        let edge = middle(rule.cells());
        let smaller = center(rule.cells()[1]);
        sketch.badge(edge, 0.15, [WHITE, WHITE], "", 0.0);
        let spots = chevron(edge, toward(edge, smaller, 0.075), 0.14);
        sketch.upper_marks.push(Mark::Line { spots, color: BLACK, width: 0.03 });
    },
    iss: Some(IssType::new("GreaterThan", IssForm::Edges)),
    ..Descriptor::DEFAULT
};

const DOT_TIP: Tip = Tip {
    place: 6,
    text: "A digit beside a dot leaves at most two choices for the cell across it.",
};
const XV_TIP: Tip = Tip { place: 7, text: "A digit beside an X or a V tells the one across it." };

pub(super) fn are_in_ratio(a: i32, b: i32, ratio: i32) -> bool {
    a == ratio * b || b == ratio * a
}

fn has_default_number(dot: &Rule, _size: usize) -> bool {
    dot.values().is_empty()
}

/// Makes one rule of each two cells that follow each other. They go in reading order, except for a sign.
fn normalize_edges(rule: &Rule, rules: &mut Vec<Rule>) -> Result<(), RuleError> {
    for pair in rule.cells().windows(2) {
        let mut edge = [pair[0], pair[1]];
        if !edge[0].borders(edge[1]) {
            return Err(RuleError::invalid(format!("{} and {} share no edge", edge[0], edge[1])));
        }
        if edge[1] < edge[0] && rule.kind() != RuleKind::GREATER_THAN {
            edge.reverse();
        }
        rules.push(rule.without_cells().with_cells(edge));
    }
    Ok(())
}

/// The default number, which is also the least, is not written.
fn normalize_dots(rule: Rule, default: i32, rules: &mut Vec<Rule>) -> Result<(), RuleError> {
    let number = rule.value_or(default);
    require_at_least(number, default)?;
    normalize_edges(&if number == default { rule.without_values() } else { rule }, rules)
}

fn sketch_dot(rule: &Rule, colors: [Color; 2], sketch: &mut Sketch) {
    let number = String::from_iter(rule.values().iter().map(i32::to_string));
    let radius = if number.is_empty() { 0.11 } else { 0.15 };
    sketch.badge(middle(rule.cells()), radius, colors, &number, 0.22);
}

fn sketch_letter(rule: &Rule, letter: &str, sketch: &mut Sketch) {
    sketch.badge(middle(rule.cells()), 0.14, [WHITE, WHITE], letter, 0.3);
}

/// The number of a dot: the one written on it, or else that of its sentence.
fn labelled_or(clue: &Clue, usual: i32) -> Option<Vec<i32>> {
    Some(vec![if clue.label.is_empty() { usual } else { clue.number()? }])
}
