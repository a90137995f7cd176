//! Finds the grid on the board, and the regions that its thick edges make.

use ninefold_base::Cell;
use ninefold_syntax::json::items;
use ninefold_syntax::maps;

use super::document::Document;
use super::frame::Frame;
use super::segments::{self, Segment};
use crate::bounds::supported_size;
use crate::drawing::Point;
use crate::error::SheetError;
use crate::figures::{halfway, moved};

/// The tools that draw from corner to corner, and their styles that are thick and black.
pub(super) const EDGE_TOOLS: [&str; 2] = ["lineE", "freelineE"];
const THICK: [u64; 2] = [2, 21];

pub(super) struct Grid {
    pub frame: Frame,
    /// Empty unless the thick edges cut the grid into regions that each have a cell for every digit.
    pub regions: Vec<Vec<Cell>>,
    /// A number for the region of each cell.
    labels: Vec<usize>,
}

impl Grid {
    /// The grid is the board, unless the setter has drawn a smaller one with regions on it.
    pub fn find(document: &Document) -> Result<Grid, SheetError> {
        let canvas = Frame::of(document)?;
        let board = board_of(document, canvas).map(|frame| Grid::within(document, frame));
        if board.as_ref().is_ok_and(|board| !board.regions.is_empty()) {
            return board;
        }
        let corners = Vec::from_iter(thick_edges(document, &canvas).into_iter().flatten());
        match frame_round(&corners, canvas).map(|frame| Grid::within(document, frame)) {
            Ok(drawn) if !drawn.regions.is_empty() => Ok(drawn),
            _ => board,
        }
    }

    fn within(document: &Document, frame: Frame) -> Grid {
        let size = frame.size;
        // For each cell, whether its right edge and its lower edge are thick.
        let mut walls = vec![[false; 2]; size * size];
        for corners in thick_edges(document, &frame) {
            for [first, second] in corners.windows(2).filter_map(|edge| sides(&frame, edge)) {
                walls[first.index_in(size)][second.row() - first.row()] = true;
            }
        }
        let mut joins = Vec::new();
        for cell in Cell::all_in(size) {
            for (step, is_wall) in [(0, 1), (1, 0)].into_iter().zip(walls[cell.index_in(size)]) {
                let other = cell.moved(step, size).filter(|_| !is_wall);
                joins.extend(other.map(|other| [cell.index_in(size), other.index_in(size)]));
            }
        }
        let labels = maps::components(size * size, joins);
        let mut regions = maps::grouped(size, labels.iter().map(Some));
        if regions.iter().any(|cells| cells.len() != size) {
            regions.clear();
        }
        Grid { frame, regions, labels }
    }

    /// Whether a segment only shows the border of the grid or of its regions.
    pub fn shows(&self, segment: &Segment) -> bool {
        let size = self.frame.size;
        let is_in_frame = |point: &Point| {
            [point.x, point.y].iter().all(|place| (0.0..=size as f32).contains(place))
        };
        let is_border = |edge: &[Point]| match sides(&self.frame, edge) {
            Some(cells) => {
                let [first, second] = cells.map(|cell| self.labels[cell.index_in(size)]);
                !self.regions.is_empty() && first != second
            }
            None => edge.iter().all(is_in_frame),
        };
        THICK.contains(&segment.style)
            && segment.own_color.is_none_or(|color| color.rgb == 0)
            && segment.corners().is_some_and(|corners| corners.windows(2).all(is_border))
    }
}

/// The corners along each thick segment.
fn thick_edges(document: &Document, frame: &Frame) -> Vec<Vec<Point>> {
    let mut edges = Vec::new();
    for tool in EDGE_TOOLS {
        for segment in segments::of_tool(document, frame, tool).flatten() {
            edges.extend(segment.corners().filter(|_| THICK.contains(&segment.style)));
        }
    }
    edges
}

/// The two cells that an edge parts, in reading order.
fn sides(frame: &Frame, edge: &[Point]) -> Option<[Cell; 2]> {
    let middle = halfway(edge[0], edge[1]);
    let right = (edge[0].y - edge[1].y).abs() / 2.0;
    let down = 0.5 - right;
    Some([frame.cell_at(moved(middle, -right, -down))?, frame.cell_at(moved(middle, right, down))?])
}

/// The board without its margin. It must be a whole square.
fn board_of(document: &Document, canvas: Frame) -> Result<Frame, SheetError> {
    let mut id: i64 = 0;
    let mut middles = Vec::new();
    for step in items(&document.cell_steps) {
        id = step.as_i64().and_then(|step| id.checked_add(step)).ok_or(SheetError::Damaged)?;
        let middle = usize::try_from(id).ok().and_then(|id| canvas.point(id));
        middles.push(middle.ok_or(SheetError::Damaged)?);
    }
    let corners =
        middles.iter().flat_map(|&middle| [moved(middle, -0.5, -0.5), moved(middle, 0.5, 0.5)]);
    let frame = frame_round(&Vec::from_iter(corners), canvas)?;
    let mut is_present = vec![false; frame.size * frame.size];
    for middle in middles {
        let cell = frame.cell_at(moved(middle, -frame.origin.x, -frame.origin.y));
        is_present[cell.ok_or(SheetError::Damaged)?.index_in(frame.size)] = true;
    }
    if is_present.contains(&false) {
        let reason = "this grid has cells missing; only a whole square is supported";
        return Err(SheetError::Unsupported(reason.to_owned()));
    }
    Ok(frame)
}

/// The smallest rectangle that holds some corners, which must be a square.
fn frame_round(corners: &[Point], canvas: Frame) -> Result<Frame, SheetError> {
    let mut least = corners.first().copied().unwrap_or_default();
    let mut most = least;
    for corner in corners {
        least = Point { x: least.x.min(corner.x), y: least.y.min(corner.y) };
        most = Point { x: most.x.max(corner.x), y: most.y.max(corner.y) };
    }
    let mut frame = canvas;
    frame.origin = least;
    frame.size = supported_size((most.y - least.y) as usize, (most.x - least.x) as usize)?;
    Ok(frame)
}
