//! The game ids of Simon Tatham's Solo, such as `3x3:d5_9_4_7b9…`. A number is a given, a letter is
//! a run of blanks, and `_` parts two numbers. A jigsaw has its walls after a comma, and
//! a killer then the walls and the sums of its cages.

use super::Notation;
use crate::format::Format;
use crate::format::read::error::plain_rules;
use crate::format::read::syntax::Link;
use crate::format::read::{ReadError, Reading, Record, regions, symbols};
use crate::model::Grid;
use crate::rules::{Rule, RuleKind};

const LARGEST_SIDE: usize = 31;

pub(super) struct Solo;

impl Notation for Solo {
    /// The id of a jigsaw or a killer has a comma in it, and so is more than a word.
    fn line(&self, line: &str) -> Option<Reading> {
        let words = line.split(|sign: char| sign.is_whitespace() || ";\"'<>()[]".contains(sign));
        words
            .filter_map(|word| {
                Some(&word[word[..word.find(':')?].rfind(',').map_or(0, |comma| comma + 1)..])
            })
            .find_map(game_id)
    }

    fn word(&self, word: &str) -> Option<Reading> {
        let has_parts =
            word.split_once(':').is_some_and(|(head, _)| head.contains(['j', 'J', 'k', 'K']));
        if has_parts { None } else { game_id(word) }
    }

    fn link(&self, link: &Link) -> Option<Reading> {
        game_id(&link.fragment().filter(|_| link.path().ends_with("solo.html"))?)
    }
}

pub(super) fn game_id(text: &str) -> Option<Reading> {
    if !text.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let (parameters, description) = text.split_at(text.find([':', '#'])?);
    let parameters = parameters.to_ascii_lowercase();
    let (shape, letters) = shape(&parameters)?;
    if let Some(seed) = description.strip_prefix('#') {
        let reason =
            "this is a random seed of Solo, which holds no puzzle; copy its game ID instead";
        let is_seed = seed.len() >= 8 && seed.bytes().all(|byte| byte.is_ascii_digit());
        return is_seed.then(|| Err(ReadError::malformed(reason)));
    }
    let sections = description[1..].to_ascii_lowercase();
    let mut sections = sections.split(',');
    let givens = sections.next()?;
    let is_description =
        givens.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_'));
    let is_plain_line = givens.len() >= 72 && givens.chars().all(symbols::is_cell);
    let has_givens = givens.contains(|symbol: char| symbol.is_ascii_digit());
    if !is_description
        || is_plain_line
        || !(has_givens || givens.starts_with('z') || letters.contains(['k', 'j', 'x']))
    {
        return None;
    }
    Some(read(shape, letters, givens, &mut || sections.next().unwrap_or("")))
}

fn read<'a>(
    (height, width): (usize, usize),
    letters: &str,
    givens: &str,
    next_part: &mut dyn FnMut() -> &'a str,
) -> Reading {
    let (size, mut rules) = (height * width, Vec::new());
    let plain = plain_rules(size)?;
    if letters.contains('j') {
        rules.push(regions::jigsaw(&joined_cells(next_part(), size)?));
    } else if height > 1 && width > 1 {
        rules.push(Rule::new(RuleKind::BOXES).with_values([height as i32, width as i32]));
    } else {
        rules.push(Rule::new(RuleKind::NO_BOXES));
    }
    rules.extend(letters.contains('x').then(|| Rule::new(RuleKind::DIAGONAL)));
    if letters.contains('k') {
        let labels = joined_cells(next_part(), size)?;
        let sums =
            Vec::from_iter(numbers(next_part(), size, Wanted::Sums)?.into_iter().map(i32::from));
        rules.extend(regions::cages(&labels, &sums)?);
    }
    let is_usual = rules.len() == 1
        && !letters.contains('j')
        && plain.layout().boxes() == Some((height, width));
    let rules = if is_usual { plain } else { plain.with(rules)? };
    let grid = Grid::of(&rules, &numbers(givens, size, Wanted::Digits)?);
    Ok(Record::new(grid, if rules.is_plain() { Format::Line } else { Format::Rules }, 1))
}

/// The height and width of the boxes, and the letters after them. `9j` counts as one by nine.
fn shape(parameters: &str) -> Option<((usize, usize), &str)> {
    let (first, rest) = leading_number(parameters)?;
    let (shape, letters) = match rest.strip_prefix('x').and_then(leading_number) {
        Some((second, letters)) => ((first, second), letters),
        None => ((1, first), Some(rest).filter(|rest| rest.contains('j'))?),
    };
    let is_known = letters.chars().all(|letter| "xkjardmtbieu248".contains(letter));
    (is_known && (4..=LARGEST_SIDE).contains(&shape.0.checked_mul(shape.1)?))
        .then_some((shape, letters))
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

#[derive(PartialEq, Eq)]
enum Wanted {
    Digits,
    Sums,
}

/// The number in each cell, 0 being a blank.
fn numbers(mut text: &str, size: usize, wanted: Wanted) -> Result<Vec<u8>, ReadError> {
    let mut cells = Vec::with_capacity(size * size);
    while let Some(first) = text.bytes().next().filter(|_| cells.len() < 4 * size * size) {
        if first.is_ascii_digit() {
            // Up to 9x9, the sign between two numbers may have been lost.
            let length = if size <= 9 && wanted == Wanted::Digits {
                1
            } else {
                text.bytes().take_while(u8::is_ascii_digit).count()
            };
            let number = text[..length]
                .parse()
                .ok()
                .filter(|&number: &u8| wanted == Wanted::Sums || usize::from(number) <= size);
            cells.push(number.ok_or_else(|| {
                ReadError::malformed(format!(
                    "{:.9} is too large for a {size}x{size}",
                    &text[..length]
                ))
            })?);
            text = &text[length..];
        } else {
            cells.resize(cells.len() + run_length(first), 0);
            text = &text[1..];
        }
    }
    match cells.len() == size * size {
        true => Ok(cells),
        false => Err(ReadError::malformed(format!(
            "this puzzle has {} cells, not {}",
            cells.len(),
            size * size
        ))),
    }
}

fn run_length(letter: u8) -> usize {
    if letter.is_ascii_lowercase() { usize::from(letter - b'a') + 1 } else { 0 }
}

/// A label for each cell, the same where no wall parts two. Each letter counts the open edges before
/// the next wall: first those across each row, then those down each column, and then a last wall.
fn joined_cells(walls: &str, size: usize) -> Result<Vec<usize>, ReadError> {
    let edge_count = 2 * size * (size - 1);
    let mut is_open = Vec::with_capacity(edge_count + 1);
    for letter in walls.bytes().take(edge_count + 2) {
        // A `z` is 25 open edges with no wall after them.
        is_open.extend(std::iter::repeat_n(true, run_length(letter).min(25)));
        is_open.extend((letter != b'z').then_some(false));
    }
    if is_open.len() != edge_count + 1 {
        return Err(ReadError::malformed("the walls of this game ID are damaged or cut short"));
    }
    let cells_at = |edge: usize| {
        let (line, place) = (edge / (size - 1), edge % (size - 1));
        let (cell, step) =
            if line < size { (size * line + place, 1) } else { (size * place + line - size, size) };
        [cell, cell + step]
    };
    Ok(regions::joined(size * size, (0..edge_count).filter(|&edge| is_open[edge]).map(cells_at)))
}
