//! Arrows. Each is followed back from its head, along any other strokes of its colour, to a circle or a pill.

use ninefold_base::Cell;

use super::instance::Instance;
use super::stock::Stock;
use crate::element::Form;
use crate::paths::{self, Path};

/// No arrow is drawn with more strokes and heads than this.
const MOST_PIECES: usize = 12;

/// The cells from some place on an arrow to its head, and the elements that draw them.
struct Shaft {
    cells: Path,
    pieces: Vec<usize>,
}

impl Stock<'_> {
    pub(super) fn arrows(&self) -> Vec<Instance> {
        let bases = self.free(&[Form::Pill, Form::Circle]);
        let heads = self.free(&[Form::InwardHead, Form::OutwardHead]);
        let mut arrows = Vec::new();
        for strokes in self.free_by_color(&[Form::Arrow, Form::Line]) {
            for shaft in strokes.iter().filter_map(|&stroke| self.tip(stroke, &heads)) {
                arrows.extend(self.followed_back(shaft, &strokes, &bases));
            }
        }
        arrows
    }

    /// The end of an arrow, if this stroke has a head of its own, or one that is drawn apart.
    fn tip(&self, index: usize, heads: &[usize]) -> Option<Shaft> {
        let stroke = &self.elements[index];
        if stroke.form == Form::Arrow {
            return Some(Shaft { cells: stroke.cells.clone(), pieces: vec![index] });
        }
        [stroke.cells.clone(), paths::reversed(&stroke.cells)].into_iter().find_map(|cells| {
            let is_at_end = |&head: &usize| {
                let head = &self.elements[head];
                head.cells.last() == cells.last() && head.paint.is_like(stroke.paint)
            };
            let head = heads.iter().copied().find(is_at_end)?;
            Some(Shaft { cells, pieces: vec![index, head] })
        })
    }

    fn followed_back(
        &self,
        mut shaft: Shaft,
        strokes: &[usize],
        bases: &[usize],
    ) -> Option<Instance> {
        while shaft.pieces.len() <= MOST_PIECES {
            if let Some(base) = self.base_at(shaft.cells[0], bases) {
                return Some(self.arrow(shaft, base, bases));
            }
            let (stroke, stem) = self.stem_of(&shaft, strokes, bases)?;
            shaft.cells.splice(..0, stem);
            shaft.pieces.push(stroke);
        }
        None
    }

    /// Where shapes overlap, a pill counts before a circle, and a hollow circle before a filled one.
    fn base_at(&self, cell: Cell, bases: &[usize]) -> Option<usize> {
        let holders =
            bases.iter().copied().filter(|&base| self.elements[base].cells.contains(&cell));
        holders.max_by_key(|&base| {
            (self.elements[base].cells.len(), self.elements[base].paint.is_white())
        })
    }

    /// A stroke that leads to the start of a shaft, and its cells before that. One that comes from a base is
    /// preferred.
    fn stem_of(&self, shaft: &Shaft, strokes: &[usize], bases: &[usize]) -> Option<(usize, Path)> {
        let mut stems = Vec::new();
        for &index in strokes.iter().filter(|index| !shaft.pieces.contains(index)) {
            let stroke = &self.elements[index];
            let Some(place) = stroke.cells.iter().position(|&cell| cell == shaft.cells[0]) else {
                continue;
            };
            stems.push((index, stroke.cells[..place].to_vec()));
            if stroke.form == Form::Line {
                stems.push((index, paths::reversed(&stroke.cells[place + 1..])));
            }
        }
        stems.retain(|(_, stem)| !stem.is_empty());
        stems.into_iter().min_by_key(|(_, stem)| self.base_at(stem[0], bases).is_none())
    }

    fn arrow(&self, mut shaft: Shaft, base: usize, bases: &[usize]) -> Instance {
        let base = &self.elements[base];
        // Shapes of its colour that lie within the base only draw it a second time.
        let is_part_of_base = |&&shape: &&usize| {
            let shape = &self.elements[shape];
            shape.cells.iter().all(|cell| base.cells.contains(cell))
                && shape.paint.is_like(base.paint)
        };
        shaft.pieces.extend(bases.iter().filter(is_part_of_base));
        shaft.cells.retain(|cell| !base.cells.contains(cell));
        let paint = self.elements[shaft.pieces[0]].paint;
        let mut arrow = Instance::new(paint, base.cells.clone(), shaft.pieces);
        arrow.groups.push(shaft.cells);
        arrow
    }
}
