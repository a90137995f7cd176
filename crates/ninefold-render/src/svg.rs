//! Drawings as SVG.

use ninefold_core::rules::Rules;
use ninefold_core::rules::sketch::{Medium, Sketch};
use quick_xml::escape::escape;

use super::drawing::Drawing;
use super::drawing_rules::TAG;
use super::measure::Measure;
use super::shapes::{BASELINE, Color, Font, INK, Point, Shape, Stroke, Style, solid};
use super::sheet::Group;
use super::spread::Spread;
use super::{Document, Page};

/// A page's board and legend, without its words.
pub(super) fn board(page: &Page) -> String {
    root(Spread::board(page), format!("Sudoku board. {}", page.heading).trim())
}

pub(super) fn document(document: &Document) -> String {
    root(Spread::of(&document.pages), document.first_title())
}

fn root(Spread { sheet, size: (width, height), zoom }: Spread, label: &str) -> String {
    let fonts = "Inter, 'Segoe UI', Helvetica, Arial, sans-serif";
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"{fonts}\" role=\"img\" aria-label=\"{}\"><rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>{}</svg>",
        rounded(zoom * width),
        rounded(zoom * height),
        escape(label),
        String::from_iter(sheet.groups.iter().map(group))
    )
}

fn group(Group { origin, scale, shapes: content }: &Group) -> String {
    if content.is_empty() || (*origin, *scale) == ((0.0, 0.0), 1.0) {
        return shapes(content);
    }
    format!("<g transform=\"translate({}) scale({scale})\">{}</g>", point(*origin), shapes(content))
}

fn shapes(shapes: &[Shape]) -> String {
    let font =
        |shape: &Shape| if let Shape::Text { font, .. } = shape { Some(*font) } else { None };
    let group = |run: &[Shape]| {
        let elements: String = run.iter().map(element).collect();
        font(&run[0])
            .map_or(elements.clone(), |font| format!("<g{}>{elements}</g>", font_attributes(font)))
    };
    shapes.chunk_by(|a, b| font(a) == font(b)).map(group).collect()
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Polygon { points, fill, stroke } => {
            let path: Vec<_> = points.iter().copied().map(point).collect();
            let (end, stroke) = (
                if fill.is_some() { "Z" } else { "" },
                stroke.map_or(String::new(), stroke_attributes),
            );
            format!(
                "<path d=\"M{}{end}\" fill=\"{}\"{stroke}/>",
                path.join(" "),
                fill.map_or("none".to_owned(), hex)
            )
        }
        Shape::Circle { center: (x, y), radius, fill, stroke } => {
            let [x, y, radius] = [*x, *y, *radius].map(rounded);
            format!(
                "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"{}\"{}/>",
                fill.map_or("none".to_owned(), hex),
                stroke.map_or(String::new(), stroke_attributes)
            )
        }
        Shape::Curve { points, stroke } => {
            let [from, middle, to] = points.map(point);
            format!(
                "<path d=\"M{from}Q{middle} {to}\" fill=\"none\"{}/>",
                stroke_attributes(*stroke)
            )
        }
        // Not every viewer honours `dominant-baseline`.
        Shape::Text { at: (x, y), text, font } => format!(
            "<text x=\"{}\" y=\"{}\">{}</text>",
            rounded(*x),
            rounded(y + BASELINE * font.size),
            escape(text)
        ),
    }
}

fn hex(color: Color) -> String {
    format!("#{color:06x}")
}

fn rounded(value: f32) -> f32 {
    (10.0 * value).round() / 10.0
}

fn point((x, y): Point) -> String {
    format!("{},{}", rounded(x), rounded(y))
}

fn stroke_attributes(Stroke { color, width, style }: Stroke) -> String {
    let style = match style {
        Style::Solid => "stroke-linecap=\"square\"",
        Style::Dashed => "stroke-dasharray=\"5 3\"",
        Style::Round => "stroke-linecap=\"round\" stroke-linejoin=\"round\"",
    };
    format!(" stroke=\"{}\" stroke-width=\"{}\" {style}", hex(color), rounded(width))
}

fn font_attributes(font: Font) -> String {
    let options = [
        (font.is_bold, " font-weight=\"700\""),
        (font.is_italic, " font-style=\"italic\""),
        (font.is_centered, " text-anchor=\"middle\""),
    ];
    let chosen: String =
        options.into_iter().filter_map(|(is_on, attribute)| is_on.then_some(attribute)).collect();
    format!(" font-size=\"{}\" fill=\"{}\"{chosen}", rounded(font.size), hex(font.color))
}

/// What the rules add to a grid of thin lines, to lie over it: thick lines, shades and marks. It has
/// no margin and no background, clues outside the grid overflow it, and its ink is the colour of the
/// text around it. The marks under the lines are the group `under`, for a dark theme to dim.
pub fn overlay(rules: &Rules) -> String {
    let sketch = Sketch::of(rules, Medium::Screen);
    let [mut shades, mut under, mut lines] = [(); 3].map(|()| Drawing::new(&sketch));
    let (side, (left, top)) = (lines.measure.side(), lines.measure.corner(0, 0));
    shades.fill(sketch.shaded(), INK);
    under.marks(&sketch.marks, |color| color);
    lines.grid(rules, None, solid(INK, 3.0 * (side / Measure::CLASSIC_SIDE).sqrt()));
    lines.labels_of(&sketch, |color| if color == TAG { INK } else { color });
    let [shades, under, lines] = [shades, under, lines].map(|drawing| shapes(&drawing.shapes));
    let content = format!("<g opacity=\"0.14\">{shades}</g><g class=\"under\">{under}</g>{lines}");
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{left} {top} {side} {side}\" overflow=\"visible\">{}</svg>",
        content.replace(&hex(INK), "currentColor")
    )
}
