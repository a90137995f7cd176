//! The rules of one constraint.

use ninefold_base::{Cell, CompactSort};
use ninefold_sheet::StatedRule;

use super::constraint::IssConstraint;
use super::relations;
use super::types::{DeclaredType, DeclaredTypes, IssForm, diagonal_from};
use crate::error::GameError;
use crate::rules;

/// The types that are named here have arguments that fit no [`IssForm`]. A descriptor declares any other.
pub(super) fn rules_of(
    constraint: IssConstraint,
    declared: DeclaredTypes,
) -> Result<Vec<StatedRule>, GameError> {
    let (first, rest) = constraint.split_first();
    let first_number = || constraint.number(first);
    let rule = match (constraint.name, first) {
        ("Cage", _) => return Ok(cage(first_number()?, rest.cells()?)),
        ("Sum", _) => {
            let numbers = constraint.numbers(first.split('_').filter(|&part| part != "="))?;
            rules::on_cells("sum", numbers, rest.cells()?)
        }
        ("EqualSum", _) => equal_sum(constraint)?,
        ("SameValues", _) => same_values(constraint)?,
        ("Arrow", _) => rules::on_cells("arrow", [], constraint.cells()?),
        ("PillArrow", _) => {
            let cells = rest.cells()?;
            let parts = cells.split_at_checked(first_number()?.unsigned_abs() as usize);
            let (pill, shaft) = parts.ok_or_else(|| constraint.damaged())?;
            rules::on_groups("arrow", [pill.to_vec(), shaft.to_vec()])
        }
        ("Quad", _) => {
            let digits = constraint.numbers(rest.words())?;
            rules::on_cells("quadruple", digits, vec![constraint.cell(first)?])
        }
        ("ContainAtLeast", _) => {
            let digits = constraint.numbers(first.split('_'))?;
            let cells = rest.cells()?;
            // There a cell that is listed twice may count twice, and here it does not.
            if (1..cells.len()).any(|index| cells[..index].contains(&cells[index])) {
                return Err(GameError::variant("ContainAtLeast with a cell twice"));
            }
            rules::on_cells("contains", digits, cells)
        }
        ("SumLine", _) => sum_line(first_number()?, rest)?,
        ("Indexing", "C") => rules::on_cells("column-indexer", [], rest.cells()?),
        ("Indexing", "R") => rules::on_cells("row-indexer", [], rest.cells()?),
        ("Diagonal", "1") => rules::bare("diagonal-up"),
        ("Diagonal", "-1") => rules::bare("diagonal-down"),
        ("Indexing" | "Diagonal", _) => return Err(constraint.damaged()),
        ("Sandwich", _) => {
            rules::on_cells("sandwich", [first_number()?], constraint.line(rest.arguments)?)
        }
        ("LittleKiller", _) => {
            let cells = diagonal_from(constraint.cell(rest.arguments)?, constraint.size).collect();
            rules::on_cells("little-killer", [first_number()?], cells)
        }
        ("StrictKropki", _) => {
            return Ok(["all-white-dots", "all-black-dots"].map(rules::bare).into());
        }
        ("Pair" | "PairX" | "Binary" | "BinaryX", _) => return relations::rules_of(constraint),
        _ => return of_declared_type(constraint, declared),
    };
    Ok(vec![rule])
}

fn of_declared_type(
    constraint: IssConstraint,
    declared: DeclaredTypes,
) -> Result<Vec<StatedRule>, GameError> {
    let Some(DeclaredType { id, form, default_number }) = declared(constraint.name) else {
        return Err(GameError::variant(format_args!("{:.40}", constraint.name)));
    };
    match form {
        IssForm::Nothing => Ok(vec![rules::bare(id)]),
        IssForm::Cells | IssForm::CellSet => {
            let (first, rest) = constraint.split_first();
            let number = first.parse().ok();
            let cells = if number.is_some() { rest.cells()? } else { constraint.cells()? };
            let number = number.or(default_number);
            Ok(vec![rules::on_cells(id, number, cells)])
        }
        IssForm::Edges => on_edges(id, constraint),
        IssForm::BothEnds => at_both_ends(id, constraint),
    }
}

/// A rule for each two of the cells that share an edge.
fn on_edges(id: &'static str, constraint: IssConstraint) -> Result<Vec<StatedRule>, GameError> {
    let cells = constraint.cells()?;
    let mut rules = Vec::new();
    for (index, &earlier) in cells.iter().enumerate() {
        for &later in cells[index..].iter().filter(|later| later.borders(earlier)) {
            rules.push(rules::on_cells(id, [], vec![earlier, later]));
        }
    }
    if rules.is_empty() {
        let name = constraint.name;
        return Err(GameError::malformed(format!("no two cells of `.{name}` share an edge")));
    }
    Ok(rules)
}

/// A rule for each end of the row or column that has a number.
fn at_both_ends(id: &'static str, constraint: IssConstraint) -> Result<Vec<StatedRule>, GameError> {
    let (line, numbers) = constraint.split_first();
    let mut cells = constraint.line(line)?;
    let mut rules = Vec::new();
    for word in numbers.arguments.split('~').take(2) {
        if !word.is_empty() {
            let number = constraint.number(word)?;
            rules.push(rules::on_cells(id, [number], cells.clone()));
        }
        cells.reverse();
    }
    Ok(rules)
}

/// A last argument `LOOP` makes a ring. Without it, a line that ends on its first cell counts that
/// twice, which no rule here does.
fn sum_line(total: i32, line: IssConstraint) -> Result<StatedRule, GameError> {
    let ring = line.arguments.strip_suffix("~LOOP");
    let mut cells = IssConstraint { arguments: ring.unwrap_or(line.arguments), ..line }.cells()?;
    if ring.is_some() {
        cells.extend(cells.first().copied());
    }
    if ring.is_none() && cells.len() > 1 && cells.first() == cells.last() {
        return Err(GameError::variant("SumLine that ends on its first cell, with no LOOP"));
    }
    Ok(rules::on_cells("sum-line", [total], cells))
}

/// The argument `-` stands between its groups.
fn equal_sum(constraint: IssConstraint) -> Result<StatedRule, GameError> {
    let mut groups = Vec::new();
    for arguments in constraint.arguments.split("~-~") {
        groups.push(IssConstraint { arguments, ..constraint }.cells()?);
    }
    Ok(rules::on_groups("equal-sum", groups))
}

/// The first argument is the number of groups, which all have the same length.
fn same_values(constraint: IssConstraint) -> Result<StatedRule, GameError> {
    let (first, rest) = constraint.split_first();
    let count = constraint.number(first)?.unsigned_abs() as usize;
    let cells = rest.cells()?;
    if cells.is_empty() || !cells.len().is_multiple_of(count) {
        return Err(constraint.damaged());
    }
    let groups = cells.chunks(cells.len() / count).map(<[Cell]>::to_vec);
    Ok(rules::on_groups("same-digits", groups))
}

/// A total of 0 means that there is none. A cell that is listed twice counts twice, and is no repeat.
fn cage(total: i32, cells: Vec<Cell>) -> Vec<StatedRule> {
    let total = (total != 0).then_some(total);
    let mut distinct = cells.clone();
    distinct.compact_sort();
    distinct.dedup();
    if distinct.len() == cells.len() {
        return vec![rules::on_cells("cage", total, distinct)];
    }
    let cage = rules::on_cells("cage", [], distinct);
    match total {
        Some(total) => vec![rules::on_cells("sum", [total], cells), cage],
        None => vec![cage],
    }
}
