//! A call's text and options, before they are used.

use ninefold::{Budget, Cancel, Puzzle, Record, Scan};
use serde::de::DeserializeOwned;

use super::fault::Fault;
use crate::options::{GivenOptions, OptionError, RuleOptions, TimeOptions};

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

    /// The puzzle, unless it is doubtful.
    pub fn puzzle(&self) -> Result<Puzzle, Fault> {
        Ok(self.rule_options.puzzle(self.text, &self.budget)?)
    }

    /// The puzzle, for a function that gives no verdict on it. Its `unread` says whether it is doubtful.
    pub fn puzzle_even_if_doubtful(&self) -> Result<Puzzle, Fault> {
        Ok(self.read(true)?.into_puzzle())
    }

    /// The puzzle with what stood around it, unless it is doubtful.
    pub fn record(&self) -> Result<Record, Fault> {
        self.read(false)
    }

    /// How much of the link was understood. `as_read` would only hide that.
    pub fn scan(&self) -> Scan {
        let reader = self.rule_options.reader(self.text.as_bytes(), &self.budget);
        Scan::of_link(reader.as_read(false).keep_doubtful(true).only())
    }

    fn read(&self, keeps_doubtful: bool) -> Result<Record, Fault> {
        if let Some(puzzle) = self.rule_options.plain_puzzle(self.text) {
            return Ok(puzzle.into());
        }
        let reader = self.rule_options.reader(self.text.as_bytes(), &self.budget);
        Ok(reader.keep_doubtful(keeps_doubtful).only()?)
    }
}

/// Takes the time limit, and returns a budget that `cancel` can end too.
pub(super) fn take_budget(options: &mut GivenOptions, cancel: &Cancel) -> Result<Budget, Fault> {
    Ok(options.take::<TimeOptions>()?.budget().cancelled_by(cancel))
}
