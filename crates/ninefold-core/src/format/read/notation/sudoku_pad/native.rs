//! SudokuPad's own JSON. It is a picture with rules in prose, so only the givens, the regions, the
//! cages and two flags can be read from it.

use ninefold_base::Cell;
use ninefold_syntax::json::{expand_abbreviated, is_set, items, text_of};
use serde_json::Value;

use crate::format::Format;
use crate::format::read::json_values::{cell_from_zero, cells, digit, grid};
use crate::format::read::link::Link;
use crate::format::read::rule_names::unstated_prose;
use crate::format::read::{ReadError, Reading, Record, regions};
use crate::model::Grid;
use crate::rules::{Rule, RuleKind};

/// The short and long forms of the keys that the reader uses.
const KEYS: [(&str, &str); 9] = [
    ("ce", "cells"),
    ("re", "regions"),
    ("ca", "cages"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("v", "value"),
    ("t", "title"),
];

/// The keys of the metadata that switch on a rule.
const FLAGS: [(&str, RuleKind); 2] =
    [("antiknight", RuleKind::ANTI_KNIGHT), ("antiking", RuleKind::ANTI_KING)];

/// The keys that hold drawings, with the words for each in a warning.
const DRAWINGS: [(&str, &str); 4] = [
    ("lines", "drawn lines"),
    ("arrows", "drawn arrows"),
    ("overlays", "drawn marks"),
    ("underlays", "shading"),
];

pub(super) fn unpack(payload: &str) -> Reading {
    let text = Link::unpacked(payload)?;
    let json = if text.starts_with("{\"") { Some(text) } else { expand_abbreviated(&text, &KEYS) };
    read(&json.and_then(|json| serde_json::from_str(&json).ok()).ok_or_else(Link::damaged)?)
}

fn read(puzzle: &Value) -> Reading {
    let givens = grid(&cells(&puzzle["cells"])?, |cell| digit(&cell["value"], None))?;
    let blocks = items(&puzzle["regions"]).filter(|region| is_set(region)).map(places);
    let mut rules = regions::in_place_of_boxes(givens.size(), blocks.collect::<Result<_, _>>()?);
    for (flag, kind) in FLAGS {
        if metadata(puzzle, flag).is_some_and(|value| value == "true") {
            rules.push(Rule::new(kind));
        }
    }
    let mut has_other_cage = false;
    let is_cage = |item: &&Value| is_set(&item["cells"]) && item["type"] != "rowcol";
    for item in items(&puzzle["cages"]).filter(is_cage) {
        match cage(item, givens.size())? {
            Some(rule) => rules.push(rule),
            None => has_other_cage = true,
        }
    }
    let rules = givens.rules().with(rules)?;

    let drawings = DRAWINGS.into_iter().filter(|(key, _)| is_set(&puzzle[key]));
    let mut unread = Vec::from_iter(drawings.map(|(_, words)| words.to_owned()));
    if has_other_cage {
        unread.push("a cage that is not a killer's".to_owned());
    }
    unread.extend(metadata(puzzle, "rules").and_then(|prose| unstated_prose(&prose, &rules)));

    let format = if rules.is_classic() { Format::Line } else { Format::Rules };
    Ok(Record::new(Grid::of(&rules, givens.digits()), format, 1)
        .with_title(metadata(puzzle, "title"))
        .with_solution(metadata(puzzle, "solution"))
        .leaving_unread(unread))
}

/// The rule of a cage, or `None` for a cage that is only drawn.
fn cage(item: &Value, size: usize) -> Result<Option<Rule>, ReadError> {
    let cells = places(&item["cells"])?;
    let label = text_of(&item["value"]);
    let total = label.trim().parse().ok();
    let is_killer = match item["unique"].as_bool() {
        Some(is_unique) => is_unique && (total.is_some() || label.is_empty()),
        None => total.is_some(),
    };
    let is_hidden = is_set(&item["hidden"]) || item["style"] == "hidden";
    let rule = if is_hidden && cells.len() == size {
        Rule::new(RuleKind::EXTRA_REGION)
    } else {
        Rule::new(RuleKind::CAGE).with_values(total)
    };
    Ok((is_killer && cells.len() <= size).then(|| rule.with_cells(cells)))
}

/// An entry of the metadata. Older puzzles keep it in a cage with no cells, as `title: Words`.
fn metadata(puzzle: &Value, name: &str) -> Option<String> {
    let own = match &puzzle["metadata"][name] {
        Value::Array(lines) => lines.iter().map(text_of).collect(),
        value => vec![text_of(value)],
    };
    let in_cage = |cage: &Value| {
        Some(text_of(&cage["value"]).strip_prefix(name)?.strip_prefix(':')?.trim().to_owned())
    };
    let texts = Vec::from_iter(own.into_iter().chain(items(&puzzle["cages"]).filter_map(in_cage)));
    Some(texts.join(" ").trim().to_owned()).filter(|text| !text.is_empty())
}

/// The cells of a list in which each is a row and a column, counted from 0.
fn places(list: &Value) -> Result<Vec<Cell>, ReadError> {
    items(list).map(|place| cell_from_zero(&place[0], &place[1])).collect()
}
