//! Finds a puzzle that is written on one line, among ids, ratings, solutions and comments.
//!
//! The line is cut into fields, and the one that is most like a puzzle is read. A field that is
//! nearly a puzzle gives an error, so that a damaged puzzle is never skipped as if it were a title.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use ninefold_base::{Alphabet, CompactSort, Digit, DigitSet, LARGEST_SIZE};
use ninefold_syntax::symbols::{is_blank, is_cell};
use ninefold_syntax::{Token, maps};

use super::accidents::FEWEST_GIVENS;
use super::fields::Findings;
use super::{ReadError, Reading, Record, accidents, alphabets, classic_grid, regions};
use crate::format::Format;
use crate::model::{Grid, Marks, Puzzle};
use crate::rules::Rules;

/// No title or id has a run of cells this long.
const SHORTEST_NEAR_PUZZLE: usize = 26;

/// The cells of a puzzle that has lost one row.
const NEARLY_WHOLE: usize = 81 - 9;

/// The cells of a 4x4, the smallest Sudoku.
const SHORTEST_FIELD: usize = 16;

/// The fields of a line after this many are not looked at.
const MOST_FIELDS: usize = 16;

/// These lengths are near enough to 729 to be meant as candidates, and to get their error.
const SUKAKU_LENGTHS: RangeInclusive<usize> = 700..=760;

/// How likely a field is to be its line's puzzle, from the likeliest down.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Puzzle,
    /// Part of a puzzle.
    Fragment,
    /// A grid of another size. A short one may be an id.
    OtherSize,
    /// It may be the solution of a puzzle beside it, even of a damaged one.
    FullGrid,
    Id,
}

impl Likeness {
    fn of(field: Token, reading: &Reading) -> Likeness {
        let blanks = count_blanks(field);
        match reading {
            Ok(record) if record.puzzle.grid().is_full() => Likeness::FullGrid,
            Ok(record) if record.puzzle.rules().size() != 9 => Likeness::OtherSize,
            _ if is_map(field) => Likeness::Id,
            Ok(_) => Likeness::Puzzle,
            Err(_) if blanks > 0 && field.width() >= NEARLY_WHOLE => Likeness::Puzzle,
            // An id has a zero in about one place of ten, and a puzzle is mostly blanks.
            Err(_) if blanks > field.width() / 3 => Likeness::Fragment,
            Err(_) => Likeness::Id,
        }
    }
}

/// `None` if nothing on the line is a puzzle or nearly one. The caller sets the record's line.
pub(super) fn read(text: &str) -> Option<Reading> {
    let spread_out = in_even_groups(text)
        .or_else(|| in_81_fields(text))
        .or_else(|| with_spaces_for_blanks(text));
    match spread_out {
        Some(grid) => Some(grid.map(|grid| Record::new(grid, Format::Line, 1))),
        None => among_fields(&separate_map(text)),
    }
}

/// 81 cells in groups of one size: cells, triads, rows or bands.
fn in_even_groups(text: &str) -> Option<Result<Grid, ReadError>> {
    let groups = Token::line(text).words(separates_groups);
    let width = groups.clone().next()?.width();
    let are_even = width < 81
        && groups.clone().all(|group| group.width() == width)
        && groups.clone().count() * width == 81;
    let are_cells = are_even && groups.clone().all(|group| group.text.chars().all(is_cell));
    if !are_cells {
        return None;
    }
    let is_frame = !has_figure(text) && !text.contains('.');
    let is_row_of_marks = groups.clone().all(|group| group.text == "123456789");
    (!is_frame && !is_row_of_marks).then(|| classic_grid::of_cells(groups.flat_map(Token::chars)))
}

/// A spreadsheet's row with a field for each cell, where a blank may be an empty field.
fn in_81_fields(text: &str) -> Option<Result<Grid, ReadError>> {
    let fields = Token::line(text).fields(|symbol| matches!(symbol, ',' | ';' | '\t'));
    let fields = fields.map(|field| field.trim(&[' ', '"']));
    let is_grid = has_figure(text)
        && fields.clone().count() == 81
        && fields.clone().all(|field| field.width() <= 1);
    let cells = fields.map(|field| (field.text.chars().next().unwrap_or('.'), field.column));
    is_grid.then(|| classic_grid::of_cells(cells))
}

fn with_spaces_for_blanks(text: &str) -> Option<Result<Grid, ReadError>> {
    let line = Token::line(text);
    // With fewer spaces or groups, the spaces could be the gaps between nine rows.
    let is_grid = text.len() >= 81
        && text.trim_end().len() <= 81
        && text.chars().all(|symbol| matches!(symbol, ' ' | '1'..='9'))
        && text.bytes().take(81).filter(|&byte| byte == b' ').count() > 9
        && line.words(separates_groups).count() > 10;
    let with_dot = |(symbol, column)| (if symbol == ' ' { '.' } else { symbol }, column);
    is_grid.then(|| classic_grid::of_cells(line.chars().take(81).map(with_dot)))
}

/// A jigsaw's map may follow its givens with nothing between. This puts a space there.
fn separate_map(text: &str) -> Cow<'_, str> {
    for word in text.split(separates_fields) {
        if let Some((givens, map)) = word.split_at_checked(word.len() / 2)
            && givens.len() == map.len()
            && maps::is_map(map.as_bytes())
        {
            return text.replacen(word, &format!("{givens} {map}"), 1).into();
        }
    }
    text.into()
}

/// Reads the field that is most like a puzzle. The rest of the line is its map or its note.
fn among_fields(text: &str) -> Option<Reading> {
    let mut readings = Vec::from_iter(grid_fields(text).map(|field| (field, read_field(field))));
    // The sort is stable, so among equals the first is the puzzle.
    readings.compact_sort_by_key(|(field, reading)| Likeness::of(*field, reading));
    let mut readings = readings.into_iter();
    let (field, reading) = readings.next()?;
    Some(reading.and_then(|record| with_rest_of_line(record, field, readings, text)))
}

fn with_rest_of_line<'a>(
    record: Record,
    field: Token,
    other_fields: impl Iterator<Item = (Token<'a>, Reading)>,
    text: &str,
) -> Reading {
    let note = text_around(field, text);
    let cell_count = record.puzzle.grid().digits().len();
    let is_its_map = |word: &Token| {
        word.column != field.column && word.text.len() == cell_count && is_map(*word)
    };
    if let Some(map) = Token::line(text).words(separates_fields).find(is_its_map) {
        let jigsaw = record.with_rules([regions::jigsaw(map.text.as_bytes())])?;
        return jigsaw.with_findings(Findings::of_note(&note.replacen(map.text, "", 1)));
    }
    for (other_field, reading) in other_fields {
        if reading.is_ok_and(|other| is_another_puzzle(&record.puzzle, &other.puzzle)) {
            let reason = "a second puzzle starts here; give each its own line";
            return Err(ReadError::malformed(reason).at_column(other_field.column));
        }
    }
    if note.is_empty() {
        return Ok(record);
    }
    Ok(record.with_findings(Findings::of_note(&note))?.with_column("note".into(), note))
}

/// A second grid on the line may be a solution or a game in progress, but nothing else.
fn is_another_puzzle(puzzle: &Puzzle, other: &Puzzle) -> bool {
    other.rules().size() == puzzle.rules().size()
        && !other.grid().is_full()
        && puzzle.grid().first_missing_from(other.grid()).is_some()
}

fn text_around(field: Token, text: &str) -> String {
    let is_padding = |symbol: char| symbol.is_whitespace() || ",;|:\"'`[]".contains(symbol);
    let start = text.char_indices().nth(field.column - 1).map_or(0, |(at, _)| at);
    let before = text[..start].trim_matches(is_padding);
    let after = text[start + field.text.len()..].trim_matches(is_padding);
    format!("{before} {after}").trim().to_owned()
}

/// The fields that are a grid of any size, or nearly a 9x9.
fn grid_fields(text: &str) -> impl Iterator<Item = Token<'_>> {
    let words = Token::line(text).words(separates_fields);
    let fields = words.filter(|word| word.text.len() >= SHORTEST_FIELD).flat_map(|word| {
        // Colons are the blanks of a puzzle that has many, and separate fields otherwise.
        let are_blanks = word.text.matches(':').count() > 8 && !word.text.contains(['.', '0']);
        word.words(move |symbol| symbol == ':' && !are_blanks)
    });
    let is_grid = move |&field: &Token| {
        is_nearly_all_cells(field)
            || has_unknown_blanks(field)
            || cell_width_at_other_size(field, field.text == text.trim()).is_some()
    };
    fields.filter(is_grid).take(MOST_FIELDS)
}

fn is_nearly_all_cells(field: Token) -> bool {
    let cells = field.text.chars().filter(|&symbol| is_cell(symbol)).count();
    let is_frame = !has_figure(field.text) && field.text.chars().any(|symbol| symbol != '.');
    // A table of contents has lines such as "Puzzle 1..........12".
    let is_dot_leader =
        field.width() < NEARLY_WHOLE && field.text.bytes().filter(u8::is_ascii_digit).count() < 4;
    cells >= SHORTEST_NEAR_PUZZLE && 10 * cells >= 9 * field.width() && !is_frame && !is_dot_leader
}

/// Whether it is long, and has the digits of a puzzle among one sign that is not a known blank.
fn has_unknown_blanks(field: Token) -> bool {
    let mut strays = field.text.chars().filter(|&symbol| !is_cell(symbol));
    field.width() >= 81 * 2 / 3
        && field.text.bytes().filter(u8::is_ascii_digit).count() >= FEWEST_GIVENS
        && strays.next().is_some_and(|first| strays.all(|other| other == first))
}

/// How many characters a cell takes, if this field spells a Sudoku of another size than 9x9. A field
/// with hardly any blanks counts only if it `may_be_full`.
fn cell_width_at_other_size(field: Token, may_be_full: bool) -> Option<usize> {
    let length = field.text.len();
    let Some(side) = alphabets::other_side(length) else {
        return has_two_figures_per_cell(field).then_some(2);
    };
    let fits = |symbol: char| match side {
        ..9 => is_blank(symbol) || symbol.to_digit(10).is_some_and(|digit| digit as usize <= side),
        _ => is_blank(symbol) || symbol.is_ascii_alphanumeric(),
    };
    let blanks = count_blanks(field);
    let is_empty_grid = side > 9 && field.text.chars().all(|symbol| matches!(symbol, '.' | '0'));
    let has_enough_blanks = blanks >= side || may_be_full;
    let has_enough_digits = blanks < length || is_empty_grid;
    (has_enough_blanks && has_enough_digits && field.text.chars().all(fits)).then_some(1)
}

/// Some programs write the grids above 9x9 so.
fn has_two_figures_per_cell(field: Token) -> bool {
    let length = field.text.len();
    let is_cell = |pair: Token| pair.text.parse().is_ok_and(|value: usize| value <= LARGEST_SIZE);
    length.is_multiple_of(2)
        && alphabets::other_side(length / 2).is_some_and(|side| side > 9)
        && field.pieces(2).all(is_cell)
}

fn read_field(field: Token) -> Reading {
    if let Some(width) = cell_width_at_other_size(field, true) {
        let record = alphabets::record(&alphabets::on_one_line(field.pieces(width)), Format::Line)?;
        accidents::check_line(field.text, record.puzzle.grid())?;
        return Ok(record);
    }
    if SUKAKU_LENGTHS.contains(&field.width()) {
        let puzzle = Puzzle::from_marks(Rules::classic(), sukaku(field, 9)?);
        return Ok(Record::new(puzzle, Format::Sukaku, 1));
    }
    match classic_grid::of_cells(field.chars()) {
        Ok(grid) => Ok(Record::new(grid, Format::Line, 1)),
        Err(error) => Err(accidents::with_likely_cause(error, field.text)),
    }
}

/// Reads pencil marks from a field that has a place for every candidate of a grid of this size.
pub(super) fn sukaku(field: Token, size: usize) -> Result<Marks, ReadError> {
    let places = size.pow(3);
    if field.width() != places {
        let reason = format!("these candidates have {} places, not {places}", field.width());
        return Err(ReadError::malformed(reason).at_column(field.column));
    }
    let mut marks = vec![DigitSet::EMPTY; size * size];
    for (place, (symbol, column)) in field.chars().enumerate() {
        let digit = Digit::from_index(place % size);
        if symbol == Alphabet::STANDARD.character(digit) {
            marks[place / size].insert(digit);
        } else if !is_blank(symbol) {
            let reason = format!(
                "in {places} candidates this is the place of {digit}, but it holds {symbol:?}"
            );
            return Err(ReadError::malformed(reason).at_column(column));
        }
    }
    Ok(marks.into_iter().collect())
}

fn separates_fields(symbol: char) -> bool {
    symbol.is_whitespace() || ",;|\"'=/#()[]<>`".contains(symbol)
}

fn separates_groups(symbol: char) -> bool {
    symbol.is_whitespace() || ",;|/\"'[](){}".contains(symbol)
}

fn is_map(field: Token) -> bool {
    maps::is_map(field.text.as_bytes())
}

fn count_blanks(field: Token) -> usize {
    field.text.chars().filter(|&symbol| is_blank(symbol)).count()
}

fn has_figure(text: &str) -> bool {
    text.contains(|symbol: char| symbol.is_ascii_digit())
}
