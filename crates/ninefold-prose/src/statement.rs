//! Reads the sentences of a setter's prose in order.

use crate::clause::Clause;
use crate::figure::Figure;
use crate::hue::Tint;
use crate::lexicon::{Hit, Lexicon, names_figure};
use crate::pattern::fits;
use crate::wording::Wording;
use crate::{neutral, sentences, terms};

/// No rule that is known takes a longer sentence, or more sentences. Any beyond these are unread.
const LONGEST_SENTENCE: usize = 600;
const MOST_SENTENCES: usize = 200;

/// What some prose says.
#[derive(Debug, Default)]
pub struct Statement {
    /// The rules that it states, in order.
    pub claims: Vec<Claim>,
    /// The sentences that were not accounted for.
    pub unread: Vec<String>,
    /// The figures on which it lets digits repeat.
    pub repeatable: Vec<Figure>,
    /// Whether a sentence was accounted for only by passing over something, such as a heading or a misspelling.
    /// Such a reading needs a search to bear it out.
    pub is_lenient: bool,
}

/// A rule that a sentence states about some figures.
#[derive(Clone, Debug)]
pub struct Claim {
    /// The id of its kind.
    pub kind: &'static str,
    /// How it was worded.
    pub wording: &'static Wording,
    /// What it is about.
    pub figure: Figure,
    /// The colours of the figures that it is about, or none if it names none.
    pub tints: Vec<Tint>,
    /// The words that state it.
    pub clause: Clause,
    /// Whether the prose describes the rule, and does not only name it.
    pub is_described: bool,
    /// Whether its whole sentence was accounted for. If not, it is only a guess at a part of that.
    pub is_accounted_for: bool,
}

/// A clause with the wordings that it matches.
#[derive(Clone, Default)]
struct Parsed<'a> {
    clause: Clause,
    hits: Vec<Hit<'a>>,
    tints: Vec<Tint>,
    is_accounted_for: bool,
}

impl Parsed<'_> {
    fn states_rule(&self) -> bool {
        self.hits.iter().any(|hit| hit.entry.kind.is_some())
    }
}

struct Reader<'a> {
    lexicon: &'a Lexicon,
    size: usize,
    statement: Statement,
    /// The last clause that stated a rule. The next may go on about it.
    topic: Parsed<'a>,
    /// The wordings of all such clauses so far.
    earlier: Vec<Hit<'a>>,
}

impl Statement {
    /// Reads the prose of a puzzle whose grid has this size.
    pub fn read(prose: &str, size: usize, lexicon: &Lexicon) -> Statement {
        let statement = Statement::default();
        let mut reader =
            Reader { lexicon, size, statement, topic: Parsed::default(), earlier: Vec::new() };
        for (index, sentence) in sentences::split(prose).into_iter().enumerate() {
            let is_within_limits = index < MOST_SENTENCES && sentence.len() <= LONGEST_SENTENCE;
            if !(is_within_limits && reader.read(sentence)) {
                reader.statement.unread.push(sentence.to_owned());
            }
        }
        reader.statement
    }

    /// What the drawings of a puzzle with no prose mean by custom.
    pub fn customary(lexicon: &Lexicon) -> Statement {
        let mut claims = Vec::new();
        for entry in lexicon.entries.iter().filter(|entry| entry.wording.is_customary) {
            claims.extend(entry.kind.map(|kind| Claim {
                kind,
                wording: entry.wording,
                figure: entry.wording.figure(),
                tints: Vec::new(),
                clause: Clause::default(),
                is_described: false,
                is_accounted_for: true,
            }));
        }
        Statement { claims, ..Statement::default() }
    }
}

impl<'a> Reader<'a> {
    /// Takes the claims of a sentence, and returns whether it is accounted for.
    fn read(&mut self, sentence: &str) -> bool {
        let text = sentences::without_examples(sentence);
        let exact = self.parse_sentence(&text, false);
        if is_accounted_for(&exact) && text.len() == sentence.len() {
            self.take(exact, true);
            return true;
        }
        if let Some(lenient) = self.parse_leniently(&text) {
            self.statement.is_lenient = true;
            self.take(lenient, true);
            return true;
        }
        if is_chat(&text, self.size) {
            return true;
        }
        self.take(exact, false);
        false
    }

    /// Tries a sentence with its spelling put right, without its heading, and without what it says twice.
    fn parse_leniently(&self, text: &str) -> Option<Vec<Parsed<'a>>> {
        if self.clause(text, false).has(neutral::TRAPS) {
            return None;
        }
        let shortened = sentences::without_restatements(text);
        for attempt in [text, &shortened] {
            let mut clauses = self.parse_sentence(attempt, true);
            for parsed in &mut clauses {
                parsed.is_accounted_for |= self.is_elaboration(parsed);
            }
            // A restatement of the usual rules may well change them.
            let may_be_shortened = clauses.iter().any(Parsed::states_rule)
                || (clauses[0].clause.terms.is_empty() && self.topic.is_accounted_for);
            if is_accounted_for(&clauses) && (attempt == text || may_be_shortened) {
                return Some(clauses);
            }
            if let Some((heading, body)) = sentences::split_heading(attempt) {
                let clauses = self.parse_clauses(body, &self.heading(heading), true);
                if is_accounted_for(&clauses)
                    && clauses.iter().any(|parsed| !parsed.hits.is_empty())
                {
                    return Some(clauses);
                }
            }
        }
        None
    }

    /// A sentence whose heading is understood is read as one. Else the heading would not say what a bare
    /// "sum to the same" is about.
    fn parse_sentence(&self, text: &str, corrects_spelling: bool) -> Vec<Parsed<'a>> {
        let has_heading = sentences::split_heading(text).is_some();
        let topic = if has_heading { &Parsed::default() } else { &self.topic };
        self.parse_clauses(text, topic, corrects_spelling)
    }

    fn heading(&self, text: &str) -> Parsed<'a> {
        let clause = self.clause(text, true);
        Parsed { tints: clause.tints(), clause, ..Parsed::default() }
    }

    /// Cuts a sentence wherever both sides have a figure and a rule of their own.
    fn parse_clauses(
        &self,
        text: &str,
        topic: &Parsed<'a>,
        corrects_spelling: bool,
    ) -> Vec<Parsed<'a>> {
        let whole = self.parse(text, topic, corrects_spelling);
        if whole.hits.len() < 2 && whole.tints.len() < 2 {
            return vec![whole];
        }
        let stands_alone = |parsed: &Parsed| {
            !parsed.hits.is_empty() && (names_figure(&parsed.clause) || !parsed.states_rule())
        };
        let mut clauses = Vec::new();
        let mut start = 0;
        for end in sentences::clause_starts(text) {
            let first = self.parse(&text[start..end], topic, corrects_spelling);
            if first.is_accounted_for && stands_alone(&first) {
                let rest = self.parse(&text[end..], &Parsed::default(), corrects_spelling);
                if stands_alone(&rest) && rest.states_rule() {
                    clauses.push(first);
                    start = end;
                }
            }
        }
        clauses.push(self.parse(&text[start..], topic, corrects_spelling));
        if is_accounted_for(&clauses) || !whole.is_accounted_for { clauses } else { vec![whole] }
    }

    fn clause(&self, text: &str, corrects_spelling: bool) -> Clause {
        self.lexicon.clause(text, self.size, corrects_spelling)
    }

    fn parse(&self, text: &str, topic: &Parsed<'a>, corrects_spelling: bool) -> Parsed<'a> {
        let clause = self.clause(text, corrects_spelling);
        let mut tints = clause.tints();
        let mut hits = self.lexicon.hits(&clause, &topic.clause);
        let is_known =
            |hits: &[Hit], term: &String| hits.iter().any(|hit| hit.knows(term, self.size));
        let keeps_colors = tints.iter().all(|tint| topic.tints.contains(tint));
        if keeps_colors && clause.terms.iter().all(|term| is_known(&topic.hits, term)) {
            // It goes on describing the rule before it, so a wording that is a part of that adds nothing.
            hits.retain(|hit| {
                hit.entry.kind.is_none()
                    || topic.hits.iter().any(|own| {
                        own.entry.kind == hit.entry.kind
                            || !own.is_described && hit.figure() != Figure::Line
                    })
            });
        }
        let is_about_topic = |hit: &Hit| {
            hit.is_subject_inherited
                || topic.hits.is_empty()
                || (topic.hits.iter().any(|own| own.figure() == hit.figure()) && refers_back(text))
        };
        if tints.is_empty() && hits.iter().any(is_about_topic) {
            tints.clone_from(&topic.tints);
        }
        let is_harmless =
            |term: &String| terms::harmless().iter().any(|known| fits(known, term, self.size));
        let is_accounted_for = if hits.is_empty() {
            clause.terms.iter().all(is_harmless) && clause.terms.len() <= 1
        } else {
            clause.terms.iter().all(|term| is_known(&hits, term))
        };
        Parsed { clause, hits, tints, is_accounted_for }
    }

    /// Whether a clause only uses words with which one earlier rule may be described.
    fn is_elaboration(&self, parsed: &Parsed) -> bool {
        self.earlier.iter().any(|earlier| {
            let hits = || parsed.hits.iter().chain([earlier]);
            parsed.clause.terms.iter().all(|term| hits().any(|hit| hit.knows(term, self.size)))
        })
    }

    fn take(&mut self, clauses: Vec<Parsed<'a>>, is_accounted_for: bool) {
        for parsed in clauses {
            for hit in &parsed.hits {
                if parsed.clause.terms.iter().any(|term| term == "repeatabl") {
                    self.statement.repeatable.push(hit.figure());
                }
                let Some(kind) = hit.entry.kind else { continue };
                self.statement.claims.push(Claim {
                    kind,
                    wording: hit.entry.wording,
                    figure: hit.figure(),
                    tints: parsed.tints.clone(),
                    clause: parsed.clause.clone(),
                    is_described: hit.is_described,
                    is_accounted_for,
                });
                if is_accounted_for {
                    self.earlier.push(hit.clone());
                }
            }
            if parsed.states_rule() || !is_accounted_for {
                self.topic = Parsed { is_accounted_for, ..parsed };
            }
        }
    }
}

fn is_accounted_for(clauses: &[Parsed]) -> bool {
    clauses.iter().all(|parsed| parsed.is_accounted_for)
}

/// Whether a clause speaks of "these lines" or the like.
fn refers_back(text: &str) -> bool {
    ["these ", "those ", "such ", "this line", "the line", "each line", "a line"]
        .iter()
        .any(|words| text.contains(words))
}

fn is_chat(text: &str, size: usize) -> bool {
    let words = Clause { terms: terms::words(text), size };
    words.has(neutral::CHAT) && !words.has(neutral::NOT_CHAT)
}
