//! A reason why a scan is not sure.

use ninefold_base::words::and;
use ninefold_base::{Cell, CompactSort};
use ninefold_core::format::{ReadError, ReadErrorKind};

/// A message names at most this many cells.
const MOST_NAMED: usize = 12;

/// What a doubt is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Subject {
    /// The givens and the entries.
    Digits,
    PencilMarks,
    /// Cages, lines, regions or the like, which may stand for a rule.
    OtherMarks,
}

/// A cause for doubt, and the cells that a person should check for it.
pub(crate) struct Doubt {
    pub subject: Subject,
    pub cause: &'static str,
    pub cells: Vec<Cell>,
}

impl Doubt {
    /// A doubt about the cells whose indexes pass a test, or `None` if no cell does.
    pub fn about(
        subject: Subject,
        cause: &'static str,
        is_doubtful: impl Fn(usize) -> bool,
    ) -> Option<Doubt> {
        let cells = cells_where(is_doubtful);
        if cells.is_empty() { None } else { Some(Doubt { subject, cause, cells }) }
    }

    /// Names the cause and the doubtful cells of the whole scan, starting with this doubt's own.
    pub fn refusal(&self, all_doubtful: &[Cell]) -> ReadError {
        let refusal = ReadError::new(ReadErrorKind::Picture, self.cause);
        if all_doubtful.is_empty() {
            return refusal;
        }
        let mut cells = all_doubtful.to_vec();
        cells.compact_sort_by_cached_key(|&cell| (!self.cells.contains(&cell), cell));
        let mut names = Vec::from_iter(cells.iter().map(Cell::to_string));
        if cells.len() > MOST_NAMED {
            names.truncate(MOST_NAMED - 1);
            names.push(format!("{} more", cells.len() - names.len()));
        }
        refusal.with_cells_to_check(&and(&names))
    }
}

/// The cells of all these doubts, in reading order.
pub(crate) fn cells_of<'a>(doubts: impl Iterator<Item = &'a Doubt>) -> Vec<Cell> {
    let mut cells = Vec::from_iter(doubts.flat_map(|doubt| &doubt.cells).copied());
    cells.compact_sort();
    cells.dedup();
    cells
}

/// The cells of a 9x9 whose indexes pass a test, in reading order.
pub(crate) fn cells_where(test: impl Fn(usize) -> bool) -> Vec<Cell> {
    (0..81).filter(|&index| test(index)).map(|index| Cell::from_index_in(9, index)).collect()
}
