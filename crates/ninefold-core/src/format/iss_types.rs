//! What the Interactive Sudoku Solver calls our rules, for both reading and writing.

use crate::rules::RuleKind;

/// What follows a type's name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arguments {
    Nothing,
    /// The rule's number if it has one, and then its cells.
    Cells,
    /// Cells, of which each two that share an edge are meant.
    Edges,
    /// A row or a column, and the numbers at its two ends.
    BothEnds,
}

/// The types that are just one of our kinds. The others have code of their own.
pub(super) const TYPES: [(&str, RuleKind, Arguments); 31] = {
    use Arguments::*;
    [
        ("NoBoxes", RuleKind::NO_BOXES, Nothing),
        ("Windoku", RuleKind::WINDOKU, Nothing),
        ("DisjointSets", RuleKind::DISJOINT, Nothing),
        ("AntiKnight", RuleKind::ANTI_KNIGHT, Nothing),
        ("AntiKing", RuleKind::ANTI_KING, Nothing),
        ("AntiConsecutive", RuleKind::NON_CONSECUTIVE, Nothing),
        ("StrictXV", RuleKind::ALL_XV, Nothing),
        ("GlobalEntropy", RuleKind::GLOBAL_ENTROPY, Nothing),
        ("GlobalMod", RuleKind::GLOBAL_MOD, Nothing),
        ("AllDifferent", RuleKind::EXTRA_REGION, Cells),
        ("Thermo", RuleKind::THERMO, Cells),
        ("Palindrome", RuleKind::PALINDROME, Cells),
        ("Renban", RuleKind::RENBAN, Cells),
        ("Zipper", RuleKind::ZIPPER, Cells),
        ("DoubleArrow", RuleKind::DOUBLE_ARROW, Cells),
        ("Whisper", RuleKind::WHISPERS, Cells),
        ("RegionSumLine", RuleKind::REGION_SUM, Cells),
        ("Between", RuleKind::BETWEEN, Cells),
        ("Lockout", RuleKind::LOCKOUT, Cells),
        ("Modular", RuleKind::MODULAR, Cells),
        ("Entropic", RuleKind::ENTROPIC, Cells),
        ("Lunchbox", RuleKind::LUNCHBOX, Cells),
        ("CountingCircles", RuleKind::COUNTING_CIRCLES, Cells),
        ("WhiteDot", RuleKind::WHITE_DOT, Edges),
        ("BlackDot", RuleKind::BLACK_DOT, Edges),
        ("X", RuleKind::X, Edges),
        ("V", RuleKind::V, Edges),
        ("GreaterThan", RuleKind::GREATER_THAN, Edges),
        ("XSum", RuleKind::X_SUM, BothEnds),
        ("Skyscraper", RuleKind::SKYSCRAPER, BothEnds),
        ("NumberedRoom", RuleKind::NUMBERED_ROOM, BothEnds),
    ]
};

/// A relation's key has a bit for each pair of digits, six to one of these symbols, the lowest first.
pub(super) const KEY_SYMBOLS: &[u8; 64] =
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// The way that a little killer runs from its first cell, which the side decides.
pub(super) fn diagonal_step(row: usize, column: usize, size: usize) -> (isize, isize) {
    match (row, column) {
        (_, 1) if row < size => (1, 1),
        (1, _) => (1, -1),
        _ if column == size => (-1, -1),
        _ => (-1, 1),
    }
}
