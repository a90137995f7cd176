//! Where the crossings nearby put a place of a lattice.

use crate::point::{Frame, Point};

/// The terms 1, x, y, x², xy and y².
const TERMS: usize = 6;
/// Holds the bend near 0 until there are crossings enough to tell it.
const STIFFNESS: f64 = 0.15;

/// The frame at the origin of the gently bent lattice that best fits some crossings, each with its column
/// and row from there. The nearest count by far the most. Three must not be in line.
pub fn bent_fit(crossings: impl Iterator<Item = ([f32; 2], Point)>) -> Frame {
    // The equations of least squares, with a right side for x and one for y.
    let mut rows = [[0.0; TERMS + 2]; TERMS];
    for (place, point) in crossings {
        let [x, y] = place.map(f64::from);
        let values = [1.0, x, y, x * x, x * y, y * y, point.x.into(), point.y.into()];
        let weight = (x * x + y * y + 2.0).powi(-3);
        for (row, term) in rows.iter_mut().zip(values) {
            row.iter_mut().zip(values).for_each(|(sum, value)| *sum += weight * term * value);
        }
    }
    let total = rows[0][0];
    (3..TERMS).for_each(|bend| rows[bend][bend] += STIFFNESS * total);
    for term in 0..TERMS {
        let pivot = rows[term].map(|value| value / rows[term][term]);
        for row in &mut rows {
            let factor = row[term];
            row.iter_mut().zip(pivot).for_each(|(value, part)| *value -= factor * part);
        }
        rows[term] = pivot;
    }
    let [origin, across, down, ..] =
        rows.map(|row| Point { x: row[TERMS] as f32, y: row[TERMS + 1] as f32 });
    Frame { origin, across, down }
}
