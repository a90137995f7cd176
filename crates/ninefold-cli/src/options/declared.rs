//! The options that the library declares for a builder, as flags.

use std::collections::BTreeMap;

use clap::builder::PossibleValuesParser;
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use ninefold::front_ends::{Configurable, Setting, Shape};

pub struct Declared<T> {
    settings: Vec<Setting<T>>,
    /// The texts of those that were given, which have been checked.
    given: BTreeMap<&'static str, Vec<String>>,
}

impl<T: Configurable> Declared<T> {
    pub fn configure(&self, builder: T) -> T {
        self.try_configure(builder).expect("the values were checked when they were parsed")
    }

    /// Empty unless it was given.
    pub fn texts(&self, name: &str) -> &[String] {
        self.given.get(name).map_or(&[], Vec::as_slice)
    }

    fn try_configure(&self, mut builder: T) -> Result<T, String> {
        for setting in &self.settings {
            if let Some(texts) = self.given.get(setting.name) {
                let invalid = |why| format!("invalid value for '--{}': {why}", setting.name);
                builder = setting.apply(builder, texts).map_err(invalid)?;
            }
        }
        Ok(builder)
    }
}

impl<T: Configurable> Args for Declared<T> {
    fn augment_args(command: Command) -> Command {
        command.args(T::settings().iter().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<T: Configurable> FromArgMatches for Declared<T> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let settings = T::settings();
        let given =
            settings.iter().filter_map(|setting| Some((setting.name, texts(setting, matches)?)));
        let declared = Declared { given: given.collect(), settings };
        match declared.try_configure(T::blank()) {
            Ok(_) => Ok(declared),
            Err(why) => Err(clap::Error::raw(ErrorKind::ValueValidation, why)),
        }
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

fn flag<T>(setting: &Setting<T>) -> Arg {
    let flag = Arg::new(setting.name).long(setting.name).help(setting.help);
    let flag = match setting.shape {
        Shape::Flag => return flag.action(ArgAction::SetTrue),
        Shape::List => flag.action(ArgAction::Append).value_delimiter(','),
        Shape::One | Shape::Range => flag,
    };
    let flag = flag.value_name(setting.value_name).ignore_case(true);
    if setting.choices.is_empty() {
        flag
    } else {
        flag.value_parser(PossibleValuesParser::new(&setting.choices))
    }
}

fn texts<T>(setting: &Setting<T>, matches: &ArgMatches) -> Option<Vec<String>> {
    if setting.shape == Shape::Flag {
        return matches.get_flag(setting.name).then(|| vec!["true".to_owned()]);
    }
    let mut texts = Vec::from_iter(matches.get_many::<String>(setting.name)?.cloned());
    if setting.shape == Shape::Range {
        return Some(ends(&texts.concat()).map(String::from).into());
    }
    // A list may end in a comma.
    while texts.len() > 1 && texts.pop_if(|last| last.trim().is_empty()).is_some() {}
    Some(texts)
}

/// `A..B` or `A-B` with both ends included and either left open, or one value for both.
pub fn ends(range: &str) -> [&str; 2] {
    let ends = ["..=", "..", "-"].into_iter().find_map(|mark| range.split_once(mark));
    <[_; 2]>::from(ends.unwrap_or((range, range))).map(str::trim)
}

/// `--using` and `--without`.
pub type Using = Declared<ninefold::Explainer>;

impl Using {
    pub fn explainer(&self, common: &super::common::Common) -> ninefold::Explainer {
        self.configure(ninefold::Explainer::new().budget(common.budget()))
    }
}
