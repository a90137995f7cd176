//! Reads structs of options from a JSON object, as leniently as the command line reads its flags.
//!
//! Serde's own `flatten` would lose the name of a wrong option, and could not refuse an unknown one.
//! So each struct takes its own fields out of the object, and whatever is left at the end is refused.

use std::fmt::Display;

use serde::de::value::SeqDeserializer;
use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, IntoDeserializer, MapAccess, Visitor,
};
use serde::forward_to_deserialize_any;
use serde_json::{Map, Value};

use super::error::OptionError;
use super::values::{OptionValue, range_ends};

/// A field whose name ends like this is a struct of further options, from the same object.
const GROUP_SUFFIX: &str = "_options";

/// The options that a caller gave, and that no struct has taken yet. `null` is the same as absent.
///
/// A name may be in snake case or in camel case. A value may be given as text. A list may be one
/// value, or a text with commas. A range may be one value, a pair, or a text such as `3..5`.
#[derive(Clone, Debug, Default)]
pub struct GivenOptions(Map<String, Value>);

impl From<Map<String, Value>> for GivenOptions {
    fn from(object: Map<String, Value>) -> GivenOptions {
        GivenOptions(object)
    }
}

impl GivenOptions {
    /// Parses a JSON object.
    pub fn parse(json: &str) -> Result<GivenOptions, OptionError> {
        serde_json::from_str(json).map(GivenOptions).map_err(|_| OptionError::NotAnObject)
    }

    /// Takes the options of one struct, and leaves the others.
    pub fn take<T: DeserializeOwned>(&mut self) -> Result<T, OptionError> {
        T::deserialize(self)
    }

    /// Takes the options of one struct, and refuses any other.
    pub fn take_last<T: DeserializeOwned>(mut self) -> Result<T, OptionError> {
        let options = self.take()?;
        self.finish()?;
        Ok(options)
    }

    /// Refuses any option that has not been taken, since it is misspelt or out of place.
    pub fn finish(self) -> Result<(), OptionError> {
        match self.0.into_iter().find(|(_, value)| !value.is_null()) {
            Some((option, _)) => Err(OptionError::UnknownOption { option }),
            None => Ok(()),
        }
    }

    /// Whether a field's option is there, and has not been taken.
    pub fn has(&self, field: &str) -> bool {
        self.0.get(&self.spelling(field)).is_some_and(|value| !value.is_null())
    }

    /// The name by which the caller knows a field, so that a message can use it too.
    pub fn spelling(&self, field: &str) -> String {
        let is_camel_case = |name: &&String| camel_case(field).eq(name.chars());
        self.0.keys().find(is_camel_case).map_or(field, String::as_str).to_owned()
    }

    /// Removes a field's option, and returns it with the caller's name for it.
    fn remove(&mut self, field: &str) -> Option<(String, Value)> {
        if self.0.is_empty() {
            return None;
        }
        self.0.remove_entry(&self.spelling(field)).filter(|(_, value)| !value.is_null())
    }
}

fn camel_case(name: &str) -> impl Iterator<Item = char> {
    let mut starts_word = false;
    name.chars().filter_map(move |letter| {
        let cased = if starts_word { letter.to_ascii_uppercase() } else { letter };
        starts_word = letter == '_';
        (!starts_word).then_some(cased)
    })
}

impl de::Error for OptionError {
    /// The option's name is added later, where it is known.
    fn custom<T: Display>(reason: T) -> OptionError {
        OptionError::invalid("", reason.to_string())
    }

    fn missing_field(field: &'static str) -> OptionError {
        OptionError::missing(field)
    }
}

impl<'de> Deserializer<'de> for &mut GivenOptions {
    type Error = OptionError;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, OptionError> {
        visitor.visit_map(Fields { given: self, unread: fields.iter(), current: None })
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, OptionError> {
        Err(de::Error::custom("only a struct without flattened fields can hold options"))
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

/// Hands a struct its groups, and those of its fields that were given.
struct Fields<'a> {
    given: &'a mut GivenOptions,
    unread: std::slice::Iter<'static, &'static str>,
    /// The option whose name was handed over last, or `None` if that was a group.
    current: Option<(String, Value)>,
}

impl Fields<'_> {
    fn next_field(&mut self) -> Option<&'static str> {
        for field in &mut self.unread {
            if field.ends_with(GROUP_SUFFIX) {
                return Some(field);
            }
            self.current = self.given.remove(field);
            if self.current.is_some() {
                return Some(field);
            }
        }
        None
    }
}

impl<'de> MapAccess<'de> for Fields<'_> {
    type Error = OptionError;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, OptionError> {
        self.next_field().map(|field| seed.deserialize(field.into_deserializer())).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(
        &mut self,
        seed: V,
    ) -> Result<V::Value, OptionError> {
        match self.current.take() {
            Some((option, value)) => {
                seed.deserialize(GivenValue(value)).map_err(|error| named(error, option))
            }
            None => seed.deserialize(&mut *self.given),
        }
    }
}

fn named(error: OptionError, option: String) -> OptionError {
    match error {
        OptionError::InvalidValue { reason, .. } => OptionError::InvalidValue { option, reason },
        other => other,
    }
}

/// The value of one option, or an item of its list.
struct GivenValue(Value);

impl GivenValue {
    fn text(self) -> String {
        match self.0 {
            Value::String(text) => text,
            // Python writes 1e6 as 1000000.0.
            other => other.to_string().trim_end_matches(".0").to_owned(),
        }
    }

    fn parse<T: OptionValue>(self) -> Result<T, OptionError> {
        T::from_text(&self.text()).map_err(de::Error::custom)
    }

    fn items(self) -> Vec<Value> {
        match self.0 {
            Value::Array(items) => items,
            Value::String(list) => list.split_terminator(',').map(Value::from).collect(),
            item => vec![item],
        }
    }

    /// The two ends of a range. An open end becomes an empty text.
    fn ends(self) -> Result<Vec<Value>, OptionError> {
        match self.0 {
            Value::Array(mut ends) if ends.len() == 2 => {
                // JSON has no infinity, so the packages send it as text.
                for (end, infinity) in ends.iter_mut().zip(["-Infinity", "Infinity"]) {
                    if end.is_null() || end == infinity {
                        *end = Value::from("");
                    }
                }
                Ok(ends)
            }
            Value::Array(_) => {
                Err(de::Error::custom("give one value, or the lowest and the highest"))
            }
            Value::String(range) => Ok(range_ends(&range).map(Value::from).into()),
            both => Ok(vec![both.clone(), both]),
        }
    }
}

impl IntoDeserializer<'_, OptionError> for GivenValue {
    type Deserializer = GivenValue;

    fn into_deserializer(self) -> GivenValue {
        self
    }
}

fn visit_list<'de, V: Visitor<'de>>(
    items: Vec<Value>,
    visitor: V,
) -> Result<V::Value, OptionError> {
    visitor.visit_seq(SeqDeserializer::new(items.into_iter().map(GivenValue)))
}

impl<'de> Deserializer<'de> for GivenValue {
    type Error = OptionError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, OptionError> {
        visitor.visit_string(self.text())
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, OptionError> {
        visitor.visit_bool(self.parse()?)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, OptionError> {
        visitor.visit_u64(self.parse()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, OptionError> {
        visitor.visit_some(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, OptionError> {
        visit_list(self.items(), visitor)
    }

    /// Only a range is read as a tuple.
    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        _length: usize,
        visitor: V,
    ) -> Result<V::Value, OptionError> {
        visit_list(self.ends()?, visitor)
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct tuple_struct map struct enum identifier ignored_any
    }
}
