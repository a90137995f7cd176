//! The elements that are still free to become part of a figure.

use ninefold_base::Cell;
use ninefold_base::constraints::Layout;

use super::instance::Instance;
use crate::element::{Element, Form};
use crate::paths::{self, Path};

/// The elements of a puzzle, of which earlier figures may have taken some.
pub(crate) struct Stock<'a> {
    pub elements: &'a [Element],
    pub is_taken: &'a [bool],
    pub layout: &'a Layout,
    /// Whether strokes that meet end to end are one line.
    pub joins_strokes: bool,
}

impl Stock<'_> {
    /// The indexes of the free elements that have one of these forms, and lie in the grid.
    pub(super) fn free(&self, forms: &[Form]) -> Vec<usize> {
        let is_wanted = |&index: &usize| {
            let element = &self.elements[index];
            !self.is_taken[index] && forms.contains(&element.form) && !element.cells.is_empty()
        };
        (0..self.elements.len()).filter(is_wanted).collect()
    }

    /// The same, in sets of one colour.
    pub(super) fn free_by_color(&self, forms: &[Form]) -> Vec<Vec<usize>> {
        paths::components(self.free(forms), |&a, &b| {
            self.elements[a].paint.is_like(self.elements[b].paint)
        })
    }

    pub(super) fn singles(&self, forms: &[Form]) -> Vec<Instance> {
        let instance = |index: usize| {
            let Element { paint, cells, label, .. } = self.elements[index].clone();
            Instance { label, ..Instance::new(paint, cells, vec![index]) }
        };
        self.free(forms).into_iter().map(instance).collect()
    }

    pub(super) fn paths_of(&self, strokes: &[usize]) -> Vec<Path> {
        paths::without_doubles(
            strokes
                .iter()
                .flat_map(|&index| paths::unfolded(&self.elements[index].cells))
                .collect(),
        )
    }

    /// Those of some elements that lie on a path: a stroke with one of its steps, or a shape in one of its cells.
    pub(super) fn lying_on(&self, path: &[Cell], candidates: &[usize]) -> Vec<usize> {
        let lies_on = |index: &usize| match &self.elements[*index].cells[..] {
            [cell] => path.contains(cell),
            cells => cells.windows(2).any(|step| {
                path.windows(2).any(|own| own == step || (own[0] == step[1] && own[1] == step[0]))
            }),
        };
        candidates.iter().copied().filter(lies_on).collect()
    }
}
