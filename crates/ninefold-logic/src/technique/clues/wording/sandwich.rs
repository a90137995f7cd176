//! A sandwich in words: how many cells its sum can take, and with which digits.
//!
//! The *crusts* are the lowest and the highest digit, and the sum is that of the digits between them.

use ninefold_base::{Cell, Digit, DigitSet};
use ninefold_core::rules::{self, Rule};

use super::phrases::{MOST_LISTED, combinations};
use crate::filling::DigitSets;
use crate::technique::clues::view::ClueView;
use crate::technique::words::{capitalized, number, or};

pub(super) fn premise(view: &ClueView, rule: &Rule) -> String {
    let size = view.size();
    let low = Digit::from_index(0);
    let high = Digit::from_index(size - 1);
    let name = capitalized(rule.name());
    if rule.value() == 0 {
        return format!("{name} puts the {low} next to the {high}");
    }

    let inner_digits = DigitSet::up_to(size).without(low).without(high);
    let mut lengths = Vec::new();
    let mut all_fitting = Vec::new();
    for length in 1..=inner_digits.len() {
        let Some(sets) = rules::combinations(inner_digits, length, rule.value()) else {
            return format!("{name} is the sum between its {low} and its {high}");
        };
        let fitting = sets_between_crusts(view, rule.cells(), [low, high], length, &sets);
        if !fitting.is_empty() {
            lengths.push(length);
            all_fitting.extend(fitting);
        }
    }

    let noun = if lengths == [1] { "cell" } else { "cells" };
    let lengths = or(lengths.into_iter().map(number));
    let mut text = format!("{name} has room for {lengths} {noun} between its {low} and its {high}");
    if all_fitting.len() <= MOST_LISTED {
        text += &format!(", with {}", combinations(&all_fitting));
    }
    text
}

/// Those of the sets that fit some run of this many cells in the line, with a crust at each end of the run.
fn sets_between_crusts(
    view: &ClueView,
    line: &[Cell],
    [low, high]: [Digit; 2],
    length: usize,
    sets: &[DigitSet],
) -> Vec<DigitSet> {
    let mut fitting = Vec::new();
    for window in line.windows(length + 2) {
        let before = view.marks[window[0]];
        let after = view.marks[window[length + 1]];
        let has_crusts = (before.contains(low) && after.contains(high))
            || (before.contains(high) && after.contains(low));
        if has_crusts {
            fitting.extend(DigitSets { cells: &window[1..=length], sets }.fitting(&view.marks));
        }
    }
    fitting.sort_unstable_by_key(|set| set.bits());
    fitting.dedup();
    fitting
}
