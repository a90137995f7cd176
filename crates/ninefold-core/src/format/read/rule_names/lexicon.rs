//! The words that name rules, gathered from the rules' own declarations, and the words that do not.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use super::words::{has, words};
use crate::rules::RuleKind;

/// How surely a name in a title means a variant.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Strength {
    /// An id such as `odd` or `between`. It counts only in a title that is little more than "Odd Sudoku".
    Weak,
    /// A name such as `killer`. It counts alone, or beside "Sudoku".
    Common,
    /// A name such as `windoku`. It counts anywhere.
    Sure,
}

pub(super) struct Name {
    pub strength: Strength,
    /// The kinds of rule that it may mean.
    pub kinds: Vec<RuleKind>,
}

/// Well-known variants that no rule here can state.
const UNSUPPORTED: [(Strength, &str); 3] = [
    (Strength::Sure, "antiqueen chaosconstruction"),
    (Strength::Common, "samurai gattai toroidal rossini yinyang doubler"),
    (Strength::Weak, "battleship frame magicsquare outside"),
];

/// Words of a caption, a credit or a solver's log. No rule is named with them.
const REMARKS: &str = "answer answers april august author beginner brutal bye chain challenging \
    classic clue clues copyright created cycle date december diabolical difficult difficulty done \
    easy end enjoy eof evil example expert extreme february fiendish finished friday generated \
    gentle given givens good grid hard impossible insane intermediate january july june level luck \
    march may medium mild minimal moderate monday next normal note notes november october ok page \
    plain published puzzle puzzles rated rating regular rules saturday september simple single \
    solutions solved source standard sudoku sunday symmetric symmetry test thanks thursday time \
    todo tough tricky tuesday unique unsolved vanilla very wednesday";

/// How a hint or a step of a solver's log starts.
const ADVICE: &str = "backdoor hidden hint hints naked solution start step stuck swordfish \
    try wing";

/// Words that make a sentence of a line.
const FUNCTION_WORDS: &str = "a an are as at be by can for from has have i in is it my of on that \
    the this to was with you";

/// Every name, keyed by its letters alone, since people write `anti-knight`, `Anti Knight` and
/// `antiknight`.
static NAMES: LazyLock<BTreeMap<String, Name>> = LazyLock::new(|| {
    let mut names = BTreeMap::new();
    let mut add = |name: &str, strength: Strength, kind: Option<RuleKind>| {
        let known =
            names.entry(words(name).concat()).or_insert(Name { strength, kinds: Vec::new() });
        known.strength = known.strength.max(strength);
        known.kinds.extend(kind);
    };
    for kind in RuleKind::all() {
        for (name, strength) in declared_names(kind) {
            add(name, strength, Some(kind));
        }
    }
    for (strength, list) in UNSUPPORTED {
        for name in list.split_ascii_whitespace() {
            add(name, strength, None);
        }
    }
    names
});

fn declared_names(kind: RuleKind) -> Vec<(&'static str, Strength)> {
    // A kind with no label, such as `boxes`, makes no variant.
    let Some(label) = kind.label() else { return Vec::new() };
    let is_common = |name: &str| kind.common_names().iter().any(|common| common.starts_with(name));
    // A name such as `one-of` is also a piece of many a sentence.
    let is_compound = |name: &str| name.contains('-') && !name.split('-').any(is_function_word);
    let compounds = kind.names().filter(|name| is_compound(name) && !is_common(name));
    let sure = compounds.chain(kind.sure_names().iter().copied());
    let mut names = vec![(kind.id(), Strength::Weak), (label, Strength::Weak)];
    names.extend(kind.common_names().iter().map(|&name| (name, Strength::Common)));
    names.extend(sure.map(|name| (name, Strength::Sure)));
    names
}

/// What these letters name, in the singular or the plural.
pub(super) fn look_up(letters: &str) -> Option<Name> {
    let plural = format!("{letters}s");
    let singulars = ["s", "es"].map(|ending| letters.strip_suffix(ending));
    // "vs" is not the plural of `v`.
    let other_forms = singulars.into_iter().flatten().chain([plural.as_str()]);
    let forms = other_forms.filter(|form| form.len() > 2).chain([letters]);
    let mut found: Option<Name> = None;
    for name in forms.filter_map(|form| NAMES.get(form)) {
        let merged = found.get_or_insert(Name { strength: name.strength, kinds: Vec::new() });
        merged.strength = merged.strength.max(name.strength);
        merged.kinds.extend(&name.kinds);
    }
    found
}

/// Whether these letters, in lower case, name a rule. A lone `x` or `v` may be anything.
pub(crate) fn is_name(letters: &str) -> bool {
    letters.len() > 1 && look_up(letters).is_some()
}

/// The kinds that these letters mean, if they are a common or a sure name. A weak one such as `odd`
/// gives `None`.
pub(crate) fn kinds_named(letters: &str) -> Option<Vec<RuleKind>> {
    look_up(letters).filter(|name| name.strength > Strength::Weak).map(|name| name.kinds)
}

/// Whether the text has a word that no rule is named with. Words joined by a hyphen count as one.
pub(crate) fn has_ordinary_word(text: &str) -> bool {
    static ORDINARY: LazyLock<BTreeSet<&str>> = LazyLock::new(|| {
        [REMARKS, ADVICE, FUNCTION_WORDS]
            .into_iter()
            .flat_map(str::split_ascii_whitespace)
            .collect()
    });
    let lowered = text.to_lowercase();
    let mut words = lowered.split(|sign: char| !sign.is_alphanumeric() && sign != '-');
    words.any(|word| ORDINARY.contains(word))
}

/// Whether a line with these words tells how to solve, rather than what the rules are.
pub(crate) fn is_advice(words: &[String]) -> bool {
    words.iter().take(2).any(|word| has(ADVICE, word))
}

pub(crate) fn is_function_word(word: &str) -> bool {
    has(FUNCTION_WORDS, word)
}

/// The kind whose name this text misses by a typing error or two.
pub(crate) fn nearest_rule(text: &str) -> Option<RuleKind> {
    static SPELLINGS: LazyLock<Vec<(String, RuleKind)>> = LazyLock::new(|| {
        let spellings = |kind: RuleKind| kind.names().map(move |name| (words(name).concat(), kind));
        RuleKind::all().flat_map(spellings).collect()
    });
    let typed = words(text).concat();
    // A short word is one typing error from many others.
    let allowed_typos = match typed.len() {
        0..=3 => return None,
        4..=8 => 1,
        _ => 2,
    };
    let alike = SPELLINGS.iter().filter(|(name, _)| name.len().abs_diff(typed.len()) <= 2);
    let (typos, kind) =
        alike.map(|(name, kind)| (strsim::osa_distance(name, &typed), *kind)).min()?;
    (typos <= allowed_typos).then_some(kind)
}

/// The variant that the site and path of a Sudoku's link name. Their words run together, so only
/// long names are looked for, and none that starts or ends with "sudoku".
pub(crate) fn variant_in_address(address: &str) -> Option<&'static str> {
    const SHORTEST: usize = 6;
    let letters = words(address).concat();
    let is_telling = |(text, name): &(&String, &Name)| {
        name.strength > Strength::Weak && text.len() >= SHORTEST && !text.contains("sudoku")
    };
    let names = NAMES.iter().filter(is_telling).map(|(text, _)| text.as_str());
    names.filter(|name| letters.contains(name)).max_by_key(|name| name.len())
}
