//! SudokuPad's lines, arrows, overlays and underlays. It passes their fields on to SVG, so an attribute of SVG
//! may stand in for a field of its own.

use ninefold_syntax::json::{Object, is_set, items, text_of};
use serde_json::Value;

use super::svg_path;
use crate::board::{Board, PIXELS, color, fill, number, plain_text};
use crate::color::Color;
use crate::drawing::{Drawing, Layer, Line, Point, Shape, Text};
use crate::error::SheetError;

/// The lists of drawings in the order in which they are drawn, each with its usual target.
const LISTS: [(&str, &str); 4] =
    [("arrows", "arrows"), ("lines", "arrows"), ("underlays", "underlay"), ("overlays", "overlay")];

/// The targets under the grid's lines, from back to front. Any other lies over them.
const LOWER_TARGETS: [&str; 6] =
    ["background", "underlay", "cell-colors", "arrows", "cages", "cell-highlights"];

/// The widths in pixels of the thinnest line, and of a shape's border where it has none of its own.
const THINNEST_LINE: f32 = 2.0;
const USUAL_BORDER: f32 = 2.0;

/// The size of a font in pixels, and what is added to one that is stated.
const USUAL_FONT: f32 = 16.0;
const FONT_EXCESS: f32 = 4.0;

/// How far the middle of a letter is from its baseline or its side, as a share of the font's size.
const HALF_LETTER: f32 = 0.3;

pub(super) fn read(puzzle: &Object, board: &mut Board) -> Result<(), SheetError> {
    for depth in 0..=LOWER_TARGETS.len() {
        let layer = if depth < LOWER_TARGETS.len() { Layer::Under } else { Layer::Over };
        for (list, usual_target) in LISTS {
            for item in puzzle.get(list).into_iter().flat_map(items) {
                let target = item["target"].as_str().unwrap_or(usual_target);
                if LOWER_TARGETS.iter().take_while(|&&lower| lower != target).count() != depth {
                    continue;
                }
                match list {
                    "arrows" | "lines" => read_line(item, list == "arrows", layer, board)?,
                    _ => {
                        for drawing in shape(item, layer).into_iter().chain(text(item, layer)) {
                            board.draw(drawing)?;
                        }
                    }
                }
            }
        }
    }
    Ok(())
}

fn read_line(
    item: &Value,
    has_head: bool,
    layer: Layer,
    board: &mut Board,
) -> Result<(), SheetError> {
    let width = match first(item, ["thickness", "stroke-width"]).and_then(number) {
        None | Some(1.0) => THINNEST_LINE,
        Some(width) => width.max(0.0),
    } / PIXELS;
    // A line that names no colour at all was meant to be seen.
    let usual = item["fill"].is_null().then_some(Color::BLACK);
    let stroke = first(item, ["stroke", "color"]).map_or(usual, color).filter(|_| width > 0.0);
    let stroke = faded(stroke, item, "stroke-opacity");
    let fill = faded(color(&item["fill"]), item, "fill-opacity");
    if stroke.is_none() && fill.is_none() {
        return Ok(());
    }
    let way_points = Vec::from_iter(items(&item["wayPoints"]).filter_map(point));
    let mut strokes = vec![way_points];
    if strokes[0].is_empty() {
        let Some(flattened) = svg_path::strokes(&text_of(&item["d"])) else {
            board.leave_unread("a path that cannot be drawn".to_owned());
            return Ok(());
        };
        strokes = flattened;
    }
    let is_dashed = has_gaps(&text_of(&item["stroke-dasharray"]));
    let transform = svg_path::transform(&text_of(&item["transform"]));
    for points in strokes.into_iter().filter(|points| points.len() > 1) {
        let points = points.into_iter().map(&transform).collect();
        board.draw(Drawing::Line(Line {
            points,
            color: stroke,
            width,
            fill,
            has_head,
            is_dashed,
            layer,
        }))?;
    }
    Ok(())
}

/// Whether SVG's list of dashes and gaps has a gap. A list of odd length is read twice, so its dashes are gaps too.
fn has_gaps(list: &str) -> bool {
    let words = list.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '.');
    let lengths = Vec::from_iter(words.filter_map(|word| word.parse::<f32>().ok()));
    lengths.repeat(2).into_iter().skip(1).step_by(2).any(|gap| gap > 0.0)
}

fn shape(item: &Value, layer: Layer) -> Option<Drawing> {
    let length = |key| number(&item[key]).filter(|&length| length > 0.0);
    let has_border = item["borderColor"] != item["backgroundColor"];
    let border = faded(color(&item["borderColor"]).filter(|_| has_border), item, "stroke-opacity");
    let fill = faded(fill(&item["backgroundColor"]), item, "fill-opacity");
    let border_width = length("borderSize").or(length("thickness")).unwrap_or(USUAL_BORDER);
    // A shape that names no colour, and holds no text, was meant to be seen.
    let is_bare = ["backgroundColor", "borderColor", "text"].iter().all(|key| item[key].is_null());
    let border = border.or(is_bare.then_some(Color::BLACK));
    fill.or(border)?;
    Some(Drawing::Shape(Shape {
        center: point(&item["center"])?,
        width: length("width")?,
        height: length("height")?,
        is_rounded: is_set(&item["rounded"]),
        angle: number(&item["angle"]).unwrap_or(0.0),
        fill,
        border,
        border_width: border.map_or(0.0, |_| border_width / PIXELS),
        layer,
    }))
}

fn text(item: &Value, layer: Layer) -> Option<Drawing> {
    let text = Some(plain_text(&item["text"])).filter(|text| !text.is_empty())?;
    let size = number(&item["fontSize"]).map_or(USUAL_FONT, |size| size + FONT_EXCESS) / PIXELS;
    let ink = first(item, ["textColor", "color", "fill"]).map_or(Some(Color::BLACK), color);
    let mut center = point(&item["center"])?;
    if item["dominant-baseline"] == "alphabetic" {
        center.y -= HALF_LETTER * size;
    }
    let half_width = HALF_LETTER * size * text.chars().count() as f32;
    match first(item, ["textAnchor", "text-anchor"]).and_then(Value::as_str) {
        Some("start") => center.x += half_width,
        Some("end") => center.x -= half_width,
        _ => {}
    }
    let color = faded(ink, item, "fill-opacity").filter(|_| size > 0.0)?;
    let angle = number(&item["angle"]).unwrap_or(0.0);
    Some(Drawing::Text(Text { center, text, size, color, angle, layer }))
}

/// The first of these fields that the item has.
fn first<'a, const N: usize>(item: &'a Value, keys: [&str; N]) -> Option<&'a Value> {
    keys.into_iter().find_map(|key| item.get(key).filter(|value| !value.is_null()))
}

/// A point is a row and then a column.
fn point(pair: &Value) -> Option<Point> {
    Some(Point { x: number(&pair[1])?, y: number(&pair[0])? })
}

/// The colour under the item's opacity, and that of its part. `None` if nothing is left of it.
fn faded(color: Option<Color>, item: &Value, part_opacity: &str) -> Option<Color> {
    let color = color?;
    let opacity = |key| number(&item[key]).map_or(1.0, |opacity| opacity.clamp(0.0, 1.0));
    let alpha = (f32::from(color.alpha) * opacity("opacity") * opacity(part_opacity)).round() as u8;
    (alpha > 0).then_some(Color { alpha, ..color })
}
