//! Reads small values leniently, since each program spells its names, numbers and flags differently.

use serde_json::Value;

use super::item::Object;

/// The field with this name in either case, unless it is null.
pub fn field<'a>(object: &'a Object, name: &str) -> Option<&'a Value> {
    object
        .iter()
        .find(|(key, value)| key.eq_ignore_ascii_case(name) && !value.is_null())
        .map(|(_, value)| value)
}

/// A string without its quotes, nothing for null, and any other value as JSON.
pub fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// The text of a value, without the `.0` that some programs add to every number.
pub fn whole_number(value: &Value) -> String {
    text_of(value).trim_end_matches(".0").to_owned()
}

/// Whether a value is more than null, false or empty.
pub fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(flag) => *flag,
        Value::Number(_) => true,
        Value::String(text) => !matches!(text.as_str(), "" | "false" | "[]" | "{}"),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
    }
}

/// The items of a list. Any other value has none.
pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
