//! What a drawing shows of the rules: the grid with its blocks, and the marks of further rules.

use std::collections::BTreeMap;

use ninefold_base::{Cell, HouseKind};
use ninefold_core::rules::Rules;
use ninefold_core::rules::sketch::{Mark, Sketch, Spot};

use super::drawing::{Drawing, FAINT};
use super::grid_lines::GridLines;
use super::outline;
use super::shapes::{Color, Font, Shape, Stroke, Style};

/// These three are shares of a cell's side.
const TAG_SIZE: f32 = 0.17;
const SUM_SIZE: f32 = 0.23;
const CAGE_INSET: f32 = 0.085;
pub(super) const TAG: Color = 0x555b66;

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

    /// All but shades, tags and cages. `ink` turns a mark's colour into the one that is drawn.
    pub fn marks(&mut self, marks: &[Mark], ink: fn(Color) -> Color) {
        let measure = self.measure;
        let points = |spots: &[Spot]| spots.iter().map(|&spot| measure.point(spot)).collect();
        let round = |color, width| Stroke {
            color: ink(color),
            width: width * measure.cell,
            style: Style::Round,
        };
        self.shapes.extend(marks.iter().filter_map(|mark| {
            Some(match *mark {
                Mark::Shade(_) | Mark::Tag(..) | Mark::Cage { .. } => return None,
                Mark::Line { ref spots, color, width } => Shape::Polygon {
                    points: points(spots),
                    fill: None,
                    stroke: Some(round(color, width)),
                },
                Mark::Patch { ref spots, color } => {
                    Shape::Polygon { points: points(spots), fill: Some(ink(color)), stroke: None }
                }
                Mark::Disc { center, radius, fill, edge } => Shape::Circle {
                    center: measure.point(center),
                    radius: radius * measure.cell,
                    fill: fill.map(ink),
                    stroke: edge
                        .map(|color| round(color, if fill.is_some() { 0.022 } else { 0.04 })),
                },
                Mark::Text { center, ref text, height, color } => Shape::Text {
                    at: measure.point(center),
                    text: text.clone(),
                    font: Font::centered(height * measure.cell, ink(color)),
                },
            })
        }));
    }

    /// What lies over the grid's lines: the cages, the tags and the upper marks.
    pub fn labels_of(&mut self, sketch: &Sketch, ink: fn(Color) -> Color) {
        self.cages(sketch, ink);
        let (measure, mut tags) = (self.measure, BTreeMap::<Cell, Vec<&str>>::new());
        for mark in &sketch.marks {
            if let Mark::Tag(cells, tag) = mark {
                cells.iter().for_each(|&cell| tags.entry(cell).or_default().push(tag));
            }
        }
        let has_cages = sketch.marks.iter().any(|mark| matches!(mark, Mark::Cage { .. }));
        let inset = if has_cages { CAGE_INSET * measure.cell } else { 0.0 };
        for (cell, tags) in tags {
            let (x, y) = measure.corner(cell.row(), cell.column_index());
            let size = (self.label_scale * TAG_SIZE * measure.cell)
                .min(1.6 * measure.cell / tags.join(" ").len() as f32);
            self.text(
                (x + 2.5 + inset, y - 0.65 * size - inset),
                tags.join(" "),
                Font { color: ink(TAG), ..Font::plain(size) },
            );
        }
        self.marks(&sketch.upper_marks, ink);
    }

    /// A cage that overlaps earlier ones is drawn further inside, and its label follows theirs.
    fn cages(&mut self, sketch: &Sketch, ink: fn(Color) -> Color) {
        let (measure, size) = (self.measure, sketch.size);
        let sum_size = self.label_scale * SUM_SIZE;
        let (mut depths, mut taken) = (vec![0u8; size * size], vec![0.0; size * size]);
        for mark in &sketch.marks {
            let Mark::Cage { cells, label, color } = mark else { continue };
            let depth = cells.iter().map(|cell| depths[cell.index_in(size)]).fold(0, u8::max);
            cells.iter().for_each(|cell| depths[cell.index_in(size)] = (depth + 1).min(3));
            let (left, top) = (cells[0].column_index() as f32, cells[0].row_index() as f32);
            let (taken, font) = (
                &mut taken[cells[0].index_in(size)],
                Font { color: ink(*color), ..Font::plain(sum_size * measure.cell) },
            );
            if !label.is_empty() {
                self.text(
                    measure.point((left + *taken + 0.045, top + 0.63 * sum_size)),
                    label,
                    font,
                );
                *taken += 0.07 + 0.6 * sum_size * label.len() as f32;
            }
            // The outline leaves a gap for the labels.
            let clear = |(x, y): Spot, other: Spot| match (left..left + 0.5).contains(&x)
                && (top..top + 0.5).contains(&y)
                && *taken > 0.0
            {
                true if other.0 > x + 0.1 => ((left + *taken).min(other.0), y),
                true => (x, top + 0.05 + sum_size),
                false => (x, y),
            };
            let stroke =
                Stroke { color: ink(*color), width: 0.019 * measure.cell, style: Style::Dashed };
            for [from, to] in outline::stretches(cells, CAGE_INSET + 0.05 * f32::from(depth)) {
                self.segment(
                    measure.point(clear(from, to)),
                    measure.point(clear(to, from)),
                    stroke,
                );
            }
        }
    }

    /// In the first cell of each of a jigsaw's regions, since steps name them by number.
    pub fn region_numbers(&mut self, rules: &Rules) {
        for &region in rules.layout().houses_of(HouseKind::Region) {
            let first = rules.layout().cells(region)[0];
            let (x, y) = self.measure.corner(first.row_index(), first.column_index());
            let font = Font { color: FAINT, is_bold: true, ..Font::plain(9.0) };
            self.text((x + 2.5, y + 6.5), region.index() + 1, font);
        }
    }

    pub fn outline(&mut self, cells: &[Cell], inset: f32, stroke: Stroke) {
        for [from, to] in outline::stretches(cells, inset / self.measure.cell) {
            self.segment(self.measure.point(from), self.measure.point(to), stroke);
        }
    }
}
