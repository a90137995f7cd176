//! What the reader and the writer of the Interactive Sudoku Solver's text share.

use ninefold_base::Cell;

use crate::rules::RuleKind;
use crate::rules::foreign::IssType;

/// A row or a column is one figure in this base.
pub(super) const COORDINATE_BASE: u32 = 17;

/// A relation's key has a bit for each pair of digits, six to one of these symbols, the lowest first.
pub(super) const KEY_SYMBOLS: &[u8; 64] =
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
pub(super) const BITS_PER_SYMBOL: usize = 6;

/// The kind of rule whose descriptor names this type, and what it says of the type.
pub(super) fn type_named(name: &str) -> Option<(RuleKind, &'static IssType)> {
    let mut types = RuleKind::all().filter_map(|kind| Some((kind, kind.iss_type()?)));
    types.find(|(_, iss_type)| iss_type.name == name)
}

/// The cells of the little killer that starts at this cell. The side of the grid decides its direction.
pub(super) fn diagonal_from(start: Cell, size: usize) -> impl Iterator<Item = Cell> {
    let step = match (start.row(), start.column()) {
        (row, 1) if row < size => (1, 1),
        (1, _) => (1, -1),
        (_, column) if column == size => (-1, -1),
        _ => (-1, 1),
    };
    start.ray(step, size)
}
