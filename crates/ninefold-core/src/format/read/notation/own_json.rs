//! The records that ninefold writes. Format 1 is a classic puzzle, format 2 has a size and rules, and
//! format 3 is a doubtful puzzle.

use ninefold_base::Alphabet;
use ninefold_sheet::Labelled;
use ninefold_syntax::Token;
use ninefold_syntax::json::{Object, field, items, text_of};
use serde_json::Value;

use super::common::{described, with_field, with_findings_of};
use crate::format::json::{DOUBTFUL_FORMAT, rule_of};
use crate::format::read::error::plain_rules;
use crate::format::read::{ReadError, Reading, Record, alphabets, labels, one_line};
use crate::format::{Format, VARIANT_FORMAT};
use crate::model::{Grid, Marks, Puzzle};
use crate::rules::{Rule, Rules};

/// The fields of our data sets that are carried on as columns, as they are from CSV.
const DATA_FIELDS: [&str; 9] =
    ["seed", "number", "solution", "er", "ep", "ed", "level", "hardest", "canonical"];

/// `None` unless the object is one of ours. `read_field` reads a field that holds a puzzle.
pub(crate) fn read(object: &Object, read_field: impl Fn(&Value) -> Reading) -> Option<Reading> {
    let has_position = ["candidates", "status"].iter().all(|name| field(object, name).is_some());
    (has_position || version(object).is_some()).then(|| record(object, read_field))
}

fn version(object: &Object) -> Option<f64> {
    text_field(object, "format")?.trim().parse().ok()
}

fn text_field(object: &Object, name: &str) -> Option<String> {
    field(object, name).map(text_of)
}

fn record(object: &Object, read_field: impl Fn(&Value) -> Reading) -> Reading {
    let is_variant = is_doubtful(object) || version(object) == Some(VARIANT_FORMAT.into());
    let record = if is_variant { variant(object)? } else { classic(object, read_field)? };
    let mut record = described(labels::apply(record, labelled_fields(object)?)?, object);
    // In a record such as that of `solve`, the `solution` is an answer, and not the setter's.
    let status = text_field(object, "status").unwrap_or_default();
    if matches!(&*status, "converted" | "sure" | "doubtful")
        && let Some(cells) = text_field(object, "solution")
    {
        record.store_solution(&cells);
    }
    for (name, value) in object {
        let is_already_read = (is_variant && name.eq_ignore_ascii_case("rules"))
            || (name == "fog" && record.puzzle.presentation().fog.is_some());
        if !is_already_read {
            record = with_findings_of(record, (name, value))?;
        }
    }
    let is_data =
        field(object, "status").is_some_and(|status| status == "generated" || status == "rated");
    let data = object.iter().filter(|(name, _)| is_data && DATA_FIELDS.contains(&name.as_str()));
    let columns = field(object, "columns").and_then(Value::as_object).into_iter().flatten();
    data.chain(columns).try_fold(record, with_field)
}

fn is_doubtful(object: &Object) -> bool {
    version(object) == Some(DOUBTFUL_FORMAT.into())
}

/// The fields that the format `rules` has labelled lines for, apart from the words and the solution.
fn labelled_fields(object: &Object) -> Result<Vec<Labelled>, ReadError> {
    let lines = |name| field(object, name).into_iter().flat_map(items).map(text_of);
    let fault = |name: &str, reason: String| ReadError::malformed(reason).within(name);
    let mut fields = Vec::new();
    for line in lines("drawings") {
        fields.push(Labelled::Drawing(line.parse().map_err(|reason| fault("`drawings`", reason))?));
    }
    for line in lines("fog") {
        fields.push(Labelled::Fog(line.parse().map_err(|reason| fault("`fog`", reason))?));
    }
    // A stored solution can make a reading sure although something is unread.
    if field(object, "status").is_none_or(|status| status != "sure") {
        fields.extend(lines("unread").map(Labelled::Unread));
    }
    if is_doubtful(object) {
        fields.push(Labelled::Incomplete);
    } else if field(object, "rules_complete").is_some_and(|flag| flag == true) {
        fields.push(Labelled::Complete);
    }
    Ok(fields)
}

/// A record of format 1.
fn classic(object: &Object, read_field: impl Fn(&Value) -> Reading) -> Reading {
    if let Some(version) = version(object).filter(|&version| version != 1.0) {
        let reason =
            format!("this record has format {version}, and this release knows formats 1 to 3");
        return Err(ReadError::malformed(reason));
    }
    let Some(puzzle) = field(object, "puzzle") else {
        return Err(ReadError::malformed("this record has no puzzle"));
    };
    let start = read_field(puzzle)?;
    let filled = field(object, "grid").map(read_field).transpose()?;
    let grid = filled.as_ref().unwrap_or(&start).puzzle.grid();
    let progress = Puzzle::from_parts(grid.clone(), grid.clone(), candidates(object, grid.size())?);
    start.with_progress(&progress)
}

/// A record of format 2 or 3.
fn variant(object: &Object) -> Reading {
    let rules = rules(object)?;
    let givens = grid_field(object, "puzzle", &rules)?.unwrap_or_else(|| Grid::empty(&rules));
    let filled = grid_field(object, "grid", &rules)?.unwrap_or_else(|| givens.clone());
    let marks = candidates(object, rules.size())?.map(|marks| {
        let possible = Marks::plain(&filled);
        Marks::from_fn(rules.size(), |cell| marks[cell] & possible[cell])
    });
    let progress = Puzzle::from_parts(filled.clone(), filled, marks);
    Record::new(givens, Format::Json, 1).with_progress(&progress)
}

fn rules(object: &Object) -> Result<Rules, ReadError> {
    let size = text_field(object, "size")
        .and_then(|size| size.trim().trim_end_matches(".0").parse().ok())
        .ok_or_else(|| ReadError::malformed("this record has no `size`"))?;
    let size = plain_rules(size)?.size();
    let rules: Vec<Rule> = match field(object, "rules") {
        Some(Value::Array(rules)) => rules.iter().map(rule_of).collect::<Result<_, _>>()?,
        Some(rule) => vec![rule_of(rule)?],
        None => Vec::new(),
    };
    let span = text_field(object, "alphabet");
    let alphabet = Alphabet::all().find(|alphabet| Some(alphabet.span(size)) == span);
    Ok(Rules::as_drawn(size, rules)?.written_in(alphabet.unwrap_or_default()))
}

fn candidates(object: &Object, size: usize) -> Result<Option<Marks>, ReadError> {
    let Some(text) = text_field(object, "candidates") else { return Ok(None) };
    one_line::sukaku(Token::line(text.trim()), size).map(Some)
}

fn grid_field(object: &Object, name: &str, rules: &Rules) -> Result<Option<Grid>, ReadError> {
    let Some(text) = text_field(object, name) else { return Ok(None) };
    grid(&text, rules).map(Some).map_err(|error| error.within(&format!("`{name}`")))
}

/// The cells are in the standard alphabet, whichever one the puzzle is shown in.
fn grid(text: &str, rules: &Rules) -> Result<Grid, ReadError> {
    let cells = alphabets::on_one_line(Token::line(text.trim()).pieces(1));
    let wanted = rules.size().pow(2);
    if cells.len() != wanted {
        return Err(ReadError::malformed(format!("it has {} cells, not {wanted}", cells.len())));
    }
    Ok(Grid::of(rules, alphabets::grid_in(Alphabet::STANDARD, &cells)?.digits()))
}
