//! Finds the grid of a screenshot by its digits alone: shapes of one height, in evenly spaced rows and columns.

use std::collections::BTreeSet;
use std::f32::consts::TAU;

use super::SEARCHED_PIXELS;
use crate::blobs::{self, Blob};
use crate::mesh::Mesh;
use crate::picture::Picture;
use crate::point::Point;

/// By how many grey levels a digit differs from what is around it.
const DEPTH: i16 = 25;
const FEWEST_DIGITS: usize = 15;
/// A page of text has more shapes of one height.
const MOST_SHAPES: usize = 300;
/// How far a digit may be from the centre of its cell, in cells.
const SLACK: f32 = 0.16;

pub fn by_digits(picture: &Picture) -> Option<Mesh> {
    let plane = picture.plane_within(SEARCHED_PIXELS);
    let (relief, mut found) = (plane.relief(plane.greys.len().isqrt() / 30 + 2), Vec::new());
    for sign in [-1, 1] {
        let mut shapes = blobs::find(&relief, plane.width, 10, |level| sign * level > DEPTH);
        shapes.retain(|it| (0.12..1.0).contains(&(it.size().x / it.size().y)));
        for height in std::iter::successors(Some(7.0), |it| Some(it * 1.1)).take(30) {
            let alike = shapes.iter().filter(|it| (0.87..1.15).contains(&(it.size().y / height)));
            let centres = Vec::from_iter(alike.map(Blob::centre).map(|it| it * plane.scale));
            if (FEWEST_DIGITS..MOST_SHAPES).contains(&centres.len()) {
                found.extend(fit(picture, &centres, height * plane.scale));
            }
        }
    }
    found.into_iter().max_by_key(|(count, _)| *count).map(|(_, mesh)| mesh)
}

/// The grid that has the most of these centres in the middles of its cells, and their number.
fn fit(picture: &Picture, centres: &[Point], height: f32) -> Option<(usize, Mesh)> {
    // Seen as angles around a circle as long as the pitch, the places of digits all point one way.
    let pull = |pitch: f32, place: fn(&Point) -> f32| {
        let angles = centres.iter().map(|centre| TAU * place(centre) / pitch);
        angles.fold(Point::default(), |sum, angle| sum + Point { x: angle.cos(), y: angle.sin() })
    };
    let best = |least: f32, most: f32, place: fn(&Point) -> f32| {
        let pitches =
            std::iter::successors(Some(least), |it| Some(it * 1.003)).take_while(|&it| it < most);
        // Half the pitch fits as well, so a larger one wins a near tie.
        let worths = pitches.map(|pitch| (pull(pitch, place).length() * pitch.powf(0.3), pitch));
        let (_, pitch) = worths.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let Point { x, y } = pull(pitch, place);
        Some((pitch, y.atan2(x) / TAU))
    };
    let (width, left) = best(1.2 * height, 4.5 * height, |it| it.x)?;
    let (depth, top) = best(0.85 * width, 1.2 * width, |it| it.y)?;

    let places = centres.iter().map(|it| [it.x / width - left, it.y / depth - top]);
    let centred = places.filter(|place| place.iter().all(|it| (it - it.round()).abs() < SLACK));
    let cells = Vec::from_iter(centred.map(|place| place.map(|it| it.round() as i32)));
    let mesh_at = |[x, y]: [i32; 2]| {
        Mesh::new(|column, row| Point {
            x: (x as f32 + column as f32 + left - 0.5) * width,
            y: (y as f32 + row as f32 + top - 0.5) * depth,
        })
    };
    let within = |corner: [i32; 2]| {
        cells
            .iter()
            .filter(move |cell| (0..2).all(|axis| (0..9).contains(&(cell[axis] - corner[axis]))))
    };
    let firsts =
        |axis: usize| BTreeSet::from_iter(cells.iter().flat_map(|it| [it[axis] - 1, it[axis]]));
    let corners = firsts(0).into_iter().flat_map(|x| firsts(1).into_iter().map(move |y| [x, y]));
    let is_shown = |&corner: &[i32; 2]| {
        mesh_at(corner).corners().iter().all(|&it| picture.contains(it, 0.3 * width))
    };
    // A keypad may line up with the grid, but a puzzle's own digits seldom leave a row empty.
    let lines = |corner, axis: usize| BTreeSet::from_iter(within(corner).map(|it| it[axis])).len();
    let corner = corners
        .filter(is_shown)
        .max_by_key(|&it| (lines(it, 0) + lines(it, 1), within(it).count()))?;
    let count = within(corner).count();
    let is_grid = count >= FEWEST_DIGITS
        && 2 * count > cells.len()
        && (0..2).all(|axis| lines(corner, axis) >= 7);
    is_grid.then(|| (count, mesh_at(corner)))
}
