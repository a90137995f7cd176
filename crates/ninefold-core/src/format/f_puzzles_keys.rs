//! What the reader and the writer of f-puzzles' notation share.

use ninefold_sheet::{OWN_KEY, Sheet, SheetError, StatedRule};
use ninefold_syntax::json::{Object, text_of};
use serde_json::Value;

use crate::rules::foreign::FPuzzlesKey;
use crate::rules::{Rule, RuleKind};

/// The directions of a little killer, each with its step down and to the right.
pub(super) const DIRECTIONS: [(&str, (isize, isize)); 4] =
    [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];

/// The kind of rule whose descriptor names this key, and what it says of the key.
pub(super) fn key_named(name: &str) -> Option<(RuleKind, &'static FPuzzlesKey)> {
    let mut keys = RuleKind::all().filter_map(|kind| Some((kind, kind.f_puzzles_key()?)));
    keys.find(|(_, key)| key.key == name)
}

/// Adds what stands under our own key: the rules that have no other, and the reasons for doubt.
pub(super) fn read_own_key(object: &Object, sheet: &mut Sheet) -> Result<(), SheetError> {
    let Some(own) = object.get(OWN_KEY) else { return Ok(()) };
    let malformed = |why: &str| SheetError::Malformed(format!("`{OWN_KEY}`: {why}"));
    let field_count = own.as_object().map(Object::len);
    let (Value::Array(lines), Value::Array(unread), Some(2)) =
        (&own["rules"], &own["unread"], field_count)
    else {
        return Err(malformed("it must have the lists `rules` and `unread`, and no more"));
    };
    for line in lines {
        let rule = text_of(line).parse::<Rule>().map_err(|why| malformed(&why.to_string()))?;
        sheet.stated.push(StatedRule {
            id: rule.kind().id(),
            values: rule.values().to_vec(),
            groups: rule.groups().map(Vec::from).collect(),
            needs_drawing: false,
        });
    }
    sheet.unread.extend(unread.iter().map(text_of));
    // The phrases do not tell whether one is for code, so the stored solution must not lift the doubt.
    sheet.has_code |= !unread.is_empty();
    Ok(())
}
