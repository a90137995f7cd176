//! The notation of f-puzzles, in a file or unpacked from a link.

use serde_json::Value;

use super::{Notation, described, judged_by};
use crate::format::Format;
use crate::format::read::syntax::Link;
use crate::format::read::syntax::json_values::{
    Object, cells, digit, field, grid, is_set, pencil_marks, text_of,
};
use crate::format::read::{ReadError, Reading, Record, regions, rule_names};
use crate::model::{Cell, Digit, DigitSet, Grid, Puzzle};
use crate::rules::{Rule, RuleKind, Rules, cells_named};

const DECOMPRESSED_LIMIT: usize = 1 << 20;

pub(super) struct FPuzzles;

impl Notation for FPuzzles {
    fn link(&self, link: &Link) -> Option<Reading> {
        if link.site != "f-puzzles.com" {
            return None;
        }
        let long = link.parameter("load").map(|payload| unpack(&payload));
        long.or_else(|| link.parameter("id").map(|_| Err(Link::only_a_name())))
    }

    fn object(&self, object: &Object) -> Option<Reading> {
        field(object, "grid")?[0][0].is_object().then(|| read(object))
    }
}

/// Reads the compressed JSON of a link.
pub(super) fn unpack(payload: &str) -> Reading {
    // lz-string grows at worst with the square of its input, so this also bounds the work.
    if payload.len() > Link::PAYLOAD_LIMIT {
        return Err(Link::too_large());
    }
    let damaged = || ReadError::link("this link is damaged or cut short");
    let units = lz_str::decompress_from_base64(payload).filter(|units| !units.is_empty());
    let units = units.ok_or_else(damaged)?;
    if units.len() > DECOMPRESSED_LIMIT {
        return Err(Link::too_large());
    }
    read(&serde_json::from_str(&String::from_utf16_lossy(&units)).map_err(|_| damaged())?)
}

/// Every rule and drawing is a field of its own, so any field that is not known is refused.
fn read(object: &Object) -> Reading {
    let cells = cells(field(object, "grid").unwrap_or(&Value::Null))?;
    let givens =
        grid(
            &cells,
            |cell| if is_set(&cell["given"]) { digit(&cell["value"], None) } else { Ok(None) },
        )?;
    let (size, mut rules) = (givens.size(), blocks(&cells, givens.rules()));
    for (name, value) in object.iter().filter(|(_, value)| is_set(value)) {
        rules.extend(rules_in(name, value)?);
    }
    let rules = givens.rules().with(rules)?;
    let mut marks = Vec::from_iter(cells.iter().map(|cell| {
        pencil_marks(&cell["centerPencilMarks"], size)
            .or_else(|| pencil_marks(&cell["givenPencilMarks"], size))
    }));
    for (name, remainder) in [("odd", 1), ("even", 0)] {
        let digits: DigitSet =
            Digit::up_to(size).filter(|digit| digit.value() % 2 == remainder).collect();
        let names = field(object, name)
            .and_then(Value::as_array)
            .into_iter()
            .flatten()
            .map(|item| item["cell"].clone());
        for cell in named_cells(&names.collect())?.into_iter().filter(|cell| cell.is_in(size)) {
            *marks[cell.index_in(size)].get_or_insert(digits) &= digits;
        }
    }
    let filled = grid(&cells, |cell| digit(&cell["value"], None))?;
    let [givens, filled] = [givens, filled].map(|grid| Grid::of(&rules, grid.digits()));
    let puzzle = Puzzle::with_some_marks(givens, filled, marks.into_iter());
    if rules.is_classic() {
        return Ok(object
            .iter()
            .fold(described(Record::on_one_line(puzzle, 1), object), judged_by));
    }
    let prose = field(object, "ruleset").map(text_of).unwrap_or_default();
    let unstated =
        rule_names::unstated_word(&prose, &rules).map(|word| format!("its rules say \"{word}\""));
    Ok(described(Record::new(puzzle, Format::FPuzzles, 1), object).naming_rule(unstated))
}

/// A cell names its region only where that is not its usual box.
fn blocks(cells: &[&Value], plain: &Rules) -> Vec<Rule> {
    if cells.iter().all(|cell| cell.get("region").is_none()) {
        return Vec::new();
    }
    let label = |(cell, usual): (&&Value, usize)| match cell.get("region") {
        Some(region) => Some(text_of(region)).filter(|label| !label.is_empty()),
        None => Some(usual.to_string()),
    };
    let labels = cells.iter().zip(plain.layout().block_numbers()).map(label);
    regions::in_place_of_boxes(plain.size(), regions::grouped(plain.size(), labels))
}

fn rules_in(name: &str, value: &Value) -> Result<Vec<Rule>, ReadError> {
    let kind = match name {
        "size"
        | "grid"
        | "title"
        | "author"
        | "solution"
        | "ruleset"
        | "disabledlogic"
        | "truecandidatesoptions"
        | "highlightConflicts" => return Ok(Vec::new()),
        // These limit the candidates.
        "odd" | "even" => return Ok(Vec::new()),
        "diagonal+" => RuleKind::DIAGONAL_UP,
        "diagonal-" => RuleKind::DIAGONAL_DOWN,
        "antiknight" => RuleKind::ANTI_KNIGHT,
        "antiking" => RuleKind::ANTI_KING,
        "disjointgroups" => RuleKind::DISJOINT,
        "extraregion" => {
            let region = |item: &Value| Ok(regions::extra_region(named_cells(&item["cells"])?));
            return value.as_array().into_iter().flatten().map(region).collect();
        }
        _ => return Err(ReadError::variant(format_args!("{name:.40}"))),
    };
    Ok(vec![Rule::new(kind)])
}

fn named_cells(names: &Value) -> Result<Vec<Cell>, ReadError> {
    let names = names.as_array().into_iter().flatten();
    let cells: Result<Vec<_>, _> = names.map(|name| cells_named(&text_of(name))).collect();
    Ok(cells.map_err(ReadError::malformed)?.concat())
}
