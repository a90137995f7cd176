//! Plain lines, thermometers, and lines between two shapes.

use super::instance::Instance;
use super::stock::Stock;
use crate::element::Form;
use crate::palette::Paint;
use crate::paths;

impl Stock<'_> {
    pub(super) fn lines(&self) -> Vec<Instance> {
        let mut lines = Vec::new();
        for strokes in self.free_by_color(&[Form::Line]) {
            let paint = self.elements[strokes[0]].paint;
            // A line may have a mark of its own colour, as at the middle of a zipper.
            let mut parts = self.free(&[Form::Spot]);
            parts.retain(|&spot| self.elements[spot].paint.hue() == paint.hue());
            parts.extend_from_slice(&strokes);
            let pieces = self.paths_of(&strokes);
            for path in if self.joins_strokes { paths::joined(pieces, &[]) } else { pieces } {
                let elements = self.lying_on(&path, &parts);
                lines.push(Instance::new(paint, path, elements));
            }
        }
        lines
    }

    /// A bulb has the colour of its line, unless no line has such a bulb.
    pub(super) fn thermos(&self) -> Vec<Instance> {
        let with_own_bulbs = self.thermos_whose(|bulb, line| bulb.hue() == line.hue());
        if with_own_bulbs.is_empty() { self.thermos_whose(|_, _| true) } else { with_own_bulbs }
    }

    fn thermos_whose(&self, bulb_fits: fn(Paint, Paint) -> bool) -> Vec<Instance> {
        let mut thermos = Vec::new();
        for strokes in self.free_by_color(&[Form::Line]) {
            let paint = self.elements[strokes[0]].paint;
            let mut bulbs = self.free(&[Form::Circle]);
            bulbs.retain(|&bulb| bulb_fits(self.elements[bulb].paint, paint));
            let pieces = self.paths_of(&strokes);
            // A circle in the middle of a line is a bulb only if no circle stands at an end.
            let cells_of = |bulbs: &[usize]| {
                Vec::from_iter(bulbs.iter().map(|&bulb| self.elements[bulb].cells[0]))
            };
            let mut roots = cells_of(&bulbs);
            roots.retain(|cell| pieces.iter().any(|path| paths::ends(path).contains(cell)));
            let reached = paths::from_roots(&roots, pieces.clone()).concat();
            roots.extend(cells_of(&bulbs).into_iter().filter(|cell| !reached.contains(cell)));
            for path in paths::from_roots(&roots, pieces) {
                let elements =
                    [self.lying_on(&path, &strokes), self.lying_on(&path[..1], &bulbs)].concat();
                thermos.push(Instance::new(paint, path, elements));
            }
        }
        thermos
    }

    pub(super) fn lines_between(&self, end_forms: &[Form]) -> Vec<Instance> {
        let shapes = self.free(end_forms);
        let stops = Vec::from_iter(shapes.iter().map(|&shape| self.elements[shape].cells[0]));
        let heads = self.free(&[Form::InwardHead, Form::OutwardHead]);
        let mut lines = Vec::new();
        for strokes in self.free_by_color(&[Form::Line, Form::Arrow]) {
            for mut path in paths::joined(self.paths_of(&strokes), &stops) {
                if paths::is_closed(&path)
                    && let Some(start) = path.iter().position(|cell| stops.contains(cell))
                {
                    path = [&path[start..], &path[1..=start]].concat();
                }
                let places =
                    Vec::from_iter((0..path.len()).filter(|&place| stops.contains(&path[place])));
                for pair in places.windows(2) {
                    let cells = &path[pair[0]..=pair[1]];
                    let ends = paths::ends(cells);
                    let at_ends = ends.map(|end| self.lying_on(&[end], &shapes)).concat();
                    let elements =
                        [self.lying_on(cells, &strokes), self.lying_on(cells, &heads), at_ends]
                            .concat();
                    lines.push(Instance::new(
                        self.elements[strokes[0]].paint,
                        cells.to_vec(),
                        elements,
                    ));
                }
            }
        }
        lines
    }

    /// A diagonal may be drawn from corner to corner, or only between the centres of its end cells.
    pub(super) fn main_diagonals(&self) -> Vec<Instance> {
        let size = self.layout.size();
        let mut diagonals = self.singles(&[Form::MainDiagonal, Form::Line]);
        diagonals.retain(|diagonal| {
            let [first, last] = paths::ends(diagonal.cells());
            let (down, right) = first.offset_to(last);
            diagonal.cells().len() == size
                && down.unsigned_abs() == size - 1
                && right.unsigned_abs() == size - 1
        });
        diagonals
    }
}
