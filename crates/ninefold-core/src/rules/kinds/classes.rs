//! Rules that mix classes of digits: low, middle and high ones, or those with the same remainder.

use ninefold_base::Cell;
use ninefold_base::constraints::rectangle;
use ninefold_prose::Figure::{Grid, Line};
use ninefold_prose::{Hue, Wording};

use super::parts::{undirected, with_default_value};
use super::quadruple::holding_each;
use crate::rules::RuleError;
use crate::rules::descriptor::{Descriptor, DigitSymmetry, Takes};
use crate::rules::foreign::{FPuzzlesForm, FPuzzlesKey, IssForm, IssType};
use crate::rules::plan::Plan;
use crate::rules::sketch::Stripe;

pub(super) static ENTROPIC: Descriptor = Descriptor {
    id: "entropic",
    aliases: &["entropic-line", "entropy"],
    common_names: &["entropic"],
    label: Some("entropic"),
    noun: "entropic line from {first}",
    stems: "entrop line adjacent",
    wordings: &[Wording::on(&[Line])
        .glossed("Any three in a row hold a low, a middle and a high digit")
        .named("entropic")
        .saying(&["low .. middle .. high|high .. middle .. low|123 .. 456 .. 789|\
            1 2 3 .. 4 5 6 .. 7 8 9|1 3 .. 4 6 .. 7 9"])
        .unless("2x2")
        .with_words(
            "set 3 adjacent consecutive successive contiguous low middle high group run sequence \
            string order alternate between continuous range different trio triplet triple band \
            third",
        )
        .mostly(Hue::Orange)],
    sentence: "Any three cells in a row on a {line} hold a low, a middle and a high digit: in a 9x9, one each of 123, 456 and 789.",
    definition: "Any three in a row are low, middle and high. There are as many low digits as high ones, and a third as nearly as can be",
    usage: "CELLS",
    takes: Takes::LINE,
    example: "..3.1...643.........16..6.......2...\nentropic r1c1 r2c2 r3c3 r3c4 r4c5",
    constrain: |rule, plan| {
        let size = plan.highest_digit();
        cycle(rule.cells(), 3, |digit| band(digit, size), plan)
    },
    sketch: |rule, sketch| sketch.stripe(rule),
    stripe: Some(Stripe { color: 0xffc39e, color_name: "peach", tag: "E" }),
    turned: undirected,
    iss: Some(IssType::new("Entropic", IssForm::Cells).only_if(|_, size| size == 9)),
    f_puzzles: Some(FPuzzlesKey::new("entropicline", FPuzzlesForm::Lines)),
    ..Descriptor::DEFAULT
};

pub(super) static MODULAR: Descriptor = Descriptor {
    id: "modular",
    aliases: &["modular-line"],
    label: Some("modular"),
    noun: "modular line from {first}",
    stems: "modul line adjacent differ",
    wordings: &[Wording::on(&[Line])
        .named("modular")
        .saying(&[
            "147 .. 258 .. 369|1 4 7 .. 2 5 8 .. 3 6 9|different remainder|distinct remainder",
        ])
        .unless("2x2")
        .with_words(
            "set 3 0 adjacent consecutive successive contiguous group run sequence string order \
            alternate between continuous different remainder residue class divided full complete \
            trio triplet triple join",
        )
        .mostly(Hue::Teal)],
    sentence: "Any three cells in a row on a {line} leave different remainders when divided by 3, and likewise for another number.",
    own_sentence: |rule| {
        Some(format!(
            "Any {0} cells in a row on a {{line}} leave different remainders when divided by {0}.",
            rule.value()
        ))
    },
    definition: "Any three in a row leave different remainders by 3, and likewise for another number",
    usage: "[NUMBER] CELLS",
    takes: Takes::LINE.and(0..=1, "number"),
    example: "..4.....543.......2.1..6...54.......\nmodular r1c1 r2c2 r3c3 r3c4 r4c5",
    normalize: |rule, _, rules| with_default_value(rule, 3, 2, rules),
    constrain: |rule, plan| {
        cycle(rule.cells(), rule.value() as usize, |digit| digit % rule.value(), plan)
    },
    sketch: |rule, sketch| sketch.stripe(rule),
    stripe: Some(Stripe { color: 0x6fd6c9, color_name: "teal", tag: "M" }),
    turned: undirected,
    iss: Some(IssType::new("Modular", IssForm::Cells)),
    f_puzzles: Some(FPuzzlesKey::new("modularline", FPuzzlesForm::Lines).always(|_| 3)),
    ..Descriptor::DEFAULT
};

pub(super) static GLOBAL_ENTROPY: Descriptor = Descriptor {
    id: "global-entropy",
    label: Some("global entropy"),
    noun: "entropy rule",
    stems: "global entrop",
    wordings: &[Wording::on(&[Grid])
        .named("global entropic")
        .saying(&["2x2", "low .. high|entropic"])
        .with_words(
            "square area region box low middle high least 1 2 3 4 5 6 7 8 9 123 456 789 set group",
        )],
    sentence: "Every square of four cells holds a low, a middle and a high digit: in a 9x9, one each of 123, 456 and 789.",
    definition: "Each square of four cells has a low, a middle and a high digit",
    example: "....5...46........2.5...........2...\nglobal-entropy",
    constrain: |_, plan| {
        let size = plan.highest_digit();
        mix_squares(|digit| band(digit, size), plan)
    },
    digit_symmetry: DigitSymmetry::Reversal,
    iss: Some(IssType::new("GlobalEntropy", IssForm::Nothing).only_if(|_, size| size == 9)),
    ..Descriptor::DEFAULT
};

pub(super) static GLOBAL_MOD: Descriptor = Descriptor {
    id: "global-mod",
    name: Some("Global remainders"),
    label: Some("global mod"),
    noun: "rule of remainders",
    stems: "global modul",
    wordings: &[Wording::on(&[Grid])
        .named("global modular")
        .saying(&["2x2", "147|1 4 7|modular"])
        .with_words(
            "square area region box least 1 2 3 4 5 6 7 8 9 147 258 369 set group class \
            remainder residue allowed",
        )],
    sentence: "Every square of four cells holds digits that leave 0, 1 and 2 when divided by 3.",
    definition: "Each square of four cells has each remainder by 3",
    example: "..6...2.56........1.3...............\nglobal-mod",
    constrain: |_, plan| mix_squares(|digit| digit % 3, plan),
    digit_symmetry: DigitSymmetry::Reversal,
    iss: Some(IssType::new("GlobalMod", IssForm::Nothing).only_if(|_, size| size == 9)),
    ..Descriptor::DEFAULT
};

/// 0 for a low digit, 1 for a middle one and 2 for a high one. The low are as many as the high.
fn band(digit: i32, highest: i32) -> i32 {
    let outer = (highest + 1) / 3;
    i32::from(digit > outer) + i32::from(digit > highest - outer)
}

/// Any `period` cells in a row are of different classes, so the classes repeat.
fn cycle(
    cells: &[Cell],
    period: usize,
    class: impl Fn(i32) -> i32,
    plan: &mut Plan,
) -> Result<(), RuleError> {
    for gap in 1..=period.min(cells.len()) {
        plan.apart(cells, gap, |a, b| (class(a) == class(b)) == (gap == period))?;
    }
    Ok(())
}

/// Every square of four cells has a digit of each of the three classes.
fn mix_squares(class: impl Fn(i32) -> i32, plan: &mut Plan) -> Result<(), RuleError> {
    let size = plan.size();
    let classes = [0, 1, 2].map(|wanted| plan.digits(|digit| class(digit) == wanted));
    for corner in Cell::all_in(size - 1) {
        let square = Vec::from_iter(rectangle(corner, (2, 2)));
        plan.automaton(holding_each(&square, &classes, size))?;
    }
    Ok(())
}
