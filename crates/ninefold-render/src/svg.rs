//! Pages and drawings as SVG.

use ninefold_core::Puzzle;
use quick_xml::escape::escape;

use crate::document::Document;
use crate::drawing::{Layers, PAPER};
use crate::page::Page;
use crate::scene::fogged_cells;
use crate::shapes::{
    BASELINE, Color, Font, HALO_COLOR, HALO_WIDTH, INK, Point, Shape, Stroke, Style, alpha,
};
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

/// What a puzzle's clues add to a grid of thin lines: thick lines, shades, marks and fog.
pub struct Overlay {
    /// SVG to lay over the grid.
    ///
    /// It has no margin and no background, and clues outside the grid overflow it. Its ink is the colour of the
    /// text around it, and its paper is the CSS variable `--paper`. What belongs behind the digits is the group
    /// `under`, for a dark theme to dim.
    pub svg: String,
    /// How many cells' widths it reaches beyond each side of the grid.
    pub ring: f32,
}

/// The overlay of a puzzle, with the fog that its entries leave.
pub fn overlay(puzzle: &Puzzle) -> Overlay {
    let layers = Layers::of(puzzle, fogged_cells(puzzle));
    let measure = layers.grid.measure;
    let mut under = elements(&layers.under.shapes);
    let mut over = elements(&layers.over.shapes);
    if !layers.fog.shapes.is_empty() {
        // Fog that was painted over the clues would cover the player's digits too, so they are clipped instead.
        let holes = String::from_iter(layers.fog.shapes.iter().map(outline_of));
        under = format!(
            "<clipPath id=\"clear\"><path clip-rule=\"evenodd\" d=\"M-9999,-9999H9999V9999H-9999Z{holes}\"/></clipPath>\
             <g clip-path=\"url(#clear)\">{under}</g><path d=\"{holes}\" fill=\"currentColor\" opacity=\"0.3\"/>"
        );
        over = format!("<g clip-path=\"url(#clear)\">{over}</g>");
    }
    let content = format!(
        "<g opacity=\"0.14\">{}</g><g class=\"under\">{under}</g>{}{over}",
        elements(&layers.shades.shapes),
        elements(&layers.grid.shapes),
    );
    // A quotation mark in a text is escaped, so these match nothing but attributes.
    let content = content
        .replace(&format!("\"{}\"", hex(INK)), "\"currentColor\"")
        .replace(&format!("\"{}\"", hex(PAPER)), "\"var(--paper, #fff)\"");
    let side = measure.grid_side();
    let (left, top) = measure.corner(0, 0);
    let svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{left} {top} {side} {side}\" overflow=\"visible\">{content}</svg>"
    );
    Overlay { svg, ring: measure.outer_ring }
}

/// The data of a polygon's path. Any other shape has none.
fn outline_of(shape: &Shape) -> String {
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
        Shape::Polygon { fill, stroke, .. } => {
            format!("<path d=\"{}\"{}/>", outline_of(shape), paint_attributes(*fill, *stroke))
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

fn paint_attributes(fill: Option<Color>, stroke: Option<Stroke>) -> String {
    let fill =
        fill.map_or_else(|| " fill=\"none\"".to_owned(), |color| color_attributes("fill", color));
    let Some(stroke) = stroke else { return fill };
    let style = match stroke.style {
        Style::Solid => "stroke-linecap=\"square\"",
        Style::Dashed => "stroke-dasharray=\"5 3\"",
        Style::Round => "stroke-linecap=\"round\" stroke-linejoin=\"round\"",
    };
    format!(
        "{fill}{} stroke-width=\"{}\" {style}",
        color_attributes("stroke", stroke.color),
        rounded(stroke.width)
    )
}

fn font_attributes(font: Font) -> String {
    let mut attributes =
        format!(" font-size=\"{}\"{}", rounded(font.size), color_attributes("fill", font.color));
    if font.has_halo {
        attributes += &format!(
            " stroke=\"{}\" stroke-width=\"{}\" stroke-linejoin=\"round\" paint-order=\"stroke\"",
            hex(HALO_COLOR),
            rounded(HALO_WIDTH * font.size)
        );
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

/// The attribute `fill` or `stroke`, with its opacity unless the colour is opaque.
fn color_attributes(name: &str, color: Color) -> String {
    let mut attributes = format!(" {name}=\"{}\"", hex(color));
    if alpha(color) < u8::MAX {
        let percent = 100 * u32::from(alpha(color)) / 255;
        attributes += &format!(" {name}-opacity=\"0.{percent:02}\"");
    }
    attributes
}

fn hex(color: Color) -> String {
    format!("#{:06x}", color & 0xffffff)
}

/// Rounds to one decimal, which keeps the file short.
fn rounded(value: f32) -> f32 {
    (10.0 * value).round() / 10.0
}

fn point((x, y): Point) -> String {
    format!("{},{}", rounded(x), rounded(y))
}
