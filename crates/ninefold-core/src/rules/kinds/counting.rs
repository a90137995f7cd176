//! Circles whose digit says how many of them hold it.

use ninefold_base::DigitSet;
use ninefold_base::constraints::{AddTransition, Automaton, combinations, value};
use ninefold_prose::Figure::{Circle, Square};
use ninefold_prose::{Hue, Wording};

use super::parts::without_repeats;
use crate::rules::descriptor::{Descriptor, Takes};
use crate::rules::foreign::{IssForm, IssType};
use crate::rules::plan::Plan;
use crate::rules::{Rule, RuleError};

pub(super) static COUNTING_CIRCLES: Descriptor = Descriptor {
    id: "counting-circles",
    label: Some("counting circles"),
    noun: "set of counting circles",
    stems: "count circle",
    wordings: &[Wording::on(&[Circle, Square])
        .glossed("A digit in one of them says how many of them hold it")
        .named("counting circle")
        .saying(&["many|time"])
        .unless("surround|adjacent|not|cage")
        .with_words("counting count sum anywhere n occurrence instance frequency")
        .mostly(Hue::White)
        .regrouped(|circles| vec![vec![circles.concat()]])],
    sentence: "A digit in an empty circle that no line touches says how many of those circles hold it.",
    definition: "A digit that occurs among them occurs that many times",
    usage: "CELLS",
    takes: Takes::CELLS,
    example: ".23.1.1.5...........1..35.......2...\ncounting-circles r1c1 r2c4 r3c2 r4c5 r5c3 r6c6",
    constrain,
    sketch: |rule, sketch| {
        for &cell in rule.cells() {
            sketch.circle(cell, 0.42, 0xe8890c);
        }
        if sketch.rules_of(rule.kind()).len() > 1 {
            sketch.tag(rule.cells(), format!("O{}", sketch.index_of(rule) + 1));
        }
    },
    iss: Some(IssType::new("CountingCircles", IssForm::CellSet)),
    ..Descriptor::DEFAULT
};

fn constrain(rule: &Rule, plan: &mut Plan) -> Result<(), RuleError> {
    let cells = without_repeats(rule.cells());
    let all = DigitSet::up_to(plan.size());
    // The digits that occur add up to the number of circles.
    let sets: Option<Vec<_>> =
        (1..=plan.size()).map(|count| combinations(all, count, cells.len() as i32)).collect();
    let sets = sets.map(|sets| sets.concat());
    if let Some(sets) = &sets {
        let stay_in_set = |_, set, go: AddTransition<DigitSet>| go(set, set);
        plan.automaton(Automaton::new(&cells, sets.iter().copied(), stay_in_set, |_| true))?;
    }
    // Each digit has an automaton that counts it.
    for digit in all {
        let is_needed =
            sets.as_ref().is_some_and(|sets| sets.iter().all(|set| set.contains(digit)));
        let transitions = |_, count: i32, go: AddTransition<i32>| {
            go(all.without(digit), count);
            if count < value(digit) {
                go(DigitSet::of(digit), count + 1);
            }
        };
        let is_end = |count| count == value(digit) || count == 0 && !is_needed;
        plan.automaton(Automaton::new(&cells, [0], transitions, is_end))?;
    }
    Ok(())
}
