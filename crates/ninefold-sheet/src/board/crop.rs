//! Cuts the grid out of a board, and makes a sheet of it.

use std::mem;

use ninefold_base::constraints::{boxes, usual_boxes};
use ninefold_base::{Cell, Digit, DigitSet};

use super::borders;
use super::draft::{Board, Clue, Group, Square};
use super::grid_lines;
use super::marks::center_of;
use super::values::Place;
use super::window::Window;
use crate::bounds::digit_in;
use crate::color::Color;
use crate::drawing::{Drawing, Point};
use crate::error::SheetError;
use crate::figures::label;
use crate::fog::{Fog, Trigger};
use crate::sheet::{Content, Sheet, StatedRule};

/// The size of the font of a cell's value.
const VALUE_SIZE: f32 = 0.7;

/// What marks a lamp in the fog.
const LIGHT_BULB: &str = "\u{1f4a1}";

impl Board {
    pub fn into_sheet(mut self) -> Result<Sheet, SheetError> {
        let window = Window::of(&self)?;
        let lines = window.lines();
        let is_restated = |line| self.hidden.contains(line) || self.regions.contains(line);
        if self.has_no_lines && !lines.iter().all(is_restated) {
            return Err(SheetError::Unsupported(
                "this puzzle does not have the usual rule that digits differ in each row and column, so it cannot be played"
                    .to_owned(),
            ));
        }
        // One region of a jigsaw may well be a row.
        if !tile(&self.regions, window) || self.regions.iter().all(|region| lines.contains(region))
        {
            self.regions.retain(|region| !lines.contains(region));
        }
        self.hidden.retain(|group| !lines.contains(group));
        self.settle_regions(window);
        grid_lines::set_aside(&mut self.sheet, &self.regions, window);
        self.state_hidden_cages(window);
        self.state_clues(window);
        self.fill_cells(window)?;
        self.store_solution(window);
        self.lay_fog(window);

        let regions = self.regions.iter().filter_map(|region| window.cells(region)).collect();
        let mut sheet = self.sheet;
        sheet.size = window.size;
        sheet.regions = Some(regions).filter(|regions: &Vec<_>| !are_boxes(regions, window.size));
        for drawing in sheet.drawings.iter_mut().chain(&mut sheet.illustrations) {
            shift(drawing, window);
        }
        Ok(sheet)
    }

    /// Leaves the regions that lie in the grid. Without any, hidden cages or drawn borders may stand in.
    fn settle_regions(&mut self, window: Window) {
        let size = window.size;
        for region in mem::take(&mut self.regions) {
            let inside = region.iter().filter(|&&place| window.cell(place).is_some()).count();
            if inside == 0 || inside == size * size {
                continue;
            }
            if inside < region.len() {
                self.leave_unread("a region that reaches outside the grid".to_owned());
            } else if inside > size {
                self.leave_unread(format!("a region of {inside} cells"));
            } else {
                self.regions.push(region);
            }
        }
        if self.regions.is_empty() {
            let edges = borders::thick_edges(&self.sheet.drawings);
            let drawn = borders::areas(window.places().collect(), &edges);
            let hidden = self.hidden.iter().filter(|group| diagonal(group, window).is_none());
            let choices = [drawn, hidden.filter(|group| group.len() == size).cloned().collect()];
            self.regions =
                choices.into_iter().find(|areas| tile(areas, window)).unwrap_or_default();
        } else if self.regions.len() + 1 == size {
            // The cells that all other regions leave over must hold each digit too.
            let is_left_over =
                |place: &Place| !self.regions.iter().any(|region| region.contains(place));
            self.regions.push(window.places().filter(is_left_over).collect());
            if !tile(&self.regions, window) {
                self.regions.pop();
            }
        }
    }

    fn state_hidden_cages(&mut self, window: Window) {
        let mut hidden = mem::take(&mut self.hidden);
        hidden.sort_unstable();
        hidden.dedup();
        hidden.retain(|group| group.len() > 1 && !self.regions.contains(group));
        for group in hidden {
            let clue = match diagonal(&group, window) {
                Some(id) => Clue::new(id, None, Vec::new()),
                None if group.len() == window.size => Clue::new("extra-region", None, vec![group]),
                None => Clue::new("cage", None, vec![group]),
            };
            self.clues.push(Clue { needs_drawing: false, ..clue });
        }
    }

    fn state_clues(&mut self, window: Window) {
        let margins = [self.rows, self.columns].map(|side| (side - window.size) as i32);
        let is_centered = margins == [2 * window.top, 2 * window.left];
        for Clue { id, values, groups, needs_drawing } in mem::take(&mut self.clues) {
            // A diagonal that is drawn is the board's, and so the grid's only if the margin is even.
            let is_astray = id.starts_with("diagonal") && needs_drawing && !is_centered;
            match groups.iter().map(|group| window.cells(group)).collect() {
                Some(groups) if !is_astray => {
                    self.sheet.stated.push(StatedRule { id, values, groups, needs_drawing });
                }
                _ => self.leave_unread(format!("a clue outside the grid ({id})")),
            }
        }
    }

    fn fill_cells(&mut self, window: Window) -> Result<(), SheetError> {
        let size = window.size;
        for (place, square) in self.places().zip(self.squares.clone()) {
            let Square { value, is_given, marks } = square;
            let digit = digit_of(&value, size);
            let is_inside = window.cell(place).is_some();
            if is_inside {
                let marks = marks & DigitSet::up_to(size);
                self.sheet.contents.push(Content::new(digit, is_given, marks));
            }
            if !is_given || value.is_empty() || (is_inside && digit.is_some()) {
                continue;
            }
            if is_inside {
                self.leave_unread(format!("a given that is no digit from 1 to {size}"));
            }
            self.draw(Drawing::Text(label(center_of(place), &value, VALUE_SIZE, Color::BLACK)))?;
        }
        Ok(())
    }

    fn store_solution(&mut self, window: Window) {
        let size = window.size;
        let symbols = mem::take(&mut self.solution);
        let is_blank = |symbol: &str| matches!(symbol.trim(), "" | "." | "?");
        let places: Group = match symbols.len() {
            _ if symbols.iter().all(|symbol| is_blank(symbol) || symbol == "0") => return,
            count if count == self.squares.len() => self.places().collect(),
            count if count == size * size => window.places().collect(),
            _ => return,
        };
        for (place, symbol) in places.into_iter().zip(symbols) {
            let digit = digit_of(&symbol, size);
            if window.cell(place).is_some() {
                self.sheet.solution.push(digit);
                if digit.is_none() && !is_blank(&symbol) {
                    self.leave_unread(format!("a solution with other digits than 1 to {size}"));
                }
            }
        }
    }

    fn lay_fog(&mut self, window: Window) {
        let Some(lit) = &self.lit else { return };
        let cells = |places: &Group| {
            let mut cells = Vec::from_iter(places.iter().filter_map(|&place| window.cell(place)));
            cells.sort_unstable();
            cells.dedup();
            cells
        };
        let mut triggers = Vec::new();
        for [own, clears] in &self.triggers {
            // A trigger in the margin is kept, but clears nothing, since no digit of the grid sets it off.
            let clears = if window.cells(own).is_some() { cells(clears) } else { Vec::new() };
            triggers.push(Trigger { cells: cells(own), clears });
        }
        self.sheet.fog = Some(Fog { clear: cells(lit), triggers });
        let is_lamp = |drawing: &mut Drawing| matches!(drawing, Drawing::Text(text) if text.text == LIGHT_BULB);
        self.sheet.illustrations.extend(self.sheet.drawings.extract_if(.., is_lamp));
    }
}

fn digit_of(symbol: &str, size: usize) -> Option<Digit> {
    digit_in(size, symbol.trim().trim_end_matches(".0").parse().ok()?)
}

/// Whether the groups cut the grid into regions that are as long as its side.
fn tile(groups: &[Group], window: Window) -> bool {
    let mut places = groups.concat();
    places.sort_unstable();
    groups.iter().all(|group| group.len() == window.size) && places.into_iter().eq(window.places())
}

/// Whether these are the usual boxes. A grid whose size is a prime has none.
fn are_boxes(regions: &[Vec<Cell>], size: usize) -> bool {
    usual_boxes(size).map_or(regions.is_empty(), |shape| {
        regions.len() == size && boxes(shape).all(|cells| regions.contains(&cells))
    })
}

/// The id of the rule for the diagonal that these places make up.
fn diagonal(places: &[Place], window: Window) -> Option<&'static str> {
    let cells = window.cells(places).filter(|cells| cells.len() == window.size)?;
    if cells.iter().all(|cell| cell.row() == cell.column()) {
        Some("diagonal-down")
    } else {
        let is_up = cells.iter().all(|cell| cell.row() + cell.column() == window.size + 1);
        is_up.then_some("diagonal-up")
    }
}

/// Moves a drawing from the board's coordinates to the grid's.
fn shift(drawing: &mut Drawing, window: Window) {
    let shift_point = |point: &mut Point| {
        point.x -= window.left as f32;
        point.y -= window.top as f32;
    };
    match drawing {
        Drawing::Line(line) => line.points.iter_mut().for_each(shift_point),
        Drawing::Shape(shape) => shift_point(&mut shape.center),
        Drawing::Text(text) => shift_point(&mut text.center),
        Drawing::Cage(cage) => {
            for (row, column) in &mut cage.cells {
                *row -= window.top;
                *column -= window.left;
            }
        }
    }
}
