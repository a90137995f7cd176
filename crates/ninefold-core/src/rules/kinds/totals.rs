//! Sums that are not simply stated: one of several, or the same again and again along a line.

use ninefold_base::constraints::{AddTransition, Automaton, value};
use ninefold_base::{CompactSort, Digit, DigitSet};
use ninefold_prose::Figure::{Cage, Line, PointedDiagonal, Thermo};
use ninefold_prose::{Clue, Wording};

use super::marked_cage::marked_cage;
use super::parts::{is_prime, require_total, undirected, with_default_value};
use crate::rules::descriptor::{ANY, Descriptor, Takes};
use crate::rules::plan::Plan;
use crate::rules::sketch::Stripe;
use crate::rules::{Rule, RuleError, RuleKind};

pub(super) static SUM_AMONG: Descriptor = Descriptor {
    id: "sum-among",
    label: Some("choice of sums"),
    noun: "choice of sums at {first}",
    stems: "killer cage sum total",
    wordings: &[
        Wording::on(&[Cage, PointedDiagonal, Line])
            .saying(&["sum # or #|sum either # or #"])
            .unless("not sum|adjacent")
            .with_words("either")
            .numbers(|clue| Some(clue.clause.list_after("sum"))),
        Wording::on(&[Cage, PointedDiagonal, Line, Thermo])
            .saying(&[
                "sum prime|sum odd|sum even|sum square|sum perfect square|sum multiple|prime sum|\
                odd sum|even sum|sum divisible #",
            ])
            .unless("not sum|adjacent|sum odd sum|sum even sum")
            .numbers(totals_of_a_kind),
        Wording::on(&[Cage, PointedDiagonal])
            .among("sum")
            .saying(&["sum"])
            .unless("same sum|sum same unknown")
            .numbers(totals_in_label),
    ],
    sentence: "The digits in a cage marked like 3-5/9 add up to one of those numbers, and may repeat.",
    own_sentence: |rule| {
        let sums = Some(listed(rule.values())).filter(|sums| sums.len() > LONGEST_LABEL)?;
        let place = rule.place()?;
        Some(format!(
            "The digits in the cage marked ? at {place} add up to one of {sums}, and may repeat."
        ))
    },
    definition: "The digits add up to one of the sums. They may repeat",
    usage: "SUMS CELLS",
    takes: Takes::REGION.and(1..=ANY, "sums"),
    example: "..........16..5...61....4..352......\nsum-among 7 13 r1c1 r1c2 r2c1\nsum-among 3 4 5 r3c4 r4c4",
    normalize: normalize_among,
    constrain: constrain_among,
    sketch: |rule, sketch| {
        let sums = listed(rule.values());
        let label = if sums.len() > LONGEST_LABEL { "?".to_owned() } else { sums };
        marked_cage(rule.cells(), label, sketch);
    },
    ..Descriptor::DEFAULT
};

pub(super) static SUM_LINE: Descriptor = Descriptor {
    id: "sum-line",
    aliases: &["sum-lines", "ten-line", "ten-lines"],
    common_names: &["ten-lines"],
    label: Some("sum line"),
    noun: "sum line from {first}",
    stems: "sum total line",
    wordings: &[Wording::on(&[Line])
        .glossed("It can be cut into stretches that each add up to 10, or to another number")
        .named("10 line|20 line")
        .saying(&["segment|group|string|run", "sum #"])
        .unless("box|region")
        .with_words(
            "contiguous broken divided split into overlap overlapping adjacent consecutive \
            repeatable freely even sequence cut partition separate",
        )
        .numbers(|clue| Some(Vec::from_iter(clue.clause.number_in("sum #|# line"))))],
    sentence: "Each {line} can be cut into stretches that add up to 10, or to another number.",
    own_sentence: |rule| {
        Some(format!("Each {{line}} can be cut into stretches that add up to {}.", rule.value()))
    },
    definition: "The line cuts into stretches that each add up to the sum, which is by default 10. If it ends on its first cell, it is a ring, and may be cut anywhere",
    usage: "[SUM] CELLS",
    takes: Takes::LINE.and(0..=1, "sum"),
    example: ".1........3..4....6..2......2642....\nsum-line 10 r1c1 r2c2 r3c3 r3c4 r4c5\nsum-line 7 r5c3 r5c4 r6c4 r6c3 r5c3",
    normalize: |rule, _, rules| with_default_value(rule, 10, 1, rules),
    constrain: constrain_line,
    sketch: |rule, sketch| sketch.stripe(rule),
    stripe: Some(Stripe { color: 0xc3cc7a, color_name: "moss green", tag: "T" }),
    turned: undirected,
    ..Descriptor::DEFAULT
};

/// The most characters of a label that fit in a cell.
const LONGEST_LABEL: usize = 7;

/// Sums that are in order, as in `3-5/9`.
fn listed(sums: &[i32]) -> String {
    let run = |run: &[i32]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    Vec::from_iter(sums.chunk_by(|a, b| a + 1 == *b).map(run)).join("/")
}

/// Keeps the sums that are within reach, in order. If that is one, the rule is a plain sum.
fn normalize_among(rule: Rule, size: usize, rules: &mut Vec<Rule>) -> Result<(), RuleError> {
    let least = rule.cells().len() as i32;
    let most = least * size as i32;
    let mut sums = rule.values().to_vec();
    sums.retain(|sum| (least..=most).contains(sum));
    sums.compact_sort();
    sums.dedup();
    if sums.is_empty() {
        require_total(rule.value(), [least, most])?;
    } else if sums.len() > 2 * size * size {
        return Err(RuleError::too_large("it has more than two sums for each cell of the grid"));
    }
    let kind = if sums.len() == 1 { RuleKind::SUM } else { rule.kind() };
    rules.push(rule.with_kind(kind).without_values().with_values(sums));
    Ok(())
}

/// Adds the transitions that add the next digit to a sum, as long as that stays within `most`.
fn add(sum: i32, most: i32, size: usize, go: AddTransition<i32>) {
    for digit in Digit::up_to(size).filter(|&digit| sum + value(digit) <= most) {
        go(DigitSet::of(digit), sum + value(digit));
    }
}

fn constrain_among(rule: &Rule, plan: &mut Plan) -> Result<(), RuleError> {
    let sums = rule.values();
    let size = plan.size();
    let transitions = |_, sum, go: AddTransition<i32>| add(sum, sums[sums.len() - 1], size, go);
    let is_end = |sum| sums.binary_search(&sum).is_ok();
    plan.automaton(Automaton::new(rule.cells(), [0], transitions, is_end))
}

/// A ring may start within a stretch. So the automaton guesses the sum of what comes before its first
/// cell, and must come back to that.
fn constrain_line(rule: &Rule, plan: &mut Plan) -> Result<(), RuleError> {
    let total = rule.value();
    let size = plan.size();
    let (cells, guesses) = match rule.ring() {
        Some(ring) => (ring, 0..total),
        None => (rule.cells(), 0..1),
    };
    // A state is `guess * total + sum`, with the sum of the stretch so far.
    let starts = guesses.map(|guess| guess * total + guess);
    let transitions = |_, state: i32, go: AddTransition<i32>| {
        let guessed = state - state % total;
        add(state % total, total, size, &mut |digits, sum| go(digits, guessed + sum % total));
    };
    let is_end = |state| state / total == state % total;
    plan.possible_automaton(Automaton::new(cells, starts, transitions, is_end))
}

/// The totals of a sentence such as "each cage sums to a prime".
fn totals_of_a_kind(clue: &Clue) -> Option<Vec<i32>> {
    let divisor = clue
        .clause
        .number_in("multiple #|divisible #")
        .or(clue.number().filter(|_| clue.clause.has("multiple")))
        .filter(|&divisor| divisor > 0);
    let is_of_kind = |total: &i32| match divisor {
        Some(divisor) => total % divisor == 0,
        None if clue.clause.has("multiple") => false,
        None if clue.clause.has("prime") => is_prime(*total),
        None if clue.clause.has("square") => total.isqrt().pow(2) == *total,
        None => (total % 2 == 1) == clue.clause.has("odd"),
    };
    Some(clue.totals().filter(is_of_kind).collect())
}

/// The totals of a label such as `<12` or `7/13`.
fn totals_in_label(clue: &Clue) -> Option<Vec<i32>> {
    if clue.label.contains('/') {
        return clue.label.split('/').map(|total| total.trim().parse().ok()).collect();
    }
    let (sign, bound) =
        clue.label.split_at(clue.label.find(|symbol: char| symbol.is_ascii_digit())?);
    let bound: i32 = bound.parse().ok()?;
    let fits: fn(&i32, &i32) -> bool = match sign.trim() {
        "<" => i32::lt,
        ">" => i32::gt,
        "≤" | "<=" => i32::le,
        "≥" | ">=" => i32::ge,
        _ => return None,
    };
    Some(clue.totals().filter(|total| fits(total, &bound)).collect())
}
