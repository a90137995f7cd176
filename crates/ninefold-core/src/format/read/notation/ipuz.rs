//! The ipuz notation, with its saved entries and marks.

use ninefold_base::Alphabet;
use ninefold_syntax::json::{Object, field, is_set, text_of};
use serde_json::Value;

use super::common::{described, with_findings_of};
use super::signature::Notation;
use crate::format::read::json_values::{cells, digit, grid, pencil_marks};
use crate::format::read::rule_names::Doubt;
use crate::format::read::{ReadError, ReadErrorKind, Reading, Record};
use crate::model::{Grid, Puzzle};

/// The keys of a style that draw a rule, with what they draw. The others are decoration.
const DRAWN_RULES: [(&str, &str); 6] = [
    ("dashed", "cages"),
    ("lessthan", "inequalities"),
    ("greaterthan", "inequalities"),
    ("equal", "marked cells"),
    ("barred", "marked cells"),
    ("dotted", "marked cells"),
];

pub(super) struct Ipuz;

impl Notation for Ipuz {
    fn object(&self, object: &Object) -> Option<Reading> {
        let kind = field(object, "kind").filter(|kind| kind.to_string().contains("ipuz"))?;
        Some(check_kind(kind).and_then(|()| read(object)))
    }
}

/// Refuses a file that lists any kind but `http://ipuz.org/sudoku`.
fn check_kind(kind: &Value) -> Result<(), ReadError> {
    let kinds = kind.as_array().map_or(std::slice::from_ref(kind), Vec::as_slice);
    let name = |kind: &Value| {
        let kind = text_of(kind);
        let path = kind.split('#').next().and_then(|address| address.split_once("ipuz.org/"));
        path.map_or(kind.clone(), |(_, name)| name.to_lowercase())
    };
    match kinds.iter().map(name).find(|name| name != "sudoku") {
        None => Ok(()),
        Some(other) if other.starts_with("sudoku") => {
            Err(ReadError::variant(format_args!("{other:.40}")))
        }
        Some(other) => {
            let reason = format!("this ipuz file is a {other:.40}, not a Sudoku");
            Err(ReadError::new(ReadErrorKind::Variant, reason))
        }
    }
}

fn read(object: &Object) -> Reading {
    let cells = cells(field(object, "puzzle").unwrap_or(&Value::Null))?;
    let styles = Vec::from_iter(cells.iter().map(|cell| style(cell, object)));
    if let Some(rules) = stated_rule(object, cells.len().isqrt())
        .or_else(|| styles.iter().find_map(|&style| drawn_rule(style)))
    {
        return Err(ReadError::variant(rules));
    }
    let givens = grid(&cells, |cell| digit(part(cell, "given"), field(object, "empty")))?;
    let record = described(Record::on_one_line(with_saved(givens, object)?, 1), object);
    // Small text in a cell's corner may be the sum of a cage.
    let has_small_text = styles.iter().flatten().any(|style| is_set(&style["mark"]));
    let doubt = Doubt::of_unknown("marks in its cells' corners".to_owned());
    object.iter().try_fold(record.with_doubts(has_small_text.then_some(doubt)), with_findings_of)
}

/// The name of a rule that the object's own fields add.
fn stated_rule(object: &Object, size: usize) -> Option<&'static str> {
    let is_stated = |name: &&str| field(object, name).is_some_and(is_set);
    let has_no_boxes = field(object, "boxes") == Some(&Value::Bool(false));
    let has_other_symbols = field(object, "charset")
        .is_some_and(|symbols| *symbols != Alphabet::STANDARD.characters()[..size]);
    if let Some(name) = ["cages", "zones", "diagonals", "diagonal"].into_iter().find(is_stated) {
        Some(name)
    } else if has_no_boxes {
        Some("no boxes")
    } else if has_other_symbols {
        Some("other symbols")
    } else {
        None
    }
}

/// A cell's style, looked up if it is a name. `None` for a name that the file does not define.
fn style<'a>(cell: &'a Value, object: &'a Object) -> Option<&'a Value> {
    match &cell["style"] {
        Value::String(name) => field(object, "styles")?.get(name),
        style => Some(style),
    }
}

/// The name of a rule that a cell's style may draw.
fn drawn_rule(style: Option<&Value>) -> Option<&'static str> {
    let Some(style) = style else {
        return Some("cells with a style that the file does not define");
    };
    DRAWN_RULES.into_iter().find(|(key, _)| is_set(&style[key])).map(|(_, rule)| rule)
}

/// A cell is its value alone, or an object that has it under this key.
fn part<'a>(cell: &'a Value, key: &str) -> &'a Value {
    if cell.is_object() { &cell[key] } else { cell }
}

/// Adds the player's entries and marks, from the field `saved`.
fn with_saved(givens: Grid, object: &Object) -> Result<Puzzle, ReadError> {
    let Some(saved) = field(object, "saved").map(cells).transpose()? else {
        return Ok(givens.into());
    };
    let size = givens.size();
    if saved.len() != size * size {
        return Err(ReadError::malformed("`puzzle` and `saved` differ in size"));
    }
    let entries = grid(&saved, |cell| match part(cell, "guess") {
        Value::Array(_) => Ok(None),
        guess => digit(guess, field(object, "empty")),
    })?;
    let differs = |cell, digit| givens.digit(cell).is_some_and(|given| given != digit);
    if let Some(entry) = entries.filled().find(|entry| differs(entry.cell, entry.digit)) {
        let reason = format!("{} has one digit in `puzzle` and another in `saved`", entry.cell);
        return Err(ReadError::malformed(reason));
    }
    let grid = Grid::filled_with(givens.rules(), entries.filled().chain(givens.filled()));
    let marks = saved.iter().map(|cell| pencil_marks(part(cell, "guess"), size));
    Ok(Puzzle::with_some_marks(givens, grid, marks))
}
