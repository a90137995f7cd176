//! Tells when the words around a puzzle speak of a rule that its grid does not show.
//!
//! To answer such a puzzle without that rule would be a silent misread. But "killer" is also a word
//! for hard, and "diagonal" for a symmetry, so a word counts by the company that it keeps.

mod doubt;
mod lexicon;
mod prose;
mod titles;

pub(super) use doubt::Doubt;
pub(super) use lexicon::{
    has_ordinary_word, is_advice, is_function_word, is_name, kinds_named, nearest_rule,
    variant_in_address,
};
pub(super) use prose::{Prose, says_more};
pub(super) use titles::{doubts_in, says_classic, size_in};

/// The most words in a rule's name, as in "all white dots" or "knight's move".
pub(super) const LONGEST_NAME: usize = 3;

/// The runs of letters and digits, in lower case.
pub(super) fn words(text: &str) -> Vec<String> {
    let runs = text.split(|symbol: char| !symbol.is_alphanumeric());
    runs.filter(|run| !run.is_empty()).map(str::to_lowercase).collect()
}

/// Whether the text has enough letters in a row to name anything.
pub(super) fn has_word(text: &str) -> bool {
    text.as_bytes().windows(3).any(|run| run.iter().all(u8::is_ascii_alphabetic))
}

/// Whether a list, parted by spaces, has this word.
pub(super) fn has(list: &str, word: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| listed == word)
}
