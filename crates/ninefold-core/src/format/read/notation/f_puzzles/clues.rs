//! The rules under one key.

use ninefold_base::Cell;
use serde_json::Value;

use crate::format::f_puzzles_keys::{DIRECTIONS, Form, KEYS};
use crate::format::read::ReadError;
use crate::format::read::syntax::json_values::{items, text_of};
use crate::rules::{Rule, RuleKind};

const OTHER_KEYS: [&str; 6] = ["negative", "arrow", "xv", "quadruple", "clone", "littlekillersum"];

pub(super) fn add(
    key: &str,
    value: &Value,
    size: usize,
    rules: &mut Vec<Rule>,
) -> Result<(), ReadError> {
    let plain = KEYS.iter().find(|(known, ..)| *known == key).map(|&(_, kind, form)| (kind, form));
    if plain.is_none() && !OTHER_KEYS.contains(&key) {
        return Err(ReadError::variant(format_args!("{key:.40}")));
    } else if let Some((kind, Form::Flag)) = plain {
        rules.push(Rule::new(kind));
        return Ok(());
    }
    let damaged = |why: String| ReadError::malformed(format!("`{key}`: {why}"));
    for item in value.as_array().ok_or_else(|| damaged("it must be a list".to_owned()))? {
        let read = match plain {
            Some((kind, form)) => plain_item(kind, form, item, size),
            None => other_item(key, item, size),
        };
        rules.extend(read.map_err(damaged)?);
    }
    Ok(())
}

/// An editor leaves lines of one cell, and clues with no number, which ask nothing.
fn plain_item(kind: RuleKind, form: Form, item: &Value, size: usize) -> Result<Vec<Rule>, String> {
    let value = number(&item["value"])?;
    let rule = Rule::new(kind).with_values(
        value.filter(|&it| kind.takes_values() && (it != 0 || kind != RuleKind::CAGE)),
    );
    let groups = match form {
        Form::Cell => vec![vec![cell(&item["cell"])?]],
        Form::Lines => lines(item)?,
        Form::Outside if value.is_some() => {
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

fn other_item(key: &str, item: &Value, size: usize) -> Result<Vec<Rule>, String> {
    let with_cells = |kind| cells(&item["cells"]).map(|cells| Rule::new(kind).with_cells(cells));
    let rule = match key {
        "negative" => match &*text_of(item) {
            "ratio" => Some(Rule::new(RuleKind::ALL_BLACK_DOTS)),
            "xv" => Some(Rule::new(RuleKind::ALL_XV)),
            "difference" => Some(Rule::new(RuleKind::ALL_WHITE_DOTS)),
            "foglight" => None,
            other => return Err(format!("there is no negative rule for `{other:.40}`")),
        },
        "arrow" => Some(with_cells(RuleKind::ARROW)?.with_groups(lines(item)?))
            .filter(|rule| rule.groups().len() > 1),
        "xv" => match &*text_of(&item["value"]).to_uppercase() {
            "X" => Some(with_cells(RuleKind::X)?),
            "V" => Some(with_cells(RuleKind::V)?),
            "" => None,
            other => return Err(format!("`{other:.20}` is neither X nor V")),
        },
        "quadruple" => {
            let digits: Vec<_> = items(&item["values"]).map(number).collect::<Result<_, _>>()?;
            Some(with_cells(RuleKind::QUADRUPLE)?.with_values(digits.into_iter().flatten()))
                .filter(|rule| !rule.values().is_empty())
        }
        "clone" => Some(with_cells(RuleKind::CLONE)?.with_cells(cells(&item["cloneCells"])?)),
        _ => {
            let Some(total) = number(&item["value"])? else { return Ok(Vec::new()) };
            let direction = DIRECTIONS.iter().find(|(name, _)| item["direction"] == *name);
            let cells =
                ray_from(place(&item["cell"])?, direction.ok_or("it has no direction")?.1, size)?;
            Some(Rule::new(RuleKind::LITTLE_KILLER).with_values([total]).with_cells(cells))
        }
    };
    Ok(Vec::from_iter(rule))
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
