//! Reads the cells of one grid.

use std::array;

use crate::color::{Color, distance, median_color};
use crate::crop::Crop;
use crate::ink::CellInk;
use crate::marks::{self, Blank};
use crate::mesh::Mesh;
use crate::network::{Chances, OTHER, Prediction, likeliest};
use crate::picture::Picture;
use crate::point::{Frame, Point};
use crate::rank::ranked;
use crate::styles::{self, Filled, Split};
use crate::unread::{self, GridReading, Unread};

/// So many cells vote on which way is up.
const VOTERS: usize = 14;
const FEWEST_DIGITS: usize = 10;
/// A cell whose likeliest symbol has less than this chance is read again, at each of the `SHIFTS`.
const CLEAR: f32 = 0.995;
const MOST_SECOND_LOOKS: usize = 20;
const SHIFTS: [[f32; 2]; 4] = [[0.04, 0.03], [-0.04, -0.03], [0.03, -0.04], [-0.03, 0.04]];
/// An app's digits are enlarged to at least this share of a cell, so that they do not pass for pencil marks.
const LEAST_HEIGHT: f32 = 0.48;
/// Colours that are nearer than this are the same, but for rounding.
const SAME_COLOR: f32 = 1.5;

/// What is seen in a grid. Its cells are in reading order.
pub struct Sighting<'a> {
    picture: &'a Picture,
    mesh: Mesh,
    /// What each cell may hold.
    pub chances: [Chances; 81],
    /// The pencil marks of each cell, with bit 0 for the digit 1. Only a screenshot's are read.
    pub marks: [u16; 81],
    /// The ways to tell givens from entries, the likeliest first. There is at least one.
    pub splits: Vec<Split>,
    /// What else the grid shows, with the indexes of the cells of each kind.
    pub unread: Vec<(Unread, Vec<usize>)>,
    /// Whether the network sees cages or lines.
    has_clues: bool,
}

impl<'a> Sighting<'a> {
    pub(crate) fn in_any_turn(picture: &'a Picture, mesh: &Mesh) -> Sighting<'a> {
        Sighting::of(picture, upright(picture, mesh))
    }

    fn of(picture: &'a Picture, mesh: Mesh) -> Sighting<'a> {
        let is_screenshot = is_screenshot(picture, &mesh);
        let mesh = if is_screenshot { mesh.with_straight_lines() } else { mesh };
        let cells = mesh.cells();
        let inked = cells.map(|cell| {
            if is_screenshot {
                CellInk::on_screen(picture, cell)
            } else {
                CellInk::new(picture, cell)
            }
        });
        let zoom = if is_screenshot { zoom_for_small_digits(&inked) } else { 1.0 };
        let zoomed_cells = cells.map(|cell| cell.scaled(zoom));
        let crops = zoomed_cells.map(|cell| Crop::new(picture, cell));
        let usual_ink = Crop::usual_ink(&crops);
        let mut predictions = crops.each_ref().map(|crop| crop.classify(usual_ink));
        review_unclear(&mut predictions, picture, &zoomed_cells, usual_ink);

        let mut filled = Vec::new();
        let mut blanks = Vec::new();
        for (index, (prediction, inked)) in predictions.iter().zip(&inked).enumerate() {
            match prediction.likeliest() {
                0 => blanks.push(Blank { index, frame: cells[index], inked }),
                digit => filled.push(Filled { index, digit, inked, written: prediction.written }),
            }
        }
        let is_app = is_screenshot || (mesh.is_square_on() && styles::has_exact_ink(&filled));
        let found_marks =
            if is_app { marks::read(picture, &blanks, usual_ink) } else { Vec::new() };
        let blank_grounds = Vec::from_iter(blanks.iter().map(|blank| blank.inked.ground));
        let splits = if is_app {
            styles::on_screen(&filled, &blank_grounds)
        } else {
            styles::in_photo(&filled)
        };
        let mut marks = [0; 81];
        for mark in &found_marks {
            marks[mark.index] |= 1 << (mark.digit - 1);
        }
        let grid = GridReading {
            picture,
            mesh: &mesh,
            is_screenshot,
            inked: &inked,
            predictions: &predictions,
            marks: &found_marks,
            usual_ink,
        };
        Sighting {
            picture,
            chances: predictions.map(|prediction| prediction.chances),
            marks,
            splits,
            unread: unread::find(&grid),
            has_clues: !grid.clue_cells().is_empty(),
            mesh,
        }
    }

    /// Whether it is worth judging: it has digits or clues, and few other symbols.
    pub(crate) fn has_digits(&self) -> bool {
        let digits = self
            .chances
            .iter()
            .filter(|chances| chances[1..OTHER].iter().any(|&chance| chance > 0.8))
            .count();
        let others = self.chances.iter().filter(|chances| likeliest(chances) == OTHER).count();
        (digits >= FEWEST_DIGITS || self.has_clues) && others <= digits / 4 + 2
    }

    /// The grids that are shifted by a row or a column, if the new line has digits. They are worth
    /// trying because a keypad can pass for a grid's last row.
    pub fn neighbors(&self) -> impl Iterator<Item = Sighting<'a>> {
        let picture = self.picture;
        let own = self.mesh.cells();
        let usual_ink = Crop::usual_ink(&own.map(|cell| Crop::new(picture, cell)));
        let is_digit = move |cell: Frame| {
            (1..OTHER).contains(&Crop::new(picture, cell).classify(usual_ink).likeliest())
        };
        let meshes =
            [[0.0, -1.0], [0.0, 1.0], [-1.0, 0.0], [1.0, 0.0]].map(|way| self.mesh.shifted(way));
        meshes.into_iter().filter_map(move |mesh| {
            let fresh = mesh.cells().into_iter().filter(|cell| !self.mesh.contains(cell.origin));
            let is_likely = fresh.clone().all(|cell| picture.contains(cell.origin, 0.0))
                && fresh.clone().any(is_digit);
            if is_likely { Some(Sighting::of(picture, mesh)) } else { None }
        })
    }

    /// The corners, as x and y in the caller's pixels, clockwise from the grid's own top left.
    pub fn corners(&self) -> [[f32; 2]; 4] {
        self.mesh
            .corners()
            .map(|corner| corner * self.picture.shrinkage())
            .map(|Point { x, y }| [x, y])
    }

    /// The grid alone, upright and flat, as a square of RGBA bytes.
    pub fn straightened(&self, side: usize) -> Vec<u8> {
        let place = |index: usize| 9.0 * (index as f32 + 0.5) / side as f32;
        let colors = (0..side * side).map(|pixel| {
            self.picture.color_at(self.mesh.at(place(pixel % side), place(pixel / side)))
        });
        colors.flat_map(|[r, g, b]| [r as u8, g as u8, b as u8, u8::MAX]).collect()
    }
}

/// A screen's grid is square on and evenly lit. Most of its cells are of one exact colour apart from their
/// digits, or, where compression has blurred them, at least have exactly the ground of many others.
fn is_screenshot(picture: &Picture, mesh: &Mesh) -> bool {
    if !mesh.is_square_on() {
        return false;
    }
    let mut flat_cells = 0;
    let grounds = mesh.cells().map(|cell| {
        let colors = Vec::from_iter(cell.scaled(0.7).raster(16).map(|at| picture.color_at(at)));
        let ground = median_color(colors.iter().copied());
        let exact = colors.iter().filter(|&&color| distance(color, ground) < SAME_COLOR);
        flat_cells += usize::from(3 * exact.count() > colors.len());
        ground
    });
    let is_common = |&ground: &Color| {
        let same = grounds.iter().filter(|&&other| distance(other, ground) < SAME_COLOR);
        4 * same.count() > grounds.len()
    };
    2 * flat_cells > grounds.len() || grounds.iter().any(is_common)
}

/// The turn in which the most of its fullest cells are upright digits.
fn upright(picture: &Picture, mesh: &Mesh) -> Mesh {
    let mut best_turn = mesh.clone();
    let mut most_votes = f32::MIN;
    for turn in mesh.turns() {
        let mut crops = turn.cells().map(|cell| Crop::new(picture, cell));
        let usual_ink = Crop::usual_ink(&crops);
        crops.sort_by_cached_key(|crop| (-1000.0 * crop.mass()) as i32);
        // The fullest of all are the 8s, 6s and 9s, which look upright upside down.
        let predictions = crops.iter().step_by(2).take(VOTERS).map(|crop| crop.classify(usual_ink));
        let votes = predictions
            .map(|prediction| prediction.upright * prediction.chances[1..OTHER].iter().sum::<f32>())
            .sum();
        if votes > most_votes + 0.5 {
            best_turn = turn;
            most_votes = votes;
        }
        // Once nearly all voters agree, the other turns need not be tried.
        if most_votes >= 0.85 * VOTERS as f32 {
            break;
        }
    }
    best_turn
}

/// The share of each cell to show to the network, so that an app's small digits look full-size.
fn zoom_for_small_digits(inked: &[CellInk; 81]) -> f32 {
    let heights = inked.iter().map(|cell| cell.digit().map_or(0.0, |shape| shape.bounds.height));
    let digit_height = ranked(heights, |count| count - FEWEST_DIGITS);
    (digit_height / LEAST_HEIGHT).clamp(0.5, 1.0)
}

/// Reads the least clear cells again.
fn review_unclear(
    predictions: &mut [Prediction; 81],
    picture: &Picture,
    cells: &[Frame; 81],
    usual_ink: f32,
) {
    let clarity = |prediction: &Prediction| prediction.chances[prediction.likeliest()];
    let enough = CLEAR.min(ranked(predictions.iter().map(clarity), |_| MOST_SECOND_LOOKS));
    for (prediction, &cell) in predictions.iter_mut().zip(cells) {
        if clarity(prediction) < enough {
            *prediction = look_again(picture, cell, usual_ink, *prediction);
        }
    }
}

/// Averages the first prediction with those of slightly shifted crops.
fn look_again(picture: &Picture, cell: Frame, usual_ink: f32, first: Prediction) -> Prediction {
    let others = SHIFTS.map(|[x, y]| Crop::new(picture, cell.moved(x, y)).classify(usual_ink));
    let mean = |part: &dyn Fn(&Prediction) -> f32| {
        others.iter().chain([&first]).map(part).sum::<f32>() / (SHIFTS.len() + 1) as f32
    };
    Prediction {
        chances: array::from_fn(|symbol| mean(&|prediction| prediction.chances[symbol])),
        written: mean(&|prediction| prediction.written),
        ..first
    }
}
