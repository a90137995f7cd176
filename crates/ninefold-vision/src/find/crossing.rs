//! Looks for two lines where they are expected to cross.

use std::array;

use crate::picture::Picture;
use crate::point::{Frame, Point};

/// The grey across a line is sampled in so many steps to a cell.
const STEPS: f32 = 36.0;
/// How many steps a line may be from where it is expected.
const SLACK: usize = 8;
/// How many steps from its middle the paper begins, for a thin, a medium and a thick line.
const SIDES: [usize; 3] = [2, 4, 7];
/// How many steps are sampled on each side.
const REACH: usize = SLACK + 7;
/// How many cuts are sampled across each of the four arms of a crossing.
const CUTS: usize = 8;

#[derive(Clone, Copy)]
pub struct Lines<'a> {
    pub picture: &'a Picture,
    /// This is -1 for dark lines, and 1 for light ones.
    pub sign: f32,
}

pub struct Crossing {
    pub point: Point,
    /// How clear the line is to each neighbour, in grey levels: left, right, up and down.
    pub arms: [f32; 4],
}

impl Lines<'_> {
    /// Finds the crossing near where it is expected. A line that is no clearer than `least` does not move the point.
    pub fn crossing(self, expected: Frame, least: f32) -> Crossing {
        let (y, [left, right]) = self.line(expected.transposed());
        let (x, [up, down]) = self.line(expected);
        let shift = |offset: f32, clearness: f32| if clearness > least { offset } else { 0.0 };
        Crossing {
            point: expected.at(shift(x, up.max(down)), shift(y, left.max(right))),
            arms: [left, right, up, down],
        }
    }

    /// Finds the line that runs down the frame. Returns its offset in cells, and the clearness of its
    /// two arms.
    fn line(self, frame: Frame) -> (f32, [f32; 2]) {
        let plane = self.picture.plane_for(1.5 * frame.pitch() / STEPS);
        let offset = |step: usize, middle: usize| (step as f32 - middle as f32) / STEPS;
        // For each arm, cut and offset, this is how far the grey stands out from both sides.
        let ridges: [[[f32; 2 * SLACK + 1]; CUTS]; 2] = [-1.0, 1.0].map(|side| {
            array::from_fn(|cut| {
                let y = side * (cut as f32 + 1.0) / (CUTS as f32 + 1.0);
                let profile: [f32; 2 * REACH + 1] = array::from_fn(|step| {
                    self.sign * plane.grey_at(frame.at(offset(step, REACH), y))
                });
                array::from_fn(|step| {
                    let at = step + REACH - SLACK;
                    let rise = |side: usize| {
                        (profile[at] - profile[at - side].max(profile[at + side])).max(0.0)
                    };
                    SIDES.map(rise).iter().sum::<f32>() / SIDES.len() as f32
                })
            })
        });
        // A line shows in nearly every cut, and a digit or a word in only some.
        let arms = |step: usize| {
            let near = step.saturating_sub(1)..=(step + 1).min(2 * SLACK);
            ridges.each_ref().map(|cuts| {
                let mut heights =
                    cuts.map(|cut| cut[near.clone()].iter().copied().fold(0.0, f32::max));
                *heights.select_nth_unstable_by(2, f32::total_cmp).1
            })
        };
        // A clear line scores high, and one near the expected place a little higher.
        let scores: [f32; 2 * SLACK + 1] = array::from_fn(|step| {
            let mean = ridges.as_flattened().iter().map(|cut| cut[step]).sum::<f32>() / CUTS as f32;
            (arms(step).iter().sum::<f32>() + 0.3 * mean)
                * (1.0 - 8.0 * offset(step, SLACK).powi(2))
        });
        let best =
            (0..scores.len()).max_by(|&a, &b| scores[a].total_cmp(&scores[b])).unwrap_or(SLACK);
        (offset(best, SLACK), arms(best))
    }
}
