//! What a drawing shows of the rules: the grid with its blocks, and the marks of further rules.

use std::collections::BTreeMap;

use super::drawing::{Drawing, FAINT};
use super::grid_lines::GridLines;
use super::outline;
use super::shapes::{Color, Font, Shape, Stroke, solid};
use crate::model::{Cell, HouseKind};
use crate::rules::Rules;
use crate::rules::sketch::{Mark, Sketch};

const TAG_SIZE: f32 = 9.0;

impl Drawing {
    pub fn fill(&mut self, cells: impl Iterator<Item = Cell>, color: Color) {
        let measure = self.measure;
        for cell in cells {
            let top_left = measure.corner(cell.row_index(), cell.column_index());
            self.rectangle(top_left, measure.corner(cell.row(), cell.column()), Some(color), None);
        }
    }

    pub fn grid(&mut self, rules: &Rules, thin: Option<Stroke>, thick: Stroke) {
        let (measure, lines) = (self.measure, GridLines::of(rules));
        let places = Vec::from_iter(0..measure.size);
        for (is_thick, stroke) in thin.map(|thin| (false, thin)).into_iter().chain([(true, thick)])
        {
            for line in 0..=measure.size {
                for is_across in [true, false] {
                    let weight = |&place: &usize| match is_across {
                        true => lines.is_thick_across(line, place),
                        false => lines.is_thick_down(line, place),
                    };
                    let point = |place| {
                        if is_across {
                            measure.corner(line, place)
                        } else {
                            measure.corner(place, line)
                        }
                    };
                    let runs = places.chunk_by(|a, b| weight(a) == weight(b));
                    for run in runs.filter(|run| weight(&run[0]) == is_thick) {
                        self.segment(point(run[0]), point(run[0] + run.len()), stroke);
                    }
                }
            }
        }
    }

    /// All but the shades. `ink` turns a mark's colour into the one that is drawn.
    pub fn marks(&mut self, sketch: &Sketch, ink: fn(Color) -> Color) {
        let (measure, mut tags) = (self.measure, BTreeMap::<Cell, Vec<&str>>::new());
        for mark in &sketch.marks {
            match mark {
                Mark::Shade(_) => {}
                Mark::Tag(cells, tag) => {
                    cells.iter().for_each(|&cell| tags.entry(cell).or_default().push(tag))
                }
                Mark::Line { spots, color, width } => self.shapes.push(Shape::Polygon {
                    points: spots.iter().map(|&spot| measure.point(spot)).collect(),
                    fill: None,
                    stroke: Some(solid(ink(*color), width * measure.cell)),
                }),
            }
        }
        for (cell, tags) in tags {
            let (x, y) = measure.corner(cell.row(), cell.column_index());
            let font = Font { color: ink(FAINT), ..Font::plain(TAG_SIZE) };
            self.text((x + 2.5, y - 6.0), tags.join(" "), font);
        }
    }

    /// In the first cell of each of a jigsaw's regions, since steps name them by number.
    pub fn region_numbers(&mut self, rules: &Rules) {
        for &region in rules.layout().houses_of(HouseKind::Region) {
            let first = rules.layout().cells(region)[0];
            let (x, y) = self.measure.corner(first.row_index(), first.column_index());
            let font = Font { color: FAINT, is_bold: true, ..Font::plain(TAG_SIZE) };
            self.text((x + 2.5, y + 6.5), region.index() + 1, font);
        }
    }

    pub fn outline(&mut self, cells: &[Cell], inset: f32, stroke: Stroke) {
        for [from, to] in outline::stretches(cells, inset / self.measure.cell) {
            self.segment(self.measure.point(from), self.measure.point(to), stroke);
        }
    }
}
