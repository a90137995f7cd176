//! The notation of f-puzzles, in a file or unpacked from a link.

mod clues;

use ninefold_syntax::json::{Object, field, is_set, text_of};
use ninefold_syntax::maps;
use serde_json::Value;

use super::common::described;
use super::signature::Notation;
use crate::format::Format;
use crate::format::read::json_values::{cells, digit, grid, pencil_marks};
use crate::format::read::link::Link;
use crate::format::read::rule_names::unstated_prose;
use crate::format::read::{Reading, Record, regions};
use crate::model::{Grid, Puzzle};
use crate::rules::{Rule, Rules};

/// The keys that state no rule.
const NO_RULES: [&str; 12] = [
    "size",
    "grid",
    "title",
    "author",
    "solution",
    "ruleset",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
    "fogofwar",
    "foglight",
];
/// The keys of what a setter draws freely.
const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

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
    read(&serde_json::from_str(&Link::unpacked(payload)?).map_err(|_| Link::damaged())?)
}

/// Every rule is a field of its own, so any field that is not known is refused.
fn read(object: &Object) -> Reading {
    let cells = cells(field(object, "grid").unwrap_or(&Value::Null))?;
    let given =
        |cell: &Value| if is_set(&cell["given"]) { digit(&cell["value"], None) } else { Ok(None) };
    let givens = grid(&cells, given)?;
    let size = givens.size();
    let mut rules = blocks(&cells, givens.rules());
    for (key, value) in object.iter().filter(|(_, value)| is_set(value)) {
        if !NO_RULES.contains(&key.as_str()) && !DRAWINGS.contains(&key.as_str()) {
            rules.extend(clues::rules_of(key, value, size)?);
        }
    }
    let rules = givens.rules().with(rules)?;
    let marks = cells.iter().map(|cell| {
        pencil_marks(&cell["centerPencilMarks"], size)
            .or_else(|| pencil_marks(&cell["givenPencilMarks"], size))
    });
    let filled = grid(&cells, |cell| digit(&cell["value"], None))?;
    let [givens, filled] = [givens, filled].map(|grid| Grid::of(&rules, grid.digits()));
    let puzzle = Puzzle::with_some_marks(givens, filled, marks);
    let record = if rules.is_classic() {
        Record::on_one_line(puzzle, 1)
    } else {
        Record::new(puzzle, Format::FPuzzles, 1)
    };
    let prose = unstated_prose(&field(object, "ruleset").map(text_of).unwrap_or_default(), &rules);
    Ok(described(record, object).leaving_unread(unread(object, &cells).chain(prose)))
}

/// What the setter has drawn or coloured, unless it only shows a rule that a key states.
fn unread(object: &Object, cells: &[&Value]) -> impl Iterator<Item = String> {
    let is_own = |item: &Value| {
        let shows_a_key = ["isNewConstraint", "fromConstraint", "isLLConstraint"]
            .iter()
            .any(|flag| is_set(&item[flag]));
        // A cage with no cells holds a title or the like.
        !shows_a_key && (is_set(&item["cells"]) || is_set(&item["lines"]))
    };
    let is_drawn = move |key: &&str| {
        field(object, key).and_then(Value::as_array).is_some_and(|items| items.iter().any(is_own))
    };
    let has_colors = cells.iter().any(|cell| is_set(&cell["c"]) || is_set(&cell["cArray"]));
    let drawings = DRAWINGS.into_iter().filter(is_drawn).map(|key| format!("a drawn {key}"));
    drawings.chain(has_colors.then(|| "coloured cells".to_owned()))
}

/// The rules that shape the blocks. A cell names its region only where that is not its usual box.
fn blocks(cells: &[&Value], plain: &Rules) -> Vec<Rule> {
    if cells.iter().all(|cell| cell.get("region").is_none()) {
        return Vec::new();
    }
    let label = |(cell, usual): (&&Value, usize)| match cell.get("region") {
        Some(region) => Some(text_of(region)).filter(|label| !label.is_empty()),
        None => Some(usual.to_string()),
    };
    let labels = cells.iter().zip(plain.layout().block_numbers()).map(label);
    regions::in_place_of_boxes(plain.size(), maps::grouped(plain.size(), labels))
}
