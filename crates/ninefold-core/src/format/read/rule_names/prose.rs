//! Judges a statement of a puzzle's rules.

use super::lexicon::has_ordinary_word;
use super::words::{LONGEST_NAME, has, words};
use crate::rules::{RuleKind, Rules};

/// The words that are needed to state the usual rules, and that state no others.
const USUAL_WORDS: &str = "a all allowed and any appear appears applies apply are be \
    block blocks box boxes can cannot cell cells classic column columns contain contains different \
    digit digits do does don duplicates each empty every exactly false fill from grid in into is it \
    just may more must nine no none nor normal not null number numbers occur occurs of once one only \
    or place plain region regular repeat repeated repeats row rows rules s so standard such sudoku t \
    than that the there through to twice vanilla with within without \
    basic blank by complete default distinct duplicate enter filled has have missing original \
    placed put regions should square squares sub subgrid subgrids three time traditional unique \
    use used using usual";

/// The stems of the words with which variants are described.
const VARIANT_STEMS: &str = "addition adjacent anti apart arrow between cage chess circle clone \
    consecutive diagonal difference differs disjoint dot equal even extra fog greater grey hyper \
    entrop increas index irregular jigsaw killer king knight kropki less line lockout lunchbox magic modul multipl nabner neighbo odd orthogonal outside \
    palindrom parity position prime product queen ratio renban sandwich shaded skyscraper sum thermo total \
    touch whisper windoku xv zipper";

/// What may stand between a "no" and the end of its clause, besides the stems, if the clause only
/// denies further rules.
const DENIED_WORDS: &str = "and any applies apply are at all clues constraint constraints else exist \
    fancy further here involved is markings more move needed nor of or other puzzle required \
    restriction restrictions rule rules s special the this in tricks twists used variant variants";

/// What a rule speaks of.
const SUBJECTS: &str = "cell cells digit digits number numbers square squares diagonal diagonals";
/// The verbs with which a rule asks something.
const VERBS: &str = "add adds appear are cannot contain contains differ form have hold holds increase \
    increases may must repeat rise sum sums";

/// The stems of the words that show a sentence to be a rule, though it names none.
const TELLING_STEMS: &str = "adjacent circle gray grey increas neighbo orthogonal shaded touch";

/// What a statement of the rules asks.
#[derive(PartialEq, Eq)]
pub(crate) enum Prose {
    /// It states only the usual rules.
    Usual,
    /// It has a few other words too, but they ask nothing of the digits.
    Unusual,
    /// It asks something in words that no known rule is described with.
    Unknown,
    /// It describes a variant.
    Variant,
}

impl Prose {
    pub fn of(text: &str) -> Prose {
        let stated = stated(text);
        let has_pair =
            |first, second| stated.windows(2).any(|pair| pair[0] == first && pair[1] == second);
        let is_variant = stated.iter().any(|word| is_variant_word(word))
            || has_pair("differ", "by")
            || has_pair("same", "place");
        // A few words, such as "wormhole", are a name rather than a sentence.
        let is_name = words(text).len() <= LONGEST_NAME && !has_ordinary_word(text);
        // So many strange words may be rules in another language.
        let is_strange = |word: &&String| !is_usual_word(word) && !has_ordinary_word(word);
        let is_foreign = stated.iter().filter(is_strange).count() > 2;
        if is_variant {
            Prose::Variant
        } else if stated.iter().all(|word| is_usual_word(word)) {
            Prose::Usual
        } else if is_name || is_foreign || text.split(['.', '!', '\n']).any(is_strange_demand) {
            Prose::Unknown
        } else {
            Prose::Unusual
        }
    }
}

/// Whether the text speaks of a rule which the puzzle does not have. If the puzzle has only the usual
/// rules, any unusual word counts.
pub(super) fn says_more(text: &str, rules: &Rules) -> bool {
    if rules.is_plain() {
        return Prose::of(text) != Prose::Usual;
    }
    let words = stated(&without_own_sentences(text, rules));
    words.iter().any(|word| is_variant_word(word) && !describes(word, rules))
}

/// Removes the sentences that ninefold itself writes for these rules.
fn without_own_sentences(text: &str, rules: &Rules) -> String {
    let mut text = text.to_owned();
    for sentence in rules.sentences() {
        text = text.replace(&sentence, "");
    }
    text
}

/// Whether these words are a sentence that asks something of the digits.
pub(super) fn is_demand(words: &[String]) -> bool {
    let has_any = |list| words.iter().any(|word| has(list, word));
    words.len() > 3 && has_any(SUBJECTS) && has_any(VERBS)
}

/// The kinds of rule that a demand may mean, if it names none but has a word that gives it away, as
/// "Digits increase along grey lines" does.
pub(super) fn kinds_demanded(words: &[String]) -> Option<Vec<RuleKind>> {
    let word = words.iter().find(|word| starts_with_any(word, TELLING_STEMS))?;
    let uses_word = |kind: &RuleKind| kind.stems().any(|stem| is_stem_of(stem, word));
    Some(RuleKind::all().filter(uses_word).collect())
}

/// Whether a sentence about the digits has two unusual words. One may be a matter of style.
fn is_strange_demand(sentence: &str) -> bool {
    let stated = stated(sentence);
    let unusual = stated.iter().filter(|word| !is_usual_word(word)).count();
    unusual >= 2 && stated.iter().any(|word| has(SUBJECTS, word))
}

/// Whether a word is one with which people describe any of these rules.
fn describes(word: &str, rules: &Rules) -> bool {
    let word = word.trim_start_matches("anti");
    let mut stems = RuleKind::all().filter(|&kind| rules.has(kind)).flat_map(RuleKind::stems);
    word.is_empty() || stems.any(|stem| is_stem_of(stem, word))
}

fn is_stem_of(stem: &str, word: &str) -> bool {
    if stem.len() == 1 { word == stem } else { word.starts_with(stem) }
}

/// The words of the text, without those that only deny a rule.
fn stated(text: &str) -> Vec<String> {
    // A sandwich also lies "between 1 and 9", but has a sum.
    let text = text.to_lowercase().replace("between 1 and 9", "");
    let clauses = text.split(['.', ',', ';', ':', '!', '(', ')', '\n']);
    clauses.flat_map(|clause| without_denial(words(clause))).collect()
}

fn is_variant_word(word: &str) -> bool {
    starts_with_any(word, VARIANT_STEMS)
}

fn is_usual_word(word: &str) -> bool {
    has(USUAL_WORDS, word) || is_measure(word)
}

fn starts_with_any(word: &str, stems: &str) -> bool {
    stems.split_ascii_whitespace().any(|stem| word.starts_with(stem))
}

/// Whether the word is a size, such as `16` or `2x3`.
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
