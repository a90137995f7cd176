//! Grids as programs write them: `board = [[5, 3, None, …], …]`. Each innermost list is a row,
//! however it is spread over lines.

use ninefold_base::Digit;
use ninefold_base::classic::ClassicDigit;

use crate::format::read::classify::row::{Row, Slot, Style};
use crate::format::read::symbols::{Token, is_blank};

/// No row or flat grid is longer, so a list that is never closed holds no more than this.
const LONGEST_LIST: usize = 25 * 25;

#[derive(Default)]
pub(super) struct Lists {
    /// The innermost list, while it is open.
    open: Option<Row>,
}

pub(super) enum Listed {
    /// The rows that end on the line, if any do.
    Rows(Vec<Row>),
    /// The line holds whole grids.
    Grids(Vec<Row>),
    /// It is no part of a list.
    Foreign,
}

enum Part {
    Open,
    Close,
    Cell(Slot, usize),
}

impl Lists {
    pub fn is_idle(&self) -> bool {
        self.open.is_none()
    }

    pub fn line(&mut self, text: &str, line: u64) -> Listed {
        let may_go_on = self.open.as_ref().is_some_and(|row| row.slots.len() < LONGEST_LIST);
        let Some(parts) = parts(Token::line(text), may_go_on) else { return Listed::Foreign };
        let (mut rows, mut depth) = (Vec::new(), 0);
        for part in parts {
            match part {
                Part::Open => {
                    rows.extend(self.give_up());
                    self.open = Some(Row {
                        line,
                        slots: Vec::new(),
                        style: Style::Sheet,
                        may_be_heading: false,
                    });
                    depth += 1;
                }
                Part::Close => {
                    rows.extend(self.give_up());
                    depth -= 1;
                }
                Part::Cell(slot, column) => {
                    let Some(row) = &mut self.open else { return Listed::Foreign };
                    row.slots.push((slot, column));
                }
            }
        }
        // The smallest grid has four rows.
        let is_whole = depth == 0 && rows.len() >= 4 && rows[0].line == line;
        if is_whole { Listed::Grids(rows) } else { Listed::Rows(rows) }
    }

    /// Ends the open list. One that holds a whole grid gives its nine rows.
    pub fn give_up(&mut self) -> Vec<Row> {
        let Some(list) = self.open.take() else { return Vec::new() };
        let width = if list.slots.len().is_multiple_of(9) { 9 } else { list.slots.len() };
        let row = |slots: &[_]| Row { slots: slots.to_vec(), ..list };
        list.slots.chunks(width).map(row).collect()
    }
}

/// `None` unless the line has only brackets, and cells parted by commas, with code around them.
fn parts(line: Token, is_in_list: bool) -> Option<Vec<Part>> {
    let list = without_code(line, is_in_list)?;
    let is_long = is_in_list || list.text.matches(',').count() > 9;
    let mut parts = Vec::new();
    for field in list.fields(|symbol| symbol == ',') {
        let cell = field.trim(&[' ', '\t', '[', ']', '{', '}', '(', ')']);
        let mut brackets =
            field.chars().filter(|(symbol, _)| "[]{}()".contains(*symbol)).peekable();
        let bracket = |(symbol, _)| if "[{(".contains(symbol) { Part::Open } else { Part::Close };
        while let Some(before) = brackets.next_if(|&(_, column)| column < cell.column) {
            parts.push(bracket(before));
        }
        if !cell.text.is_empty() {
            parts.push(Part::Cell(slot(cell.text, is_long)?, cell.column));
        }
        parts.extend(brackets.map(bracket));
    }
    // Empty fields are a spreadsheet's blanks, and `(3)` or `[1]` alone is a heading.
    let has_empty_field = list.text.replace([' ', '\t'], "").contains(",,");
    let is_heading = !is_in_list
        && !list.text.contains(',')
        && parts.iter().any(|part| matches!(part, Part::Cell(..)));
    (!has_empty_field && !is_heading).then_some(parts)
}

/// Drops what declares or prints the list, such as `int grid[9][9] =` or `np.array(`, and a comment.
fn without_code(line: Token, is_in_list: bool) -> Option<Token> {
    let end = [" #", "//", ";", "dtype"].iter().filter_map(|sign| line.text.find(sign)).min();
    let text = line.text[..end.unwrap_or(line.text.len())].trim_end();
    if end.is_some_and(|end| {
        line.text[end..].starts_with(';') && line.text[end..].matches(';').count() > 1
    }) {
        return None;
    }
    let value = text.rfind(['=', ':']).map_or(0, |sign| sign + 1);
    let is_declared = value > 0 && text[..value].contains(char::is_alphabetic);
    let start = match is_in_list && !is_declared {
        true => 0,
        false => value + text[value..].find(['[', '{']).or(text[value..].find('('))?,
    };
    let call = text.get(value..start).unwrap_or_default().trim();
    let is_call =
        call.is_empty() || call.ends_with('(') || call.starts_with("new ") || call == "vec!";
    (is_call && (value == 0 || is_declared))
        .then(|| Token { text: &text[start..], column: text[..start].chars().count() + 1 })
}

/// In a row of nine, a number such as 12 is pencil marks, which are for `row` to read.
fn slot(cell: &str, is_long: bool) -> Option<Slot> {
    let unquoted = cell.trim_matches(['"', '\'']).trim();
    let unquoted = unquoted
        .strip_suffix(".0")
        .or(unquoted.strip_suffix('.'))
        .filter(|digit| !digit.is_empty())
        .unwrap_or(unquoted);
    let mut symbols = unquoted.chars();
    match (symbols.next(), symbols.next()) {
        (None, _) => Some(Slot::Blank('.')),
        _ if ["none", "null", "nil"].iter().any(|word| cell.eq_ignore_ascii_case(word)) => {
            Some(Slot::Blank('.'))
        }
        (Some(sign), None) if is_blank(sign) => Some(Slot::Blank(sign)),
        (Some(symbol), None) => {
            Some(Digit::from_char(symbol).map_or(Slot::Stray(symbol), Slot::Given))
        }
        // A digit of a larger grid.
        (Some(first), _) if is_long && matches!(unquoted.parse(), Ok(10..=25)) => {
            Some(Slot::Stray(first))
        }
        _ => None,
    }
}
