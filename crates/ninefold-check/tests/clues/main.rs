//! Records of puzzles with clues, through the public API.

mod proofs;
mod rules;

use serde_json::{Value, json};

/// Rules as a record has them, from lines such as `cage 3 r1c1 r1c2; arrow r2c1 / r2c2 r2c3`.
fn rules(text: &str) -> Value {
    let rule = |line: &str| {
        let (kind, rest) = line.split_once(' ').unwrap_or((line, ""));
        let values = Vec::from_iter(rest.split(' ').filter_map(|word| word.parse::<i64>().ok()));
        let groups = Vec::from_iter(rest.split('/').map(cell_names));
        match &groups[..] {
            [cells] => json!({"rule": kind, "values": values, "cells": cells}),
            _ => json!({"rule": kind, "values": values, "groups": groups}),
        }
    };
    text.split("; ").filter(|line| !line.is_empty()).map(rule).collect()
}

fn cell_names(text: &str) -> Vec<&str> {
    text.split(' ').filter(|word| word.contains('c')).collect()
}

/// A record with no step and no claim. The givens are filled up with blanks.
fn record(size: usize, givens: &str, clues: &str) -> Value {
    let puzzle = format!("{givens:.<0$}", size * size);
    json!({"format": 2, "size": size, "rules": rules(clues), "puzzle": puzzle, "steps": []})
}

fn with(mut record: Value, key: &str, value: Value) -> Value {
    record[key] = value;
    record
}

fn verify(record: &Value) -> Result<ninefold_check::Verified, ninefold_check::Error> {
    ninefold_check::verify(&record.to_string())
}
