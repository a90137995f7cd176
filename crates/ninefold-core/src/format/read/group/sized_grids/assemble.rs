//! Makes grids of other sizes than 9x9 from the lines that were held for them.

use ninefold_syntax::rows::{SizedRow, is_frame};
use ninefold_syntax::symbols::is_blank;

use crate::format::Format;
use crate::format::read::alphabets::{self, Written, other_side};
use crate::format::read::group::rows::{LABELLED_WIDTH, cell_list};
use crate::format::read::line::{Line, LineKind};
use crate::format::read::stage::Part;
use crate::format::read::{ReadError, Reading};
use crate::rules::{Rule, RuleKind, SIZES};

/// What the held lines turn out to be.
pub(super) struct Grids {
    /// How many lines at the start are something else, such as headings.
    pub lines_above: usize,
    /// The grids that the other lines make, or their error.
    pub parts: Vec<Part>,
}

struct NumberedRow<'a> {
    line: u64,
    row: SizedRow<'a>,
}

impl Grids {
    pub fn error(lines_above: usize, error: ReadError) -> Grids {
        Grids { lines_above, parts: vec![Part::Record(Err(error))] }
    }
}

impl NumberedRow<'_> {
    fn width(&self) -> usize {
        self.row.cells.len()
    }

    fn cell(&self, column: usize) -> &str {
        self.row.cells[column].text
    }

    /// Whether anything is written in this column or after it.
    fn is_written_from(&self, column: usize) -> bool {
        self.row.cells.iter().skip(column).any(|cell| !cell.text.is_empty())
    }
}

/// Reads lines whose rows mostly have this width, which is 0 if they all look like frames. `None` if
/// they are not grids of another size.
pub(super) fn grids(held: &[Line], width: usize) -> Option<Grids> {
    let width = if width == 0 { width_of_blank_grid(held)? } else { width };
    let mut rows = rows_of(held, width);
    let is_empty_grid = rows.len() == width && !rows.iter().any(|one| one.row.has_digit());
    if !is_empty_grid && rows.iter().all(|one| is_one_line_grid(&one.row)) {
        return Some(Grids { lines_above: 0, parts: rows.iter().map(one_line_grid).collect() });
    }
    remove_headings(&mut rows, width);
    let first_line = rows.first()?.line;
    let lines_above = held.iter().take_while(|line| line.number < first_line).count();
    let margin = remove_margin(&mut rows, width);
    let labels = remove_labels(&mut rows);
    let size = width - margin - labels;
    if !SIZES.contains(&size) || is_really_classic(held, &rows, size) {
        return None;
    }
    if rows.len().is_multiple_of(size) && rows.iter().all(|row| row.width() == size) {
        let parts = rows.chunks(size).map(|rows| Part::Record(grid(rows))).collect();
        return Some(Grids { lines_above, parts });
    }
    Some(Grids::error(lines_above, damage(&rows, size, first_line)?))
}

/// Whether a line is a whole grid. Sixteen cells are a 4x4 if their digits are small enough, and
/// otherwise a row of a 16x16. The same goes for 25 cells.
pub(super) fn is_one_line_grid(row: &SizedRow) -> bool {
    let Some(side) = other_side(row.cells.len()) else { return false };
    let is_too_long_for_a_row = side > 5 && !row.is_unwritten();
    let fits = |text: &str| {
        text.chars().all(is_blank) || text.parse().is_ok_and(|digit: usize| digit <= side)
    };
    is_too_long_for_a_row || row.cells.iter().all(|cell| fits(cell.text))
}

fn one_line_grid(one: &NumberedRow) -> Part {
    match record(std::slice::from_ref(one), Format::Line) {
        Ok(empty) if !one.row.has_digit() => {
            Part::Line(Line::without_text(LineKind::Blanks(Box::new(empty)), one.line))
        }
        reading => Part::Record(reading),
    }
}

/// The error for rows that are nearly a grid of this size. `None` if they are too unlike one.
fn damage(rows: &[NumberedRow], size: usize, first_line: u64) -> Option<ReadError> {
    let height = rows.len();
    let bad_rows = Vec::from_iter(rows.iter().filter(|row| row.width() != size));
    let has_too_few_rows = height < size - size / 4;
    // Narrow rows may also be those of a 9x9, cut short, so they are allowed only one fault.
    let may_be_classic = size < 9 && (height > size + 1 || bad_rows.len() > 1);
    if has_too_few_rows || may_be_classic {
        return None;
    }
    Some(match bad_rows.first() {
        Some(row) => {
            let reason = format!("this row of a {size}x{size} has {} cells", row.width());
            ReadError::malformed(reason).on_line(row.line)
        }
        None => {
            let reason = format!("this grid has {height} rows of {size} cells, not {size}");
            ReadError::malformed(reason).on_line(first_line)
        }
    })
}

/// The size of an empty grid whose blanks look like a frame, such as four rows of `_ _ _ _`.
fn width_of_blank_grid(held: &[Line]) -> Option<usize> {
    let width = SizedRow::parse(&held.first()?.text)?.cells.len();
    let is_square = held.len() == width && held.iter().all(|line| line.text == held[0].text);
    is_square.then_some(width)
}

/// The lines that are rows. Dashes are a row where the other rows have them for blanks, and a row of
/// empty fields counts only if the grid needs it.
fn rows_of(held: &[Line], width: usize) -> Vec<NumberedRow<'_>> {
    let plain_rows = || {
        let lines = held.iter().filter(|line| !is_frame(&line.text));
        lines.filter_map(|line| SizedRow::parse(&line.text))
    };
    let may_be_blank = |sign: &str| {
        plain_rows().next().is_none()
            || plain_rows().any(|row| row.cells.iter().any(|cell| cell.text == sign))
    };
    let mut rows = Vec::new();
    for line in held {
        let Some(row) = SizedRow::parse(&line.text) else { continue };
        if !is_frame(&line.text) || (row.cells.len() == width && may_be_blank(row.cells[0].text)) {
            rows.push(NumberedRow { line: line.number, row });
        }
    }
    // A title may be underlined with as many dashes as a row has cells.
    let has_one_too_many = rows.len() > 1 && rows.len() % width == 1;
    if has_one_too_many && rows[0].line == held[0].number && is_frame(&held[0].text) {
        rows.remove(0);
    }
    remove_spare_unwritten_rows(&mut rows, width);
    rows
}

fn remove_spare_unwritten_rows(rows: &mut Vec<NumberedRow>, width: usize) {
    let written = rows.iter().filter(|one| !one.row.is_unwritten()).count();
    if written > 0 && written.is_multiple_of(width) {
        rows.retain(|one| !one.row.is_unwritten());
    }
    while rows.len() > width
        && !rows.len().is_multiple_of(width)
        && rows.last().is_some_and(|last| last.row.is_unwritten())
    {
        rows.pop();
    }
}

/// Removes the leading rows of another width, if whole grids are left.
fn remove_headings(rows: &mut Vec<NumberedRow>, width: usize) {
    let headings = rows.iter().take_while(|row| row.width() != width).count();
    if rows.len() != width && (rows.len() - headings).is_multiple_of(width) {
        rows.drain(..headings);
    }
}

/// Removes the empty columns at the right that make the grid wider than it is high. Returns how many
/// there were.
fn remove_margin(rows: &mut [NumberedRow], width: usize) -> usize {
    let height = rows.len();
    let has_margin = |row: &NumberedRow| row.width() == width && !row.is_written_from(height);
    if height >= width || !rows.iter().all(has_margin) {
        return 0;
    }
    for one in rows {
        one.row.cells.truncate(height);
    }
    width - height
}

/// Removes a first row and a first column that both count up, as a spreadsheet's labels do. Returns
/// how many columns that was.
fn remove_labels(rows: &mut Vec<NumberedRow>) -> usize {
    if rows.len() <= *SIZES.start() {
        return 0;
    }
    let top = &rows[0];
    let is_labelled = counts_up((1..top.width()).map(|column| top.cell(column)))
        && counts_up(rows[1..].iter().map(|row| row.cell(0)))
        && (top.cell(0).is_empty() || top.cell(1) == rows[1].cell(0));
    if !is_labelled {
        return 0;
    }
    rows.remove(0);
    for one in rows {
        one.row.cells.remove(0);
    }
    1
}

/// Whether each label is the number or the letter after the one before it.
fn counts_up<'a>(labels: impl Iterator<Item = &'a str> + Clone) -> bool {
    let value = |label: &str| label.parse().ok().or(u32::from_str_radix(label, 36).ok());
    let mut pairs = labels.clone().zip(labels.skip(1));
    pairs.all(|(label, next)| value(label).is_some_and(|first| value(next) == Some(first + 1)))
}

/// Whether the rows are a 9x9 after all: a list of its cells, one in the corner of a wider sheet, or
/// one with a fault in every row.
fn is_really_classic(held: &[Line], rows: &[NumberedRow], size: usize) -> bool {
    let height = rows.len();
    let cell_lines = || held.iter().filter(|line| cell_list::starts_record(&line.text)).count();
    let is_cell_list = size == cell_list::NUMBERS_PER_CELL && cell_lines() + 1 >= height;
    let first_spare_column = LABELLED_WIDTH.min(size - 1);
    let is_in_wider_sheet =
        size > 9 && !rows.iter().any(|row| row.is_written_from(first_spare_column));
    let makes_small_grids = size < 8 && height.is_multiple_of(size);
    let has_nine_bad_rows = size < 12 && height.is_multiple_of(9) && !makes_small_grids;
    size == 9 || is_cell_list || is_in_wider_sheet || has_nine_bad_rows
}

/// Bars or gaps in the rows may show that the boxes have another shape than the usual one.
fn grid(rows: &[NumberedRow]) -> Reading {
    let record = record(rows, Format::Grid)?;
    let size = rows.len();
    let Some(width) = rows[0].row.box_width else { return Ok(record) };
    let usual_width = record.puzzle.rules().layout().boxes().map(|(_, width)| width);
    let are_boxes =
        size.is_multiple_of(width) && rows.iter().all(|one| one.row.box_width == Some(width));
    if !are_boxes || Some(width) == usual_width {
        return Ok(record);
    }
    let height = size / width;
    record.with_rules([Rule::new(RuleKind::BOXES).with_values([height as i32, width as i32])])
}

fn record(rows: &[NumberedRow], format: Format) -> Reading {
    let mut cells = Vec::new();
    for one in rows {
        cells.extend(one.row.cells.iter().map(|&token| Written { token, line: Some(one.line) }));
    }
    alphabets::record(&cells, format).map_err(|error| error.on_line(rows[0].line))
}
