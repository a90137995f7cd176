//! How clap parses the options' values.

use std::num::NonZeroU64;
use std::time::Duration;

use clap::builder::{
    OsStringValueParser, PossibleValuesParser, TypedValueParser, ValueParser, ValueParserFactory,
};
use ninefold::{Rule, RuleError, Rules};

use super::values::{Bound, Bounds, Corners, GridSource, OptionValue, Parsed, RuleFamily};

/// The heading in the help under which the options for reading and writing stand.
pub const INPUT_AND_OUTPUT: &str = "Input and output";

impl<T: OptionValue> ValueParserFactory for Parsed<T> {
    type Parser = ValueParser;

    fn value_parser() -> ValueParser {
        let parse = |text: &str| T::from_text(text).map(Parsed);
        let choices = T::choices();
        if choices.is_empty() {
            ValueParser::new(parse)
        } else {
            ValueParser::new(PossibleValuesParser::new(choices).try_map(move |name| parse(&name)))
        }
    }
}

impl<T: Bound> ValueParserFactory for Bounds<T> {
    type Parser = ValueParser;

    fn value_parser() -> ValueParser {
        ValueParser::new(Bounds::<T>::from_text)
    }
}

impl ValueParserFactory for GridSource {
    type Parser = ValueParser;

    fn value_parser() -> ValueParser {
        ValueParser::new(OsStringValueParser::new().map(GridSource))
    }
}

/// Parses a number of seconds, with or without its `s`.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim_end_matches('s').parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("give a number of seconds")
}

pub(super) fn time_limit(text: &str) -> Result<Parsed<Duration>, &'static str> {
    let limit = seconds(text)?;
    if limit.is_zero() {
        return Err("give more than 0 seconds, or leave it out for no limit");
    }
    Ok(Parsed(limit))
}

pub(super) fn at_least_one(text: &str) -> Result<u64, String> {
    NonZeroU64::from_text(text).map(NonZeroU64::get)
}

/// Parses a rule that lacks none of its cells.
pub(super) fn whole_rule(text: &str) -> Result<Parsed<Rule>, RuleError> {
    let rule: Rule = text.parse()?;
    if rule == Rule::new(rule.kind()) {
        Rules::default().with([rule.clone()])?;
    }
    Ok(Parsed(rule))
}

/// Parses a list of rules and families, which may end in a comma.
pub(super) fn rule_list(list: &str) -> Result<Parsed<RuleFamily>, String> {
    let mut rules = Vec::new();
    for name in list.trim_end_matches([',', ' ']).split(',') {
        rules.extend(RuleFamily::from_text(name)?.0);
    }
    Ok(Parsed(RuleFamily(rules)))
}

pub(super) fn corners(text: &str) -> Result<Corners, &'static str> {
    let words = text.split([',', ' ']).filter(|word| !word.is_empty());
    let numbers: Option<Vec<f32>> = words.map(|word| word.parse().ok()).collect();
    numbers
        .and_then(|numbers| Corners::from_numbers(&numbers))
        .ok_or("give eight numbers, separated by commas")
}
