//! Drawings as SVG.

use quick_xml::escape::escape;

use super::drawing::{self, Drawing, WIDTH};
use super::drawing_rules::TAG;
use super::measure::{Measure, plain_cell};
use super::shapes::{BASELINE, Color, Font, INK, Point, Shape, Stroke, Style, solid};
use super::{Document, Page};
use crate::rules::Rules;
use crate::rules::sketch::{Medium, Sketch};

const PAGES_ACROSS: usize = 3;
const TEXT_LEFT: f32 = 24.0;
/// How many characters of a paragraph surely fit across a page.
const TEXT_COLUMNS: usize = 68;

/// A viewer shows it `zoom` times as large as its own units.
fn root((width, height): Point, zoom: f32, label: &str, content: &str) -> String {
    let fonts = "Inter, 'Segoe UI', Helvetica, Arial, sans-serif";
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"{fonts}\" role=\"img\" aria-label=\"{}\"><rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>{content}</svg>",
        rounded(zoom * width),
        rounded(zoom * height),
        escape(label)
    )
}

/// A page's board and legend, without its words.
pub(super) fn board(page: &Page) -> String {
    let drawing = drawing::draw(&page.board.scene());
    root(
        (WIDTH, drawing.height),
        zoom(page),
        format!("Sudoku board. {}", page.heading).trim(),
        &shapes(&drawing.shapes),
    )
}

pub(super) fn document(document: &Document) -> String {
    let pages = &document.pages;
    let (mut content, mut top) = (String::new(), 0.0);
    for row in pages.chunks(PAGES_ACROSS) {
        let mut tallest = 0f32;
        for (column, page) in row.iter().enumerate() {
            let (panel, height) = panel(page);
            content += &format!(
                "<g transform=\"translate({} {top})\">{panel}</g>\n",
                WIDTH * column as f32
            );
            tallest = tallest.max(height);
        }
        top += tallest;
    }
    let zoom = pages.iter().map(zoom).fold(1.0, f32::max);
    root(
        (WIDTH * pages.len().min(PAGES_ACROSS) as f32, top),
        zoom,
        document.first_title(),
        &content,
    )
}

/// Enough to make the candidates of a large grid legible.
fn zoom(page: &Page) -> f32 {
    let size = page.board.size();
    (0.75 * size as f32 * plain_cell(size) / Measure::CLASSIC_SIDE).max(1.0)
}

/// A page's heading, board and words, and their height.
fn panel(page: &Page) -> (String, f32) {
    let mut words = Vec::new();
    let mut write = |text: &str, font: Font, columns: usize, bottom: &mut f32| {
        // SVG drops leading spaces, so an outline's are turned into a margin.
        let indent = text.len() - text.trim_start().len();
        for line in textwrap::wrap(text.trim_start(), columns.saturating_sub(indent)) {
            *bottom += 1.45 * font.size;
            words.push(Shape::Text {
                at: (TEXT_LEFT + 0.5 * font.size * indent as f32, *bottom - 0.4 * font.size),
                text: line.into(),
                font,
            });
        }
    };
    let mut bottom = 0.0;
    for heading in [page.title.as_deref().unwrap_or(""), &page.heading]
        .into_iter()
        .filter(|text| !text.is_empty())
    {
        write(heading, Font { is_bold: true, ..Font::plain(20.0) }, 46, &mut bottom);
    }
    let drawing = drawing::draw(&page.board.scene());
    let board = format!("<g transform=\"translate(0 {bottom})\">{}</g>", shapes(&drawing.shapes));
    bottom += drawing.height;
    for paragraph in page.paragraphs.iter().flat_map(|paragraph| paragraph.lines()) {
        write(paragraph, Font::plain(15.0), TEXT_COLUMNS, &mut bottom);
    }
    (
        board + &shapes(&words),
        if page.paragraphs.is_empty() { bottom } else { bottom + 24.0 }.ceil(),
    )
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
pub(crate) fn overlay(rules: &Rules) -> String {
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
