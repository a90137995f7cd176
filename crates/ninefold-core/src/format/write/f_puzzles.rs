//! A link in the notation of f-puzzles.

use ninefold_base::Cell;
use serde_json::{Map, Value, json};

use super::reduce::all_different_groups;
use crate::format::f_puzzles_keys::DIRECTIONS;
use crate::model::Puzzle;
use crate::rules::foreign::{FPuzzlesForm, FPuzzlesKey};
use crate::rules::{Category, Rule, RuleKind, Rules};

/// The colour of a line whose kind has none of its own.
const DEFAULT_LINE_COLOR: u32 = 0xaaaaaa;

pub(super) fn link(puzzle: &Puzzle) -> String {
    let rules = puzzle.rules();
    let mut fields = Map::new();
    fields.insert("size".into(), rules.size().into());
    fields.insert("grid".into(), cells(puzzle).chunks(rules.size()).collect());
    if !rules.is_plain() {
        fields.insert("ruleset".into(), rules.sentences().join(" ").into());
    }
    for (key, item) in rules.iter().flat_map(|rule| entries(rule, rules)).flatten() {
        if item == true {
            fields.insert(key.into(), item);
        } else if let Value::Array(items) = fields.entry(key).or_insert_with(|| json!([])) {
            items.push(item);
        }
    }
    let payload = lz_str::compress_to_base64(Value::Object(fields).to_string().as_str());
    format!("https://sudokupad.app/fpuzzles{payload}")
}

/// The object of each cell, in reading order. A cell names its region only where that is not its usual box.
fn cells(puzzle: &Puzzle) -> Vec<Value> {
    let rules = puzzle.rules();
    let marks = puzzle.all_marks();
    let plain_marks = puzzle.plain_marks();
    let blocks = rules.layout().block_numbers();
    let usual_blocks = Rules::new(rules.size()).expect("it has this size").layout().block_numbers();
    let mut objects = Vec::new();
    for (index, cell) in marks.cells().enumerate() {
        let mut fields = Map::new();
        if let Some(digit) = puzzle.grid().get(cell) {
            fields.insert("value".into(), digit.into());
            if puzzle.givens().get(cell).is_some() {
                fields.insert("given".into(), true.into());
            }
        } else if marks[cell] != plain_marks[cell] {
            let digits = marks[cell].iter().map(|digit| digit.value());
            fields.insert("centerPencilMarks".into(), digits.collect());
        }
        if blocks[index] != usual_blocks[index] {
            fields.insert("region".into(), blocks[index].into());
        }
        objects.push(Value::Object(fields));
    }
    objects
}

/// Whether the notation can state this one of a puzzle's rules.
pub(super) fn holds(rule: &Rule, rules: &Rules) -> bool {
    entries(rule, rules).is_some()
}

/// A key, with `true` for a flag or else one item of its list.
type Entry = (&'static str, Value);

/// The entries that state a rule, or `None` if the notation cannot.
fn entries(rule: &Rule, rules: &Rules) -> Option<Vec<Entry>> {
    let cells = names(rule.cells());
    let size = rules.size();
    let has_dots = rules.has(RuleKind::WHITE_DOT) || rules.has(RuleKind::BLACK_DOT);
    Some(match rule.kind() {
        // The cells state their regions.
        kind if kind.shapes_blocks() => Vec::new(),
        RuleKind::DIAGONAL => vec![("diagonal+", true.into()), ("diagonal-", true.into())],
        RuleKind::DISJOINT if !rules.has_usual_boxes() => as_extra_regions(rule, rules),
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
    let drawing = drawing(rule.kind(), key, &item);
    let mut entries = vec![(key.key, item)];
    entries.extend(drawing);
    Some(entries)
}

/// The sites draw nothing for the keys of extensions, so those get a drawing that is flagged as theirs.
fn drawing(kind: RuleKind, key: &FPuzzlesKey, item: &Value) -> Option<Entry> {
    if key.is_built_in {
        return None;
    }
    match key.form {
        FPuzzlesForm::Lines => {
            let color = format!("#{:06X}", kind.stripe_color().unwrap_or(DEFAULT_LINE_COLOR));
            let line = json!({
                "lines": item["lines"], "outlineC": color, "width": 0.3, "isNewConstraint": true,
            });
            Some(("line", line))
        }
        FPuzzlesForm::Outside => {
            let text = json!({
                "cells": [item["cell"]], "value": item["value"], "fontC": "#000000", "size": 0.6,
                "isNewConstraint": true,
            });
            Some(("text", text))
        }
        _ => None,
    }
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
fn in_ring(rule: &Rule, size: usize) -> Option<String> {
    let first = rule.cells()[0];
    let (down, right) = rule.direction(size)?;
    Some(format!("R{}C{}", first.row() as isize - down, first.column() as isize - right))
}

fn names(cells: &[Cell]) -> Value {
    cells.iter().map(|cell| cell.to_string().to_uppercase()).collect()
}
