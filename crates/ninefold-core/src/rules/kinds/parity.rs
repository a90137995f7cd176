//! Cells that are odd, or even.

use ninefold_prose::Figure::{Cage, Circle, Line, Shading, Square};
use ninefold_prose::{Hue, Wording};

use super::parts::each_cell;
use crate::rules::descriptor::{Descriptor, Takes};
use crate::rules::foreign::{FPuzzlesForm, FPuzzlesKey};
use crate::rules::sketch::PALE_GREY;

pub(super) static ODD: Descriptor = Descriptor {
    id: "odd",
    common_names: &["odd-even", "even-odd"],
    label: Some("odd-even"),
    noun: "grey circle in {first}",
    stems: "odd even parity circle grey shaded",
    wordings: &[Wording::on(&[Circle, Square, Line, Cage, Shading])
        .among("parity")
        .saying(&["odd"])
        .unless("sum|alternate|many|odd or even|even or odd")
        .with_words("arrow thermo bulb line 1 3 5 7 9")
        .mostly(Hue::Grey)
        .customary()],
    sentence: "A grey circle holds an odd digit.",
    definition: "Each digit is odd",
    usage: "CELLS",
    takes: Takes::MARKS,
    example: "....1.....3.......1.4.6...52...1....\nodd r1c1 r2c2 r3c3 r4c4",
    normalize: each_cell,
    constrain: |rule, plan| plan.within(rule.cells()[0], plan.digits(|digit| digit % 2 == 1)),
    sketch: |rule, sketch| sketch.disc(rule.cells()[0], 0.36, PALE_GREY),
    f_puzzles: Some(FPuzzlesKey::new("odd", FPuzzlesForm::Cell)),
    ..Descriptor::DEFAULT
};

pub(super) static EVEN: Descriptor = Descriptor {
    id: "even",
    common_names: &["odd-even", "even-odd"],
    label: Some("odd-even"),
    noun: "grey square in {first}",
    stems: "odd even parity square grey shaded",
    wordings: &[Wording::on(&[Square, Circle, Line, Cage, Shading])
        .with_words("2 4 6 8")
        .among("parity")
        .saying(&["even"])
        .unless("sum|alternate|many|odd or even|even or odd|repeatable")
        .mostly(Hue::Grey)
        .customary()],
    sentence: "A grey square holds an even digit.",
    definition: "Each digit is even",
    usage: "CELLS",
    takes: Takes::MARKS,
    example: ".2..3...35.............65..2...12...\neven r1c6 r2c5 r3c4 r4c3",
    normalize: each_cell,
    constrain: |rule, plan| plan.within(rule.cells()[0], plan.digits(|digit| digit % 2 == 0)),
    sketch: |rule, sketch| sketch.square(rule.cells()[0], 0.34, PALE_GREY),
    f_puzzles: Some(FPuzzlesKey::new("even", FPuzzlesForm::Cell)),
    ..Descriptor::DEFAULT
};
