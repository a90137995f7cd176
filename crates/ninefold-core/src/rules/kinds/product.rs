//! Cages and arrows whose digits are multiplied.

use ninefold_base::constraints::{AddTransition, Automaton, value};
use ninefold_base::{Digit, DigitSet};
use ninefold_prose::Figure::{Arrow, Cage, Corner, Line, PointedDiagonal};
use ninefold_prose::Wording;

use super::arrow::{ARROW, CIRCLE_AND_SHAFTS};
use super::marked_cage::marked_cage;
use super::parts::require_at_least;
use crate::rules::descriptor::{Descriptor, Takes};
use crate::rules::plan::Plan;
use crate::rules::{Rule, RuleError};

pub(super) static PRODUCT: Descriptor = Descriptor {
    id: "product",
    aliases: &["product-cage"],
    label: Some("products"),
    noun: "product {value} at {first}",
    stems: "product multipl cage",
    wordings: &[Wording::on(&[Cage, PointedDiagonal, Line, Corner])
        .saying(&["product|multiply"])
        .unless("sum|same product")
        .with_words("multiplication result repeatable allowed")
        .labelled()],
    sentence: "The digits in a cage whose number ends in × multiply to that number, and may repeat.",
    definition: "The digits multiply to the number. They may repeat",
    usage: "PRODUCT CELLS",
    takes: Takes::REGION.and(1..=1, "product"),
    example: ".....1...2.3....351....6..56........\nproduct 30 r1c1 r1c2 r2c1\nproduct 16 r3c3 r3c4 r4c4",
    constrain: constrain_product,
    sketch: |rule, sketch| marked_cage(rule.cells(), format!("{}×", rule.value()), sketch),
    ..Descriptor::DEFAULT
};

pub(super) static PRODUCT_ARROW: Descriptor = Descriptor {
    id: "product-arrow",
    aliases: &["product-arrows"],
    label: Some("product arrow"),
    noun: "product arrow from {first}",
    stems: "product multipl arrow circle pill line",
    wordings: &[Wording::on(&[Arrow])
        .saying(&["product|multiply"])
        .unless("sum|diagonal|outside")
        .with_words("2 3 read left right top bottom down downward multiplication result")],
    sentence: "The digits along an arrow with × at its tip multiply to the number in its circle or pill, and may repeat.",
    definition: "The digits multiply to the circle, or to the number in a pill",
    usage: "CIRCLE / CELLS",
    takes: CIRCLE_AND_SHAFTS,
    example: ".45..1...4...2....5.13.......4......\nproduct-arrow r1c1 / r2c2 r3c3\nproduct-arrow r6c4 r6c5 / r5c5 r4c5 r3c5",
    normalize: ARROW.normalize,
    constrain: constrain_arrow,
    sketch: |rule, sketch| {
        (ARROW.sketch)(rule, sketch);
        let tip = rule.groups().flatten().last();
        sketch.tag(tip.copied().as_slice(), "×".to_owned());
    },
    turned: ARROW.turned,
    ..Descriptor::DEFAULT
};

/// Adds the transitions that divide what is left of a product by the next digit.
fn divide(rest: i32, size: usize, go: AddTransition<i32>) {
    for digit in Digit::up_to(size).filter(|&digit| rest % value(digit) == 0) {
        go(DigitSet::of(digit), rest / value(digit));
    }
}

fn constrain_product(rule: &Rule, plan: &mut Plan) -> Result<(), RuleError> {
    let product = rule.value();
    require_at_least(product, 1)?;
    let size = plan.size();
    let transitions = |_, rest, go: AddTransition<i32>| divide(rest, size, go);
    plan.possible_automaton(Automaton::new(rule.cells(), [product], transitions, |rest| rest == 1))
}

/// The automaton reads the number in the circle or pill, and then divides it along the shaft.
fn constrain_arrow(rule: &Rule, plan: &mut Plan) -> Result<(), RuleError> {
    let size = plan.size();
    let transitions = |place, number: i32, go: AddTransition<i32>| {
        if place >= rule.cells().len() {
            return divide(number, size, go);
        }
        // The later cells of a pill are decimal figures.
        for digit in Digit::up_to(if place == 0 { size } else { size.min(9) }) {
            go(DigitSet::of(digit), 10 * number + value(digit));
        }
    };
    let cells = Vec::from_iter(rule.groups().flatten().copied());
    plan.possible_automaton(Automaton::new(&cells, [0], transitions, |rest| rest == 1))
}
