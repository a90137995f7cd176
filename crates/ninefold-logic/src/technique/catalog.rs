//! Techniques as users name and choose them.

use std::fmt;
use std::str::FromStr;

use ninefold_base::{Budget, Geometry};
use ninefold_core::Puzzle;

use super::{Descriptor, Figure, Flow, REGISTRY, Report};
use crate::position::Position;

/// A way of reasoning that a person can follow. It displays as its id.
///
/// Techniques sort from the easiest to the hardest. Ids are permanent, but that order is not.
///
/// ```
/// let technique: ninefold::Technique = "hidden-single".parse()?;
/// assert_eq!((technique.name(), technique.group()), ("Hidden single", "singles"));
/// # Ok::<(), ninefold::UnknownTechnique>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Technique(u8);

impl Technique {
    /// Every technique, the easiest first.
    pub fn all() -> impl Iterator<Item = Technique> {
        (0..REGISTRY.len() as u8).map(Technique)
    }

    /// Its permanent name in options and JSON, such as `naked-single`.
    pub fn id(self) -> &'static str {
        self.descriptor().id
    }

    /// Its name for people, such as `Naked single`.
    pub fn name(self) -> &'static str {
        self.descriptor().name
    }

    /// The name of its group, such as `singles`.
    pub fn group(self) -> &'static str {
        self.descriptor().group
    }

    /// The idea, in a sentence.
    pub fn summary(self) -> &'static str {
        self.descriptor().summary
    }

    /// A position in which it applies.
    pub fn example(self) -> Puzzle {
        self.descriptor().example.parse().expect("the examples are tested")
    }

    pub(super) const fn at(place: u8) -> Technique {
        Technique(place)
    }

    /// How many classic techniques are easier. Those for variants shift no classic one.
    pub(crate) fn rank(self) -> usize {
        Technique::all()
            .filter(|other| other.is_classic() && other.difficulty() < self.difficulty())
            .count()
    }

    /// Orders techniques as a person tries them. Without pencil marks, a naked single is harder to
    /// see than a hidden one.
    pub(crate) fn difficulty(self) -> u8 {
        match self {
            Technique::HIDDEN_SINGLE => Technique::NAKED_SINGLE.0,
            Technique::NAKED_SINGLE => Technique::HIDDEN_SINGLE.0,
            other => other.0,
        }
    }

    /// Once the budget has run out, it may miss instances.
    pub(crate) fn find<G: Geometry>(
        self,
        position: &Position<G>,
        budget: &Budget,
        report: Report<G>,
    ) -> Flow {
        self.descriptor().find.of::<G>()(position, budget, report)
    }

    pub(super) fn descriptor(self) -> &'static Descriptor {
        REGISTRY[usize::from(self.0)]
    }
}

#[doc(hidden)]
impl Technique {
    pub fn is_single(self) -> bool {
        matches!(self, Technique::NAKED_SINGLE | Technique::HIDDEN_SINGLE)
    }

    /// Whether it can apply to a classic puzzle.
    pub fn is_classic(self) -> bool {
        self.group() != "variants" && !self.reads_clues()
    }

    pub fn reads_clues(self) -> bool {
        self.group() == "clues"
    }

    pub fn figure(self) -> Figure {
        self.descriptor().figure
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.id())
    }
}

impl fmt::Debug for Technique {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Letter case, and spaces or underscores for hyphens, make no difference.
fn as_id(name: &str) -> String {
    name.trim().to_lowercase().replace([' ', '_'], "-").replace("colour", "color")
}

impl FromStr for Technique {
    type Err = UnknownTechnique;

    fn from_str(name: &str) -> Result<Technique, UnknownTechnique> {
        let id = as_id(name);
        let known = Technique::all().find(|technique| {
            technique.id() == id || technique.descriptor().aliases.contains(&&*id)
        });
        known.ok_or_else(|| UnknownTechnique(name.trim().to_owned()))
    }
}

/// A set of techniques. The default is all of them.
///
/// ```
/// let chosen: ninefold::Techniques = "singles".parse()?;
/// assert!(chosen.iter().map(|technique| technique.id()).eq(["naked-single", "hidden-single"]));
/// # Ok::<(), ninefold::UnknownTechnique>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Techniques(u128);

impl Techniques {
    /// Every technique.
    pub fn all() -> Techniques {
        Technique::all().collect()
    }

    /// Whether the set has this technique.
    pub fn contains(&self, technique: Technique) -> bool {
        self.0 >> technique.0 & 1 == 1
    }

    /// Its techniques, the easiest first.
    pub fn iter(&self) -> impl Iterator<Item = Technique> + '_ {
        Technique::all().filter(|&technique| self.contains(technique))
    }
}

impl Default for Techniques {
    fn default() -> Techniques {
        Techniques::all()
    }
}

impl fmt::Debug for Techniques {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl FromIterator<Technique> for Techniques {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Techniques {
        Techniques(techniques.into_iter().fold(0, |bits, technique| bits | 1 << technique.0))
    }
}

/// Reads ids, group names and `all`, separated by commas.
impl FromStr for Techniques {
    type Err = UnknownTechnique;

    fn from_str(list: &str) -> Result<Techniques, UnknownTechnique> {
        let mut chosen = Vec::new();
        for name in list.trim_end_matches([',', ' ']).split(',') {
            let id = as_id(name);
            let group: Vec<_> = Technique::all()
                .filter(|technique| id == "all" || technique.group() == id)
                .collect();
            chosen.extend(if group.is_empty() { vec![name.parse()?] } else { group });
        }
        Ok(chosen.into_iter().collect())
    }
}

/// A name that no technique or group has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown technique `{0}`")]
pub struct UnknownTechnique(String);
