//! What several kinds of rule do with their numbers and cells.

use ninefold_base::{Cell, CompactSort, Digit, DigitSet};

use crate::rules::Rule;
use crate::rules::plan::Planned;

/// Settles a mark as one rule for each of its cells.
pub(super) fn each_cell(rule: Rule, _size: usize, rules: &mut Vec<Rule>) -> Planned {
    rules.extend(rule.cells().iter().map(|&cell| rule.without_cells().with_cells([cell])));
    Ok(())
}

/// Settles a rule whose number may be left out, and must be at least `least`.
pub(super) fn with_usual_value(
    rule: Rule,
    usual: usize,
    least: i32,
    rules: &mut Vec<Rule>,
) -> Planned {
    let number = rule.value_or(usual as i32);
    if number < least {
        return Err(format!("its number must be at least {least}"));
    }
    rules.push(rule.without_values().with_values([number]));
    Ok(())
}

/// A line that is closed, or that crosses itself, names a cell twice.
pub(super) fn without_repeats(cells: &[Cell]) -> Vec<Cell> {
    let mut cells = cells.to_vec();
    cells.compact_sort();
    cells.dedup();
    cells
}

/// A number that must be a digit, as a set.
pub(super) fn digit_set(number: i32, size: usize) -> Result<DigitSet, String> {
    let digit = u8::try_from(number).ok().and_then(Digit::new).filter(|digit| digit.index() < size);
    digit.map(DigitSet::of).ok_or_else(|| format!("{number} is no digit of a {size}x{size}"))
}

pub(super) fn require_total(total: i32, [least, most]: [i32; 2]) -> Planned {
    match (least..=most).contains(&total) {
        true => Ok(()),
        false if least == most => Err(format!("its sum cannot be {total}, only {least}")),
        false => Err(format!("its sum cannot be {total}, only from {least} to {most}")),
    }
}
