//! A board in box-drawing characters.
//!
//! With candidates, each cell is a keypad of them, and all the grid's lines are drawn. Without, only the thick
//! lines are drawn, and they take up room only where the grid has any.
//!
//! Each grid line is named by the number of rows above it, or of columns to its left.

use std::fmt::{self, Write};

use anstyle::Style;
use ninefold_base::{Alphabet, Candidate, Cell, CellSet, Digit, Wide};
use ninefold_core::rules::sketch::{Medium, Sketch};

use super::colors::{BLOCKER, BOLD, CANDIDATE, ENTRY, FAINT, Painter, WRONG, sign_and_style};
use crate::grid_lines::GridLines;
use crate::keypad;
use crate::scene::{Accent, Scene};

/// The character where lines meet. Its index adds up the thick arms: 1 for up, 2 for right, 4 for down and 8
/// for left.
const THICK_JOINTS: [char; 16] =
    [' ', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];
/// The same where the other arms are thin lines.
const MIXED_JOINTS: [char; 16] =
    ['┼', '╀', '┾', '╄', '╁', '╂', '╆', '╊', '┽', '╃', '┿', '╇', '╅', '╉', '╈', '╋'];
/// This fills the empty room in a cell that a rule shades.
const TINT: char = '░';
/// This does so in a cell under fog.
pub(super) const FOG: char = '▒';
/// A box-drawing character takes this many bytes of UTF-8.
const BYTES_PER_CHARACTER: usize = 3;

pub(super) fn lines(scene: &Scene, has_keypads: bool, painter: Painter) -> Vec<String> {
    let board = TextBoard::new(scene, has_keypads, painter);
    let row_height = if has_keypads { keypad::rows(board.size) } else { 1 };
    let mut lines = vec![board.column_labels()];
    for row in 0..board.size {
        lines.extend(board.horizontal_line(row));
        for keypad_row in 0..row_height {
            let is_middle = keypad_row == (row_height - 1) / 2;
            lines.push(board.row_line(row, keypad_row, is_middle));
        }
    }
    lines.extend(board.horizontal_line(board.size));
    lines
}

struct TextBoard<'a> {
    painter: Painter,
    scene: &'a Scene,
    size: usize,
    alphabet: Alphabet,
    grid_lines: GridLines,
    /// For each vertical line, whether it takes up a column of text.
    is_vertical_line_drawn: Vec<bool>,
    tinted: CellSet<Wide>,
    has_keypads: bool,
    /// The three widths are in characters. This one is that of the longest digit.
    digit_width: usize,
    /// The width of the longest row label.
    label_width: usize,
    cell_width: usize,
}

impl<'a> TextBoard<'a> {
    fn new(scene: &'a Scene, has_keypads: bool, painter: Painter) -> TextBoard<'a> {
        let rules = scene.puzzle.rules();
        let size = rules.size();
        let grid_lines = GridLines::of(rules);
        let is_drawn =
            |line| has_keypads || (0..size).any(|row| grid_lines.is_thick_down(line, row));
        let digit_width = rules.alphabet().name(Digit::from_index(size - 1)).len();
        let label_width = format!("r{size}").len();
        // Each candidate has room for a sign before it.
        let keypad_width = keypad::columns(size) * (1 + digit_width);
        TextBoard {
            painter,
            scene,
            size,
            alphabet: rules.alphabet(),
            is_vertical_line_drawn: (0..=size).map(is_drawn).collect(),
            grid_lines,
            tinted: Sketch::of(rules, Medium::Screen).shaded().collect(),
            has_keypads,
            digit_width,
            label_width,
            cell_width: if has_keypads { keypad_width + 1 } else { label_width + 1 },
        }
    }

    /// A line of text across the board. After its label, it has the character that `separator` gives for each
    /// vertical line, and between those whatever `write_cell` writes for each column.
    fn text_line(
        &self,
        label: &str,
        separator: impl Fn(usize) -> char,
        write_cell: impl Fn(&mut String, usize),
    ) -> String {
        let mut line =
            String::with_capacity(BYTES_PER_CHARACTER * (self.size + 1) * (self.cell_width + 1));
        if label.is_empty() {
            repeat(&mut line, ' ', self.label_width);
        } else {
            self.write_styled(&mut line, format_args!("{label:>0$}", self.label_width), FAINT);
        }
        line.push(' ');
        for (column, &is_drawn) in self.is_vertical_line_drawn.iter().enumerate() {
            if is_drawn {
                line.push(separator(column));
            }
            if column < self.size {
                write_cell(&mut line, column);
            }
        }
        line
    }

    fn write_styled(&self, line: &mut String, text: fmt::Arguments, style: Style) {
        // Writing to a string cannot fail.
        let _ = if self.painter.has_color {
            write!(line, "{style}{text}{style:#}")
        } else {
            line.write_fmt(text)
        };
    }

    fn column_labels(&self) -> String {
        let write_label = |line: &mut String, column: usize| {
            let label = format!("c{}", column + 1);
            let _ = write!(line, "{label:^0$}", self.cell_width);
        };
        self.painter.paint(self.text_line("", |_| ' ', write_label).trim_end(), FAINT)
    }

    /// The horizontal line under this many rows, if it is drawn.
    fn horizontal_line(&self, rows: usize) -> Option<String> {
        let is_thick = |column| self.grid_lines.is_thick_across(rows, column);
        if !self.has_keypads && !(0..self.size).any(is_thick) {
            return None;
        }
        let thin = if self.has_keypads { '─' } else { ' ' };
        let write_stroke = |line: &mut String, column| {
            repeat(line, if is_thick(column) { '━' } else { thin }, self.cell_width);
        };
        Some(self.text_line("", |columns| self.joint(rows, columns), write_stroke))
    }

    /// The character where a horizontal and a vertical line cross.
    fn joint(&self, rows: usize, columns: usize) -> char {
        let up = self.grid_lines.is_thick_down(columns, rows.wrapping_sub(1));
        let right = self.grid_lines.is_thick_across(rows, columns);
        let down = self.grid_lines.is_thick_down(columns, rows);
        let left = self.grid_lines.is_thick_across(rows, columns.wrapping_sub(1));
        let index = usize::from(up)
            + 2 * usize::from(right)
            + 4 * usize::from(down)
            + 8 * usize::from(left);
        if !self.has_keypads {
            return THICK_JOINTS[index];
        }
        let is_inside = (1..self.size).contains(&rows) && (1..self.size).contains(&columns);
        if is_inside {
            return MIXED_JOINTS[index];
        }
        // Where the border runs straight on, a thin line leads inward from it.
        match THICK_JOINTS[index] {
            '━' if rows == 0 => '┯',
            '━' => '┷',
            '┃' if columns == 0 => '┠',
            '┃' => '┨',
            joint => joint,
        }
    }

    /// One of the lines of text that a row takes. The middle one has the label and the filled digits.
    fn row_line(&self, row: usize, keypad_row: usize, is_middle: bool) -> String {
        let label = if is_middle { format!("r{}", row + 1) } else { String::new() };
        let thin = if self.has_keypads { '│' } else { ' ' };
        let separator =
            |columns| if self.grid_lines.is_thick_down(columns, row) { '┃' } else { thin };
        self.text_line(&label, separator, |line, column| {
            let cell = Cell::at(row, column);
            match self.scene.shown_digit(cell) {
                Some(digit) if is_middle => self.write_filled(line, cell, digit),
                Some(_) => self.write_padding(line, cell, self.cell_width),
                None if self.has_keypads => self.write_keypad_row(line, cell, keypad_row),
                None => self.write_blank(line, cell),
            }
        })
    }

    /// Writes this much empty room in a cell.
    fn write_padding(&self, line: &mut String, cell: Cell, width: usize) {
        let ground = self.ground(cell);
        if ground != ' ' && width > 0 {
            self.write_styled(line, format_args!("{}", ground.to_string().repeat(width)), FAINT);
        } else {
            repeat(line, ' ', width);
        }
    }

    /// The character that fills the empty room in a cell.
    fn ground(&self, cell: Cell) -> char {
        if self.scene.fogged.contains(cell) {
            FOG
        } else if self.tinted.contains(cell) {
            TINT
        } else {
            ' '
        }
    }

    /// Writes a cell's whole width, with this text in the middle between two signs.
    fn write_centered(
        &self,
        line: &mut String,
        cell: Cell,
        text: &str,
        signs: [char; 2],
        style: Style,
    ) {
        let [left, right] = signs.map(|sign| if sign == ' ' { self.ground(cell) } else { sign });
        let spare = self.cell_width - signs.len() - text.chars().count();
        self.write_padding(line, cell, spare.div_ceil(2));
        self.write_styled(line, format_args!("{left}{text}{right}"), style);
        self.write_padding(line, cell, spare / 2);
    }

    fn write_filled(&self, line: &mut String, cell: Cell, digit: Digit) {
        let (signs, style) = if self.scene.wrong.contains(cell) {
            (['!', '!'], WRONG)
        } else if self.scene.blockers.contains(cell) {
            (['<', '>'], BLOCKER)
        } else if !self.scene.is_given(cell) {
            (['(', ')'], ENTRY)
        } else if self.has_keypads {
            (['[', ']'], BOLD)
        } else {
            ([' ', ' '], BOLD)
        };
        self.write_centered(line, cell, self.alphabet.name(digit), signs, style);
    }

    /// Writes an empty cell of a board without candidates.
    fn write_blank(&self, line: &mut String, cell: Cell) {
        if let Some(placed) = self.scene.full_size_placement()
            && placed.cell == cell
        {
            let (sign, style) = sign_and_style(Accent::Placed);
            self.write_centered(line, cell, self.alphabet.name(placed.digit), [sign, ' '], style);
        } else if self.scene.blocked.contains(cell) {
            self.write_centered(line, cell, "x", [' ', ' '], CANDIDATE);
        } else {
            self.write_centered(line, cell, "·", [' ', ' '], FAINT);
        }
    }

    /// Writes one row of an empty cell's candidates.
    fn write_keypad_row(&self, line: &mut String, cell: Cell, keypad_row: usize) {
        let columns = keypad::columns(self.size);
        for index in columns * keypad_row..columns * (keypad_row + 1) {
            if index < self.size
                && let digit = Digit::from_index(index)
                && let Some((sign, style)) = self.sign_and_style_of(Candidate::new(cell, digit))
            {
                let name = self.alphabet.name(digit);
                repeat(line, ' ', self.digit_width - name.len());
                self.write_styled(line, format_args!("{sign}{name}"), style);
            } else if self.scene.fogged.contains(cell) {
                self.write_padding(line, cell, self.digit_width + 1);
            } else {
                repeat(line, ' ', self.digit_width + 1);
            }
        }
        self.write_padding(line, cell, 1);
    }

    /// The sign before a candidate and its style, or `None` if it is not shown.
    fn sign_and_style_of(&self, candidate: Candidate) -> Option<(char, Style)> {
        if let Some(accent) = self.scene.accents_of(candidate).next() {
            return Some(sign_and_style(accent));
        }
        let is_shown = !self.scene.fogged.contains(candidate.cell)
            && self.scene.candidates.as_ref().is_some_and(|shown| shown.contains(candidate));
        is_shown.then_some((' ', CANDIDATE))
    }
}

fn repeat(line: &mut String, symbol: char, count: usize) {
    line.extend(std::iter::repeat_n(symbol, count));
}
