//! Clues on the edge between two cells: dots, X and V, and the sign for greater.

use crate::rules::kind::{Descriptor, Takes};
use crate::rules::plan::{Planned, weighted};
use crate::rules::sketch::{BLACK, Color, Mark, Sketch, WHITE, center, chevron, middle, toward};
use crate::rules::{Rule, RuleKind};

pub(super) static WHITE_DOT: Descriptor = Descriptor {
    id: "white-dot",
    aliases: &["white", "white-dots", "consecutive", "difference"],
    sure_names: &["kropki"],
    common_names: &["white-dots", "consecutive"],
    label: Some("kropki"),
    noun: "white dot between {first} and {second}",
    stems: "kropki dot white consecutive differ adjacent circle",
    sentence: "Digits with a white dot between them are consecutive.",
    own_sentence: |rule| {
        rule.values().first().map(|gap| {
            format!("Digits with a white dot marked {gap} between them differ by {gap}.")
        })
    },
    usage: "[DIFFERENCE] CELL CELL",
    takes: Takes { values: 0..=1, ..Takes::LINE },
    example: "..3.......3.......1...645.......2...\nwhite-dot r1c1 r1c2\nwhite-dot r3c3 r4c3\nwhite-dot 3 r5c5 r5c6",
    settle: |rule, _, rules| settle_dots(rule, 1, rules),
    constrain: |rule, plan| plan.along(rule.cells(), |a, b| (a - b).abs() == rule.value_or(1)),
    sketch: |rule, sketch| sketch_dot(rule, [WHITE, BLACK], sketch),
    ..Descriptor::USUAL
};

pub(super) static BLACK_DOT: Descriptor = Descriptor {
    id: "black-dot",
    aliases: &["black", "black-dots", "ratio"],
    sure_names: &["kropki"],
    common_names: &["black-dots"],
    label: Some("kropki"),
    noun: "black dot between {first} and {second}",
    stems: "kropki dot black ratio double adjacent circle",
    sentence: "Of two digits with a black dot between them, one is twice the other.",
    own_sentence: |rule| {
        rule.values().first().map(|ratio| format!("Of two digits with a black dot marked {ratio} between them, one is {ratio} times the other."))
    },
    usage: "[RATIO] CELL CELL",
    takes: Takes { values: 0..=1, ..Takes::LINE },
    example: "..........3...4.2........3.5.1..1...\nblack-dot r1c1 r2c1\nblack-dot r4c3 r4c4\nblack-dot 3 r6c5 r6c6",
    settle: |rule, _, rules| settle_dots(rule, 2, rules),
    constrain: |rule, plan| plan.along(rule.cells(), |a, b| are_in_ratio(a, b, rule.value_or(2))),
    sketch: |rule, sketch| sketch_dot(rule, [BLACK, WHITE], sketch),
    ..Descriptor::USUAL
};

pub(super) static X: Descriptor = Descriptor {
    id: "x",
    sure_names: &["x-sudoku"],
    common_names: &["xv"],
    label: Some("XV"),
    noun: "X between {first} and {second}",
    stems: "x xv sum adjacent total",
    sentence: "Digits with an X between them add up to 10.",
    usage: "CELL CELL",
    takes: Takes::LINE,
    example: "........3.....41.......3.......12...\nx r1c1 r1c2\nx r4c4 r5c4",
    settle: |rule, _, rules| settle_edges(&rule, rules),
    constrain: |rule, plan| plan.sum(weighted(rule.cells(), 1), 10),
    sketch: |rule, sketch| sketch_letter(rule, "X", sketch),
    ..Descriptor::USUAL
};

pub(super) static V: Descriptor = Descriptor {
    id: "v",
    common_names: &["xv"],
    label: Some("XV"),
    noun: "V between {first} and {second}",
    stems: "v xv sum adjacent total",
    sentence: "Digits with a V between them add up to 5.",
    usage: "CELL CELL",
    takes: Takes::LINE,
    example: ".........43.......2.4..66......5....\nv r1c1 r1c2\nv r4c4 r5c4",
    settle: |rule, _, rules| settle_edges(&rule, rules),
    constrain: |rule, plan| plan.sum(weighted(rule.cells(), 1), 5),
    sketch: |rule, sketch| sketch_letter(rule, "V", sketch),
    ..Descriptor::USUAL
};

pub(super) static GREATER_THAN: Descriptor = Descriptor {
    id: "greater-than",
    aliases: &["greater", "inequality"],
    common_names: &["greater-than", "inequality", "inequalities", "comparison"],
    label: Some("greater-than"),
    noun: "sign {first} > {second}",
    stems: "greater less than inequalit comparison adjacent",
    sentence: "A sign such as > between two cells points at the smaller digit.",
    usage: "LARGER SMALLER",
    takes: Takes::LINE,
    example: "....5.6...3...41....3...1.......2...\ngreater-than r1c1 r1c2 r1c3\ngreater-than r5c4 r4c4",
    settle: |rule, _, rules| settle_edges(&rule, rules),
    constrain: |rule, plan| plan.along(rule.cells(), |larger, smaller| larger > smaller),
    sketch: |rule, sketch| {
        let (edge, smaller) = (middle(rule.cells()), center(rule.cells()[1]));
        sketch.badge(edge, 0.15, [WHITE, WHITE], "", 0.0);
        let spots = chevron(edge, toward(edge, smaller, 0.075), 0.14);
        sketch.upper_marks.push(Mark::Line { spots, color: BLACK, width: 0.03 });
    },
    ..Descriptor::USUAL
};

pub(super) fn are_in_ratio(a: i32, b: i32, ratio: i32) -> bool {
    a == ratio * b || b == ratio * a
}

/// As one rule for each two cells that follow each other.
fn settle_edges(rule: &Rule, rules: &mut Vec<Rule>) -> Planned {
    for pair in rule.cells().windows(2) {
        let [first, second] = [pair[0], pair[1]];
        if !first.borders(second) {
            return Err(format!("{first} and {second} share no edge"));
        }
        let is_swapped = second < first && rule.kind() != RuleKind::GREATER_THAN;
        rules.push(rule.without_cells().with_cells(if is_swapped {
            [second, first]
        } else {
            [first, second]
        }));
    }
    Ok(())
}

/// The usual number is not written.
fn settle_dots(rule: Rule, usual: i32, rules: &mut Vec<Rule>) -> Planned {
    match rule.value_or(usual) {
        number if number < usual => Err(format!("its number must be at least {usual}")),
        number if number == usual => settle_edges(&rule.without_values(), rules),
        _ => settle_edges(&rule, rules),
    }
}

fn sketch_dot(rule: &Rule, colors: [Color; 2], sketch: &mut Sketch) {
    let number = String::from_iter(rule.values().iter().map(i32::to_string));
    sketch.badge(
        middle(rule.cells()),
        if number.is_empty() { 0.11 } else { 0.15 },
        colors,
        &number,
        0.22,
    );
}

fn sketch_letter(rule: &Rule, letter: &str, sketch: &mut Sketch) {
    sketch.badge(middle(rule.cells()), 0.14, [WHITE, WHITE], letter, 0.3);
}
