//! Where the lines of a grid cross.

use std::array;

use crate::point::{Frame, Point};
use crate::rank::median;

/// The usual crossing of a straight mesh is no further than this from its place, in cells.
const MOST_BEND: f32 = 0.03;
/// The sides of a mesh that is square on have no greater slope than this.
const MOST_TILT: f32 = 0.015;

/// The crossings, by row and column. The corners go clockwise, so that what it shows is never mirrored.
#[derive(Clone)]
pub struct Mesh([[Point; 10]; 10]);

impl Mesh {
    /// `crossing` takes a column and a row.
    pub fn new(crossing: impl Fn(usize, usize) -> Point) -> Mesh {
        Mesh(array::from_fn(|row| array::from_fn(|column| crossing(column, row))))
    }

    /// A flat grid in perspective, if the corners go around something convex.
    pub fn within(mut corners: [Point; 4]) -> Option<Mesh> {
        if (corners[2] - corners[0]).cross(corners[3] - corners[1]) < 0.0 {
            corners.swap(1, 3);
        }
        // The nearer a corner is to the camera, the larger is the triangle of the other three.
        let weights: [f32; 4] = array::from_fn(|index| {
            let [a, b, c] = [1, 2, 3].map(|step| corners[(index + step) % 4]);
            (b - a).cross(c - b)
        });
        if !weights.iter().all(|&weight| weight > 1.0 && weight.is_finite()) {
            return None;
        }
        Some(Mesh::new(|column, row| {
            let x = column as f32 / 9.0;
            let y = row as f32 / 9.0;
            let shares = [(1.0 - x) * (1.0 - y), x * (1.0 - y), x * y, (1.0 - x) * y];
            let total: f32 = (0..4).map(|index| shares[index] * weights[index]).sum();
            let part = |index: usize| corners[index] * (shares[index] * weights[index] / total);
            part(0) + part(1) + part(2) + part(3)
        }))
    }

    /// The corners, clockwise from the top left.
    pub fn corners(&self) -> [Point; 4] {
        [self.0[0][0], self.0[0][9], self.0[9][9], self.0[9][0]]
    }

    pub fn area(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        (c - a).cross(d - b) / 2.0
    }

    pub fn contains(&self, point: Point) -> bool {
        let corners = self.corners();
        (0..4).all(|index| {
            (corners[(index + 1) % 4] - corners[index]).cross(point - corners[index]) > 0.0
        })
    }

    /// The mesh, moved by so many cells along its rows and down its columns.
    pub fn shifted(&self, [x, y]: [f32; 2]) -> Mesh {
        Mesh::new(|column, row| self.at(column as f32 + x, row as f32 + y))
    }

    /// The same mesh, with the next corner clockwise as its top left.
    pub fn turned(&self) -> Mesh {
        Mesh::new(|column, row| self.0[column][9 - row])
    }

    /// The mesh in each of its four turns, starting with the one that is most nearly upright.
    pub fn turns(&self) -> Vec<Mesh> {
        let mut turns = Vec::from_iter(
            std::iter::successors(Some(self.clone()), |mesh| Some(mesh.turned())).take(4),
        );
        let rightwards =
            |mesh: &Mesh| (mesh.0[0][9] + mesh.0[9][9] - mesh.0[0][0] - mesh.0[9][0]).x;
        turns.sort_by(|a, b| rightwards(b).total_cmp(&rightwards(a)));
        turns
    }

    /// The point that is so many cells from the top left. Outside the grid, it is extrapolated from
    /// the outer cells.
    pub fn at(&self, x: f32, y: f32) -> Point {
        let [column, row] = [x, y].map(|place| (place as usize).min(8));
        let along =
            |row: usize| self.0[row][column].toward(self.0[row][column + 1], x - column as f32);
        along(row).toward(along(row + 1), y - row as f32)
    }

    /// A frame at the centre of each cell, in reading order.
    pub fn cells(&self) -> [Frame; 81] {
        array::from_fn(|index| self.cell((index % 9) as f32, (index / 9) as f32))
    }

    /// A frame at the centre of the cell in this column and row, counted from 0. It may be outside the grid.
    pub fn cell(&self, column: f32, row: f32) -> Frame {
        let x = column + 0.5;
        let y = row + 0.5;
        Frame {
            origin: self.at(x, y),
            across: self.at(x + 0.5, y) - self.at(x - 0.5, y),
            down: self.at(x, y + 0.5) - self.at(x, y - 0.5),
        }
    }

    /// The nearest mesh whose lines are straight and parallel, as a screen's are. Digits and clues near a
    /// crossing pull it a little out of place, and medians undo that.
    pub fn with_straight_lines(&self) -> Mesh {
        let columns = array::from_fn::<_, 10, _>(|column| self.0.map(|row| row[column]));
        let rough_rows = self.0.map(median_point);
        let steps = columns
            .map(|column| median_point::<10>(array::from_fn(|row| column[row] - rough_rows[row])));
        let rows = self
            .0
            .map(|row| median_point::<10>(array::from_fn(|column| row[column] - steps[column])));
        let rows = in_line(rows);
        let steps = in_line(steps);
        Mesh::new(|column, row| rows[row] + steps[column])
    }

    /// Whether its lines are straight and run along the picture's sides, as in a screenshot.
    pub fn is_square_on(&self) -> bool {
        let straight = self.with_straight_lines();
        let crossings = self.0.as_flattened().iter().zip(straight.0.as_flattened());
        let bend = median(crossings.map(|(&own, &other)| (own - other).length()));
        let corners = straight.corners();
        bend < MOST_BEND * self.cell(4.0, 4.0).pitch()
            && (0..4)
                .map(|index| corners[(index + 1) % 4] - corners[index])
                .all(|side| side.x.abs().min(side.y.abs()) < MOST_TILT * side.length())
    }
}

/// The median of each coordinate.
fn median_point<const COUNT: usize>(points: [Point; COUNT]) -> Point {
    Point { x: median(points.map(|point| point.x)), y: median(points.map(|point| point.y)) }
}

/// Moves each point sideways onto the line that most of them are on. Their spacing stays, since boxes may have gaps.
fn in_line(points: [Point; 10]) -> [Point; 10] {
    let way = median_point::<5>(array::from_fn(|index| points[index + 5] - points[index]));
    let along = way * (1.0 / way.length().max(f32::EPSILON));
    let sideways = Point { x: -along.y, y: along.x };
    let usual = median(points.map(|point| along.cross(point)));
    points.map(|point| point + sideways * (usual - along.cross(point)))
}
