//! The keys under which the notation of f-puzzles states each rule.

use ninefold_base::Cell;
use ninefold_sheet::Entry;
use serde_json::{Value, json};

use crate::format::f_puzzles_keys::DIRECTIONS;
use crate::format::write::reduce::all_different_groups;
use crate::rules::foreign::{FPuzzlesForm, FPuzzlesKey};
use crate::rules::{Category, Rule, RuleKind, Rules};

/// The entries that state a rule, or `None` if the notation cannot.
pub(super) fn entries(rule: &Rule, rules: &Rules) -> Option<Vec<Entry>> {
    let cells = names(rule.cells());
    let size = rules.size();
    let has_dots = rules.has(RuleKind::WHITE_DOT) || rules.has(RuleKind::BLACK_DOT);
    Some(match rule.kind() {
        // The cells state their regions.
        kind if kind.shapes_blocks() => Vec::new(),
        RuleKind::DIAGONAL => vec![("diagonal+", true.into()), ("diagonal-", true.into())],
        RuleKind::DISJOINT if !rules.has_usual_boxes() => return None,
        RuleKind::NON_CONSECUTIVE if !has_dots => vec![("nonconsecutive", true.into())],
        RuleKind::ALL_BLACK_DOTS => vec![("negative", "ratio".into())],
        RuleKind::ALL_XV => vec![("negative", "xv".into())],
        RuleKind::X | RuleKind::V => {
            vec![("xv", json!({"cells": cells, "value": rule.kind().id().to_uppercase()}))]
        }
        RuleKind::QUADRUPLE => {
            vec![("quadruple", json!({"cells": cells, "values": rule.values()}))]
        }
        RuleKind::CLONE => rule
            .groups()
            .skip(1)
            .map(|other| ("clone", json!({"cells": cells, "cloneCells": names(other)})))
            .collect(),
        RuleKind::ARROW => vec![("arrow", arrow(rule)?)],
        RuleKind::LITTLE_KILLER => vec![("littlekillersum", little_killer(rule, size)?)],
        kind => match kind.f_puzzles_key() {
            Some(key) => under_declared_key(rule, key, size)?,
            None if kind.category() == Category::AllDifferent => as_extra_regions(rule, rules),
            None => return None,
        },
    })
}

/// Writes a rule under the key that its descriptor names.
fn under_declared_key(rule: &Rule, key: &FPuzzlesKey, size: usize) -> Option<Vec<Entry>> {
    let cells = names(rule.cells());
    let mut item = match key.form {
        FPuzzlesForm::Flag => return Some(vec![(key.key, true.into())]),
        FPuzzlesForm::Cell => json!({"cell": cells[0]}),
        FPuzzlesForm::Cells => json!({"cells": cells}),
        FPuzzlesForm::Lines => json!({"lines": [cells]}),
        FPuzzlesForm::Outside => json!({"cell": in_ring(rule, size)?}),
    };
    if let Some(&number) = rule.values().first() {
        match key.fixed_number {
            None => item["value"] = number.to_string().into(),
            Some(fixed) if fixed(size) == number => {}
            Some(_) => return None,
        }
    }
    Some(vec![(key.key, item)])
}

fn as_extra_regions(rule: &Rule, rules: &Rules) -> Vec<Entry> {
    let groups = all_different_groups(rule, rules);
    groups.iter().map(|cells| ("extraregion", json!({"cells": names(cells)}))).collect()
}

/// The line of an arrow starts in the cell of its circle or pill that is nearest to the shaft.
fn arrow(rule: &Rule) -> Option<Value> {
    let shaft = rule.groups().last()?;
    let start = rule.cells().iter().min_by_key(|cell| {
        let (down, right) = cell.offset_to(shaft[0]);
        down * down + right * right
    })?;
    let line = [&[*start], shaft].concat();
    Some(json!({"cells": names(rule.cells()), "lines": [names(&line)]}))
}

fn little_killer(rule: &Rule, size: usize) -> Option<Value> {
    let (direction, _) = DIRECTIONS.iter().find(|(_, step)| rule.direction(size) == Some(*step))?;
    Some(json!({
        "cell": in_ring(rule, size)?,
        "direction": direction,
        "cells": names(rule.cells()),
        "value": rule.value().to_string(),
    }))
}

/// The place in the ring around the grid from which a clue looks.
pub(super) fn in_ring(rule: &Rule, size: usize) -> Option<String> {
    let first = rule.cells()[0];
    let (down, right) = rule.direction(size)?;
    Some(format!("R{}C{}", first.row() as isize - down, first.column() as isize - right))
}

fn names(cells: &[Cell]) -> Value {
    cells.iter().map(|cell| cell.to_string().to_uppercase()).collect()
}
