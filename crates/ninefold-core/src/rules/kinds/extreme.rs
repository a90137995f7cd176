//! Cells that are below, or above, their neighbours.

use ninefold_base::Cell;

use super::parts::each_cell;
use crate::rules::kind::{Descriptor, Takes};
use crate::rules::plan::{Plan, Planned};
use crate::rules::sketch::{Mark, Sketch, center, centers, chevron, toward};
use crate::rules::{Rule, RuleKind};

pub(super) static MINIMUM: Descriptor = Descriptor {
    id: "minimum",
    aliases: &["min"],
    common_names: &["fortress"],
    label: Some("minimum"),
    noun: "minimum in {first}",
    stems: "minim fortress greater less adjacent orthogonal neighbo grey shaded arrow",
    sentence: "A cell whose signs point inwards is smaller than the cells across them.",
    usage: "CELLS",
    takes: Takes::CELLS,
    example: "....1....63...4...3.1..........5....\nminimum r2c2 r5c4 r5c5",
    settle: each_cell,
    constrain,
    sketch,
    ..Descriptor::USUAL
};

pub(super) static MAXIMUM: Descriptor = Descriptor {
    id: "maximum",
    aliases: &["max", "fortress"],
    common_names: &["fortress"],
    label: Some("maximum"),
    noun: "maximum in {first}",
    stems: "maxim fortress greater less adjacent orthogonal neighbo grey shaded arrow",
    sentence: "A cell whose signs point outwards is larger than the cells across them.",
    usage: "CELLS",
    takes: Takes::CELLS,
    example: "....4....63...35..6.............2...\nmaximum r2c2 r5c4 r5c5",
    settle: each_cell,
    constrain,
    sketch,
    ..Descriptor::USUAL
};

/// The neighbours that do not carry the same mark. `alike` are the rules of its kind, in order.
fn compared(rule: &Rule, alike: &[Rule], size: usize) -> Vec<Cell> {
    let is_unmarked =
        |cell: &Cell| alike.binary_search_by_key(cell, |other| other.cells()[0]).is_err();
    rule.cells()[0].neighbors(size).filter(is_unmarked).collect()
}

fn constrain(rule: &Rule, plan: &mut Plan) -> Planned {
    let relation =
        plan.relation(
            |own, other| if rule.kind() == RuleKind::MINIMUM { own < other } else { own > other },
        );
    let others = compared(rule, plan.rules_of(rule.kind()), plan.size());
    others.into_iter().try_for_each(|other| plan.pair([rule.cells()[0], other], &relation))
}

fn sketch(rule: &Rule, sketch: &mut Sketch) {
    sketch.marks.push(Mark::Shade(rule.cells().to_vec()));
    let own = center(rule.cells()[0]);
    for other in centers(&compared(rule, sketch.rules.of_kind(rule.kind()), sketch.size)) {
        let (from, reach) =
            if rule.kind() == RuleKind::MINIMUM { (other, 0.35) } else { (own, 0.45) };
        sketch.pen(chevron(from, toward(own, other, reach), 0.1));
    }
}
