//! The picture of a proof by cases: its outermost assumptions, and what follows from them.

use ninefold_base::{Candidate, CandidateSet, Wide};
use ninefold_logic::position::Position;
use ninefold_logic::proof::{ByClue, Cases, Implication, Inference, Proof};

use super::scene::{Accent, Line, Scene};

/// Beyond this many implications, each shows only the way from its latest premise.
const MOST_DRAWN_IN_FULL: usize = 6;

impl Scene {
    /// Adds a proof's cases, and joins the end of each to the candidates that it rules out.
    pub(super) fn follow_cases(
        &mut self,
        position: &Position<Wide>,
        proof: &Proof,
        removed: CandidateSet<Wide>,
    ) {
        let Some(cases) = proof.cases() else { return };
        self.follow_case(position, cases);
        for end in cases.cases.iter().filter_map(|case| case.end()) {
            removed.iter().for_each(|target| self.arrow(end.candidate, target, false));
        }
    }

    fn follow_case(&mut self, position: &Position<Wide>, cases: &Cases) {
        let implications = || cases.cases.iter().flat_map(|case| case.implications());
        let is_small = implications().count() <= MOST_DRAWN_IN_FULL;
        let (mut true_ones, mut false_ones) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        for inference in cases.cases.iter().flat_map(|case| &case.proof) {
            let facts = match inference {
                Inference::Implication(implication) => {
                    false_ones = false_ones | self.trace(position, implication, is_small);
                    implication.then.as_slice()
                }
                Inference::Clue(by_clue) => {
                    self.trace_clue(position, by_clue, cases.size() <= 2 * MOST_DRAWN_IN_FULL);
                    &by_clue.then
                }
                Inference::Cases(inner) => &inner.then,
            };
            for fact in facts {
                if fact.holds { &mut true_ones } else { &mut false_ones }.insert(fact.candidate);
            }
        }
        self.accent(false_ones - true_ones, Accent::ThenFalse);
        self.accent(true_ones, Accent::ThenTrue);
        self.accent(
            cases.cases.iter().map(|case| case.assume.candidate).collect(),
            Accent::Assumed,
        );

        if let Some(split) = cases.split {
            self.shaded |= split.cells(position);
            self.constraints.push(format!("a case for each of: {split}"));
        }
        for emptied in implications().filter(|implication| implication.then.is_none()) {
            self.shaded |= emptied.by.cells(position);
            self.constraints.push(format!("nothing left of: {}", emptied.by));
        }
    }

    /// Draws the way from the premises through the candidates that they rule out, and returns those.
    fn trace(
        &mut self,
        position: &Position<Wide>,
        step: &Implication,
        in_full: bool,
    ) -> CandidateSet<Wide> {
        let single = step.then.map(|fact| fact.candidate);
        let gone = step.by.candidates(position) - single.into_iter().collect();
        let mut undrawn = gone;
        for premise in step.from.iter().rev().take(if in_full { usize::MAX } else { 1 }) {
            let mut ruled_out = undrawn.iter().filter(|&other| premise.rules_out(position, other));
            let Some(first) = ruled_out.next() else { continue };
            undrawn.remove(first);
            self.arrow(premise.candidate, first, false);
            if let Some(single) = single {
                self.arrow(first, single, true);
            }
        }
        gone
    }

    /// Lights the clue, and draws the way from its latest premise to the first cell that it narrows.
    fn trace_clue(&mut self, position: &Position<Wide>, step: &ByClue, is_lit: bool) {
        if is_lit {
            self.light_cited(position, &step.cited);
        }
        match (step.from.last(), step.then.first()) {
            (_, None) => self.shaded |= step.cited.cells.iter().copied().collect(),
            (Some(from), Some(then)) => self.arrow(from.candidate, then.candidate, then.holds),
            (None, Some(_)) => {}
        }
    }

    fn arrow(&mut self, from: Candidate, to: Candidate, is_strong: bool) {
        let line = Line { ends: [from, to], is_strong, has_arrow: true };
        if from.cell != to.cell && !self.lines.contains(&line) {
            self.lines.push(line);
        }
    }
}
