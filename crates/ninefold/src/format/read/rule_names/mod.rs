//! Tells when the words around a puzzle name a rule that its grid does not show.
//!
//! To answer such a puzzle as classic would be a silent misread. But "killer" is also a word for
//! hard, and "diagonal" for a symmetry, so a word counts by the company that it keeps.

mod fields;
mod prose;
mod titles;

pub(super) use fields::FieldKind;
pub(super) use prose::says_more;
pub(super) use titles::{says_classic, size_in, variant_in_address, variant_in_text};

use crate::rules::{RuleKind, Rules};

/// What a column or field says about the rules. The graver is the greater.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Verdict {
    Classic,
    /// With a warning.
    Unusual(String),
    /// With the evidence.
    Variant(String),
}

/// The runs of letters and digits, in lower case.
fn words(text: &str) -> Vec<String> {
    let runs = text.split(|symbol: char| !symbol.is_alphanumeric());
    runs.filter(|run| !run.is_empty()).map(str::to_lowercase).collect()
}

/// Whether a list, parted by spaces, has this word.
fn has(list: &str, word: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| listed == word)
}

/// Whether a name, or a word of some prose, speaks only of rules that a puzzle has.
pub(super) fn is_among(name: &str, rules: &Rules) -> bool {
    let kinds = RuleKind::all().filter(|&kind| rules.has(kind));
    let stems = Vec::from_iter(kinds.flat_map(RuleKind::stems));
    let is_stated = |word: &str| {
        let is_stem =
            |stem: &str| if stem.len() == 1 { word == stem } else { word.starts_with(stem) };
        word.is_empty() || has(titles::VARIANT_NOUNS, word) || stems.iter().copied().any(is_stem)
    };
    !rules.is_plain() && words(name).iter().all(|word| is_stated(word.trim_start_matches("anti")))
}
