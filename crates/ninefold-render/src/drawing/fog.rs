//! Draws the fog over the cells that a player has not yet cleared.

use ninefold_base::{Cell, CellSet, Wide};
use ninefold_core::rules::Rules;
use ninefold_sheet::Drawing as Mark;

use super::artwork::{Artwork, Bounds};
use super::model::Drawing;
use super::palette;
use crate::grid_lines::GridLines;
use crate::shapes::Stroke;

impl Artwork {
    /// Leaves out what the fog would wholly cover, so that it cannot be selected or read out from the file.
    pub fn hide_under(&mut self, fogged: CellSet<Wide>) {
        if fogged.is_empty() {
            return;
        }
        let size = self.size as i32;
        let is_fogged = |row: i32, column: i32| {
            let is_in_grid = (0..size).contains(&row) && (0..size).contains(&column);
            is_in_grid && fogged.contains(Cell::at(row as usize, column as usize))
        };
        self.shaded.retain(|&cell| !fogged.contains(cell));
        self.tags.retain(|&cell, _| !fogged.contains(cell));
        self.marks.retain_mut(|mark| {
            if let Mark::Cage(cage) = mark
                && cage.cells.iter().min().is_some_and(|&(row, column)| is_fogged(row, column))
            {
                cage.label.clear();
            }
            let bounds = Bounds::of(mark);
            let mut rows = bounds.top.floor() as i32..bounds.bottom.ceil() as i32;
            let columns = bounds.left.floor() as i32..bounds.right.ceil() as i32;
            !rows.all(|row| columns.clone().all(|column| is_fogged(row, column)))
        });
    }
}

impl Drawing {
    /// Covers these cells, and draws the grid's lines round them again.
    pub fn fog(&mut self, fogged: CellSet<Wide>, rules: &Rules, thin: Stroke, thick: Stroke) {
        if fogged.is_empty() {
            return;
        }
        self.fill_cells(fogged.iter(), palette::FOG);
        let lines = GridLines::of(rules);
        for (stroke, draws_thick) in [(thin, false), (thick, true)] {
            for cell in fogged {
                let row = cell.row_index();
                let column = cell.column_index();
                let corner = |down, right| self.measure.corner(row + down, column + right);
                let sides = [
                    (lines.is_thick_across(row, column), corner(0, 0), corner(0, 1)),
                    (lines.is_thick_across(row + 1, column), corner(1, 0), corner(1, 1)),
                    (lines.is_thick_down(column, row), corner(0, 0), corner(1, 0)),
                    (lines.is_thick_down(column + 1, row), corner(0, 1), corner(1, 1)),
                ];
                for (is_thick, from, to) in sides {
                    if is_thick == draws_thick {
                        self.segment(from, to, stroke);
                    }
                }
            }
        }
    }
}
