//! A cell as the network sees it: its paper is 0 and its ink 1, whatever the light or the theme.
//!
//! The side and the span agree with `training/distort.py`.

use crate::ink::Bounds;
use crate::network::{self, OTHER, SIDE, Verdict};
use crate::picture::{Picture, median, ranked};
use crate::point::{Frame, Point};

/// In cells.
const SPAN: f32 = 1.1;
/// The pixels at each edge that may have lines, and so say nothing of paper or ink.
const EDGE: usize = 6;
/// A cell is scaled by at least this share of the usual digit's contrast, so that what shows through stays faint.
/// It is the top of the range in training.
const LEAST_SCALE: f32 = 0.45;
/// Added to the light, lest the noise of a black cell pass for ink.
const BLACK: f32 = 30.0;
/// The share of its cell that the network's usual digit is high.
const USUAL_HEIGHT: f32 = 0.56;

pub struct Crop {
    /// How much lighter than the paper, as a share of the light.
    levels: Vec<f32>,
    /// The same for its ink.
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
        crop.levels.iter_mut().for_each(|level| *level -= paper);
        let [dark, light] =
            [ranked(crop.middle(EDGE), |_| 5), ranked(crop.middle(EDGE), |count| count - 6)];
        // As a share of the light, contrast is the same in a shadow.
        let brightness = paper + light + BLACK;
        crop.levels.iter_mut().for_each(|level| *level /= brightness);
        Crop { ink: if light > -dark { light } else { dark } / brightness, ..crop }
    }

    /// Reads a small shape in a cell as though it filled a cell alone. It gives the likeliest digit and its chance.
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
        let chances = crop.judge(crop.ink.abs().max(0.01).copysign(usual_ink)).chances;
        let digit = (1..OTHER).max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or(1);
        (digit, chances[digit])
    }

    fn middle(&self, edge: usize) -> impl Iterator<Item = f32> {
        self.levels
            .chunks(SIDE)
            .take(SIDE - edge)
            .skip(edge)
            .flat_map(move |row| row[edge..SIDE - edge].iter().copied())
    }

    /// How much ink there is where a digit would be.
    pub fn mass(&self) -> f32 {
        self.middle(10).map(f32::abs).sum()
    }

    /// How much lighter than its paper the usual digit of a board is.
    pub fn usual_ink(crops: &[Crop]) -> f32 {
        let contrast = ranked(crops.iter().map(|it| -it.ink.abs()), |_| 11).abs().max(0.01);
        let lean: f32 =
            crops.iter().filter(|it| it.ink.abs() > contrast / 2.0).map(|it| it.ink.signum()).sum();
        if lean > 0.0 { contrast } else { -contrast }
    }

    pub fn judge(&self, usual_ink: f32) -> Verdict {
        let scale = self.ink.abs().max(LEAST_SCALE * usual_ink.abs()).copysign(usual_ink);
        network::judge(&Vec::from_iter(
            self.levels.iter().map(|level| [(level / scale).clamp(-2.0, 2.0)]),
        ))
    }
}
