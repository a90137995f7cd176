//! Patterns over the terms of a clause.

use crate::hue::Hue;
use crate::stem::stem;

const GAP: &str = "..";

/// Some sequences of terms, of which a clause must have one. `Wording` has the notation.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pattern {
    alternatives: Vec<Vec<String>>,
}

impl Pattern {
    pub fn new(text: &str) -> Pattern {
        let sequence = |text: &str| text.split_whitespace().map(stem).collect();
        Pattern {
            alternatives: text.split('|').filter(|text| !text.is_empty()).map(sequence).collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.alternatives.is_empty()
    }

    /// Every term that it names.
    pub fn terms(&self) -> impl Iterator<Item = &String> {
        self.alternatives.iter().flatten().filter(|term| *term != GAP)
    }

    /// The places of the terms that match its first matching alternative.
    pub fn find(&self, terms: &[String], size: usize) -> Option<Vec<usize>> {
        self.alternatives.iter().find_map(|sequence| find_from(0, sequence, terms, size))
    }

    /// The length of the longest alternative with which the terms start. It must have no gap.
    pub fn prefix_of(&self, terms: &[String]) -> Option<usize> {
        let prefixes = self.alternatives.iter().filter(|sequence| terms.starts_with(sequence));
        prefixes.map(Vec::len).max()
    }
}

/// Taking the earliest match of each stretch between gaps loses no match of the whole.
fn find_from(
    mut start: usize,
    sequence: &[String],
    terms: &[String],
    size: usize,
) -> Option<Vec<usize>> {
    let mut places = Vec::new();
    for stretch in sequence.split(|term| term == GAP) {
        let matches = |window: &[String]| {
            stretch.iter().zip(window).all(|(wanted, term)| fits(wanted, term, size))
        };
        start += terms[start..].windows(stretch.len()).position(matches)?;
        places.extend(start..start + stretch.len());
        start += stretch.len();
    }
    Some(places)
}

/// Whether a term of a clause is the one that a pattern or a vocabulary has.
pub(crate) fn fits(wanted: &str, term: &str, size: usize) -> bool {
    match wanted {
        "#" => number(term).is_some(),
        "$" => term.parse() == Ok(size),
        "@" => hue(term).is_some(),
        _ => wanted == term,
    }
}

/// "One" and "two" stay words, since they mostly count cells.
pub(crate) fn number(term: &str) -> Option<i32> {
    match term {
        "one" => Some(1),
        "two" => Some(2),
        _ => term.parse().ok(),
    }
}

pub(crate) fn hue(term: &str) -> Option<Hue> {
    // Stemming takes a final `e` off.
    Hue::ALL.into_iter().find(|hue| hue.name().trim_end_matches('e') == term)
}
