//! The connected patches of the pixels that pass a test.

use crate::point::Point;

/// A stretch of one row.
#[derive(Clone, Copy)]
pub struct Run {
    pub row: usize,
    pub start: usize,
    pub end: usize,
}

pub struct Blob {
    /// From the top.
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

/// Pixels that share an edge are connected. Patches with a smaller area are left out.
pub fn find<T: Copy>(
    pixels: &[T],
    width: usize,
    least_area: usize,
    passes: impl Fn(T) -> bool,
) -> Vec<Blob> {
    let (mut runs, mut parents, mut above) = (Vec::<Run>::new(), Vec::new(), 0..0);
    for (row, line) in pixels.chunks(width).enumerate() {
        let (first, mut start) = (runs.len(), 0);
        for stretch in line.chunk_by(|&a, &b| passes(a) == passes(b)) {
            let run = Run { row, start, end: start + stretch.len() };
            start = run.end;
            if passes(stretch[0]) {
                let own = runs.len();
                parents.push(own);
                above.start +=
                    runs[above.clone()].iter().take_while(|it| it.end <= run.start).count();
                for touching in above.clone().take_while(|&other| runs[other].start < run.end) {
                    let roots = [own, touching].map(|index| root(&mut parents, index));
                    parents[roots[0].max(roots[1])] = roots[0].min(roots[1]);
                }
                runs.push(run);
            }
        }
        above = first..runs.len();
    }
    let roots = Vec::from_iter((0..runs.len()).map(|index| root(&mut parents, index)));
    let mut areas = vec![0; runs.len()];
    runs.iter().zip(&roots).for_each(|(run, &root)| areas[root] += run.end - run.start);
    let (mut blobs, mut places) = (Vec::<Blob>::new(), vec![0; runs.len()]);
    for (index, (&run, &root)) in
        runs.iter().zip(&roots).enumerate().filter(|it| areas[*it.1.1] >= least_area)
    {
        let (left, right, top) = (run.start as f32, run.end as f32, run.row as f32);
        if index == root {
            places[root] = blobs.len();
            blobs.push(Blob {
                runs: Vec::new(),
                area: areas[root],
                bounds: [Point { x: left, y: top }; 2],
            });
        }
        let Blob { runs, bounds: [near, far], .. } = &mut blobs[places[root]];
        (near.x, far.x, far.y) = (near.x.min(left), far.x.max(right), top + 1.0);
        runs.push(run);
    }
    blobs
}

fn root(parents: &mut [usize], mut index: usize) -> usize {
    while parents[index] != index {
        parents[index] = parents[parents[index]];
        index = parents[index];
    }
    index
}
