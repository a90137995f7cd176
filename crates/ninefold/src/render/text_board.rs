//! A board in box-drawing characters.
//!
//! With candidates, each cell is a keypad and has all its lines. Without, only the thick lines are
//! drawn, and take up room only where the grid has any.

use super::grid_lines::GridLines;
use super::measure::keypad_columns;
use super::scene::{Accent, Scene};
use super::text::{BLOCKER, BOLD, CANDIDATE, ENTRY, FAINT, Pen, WRONG, look};
use crate::model::{Alphabet, Candidate, Cell, CellSet, Digit, Wide};
use crate::rules::sketch::Sketch;

/// By the thick lines that meet: 1 for up, 2 for right, 4 for down and 8 for left.
const THICK_JOINTS: &str = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋";
/// The same where the other lines are thin.
const MIXED_JOINTS: &str = "┼╀┾╄╁╂╆╊┽╃┿╇╅╉╈╋";
const TINT: char = '░';

pub(super) fn lines(pen: Pen, scene: &Scene, has_keypads: bool) -> Vec<String> {
    let rules = scene.puzzle.rules();
    let size = rules.size();
    let digit_width = Alphabet::in_use().name(Digit::from_index(size - 1)).len();
    let label_width = format!("r{size}").len();
    let board = TextBoard {
        pen,
        scene,
        size,
        grid: GridLines::of(rules),
        tinted: Sketch::of(rules).shaded().collect(),
        has_keypads,
        digit_width,
        label_width,
        cell_width: if has_keypads {
            keypad_columns(size) * (1 + digit_width) + 1
        } else {
            label_width + 1
        },
    };
    let mut lines = vec![board.column_labels()];
    for row in 0..size {
        lines.extend(board.rule(row));
        let height = if has_keypads { size.div_ceil(keypad_columns(size)) } else { 1 };
        lines.extend((0..height).map(|part| board.row(row, part, part == (height - 1) / 2)));
    }
    lines.extend(board.rule(size));
    lines
}

struct TextBoard<'a> {
    pen: Pen,
    scene: &'a Scene,
    size: usize,
    grid: GridLines,
    tinted: CellSet<Wide>,
    has_keypads: bool,
    digit_width: usize,
    label_width: usize,
    cell_width: usize,
}

impl TextBoard<'_> {
    /// A line of text from what stands after so many columns, and what stands in each column.
    fn across(&self, between: impl Fn(usize) -> char, within: impl Fn(usize) -> String) -> String {
        let mut line = String::new();
        for column in 0..=self.size {
            if self.has_keypads || (0..self.size).any(|row| self.grid.is_thick_down(column, row)) {
                line.push(between(column));
            }
            line.extend((column < self.size).then(|| within(column)));
        }
        line
    }

    fn column_labels(&self) -> String {
        let label = |column: usize| format!("{:^1$}", format!("c{}", column + 1), self.cell_width);
        let line = format!("{:1$} {2}", "", self.label_width, self.across(|_| ' ', label));
        self.pen.paint(line.trim_end(), FAINT)
    }

    /// The line under this many rows, if it is drawn.
    fn rule(&self, rows: usize) -> Option<String> {
        let is_thick = |column| self.grid.is_thick_across(rows, column);
        let thin = if self.has_keypads { "─" } else { " " };
        let stroke = |column| if is_thick(column) { "━" } else { thin }.repeat(self.cell_width);
        (self.has_keypads || (0..self.size).any(is_thick)).then(|| {
            format!(
                "{:1$} {2}",
                "",
                self.label_width,
                self.across(|columns| self.joint(rows, columns), stroke)
            )
        })
    }

    fn joint(&self, rows: usize, columns: usize) -> char {
        let arms = [
            self.grid.is_thick_down(columns, rows.wrapping_sub(1)),
            self.grid.is_thick_across(rows, columns),
            self.grid.is_thick_down(columns, rows),
            self.grid.is_thick_across(rows, columns.wrapping_sub(1)),
        ];
        let index = arms.iter().rfold(0, |index, &is_thick| 2 * index + usize::from(is_thick));
        let is_inside = !rows.is_multiple_of(self.size) && !columns.is_multiple_of(self.size);
        let joints = if self.has_keypads && is_inside { MIXED_JOINTS } else { THICK_JOINTS };
        match joints.chars().nth(index).unwrap_or(' ') {
            '━' if self.has_keypads => {
                if rows == 0 {
                    '┯'
                } else {
                    '┷'
                }
            }
            '┃' if self.has_keypads => {
                if columns == 0 {
                    '┠'
                } else {
                    '┨'
                }
            }
            joint => joint,
        }
    }

    /// One of the lines of text that a row takes.
    fn row(&self, row: usize, part: usize, is_middle: bool) -> String {
        let thin = if self.has_keypads { '│' } else { ' ' };
        let stroke = |columns| if self.grid.is_thick_down(columns, row) { '┃' } else { thin };
        let cell = |column| match self.has_keypads {
            true => self.keypad_line(Cell::at(row, column), part, is_middle),
            false => self.compact(Cell::at(row, column)),
        };
        let label = match is_middle {
            true => {
                self.pen.paint(&format!("{:>1$}", format!("r{}", row + 1), self.label_width), FAINT)
            }
            false => " ".repeat(self.label_width),
        };
        format!("{label} {}", self.across(stroke, cell))
    }

    /// What stands for empty room in a cell.
    fn room(&self, cell: Cell, width: usize) -> String {
        match self.tinted.contains(cell) && width > 0 {
            true => self.pen.paint(&TINT.to_string().repeat(width), FAINT),
            false => " ".repeat(width),
        }
    }

    /// A cell's whole width, with this in the middle between two signs.
    fn centered(
        &self,
        cell: Cell,
        text: &str,
        [left, right]: [char; 2],
        style: anstyle::Style,
    ) -> String {
        let tint = |sign| if sign == ' ' && self.tinted.contains(cell) { TINT } else { sign };
        let spare = self.cell_width - 2 - text.chars().count();
        let middle = self.pen.paint(&format!("{}{text}{}", tint(left), tint(right)), style);
        format!("{}{middle}{}", self.room(cell, spare.div_ceil(2)), self.room(cell, spare / 2))
    }

    fn filled(&self, cell: Cell, digit: Digit) -> String {
        let (signs, style) = match self.scene.is_given(cell) {
            _ if self.scene.wrong.contains(cell) => (['!', '!'], WRONG),
            _ if self.scene.ringed.contains(cell) => (['<', '>'], BLOCKER),
            true if self.has_keypads => (['[', ']'], BOLD),
            true => ([' ', ' '], BOLD),
            false => (['(', ')'], ENTRY),
        };
        self.centered(cell, &digit.to_string(), signs, style)
    }

    fn compact(&self, cell: Cell) -> String {
        if let Some(digit) = self.scene.puzzle.grid().digit(cell) {
            return self.filled(cell, digit);
        }
        match self.scene.placed_alone().filter(|placed| placed.cell == cell) {
            Some(placed) => {
                self.centered(cell, &placed.digit.to_string(), ['=', ' '], look(Accent::Placed).1)
            }
            None if self.scene.crossed.contains(cell) => {
                self.centered(cell, "x", [' ', ' '], CANDIDATE)
            }
            None => self.centered(cell, "·", [' ', ' '], FAINT),
        }
    }

    fn keypad_line(&self, cell: Cell, part: usize, is_middle: bool) -> String {
        if let Some(digit) = self.scene.puzzle.grid().digit(cell) {
            return if is_middle {
                self.filled(cell, digit)
            } else {
                self.room(cell, self.cell_width)
            };
        }
        let (columns, width) = (keypad_columns(self.size), self.digit_width);
        let key = |index: usize| {
            let candidate =
                (index < self.size).then(|| Candidate::new(cell, Digit::from_index(index)));
            let shown = candidate.and_then(|candidate| {
                let is_open =
                    self.scene.candidates.as_ref().is_some_and(|shown| shown.contains(candidate));
                let (sign, style) = self
                    .scene
                    .accent_of(candidate)
                    .map(look)
                    .or(is_open.then_some((' ', CANDIDATE)))?;
                Some(self.pen.paint(
                    &format!("{:>1$}", format!("{sign}{}", candidate.digit), width + 1),
                    style,
                ))
            });
            shown.unwrap_or_else(|| " ".repeat(width + 1))
        };
        (columns * part..columns * (part + 1)).map(key).collect::<String>() + &self.room(cell, 1)
    }
}
