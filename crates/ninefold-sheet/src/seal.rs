//! The seal on a link that ninefold wrote. It says that the link's words and drawings only show the rules
//! that it states as data, and it holds only while none of those has been edited.
//!
//! It lies in the first cell of the grid, where other programs, and release 0.2.0, pass over it.

use ninefold_syntax::json::{Object, items};
use serde_json::{Value, json};

use crate::cosmetics::COSMETIC_KEYS;
use crate::drawing::Drawing;
use crate::error::SheetError;
use crate::sheet::Sheet;

/// The key of what only ninefold reads, both among the keys of a puzzle and among those of its first cell.
pub const OWN_KEY: &str = "ninefold";

/// The keys that can be edited with no doubt about the rules. Of the grid, only the colours count.
const FREE_KEYS: [&str; 3] = ["grid", "author", "solution"];
const COLOR_KEYS: [&str; 2] = ["c", "cArray"];

/// What a puzzle had before it was written, where its link alone would not tell.
pub struct Seal<'a> {
    /// Without one, the link's title was made up for the player.
    pub has_title: bool,
    /// Without one, the link's rules text was made up for the player.
    pub has_prose: bool,
    /// The setter's drawings, which cosmetic entries can only come near to.
    pub drawings: &'a [Drawing],
}

impl Seal<'_> {
    /// Seals a finished object of f-puzzles' notation.
    pub fn put_on(&self, object: &mut Object) {
        let mut seal = json!({"all": checksum_of_all(object), "drawn": checksum_of_drawn(object)});
        if self.has_title {
            seal["title"] = true.into();
        }
        if self.has_prose {
            seal["ruleset"] = true.into();
        }
        if !self.drawings.is_empty() {
            seal["drawings"] = self.drawings.iter().map(Drawing::to_string).collect();
        }
        object["grid"][0][0][OWN_KEY] = seal;
    }
}

/// Has an object of f-puzzles' notation read, and gives back what its puzzle had if it has a seal that holds.
/// With a broken seal it is a link like any other, but an edited illustration may be a new clue.
pub fn unsealed(
    object: &Object,
    read: &dyn Fn(&Object) -> Result<Sheet, SheetError>,
) -> Result<Sheet, SheetError> {
    let Some(seal) = object.get("grid").and_then(|grid| grid[0][0].get(OWN_KEY)) else {
        return read(object);
    };
    if seal["drawn"] != checksum_of_drawn(object) {
        let mut sheet = read(object)?;
        sheet.unread.push("drawings that were edited after ninefold wrote the link".into());
        return Ok(sheet);
    } else if seal["all"] != checksum_of_all(object) {
        return read(object);
    }
    let mut data = object.clone();
    data.retain(|key, _| !COSMETIC_KEYS.contains(&key.as_str()));
    // With our key, a full grid is read as the player's, and not as a solution that a setter left there.
    data.insert(OWN_KEY.into(), true.into());
    let mut sheet = read(&data)?;
    let own_text = |key: &str| {
        let text = object.get(key).and_then(Value::as_str);
        text.filter(|_| seal[key] == true).map(str::to_owned)
    };
    sheet.title = own_text("title");
    sheet.prose = own_text("ruleset");
    sheet.prose_is_stated = true;
    sheet.illustrations.clear();
    for text in items(&seal["drawings"]) {
        let drawing = text.as_str().and_then(|text| text.parse().ok());
        sheet.illustrations.push(drawing.ok_or(SheetError::Damaged)?);
    }
    for rule in &mut sheet.stated {
        rule.needs_drawing = false;
    }
    Ok(sheet)
}

fn checksum_of_all(object: &Object) -> u32 {
    checksum_of(object, &|key| !FREE_KEYS.contains(&key))
}

fn checksum_of_drawn(object: &Object) -> u32 {
    let cells = object.get("grid").into_iter().flat_map(items).flat_map(items);
    let mut sum = checksum_of(object, &|key| COSMETIC_KEYS.contains(&key));
    for cell in cells.filter_map(Value::as_object) {
        sum = sum.wrapping_add(checksum_of(cell, &|key| COLOR_KEYS.contains(&key)));
    }
    sum
}

/// The sum of the CRC-32 of each field that counts, so their order does not matter.
fn checksum_of(object: &Object, counts: &dyn Fn(&str) -> bool) -> u32 {
    let mut sum = 0_u32;
    for (key, value) in object.iter().filter(|(key, _)| counts(key)) {
        sum = sum.wrapping_add(crc32fast::hash(format!("{key}{value}").as_bytes()));
    }
    sum
}
