//! Figures that are marks in cells, or beside the grid.

use ninefold_base::CompactSort;

use super::instance::Instance;
use super::stock::Stock;
use crate::element::{Element, Form};
use crate::palette::Paint;
use crate::paths;
use crate::plane::distance;

/// The number of a little killer stands at most this far from the start of its arrow.
const POINTER_REACH: f32 = 0.95;

impl Stock<'_> {
    /// With no squares, a tinted cell is one.
    pub(super) fn squares(&self) -> Vec<Instance> {
        let squares = self.singles(&[Form::Square]);
        if squares.is_empty() { self.singles(&[Form::Shade]) } else { squares }
    }

    /// Each arrow gets the nearest number that no nearer arrow has.
    pub(super) fn pointed_diagonals(&self) -> Vec<Instance> {
        let mut diagonals = self.singles(&[Form::Pointer]);
        let mut pairs = Vec::new();
        for (text, element) in
            self.elements.iter().enumerate().filter(|(_, element)| element.form == Form::Outside)
        {
            for (index, diagonal) in diagonals.iter().enumerate() {
                pairs.push((
                    distance(self.elements[diagonal.elements[0]].place, element.place),
                    index,
                    text,
                ));
            }
        }
        pairs.retain(|pair| pair.0 < POINTER_REACH);
        pairs.compact_sort_by(|a, b| a.0.total_cmp(&b.0));
        for shares_numbers in [false, true] {
            for &(_, index, text) in &pairs {
                let is_given = diagonals.iter().any(|diagonal| diagonal.elements.contains(&text));
                if diagonals[index].label.is_empty() && (shares_numbers || !is_given) {
                    diagonals[index].label.clone_from(&self.elements[text].label);
                    diagonals[index].elements.push(text);
                }
            }
        }
        diagonals
    }

    /// The cells that have arrowheads of this form, with any tint under them. With no arrowheads at all, the
    /// tint alone marks them.
    pub(super) fn extremes(&self, head: Form) -> Vec<Instance> {
        let shades = self.free(&[Form::Shade]);
        if !self.elements.iter().any(Element::is_arrowhead) {
            return [self.singles(&[Form::Shade]), self.singles(&[Form::Square])].concat();
        }
        let mut cells = self.singles(&[head]);
        for cell in &mut cells {
            let under = self.lying_on(cell.cells(), &shades);
            cell.paint = under.first().map_or(Paint::GREY, |&shade| self.elements[shade].paint);
            cell.elements.extend(under);
        }
        cells
    }

    /// All the cells of one tint are one area if they could be a region. Otherwise each touching part is one.
    pub(super) fn areas(&self) -> Vec<Instance> {
        let mut areas = Vec::new();
        for shades in self.free_by_color(&[Form::Shade]) {
            let paint = self.elements[shades[0]].paint;
            let touch = |&a: &usize, &b: &usize| {
                let cells = &self.elements[a].cells;
                cells.iter().any(|&cell| {
                    self.elements[b].cells.iter().any(|&other| cell == other || cell.borders(other))
                })
            };
            let cell_count: usize =
                shades.iter().map(|&shade| self.elements[shade].cells.len()).sum();
            let is_one_region = cell_count == self.layout.size() && self.joins_strokes;
            for part in if is_one_region { vec![shades] } else { paths::components(shades, touch) }
            {
                let mut cells = Vec::from_iter(
                    part.iter().flat_map(|&shade| self.elements[shade].cells.clone()),
                );
                cells.compact_sort();
                cells.dedup();
                areas.push(Instance::new(paint, cells, part));
            }
        }
        areas
    }

    /// The first three cells beside each number outside the grid.
    pub(super) fn first_three(&self) -> Vec<Instance> {
        let mut lines = self.singles(&[Form::Outside]);
        for line in &mut lines {
            line.groups[0].truncate(3);
        }
        lines
    }
}
