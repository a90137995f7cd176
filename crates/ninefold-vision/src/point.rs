//! A place in a picture, or a step across it. Pixel (0, 0) reaches from 0 to 1, and y grows downwards.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The area of the parallelogram of two steps. It is positive if the second turns clockwise.
    pub fn cross(self, other: Point) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The point that lies this share of the way to another.
    pub fn toward(self, other: Point, share: f32) -> Point {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        Point { x: self.x * factor, y: self.y * factor }
    }
}

/// A place, and the steps of one cell from it: along the row, and down the column.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub origin: Point,
    pub across: Point,
    pub down: Point,
}

impl Frame {
    pub fn at(self, x: f32, y: f32) -> Point {
        self.origin + self.across * x + self.down * y
    }

    pub fn moved(self, x: f32, y: f32) -> Frame {
        Frame { origin: self.at(x, y), ..self }
    }

    pub fn scaled(self, factor: f32) -> Frame {
        Frame { across: self.across * factor, down: self.down * factor, ..self }
    }

    /// The same frame, with its rows and columns swapped.
    pub fn transposed(self) -> Frame {
        Frame { across: self.down, down: self.across, ..self }
    }

    /// The side of a square as large as its cell.
    pub fn pitch(self) -> f32 {
        self.across.cross(self.down).abs().sqrt()
    }

    /// The centres of the pixels of a square picture of one cell around the origin, row by row.
    pub fn raster(self, side: usize) -> impl Iterator<Item = Point> {
        let place = move |index: usize| (index as f32 + 0.5) / side as f32 - 0.5;
        (0..side * side).map(move |index| self.at(place(index % side), place(index / side)))
    }
}
