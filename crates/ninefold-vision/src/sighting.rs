//! Reads the cells of one grid.

use std::array;

use crate::crop::Crop;
use crate::ink::Inked;
use crate::marks::{self, Blank};
use crate::mesh::Mesh;
use crate::network::{Chances, OTHER, Verdict, likeliest};
use crate::picture::{Color, Picture, distance, ranked, usual};
use crate::point::{Frame, Point};
use crate::styles::{self, Filled, Split};
use crate::unread::{self, Board, Unread};

/// The cells that tell which way is up.
const VOTERS: usize = 14;
const FEWEST_DIGITS: usize = 10;
/// A cell that is less clear is looked at again, moved by each of these.
const CLEAR: f32 = 0.995;
const MOST_SECOND_LOOKS: usize = 20;
const SHIFTS: [[f32; 2]; 4] = [[0.04, 0.03], [-0.04, -0.03], [0.03, -0.04], [-0.03, 0.04]];
/// An app's digits are enlarged to at least this share of a cell, lest they pass for pencil marks.
const LEAST_HEIGHT: f32 = 0.48;
/// Colours that are nearer than this are the same, but for rounding.
const SAME_COLOR: f32 = 1.5;

/// What is seen in a grid. Its cells are in reading order.
pub struct Sighting<'a> {
    picture: &'a Picture,
    mesh: Mesh,
    /// What each cell may hold.
    pub chances: [Chances; 81],
    /// The pencil marks of each, with bit 0 for the digit 1. Only a screenshot's are read.
    pub marks: [u16; 81],
    /// The ways to tell givens from entries, the likeliest first. There is at least one.
    pub splits: Vec<Split>,
    /// What else it shows, with the indexes of the cells of each kind.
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
            if is_screenshot { Inked::on_screen(picture, cell) } else { Inked::new(picture, cell) }
        });
        let height = ranked(
            inked.iter().map(|it| it.digit().map_or(0.0, |shape| shape.bounds.height)),
            |count| count - FEWEST_DIGITS,
        );
        let zoom = if is_screenshot { (height / LEAST_HEIGHT).clamp(0.5, 1.0) } else { 1.0 };

        let crops = cells.map(|cell| Crop::new(picture, cell.scaled(zoom)));
        let usual_ink = Crop::usual_ink(&crops);
        let mut verdicts = crops.each_ref().map(|crop| crop.judge(usual_ink));
        let clarity = |verdict: &Verdict| verdict.chances[likeliest(&verdict.chances)];
        let enough = CLEAR.min(ranked(verdicts.iter().map(clarity), |_| MOST_SECOND_LOOKS));
        for (verdict, cell) in verdicts.iter_mut().zip(cells).filter(|it| clarity(it.0) < enough) {
            *verdict = look_again(picture, cell.scaled(zoom), usual_ink, *verdict);
        }

        let (mut filled, mut blanks) = (Vec::new(), Vec::new());
        for (index, (verdict, inked)) in verdicts.iter().zip(&inked).enumerate() {
            match likeliest(&verdict.chances) {
                0 => blanks.push(Blank { index, frame: cells[index], inked }),
                digit => filled.push(Filled { index, digit, inked, written: verdict.written }),
            }
        }
        let is_app = is_screenshot || mesh.is_square_on() && styles::has_exact_ink(&filled);
        let read = if is_app { marks::read(picture, &blanks, usual_ink) } else { Vec::new() };
        let blank_grounds = Vec::from_iter(blanks.iter().map(|blank| blank.inked.ground));
        let splits = if is_app {
            styles::on_screen(&filled, &blank_grounds)
        } else {
            styles::in_photo(&filled)
        };
        let mut marks = [0; 81];
        for mark in &read {
            marks[mark.index] |= 1 << (mark.digit - 1);
        }
        let board = Board {
            picture,
            mesh: &mesh,
            is_screenshot,
            inked: &inked,
            verdicts: &verdicts,
            marks: &read,
            usual_ink,
        };
        Sighting {
            picture,
            chances: verdicts.map(|it| it.chances),
            marks,
            splits,
            unread: unread::find(&board),
            has_clues: !board.clue_cells().is_empty(),
            mesh,
        }
    }

    /// Whether it is worth judging: it has digits or clues, and few other symbols.
    pub(crate) fn has_digits(&self) -> bool {
        let digits = self
            .chances
            .iter()
            .filter(|it| it[1..OTHER].iter().any(|&chance| chance > 0.8))
            .count();
        let others = self.chances.iter().filter(|it| likeliest(it) == OTHER).count();
        (digits >= FEWEST_DIGITS || self.has_clues) && others <= digits / 4 + 2
    }

    /// The grids that are a row or a column off, where that has digits. A keypad can pass for a grid's last row.
    pub fn neighbors(&self) -> impl Iterator<Item = Sighting<'a>> {
        let (picture, own) = (self.picture, self.mesh.cells());
        let usual_ink = Crop::usual_ink(&own.map(|cell| Crop::new(picture, cell)));
        let is_digit = move |cell: Frame| {
            (1..OTHER).contains(&likeliest(&Crop::new(picture, cell).judge(usual_ink).chances))
        };
        let meshes =
            [[0.0, -1.0], [0.0, 1.0], [-1.0, 0.0], [1.0, 0.0]].map(|way| self.mesh.shifted(way));
        meshes.into_iter().filter_map(move |mesh| {
            let fresh = mesh.cells().into_iter().filter(|cell| !self.mesh.contains(cell.origin));
            let is_likely = fresh.clone().all(|cell| picture.contains(cell.origin, 0.0))
                && fresh.clone().any(is_digit);
            is_likely.then(|| Sighting::of(picture, mesh))
        })
    }

    /// As x and y in the caller's pixels, clockwise from the grid's own top left.
    pub fn corners(&self) -> [[f32; 2]; 4] {
        self.mesh
            .corners()
            .map(|corner| corner * self.picture.shrinkage())
            .map(|Point { x, y }| [x, y])
    }

    /// The grid alone, upright and flat, as a square of RGBA bytes.
    pub fn straightened(&self, side: usize) -> Vec<u8> {
        let place = |index: usize| 9.0 * (index as f32 + 0.5) / side as f32;
        let colors = (0..side * side)
            .map(|it| self.picture.color_at(self.mesh.at(place(it % side), place(it / side))));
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
        let ground = usual(colors.iter().copied());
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
    let mut turns = mesh.turns().into_iter();
    let mut best = (f32::MIN, mesh.clone());
    // One that most of them agree with needs no rival.
    while let Some(turn) = turns.next().filter(|_| best.0 < 0.85 * VOTERS as f32) {
        let mut crops = turn.cells().map(|cell| Crop::new(picture, cell));
        let usual_ink = Crop::usual_ink(&crops);
        crops.sort_by_cached_key(|crop| (-1000.0 * crop.mass()) as i32);
        // The fullest of all are the 8s, 6s and 9s, which look upright upside down.
        let verdicts = crops.iter().step_by(2).take(VOTERS).map(|crop| crop.judge(usual_ink));
        let votes = verdicts.map(|it| it.upright * it.chances[1..OTHER].iter().sum::<f32>()).sum();
        if votes > best.0 + 0.5 {
            best = (votes, turn);
        }
    }
    best.1
}

fn look_again(picture: &Picture, cell: Frame, usual_ink: f32, first: Verdict) -> Verdict {
    let others = SHIFTS.map(|[x, y]| Crop::new(picture, cell.moved(x, y)).judge(usual_ink));
    let mean = |part: &dyn Fn(&Verdict) -> f32| {
        others.iter().chain([&first]).map(part).sum::<f32>() / (SHIFTS.len() + 1) as f32
    };
    Verdict {
        chances: array::from_fn(|symbol| mean(&|it| it.chances[symbol])),
        written: mean(&|it| it.written),
        ..first
    }
}
