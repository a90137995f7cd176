//! Ink in the grid that is neither a digit nor a pencil mark.

use super::edges::Edge;
use super::reading::GridReading;
use crate::color::{SAME_GROUND, distance, distance_from_range, median_color};
use crate::ink::{Bounds, CellInk, InkShape};
use crate::point::{Frame, Point};
use crate::rank::{median, ranked};

/// The least contrast of stray ink on a screen, and how many times stronger it is than the usual noise.
const FAINTEST: f32 = 28.0;
const ABOVE_NOISE: f32 = 2.5;
/// The least number of a cell's samples that stray ink covers. A dot on an edge has several times as many.
const LEAST_AREA: usize = 12;
/// The room that is left around a handwritten digit, in cells.
const HAND_ROOM: f32 = 0.12;
/// The least contrast of a sign with the line that it is on.
const SIGN_CONTRAST: f32 = 45.0;
/// On paper, ink must cross so many edges, with this share of the contrast of the digits.
const FEWEST_CROSSINGS: usize = 2;
const FAINTEST_ON_PAPER: f32 = 0.14;
/// A black dot is shorter than a line, so it must be this many times as strong.
const DOT_CONTRAST: f32 = 3.0;

/// The cells that have such ink, or are beside it. A cell may come twice.
pub fn find(grid: &GridReading, edges: &[Edge]) -> Vec<usize> {
    let mut cells = grid.clue_cells();
    if grid.is_screenshot {
        cells.extend(in_cells(grid));
        cells.extend(on_edges(grid, edges));
    } else {
        cells.extend(on_paper(grid, edges));
    }
    cells
}

/// The cells of a screenshot that have ink besides their digit or their marks.
fn in_cells(grid: &GridReading) -> Vec<usize> {
    let known = known_ink(grid);
    // This is the contrast that the least area of each cell's remaining ink exceeds.
    let strengths = Vec::from_iter(grid.inked.iter().zip(&known).map(|(inked, known)| {
        let depths = inked.depths_outside(known).chain([0.0; LEAST_AREA]);
        ranked(depths, |count| count - LEAST_AREA)
    }));
    let noise = median(strengths.iter().copied()).min(FAINTEST);
    let least = FAINTEST.max(ABOVE_NOISE * noise);

    // A square that fills the middle of a cell passes for its ground, but the plain ground shows around it.
    let plain = median_color(grid.inked.iter().map(|inked| inked.surround));
    let has_patch = |index: usize| {
        let inked = &grid.inked[index];
        distance(inked.surround, inked.ground) > FAINTEST
            && distance(inked.surround, plain) < SAME_GROUND
    };
    (0..81).filter(|&index| strengths[index] > least || has_patch(index)).collect()
}

/// The cells with a sign between them. A narrow one, such as a V, may hardly leave the line that it breaks.
fn on_edges(grid: &GridReading, edges: &[Edge]) -> Vec<usize> {
    let unevenness = |edge: &Edge| {
        let contrasts = [-0.03, -0.015, 0.0, 0.015, 0.03].map(|offset| {
            let color = |along: f32| grid.picture.color_at(edge.frame.at(offset, along));
            let ends = [-0.25, 0.25].map(color);
            let middle = [-0.12, -0.08, -0.04, 0.0, 0.04, 0.08, 0.12];
            median(middle.map(|along| distance_from_range(color(along), &ends)))
        });
        contrasts.into_iter().fold(0.0, f32::max)
    };
    let all = Vec::from_iter(edges.iter().map(unevenness));
    // An app that dots its lines, or draws only their middles, does so everywhere.
    let least = SIGN_CONTRAST.max(ABOVE_NOISE * ranked(all.iter().copied(), |count| count * 2 / 3));
    let uneven = edges.iter().zip(all).filter(|&(_, contrast)| contrast > least);
    uneven.flat_map(|(edge, _)| edge.cells).collect()
}

/// For each cell, the rectangles around its digit or its marks, with room for their blur.
fn known_ink(grid: &GridReading) -> Vec<Vec<Bounds>> {
    let blur = 0.025 + 1.0 / grid.mesh.cells()[40].pitch();
    let filled = Vec::from_iter((0..81).filter(|&index| !grid.is_blank(index)));
    let bounds_of = |&index: &usize| grid.inked[index].digit().map(|shape| shape.bounds);
    let digits = filled.iter().filter_map(bounds_of);
    let height = median(digits.clone().map(|bounds| bounds.height));
    let x = median(digits.clone().map(|bounds| bounds.centre.x));
    let y = median(digits.map(|bounds| bounds.centre.y));
    let usual_digit = Bounds { centre: Point { x, y }, width: 0.8 * height, height };

    let mut known = vec![Vec::new(); 81];
    for index in filled {
        // A shape that is much larger than a digit is a digit that a clue touches.
        let is_digit = |own: &Bounds| own.height < 1.4 * height && own.width < 1.15 * height;
        let own = bounds_of(&index).filter(is_digit).unwrap_or(usual_digit);
        // On a clean scan, handwriting strays further from its place.
        let room = if grid.predictions[index].written > 0.5 { HAND_ROOM } else { blur };
        known[index].push(own.joined(usual_digit).padded(room));
        known[index].extend(underline(&grid.inked[index]).map(|line| line.padded(blur)));
    }
    for mark in grid.marks {
        known[mark.index].push(mark.bounds.padded(blur));
    }
    known
}

/// A short stroke just under the digit and in its colour, with which apps mark a clash.
fn underline(inked: &CellInk) -> Option<Bounds> {
    let digit = inked.digit()?;
    let is_underline = |shape: &&InkShape| {
        let offset = shape.bounds.centre - digit.bounds.centre;
        let gap = offset.y - digit.bounds.height / 2.0;
        let is_short_and_flat =
            shape.bounds.width < digit.bounds.height && shape.bounds.height < 0.1;
        is_short_and_flat
            && (0.0..0.15).contains(&gap)
            && offset.x.abs() < 0.1
            && distance(shape.color, digit.color) < SIGN_CONTRAST
    };
    inked.shapes.iter().find(is_underline).map(|shape| shape.bounds)
}

/// The cells that lines join, or that have a dot between them.
fn on_paper(grid: &GridReading, edges: &[Edge]) -> Vec<usize> {
    let least = FAINTEST_ON_PAPER * grid.digit_contrast();
    let mut crossed = Vec::new();
    for edge in edges {
        let has_line = crossing_contrast(grid, edge.frame, [0.07, 0.1, 0.13]) > least;
        let has_dot =
            crossing_contrast(grid, edge.frame, [0.05, 0.07, 0.09]) > DOT_CONTRAST * least;
        if has_line || has_dot {
            crossed.push(edge.cells);
        }
    }
    let cells = grid.mesh.cells();
    for index in (0..72).filter(|index| index % 9 < 8) {
        let corner = cells[index].moved(0.5, 0.5);
        let falling = (corner.across + corner.down) * 0.5;
        let rising = (corner.across - corner.down) * 0.5;
        let diagonals = [([index, index + 10], falling), ([index + 1, index + 9], rising)];
        for (ends, way) in diagonals {
            if diagonal_contrast(grid, corner, way) > least {
                crossed.push(ends);
            }
        }
    }
    if crossed.len() < FEWEST_CROSSINGS { Vec::new() } else { crossed.concat() }
}

/// The least contrast of the middle of an edge with both of its ends, at these offsets to both sides of it.
fn crossing_contrast(grid: &GridReading, edge: Frame, offsets: [f32; 3]) -> f32 {
    let color = |offset: f32, along: f32| grid.picture.color_at(edge.at(offset, along));
    let contrast = |offset: f32| {
        let middle = color(offset, 0.0);
        let ends = [-0.28, 0.28].map(|along| color(offset, along));
        // The edge of a shadow differs from both ends too, but there the ends differ from each other.
        distance(middle, ends[0]).min(distance(middle, ends[1])) - distance(ends[0], ends[1])
    };
    offsets.into_iter().flat_map(|offset| [-offset, offset]).map(contrast).fold(f32::MAX, f32::min)
}

/// The least contrast with what is on both sides, along the way from a corner to the centres of two opposite cells.
fn diagonal_contrast(grid: &GridReading, corner: Frame, way: Point) -> f32 {
    let contrast = |share: f32| {
        let color = grid.picture.color_at(corner.origin + way * share);
        let aside = Point { x: way.y, y: -way.x } * (0.6 * share.abs().min(0.45));
        let sides = [-1.0, 1.0]
            .map(|side| grid.picture.color_at(corner.origin + way * share + aside * side));
        distance(color, sides[0]).min(distance(color, sides[1])) - distance(sides[0], sides[1])
    };
    let shares = [0.35, 0.45, 0.55].into_iter().flat_map(|share| [-share, share]);
    shares.map(contrast).fold(f32::MAX, f32::min)
}
