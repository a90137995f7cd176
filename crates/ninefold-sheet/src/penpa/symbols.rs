//! The symbols that Sudokus use: circles, squares, diamonds, bars, pills, inequality signs and arrows.
//!
//! A symbol is a list of its variety, its name and its layer. The variety is a style or a direction.

use ninefold_syntax::json::items;
use serde_json::Value;

use super::frame::Frame;
use super::styles::{self, ARROW_GREY, PIXEL, Paint};
use crate::color::Color;
use crate::drawing::{Layer, Line, Point, Shape};
use crate::figures::{Figures, at_angle, disc, square, stretched, stroke};

pub(super) struct Symbol<'a> {
    pub frame: &'a Frame,
    pub spot: Point,
    pub fields: &'a Value,
    pub own_color: Option<Color>,
}

impl Symbol<'_> {
    pub fn name(&self) -> &str {
        self.fields[1].as_str().unwrap_or_default()
    }

    pub fn layer(&self) -> Layer {
        if self.fields[2] == 1 { Layer::Under } else { Layer::Over }
    }

    /// `None` if it is not one that can be drawn.
    pub fn draw(&self, figures: &mut Figures) -> Option<()> {
        let variety = self.fields[0].as_u64();
        let (family, size) = self.name().split_once('_').unwrap_or((self.name(), ""));
        match (family, size) {
            ("circle" | "square" | "diamond", _) => {
                let outline = self.plain_shape(family, size)?;
                figures.shape(self.painted(outline, styles::paint(variety?, self.own_color)?));
            }
            ("bars", _) => figures.shape(self.bar(variety?, size)?),
            ("sudokumore", _) => figures.shape(self.pill(variety?)?),
            ("inequality", _) => figures.line(self.inequality(variety?)?),
            ("arrow", "eight") => {
                for (_, direction) in
                    items(&self.fields[0]).zip(1..=8).filter(|(is_on, _)| **is_on == 1)
                {
                    let stretch = if direction % 2 == 0 { 1.25 } else { 1.0 };
                    figures.line(self.arrow(direction, 0.2 * stretch, 0.45 * stretch)?);
                }
            }
            ("arrow", "S" | "Short" | "N_B") => figures.line(self.arrow(variety?, -0.3, 0.32)?),
            _ => return None,
        }
        Some(())
    }

    fn plain_shape(&self, family: &str, size: &str) -> Option<Shape> {
        let width = match size {
            "LL" => 1.0,
            "L" if family == "square" => 0.8,
            "L" => 0.86,
            "M" => 0.7,
            "S" => 0.44,
            "SS" => 0.26,
            _ => return None,
        };
        Some(match family {
            "circle" => disc(self.spot, width, None),
            "square" => square(self.spot, width, None),
            _ => Shape {
                angle: 45.0,
                ..square(self.spot, width * std::f32::consts::FRAC_1_SQRT_2, None)
            },
        })
    }

    fn painted(&self, outline: Shape, Paint { fill, border, border_width }: Paint) -> Shape {
        Shape { fill, border, border_width, layer: self.layer(), ..outline }
    }

    /// The odd varieties are upright, and the later two are wider.
    fn bar(&self, variety: u64, shade: &str) -> Option<Shape> {
        const LENGTH: f32 = 0.7;
        let style = match shade {
            "B" => 2,
            "G" => 5,
            _ => 1,
        };
        let width =
            *[0.14, 0.14, 0.28, 0.28].get(usize::try_from(variety).ok()?.checked_sub(1)?)?;
        let angle = if variety % 2 == 1 { 90.0 } else { 0.0 };
        let [start, end] = [-0.5, 0.5].map(|share| self.towards(angle, share * (LENGTH - width)));
        Some(self.painted(
            stretched(square(start, width, None), end),
            styles::paint(style, self.own_color)?,
        ))
    }

    /// The pill of an arrow, which reaches right or down from its cell, or a circle.
    fn pill(&self, variety: u64) -> Option<Shape> {
        let (right, down) = match variety {
            1 => (1.0, 0.0),
            2 => (0.0, 1.0),
            3 => (2.0, 0.0),
            4 => (0.0, 2.0),
            5 => (0.0, 0.0),
            _ => return None,
        };
        let border = self.own_color.or(Some(ARROW_GREY));
        let paint = Paint { fill: Some(Color::WHITE), border, border_width: 3.0 * PIXEL };
        Some(self.painted(
            stretched(disc(self.spot, 0.8, None), self.frame.beside(self.spot, right, down)),
            paint,
        ))
    }

    /// The first points left, and each next one is turned a quarter clockwise. From the fifth they are thinner.
    fn inequality(&self, variety: u64) -> Option<Line> {
        let back = (1..=8).contains(&variety).then(|| (variety - 1) as f32 * 90.0)?;
        let spread = if variety <= 4 { 45.0 } else { 80.0 };
        let points = vec![
            self.towards(back + spread, 0.19),
            self.towards(back, -0.14),
            self.towards(back - spread, 0.19),
        ];
        Some(self.line(points))
    }

    /// The first direction is left, and each next one is turned an eighth clockwise.
    fn arrow(&self, direction: u64, tail: f32, tip: f32) -> Option<Line> {
        let angle = (1..=8).contains(&direction).then(|| (direction + 3) as f32 * 45.0)?;
        Some(Line {
            has_head: true,
            ..self.line(vec![self.towards(angle, tail), self.towards(angle, tip)])
        })
    }

    fn line(&self, points: Vec<Point>) -> Line {
        Line {
            layer: self.layer(),
            ..stroke(points, self.own_color.or(Some(Color::BLACK)), 2.0 * PIXEL)
        }
    }

    fn towards(&self, angle: f32, distance: f32) -> Point {
        let step = at_angle(Point::default(), angle, distance);
        self.frame.beside(self.spot, step.x, step.y)
    }
}
