//! Whether some wordings account for every term of a clause.

use crate::clause::Clause;
use crate::lexicon::Hit;

/// After "may", these leave a rule as strict as it was.
const AFTER_MAY: &str = "may any|may some order|may arranged|may rearranged|may different|may differ|may vary|\
    may given|may seen|may visible|may read|may split|may broken|may divided|may cut|may hidden|may either|not .. may";

/// A clause that starts so is about only some of the figures.
const PARTIAL_SUBJECTS: [&str; 5] = ["one", "some", "only", "exactly one", "least one"];

/// Digits never repeat in these.
const HOUSE_REPEATS: &str = "repeatable row|repeatable column|repeatable box|repeatable region|repeatable thick box|\
    repeatable each|repeatable any";

/// `hits` are the wordings that the clause matches, and `is_also_known` allows further terms.
///
/// No vocabulary can allow "not" or "may" in a sentence that states a rule, since they would turn it round. They
/// count only as a part of what made a wording match.
pub(crate) fn is_accounted_for(
    clause: &Clause,
    hits: &[Hit],
    is_also_known: &dyn Fn(&String) -> bool,
) -> bool {
    let states_rule = hits.iter().any(|hit| hit.entry.kind.is_some());
    let is_known = |(place, term): (usize, &String)| {
        let is_matched = hits.iter().any(|hit| hit.places.contains(&place));
        let is_in_vocabulary = hits.iter().any(|hit| hit.knows(term, clause.size));
        match term.as_str() {
            _ if is_matched => true,
            "not" => !states_rule && is_in_vocabulary,
            "may" => !states_rule || clause.has(AFTER_MAY),
            _ => is_in_vocabulary || is_also_known(term),
        }
    };
    clause.terms.iter().enumerate().all(is_known)
        && !(states_rule && is_about_only_some(clause))
        && !clause.has(HOUSE_REPEATS)
}

/// Whether a clause starts as "only one cage" does. But "some cages show their sums" is about all that do.
fn is_about_only_some(clause: &Clause) -> bool {
    let subject =
        Clause { terms: clause.terms.iter().take(3).cloned().collect(), size: clause.size };
    let is_partial = PARTIAL_SUBJECTS.iter().any(|words| subject.starts_with(words));
    (is_partial && subject.names_figure() && !clause.has("some cage .. given"))
        || subject.starts_with("two cage")
}
