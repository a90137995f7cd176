//! Any cells that must differ. With as many cells as digits, they are a house.

use crate::rules::kind::{Descriptor, Takes};
use crate::rules::sketch::{Mark, Sketch, letter};
use crate::rules::{Rule, RuleKind};

pub(super) static EXTRA_REGION: Descriptor = Descriptor {
    id: "extra-region",
    aliases: &["extra", "extra-regions", "all-different"],
    sure_names: &["windoku", "hyper-sudoku"],
    common_names: &[
        "hyper",
        "nrc",
        "asterisk",
        "argyle",
        "girandola",
        "center-dot",
        "centre-dot",
        "all-different",
    ],
    label: Some("extra regions"),
    stems: "windoku hyper nrc extra region addition shaded grey asterisk argyle girandola cent",
    sentence: "No digit repeats in a shaded region.",
    usage: "CELLS",
    takes: Takes::CELLS,
    example: ".6......553...16..82...79....5.2.................9.4....25...36..78...949......1.\nextra-region r2c5 r3c3 r3c7 r5c2 r5c5 r5c8 r7c3 r7c7 r8c5",
    constrain: |rule, plan| {
        let cells = rule.cells();
        match cells.len() == plan.size() && cells.windows(2).all(|pair| pair[0] != pair[1]) {
            true => plan.extra_house(cells),
            false => plan.distinct(cells, "in one extra region"),
        }
    },
    sketch,
    ..Descriptor::USUAL
};

/// Among several, a house has its number, and a smaller region a letter.
fn sketch(rule: &Rule, sketch: &mut Sketch) {
    let (cells, size) = (rule.cells(), sketch.size);
    sketch.marks.push(Mark::Shade(cells.to_vec()));
    let regions = sketch.rules.of_kind(RuleKind::EXTRA_REGION).iter();
    if regions.len() > 1 || sketch.rules.has(RuleKind::WINDOKU) {
        let is_alike = |other: &&Rule| (other.cells().len() == size) == (cells.len() == size);
        let index = regions.take_while(|&other| other != rule).filter(is_alike).count();
        let tag = match cells.len() == size {
            true => (index + 1).to_string(),
            false => letter(index),
        };
        sketch.marks.push(Mark::Tag(cells.to_vec(), tag));
    }
}
