//! What the setter has drawn with each of Penpa's tools, in the order in which Penpa paints them.

use ninefold_syntax::json::{is_set, items, text_of};
use serde_json::Value;

use super::cages;
use super::document::Document;
use super::frame::place_of;
use super::regions::{EDGE_TOOLS, Grid};
use super::segments::{self, Chain, entries};
use super::styles::{self, ARROW_GREY, LIGHT_GREY, PIXEL, Paint};
use super::symbols::Symbol;
use crate::color::Color;
use crate::drawing::{Cage, Drawing, Layer, Line, Point, Shape, Text};
use crate::figures::{Figures, disc, halfway, label, square, stroke};

const LINE_TOOLS: [&str; 3] = ["wall", "line", "freeline"];
const PATH_TOOLS: [&str; 6] =
    ["squareframe", "thermo", "nobulbthermo", "arrows", "direction", "polygon"];
const OTHER_TOOLS: [&str; 7] =
    ["surface", "symbol", "number", "numberS", "cage", "killercages", "deletelineE"];

/// The drawings, and a phrase for each kind of thing that could not be drawn. The givens are gone from the
/// document by now.
pub(super) fn read(document: &Document, grid: &Grid) -> (Vec<Drawing>, Vec<String>) {
    let mut painter = Painter { document, grid, figures: Figures::default(), unread: Vec::new() };
    painter.shading();
    painter.symbols(Layer::Under);
    for tool in PATH_TOOLS {
        painter.paths(tool);
    }
    painter.lines(&LINE_TOOLS, Layer::Under);
    painter.lines(&EDGE_TOOLS, Layer::Over);
    painter.symbols(Layer::Over);
    painter.cages_and_corner_numbers();
    for (key, number) in entries(&document.problem["number"]) {
        painter.number(key, number);
    }
    painter.report_the_rest();
    (painter.figures.0, painter.unread)
}

struct Painter<'a> {
    document: &'a Document,
    grid: &'a Grid,
    figures: Figures,
    unread: Vec<String>,
}

impl Painter<'_> {
    fn report(&mut self, phrase: &str) {
        const MOST_PHRASES: usize = 50;
        if self.unread.len() < MOST_PHRASES && !self.unread.iter().any(|known| known == phrase) {
            self.unread.push(phrase.to_owned());
        }
    }

    fn own_color(&self, tool: &str, key: &str) -> Option<Color> {
        Color::parse(self.document.colors[tool][key].as_str()?)
    }

    fn shading(&mut self) {
        for (key, style) in entries(&self.document.problem["surface"]) {
            let fill = self.own_color("surface", key).or(style.as_u64().and_then(styles::shade));
            match self.grid.frame.point_of(key).filter(|_| fill.is_some()) {
                Some(middle) => self.figures.shape(square(middle, 1.0, fill)),
                None => self.report("cells that are shaded in several colours"),
            }
        }
    }

    fn symbols(&mut self, layer: Layer) {
        let frame = &self.grid.frame;
        for (key, fields) in entries(&self.document.problem["symbol"]) {
            let Some(spot) = frame.point_of(key) else { continue };
            let symbol = Symbol { frame, spot, fields, own_color: self.own_color("symbol", key) };
            if symbol.layer() == layer && symbol.draw(&mut self.figures).is_none() {
                self.report(&format!("Penpa's symbol `{:.30}`", symbol.name()));
            }
        }
    }

    /// The tools that keep a list of points for each thing drawn.
    fn paths(&mut self, tool: &str) {
        let mut bulbs: Vec<Shape> = Vec::new();
        for (index, ids) in items(&self.document.problem[tool]).enumerate() {
            let point = |id: &Value| self.grid.frame.point(usize::try_from(id.as_u64()?).ok()?);
            let mut points = Vec::from_iter(items(ids).filter_map(point));
            let Some(&first) = points.first() else { continue };
            let own_color = self.document.colors[tool][index].as_str().and_then(Color::parse);
            let grey = own_color.or(Some(LIGHT_GREY));
            let mut bulb = None;
            match tool {
                "squareframe" => self.figures.line(stroke(points, grey, 0.8)),
                "polygon" => {
                    points.push(first);
                    let fill = own_color.or(Some(Color::BLACK));
                    self.figures.line(Line { fill, ..stroke(points, fill, PIXEL) });
                }
                "arrows" | "direction" => {
                    let shaft = stroke(points, own_color.or(Some(ARROW_GREY)), 3.0 * PIXEL);
                    let circle = disc(first, 0.8, Some(Color::WHITE));
                    let circle = Shape { border: shaft.color, border_width: shaft.width, ..circle };
                    bulb = Some(circle).filter(|_| tool == "arrows" && shaft.points.len() > 1);
                    self.figures.line(Line { has_head: true, ..shaft });
                }
                _ => {
                    bulb = Some(disc(first, 0.8, grey)).filter(|_| tool == "thermo");
                    self.figures.line(stroke(points, grey, 0.4));
                }
            }
            // The branches of a thermometer or an arrow each repeat its bulb.
            bulbs.extend(bulb.filter(|bulb| !bulbs.contains(bulb)));
        }
        for bulb in bulbs {
            self.figures.shape(bulb);
        }
    }

    fn lines(&mut self, tools: &[&str], layer: Layer) {
        let mut drawn = Vec::new();
        for tool in tools {
            for segment in segments::of_tool(self.document, &self.grid.frame, tool) {
                match segment {
                    Some(segment) if self.grid.shows(&segment) => {}
                    Some(segment) => drawn.push(segment),
                    None => self.report("crosses on the grid's lines"),
                }
            }
        }
        for chain in segments::chains(&drawn) {
            self.chain(chain, layer);
        }
    }

    fn chain(&mut self, Chain { first, points }: Chain, layer: Layer) {
        let (color, width) = styles::pen(first.style);
        let is_dashed = styles::is_dashed(first.style);
        self.figures.line(Line {
            layer,
            is_dashed,
            ..stroke(points, first.own_color.or(Some(color)), width)
        });
    }

    /// The first small number in a corner of a cage is its label.
    fn cages_and_corner_numbers(&mut self) {
        let (mut cages, loose) = cages::read(self.document, &self.grid.frame);
        for (key, number) in entries(&self.document.problem["numberS"]) {
            let Some(spot) = self.grid.frame.point_of(key) else { continue };
            let text = text_of(&number[0]);
            let is_in_corner = [spot.x, spot.y].iter().all(|place| place.fract() != 0.5);
            let takes_it =
                |cage: &&mut Cage| cage.label.is_empty() && cage.cells.contains(&place_of(spot));
            match cages.iter_mut().find(takes_it).filter(|_| is_in_corner) {
                Some(cage) => text.trim().clone_into(&mut cage.label),
                None => self.write(
                    label(spot, text.trim(), 0.32, Color::BLACK),
                    &number[1],
                    0.36,
                    &number[2],
                ),
            }
        }
        self.figures.0.extend(cages.into_iter().map(Drawing::Cage));
        for chain in loose {
            self.chain(chain, Layer::Over);
        }
    }

    /// A number is a list of its text, its style, its mode and perhaps its direction.
    fn number(&mut self, key: &str, number: &Value) {
        let Some(spot) = self.grid.frame.point_of(key) else { return };
        let mut text = text_of(&number[0]);
        let (size, circle) = match &*text_of(&number[2]) {
            "1" => (0.7, 0.84),
            "2" if !text.contains('_') => (0.7, 0.84),
            "4" => {
                let figures = Vec::from_iter(text.chars().map(String::from));
                text = Vec::from_iter(figures.chunks(2).map(|row| row.join(" "))).join("\n");
                (0.25, 0.62)
            }
            "5" => (0.25, 0.34),
            "6" => (0.4, 0.5),
            "8" => (0.5, 0.0),
            "10" => (0.6, 0.72),
            _ => return self.report("numbers with arrows, or lists of candidates"),
        };
        self.write(label(spot, text.trim(), size, Color::BLACK), &number[1], circle, &number[3]);
    }

    /// Some styles put the text in a circle, which has this diameter.
    fn write(&mut self, text: Text, style: &Value, diameter: f32, direction: &Value) {
        const DIRECTIONS: [&str; 8] = ["R", "DR", "D", "DL", "L", "UL", "U", "UR"];
        let style = style.as_u64().unwrap_or_default();
        let paint = styles::circle_behind(style).and_then(|style| styles::paint(style, None));
        if let Some(Paint { fill, border, border_width }) = paint.filter(|_| diameter > 0.0) {
            let circle = disc(text.center, diameter, fill);
            self.figures.shape(Shape { border, border_width, layer: Layer::Over, ..circle });
        }
        let eighths = DIRECTIONS.iter().position(|name| direction == name).unwrap_or(0);
        self.figures.text(Text { color: styles::ink(style), angle: eighths as f32 * 45.0, ..text });
    }

    fn report_the_rest(&mut self) {
        let frame = &self.grid.frame;
        let is_inside = |[from, to]: [Point; 2]| frame.surrounds(halfway(from, to));
        if segments::of_tool(self.document, frame, "deletelineE")
            .flatten()
            .any(|erased| is_inside(erased.ends))
        {
            self.report("lines that are erased from the grid");
        }
        if self.document.has_background_picture() {
            self.report("a background picture");
        }
        let known = [&LINE_TOOLS[..], &EDGE_TOOLS, &PATH_TOOLS, &OTHER_TOOLS].concat();
        for (tool, drawn) in entries(&self.document.problem) {
            if !known.contains(&tool.as_str()) && !tool.starts_with("command_") && is_set(drawn) {
                self.report(&format!("what is drawn with Penpa's tool `{tool:.30}`"));
            }
        }
    }
}
