//! What f-puzzles and its extensions call our rules, for both reading and writing.

use crate::rules::RuleKind;

/// What a key's value is: `true`, or a list of items of one form.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Flag,
    /// `{cell}`
    Cell,
    /// `{cells, value}`
    Cells,
    /// `{lines, value}`
    Lines,
    /// `{cell, value}`, with the cell in the ring around the grid.
    Outside,
}

/// The keys that are just one of our kinds. The others have code of their own.
pub(super) const KEYS: [(&str, RuleKind, Form); 33] = {
    use Form::*;
    [
        ("diagonal+", RuleKind::DIAGONAL_UP, Flag),
        ("diagonal-", RuleKind::DIAGONAL_DOWN, Flag),
        ("antiknight", RuleKind::ANTI_KNIGHT, Flag),
        ("antiking", RuleKind::ANTI_KING, Flag),
        ("disjointgroups", RuleKind::DISJOINT, Flag),
        ("nonconsecutive", RuleKind::ALL_WHITE_DOTS, Flag),
        ("odd", RuleKind::ODD, Cell),
        ("even", RuleKind::EVEN, Cell),
        ("minimum", RuleKind::MINIMUM, Cell),
        ("maximum", RuleKind::MAXIMUM, Cell),
        ("extraregion", RuleKind::EXTRA_REGION, Cells),
        ("killercage", RuleKind::CAGE, Cells),
        ("difference", RuleKind::WHITE_DOT, Cells),
        ("ratio", RuleKind::BLACK_DOT, Cells),
        ("columnindexer", RuleKind::COLUMN_INDEXER, Cells),
        ("rowindexer", RuleKind::ROW_INDEXER, Cells),
        ("boxindexer", RuleKind::BOX_INDEXER, Cells),
        ("thermometer", RuleKind::THERMO, Lines),
        ("slowthermometer", RuleKind::SLOW_THERMO, Lines),
        ("palindrome", RuleKind::PALINDROME, Lines),
        ("betweenline", RuleKind::BETWEEN, Lines),
        ("renban", RuleKind::RENBAN, Lines),
        ("whispers", RuleKind::WHISPERS, Lines),
        ("regionsumline", RuleKind::REGION_SUM, Lines),
        ("entropicline", RuleKind::ENTROPIC, Lines),
        ("modularline", RuleKind::MODULAR, Lines),
        ("zipperline", RuleKind::ZIPPER, Lines),
        ("nabner", RuleKind::NABNER, Lines),
        ("doublearrow", RuleKind::DOUBLE_ARROW, Lines),
        ("lockout", RuleKind::LOCKOUT, Lines),
        ("sandwichsum", RuleKind::SANDWICH, Outside),
        ("xsum", RuleKind::X_SUM, Outside),
        ("skyscraper", RuleKind::SKYSCRAPER, Outside),
    ]
};

pub(super) const DIRECTIONS: [(&str, (isize, isize)); 4] =
    [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];
