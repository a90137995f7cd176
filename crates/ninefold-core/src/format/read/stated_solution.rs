//! Finds the solution that a column or field states for its puzzle.

use ninefold_base::{Alphabet, Digit};

use super::field_names;
use crate::canonical::Disguise;
use crate::model::Grid;
use crate::rules::Rules;

/// The cells of the solution that a field states, if it states one. They are not checked.
pub(super) fn find(name: &str, value: &str, size: usize) -> Option<String> {
    let is_named_as_solution = field_names::is_solution(name);
    if size != 9 {
        return find_of_other_size(value, size, is_named_as_solution);
    }
    // A spreadsheet may have rounded it, and that must not pass for no solution at all.
    if is_named_as_solution && is_rounded(value) {
        return Some(value.trim().to_owned());
    }
    let cells = if is_named_as_solution { classic_cells(value) } else { nearly_full_run(value)? };
    // Anything under half a grid is a count, a time or a flag.
    let figures = cells.bytes().filter(u8::is_ascii_digit).count();
    (2 * figures > 81).then_some(cells)
}

/// Disguises the solution that a field states. If that is not a whole grid, the field is emptied.
pub(super) fn disguise(name: &str, value: &mut String, rules: &Rules, disguise: &Disguise) {
    let Some(stated) = find(name, value, rules.size()) else { return };
    let whole = grid_of(&stated, rules, rules.alphabet()).filter(Grid::is_full);
    let disguised = whole.map(|grid| disguise.grid(&grid).to_string());
    let disguised = disguised.unwrap_or_default();
    *value = if value.contains(&stated) { value.replace(&stated, &disguised) } else { disguised };
}

fn is_rounded(value: &str) -> bool {
    let value = value.trim().to_lowercase();
    value.ends_with("e+80") || value.ends_with("e80")
}

/// Drops the punctuation. A dot is a blank, unless there are 81 cells without the dots: a spreadsheet
/// writes a solution as a number, with points of its own.
fn classic_cells(value: &str) -> String {
    let value = value.strip_suffix(".0").unwrap_or(value);
    let without_dots = value.replace(|symbol: char| !symbol.is_alphanumeric(), "");
    if without_dots.len() >= 81 {
        without_dots
    } else {
        value.replace(|symbol: char| !symbol.is_alphanumeric() && symbol != '.', "")
    }
}

/// A run of cells that lacks at most a row, and has fewer blanks than a row.
fn nearly_full_run(value: &str) -> Option<String> {
    let mut runs = value.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '.');
    let run = runs.find(|run| run.len() >= 81 - 9 && run.matches(['0', '.']).count() < 9)?;
    Some(run.trim_matches('.').to_owned())
}

fn find_of_other_size(value: &str, size: usize, is_named_as_solution: bool) -> Option<String> {
    let cell_count = size * size;
    let words = value.split(|symbol: char| !symbol.is_alphanumeric());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    if !is_named_as_solution {
        return words.into_iter().find(|word| word.len() == cell_count).map(String::from);
    }
    let symbol_of =
        |word: &&str| Some(Alphabet::STANDARD.character(Digit::new(word.parse().ok()?)?));
    let from_numbers: Option<String> =
        if words.len() == cell_count { words.iter().map(symbol_of).collect() } else { None };
    let cells = from_numbers.unwrap_or_else(|| words.concat());
    (2 * cells.len() > cell_count).then_some(cells)
}

/// The cells are in the puzzle's own symbols or in the standard ones that JSON uses, with `.` for a blank.
/// Where both would do, they are in the `likeliest`.
pub(super) fn grid_of(cells: &str, rules: &Rules, likeliest: Alphabet) -> Option<Grid> {
    [likeliest, rules.alphabet(), Alphabet::STANDARD].into_iter().find_map(|alphabet| {
        let value = |symbol: char| {
            let is_meant = |&digit: &Digit| alphabet.character(digit).eq_ignore_ascii_case(&symbol);
            let blank = (symbol == '.').then_some(0);
            Digit::up_to(rules.size()).find(is_meant).map(Digit::value).or(blank)
        };
        let values: Vec<u8> = cells.chars().map(value).collect::<Option<_>>()?;
        Grid::from_digits_with_rules(rules, &values)
    })
}
