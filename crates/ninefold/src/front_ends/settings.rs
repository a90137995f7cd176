//! The options of `generate`, and the choice of techniques.
//!
//! A row here is a flag of the command line and an option of both packages, with the same name and
//! the same checks. Only the packages' type stubs need to be told of a new one.

use std::ops::RangeInclusive;

use super::OptionValue;
use super::values::Wanted;
use crate::{Explainer, Generator, Level, Techniques};

/// A builder whose options are declared here.
pub trait Configurable: Clone + 'static {
    /// Its options, in the order of the help.
    fn settings() -> Vec<Setting<Self>>;

    /// One on which a value can be tried.
    fn blank() -> Self;
}

impl Configurable for Generator {
    fn settings() -> Vec<Setting<Generator>> {
        vec![
            Setting::one("size", "N", Generator::size).help("The number of rows, from 4 to 25 [default: 9]"),
            Setting::list("rules", "LIST", |generator: Generator, rules: Vec<Wanted>| {
                Ok(generator.rules(rules.into_iter().flat_map(|wanted| wanted.0)))
            })
                .help("Further rules, separated by commas, such as `jigsaw`, `killer` or `diagonal,thermo,kropki`"),
            Setting::list("level", "LEVEL", |generator: Generator, levels: Vec<Level>| match levels.is_empty() {
                true => Err("it is empty; leave it out for any level".into()),
                false => Ok(generator.levels(levels)),
            })
            .help("The level; several, separated by commas, take turns"),
            Setting::range("rating", ["0", "20"], Generator::rating)
                .help("The rating on the Sudoku Explainer scale: 4.2, 3.0..4.4, 7.. or ..2.5"),
            Setting::range("effort", ["0", "inf"], |generator: Generator, effort: RangeInclusive<f64>| {
                generator.effort(effort.start().ceil() as u32..=*effort.end() as u32)
            })
            .help("The effort that `rate --effort` gives: 100..150, 300.. or ..80"),
            Setting::one("needs", "TECHNIQUE", Generator::needs)
                .help("The easier techniques cannot finish the puzzle, and can with this one"),
            Setting::flag("drill", Generator::drill)
                .help("Start at the position where the technique of --needs is due"),
            Setting::one("symmetry", "SYMMETRY", Generator::symmetry)
                .help("The symmetry of the givens [default: none]"),
            Setting::range("clues", ["0", "625"], Generator::clues)
                .help("The number of givens, such as 30 or 28..32 [default: as few as the puzzle and symmetry allow]"),
        ]
    }

    fn blank() -> Generator {
        Generator::new(0)
    }
}

impl Configurable for Explainer {
    fn settings() -> Vec<Setting<Explainer>> {
        let union = |sets: Vec<Techniques>| sets.iter().flat_map(Techniques::iter).collect();
        vec![
            Setting::list("using", "LIST", move |explainer: Explainer, sets| {
                Ok(explainer.using(union(sets)))
            })
            .help("Allow only these techniques and groups, separated by commas [default: all]"),
            Setting::list("without", "LIST", move |explainer: Explainer, sets| {
                Ok(explainer.without(union(sets)))
            })
            .help("Switch off these techniques and groups, such as `uniqueness`"),
        ]
    }

    fn blank() -> Explainer {
        Explainer::new()
    }
}

/// How many texts make an option's value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// One, `true` or `false`.
    Flag,
    /// One.
    One,
    /// Any number.
    List,
    /// The lowest and the highest. An empty one is an open end.
    Range,
}

type Apply<T> = Box<dyn Fn(T, &[String]) -> Result<T, String> + Send + Sync>;

/// One option of a builder.
pub struct Setting<T> {
    /// As a flag has it, without the dashes.
    pub name: &'static str,
    /// How its value is given.
    pub shape: Shape,
    /// What help calls its value.
    pub value_name: &'static str,
    /// Its line of help.
    pub help: &'static str,
    /// All its values, if they are few.
    pub choices: Vec<&'static str>,
    apply: Apply<T>,
}

impl<T: 'static> Setting<T> {
    /// Gives the builder this option. `Err` names the values that it takes.
    pub fn apply(&self, builder: T, texts: &[String]) -> Result<T, String> {
        (self.apply)(builder, texts)
    }

    fn list<V: OptionValue>(
        name: &'static str,
        value_name: &'static str,
        set: impl Fn(T, Vec<V>) -> Result<T, String> + Send + Sync + 'static,
    ) -> Setting<T> {
        let apply = Box::new(move |builder, texts: &[String]| {
            set(builder, texts.iter().map(|text| V::from_text(text)).collect::<Result<_, _>>()?)
        });
        Setting { name, shape: Shape::List, value_name, help: "", choices: V::choices(), apply }
    }

    fn one<V: OptionValue>(
        name: &'static str,
        value_name: &'static str,
        set: fn(T, V) -> T,
    ) -> Setting<T> {
        let set = move |builder, mut values: Vec<V>| {
            Ok(set(builder, values.pop().ok_or("give a value")?))
        };
        Setting { shape: Shape::One, ..Setting::list(name, value_name, set) }
    }

    fn flag(name: &'static str, set: fn(T, bool) -> T) -> Setting<T> {
        Setting { shape: Shape::Flag, ..Setting::one(name, "", set) }
    }

    /// An open end is that of `widest`.
    fn range<V: OptionValue>(
        name: &'static str,
        widest: [&'static str; 2],
        set: fn(T, RangeInclusive<V>) -> T,
    ) -> Setting<T> {
        let apply = Box::new(move |builder, texts: &[String]| {
            let [lowest, highest] = texts else {
                return Err("give one value, or the lowest and the highest".into());
            };
            let end = |text: &str, open| V::from_text(if text.is_empty() { open } else { text });
            Ok(set(builder, end(lowest, widest[0])?..=end(highest, widest[1])?))
        });
        Setting {
            name,
            shape: Shape::Range,
            value_name: "A..B",
            help: "",
            choices: Vec::new(),
            apply,
        }
    }

    fn help(self, help: &'static str) -> Setting<T> {
        Setting { help, ..self }
    }
}
