//! Finds grids. No outline is needed, since a border may be missing, cut off, or joined to its neighbours.
//!
//! Instead a lattice grows from any one clear cell, a crossing at a time, and so follows a tilted or bent
//! page. A grid is the nine by nine window of a lattice that has the most lines. An app that draws too few
//! lines for that is found by the rows and columns of its digits.

mod crossing;
mod digits;
mod fit;
mod lattice;
mod seeds;

pub use digits::by_digits;

use crossing::Lines;
use lattice::{Lattice, Window};

use crate::mesh::Mesh;
use crate::picture::Picture;
use crate::point::Frame;

/// Seeds and digits are sought in a plane of at most so many pixels.
const SEARCHED_PIXELS: usize = 1_000_000;
/// By how many grey levels a line differs from what is around it: a faint one, and one on rough paper.
const DEPTHS: [i16; 2] = [2, 8];
/// For each shade and depth.
const MOST_SEEDS: usize = 25;
/// The share of its lines that a grid must show: of all, or else of the thick ones.
const LEAST_COVERAGE: f32 = 0.55;
const LEAST_BOX_COVERAGE: f32 = 0.9;

pub struct Ruled {
    /// The likeliest come first.
    pub meshes: Vec<Mesh>,
    /// Those of which only the boxes were seen. They are rougher.
    pub by_boxes: Vec<Mesh>,
    pub has_other_size: bool,
}

pub fn by_lines(picture: &Picture) -> Ruled {
    let plane = picture.plane_within(SEARCHED_PIXELS);
    let relief = plane.relief(plane.greys.len().isqrt() / 50 + 2);
    let (mut windows, mut by_boxes) = (Vec::<Window>::new(), Vec::new());
    for (sign, depth) in [-1, 1].into_iter().flat_map(|sign| DEPTHS.map(|depth| (sign, depth))) {
        let mut allowance = 0..MOST_SEEDS;
        for seed in seeds::find(plane, &relief, |level| sign * level < depth) {
            let is_known = windows.iter().any(|it| it.is_settled() && it.has_cell(seed));
            if is_known || allowance.next().is_none() {
                continue;
            }
            let Some(lattice) = Lattice::grow(Lines { picture, sign: sign.into() }, seed) else {
                continue;
            };
            let (cells, boxes) = (lattice.window(9), lattice.window(3));
            if cells.coverage >= LEAST_COVERAGE || lattice.is_small_grid() {
                windows.push(cells);
            } else if boxes.coverage >= LEAST_BOX_COVERAGE && boxes.is_whole {
                by_boxes.push(boxes);
            }
        }
    }
    let has_other_size = windows.iter().any(|it| !it.is_whole);
    Ruled { meshes: likeliest(windows), by_boxes: likeliest(by_boxes), has_other_size }
}

/// The whole grids, each once: the large and clear ones first.
fn likeliest(mut windows: Vec<Window>) -> Vec<Mesh> {
    let worth = |window: &Window| window.coverage.powi(2) * window.mesh.area();
    windows.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
    let mut meshes: Vec<Mesh> = Vec::new();
    for Window { mesh, .. } in windows.into_iter().filter(|it| it.is_whole) {
        if meshes.iter().all(|known| !is_close(known, &mesh)) {
            meshes.push(mesh);
        }
    }
    meshes
}

/// The mesh on the lines of a grid that a person has outlined roughly, or else theirs.
pub fn near(picture: &Picture, rough: Mesh) -> Mesh {
    let seeds = [40, 20, 24, 56, 60].map(|cell| rough.cells()[cell].moved(-0.5, -0.5));
    let grown = [-1.0, 1.0].into_iter().flat_map(|sign| {
        seeds
            .into_iter()
            .filter_map(move |seed: Frame| Lattice::grow(Lines { picture, sign }, seed))
    });
    let mut windows = grown.map(|lattice| lattice.window(9));
    windows
        .find(|it| it.coverage >= LEAST_COVERAGE && is_close(&it.mesh, &rough))
        .map_or(rough, |it| it.mesh)
}

/// Whether their corners are within half a cell, in any turn.
fn is_close(first: &Mesh, second: &Mesh) -> bool {
    let reach = first.area().sqrt() / 18.0;
    first
        .corners()
        .iter()
        .all(|&own| second.corners().iter().any(|&other| (own - other).length() < reach))
}
