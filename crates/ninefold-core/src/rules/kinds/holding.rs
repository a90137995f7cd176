//! Rules on which digits some cells hold, wherever among them those stand.

use ninefold_base::constraints::{AddTransition, Automaton, rectangle};
use ninefold_base::{Cell, CompactSort, Digit, DigitSet};
use ninefold_prose::Figure::{
    Cage, Circle, Grid, Line, MainDiagonal, OutsideThree, PointedDiagonal, Shading, Square,
};
use ninefold_prose::Wording;

use super::marked_cage::marked_cage;
use super::parts::{digit_set, each_cell, is_prime, without_repeats};
use super::quadruple::holding_each;
use crate::rules::descriptor::{ANY, Descriptor, DigitSymmetry, Takes};
use crate::rules::plan::Plan;
use crate::rules::sketch::Sketch;
use crate::rules::{Rule, RuleError};

pub(super) static ONE_OF: Descriptor = Descriptor {
    id: "one-of",
    label: Some("choice of digits"),
    noun: "choice of digits in {first}",
    stems: "shaded grey",
    wordings: &[Wording::on(&[Circle, Square, Line, Cage, Shading])
        .titled("Prime", "Each digit is a prime number")
        .saying(&["prime"])
        .unless("sum|adjacent|not prime")
        .with_words("2 3 5 7")
        .numbers(|clue| Some(Vec::from_iter((1..=clue.size).filter(|&digit| is_prime(digit)))))],
    sentence: "An outlined cell marked like 1/4/5 holds one of those digits.",
    definition: "Each cell holds one of the digits",
    usage: "DIGITS CELLS",
    takes: Takes::MARKS.and(1..=ANY, "digits"),
    example: ".3........1.5..64..6..53.....4......\none-of 2 3 5 r1c1 r2c2 r3c3 r4c4",
    normalize: |rule, size, rules| {
        let mut digits = sorted_digits(&rule, size)?;
        digits.dedup();
        each_cell(rule.without_values().with_values(digits), size, rules)
    },
    constrain: |rule, plan| {
        plan.within(rule.cells()[0], plan.digits(|digit| rule.values().contains(&digit)))
    },
    sketch: |rule, sketch| {
        // Without the outline, a picture of it would pass for one of pencil marks.
        marked_cage(rule.cells(), String::new(), sketch);
        sketch.tag(rule.cells(), digit_names(rule, sketch).join("/"));
    },
    ..Descriptor::DEFAULT
};

pub(super) static CONTAINS: Descriptor = Descriptor {
    id: "contains",
    label: Some("listed digits"),
    noun: "list of digits at {first}",
    stems: "cage",
    wordings: &[
        Wording::on(&[OutsideThree])
            .saying(&["first 3|first box|nearest 3|closest 3"])
            .unless("sum")
            .with_words("insert enter order somewhere least once")
            .numbers(|clue| clue.digits()),
        Wording::on(&[PointedDiagonal])
            .saying(&["least once|least many time|somewhere"])
            .unless("sum")
            .numbers(|clue| clue.digits()),
    ],
    sentence: "A cage marked like +1,4 holds each of those digits, at least as often as it is listed.",
    definition: "The cells hold each digit, at least as often as it is listed",
    usage: "DIGITS CELLS",
    takes: Takes::REGION.and(1..=ANY, "digits"),
    example: ".....3..652..2....5.....26.4..4.....\ncontains 2 5 r1c1 r1c2 r1c3\ncontains 3 3 r3c3 r4c3 r4c4",
    normalize: |rule, size, rules| {
        let digits = sorted_digits(&rule, size)?;
        let least = digits.len();
        with_cell_set(rule.without_values().with_values(digits), least, rules)
    },
    constrain: constrain_contains,
    sketch: |rule, sketch| {
        marked_cage(rule.cells(), format!("+{}", digit_names(rule, sketch).join(",")), sketch);
    },
    ..Descriptor::DEFAULT
};

pub(super) static DISTINCT_COUNT: Descriptor = Descriptor {
    id: "distinct-count",
    label: Some("distinct count"),
    noun: "count of digits at {first}",
    stems: "count distinct differ cage",
    wordings: &[Wording::on(&[MainDiagonal, Line, Cage, Shading])
        .saying(&["# different|# distinct|anti diagonal"])
        .unless("1 $|row|box")
        .with_words("anti set #")
        .numbers(|clue| Some(vec![clue.clause.number_in("# different|# distinct|set #")?]))],
    sentence: "A cage marked with # holds exactly that many different digits.",
    definition: "The cells hold exactly so many different digits",
    usage: "COUNT CELLS",
    takes: Takes::REGION.and(1..=1, "count"),
    example: "....325.2...1.......4.....3..6..6...\ndistinct-count 3 r1c1-r6c6",
    normalize: |rule, size, rules| {
        let count = rule.value();
        if !(1..=size as i32).contains(&count) {
            return Err(RuleError::invalid(format!("its count must be from 1 to {size}")));
        }
        with_cell_set(rule, count as usize, rules)
    },
    constrain: constrain_count,
    sketch: |rule, sketch| marked_cage(rule.cells(), format!("#{}", rule.value()), sketch),
    digit_symmetry: DigitSymmetry::Any,
    ..Descriptor::DEFAULT
};

pub(super) static MIXED_PARITY: Descriptor = Descriptor {
    id: "mixed-parity",
    label: Some("mixed parity"),
    noun: "mix of odd and even at {first}",
    stems: "odd even parity",
    wordings: &[
        Wording::on(&[Grid])
            .saying(&[
                "2x2",
                "least one even .. odd|least one odd .. even|not .. all odd .. all even|\
                not .. all even .. all odd",
            ])
            .with_words("square area region adjacent")
            .regrouped(|grid| each_place(&grid[0], &[(2, 2)])),
        Wording::on(&[Grid])
            .saying(&[
                "3",
                "not .. all odd .. all even|not .. all even .. all odd|not .. same parity|\
                even .. not .. odd .. not",
            ])
            .unless("@|cage|diagonal|diagonally")
            .with_words(
                "row column line run adjacent consecutive horizontally vertically parity group \
                sequence contiguous",
            )
            .regrouped(|grid| each_place(&grid[0], &[(1, 3), (3, 1)])),
    ],
    sentence: "The cells marked m1 hold both an odd and an even digit, and so do those marked m2, and so on.",
    definition: "The cells hold at least one odd and one even digit",
    usage: "CELLS",
    takes: Takes::CELLS,
    example: "...3....41......126......61....5....\nmixed-parity r1c1 r1c2 r1c3\nmixed-parity r3c3 r3c4\nmixed-parity r5c5 r6c6",
    normalize: |rule, _, rules| with_cell_set(rule, 2, rules),
    constrain: |rule, plan| {
        let parities = [0, 1].map(|parity| plan.digits(|digit| digit % 2 == parity));
        plan.automaton(holding_each(rule.cells(), &parities, plan.size()))
    },
    sketch: |rule, sketch| sketch.tag(rule.cells(), format!("m{}", sketch.index_of(rule) + 1)),
    digit_symmetry: DigitSymmetry::Reversal,
    ..Descriptor::DEFAULT
};

/// One automaton looks for up to this many digits together. Each further digit would double its states.
const MOST_SOUGHT_TOGETHER: usize = 6;

fn sorted_digits(rule: &Rule, size: usize) -> Result<Vec<i32>, RuleError> {
    let mut digits = rule.values().to_vec();
    for &number in &digits {
        digit_set(number, size)?;
    }
    digits.compact_sort();
    Ok(digits)
}

/// The digit that a number of a normalized rule stands for.
fn digit_of(number: i32) -> Digit {
    Digit::from_index(number as usize - 1)
}

fn digit_names(rule: &Rule, sketch: &Sketch) -> Vec<&'static str> {
    rule.values().iter().map(|&number| sketch.alphabet.name(digit_of(number))).collect()
}

/// Normalizes a rule in which each cell counts once, and that needs at least `least` of them.
fn with_cell_set(rule: Rule, least: usize, rules: &mut Vec<Rule>) -> Result<(), RuleError> {
    let cells = without_repeats(rule.cells());
    if cells.len() < least {
        return Err(RuleError::invalid(format!("it needs at least {least} cells")));
    }
    rules.push(rule.without_cells().with_cells(cells));
    Ok(())
}

fn constrain_contains(rule: &Rule, plan: &mut Plan) -> Result<(), RuleError> {
    let wanted = Vec::from_iter(rule.values().iter().map(|&number| DigitSet::of(digit_of(number))));
    if wanted.len() <= MOST_SOUGHT_TOGETHER {
        return plan.automaton(holding_each(rule.cells(), &wanted, plan.size()));
    }
    let all = DigitSet::up_to(plan.size());
    for copies in wanted.chunk_by(|a, b| a == b) {
        let transitions = |_, missing: i32, go: AddTransition<i32>| {
            go(all - copies[0], missing);
            go(copies[0], (missing - 1).max(0));
        };
        let start = copies.len() as i32;
        plan.automaton(Automaton::new(rule.cells(), [start], transitions, |missing| missing == 0))?;
    }
    Ok(())
}

/// A state is the set of the digits that have been read.
fn constrain_count(rule: &Rule, plan: &mut Plan) -> Result<(), RuleError> {
    let cells = rule.cells();
    let count = rule.value() as usize;
    let all = DigitSet::up_to(plan.size());
    let transitions = |place, seen: DigitSet, go: AddTransition<DigitSet>| {
        let missing = count - seen.len();
        if missing < cells.len() - place {
            go(seen, seen);
        }
        if missing > 0 {
            for digit in all - seen {
                go(DigitSet::of(digit), seen | DigitSet::of(digit));
            }
        }
    };
    plan.automaton(Automaton::new(cells, [DigitSet::EMPTY], transitions, |seen| {
        seen.len() == count
    }))
}

/// A rule for each place in a grid at which a rectangle of one of these heights and widths fits.
fn each_place(grid: &[Cell], shapes: &[(usize, usize)]) -> Vec<Vec<Vec<Cell>>> {
    let size = grid.len().isqrt();
    let mut places = Vec::new();
    for &(height, width) in shapes {
        let fits = |corner: &&Cell| {
            corner.moved((height as isize - 1, width as isize - 1), size).is_some()
        };
        places.extend(
            grid.iter()
                .filter(fits)
                .map(|&corner| vec![rectangle(corner, (height, width)).collect()]),
        );
    }
    places
}
