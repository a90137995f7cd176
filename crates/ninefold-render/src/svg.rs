//! Pages and drawings as SVG.

use quick_xml::escape::escape;

use crate::document::Document;
use crate::page::Page;
use crate::shapes::{BASELINE, Color, Font, HALO_COLOR, HALO_WIDTH, Point, Shape, Style, alpha};
use crate::sheet::ShapeGroup;
use crate::spread::Spread;

pub(crate) const FONT_FAMILIES: &str = "Inter, 'Segoe UI', Helvetica, Arial, sans-serif";

/// A stroke or a filled shape that is wider than this, in the units of a drawing, is broad.
const WIDEST_FINE_STROKE: f32 = 7.5;
const WIDEST_FINE_SHAPE: f32 = 12.0;

/// Whether what a colour covers is broad enough to lie behind a digit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Breadth {
    Fine,
    Broad,
}

/// A colour, and where it goes.
#[derive(Clone, Copy)]
pub(crate) struct Coat {
    /// `fill` or `stroke`.
    pub property: &'static str,
    pub color: Color,
    pub breadth: Breadth,
}

/// Writes the attributes for the coats of one element.
type Paint = fn(&[Coat]) -> String;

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

/// The data of a polygon's path. Any other shape has none.
pub(crate) fn outline_of(shape: &Shape) -> String {
    let Shape::Polygon { points, fill, .. } = shape else { return String::new() };
    let path = Vec::from_iter(points.iter().copied().map(point)).join(" ");
    format!("M{path}{}", if fill.is_some() { "Z" } else { "" })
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
        let content = String::from_iter(run.iter().map(|shape| element(shape, plain_paint)));
        match font_of(&run[0]) {
            Some(font) => svg += &format!("<g{}>{content}</g>", font_attributes(font, plain_paint)),
            None => svg += &content,
        }
    }
    svg
}

pub(crate) fn font_of(shape: &Shape) -> Option<Font> {
    match shape {
        Shape::Text { font, .. } => Some(*font),
        _ => None,
    }
}

pub(crate) fn element(shape: &Shape, paint: Paint) -> String {
    let attributes = paint_attributes(shape, paint);
    match shape {
        Shape::Polygon { .. } => format!("<path d=\"{}\"{attributes}/>", outline_of(shape)),
        Shape::Circle { center: (x, y), radius, .. } => format!(
            "<circle cx=\"{}\" cy=\"{}\" r=\"{}\"{attributes}/>",
            rounded(*x),
            rounded(*y),
            rounded(*radius)
        ),
        Shape::Curve { points, .. } => {
            let [from, control, to] = points.map(point);
            format!("<path d=\"M{from}Q{control} {to}\"{attributes}/>")
        }
        // Not every viewer honours `dominant-baseline`, so the baseline is worked out here.
        Shape::Text { at: (x, y), text, font } => {
            let mut turn = String::new();
            if font.angle != 0.0 {
                turn =
                    format!(" transform=\"rotate({} {})\"", rounded(font.angle), point((*x, *y)));
            }
            format!(
                "<text x=\"{}\" y=\"{}\"{turn}>{}</text>",
                rounded(*x),
                rounded(y + BASELINE * font.size),
                escape(text)
            )
        }
    }
}

fn breadth(width: f32, widest_fine: f32) -> Breadth {
    if width > widest_fine { Breadth::Broad } else { Breadth::Fine }
}

/// A text has none, since its group has them.
pub(crate) fn paint_attributes(shape: &Shape, paint: Paint) -> String {
    let (fill, stroke) = match *shape {
        Shape::Polygon { fill, stroke, .. } | Shape::Circle { fill, stroke, .. } => (fill, stroke),
        Shape::Curve { stroke, .. } => (None, Some(stroke)),
        Shape::Text { .. } => return String::new(),
    };
    let inside = fill.map(|color| Coat {
        property: "fill",
        color,
        breadth: breadth(shape.width(), WIDEST_FINE_SHAPE),
    });
    let edge = stroke.map(|stroke| Coat {
        property: "stroke",
        color: stroke.color,
        breadth: breadth(stroke.width, WIDEST_FINE_STROKE),
    });
    let hollow = if fill.is_none() { " fill=\"none\"" } else { "" };
    let colors = hollow.to_owned() + &paint(&Vec::from_iter(inside.into_iter().chain(edge)));
    let Some(stroke) = stroke else { return colors };
    let style = match stroke.style {
        Style::Solid => "stroke-linecap=\"square\"",
        Style::Dashed => "stroke-dasharray=\"5 3\"",
        Style::Round => "stroke-linecap=\"round\" stroke-linejoin=\"round\"",
    };
    format!("{colors} stroke-width=\"{}\" {style}", rounded(stroke.width))
}

pub(crate) fn font_attributes(font: Font, paint: Paint) -> String {
    let letters = Coat { property: "fill", color: font.color, breadth: Breadth::Fine };
    let halo = Coat { property: "stroke", color: HALO_COLOR, ..letters };
    let mut attributes = format!(" font-size=\"{}\"", rounded(font.size));
    if font.has_halo {
        attributes += &format!(
            "{} stroke-width=\"{}\" stroke-linejoin=\"round\" paint-order=\"stroke\"",
            paint(&[letters, halo]),
            rounded(HALO_WIDTH * font.size)
        );
    } else {
        attributes += &paint(&[letters]);
    }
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

/// The paint of a picture on white paper.
fn plain_paint(coats: &[Coat]) -> String {
    coats.iter().map(|coat| coat_attributes(coat, &hex(coat.color))).collect()
}

/// Gives a coat's property this value, with the coat's opacity unless it is opaque.
pub(crate) fn coat_attributes(&Coat { property, color, .. }: &Coat, value: &str) -> String {
    let mut attributes = format!(" {property}=\"{value}\"");
    if alpha(color) < u8::MAX {
        let percent = 100 * u32::from(alpha(color)) / 255;
        attributes += &format!(" {property}-opacity=\"0.{percent:02}\"");
    }
    attributes
}

pub(crate) fn hex(color: Color) -> String {
    format!("#{:06x}", color & 0xffffff)
}

/// Rounds to one decimal, which keeps the file short.
pub(crate) fn rounded(value: f32) -> f32 {
    (10.0 * value).round() / 10.0
}

fn point((x, y): Point) -> String {
    format!("{},{}", rounded(x), rounded(y))
}
