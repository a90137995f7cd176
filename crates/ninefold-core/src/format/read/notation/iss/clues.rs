//! The rules of one constraint.

use ninefold_base::{Cell, CompactSort};

use super::constraint::IssConstraint;
use super::relations;
use crate::format::iss_types::{diagonal_from, type_named};
use crate::format::read::ReadError;
use crate::rules::foreign::IssForm;
use crate::rules::{Rule, RuleKind};

/// The types that are named here have arguments that fit no [`IssForm`]. A descriptor declares any other.
pub(super) fn rules_of(constraint: IssConstraint) -> Result<Vec<Rule>, ReadError> {
    let (first, rest) = constraint.split_first();
    let first_number = || constraint.number(first);
    let rule = match (constraint.name, first) {
        ("Cage", _) => return Ok(cage(first_number()?, rest.cells()?)),
        ("Sum", _) => {
            let numbers = constraint.numbers(first.split('_').filter(|&part| part != "="))?;
            Rule::new(RuleKind::SUM).with_values(numbers).with_cells(rest.cells()?)
        }
        ("EqualSum", _) => equal_sum(constraint)?,
        ("SameValues", _) => same_values(constraint)?,
        ("Arrow", _) => Rule::new(RuleKind::ARROW).with_cells(constraint.cells()?),
        ("PillArrow", _) => {
            let cells = rest.cells()?;
            let parts = cells.split_at_checked(first_number()?.unsigned_abs() as usize);
            let (pill, shaft) = parts.ok_or_else(|| constraint.damaged())?;
            Rule::new(RuleKind::ARROW).with_groups([pill.to_vec(), shaft.to_vec()])
        }
        ("Quad", _) => {
            let digits = constraint.numbers(rest.words())?;
            Rule::new(RuleKind::QUADRUPLE).with_values(digits).with_cells([constraint.cell(first)?])
        }
        ("ContainAtLeast", _) => {
            let digits = constraint.numbers(first.split('_'))?;
            let cells = rest.cells()?;
            // There a cell that is listed twice may count twice, and here it does not.
            if (1..cells.len()).any(|index| cells[..index].contains(&cells[index])) {
                return Err(ReadError::variant("ContainAtLeast with a cell twice"));
            }
            Rule::new(RuleKind::CONTAINS).with_values(digits).with_cells(cells)
        }
        ("SumLine", _) => sum_line(first_number()?, rest)?,
        ("Indexing", "C") => Rule::new(RuleKind::COLUMN_INDEXER).with_cells(rest.cells()?),
        ("Indexing", "R") => Rule::new(RuleKind::ROW_INDEXER).with_cells(rest.cells()?),
        ("Diagonal", "1") => Rule::new(RuleKind::DIAGONAL_UP),
        ("Diagonal", "-1") => Rule::new(RuleKind::DIAGONAL_DOWN),
        ("Indexing" | "Diagonal", _) => return Err(constraint.damaged()),
        ("Sandwich", _) => {
            let sandwich = Rule::new(RuleKind::SANDWICH).with_values([first_number()?]);
            sandwich.with_cells(constraint.line(rest.arguments)?)
        }
        ("LittleKiller", _) => {
            let cells = diagonal_from(constraint.cell(rest.arguments)?, constraint.size);
            Rule::new(RuleKind::LITTLE_KILLER).with_values([first_number()?]).with_cells(cells)
        }
        ("StrictKropki", _) => {
            return Ok([RuleKind::ALL_WHITE_DOTS, RuleKind::ALL_BLACK_DOTS].map(Rule::new).into());
        }
        ("Pair" | "PairX" | "Binary" | "BinaryX", _) => return relations::rules_of(constraint),
        _ => return of_declared_type(constraint),
    };
    Ok(vec![rule])
}

fn of_declared_type(constraint: IssConstraint) -> Result<Vec<Rule>, ReadError> {
    let Some((kind, iss_type)) = type_named(constraint.name) else {
        return Err(ReadError::variant(format_args!("{:.40}", constraint.name)));
    };
    match iss_type.form {
        IssForm::Nothing => Ok(vec![Rule::new(kind)]),
        IssForm::Cells | IssForm::CellSet => {
            let (first, rest) = constraint.split_first();
            let number = first.parse().ok();
            let cells = if number.is_some() { rest.cells()? } else { constraint.cells()? };
            let number = number.or(iss_type.default_number);
            Ok(vec![Rule::new(kind).with_values(number).with_cells(cells)])
        }
        IssForm::Edges => on_edges(kind, constraint),
        IssForm::BothEnds => at_both_ends(kind, constraint),
    }
}

/// A rule for each two of the cells that share an edge.
fn on_edges(kind: RuleKind, constraint: IssConstraint) -> Result<Vec<Rule>, ReadError> {
    let cells = constraint.cells()?;
    let mut rules = Vec::new();
    for (index, &earlier) in cells.iter().enumerate() {
        for &later in cells[index..].iter().filter(|later| later.borders(earlier)) {
            rules.push(Rule::new(kind).with_cells([earlier, later]));
        }
    }
    if rules.is_empty() {
        let name = constraint.name;
        return Err(ReadError::malformed(format!("no two cells of `.{name}` share an edge")));
    }
    Ok(rules)
}

/// A rule for each end of the row or column that has a number.
fn at_both_ends(kind: RuleKind, constraint: IssConstraint) -> Result<Vec<Rule>, ReadError> {
    let (line, numbers) = constraint.split_first();
    let mut cells = constraint.line(line)?;
    let mut rules = Vec::new();
    for word in numbers.arguments.split('~').take(2) {
        if !word.is_empty() {
            let number = constraint.number(word)?;
            rules.push(Rule::new(kind).with_values([number]).with_cells(cells.clone()));
        }
        cells.reverse();
    }
    Ok(rules)
}

/// A last argument `LOOP` makes a ring. Without it, a line that ends on its first cell counts that
/// twice, which no rule here does.
fn sum_line(total: i32, line: IssConstraint) -> Result<Rule, ReadError> {
    let ring = line.arguments.strip_suffix("~LOOP");
    let mut cells = IssConstraint { arguments: ring.unwrap_or(line.arguments), ..line }.cells()?;
    if ring.is_some() {
        cells.extend(cells.first().copied());
    }
    let rule = Rule::new(RuleKind::SUM_LINE).with_values([total]).with_cells(cells);
    if ring.is_none() && rule.ring().is_some() {
        return Err(ReadError::variant("SumLine that ends on its first cell, with no LOOP"));
    }
    Ok(rule)
}

/// The argument `-` stands between its groups.
fn equal_sum(constraint: IssConstraint) -> Result<Rule, ReadError> {
    let mut rule = Rule::new(RuleKind::EQUAL_SUM);
    for arguments in constraint.arguments.split("~-~") {
        rule = rule.with_cells(IssConstraint { arguments, ..constraint }.cells()?);
    }
    Ok(rule)
}

/// The first argument is the number of groups, which all have the same length.
fn same_values(constraint: IssConstraint) -> Result<Rule, ReadError> {
    let (first, rest) = constraint.split_first();
    let count = constraint.number(first)?.unsigned_abs() as usize;
    let cells = rest.cells()?;
    if cells.is_empty() || !cells.len().is_multiple_of(count) {
        return Err(constraint.damaged());
    }
    let groups = cells.chunks(cells.len() / count).map(<[Cell]>::to_vec);
    Ok(Rule::new(RuleKind::SAME_DIGITS).with_groups(groups))
}

/// A total of 0 means that there is none. A cell that is listed twice counts twice, and is no repeat.
fn cage(total: i32, cells: Vec<Cell>) -> Vec<Rule> {
    let total = (total != 0).then_some(total);
    let mut distinct = cells.clone();
    distinct.compact_sort();
    distinct.dedup();
    if distinct.len() == cells.len() {
        return vec![Rule::new(RuleKind::CAGE).with_values(total).with_cells(distinct)];
    }
    let cage = Rule::new(RuleKind::CAGE).with_cells(distinct);
    match total {
        Some(total) => vec![Rule::new(RuleKind::SUM).with_values([total]).with_cells(cells), cage],
        None => vec![cage],
    }
}
