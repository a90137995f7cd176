//! Clues on two cells at a time: dots, the neighbours on a line, and the edges that have no dot.

use std::collections::BTreeMap;

use ninefold_base::{Candidate, Cell, CompactSort, DigitSet};
use ninefold_core::Marks;

use super::clue_move::{ClueMove, ClueReport, proof_by_fillings};
use super::view::ClueView;
use super::wording::{after_removal, among, focus_on, in_cells, rule_sentence};
use crate::filling::Subproblem;
use crate::technique::Flow;
use crate::technique::words::{Focus, Words};

/// Why some candidates have no partner. The pairs with one cause make one step.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cause {
    /// No digit at all could go with them under the rule with this index, as with 5 on a whisper line.
    Rule(usize),
    /// No candidate of the source cell goes with them under the rule with this index.
    Source(usize, Cell),
}

impl Cause {
    fn source(self) -> Option<Cell> {
        match self {
            Cause::Rule(_) => None,
            Cause::Source(_, cell) => Some(cell),
        }
    }
}

/// The candidates that have one cause, and the pairs that remove them.
#[derive(Default)]
struct Removals {
    pairs: Subproblem,
    candidates: Vec<Candidate>,
}

impl Removals {
    /// The pair is kept only if it removes something new.
    fn add(&mut self, pair: &Subproblem, removed: impl Iterator<Item = Candidate>) {
        let count_before = self.candidates.len();
        for candidate in removed {
            if !self.candidates.contains(&candidate) {
                self.candidates.push(candidate);
            }
        }
        if self.candidates.len() > count_before {
            self.pairs.include(pair);
        }
    }
}

struct Finding {
    next: ClueMove,
    pairs: Subproblem,
    source: Option<Cell>,
}

/// Reports first the digits that no partner could ever suit, and then what each cell does to its partners.
pub(super) fn find(view: &ClueView, pairs: &[&Subproblem], report: ClueReport) -> Flow {
    let mut findings = Vec::new();
    for (cause, Removals { pairs, candidates }) in removals_by_cause(view, pairs) {
        if let Some(next) = view.move_removing(candidates) {
            findings.push(Finding { next, pairs, source: cause.source() });
        }
    }
    findings.compact_sort_by_key(|finding| {
        let source_candidates = finding.source.map(|cell| view.marks[cell].len());
        (source_candidates, finding.next.priority())
    });
    for finding in &findings {
        report(&finding.next, &|| {
            (proof_by_fillings(&finding.pairs, &[]), describe(view, finding))
        })?;
    }
    Flow::Continue(())
}

fn removals_by_cause(view: &ClueView, pairs: &[&Subproblem]) -> BTreeMap<Cause, Removals> {
    let mut scratch = view.marks.clone();
    let blank = Marks::from_fn(view.size(), |_| DigitSet::up_to(view.size()));
    let mut by_cause: BTreeMap<Cause, Removals> = BTreeMap::new();
    for &pair in pairs {
        let removed = view.pruned(pair, &mut scratch);
        if removed.is_empty() {
            continue;
        }
        let rule = pair.rules[0];
        let mut ever_possible = blank.clone();
        pair.propagators[0].prune(&mut ever_possible, view.peers);
        let is_never_possible =
            |candidate: &Candidate| !ever_possible[candidate.cell].contains(candidate.digit);
        // A rule of the whole grid is always taken a cell at a time.
        if view.rule(pair).kind().takes_cells() && removed.iter().any(is_never_possible) {
            let never_possible = removed.iter().copied().filter(is_never_possible);
            by_cause.entry(Cause::Rule(rule)).or_default().add(pair, never_possible);
            continue;
        }
        for &source in &pair.cells {
            let in_partner = removed.iter().copied().filter(|candidate| candidate.cell != source);
            by_cause.entry(Cause::Source(rule, source)).or_default().add(pair, in_partner);
        }
    }
    by_cause
}

fn describe(view: &ClueView, Finding { next, pairs, source }: &Finding) -> Words {
    let rule = rule_sentence(view, pairs);
    let removed = view.ruled_out_by(next);
    let Some(source) = *source else {
        let inference = format!(". No digit can go with {}", in_cells(&removed));
        return Words { focus: focus_on(view, pairs), pattern: rule, inference };
    };
    let focus = if view.rule(pairs).kind().takes_cells() {
        focus_on(view, pairs)
    } else {
        Focus::Clue(format!("the neighbours of {source}"), pairs.cells.clone())
    };
    Words {
        focus,
        pattern: format!("{rule}. {source} is {}", among(view.marks[source])),
        inference: format!(", so {}", after_removal(view, &removed)),
    }
}
