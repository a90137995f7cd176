//! Grids of any size, a row to a line.

use std::borrow::Cow;

use ninefold_base::{Alphabet, Cell, Digit, Symbols};

use crate::model::Grid;
use crate::rules::{RuleKind, Rules};

/// The format `grid`.
pub(super) fn compact(grid: &Grid) -> String {
    let alphabet = grid.rules().alphabet();
    let line = grid.line_in(alphabet);
    Vec::from_iter((0..line.len()).step_by(grid.size()).map(|start| &line[start..][..grid.size()]))
        .join("\n")
}

/// The format `spaced`.
pub(super) fn spaced(grid: &Grid) -> String {
    // With letters about, a 0 could be a digit.
    let has_letters = grid.size() > 9 && grid.rules().alphabet().symbols != Symbols::Numbers;
    let symbol = |cell| padded(grid, cell, if has_letters { "." } else { "0" });
    Vec::from_iter(rows(grid.rules(), symbol, [" ", " "])).join("\n")
}

/// The format `boxed`.
pub(super) fn boxed(grid: &Grid) -> String {
    let symbol = |cell| padded(grid, cell, ".");
    let rows = rows(grid.rules(), symbol, ["  ", " | "]).map(|row| format!(" {row}"));
    bands(grid.rules(), &Vec::from_iter(rows), "-----")
}

/// The format `rules`.
pub(super) fn with_rules(grid: &Grid) -> String {
    let is_in_numbers = grid.rules().alphabet().symbols == Symbols::Numbers;
    let rows = if is_in_numbers { spaced(grid) } else { compact(grid) };
    rows + &rule_lines(grid.rules())
}

/// Each rule on a line of its own, after a line end.
pub(super) fn rule_lines(rules: &Rules) -> String {
    let mut text = String::new();
    for rule in rules.iter() {
        text += &match rule.kind() {
            RuleKind::JIGSAW => format!("\njigsaw\n{}", region_map(rules)),
            _ => format!("\n{rule}"),
        };
    }
    text
}

fn region_map(rules: &Rules) -> String {
    let regions = rules.layout().block_numbers();
    let letters = Alphabet::of(Symbols::Letters);
    let letter = |cell: Cell| letters.name(Digit::from_index(regions[cell.index_in(rules.size())]));
    Vec::from_iter(rows(rules, letter, ["", ""])).join("\n")
}

/// The symbol of a cell, as wide as that of the highest digit.
fn padded(grid: &Grid, cell: Cell, blank: &'static str) -> Cow<'static, str> {
    let alphabet = grid.rules().alphabet();
    let width = alphabet.name(Digit::from_index(grid.size() - 1)).len();
    let name = grid.digit(cell).map_or(blank, |digit| alphabet.name(digit));
    if name.len() == width { name.into() } else { format!("{name:>width$}").into() }
}

/// The text of each row, given that of a cell and the gaps between them.
pub(super) fn rows<T: AsRef<str>>(
    rules: &Rules,
    show: impl Fn(Cell) -> T,
    [between_cells, between_boxes]: [&str; 2],
) -> impl Iterator<Item = String> {
    let size = rules.size();
    let (_, width) = rules.layout().boxes().unwrap_or((size, size));
    (0..size).map(move |row| {
        let mut line = String::with_capacity(4 * size);
        for column in 0..size {
            let gap = if column % width == 0 { between_boxes } else { between_cells };
            line.extend([if column == 0 { "" } else { gap }, show(Cell::at(row, column)).as_ref()]);
        }
        line
    })
}

/// Joins the rows, with a border line between bands.
pub(super) fn bands(rules: &Rules, rows: &[String], border: &str) -> String {
    let height = rules.layout().boxes().map_or(rows.len(), |(height, _)| height);
    Vec::from_iter(rows.chunks(height).map(|band| band.join("\n"))).join(&format!("\n{border}\n"))
}
