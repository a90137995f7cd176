//! Takes JSON apart a level at a time. A tree of values is up to a hundred times the size of its
//! text, so only small parts become one.

use std::fmt;

use serde::de::{Deserializer, Error, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use super::json_values::Object;
use crate::format::read::ReadError;

/// The most bytes that become one tree.
const TREE_LIMIT: usize = 256 << 10;
/// No more than this could fit in a tree.
const MOST_FIELDS: usize = TREE_LIMIT / 4;

/// Valid JSON that has not been taken apart.
#[derive(Clone, Copy)]
pub(crate) struct Item<'a>(&'a RawValue);

/// An object's fields, in order, except the long ones of our own records, which hold no puzzle.
pub(crate) struct Fields<'a>(Vec<(String, Item<'a>)>);

impl<'a> Item<'a> {
    /// The text starts on this line.
    pub fn parse(text: &'a str, line: u64) -> Result<Item<'a>, ReadError> {
        serde_json::from_str(text).map(Item).map_err(|error| {
            ReadError::malformed(format!("this is not valid JSON: {}", without_place(&error)))
                .on_line(line + error.line().saturating_sub(1) as u64)
                .at_column(error.column().max(1))
        })
    }

    pub fn text(self) -> &'a str {
        self.0.get()
    }

    /// `None` if it is no list.
    pub fn items(self) -> Option<Vec<Item<'a>>> {
        let items: Vec<&RawValue> =
            serde_json::from_str(Some(self.text()).filter(|text| text.starts_with('['))?).ok()?;
        Some(items.into_iter().map(Item).collect())
    }

    /// `None` if it is no object.
    pub fn fields(self) -> Option<Result<Fields<'a>, ReadError>> {
        let fields = self.text().starts_with('{').then(|| self.0.deserialize_map(FieldsVisitor))?;
        Some(fields.map_err(|_| too_large()))
    }

    pub fn value(self) -> Result<Value, ReadError> {
        if self.text().len() > TREE_LIMIT {
            return Err(too_large());
        }
        serde_json::from_str(self.text()).map_err(|error| {
            ReadError::malformed(format!("this JSON cannot be read: {}", without_place(&error)))
        })
    }
}

impl<'a> Fields<'a> {
    pub fn iter(&self) -> impl Iterator<Item = (&str, Item<'a>)> {
        self.0.iter().map(|(name, item)| (&**name, *item))
    }

    pub fn get(&self, wanted: &str) -> Option<Item<'a>> {
        self.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, item)| item)
    }

    pub fn object(&self) -> Result<Object, ReadError> {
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
            } else if name != "steps" && name != "passes" {
                fields.push((name, Item(value)));
            }
        }
        Ok(Fields(fields))
    }
}

fn too_large() -> ReadError {
    ReadError::too_large("the fields of this JSON record are over the limit of 256 KiB")
}

fn without_place(error: &serde_json::Error) -> String {
    error.to_string().split(" at line").next().unwrap_or_default().to_owned()
}
