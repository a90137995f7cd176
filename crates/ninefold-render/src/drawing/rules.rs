//! What a drawing shows of the rules: the grid with its blocks, the cages and the tags.
//!
//! Unless it says otherwise, a constant here is a share of a cell's side.

use std::collections::BTreeMap;

use ninefold_base::{Cell, HouseKind};
use ninefold_core::rules::Rules;
use ninefold_core::rules::sketch::{Spot, TAG, TAG_ROOM, TAG_SIZE};
use ninefold_sheet::{Drawing as Mark, Layer};

use super::artwork::{Artwork, LETTER_WIDTH};
use super::model::Drawing;
use super::outline::{self, Place};
use super::palette;
use crate::grid_lines::GridLines;
use crate::safe_text::harmless;
use crate::shapes::{Color, Font, Point, Shape, Stroke, dashed};

/// How far small text keeps from the left side of its cell, in the units of the drawing.
const TEXT_INDENT: f32 = 2.5;
/// The label of a cage is cut to this many characters.
const LONGEST_CAGE_LABEL: usize = 40;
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

    /// Draws all that lies over the grid's lines. A setter's marks do not cover the label of a cage.
    pub fn over_grid(&mut self, artwork: &Artwork) {
        let start = self.shapes.len();
        self.cages_and_tags(artwork);
        let is_lifted =
            |shape: &mut Shape| artwork.is_setters && matches!(shape, Shape::Text { .. });
        let labels = Vec::from_iter(self.shapes.extract_if(start.., is_lifted));
        self.layer(artwork, Layer::Over);
        self.shapes.extend(labels);
    }

    /// Draws what lies between the grid's lines and the upper layer of marks.
    pub fn cages_and_tags(&mut self, artwork: &Artwork) {
        self.cages(artwork);
        self.tags(artwork);
    }

    /// Writes each cell's tags in its lower left corner.
    fn tags(&mut self, artwork: &Artwork) {
        let cell_side = self.measure.cell_side;
        let color = (self.recolor)(TAG);
        // The tags must clear the outlines of cages.
        let inset = if artwork.has_cages() { CAGE_INSET * cell_side } else { 0.0 };
        for (cell, text) in &artwork.tags {
            let size = (self.label_scale * TAG_SIZE * cell_side)
                .min(TAG_ROOM * cell_side / text.len() as f32);
            let (left, bottom) = self.measure.corner(cell.row(), cell.column_index());
            let at = (left + TEXT_INDENT + inset, bottom - 0.65 * size - inset);
            self.text(at, text, Font { color, ..Font::plain(size) });
        }
    }

    /// Draws the cages. One that overlaps earlier ones is drawn further inside, and its label follows theirs.
    fn cages(&mut self, artwork: &Artwork) {
        let measure = self.measure;
        // For each cell, the level of the next cage that covers it, and the width of its labels so far.
        let mut next_levels = BTreeMap::<Place, u8>::new();
        let mut label_widths = BTreeMap::<Place, f32>::new();
        for mark in &artwork.marks {
            let Mark::Cage(cage) = mark else { continue };
            let Some(&(row, column)) = cage.cells.iter().min() else { continue };
            let places =
                Vec::from_iter(cage.cells.iter().map(|&(row, column)| (column + 1, row + 1)));
            let color = self.paint(cage.color);
            let level =
                *places.iter().filter_map(|place| next_levels.get(place)).max().unwrap_or(&0);
            for &place in &places {
                next_levels.insert(place, (level + 1).min(DEEPEST_CAGE_LEVEL));
            }

            let label_width = label_widths.entry((column + 1, row + 1)).or_default();
            let mut labels = LabelArea {
                left: column as f32,
                top: row as f32,
                width: *label_width,
                height: self.label_scale * CAGE_LABEL_SIZE,
            };
            self.cage_label(&cage.label, color, &mut labels);
            *label_width = labels.width;

            let stroke = dashed(color, CAGE_LINE_WIDTH * measure.cell_side);
            let inset = CAGE_INSET + CAGE_INSET_PER_LEVEL * f32::from(level);
            for [from, to] in outline::segments(&places, inset) {
                self.segment(
                    measure.point(labels.avoid(from, to)),
                    measure.point(labels.avoid(to, from)),
                    stroke,
                );
            }
        }
    }

    /// Writes a label after those that are in an area, and widens the area by it.
    fn cage_label(&mut self, label: &str, color: Color, labels: &mut LabelArea) {
        let label = String::from_iter(harmless(label).chars().take(LONGEST_CAGE_LABEL));
        if label.is_empty() {
            return;
        }
        let font = Font {
            color,
            has_halo: self.has_halos,
            is_lenient: true,
            ..Font::plain(labels.height * self.measure.cell_side)
        };
        let at = (labels.left + labels.width + 0.045, labels.top + 0.63 * labels.height);
        labels.width += 0.07 + LETTER_WIDTH * labels.height * label.chars().count() as f32;
        self.text(self.measure.point(at), label, font);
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
        let places =
            Vec::from_iter(cells.iter().map(|cell| (cell.column() as i32, cell.row() as i32)));
        for [from, to] in outline::segments(&places, inset) {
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
