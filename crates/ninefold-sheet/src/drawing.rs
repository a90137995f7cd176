//! What a setter has drawn, with no meaning attached. Every length is in cells.

use crate::color::Color;

/// A point. The top left corner of the grid is (0, 0), and the centre of r1c1 is (0.5, 0.5). A margin round
/// the grid lies at negative numbers, and past the grid's size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// How far it is to the right.
    pub x: f32,
    /// How far it is down.
    pub y: f32,
}

/// One thing that a setter has drawn.
#[derive(Clone, Debug, PartialEq)]
pub enum Drawing {
    /// A line, an arrow or a filled polygon.
    Line(Line),
    /// A rectangle, a circle or a pill.
    Shape(Shape),
    /// Words, a number or a symbol.
    Text(Text),
    /// An outline round cells.
    Cage(Cage),
}

/// Which side of the grid's lines a drawing lies on. Within a layer, later drawings cover earlier ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layer {
    /// Under the grid's lines.
    #[default]
    Under,
    /// Over the grid's lines, and under the digits.
    Over,
}

/// Straight segments through some points, with round ends. A curve has many points.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// At least two.
    pub points: Vec<Point>,
    /// `None` for a polygon that has no outline.
    pub color: Option<Color>,
    /// The width of the stroke.
    pub width: f32,
    /// The colour of the area that it encloses.
    pub fill: Option<Color>,
    /// Whether an arrowhead stands at its last point.
    pub has_head: bool,
    /// Whether its stroke is dashed or dotted.
    pub is_dashed: bool,
    /// Which side of the grid's lines it lies on.
    pub layer: Layer,
}

/// A rectangle. With rounded ends it is a circle or a pill.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// Its middle.
    pub center: Point,
    /// Its width before it is turned.
    pub width: f32,
    /// Its height before it is turned.
    pub height: f32,
    /// Whether its shorter sides are half circles.
    pub is_rounded: bool,
    /// How far it is turned clockwise, in degrees.
    pub angle: f32,
    /// `None` if it is hollow.
    pub fill: Option<Color>,
    /// `None` if it has no outline.
    pub border: Option<Color>,
    /// The width of its outline.
    pub border_width: f32,
    /// Which side of the grid's lines it lies on.
    pub layer: Layer,
}

/// Text, which may have several lines. A shape with a label is a [`Shape`] and then a `Text` with the same centre.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    /// Its middle.
    pub center: Point,
    /// It is never blank.
    pub text: String,
    /// The size of its font.
    pub size: f32,
    /// The colour of its letters.
    pub color: Color,
    /// How far it is turned clockwise, in degrees.
    pub angle: f32,
    /// Which side of the grid's lines it lies on.
    pub layer: Layer,
}

/// A dashed outline round cells, with a label in its first corner.
#[derive(Clone, Debug, PartialEq)]
pub struct Cage {
    /// The row and the column of each cell. r1c1 is (0, 0), and a cell may lie in the margin.
    pub cells: Vec<(i32, i32)>,
    /// It may be empty, and need not be a number.
    pub label: String,
    /// The colour of the outline.
    pub color: Color,
}
