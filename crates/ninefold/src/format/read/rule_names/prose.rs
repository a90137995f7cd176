//! Judges a statement of a puzzle's rules.

use super::{has, is_among, words};
use crate::rules::Rules;

/// Enough to state the usual rules, and no others.
const USUAL_WORDS: &str = "a all allowed and any appear appears applies apply are be \
    block blocks box boxes can cannot cell cells classic column columns contain contains different \
    digit digits do does don duplicates each empty every exactly false fill from grid in into is it \
    just may more must nine no none nor normal not null number numbers occur occurs of once one only \
    or place plain region regular repeat repeated repeats row rows rules s so standard such sudoku t \
    than that the there through to twice vanilla with within without";

/// How the words start that variants are described with.
const VARIANT_STEMS: &str = "addition adjacent anti apart arrow between cage chess circle clone \
    consecutive diagonal difference differs disjoint dot equal even extra fog greater grey hyper \
    entrop increas index irregular jigsaw killer king knight kropki less line magic modul multipl nabner neighbo odd orthogonal outside \
    palindrom parity position prime product queen ratio renban sandwich shaded skyscraper sum thermo total \
    touch whisper windoku xv zipper";

/// What may stand between a "no" and the end of its clause, besides the stems, if the clause only
/// denies further rules.
const DENIED_WORDS: &str = "and any applies apply are at all clues constraint constraints else exist \
    fancy further here involved is markings more move needed nor of or other puzzle required \
    restriction restrictions rule rules s special the this in tricks twists used variant variants";

pub(super) enum Prose {
    Usual,
    Unusual,
    Variant,
}

pub(super) fn judge(text: &str) -> Prose {
    let stated = stated(text);
    let has_pair =
        |first, second| stated.windows(2).any(|pair| pair[0] == first && pair[1] == second);
    let is_variant = stated.iter().any(|word| is_variant_word(word))
        || has_pair("differ", "by")
        || has_pair("same", "place");
    if is_variant {
        Prose::Variant
    } else if stated.iter().all(|word| has(USUAL_WORDS, word) || is_measure(word)) {
        Prose::Usual
    } else {
        Prose::Unusual
    }
}

/// Whether it speaks of a rule which the puzzle does not have. With no further rule, any unusual word does.
pub(crate) fn says_more(text: &str, rules: &Rules) -> bool {
    match rules.is_plain() {
        true => !matches!(judge(text), Prose::Usual),
        false => stated(text).iter().any(|word| is_variant_word(word) && !is_among(word, rules)),
    }
}

fn stated(text: &str) -> Vec<String> {
    // A sandwich also lies "between 1 and 9", but has a sum.
    let text = text.to_lowercase().replace("between 1 and 9", "");
    let clauses = text.split(['.', ',', ';', ':', '!', '(', ')', '\n']);
    clauses.flat_map(|clause| without_denial(words(clause))).collect()
}

fn is_variant_word(word: &str) -> bool {
    VARIANT_STEMS.split_ascii_whitespace().any(|stem| word.starts_with(stem))
}

/// Such as `16` or `2x3`.
fn is_measure(word: &str) -> bool {
    word.split('x').all(|number| number.parse::<u8>().is_ok_and(|number| number <= 25))
}

/// Drops an end such as "no additional constraints apply", but not "no diagonal may repeat a digit".
fn without_denial(mut clause: Vec<String>) -> Vec<String> {
    let is_denied = |word: &&String| has(DENIED_WORDS, word) || is_variant_word(word);
    let kept = clause.len() - clause.iter().rev().take_while(is_denied).count();
    if kept > 0 && has("no nothing without", &clause[kept - 1]) {
        clause.truncate(kept - 1);
    }
    clause
}
