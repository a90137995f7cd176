//! Groups of cells that match: cell by cell, in their digits, or in their sums.

use ninefold_base::{Cell, DigitSet};

use super::parts::without_repeats;
use crate::rules::automaton::Moves;
use crate::rules::kind::{ANY, Descriptor, Takes};
use crate::rules::plan::{Plan, Planned};
use crate::rules::sketch::{Mark, Sketch, letter};
use crate::rules::{Automaton, Rule, RuleKind};

pub(super) static CLONE: Descriptor = Descriptor {
    id: "clone",
    aliases: &["clones"],
    common_names: &["clone"],
    label: Some("clones"),
    noun: "clone of {first}",
    stems: "clone same shaded grey position",
    sentence: "Shaded cells with the same = and letter hold the same digit.",
    usage: "CELLS / CELLS",
    takes: Takes { groups: 2..=ANY, is_ordered: true, ..Takes::CELLS },
    example: "....1....6....3.....4...6......12...\nclone r1c1 r1c2 r2c1 / r4c4 r4c5 r5c4",
    settle: settle_clone,
    constrain: |rule, plan| {
        plan.along(&Vec::from_iter(rule.groups().flatten().copied()), |a, b| a == b)
    },
    sketch: |rule, sketch| {
        let (cells, tag) = (
            Vec::from_iter(rule.groups().flatten().copied()),
            format!("={}", letter(index_of(rule, sketch))),
        );
        sketch.marks.extend([Mark::Shade(cells.clone()), Mark::Tag(cells, tag)]);
    },
    ..Descriptor::USUAL
};

pub(super) static SAME_DIGITS: Descriptor = Descriptor {
    id: "same-digits",
    aliases: &["same-values"],
    common_names: &["same-digits", "same-values", "clone"],
    label: Some("same digits"),
    noun: "group of same digits at {first}",
    stems: "same shaded grey clone",
    sentence: "The groups of cells marked D1a, D1b and so on hold the same digits, in any order.",
    usage: "CELLS / CELLS",
    takes: Takes { groups: 2..=ANY, ..Takes::CELLS },
    example: "....6....43...3...2.4..........52...\nsame-digits r1c1 r1c2 r2c1 / r5c5 r6c5 r6c6",
    settle: |rule, size, rules| match rule.cells().len() {
        1 => settle_clone(
            Rule::new(RuleKind::CLONE).with_groups(rule.groups().map(<[Cell]>::to_vec)),
            size,
            rules,
        ),
        _ => require_alike(&rule).map(|()| rules.push(rule)),
    },
    constrain: constrain_same_digits,
    sketch: |rule, sketch| sketch_groups(rule, 'D', sketch),
    ..Descriptor::USUAL
};

pub(super) static EQUAL_SUM: Descriptor = Descriptor {
    id: "equal-sum",
    aliases: &["equal-sums"],
    common_names: &["equal-sums"],
    label: Some("equal sums"),
    noun: "equal sum at {first}",
    stems: "equal same sum total shaded grey",
    sentence: "The groups of cells marked S1a, S1b and so on add up to the same.",
    usage: "CELLS / CELLS",
    takes: Takes { groups: 2..=ANY, ..Takes::CELLS },
    example: "....5...4.3...3...2.1.......4.......\nequal-sum r1c1 r1c2 r2c1 / r3c4 r4c4 / r6c5 r6c6",
    constrain: |rule, plan| plan.equal_sums(&Vec::from_iter(rule.groups())),
    sketch: |rule, sketch| sketch_groups(rule, 'S', sketch),
    ..Descriptor::USUAL
};

fn require_alike(rule: &Rule) -> Planned {
    match rule.groups().all(|cells| cells.len() == rule.cells().len()) {
        true => Ok(()),
        false => Err("its groups must have the same number of cells".to_owned()),
    }
}

/// As one rule for each place, whose groups are single cells.
fn settle_clone(rule: Rule, _size: usize, rules: &mut Vec<Rule>) -> Planned {
    require_alike(&rule)?;
    for place in 0..rule.cells().len() {
        let cells = without_repeats(&Vec::from_iter(rule.groups().map(|cells| cells[place])));
        rules.extend(
            (cells.len() > 1)
                .then(|| rule.without_cells().with_groups(cells.into_iter().map(|cell| [cell]))),
        );
    }
    Ok(())
}

/// Each digit is counted up in one group, and down in the next.
fn constrain_same_digits(rule: &Rule, plan: &mut Plan) -> Planned {
    let (groups, all) = (Vec::from_iter(rule.groups()), DigitSet::up_to(plan.size()));
    for (pair, digit) in groups.windows(2).flat_map(|pair| all.iter().map(move |it| (pair, it))) {
        let moves = |place, count: i32, go: Moves<i32>| {
            go(all.without(digit), count);
            go(DigitSet::of(digit), if place < pair[0].len() { count + 1 } else { count - 1 });
        };
        plan.automaton(Automaton::new(&pair.concat(), [0], moves, |count| count == 0))?;
    }
    plan.equal_sums(&groups)
}

fn index_of(rule: &Rule, sketch: &Sketch) -> usize {
    sketch.rules.of_kind(rule.kind()).partition_point(|other| other < rule)
}

fn sketch_groups(rule: &Rule, initial: char, sketch: &mut Sketch) {
    let number = index_of(rule, sketch) + 1;
    for (index, cells) in rule.groups().enumerate() {
        let tag = format!("{initial}{number}{}", letter(index));
        sketch.marks.extend([Mark::Shade(cells.to_vec()), Mark::Tag(cells.to_vec(), tag)]);
    }
}
