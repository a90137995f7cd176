//! Finds the wordings that a clause matches.

use ninefold_base::CompactSort;

use crate::clause::Clause;
use crate::figure::Figure;
use crate::hue::Hue;
use crate::neutral;
use crate::pattern::{self, Pattern, fits};
use crate::stem::stem;
use crate::terms::{self, stems};
use crate::wording::Wording;

/// With one of these, a clue does not mean what its own sentence says. None is ever taken for a misspelling.
pub(crate) const TRAPS: &str =
    "doubler|halver|negator|tripler|liar|lying|wrogn|false|invalid|cipher|toroidal";

/// A shorter word is too near to others for a misspelling of it to be known.
const SHORTEST_CORRECTED: usize = 5;

/// The wordings of every kind of rule, ready for matching.
pub struct Lexicon {
    pub(crate) entries: Vec<Entry>,
    /// Every stem that any table has, sorted.
    known: Vec<String>,
}

pub(crate) struct Entry {
    /// The id of the kind, or `None` for a sentence that adds no rule.
    pub kind: Option<&'static str>,
    pub wording: &'static Wording,
    names: Pattern,
    needs: Vec<Pattern>,
    unless: Pattern,
    vocabulary: Vec<String>,
    subjects: Vec<Subject>,
}

/// A figure that a wording can be about.
struct Subject {
    figure: Figure,
    nouns: Pattern,
    vocabulary: Vec<String>,
}

/// A wording that a clause matches.
#[derive(Clone)]
pub(crate) struct Hit<'a> {
    pub entry: &'a Entry,
    subject: &'a Subject,
    /// Whether the clause describes the rule, and does not only name it.
    pub is_described: bool,
    /// Whether the figure is that of the sentence before.
    pub is_subject_inherited: bool,
    /// The terms that made it match, and that name its figure.
    evidence: Vec<String>,
    /// The places in the clause of the terms that made it match.
    pub places: Vec<usize>,
}

impl Lexicon {
    /// Each wording that states a rule, with the id of its kind.
    pub fn wordings(&self) -> impl Iterator<Item = (&'static str, &'static Wording)> {
        self.entries.iter().filter_map(|entry| Some((entry.kind?, entry.wording)))
    }

    /// Takes each wording with the id of its kind.
    pub fn new(wordings: &mut dyn Iterator<Item = (&'static str, &'static Wording)>) -> Lexicon {
        let mut entries =
            Vec::from_iter(wordings.map(|(kind, wording)| Entry::new(Some(kind), wording)));
        entries.extend(neutral::WORDINGS.iter().map(|wording| Entry::new(None, wording)));
        let mut known = Vec::from_iter(terms::known_stems().cloned());
        known.extend(Pattern::new(TRAPS).terms().cloned());
        known.extend(Hue::ALL.map(|hue| stem(hue.name())));
        for entry in &entries {
            known.extend_from_slice(&entry.vocabulary);
            known.extend(entry.subjects.iter().flat_map(|subject| subject.vocabulary.clone()));
        }
        known.compact_sort();
        known.dedup();
        Lexicon { entries, known }
    }

    /// The terms of a text. If it is asked for, misspelt words are put right and nicknames are dropped.
    pub(crate) fn clause(&self, text: &str, size: usize, corrects_spelling: bool) -> Clause {
        let mut words = terms::words(text);
        if corrects_spelling {
            for word in &mut words {
                if let Some(meant) = self.correction(word) {
                    word.clone_from(meant);
                }
            }
        }
        let mut terms = terms::terms(words);
        if corrects_spelling {
            self.drop_nicknames(&mut terms);
        }
        Clause { terms, size }
    }

    /// Whether no table has a word.
    pub(crate) fn is_strange(&self, word: &String) -> bool {
        self.known.binary_search(word).is_err() && !word.contains(char::is_numeric)
    }

    /// Drops a strange word that stands between a colour and a figure, as in "the green vine line".
    fn drop_nicknames(&self, terms: &mut Vec<String>) {
        let nouns = stems("line dot circle");
        for place in (1..terms.len().saturating_sub(1)).rev() {
            let is_before_figure = nouns.contains(&terms[place + 1]);
            if is_before_figure
                && pattern::hue(&terms[place - 1]).is_some()
                && self.is_strange(&terms[place])
            {
                terms.remove(place);
            }
        }
    }

    /// The known word that is one slip of the keyboard away from an unknown one.
    fn correction(&self, word: &String) -> Option<&String> {
        if word.len() < SHORTEST_CORRECTED || self.known.binary_search(word).is_ok() {
            return None;
        }
        self.known.iter().find(|known| {
            known.as_bytes()[0] == word.as_bytes()[0]
                && known.len() >= SHORTEST_CORRECTED
                && known.len().abs_diff(word.len()) <= 1
                && strsim::osa_distance(known, word) == 1
        })
    }

    /// The wordings that a clause matches, without those that are only a part of another. `context` has the
    /// terms from which a clause that names no figure takes it.
    pub(crate) fn hits(&self, clause: &Clause, context: &Clause) -> Vec<Hit<'_>> {
        let mut hits =
            Vec::from_iter(self.entries.iter().filter_map(|entry| entry.hit(clause, context)));
        // The weakest go first, so that of wordings which explain each other the best is left.
        hits.reverse();
        hits.compact_sort_by_cached_key(|hit| hit.rank(clause));
        let mut index = 0;
        while index < hits.len() {
            let hit = hits.remove(index);
            let explains = |other: &Hit| {
                other.entry.kind.is_some()
                    && !other.is_sibling_of(&hit)
                    && other.explains(&hit, clause.size)
            };
            if hit.entry.kind.is_none() || !hits.iter().any(explains) {
                hits.insert(index, hit);
                index += 1;
            }
        }
        hits
    }
}

impl Entry {
    fn new(kind: Option<&'static str>, wording: &'static Wording) -> Entry {
        let names = Pattern::new(wording.names);
        let needs = Vec::from_iter(wording.needs.iter().map(|pattern| Pattern::new(pattern)));
        let mut vocabulary = stems(wording.words);
        vocabulary.extend(needs.iter().chain([&names]).flat_map(Pattern::terms).cloned());
        let subject = |&figure: &Figure| {
            let nouns = Pattern::new(figure.nouns());
            let mut vocabulary = stems(figure.words());
            vocabulary.extend(nouns.terms().cloned());
            Subject { figure, nouns, vocabulary }
        };
        let subjects = wording.figures.iter().map(subject).collect();
        Entry {
            kind,
            wording,
            names,
            needs,
            unless: Pattern::new(wording.unless),
            vocabulary,
            subjects,
        }
    }

    fn hit(&self, clause: &Clause, context: &Clause) -> Option<Hit<'_>> {
        let find = |pattern: &Pattern| pattern.find(&clause.terms, clause.size);
        let name = find(&self.names);
        let description: Option<Vec<_>> = self.needs.iter().map(find).collect();
        let description = description.filter(|places| !places.is_empty());
        if (name.is_none() && description.is_none()) || clause.matches(&self.unless) {
            return None;
        }
        let own = self.subjects.iter().find(|subject| {
            clause.matches(&subject.nouns) && !(subject.figure.is_vague() && clause.names_figure())
        });
        let inherited = self.subjects.iter().find(|subject| {
            subject.figure.is_drawn() && context.matches(&subject.nouns) && !clause.names_figure()
        });
        let implied =
            self.subjects.iter().find(|subject| name.is_some() || subject.nouns.is_empty());
        let places =
            Vec::from_iter(name.iter().chain(description.iter().flatten()).flatten().copied());
        let noun = own.and_then(|subject| find(&subject.nouns)).unwrap_or_default();
        Some(Hit {
            entry: self,
            subject: own.or(inherited).or(implied)?,
            is_described: description.is_some(),
            is_subject_inherited: own.is_none() && inherited.is_some(),
            evidence: places
                .iter()
                .chain(&noun)
                .map(|&place| clause.terms[place].clone())
                .collect(),
            places,
        })
    }
}

impl Hit<'_> {
    pub fn figure(&self) -> Figure {
        self.subject.figure
    }

    /// Whether a sentence that states this rule may use the term.
    pub fn knows(&self, term: &str, size: usize) -> bool {
        let vocabulary = self.entry.vocabulary.iter().chain(&self.subject.vocabulary);
        vocabulary.chain(terms::harmless()).any(|known| fits(known, term, size))
    }

    /// Whether all that made another wording match may be said of this one, as "sum" may be said of a zipper.
    pub fn explains(&self, other: &Hit, size: usize) -> bool {
        other.evidence.iter().all(|term| self.knows(term, size))
    }

    /// Whether the same words may state both, as "Kropki" does for both colours of dot.
    fn is_sibling_of(&self, other: &Hit) -> bool {
        self.entry.wording.family.is_some()
            && self.entry.wording.family == other.entry.wording.family
    }

    /// Of two wordings that explain each other, the one with the higher rank is meant.
    fn rank(&self, clause: &Clause) -> (usize, usize) {
        let known = clause.terms.iter().filter(|term| self.knows(term, clause.size)).count();
        (known, self.evidence.len())
    }
}
