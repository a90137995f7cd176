//! Puzzles in JSON: our own records, ipuz, f-puzzles, and objects with a field named like a puzzle.

use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::symbols::{self, Token};
use super::{ReadError, ReadErrorKind, Record, names, one_line};
use crate::format::Format;
use crate::model::{Cell, Digit, DigitSet, Grid, Puzzle};

type Object = Map<String, Value>;

/// The most bytes in a field that is read; our records' steps, which are larger, are not.
const FIELD_LIMIT: usize = 256 << 10;
const MOST_FIELDS: usize = 1000;

/// The records of a text that is an object, or a list of objects.
pub(super) fn records(text: &str, line: u64) -> Vec<Result<Record, ReadError>> {
    let not_json = |error: serde_json::Error| {
        let reason = format!(
            "this is not valid JSON: {}",
            error.to_string().split(" at line").next().unwrap_or("")
        );
        ReadError::malformed(reason)
            .on_line(line + error.line().saturating_sub(1) as u64)
            .at_column(error.column().max(1))
    };
    let items: Result<Vec<&RawValue>, _> = if text.starts_with('[') {
        serde_json::from_str(text)
    } else {
        serde_json::from_str(text).map(|item| vec![item])
    };
    match items {
        Ok(items)
            if items.iter().all(|item| item.get().len() > 81) || items.len() < MOST_FIELDS =>
        {
            items
                .into_iter()
                .map(|item| record(&object(item)?, line))
                .map(|record| record.map_err(|error| error.moved_to(line)))
                .collect()
        }
        Ok(_) => {
            vec![Err(ReadError::malformed("this JSON list is not one of puzzles").on_line(line))]
        }
        Err(error) => vec![Err(not_json(error))],
    }
}

/// Builds only the fields that are small enough to matter.
fn object(item: &RawValue) -> Result<Object, ReadError> {
    struct Fields;
    impl<'de> serde::de::Visitor<'de> for Fields {
        type Value = Object;

        fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: serde::de::MapAccess<'de>>(
            self,
            mut fields: A,
        ) -> Result<Object, A::Error> {
            let (mut object, mut size) = (Object::new(), 0);
            while let Some((name, value)) = fields.next_entry::<String, &RawValue>()? {
                if name != "steps" && name != "passes" {
                    size += name.len() + value.get().len();
                    if size > FIELD_LIMIT {
                        return Err(serde::de::Error::custom(
                            "its fields are over the limit of 256 KiB",
                        ));
                    }
                    object.insert(
                        name,
                        serde_json::from_str(value.get()).map_err(serde::de::Error::custom)?,
                    );
                }
            }
            Ok(object)
        }
    }
    serde::Deserializer::deserialize_map(item, Fields).map_err(|error| {
        let kind = if item.get().len() > FIELD_LIMIT {
            ReadErrorKind::TooLarge
        } else {
            ReadErrorKind::Malformed
        };
        ReadError::new(kind, format!("this JSON cannot be read: {error}"))
    })
}

fn field<'a>(object: &'a Object, name: &str) -> Option<&'a Value> {
    object
        .iter()
        .find(|(key, value)| key.eq_ignore_ascii_case(name) && !value.is_null())
        .map(|(_, value)| value)
}

fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

fn record(object: &Object, line: u64) -> Result<Record, ReadError> {
    let title = field(object, "title").map(text_of);
    let solution = || field(object, "solution").map(text_of);
    let foreign = |puzzle: Puzzle| {
        Record::new(puzzle, Format::Json, line).titled(title.clone()).with_solution(solution())
    };
    if field(object, "kind").is_some_and(|kind| kind.to_string().contains("ipuz")) {
        return ipuz(object).map(foreign);
    }
    if field(object, "grid").is_some_and(|grid| grid[0][0].is_object()) {
        return f_puzzles(object, line).map(|record| record.shaped(Format::Json));
    }
    if ["candidates", "status"].iter().all(|name| field(object, name).is_some())
        || version(object).is_some()
    {
        let columns = field(object, "columns").and_then(Value::as_object).into_iter().flatten();
        return Ok(columns.fold(foreign(own(object)?), |record, (name, value)| {
            record.with_column(name.as_str().into(), text_of(value))
        }));
    }
    let holds_cells =
        |value: &Value| value.is_array() || value.as_str().is_some_and(|text| text.len() >= 16);
    let named = object
        .iter()
        .filter(|(name, value)| names::is_puzzle(name) && holds_cells(value))
        .min_by_key(|(name, _)| !names::is_surely_puzzle(name));
    let (chosen, value) = named
        .ok_or_else(|| ReadError::malformed("this JSON object has no field named `puzzle`"))?;
    object.iter().filter(|(name, _)| name != &chosen).try_fold(
        foreign(givens(value)?),
        |record, (name, value)| {
            Ok(record
                .warned(names::check_classic(name, &text_of(value))?)
                .with_column(name.as_str().into(), text_of(value)))
        },
    )
}

/// A one-line puzzle, or rows of cells.
fn givens(value: &Value) -> Result<Puzzle, ReadError> {
    if value[0].is_array() {
        return Ok(grid(&cells(value)?, |cell| digit(cell, None))?.into());
    }
    let not_a_puzzle =
        || Err(ReadError::malformed(format!("{:.30} is not a puzzle", value.to_string())));
    one_line::read(&symbols::plain_text(&text_of(value)), 1)
        .map_or_else(not_a_puzzle, |record| record.map(Record::into_puzzle))
}

fn version(object: &Object) -> Option<f64> {
    text_of(field(object, "format")?).trim().parse().ok()
}

fn own(object: &Object) -> Result<Puzzle, ReadError> {
    if let Some(version) = version(object).filter(|&version| version != 1.0) {
        return Err(ReadError::malformed(format!(
            "this record has format {version}, and this release knows format 1"
        )));
    }
    let puzzle = givens(
        field(object, "puzzle").ok_or_else(|| ReadError::malformed("this record has no puzzle"))?,
    )?;
    let grid = field(object, "grid").map_or_else(|| Ok(puzzle.clone()), givens)?.grid().clone();
    let marks = field(object, "candidates")
        .map(|marks| one_line::sukaku(Token::line(text_of(marks).trim())))
        .transpose()?;
    puzzle
        .with_progress(&Puzzle::from_parts(grid.clone(), grid, marks))
        .map_err(|error| ReadError::malformed(error.to_string()))
}

/// The 81 cells of nine lists of nine.
fn cells(rows: &Value) -> Result<Vec<&Value>, ReadError> {
    let rows: Vec<&[Value]> = rows
        .as_array()
        .into_iter()
        .flatten()
        .map(|row| row.as_array().map_or(&[][..], Vec::as_slice))
        .collect();
    match rows.iter().zip(1..).find(|(row, _)| row.len() != rows.len()) {
        None if rows.len() == 9 => Ok(rows.into_iter().flatten().collect()),
        None if rows.len() >= 4 => Err(ReadError::other_size(rows.len())),
        Some((row, number)) if rows.len() == 9 => {
            Err(ReadError::malformed(format!("row {number} has {} cells, not 9", row.len())))
        }
        _ => Err(ReadError::malformed(format!("this grid has {} rows, not 9", rows.len()))),
    }
}

fn grid(
    cells: &[&Value],
    digit: impl Fn(&Value) -> Result<Option<Digit>, ReadError>,
) -> Result<Grid, ReadError> {
    let mut grid = Grid::EMPTY;
    for (cell, value) in Cell::all().zip(cells) {
        grid.set(cell, digit(value).map_err(|error| error.within(&cell.to_string(), ""))?);
    }
    Ok(grid)
}

fn digit(value: &Value, empty: Option<&Value>) -> Result<Option<Digit>, ReadError> {
    let text = text_of(value);
    let text = text.trim().trim_end_matches(".0");
    if Some(value) == empty || matches!(text, "" | "0" | ".") {
        return Ok(None);
    }
    let digit = text.parse().ok().and_then(Digit::new);
    digit.map(Some).ok_or_else(|| {
        ReadError::malformed(format!("{:.30} is not a digit or a blank", value.to_string()))
    })
}

fn pencil_marks(list: &Value) -> Option<DigitSet> {
    let digits: DigitSet =
        list.as_array()?.iter().filter_map(|mark| digit(mark, None).ok()?).collect();
    (!digits.is_empty()).then_some(digits)
}

fn is_set(value: &Value) -> bool {
    !matches!(&*text_of(value), "" | "false" | "[]" | "{}")
}

fn ipuz(object: &Object) -> Result<Puzzle, ReadError> {
    let kind = field(object, "kind").unwrap_or(&Value::Null);
    let kinds: Vec<String> = kind
        .as_array()
        .map_or_else(|| vec![text_of(kind)], |kinds| kinds.iter().map(text_of).collect());
    let name = |kind: &String| {
        kind.split('#')
            .next()
            .and_then(|address| address.split_once("ipuz.org/"))
            .map_or(kind.clone(), |(_, name)| name.to_lowercase())
    };
    match kinds.iter().map(name).find(|name| name != "sudoku") {
        Some(other) if other.starts_with("sudoku") => {
            return Err(ReadError::variant(format_args!("{other:.40}")));
        }
        Some(other) => {
            return Err(ReadError::new(
                ReadErrorKind::Variant,
                format!("this ipuz file is a {other:.40}, not a Sudoku"),
            ));
        }
        None => {}
    }
    let puzzle = cells(field(object, "puzzle").unwrap_or(&Value::Null))?;
    let extra = ["cages", "zones", "diagonals", "diagonal"]
        .into_iter()
        .find(|name| field(object, name).is_some_and(is_set));
    let extra =
        extra.or((field(object, "boxes") == Some(&Value::Bool(false))).then_some("no boxes"));
    let extra = extra.or(field(object, "charset")
        .filter(|symbols| *symbols != "123456789")
        .map(|_| "other symbols"));
    let marks_rule = |cell: &&Value| {
        cell["style"].is_string()
            || ["lessthan", "greaterthan", "equal", "barred", "dotted"]
                .iter()
                .any(|sign| is_set(&cell["style"][sign]))
    };
    if let Some(rules) = extra.or(puzzle.iter().any(marks_rule).then_some("marked cells")) {
        return Err(ReadError::variant(rules));
    }
    let empty = field(object, "empty");
    let inner =
        |cell: &Value, key: &str| if cell.is_object() { cell[key].clone() } else { cell.clone() };
    let givens = grid(&puzzle, |cell| digit(&inner(cell, "given"), empty))?;
    let Some(saved) = field(object, "saved").map(cells).transpose()? else {
        return Ok(givens.into());
    };
    let entries = grid(&saved, |cell| {
        Some(inner(cell, "guess"))
            .filter(|guess| !guess.is_array())
            .map_or(Ok(None), |guess| digit(&guess, empty))
    })?;
    if let Some(entry) = entries
        .filled()
        .find(|entry| givens.digit(entry.cell).is_some_and(|given| given != entry.digit))
    {
        return Err(ReadError::malformed(format!(
            "{} has one digit in `puzzle` and another in `saved`",
            entry.cell
        )));
    }
    let grid = entries.filled().chain(givens.filled()).collect();
    Ok(Puzzle::with_some_marks(
        givens,
        grid,
        saved.iter().map(|cell| pencil_marks(&inner(cell, "guess"))),
    ))
}

/// Every rule and drawing is a field of its own, so any field that is not known to be harmless is refused.
pub(super) fn f_puzzles(object: &Object, line: u64) -> Result<Record, ReadError> {
    const HARMLESS: [&str; 9] = [
        "size",
        "grid",
        "title",
        "author",
        "solution",
        "ruleset",
        "disabledlogic",
        "truecandidatesoptions",
        "highlightConflicts",
    ];
    let cells = cells(field(object, "grid").unwrap_or(&Value::Null))?;
    if let Some((rule, _)) =
        object.iter().find(|(name, value)| !HARMLESS.contains(&name.as_str()) && is_set(value))
    {
        return Err(ReadError::variant(format_args!("{rule:.40}")));
    }
    let warning =
        names::check_classic("ruleset", &field(object, "ruleset").map_or(String::new(), text_of))?;
    if Cell::all()
        .zip(&cells)
        .any(|(cell, value)| value.get("region").is_some_and(|region| *region != cell.box_index()))
    {
        return Err(ReadError::variant("jigsaw regions"));
    }
    let givens =
        grid(
            &cells,
            |cell| if is_set(&cell["given"]) { digit(&cell["value"], None) } else { Ok(None) },
        )?;
    let marks = cells.iter().map(|cell| {
        pencil_marks(&cell["centerPencilMarks"]).or_else(|| pencil_marks(&cell["givenPencilMarks"]))
    });
    let puzzle =
        Puzzle::with_some_marks(givens, grid(&cells, |cell| digit(&cell["value"], None))?, marks);
    Ok(Record::on_one_line(puzzle, line)
        .titled(field(object, "title").map(text_of))
        .with_solution(field(object, "solution").map(text_of))
        .warned(warning))
}
