//! Writes shapes as themed SVG in few elements, since an explanation has hundreds of boards.

use std::collections::BTreeMap;

use super::colors::themed_paint;
use crate::drawing::Measure;
use crate::shapes::{BASELINE, Color, Font, Shape, Stroke, alpha};
use crate::svg::{
    FONT_FAMILIES, element, font_attributes, font_of, outline_of, paint_attributes, rounded,
};

/// A picture whose `viewBox` is the grid.
pub(super) fn board(measure: Measure, content: &str) -> String {
    let side = measure.grid_side();
    let (left, top) = measure.corner(0, 0);
    svg(&format!("viewBox=\"{left} {top} {side} {side}\" overflow=\"visible\""), content)
}

pub(super) fn svg(attributes: &str, content: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" {attributes} font-family=\"{FONT_FAMILIES}\">{content}</svg>"
    )
}

/// A run of texts in one font becomes a group, and a run of like lines or rectangles becomes one path.
pub(super) fn elements(shapes: &[Shape]) -> String {
    let key = |shape: &Shape| (font_of(shape), likeness(shape));
    let mut svg = String::new();
    for run in shapes.chunk_by(|shape, next| key(shape) == key(next)) {
        if let Some(font) = font_of(&run[0]) {
            svg += &format!("<g{}>{}</g>", font_attributes(font, themed_paint), texts(run, font));
        } else if likeness(&run[0]).is_some() {
            let paint = paint_attributes(&run[0], themed_paint);
            svg += &format!("<path d=\"{}\"{paint}/>", outlines(run));
        } else {
            svg.extend(run.iter().map(|shape| element(shape, themed_paint)));
        }
    }
    svg
}

/// The data of one path through all the polygons.
pub(super) fn outlines(shapes: &[Shape]) -> String {
    shapes.iter().map(outline_of).collect()
}

/// What a polygon must share with others to join their path.
#[derive(PartialEq)]
enum Likeness {
    Line(Stroke),
    /// Rectangles all run clockwise, so they leave no hole where they overlap.
    Rectangle(Color),
}

/// Translucent shapes stay apart, so that they darken where they cross.
fn likeness(shape: &Shape) -> Option<Likeness> {
    let is_opaque = |color| alpha(color) == u8::MAX;
    let Shape::Polygon { points, fill, stroke } = shape else { return None };
    match (&points[..], *fill, *stroke) {
        (_, None, Some(stroke)) if is_opaque(stroke.color) => Some(Likeness::Line(stroke)),
        (&[(left, top), corner, (right, bottom), _, _], Some(color), None) => {
            let is_clockwise = left < right && top < bottom && corner == (right, top);
            (is_clockwise && is_opaque(color)).then_some(Likeness::Rectangle(color))
        }
        _ => None,
    }
}

/// Single digits at the same height share an element, whose `x` lists the place of each.
fn texts(run: &[Shape], font: Font) -> String {
    let mut svg = String::new();
    let mut lines = BTreeMap::<String, (Vec<String>, String)>::new();
    for shape in run {
        match shape {
            Shape::Text { at: (x, y), text, .. } if is_one_symbol(text) && font.angle == 0.0 => {
                let baseline = rounded(y + BASELINE * font.size).to_string();
                let (places, symbols) = lines.entry(baseline).or_default();
                places.push(rounded(*x).to_string());
                symbols.push_str(text);
            }
            _ => svg += &element(shape, themed_paint),
        }
    }
    for (baseline, (places, symbols)) in lines {
        svg += &format!("<text x=\"{}\" y=\"{baseline}\">{}</text>", places.join(" "), symbols);
    }
    svg
}

/// Small letters are left out, since a font may join two of them.
fn is_one_symbol(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'..=b'9' | b'A'..=b'Z'])
}
