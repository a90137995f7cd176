//! A screenshot's pencil marks. Most apps put each in its place on a keypad, which is surer than its tiny
//! shape. Some are read by their shapes, to tell whether this app does.

use crate::crop::Crop;
use crate::ink::{Inked, Shape};
use crate::picture::{Picture, median};
use crate::point::Frame;

/// In cells.
const HEIGHTS: std::ops::Range<f32> = 0.09..0.36;
const SAMPLE: usize = 24;
/// The share of its cell that the network's usual digit is high.
const USUAL_HEIGHT: f32 = 0.62;

/// `blanks` are the cells with no digit, by index. Each set has bit 0 for the digit 1.
pub fn read(picture: &Picture, blanks: &[(usize, Frame, &Inked)], usual_ink: f32) -> [u16; 81] {
    let shapes = blanks
        .iter()
        .flat_map(|&(index, cell, inked)| inked.shapes.iter().map(move |it| (index, cell, it)));
    let mut marks =
        Vec::from_iter(shapes.filter(|it| HEIGHTS.contains(&it.2.height) && is_inside(it.2)));
    let usual_height = median(marks.iter().map(|it| it.2.height));
    marks.retain(|it| it.2.height > 0.7 * usual_height);

    let by_shape = |&(_, cell, shape): &(usize, Frame, &Shape)| {
        let frame = cell.moved(shape.centre.x, shape.centre.y).scaled(shape.height / USUAL_HEIGHT);
        let chances = Crop::new(picture, frame).judge(usual_ink / 2.0).chances;
        (0..9).max_by(|&a, &b| chances[a + 1].total_cmp(&chances[b + 1])).unwrap_or_default()
    };
    let sample = marks.iter().step_by(marks.len() / SAMPLE + 1);
    let agreeing = sample.clone().filter(|mark| by_shape(mark) == by_place(mark.2)).count();
    let is_keypad = 5 * agreeing >= 3 * sample.count();
    let mut sets = [0; 81];
    for mark in &marks {
        sets[mark.0] |= 1 << if is_keypad { by_place(mark.2) } else { by_shape(mark) };
    }
    sets
}

/// The corners of a round tile are shapes too.
fn is_inside(shape: &Shape) -> bool {
    shape.centre.x.abs().max(shape.centre.y.abs()) < 0.4
}

fn by_place(shape: &Shape) -> usize {
    let third = |place: f32| usize::from(place > -0.15) + usize::from(place > 0.15);
    3 * third(shape.centre.y) + third(shape.centre.x)
}
