//! Matches one sentence, given the clause before it.

use crate::accounting::is_accounted_for;
use crate::clause::Clause;
use crate::figure::Figure;
use crate::hue::Tint;
use crate::lexicon::{Hit, Lexicon};
use crate::{sentences, terms};

/// With one of these, a clause that names no colour is about the same figures as the clause before it.
const BACK_REFERENCES: [&str; 7] =
    ["these ", "those ", "such ", "this line", "the line", "each line", "a line"];

/// With one of these, a clause is about the diagonals of an earlier one.
const EARLIER_DIAGONALS: [&str; 5] =
    ["these diagonal", "those diagonal", "such diagonal", "this diagonal", "that diagonal"];

/// A clause with one of these is about the whole grid, whatever the clause before it was about.
const WHOLE_GRID: &str = "each row .. column|each column .. row|each empty|\
    distinct row .. column|distinct same row .. column|distinct any row .. column";

/// So is one that names the digits of these. The word "cell" is no term, so they are looked for in the text.
const EVERY_CELL: [&str; 4] = ["each cell", "every cell", "all cells", "the grid"];

/// A heading with one of these is no mere name.
const TURNING_HEADINGS: &str =
    "not|reverse|inverse|inverted|opposite|negative|broken|wrong|fake|maybe";

/// A clause with the wordings that it matches.
#[derive(Clone, Default)]
pub(crate) struct Parsed<'a> {
    pub clause: Clause,
    pub hits: Vec<Hit<'a>>,
    /// The colours of the figures that it is about.
    pub tints: Vec<Tint>,
    /// Whether those wordings know all its terms.
    pub is_accounted_for: bool,
}

impl<'a> Parsed<'a> {
    pub fn rule_hits(&self) -> impl Iterator<Item = &Hit<'a>> {
        self.hits.iter().filter(|hit| hit.entry.kind.is_some())
    }

    pub fn states_rule(&self) -> bool {
        self.rule_hits().next().is_some()
    }

    /// Whether it has a subject and something to say of it, and so could be a sentence.
    fn stands_alone(&self) -> bool {
        !self.hits.is_empty() && (self.clause.names_figure() || !self.states_rule())
    }
}

pub(crate) fn are_accounted_for(clauses: &[Parsed]) -> bool {
    clauses.iter().all(|parsed| parsed.is_accounted_for)
}

#[derive(Clone, Copy)]
pub(crate) struct Parser<'a> {
    pub lexicon: &'a Lexicon,
    pub size: usize,
    pub corrects_spelling: bool,
}

impl<'a> Parser<'a> {
    /// The clauses of a sentence. `topic` is the last clause before it that stated a rule.
    ///
    /// What follows a heading is read by itself if it can be, so that "Odd/Even:" does not make every clause
    /// state both. The heading then only lends its figure and its colour.
    pub fn sentence(
        self,
        text: &str,
        topic: &Parsed<'a>,
        may_skip_heading: bool,
    ) -> Vec<Parsed<'a>> {
        let Some((heading, body)) = sentences::split_heading(text) else {
            return self.clauses(text, topic);
        };
        let whole = self.clauses(text, &Parsed::default());
        let clause = self.terms_of(heading);
        let heading = Parsed { tints: clause.tints(), clause, ..Parsed::default() };
        let alone = self.clauses(body, &heading);
        let hit_count = |clauses: &[Parsed]| -> usize {
            clauses.iter().map(|parsed| parsed.rule_hits().count().min(1)).sum()
        };
        let is_enough =
            are_accounted_for(&alone) && alone.iter().any(|parsed| !parsed.hits.is_empty());
        let is_better = if are_accounted_for(&whole) {
            hit_count(&alone) > 1 && hit_count(&alone) >= hit_count(&whole)
        } else {
            may_skip_heading && !heading.clause.has(TURNING_HEADINGS)
        };
        if is_enough && is_better { alone } else { whole }
    }

    /// Cuts a sentence wherever both sides stand alone.
    fn clauses(self, text: &str, topic: &Parsed<'a>) -> Vec<Parsed<'a>> {
        let whole = self.clause(text, topic);
        if whole.is_accounted_for && whole.hits.len() < 2 && whole.tints.len() < 2 {
            return vec![whole];
        }
        let mut clauses = Vec::new();
        let mut start = 0;
        for end in sentences::clause_starts(text) {
            let first = self.clause(&text[start..end], topic);
            if first.is_accounted_for && first.stands_alone() {
                let rest = self.clause(&text[end..], &Parsed::default());
                if rest.stands_alone() && (rest.states_rule() || rest.clause.has("not all")) {
                    clauses.push(first);
                    start = end;
                }
            }
        }
        clauses.push(self.clause(&text[start..], topic));
        if are_accounted_for(&clauses) || !whole.is_accounted_for { clauses } else { vec![whole] }
    }

    pub fn terms_of(self, text: &str) -> Clause {
        self.lexicon.clause(text, self.size, self.corrects_spelling)
    }

    fn clause(self, text: &str, topic: &Parsed<'a>) -> Parsed<'a> {
        let clause = self.terms_of(text);
        let mut tints = clause.tints();
        let is_about_grid = clause.has(WHOLE_GRID)
            || (clause.has("1 $|1 through $")
                && EVERY_CELL.iter().any(|words| text.contains(words)));
        let context = if is_about_grid { &Clause::default() } else { &topic.clause };
        let mut hits = self.lexicon.hits(&clause, context);
        if tints.iter().all(|tint| topic.tints.contains(tint)) {
            hits.retain(|hit| !only_goes_on(hit, &clause, topic));
        }
        // After a little killer's sentence, "these diagonals" are not the long ones.
        if tints.is_empty()
            && EARLIER_DIAGONALS.iter().any(|words| text.contains(words))
            && topic.hits.iter().all(|hit| hit.figure() != Figure::MainDiagonal)
        {
            hits.retain(|hit| hit.figure() != Figure::MainDiagonal);
        }
        let is_about_topic = |hit: &Hit| {
            let refers_back = BACK_REFERENCES.iter().any(|words| text.contains(words));
            let has_same_figure = topic.hits.iter().any(|own| own.figure() == hit.figure());
            hit.is_subject_inherited || topic.hits.is_empty() || (has_same_figure && refers_back)
        };
        if tints.is_empty() && hits.iter().any(is_about_topic) {
            tints.clone_from(&topic.tints);
        }
        let is_accounted_for = if hits.is_empty() {
            // A bare heading such as "Rules" says nothing.
            clause.terms.len() <= 1
                && clause.terms.iter().all(|term| terms::harmless().contains(term))
        } else {
            is_accounted_for(&clause, &hits, &|_| false)
        };
        Parsed { clause, hits, tints, is_accounted_for }
    }
}

/// Whether a clause matches a wording only because it goes on describing another rule. After a sentence on
/// region sums, "each segment of a line has the same sum" is not about the sums of whole lines.
fn only_goes_on(hit: &Hit, clause: &Clause, topic: &Parsed) -> bool {
    let is_described_by_clause = |own: &Hit| {
        own.figure() == Figure::Line
            && own.entry.kind != hit.entry.kind
            && clause.terms.iter().all(|term| own.knows(term, clause.size))
    };
    hit.entry.kind.is_some()
        && hit.figure() == Figure::Line
        && topic.rule_hits().any(is_described_by_clause)
        && topic.rule_hits().all(|own| own.entry.kind != hit.entry.kind)
}
