//! A TOML table whose values know their lines, and are parsed as the command line would parse them.

use std::collections::HashSet;
use std::fmt::{self, Display};
use std::rc::Rc;
use std::str::FromStr;

use anyhow::{Error, Result, anyhow};
use toml::de::{DeTable, DeValue};

use crate::output::sanitize;

/// A line of a file.
#[derive(Clone)]
pub struct Place {
    pub file: Rc<str>,
    pub line: usize,
}

impl Place {
    pub fn error(&self, reason: impl Display) -> Error {
        anyhow!("{self}: {}", sanitize::line(&format!("{reason:#}")))
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// The keys that have not been taken yet.
pub struct Table {
    pub place: Place,
    items: Vec<Item>,
    known: Vec<&'static str>,
}

pub struct Item {
    pub key: String,
    pub place: Place,
    value: Value,
}

enum Value {
    /// Also a number, a date, `true` or `false`.
    Text(String),
    List(Vec<Value>),
    Table(Table),
}

impl Table {
    pub fn parse(file: &str, text: &str) -> Result<Table> {
        let (file, ends) =
            (Rc::<str>::from(file), Vec::from_iter(text.match_indices('\n').map(|(at, _)| at)));
        let place = |offset: usize| Place {
            file: file.clone(),
            line: 1 + ends.partition_point(|&end| end < offset),
        };
        let table = DeTable::parse(text).map_err(|error| {
            let place = place(error.span().map_or(0, |span| span.start));
            let has_backslash =
                text.lines().nth(place.line - 1).is_some_and(|it| it.contains('\\'));
            let advice = if has_backslash { "; put a path with \\ in single quotes" } else { "" };
            place.error(format!("{}{advice}", error.message()))
        })?;
        let table = Table::of(table.get_ref(), place(0), &place);
        match table.repeated() {
            Some(item) => Err(item.error("it is given twice, in two spellings")),
            None => Ok(table),
        }
    }

    /// At any depth, a key that differs from an earlier one only in its letter case or dashes.
    fn repeated(&self) -> Option<&Item> {
        let mut keys = HashSet::new();
        let mut items = self.items.iter();
        items.find_map(
            |item| if keys.insert(&item.key) { item.value.repeated() } else { Some(item) },
        )
    }

    fn of(table: &DeTable, own: Place, place: &dyn Fn(usize) -> Place) -> Table {
        let item = |(key, value): (&toml::Spanned<_>, _)| Item {
            key: str::to_lowercase(key.get_ref() as &std::borrow::Cow<str>)
                .replace(['-', ' '], "_"),
            place: place(key.span().start),
            value: Value::of(value, place),
        };
        Table { place: own, items: table.iter().map(item).collect(), known: Vec::new() }
    }

    pub fn take(&mut self, key: &'static str) -> Option<Item> {
        self.known.push(key);
        Some(self.items.remove(self.items.iter().position(|item| item.key == key)?))
    }

    pub fn get<T: FromStr<Err: Display>>(&mut self, key: &'static str) -> Result<Option<T>> {
        self.take(key).map(|item| item.parse()).transpose()
    }

    /// Gives a builder the value of this key, if it is there.
    pub fn apply<B, T: FromStr<Err: Display>>(
        &mut self,
        key: &'static str,
        builder: B,
        set: impl FnOnce(B, T) -> B,
    ) -> Result<B> {
        Ok(match self.get(key)? {
            Some(value) => set(builder, value),
            None => builder,
        })
    }

    /// A key that is left is misspelt or out of place.
    pub fn finish(self, name: &str) -> Result<()> {
        let Some(item) = self.items.first() else { return Ok(()) };
        let known = self.known.join(", ");
        Err(item.place.error(format!("{name} has no setting `{:.40}`; it has {known}", item.key)))
    }
}

impl Item {
    pub fn error(&self, reason: impl Display) -> Error {
        self.place.error(format!("`{}`: {reason:#}", self.key))
    }

    pub fn text(&self) -> Result<&str> {
        match &self.value {
            Value::Text(text) => Ok(text),
            _ => Err(self.error("give one value, and no list or table")),
        }
    }

    pub fn parse<T: FromStr<Err: Display>>(&self) -> Result<T> {
        self.text()?.parse().map_err(|error| self.error(error))
    }

    /// A list, which may also be one value.
    pub fn texts(&self) -> Result<Vec<String>> {
        let text =
            |value: &Value| if let Value::Text(text) = value { Some(text.clone()) } else { None };
        let texts = match &self.value {
            Value::List(values) => values.iter().map(text).collect(),
            value => text(value).map(|text| vec![text]),
        };
        texts.ok_or_else(|| self.error("give a value, or a list of them"))
    }

    /// The same, where values may also be separated by commas.
    pub fn words(&self) -> Result<Vec<String>> {
        Ok(self
            .texts()?
            .join(",")
            .split_terminator(',')
            .map(|word| word.trim().to_owned())
            .collect())
    }

    /// Of `[key]`, or of each `[[key]]`.
    pub fn tables(self) -> Result<Vec<Table>> {
        let error = self.error(format!("write it as a heading, such as [[{}]]", self.key));
        let table = |value| if let Value::Table(table) = value { Some(table) } else { None };
        let values = if let Value::List(values) = self.value { values } else { vec![self.value] };
        values.into_iter().map(table).collect::<Option<_>>().ok_or(error)
    }

    /// What it holds at any depth, with keys such as `rule.cage` that leave out its own.
    pub fn leaves(self) -> Result<Vec<Item>> {
        let mut leaves = Vec::new();
        for item in self.tables()?.into_iter().flat_map(|table| table.items) {
            if let Value::Table(_) = item.value {
                let group = item.key.clone();
                let inner = item.leaves()?.into_iter();
                leaves.extend(
                    inner.map(|leaf| Item { key: format!("{group}.{}", leaf.key), ..leaf }),
                );
            } else {
                leaves.push(item);
            }
        }
        Ok(leaves)
    }
}

impl Value {
    fn repeated(&self) -> Option<&Item> {
        match self {
            Value::Text(_) => None,
            Value::List(values) => values.iter().find_map(Value::repeated),
            Value::Table(table) => table.repeated(),
        }
    }

    fn of(value: &toml::Spanned<DeValue>, place: &dyn Fn(usize) -> Place) -> Value {
        Value::Text(match value.get_ref() {
            DeValue::Table(table) => {
                return Value::Table(Table::of(table, place(value.span().start), place));
            }
            DeValue::Array(values) => {
                return Value::List(values.iter().map(|it| Value::of(it, place)).collect());
            }
            DeValue::String(text) => text.to_string(),
            DeValue::Integer(number) => number.to_string(),
            DeValue::Float(number) => number.to_string(),
            DeValue::Boolean(flag) => flag.to_string(),
            DeValue::Datetime(date) => date.to_string(),
        })
    }
}

/// A number of things, with an error that a publisher can read.
pub struct Count(pub usize);

impl FromStr for Count {
    type Err = String;

    fn from_str(text: &str) -> Result<Count, String> {
        let count = text.trim().parse().ok().filter(|&count| count > 0);
        count.map(Count).ok_or_else(|| format!("give a whole number from 1, not `{text:.40}`"))
    }
}
