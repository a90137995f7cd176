//! The records that ninefold writes.

use ninefold_base::Alphabet;
use serde_json::Value;

use super::{Notation, described, json_field, judged_by, with_field};
use crate::format::json::rule_of;
use crate::format::read::error::plain_rules;
use crate::format::read::symbols::Token;
use crate::format::read::syntax::json_values::{Object, field, text_of};
use crate::format::read::{ReadError, Reading, Record, alphabets, one_line};
use crate::format::{Format, VARIANT_FORMAT};
use crate::model::{Grid, Marks, Puzzle};
use crate::rules::{Rule, Rules};

/// The fields of our data sets that are carried on as columns, as they are from CSV.
const DATA_FIELDS: [&str; 9] =
    ["seed", "number", "solution", "er", "ep", "ed", "level", "hardest", "canonical"];

pub(super) struct OwnJson;

impl Notation for OwnJson {
    fn object(&self, object: &Object) -> Option<Reading> {
        let has_position =
            ["candidates", "status"].iter().all(|name| field(object, name).is_some());
        (has_position || version(object).is_some()).then(|| record(object))
    }
}

fn version(object: &Object) -> Option<f64> {
    text_of(field(object, "format")?).trim().parse().ok()
}

fn record(object: &Object) -> Reading {
    let has_rules = version(object) == Some(VARIANT_FORMAT.into());
    let mut words =
        object.iter().filter(|(name, _)| !(has_rules && name.eq_ignore_ascii_case("rules")));
    let record = described(if has_rules { variant(object) } else { position(object) }?, object);
    let record = words.try_fold(record, judged_by)?;
    let is_data =
        field(object, "status").is_some_and(|status| status == "generated" || status == "rated");
    let data = object.iter().filter(|(name, _)| is_data && DATA_FIELDS.contains(&name.as_str()));
    let columns = field(object, "columns").and_then(Value::as_object).into_iter().flatten();
    data.chain(columns).try_fold(record, with_field)
}

fn position(object: &Object) -> Reading {
    if let Some(version) = version(object).filter(|&version| version != 1.0) {
        let reason =
            format!("this record has format {version}, and this release knows formats 1 and 2");
        return Err(ReadError::malformed(reason));
    }
    let puzzle = field(object, "puzzle");
    let start =
        json_field(puzzle.ok_or_else(|| ReadError::malformed("this record has no puzzle"))?)?;
    let filled = field(object, "grid").map(json_field).transpose()?;
    let grid = filled.as_ref().unwrap_or(&start).puzzle.grid();
    let marks = field(object, "candidates")
        .map(|marks| one_line::sukaku(Token::line(text_of(marks).trim()), grid.size()))
        .transpose()?;
    let progress = Puzzle::from_parts(grid.clone(), grid.clone(), marks);
    start.with_progress(&progress)
}

/// A record of format 2.
fn variant(object: &Object) -> Reading {
    let text = |name| field(object, name).map(text_of);
    let size = text("size").and_then(|size| size.trim().trim_end_matches(".0").parse().ok());
    let plain =
        plain_rules(size.ok_or_else(|| ReadError::malformed("this record has no `size`"))?)?;
    let rules: Result<Vec<Rule>, _> = match field(object, "rules") {
        Some(Value::Array(rules)) => rules.iter().map(rule_of).collect(),
        other => other.map(rule_of).into_iter().collect(),
    };
    let alphabet =
        Alphabet::all().find(|alphabet| Some(alphabet.span(plain.size())) == text("alphabet"));
    let rules = plain.with(rules?)?.written_in(alphabet.unwrap_or_default());
    let givens = text("puzzle")
        .map_or(Ok(Grid::empty(&rules)), |line| grid(&line, &rules))
        .map_err(|error| error.within("`puzzle`"))?;
    let filled =
        text("grid").map(|line| grid(&line, &rules).map_err(|error| error.within("`grid`")));
    let filled = filled.transpose()?.unwrap_or_else(|| givens.clone());
    let marks =
        text("candidates").map(|marks| one_line::sukaku(Token::line(marks.trim()), rules.size()));
    let plain = Marks::plain(&filled);
    let marks = marks
        .transpose()?
        .map(|marks| Marks::from_fn(rules.size(), |cell| marks[cell] & plain[cell]));
    let progress = Puzzle::from_parts(filled.clone(), filled, marks);
    Record::new(givens, Format::Json, 1).with_progress(&progress)
}

fn grid(line: &str, rules: &Rules) -> Result<Grid, ReadError> {
    let cells =
        Token::line(line.trim()).pieces(1).map(|token| alphabets::Written { token, line: None });
    let (cells, wanted) = (Vec::from_iter(cells), rules.size().pow(2));
    match cells.len() == wanted {
        true => Ok(Grid::of(rules, alphabets::grid_in(Alphabet::STANDARD, &cells)?.digits())),
        false => Err(ReadError::malformed(format!("it has {} cells, not {wanted}", cells.len()))),
    }
}
