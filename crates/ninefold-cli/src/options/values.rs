//! Parsers and defaults for the values of flags.

use std::time::Duration;

use ninefold::{Rule, RuleError, Rules};

/// Parses a number of seconds, with or without its `s`.
pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    const ADVICE: &str = "give a number of seconds";
    let seconds = text.trim_end_matches('s').parse().map_err(|_| ADVICE)?;
    Duration::try_from_secs_f64(seconds).map_err(|_| ADVICE)
}

/// Parses a number of seconds above 0.
pub fn parse_time_limit(text: &str) -> Result<Duration, &'static str> {
    let limit = parse_seconds(text)?;
    if limit.is_zero() {
        return Err("give more than 0 seconds, or leave it out for no limit");
    }
    Ok(limit)
}

/// Parses a rule, and refuses a bare name such as `cage`, whose rule needs cells.
pub fn parse_complete_rule(text: &str) -> Result<Rule, RuleError> {
    let rule: Rule = text.parse()?;
    let is_bare_name = rule == Rule::new(rule.kind());
    if is_bare_name {
        Rules::default().with([rule.clone()])?;
    }
    Ok(rule)
}

/// The seed that was given, or else a random one that is short enough to type.
pub fn seed_or_random(seed: Option<u64>) -> anyhow::Result<u64> {
    match seed {
        Some(seed) => Ok(seed),
        None => Ok(getrandom::u32()?.into()),
    }
}

/// Keeps `{n}` in a help text. Clap would take it for a line break, so an invisible change of
/// style is put inside it.
pub fn escape_help(help: &str) -> String {
    help.replace("{n}", "{n\x1b[0m}")
}
