//! Finds the square of a board that is the grid. The rest is a margin.

use ninefold_base::{Cell, LARGEST_SIZE};

use super::borders;
use super::draft::{Board, Group};
use super::values::Place;
use crate::bounds::SMALLEST_SIZE;
use crate::error::SheetError;

/// A square of a board's cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Window {
    pub top: i32,
    pub left: i32,
    pub size: usize,
}

impl Window {
    /// The grid of a board. Each sign of a margin is tried in turn, the surest first.
    pub fn of(board: &Board) -> Result<Window, SheetError> {
        let window = tiled_by(&board.regions)
            .or_else(|| lone_region(board))
            .or_else(|| hidden_lines(board))
            .or_else(|| solved_part(board))
            .or_else(|| drawn_frame(board))
            .filter(|window| window.places().all(|place| board.index_of(place).is_some()))
            .or_else(|| Window::around(board.places()));
        window
            .filter(|window| (SMALLEST_SIZE..=LARGEST_SIZE).contains(&window.size))
            .ok_or(SheetError::OtherSize { rows: board.rows, columns: board.columns })
    }

    /// The smallest rectangle round the places, if it is a square that is large enough.
    fn around(places: impl IntoIterator<Item = Place>) -> Option<Window> {
        let (rows, columns): (Vec<i32>, Vec<i32>) = places.into_iter().unzip();
        let top = *rows.iter().min()?;
        let left = *columns.iter().min()?;
        let span = rows.iter().max()? - top;
        let size = span as usize + 1;
        let is_square = columns.iter().max()? - left == span;
        (is_square && size >= SMALLEST_SIZE).then_some(Window { top, left, size })
    }

    /// The cell of the grid that lies at a place of the board.
    pub fn cell(self, (row, column): Place) -> Option<Cell> {
        let index = |offset: i32| usize::try_from(offset).ok().filter(|&index| index < self.size);
        Some(Cell::at(index(row - self.top)?, index(column - self.left)?))
    }

    /// `None` if any of the places lies outside.
    pub fn cells(self, places: &[Place]) -> Option<Vec<Cell>> {
        places.iter().map(|&place| self.cell(place)).collect()
    }

    pub fn touches(self, places: &[Place]) -> bool {
        places.iter().any(|&place| self.cell(place).is_some())
    }

    /// Its places, in reading order.
    pub fn places(self) -> impl Iterator<Item = Place> {
        let size = self.size as i32;
        (0..size * size).map(move |index| (self.top + index / size, self.left + index % size))
    }

    /// Its rows and its columns, each sorted.
    pub fn lines(self) -> Vec<Group> {
        let size = self.size as i32;
        let mut lines = Vec::new();
        for line in 0..size {
            lines.push((0..size).map(|step| (self.top + line, self.left + step)).collect());
            lines.push((0..size).map(|step| (self.top + step, self.left + line)).collect());
        }
        lines
    }
}

/// The square that is cut into regions as long as its side. One of them may be left out. The margin may have
/// regions of its own, since f-puzzles puts every cell in one.
fn tiled_by(regions: &[Group]) -> Option<Window> {
    (SMALLEST_SIZE..=LARGEST_SIZE).rev().find_map(|size| {
        let (full, others): (Vec<&Group>, Vec<&Group>) =
            regions.iter().partition(|region| region.len() == size);
        let window = Window::around(full.iter().copied().flatten().copied())?;
        let is_apart = |region: &&Group| !window.touches(region) || window.cells(region).is_some();
        (window.size == size && full.len() + 1 >= size && others.iter().all(is_apart))
            .then_some(window)
    })
}

/// A grid with no boxes may have one region, which gives it a frame.
fn lone_region(board: &Board) -> Option<Window> {
    let [region] = &board.regions[..] else { return None };
    Window::around(region.iter().copied()).filter(|window| window.size.pow(2) == region.len())
}

/// The square whose rows and columns are all restated by hidden cages.
fn hidden_lines(board: &Board) -> Option<Window> {
    let window = Window::around(board.hidden.iter().flatten().copied())?;
    let is_restated = || window.lines().iter().all(|line| board.hidden.contains(line));
    (window.size <= LARGEST_SIZE && is_restated()).then_some(window)
}

/// The square that the solution fills, if the digits there make a Latin square.
fn solved_part(board: &Board) -> Option<Window> {
    let digit = |place: Place| {
        let symbol = board.solution.get(board.index_of(place)?)?;
        symbol.parse::<usize>().ok().filter(|&digit| digit > 0)
    };
    let window = Window::around(board.places().filter(|&place| digit(place).is_some()))?;
    let has_each_digit = |line: &Group| {
        (1..=window.size).all(|wanted| line.iter().any(|&place| digit(place) == Some(wanted)))
    };
    window.lines().iter().all(has_each_digit).then_some(window)
}

/// The square that thick strokes cut into regions, or only frame, on a board that has no regions of its own.
fn drawn_frame(board: &Board) -> Option<Window> {
    if !board.regions.is_empty() {
        return None;
    }
    let edges = borders::thick_edges(&board.sheet.drawings);
    let mut areas = borders::areas(board.places().collect(), &edges);
    let is_closed = |(edge, other)| board.index_of(other).is_some() || edges.contains(&edge);
    let is_framed =
        |area: &Group| area.iter().flat_map(|&place| borders::sides(place)).all(is_closed);
    areas.retain(is_framed);
    tiled_by(&areas).or_else(|| {
        let window = Window::around(areas.iter().flatten().copied())?;
        (areas.len() == 1 && areas[0].len() == window.size.pow(2)).then_some(window)
    })
}
