//! A link in the notation of f-puzzles.

use serde_json::{Map, Value, json};

use super::plain_groups;
use crate::model::{Cell, Puzzle};
use crate::rules::{Rule, RuleKind, Rules};

pub(super) fn link(puzzle: &Puzzle) -> String {
    let rules = puzzle.rules();
    let mut fields = Map::new();
    fields.insert("size".into(), rules.size().into());
    fields.insert("grid".into(), cells(puzzle).chunks(rules.size()).collect());
    rules.iter().for_each(|rule| add_rule(&mut fields, rule, rules));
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

fn add_rule(fields: &mut Map<String, Value>, rule: &Rule, rules: &Rules) {
    let has_usual_boxes = rules.has_usual_boxes();
    let flags: &[&str] = match rule.kind() {
        RuleKind::JIGSAW | RuleKind::BOXES | RuleKind::NO_BOXES => &[],
        RuleKind::DIAGONAL => &["diagonal+", "diagonal-"],
        RuleKind::DIAGONAL_DOWN => &["diagonal-"],
        RuleKind::DIAGONAL_UP => &["diagonal+"],
        RuleKind::DISJOINT if has_usual_boxes => &["disjointgroups"],
        RuleKind::ANTI_KNIGHT => &["antiknight"],
        RuleKind::ANTI_KING => &["antiking"],
        _ => {
            for cells in plain_groups(rule, rules) {
                push(fields, "extraregion", json!({ "cells": names(cells) }));
            }
            &[]
        }
    };
    fields.extend(flags.iter().map(|&flag| (flag.into(), true.into())));
}

fn push(fields: &mut Map<String, Value>, key: &str, item: Value) {
    if let Value::Array(items) = fields.entry(key).or_insert_with(|| json!([])) {
        items.push(item);
    }
}

fn names(cells: &[Cell]) -> Value {
    cells.iter().map(|cell| cell.to_string().to_uppercase()).collect()
}
