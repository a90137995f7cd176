//! A proof by cases: its outermost assumptions, and what follows from them.

use ninefold_base::{Candidate, CandidateSet, Wide};
use ninefold_logic::position::Position;
use ninefold_logic::proof::{ByClue, Cases, Implication, Inference, Proof};

use super::model::{Accent, Line, Scene};

/// In a proof with more implications, each shows only the way from its latest premise.
const MOST_IMPLICATIONS_IN_FULL: usize = 6;
/// A larger proof would highlight so many clues that none stood out.
const LARGEST_WITH_CLUES_SHOWN: usize = 12;

impl Scene {
    /// Adds a proof's cases, and joins the end of each to the candidates that it rules out.
    pub(super) fn show_cases(
        &mut self,
        position: &Position<Wide>,
        proof: &Proof,
        removed: CandidateSet<Wide>,
    ) {
        let Some(cases) = proof.cases() else { return };
        self.show_inferences(position, cases);
        self.accent(
            cases.cases.iter().map(|case| case.assume.candidate).collect(),
            Accent::Assumed,
        );
        if let Some(split) = cases.split {
            self.shaded |= split.cells(position);
            self.constraints.push(format!("a case for each of: {split}"));
        }
        for case in &cases.cases {
            for contradiction in
                case.implications().filter(|implication| implication.then.is_none())
            {
                self.shaded |= contradiction.by.cells(position);
                self.constraints.push(format!("nothing left of: {}", contradiction.by));
            }
        }
        for end in cases.cases.iter().filter_map(|case| case.end()) {
            for target in removed.iter() {
                self.add_arrow(end.candidate, target, false);
            }
        }
    }

    /// Draws the inferences of every case, and accents the candidates that they make true or false.
    fn show_inferences(&mut self, position: &Position<Wide>, cases: &Cases) {
        let implication_count = cases.cases.iter().flat_map(|case| case.implications()).count();
        let shows_every_premise = implication_count <= MOST_IMPLICATIONS_IN_FULL;
        let shows_clues = cases.size() <= LARGEST_WITH_CLUES_SHOWN;
        let mut then_true = CandidateSet::EMPTY;
        let mut then_false = CandidateSet::EMPTY;
        for inference in cases.cases.iter().flat_map(|case| &case.proof) {
            let facts = match inference {
                Inference::Implication(implication) => {
                    then_false = then_false
                        | self.show_implication(position, implication, shows_every_premise);
                    implication.then.as_slice()
                }
                Inference::Clue(by_clue) => {
                    if shows_clues {
                        self.show_citation(position, &by_clue.cited);
                    }
                    self.show_clue_inference(by_clue);
                    &by_clue.then
                }
                Inference::Cases(inner) => &inner.then,
            };
            for fact in facts {
                if fact.holds {
                    then_true.insert(fact.candidate);
                } else {
                    then_false.insert(fact.candidate);
                }
            }
        }
        self.accent(then_false - then_true, Accent::ThenFalse);
        self.accent(then_true, Accent::ThenTrue);
    }

    /// Draws arrows from each premise to a candidate that it rules out, and on to the one that is left. Returns
    /// all the candidates that are ruled out.
    fn show_implication(
        &mut self,
        position: &Position<Wide>,
        implication: &Implication,
        shows_every_premise: bool,
    ) -> CandidateSet<Wide> {
        let survivor = implication.then.map(|fact| fact.candidate);
        let mut ruled_out = implication.by.candidates(position);
        if let Some(survivor) = survivor {
            ruled_out.remove(survivor);
        }
        let mut undrawn = ruled_out;
        let premise_count = if shows_every_premise { usize::MAX } else { 1 };
        for premise in implication.from.iter().rev().take(premise_count) {
            let target = undrawn.iter().find(|&other| premise.rules_out(position, other));
            let Some(target) = target else { continue };
            undrawn.remove(target);
            self.add_arrow(premise.candidate, target, false);
            if let Some(survivor) = survivor {
                self.add_arrow(target, survivor, true);
            }
        }
        ruled_out
    }

    /// Draws an arrow from the latest premise to the first conclusion. With no conclusion, the clue cannot be
    /// met, and its cells are shaded.
    fn show_clue_inference(&mut self, inference: &ByClue) {
        match (inference.from.last(), inference.then.first()) {
            (_, None) => self.shaded |= inference.cited.cells.iter().copied().collect(),
            (Some(from), Some(then)) => self.add_arrow(from.candidate, then.candidate, then.holds),
            (None, Some(_)) => {}
        }
    }

    /// Adds an arrow, unless it would lie within one cell.
    fn add_arrow(&mut self, from: Candidate, to: Candidate, is_strong: bool) {
        if from.cell != to.cell {
            self.add_line_once(Line { ends: [from, to], is_strong, has_arrow: true });
        }
    }
}
