//! A drawing as one line of text, which the formats `rules` and `json` share.
//!
//! ```text
//! line 0.5,0.5 2.5,0.5 color=#cfcfcf width=0.25
//! oval 0.5,0.5 size=0.8,0.8 fill=#cfcfcf over
//! text 3,-0.5 size=0.4 color=#000000 "12"
//! cage r1c1 r1c2 color=#000000 "10"
//! ```

use std::fmt;
use std::str::FromStr;

use crate::color::Color;
use crate::drawing::{Cage, Drawing, Layer, Line, Point, Shape, Text};
use crate::quoting::{quoted, unquoted};

/// The words with which a drawing starts.
pub(crate) const KINDS: [&str; 6] = ["line", "arrow", "rectangle", "oval", "text", "cage"];

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind = match self {
            Drawing::Line(line) if line.has_head => "arrow",
            Drawing::Line(_) => "line",
            Drawing::Shape(shape) if shape.is_rounded => "oval",
            Drawing::Shape(_) => "rectangle",
            Drawing::Text(_) => "text",
            Drawing::Cage(_) => "cage",
        };
        write!(f, "{kind}{}", Parts::of(self))
    }
}

impl FromStr for Drawing {
    type Err = String;

    fn from_str(line: &str) -> Result<Drawing, String> {
        let line = line.trim();
        let (kind, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Parts::parse(rest)?.into_drawing(kind)
    }
}

/// What follows the kind of any drawing. A part that has its default is not written.
#[derive(Default)]
struct Parts {
    points: Vec<Point>,
    cells: Vec<(i32, i32)>,
    /// A shape's width and height, or the size of a font.
    size: Vec<f32>,
    /// The colour of a stroke, an outline or letters.
    color: Option<Color>,
    width: f32,
    fill: Option<Color>,
    angle: f32,
    layer: Layer,
    is_dashed: bool,
    text: String,
}

impl Parts {
    fn of(drawing: &Drawing) -> Parts {
        let none = Parts::default();
        match drawing.clone() {
            Drawing::Line(Line { points, color, width, fill, layer, is_dashed, has_head: _ }) => {
                Parts { points, color, width, fill, layer, is_dashed, ..none }
            }
            Drawing::Shape(shape) => Parts {
                points: vec![shape.center],
                size: vec![shape.width, shape.height],
                color: shape.border,
                width: shape.border_width,
                fill: shape.fill,
                angle: shape.angle,
                layer: shape.layer,
                ..none
            },
            Drawing::Text(Text { center, text, size, color, angle, layer }) => {
                let points = vec![center];
                Parts { points, size: vec![size], color: Some(color), angle, layer, text, ..none }
            }
            Drawing::Cage(Cage { cells, label, color }) => {
                Parts { cells, color: Some(color), text: label, ..none }
            }
        }
    }

    fn parse(line: &str) -> Result<Parts, String> {
        let mut parts = Parts::default();
        let (words, text) = line.split_at(line.find('"').unwrap_or(line.len()));
        if !text.is_empty() {
            parts.text = unquoted(text).ok_or("a drawing's text comes last, in double quotes")?;
        }
        for word in words.split_whitespace() {
            parts.add(word).ok_or_else(|| format!("`{word:.40}` is no part of a drawing"))?;
        }
        Ok(parts)
    }

    /// `None` if the word is not a part.
    fn add(&mut self, word: &str) -> Option<()> {
        match word.split_once('=') {
            Some(("size", size)) => {
                self.size = size.split(',').map(number).collect::<Option<_>>()?
            }
            Some(("color", color)) => self.color = Some(color_of(color)?),
            Some(("width", width)) => self.width = number(width)?,
            Some(("fill", fill)) => self.fill = Some(color_of(fill)?),
            Some(("angle", angle)) => self.angle = number(angle)?,
            Some(_) => return None,
            None if word == "over" => self.layer = Layer::Over,
            None if word == "dashed" => self.is_dashed = true,
            None => match word.split_once(',') {
                Some((x, y)) => self.points.push(Point { x: number(x)?, y: number(y)? }),
                None => self.cells.push(indexes_of(word)?),
            },
        }
        Some(())
    }

    fn into_drawing(self, kind: &str) -> Result<Drawing, String> {
        let Parts { points, cells, size, color, width, fill, angle, layer, is_dashed, text } = self;
        let ink = color.unwrap_or(Color::BLACK);
        let needs = |what: &str| Err(format!("this {kind} needs {what}"));
        match (kind, &points[..], &size[..]) {
            ("line" | "arrow", [_, _, ..], _) => {
                let has_head = kind == "arrow";
                Ok(Drawing::Line(Line { points, color, width, fill, has_head, is_dashed, layer }))
            }
            ("line" | "arrow", ..) => needs("at least two points, such as 0.5,0.5"),
            ("rectangle" | "oval", &[center], &[across, down]) => Ok(Drawing::Shape(Shape {
                center,
                width: across,
                height: down,
                is_rounded: kind == "oval",
                angle,
                fill,
                border: color,
                border_width: width,
                layer,
            })),
            ("rectangle" | "oval", ..) => needs("one point, and a size such as size=0.8,0.8"),
            ("text", &[center], &[size]) if !text.trim().is_empty() => {
                Ok(Drawing::Text(Text { center, text, size, color: ink, angle, layer }))
            }
            ("text", ..) => needs("one point, a size such as size=0.4, and words in quotes"),
            ("cage", [], _) if !cells.is_empty() => {
                Ok(Drawing::Cage(Cage { cells, label: text, color: ink }))
            }
            ("cage", ..) => needs("cells such as r1c2, and no points"),
            _ => Err(format!("`{kind:.40}` is no drawing; the kinds are {}", KINDS.join(", "))),
        }
    }
}

/// Each part has a space before it.
impl fmt::Display for Parts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for Point { x, y } in &self.points {
            write!(f, " {x},{y}")?;
        }
        for &(row, column) in &self.cells {
            write!(f, " r{}c{}", i64::from(row) + 1, i64::from(column) + 1)?;
        }
        for (before, length) in [" size=", ","].iter().zip(&self.size) {
            write!(f, "{before}{length}")?;
        }
        for (name, color) in [("color", self.color), ("fill", self.fill)] {
            match color {
                Some(Color { rgb, alpha: u8::MAX }) => write!(f, " {name}=#{rgb:06x}")?,
                Some(Color { rgb, alpha }) => write!(f, " {name}=#{rgb:06x}{alpha:02x}")?,
                None => {}
            }
        }
        for (name, number) in [("width", self.width), ("angle", self.angle)] {
            if number != 0.0 {
                write!(f, " {name}={number}")?;
            }
        }
        if self.is_dashed {
            f.write_str(" dashed")?;
        }
        if self.layer == Layer::Over {
            f.write_str(" over")?;
        }
        if self.text.is_empty() { Ok(()) } else { write!(f, " {}", quoted(&self.text)) }
    }
}

fn number(text: &str) -> Option<f32> {
    text.parse().ok().filter(|number: &f32| number.is_finite())
}

/// The colour `#rrggbb` or `#rrggbbaa`.
fn color_of(text: &str) -> Option<Color> {
    let figures = text.strip_prefix('#')?;
    let value = u32::from_str_radix(figures, 16).ok()?;
    match figures.len() {
        6 => Some(Color::opaque(value)),
        8 => Some(Color { rgb: value >> 8, alpha: value as u8 }),
        _ => None,
    }
}

/// The row and the column of a cell such as `r1c2`, from 0. A cell in the margin may be `r0c-1`.
pub(crate) fn indexes_of(name: &str) -> Option<(i32, i32)> {
    let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let index = |number: &str| Some(i32::from(number.parse::<i16>().ok()?) - 1);
    index(row).zip(index(column))
}
