//! Rules that mix classes of digits: low, middle and high ones, or those with the same remainder.

use ninefold_base::Cell;

use super::parts::with_usual_value;
use super::quadruple::holding_each;
use crate::rules::kind::{Descriptor, Takes};
use crate::rules::layout::rectangle;
use crate::rules::plan::{Plan, Planned};
use crate::rules::sketch::Stripe;

pub(super) static ENTROPIC: Descriptor = Descriptor {
    id: "entropic",
    aliases: &["entropic-line", "entropy"],
    common_names: &["entropic"],
    label: Some("entropic"),
    noun: "entropic line from {first}",
    stems: "entrop line adjacent",
    sentence: "Any three cells in a row on a {line} hold a low, a middle and a high digit: in a 9x9, one each of 123, 456 and 789.",
    usage: "CELLS",
    takes: Takes::LINE,
    example: "..3.1...643.........16..6.......2...\nentropic r1c1 r2c2 r3c3 r3c4 r4c5",
    constrain: |rule, plan| {
        let size = plan.highest_digit();
        cycle(rule.cells(), 3, |digit| band(digit, size), plan)
    },
    sketch: |rule, sketch| sketch.stripe(rule),
    stripe: Some(Stripe { color: 0xffc39e, color_name: "peach", tag: "E" }),
    ..Descriptor::USUAL
};

pub(super) static MODULAR: Descriptor = Descriptor {
    id: "modular",
    aliases: &["modular-line"],
    label: Some("modular"),
    noun: "modular line from {first}",
    stems: "modul line adjacent differ",
    sentence: "Any three cells in a row on a {line} leave different remainders when divided by 3, and likewise for another number.",
    own_sentence: |rule| {
        Some(format!(
            "Any {0} cells in a row on a {{line}} leave different remainders when divided by {0}.",
            rule.value()
        ))
    },
    usage: "[NUMBER] CELLS",
    takes: Takes { values: 0..=1, ..Takes::LINE },
    example: "..4.....543.......2.1..6...54.......\nmodular r1c1 r2c2 r3c3 r3c4 r4c5",
    settle: |rule, _, rules| with_usual_value(rule, 3, 2, rules),
    constrain: |rule, plan| {
        cycle(rule.cells(), rule.value() as usize, |digit| digit % rule.value(), plan)
    },
    sketch: |rule, sketch| sketch.stripe(rule),
    stripe: Some(Stripe { color: 0x6fd6c9, color_name: "teal", tag: "M" }),
    ..Descriptor::USUAL
};

pub(super) static GLOBAL_ENTROPY: Descriptor = Descriptor {
    id: "global-entropy",
    label: Some("global entropy"),
    noun: "entropy rule",
    stems: "global entrop",
    sentence: "Every square of four cells holds a low, a middle and a high digit: in a 9x9, one each of 123, 456 and 789.",
    example: "....5...46........2.5...........2...\nglobal-entropy",
    constrain: |_, plan| {
        let size = plan.highest_digit();
        mix_squares(|digit| band(digit, size), plan)
    },
    ..Descriptor::USUAL
};

pub(super) static GLOBAL_MOD: Descriptor = Descriptor {
    id: "global-mod",
    label: Some("global mod"),
    noun: "rule of remainders",
    stems: "global modul",
    sentence: "Every square of four cells holds digits that leave 0, 1 and 2 when divided by 3.",
    example: "..6...2.56........1.3...............\nglobal-mod",
    constrain: |_, plan| mix_squares(|digit| digit % 3, plan),
    ..Descriptor::USUAL
};

/// 0 for a low digit, 1 for a middle one and 2 for a high one. The low are as many as the high.
fn band(digit: i32, highest: i32) -> i32 {
    let outer = (highest + 1) / 3;
    i32::from(digit > outer) + i32::from(digit > highest - outer)
}

/// Any `period` cells in a row are of different classes, so the classes repeat.
fn cycle(cells: &[Cell], period: usize, class: impl Fn(i32) -> i32, plan: &mut Plan) -> Planned {
    (1..=period.min(cells.len())).try_for_each(|gap| {
        plan.apart(cells, gap, |a, b| (class(a) == class(b)) == (gap == period))
    })
}

fn mix_squares(class: impl Fn(i32) -> i32, plan: &mut Plan) -> Planned {
    let (size, classes) =
        (plan.size(), [0, 1, 2].map(|wanted| plan.digits(|digit| class(digit) == wanted)));
    Cell::all_in(size - 1).try_for_each(|corner| {
        plan.automaton(holding_each(&Vec::from_iter(rectangle(corner, (2, 2))), &classes, size))
    })
}
