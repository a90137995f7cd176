//! A circle on a corner, with digits that the four cells around it must hold.

use ninefold_base::constraints::{AddTransition, Automaton, rectangle};
use ninefold_base::{Cell, CompactSort, Digit, DigitSet};
use ninefold_prose::Figure::Corner;
use ninefold_prose::Wording;

use super::parts::digit_set;
use crate::rules::descriptor::{Descriptor, Takes};
use crate::rules::plan::Plan;
use crate::rules::sketch::{BLACK, Sketch, WHITE, middle};
use crate::rules::{Rule, RuleError};

pub(super) static QUADRUPLE: Descriptor = Descriptor {
    id: "quadruple",
    aliases: &["quad", "quads", "quadruples"],
    common_names: &["quadruple"],
    label: Some("quadruple"),
    noun: "circle at the lower right corner of {first}",
    stems: "quad circle",
    wordings: &[Wording::on(&[Corner])
        .named("quad")
        .saying(&["surround|touch|around|2x2|4|least one .. adjacent|least once"])
        .unless("sum|many|exactly once")
        .with_words(
            "least once one somewhere order copy time twice more listed set among arrow box \
            overlap meet cover neighbouring",
        )
        .customary()
        .numbers(|clue| clue.digits())],
    sentence: "The digits in a circle on a corner stand in the four cells around it.",
    definition: "The four cells around a corner hold each digit, at least as often as it is listed",
    usage: "DIGITS TOP-LEFT-CELL",
    takes: Takes { cells: 1..=4, ..Takes::CELLS }
        .and(1..=4, "digits")
        .picked("Pick the four cells round it, or just the top left one."),
    example: "....12..6.3.......2.1..66..2...1....\nquadruple 1 2 5 r1c1\nquadruple 3 3 r3c3",
    normalize,
    constrain,
    sketch,
    ..Descriptor::DEFAULT
};

/// Lists all four cells, and the digits in order. Up to 9x9 those may be run together, as in `125`.
fn normalize(rule: Rule, size: usize, rules: &mut Vec<Rule>) -> Result<(), RuleError> {
    let corner = rule.cells()[0];
    let misplaced = || {
        RuleError::invalid(
            "its cells must be the four around one corner, or the top left one of them",
        )
    };
    corner.moved((1, 1), size).ok_or_else(misplaced)?;
    let cells = Vec::from_iter(rectangle(corner, (2, 2)));
    if rule.cells().len() > 1 && rule.cells() != cells {
        return Err(misplaced());
    }
    let mut digits = match rule.values() {
        &[run] if size <= 9 && (11..=9999).contains(&run) => {
            run.to_string().bytes().map(|figure| i32::from(figure - b'0')).collect()
        }
        digits => digits.to_vec(),
    };
    digits.compact_sort();
    rules.push(Rule::new(rule.kind()).with_values(digits).with_cells(cells));
    Ok(())
}

fn constrain(rule: &Rule, plan: &mut Plan) -> Result<(), RuleError> {
    let wanted: Result<Vec<_>, _> =
        rule.values().iter().map(|&number| digit_set(number, plan.size())).collect();
    plan.automaton(holding_each(rule.cells(), &wanted?, plan.size()))
}

/// The automaton under which each of the `wanted` sets has a cell of its own with one of its digits.
pub(super) fn holding_each(cells: &[Cell], wanted: &[DigitSet], size: usize) -> Option<Automaton> {
    // A state has a bit for each set that is still wanted.
    let transitions = |_, missing: u8, go: AddTransition<u8>| {
        go(DigitSet::up_to(size), missing);
        for (index, &digits) in wanted.iter().enumerate() {
            if missing & (1 << index) != 0 {
                go(digits, missing & !(1 << index));
            }
        }
    };
    Automaton::new(cells, [(1 << wanted.len()) - 1], transitions, |missing| missing == 0)
}

fn sketch(rule: &Rule, sketch: &mut Sketch) {
    const ROW_HEIGHT: f32 = 0.2;
    let (x, y) = middle(rule.cells());
    sketch.badge((x, y), 0.27, [WHITE, BLACK], "", 0.0);
    let rows = rule.values().chunks(2);
    let top = y - ROW_HEIGHT / 2.0 * (rows.len() - 1) as f32;
    let type_height = if sketch.size > 9 { 0.16 } else { 0.2 };
    for (digits, offset) in rows.zip([0.0, ROW_HEIGHT]) {
        let name = |&number: &i32| sketch.alphabet.name(Digit::from_index(number as usize - 1));
        let text = Vec::from_iter(digits.iter().map(name)).join(" ");
        sketch.write((x, top + offset), &text, type_height, BLACK);
    }
}
