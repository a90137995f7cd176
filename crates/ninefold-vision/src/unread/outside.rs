//! Numbers that stand outside the grid, each by itself and in line with a row, a column or a diagonal.

use std::ops::Range;

use super::edges::line_weight;
use super::reading::GridReading;
use crate::color::{Color, distance, median_color};
use crate::crop::Crop;
use crate::ink::{Bounds, CellInk, FAINTEST};
use crate::point::Frame;

/// The heights that a figure may have, in cells. The labels of rows and columns are smaller.
const HEIGHTS: Range<f32> = 0.21..0.65;
/// How far a clue may be from the middle of its line, and how far from the centre it may reach, in cells.
const MOST_OFFSET: f32 = 0.1;
const MOST_REACH: f32 = 0.45;
const MOST_FIGURES: usize = 3;
/// The chance that a figure must have.
const CLEAR: f32 = 0.8;
/// The width of a 0, as a share of its height.
const OVAL: Range<f32> = 0.5..0.88;
/// The widest space between words, as a share of the height of a figure. Clues side by side are further apart.
const WIDEST_SPACE: f32 = 0.85;
/// The least contrast of a figure, as a share of the contrast of the grid's digits. The edge of a button is fainter, and looks like a 1.
const FAINTEST_FIGURE: f32 = 0.3;
/// A ground that is further than this from the grid's belongs to something else, such as a key.
const OTHER_GROUND: f32 = 60.0;
/// Paper must show so many numbers, since a puzzle's own number or the end of a line of text may be in line by chance.
const FEWEST_ON_PAPER: usize = 3;

/// How the grid's own cells look, which the places around it are compared with.
struct Looks {
    plain_ground: Color,
    least_contrast: f32,
}

/// The cells of the grid that are next to such numbers.
pub fn find(grid: &GridReading) -> Vec<usize> {
    let looks = Looks {
        plain_ground: median_color(grid.inked.iter().map(|inked| inked.ground)),
        least_contrast: FAINTEST_FIGURE * grid.digit_contrast(),
    };
    let mut cells = Vec::new();
    for side in 0..4 {
        // Each side has its nine places and the corner after them.
        let place = |along: i32| [(along, -1), (9, along), (along, 9), (-1, along)][side];
        let corner = [9, 9, -1, -1][side];
        let is_along_row = side % 2 == 0;
        let mut clues = Vec::new();
        for along in (0..9).chain([corner]) {
            if let Some(digit) = number_at(grid, &looks, place(along), is_along_row) {
                clues.push((along, digit));
            }
        }
        // A keypad and the labels of a grid count along the side, either way.
        let counting = |first: i32, step: i32| {
            clues.iter().filter(|&&(along, digit)| digit as i32 == first + step * along).count()
        };
        let in_order = counting(1, 1).max(counting(9, -1));
        if in_order < 2 || 2 * in_order <= clues.len() {
            cells.extend(clues.iter().map(|&(along, _)| next_to(place(along))));
        }
    }
    if grid.is_screenshot || cells.len() >= FEWEST_ON_PAPER { cells } else { Vec::new() }
}

/// The first digit of the number that stands in this column and row, counted from 0, if there is one.
fn number_at(
    grid: &GridReading,
    looks: &Looks,
    (x, y): (i32, i32),
    is_along_row: bool,
) -> Option<usize> {
    let frame = grid.mesh.cell(x as f32, y as f32);
    if !grid.picture.contains(frame.origin, 0.0) || is_bare(grid, frame) {
        return None;
    }
    if !grid.is_screenshot && is_ruled(grid, frame, is_along_row) {
        return None;
    }
    let inked = CellInk::new(grid.picture, frame);
    // A key of a keypad has a ground of its own.
    let beside = &grid.inked[next_to((x, y))];
    if distance(inked.ground, looks.plain_ground).min(distance(inked.ground, beside.ground))
        > OTHER_GROUND
    {
        return None;
    }
    if inked.shapes.iter().all(|shape| distance(shape.color, inked.ground) < looks.least_contrast) {
        return None;
    }
    let figures = lone_figures(&inked)?;
    let number = figures.iter().copied().reduce(Bounds::joined)?;
    let offset = if is_along_row { number.centre.x } else { number.centre.y };
    if offset.abs() > MOST_OFFSET || follows_word(grid, frame, number) {
        return None;
    }
    // The network knows no 0, so only the first figure must be clear.
    let first = figures.iter().min_by(|a, b| a.centre.x.total_cmp(&b.centre.x))?;
    let (digit, chance) = Crop::digit_within(grid.picture, frame, *first, grid.usual_ink);
    let is_oval = figures.len() == 1
        && OVAL.contains(&(first.width / first.height))
        && inked.is_hollow(*first);
    if chance > CLEAR {
        Some(digit)
    } else if is_oval {
        Some(0)
    } else {
        None
    }
}

/// The shapes in a place, if they could be the figures of one number that stands wholly inside it.
fn lone_figures(inked: &CellInk) -> Option<Vec<Bounds>> {
    // A little killer has an arrow in one corner.
    let is_in_corner = |shape: &Bounds| shape.centre.x.abs().min(shape.centre.y.abs()) > 0.25;
    let shapes =
        || inked.shapes.iter().map(|shape| shape.bounds).filter(|shape| !is_in_corner(shape));
    let figures =
        Vec::from_iter(shapes().filter(|shape| HEIGHTS.contains(&shape.height) && !is_ring(shape)));
    let number = figures.iter().copied().reduce(Bounds::joined)?;
    let is_small_letter = |shape: Bounds| {
        let is_level = (shape.centre.y - number.centre.y).abs() < 0.4 * number.height;
        is_level && shape.height > 0.5 * number.height && !number.contains(shape.centre)
    };
    let is_inside = number.centre.x.abs() + number.width / 2.0 < MOST_REACH
        && number.centre.y.abs() + number.height / 2.0 < MOST_REACH;
    let is_one_line = figures.iter().all(|figure| figure.height > 0.85 * number.height);
    let is_word = figures.len() > MOST_FIGURES || shapes().any(is_small_letter);
    if is_inside && is_one_line && !is_word { Some(figures) } else { None }
}

/// Whether the middle of a place is all of one colour. Most are, and this is far cheaper than finding shapes.
fn is_bare(grid: &GridReading, place: Frame) -> bool {
    let first = grid.picture.color_at(place.origin);
    let mut colors = place.scaled(0.6).raster(20).map(|point| grid.picture.color_at(point));
    colors.all(|color| distance(color, first) < FAINTEST)
}

/// Whether a letter stands a space before or after a number, as in `Level 3`. It may be in the next cell.
fn follows_word(grid: &GridReading, place: Frame, number: Bounds) -> bool {
    [-1.0, 1.0].into_iter().any(|way: f32| {
        let end = number.centre.x + way * number.width / 2.0;
        let inked = CellInk::new(grid.picture, place.moved(end + way * 0.25, number.centre.y));
        inked.shapes.iter().map(|shape| shape.bounds).any(|shape| {
            let gap = way * shape.centre.x + 0.25 - shape.width / 2.0;
            let is_letter = (0.5..1.3).contains(&(shape.height / number.height))
                && shape.centre.y.abs() < 0.4 * number.height;
            is_letter && (0.0..WIDEST_SPACE * number.height).contains(&gap)
        })
    })
}

/// Whether lines part this place from those before and after it, as in a grid that is printed alongside.
fn is_ruled(grid: &GridReading, place: Frame, is_along_row: bool) -> bool {
    let place = if is_along_row { place } else { place.transposed() };
    let inner = grid.mesh.cell(4.0, 4.0).moved(0.5, 0.0);
    let thin = line_weight(grid.picture, inner);
    [-0.5, 0.5]
        .into_iter()
        .all(|side| line_weight(grid.picture, place.moved(side, 0.0)) > thin / 2.0)
}

/// Whether a shape is the circle, square or diamond that some kinds of clue are drawn in.
fn is_ring(shape: &Bounds) -> bool {
    shape.height > 0.45 && shape.width > 0.9 * shape.height
}

/// The index of the cell of the grid that is nearest to a column and a row.
fn next_to((x, y): (i32, i32)) -> usize {
    (9 * y.clamp(0, 8) + x.clamp(0, 8)) as usize
}
