//! The cages of a killer, and other cells with a known sum.

use ninefold_base::constraints::bounds;
use ninefold_base::{Cell, CompactSort, DigitSet};
use ninefold_prose::Figure::{
    Cage, Circle, Corner, Dot, Letter, Line, OutsideThree, Shading, Thermo,
};
use ninefold_prose::Wording;

use super::parts::{require_total, without_repeats};
use crate::rules::descriptor::{ANY, Descriptor, Generated, Placement, Reasoning, Takes, Tip};
use crate::rules::foreign::{FPuzzlesForm, FPuzzlesKey};
use crate::rules::plan::{Plan, weighted};
use crate::rules::sketch::{Color, INK, Mark, Sketch};
use crate::rules::{Rule, RuleError, RuleKind};

pub(super) static CAGE: Descriptor = Descriptor {
    id: "cage",
    name: Some("Killer cage"),
    aliases: &["cages", "killer", "killer-cage", "killer-cages"],
    sure_names: &["killer-sudoku", "sumdoku"],
    common_names: &["killer", "cage"],
    label: Some("killer"),
    noun: "{value} cage at {first}",
    stems: "killer cage sum total dash dotted corner",
    wordings: &[
        Wording::on(&[Cage, Line, Thermo, Shading])
            .named("killer")
            .among("sum")
            .saying(&["distinct|different"])
            .unless(
                "little killer|different sum|distinct sum|sum distinct|may .. different|\
                different thick box|different box|different region|different line",
            )
            .with_words("own anywhere once")
            .numbers(|_| Some(Vec::new())),
        Wording::on(&[Circle])
            .titled("Different digits", "No digit repeats among them")
            .saying(&["all circle .. different|all circle .. distinct|circle distinct"])
            .regrouped(|circles| vec![vec![circles.concat()]]),
    ],
    sentence: "The digits in a dashed cage differ, and add up to the number in its corner, if it has one.",
    definition: "The digits differ, and add up to the sum",
    tip: Some(Tip {
        place: 1,
        text: "Small cages with a very low or very high sum have few choices: two cells that add up to 3 hold \
            1 and 2. Every row and column has the same total, so the cages that lie within one tell what its \
            other cells add up to.",
    }),
    usage: "[SUM] CELLS",
    takes: Takes::REGION.and(0..=1, "sum"),
    example: ".....2..6.............4.1......62...\ncage 7 r1c1 r1c2 r2c1\ncage 11 r3c3 r3c4\ncage 14 r5c5 r5c6 r6c6",
    constrain: constrain_cage,
    sketch: |rule, sketch| {
        let label = String::from_iter(rule.values().iter().map(i32::to_string));
        sketch.marks.push(Mark::Cage { cells: rule.cells().to_vec(), label, color: INK });
    },
    reasoning: Reasoning::Cage,
    states_sum: true,
    generation: Generated::Drawn { place: 1 },
    placement: Some(Placement::Cages),
    f_puzzles: Some(FPuzzlesKey::new("killercage", FPuzzlesForm::Cells)),
    ..Descriptor::DEFAULT
};

pub(super) static SUM: Descriptor = Descriptor {
    id: "sum",
    name: Some("Sum with repeats"),
    sure_names: &["killer-sudoku", "killer-cage"],
    common_names: &["killer", "cage"],
    label: Some("sums"),
    noun: "sum {value} at {first}",
    stems: "killer cage sum total",
    wordings: &[
        Wording::on(&[Cage, Line, Corner, Dot, Thermo, Shading])
            .glossed("The digits add up to the number, and may repeat")
            .named("killer")
            .among("sum")
            .saying(&["sum"])
            .unless(
                "little killer|same sum|sum same sum|different sum|distinct sum|sum distinct|\
                sum other|sum same unknown|not .. adjacent .. sum|same box|same thick box",
            )
            .with_words("# top left corner sometimes region")
            .customary()
            .numbers(|clue| match clue.clause.list_after("sum")[..] {
                [total] if clue.label.is_empty() => Some(vec![total]),
                _ => Some(vec![clue.number()?]),
            }),
        Wording::on(&[OutsideThree])
            .glossed("The three nearest digits add up to the number")
            .saying(&["sum", "first 3|first box|nearest 3|closest 3"])
            .with_words("frame position")
            .labelled(),
        Wording::on(&[Letter])
            .glossed("The two digits add up to the number")
            .saying(&["xi|ix|xii|vi|vii|viii", "sum #"])
            .numbers(|clue| {
                let total = clue.clause.number_in("sum #")?;
                clue.clause.has(&clue.label.to_lowercase()).then(|| vec![total])
            }),
    ],
    sentence: "The digits in a cage marked with = add up to its number, and may repeat. One marked ×2 counts twice, and so on.",
    definition: "The digits, each times its weight, add up to the sum. They may repeat",
    usage: "SUM [WEIGHTS] CELLS",
    takes: Takes { is_ordered: true, ..Takes::REGION }.and(1..=ANY, "sum"),
    example: "..2.6.6...........2.4......3...36...\nsum 9 r2c3 r2c4 r3c4 r3c3\nsum 0 2 -1 r5c1 r5c2",
    normalize: normalize_sum,
    constrain: |rule, plan| constrain_sum(&terms(rule), rule.value(), plan),
    sketch: sketch_sum,
    states_sum: true,
    ..Descriptor::DEFAULT
};

const SUM_COLOR: Color = 0x2f7fd1;

fn constrain_cage(rule: &Rule, plan: &mut Plan) -> Result<(), RuleError> {
    let cells = rule.cells();
    plan.distinct(cells, "in one cage")?;
    let Some(&total) = rule.values().first() else { return Ok(()) };
    require_total(total, bounds(DigitSet::up_to(plan.size()), cells.len()))?;
    plan.sum(weighted(cells, 1), total)
}

/// Puts the cells in order, and keeps the weights only if one is not 1.
fn normalize_sum(rule: Rule, _size: usize, rules: &mut Vec<Rule>) -> Result<(), RuleError> {
    if ![0, rule.cells().len()].contains(&(rule.values().len() - 1)) {
        return Err(RuleError::wrong_arguments("give a weight for each cell, or none"));
    }
    let mut terms = terms(&rule);
    terms.compact_sort();
    let has_weights = terms.iter().any(|&(_, weight)| weight != 1);
    let weights = terms.iter().filter(|_| has_weights).map(|&(_, weight)| weight);
    let sum = Rule::new(RuleKind::SUM).with_values([rule.value()]).with_values(weights);
    rules.push(sum.with_cells(terms.iter().map(|&(cell, _)| cell)));
    Ok(())
}

fn terms(rule: &Rule) -> Vec<(Cell, i32)> {
    let weights = rule.values()[1..].iter().copied().chain(std::iter::repeat(1));
    rule.cells().iter().copied().zip(weights).collect()
}

/// Adds a weighted sum whose digits may repeat, if they can reach its total.
pub(super) fn constrain_sum(
    terms: &[(Cell, i32)],
    total: i32,
    plan: &mut Plan,
) -> Result<(), RuleError> {
    let highest = plan.highest_digit();
    let bound = |pick: fn(i32, i32) -> i32| {
        terms.iter().map(|&(_, weight)| pick(weight, weight * highest)).sum()
    };
    require_total(total, [bound(i32::min), bound(i32::max)])?;
    plan.sum(terms.iter().copied(), total)
}

fn sketch_sum(rule: &Rule, sketch: &mut Sketch) {
    let cells = without_repeats(rule.cells());
    for terms in terms(rule).chunk_by(|a, b| a.0 == b.0) {
        let weight: i32 = terms.iter().map(|&(_, weight)| weight).sum();
        if weight != 1 {
            sketch.tag(&[terms[0].0], format!("×{weight}"));
        }
    }
    sketch.marks.push(Mark::Cage { cells, label: format!("={}", rule.value()), color: SUM_COLOR });
}
