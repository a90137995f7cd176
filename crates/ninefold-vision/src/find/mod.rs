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

/// By how many grey levels a line differs from what is around it: a faint one, and one on rough paper.
const DEPTHS: [i16; 2] = [2, 8];
/// So many seeds are tried for each depth, of dark lines and of light ones.
const MOST_SEEDS: usize = 25;
/// The share of its lines that a grid must show.
const LEAST_COVERAGE: f32 = 0.55;
/// The share of its thick lines that a grid must show, if only those are seen.
const LEAST_BOX_COVERAGE: f32 = 0.9;

/// The grids that were found by their lines.
pub struct Ruled {
    /// The grids whose cells were seen, the likeliest first.
    pub meshes: Vec<Mesh>,
    /// The grids of which only the boxes were seen. Their crossings are less exact.
    pub by_boxes: Vec<Mesh>,
    /// Whether a grid with more or fewer than nine rows was seen.
    pub has_other_size: bool,
}

pub fn by_lines(picture: &Picture) -> Ruled {
    let plane = picture.plane_to_search();
    let relief = plane.relief(plane.greys.len().isqrt() / 50 + 2);
    let mut windows: Vec<Window> = Vec::new();
    let mut by_boxes = Vec::new();
    for (sign, depth) in [-1, 1].into_iter().flat_map(|sign| DEPTHS.map(|depth| (sign, depth))) {
        let mut seeds_tried = 0;
        for seed in seeds::find(plane, &relief, |level| sign * level < depth) {
            let is_known =
                windows.iter().any(|window| window.is_settled() && window.has_cell(seed));
            if is_known || seeds_tried == MOST_SEEDS {
                continue;
            }
            seeds_tried += 1;
            let Some(lattice) = Lattice::grow(Lines { picture, sign: sign.into() }, seed) else {
                continue;
            };
            let cells = lattice.window(9);
            let boxes = lattice.window(3);
            if cells.coverage >= LEAST_COVERAGE || lattice.is_small_grid() {
                windows.push(cells);
            } else if boxes.coverage >= LEAST_BOX_COVERAGE && boxes.is_whole {
                by_boxes.push(boxes);
            }
        }
    }
    let has_other_size = windows.iter().any(|window| !window.is_whole);
    Ruled { meshes: likeliest(windows), by_boxes: likeliest(by_boxes), has_other_size }
}

/// The whole grids, each once: the large and clear ones first.
fn likeliest(mut windows: Vec<Window>) -> Vec<Mesh> {
    let score = |window: &Window| window.coverage.powi(2) * window.mesh.area();
    windows.sort_by(|a, b| score(b).total_cmp(&score(a)));
    let mut meshes: Vec<Mesh> = Vec::new();
    for Window { mesh, .. } in windows.into_iter().filter(|window| window.is_whole) {
        if meshes.iter().all(|known| !is_close(known, &mesh)) {
            meshes.push(mesh);
        }
    }
    meshes
}

/// Snaps a mesh that a person has outlined roughly to the lines in the picture. If those are not
/// found, the rough mesh is returned.
pub fn near(picture: &Picture, rough: Mesh) -> Mesh {
    // The seeds are the middle cell, and four cells around it.
    let seeds = [40, 20, 24, 56, 60].map(|cell| rough.cells()[cell].moved(-0.5, -0.5));
    for sign in [-1.0, 1.0] {
        for seed in seeds {
            let Some(lattice) = Lattice::grow(Lines { picture, sign }, seed) else { continue };
            let window = lattice.window(9);
            if window.coverage >= LEAST_COVERAGE && is_close(&window.mesh, &rough) {
                return window.mesh;
            }
        }
    }
    rough
}

/// Whether their corners are within half a cell, in any turn.
fn is_close(first: &Mesh, second: &Mesh) -> bool {
    let reach = first.area().sqrt() / 18.0;
    first
        .corners()
        .iter()
        .all(|&own| second.corners().iter().any(|&other| (own - other).length() < reach))
}
