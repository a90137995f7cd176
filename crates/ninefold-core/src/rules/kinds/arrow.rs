//! Arrows, whose digits add up to the number in their circle or pill.

use ninefold_base::{Cell, CompactSort, DigitSet};
use ninefold_prose::Figure::{Arrow, CircledLine};
use ninefold_prose::Wording;

use super::between::{CIRCLE_RADIUS, ends_and_inner, line_between_circles};
use super::parts::undirected;
use crate::rules::descriptor::{ANY, Descriptor, Generated, Placement, Reasoning, Takes, Tip};
use crate::rules::foreign::{FPuzzlesForm, FPuzzlesKey, IssForm, IssType};
use crate::rules::plan::{Plan, weighted};
use crate::rules::sketch::{GREY, Sketch, Spot, centers, chevron, distance, toward};
use crate::rules::{Rule, RuleError, Turn};

pub(super) static ARROW: Descriptor = Descriptor {
    id: "arrow",
    aliases: &["arrows", "pill", "pill-arrow"],
    common_names: &["arrow"],
    label: Some("arrow"),
    noun: "arrow from {first}",
    stems: "arrow sum circle pill total line",
    wordings: &[Wording::on(&[Arrow])
        .glossed("The digits along it add up to the number in its circle or pill")
        .named("usual arrow|arrow sudoku|arrow rule|arrow sum")
        .saying(&["sum"])
        .unless("diagonal|outside|double arrow|sum other")
        .with_words(
            "2 3 read left right top bottom down downward start originate emanate beginning its \
            separately repeatable allowed multi shape result multiple emerge come extend lead \
            leave several more branch two own point arrowhead",
        )
        .customary()],
    sentence: "The digits along an arrow add up to the digit in its circle, and may repeat.",
    own_sentence: |rule| {
        let sentence = "The digits along an arrow from a pill add up to the number in it, read left to right or downwards.";
        (rule.cells().len() > 1).then(|| sentence.to_owned())
    },
    definition: "The digits add up to the circle. Two or three cells before the `/` are a pill: a decimal number in reading order",
    tip: Some(Tip {
        place: 3,
        text: "A long arrow needs low digits along it, and a high one in its circle.",
    }),
    usage: "CIRCLE / CELLS",
    takes: CIRCLE_AND_SHAFTS,
    example: "..3......5........2.4......2...3....\narrow r1c1 / r2c2 r3c3\narrow r6c4 r6c5 / r5c5 r4c5 r3c5 r2c5",
    normalize,
    constrain,
    sketch,
    turned,
    reasoning: Reasoning::Arrow,
    generation: Generated::Drawn { place: 3 },
    placement: Some(Placement::Line {
        shortest: 3,
        longest: 4,
        may_start: |digits, length, _| {
            let shaft: usize = digits[1..].iter().sum();
            if digits.len() == length { shaft == digits[0] } else { shaft < digits[0] }
        },
    }),
    ..Descriptor::DEFAULT
};

pub(super) static DOUBLE_ARROW: Descriptor = Descriptor {
    id: "double-arrow",
    aliases: &["double-arrows"],
    common_names: &["arrow"],
    label: Some("double arrow"),
    noun: "double arrow from {first}",
    stems: "double arrow sum circle total line between",
    wordings: &[Wording::on(&[CircledLine])
        .named("double arrow")
        .saying(&[
            "sum",
            "two .. circle|both .. circle|circle .. end|end .. circle|between .. circle|\
            sum .. sum .. circle",
        ])
        .unless("center|segment|box")
        .with_words("repeatable allowed 2 combined")],
    sentence: "The digits on a line with an arrowhead at each end add up to the same as the two circles there.",
    definition: "The inner digits add up to the two ends together",
    usage: "CIRCLE CELLS CIRCLE",
    takes: Takes { cells: 3..=ANY, ..Takes::LINE },
    example: "..3.1.1..6..........1.6.5..2........\ndouble-arrow r1c1 r2c2 r3c3 r3c4 r2c5",
    constrain: |rule, plan| {
        let (ends, inner) = ends_and_inner(rule.cells());
        plan.equal_sums(&[&ends, inner])
    },
    sketch: |rule, sketch| {
        let spots = line_between_circles(rule.cells(), GREY, SHAFT_WIDTH, sketch);
        let last = spots.len() - 1;
        for [from, tip] in [[spots[1], spots[0]], [spots[last - 1], spots[last]]] {
            sketch.line(chevron(from, tip, HEAD_LENGTH), GREY, SHAFT_WIDTH);
        }
    },
    turned: undirected,
    reasoning: Reasoning::Arrow,
    iss: Some(IssType::new("DoubleArrow", IssForm::Cells)),
    f_puzzles: Some(FPuzzlesKey::new("doublearrow", FPuzzlesForm::Lines)),
    ..Descriptor::DEFAULT
};

pub(super) const CIRCLE_AND_SHAFTS: Takes =
    Takes { groups: 1..=ANY, cells: 1..=ANY, group_names: &["circle", "shaft"], ..Takes::LINE }
        .picked("Draw it from its circle to its tip. For a pill, pick that first, and the shaft as a further group.");
const SHAFT_WIDTH: f32 = 0.05;
const HEAD_LENGTH: f32 = 0.17;
const LONGEST_PILL: usize = 3;

/// Makes one rule of each shaft, with a pill in reading order. With no `/`, the first cell is the circle.
fn normalize(rule: Rule, _size: usize, rules: &mut Vec<Rule>) -> Result<(), RuleError> {
    let mut groups = Vec::from_iter(rule.groups().map(<[Cell]>::to_vec));
    if groups.len() == 1 {
        let shaft = groups[0].split_off(1);
        groups.push(shaft);
    }
    let mut bulb = groups.remove(0);
    bulb.compact_sort();
    if bulb.len() > LONGEST_PILL {
        return Err(RuleError::invalid(format!("a pill has at most {LONGEST_PILL} cells")));
    }
    for mut shaft in groups {
        // Some notations start the shaft in the circle.
        shaft.drain(..shaft.iter().take_while(|cell| bulb.contains(cell)).count());
        if shaft.is_empty() {
            return Err(RuleError::invalid("it has no cell beyond its circle"));
        }
        rules.push(rule.without_cells().with_groups([bulb.clone(), shaft]));
    }
    Ok(())
}

/// The figures of a pill must still read to the right or downwards.
fn turned(rule: Rule, _turn: Turn) -> Option<Rule> {
    rule.cells().is_sorted().then_some(rule)
}

fn shaft(rule: &Rule) -> &[Cell] {
    rule.groups().last().unwrap_or_default()
}

fn constrain(rule: &Rule, plan: &mut Plan) -> Result<(), RuleError> {
    let bulb = rule.cells();
    if plan.size() > 9 {
        // The later cells of a pill are decimal figures.
        for &cell in &bulb[1..] {
            plan.within(cell, DigitSet::up_to(9))?;
        }
    }
    let figures = bulb.iter().rev().copied().zip([-1, -10, -100]);
    plan.sum(weighted(shaft(rule), 1).chain(figures), 0)
}

fn sketch(rule: &Rule, sketch: &mut Sketch) {
    let bulb = centers(rule.cells());
    let mut spots = centers(shaft(rule));
    let nearest =
        bulb.iter().min_by(|a, b| distance(**a, spots[0]).total_cmp(&distance(**b, spots[0])));
    spots.insert(0, toward(*nearest.unwrap_or(&bulb[0]), spots[0], CIRCLE_RADIUS));
    let last = spots.len() - 1;
    spots[last] = toward(spots[last], spots[last - 1], -0.2);
    sketch.line(chevron(spots[last - 1], spots[last], HEAD_LENGTH), GREY, SHAFT_WIDTH);
    sketch.line(spots, GREY, SHAFT_WIDTH);
    sketch.line(pill(bulb[0], bulb[bulb.len() - 1]), GREY, SHAFT_WIDTH);
}

/// Half a circle around each end, which makes a whole one if they are the same.
fn pill(first: Spot, last: Spot) -> Vec<Spot> {
    const STEPS: u8 = 16;
    let heading = (last.1 - first.1).atan2(last.0 - first.0);
    let half = |(x, y): Spot, turns: f32| {
        (0..=STEPS).map(move |step| {
            let angle =
                heading + std::f32::consts::PI * (turns + f32::from(step) / f32::from(STEPS));
            (x + CIRCLE_RADIUS * angle.cos(), y + CIRCLE_RADIUS * angle.sin())
        })
    };
    half(last, -0.5).chain(half(first, 0.5)).chain(half(last, -0.5).take(1)).collect()
}
