//! The kinds of rule, as users name them.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::LazyLock;

use super::kinds::REGISTRY;
use super::plan::{Plan, Planned};
use super::sketch::{Sketch, Stripe};
use super::{Rule, RuleError};
use crate::model::Puzzle;

/// All that there is to know about a kind of rule.
pub(super) struct Descriptor {
    /// Permanent: it is stored in users' files.
    pub id: &'static str,
    /// What else a line of rules may call it.
    pub aliases: &'static [&'static str],
    /// Words that name it wherever they stand in a title. An id or alias of several words is such a
    /// name already, unless it is among the common names.
    pub sure_names: &'static [&'static str],
    /// Names that are also everyday words, so that they count only alone or beside "Sudoku".
    pub common_names: &'static [&'static str],
    /// What a puzzle with it is called, unless it only shapes the boxes.
    pub label: Option<&'static str>,
    /// What a step calls a clue, after "the". `{value}` is its number, `{first}` and `{second}` are cells, and
    /// `{house}` is the row or column of those.
    pub noun: &'static str,
    /// How the words start with which people speak of it.
    pub stems: &'static str,
    /// For players. `{line}` stands for how its stripe looks.
    pub sentence: &'static str,
    /// The same for one rule, where its numbers change what is asked.
    pub own_sentence: fn(&Rule) -> Option<String>,
    /// What follows the id in a line of text, for help and errors.
    pub usage: &'static str,
    pub takes: Takes,
    /// A proper puzzle, as `rules` text.
    pub example: &'static str,
    /// Adds the rule to a list in its one usual form, given the size. That may take several rules.
    pub settle: fn(Rule, usize, &mut Vec<Rule>) -> Planned,
    pub constrain: fn(&Rule, &mut Plan) -> Planned,
    pub sketch: fn(&Rule, &mut Sketch),
    /// For a line that nothing but its colour tells from others.
    pub stripe: Option<Stripe>,
}

impl Descriptor {
    /// What most kinds leave as it is.
    pub const USUAL: Descriptor = Descriptor {
        id: "",
        aliases: &[],
        sure_names: &[],
        common_names: &[],
        label: None,
        noun: "",
        stems: "",
        sentence: "",
        own_sentence: |_| None,
        usage: "",
        takes: Takes::NOTHING,
        example: "",
        settle: |rule, _, rules| {
            rules.push(rule);
            Ok(())
        },
        constrain: |_, _| Ok(()),
        sketch: |_, _| {},
        stripe: None,
    };
}

/// How many numbers a rule takes, how many groups of cells, and how many cells in each.
pub(super) struct Takes {
    pub values: RangeInclusive<usize>,
    pub groups: RangeInclusive<usize>,
    pub cells: RangeInclusive<usize>,
    /// Whether the order of the cells and of the groups means anything.
    pub is_ordered: bool,
}

pub(super) const ANY: usize = usize::MAX;

impl Takes {
    pub const NOTHING: Takes =
        Takes { values: 0..=0, groups: 0..=0, cells: 0..=0, is_ordered: false };
    /// One group of cells, in any order.
    pub const CELLS: Takes = Takes { groups: 1..=1, cells: 1..=ANY, ..Takes::NOTHING };
    pub const LINE: Takes = Takes { cells: 2..=ANY, is_ordered: true, ..Takes::CELLS };
}

/// A kind of [`Rule`], such as `anti-knight`. It displays as its id.
///
/// ```
/// let kind: ninefold::RuleKind = "Hyper".parse()?;
/// assert_eq!(kind.id(), "windoku");
/// # Ok::<(), ninefold::RuleError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RuleKind(pub(super) u8);

impl RuleKind {
    /// Every kind.
    pub fn all() -> impl Iterator<Item = RuleKind> {
        (0..REGISTRY.len() as u8).map(RuleKind)
    }

    /// Its permanent name in text, options and JSON.
    pub fn id(self) -> &'static str {
        self.descriptor().id
    }

    /// What it asks, in a sentence for players.
    pub fn sentence(self) -> String {
        let Descriptor { sentence, stripe, .. } = self.descriptor();
        sentence
            .replace("{line}", &format!("{} line", stripe.as_ref().map_or("", |it| it.color_name)))
    }

    /// How a line of the `rules` format writes it, such as `extra-region CELLS`.
    pub fn usage(self) -> String {
        format!("{} {}", self.id(), self.descriptor().usage).trim_end().to_owned()
    }

    /// A puzzle with one solution that has it.
    pub fn example(self) -> Puzzle {
        self.descriptor().example.parse().expect("the examples are tested")
    }

    /// Whether a rule of this kind is complete without numbers or cells.
    pub(crate) fn stands_alone(self) -> bool {
        let Takes { values, groups, .. } = &self.descriptor().takes;
        values.contains(&0) && groups.contains(&0)
    }

    pub(crate) fn stripe_color(self) -> Option<u32> {
        self.descriptor().stripe.as_ref().map(|stripe| stripe.color)
    }

    pub(crate) fn takes_values(self) -> bool {
        *self.descriptor().takes.values.end() > 0
    }

    pub(crate) fn stems(self) -> impl Iterator<Item = &'static str> + Clone {
        self.descriptor().stems.split_ascii_whitespace()
    }

    /// Its id, and what else a line of rules may call it.
    pub(crate) fn names(self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.id()).chain(self.descriptor().aliases.iter().copied())
    }

    pub(crate) fn sure_names(self) -> &'static [&'static str] {
        self.descriptor().sure_names
    }

    pub(crate) fn common_names(self) -> &'static [&'static str] {
        self.descriptor().common_names
    }

    pub(super) fn descriptor(self) -> &'static Descriptor {
        REGISTRY[usize::from(self.0)]
    }
}

#[doc(hidden)]
impl RuleKind {
    /// Whether a rule of this kind names cells.
    pub fn takes_cells(self) -> bool {
        !self.descriptor().takes.groups.contains(&0)
    }

    pub fn has_noun(self) -> bool {
        !self.descriptor().noun.is_empty()
    }

    pub fn label(self) -> Option<&'static str> {
        self.descriptor().label
    }
}

impl fmt::Display for RuleKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.id())
    }
}

impl fmt::Debug for RuleKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Letter case, hyphens, underscores and spaces make no difference.
impl FromStr for RuleKind {
    type Err = RuleError;

    fn from_str(name: &str) -> Result<RuleKind, RuleError> {
        fn letters(name: &str) -> String {
            name.chars()
                .filter(|it| !"-_ ".contains(*it))
                .map(|it| it.to_ascii_lowercase())
                .collect()
        }
        static BY_LETTERS: LazyLock<BTreeMap<String, RuleKind>> = LazyLock::new(|| {
            let names = |kind: RuleKind| kind.names().map(move |name| (letters(name), kind));
            RuleKind::all().flat_map(names).collect()
        });
        let unknown = || {
            RuleError(format!("unknown rule `{:.40}`; `ninefold rules` lists them", name.trim()))
        };
        BY_LETTERS.get(&letters(name.trim())).copied().ok_or_else(unknown)
    }
}
