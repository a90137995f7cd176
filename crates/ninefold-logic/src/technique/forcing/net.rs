//! Follows an assumption through the singles that it causes, and records why each holds.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use ninefold_base::{Candidate, CellSet, CompactSort, Geometry};

use super::tally::Tally;
use super::truth::{ByTruth, Truth};
use crate::proof::{Case, Cases, Fact, Implication, Inference};

/// The facts under some assumptions, each within the one before.
#[derive(Clone)]
pub(super) struct Net<'a, G: Geometry> {
    start: &'a Tally<'a, G>,
    tally: Tally<'a, G>,
    lines: Vec<Line<G>>,
    /// The line of the innermost assumption.
    scope: usize,
    /// The line that fills each truth.
    met_by: ByTruth<Option<u16>>,
    /// The lines whose facts are false candidates.
    denials: Vec<usize>,
}

#[derive(Clone)]
struct Line<G: Geometry> {
    /// `None` is a contradiction.
    fact: Option<Fact>,
    source: Source,
    /// The cells of the true facts that its proof needs, its own included.
    support: CellSet<G>,
}

#[derive(Clone)]
enum Source {
    Assumed,
    Forced(Truth),
    Refuted(Rc<Trimmed>),
}

/// A case with only the lines that its end needs, and those that it needs from outside.
struct Trimmed {
    case: Case,
    outer: Vec<usize>,
}

impl<'a, G: Geometry> Net<'a, G> {
    pub fn new(start: &'a Tally<'a, G>, assumed: Candidate) -> Net<'a, G> {
        let net = Net {
            start,
            tally: start.clone(),
            lines: Vec::new(),
            scope: 0,
            met_by: ByTruth::new(start.position, None),
            denials: Vec::new(),
        };
        net.assuming(assumed)
    }

    /// Opens an inner scope.
    pub fn assuming(mut self, assumed: Candidate) -> Net<'a, G> {
        self.scope = self.lines.len();
        let support = CellSet::of(assumed.cell);
        self.follow(Line { fact: Some(Fact::is(assumed)), source: Source::Assumed, support });
        self
    }

    /// Closes an inner scope that has failed: its assumption is false.
    pub fn deny(&mut self, inner: &Self) {
        let refutation = inner.trim(inner.lines.len() - 1);
        self.follow(Line {
            fact: Some(Fact::is_not(refutation.case.assume.candidate)),
            support: refutation.outer.iter().map(|&line| self.lines[line].support).collect(),
            source: Source::Refuted(Rc::new(refutation)),
        });
    }

    pub fn tally(&self) -> &Tally<'a, G> {
        &self.tally
    }

    pub fn has_failed(&self) -> bool {
        self.lines.last().is_some_and(|line| line.fact.is_none())
    }

    /// The true candidates, each with the number of implications that lead to it.
    pub fn reached(&self) -> impl Iterator<Item = (Candidate, usize)> {
        self.lines.iter().filter_map(|line| {
            Some((line.fact.filter(|fact| fact.holds)?.candidate, line.support.len() - 1))
        })
    }

    /// The way to a candidate that it has reached.
    pub fn case_to(&self, end: Candidate) -> Case {
        let goal = self.lines.iter().position(|line| line.fact == Some(Fact::is(end)));
        self.trim(goal.expect("the end was reached")).case
    }

    /// The way to its contradiction, if it has one.
    pub fn failure(&self) -> Option<Case> {
        self.has_failed().then(|| self.trim(self.lines.len() - 1).case)
    }

    /// Adds a line and all that follows. Taking the single with the least support first keeps
    /// proofs small.
    fn follow(&mut self, first: Line<G>) {
        let (mut pending, mut narrowed) = (BinaryHeap::new(), Vec::new());
        let mut next = Some(first);
        while let Some(line) = next {
            let (fact, index) = (line.fact, self.lines.len());
            self.lines.push(line);
            let Some(fact) = fact else { return };
            if fact.holds {
                for truth in Truth::around(self.start.position, fact.candidate) {
                    self.met_by[truth] = Some(index as u16);
                }
            } else {
                self.denials.push(index);
            }
            self.tally.add(fact, &mut |truth| narrowed.push(truth));
            for truth in narrowed.drain(..) {
                let is_single = self.tally.count(truth) > 0;
                pending.push(Reverse((self.forced(truth).support.len(), is_single, truth)));
            }
            next = std::iter::from_fn(|| pending.pop())
                .find(|&Reverse((_, is_single, truth))| {
                    !self.tally.is_met(truth) && is_single == (self.tally.count(truth) > 0)
                })
                .map(|Reverse((.., truth))| self.forced(truth));
        }
    }

    /// What follows from a truth that has one candidate left, or none.
    fn forced(&self, truth: Truth) -> Line<G> {
        let single = self.tally.candidates(truth).next();
        let support = self.choose_premises(truth, single, self.lines.len(), |_| {});
        Line {
            fact: single.map(Fact::is),
            source: Source::Forced(truth),
            support: support | single.iter().map(|single| single.cell).collect(),
        }
    }

    /// For each of a truth's candidates but `single`, chooses a line before `limit` that rules it
    /// out and adds the least to the support so far. Returns that support.
    fn choose_premises(
        &self,
        truth: Truth,
        single: Option<Candidate>,
        limit: usize,
        mut chosen: impl FnMut(usize),
    ) -> CellSet<G> {
        let (mut support, position) = (CellSet::EMPTY, self.start.position);
        for gone in self.start.candidates(truth).filter(|&other| Some(other) != single) {
            let line_of = |truth| self.met_by[truth].map(usize::from);
            let far = position
                .far_peers(gone.cell)
                .iter()
                .filter_map(|peer| line_of(Truth::of_cell::<G>(peer)));
            let premise = Truth::around(position, gone)
                .filter_map(line_of)
                .chain(far.filter(|&line| self.rules_out(line, gone)))
                .filter(|&line| line < limit)
                .min_by_key(|&line| (self.lines[line].support - support).len())
                .or_else(|| self.denials.iter().copied().find(|&line| self.rules_out(line, gone)))
                .expect("a line removed it");
            support |= self.lines[premise].support;
            chosen(premise);
        }
        support
    }

    fn rules_out(&self, line: usize, candidate: Candidate) -> bool {
        self.lines[line].fact.is_some_and(|fact| fact.rules_out(self.start.position, candidate))
    }

    /// The lines that a forced line rests on, in order, of which none can be spared.
    fn premises(&self, line: usize, truth: Truth) -> Vec<usize> {
        let single = self.lines[line].fact.map(|fact| fact.candidate);
        let mut premises = Vec::new();
        self.choose_premises(truth, single, line, |premise| premises.push(premise));
        premises.compact_sort();
        premises.dedup();
        for index in (0..premises.len()).rev() {
            let spare = premises.remove(index);
            let is_covered = |gone| premises.iter().any(|&other| self.rules_out(other, gone));
            if !self.start.candidates(truth).all(|any| Some(any) == single || is_covered(any)) {
                premises.insert(index, spare);
            }
        }
        premises
    }

    fn trim(&self, goal: usize) -> Trimmed {
        let mut is_needed = vec![false; goal + 1];
        is_needed[goal] = true;
        let mut proof = Vec::new();
        for (index, line) in self.lines[..=goal].iter().enumerate().skip(self.scope).rev() {
            let (premises, inference) = match &line.source {
                _ if !is_needed[index] => continue,
                Source::Assumed => continue,
                Source::Forced(truth) => {
                    let premises = self.premises(index, *truth);
                    let from = premises.iter().filter_map(|&line| self.lines[line].fact).collect();
                    let by = truth.constraint(self.start.position);
                    (premises, Inference::Implication(Implication { from, by, then: line.fact }))
                }
                Source::Refuted(inner) => {
                    (inner.outer.clone(), Inference::Cases(Cases::refuting(inner.case.clone())))
                }
            };
            premises.into_iter().for_each(|premise| is_needed[premise] = true);
            proof.push(inference);
        }
        proof.reverse();
        let assume = self.lines[self.scope].fact.expect("an assumption is a fact");
        let outer = (0..self.scope).filter(|&line| is_needed[line]).collect();
        Trimmed { case: Case { assume, proof }, outer }
    }
}
