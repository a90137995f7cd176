//! The game ids of Simon Tatham's Solo, such as `3x3:d5_9_4_7b9…`.
//!
//! The parameters stand before the colon, and the givens after it. There a number is a given, a letter
//! is a run of blanks, and `_` separates two numbers. Further sections follow, each after a comma: a
//! jigsaw's walls, and then a killer's walls and sums.

use ninefold_base::constraints::usual_boxes;
use ninefold_syntax::{maps, symbols};

use crate::error::GameError;
use crate::game::{self, Game, SMALLEST_SIZE};
use crate::rules;

/// Solo's largest grid.
const LARGEST_SIDE: usize = 31;

/// What may follow the size in the parameters: variants, symmetries and levels.
const PARAMETER_LETTERS: &str = "xkjardmtbieu248";

struct Parameters {
    box_height: usize,
    box_width: usize,
    is_jigsaw: bool,
    is_killer: bool,
    has_diagonals: bool,
}

impl Parameters {
    /// The size is written as that of a box, except that a jigsaw such as `9j` has only a width.
    fn parse(text: &str) -> Option<Parameters> {
        let (first, rest) = leading_number(text)?;
        let (box_height, box_width, letters) = match rest.strip_prefix('x').and_then(leading_number)
        {
            Some((second, letters)) => (first, second, letters),
            None if rest.contains('j') => (1, first, rest),
            None => return None,
        };
        let size = box_height.checked_mul(box_width)?;
        let is_valid = (SMALLEST_SIZE..=LARGEST_SIDE).contains(&size)
            && letters.chars().all(|letter| PARAMETER_LETTERS.contains(letter));
        is_valid.then(|| Parameters {
            box_height,
            box_width,
            is_jigsaw: letters.contains('j'),
            is_killer: letters.contains('k'),
            has_diagonals: letters.contains('x'),
        })
    }

    fn is_variant(&self) -> bool {
        self.is_jigsaw || self.is_killer || self.has_diagonals
    }
}

/// `None` if the text is not one of Solo's ids or seeds.
pub fn game_id(text: &str) -> Option<Result<Game, GameError>> {
    if !text.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let (parameters, description) = text.split_at(text.find([':', '#'])?);
    let parameters = Parameters::parse(&parameters.to_ascii_lowercase())?;
    if let Some(seed) = description.strip_prefix('#') {
        let reason =
            "this is a random seed of Solo, which holds no puzzle; copy its game ID instead";
        let is_seed = seed.len() >= 8 && seed.bytes().all(|byte| byte.is_ascii_digit());
        return is_seed.then(|| Err(GameError::malformed(reason)));
    }
    let description = description[1..].to_ascii_lowercase();
    let mut sections = description.split(',');
    let givens = sections.next()?;
    let is_in_notation =
        givens.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_'));
    let is_plain_line = givens.len() >= 81 - 9 && givens.chars().all(symbols::is_cell);
    // Letters alone are a word, unless they are an empty grid: that starts with the longest run.
    let is_grid = givens.contains(|symbol: char| symbol.is_ascii_digit())
        || givens.starts_with('z')
        || parameters.is_variant();
    (is_in_notation && !is_plain_line && is_grid).then(|| read(&parameters, givens, sections))
}

fn read<'a>(
    parameters: &Parameters,
    givens: &str,
    mut sections: impl Iterator<Item = &'a str>,
) -> Result<Game, GameError> {
    let height = parameters.box_height;
    let width = parameters.box_width;
    let size = game::supported(height * width)?;
    let mut next_section = || sections.next().unwrap_or("");
    let mut rules = Vec::new();
    if parameters.is_jigsaw {
        rules.push(rules::jigsaw(&labels_within_walls(next_section(), size)?));
    } else if height == 1 || width == 1 {
        rules.push(rules::bare("no-boxes"));
    } else if usual_boxes(size) != Some((height, width)) {
        rules.push(rules::with_values("boxes", [height as i32, width as i32]));
    }
    if parameters.has_diagonals {
        rules.push(rules::bare("diagonal"));
    }
    if parameters.is_killer {
        let labels = labels_within_walls(next_section(), size)?;
        let sums = numbers(next_section(), size, Numbers::Sums)?;
        rules.extend(rules::cages(&labels, &Vec::from_iter(sums.into_iter().map(i32::from)))?);
    }
    Ok(Game::new(game::givens(&numbers(givens, size, Numbers::Digits)?), rules))
}

/// The number that the text starts with, and the rest of the text.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (figures, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((figures.parse().ok()?, rest))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Numbers {
    Digits,
    Sums,
}

/// The number in each cell, where 0 is a blank.
fn numbers(mut text: &str, size: usize, kind: Numbers) -> Result<Vec<u8>, GameError> {
    let cell_count = size * size;
    let largest = if kind == Numbers::Sums { usize::MAX } else { size };
    // Up to 9x9, the sign between two digits may have been lost.
    let most_figures = if kind == Numbers::Digits && size <= 9 { 1 } else { usize::MAX };
    let mut cells = Vec::with_capacity(cell_count);
    while let Some(first) = text.bytes().next()
        && cells.len() < 4 * cell_count
    {
        if !first.is_ascii_digit() {
            cells.resize(cells.len() + run_length(first), 0);
            text = &text[1..];
            continue;
        }
        let length = text.bytes().take(most_figures).take_while(u8::is_ascii_digit).count();
        let (figures, rest) = text.split_at(length);
        match figures.parse::<u8>() {
            Ok(number) if usize::from(number) <= largest => cells.push(number),
            _ => {
                let reason = format!("{figures:.9} is too large for a {size}x{size}");
                return Err(GameError::malformed(reason));
            }
        }
        text = rest;
    }
    if cells.len() != cell_count {
        return Err(GameError::CellCount { count: cells.len(), expected: cell_count });
    }
    Ok(cells)
}

/// `a` is 1, and `z` is 26.
fn run_length(letter: u8) -> usize {
    if letter.is_ascii_lowercase() { usize::from(letter - b'a') + 1 } else { 0 }
}

/// A label for each cell, which is the same for cells with no wall between them.
///
/// The edges are listed along each row, and then down each column, and a last wall ends the list.
/// Each letter counts the open edges before the next wall.
fn labels_within_walls(walls: &str, size: usize) -> Result<Vec<usize>, GameError> {
    /// A `z` is this many open edges, with no wall after them.
    const LONGEST_RUN: usize = 25;
    let edge_count = 2 * size * (size - 1);
    let mut is_open = Vec::with_capacity(edge_count + 1);
    for letter in walls.bytes().take(edge_count + 2) {
        is_open.extend(std::iter::repeat_n(true, run_length(letter).min(LONGEST_RUN)));
        if letter != b'z' {
            is_open.push(false);
        }
    }
    if is_open.len() != edge_count + 1 {
        return Err(GameError::malformed("the walls of this game ID are damaged or cut short"));
    }
    let open_edges = (0..edge_count).filter(|&edge| is_open[edge]);
    Ok(maps::components(size * size, open_edges.map(|edge| cells_beside(edge, size))))
}

/// The two cells on either side of the edge with this place in the list.
fn cells_beside(edge: usize, size: usize) -> [usize; 2] {
    let line = edge / (size - 1);
    let place = edge % (size - 1);
    if line < size {
        let left = size * line + place;
        [left, left + 1]
    } else {
        let upper = size * place + (line - size);
        [upper, upper + size]
    }
}
