//! Finds a 9x9 Sudoku grid in pixels, and says what each cell seems to hold. It knows no rule of Sudoku.
//!
//! This crate is internal to `ninefold`, and has no stable API.
//!
//! | Module | Job |
//! |---|---|
//! | `picture`, `point` | Pixels at several scales, and places among them |
//! | `color`, `rank` | Distances and clusters of colours; medians |
//! | `find` | Where a grid may be |
//! | `mesh` | A grid's 100 crossings, which follow a bent page |
//! | `crop`, `network` | A cell as the network sees it, and the network |
//! | `ink`, `marks`, `styles` | The shapes in a cell; which are pencil marks; which digits look like givens |
//! | `unread` | What else the grid shows: clues, shading, a jigsaw's borders, numbers outside |
//! | `sighting` | All that is seen in one grid |

#![forbid(unsafe_code)]

mod blobs;
mod color;
mod crop;
mod find;
mod ink;
mod marks;
mod mesh;
mod network;
mod picture;
mod point;
mod rank;
mod sighting;
mod styles;
mod unread;

pub use network::{Chances, OTHER};
pub use picture::Picture;
pub use sighting::Sighting;
pub use styles::{Role, Split};
pub use unread::Unread;

use mesh::Mesh;
use point::Point;

/// Only so many of the grids that are found are read, since reading takes far longer than finding.
const MOST_READ: usize = 3;

/// Why a picture has no sighting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// Nothing like a grid was found.
    NoGrid,
    /// The grid has more or fewer than nine rows.
    OtherSize,
    /// The grid has hardly any digits.
    Empty,
}

/// Reads the largest grid that has digits.
pub fn sight(picture: &Picture) -> Result<Sighting<'_>, Miss> {
    let ruled = find::by_lines(picture);
    if let Some(sighting) = first_with_digits(picture, &ruled.meshes) {
        return Ok(sighting);
    }
    if ruled.has_other_size {
        return Err(Miss::OtherSize);
    }
    let miss = if ruled.meshes.is_empty() { Miss::NoGrid } else { Miss::Empty };
    first_with_digits(picture, find::by_digits(picture).as_slice())
        .or_else(|| first_with_digits(picture, &ruled.by_boxes))
        .ok_or(miss)
}

/// Reads the grid with these corners, as x and y, in order around it.
pub fn sight_within(picture: &Picture, corners: [[f32; 2]; 4]) -> Result<Sighting<'_>, Miss> {
    let corners = corners.map(|[x, y]| Point { x, y } * (1.0 / picture.shrinkage()));
    let mesh = find::near(picture, Mesh::within(corners).ok_or(Miss::NoGrid)?);
    first_with_digits(picture, &[mesh]).ok_or(Miss::Empty)
}

fn first_with_digits<'a>(picture: &'a Picture, meshes: &[Mesh]) -> Option<Sighting<'a>> {
    let tried = meshes.iter().take(MOST_READ);
    tried.map(|mesh| Sighting::in_any_turn(picture, mesh)).find(Sighting::has_digits)
}
