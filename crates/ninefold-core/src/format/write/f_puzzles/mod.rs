//! A link in the notation of f-puzzles, which can be played in SudokuPad.

mod clues;
mod keys;

use ninefold_sheet::{Entry, OWN_KEY, Seal, cosmetic_entries};
use ninefold_syntax::json::Object;
use serde_json::{Value, json};

use self::clues::Clues;
use crate::model::{Grid, Presentation, Puzzle};
use crate::rules::{Rule, Rules};

#[inline(never)] // A gate in web/parts.json.
pub(super) fn link(puzzle: &Puzzle) -> String {
    let rules = puzzle.rules();
    let presentation = puzzle.presentation();
    let mut fields = Object::new();
    fields.insert("size".into(), rules.size().into());
    fields.insert("grid".into(), cells(puzzle).chunks(rules.size()).collect());
    if let Some(solution) = &presentation.solution {
        fields.insert("solution".into(), digits(solution));
    }
    // A classic puzzle needs no words, and its link is much shorter without them.
    let is_bare =
        Presentation { solution: None, ..presentation.clone() } == Presentation::default();
    if !(rules.is_classic() && is_bare) {
        add_words(puzzle, &mut fields);
        add_clues(puzzle, &mut fields);
        let seal = Seal {
            has_title: presentation.title.is_some(),
            has_prose: presentation.description.is_some(),
            drawings: &presentation.drawings,
        };
        seal.put_on(&mut fields);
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
        let mut fields = Object::new();
        if let Some(digit) = puzzle.grid().get(cell) {
            fields.insert("value".into(), digit.into());
            if puzzle.givens().get(cell).is_some() {
                fields.insert("given".into(), true.into());
            }
        } else if marks[cell] != plain_marks[cell] {
            let digits = marks[cell].iter().map(|digit| digit.value());
            fields.insert("centerPencilMarks".into(), digits.collect());
        }
        if rules.layout().blocks().is_empty() {
            fields.insert("region".into(), Value::Null);
        } else if blocks[index] != usual_blocks[index] {
            fields.insert("region".into(), blocks[index].into());
        }
        objects.push(Value::Object(fields));
    }
    objects
}

fn digits(solution: &Grid) -> Value {
    solution
        .cells()
        .map(|cell| solution.get(cell).map_or_else(|| "?".into(), Value::from))
        .collect()
}

fn add_words(puzzle: &Puzzle, fields: &mut Object) {
    let presentation = puzzle.presentation();
    let title = presentation.title.clone().unwrap_or_else(|| default_title(puzzle.rules()));
    fields.insert("title".into(), title.into());
    if let Some(author) = &presentation.author {
        fields.insert("author".into(), author.as_str().into());
    }
    let prose = presentation.description.clone().unwrap_or_else(|| default_prose(puzzle));
    fields.insert("ruleset".into(), prose.into());
}

/// SudokuPad would call the puzzle "Untitled".
fn default_title(rules: &Rules) -> String {
    let mut label = rules.label();
    if label.is_empty() {
        label = "Classic".into();
    } else if label.contains(',') {
        label = "Variant".into();
    }
    label[..1].make_ascii_uppercase();
    format!("{label} Sudoku")
}

fn default_prose(puzzle: &Puzzle) -> String {
    let rules = puzzle.rules();
    let mut sentences = rules.sentences();
    if rules.size() > 9 {
        sentences.insert(1, format!("They are shown as the numbers from 1 to {}.", rules.size()));
    }
    if puzzle.presentation().fog.is_some() {
        sentences.push("Right digits clear the fog.".into());
    }
    if puzzle.is_doubtful() {
        sentences.push("The puzzle may have further rules, which are not given here.".into());
    }
    sentences.join("\n")
}

fn add_clues(puzzle: &Puzzle, fields: &mut Object) {
    let clues = Clues::of(puzzle);
    let unread = puzzle.unread();
    let mut entries = clues.entries;
    for (key, mut item) in cosmetic_entries(&clues.drawings) {
        // Any drawing of a doubtful puzzle may be more than an illustration.
        if unread.is_empty() {
            item["isNewConstraint"] = true.into();
        }
        entries.push((key, item));
    }
    entries.extend(puzzle.presentation().fog.iter().flat_map(|fog| fog.entries()));
    for entry in entries {
        add(entry, fields);
    }
    // Release 0.2.0 refuses this key, as it must, since it would else answer for another puzzle.
    if !clues.without_key.is_empty() || !unread.is_empty() {
        let lines = Value::from_iter(clues.without_key.into_iter().map(Rule::to_string));
        fields.insert(OWN_KEY.into(), json!({"rules": lines, "unread": unread}));
    }
}

fn add((key, item): Entry, fields: &mut Object) {
    if item == true {
        fields.insert(key.into(), item);
    } else if let Value::Array(items) = fields.entry(key).or_insert_with(|| json!([])) {
        items.push(item);
    }
}
