//! Draws lines side by side where one drawn on top of another would hide it, or would seem to go on with it.

use std::collections::BTreeSet;

use ninefold_base::{Cell, CellSet, Wide};

/// Comparing lines takes time with the square of their cells. No picture with more could be read anyway.
const MOST_CELLS: usize = 2000;
/// The distance from one lane to the next, unless so many lanes would take more than `ROOM`.
const PITCH: f32 = 0.17;
const ROOM: f32 = 0.52;
/// The share of a lane that its line fills.
const FILL: f32 = 0.62;
/// A line in a lane stops this far before the centres of its end cells, so that it does not touch the next.
const SETBACK: f32 = 0.2;
/// It keeps the point of a sharp bend within its cell.
const LEAST_MITRE: f32 = 0.4;

/// Where a line runs beside the centres of its cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lane {
    offset: f32,
    /// The width of the line.
    pub width: f32,
}

/// How two lines compare.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Likeness {
    /// They look different, so they are confused only where one covers a step of the other.
    Unlike,
    /// They look the same, so they are also confused where they meet, unless they cross straight over.
    Alike,
    /// They ask the same if they are taken for one line.
    Joinable,
}

/// A lane for each path that could be confused with another. `likeness` takes the indexes of two.
pub fn lanes(paths: &[&[Cell]], likeness: &dyn Fn(usize, usize) -> Likeness) -> Vec<Option<Lane>> {
    let mut numbers: Vec<Option<usize>> = vec![None; paths.len()];
    if paths.iter().map(|path| path.len()).sum::<usize>() > MOST_CELLS {
        return vec![None; paths.len()];
    }
    let traces = Vec::from_iter(paths.iter().map(|path| Trace::of(path)));
    for (index, trace) in traces.iter().enumerate() {
        let mut taken = Vec::new();
        for (earlier, other) in traces[..index].iter().enumerate() {
            if trace.is_tangled_with(other, likeness(earlier, index)) {
                taken.push(*numbers[earlier].get_or_insert(0));
            }
        }
        if !taken.is_empty() {
            numbers[index] = (0..=taken.len()).find(|number| !taken.contains(number));
        }
    }
    let count = numbers.iter().flatten().max().map_or(1.0, |&last| last as f32 + 1.0);
    let pitch = PITCH.min(ROOM / count);
    let lane = |number: usize| Lane {
        offset: pitch * (number as f32 - (count - 1.0) / 2.0),
        width: FILL * pitch,
    };
    numbers.into_iter().map(|number| number.map(lane)).collect()
}

/// What a path covers.
struct Trace {
    cells: CellSet<Wide>,
    /// The cells in which it ends or bends.
    corners: CellSet<Wide>,
    steps: BTreeSet<[Cell; 2]>,
}

impl Trace {
    fn of(path: &[Cell]) -> Trace {
        let mut corners = CellSet::from_iter(path.first().into_iter().chain(path.last()).copied());
        for &[before, cell, after] in path.array_windows() {
            if before.offset_to(cell) != cell.offset_to(after) {
                corners.insert(cell);
            }
        }
        let steps = path.array_windows().map(|&[from, to]| [from.min(to), from.max(to)]);
        Trace { cells: path.iter().copied().collect(), corners, steps: steps.collect() }
    }

    fn is_tangled_with(&self, other: &Trace, likeness: Likeness) -> bool {
        let shared = self.cells & other.cells;
        match likeness {
            _ if shared.is_empty() => false,
            Likeness::Joinable => false,
            Likeness::Alike if !(shared & (self.corners | other.corners)).is_empty() => true,
            _ => !self.steps.is_disjoint(&other.steps),
        }
    }
}

impl Lane {
    /// The points of a line in this lane, given the centres of its cells.
    pub fn course(self, centers: &[(f32, f32)]) -> Vec<(f32, f32)> {
        let headings = Vec::from_iter(centers.array_windows().map(|&[from, to]| heading(from, to)));
        let is_open = centers.first() != centers.last();
        let mut points = Vec::new();
        for (index, &(x, y)) in centers.iter().enumerate() {
            let before = headings.get(index.wrapping_sub(1));
            let after = headings.get(index);
            let (&along, setback) = match (before, after) {
                (None, Some(after)) if is_open => (after, SETBACK),
                (Some(before), None) if is_open => (before, -SETBACK),
                (Some(any), _) | (_, Some(any)) => (any, 0.0),
                (None, None) => return centers.to_vec(),
            };
            // The point lies at the lane's offset from both the step before it and the step after it.
            let [first, second] = [before, after].map(|step| sideways(*step.unwrap_or(&along)));
            let reach =
                self.offset / LEAST_MITRE.max(1.0 + first.0 * second.0 + first.1 * second.1);
            points.push((
                x + reach * (first.0 + second.0) + setback * along.0,
                y + reach * (first.1 + second.1) + setback * along.1,
            ));
        }
        points
    }
}

fn heading(from: (f32, f32), to: (f32, f32)) -> (f32, f32) {
    let length = (to.0 - from.0).hypot(to.1 - from.1).max(f32::EPSILON);
    ((to.0 - from.0) / length, (to.1 - from.1) / length)
}

/// The direction across a step. It is the same whichever way the step is taken, so that lanes never coincide.
fn sideways((x, y): (f32, f32)) -> (f32, f32) {
    if x > 0.0 || (x == 0.0 && y < 0.0) { (-y, x) } else { (y, -x) }
}
