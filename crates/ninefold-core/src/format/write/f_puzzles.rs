//! A link in the notation of f-puzzles.

use ninefold_base::Cell;
use serde_json::{Map, Value, json};

use super::plain_groups;
use crate::format::f_puzzles_keys::{DIRECTIONS, Form, KEYS};
use crate::model::Puzzle;
use crate::rules::{Rule, RuleKind, Rules};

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

fn cells(puzzle: &Puzzle) -> Vec<Value> {
    let (rules, marks, plain) = (puzzle.rules(), puzzle.all_marks(), puzzle.plain_marks());
    let usual = Rules::new(rules.size()).expect("it has this size").layout().block_numbers();
    let cell = |(cell, (block, usual)): (Cell, (usize, usize))| {
        let mut fields = Map::new();
        if let Some(digit) = puzzle.grid().get(cell) {
            fields.insert("value".into(), digit.into());
            fields.extend(puzzle.givens().get(cell).map(|_| ("given".into(), true.into())));
        } else if marks[cell] != plain[cell] {
            fields.insert(
                "centerPencilMarks".into(),
                marks[cell].iter().map(|it| it.value()).collect(),
            );
        }
        fields.extend((block != usual).then(|| ("region".into(), block.into())));
        Value::Object(fields)
    };
    marks.cells().zip(rules.layout().block_numbers().into_iter().zip(usual)).map(cell).collect()
}

pub(super) fn holds(rule: &Rule, rules: &Rules) -> bool {
    entries(rule, rules).is_some()
}

/// A key, with `true` for a flag or else one item of its list.
type Entry = (&'static str, Value);

/// `None` if the notation has no words for the rule.
fn entries(rule: &Rule, rules: &Rules) -> Option<Vec<Entry>> {
    let (cells, size) = (names(rule.cells()), rules.size());
    let has_dots = rules.has(RuleKind::WHITE_DOT) || rules.has(RuleKind::BLACK_DOT);
    Some(match rule.kind() {
        RuleKind::JIGSAW | RuleKind::BOXES | RuleKind::NO_BOXES => Vec::new(),
        RuleKind::DIAGONAL => vec![("diagonal+", true.into()), ("diagonal-", true.into())],
        RuleKind::DISJOINT if rules.has_usual_boxes() => plain_entries(rule, size)?,
        RuleKind::WINDOKU | RuleKind::DISJOINT => plain_groups(rule, rules)
            .into_iter()
            .map(|cells| ("extraregion", json!({"cells": names(cells)})))
            .collect(),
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
        RuleKind::ARROW => {
            let shaft = rule.groups().last()?;
            let gap = |cell: &&Cell| {
                cell.row().abs_diff(shaft[0].row()).pow(2)
                    + cell.column().abs_diff(shaft[0].column()).pow(2)
            };
            let line = [&[*rule.cells().iter().min_by_key(gap)?], shaft].concat();
            vec![("arrow", json!({"cells": cells, "lines": [names(&line)]}))]
        }
        RuleKind::LITTLE_KILLER => {
            let direction =
                DIRECTIONS.iter().find(|(_, step)| rule.direction(size) == Some(*step))?.0;
            let (cell, value) = (in_ring(rule, size)?, rule.value().to_string());
            vec![(
                "littlekillersum",
                json!({"cell": cell, "direction": direction, "cells": cells, "value": value}),
            )]
        }
        RuleKind::MODULAR if rule.value() != 3 => return None,
        RuleKind::LOCKOUT if rule.value() != size as i32 / 2 => return None,
        _ => plain_entries(rule, size)?,
    })
}

/// For a key that is just the rule's kind.
fn plain_entries(rule: &Rule, size: usize) -> Option<Vec<Entry>> {
    let &(key, kind, form) = KEYS.iter().find(|&&(_, kind, _)| kind == rule.kind())?;
    let cells = names(rule.cells());
    let mut item = match form {
        Form::Flag => return Some(vec![(key, true.into())]),
        Form::Cell => json!({"cell": cells[0]}),
        Form::Cells => json!({"cells": cells}),
        Form::Lines => json!({"lines": [cells]}),
        Form::Outside => json!({"cell": in_ring(rule, size)?}),
    };
    if let Some(value) =
        rule.values().first().filter(|_| ![RuleKind::MODULAR, RuleKind::LOCKOUT].contains(&kind))
    {
        item["value"] = value.to_string().into();
    }
    let shadow = shadow(kind, form, &item);
    Some([(key, item)].into_iter().chain(shadow).collect())
}

/// The sites draw nothing for the keys of extensions, so those get a drawing that is flagged as theirs.
fn shadow(kind: RuleKind, form: Form, item: &Value) -> Option<Entry> {
    let is_drawn = [RuleKind::THERMO, RuleKind::PALINDROME, RuleKind::BETWEEN, RuleKind::SANDWICH]
        .contains(&kind);
    let color = format!("#{:06X}", kind.stripe_color().unwrap_or(0xaaaaaa));
    match form {
        Form::Lines if !is_drawn => Some((
            "line",
            json!({"lines": item["lines"], "outlineC": color, "width": 0.3, "isNewConstraint": true}),
        )),
        Form::Outside if !is_drawn => {
            let text = json!({"cells": [item["cell"]], "value": item["value"], "fontC": "#000000", "size": 0.6, "isNewConstraint": true});
            Some(("text", text))
        }
        _ => None,
    }
}

/// The place in the ring around the grid from which a clue looks.
fn in_ring(rule: &Rule, size: usize) -> Option<String> {
    let (first, (down, right)) = (rule.cells()[0], rule.direction(size)?);
    Some(format!("R{}C{}", first.row() as isize - down, first.column() as isize - right))
}

fn names(cells: &[Cell]) -> Value {
    cells.iter().map(|cell| cell.to_string().to_uppercase()).collect()
}
