//! A caller's options. Each value is parsed as the command line would parse it.

use ninefold::front_ends::{Configurable, OptionValue, Shape};
use serde_json::{Map, Value};

use crate::Fault;

/// The options that have not been taken yet. `null` is the same as absent.
pub(crate) struct Options(Map<String, Value>);

impl Options {
    /// From a JSON object.
    pub fn parse(json: &str) -> Result<Options, Fault> {
        serde_json::from_str(json)
            .map(Options)
            .map_err(|_| Fault::option("the options must be an object"))
    }

    /// What `take` makes of the options. One that it leaves is misspelt or out of place.
    pub fn read<T>(
        mut self,
        take: impl FnOnce(&mut Options) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let taken = take(&mut self)?;
        match self.0.iter().find(|(_, value)| !value.is_null()) {
            Some((name, _)) => Err(Fault::option(format!("there is no option `{name}` here"))),
            None => Ok(taken),
        }
    }

    /// An option that is off unless it is given.
    pub fn flag(&mut self, name: &str) -> Result<bool, Fault> {
        Ok(self.one(name)?.unwrap_or(false))
    }

    pub fn one<T: OptionValue>(&mut self, name: &str) -> Result<Option<T>, Fault> {
        self.take(name)
            .map(|value| T::from_text(&text(&value)).map_err(|why| invalid(name, &why)))
            .transpose()
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.get(name).is_some_and(|value| !value.is_null())
    }

    /// Empty unless it is given.
    pub fn list<T: OptionValue>(&mut self, name: &str) -> Result<Vec<T>, Fault> {
        let texts = self.take(name).map_or(Vec::new(), |value| texts(&value, Shape::List));
        texts.iter().map(|text| T::from_text(text).map_err(|why| invalid(name, &why))).collect()
    }

    pub fn required<T: OptionValue>(&mut self, name: &str) -> Result<T, Fault> {
        self.one(name)?.ok_or_else(|| Fault::option(format!("`{name}` is missing")))
    }

    /// Gives a builder those of its declared options that are here.
    pub fn configure<T: Configurable>(&mut self, mut builder: T) -> Result<T, Fault> {
        for setting in T::settings() {
            if let Some(value) = self.take(setting.name) {
                let texts = texts(&value, setting.shape);
                builder =
                    setting.apply(builder, &texts).map_err(|why| invalid(setting.name, &why))?;
            }
        }
        Ok(builder)
    }

    /// Whichever of an option's spellings the caller's language has, so that a message uses it too.
    pub fn spelling(&self, python: &'static str, javascript: &'static str) -> &'static str {
        if self.0.contains_key(javascript) { javascript } else { python }
    }

    fn take(&mut self, name: &str) -> Option<Value> {
        self.0.remove(name).filter(|value| !value.is_null())
    }
}

/// A list may also be one value, or values separated by commas. A range may be one value for both
/// ends, and an end that is `null` or infinite is open.
fn texts(value: &Value, shape: Shape) -> Vec<String> {
    let end = |(end, infinity): (&Value, &str)| {
        if end.is_null() || end == infinity { String::new() } else { text(end) }
    };
    match (shape, value) {
        (Shape::List, Value::Array(items)) => items.iter().map(text).collect(),
        (Shape::List, Value::String(list)) => {
            list.split_terminator(',').map(String::from).collect()
        }
        (Shape::Range, Value::Array(ends)) => {
            ends.iter().zip(["-Infinity", "Infinity", ""]).map(end).collect()
        }
        (Shape::Range, _) => vec![text(value); 2],
        _ => vec![text(value)],
    }
}

fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        // Python writes 1e6 as 1000000.0.
        other => other.to_string().trim_end_matches(".0").to_owned(),
    }
}

fn invalid(name: &str, why: &str) -> Fault {
    Fault::option(format!("invalid value for `{name}`: {why}"))
}
