//! Looks for two lines where they are expected to cross.

use std::array;

use crate::picture::Picture;
use crate::point::{Frame, Point};

/// A line is looked at in so many steps to a cell.
const STEPS: f32 = 36.0;
/// In steps: how far it may be from its place, and how far off its sides are, if it is thin or thick.
const SLACK: usize = 8;
const SIDES: [usize; 3] = [2, 4, 7];
const REACH: usize = SLACK + 7;
/// The cuts across each arm.
const CUTS: usize = 8;

#[derive(Clone, Copy)]
pub struct Lines<'a> {
    pub picture: &'a Picture,
    /// It is -1 for dark lines, and 1 for light ones.
    pub sign: f32,
}

pub struct Crossing {
    pub point: Point,
    /// How clear the line is to each neighbour, in grey levels: left, right, up and down.
    pub arms: [f32; 4],
}

impl Lines<'_> {
    /// A line that is no clearer than `least` does not move the point.
    pub fn crossing(self, expected: Frame, least: f32) -> Crossing {
        let (y, [left, right]) =
            self.line(Frame { across: expected.down, down: expected.across, ..expected });
        let (x, [up, down]) = self.line(expected);
        let shift = |offset: f32, clearness: f32| if clearness > least { offset } else { 0.0 };
        Crossing {
            point: expected.at(shift(x, up.max(down)), shift(y, left.max(right))),
            arms: [left, right, up, down],
        }
    }

    /// How far across the line is that runs down the frame, and how clear its two arms are.
    fn line(self, frame: Frame) -> (f32, [f32; 2]) {
        let plane = self.picture.plane_for(1.5 * frame.pitch() / STEPS);
        let offset = |step: usize, middle: usize| (step as f32 - middle as f32) / STEPS;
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
        let worths: [f32; 2 * SLACK + 1] = array::from_fn(|step| {
            let mean = ridges.as_flattened().iter().map(|cut| cut[step]).sum::<f32>() / CUTS as f32;
            (arms(step).iter().sum::<f32>() + 0.3 * mean)
                * (1.0 - 8.0 * offset(step, SLACK).powi(2))
        });
        let best =
            (0..worths.len()).max_by(|&a, &b| worths[a].total_cmp(&worths[b])).unwrap_or(SLACK);
        (offset(best, SLACK), arms(best))
    }
}
