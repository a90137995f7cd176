//! Groups of cells that match: cell by cell, in their digits, or in their sums.

use ninefold_base::Cell;
use ninefold_base::DigitSet;
use ninefold_base::constraints::{AddTransition, Automaton};
use ninefold_prose::Figure::{Cage, Line, NamedBox, PointedDiagonal, Shading, Thermo};
use ninefold_prose::Wording;

use super::parts::without_repeats;
use crate::rules::descriptor::{ANY, Descriptor, DigitSymmetry, Takes};
use crate::rules::plan::Plan;
use crate::rules::sketch::{Sketch, letter};
use crate::rules::{Rule, RuleError, RuleKind};

pub(super) static CLONE: Descriptor = Descriptor {
    id: "clone",
    aliases: &["clones"],
    common_names: &["clone"],
    label: Some("clones"),
    noun: "clone of {first}",
    stems: "clone same shaded grey position",
    wordings: &[
        Wording::on(&[Cage, Shading])
            .named("clone")
            .saying(&["same .. same position|same .. same relative position|same .. same order|\
                same corresponding position|same .. corresponding position"])
            .with_words(
                "position relative exact order copy another similarly domino arrangement \
                location translated rotation reflection orientation rotated reflected arranged",
            )
            .regrouped(with_same_shape),
        Wording::on(&[NamedBox])
            .named("clone")
            .with_words("position relative exact order copy another")
            .regrouped(|boxes| vec![boxes]),
    ],
    sentence: "Shaded cells with the same = and letter hold the same digit.",
    definition: "The groups are the same, cell by cell",
    usage: "CELLS / CELLS",
    takes: Takes { groups: 2..=ANY, is_ordered: true, ..Takes::CELLS }
        .picked("Pick each copy as a group of its own, with its cells in the same order."),
    example: "....1....6....3.....4...6......12...\nclone r1c1 r1c2 r2c1 / r4c4 r4c5 r5c4",
    normalize: normalize_clone,
    constrain: |rule, plan| {
        plan.along(&Vec::from_iter(rule.groups().flatten().copied()), |a, b| a == b)
    },
    sketch: |rule, sketch| {
        let cells = Vec::from_iter(rule.groups().flatten().copied());
        sketch.shade(&cells);
        sketch.tag(&cells, format!("={}", letter(sketch.index_of(rule))));
    },
    ..Descriptor::DEFAULT
};

pub(super) static SAME_DIGITS: Descriptor = Descriptor {
    id: "same-digits",
    aliases: &["same-values"],
    common_names: &["same-digits", "same-values", "clone"],
    label: Some("same digits"),
    noun: "group of same digits at {first}",
    stems: "same shaded grey clone",
    wordings: &[Wording::on(&[Cage, Line, Shading])
        .saying(&["same set"])
        .with_words("order")
        .regrouped(|groups| vec![groups])],
    sentence: "The groups of cells marked D1a, D1b and so on hold the same digits, in any order.",
    definition: "The groups hold the same digits, in any order",
    usage: "CELLS / CELLS",
    takes: Takes { groups: 2..=ANY, ..Takes::CELLS },
    example: "....6....43...3...2.4..........52...\nsame-digits r1c1 r1c2 r2c1 / r5c5 r6c5 r6c6",
    normalize: normalize_same_digits,
    constrain: constrain_same_digits,
    sketch: |rule, sketch| sketch_groups(rule, 'D', sketch),
    digit_symmetry: DigitSymmetry::Any,
    ..Descriptor::DEFAULT
};

pub(super) static EQUAL_SUM: Descriptor = Descriptor {
    id: "equal-sum",
    aliases: &["equal-sums"],
    common_names: &["equal-sums"],
    label: Some("equal sums"),
    noun: "equal sum at {first}",
    stems: "equal same sum total shaded grey",
    wordings: &[
        Wording::on(&[Cage, Line, Thermo, PointedDiagonal, Shading])
            .saying(&["same sum|sum same|sum .. same sum|sum same"])
            .unless("box|segment|same sum line")
            .with_words("unknown amount")
            .regrouped(|groups| vec![groups]),
        Wording::on(&[Cage, NamedBox, Shading])
            .titled("Magic square", "Its rows, columns and diagonals have the same sum")
            .named("magic square")
            .unless("3 thick box|two thick box|one thick box|some")
            .with_words("row column diagonal main long sum 3 15 8 box region distinct 1 9 cage")
            .regrouped(magic_squares),
    ],
    sentence: "The groups of cells marked S1a, S1b and so on add up to the same.",
    definition: "The groups have the same sum",
    usage: "CELLS / CELLS",
    takes: Takes { groups: 2..=ANY, ..Takes::CELLS },
    example: "....5...4.3...3...2.1.......4.......\nequal-sum r1c1 r1c2 r2c1 / r3c4 r4c4 / r6c5 r6c6",
    constrain: |rule, plan| plan.equal_sums(&Vec::from_iter(rule.groups())),
    sketch: |rule, sketch| sketch_groups(rule, 'S', sketch),
    ..Descriptor::DEFAULT
};

fn require_equal_lengths(rule: &Rule) -> Result<(), RuleError> {
    if rule.groups().any(|cells| cells.len() != rule.cells().len()) {
        return Err(RuleError::wrong_arguments("its groups must have the same number of cells"));
    }
    Ok(())
}

/// Makes one rule of each place in the groups, so that every group is a single cell.
fn normalize_clone(rule: Rule, _size: usize, rules: &mut Vec<Rule>) -> Result<(), RuleError> {
    require_equal_lengths(&rule)?;
    for place in 0..rule.cells().len() {
        let cells = without_repeats(&Vec::from_iter(rule.groups().map(|cells| cells[place])));
        if cells.len() > 1 {
            rules.push(rule.without_cells().with_groups(cells.into_iter().map(|cell| [cell])));
        }
    }
    Ok(())
}

/// Groups of one cell are clones.
fn normalize_same_digits(rule: Rule, size: usize, rules: &mut Vec<Rule>) -> Result<(), RuleError> {
    if rule.cells().len() == 1 {
        return normalize_clone(rule.with_kind(RuleKind::CLONE), size, rules);
    }
    require_equal_lengths(&rule)?;
    rules.push(rule);
    Ok(())
}

/// Each digit is counted up in one group, and down in the next.
fn constrain_same_digits(rule: &Rule, plan: &mut Plan) -> Result<(), RuleError> {
    let groups = Vec::from_iter(rule.groups());
    let all = DigitSet::up_to(plan.size());
    for pair in groups.windows(2) {
        for digit in all {
            let transitions = |place, count: i32, go: AddTransition<i32>| {
                go(all.without(digit), count);
                go(DigitSet::of(digit), if place < pair[0].len() { count + 1 } else { count - 1 });
            };
            plan.automaton(Automaton::new(&pair.concat(), [0], transitions, |count| count == 0))?;
        }
    }
    plan.equal_sums(&groups)
}

fn sketch_groups(rule: &Rule, initial: char, sketch: &mut Sketch) {
    let number = sketch.index_of(rule) + 1;
    for (index, cells) in rule.groups().enumerate() {
        sketch.shade(cells);
        sketch.tag(cells, format!("{initial}{number}{}", letter(index)));
    }
}

/// Gathers the areas that one shift lays on each other. Their cells are in reading order.
fn with_same_shape(areas: Vec<Vec<Cell>>) -> Vec<Vec<Vec<Cell>>> {
    let shape = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|&cell| cells[0].offset_to(cell)));
    let mut sets: Vec<Vec<Vec<Cell>>> = Vec::new();
    for area in areas {
        match sets.iter_mut().find(|set| shape(&set[0]) == shape(&area)) {
            Some(set) => set.push(area),
            None => sets.push(vec![area]),
        }
    }
    sets
}

/// The rows, columns and diagonals of each square of nine cells, which are in reading order.
fn magic_squares(squares: Vec<Vec<Cell>>) -> Vec<Vec<Vec<Cell>>> {
    const LINES: [[usize; 3]; 8] =
        [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    let lines = |cells: &Vec<Cell>| {
        let is_square = cells.len() == 9 && cells[0].offset_to(cells[8]) == (2, 2);
        let lines = LINES.iter().filter(|_| is_square);
        lines.map(|line| line.map(|place| cells[place]).to_vec()).collect()
    };
    squares.iter().map(lines).collect()
}
