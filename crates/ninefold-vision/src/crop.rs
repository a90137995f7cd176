//! A cell as the network sees it: its paper is 0 and its ink 1, whatever the light or the theme.
//!
//! The side and the span agree with `training/distort.py`.

use crate::ink::Bounds;
use crate::network::{self, OTHER, Prediction, SIDE};
use crate::picture::Picture;
use crate::point::{Frame, Point};
use crate::rank::{median, ranked};

/// The width of a crop, in cells.
const SPAN: f32 = 1.1;
/// This many pixels at each edge may have lines, and so say nothing of paper or ink.
const EDGE: usize = 6;
/// A digit lies at least this many pixels from each edge.
const AROUND_DIGIT: usize = 10;
/// So many of the darkest and lightest pixels are ignored as noise.
const OUTLIERS: usize = 5;
/// The usual contrast is that of the cell with this rank, strongest first. Any puzzle has more digits.
const USUAL_RANK: usize = 11;
/// No contrast counts as less than this, so that it is safe to divide by.
const LEAST_CONTRAST: f32 = 0.01;
/// A cell is scaled by at least this share of the usual digit's contrast, so that what shows through stays faint.
/// It is the top of the range in training.
const LEAST_SCALE: f32 = 0.45;
/// This is added to the brightness, so that the noise of a black cell does not pass for ink.
const BLACK: f32 = 30.0;
/// The height of the digits that the network is used to, in cells.
const USUAL_HEIGHT: f32 = 0.56;

pub struct Crop {
    /// How much lighter each pixel is than the paper, as a share of the brightness.
    levels: Vec<f32>,
    /// The level of the strongest ink. It is negative for dark ink on light paper.
    ink: f32,
}

impl Crop {
    pub fn new(picture: &Picture, cell: Frame) -> Crop {
        let frame = cell.scaled(SPAN);
        let plane = picture.plane_for(1.3 * frame.pitch() / SIDE as f32);
        let mut crop = Crop {
            levels: frame.raster(SIDE).map(|point| plane.grey_at(point)).collect(),
            ink: 0.0,
        };
        let paper = median(crop.middle(EDGE));
        for level in &mut crop.levels {
            *level -= paper;
        }
        let dark = ranked(crop.middle(EDGE), |_| OUTLIERS);
        let light = ranked(crop.middle(EDGE), |count| count - 1 - OUTLIERS);
        // Contrast is taken as a share of the brightness, so that a shadow does not change it.
        let brightness = paper + light + BLACK;
        for level in &mut crop.levels {
            *level /= brightness;
        }
        let strongest = if light > -dark { light } else { dark };
        crop.ink = strongest / brightness;
        crop
    }

    /// Reads a small shape in a cell as though it filled a cell alone. Returns the likeliest digit and
    /// its chance.
    pub fn digit_within(
        picture: &Picture,
        cell: Frame,
        shape: Bounds,
        usual_ink: f32,
    ) -> (usize, f32) {
        let zoom = shape.height / USUAL_HEIGHT;
        let mut crop = Crop::new(picture, cell.moved(shape.centre.x, shape.centre.y).scaled(zoom));
        let kept = shape.padded(0.1 * shape.height);
        let in_cell = Frame {
            origin: shape.centre,
            across: Point { x: SPAN * zoom, y: 0.0 },
            down: Point { x: 0.0, y: SPAN * zoom },
        };
        for (level, point) in crop.levels.iter_mut().zip(in_cell.raster(SIDE)) {
            if !kept.contains(point) {
                *level = 0.0;
            }
        }
        // Small type is often far paler than the digits, so it is scaled by its own contrast.
        let chances = crop.classify(crop.ink.abs().max(LEAST_CONTRAST).copysign(usual_ink)).chances;
        let digit = (1..OTHER).max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or(1);
        (digit, chances[digit])
    }

    /// The levels of the pixels that are at least `edge` pixels from each side.
    fn middle(&self, edge: usize) -> impl Iterator<Item = f32> {
        self.levels
            .chunks(SIDE)
            .take(SIDE - edge)
            .skip(edge)
            .flat_map(move |row| row[edge..SIDE - edge].iter().copied())
    }

    /// How much ink there is where a digit would be.
    pub fn mass(&self) -> f32 {
        self.middle(AROUND_DIGIT).map(f32::abs).sum()
    }

    /// How much lighter than its paper the usual digit of a grid is.
    pub fn usual_ink(crops: &[Crop]) -> f32 {
        let contrast = ranked(crops.iter().map(|crop| -crop.ink.abs()), |_| USUAL_RANK)
            .abs()
            .max(LEAST_CONTRAST);
        // Each cell with clear ink votes on whether the digits are light or dark.
        let votes_for_light: f32 = crops
            .iter()
            .filter(|crop| crop.ink.abs() > contrast / 2.0)
            .map(|crop| crop.ink.signum())
            .sum();
        if votes_for_light > 0.0 { contrast } else { -contrast }
    }

    /// Asks the network what the cell holds.
    pub fn classify(&self, usual_ink: f32) -> Prediction {
        let scale = self.ink.abs().max(LEAST_SCALE * usual_ink.abs()).copysign(usual_ink);
        network::classify(&Vec::from_iter(
            self.levels.iter().map(|level| [(level / scale).clamp(-2.0, 2.0)]),
        ))
    }
}
