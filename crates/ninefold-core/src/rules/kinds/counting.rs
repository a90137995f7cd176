//! Circles whose digit says how many of them hold it.

use ninefold_base::DigitSet;

use super::parts::without_repeats;
use crate::rules::automaton::Moves;
use crate::rules::combinations::combinations;
use crate::rules::constraint::value;
use crate::rules::kind::{Descriptor, Takes};
use crate::rules::plan::{Plan, Planned};
use crate::rules::sketch::Mark;
use crate::rules::{Automaton, Rule};

pub(super) static COUNTING_CIRCLES: Descriptor = Descriptor {
    id: "counting-circles",
    label: Some("counting circles"),
    noun: "set of counting circles",
    stems: "count circle",
    sentence: "A digit in an empty circle that no line touches says how many of those circles hold it.",
    usage: "CELLS",
    takes: Takes::CELLS,
    example: ".23.1.1.5...........1..35.......2...\ncounting-circles r1c1 r2c4 r3c2 r4c5 r5c3 r6c6",
    constrain,
    sketch: |rule, sketch| {
        let sets = sketch.rules.of_kind(rule.kind());
        rule.cells().iter().for_each(|&cell| sketch.circle(cell, 0.42, 0xe8890c));
        let tag = format!("O{}", 1 + sets.partition_point(|other| other < rule));
        sketch.marks.extend((sets.len() > 1).then(|| Mark::Tag(rule.cells().to_vec(), tag)));
    },
    ..Descriptor::USUAL
};

fn constrain(rule: &Rule, plan: &mut Plan) -> Planned {
    let (cells, all) = (without_repeats(rule.cells()), DigitSet::up_to(plan.size()));
    // The digits that occur add up to the number of circles.
    let sets: Option<Vec<_>> =
        (1..=plan.size()).map(|count| combinations(all, count, cells.len() as i32)).collect();
    let sets = sets.map(|sets| sets.concat());
    if let Some(sets) = &sets {
        plan.automaton(Automaton::new(
            &cells,
            sets.iter().copied(),
            |_, set, go: Moves<DigitSet>| go(set, set),
            |_| true,
        ))?;
    }
    for digit in all {
        let is_needed =
            sets.as_ref().is_some_and(|sets| sets.iter().all(|set| set.contains(digit)));
        let moves = |_, count: i32, go: Moves<i32>| {
            go(all.without(digit), count);
            go(if count < value(digit) { DigitSet::of(digit) } else { DigitSet::EMPTY }, count + 1);
        };
        let is_end = |count| count == value(digit) || count == 0 && !is_needed;
        plan.automaton(Automaton::new(&cells, [0], moves, is_end))?;
    }
    Ok(())
}
