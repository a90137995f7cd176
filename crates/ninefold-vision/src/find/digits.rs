//! Finds the grid of a screenshot by its digits alone: shapes of one height, in evenly spaced rows and columns.

use std::collections::BTreeSet;
use std::f32::consts::TAU;
use std::ops::Range;

use crate::blobs;
use crate::mesh::Mesh;
use crate::picture::Picture;
use crate::point::Point;

/// By how many grey levels a digit differs from what is around it.
const DEPTH: i16 = 25;
const FEWEST_DIGITS: usize = 15;
/// More shapes of one height than this are a page of text.
const MOST_SHAPES: usize = 300;
/// How far a digit may be from the centre of its cell, in cells.
const SLACK: f32 = 0.16;
/// The range of a digit's width, as a share of its height.
const ASPECT_RATIOS: Range<f32> = 0.12..1.0;
/// So many heights of digit are tried, from the smallest in pixels, each a tenth more than the last.
const HEIGHTS_TRIED: usize = 30;
const SMALLEST_HEIGHT: f32 = 7.0;
/// A shape counts as having a height if it is within these shares of it.
const LIKE_HEIGHTS: Range<f32> = 0.87..1.15;
/// At least so many of the nine rows, and of the columns, must have a digit.
const FEWEST_USED_LINES: usize = 7;

/// A column and a row of an endless grid.
type Place = [i32; 2];

/// A grid, and how many shapes are in the middles of its cells.
struct Fit {
    mesh: Mesh,
    digit_count: usize,
}

/// The grid that accounts for the most shapes of one height, light or dark.
pub fn by_digits(picture: &Picture) -> Option<Mesh> {
    let plane = picture.plane_to_search();
    let relief = plane.relief(plane.greys.len().isqrt() / 30 + 2);
    let mut fits = Vec::new();
    for sign in [-1, 1] {
        let mut shapes = blobs::find(&relief, plane.width, 10, |level| sign * level > DEPTH);
        shapes.retain(|shape| ASPECT_RATIOS.contains(&(shape.size().x / shape.size().y)));
        let mut height = SMALLEST_HEIGHT;
        for _ in 0..HEIGHTS_TRIED {
            let alike =
                shapes.iter().filter(|shape| LIKE_HEIGHTS.contains(&(shape.size().y / height)));
            let centres = Vec::from_iter(alike.map(|shape| shape.centre() * plane.scale));
            if (FEWEST_DIGITS..MOST_SHAPES).contains(&centres.len()) {
                fits.extend(fit(picture, &centres, height * plane.scale));
            }
            height *= 1.1;
        }
    }
    Some(fits.into_iter().max_by_key(|fit| fit.digit_count)?.mesh)
}

/// Evenly spaced places along one axis. The one with index `n` is at `(n + phase) * pitch`.
#[derive(Clone, Copy)]
struct Spacing {
    pitch: f32,
    phase: f32,
}

impl Spacing {
    /// The spacing that best fits these coordinates, with a pitch in this range.
    fn of(coordinates: &[f32], pitches: Range<f32>) -> Option<Spacing> {
        // Each coordinate is taken as an angle around a circle as long as the pitch. With the right
        // pitch they all point one way, so the sum of their unit vectors is long.
        let resultant = |pitch: f32| {
            let mut sum = Point::default();
            for coordinate in coordinates {
                let angle = TAU * coordinate / pitch;
                sum = sum + Point { x: angle.cos(), y: angle.sin() };
            }
            sum
        };
        let tried = std::iter::successors(Some(pitches.start), |pitch| Some(pitch * 1.003));
        // Half the pitch fits as well, so a larger one wins a near tie.
        let scored = tried
            .take_while(|&pitch| pitch < pitches.end)
            .map(|pitch| (resultant(pitch).length() * pitch.powf(0.3), pitch));
        let (_, pitch) = scored.max_by(|(a, _), (b, _)| a.total_cmp(b))?;
        let Point { x, y } = resultant(pitch);
        Some(Spacing { pitch, phase: y.atan2(x) / TAU })
    }

    /// The index of the place at this coordinate, if one is near enough.
    fn index_at(self, coordinate: f32) -> Option<i32> {
        let index = coordinate / self.pitch - self.phase;
        if (index - index.round()).abs() < SLACK { Some(index.round() as i32) } else { None }
    }

    /// The coordinate of a grid line, counted from the one before the place with index `first`.
    fn line(self, first: i32, line: usize) -> f32 {
        (first as f32 + line as f32 + self.phase - 0.5) * self.pitch
    }
}

/// The grid that has the most of these centres in the middles of its cells.
fn fit(picture: &Picture, centres: &[Point], height: f32) -> Option<Fit> {
    let xs = Vec::from_iter(centres.iter().map(|centre| centre.x));
    let ys = Vec::from_iter(centres.iter().map(|centre| centre.y));
    let across = Spacing::of(&xs, 1.2 * height..4.5 * height)?;
    let down = Spacing::of(&ys, 0.85 * across.pitch..1.2 * across.pitch)?;
    let place_of = |centre: &Point| Some([across.index_at(centre.x)?, down.index_at(centre.y)?]);
    let digits = Vec::from_iter(centres.iter().filter_map(place_of));

    let mesh_at = |[left, top]: Place| {
        Mesh::new(|column, row| Point { x: across.line(left, column), y: down.line(top, row) })
    };
    let is_in_picture = |&corner: &Place| {
        mesh_at(corner).corners().iter().all(|&point| picture.contains(point, 0.3 * across.pitch))
    };
    // A keypad may line up with the grid, but a puzzle's own digits seldom leave a row empty.
    let score = |&corner: &Place| {
        let [columns, rows] = used_lines(&digits, corner);
        (columns + rows, digits_within(&digits, corner).count())
    };
    let corner = possible_corners(&digits).into_iter().filter(is_in_picture).max_by_key(score)?;

    let digit_count = digits_within(&digits, corner).count();
    let is_grid = digit_count >= FEWEST_DIGITS
        && 2 * digit_count > digits.len()
        && used_lines(&digits, corner).iter().all(|&lines| lines >= FEWEST_USED_LINES);
    if is_grid { Some(Fit { mesh: mesh_at(corner), digit_count }) } else { None }
}

/// The places where a grid's top left cell may be. Its first row or column may be empty.
fn possible_corners(digits: &[Place]) -> Vec<Place> {
    let [lefts, tops] = [0, 1].map(|axis| {
        BTreeSet::from_iter(digits.iter().flat_map(|digit| [digit[axis] - 1, digit[axis]]))
    });
    let mut corners = Vec::new();
    for left in lefts {
        corners.extend(tops.iter().map(|&top| [left, top]));
    }
    corners
}

/// The digits that lie in the grid with this top left cell.
fn digits_within(digits: &[Place], corner: Place) -> impl Iterator<Item = &Place> {
    digits
        .iter()
        .filter(move |digit| (0..2).all(|axis| (0..9).contains(&(digit[axis] - corner[axis]))))
}

/// How many columns and how many rows have a digit, in the grid with this top left cell.
fn used_lines(digits: &[Place], corner: Place) -> [usize; 2] {
    [0, 1].map(|axis| {
        BTreeSet::from_iter(digits_within(digits, corner).map(|digit| digit[axis])).len()
    })
}
