//! A thermometer's range: each cell is above the least of the one before, and below the most of the next.

use ninefold_base::{Cell, CompactSort, DigitSet};
use ninefold_core::rules::RuleKind;

use super::view::proof;
use super::wording::{focus_on, sentences};
use super::{Move, Offer, View};
use crate::filling::{Demand, Piece, Sheet, highest, lowest};
use crate::technique::Flow;
use crate::technique::words::{Words, and};

/// The pairs are in order along each thermometer.
pub(super) fn find(view: &View, pairs: &[&Piece], offer: Offer) -> Flow {
    let (mut sheet, mut found) = (view.sheet.clone(), Vec::new());
    for pairs in pairs.chunk_by(|a, b| a.rules == b.rules) {
        let mut used = Demand::default();
        for pair in pairs.iter().chain(pairs.iter().rev()) {
            let before = [0, 1].map(|end| sheet[pair.cells[end]]);
            if pair.parts[0].narrow(&mut sheet, view.peers)
                && before != [0, 1].map(|end| sheet[pair.cells[end]])
            {
                used = used.and(pair);
            }
        }
        let lost = view.sheet.lost_in(&sheet, &used.cells);
        if !lost.is_empty() {
            found.push((Move::Remove(lost), sheet.clone(), used.clone()));
        }
        pairs.iter().for_each(|pair| sheet.copy_cells(&view.sheet, &pair.cells));
    }
    found.compact_sort_by_key(|(next, ..)| next.order());
    found.into_iter().try_for_each(|(next, after, used)| {
        offer(&next, &|| (proof(&used, &[]), describe(view, &used, &after)))
    })
}

fn describe(view: &View, used: &Demand, after: &Sheet) -> Words {
    let rule = view.rule(used);
    let (upwards, verb) =
        (rule.cells(), if rule.kind() == RuleKind::THERMO { "rise" } else { "never fall" });
    let downwards = Vec::from_iter(upwards.iter().rev().copied());
    let mut runs = pushes(view, after, upwards, (lowest, "at least"));
    runs.extend(pushes(view, after, &downwards, (highest, "at most")));
    Words {
        focus: focus_on(view, used),
        pattern: format!("Digits {verb} along {} to {}", rule.name(), downwards[0]),
        inference: sentences(runs),
    }
}

/// For each run of cells whose end has moved: "r1c1 is at least 3, so r1c2 is at least 4 and r1c3 at least 5".
fn pushes(
    view: &View,
    after: &Sheet,
    cells: &[Cell],
    (end, bound): (fn(DigitSet) -> i32, &str),
) -> Vec<String> {
    let has_moved = |cell: Cell| end(after[cell]) != end(view.sheet[cell]);
    let push = |run: &[Cell]| {
        let (&first, pushed) = run.split_first().filter(|(_, pushed)| !pushed.is_empty())?;
        let cause = match view.sheet[first].single() {
            Some(digit) => format!("{first} is {digit}"),
            None => format!("{first} is {bound} {}", end(after[first])),
        };
        let effects = pushed.iter().enumerate().map(|(index, &cell)| {
            format!("{cell} {}{bound} {}", if index == 0 { "is " } else { "" }, end(after[cell]))
        });
        Some(format!("{cause}, so {}", and(effects)))
    };
    cells.chunk_by(|_, &next| has_moved(next)).filter_map(push).collect()
}
