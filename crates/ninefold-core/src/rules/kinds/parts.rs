//! What several kinds of rule do with their numbers and cells.

use ninefold_base::{Cell, CompactSort, Digit, DigitSet};

use crate::rules::{Rule, RuleError, Turn};

/// Normalizes a mark as one rule for each of its cells.
pub(super) fn each_cell(rule: Rule, _size: usize, rules: &mut Vec<Rule>) -> Result<(), RuleError> {
    rules.extend(rule.cells().iter().map(|&cell| rule.without_cells().with_cells([cell])));
    Ok(())
}

/// Normalizes a rule whose number may be left out, and must be at least `least`.
pub(super) fn with_default_value(
    rule: Rule,
    default: usize,
    least: i32,
    rules: &mut Vec<Rule>,
) -> Result<(), RuleError> {
    let number = rule.value_or(default as i32);
    require_at_least(number, least)?;
    rules.push(rule.without_values().with_values([number]));
    Ok(())
}

/// Turns a line that says the same from either end. It is written from the end that sorts first.
pub(super) fn undirected(rule: Rule, _turn: Turn) -> Option<Rule> {
    let backwards = Vec::from_iter(rule.cells().iter().rev().copied());
    Some(if backwards[..] < *rule.cells() {
        rule.without_cells().with_cells(backwards)
    } else {
        rule
    })
}

/// The cells in reading order, each once. A line that is closed, or that crosses itself, names one twice.
pub(super) fn without_repeats(cells: &[Cell]) -> Vec<Cell> {
    let mut cells = cells.to_vec();
    cells.compact_sort();
    cells.dedup();
    cells
}

/// A number that must be a digit, as a set.
pub(super) fn digit_set(number: i32, size: usize) -> Result<DigitSet, RuleError> {
    match u8::try_from(number).ok().and_then(Digit::new) {
        Some(digit) if digit.index() < size => Ok(DigitSet::of(digit)),
        _ => Err(RuleError::invalid(format!("{number} is no digit of a {size}x{size}"))),
    }
}

pub(super) fn require_at_least(number: i32, least: i32) -> Result<(), RuleError> {
    if number < least {
        return Err(RuleError::invalid(format!("its number must be at least {least}")));
    }
    Ok(())
}

pub(super) fn require_total(total: i32, [least, most]: [i32; 2]) -> Result<(), RuleError> {
    if (least..=most).contains(&total) {
        return Ok(());
    }
    let possible =
        if least == most { least.to_string() } else { format!("from {least} to {most}") };
    Err(RuleError::invalid(format!("its sum cannot be {total}, only {possible}")))
}

pub(super) fn is_prime(number: i32) -> bool {
    number > 1 && (2..=number.isqrt()).all(|factor| number % factor != 0)
}
