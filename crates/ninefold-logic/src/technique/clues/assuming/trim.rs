//! Works back from a contradiction to the lines of a net that it needs, and to the facts that each needs.

use std::collections::BTreeSet;

use ninefold_base::{Candidate, DigitSet};

use super::net::{Net, Source};
use crate::filling::Sheet;
use crate::proof::{Case, Cases, Constraint, Fact, Implication, Inference};
use crate::technique::links::pared;

/// How often a line is worked out again without some of its premises.
const MOST_TRIES: usize = 32;

/// A fact, with its line.
type Premise = (usize, Fact);

/// A way to a contradiction.
#[derive(Default)]
pub(super) struct Trimmed {
    /// The last comes first.
    backwards: Vec<Inference>,
    /// What it takes from earlier lines.
    needs: BTreeSet<Premise>,
}

impl Trimmed {
    pub fn needs_line(&self, line: usize) -> bool {
        self.needs.last().is_some_and(|&(last, _)| last == line)
    }

    pub fn refuting(mut self, assumed: Candidate) -> Cases {
        self.backwards.reverse();
        Cases::refuting(Case { assume: Fact::is(assumed), proof: self.backwards })
    }
}

impl Net<'_> {
    /// The contradiction that is its last line.
    pub fn failure(&mut self) -> Trimmed {
        let mut failure = Trimmed::default();
        self.justify(self.lines.len() - 1, Vec::new(), &mut failure, &mut self.sheet.clone());
        failure
    }

    /// Adds the lines after `assumption` that a way needs. Those must be retracted next.
    pub fn extend_back(&mut self, mut way: Trimmed, assumption: usize) -> Trimmed {
        let mut scratch = self.sheet.clone();
        while let Some(&(line, _)) = way.needs.last().filter(|&&(line, _)| line > assumption) {
            let mut then = Vec::new();
            while way.needs_line(line) {
                then.extend(way.needs.pop_last().map(|(_, fact)| fact));
            }
            then.reverse();
            self.justify(line, then, &mut way, &mut scratch);
        }
        way
    }

    /// Adds the inference by which a line gives these facts, or with none a contradiction.
    fn justify(&mut self, line: usize, then: Vec<Fact>, way: &mut Trimmed, scratch: &mut Sheet) {
        let facts = |premises: &[Premise]| premises.iter().rev().map(|&(_, fact)| fact).collect();
        let (premises, inference) = match self.lines[line].source {
            Source::Assumed => return,
            Source::Truth(by) => {
                // An implication has one conclusion.
                for then in
                    then.iter().rev().copied().map(Some).chain(then.is_empty().then_some(None))
                {
                    let premises = self.against_truth(line, by, then);
                    let from = facts(&premises);
                    way.needs.extend(premises);
                    way.backwards.push(Inference::Implication(Implication { from, by, then }));
                }
                return;
            }
            Source::Demand(index) => {
                let premises = self.against_demand(line, index, &then, scratch);
                let from = facts(&premises);
                (premises, self.web.inference(index, from, then))
            }
            Source::Refuted(assumed, ref mut inner) => {
                let mut inner = std::mem::take(inner);
                // Its own assumption had the line that this one has now.
                let outer = std::mem::take(&mut inner.needs).into_iter().filter(|it| it.0 < line);
                (outer.collect(), Inference::Cases(inner.refuting(assumed)))
            }
        };
        way.needs.extend(premises);
        way.backwards.push(inference);
    }

    /// What lines before this one say against some candidates, the latest first.
    fn premises(&self, line: usize, candidates: impl Iterator<Item = Candidate>) -> Vec<Premise> {
        let causes = candidates.filter_map(|it| self.cause(it)).filter(|&(cause, _)| cause < line);
        BTreeSet::from_iter(causes).into_iter().rev().collect()
    }

    fn against_truth(&self, line: usize, truth: Constraint, then: Option<Fact>) -> Vec<Premise> {
        let mut others = self.web.members(truth, &self.web.view.sheet);
        others.retain(|&other| then.is_none_or(|then| !self.web.rules_out(then.opposite(), other)));
        pared(self.premises(line, others.iter().copied()), |kept| {
            others
                .iter()
                .all(|&other| kept.iter().any(|&(_, fact)| self.web.rules_out(fact, other)))
        })
    }

    fn against_demand(
        &self,
        line: usize,
        index: usize,
        then: &[Fact],
        scratch: &mut Sheet,
    ) -> Vec<Premise> {
        let (web, start) = (self.web, &self.web.view.sheet);
        let cells = &web.demands[index].cells;
        let candidates = Vec::from_iter(cells.iter().flat_map(|&cell| start.candidates_in(cell)));
        let mut premises = self.premises(line, candidates.iter().copied());
        scratch.clone_from(start);
        let mut lost = Vec::new();
        let mut suffice = |kept: &[Premise]| {
            scratch.copy_cells(start, cells);
            for &(_, Fact { candidate: Candidate { cell, digit }, holds }) in kept {
                for &other in if holds { &cells[..] } else { &[] } {
                    scratch[other] &= match other == cell {
                        true => DigitSet::of(digit),
                        false if web.view.peers.see(cell, other) => start[other].without(digit),
                        false => start[other],
                    };
                }
                scratch[cell] -= if holds { DigitSet::EMPTY } else { DigitSet::of(digit) };
            }
            let is_shown = |fact: &Fact, lost: &[Candidate], sheet: &Sheet| match fact.holds {
                true => sheet
                    .candidates_in(fact.candidate.cell)
                    .all(|it| it == fact.candidate || lost.contains(&it)),
                false => lost.contains(&fact.candidate),
            };
            !web.consequences(index, scratch, &mut lost)
                || !then.is_empty() && then.iter().all(|fact| is_shown(fact, &lost, scratch))
        };
        // A long sum has hundreds of premises, which are too many to try one by one.
        let width = premises.len().div_ceil(MOST_TRIES).max(1);
        let mut start = 0;
        while start < premises.len() {
            let spared = Vec::from_iter(premises.drain(start..premises.len().min(start + width)));
            if !suffice(&premises) {
                premises.splice(start..start, spared);
                start += width;
            }
        }
        premises
    }
}
