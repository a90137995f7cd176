//! What a drawing shows of the rules: the grid with its blocks, and the marks of further rules.
//!
//! Unless it says otherwise, a constant here is a share of a cell's side.

use std::collections::BTreeMap;

use ninefold_base::{Cell, HouseKind};
use ninefold_core::rules::Rules;
use ninefold_core::rules::sketch::{Mark, Sketch, Spot};

use super::model::Drawing;
use super::{outline, palette};
use crate::grid_lines::GridLines;
use crate::shapes::{Color, Font, Point, Shape, Stroke, Style, dashed};

/// Turns the colour of a mark into the one that is drawn.
type Recolor = fn(Color) -> Color;

const TAG_SIZE: f32 = 0.17;
/// A cell's tags shrink until their size, times their number of letters, is no more than this.
const TAG_ROOM: f32 = 1.6;
/// How far small text keeps from the left side of its cell, in the units of the drawing.
const TEXT_INDENT: f32 = 2.5;
const FILLED_DISC_EDGE: f32 = 0.022;
const HOLLOW_DISC_EDGE: f32 = 0.04;
const CAGE_LABEL_SIZE: f32 = 0.23;
const CAGE_LINE_WIDTH: f32 = 0.019;
const CAGE_INSET: f32 = 0.085;
/// A cage is drawn this much further inside for each level of cages that it overlaps.
const CAGE_INSET_PER_LEVEL: f32 = 0.05;
/// The deepest such level.
const DEEPEST_CAGE_LEVEL: u8 = 3;

impl Drawing {
    /// Draws the thin lines, if a stroke is given for them, and then the thick ones.
    pub fn grid(&mut self, rules: &Rules, thin: Option<Stroke>, thick: Stroke) {
        let lines = GridLines::of(rules);
        if let Some(thin) = thin {
            self.grid_lines(&lines, false, thin);
        }
        self.grid_lines(&lines, true, thick);
    }

    /// Draws either all the thick stretches of the grid's lines, or all the thin ones.
    fn grid_lines(&mut self, lines: &GridLines, is_thick: bool, stroke: Stroke) {
        let measure = self.measure;
        for line in 0..=measure.size {
            let is_drawn_across = |column| lines.is_thick_across(line, column) == is_thick;
            self.line_stretches(is_drawn_across, |columns| measure.corner(line, columns), stroke);
            let is_drawn_down = |row| lines.is_thick_down(line, row) == is_thick;
            self.line_stretches(is_drawn_down, |rows| measure.corner(rows, line), stroke);
        }
    }

    /// Draws a segment along each run of cells beside which a grid line is drawn.
    fn line_stretches(
        &mut self,
        is_drawn: impl Fn(usize) -> bool,
        point_after: impl Fn(usize) -> Point,
        stroke: Stroke,
    ) {
        let size = self.measure.size;
        let mut start = 0;
        while start < size {
            let end = (start..size).find(|&place| !is_drawn(place)).unwrap_or(size);
            if end > start {
                self.segment(point_after(start), point_after(end), stroke);
            }
            start = end + 1;
        }
    }

    /// Draws the lines, patches, discs and texts among these marks.
    pub fn marks(&mut self, marks: &[Mark], recolor: Recolor) {
        let measure = self.measure;
        let points = |spots: &[Spot]| spots.iter().map(|&spot| measure.point(spot)).collect();
        let round_stroke = |color, width| Stroke {
            color: recolor(color),
            width: width * measure.cell_side,
            style: Style::Round,
        };
        for mark in marks {
            let shape = match *mark {
                // These three are drawn at other stages.
                Mark::Shade(_) | Mark::Tag(..) | Mark::Cage { .. } => continue,
                Mark::Line { ref spots, color, width } => Shape::Polygon {
                    points: points(spots),
                    fill: None,
                    stroke: Some(round_stroke(color, width)),
                },
                Mark::Patch { ref spots, color } => Shape::Polygon {
                    points: points(spots),
                    fill: Some(recolor(color)),
                    stroke: None,
                },
                Mark::Disc { center, radius, fill, edge } => {
                    let edge_width =
                        if fill.is_some() { FILLED_DISC_EDGE } else { HOLLOW_DISC_EDGE };
                    Shape::Circle {
                        center: measure.point(center),
                        radius: radius * measure.cell_side,
                        fill: fill.map(recolor),
                        stroke: edge.map(|color| round_stroke(color, edge_width)),
                    }
                }
                Mark::Text { center, ref text, height, color } => Shape::Text {
                    at: measure.point(center),
                    text: text.clone(),
                    font: Font::centered(height * measure.cell_side, recolor(color)),
                },
            };
            self.shapes.push(shape);
        }
    }

    /// Draws what lies over the grid's lines: the cages, the tags and the upper marks.
    pub fn marks_over_grid(&mut self, sketch: &Sketch, recolor: Recolor) {
        self.cages(sketch, recolor);
        self.tags(sketch, recolor(palette::TAG));
        self.marks(&sketch.upper_marks, recolor);
    }

    /// Writes each cell's tags in its lower left corner.
    fn tags(&mut self, sketch: &Sketch, color: Color) {
        let cell_side = self.measure.cell_side;
        let mut tags_by_cell = BTreeMap::<Cell, Vec<&str>>::new();
        let mut inset = 0.0;
        for mark in &sketch.marks {
            match mark {
                Mark::Tag(cells, tag) => {
                    for &cell in cells {
                        tags_by_cell.entry(cell).or_default().push(tag);
                    }
                }
                // The tags must clear the outlines of cages.
                Mark::Cage { .. } => inset = CAGE_INSET * cell_side,
                _ => {}
            }
        }
        for (cell, tags) in tags_by_cell {
            let text = tags.join(" ");
            let size = (self.label_scale * TAG_SIZE * cell_side)
                .min(TAG_ROOM * cell_side / text.len() as f32);
            let (left, bottom) = self.measure.corner(cell.row(), cell.column_index());
            let at = (left + TEXT_INDENT + inset, bottom - 0.65 * size - inset);
            self.text(at, text, Font { color, ..Font::plain(size) });
        }
    }

    /// Draws the cages. One that overlaps earlier ones is drawn further inside, and its label follows theirs.
    fn cages(&mut self, sketch: &Sketch, recolor: Recolor) {
        let measure = self.measure;
        let size = sketch.size;
        let label_size = self.label_scale * CAGE_LABEL_SIZE;
        // For each cell, the level of the next cage that covers it, and the width of its labels so far.
        let mut next_levels = vec![0u8; size * size];
        let mut label_widths = vec![0.0; size * size];
        for mark in &sketch.marks {
            let Mark::Cage { cells, label, color } = mark else { continue };
            let color = recolor(*color);
            let level =
                cells.iter().map(|cell| next_levels[cell.index_in(size)]).max().unwrap_or(0);
            for cell in cells {
                next_levels[cell.index_in(size)] = (level + 1).min(DEEPEST_CAGE_LEVEL);
            }

            let left = cells[0].column_index() as f32;
            let top = cells[0].row_index() as f32;
            let label_width = &mut label_widths[cells[0].index_in(size)];
            if !label.is_empty() {
                let at = measure.point((left + *label_width + 0.045, top + 0.63 * label_size));
                self.text(at, label, Font { color, ..Font::plain(label_size * measure.cell_side) });
                // A digit is about 0.6 of its size wide.
                *label_width += 0.07 + 0.6 * label_size * label.len() as f32;
            }

            let labels = LabelArea { left, top, width: *label_width, height: label_size };
            let stroke = dashed(color, CAGE_LINE_WIDTH * measure.cell_side);
            let inset = CAGE_INSET + CAGE_INSET_PER_LEVEL * f32::from(level);
            for [from, to] in outline::segments(cells, inset) {
                self.segment(
                    measure.point(labels.avoid(from, to)),
                    measure.point(labels.avoid(to, from)),
                    stroke,
                );
            }
        }
    }

    /// Numbers each region of a jigsaw in its first cell, since steps name the regions by number.
    pub fn region_numbers(&mut self, rules: &Rules) {
        let font = Font { color: palette::FAINT, ..Font::plain(9.0).bold() };
        for &region in rules.layout().houses_of(HouseKind::Region) {
            let first = rules.layout().cells(region)[0];
            let (left, top) = self.measure.corner(first.row_index(), first.column_index());
            self.text((left + TEXT_INDENT, top + 6.5), region.index() + 1, font);
        }
    }

    /// Outlines some cells, this share of a cell inside their border.
    pub fn outline(&mut self, cells: &[Cell], inset: f32, stroke: Stroke) {
        for [from, to] in outline::segments(cells, inset) {
            self.segment(self.measure.point(from), self.measure.point(to), stroke);
        }
    }
}

/// The top left corner of a cell, where the labels of cages stand. It is measured in cells.
struct LabelArea {
    left: f32,
    top: f32,
    width: f32,
    height: f32,
}

impl LabelArea {
    /// Moves one end of a segment of a cage's outline toward its other end, so that it clears the labels.
    fn avoid(&self, end: Spot, other_end: Spot) -> Spot {
        let (x, y) = end;
        let is_in_corner =
            (self.left..self.left + 0.5).contains(&x) && (self.top..self.top + 0.5).contains(&y);
        let leads_right = other_end.0 > x + 0.1;
        if !is_in_corner || self.width == 0.0 {
            end
        } else if leads_right {
            ((self.left + self.width).min(other_end.0), y)
        } else {
            (x, self.top + 0.05 + self.height)
        }
    }
}
