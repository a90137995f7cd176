//! Labels the connected components of the pixels that pass a test.
//!
//! Each row is cut into runs, and runs that touch are joined with a union-find structure.

use crate::point::Point;

/// A stretch of one row.
#[derive(Clone, Copy)]
pub struct Run {
    pub row: usize,
    pub start: usize,
    pub end: usize,
}

pub struct Blob {
    /// Its runs, from the top row down.
    pub runs: Vec<Run>,
    pub area: usize,
    /// The corners of the box around it: top left, and bottom right.
    pub bounds: [Point; 2],
}

impl Blob {
    pub fn size(&self) -> Point {
        self.bounds[1] - self.bounds[0]
    }

    pub fn centre(&self) -> Point {
        self.bounds[0].toward(self.bounds[1], 0.5)
    }
}

/// Finds the blobs that have at least `least_area` pixels. Pixels that share an edge are connected.
pub fn find<T: Copy>(
    pixels: &[T],
    width: usize,
    least_area: usize,
    passes: impl Fn(T) -> bool,
) -> Vec<Blob> {
    let mut runs: Vec<Run> = Vec::new();
    // The parent of a run never comes after it, so the root of a blob is its first run.
    let mut parents = Vec::new();
    // These are the runs of the row above that can still touch a later run of this row.
    let mut above = 0..0;
    for (row, line) in pixels.chunks(width).enumerate() {
        let first_of_row = runs.len();
        let mut start = 0;
        for stretch in line.chunk_by(|&a, &b| passes(a) == passes(b)) {
            let run = Run { row, start, end: start + stretch.len() };
            start = run.end;
            if !passes(stretch[0]) {
                continue;
            }
            let own = runs.len();
            parents.push(own);
            above.start +=
                runs[above.clone()].iter().take_while(|other| other.end <= run.start).count();
            for touching in above.clone().take_while(|&other| runs[other].start < run.end) {
                let own_root = root(&mut parents, own);
                let other_root = root(&mut parents, touching);
                parents[own_root.max(other_root)] = own_root.min(other_root);
            }
            runs.push(run);
        }
        above = first_of_row..runs.len();
    }
    let roots = Vec::from_iter((0..runs.len()).map(|index| root(&mut parents, index)));
    gather(&runs, &roots, least_area)
}

/// Makes a blob of the runs that share each root, unless it would be too small.
fn gather(runs: &[Run], roots: &[usize], least_area: usize) -> Vec<Blob> {
    let mut areas = vec![0; runs.len()];
    for (run, &root) in runs.iter().zip(roots) {
        areas[root] += run.end - run.start;
    }
    let mut blobs: Vec<Blob> = Vec::new();
    let mut blob_of_root = vec![0; runs.len()];
    for (index, (&run, &root)) in runs.iter().zip(roots).enumerate() {
        if areas[root] < least_area {
            continue;
        }
        let start = Point { x: run.start as f32, y: run.row as f32 };
        if index == root {
            blob_of_root[root] = blobs.len();
            blobs.push(Blob { runs: Vec::new(), area: areas[root], bounds: [start; 2] });
        }
        let blob = &mut blobs[blob_of_root[root]];
        let [top_left, bottom_right] = &mut blob.bounds;
        top_left.x = top_left.x.min(start.x);
        bottom_right.x = bottom_right.x.max(run.end as f32);
        bottom_right.y = start.y + 1.0;
        blob.runs.push(run);
    }
    blobs
}

/// Finds the root of a run, and halves the path to it on the way.
fn root(parents: &mut [usize], mut index: usize) -> usize {
    while parents[index] != index {
        parents[index] = parents[parents[index]];
        index = parents[index];
    }
    index
}
