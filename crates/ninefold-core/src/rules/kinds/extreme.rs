//! Cells that are below, or above, their neighbours.

use ninefold_base::Cell;
use ninefold_prose::Figure::{self, Peak, Well};
use ninefold_prose::Wording;

use super::parts::each_cell;
use crate::rules::descriptor::{Descriptor, Takes};
use crate::rules::foreign::{FPuzzlesForm, FPuzzlesKey};
use crate::rules::plan::Plan;
use crate::rules::sketch::{Sketch, center, centers, chevron, toward};
use crate::rules::{Rule, RuleError, RuleKind};

pub(super) static MINIMUM: Descriptor = Descriptor {
    id: "minimum",
    aliases: &["min"],
    common_names: &["fortress"],
    label: Some("minimum"),
    noun: "minimum in {first}",
    stems: "minim fortress greater less adjacent orthogonal neighbo grey shaded arrow",
    wordings: &[
        Wording::on(&[Well])
            .named("minimum")
            .saying(&["less .. adjacent|less .. orthogonal|less .. surround|surround greater"])
            .with_words("4 orthogonal immediate share edge unshaded")
            .customary(),
        either_extreme(&[Well]),
    ],
    sentence: "A cell whose signs point inwards is smaller than the cells across them.",
    definition: "Each is below every neighbour that does not carry the same mark",
    usage: "CELLS",
    takes: Takes::MARKS,
    example: "....1....63...4...3.1..........5....\nminimum r2c2 r5c4 r5c5",
    normalize: each_cell,
    constrain,
    sketch,
    f_puzzles: Some(FPuzzlesKey::new("minimum", FPuzzlesForm::Cell)),
    ..Descriptor::DEFAULT
};

pub(super) static MAXIMUM: Descriptor = Descriptor {
    id: "maximum",
    aliases: &["max", "fortress"],
    common_names: &["fortress"],
    label: Some("maximum"),
    noun: "maximum in {first}",
    stems: "maxim fortress greater less adjacent orthogonal neighbo grey shaded arrow",
    wordings: &[
        Wording::on(&[Peak])
            .named("maximum|fortress")
            .saying(&[
                "greater .. adjacent|greater .. orthogonal|greater .. surround|surround less|\
                unshaded adjacent shaded greater",
            ])
            .with_words("4 orthogonal immediate share edge border unshaded wherever whenever")
            .customary(),
        either_extreme(&[Peak]),
    ],
    sentence: "A cell whose signs point outwards is larger than the cells across them.",
    definition: "Each is above every neighbour that does not carry the same mark",
    usage: "CELLS",
    takes: Takes::MARKS,
    example: "....4....63...35..6.............2...\nmaximum r2c2 r5c4 r5c5",
    normalize: each_cell,
    constrain,
    sketch,
    f_puzzles: Some(FPuzzlesKey::new("maximum", FPuzzlesForm::Cell)),
    ..Descriptor::DEFAULT
};

/// One sentence for both kinds, which leaves it to the signs to say which is which.
const fn either_extreme(figures: &'static [Figure]) -> Wording {
    Wording::on(figures)
        .saying(&["min max|max min", "greater or less|less or greater"])
        .with_words("adjacent orthogonal surround symbol sign border")
        .among("extreme")
}

/// The neighbours that do not carry the same mark. `alike` are the rules of its kind, in order.
fn compared(rule: &Rule, alike: &[Rule], size: usize) -> Vec<Cell> {
    let is_unmarked =
        |cell: &Cell| alike.binary_search_by_key(cell, |other| other.cells()[0]).is_err();
    rule.cells()[0].neighbors(size).filter(is_unmarked).collect()
}

fn constrain(rule: &Rule, plan: &mut Plan) -> Result<(), RuleError> {
    let is_minimum = rule.kind() == RuleKind::MINIMUM;
    let relation = plan.relation(|own, other| if is_minimum { own < other } else { own > other });
    for other in compared(rule, plan.rules_of(rule.kind()), plan.size()) {
        plan.pair([rule.cells()[0], other], &relation)?;
    }
    Ok(())
}

fn sketch(rule: &Rule, sketch: &mut Sketch) {
    sketch.shade(rule.cells());
    let own = center(rule.cells()[0]);
    for other in centers(&compared(rule, sketch.rules_of(rule.kind()), sketch.size)) {
        if rule.kind() == RuleKind::MINIMUM {
            sketch.pen(chevron(other, toward(own, other, 0.35), 0.1));
        } else {
            sketch.pen(chevron(own, toward(own, other, 0.45), 0.1));
        }
    }
}
