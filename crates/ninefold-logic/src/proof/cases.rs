//! Reasoning under assumptions: cases, and the implications within them.

use serde::Serialize;

use super::clue::ByClue;
use super::constraint::ProofConstraint;
use super::fact::Fact;

/// Earlier facts rule out all of a truth's candidates but one, which is then true. If they rule out
/// all of them, that is a contradiction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Implication {
    /// The earlier facts, with the latest last.
    pub from: Vec<Fact>,
    /// The truth whose candidates they rule out.
    pub by: ProofConstraint,
    /// The fact that follows, or `None` for a contradiction.
    pub then: Option<Fact>,
}

/// A proof by cases, or by contradiction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Cases {
    /// The truth that has a case for each of its candidates. Without one, there is a single case,
    /// which ends in a contradiction.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub split: Option<ProofConstraint>,
    /// Each case ends in a fact that settles `then`, or in a contradiction.
    pub cases: Vec<Case>,
    /// The facts that are proved.
    pub then: Vec<Fact>,
}

/// An assumption, and what holds only under it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Case {
    /// The assumption.
    pub assume: Fact,
    /// What follows from it, in order.
    pub proof: Vec<Inference>,
}

/// One step within a case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub enum Inference {
    /// A cell, or a digit in a house, has one candidate left or none.
    Implication(Implication),
    /// Some clues allow only certain fillings.
    Clue(Box<ByClue>),
    /// A nested proof, with assumptions of its own.
    Cases(Cases),
}

impl Cases {
    /// The proof that a case's assumption is wrong. The case must end in a contradiction.
    pub fn refuting(case: Case) -> Cases {
        let then = vec![case.assume.opposite()];
        Cases { split: None, cases: vec![case], then }
    }

    /// The truths that the proof uses at any depth, with repeats.
    pub fn truths(&self) -> Vec<ProofConstraint> {
        let mut truths = Vec::from_iter(self.split);
        for inference in self.cases.iter().flat_map(|case| &case.proof) {
            match inference {
                Inference::Implication(implication) => truths.push(implication.by),
                Inference::Clue(by_clue) => truths.extend(by_clue.cited.truths()),
                Inference::Cases(cases) => truths.extend(cases.truths()),
            }
        }
        truths
    }

    /// The number of assumptions and inferences that a reader has to follow, at any depth.
    pub fn size(&self) -> usize {
        let mut size = self.cases.len();
        for inference in self.cases.iter().flat_map(|case| &case.proof) {
            size += match inference {
                Inference::Implication(_) | Inference::Clue(_) => 1,
                Inference::Cases(cases) => cases.size(),
            };
        }
        size
    }
}

impl Case {
    /// The case's own implications, without those of nested cases.
    pub fn implications(&self) -> impl Iterator<Item = &Implication> + Clone {
        self.proof.iter().filter_map(|inference| match inference {
            Inference::Implication(implication) => Some(implication),
            Inference::Clue(_) | Inference::Cases(_) => None,
        })
    }

    /// Whether every inference is an implication, with no clue and no nested case.
    pub fn is_flat(&self) -> bool {
        self.implications().count() == self.proof.len()
    }

    /// Whether every inference is about the digit of the assumption.
    pub fn follows_one_digit(&self) -> bool {
        let digit = self.assume.candidate.digit;
        self.proof.iter().all(|inference| match inference {
            Inference::Implication(implication) => implication.by.digit() == Some(digit),
            Inference::Clue(by_clue) => {
                by_clue.cited.sums.is_empty()
                    && by_clue.then.iter().all(|fact| fact.candidate.digit == digit)
            }
            Inference::Cases(_) => false,
        })
    }

    /// Whether the case is a Nishio: it follows one digit, by implications alone.
    pub fn is_nishio(&self) -> bool {
        self.is_flat() && self.follows_one_digit()
    }

    /// Whether each fact follows from the one before it alone, with no contradiction.
    pub fn is_chain(&self) -> bool {
        let mut last = self.assume;
        for implication in self.implications() {
            match implication.then {
                Some(next) if implication.from == [last] => last = next,
                _ => return false,
            }
        }
        self.is_flat()
    }

    /// The case's last fact, unless it ends in a contradiction.
    pub fn end(&self) -> Option<Fact> {
        match self.proof.last() {
            None => Some(self.assume),
            Some(Inference::Implication(implication)) => implication.then,
            Some(Inference::Clue(by_clue)) => by_clue.then.last().copied(),
            Some(Inference::Cases(cases)) => cases.then.last().copied(),
        }
    }
}
