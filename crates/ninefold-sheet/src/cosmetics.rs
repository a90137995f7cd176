//! Writes drawings and fog as entries of f-puzzles' notation, such that SudokuPad shows them as they are.
//!
//! SudokuPad lays every `line` under the grid's lines, and every `rectangle`, `circle` and `text` over
//! them. The outline of a shape is always one pixel wide. A place may have fractions, but none is negative.

use std::collections::BTreeMap;

use ninefold_base::Cell;
use serde_json::{Value, json};

use crate::board::PIXELS;
use crate::color::Color;
use crate::drawing::{Cage, Drawing, Layer, Line, Point, Shape, Text};
use crate::figures::{at_angle, bearing, distance, halfway};
use crate::fog::Fog;

/// A key of f-puzzles, with `true` for a flag or else one item of its list.
pub type Entry = (&'static str, Value);

/// The keys of the cosmetic entries, from back to front.
pub(crate) const COSMETIC_KEYS: [&str; 5] = ["line", "cage", "rectangle", "circle", "text"];

/// SudokuPad's pixel, in cells.
const PIXEL: f32 = 1.0 / PIXELS;
/// The unit of a line's width and of a text's size, in cells.
const UNIT: f32 = 0.5;
/// What SudokuPad adds to the size of every font.
const FONT_SURPLUS: f32 = 4.0 * PIXEL;
/// How far above the grid, or to the left of it, a place can lie.
const REACH: f32 = 0.5;
/// A thick outline is made of thin ones, each inside the last.
const MOST_OUTLINES: f32 = 3.0;
const ARROWHEAD: f32 = 0.2;
/// A line with no more points than this, and no longer than a cell, is a sign such as `>`.
const MOST_POINTS_OF_SIGN: usize = 4;
/// A tint that is any more opaque hides the lines under it.
const MOST_TINT_ALPHA: u8 = 150;
const CLEAR: Color = Color { alpha: 0, ..Color::WHITE };

/// The cosmetic entries that show these drawings.
pub fn cosmetic_entries(drawings: &[Drawing]) -> Vec<Entry> {
    let mut pen = Pen::for_drawings(drawings);
    for drawing in drawings {
        match drawing {
            Drawing::Line(line) => pen.line(line),
            Drawing::Shape(shape) => pen.shape(shape),
            Drawing::Text(text) => pen.text(text),
            Drawing::Cage(cage) => pen.cage(cage),
        }
    }
    pen.entries
}

impl Fog {
    /// The entries of f-puzzles' notation that lay it over the grid.
    pub fn entries(&self) -> Vec<Entry> {
        let mut entries = Vec::new();
        for cell in &self.clear {
            entries.push(("foglight", cell.to_string().to_uppercase().into()));
        }
        if self.clear.is_empty() {
            entries.push(("negative", "foglight".into()));
        }
        let joined = |cells: &[Cell]| String::from_iter(cells.iter().map(Cell::to_string));
        for trigger in &self.triggers {
            let item = json!({
                "trigger": {"type": "cellvalue", "cell": joined(&trigger.cells)},
                "effect": {"type": "foglight", "cells": joined(&trigger.clears)},
            });
            entries.push(("triggereffect", item));
        }
        entries
    }
}

struct Pen {
    entries: Vec<Entry>,
    /// The lanes that have text beyond [`REACH`], each with the scale that brings it within.
    scales: BTreeMap<Lane, f32>,
}

/// The part of the margin that continues one column upwards, or one row to the left.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Lane {
    Above(i32),
    Left(i32),
}

impl Lane {
    fn of(point: Point) -> Option<Lane> {
        if point.y < 0.0 && point.x >= 0.0 {
            Some(Lane::Above(point.x as i32))
        } else if point.x < 0.0 && point.y >= 0.0 {
            Some(Lane::Left(point.y as i32))
        } else {
            None
        }
    }
}

impl Pen {
    fn for_drawings(drawings: &[Drawing]) -> Pen {
        let mut scales = BTreeMap::new();
        for drawing in drawings {
            if let Drawing::Text(Text { center, .. }) = drawing
                && let Some(lane) = Lane::of(*center)
            {
                let scale = scales.entry(lane).or_insert(1.0_f32);
                *scale = scale.min(-REACH / center.x.min(center.y));
            }
        }
        Pen { entries: Vec::new(), scales }
    }

    fn scale_at(&self, point: Point) -> f32 {
        Lane::of(point).and_then(|lane| self.scales.get(&lane).copied()).unwrap_or(1.0)
    }

    /// A name such as `R1.5C2`, in which whole numbers stand for the centre of a cell.
    fn place(&self, point: Point) -> String {
        let scale = self.scale_at(point);
        let coordinate = |length: f32| {
            let length = if length < 0.0 { length * scale } else { length };
            number((length + REACH).max(0.0))
        };
        format!("R{}C{}", coordinate(point.y), coordinate(point.x))
    }

    fn line(&mut self, line: &Line) {
        if let Some(shape) = as_rectangle(line) {
            return self.shape(&shape);
        }
        // The notation fills no polygon, so one that has no outline gets that in place of its filling.
        let Some(color) = line.color.or(line.fill) else { return };
        let width = if line.color.is_some() { line.width } else { 3.0 * PIXEL };
        let head = arrowhead(line);
        let mut paths = vec![&line.points[..]];
        paths.extend(head.as_ref().map(|head| &head[..]));
        if is_sign(line) {
            for ends in paths.iter().flat_map(|points| points.windows(2)) {
                self.segment_over_grid(ends[0], ends[1], color, width);
            }
        } else {
            self.stroke(&paths, color, width);
        }
    }

    fn stroke(&mut self, paths: &[&[Point]], color: Color, width: f32) {
        let places = |points: &&[Point]| Value::from_iter(points.iter().map(|&at| self.place(at)));
        let lines = Value::from_iter(paths.iter().map(places));
        let item = json!({"lines": lines, "outlineC": css(color), "width": number(width / UNIT)});
        self.entries.push(("line", item));
    }

    /// A thin pill, which the shape behind a sign does not hide as it would a line.
    fn segment_over_grid(&mut self, from: Point, to: Point, color: Color, width: f32) {
        let pill = Shape {
            center: halfway(from, to),
            width: distance(from, to) + width,
            height: width,
            is_rounded: true,
            angle: bearing(from, to),
            fill: None,
            border: None,
            border_width: 0.0,
            layer: Layer::Over,
        };
        self.overlay(&pill, PIXEL, color, CLEAR);
    }

    fn shape(&mut self, shape: &Shape) {
        let mut fill = shape.fill;
        if shape.layer == Layer::Under && shape.is_rounded {
            // A thick line has round ends, and lies under the lines that are drawn after it.
            if let Some(color) = fill.take() {
                let width = shape.width.min(shape.height) * self.scale_at(shape.center);
                self.stroke(&[&axis(shape)], color, width);
            }
        } else if shape.layer == Layer::Under {
            fill = fill.map(as_tint);
        }
        let Some(border) = shape.border.filter(|&border| Some(border) != shape.fill) else {
            if let Some(fill) = fill {
                self.overlay(shape, PIXEL, fill, CLEAR);
            }
            return;
        };
        let outlines = (shape.border_width / PIXEL - 0.5).clamp(1.0, MOST_OUTLINES).round();
        for index in 0..outlines as u8 {
            let growth = (outlines - 2.0 * f32::from(index)) * PIXEL;
            self.overlay(shape, growth, fill.take().unwrap_or(CLEAR), border);
        }
    }

    /// The shape in these colours, with its width and its height increased by `growth`.
    fn overlay(&mut self, shape: &Shape, growth: f32, fill: Color, border: Color) {
        let scale = self.scale_at(shape.center);
        let mut item = json!({
            "cells": [self.place(shape.center)],
            // SudokuPad makes a shape half transparent unless its colour states its opacity.
            "baseC": format!("#{:06X}{:02X}", fill.rgb, fill.alpha),
            "outlineC": css(border),
            "width": number(shape.width * scale + growth),
            "height": number(shape.height * scale + growth),
        });
        turn(&mut item, shape.angle);
        self.entries.push((if shape.is_rounded { "circle" } else { "rectangle" }, item));
    }

    fn text(&mut self, text: &Text) {
        let size = (text.size * self.scale_at(text.center) - FONT_SURPLUS).max(PIXEL);
        let mut item = json!({
            "cells": [self.place(text.center)],
            "value": text.text,
            "fontC": css(text.color),
            "size": number(size / UNIT),
        });
        turn(&mut item, text.angle);
        self.entries.push(("text", item));
    }

    fn cage(&mut self, cage: &Cage) {
        let within_reach = cage.cells.iter().filter(|&&(row, column)| row.min(column) >= -1);
        let cells = within_reach
            .map(|&(row, column)| format!("R{}C{}", i64::from(row) + 1, i64::from(column) + 1));
        let item = json!({
            "cells": Value::from_iter(cells),
            "value": cage.label,
            "outlineC": css(cage.color),
            "fontC": css(if cage.color.alpha == 0 { Color::BLACK } else { cage.color }),
            // SudokuPad would else check it as a killer cage, if the rules speak of those.
            "unique": false,
        });
        self.entries.push(("cage", item));
    }
}

/// The rectangle that a closed line draws, if it draws one. That can be filled, and can reach further out.
fn as_rectangle(line: &Line) -> Option<Shape> {
    let [a, b, c, d, end] = line.points[..] else { return None };
    let center = halfway(a, c);
    let error = distance(a, end)
        + distance(center, halfway(b, d))
        + (distance(a, c) - distance(b, d)).abs();
    // A line that is thicker than an outline can be is a clue's own, which happens to be a loop.
    let is_thin = line.width <= (MOST_OUTLINES + 1.0) * PIXEL;
    (error < PIXEL && is_thin && !line.has_head).then(|| Shape {
        center,
        width: distance(a, b),
        height: distance(b, c),
        is_rounded: false,
        angle: bearing(a, b),
        fill: line.fill,
        border: line.color,
        border_width: line.width,
        layer: line.layer,
    })
}

fn is_sign(line: &Line) -> bool {
    let length: f32 = line.points.windows(2).map(|ends| distance(ends[0], ends[1])).sum();
    line.layer == Layer::Over && line.points.len() <= MOST_POINTS_OF_SIGN && length < 1.0
}

fn arrowhead(line: &Line) -> Option<[Point; 3]> {
    let &[.., from, tip] = &line.points[..] else { return None };
    let length = ARROWHEAD.min(distance(line.points[0], tip).max(ARROWHEAD) / 2.0) + line.width;
    let barb = |degrees: f32| at_angle(tip, bearing(tip, from) + degrees, length);
    line.has_head.then(|| [barb(-45.0), tip, barb(45.0)])
}

/// The centres of the two half circles of a rounded shape.
fn axis(shape: &Shape) -> [Point; 2] {
    let angle = if shape.width < shape.height { shape.angle + 90.0 } else { shape.angle };
    let half = (shape.width - shape.height).abs() / 2.0;
    [at_angle(shape.center, angle, -half), at_angle(shape.center, angle, half)]
}

/// The most transparent colour that looks the same on white, so that the lines under it show through.
fn as_tint(color: Color) -> Color {
    let [_, red, green, blue] = color.rgb.to_be_bytes();
    let inks = [red, green, blue].map(|channel| u32::from(u8::MAX - channel));
    let strongest = inks[0].max(inks[1]).max(inks[2]).max(1);
    let [red, green, blue] = inks.map(|ink| u8::MAX - (ink * 255 / strongest) as u8);
    let alpha = (strongest * u32::from(color.alpha) / 255) as u8;
    Color { rgb: u32::from_be_bytes([0, red, green, blue]), alpha: alpha.min(MOST_TINT_ALPHA) }
}

fn css(color: Color) -> String {
    if color.alpha == u8::MAX {
        format!("#{:06X}", color.rgb)
    } else {
        format!("#{:06X}{:02X}", color.rgb, color.alpha)
    }
}

fn turn(item: &mut Value, angle: f32) {
    if angle != 0.0 {
        item["angle"] = number(angle);
    }
}

/// Rounded to two places, which is finer than a pixel, and written as JavaScript would write it.
fn number(value: f32) -> Value {
    let rounded = (f64::from(value) * 100.0).round() / 100.0;
    if rounded.fract() == 0.0 { (rounded as i64).into() } else { rounded.into() }
}
