//! The rules under one key.

use ninefold_base::Cell;
use ninefold_syntax::json::{items, text_of};
use serde_json::Value;

use crate::format::f_puzzles_keys::{DIRECTIONS, key_named};
use crate::format::read::ReadError;
use crate::rules::foreign::FPuzzlesForm;
use crate::rules::{Rule, RuleKind};

/// Reads the rules of one item in a key's list. An error says what is wrong with it.
type ReadItem<'a> = &'a dyn Fn(&Value) -> Result<Vec<Rule>, String>;

/// The keys that are named here have items that fit no [`FPuzzlesForm`]. A descriptor declares any other.
pub(super) fn rules_of(key: &str, value: &Value, size: usize) -> Result<Vec<Rule>, ReadError> {
    let read_item: ReadItem = match (key, key_named(key)) {
        ("negative", _) => &negative,
        ("arrow", _) => &arrow,
        ("xv", _) => &xv,
        ("quadruple", _) => &quadruple,
        ("clone", _) => &clone,
        ("littlekillersum", _) => &|item| little_killer(item, size),
        (_, Some((kind, declared))) if declared.form == FPuzzlesForm::Flag => {
            return Ok(vec![Rule::new(kind)]);
        }
        (_, Some((kind, declared))) => &move |item| declared_item(kind, declared.form, item, size),
        (_, None) => return Err(ReadError::variant(format_args!("{key:.40}"))),
    };
    let damaged = |why: &str| ReadError::malformed(format!("`{key}`: {why}"));
    let mut rules = Vec::new();
    for item in value.as_array().ok_or_else(|| damaged("it must be a list"))? {
        rules.extend(read_item(item).map_err(|why| damaged(&why))?);
    }
    Ok(rules)
}

/// An editor leaves lines of one cell, and clues with no number. Those ask nothing, and give no rule.
fn declared_item(
    kind: RuleKind,
    form: FPuzzlesForm,
    item: &Value,
    size: usize,
) -> Result<Vec<Rule>, String> {
    let value = number(&item["value"])?;
    // A cage whose total is 0 has none.
    let is_meant = |&value: &i32| kind.takes_values() && !(kind.is_cage() && value == 0);
    let rule = Rule::new(kind).with_values(value.filter(is_meant));
    let groups = match form {
        FPuzzlesForm::Cell => vec![vec![cell(&item["cell"])?]],
        FPuzzlesForm::Lines => lines(item)?,
        FPuzzlesForm::Outside if value.is_some() => {
            let (row, column) = place(&item["cell"])?;
            let inwards =
                |line: isize| isize::from(line == 0) - isize::from(line == size as isize + 1);
            vec![ray_from((row, column), (inwards(row), inwards(column)), size)?]
        }
        _ => vec![cells(&item["cells"])?],
    };
    let groups = groups.into_iter().filter(|cells| !cells.is_empty());
    Ok(groups.map(|cells| rule.clone().with_cells(cells)).collect())
}

fn negative(item: &Value) -> Result<Vec<Rule>, String> {
    let kind = match &*text_of(item) {
        "ratio" => RuleKind::ALL_BLACK_DOTS,
        "xv" => RuleKind::ALL_XV,
        "difference" => RuleKind::ALL_WHITE_DOTS,
        "foglight" => return Ok(Vec::new()),
        other => return Err(format!("there is no negative rule for `{other:.40}`")),
    };
    Ok(vec![Rule::new(kind)])
}

fn arrow(item: &Value) -> Result<Vec<Rule>, String> {
    let circle = Rule::new(RuleKind::ARROW).with_cells(cells(&item["cells"])?);
    let shafts = lines(item)?;
    Ok(if shafts.is_empty() { Vec::new() } else { vec![circle.with_groups(shafts)] })
}

fn xv(item: &Value) -> Result<Vec<Rule>, String> {
    let kind = match &*text_of(&item["value"]).to_uppercase() {
        "X" => RuleKind::X,
        "V" => RuleKind::V,
        "" => return Ok(Vec::new()),
        other => return Err(format!("`{other:.20}` is neither X nor V")),
    };
    Ok(vec![Rule::new(kind).with_cells(cells(&item["cells"])?)])
}

fn quadruple(item: &Value) -> Result<Vec<Rule>, String> {
    let mut digits = Vec::new();
    for value in items(&item["values"]) {
        digits.extend(number(value)?);
    }
    let circle = Rule::new(RuleKind::QUADRUPLE).with_cells(cells(&item["cells"])?);
    Ok(if digits.is_empty() { Vec::new() } else { vec![circle.with_values(digits)] })
}

fn clone(item: &Value) -> Result<Vec<Rule>, String> {
    let groups = [cells(&item["cells"])?, cells(&item["cloneCells"])?];
    Ok(vec![Rule::new(RuleKind::CLONE).with_groups(groups)])
}

fn little_killer(item: &Value, size: usize) -> Result<Vec<Rule>, String> {
    let Some(total) = number(&item["value"])? else { return Ok(Vec::new()) };
    let start = place(&item["cell"])?;
    let direction = DIRECTIONS.iter().find(|(name, _)| item["direction"] == *name);
    let &(_, step) = direction.ok_or("it has no direction")?;
    let cells = ray_from(start, step, size)?;
    Ok(vec![Rule::new(RuleKind::LITTLE_KILLER).with_values([total]).with_cells(cells)])
}

fn number(value: &Value) -> Result<Option<i32>, String> {
    match text_of(value).trim().trim_end_matches(".0") {
        "" => Ok(None),
        text => text.parse().map(Some).map_err(|_| format!("`{text:.20}` is no number")),
    }
}

/// The row and column of `R3C12`. Those of the ring around the grid are 0, or one past its size.
fn place(name: &Value) -> Result<(isize, isize), String> {
    let name = text_of(name).to_uppercase();
    let parts = name.strip_prefix('R').and_then(|rest| rest.split_once('C'));
    let place =
        parts.and_then(|(row, column)| row.parse::<u8>().ok().zip(column.parse::<u8>().ok()));
    place
        .map(|(row, column)| (row.into(), column.into()))
        .ok_or_else(|| format!("`{name:.20}` is no cell such as R1C2"))
}

fn cell_at((row, column): (isize, isize)) -> Result<Cell, String> {
    Cell::new(row as usize, column as usize)
        .ok_or_else(|| format!("R{row}C{column} is outside the grid"))
}

fn cell(name: &Value) -> Result<Cell, String> {
    cell_at(place(name)?)
}

fn cells(names: &Value) -> Result<Vec<Cell>, String> {
    items(names).map(cell).collect()
}

fn lines(item: &Value) -> Result<Vec<Vec<Cell>>, String> {
    items(&item["lines"]).filter(|names| items(names).count() > 1).map(cells).collect()
}

/// The cells that one looks at from a place in the ring.
fn ray_from(
    (row, column): (isize, isize),
    step @ (down, right): (isize, isize),
    size: usize,
) -> Result<Vec<Cell>, String> {
    match step {
        (0, 0) => Err(format!("R{row}C{column} is not beside the grid")),
        _ => Ok(cell_at((row + down, column + right))?.ray(step, size).collect()),
    }
}
