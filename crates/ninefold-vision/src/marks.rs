//! A screenshot's pencil marks. Most apps put each in its place on a keypad, which is surer than its tiny
//! shape. A sample is read by shape, to tell whether this app has a keypad and where its keys are.

use std::ops::Range;

use crate::crop::Crop;
use crate::ink::{Bounds, CellInk};
use crate::picture::Picture;
use crate::point::{Frame, Point};
use crate::rank::median;

/// The heights that a mark may have, in cells.
const HEIGHTS: Range<f32> = 0.09..0.38;
/// The marks of one picture are all within these shares of their usual height.
const LIKE_HEIGHTS: Range<f32> = 0.72..1.4;
/// A shape that is wider than this share of its height is several marks that touch, or no mark.
const WIDEST: f32 = 1.15;
/// Up to this share, it is taken for two marks.
const WIDEST_PAIR: f32 = 1.7;
/// The widest gap between two pieces of one mark, in cells.
const WIDEST_BREAK: f32 = 0.02;
/// About so many marks are read by their shape, to fit the keypad.
const SAMPLE: usize = 24;
/// The usual distance between two keys, in cells, and the least.
const USUAL_PITCH: f32 = 0.3;
const LEAST_PITCH: f32 = 0.15;
/// A mark is on a key if it is within this share of the pitch from it.
const ON_KEY: f32 = 0.3;
/// A mark that is read by its shape alone must have this chance.
const CLEAR: f32 = 0.9;

/// A cell with no full-size digit.
pub struct Blank<'a> {
    pub index: usize,
    pub frame: Frame,
    pub inked: &'a CellInk,
}

pub struct Mark {
    /// The index of its cell.
    pub index: usize,
    pub bounds: Bounds,
    /// Its digit, from 1 to 9.
    pub digit: usize,
    pub is_clear: bool,
}

/// Every shape that has the size of a mark. Other shapes are left for the caller to account for.
pub fn read(picture: &Picture, blanks: &[Blank], usual_ink: f32) -> Vec<Mark> {
    let mut glyphs = Vec::new();
    for blank in blanks {
        for glyph in glyphs_in(blank.inked).into_iter().flat_map(halves_of_pair) {
            if HEIGHTS.contains(&glyph.height) {
                glyphs.push((blank, glyph));
            }
        }
    }
    let usual_height = median(glyphs.iter().map(|(_, glyph)| glyph.height));
    glyphs.retain(|(_, glyph)| {
        LIKE_HEIGHTS.contains(&(glyph.height / usual_height)) && glyph.width < WIDEST * glyph.height
    });

    let by_shape = |&(blank, bounds): &(&Blank, Bounds)| {
        let (digit, chance) = Crop::digit_within(picture, blank.frame, bounds, usual_ink);
        Mark { index: blank.index, bounds, digit, is_clear: chance > CLEAR }
    };
    let sample = Vec::from_iter(glyphs.iter().step_by(glyphs.len() / SAMPLE + 1).map(by_shape));
    let Some(keypad) = Keypad::fitted_to(&sample) else {
        return glyphs.iter().map(by_shape).collect();
    };
    // A mark that is on no key is of another kind, such as a centre mark among corner marks.
    let by_place = |glyph @ &(blank, bounds): &(&Blank, Bounds)| match keypad.key_at(bounds.centre)
    {
        Some(digit) => Mark { index: blank.index, bounds, digit, is_clear: true },
        None => Mark { is_clear: false, ..by_shape(glyph) },
    };
    let mut marks = Vec::from_iter(glyphs.iter().map(by_place));
    // A mark whose shape clearly disagrees with its place is in doubt.
    for shaped in sample.iter().filter(|mark| mark.is_clear) {
        for mark in &mut marks {
            let is_same_glyph =
                mark.index == shaped.index && mark.bounds.centre == shaped.bounds.centre;
            if is_same_glyph && mark.digit != shaped.digit {
                mark.is_clear = false;
            }
        }
    }
    marks
}

/// The cell's shapes, with the pieces of a thin digit put together again.
fn glyphs_in(inked: &CellInk) -> Vec<Bounds> {
    let mut glyphs: Vec<Bounds> = Vec::new();
    for shape in &inked.shapes {
        let piece = shape.bounds;
        let overlaps = |glyph: &mut Bounds| {
            let both = glyph.joined(piece);
            both.width <= glyph.width + piece.width
                && both.height < (glyph.height + piece.height + WIDEST_BREAK).min(HEIGHTS.end)
        };
        let whole = glyphs.extract_if(.., overlaps).fold(piece, Bounds::joined);
        glyphs.push(whole);
    }
    glyphs
}

/// A shape as it is, or its halves if it is as wide as two marks that touch.
fn halves_of_pair(glyph: Bounds) -> Vec<Bounds> {
    if !(WIDEST..WIDEST_PAIR).contains(&(glyph.width / glyph.height)) {
        return vec![glyph];
    }
    let width = glyph.width / 2.0;
    let half = |way: f32| {
        let centre = glyph.centre + Point { x: way * width / 2.0, y: 0.0 };
        Bounds { centre, width, ..glyph }
    };
    vec![half(-1.0), half(1.0)]
}

/// Three rows of three keys, with the 1 at the top left.
struct Keypad {
    /// Where the 5 is.
    centre: Point,
    pitch: Point,
}

impl Keypad {
    /// The keypad on which most of these marks are in their places, if there is one.
    fn fitted_to(sample: &[Mark]) -> Option<Keypad> {
        let columns = sample.iter().map(|mark| ((mark.digit - 1) % 3, mark.bounds.centre.x));
        let rows = sample.iter().map(|mark| ((mark.digit - 1) / 3, mark.bounds.centre.y));
        let (centre_x, pitch_x) = fit_line(&Vec::from_iter(columns));
        let (centre_y, pitch_y) = fit_line(&Vec::from_iter(rows));
        let keypad = Keypad {
            centre: Point { x: centre_x, y: centre_y },
            pitch: Point { x: pitch_x, y: pitch_y },
        };
        let is_in_place = |mark: &&Mark| keypad.key_at(mark.bounds.centre) == Some(mark.digit);
        let fills_cell = pitch_x.min(pitch_y) > LEAST_PITCH && keypad.centre.length() < LEAST_PITCH;
        let in_place = sample.iter().filter(is_in_place).count();
        if fills_cell && 4 * in_place >= 3 * sample.len() { Some(keypad) } else { None }
    }

    /// The digit of the key at this point, if there is one.
    fn key_at(&self, point: Point) -> Option<usize> {
        let third = |offset: f32, pitch: f32| {
            (0..3).find(|&third| (offset / pitch + 1.0 - third as f32).abs() < ON_KEY)
        };
        let offset = point - self.centre;
        Some(3 * third(offset.y, self.pitch.y)? + third(offset.x, self.pitch.x)? + 1)
    }
}

/// Fits the keys along one axis to some marks, each given as its key from 0 to 2 and its coordinate.
/// Returns the coordinate of the middle key, and the pitch. This is the Theil–Sen fit, which a few misread marks do not move.
fn fit_line(marks: &[(usize, f32)]) -> (f32, f32) {
    let mut slopes = Vec::new();
    for &(first_key, first_place) in marks {
        for &(key, place) in marks.iter().filter(|&&(key, _)| key > first_key) {
            slopes.push((place - first_place) / (key - first_key) as f32);
        }
    }
    let pitch = if slopes.is_empty() { USUAL_PITCH } else { median(slopes) };
    (median(marks.iter().map(|&(key, place)| place - pitch * (key as f32 - 1.0))), pitch)
}
