//! A page of a document, as a picture that takes the place of an app's board.

use ninefold_base::{Cell, CellSet, Wide};

use super::markup::{board, elements, svg};
use crate::drawing::{Drawing, Frame, GRID_SIDE, PAPER, draw_unzoomed};
use crate::page::Page;
use crate::scene::{Accent, Scene};
use crate::setter::doubt;

/// A page whose board is measured as the puzzle's [`Overlay`](crate::Overlay) is.
pub struct Screen {
    /// The page's words. They leave it to the app to say what was not read of a doubtful puzzle.
    pub paragraphs: Vec<String>,
    /// SVG that is opaque, also behind any clues outside the grid. It has no labels and no legend.
    pub board: String,
    /// SVG that is cropped to its contents.
    pub legend: Option<String>,
    /// The cells that matter most of those which the board marks.
    pub cells: Vec<Cell>,
}

impl Screen {
    /// The screen of a page.
    pub fn of(page: &Page) -> Screen {
        let scene = page.board.scene();
        let mut paragraphs = page.paragraphs.clone();
        let doubt = doubt(&scene.puzzle);
        paragraphs.retain(|paragraph| Some(paragraph) != doubt.as_ref());
        let cells = cells_that_matter(&scene).iter().collect();
        let mut drawing = draw_unzoomed(&scene);
        let board = board_of(&mut drawing);
        Screen { paragraphs, board, legend: legend_of(&scene, drawing), cells }
    }
}

fn board_of(drawing: &mut Drawing) -> String {
    let measure = drawing.measure;
    let shapes = std::mem::take(&mut drawing.shapes);
    let ring = measure.outer_ring;
    let far = measure.size as f32 + ring;
    drawing.rectangle(measure.point((-ring, -ring)), measure.point((far, far)), PAPER);
    drawing.shapes.extend(shapes);
    // The browser does the zooming, and would leave the lines of a large grid too thin.
    for shape in &mut drawing.shapes {
        shape.prepare_for_zoom(GRID_SIDE / measure.grid_side());
    }
    board(measure, &elements(&drawing.shapes))
}

fn legend_of(scene: &Scene, mut drawing: Drawing) -> Option<String> {
    let Frame { left, top, width, height } = drawing.legend_alone(scene)?;
    let attributes =
        format!("viewBox=\"{left} {top} {width} {height}\" width=\"{width}\" height=\"{height}\"");
    Some(svg(&attributes, &elements(&drawing.shapes)))
}

/// Those of the move or the mistakes, or else of the pattern, or else where to look.
fn cells_that_matter(scene: &Scene) -> CellSet<Wide> {
    let mut changed = scene.wrong;
    for &(candidate, accent) in &scene.accents {
        if matches!(accent, Accent::Placed | Accent::Removed | Accent::Missing) {
            changed.insert(candidate.cell);
        }
    }
    let choices = [changed, scene.accented().cells(), scene.shaded | scene.cited];
    choices.into_iter().find(|cells| !cells.is_empty()).unwrap_or_default()
}
