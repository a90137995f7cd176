//! An instance of a technique, with its proof and its words.

use ninefold_base::Move;
use ninefold_base::{Alphabet, Candidate, Geometry};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::words::{Words, removals};
use super::{Found, Technique};
use crate::position::Position;
use crate::proof::{Conclusions, Proof};

/// One deduction: what it places or removes, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    technique: Technique,
    #[doc(hidden)]
    pub placement: Option<Candidate>,
    /// By cell, then digit.
    removed: Vec<Candidate>,
    alphabet: Alphabet,
    #[doc(hidden)]
    pub proof: Proof,
    #[doc(hidden)]
    pub words: Words,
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
        Step { technique, placement, removed, alphabet, proof, words }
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

    pub(crate) fn json(&self) -> impl Serialize {
        StepJson(self)
    }
}

#[doc(hidden)]
impl Step {
    pub fn apply<G: Geometry>(&self, position: &mut Position<G>) {
        self.placements().for_each(|candidate| position.place(candidate));
        self.eliminations().for_each(|candidate| position.eliminate(candidate));
    }

    /// Makes words in the alphabet of its puzzle.
    pub fn speak<T>(&self, words: impl FnOnce() -> T) -> T {
        self.alphabet.speak(words)
    }
}

/// Keeps serde out of the public API.
struct StepJson<'a>(&'a Step);

impl Serialize for StepJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let step = self.0;
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("technique", step.technique.id())?;
        object.serialize_entry("placements", step.placement.map(Move).as_slice())?;
        object.serialize_entry("eliminations", &Vec::from_iter(step.eliminations().map(Move)))?;
        object.serialize_entry("text", &step.text())?;
        object.serialize_entry("proof", &step.proof)?;
        object.end()
    }
}
