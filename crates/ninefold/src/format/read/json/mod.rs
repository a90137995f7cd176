//! Puzzles in JSON. It reads our own records and objects with a field named like a puzzle, and
//! passes on those of other programs.

pub(super) mod f_puzzles;
mod ipuz;
mod values;

use serde_json::Value;
use serde_json::value::RawValue;

use super::symbols::{self, Token};
use super::{ReadError, ReadErrorKind, Record, names, one_line};
use crate::format::Format;
use crate::model::Puzzle;
use values::{Object, cells, digit, field, grid, text_of};

/// The most bytes in a field that is read; our records' steps, which are larger, are not.
const FIELD_LIMIT: usize = 256 << 10;
const MOST_FIELDS: usize = 1000;
/// The fields of our data sets that are carried on as columns, as they are from CSV.
const DATA_FIELDS: [&str; 9] =
    ["seed", "number", "solution", "er", "ep", "ed", "level", "hardest", "canonical"];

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
                .flat_map(|item| match object(item) {
                    Ok(object) => {
                        collection(&object, line).unwrap_or_else(|| vec![record(&object, line)])
                    }
                    Err(error) => vec![Err(error)],
                })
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

/// The records of an object that only wraps lists of puzzles.
fn collection(object: &Object, line: u64) -> Option<Vec<Result<Record, ReadError>>> {
    let is_puzzle = |item: &Value| match item {
        Value::Object(fields) => fields.keys().any(|name| names::is_puzzle(name)),
        other => other.as_str().is_some_and(|text| text.len() >= 81),
    };
    let (lists, others): (Vec<_>, Vec<_>) = object.iter().partition(|(name, value)| {
        !names::is_solution(name)
            && value.as_array().is_some_and(|items| items.iter().any(is_puzzle))
    });
    if lists.is_empty()
        || others.iter().any(|(name, value)| names::is_puzzle(name) && holds_cells(value))
    {
        return None;
    }
    let rules = others.iter().map(|(name, value)| names::check_classic(name, &text_of(value)));
    let warning = match rules.collect::<Result<Vec<_>, _>>() {
        Ok(warnings) => warnings.into_iter().flatten().next(),
        Err(variant) => return Some(vec![Err(variant)]),
    };
    let read = |item: &Value| match item {
        Value::Object(fields) => record(fields, line),
        other => Ok(Record::new(givens(other)?, Format::Json, line)),
    };
    let items = lists.iter().filter_map(|(_, list)| list.as_array()).flatten();
    Some(items.map(|item| Ok(read(item)?.warned(warning.clone()))).collect())
}

fn holds_cells(value: &Value) -> bool {
    value.is_array() || value.as_str().is_some_and(|text| text.len() >= 16)
}

fn record(object: &Object, line: u64) -> Result<Record, ReadError> {
    let title = field(object, "title").map(text_of);
    let solution = || field(object, "solution").map(text_of);
    let foreign = |puzzle: Puzzle| {
        Record::new(puzzle, Format::Json, line).titled(title.clone()).with_solution(solution())
    };
    if field(object, "kind").is_some_and(|kind| kind.to_string().contains("ipuz")) {
        return ipuz::read(object).map(foreign);
    }
    if field(object, "grid").is_some_and(|grid| grid[0][0].is_object()) {
        return f_puzzles::read(object, line).map(|record| record.shaped(Format::Json));
    }
    if ["candidates", "status"].iter().all(|name| field(object, name).is_some())
        || version(object).is_some()
    {
        let columns = field(object, "columns").and_then(Value::as_object).into_iter().flatten();
        let is_data = field(object, "status")
            .is_some_and(|status| status == "generated" || status == "rated");
        let data =
            object.iter().filter(|(name, _)| is_data && DATA_FIELDS.contains(&name.as_str()));
        return Ok(data.chain(columns).fold(foreign(own(object)?), |record, (name, value)| {
            record.with_column(name.as_str().into(), text_of(value))
        }));
    }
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
