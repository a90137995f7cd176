//! A stretch of prose, as its terms.

use std::sync::LazyLock;

use crate::hue::{Tint, Tone};
use crate::pattern::{self, Pattern};

/// A sentence, or a part of one that has a subject of its own.
#[derive(Clone, Debug, Default)]
pub struct Clause {
    pub(crate) terms: Vec<String>,
    /// The size of the grid that it speaks of.
    pub(crate) size: usize,
}

impl Clause {
    /// Whether it matches a pattern.
    pub fn has(&self, pattern: &str) -> bool {
        self.matches(&Pattern::new(pattern))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.terms.is_empty()
    }

    /// The numbers that stand where a pattern has `#`.
    pub fn numbers_in(&self, pattern: &str) -> Vec<i32> {
        let places = Pattern::new(pattern).find(&self.terms, self.size).unwrap_or_default();
        places.into_iter().filter_map(|place| pattern::number(&self.terms[place])).collect()
    }

    /// The first of those.
    pub fn number_in(&self, pattern: &str) -> Option<i32> {
        self.numbers_in(pattern).first().copied()
    }

    /// The list that follows a pattern, such as the 5 and the 15 of "sum to either 5 or 15".
    pub fn list_after(&self, pattern: &str) -> Vec<i32> {
        let places = Pattern::new(pattern).find(&self.terms, self.size).unwrap_or_default();
        let rest = places.last().map_or(&[][..], |last| &self.terms[last + 1..]);
        let is_in_list = |term: &&String| {
            term.parse::<i32>().is_ok()
                || ["or", "and", "not", "either", "exactly", "only"].contains(&term.as_str())
        };
        rest.iter().take_while(is_in_list).filter_map(|term| term.parse().ok()).collect()
    }

    /// Whether it has a subject of its own that is drawn.
    pub(crate) fn names_figure(&self) -> bool {
        static NOUNS: LazyLock<Pattern> = LazyLock::new(|| {
            Pattern::new("arrow|thermo|line|diagonal|outside|cage|dot|circle|square|x|v|knight")
        });
        self.matches(&NOUNS)
    }

    pub(crate) fn starts_with(&self, words: &str) -> bool {
        Pattern::new(words).prefix_of(&self.terms).is_some()
    }

    pub(crate) fn matches(&self, pattern: &Pattern) -> bool {
        pattern.find(&self.terms, self.size).is_some()
    }

    /// The colours that it names.
    pub(crate) fn tints(&self) -> Vec<Tint> {
        let mut tints = Vec::new();
        let mut tone = None;
        for term in &self.terms {
            if let Some(hue) = pattern::hue(term) {
                tints.push(Tint { hue, tone });
            }
            tone = match term.as_str() {
                "light" => Some(Tone::Light),
                "dark" => Some(Tone::Dark),
                _ => None,
            };
        }
        tints
    }
}
