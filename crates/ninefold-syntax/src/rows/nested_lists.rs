//! Grids as programs write them: `board = [[5, 3, None, …], …]`. Each innermost list is a row,
//! however it is spread over lines.

use ninefold_base::classic::ClassicDigit;
use ninefold_base::{Digit, LARGEST_SIZE};

use super::row::{Row, RowCell, Slot, Style};
use crate::symbols::is_blank;
use crate::token::Token;

/// No row or flat grid is longer, so a list that is never closed holds no more than this.
const LONGEST_LIST: usize = LARGEST_SIZE * LARGEST_SIZE;

/// The rows of the smallest grid.
const FEWEST_ROWS: usize = 4;

/// Collects the rows of a program's nested lists, a line at a time.
#[derive(Default)]
pub struct NestedLists {
    /// The innermost list, while it is open.
    open: Option<Row>,
}

/// What a line adds to the lists.
pub enum Listed {
    /// The rows that end on the line, if any do.
    Rows(Vec<Row>),
    /// The rows of whole grids that start and end on the line.
    Grids(Vec<Row>),
    /// The line is not part of a list.
    Nothing,
}

enum Lexeme {
    Open,
    Close,
    Cell(RowCell),
}

impl NestedLists {
    /// Whether no list is open.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.open.is_none()
    }

    /// Takes the line with this number.
    pub fn add_line(&mut self, text: &str, line: u64) -> Listed {
        let is_in_list = self.open.as_ref().is_some_and(|row| row.cells.len() < LONGEST_LIST);
        let Some(lexemes) = lexemes(Token::line(text), is_in_list) else { return Listed::Nothing };
        let mut rows = Vec::new();
        let mut depth = 0;
        for lexeme in lexemes {
            match lexeme {
                Lexeme::Open => {
                    rows.extend(self.close());
                    let cells = Vec::new();
                    self.open =
                        Some(Row { line, cells, style: Style::Sheet, may_be_heading: false });
                    depth += 1;
                }
                Lexeme::Close => {
                    rows.extend(self.close());
                    depth -= 1;
                }
                Lexeme::Cell(cell) => {
                    let Some(row) = &mut self.open else { return Listed::Nothing };
                    row.cells.push(cell);
                }
            }
        }
        let are_whole_grids = depth == 0 && rows.len() >= FEWEST_ROWS && rows[0].line == line;
        if are_whole_grids { Listed::Grids(rows) } else { Listed::Rows(rows) }
    }

    /// Ends the open list, and returns it as a row. A flat list of a whole grid gives nine rows.
    pub fn close(&mut self) -> Vec<Row> {
        let Some(list) = self.open.take() else { return Vec::new() };
        let width = if list.cells.len().is_multiple_of(9) { 9 } else { list.cells.len() };
        list.cells.chunks(width).map(|cells| Row { cells: cells.to_vec(), ..list }).collect()
    }
}

/// `None` unless the line has only brackets, and cells between commas, with code around them.
fn lexemes(line: Token, is_in_list: bool) -> Option<Vec<Lexeme>> {
    let list = without_code(line, is_in_list)?;
    let may_be_large = is_in_list || list.text.matches(',').count() > 9;
    let bracket = |(symbol, _)| if "[{(".contains(symbol) { Lexeme::Open } else { Lexeme::Close };
    let mut lexemes = Vec::new();
    for field in list.fields(|symbol| symbol == ',') {
        let cell = field.trim(&[' ', '\t', '[', ']', '{', '}', '(', ')']);
        let mut brackets =
            field.chars().filter(|(symbol, _)| "[]{}()".contains(*symbol)).peekable();
        while let Some(before) = brackets.next_if(|&(_, column)| column < cell.column) {
            lexemes.push(bracket(before));
        }
        if !cell.text.is_empty() {
            let slot = slot(cell.text, may_be_large)?;
            lexemes.push(Lexeme::Cell(RowCell { slot, column: cell.column }));
        }
        lexemes.extend(brackets.map(bracket));
    }
    // Empty fields are a spreadsheet's blanks, and `(3)` or `[1]` alone is a heading.
    let has_empty_field = list.text.replace([' ', '\t'], "").contains(",,");
    let is_heading = !is_in_list
        && !list.text.contains(',')
        && lexemes.iter().any(|lexeme| matches!(lexeme, Lexeme::Cell(_)));
    (!has_empty_field && !is_heading).then_some(lexemes)
}

/// Drops what declares or prints the list, such as `int grid[9][9] =` or `np.array(`, and a comment.
fn without_code(line: Token, is_in_list: bool) -> Option<Token> {
    let end = [" #", "//", ";", "dtype"].iter().filter_map(|sign| line.text.find(sign)).min();
    let (text, after) = line.text.split_at(end.unwrap_or(line.text.len()));
    // One semicolon ends a statement, but several separate a spreadsheet's fields.
    if after.starts_with(';') && after.matches(';').count() > 1 {
        return None;
    }
    let text = text.trim_end();
    let value_start = text.rfind(['=', ':']).map_or(0, |sign| sign + 1);
    let (declaration, value) = text.split_at(value_start);
    let is_declared = declaration.contains(char::is_alphabetic);
    if !declaration.is_empty() && !is_declared {
        return None;
    }
    if is_in_list && !is_declared {
        return Some(Token::line(text));
    }
    let list_start = value.find(['[', '{']).or(value.find('('))?;
    let call = value[..list_start].trim();
    let is_call =
        call.is_empty() || call.ends_with('(') || call.starts_with("new ") || call == "vec!";
    let (code, list) = text.split_at(value_start + list_start);
    is_call.then(|| Token { text: list, column: code.chars().count() + 1 })
}

/// `None` if the item is not a cell. A number such as 12 is a cell only in a list that may be a large
/// grid's. In a row of nine it is pencil marks, and the line is read as an ordinary row.
fn slot(item: &str, may_be_large: bool) -> Option<Slot> {
    if ["none", "null", "nil"].iter().any(|word| item.eq_ignore_ascii_case(word)) {
        return Some(Slot::Blank('.'));
    }
    let unquoted = item.trim_matches(['"', '\'']).trim();
    let text = match unquoted.strip_suffix(".0").or(unquoted.strip_suffix('.')) {
        Some(whole_number) if !whole_number.is_empty() => whole_number,
        _ => unquoted,
    };
    let mut symbols = text.chars();
    match (symbols.next(), symbols.next()) {
        (None, _) => Some(Slot::Blank('.')),
        (Some(sign), None) if is_blank(sign) => Some(Slot::Blank(sign)),
        (Some(symbol), None) => {
            Some(Digit::from_char(symbol).map_or(Slot::Stray(symbol), Slot::Given))
        }
        (Some(first), _) if may_be_large && matches!(text.parse(), Ok(10..=25)) => {
            Some(Slot::Stray(first))
        }
        _ => None,
    }
}
