//! A reason to think that a puzzle has a rule which it does not state.

use super::prose::says_more;
use crate::format::read::accidents::FEWEST_GIVENS;
use crate::model::Puzzle;
use crate::rules::RuleKind;

/// One unanswered doubt is enough to refuse a record, so no more than this many are kept.
pub(crate) const MOST_DOUBTS: usize = 64;

/// Words that may stand for a rule. The puzzle is refused unless its rules answer them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Doubt {
    /// For the message, such as `its title says "killer"`.
    evidence: String,
    answer: Answer,
}

/// Which rules answer a doubt.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Answer {
    /// A rule of any of these kinds.
    Kinds(Vec<RuleKind>),
    /// Rules that account for every word of this prose.
    Prose(String),
}

impl Doubt {
    /// Words that name a rule of one of these kinds. With no kinds, no rule answers them.
    pub fn of_kinds(evidence: String, kinds: Vec<RuleKind>) -> Doubt {
        Doubt { evidence, answer: Answer::Kinds(kinds) }
    }

    /// Words that were not understood, so that no rule answers them.
    pub fn of_unknown(evidence: String) -> Doubt {
        Doubt::of_kinds(evidence, Vec::new())
    }

    /// A statement of the rules in sentences.
    pub fn of_prose(evidence: String, prose: &str) -> Doubt {
        Doubt { evidence, answer: Answer::Prose(prose.to_owned()) }
    }

    /// The same, with its evidence credited to a place such as `its title` or `line 3`.
    pub fn said_by(&self, place: &str) -> Doubt {
        Doubt { evidence: format!("{place} says {}", self.evidence), answer: self.answer.clone() }
    }

    /// Credits each of these doubts to a place.
    pub fn all_said_by(doubts: &[Doubt], place: &str) -> Vec<Doubt> {
        doubts.iter().map(|doubt| doubt.said_by(place)).collect()
    }

    pub fn evidence(&self) -> &str {
        &self.evidence
    }

    pub fn is_answered_by(&self, puzzle: &Puzzle) -> bool {
        let rules = puzzle.rules();
        // "Minimum Sudoku" is also the name for classic puzzles with the fewest givens.
        let is_minimum = || rules.is_classic() && puzzle.givens().filled().count() == FEWEST_GIVENS;
        match &self.answer {
            Answer::Kinds(kinds) => kinds
                .iter()
                .any(|&kind| rules.has(kind) || (kind == RuleKind::MINIMUM && is_minimum())),
            Answer::Prose(prose) => !says_more(prose, rules),
        }
    }
}
