//! A call's puzzle and options, before they are used.

use std::io::Read;

use ninefold::{Budget, Cancel, Explainer, Puzzle, ReadError, Reader, Record, Rule, Solver};

use crate::{Fault, Options, budget};

const BARE_LINE: usize = 82;

/// What the caller says about the rules of its puzzles.
pub struct Reading {
    is_classic: bool,
    rules: Vec<Rule>,
}

impl Reading {
    /// Takes the options `classic` and `rules`.
    pub(crate) fn of(options: &mut Options) -> Result<Reading, Fault> {
        Ok(Reading { is_classic: options.flag("classic")?, rules: options.list("rules")? })
    }

    /// The one puzzle of a text.
    pub fn puzzle(&self, text: &str) -> Result<Puzzle, ReadError> {
        if !self.is_classic && self.rules.is_empty() {
            return text.parse();
        }
        Ok(self.reader(text.as_bytes()).only()?.into_puzzle())
    }

    /// The rules to add to those of each puzzle.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    pub(crate) fn reader<R: Read>(&self, input: R) -> Reader<R> {
        Reader::new(input).classic(self.is_classic).rules(self.rules.clone())
    }
}

pub(crate) struct Request<'a> {
    pub text: &'a str,
    pub options: Options,
    /// Its clock is running.
    pub budget: Budget,
    reading: Reading,
}

impl<'a> Request<'a> {
    pub fn new(text: &'a str, options: &str, cancel: &Cancel) -> Result<Request<'a>, Fault> {
        let mut options = Options::parse(options)?;
        let budget = budget(&mut options, cancel)?.started();
        Ok(Request { text, reading: Reading::of(&mut options)?, options, budget })
    }

    pub fn puzzle(&self) -> Result<Puzzle, Fault> {
        Ok(self.reading.puzzle(self.text)?)
    }

    /// The puzzle with what stood around it.
    pub fn record(&self) -> Result<Record, Fault> {
        // Most texts are a bare line, which needs no reader.
        if self.text.len() <= BARE_LINE {
            return Ok(self.puzzle()?.into());
        }
        Ok(self.reading.reader(self.text.as_bytes()).only()?)
    }

    pub fn solver(&self) -> Solver {
        Solver::new().budget(self.budget.clone())
    }

    /// Takes the last of the options.
    pub fn explainer(self) -> Result<Explainer, Fault> {
        self.options.read(|options| options.configure(Explainer::new().budget(self.budget)))
    }
}
