//! Reads the sentences of a setter's prose in order.

use crate::accounting::is_accounted_for;
use crate::clause::Clause;
use crate::figure::Figure;
use crate::hue::Tint;
use crate::lexicon::{Hit, Lexicon, TRAPS};
use crate::parser::{Parsed, Parser, are_accounted_for};
use crate::remarks::{self, Decoration};
use crate::wording::{Clue, Wording};
use crate::{sentences, terms};

/// No rule that is known takes a longer sentence.
const LONGEST_SENTENCE: usize = 600;
/// The sentences after so many bytes, or so many rules, are unread. The longest real prose has about half as many.
const LONGEST_PROSE: usize = 8000;
const MOST_CLAIMS: usize = 100;

/// A friendly sentence of more words than this might yet hide a rule.
const LONGEST_GREETING: usize = 5;

/// What some prose says.
#[derive(Debug, Default)]
pub struct Statement {
    /// The rules that it states, in order.
    pub claims: Vec<Claim>,
    /// The sentences that were not accounted for.
    pub unread: Vec<String>,
    /// The figures on which it lets digits repeat.
    pub repeatable: Vec<Figure>,
    /// The drawings that it calls decoration.
    pub decorations: Vec<Decoration>,
    /// The first sentence that speaks of boxes, or of the usual rules, and states no other rule.
    pub about_boxes: Option<String>,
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
    /// The sentence that states it, as the setter wrote it.
    pub sentence: String,
    /// The terms of the clause that states it.
    pub clause: Clause,
    /// Whether the prose describes the rule, and does not only name it.
    pub is_described: bool,
    /// Whether its whole sentence was accounted for. If not, it is only a guess at a part of that.
    pub is_accounted_for: bool,
}

impl Claim {
    /// The claim that a wording holds, with no words to qualify it. Custom has an empty sentence.
    pub fn bare(kind: &'static str, wording: &'static Wording, sentence: String) -> Claim {
        Claim {
            kind,
            wording,
            figure: wording.figure(),
            tints: Vec::new(),
            sentence,
            clause: Clause::default(),
            is_described: false,
            is_accounted_for: true,
        }
    }

    /// Whether no sentence states it, and it is only what its figure means by custom.
    pub fn is_customary(&self) -> bool {
        self.sentence.is_empty()
    }

    /// Whether its sentence makes sense only if the puzzle has the figure. One on both colours of dot, for
    /// instance, may stand in a puzzle that has only one.
    pub fn needs_its_figure(&self) -> bool {
        self.is_described && self.wording.family.is_none()
    }

    /// The numbers that its sentence alone gives its rule, in a grid of this size.
    pub fn numbers_without_label(&self, size: usize) -> Option<Vec<i32>> {
        (self.wording.numbers)(&Clue {
            clause: &self.clause,
            label: "",
            length: 0,
            size: size as i32,
        })
    }
}

struct Reader<'a> {
    parser: Parser<'a>,
    statement: Statement,
    /// The last clause that stated a rule. The next may go on about it.
    topic: Parsed<'a>,
    /// The wordings of all such clauses so far.
    earlier: Vec<Hit<'a>>,
}

impl Statement {
    /// Reads the prose of a puzzle whose grid has this size.
    pub fn read(prose: &str, size: usize, lexicon: &Lexicon) -> Statement {
        let parser = Parser { lexicon, size, corrects_spelling: false };
        let statement = Statement::default();
        let mut reader =
            Reader { parser, statement, topic: Parsed::default(), earlier: Vec::new() };
        let mut length = 0;
        for sentence in sentences::split(prose) {
            length += sentence.len();
            let is_within_limits = length <= LONGEST_PROSE
                && sentence.len() <= LONGEST_SENTENCE
                && reader.statement.claims.len() < MOST_CLAIMS;
            if !(is_within_limits && reader.read(sentence)) {
                reader.statement.unread.push(sentence.to_owned());
            }
        }
        let mut statement = reader.statement;
        // Repeats on a figure that no rule is about may contradict a rule that is stated as data.
        let is_claimed = |figure: &Figure| {
            *figure == Figure::Grid || statement.claims.iter().any(|claim| claim.figure == *figure)
        };
        statement.is_lenient |= !statement.repeatable.iter().all(is_claimed);
        statement
    }

    /// What the drawings of a puzzle with no prose mean by custom.
    pub fn customary(lexicon: &Lexicon) -> Statement {
        let customary = lexicon.wordings().filter(|(_, wording)| wording.is_customary);
        let claims =
            customary.map(|(kind, wording)| Claim::bare(kind, wording, String::new())).collect();
        Statement { claims, ..Statement::default() }
    }
}

impl<'a> Reader<'a> {
    /// Takes the claims of a sentence, and returns whether it is accounted for.
    fn read(&mut self, sentence: &str) -> bool {
        let text = self.without_examples(sentence);
        let exact = self.parser.sentence(&text, &self.topic, false);
        if are_accounted_for(&exact) {
            self.statement.is_lenient |= text.len() != sentence.len();
            self.take(sentence, exact, true);
            return true;
        }
        let has_trap = self.parser.terms_of(&text).has(TRAPS);
        if !has_trap && let Some(lenient) = self.parse_leniently(&text) {
            self.statement.is_lenient = true;
            self.take(sentence, lenient, true);
            return true;
        }
        if !has_trap && self.take_remark(&text, &exact) {
            return true;
        }
        self.take(sentence, exact, false);
        false
    }

    /// An example counts as one only after a rule. Otherwise it may be all that states one.
    fn without_examples(&self, sentence: &str) -> String {
        let text = sentences::without_examples(sentence);
        let follows_rule = text.len() == sentence.len()
            || self.topic.states_rule()
            || self.parser.sentence(&text, &self.topic, true).iter().any(Parsed::states_rule);
        if follows_rule { text } else { sentence.to_lowercase() }
    }

    /// Returns whether a sentence that is not accounted for is only a greeting, or a remark on the artwork.
    fn take_remark(&mut self, text: &str, clauses: &[Parsed]) -> bool {
        let words = Clause { terms: terms::words(text), size: self.parser.size };
        let terms = self.parser.terms_of(text);
        if let Some(decoration) = remarks::decoration(&words, &terms) {
            self.statement.decorations.push(decoration);
            self.statement.is_lenient = true;
            return true;
        }
        let may_state_rule =
            clauses.iter().any(Parsed::states_rule) || terms.has("anti|consecutive|king");
        let is_greeting = !may_state_rule && remarks::is_greeting(&words, &terms);
        self.statement.is_lenient |= is_greeting && words.terms.len() > LONGEST_GREETING;
        is_greeting
    }

    /// Tries a sentence with its spelling put right, without its heading, and without what it says twice.
    fn parse_leniently(&self, text: &str) -> Option<Vec<Parsed<'a>>> {
        let parser = Parser { corrects_spelling: true, ..self.parser };
        let shortened = sentences::without_restatements(text);
        for attempt in [text, &shortened] {
            let mut clauses = parser.sentence(attempt, &self.topic, true);
            for parsed in &mut clauses {
                parsed.is_accounted_for |= self.is_elaboration(parsed);
            }
            // A restatement of the usual rules may well change them.
            let may_be_shortened = clauses.iter().any(Parsed::states_rule)
                || (clauses[0].clause.is_empty() && self.topic.is_accounted_for);
            if are_accounted_for(&clauses) && (attempt == text || may_be_shortened) {
                return Some(clauses);
            }
        }
        None
    }

    /// Whether a clause only uses its own words, tolerated ones, and those with which one earlier rule may be
    /// described.
    fn is_elaboration(&self, parsed: &Parsed<'a>) -> bool {
        let Parsed { clause, hits, .. } = parsed;
        let goes_with = |earlier: &Hit| {
            is_accounted_for(clause, hits, &|term| {
                terms::is_tolerated(term) || earlier.knows(term, clause.size)
            })
        };
        // A remark on fog, or that marks may be missing, can be about anything.
        let is_free =
            |term: &String| terms::is_tolerated(term) || self.parser.lexicon.is_strange(term);
        if !parsed.states_rule()
            && clause.has("fog|guess|not all .. given")
            && is_accounted_for(clause, hits, &is_free)
        {
            return true;
        }
        // A figure's bare name, such as "Arrows", is a heading.
        (clause.terms.len() == 1 && clause.names_figure())
            || (!hits.is_empty() && is_accounted_for(clause, hits, &terms::is_tolerated))
            || self.earlier.iter().any(goes_with)
    }

    fn take(&mut self, sentence: &str, clauses: Vec<Parsed<'a>>, is_accounted_for: bool) {
        for parsed in clauses {
            if parsed.clause.has("repeatable") {
                self.statement.repeatable.extend(parsed.hits.iter().map(Hit::figure));
            }
            if is_accounted_for && !parsed.states_rule() && parsed.clause.has("box|sudoku") {
                self.statement.about_boxes.get_or_insert_with(|| sentence.to_owned());
            }
            for hit in &parsed.hits {
                let Some(kind) = hit.entry.kind else { continue };
                self.statement.claims.push(Claim {
                    kind,
                    wording: hit.entry.wording,
                    figure: hit.figure(),
                    tints: parsed.tints.clone(),
                    sentence: sentence.to_owned(),
                    clause: parsed.clause.clone(),
                    is_described: hit.is_described,
                    is_accounted_for,
                });
                if is_accounted_for {
                    self.earlier.push(hit.clone());
                }
            }
            let describes_lines = parsed.clause.has("@ line .. segment");
            if parsed.states_rule() || describes_lines || !is_accounted_for {
                self.topic = Parsed { is_accounted_for, ..parsed };
            }
        }
    }
}
