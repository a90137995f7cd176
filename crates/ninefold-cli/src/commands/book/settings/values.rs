//! The types of the settings' values. Each is parsed from text, as a flag's value would be, and its
//! error is worded for a publisher.

use std::fmt::Display;
use std::str::FromStr;

use chrono::NaiveDate;
use ninefold::Level;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

const MOST_PER_PAGE: usize = 12;

/// A single value.
#[derive(Clone, Copy)]
pub struct One<T>(pub T);

impl<T> One<T> {
    pub fn into_inner(self) -> T {
        self.0
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for One<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)
            .map_err(|_| D::Error::custom("give one value, and no list or table"))?;
        text.parse().map(One).map_err(D::Error::custom)
    }
}

/// A list of texts, or one text by itself.
#[derive(Deserialize)]
#[serde(untagged, expecting = "give a value, or a list of them")]
pub enum Texts {
    Single(String),
    List(Vec<String>),
}

impl Texts {
    pub fn as_slice(&self) -> &[String] {
        match self {
            Texts::Single(text) => std::slice::from_ref(text),
            Texts::List(texts) => texts,
        }
    }
}

/// A list whose items may also be separated by commas.
#[derive(Deserialize)]
#[serde(from = "Texts")]
pub struct Words(pub Vec<String>);

impl From<Texts> for Words {
    fn from(texts: Texts) -> Words {
        let joined = texts.as_slice().join(",");
        Words(joined.split_terminator(',').map(|word| word.trim().to_owned()).collect())
    }
}

/// A list of at least one level.
#[derive(Clone, Deserialize)]
#[serde(try_from = "Words")]
pub struct Levels(pub Vec<Level>);

impl TryFrom<Words> for Levels {
    type Error = String;

    fn try_from(Words(words): Words) -> Result<Levels, String> {
        if words.is_empty() {
            return Err("it is empty; leave it out for any level".to_owned());
        }
        let levels: Result<_, _> = words.iter().map(|word| word.parse::<Level>()).collect();
        levels.map(Levels).map_err(|error| error.to_string())
    }
}

/// A number of things, from 1.
#[derive(Clone, Copy)]
pub struct Count(pub usize);

impl FromStr for Count {
    type Err = String;

    fn from_str(text: &str) -> Result<Count, String> {
        match text.trim().parse() {
            Ok(count @ 1..) => Ok(Count(count)),
            _ => Err(format!("give a whole number from 1, not `{text:.40}`")),
        }
    }
}

/// The number of grids on a page.
#[derive(Clone, Copy)]
pub struct PerPage(pub usize);

impl FromStr for PerPage {
    type Err = String;

    fn from_str(text: &str) -> Result<PerPage, String> {
        match text.trim().parse() {
            Ok(count @ 1..=MOST_PER_PAGE) => Ok(PerPage(count)),
            _ => Err(format!("a page holds from 1 to {MOST_PER_PAGE} grids, not `{text:.40}`")),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Date(pub NaiveDate);

impl FromStr for Date {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Date, &'static str> {
        text.parse().map(Date).map_err(|_| "give a date, such as 2027-01-31")
    }
}
