//! What the reader and the writer of f-puzzles' notation share.

use crate::rules::RuleKind;
use crate::rules::foreign::FPuzzlesKey;

/// The directions of a little killer, each with its step down and to the right.
pub(super) const DIRECTIONS: [(&str, (isize, isize)); 4] =
    [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];

/// The kind of rule whose descriptor names this key, and what it says of the key.
pub(super) fn key_named(name: &str) -> Option<(RuleKind, &'static FPuzzlesKey)> {
    let mut keys = RuleKind::all().filter_map(|kind| Some((kind, kind.f_puzzles_key()?)));
    keys.find(|(_, key)| key.key == name)
}
