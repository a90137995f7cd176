//! The JSON of Sudoku Maker, in a file or unpacked from a link.
//!
//! It has a list of constraints, each with a numbered type. Most state a rule as data, and have a style that
//! says how to draw it. Cells count from 0 in reading order.

mod constraint;
mod drawings;
mod edges;
mod fog;
mod kind;
mod lines;
mod margin;
mod rules;

use std::ops::RangeInclusive;

use ninefold_base::{Cell, Digit};
use ninefold_syntax::json::{Object, field, is_set, items};
use ninefold_syntax::{lz_string, maps};
use serde_json::Value;

use self::constraint::Constraint;
use self::kind::Kind;
use crate::board::parse_json;
use crate::bounds::{digit_in, supported_size};
use crate::error::SheetError;
use crate::sheet::{Content, Sheet};

/// How its JSON starts once it is compressed, since the first field is `formatVersion`.
pub const SIGNATURE: &str = "N4IgZg9gTgtghgFw";

/// The size of the grid, and the highest digit, of a puzzle that names none.
const DEFAULT_SIZE: u64 = 9;
/// A grid of this size can be shown with the digits 0 to 9.
const SIZE_FROM_ZERO: usize = 10;
const MOST_CONSTRAINTS: usize = 2000;
/// Each line of a constraint may come to many rules, which each hold a table of digits.
const MOST_STATED: usize = 20_000;
/// Further unknown options of one constraint would tell the reader nothing new.
const MOST_OPTIONS: usize = 10;
const DEFAULT_TITLES: [&str; 2] = ["Untitled", "Untitled puzzle"];

/// Reads the parameter `puzzle` of a link. `None` if it is the compressed JSON of some other program.
pub fn unpack(payload: &str) -> Option<Result<Sheet, SheetError>> {
    let json = lz_string::unpack(payload).map_err(SheetError::from);
    match json.and_then(|json| parse_json(&json)) {
        Ok(object) => read(&object),
        Err(error) => Some(Err(error)),
    }
}

/// `None` if the object is not Sudoku Maker's.
pub fn read(object: &Object) -> Option<Result<Sheet, SheetError>> {
    let version = field(object, "formatVersion")?.as_str()?;
    // Early versions call the puzzle `sudoku`.
    let puzzle = field(object, "puzzle").or_else(|| field(object, "sudoku"))?;
    puzzle["constraints"].is_array().then(|| sheet_of(puzzle, version))
}

#[inline(never)] // A gate in web/parts.json.
fn sheet_of(puzzle: &Value, version: &str) -> Result<Sheet, SheetError> {
    if !version.starts_with("1.") {
        let reason = format!("version {version:.20} of Sudoku Maker's format is not supported");
        return Err(SheetError::Unsupported(reason));
    }
    let size = size_of(puzzle)?;
    let zero_is_blank = version == "1.0.0";
    let mut constraints = Vec::new();
    for fields in items(&puzzle["constraints"]).filter(|fields| fields["disabled"] != true) {
        constraints.push(Constraint { kind: Kind::of(fields), fields, size, zero_is_blank });
    }
    if constraints.len() > MOST_CONSTRAINTS {
        return Err(SheetError::TooLarge("this puzzle is over the limit of 2,000 constraints"));
    }
    let digits = digits_of(puzzle, size);
    let starts_at_zero = size == SIZE_FROM_ZERO && digits == (0..=size as u64 - 1);
    let has_margin = *digits.start() == 1 && *digits.end() < size as u64;
    let other_digits = || {
        let (lowest, highest) = digits.clone().into_inner();
        SheetError::Unsupported(format!(
            "this {size}x{size} has the digits {lowest} to {highest}, and can be played only with 1 to {size}"
        ))
    };
    if digits != (1..=size as u64) && !starts_at_zero && !has_margin {
        return Err(other_digits());
    } else if !has_margin {
        require_rows_and_columns(puzzle, &constraints)?;
    }
    let text = |name: &str| puzzle[name].as_str().map(str::trim).filter(|text| !text.is_empty());
    let mut sheet = Sheet {
        size,
        starts_at_zero,
        regions: Some(regions(&constraints)?),
        title: text("name").filter(|name| !DEFAULT_TITLES.contains(name)).map(str::to_owned),
        author: text("author").map(str::to_owned),
        prose: text("comment").map(str::to_owned),
        fog: fog::read(&constraints, size)?,
        ..Sheet::default()
    };
    read_cells(puzzle, zero_is_blank, &mut sheet)?;
    for constraint in &constraints {
        read_constraint(constraint, &mut sheet)?;
        if sheet.stated.len() > MOST_STATED {
            return Err(SheetError::TooLarge("this puzzle is over the limit of 20,000 clues"));
        }
    }
    if !starts_at_zero {
        sheet.stated.extend(edges::negative_rules(&constraints, size)?);
    } else if sheet.prose.is_some() {
        doubt_values(&mut sheet);
    }
    if has_margin {
        return margin::cropped(sheet, *digits.end() as usize).ok_or_else(other_digits)?;
    }
    Ok(sheet)
}

/// Notes, once, that the rules of a puzzle with the digit 0 are shown but not read.
fn doubt_values(sheet: &mut Sheet) {
    let phrase = "its clues and its rules, since its digits start at 0".to_owned();
    if !sheet.unread.contains(&phrase) {
        sheet.unread.push(phrase);
    }
}

fn size_of(puzzle: &Value) -> Result<usize, SheetError> {
    let number = |name: &str| puzzle[name].as_u64();
    let side = |name| number(name).or(number("size")).unwrap_or(DEFAULT_SIZE);
    let [rows, columns] = ["height", "width"].map(|name| u16::try_from(side(name)).ok());
    let (rows, columns) = rows.zip(columns).ok_or(SheetError::Damaged)?;
    supported_size(rows.into(), columns.into())
}

fn digits_of(puzzle: &Value, size: usize) -> RangeInclusive<u64> {
    let usual_highest = if is_custom(puzzle) { DEFAULT_SIZE } else { size as u64 };
    puzzle["minDigit"].as_u64().unwrap_or(1)..=puzzle["maxDigit"].as_u64().unwrap_or(usual_highest)
}

fn is_custom(puzzle: &Value) -> bool {
    puzzle["type"].as_str().is_some_and(|name| name != "sudoku")
}

/// A custom puzzle has the rule of rows and columns only if it lists it.
fn require_rows_and_columns(puzzle: &Value, constraints: &[Constraint]) -> Result<(), SheetError> {
    let covers_grid = |constraint: &Constraint| {
        constraint.kind == Kind::RowsAndColumns && !is_set(&constraint.fields["areas"])
    };
    if is_custom(puzzle) && !constraints.iter().any(covers_grid) {
        let reason = "digits may repeat in the rows and columns of this puzzle, so it is no Sudoku";
        return Err(SheetError::Unsupported(reason.to_owned()));
    }
    Ok(())
}

/// Without the constraint for regions there are none. A cell that is in no region has a negative number.
fn regions(constraints: &[Constraint]) -> Result<Vec<Vec<Cell>>, SheetError> {
    let mut maps = constraints.iter().filter(|constraint| constraint.kind == Kind::Regions);
    let Some(map) = maps.next() else { return Ok(Vec::new()) };
    if maps.next().is_some() {
        return Err(map.malformed("they are listed twice"));
    }
    if map.list("regions").count() != map.size * map.size {
        return Err(map.malformed("they do not name a region for each cell"));
    }
    Ok(maps::grouped(map.size, map.list("regions").map(Value::as_u64)))
}

/// A value that is no given belongs to the setter's working grid, which the player must not see.
fn read_cells(puzzle: &Value, zero_is_blank: bool, sheet: &mut Sheet) -> Result<(), SheetError> {
    let size = sheet.size;
    let cells = &puzzle["cells"];
    if items(cells).count() > size * size {
        return Err(SheetError::Malformed(format!("it has more cells than a {size}x{size}")));
    }
    let shift = u64::from(sheet.starts_at_zero);
    let digit_of = |value: u64| digit_in(size, value.saturating_add(shift));
    let mut working_grid = Vec::new();
    for cell in Cell::all_in(size) {
        let fields = &cells[cell.index_in(size)];
        let value = &fields["value"];
        let digit = value.as_u64().and_then(digit_of);
        let is_blank = value.is_null() || (zero_is_blank && value == 0);
        sheet.contents.push(if fields["given"] == true && !is_blank {
            let reason = || format!("the given in {cell} is no digit of a {size}x{size}");
            Content::Given(digit.ok_or_else(|| SheetError::Malformed(reason()))?)
        } else {
            Content::Empty
        });
        working_grid.push(digit);
    }
    let published = &puzzle["export"]["sudokuPad"];
    sheet.solution = solution(published, working_grid, &digit_of);
    let is_colored = |cell: &Value| cell["colors"].as_u64().is_some_and(|colors| colors != 0);
    if published["showColorMarks"] == true && items(cells).any(is_colored) {
        sheet.unread.push("coloured cells".to_owned());
    }
    Ok(())
}

/// The setter may have typed a solution, or have said that the working grid is one although it has blanks.
fn solution(
    published: &Value,
    working_grid: Vec<Option<Digit>>,
    digit_of: &dyn Fn(u64) -> Option<Digit>,
) -> Vec<Option<Digit>> {
    let typed = published["solution"]["value"].as_str().unwrap_or_default();
    if published["solution"]["type"] == "string" && typed.chars().count() == working_grid.len() {
        typed.chars().map(|figure| digit_of(figure.to_digit(10)?.into())).collect()
    } else if published["useIncompleteGridAsSolution"] == true || !working_grid.contains(&None) {
        working_grid
    } else {
        Vec::new()
    }
}

fn read_constraint(constraint: &Constraint, sheet: &mut Sheet) -> Result<(), SheetError> {
    let mut drawings = drawings::of(constraint)?;
    if sheet.drawings.len() + sheet.illustrations.len() + drawings.len() > drawings::MOST {
        return Err(drawings::TOO_MANY);
    }
    for option in constraint.unknown_options().take(MOST_OPTIONS) {
        sheet.unread.push(format!("the option `{option:.30}` of {}", constraint.phrase()));
    }
    if sheet.starts_at_zero && (constraint.is_ignored() || !constraint.kind.ignores_values()) {
        doubt_values(sheet);
        if constraint.kind == Kind::Custom {
            sheet.has_code = true;
            sheet.unread.push(constraint.phrase());
        }
        sheet.illustrations.append(&mut drawings);
    } else if constraint.kind.is_cosmetic() {
        sheet.drawings.append(&mut drawings);
    } else if constraint.is_ignored() {
        // Its drawing may stand for another rule than the usual one, and only the prose can tell.
        if drawings.is_empty() || is_set(&constraint.fields["negative"]) {
            sheet.unread.push(format!("{}, which its solver ignores", constraint.phrase()));
        }
        sheet.drawings.append(&mut drawings);
    } else {
        sheet.has_code |= constraint.kind == Kind::Custom;
        let regions = sheet.regions.as_deref().unwrap_or_default();
        match rules::of(constraint, regions)? {
            Some(mut rules) => sheet.stated.append(&mut rules),
            None => sheet.unread.push(constraint.phrase()),
        }
        sheet.illustrations.append(&mut drawings);
    }
    Ok(())
}
