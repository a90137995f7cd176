//! The rule of 45 in words: "Row 1 adds up to 45. Its three whole cages take 38".

use ninefold_base::Cell;
use ninefold_core::rules::RuleKind;

use crate::filling::lowest;
use crate::proof::Leftover;
use crate::technique::clues::View;
use crate::technique::words::{and, capitalized, houses, number};

pub(super) fn premise(view: &View, leftover: &Leftover) -> String {
    let (size, is_one) = (view.sheet.size(), leftover.houses.len() == 1);
    let whole = (leftover.houses.len() * size * (size + 1) / 2) as i32;
    let [verb, owner] = if is_one { ["adds", "Its"] } else { ["add", "Their"] };
    let region =
        format!("{} {verb} up to {whole}", capitalized(houses(leftover.houses.iter().copied())));

    let is_cage = |&rule: &usize| view.rules.list()[rule].kind() == RuleKind::CAGE;
    let noun = if leftover.rules.iter().all(is_cage) { "cage" } else { "sum" };
    let (count, taken) = (leftover.rules.len(), whole - leftover.total);
    let [plural, singular, they] = if count == 1 { ["", "s", "it"] } else { ["s", "", "they"] };
    let [innies, outies] = [1, -1].map(|weight| Side::of(view, leftover, weight));
    let lie = if outies.open.is_empty() && outies.filled.is_empty() { " whole" } else { "" };
    let mut text =
        format!("{region}. {owner} {}{lie} {noun}{plural} take{singular} {taken}", number(count));
    if !outies.filled.is_empty() {
        text += &format!(", less {} for {} outside", outies.total, and(&outies.filled));
    }
    if !innies.filled.is_empty() {
        let verb = if innies.filled.len() == 1 { "takes" } else { "take" };
        text += &format!(", and {} {verb} {} more", and(&innies.filled), innies.total);
    }
    if !outies.open.is_empty() {
        text += &match taken - outies.total + innies.total - whole {
            0 => ". That is just as much, though".to_owned(),
            more @ 1.. => format!(". That is {more} too many, since"),
            less => format!(". That is {} too few, though", -less),
        };
        text += &format!(" {they} stick{singular} out by {}", and(&outies.open));
        if !innies.open.is_empty() {
            text += &format!(" and leave{singular} out {}", and(&innies.open));
        }
    }
    text
}

/// The innies or the outies.
struct Side {
    open: Vec<Cell>,
    filled: Vec<Cell>,
    /// Of the filled cells.
    total: i32,
}

impl Side {
    fn of(view: &View, leftover: &Leftover, weight: i32) -> Side {
        let cells = leftover.terms.iter().filter(|it| it.1 == weight).map(|it| it.0);
        let (open, filled): (Vec<_>, Vec<_>) = cells.partition(|&cell| view.empty.contains(cell));
        Side { total: filled.iter().map(|&cell| lowest(view.sheet[cell])).sum(), open, filled }
    }
}
