//! Finds a puzzle that is written on one line, among ids, ratings, solutions and comments.
//!
//! The line is cut into fields, and the one that is most like a puzzle is read. A field that is
//! nearly a puzzle gives an error, so that a damaged puzzle is never skipped as if it were a title.

use std::borrow::Cow;

use ninefold_base::{Alphabet, CompactSort, Digit, DigitSet};

use super::accidents::FEWEST_GIVENS;
use super::fields::Verdict;
use super::symbols::{self, Token, is_blank, is_cell};
use super::{ReadError, Reading, Record, accidents, alphabets, regions};
use crate::format::Format;
use crate::model::{Grid, Marks, Puzzle};
use crate::rules::Rules;

/// No title or id has a run of cells this long.
const SHORTEST_NEAR_PUZZLE: usize = 26;

/// A puzzle that has lost no more than a row.
const NEARLY_WHOLE: usize = 81 - 9;

/// The cells of a 4x4, the smallest Sudoku.
const SHORTEST_FIELD: usize = 16;

/// Which of a line's fields is its puzzle, from the likeliest down.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Puzzle,
    Fragment,
    /// A short one may be an id.
    OtherSize,
    /// It may be the solution of a puzzle beside it, even of a damaged one.
    FullGrid,
    Id,
}

impl Likeness {
    fn of(field: Token, reading: &Reading) -> Likeness {
        let blanks = field.text.chars().filter(|&symbol| is_blank(symbol)).count();
        match reading {
            Ok(record) if record.puzzle.grid().is_full() => Likeness::FullGrid,
            Ok(record) if record.puzzle.rules().size() != 9 => Likeness::OtherSize,
            Err(_) if is_map(field) => Likeness::Id,
            Ok(_) if is_map(field) => Likeness::Id,
            Ok(_) => Likeness::Puzzle,
            Err(_) if blanks > 0 && field.len() >= NEARLY_WHOLE => Likeness::Puzzle,
            // An id has a zero in about one place of ten, and a puzzle is mostly blanks.
            Err(_) if blanks > field.len() / 3 => Likeness::Fragment,
            Err(_) => Likeness::Id,
        }
    }
}

/// `None` if nothing on the line is a puzzle or nearly one. The caller sets the record's line.
pub(super) fn read(text: &str) -> Option<Reading> {
    let spread = spread_out(text).map(|grid| Ok(Record::new(grid?, Format::Line, 1)));
    spread.or_else(|| among_fields(&parted_from_map(text)))
}

/// A jigsaw's map may follow its givens with nothing between.
fn parted_from_map(text: &str) -> Cow<'_, str> {
    let mut halves =
        text.split(is_separator).filter_map(|word| word.split_at_checked(word.len() / 2));
    match halves.find(|(givens, map)| givens.len() == map.len() && regions::is_map(map.as_bytes()))
    {
        Some((givens, map)) => {
            text.replacen(&format!("{givens}{map}"), &format!("{givens} {map}"), 1).into()
        }
        None => text.into(),
    }
}

fn among_fields(text: &str) -> Option<Reading> {
    let fields = long_fields(text);
    let mut readings: Vec<_> = fields.iter().map(|&field| (field, puzzle(field))).collect();
    // Among equals, the first is the puzzle.
    readings.compact_sort_by_key(|(field, reading)| Likeness::of(*field, reading));
    let mut readings = readings.into_iter();
    let (field, reading) = readings.next()?;
    Some(reading.and_then(|record| {
        let cell_count = record.puzzle.grid().digits().len();
        let map = Token::line(text).words(is_separator).find(|word| {
            word.column != field.column && word.text.len() == cell_count && is_map(*word)
        });
        if let Some(map) = map {
            let note = note(text, field).replacen(map.text, "", 1);
            let jigsaw = record.ruled([regions::jigsaw(map.text.as_bytes())])?;
            return jigsaw.judged(Verdict::of_note(&note));
        }
        for (other, reading) in readings {
            check_neighbour(&record.puzzle, other, reading.ok().map(Record::into_puzzle))?;
        }
        let note = note(text, field);
        if note.is_empty() {
            return Ok(record);
        }
        Ok(record.judged(Verdict::of_note(&note))?.with_column("note".into(), note))
    }))
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || ",;|\"'=/#()[]<>`".contains(symbol)
}

fn is_map(field: Token) -> bool {
    regions::is_map(field.text.as_bytes())
}

/// The fields that are long, and nearly all cells.
fn long_fields(text: &str) -> Vec<Token<'_>> {
    let words =
        Token::line(text).words(is_separator).filter(|word| word.text.len() >= SHORTEST_FIELD);
    let fields = words.flat_map(|word| {
        // Colons are the blanks of a puzzle that has many, and separate fields otherwise.
        let blanks = word.text.matches(':').count() > 8 && !word.text.contains(['.', '0']);
        word.words(move |symbol| symbol == ':' && !blanks)
    });
    let nearly_cells = |field: &Token| {
        let cells = field.text.chars().filter(|&symbol| is_cell(symbol)).count();
        let is_rule = !field.text.contains(|symbol: char| symbol.is_ascii_digit())
            && field.text.chars().any(|symbol| symbol != '.');
        // Such as the dots of "Puzzle 1..........12" in a table of contents.
        let is_leader = field.len() < NEARLY_WHOLE
            && field.text.trim_matches('.').chars().filter(char::is_ascii_digit).count() < 4;
        cells >= SHORTEST_NEAR_PUZZLE && 10 * cells >= 9 * field.len() && !is_rule && !is_leader
            || has_unknown_blanks(*field)
    };
    fields
        .filter(|field| {
            nearly_cells(field) || other_size_width(*field, field.text == text.trim()).is_some()
        })
        .take(16)
        .collect()
}

/// Whether it is long, with the digits of a puzzle among one sign that is no cell.
fn has_unknown_blanks(field: Token) -> bool {
    let mut strays = field.text.chars().filter(|&symbol| !is_cell(symbol));
    field.len() >= 81 * 2 / 3
        && field.text.bytes().filter(u8::is_ascii_digit).count() >= FEWEST_GIVENS
        && strays.next().is_some_and(|first| strays.all(|other| other == first))
}

fn puzzle(field: Token) -> Reading {
    if let Some(width) = other_size_width(field, true) {
        let cells = field.pieces(width).map(|token| alphabets::Written { token, line: None });
        let record = alphabets::record(&Vec::from_iter(cells), Format::Line)?;
        accidents::check_line(field.text, record.puzzle.grid())?;
        return Ok(record);
    }
    Ok(match field.len() {
        // Near enough to 729 to be meant as candidates, and to get their error.
        700..=760 => {
            Record::new(Puzzle::from_marks(Rules::classic(), sukaku(field, 9)?), Format::Sukaku, 1)
        }
        _ => {
            let grid = symbols::grid(field.chars());
            Record::new(
                grid.map_err(|error| accidents::explain(error, field.text))?,
                Format::Line,
                1,
            )
        }
    })
}

/// How many characters a cell takes, if this field spells a Sudoku of another size. Above 9x9, some
/// programs write two figures for each. Only a field that `may_be_full` is taken without blanks.
fn other_size_width(field: Token, may_be_full: bool) -> Option<usize> {
    let length = field.text.len();
    let Some(side) = alphabets::other_side(length) else {
        let is_in_pairs = length.is_multiple_of(2)
            && alphabets::other_side(length / 2).is_some_and(|side| side > 9);
        let is_number = |pair: Token| pair.text.parse().is_ok_and(|number: u8| number <= 25);
        return (is_in_pairs && field.pieces(2).all(is_number)).then_some(2);
    };
    let fits = |symbol: char| match side {
        ..9 => is_blank(symbol) || symbol.to_digit(10).is_some_and(|digit| digit as usize <= side),
        _ => is_blank(symbol) || symbol.is_ascii_alphanumeric(),
    };
    let blanks = field.text.chars().filter(|&symbol| is_blank(symbol)).count();
    let is_empty_grid = side > 9 && field.text.chars().all(|symbol| matches!(symbol, '.' | '0'));
    let has_its_blanks = (blanks >= side || may_be_full) && (blanks < length || is_empty_grid);
    (has_its_blanks && field.text.chars().all(fits)).then_some(1)
}

/// A place for every candidate of a grid of this size.
pub fn sukaku(field: Token, size: usize) -> Result<Marks, ReadError> {
    let places = size.pow(3);
    if field.len() != places {
        let reason = format!("these candidates have {} places, not {places}", field.len());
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

/// A second grid on the line may be a solution or a game in progress, but nothing else.
fn check_neighbour(puzzle: &Puzzle, field: Token, other: Option<Puzzle>) -> Result<(), ReadError> {
    let Some(other) = other.filter(|other| other.rules().size() == puzzle.rules().size()) else {
        return Ok(());
    };
    let (first, second) = (puzzle.grid(), other.grid());
    match !second.is_full() && first.first_missing_from(second).is_some() {
        true => Err(ReadError::malformed("a second puzzle starts here; give each its own line")
            .at_column(field.column)),
        false => Ok(()),
    }
}

fn note(text: &str, field: Token) -> String {
    let start = text.char_indices().nth(field.column - 1).map_or(0, |(at, _)| at);
    let around = [&text[..start], &text[start + field.text.len()..]];
    let [before, after] = around.map(|part| {
        part.trim_matches(|symbol: char| symbol.is_whitespace() || ",;|:\"'`[]".contains(symbol))
    });
    format!("{before} {after}").trim().to_owned()
}

/// 81 cells in groups of one size (cells, triads, rows or bands), or with spaces for blanks.
fn spread_out(text: &str) -> Option<Result<Grid, ReadError>> {
    let line = Token::line(text);
    let separator = |symbol: char| symbol.is_whitespace() || ",;|/\"'[](){}".contains(symbol);
    let groups = line.words(separator);
    let size = groups.clone().next()?.len();
    let has_digit = text.contains(|symbol: char| symbol.is_ascii_digit());
    let even = size < 81
        && groups.clone().all(|group| group.len() == size)
        && groups.clone().count() * size == 81;
    let all_marks = groups.clone().all(|group| group.text == "123456789");
    if even
        && !all_marks
        && (has_digit || text.contains('.'))
        && groups.clone().all(|group| group.text.chars().all(is_cell))
    {
        return Some(symbols::grid(groups.flat_map(Token::chars)));
    }
    let fields = line
        .fields(|symbol| matches!(symbol, ',' | ';' | '\t'))
        .map(|field| field.trim(&[' ', '"']));
    if has_digit && fields.clone().count() == 81 && fields.clone().all(|field| field.len() <= 1) {
        return Some(symbols::grid(
            fields.map(|field| (field.text.chars().next().unwrap_or('.'), field.column)),
        ));
    }
    // More than eight spaces could not be the gaps between nine rows.
    let spaces_are_blanks = text.len() >= 81
        && text.trim_end().len() <= 81
        && text.chars().all(|symbol| matches!(symbol, ' ' | '1'..='9'))
        && text.bytes().take(81).filter(|&byte| byte == b' ').count() > 9
        && groups.count() > 10;
    spaces_are_blanks.then(|| {
        symbols::grid(
            line.chars()
                .take(81)
                .map(|(symbol, column)| (if symbol == ' ' { '.' } else { symbol }, column)),
        )
    })
}
