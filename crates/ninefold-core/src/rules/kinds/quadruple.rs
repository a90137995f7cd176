//! A circle on a corner, with digits that the four cells around it must hold.

use ninefold_base::{Cell, CompactSort, Digit, DigitSet};

use super::parts::digit_set;
use crate::rules::automaton::Moves;
use crate::rules::kind::{Descriptor, Takes};
use crate::rules::layout::rectangle;
use crate::rules::plan::{Plan, Planned};
use crate::rules::sketch::{BLACK, Sketch, WHITE, middle};
use crate::rules::{Automaton, Rule};

pub(super) static QUADRUPLE: Descriptor = Descriptor {
    id: "quadruple",
    aliases: &["quad", "quads", "quadruples"],
    common_names: &["quadruple"],
    label: Some("quadruple"),
    noun: "circle at the lower right corner of {first}",
    stems: "quad circle",
    sentence: "The digits in a circle on a corner stand in the four cells around it.",
    usage: "DIGITS TOP-LEFT-CELL",
    takes: Takes { values: 1..=4, cells: 1..=4, ..Takes::CELLS },
    example: "....12..6.3.......2.1..66..2...1....\nquadruple 1 2 5 r1c1\nquadruple 3 3 r3c3",
    settle,
    constrain,
    sketch,
    ..Descriptor::USUAL
};

/// With all four cells, and the digits in order. Up to 9x9 they may be run together, as in `125`.
fn settle(rule: Rule, size: usize, rules: &mut Vec<Rule>) -> Planned {
    let corner = rule.cells()[0];
    let cells = Vec::from_iter(
        corner.moved((1, 1), size).into_iter().flat_map(|_| rectangle(corner, (2, 2))),
    );
    if cells.is_empty() || rule.cells().len() > 1 && rule.cells() != cells {
        return Err(
            "its cells must be the four around one corner, or the top left one of them".to_owned()
        );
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

fn constrain(rule: &Rule, plan: &mut Plan) -> Planned {
    let wanted: Result<Vec<_>, _> =
        rule.values().iter().map(|&it| digit_set(it, plan.size())).collect();
    plan.automaton(holding_each(rule.cells(), &wanted?, plan.size()))
}

/// Each of the `wanted` sets has a cell of its own with one of its digits.
pub(super) fn holding_each(
    cells: &[Cell],
    wanted: &[DigitSet],
    size: usize,
) -> Result<Automaton, String> {
    // A state has a bit for each set that is still wanted.
    let moves = |_, missing: u8, go: Moves<u8>| {
        go(DigitSet::up_to(size), missing);
        for (index, &digits) in
            wanted.iter().enumerate().filter(|(index, _)| missing >> index & 1 == 1)
        {
            go(digits, missing & !(1 << index));
        }
    };
    Automaton::new(cells, [(1 << wanted.len()) - 1], moves, |missing| missing == 0)
}

fn sketch(rule: &Rule, sketch: &mut Sketch) {
    let (corner @ (x, y), rows) = (middle(rule.cells()), rule.values().chunks(2));
    sketch.badge(corner, 0.27, [WHITE, BLACK], "", 0.0);
    let (top, height) =
        (y - 0.1 * (rows.len() - 1) as f32, if sketch.size > 9 { 0.16 } else { 0.2 });
    for (digits, row) in rows.zip([0.0, 0.2]) {
        let name =
            |&number: &i32| sketch.rules.alphabet().name(Digit::from_index(number as usize - 1));
        let text = Vec::from_iter(digits.iter().map(name)).join(" ");
        sketch.write((x, top + row), &text, height, BLACK);
    }
}
