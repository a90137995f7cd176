//! A call's text and options, before they are used.

use ninefold::{Budget, Cancel, Puzzle, Record};
use serde::de::DeserializeOwned;

use super::fault::Fault;
use crate::options::{GivenOptions, OptionError, RuleOptions, TimeOptions};

/// The length of a classic puzzle on one line, with its line break.
const BARE_LINE: usize = 82;

/// A call on one puzzle.
pub(super) struct Request<'a> {
    pub text: &'a str,
    /// The options besides those that every call takes.
    pub options: GivenOptions,
    /// Its clock is running.
    pub budget: Budget,
    rule_options: RuleOptions,
}

impl<'a> Request<'a> {
    pub fn new(text: &'a str, options: &str, cancel: &Cancel) -> Result<Request<'a>, Fault> {
        let mut options = GivenOptions::parse(options)?;
        let budget = take_budget(&mut options, cancel)?.started();
        let rule_options = options.take()?;
        Ok(Request { text, options, budget, rule_options })
    }

    /// Takes the function's own options, and refuses any other.
    pub fn last_options<T: DeserializeOwned>(&mut self) -> Result<T, OptionError> {
        std::mem::take(&mut self.options).take_last()
    }

    /// Refuses any option that has not been taken.
    pub fn no_more_options(&mut self) -> Result<(), OptionError> {
        std::mem::take(&mut self.options).finish()
    }

    pub fn puzzle(&self) -> Result<Puzzle, Fault> {
        Ok(self.rule_options.puzzle(self.text)?)
    }

    /// The puzzle with what stood around it.
    pub fn record(&self) -> Result<Record, Fault> {
        // Most texts are a bare line, which needs no reader.
        if self.text.len() <= BARE_LINE {
            return Ok(self.puzzle()?.into());
        }
        Ok(self.rule_options.reader(self.text.as_bytes()).only()?)
    }
}

/// Takes the time limit, and returns a budget that `cancel` can end too.
pub(super) fn take_budget(options: &mut GivenOptions, cancel: &Cancel) -> Result<Budget, Fault> {
    Ok(options.take::<TimeOptions>()?.budget().cancelled_by(cancel))
}
