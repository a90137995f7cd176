//! Grids of another size than 9x9.
//!
//! One line cannot tell: `1..4` may be a row of a 4x4, a heading, or a row of a 9x9 that was cut
//! short. So from a line that could start such a grid, the rows are held until they end. If they are
//! then as many as they are wide, or nearly, they are a grid or its error. Otherwise they go back, to
//! be read as if they had never been held.

mod row;

use row::Row;

use super::rows::cell_list;
use crate::format::Format;
use crate::format::read::alphabets::{self, Written, other_side};
use crate::format::read::classify::{Kind, Line};
use crate::format::read::stage::{Part, Stage};
use crate::format::read::{ReadError, Reading, accidents, notation, symbols};
use crate::rules::{Rule, RuleKind, SIZES};

/// Grids with no gap between them are taken after so many lines.
const MOST_HELD: usize = 200;

#[derive(Default)]
pub(crate) struct Squares {
    held: Vec<Line>,
    /// Of each row that is held.
    widths: Vec<usize>,
    rows_since_gap: usize,
    /// How many rows of a 9x9 have just been passed on. While they go on, no line starts a square.
    classic_rows: usize,
    is_in_classic: bool,
}

impl Stage for Squares {
    fn take(&mut self, part: Part, out: &mut Vec<Part>) {
        match part {
            Part::Line(line) => self.take_line(line, out),
            Part::Pause if !self.is_complete() => out.push(Part::Pause),
            other => {
                self.flush(false, out);
                self.is_in_classic &= matches!(other, Part::Pause);
                out.push(other);
            }
        }
    }

    fn is_idle(&self) -> bool {
        self.held.is_empty()
    }
}

impl Squares {
    fn take_line(&mut self, line: Line, out: &mut Vec<Part>) {
        let is_classic_row = matches!(line.kind, Kind::Row(_));
        // This is the quick way through for the rows of a 9x9.
        if self.is_idle() && self.is_in_classic {
            return self.pass_on(line, out);
        }
        let width = width_of(&line);
        if !self.is_idle() && !self.goes_on_with(&line, width) {
            self.flush(self.rows_since_gap > 0 && is_classic_row, out);
        }
        if self.is_idle() && (self.is_in_classic || !may_start(&line, width)) {
            return self.pass_on(line, out);
        }
        self.widths.extend(width);
        self.rows_since_gap += usize::from(width.is_some());
        if line.is_gap() {
            self.rows_since_gap = 0;
        }
        self.held.push(line);
    }

    fn goes_on_with(&self, line: &Line, width: Option<usize>) -> bool {
        let usual = commonest(&self.widths);
        match width {
            // Only frames are held, which may be rows of blanks.
            _ if self.widths.is_empty() => may_start(line, width) && self.held.len() < MOST_HELD,
            Some(_) if accidents::is_unfinished_samurai(&self.widths) => true,
            Some(width) => {
                let is_full =
                    self.held.len() >= if self.is_whole() { MOST_HELD } else { 2 * MOST_HELD };
                let starts_another = width != usual && self.is_whole();
                !(is_full || starts_another || usual == 9 || !SIZES.contains(&usual))
            }
            None if line.is_gap() => {
                // A gap may part two bands, but nearly a whole grid is no band.
                let is_band = 2 * self.rows_since_gap <= usual && !self.is_whole();
                let goes_on = is_band || accidents::is_unfinished_samurai(&self.widths);
                goes_on && self.held.len() < MOST_HELD
            }
            None => row::is_frame(&line.text) && self.held.len() < 2 * MOST_HELD,
        }
    }

    /// Whether someone who has typed what is held may be waiting for an answer.
    fn is_complete(&self) -> bool {
        let mut rows = self.held.iter().filter_map(|held| Row::parse(&held.text));
        self.is_whole() || commonest(&self.widths) == 9 || rows.all(|row| is_one_line_grid(&row))
    }

    fn is_whole(&self) -> bool {
        let usual = commonest(&self.widths);
        let alike = self.widths.iter().skip_while(|&&width| width != usual).count();
        usual > 0 && (alike.is_multiple_of(usual) || self.widths.len() == usual)
    }

    /// `is_continued` if a row of a 9x9 that may have been cut short touches the last line.
    fn flush(&mut self, is_continued: bool, out: &mut Vec<Part>) {
        let mut held = std::mem::take(&mut self.held);
        let widths = std::mem::take(&mut self.widths);
        self.rows_since_gap = 0;
        let gap = held.pop_if(|line| line.is_gap());
        let size = commonest(&widths);
        let grids = if accidents::is_ragged_samurai(&widths) {
            Some((0, vec![Part::Record(Err(accidents::samurai().on_line(held[0].number)))]))
        } else if is_continued && size < 9 {
            None
        } else {
            read(&held, size)
        };
        let (others, grids) = grids.unwrap_or((held.len(), Vec::new()));
        for line in held.into_iter().take(others) {
            self.pass_on(line, out);
        }
        self.is_in_classic &= grids.is_empty();
        out.extend(grids);
        if let Some(gap) = gap {
            self.pass_on(gap, out);
        }
    }

    fn pass_on(&mut self, line: Line, out: &mut Vec<Part>) {
        match &line.kind {
            _ if cell_list::terminator(&line.text).is_some() => self.is_in_classic = false,
            // A longer line is a program's list of a whole grid.
            Kind::Row(row) if row.only_blank() != Some(' ') && row.slots.len() < 81 => {
                self.classic_rows += 1;
                self.is_in_classic =
                    !row.may_be_heading || row.is_whole() || self.classic_rows >= 3;
            }
            Kind::Frame => {}
            _ => {
                self.classic_rows = 0;
                self.is_in_classic = false;
            }
        }
        out.push(Part::Line(line));
    }
}

/// How many cells the line has, if it may be a row.
fn width_of(line: &Line) -> Option<usize> {
    let may_be_row = match &line.kind {
        Kind::Words(words) => words.doubts.is_empty(),
        Kind::Puzzle(reading) => {
            let is_nine = matches!(&**reading, Ok(record) if record.puzzle().rules().size() == 9);
            !is_nine && !notation::is_signed(&line.text)
        }
        Kind::Row(_) | Kind::Frame | Kind::Code | Kind::Gap | Kind::Blanks(_) => true,
        _ => false,
    };
    let row = (may_be_row && !row::is_frame(&line.text)).then(|| Row::parse(&line.text))??;
    Some(row.cells.len())
}

fn may_start(line: &Line, width: Option<usize>) -> bool {
    let is_frame = || !matches!(line.kind, Kind::Puzzle(_)) && row::is_frame(&line.text);
    let blanks = || Some(is_frame().then(|| Row::parse(&line.text))??.cells.len());
    let fits = |width| width != 9 && (SIZES.contains(&width) || other_side(width).is_some());
    width.or_else(blanks).is_some_and(fits)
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
fn read(held: &[Line], size: usize) -> Option<(usize, Vec<Part>)> {
    let size = if size == 0 { blank_square(held)? } else { size };
    let mut rows = rows_of(held, size);
    let has_digit =
        |row: &Row| row.cells.iter().any(|cell| !cell.text.chars().all(symbols::is_blank));
    let is_empty_grid = rows.len() == size && !rows.iter().any(|(_, row)| has_digit(row));
    if !is_empty_grid && rows.iter().all(|(_, row)| is_one_line_grid(row)) {
        let part = |one: &(u64, Row)| match record(std::slice::from_ref(one), Format::Line) {
            Ok(empty) if !has_digit(&one.1) => {
                Part::Line(Line::of_kind(Kind::Blanks(Box::new(empty)), one.0))
            }
            reading => Part::Record(reading),
        };
        return Some((0, rows.iter().map(part).collect()));
    }
    let headings = rows.iter().take_while(|(_, row)| row.cells.len() != size).count();
    if rows.len() != size && (rows.len() - headings).is_multiple_of(size) {
        rows.drain(..headings);
    }
    let first_line = rows.first()?.0;
    let skipped = held.iter().take_while(|held| held.number < first_line).count();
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
                rows.chunks(size).map(|rows| Part::Record(grid(rows))).collect(),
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
    Some((skipped, vec![Part::Record(Err(error))]))
}

/// The size of an empty grid whose blanks look like a frame, such as four rows of `_ _ _ _`.
fn blank_square(held: &[Line]) -> Option<usize> {
    let width = Row::parse(&held.first()?.text)?.cells.len();
    let is_square = held.len() == width && held.iter().all(|line| line.text == held[0].text);
    is_square.then_some(width)
}

/// Dashes are a row where the other rows have them for blanks, and hollow rows count if they must.
fn rows_of(held: &[Line], size: usize) -> Rows<'_> {
    let parsed = held
        .iter()
        .filter_map(|held| Some((held.number, Row::parse(&held.text)?, row::is_frame(&held.text))));
    let is_used = |sign: &str| {
        parsed
            .clone()
            .any(|(_, row, is_frame)| !is_frame && row.cells.iter().any(|cell| cell.text == sign))
    };
    let has_only_frames = parsed.clone().all(|(_, _, is_frame)| is_frame);
    let is_row =
        |row: &Row| row.cells.len() == size && (has_only_frames || is_used(row.cells[0].text));
    let rows = parsed.clone().filter(|(_, row, is_frame)| !is_frame || is_row(row));
    let mut rows = Vec::from_iter(rows.map(|(line, row, _)| (line, row)));
    // A title may be underlined with as many dashes as a row has cells.
    if rows.len() % size == 1
        && rows.len() > 1
        && row::is_frame(&held[0].text)
        && rows[0].0 == held[0].number
    {
        rows.remove(0);
    }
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
fn is_classic(held: &[Line], rows: &Rows, size: usize) -> bool {
    let is_list = size == 5
        && held.iter().filter(|held| cell_list::starts_record(&held.text)).count() + 1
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
