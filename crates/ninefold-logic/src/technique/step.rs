//! An instance of a technique, with its proof and its words.

use std::borrow::Cow;

use ninefold_base::{Alphabet, Candidate, Geometry, Move};
use ninefold_core::format::json::WrittenPosition;
use serde::Serialize;

use super::words::{Words, removals};
use super::{Found, Technique};
use crate::fog::Seen;
use crate::position::Position;
use crate::proof::{Conclusions, Proof};

/// One deduction: what it places or removes, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    technique: Technique,
    placement: Option<Candidate>,
    /// Sorted by cell, and then by digit.
    removed: Vec<Candidate>,
    alphabet: Alphabet,
    proof: Proof,
    words: Words,
    /// Under fog, the position in which it was found. The proof cites the rules of that position.
    seen: Option<Box<Seen>>,
}

impl Step {
    pub(crate) fn new<G: Geometry>(
        technique: Technique,
        found: &Found<G>,
        position: &Position<G>,
    ) -> Step {
        let alphabet = position.rules().alphabet();
        let (proof, words) = alphabet.speak(found.argument);
        let (placement, removed) = match &found.conclusions {
            Conclusions::Place(candidate) => (Some(*candidate), Vec::new()),
            Conclusions::Remove(candidates) => (None, candidates.iter().collect()),
        };
        Step { technique, placement, removed, alphabet, proof, words, seen: None }
    }

    pub(crate) fn seen(&self) -> Option<&Seen> {
        self.seen.as_deref()
    }

    pub(crate) fn set_seen(&mut self, seen: Option<&Seen>) {
        self.seen = seen.cloned().map(Box::new);
    }

    /// The technique.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The digits that it places.
    pub fn placements(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.placement.into_iter()
    }

    /// The candidates that it removes, other than by placing a digit.
    pub fn eliminations(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.removed.iter().copied()
    }

    /// The reasoning and the move, as a teacher would say them. The wording may change.
    pub fn text(&self) -> String {
        let moves = self.speak(|| match self.placement {
            Some(candidate) => format!("place {candidate}"),
            None => removals(&self.removed),
        });
        format!("{}{}: {moves}.", self.words.pattern, self.words.inference)
    }

    /// The fields of its JSON.
    pub(crate) fn record(&self) -> StepRecord<'_> {
        StepRecord {
            technique: self.technique.id(),
            placements: self.placements().map(Move).collect(),
            eliminations: self.eliminations().map(Move).collect(),
            text: self.text(),
            seen: self.seen().map(|seen| WrittenPosition::of(&seen.position)),
            proof: match self.seen() {
                Some(seen) => Cow::Owned(seen.citing_whole(&self.proof)),
                None => Cow::Borrowed(&self.proof),
            },
        }
    }
}

#[doc(hidden)]
impl Step {
    /// The digit that it places, unless it only removes candidates.
    pub fn placement(&self) -> Option<Candidate> {
        self.placement
    }

    /// The reasons that the checker verifies.
    pub fn proof(&self) -> &Proof {
        &self.proof
    }

    /// The parts of its text.
    pub fn words(&self) -> &Words {
        &self.words
    }

    /// Makes its move in a position.
    pub fn apply<G: Geometry>(&self, position: &mut Position<G>) {
        if let Some(candidate) = self.placement {
            position.place(candidate);
        }
        for candidate in self.eliminations() {
            position.eliminate(candidate);
        }
    }

    /// Makes words in the alphabet of its puzzle.
    pub fn speak<T>(&self, words: impl FnOnce() -> T) -> T {
        self.alphabet.speak(words)
    }
}

/// One deduction: what it places or removes, and why.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Step"))]
pub(crate) struct StepRecord<'a> {
    /// The technique's permanent id.
    technique: &'static str,
    /// The digits that it places.
    placements: Vec<Move>,
    /// The candidates that it removes, other than by placing a digit.
    eliminations: Vec<Move>,
    /// The reasoning, as a teacher would say it. The wording may change.
    text: String,
    /// Under fog, the position before it as the player sees it, without the hidden givens.
    #[serde(skip_serializing_if = "Option::is_none")]
    seen: Option<WrittenPosition>,
    /// The reasons that `verify` checks.
    #[cfg_attr(feature = "schema", schemars(with = "Vec<serde_json::Value>"))]
    proof: Cow<'a, Proof>,
}
