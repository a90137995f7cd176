//! A board in box-drawing characters.
//!
//! With candidates, each cell is a keypad and has all its lines. Without, only the thick lines are
//! drawn, and take up room only where the grid has any.

use std::fmt::{self, Write};

use anstyle::Style;
use ninefold_base::{Alphabet, Candidate, Cell, CellSet, Digit, Wide};
use ninefold_core::rules::sketch::{Medium, Sketch};

use super::grid_lines::GridLines;
use super::measure::keypad_columns;
use super::scene::{Accent, Scene};
use super::text::{BLOCKER, BOLD, CANDIDATE, ENTRY, FAINT, Pen, WRONG, look};

/// By the thick lines that meet: 1 for up, 2 for right, 4 for down and 8 for left.
const THICK_JOINTS: &str = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋";
/// The same where the other lines are thin.
const MIXED_JOINTS: &str = "┼╀┾╄╁╂╆╊┽╃┿╇╅╉╈╋";
const TINT: char = '░';

pub(super) fn lines(pen: Pen, scene: &Scene, has_keypads: bool) -> Vec<String> {
    let rules = scene.puzzle.rules();
    let size = rules.size();
    let digit_width = rules.alphabet().name(Digit::from_index(size - 1)).len();
    let label_width = format!("r{size}").len();
    let grid = GridLines::of(rules);
    let board = TextBoard {
        pen,
        scene,
        size,
        alphabet: rules.alphabet(),
        has_line_down: (0..=size)
            .map(|line| has_keypads || (0..size).any(|row| grid.is_thick_down(line, row)))
            .collect(),
        grid,
        tinted: Sketch::of(rules, Medium::Screen).shaded().collect(),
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
    alphabet: Alphabet,
    grid: GridLines,
    /// Whether there is a line after so many columns.
    has_line_down: Vec<bool>,
    tinted: CellSet<Wide>,
    has_keypads: bool,
    digit_width: usize,
    label_width: usize,
    cell_width: usize,
}

impl TextBoard<'_> {
    /// A line of text: its label, what stands after so many columns, and what `within` writes for each column.
    fn across(
        &self,
        label: &str,
        between: impl Fn(usize) -> char,
        within: impl Fn(&mut String, usize),
    ) -> String {
        let mut line = String::with_capacity(3 * (self.size + 1) * (self.cell_width + 1));
        match label {
            "" => repeat(&mut line, ' ', self.label_width),
            _ => self.write(&mut line, format_args!("{label:>0$}", self.label_width), FAINT),
        }
        line.push(' ');
        for (column, &has_line) in self.has_line_down.iter().enumerate() {
            line.extend(has_line.then(|| between(column)));
            if column < self.size {
                within(&mut line, column);
            }
        }
        line
    }

    fn write(&self, line: &mut String, text: fmt::Arguments, style: Style) {
        let _ = if self.pen.color {
            write!(line, "{style}{text}{style:#}")
        } else {
            line.write_fmt(text)
        };
    }

    fn column_labels(&self) -> String {
        let label = |line: &mut String, column: usize| {
            _ = write!(line, "{:^1$}", format!("c{}", column + 1), self.cell_width)
        };
        self.pen.paint(self.across("", |_| ' ', label).trim_end(), FAINT)
    }

    /// The line under this many rows, if it is drawn.
    fn rule(&self, rows: usize) -> Option<String> {
        let is_thick = |column| self.grid.is_thick_across(rows, column);
        let thin = if self.has_keypads { '─' } else { ' ' };
        let stroke = |line: &mut String, column| {
            repeat(line, if is_thick(column) { '━' } else { thin }, self.cell_width)
        };
        let is_drawn = self.has_keypads || (0..self.size).any(is_thick);
        is_drawn.then(|| self.across("", |columns| self.joint(rows, columns), stroke))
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
        let cell = |line: &mut String, column| match self.has_keypads {
            true => self.keypad_line(line, Cell::at(row, column), part, is_middle),
            false => self.compact(line, Cell::at(row, column)),
        };
        self.across(&if is_middle { format!("r{}", row + 1) } else { String::new() }, stroke, cell)
    }

    /// What stands for empty room in a cell.
    fn room(&self, line: &mut String, cell: Cell, width: usize) {
        match self.tinted.contains(cell) && width > 0 {
            true => self.write(line, format_args!("{}", TINT.to_string().repeat(width)), FAINT),
            false => repeat(line, ' ', width),
        }
    }

    /// A cell's whole width, with this in the middle between two signs.
    fn centered(&self, line: &mut String, cell: Cell, text: &str, signs: [char; 2], style: Style) {
        let [left, right] =
            signs.map(|sign| if sign == ' ' && self.tinted.contains(cell) { TINT } else { sign });
        let spare = self.cell_width - 2 - text.chars().count();
        self.room(line, cell, spare.div_ceil(2));
        self.write(line, format_args!("{left}{text}{right}"), style);
        self.room(line, cell, spare / 2);
    }

    fn filled(&self, line: &mut String, cell: Cell, digit: Digit) {
        let (signs, style) = match self.scene.is_given(cell) {
            _ if self.scene.wrong.contains(cell) => (['!', '!'], WRONG),
            _ if self.scene.ringed.contains(cell) => (['<', '>'], BLOCKER),
            true if self.has_keypads => (['[', ']'], BOLD),
            true => ([' ', ' '], BOLD),
            false => (['(', ')'], ENTRY),
        };
        self.centered(line, cell, self.alphabet.name(digit), signs, style);
    }

    fn compact(&self, line: &mut String, cell: Cell) {
        if let Some(digit) = self.scene.puzzle.grid().digit(cell) {
            return self.filled(line, cell, digit);
        }
        let (text, left, style) =
            match self.scene.placed_alone().filter(|placed| placed.cell == cell) {
                Some(placed) => (self.alphabet.name(placed.digit), '=', look(Accent::Placed).1),
                None if self.scene.crossed.contains(cell) => ("x", ' ', CANDIDATE),
                None => ("·", ' ', FAINT),
            };
        self.centered(line, cell, text, [left, ' '], style);
    }

    fn keypad_line(&self, line: &mut String, cell: Cell, part: usize, is_middle: bool) {
        match self.scene.puzzle.grid().digit(cell) {
            Some(digit) if is_middle => return self.filled(line, cell, digit),
            Some(_) => return self.room(line, cell, self.cell_width),
            None => {}
        }
        let columns = keypad_columns(self.size);
        for index in columns * part..columns * (part + 1) {
            let candidate =
                (index < self.size).then(|| Candidate::new(cell, Digit::from_index(index)));
            match candidate.and_then(|it| Some((self.alphabet.name(it.digit), self.look_of(it)?))) {
                Some((name, (sign, style))) => {
                    repeat(line, ' ', self.digit_width - name.len());
                    self.write(line, format_args!("{sign}{name}"), style);
                }
                None => repeat(line, ' ', self.digit_width + 1),
            }
        }
        self.room(line, cell, 1);
    }

    /// The sign before a candidate and its style, if it is shown.
    fn look_of(&self, candidate: Candidate) -> Option<(char, Style)> {
        let is_open = self.scene.candidates.as_ref().is_some_and(|shown| shown.contains(candidate));
        self.scene.accent_of(candidate).map(look).or(is_open.then_some((' ', CANDIDATE)))
    }
}

fn repeat(line: &mut String, symbol: char, count: usize) {
    line.extend(std::iter::repeat_n(symbol, count));
}
