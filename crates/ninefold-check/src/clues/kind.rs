//! What the checker knows of one kind of clue: the form that it must have, and what it means.

use std::ops::RangeInclusive;

use super::builder::PartsBuilder;
use super::equation::Equation;
use super::stated::Stated;
use crate::rejection::Check;

/// How the cells of a clue lie.
#[derive(Clone, Copy)]
pub enum Layout {
    /// The rule names no cells.
    WholeGrid,
    Exactly(usize),
    AtLeast(usize),
    /// Two cells that share an edge.
    Edge,
    /// A whole row or column, from either end.
    RowOrColumn,
    /// Two or more groups of cells.
    Groups,
}

/// A kind of clue. Its meaning is read only from a clue that it [accepts](Self::accepts), so the
/// functions may index the cells and values that the form promises.
pub struct ClueKind {
    layout: Layout,
    value_count: RangeInclusive<usize>,
    is_valid: fn(&Stated) -> bool,
    pub makes_peers: bool,
    pub equation_of: fn(&Stated) -> Option<Equation>,
    pub add_parts: fn(&Stated, &mut PartsBuilder) -> Check,
}

impl ClueKind {
    /// A kind whose cells lie in this way. It has no numbers and asks nothing, until the other
    /// methods say so.
    pub fn on(layout: Layout) -> ClueKind {
        ClueKind {
            layout,
            value_count: 0..=0,
            is_valid: |_| true,
            makes_peers: false,
            equation_of: |_| None,
            add_parts: |_, _| Ok(()),
        }
    }

    /// Sets how many numbers a clue has.
    pub fn values(self, value_count: RangeInclusive<usize>) -> ClueKind {
        ClueKind { value_count, ..self }
    }

    /// Sets a further test of a clue's form. It runs once the layout and the count of numbers fit.
    pub fn valid_if(self, is_valid: fn(&Stated) -> bool) -> ClueKind {
        ClueKind { is_valid, ..self }
    }

    /// Makes the cells of a clue peers, so that no digit repeats in them.
    pub fn no_repeats(self) -> ClueKind {
        ClueKind { makes_peers: true, ..self }
    }

    /// Sets the sum that a clue states. It becomes the first part, and a `sum` reason may cite it.
    pub fn equation(self, equation_of: fn(&Stated) -> Option<Equation>) -> ClueKind {
        ClueKind { equation_of, ..self }
    }

    /// Sets all that a clue asks besides its equation.
    pub fn parts(self, add_parts: fn(&Stated, &mut PartsBuilder) -> Check) -> ClueKind {
        ClueKind { add_parts, ..self }
    }

    /// Whether the clue has the numbers and cells that this kind needs.
    pub fn accepts(&self, clue: &Stated) -> bool {
        self.value_count.contains(&clue.values.len())
            && self.layout.fits(clue)
            && (self.is_valid)(clue)
    }
}

impl Layout {
    fn fits(self, clue: &Stated) -> bool {
        let Stated { cells, groups, .. } = clue;
        match self {
            Layout::Groups => {
                cells.is_empty() && groups.len() >= 2 && !groups.iter().any(Vec::is_empty)
            }
            _ if !groups.is_empty() => false,
            Layout::WholeGrid => cells.is_empty(),
            Layout::Exactly(count) => cells.len() == count,
            Layout::AtLeast(count) => cells.len() >= count,
            Layout::Edge => cells.len() == 2 && cells[0].borders(cells[1]),
            Layout::RowOrColumn => {
                let is_in_one_row = cells.iter().all(|cell| cell.row == cells[0].row);
                let is_in_one_column = cells.iter().all(|cell| cell.column == cells[0].column);
                (is_in_one_row || is_in_one_column)
                    && cells.len() == clue.size
                    && clue.cells_can_differ()
                    && cells.windows(2).all(|pair| pair[0].borders(pair[1]))
            }
        }
    }
}
