//! Joins the grids and moves of a game of Simple Sudoku. Its frames have `*` for corners, and only
//! such grids wait here for more.

mod simple_sudoku;

use std::collections::VecDeque;

pub(super) use simple_sudoku::is_move;

use crate::format::read::Record;
use crate::format::read::line::{Line, LineKind};
use crate::format::read::stage::{Part, Stage};

#[derive(Default)]
pub(crate) struct Games {
    /// The lines of the starred frames whose grids have not come yet.
    frames: VecDeque<u64>,
    /// Up to two consecutive starred grids.
    grids: Vec<Record>,
    /// The last gap after them.
    gap: Option<Line>,
    /// The last move was bad, so the rest of its game is passed over.
    skips_moves: bool,
}

pub(super) fn is_starred_frame(line: &Line) -> bool {
    matches!(line.kind, LineKind::Frame) && line.text.trim_start().starts_with("*-")
}

impl Stage for Games {
    fn take(&mut self, part: Part, out: &mut Vec<Part>) {
        match part {
            Part::Line(line) if is_starred_frame(&line) => self.frames.push_back(line.number),
            Part::Line(line) if matches!(line.kind, LineKind::Move) => self.play(line, out),
            Part::Line(line) if line.is_gap() && !self.is_idle() => self.gap = Some(line),
            Part::Record(Ok(grid)) if self.is_starred(&grid) => self.add_grid(grid, out),
            other => {
                if matches!(other, Part::Record(_)) {
                    self.skips_moves = false;
                }
                self.flush(out);
                out.push(other);
            }
        }
    }

    fn is_idle(&self) -> bool {
        self.grids.is_empty()
    }
}

impl Games {
    /// Whether a starred frame stands just above its first row.
    fn is_starred(&mut self, grid: &Record) -> bool {
        let mut nearest = None;
        while let Some(frame) = self.frames.pop_front_if(|frame| *frame < grid.line()) {
            nearest = Some(frame);
        }
        // A double-spaced file has an empty line between the frame and the row.
        nearest.is_some_and(|frame| grid.line() - frame <= 2)
    }

    fn add_grid(&mut self, grid: Record, out: &mut Vec<Part>) {
        self.skips_moves = false;
        self.gap = None;
        self.grids.push(grid);
        while !simple_sudoku::may_start_game(&self.grids) {
            match simple_sudoku::game(&self.grids) {
                Some(game) => {
                    self.grids.clear();
                    out.push(Part::Record(Ok(game)));
                }
                None => out.push(Part::Record(Ok(self.grids.remove(0)))),
            }
        }
    }

    fn play(&mut self, line: Line, out: &mut Vec<Part>) {
        let Some(game) = self.grids.pop() else {
            if !self.skips_moves {
                out.push(Part::Line(line.into_words()));
            }
            return;
        };
        self.gap = None;
        self.flush(out);
        match simple_sudoku::play(game, line.text.trim()) {
            Ok(game) => self.grids.push(game),
            Err(error) => {
                self.skips_moves = true;
                out.push(Part::Record(Err(error.on_line(line.number))));
            }
        }
    }

    fn flush(&mut self, out: &mut Vec<Part>) {
        out.extend(self.grids.drain(..).map(|grid| Part::Record(Ok(grid))));
        out.extend(self.gap.take().map(Part::Line));
    }
}
