//! A sandwich in words: how many cells its sum can take, and with which digits.

use ninefold_base::{Digit, DigitSet};
use ninefold_core::rules::{Rule, combinations};

use super::MOST_LISTED;
use super::arithmetic::sums;
use crate::filling::fitting_sets;
use crate::technique::clues::View;
use crate::technique::words::{capitalized, number, or};

pub(super) fn premise(view: &View, rule: &Rule) -> String {
    let (cells, size) = (rule.cells(), view.sheet.size());
    let crusts @ [low, high] = [0, size - 1].map(Digit::from_index);
    let name = capitalized(rule.name());
    if rule.value() == 0 {
        return format!("{name} puts the {low} next to the {high}");
    }
    let inner = DigitSet::up_to(size - 1).without(low);
    let (mut lengths, mut fitting) = (Vec::new(), Vec::new());
    for length in 1..=size - 2 {
        let Some(sets) = combinations(inner, length, rule.value()) else {
            return format!("{name} is the sum between its {low} and its {high}");
        };
        let has_crusts = |run: &&[_]| {
            let has = |[first, last]: [Digit; 2]| {
                view.sheet[run[0]].contains(first) && view.sheet[run[length + 1]].contains(last)
            };
            has(crusts) || has([high, low])
        };
        let fits = |run: &[_]| Vec::from_iter(fitting_sets(&view.sheet, &run[1..=length], &sets));
        let mut own = Vec::from_iter(cells.windows(length + 2).filter(has_crusts).flat_map(fits));
        own.sort_unstable_by_key(|set| set.bits());
        own.dedup();
        lengths.extend((!own.is_empty()).then_some(length));
        fitting.extend(own);
    }
    let noun = if lengths == [1] { "cell" } else { "cells" };
    let digits = if fitting.len() <= MOST_LISTED {
        format!(", with {}", sums(&fitting))
    } else {
        String::new()
    };
    format!(
        "{name} has room for {} {noun} between its {low} and its {high}{digits}",
        or(lengths.into_iter().map(number))
    )
}
