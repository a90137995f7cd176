//! Grids of another size than 9x9.
//!
//! One line cannot tell: `1..4` may be a row of a 4x4, a heading, or a row of a 9x9 that was cut
//! short. So from a line that could start such a grid, the rows are held until they end. If they are
//! then as many as they are wide, or nearly, they are a grid or its error. Otherwise they go back, to
//! be read as if they had never been held.

mod row;

use super::cell_list;
use crate::format::Format;
use crate::format::read::alphabets::other_side;
use crate::format::read::alphabets::{self, Written};
use crate::format::read::{ReadError, Reading, notation, symbols};
use crate::rules::{Rule, RuleKind, SIZES};
use row::Row;

/// Grids with no gap between them are taken after so many lines.
const MOST_HELD: usize = 200;

pub(super) struct HeldLine {
    pub written: String,
    pub line: u64,
}

/// What held lines have turned out to be.
pub(super) enum Outcome {
    Grid(Reading),
    /// A line of blanks alone, which is more often a rule than an empty grid.
    PerhapsGrid(Reading),
    Other(HeldLine),
}

#[derive(Default)]
pub(super) struct Squares {
    held: Vec<HeldLine>,
    /// Of each row that is held.
    widths: Vec<usize>,
    rows_since_gap: usize,
}

impl Squares {
    pub fn is_idle(&self) -> bool {
        self.held.is_empty()
    }

    /// Holds the line if it may belong to such a grid. If not, what is held must be taken.
    pub fn add(&mut self, text: &str, line: u64) -> bool {
        let width = Row::parse(text)
            .map(|row| row.cells.len())
            .filter(|_| !row::is_frame(text) && !notation::is_signed(text));
        let belongs = match width {
            Some(width) if self.is_idle() => {
                width != 9 && (SIZES.contains(&width) || other_side(width).is_some())
            }
            None if self.is_idle() => false,
            Some(width) => {
                let usual = commonest(&self.widths);
                let is_full =
                    self.held.len() >= if self.is_whole() { MOST_HELD } else { 2 * MOST_HELD };
                let starts_another = width != usual && self.is_whole();
                !(is_full || starts_another || usual == 9 || !SIZES.contains(&usual))
            }
            None if text.trim().is_empty() => {
                // A gap may part two bands, but nearly a whole grid is no band.
                let is_band = 2 * self.rows_since_gap <= commonest(&self.widths);
                is_band && !self.is_whole() && self.held.len() < MOST_HELD
            }
            None => row::is_frame(text) && self.held.len() < 2 * MOST_HELD,
        };
        if belongs {
            self.held.push(HeldLine { written: text.to_owned(), line });
            self.widths.extend(width);
            self.rows_since_gap = if text.trim().is_empty() {
                0
            } else {
                self.rows_since_gap + usize::from(width.is_some())
            };
        }
        belongs
    }

    /// Whether someone who has typed what is held may be waiting for an answer.
    pub fn is_complete(&self) -> bool {
        let mut rows = self.held.iter().filter_map(|held| Row::parse(&held.written));
        self.is_whole() || commonest(&self.widths) == 9 || rows.all(|row| is_one_line_grid(&row))
    }

    pub fn ends_in_row(&self) -> bool {
        self.rows_since_gap > 0
    }

    fn is_whole(&self) -> bool {
        let usual = commonest(&self.widths);
        usual > 0
            && self.widths.iter().skip_while(|&&width| width != usual).count().is_multiple_of(usual)
            || self.widths.len() == usual
    }

    /// `is_continued` if a row of a 9x9 that may have been cut short touches the last line.
    pub fn take(&mut self, is_continued: bool) -> Vec<Outcome> {
        let Squares { held, widths, .. } = std::mem::take(self);
        let (skipped, outcomes) = read(&held, commonest(&widths))
            .filter(|_| !(is_continued && commonest(&widths) < 9))
            .unwrap_or((held.len(), Vec::new()));
        held.into_iter().take(skipped).map(Outcome::Other).chain(outcomes).collect()
    }
}

fn commonest(widths: &[usize]) -> usize {
    let latest = &widths[widths.len().saturating_sub(8)..];
    let count = |width: &&usize| latest.iter().filter(|other| other == width).count();
    latest.iter().max_by_key(count).copied().unwrap_or(0)
}

/// Sixteen cells are a 4x4 if their digits are small enough, and otherwise a row of a 16x16.
fn is_one_line_grid(row: &Row) -> bool {
    other_side(row.cells.len()).is_some_and(|side| {
        let fits = |text: &str| {
            text.chars().all(symbols::is_blank)
                || text.parse().is_ok_and(|digit: usize| digit <= side)
        };
        side > 5 && !row.is_hollow() || row.cells.iter().all(|cell| fits(cell.text))
    })
}

type Rows<'a> = Vec<(u64, Row<'a>)>;

/// How many lines at the start are something else, and the grids. `None` if all are something else.
fn read(held: &[HeldLine], size: usize) -> Option<(usize, Vec<Outcome>)> {
    let mut rows = rows_of(held, size);
    let has_digit =
        |row: &Row| row.cells.iter().any(|cell| !cell.text.chars().all(symbols::is_blank));
    let is_empty_grid = rows.len() == size && !rows.iter().any(|(_, row)| has_digit(row));
    if !is_empty_grid && rows.iter().all(|(_, row)| is_one_line_grid(row)) {
        let outcome = |one: &(u64, Row)| match has_digit(&one.1) {
            true => Outcome::Grid(record(std::slice::from_ref(one), Format::Line)),
            false => Outcome::PerhapsGrid(record(std::slice::from_ref(one), Format::Line)),
        };
        return Some((0, rows.iter().map(outcome).collect()));
    }
    let headings = rows.iter().take_while(|(_, row)| row.cells.len() != size).count();
    if rows.len() != size && (rows.len() - headings).is_multiple_of(size) {
        rows.drain(..headings);
    }
    let first_line = rows.first()?.0;
    let skipped = held.iter().take_while(|held| held.line < first_line).count();
    let size = size - strip_margin(&mut rows, size);
    let size = size - usize::from(strip_labels(&mut rows));
    if !SIZES.contains(&size) || is_classic(held, &rows, size) {
        return None;
    }
    let odd_row = rows.iter().find(|(_, row)| row.cells.len() != size);
    let odd_rows = rows.iter().filter(|(_, row)| row.cells.len() != size).count();
    let error = match odd_row {
        None if rows.len().is_multiple_of(size) => {
            return Some((
                skipped,
                rows.chunks(size).map(|rows| Outcome::Grid(grid(rows))).collect(),
            ));
        }
        _ if rows.len() < size - size / 4
            || size < 9 && (rows.len() > size + 1 || odd_rows > 1) =>
        {
            return None;
        }
        Some((line, row)) => ReadError::malformed(format!(
            "this row of a {size}x{size} has {} cells",
            row.cells.len()
        ))
        .on_line(*line),
        None => ReadError::malformed(format!(
            "this grid has {} rows of {size} cells, not {size}",
            rows.len()
        ))
        .on_line(first_line),
    };
    Some((skipped, vec![Outcome::Grid(Err(error))]))
}

/// Dashes are a row where the other rows have them for blanks, and hollow rows count if they must.
fn rows_of(held: &[HeldLine], size: usize) -> Rows<'_> {
    let parsed = held.iter().filter_map(|held| {
        Some((held.line, Row::parse(&held.written)?, row::is_frame(&held.written)))
    });
    let is_used = |sign: &str| {
        parsed
            .clone()
            .any(|(_, row, is_frame)| !is_frame && row.cells.iter().any(|cell| cell.text == sign))
    };
    let is_row = |row: &Row| row.cells.len() == size && is_used(row.cells[0].text);
    let rows = parsed.clone().filter(|(_, row, is_frame)| !is_frame || is_row(row));
    let mut rows = Vec::from_iter(rows.map(|(line, row, _)| (line, row)));
    let solid = rows.iter().filter(|(_, row)| !row.is_hollow()).count();
    if solid > 0 && solid.is_multiple_of(size) {
        rows.retain(|(_, row)| !row.is_hollow());
    }
    while !rows.len().is_multiple_of(size)
        && rows.len() > size
        && rows.pop_if(|(_, row)| row.is_hollow()).is_some()
    {}
    rows
}

/// Takes off the empty columns at the right that make the rows wider than they are many, and counts them.
fn strip_margin(rows: &mut Rows, width: usize) -> usize {
    let height = rows.len();
    let is_margin = |(_, row): &(u64, Row)| {
        row.cells.len() == width && row.cells[height..].iter().all(|cell| cell.text.is_empty())
    };
    if height >= width || !rows.iter().all(is_margin) {
        return 0;
    }
    rows.iter_mut().for_each(|(_, row)| row.cells.truncate(height));
    width - height
}

/// Takes off a first row and a first column that both count up, as a spreadsheet's labels do.
fn strip_labels(rows: &mut Rows) -> bool {
    fn counts_up<'a>(labels: impl Iterator<Item = &'a str> + Clone) -> bool {
        let number = |label: &str| label.parse().ok().or(u32::from_str_radix(label, 36).ok());
        labels
            .clone()
            .zip(labels.skip(1))
            .all(|(label, next)| number(label).is_some_and(|it| number(next) == Some(it + 1)))
    }
    let is_labelled = rows.len() > 4
        && counts_up(rows[0].1.cells.iter().skip(1).map(|cell| cell.text))
        && counts_up(rows[1..].iter().map(|(_, row)| row.cells[0].text))
        && (rows[0].1.cells[0].text.is_empty()
            || rows[0].1.cells[1].text == rows[1].1.cells[0].text);
    if is_labelled {
        rows.remove(0);
        rows.iter_mut().for_each(|(_, row)| _ = row.cells.remove(0));
    }
    is_labelled
}

/// A list of cells, a 9x9 with a fault in every row, or one in the corner of a wider sheet.
fn is_classic(held: &[HeldLine], rows: &Rows, size: usize) -> bool {
    let is_list = size == 5
        && held.iter().filter(|held| cell_list::starts_record(&held.written)).count() + 1
            >= rows.len();
    let beyond_labels = if size > 11 { 11 } else { size - 1 };
    let uses_width = size < 9
        || rows
            .iter()
            .any(|(_, row)| row.cells.iter().skip(beyond_labels).any(|cell| !cell.text.is_empty()));
    let has_nines = rows.len().is_multiple_of(9)
        && rows.len() != size
        && !(size < 8 && rows.len().is_multiple_of(size));
    size == 9 || is_list || !uses_width || has_nines && size < 12
}

/// Bars or gaps may show that the boxes are taller than wide.
fn grid(rows: &[(u64, Row)]) -> Reading {
    let record = record(rows, Format::Grid)?;
    let (size, drawn) = (rows.len(), rows[0].1.box_width);
    let usual = record.puzzle.rules().layout().boxes().map(|(_, width)| width);
    match drawn.filter(|&width| {
        Some(width) != usual
            && size.is_multiple_of(width)
            && rows.iter().all(|(_, row)| row.box_width == drawn)
    }) {
        Some(width) => record
            .ruled([Rule::new(RuleKind::BOXES).with_values([(size / width) as i32, width as i32])]),
        None => Ok(record),
    }
}

fn record(rows: &[(u64, Row)], format: Format) -> Reading {
    let cells = rows.iter().flat_map(|(line, row)| {
        row.cells.iter().map(|&token| Written { token, line: Some(*line) })
    });
    alphabets::record(&Vec::from_iter(cells), format).map_err(|error| error.on_line(rows[0].0))
}
