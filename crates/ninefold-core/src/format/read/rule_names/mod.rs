//! Tells when the words around a puzzle speak of a rule that its grid does not show.
//!
//! To answer such a puzzle without that rule would be a silent misread. But "killer" is also a word
//! for hard, and "diagonal" for a symmetry, so the words around a name decide whether it counts.

mod doubt;
mod lexicon;
mod prose;
mod titles;
mod words;

pub(super) use doubt::{Doubt, MOST_DOUBTS};
pub(super) use lexicon::{
    has_ordinary_word, is_advice, is_function_word, is_name, kinds_named, nearest_rule,
    variant_in_address,
};
pub(super) use prose::Prose;
pub(super) use titles::{doubts_in, says_classic, size_in};
pub(super) use words::{LONGEST_NAME, has, has_word, words};
