//! Predicts where a crossing of a lattice lies from the known ones, by weighted least squares.

use crate::point::{Frame, Point};

/// The fit is a polynomial with the terms 1, x, y, x², xy and y².
const TERMS: usize = 6;
const FIRST_QUADRATIC_TERM: usize = 3;
/// This penalty holds the quadratic terms near 0 until there are enough crossings to determine them.
const STIFFNESS: f64 = 0.15;

/// The frame at the origin of the gently bent lattice that best fits some crossings, each with its column
/// and row from there. The nearest count by far the most. There must be three that are
/// not in line.
pub fn bent_fit(crossings: impl Iterator<Item = ([f32; 2], Point)>) -> Frame {
    // The equations of least squares, with a right side for x and one for y.
    let mut rows = [[0.0; TERMS + 2]; TERMS];
    for (place, point) in crossings {
        let [x, y] = place.map(f64::from);
        let values = [1.0, x, y, x * x, x * y, y * y, point.x.into(), point.y.into()];
        let weight = (x * x + y * y + 2.0).powi(-3);
        for (row, term) in rows.iter_mut().zip(values) {
            for (sum, value) in row.iter_mut().zip(values) {
                *sum += weight * term * value;
            }
        }
    }
    let total = rows[0][0];
    for (term, row) in rows.iter_mut().enumerate().skip(FIRST_QUADRATIC_TERM) {
        row[term] += STIFFNESS * total;
    }
    // Gauss-Jordan elimination leaves the coefficients in the right sides.
    for term in 0..TERMS {
        let pivot = rows[term].map(|value| value / rows[term][term]);
        for row in &mut rows {
            let factor = row[term];
            for (value, part) in row.iter_mut().zip(pivot) {
                *value -= factor * part;
            }
        }
        rows[term] = pivot;
    }
    let [origin, across, down, ..] =
        rows.map(|row| Point { x: row[TERMS] as f32, y: row[TERMS + 1] as f32 });
    Frame { origin, across, down }
}
