//! Pages and drawings as SVG.

use ninefold_core::rules::Rules;
use ninefold_core::rules::sketch::{Medium, Sketch};
use quick_xml::escape::escape;

use crate::document::Document;
use crate::drawing::{Drawing, GRID_SIDE, TAG};
use crate::page::Page;
use crate::shapes::{BASELINE, Color, Font, INK, Point, Shape, Stroke, Style, solid};
use crate::sheet::ShapeGroup;
use crate::spread::Spread;

const FONT_FAMILIES: &str = "Inter, 'Segoe UI', Helvetica, Arial, sans-serif";

impl Document {
    /// One picture, with all pages side by side.
    pub fn to_svg(&self) -> String {
        picture(&Spread::of(&self.pages), self.first_title())
    }
}

impl Page {
    /// The board and its legend as SVG, without the words.
    pub fn board_svg(&self) -> String {
        picture(&Spread::of_board(self), format!("Sudoku board. {}", self.heading).trim())
    }
}

/// What the rules add to a grid of thin lines, as SVG to lay over it: thick lines, shades and marks.
///
/// It has no margin and no background, clues outside the grid overflow it, and its ink is the colour of the
/// text around it. The marks under the lines are the group `under`, for a dark theme to dim.
pub fn overlay(rules: &Rules) -> String {
    let sketch = Sketch::of(rules, Medium::Screen);
    let mut shades = Drawing::new(&sketch);
    shades.fill_cells(sketch.shaded(), INK);

    let mut under = Drawing::new(&sketch);
    under.marks(&sketch.marks, |color| color);

    let mut over = Drawing::new(&sketch);
    let side = over.measure.grid_side();
    let (left, top) = over.measure.corner(0, 0);
    over.grid(rules, None, solid(INK, 3.0 * (side / GRID_SIDE).sqrt()));
    over.marks_over_grid(&sketch, |color| if color == TAG { INK } else { color });

    let content = format!(
        "<g opacity=\"0.14\">{}</g><g class=\"under\">{}</g>{}",
        elements(&shades.shapes),
        elements(&under.shapes),
        elements(&over.shapes)
    );
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{left} {top} {side} {side}\" overflow=\"visible\">{}</svg>",
        content.replace(&hex(INK), "currentColor")
    )
}

/// A whole SVG file on a white background, with a label for screen readers.
fn picture(spread: &Spread, label: &str) -> String {
    let (width, height) = spread.size;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"{FONT_FAMILIES}\" role=\"img\" aria-label=\"{}\"><rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>{}</svg>",
        rounded(spread.zoom * width),
        rounded(spread.zoom * height),
        escape(label),
        String::from_iter(spread.sheet.groups.iter().map(group))
    )
}

fn group(group: &ShapeGroup) -> String {
    let content = elements(&group.shapes);
    let is_transformed = group.origin != (0.0, 0.0) || group.scale != 1.0;
    if group.shapes.is_empty() || !is_transformed {
        return content;
    }
    format!(
        "<g transform=\"translate({}) scale({})\">{content}</g>",
        point(group.origin),
        group.scale
    )
}

/// An element for each shape. A run of texts in one font is grouped, so that the font is named only once.
fn elements(shapes: &[Shape]) -> String {
    let mut svg = String::new();
    for run in shapes.chunk_by(|shape, next| font_of(shape) == font_of(next)) {
        let content = String::from_iter(run.iter().map(element));
        match font_of(&run[0]) {
            Some(font) => svg += &format!("<g{}>{content}</g>", font_attributes(font)),
            None => svg += &content,
        }
    }
    svg
}

fn font_of(shape: &Shape) -> Option<Font> {
    match shape {
        Shape::Text { font, .. } => Some(*font),
        _ => None,
    }
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Polygon { points, fill, stroke } => {
            let path = Vec::from_iter(points.iter().copied().map(point)).join(" ");
            let close = if fill.is_some() { "Z" } else { "" };
            format!("<path d=\"M{path}{close}\"{}/>", paint_attributes(*fill, *stroke))
        }
        Shape::Circle { center: (x, y), radius, fill, stroke } => format!(
            "<circle cx=\"{}\" cy=\"{}\" r=\"{}\"{}/>",
            rounded(*x),
            rounded(*y),
            rounded(*radius),
            paint_attributes(*fill, *stroke)
        ),
        Shape::Curve { points, stroke } => {
            let [from, control, to] = points.map(point);
            format!("<path d=\"M{from}Q{control} {to}\"{}/>", paint_attributes(None, Some(*stroke)))
        }
        // Not every viewer honours `dominant-baseline`, so the baseline is worked out here.
        Shape::Text { at: (x, y), text, font } => format!(
            "<text x=\"{}\" y=\"{}\">{}</text>",
            rounded(*x),
            rounded(y + BASELINE * font.size),
            escape(text)
        ),
    }
}

fn paint_attributes(fill: Option<Color>, stroke: Option<Stroke>) -> String {
    let fill = fill.map_or_else(|| "none".to_owned(), hex);
    let Some(stroke) = stroke else { return format!(" fill=\"{fill}\"") };
    let style = match stroke.style {
        Style::Solid => "stroke-linecap=\"square\"",
        Style::Dashed => "stroke-dasharray=\"5 3\"",
        Style::Round => "stroke-linecap=\"round\" stroke-linejoin=\"round\"",
    };
    format!(
        " fill=\"{fill}\" stroke=\"{}\" stroke-width=\"{}\" {style}",
        hex(stroke.color),
        rounded(stroke.width)
    )
}

fn font_attributes(font: Font) -> String {
    let mut attributes =
        format!(" font-size=\"{}\" fill=\"{}\"", rounded(font.size), hex(font.color));
    if font.is_bold {
        attributes += " font-weight=\"700\"";
    }
    if font.is_italic {
        attributes += " font-style=\"italic\"";
    }
    if font.is_centered {
        attributes += " text-anchor=\"middle\"";
    }
    attributes
}

fn hex(color: Color) -> String {
    format!("#{color:06x}")
}

/// Rounds to one decimal, which keeps the file short.
fn rounded(value: f32) -> f32 {
    (10.0 * value).round() / 10.0
}

fn point((x, y): Point) -> String {
    format!("{},{}", rounded(x), rounded(y))
}
