//! Lines whose digits lie between those of their ends, or outside them.

use ninefold_base::constraints::{AddTransition, Automaton, value};
use ninefold_base::{Cell, DigitSet};
use ninefold_prose::Figure::{CircledLine, DiamondLine};
use ninefold_prose::Wording;

use super::parts::{undirected, with_default_value};
use crate::rules::descriptor::{Descriptor, DigitSymmetry, Takes};
use crate::rules::foreign::{FPuzzlesForm, FPuzzlesKey, IssForm, IssType};
use crate::rules::plan::Plan;
use crate::rules::sketch::{Color, GREY, Sketch, Spot, centers, diamond, toward};
use crate::rules::{Rule, RuleError};

pub(super) static BETWEEN: Descriptor = Descriptor {
    id: "between",
    aliases: &["between-line", "between-lines"],
    label: Some("between lines"),
    noun: "between line from {first}",
    stems: "between line circle grey greater less",
    wordings: &[Wording::on(&[CircledLine])
        .named("between line")
        .saying(&[
            "between .. circle|between .. end|greater .. less .. circle|less .. greater .. circle",
        ])
        .unless("sum|differ")
        .with_words(
            "numerically fall greater less inclusive exclusive size range lowest highest low \
            high bound",
        )
        .customary()],
    sentence: "The digits on a line between two circles lie strictly between the digits in those.",
    definition: "The inner digits lie strictly between the two ends",
    usage: "CIRCLE CELLS CIRCLE",
    takes: Takes::LINE,
    example: "....1.....3.......1.5.64........2...\nbetween r1c1 r2c2 r3c3 r3c4\nbetween r6c2 r5c3 r5c4 r5c5",
    constrain: |rule, plan| match rule.cells().len() {
        2 => Ok(()),
        _ => constrain(rule, plan, 1, |digit, low, high| low < digit && digit < high),
    },
    sketch: |rule, sketch| _ = line_between_circles(rule.cells(), GREY, LINE_WIDTH, sketch),
    turned: undirected,
    digit_symmetry: DigitSymmetry::Reversal,
    iss: Some(IssType::new("Between", IssForm::Cells).only_if(|rule, _| rule.cells().len() > 2)),
    f_puzzles: Some(FPuzzlesKey::new("betweenline", FPuzzlesForm::Lines).built_in()),
    ..Descriptor::DEFAULT
};

pub(super) static LOCKOUT: Descriptor = Descriptor {
    id: "lockout",
    aliases: &["lockout-line", "lockout-lines"],
    common_names: &["lockout"],
    label: Some("lockout"),
    noun: "lockout line from {first}",
    stems: "lockout between outside differ line diamond",
    wordings: &[Wording::on(&[DiamondLine])
        .named("lockout")
        .saying(&["diamond", "outside|not between|not .. between"])
        .with_words("# differ least range remaining greater less fall inclusive")
        .numbers(|clue| Some(Vec::from_iter(clue.clause.number_in("least #|# least"))))],
    sentence: "The two diamonds of a line differ by at least its number, which is 4 in a 9x9 unless it is given. The digits on the line lie outside their range.",
    own_sentence: |rule| {
        Some(format!(
            "The two diamonds of a line differ by at least {}, and the digits on the line lie outside their range.",
            rule.value()
        ))
    },
    definition: "The ends differ by at least the difference, which is by default half the size, rounded down. The inner digits lie outside their range",
    usage: "[DIFFERENCE] DIAMOND CELLS DIAMOND",
    takes: Takes::LINE.and(0..=1, "difference"),
    example: "....5.............3.4.6.1.......2...\nlockout r1c1 r2c2 r3c3 r3c4\nlockout r6c2 r5c3 r5c4",
    normalize: |rule, size, rules| with_default_value(rule, size / 2, 1, rules),
    constrain: |rule, plan| {
        constrain(rule, plan, rule.value(), |digit, low, high| digit < low || high < digit)
    },
    sketch: |rule, sketch| {
        for end in centers(&ends_and_inner(rule.cells()).0) {
            sketch.line(diamond(end, 0.45), LOCKOUT_COLOR, 0.05);
        }
        sketch.line(shortened(rule.cells()), LOCKOUT_COLOR, LINE_WIDTH);
    },
    turned: undirected,
    digit_symmetry: DigitSymmetry::Reversal,
    iss: Some(IssType::new("Lockout", IssForm::Cells)),
    f_puzzles: Some(
        FPuzzlesKey::new("lockout", FPuzzlesForm::Lines).always(|size| size as i32 / 2),
    ),
    ..Descriptor::DEFAULT
};

pub(super) const CIRCLE_RADIUS: f32 = 0.4;
const LINE_WIDTH: f32 = 0.07;
const LOCKOUT_COLOR: Color = 0x6f9fe8;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum State {
    Start,
    AfterOneEnd(i32),
    /// Both ends have been read, and the inner cells may hold these digits.
    Inner(DigitSet),
}

pub(super) fn ends_and_inner(cells: &[Cell]) -> ([Cell; 2], &[Cell]) {
    ([cells[0], cells[cells.len() - 1]], &cells[1..cells.len() - 1])
}

/// `fits` takes an inner digit, and those of the ends in order. The automaton reads the ends first.
fn constrain(
    rule: &Rule,
    plan: &mut Plan,
    least_gap: i32,
    fits: fn(i32, i32, i32) -> bool,
) -> Result<(), RuleError> {
    let (ends, inner) = ends_and_inner(rule.cells());
    let all = DigitSet::up_to(plan.size());
    let transitions = |_, state, go: AddTransition<State>| match state {
        State::Start => {
            for end in all {
                go(DigitSet::of(end), State::AfterOneEnd(value(end)));
            }
        }
        State::AfterOneEnd(first) => {
            for end in all.iter().filter(|&end| (value(end) - first).abs() >= least_gap) {
                let low = first.min(value(end));
                let high = first.max(value(end));
                go(DigitSet::of(end), State::Inner(plan.digits(|digit| fits(digit, low, high))));
            }
        }
        State::Inner(digits) => go(digits, state),
    };
    let automaton = Automaton::new(&[&ends, inner].concat(), [State::Start], transitions, |_| true);
    plan.automaton(automaton)
}

/// Draws a line with a circle at each end, and returns its spots.
pub(super) fn line_between_circles(
    cells: &[Cell],
    color: Color,
    width: f32,
    sketch: &mut Sketch,
) -> Vec<Spot> {
    for end in ends_and_inner(cells).0 {
        sketch.circle(end, CIRCLE_RADIUS, color);
    }
    sketch.line(shortened(cells), color, width);
    shortened(cells)
}

/// A line that stops at the rim of the shapes at its ends.
fn shortened(cells: &[Cell]) -> Vec<Spot> {
    let mut spots = centers(cells);
    let last = cells.len() - 1;
    spots[0] = toward(spots[0], spots[1], CIRCLE_RADIUS + 0.03);
    spots[last] = toward(spots[last], spots[last - 1], CIRCLE_RADIUS + 0.03);
    spots
}
