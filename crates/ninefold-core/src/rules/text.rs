//! A rule as a line of text: its id, its numbers, and its cells with `/` between groups.

use std::fmt;
use std::str::FromStr;

use ninefold_base::{Cell, LARGEST_SIZE};

use super::error::RuleError;
use super::kind::RuleKind;
use super::rule::Rule;

/// No rule names more, so that a line of runs cannot grow without end.
const MOST_CELLS: usize = 4 * LARGEST_SIZE * LARGEST_SIZE;

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.kind())?;
        for value in self.values() {
            write!(f, " {value}")?;
        }
        for (index, cells) in self.groups().enumerate() {
            if index > 0 {
                f.write_str(" /")?;
            }
            // A straight run of four cells or more is written by its ends.
            if let [first, _, _, .., last] = *cells
                && run(first, last).is_ok_and(|rest| rest == cells[1..])
            {
                write!(f, " {first}-{last}")?;
            } else {
                cells.iter().try_for_each(|cell| write!(f, " {cell}"))?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Letter case makes no difference. Commas, colons, brackets and `=` count as spaces.
impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(line: &str) -> Result<Rule, RuleError> {
        let spaced = line
            .to_ascii_lowercase()
            .replace('/', " / ")
            .replace(" row ", " r")
            .replace(" column ", " c");
        let is_gap = |symbol: char| symbol.is_whitespace() || ",:;=()[]".contains(symbol);
        let words = Vec::from_iter(spaced.split(is_gap).filter(|word| !word.is_empty()));
        // An id may be typed with spaces, as in `anti knight`.
        let name_length = words.iter().take_while(|word| !word.contains(char::is_numeric)).count();
        let (name, rest) = words.split_at(name_length.max(1).min(words.len()));
        let kind: RuleKind = name.join(" ").parse()?;
        with_arguments(kind, rest).map_err(|error| error.in_rule(kind, None))
    }
}

/// The rule that has the numbers and the groups of cells in these words.
fn with_arguments(kind: RuleKind, words: &[&str]) -> Result<Rule, RuleError> {
    let mut rule = Rule::new(kind);
    let mut earlier_cells = 0;
    for group in words.split(|&word| word == "/") {
        let mut cells = Vec::new();
        for word in group {
            if let Some(values) = numbers(word) {
                rule = rule.with_values(values);
            } else if let Some(start) = line_named(word).filter(|_| kind.is_outside()) {
                cells.extend(start);
            } else {
                cells.extend(cells_named(word).map_err(RuleError::syntax)?);
            }
            if earlier_cells + cells.len() > MOST_CELLS {
                return Err(RuleError::too_large(format!("a rule has at most {MOST_CELLS} cells")));
            }
        }
        earlier_cells += cells.len();
        if !cells.is_empty() {
            rule = rule.with_cells(cells);
        }
    }
    Ok(rule)
}

/// The number in a word such as `15`, or the two in `2x3`.
fn numbers(word: &str) -> Option<Vec<i32>> {
    word.split(['x', 'X', '×']).map(|number| number.parse().ok()).collect()
}

/// The cell `r1c2`, or the cells of the straight runs through `r1c2-r1c5-r3c7`.
pub(crate) fn cells_named(word: &str) -> Result<Vec<Cell>, String> {
    let mut cells: Vec<Cell> = Vec::new();
    for name in word.split(['-', '–']) {
        let end = cell_named(name)
            .ok_or_else(|| format!("`{word:.40}` is no number and no cell such as r1c2"))?;
        let Some(&start) = cells.last() else {
            cells.push(end);
            continue;
        };
        cells.extend(run(start, end)?);
    }
    Ok(cells)
}

/// The cells after `start`, as far as `end`.
fn run(start: Cell, end: Cell) -> Result<Vec<Cell>, String> {
    let (down, right) = start.offset_to(end);
    if down != 0 && right != 0 && down.abs() != right.abs() {
        return Err(format!("{start} and {end} are not in one row, column or diagonal"));
    }
    let offsets =
        (1..=down.abs().max(right.abs())).map(|step| (step * down.signum(), step * right.signum()));
    Ok(offsets.filter_map(|offset| start.moved(offset, LARGEST_SIZE)).collect())
}

/// The first two cells of `r3` or `c5`, from the left or the top.
fn line_named(word: &str) -> Option<[Cell; 2]> {
    let number = word.get(1..)?.parse().ok()?;
    match &word[..1] {
        "r" => Some([Cell::new(number, 1)?, Cell::new(number, 2)?]),
        "c" => Some([Cell::new(1, number)?, Cell::new(2, number)?]),
        _ => None,
    }
}

fn cell_named(name: &str) -> Option<Cell> {
    let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    Cell::new(row.parse().ok()?, column.parse().ok()?)
}
