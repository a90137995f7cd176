//! What a clue or an implied sum asks, in words, and where a hint about it points.

use ninefold_base::{Cell, CompactSort};
use ninefold_core::rules::sketch::Medium;
use ninefold_core::rules::{Reasoning, Rule};

use super::equation::Equation;
use super::{implied_sum, sandwich};
use crate::filling::{Subproblem, Sum, lowest};
use crate::technique::clues::view::ClueView;
use crate::technique::words::{Focus, a, and, capitalized, houses, number};

/// Where a first hint tells the player to look: at the houses of an implied sum, or else at the clue.
pub(crate) fn focus_on(view: &ClueView, subproblem: &Subproblem) -> Focus {
    if let Some(sum) = subproblem.implied_sums.first() {
        let cells = sum.houses.iter().flat_map(|&house| view.rules.layout().cells(house));
        return Focus::Clue(houses(sum.houses.iter().copied()), cells.copied().collect());
    }
    let rule = view.rule(subproblem);
    if rule.kind().takes_cells() {
        Focus::Clue(rule.name(), rule.groups().flatten().copied().collect())
    } else {
        Focus::Clue(and(&subproblem.cells), subproblem.cells.clone())
    }
}

/// What one clue or implied sum asks of its empty cells, without the last full stop.
pub(crate) fn statement(view: &ClueView, subproblem: &Subproblem) -> String {
    let mut text = premise(view, subproblem);
    if let Some(sum) = subproblem.sum() {
        let open = Equation::of_empty_cells(view, sum);
        // The premise of a clue with no filled cell has said this already.
        if !subproblem.implied_sums.is_empty() || open.terms.len() < sum.terms().count() {
            text += &format!(", so {open}");
        }
    }
    text
}

/// What one clue or implied sum says, before anything is worked out from it.
pub(super) fn premise(view: &ClueView, subproblem: &Subproblem) -> String {
    if let Some(sum) = subproblem.implied_sums.first() {
        return implied_sum::premise(view, sum);
    }
    let rule = view.rule(subproblem);
    if let Some(sum) = subproblem.sum() {
        return premise_of_sum(view, rule, sum);
    }
    match rule.kind().reasoning() {
        Reasoning::Sandwich => sandwich::premise(view, rule),
        Reasoning::Renban => {
            let length = number(subproblem.cells.len());
            format!("{} holds {length} consecutive digits", capitalized(rule.name()))
        }
        _ => {
            let clue = if rule.kind().takes_cells() { rule.name() } else { and(&subproblem.cells) };
            format!("{}. Take {clue}", rule_sentence(view, subproblem))
        }
    }
}

/// The sentence that tells players the subproblem's rule, without its full stop.
pub(crate) fn rule_sentence(view: &ClueView, subproblem: &Subproblem) -> String {
    let sentence = view.rule(subproblem).sentence(view.rules, Medium::Screen).unwrap_or_default();
    sentence.trim_end_matches('.').to_owned()
}

/// What a clue with a sum says, and the digits that it has so far.
fn premise_of_sum(view: &ClueView, rule: &Rule, sum: &Sum) -> String {
    let name = capitalized(rule.name());
    let cells = sum.terms().map(|(cell, _)| cell);
    let mut filled: Vec<Cell> = cells.filter(|&cell| !view.empty.contains(cell)).collect();
    filled.compact_sort();
    let digits = filled.iter().filter_map(|&cell| view.marks[cell].single());

    if !sum.is_unweighted() {
        let mut text = format!("{name} says that {}", Equation::of_all_cells(sum));
        if !filled.is_empty() {
            let known = filled.iter().zip(digits).map(|(cell, digit)| format!("{cell} is {digit}"));
            text += &format!(". {}", and(known));
        }
        return text;
    }

    // A name such as "the 15 cage" gives the total, and one such as "the X" does not.
    let name_has_total = !rule.values().is_empty();
    if filled.is_empty() {
        if !name_has_total {
            return format!("{name} makes them add up to {}", sum.total());
        }
        let count = sum.terms().count();
        let noun = if count == 1 { "cell" } else { "cells" };
        return format!("{name} has {} {noun}", number(count));
    }
    let subject =
        if name_has_total { name } else { format!("{name} needs {} in all, and", sum.total()) };
    if filled.len() == 1 {
        format!("{subject} has {}", and(digits.map(a)))
    } else {
        let known: i32 = filled.iter().map(|&cell| lowest(view.marks[cell])).sum();
        format!("{subject} has {}, which make {known}", and(digits))
    }
}
