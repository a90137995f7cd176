//! The types of the options' values, and how to tell a caller who gave something else.

use std::borrow::Cow;
use std::ffi::OsString;
use std::fmt::{self, Display};
use std::num::NonZeroU64;
use std::ops::{Deref, RangeInclusive};
use std::str::FromStr;
use std::time::Duration;

use ninefold::{Format, Level, Rule, RuleKind, Score, Stage, Symmetry, Technique, Techniques};
use ninefold_base::CompactSort;
use ninefold_core::format::json::rule_of;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::error::OptionError;

/// A value that every interface parses from text in the same way.
pub trait OptionValue: Clone + Send + Sync + 'static {
    /// Its type in JSON Schema.
    const JSON_TYPE: &str = "string";

    /// Its name in the packages' types, if it has one of its own.
    const TYPE_NAME: Option<&str> = None;

    /// Parses a value. The error names the values that are taken.
    fn from_text(text: &str) -> Result<Self, String>;

    /// All its values, if they are few enough for a line of help.
    fn choices() -> Vec<&'static str> {
        Vec::new()
    }
}

/// Lets an [`OptionValue`] be a field. The library's types know nothing of serde or clap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Parsed<T>(pub T);

impl<T> Deref for Parsed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: Display> Display for Parsed<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'de, T: OptionValue> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        T::from_text(&text).map(Parsed).map_err(D::Error::custom)
    }
}

/// The values of a list, without their wrappers.
pub(super) fn unwrapped<T: Clone>(list: &[Parsed<T>]) -> Vec<T> {
    list.iter().map(|value| value.0.clone()).collect()
}

/// A value that can be an end of a range.
pub trait Bound: OptionValue {
    /// What stands for an open lower end.
    const LOWEST: &str = "0";
    /// What stands for an open upper end.
    const HIGHEST: &str;
}

impl Bound for Score {
    const HIGHEST: &str = "20";
}

impl Bound for f64 {
    const HIGHEST: &str = "inf";
}

/// A number of cells, of which the largest grid has this many.
impl Bound for usize {
    const HIGHEST: &str = "625";
}

/// A range that includes both its ends.
#[derive(Clone, Debug, PartialEq)]
pub struct Bounds<T>(pub RangeInclusive<T>);

impl<T: Bound> Bounds<T> {
    /// Parses `A..B` or `A-B`, either end of which may be left open, or one value for both ends.
    pub fn from_text(text: &str) -> Result<Bounds<T>, String> {
        let [lowest, highest] = range_ends(text);
        Bounds::from_ends(lowest, highest)
    }

    /// An empty text is an open end.
    fn from_ends(lowest: &str, highest: &str) -> Result<Bounds<T>, String> {
        let lowest = if lowest.is_empty() { T::LOWEST } else { lowest };
        let highest = if highest.is_empty() { T::HIGHEST } else { highest };
        Ok(Bounds(T::from_text(lowest)?..=T::from_text(highest)?))
    }
}

impl<'de, T: Bound> Deserialize<'de> for Bounds<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let [lowest, highest] = <[String; 2]>::deserialize(deserializer)?;
        Bounds::from_ends(&lowest, &highest).map_err(D::Error::custom)
    }
}

/// The texts of a range's lower and upper end.
pub(super) fn range_ends(range: &str) -> [&str; 2] {
    let ends = ["..=", "..", "-"].into_iter().find_map(|mark| range.split_once(mark));
    let (lowest, highest) = ends.unwrap_or((range, range));
    [lowest.trim(), highest.trim()]
}

/// A grid as text. On the command line it may name a file instead, so it is read later.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "String")]
pub struct GridSource(pub OsString);

impl GridSource {
    /// The text itself, for an interface that reads no files.
    pub fn text(&self) -> Cow<'_, str> {
        self.0.to_string_lossy()
    }

    /// Parses the text, which is the value of this option.
    pub fn parse<T: FromStr<Err: Display>>(&self, option: &str) -> Result<T, OptionError> {
        parse(&self.text()).map_err(|reason| OptionError::invalid(option, reason))
    }
}

impl From<String> for GridSource {
    fn from(text: String) -> GridSource {
        GridSource(text.into())
    }
}

/// The corners of a grid in a picture: x and y in pixels, in order around it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corners(pub [[f32; 2]; 4]);

impl Corners {
    pub(super) fn from_numbers(numbers: &[f32]) -> Option<Corners> {
        match numbers.as_chunks() {
            (&[first, second, third, fourth], []) => Some(Corners([first, second, third, fourth])),
            _ => None,
        }
    }
}

impl<'de> Deserialize<'de> for Corners {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let numbers = Vec::<Parsed<f32>>::deserialize(deserializer)?;
        Corners::from_numbers(&unwrapped(&numbers))
            .ok_or_else(|| D::Error::custom("give four pairs of x and y"))
    }
}

/// A rule, or a family such as `kropki` that is drawn as two kinds of clue.
#[derive(Clone, Debug, PartialEq)]
pub struct RuleFamily(pub Vec<Rule>);

impl OptionValue for RuleFamily {
    fn from_text(text: &str) -> Result<RuleFamily, String> {
        let kinds = RuleKind::family(&text.trim().to_lowercase());
        if kinds.is_empty() {
            return Ok(RuleFamily(vec![Rule::from_text(text)?]));
        }
        Ok(RuleFamily(kinds.into_iter().map(Rule::new).collect()))
    }
}

/// A line of the format `rules`, or a JSON object.
impl OptionValue for Rule {
    const TYPE_NAME: Option<&str> = Some("RuleLike");

    fn from_text(text: &str) -> Result<Rule, String> {
        let value = serde_json::from_str(text).unwrap_or_else(|_| text.into());
        rule_of(&value).map_err(|error| error.to_string())
    }
}

/// Advice on a value that an option does not take. A long one is cut short.
pub(super) fn refusal(wanted: &str, text: &str) -> String {
    format!("give {wanted}, not `{text:.40}`")
}

fn parse_or_refuse<T: FromStr>(text: &str, wanted: &str) -> Result<T, String> {
    text.parse().map_err(|_| refusal(wanted, text))
}

/// For a type whose own error names its values.
fn parse<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
    text.parse::<T>().map_err(|error| error.to_string())
}

impl OptionValue for bool {
    const JSON_TYPE: &str = "boolean";

    fn from_text(text: &str) -> Result<bool, String> {
        parse_or_refuse(text, "true or false")
    }
}

impl OptionValue for u64 {
    const JSON_TYPE: &str = "integer";

    fn from_text(text: &str) -> Result<u64, String> {
        parse_or_refuse(text, &format!("a whole number from 0 to {}", u64::MAX))
    }
}

impl OptionValue for NonZeroU64 {
    const JSON_TYPE: &str = "integer";

    fn from_text(text: &str) -> Result<NonZeroU64, String> {
        parse_or_refuse(text, &format!("a whole number, at least 1 and at most {}", u64::MAX))
    }
}

impl OptionValue for usize {
    const JSON_TYPE: &str = "integer";

    fn from_text(text: &str) -> Result<usize, String> {
        parse_or_refuse(text, "a whole number from 0")
    }
}

impl OptionValue for f64 {
    const JSON_TYPE: &str = "number";

    fn from_text(text: &str) -> Result<f64, String> {
        let number = text.parse().ok().filter(|&number: &f64| number >= 0.0);
        number.ok_or_else(|| refusal("a number from 0", text))
    }
}

/// A place in a picture, which may lie outside it.
impl OptionValue for f32 {
    const JSON_TYPE: &str = "number";

    fn from_text(text: &str) -> Result<f32, String> {
        parse_or_refuse(text, "a number")
    }
}

impl OptionValue for Duration {
    const JSON_TYPE: &str = "number";

    fn from_text(text: &str) -> Result<Duration, String> {
        let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
        let seconds = seconds.ok_or_else(|| refusal("a number of seconds above 0", text))?;
        // Infinity, and whatever else is beyond the clock, is no limit.
        Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
    }
}

impl OptionValue for Stage {
    const JSON_TYPE: &str = "integer";
    const TYPE_NAME: Option<&str> = Some("Stage");

    fn from_text(text: &str) -> Result<Stage, String> {
        let index = text.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let stage = index.and_then(|index| Stage::all().nth(index));
        stage.ok_or_else(|| refusal("a number from 1 to 4", text))
    }
}

impl OptionValue for Score {
    const JSON_TYPE: &str = "number";

    fn from_text(text: &str) -> Result<Score, String> {
        parse(text)
    }
}

impl OptionValue for Technique {
    fn from_text(text: &str) -> Result<Technique, String> {
        text.parse().map_err(|unknown| format!("{unknown}; `ninefold techniques` lists them"))
    }
}

impl OptionValue for Techniques {
    fn from_text(text: &str) -> Result<Techniques, String> {
        text.parse().map_err(|unknown| {
            let groups = technique_groups().join(", ");
            format!("{unknown}; `ninefold techniques` lists them, and the groups are all, {groups}")
        })
    }
}

/// The names of the techniques' groups, in alphabetical order.
fn technique_groups() -> Vec<&'static str> {
    let mut groups = Vec::from_iter(Technique::all().map(Technique::group));
    groups.compact_sort();
    groups.dedup();
    groups
}

/// For enums that list their values with `all`, and know each by its `name`.
macro_rules! named_values {
    ($($type:ident),+) => {$(
        impl OptionValue for $type {
            const TYPE_NAME: Option<&str> = Some(stringify!($type));

            fn from_text(text: &str) -> Result<$type, String> {
                parse(text)
            }

            fn choices() -> Vec<&'static str> {
                $type::all().map($type::name).collect()
            }
        }
    )+};
}

named_values!(Format, Level, Symmetry);
