//! What an option's value can be, and how to tell a caller who gave something else.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use ninefold_base::CompactSort;
use ninefold_core::format::rule_of;

use crate::{
    Format, Level, Pattern, Puzzle, Rule, RuleKind, Score, Symmetry, Technique, Techniques,
};

/// The type of an option's value.
pub trait OptionValue: Sized + 'static {
    /// `Err` names the values that are taken.
    fn from_text(text: &str) -> Result<Self, String>;

    /// All its values, if they are few enough for a line of help.
    fn choices() -> Vec<&'static str> {
        Vec::new()
    }
}

fn parsed<T: FromStr>(text: &str, wanted: impl Display) -> Result<T, String> {
    text.parse().map_err(|_| format!("give {wanted}, not `{text:.40}`"))
}

impl OptionValue for bool {
    fn from_text(text: &str) -> Result<bool, String> {
        parsed(text, "true or false")
    }
}

impl OptionValue for u64 {
    fn from_text(text: &str) -> Result<u64, String> {
        parsed(text, format_args!("a whole number from 0 to {}", u64::MAX))
    }
}

impl OptionValue for usize {
    fn from_text(text: &str) -> Result<usize, String> {
        parsed(text, "a whole number from 0")
    }
}

impl OptionValue for f64 {
    fn from_text(text: &str) -> Result<f64, String> {
        let number = text.parse().ok().filter(|&number: &f64| number >= 0.0);
        number.ok_or_else(|| format!("give a number from 0, not `{text:.40}`"))
    }
}

/// A place in a picture, which may lie outside it.
impl OptionValue for f32 {
    fn from_text(text: &str) -> Result<f32, String> {
        parsed(text, "a number")
    }
}

impl OptionValue for Duration {
    fn from_text(text: &str) -> Result<Duration, String> {
        let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
        // Infinity, and whatever else is beyond the clock, is no limit.
        seconds
            .map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
            .ok_or_else(|| format!("give a number of seconds above 0, not `{text:.40}`"))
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
            let mut groups = Vec::from_iter(Technique::all().map(Technique::group));
            groups.compact_sort();
            groups.dedup();
            let groups = groups.join(", ");
            format!("{unknown}; `ninefold techniques` lists them, and the groups are all, {groups}")
        })
    }
}

/// A line of the format `rules`, or a JSON object.
impl OptionValue for Rule {
    fn from_text(text: &str) -> Result<Rule, String> {
        rule_of(&serde_json::from_str(text).unwrap_or_else(|_| text.into()))
            .map_err(|error| error.to_string())
    }
}

/// What `generate` is asked for: a rule, or a family that is drawn as two kinds of clue.
pub(super) struct Wanted(pub Vec<Rule>);

impl OptionValue for Wanted {
    fn from_text(text: &str) -> Result<Wanted, String> {
        rules_named(text).map(Wanted)
    }
}

/// A rule, or the two of a family.
pub fn rules_named(text: &str) -> Result<Vec<Rule>, String> {
    let kinds = match &*text.trim().to_lowercase() {
        "kropki" => [RuleKind::WHITE_DOT, RuleKind::BLACK_DOT],
        "xv" => [RuleKind::X, RuleKind::V],
        _ => return Ok(vec![Rule::from_text(text)?]),
    };
    Ok(kinds.map(Rule::new).into())
}

/// For types whose own error names their values.
macro_rules! self_describing {
    ($($type:ty: $choices:expr),+) => {$(
        impl OptionValue for $type {
            fn from_text(text: &str) -> Result<$type, String> {
                text.parse::<$type>().map_err(|error| error.to_string())
            }

            fn choices() -> Vec<&'static str> {
                $choices.into_iter().collect()
            }
        }
    )+};
}

self_describing!(
    String: [],
    Score: [],
    Pattern: [],
    Puzzle: [],
    RuleKind: [],
    Format: Format::all().map(Format::name),
    Level: Level::all().map(Level::name),
    Symmetry: Symmetry::all().map(Symmetry::name)
);
