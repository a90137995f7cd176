//! Hands the tables of a TOML file to serde, and gives each error the line of its key.
//!
//! The file is normalised first, so that it is read as leniently as flags are. Keys get lower case
//! and underscores. Numbers, dates and booleans become text, so `6` and `"6"` mean the same.
//!
//! Several structs can read from one table. Serde's `flatten` would do that too, but it loses the
//! lines, and cannot refuse an unknown key.

use std::fmt::Display;
use std::rc::Rc;

use anyhow::{Error, Result};
use ninefold_protocol::options::{GivenOptions, OptionError};
use serde::de::{self, DeserializeOwned, IntoDeserializer, Visitor};
use serde::{Deserializer, forward_to_deserialize_any};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::place::{LineIndex, Place};
use super::values::{One, Texts, Words};

type Value = Spanned<DeValue<'static>>;

/// A normalised table.
pub struct Table {
    lines: Rc<LineIndex>,
    /// The line of the table's heading.
    pub place: Place,
    entries: DeTable<'static>,
    /// The keys that have been asked for so far.
    known_keys: Vec<&'static str>,
}

/// A text at any depth of a table.
pub struct Leaf {
    /// The keys that lead to the text, with dots between them.
    pub path: String,
    pub text: String,
    pub place: Place,
}

impl Table {
    /// Parses a file, and returns its top table.
    pub fn parse(file: &str, text: &str) -> Result<Table> {
        let lines = Rc::new(LineIndex::new(file, text));
        let document = DeTable::parse(text).map_err(|error| syntax_error(&error, text, &lines))?;
        let entries = normalize_table(document.get_ref(), &lines)?;
        Ok(Table { place: lines.place_of(0), lines, entries, known_keys: Vec::new() })
    }

    /// Reads the keys that are the fields of `T`.
    pub fn read<T: DeserializeOwned>(&mut self) -> Result<T> {
        self.known_keys.extend(field_names::<T>());
        let table = Spanned::new(0..0, DeValue::Table(self.entries.clone()));
        T::deserialize(table.into_deserializer()).map_err(|error| self.locate(&error))
    }

    /// Reads a command's options, of which the table may hold those that `is_allowed` accepts.
    pub fn read_options<T: DeserializeOwned>(&mut self, is_allowed: fn(&str) -> bool) -> Result<T> {
        let mut given = serde_json::Map::new();
        for &key in field_names::<T>().iter().filter(|key| is_allowed(key)) {
            self.known_keys.push(key);
            if let Some(value) = self.entries.get(key) {
                // One text may be a whole list or range, which the options know how to split.
                let texts: Texts = self.deserialize(key, value)?;
                let value = match texts.as_slice() {
                    [text] => text.as_str().into(),
                    _ => Words::from(texts).0.into(),
                };
                given.insert(key.to_owned(), value);
            }
        }
        GivenOptions::from(given).take().map_err(|error| match error {
            OptionError::InvalidValue { option, reason } => self.error(&option, reason),
            other => self.place.error(other),
        })
    }

    /// The table `[key]`, or each table `[[key]]`.
    pub fn tables(&mut self, key: &'static str) -> Result<Vec<Table>> {
        self.known_keys.push(key);
        let Some(value) = self.entries.get(key) else { return Ok(Vec::new()) };
        let values = match value.get_ref() {
            DeValue::Array(values) => &values[..],
            _ => std::slice::from_ref(value),
        };
        let not_a_table = || self.error(key, format!("write it as a heading, such as [[{key}]]"));
        values.iter().map(|value| self.subtable(value).ok_or_else(not_a_table)).collect()
    }

    /// All the texts of a table whose keys are not fixed, in the order of the file.
    pub fn leaves(&self) -> Result<Vec<Leaf>> {
        self.leaves_under("")
    }

    fn leaves_under(&self, prefix: &str) -> Result<Vec<Leaf>> {
        let mut leaves = Vec::new();
        for (key, value) in &self.entries {
            let path = format!("{prefix}{key}");
            if let Some(table) = self.subtable(value) {
                leaves.extend(table.leaves_under(&format!("{path}."))?);
            } else {
                let One(text) = self.deserialize(&path, value)?;
                leaves.push(Leaf { path, text, place: self.lines.place_of(key.span().start) });
            }
        }
        Ok(leaves)
    }

    /// Refuses a key that nothing has asked for, since it is misspelt or out of place.
    pub fn refuse_unknown_keys(&self, table_name: &str) -> Result<()> {
        for key in self.entries.keys() {
            let key: &str = key.get_ref();
            if !self.known_keys.contains(&key) {
                let known = self.known_keys.join(", ");
                let reason = format!("{table_name} has no setting `{key:.40}`; it has {known}");
                return Err(self.place_of(key).error(reason));
            }
        }
        Ok(())
    }

    pub fn has(&self, key: &str) -> bool {
        self.entries.contains_key(key)
    }

    /// The line of a key or, if the table lacks that key, of the table.
    pub fn place_of(&self, key: &str) -> Place {
        match self.entries.get_key_value(key) {
            Some((key, _)) => self.lines.place_of(key.span().start),
            None => self.place.clone(),
        }
    }

    /// An error in the value of a key.
    pub fn error(&self, key: &str, reason: impl Display) -> Error {
        self.place_of(key).key_error(key, reason)
    }

    /// Names the key in whose value serde has found an error.
    fn locate(&self, error: &toml::de::Error) -> Error {
        let offset = error.span().map_or(0, |span| span.start);
        match self.entries.iter().find(|(_, value)| value.span().contains(&offset)) {
            Some((key, _)) => self.error(key.get_ref(), error.message()),
            None => self.place.error(error.message()),
        }
    }

    fn deserialize<T: DeserializeOwned>(&self, key: &str, value: &Value) -> Result<T> {
        let place = self.lines.place_of(value.span().start);
        T::deserialize(value.clone().into_deserializer())
            .map_err(|error| place.key_error(key, error.message()))
    }

    fn subtable(&self, value: &Value) -> Option<Table> {
        Some(Table {
            lines: self.lines.clone(),
            place: self.lines.place_of(value.span().start),
            entries: value.get_ref().as_table()?.clone(),
            known_keys: Vec::new(),
        })
    }
}

fn syntax_error(error: &toml::de::Error, text: &str, lines: &LineIndex) -> Error {
    let place = lines.place_of(error.span().map_or(0, |span| span.start));
    let has_backslash = text.lines().nth(place.line - 1).is_some_and(|line| line.contains('\\'));
    let advice = if has_backslash { "; put a path with \\ in single quotes" } else { "" };
    place.error(format!("{}{advice}", error.message()))
}

fn normalize_table(table: &DeTable, lines: &LineIndex) -> Result<DeTable<'static>> {
    let mut normalized = DeTable::new();
    for (key, value) in table {
        let name = key.get_ref().to_lowercase().replace(['-', ' '], "_");
        if normalized.contains_key(name.as_str()) {
            let place = lines.place_of(key.span().start);
            return Err(place.key_error(&name, "it is given twice, in two spellings"));
        }
        normalized.insert(Spanned::new(key.span(), name.into()), normalize_value(value, lines)?);
    }
    Ok(normalized)
}

fn normalize_value(value: &Spanned<DeValue>, lines: &LineIndex) -> Result<Value> {
    let as_text = |scalar: &dyn Display| DeValue::String(scalar.to_string().into());
    let normalized = match value.get_ref() {
        DeValue::Table(table) => DeValue::Table(normalize_table(table, lines)?),
        DeValue::Array(items) => DeValue::Array(
            items.iter().map(|item| normalize_value(item, lines)).collect::<Result<_>>()?,
        ),
        DeValue::String(text) => as_text(text),
        DeValue::Integer(number) => as_text(number),
        DeValue::Float(number) => as_text(number),
        DeValue::Boolean(flag) => as_text(flag),
        DeValue::Datetime(date) => as_text(date),
    };
    Ok(Spanned::new(value.span(), normalized))
}

/// The names of a struct's fields. Its derived `Deserialize` tells them to any deserializer.
fn field_names<T: DeserializeOwned>() -> &'static [&'static str] {
    let mut recorder = FieldRecorder(&[]);
    let _ = T::deserialize(&mut recorder);
    recorder.0
}

/// A deserializer that notes which fields it is asked for, and has no values to give.
struct FieldRecorder(&'static [&'static str]);

impl<'de> Deserializer<'de> for &mut FieldRecorder {
    type Error = de::value::Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Self::Error> {
        self.0 = fields;
        self.deserialize_any(visitor)
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
        Err(de::Error::custom("there are no values"))
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}
