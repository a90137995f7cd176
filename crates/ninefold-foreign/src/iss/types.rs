//! What the reader and the writer of this text share, and the types that the kinds of rule declare.

use ninefold_base::Cell;

/// A row or a column is one figure in this base.
pub const COORDINATE_BASE: u32 = 17;

/// A relation's key has a bit for each pair of digits, six to one of these symbols, the lowest first.
pub const KEY_SYMBOLS: &[u8; 64] =
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// How many bits of a key one symbol has.
pub const BITS_PER_SYMBOL: usize = 6;

/// What follows a type's name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IssForm {
    /// No argument.
    Nothing,
    /// The rule's number if it has one, and then its cells.
    Cells,
    /// The same, but no cell may be written twice.
    CellSet,
    /// Cells, of which each two that share an edge are meant.
    Edges,
    /// A row or a column, and the numbers at its two ends.
    BothEnds,
}

/// A type of constraint that means the same as a kind of rule.
pub struct DeclaredType {
    /// The id of that kind.
    pub id: &'static str,
    /// What follows its name.
    pub form: IssForm,
    /// The number that it has if none is written, where that need not be ours.
    pub default_number: Option<i32>,
}

/// Looks up such a type by its name.
pub type DeclaredTypes = fn(&str) -> Option<DeclaredType>;

/// The cells of the little killer that starts at this cell. The side of the grid decides its direction.
pub fn diagonal_from(start: Cell, size: usize) -> impl Iterator<Item = Cell> {
    let step = match (start.row(), start.column()) {
        (row, 1) if row < size => (1, 1),
        (1, _) => (1, -1),
        (_, column) if column == size => (-1, -1),
        _ => (-1, 1),
    };
    start.ray(step, size)
}
