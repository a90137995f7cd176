//! Takes JSON apart a level at a time. A tree of values is up to a hundred times the size of its
//! text, so only small parts become one.

use std::fmt;

use serde::de::{Deserializer, Error, MapAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::error::SyntaxError;

/// The most bytes that become one tree.
const TREE_LIMIT: usize = 256 << 10;
/// A field takes at least four bytes, so no more than this could fit in a tree.
const MOST_FIELDS: usize = TREE_LIMIT / 4;

/// The fields of our own records that are long, and hold no puzzle.
const SKIPPED_FIELDS: [&str; 2] = ["steps", "passes"];

/// An object as a tree.
pub type Object = Map<String, Value>;

/// Valid JSON that has not been taken apart.
#[derive(Clone, Copy)]
pub struct Item<'a>(&'a RawValue);

/// An object's fields, in order. Those named `steps` and `passes` are left out.
pub struct Fields<'a>(Vec<(String, Item<'a>)>);

impl<'a> Item<'a> {
    /// Checks text that starts on this line of the input.
    pub fn parse(text: &'a str, line: u64) -> Result<Item<'a>, SyntaxError> {
        serde_json::from_str(text).map(Item).map_err(|error| SyntaxError::MalformedAt {
            reason: format!("this is not valid JSON: {}", without_place(&error)),
            line: line + error.line().saturating_sub(1) as u64,
            column: error.column().max(1),
        })
    }

    /// The JSON as it was written.
    pub fn text(self) -> &'a str {
        self.0.get()
    }

    /// Its items, or `None` if it is not a list.
    pub fn items(self) -> Option<Vec<Item<'a>>> {
        if !self.text().starts_with('[') {
            return None;
        }
        let items: Vec<&RawValue> = serde_json::from_str(self.text()).ok()?;
        Some(items.into_iter().map(Item).collect())
    }

    /// Its fields, or `None` if it is not an object. An object with too many is an error.
    pub fn fields(self) -> Option<Result<Fields<'a>, SyntaxError>> {
        if !self.text().starts_with('{') {
            return None;
        }
        Some(self.0.deserialize_map(FieldsVisitor).map_err(|_| too_large()))
    }

    /// The whole item as a tree, unless it is too large.
    pub fn value(self) -> Result<Value, SyntaxError> {
        if self.text().len() > TREE_LIMIT {
            return Err(too_large());
        }
        serde_json::from_str(self.text()).map_err(|error| {
            SyntaxError::Malformed(format!("this JSON cannot be read: {}", without_place(&error)))
        })
    }
}

impl<'a> Fields<'a> {
    /// The name and value of each field.
    pub fn iter(&self) -> impl Iterator<Item = (&str, Item<'a>)> {
        self.0.iter().map(|(name, item)| (&**name, *item))
    }

    /// The first field with this name, in either case.
    pub fn get(&self, wanted: &str) -> Option<Item<'a>> {
        self.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, item)| item)
    }

    /// All the fields as a tree, unless they are too large.
    pub fn object(&self) -> Result<Object, SyntaxError> {
        let size: usize = self.iter().map(|(name, item)| name.len() + item.text().len()).sum();
        if size > TREE_LIMIT {
            return Err(too_large());
        }
        self.iter().map(|(name, item)| Ok((name.to_owned(), item.value()?))).collect()
    }
}

struct FieldsVisitor;

impl<'a> Visitor<'a> for FieldsVisitor {
    type Value = Fields<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut entries: A) -> Result<Fields<'a>, A::Error> {
        let mut fields = Vec::new();
        while let Some((name, value)) = entries.next_entry::<String, &RawValue>()? {
            if fields.len() == MOST_FIELDS {
                return Err(Error::custom("too many fields"));
            }
            if !SKIPPED_FIELDS.contains(&name.as_str()) {
                fields.push((name, Item(value)));
            }
        }
        Ok(Fields(fields))
    }
}

fn too_large() -> SyntaxError {
    SyntaxError::TooLarge("the fields of this JSON record are over the limit of 256 KiB")
}

fn without_place(error: &serde_json::Error) -> String {
    error.to_string().split(" at line").next().unwrap_or_default().to_owned()
}
