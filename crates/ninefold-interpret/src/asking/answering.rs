//! Takes a player's word for what an item means, and judges the puzzle again.
//!
//! The word may be wrong, and a few wrong rules can well leave exactly one solution. So the word alone never makes a
//! puzzle sure. Either the stored solution bears it out, or the setter's words name it and no other meaning rivals it.

use ninefold_base::Budget;
use ninefold_core::rules::{Rule, RuleKind, Rules};
use ninefold_core::{Grid, Puzzle};
use ninefold_sheet::RULE_IN_CODE;

use super::doubts::{Doubts, Item};
use super::leftovers::{Leftovers, Subject, phrase_of};
use super::offers::{Bound, Drawings, Effect, Meaning};
use super::signs;
use crate::binding::Convention;
use crate::judge::{Judge, Objection};
use crate::phrases;

/// The doubt that is left where the solution depends on the player's word alone.
const UNCONFIRMED: &str = "a meaning that a player gave, and that nothing in the link confirms";

/// What a player says of an item.
pub struct Answer<'a> {
    /// The item's index.
    pub item: usize,
    /// The id of one of its meanings.
    pub meaning: &'a str,
    /// The numbers that the meaning asks for.
    pub values: &'a [i32],
}

/// A puzzle after an answer.
pub struct Meant {
    /// It has the new rules, and is doubtful unless they were borne out.
    pub puzzle: Puzzle,
    /// What came of it, for the player.
    pub message: String,
}

/// Why an answer is not taken, for the player. It names no cell and no digit, which might give something away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// There is no such item, or it has no such meaning.
    #[error("That is not one of the meanings that it can have.")]
    NotOffered,
    /// The meaning needs numbers, which are called so.
    #[error("That meaning needs its {0}.")]
    NeedsNumbers(&'static str),
    /// The meaning asks for no numbers.
    #[error("That meaning takes no number.")]
    TakesNoNumbers,
    /// No digits could meet the rule there.
    #[error("It cannot mean that, since no digits could then fit there.")]
    CannotHold,
    /// The givens break the rule.
    #[error("It cannot mean that, since the puzzle would then have no solution.")]
    BrokenByGivens,
    /// The stored solution breaks the rule.
    #[error("It cannot mean that, since the setter's solution does not keep that rule.")]
    BrokenBySolution,
    /// Only a search could vouch for the rule, and that was cut short.
    #[error("There was not enough time to check that meaning.")]
    OutOfTime,
}

/// The rules with a meaning, and what a search says of them.
struct Outcome {
    rules: Rules,
    /// For each leftover element, whether it is now accounted for.
    is_used: Vec<bool>,
    solution: Result<Grid, Objection>,
}

impl Doubts<'_> {
    /// The puzzle with the rules of a meaning, and without the doubt that it answers.
    pub fn answer(&self, answer: &Answer, budget: &Budget) -> Result<Meant, Refusal> {
        let subject = self.subjects_in_view().nth(answer.item).ok_or(Refusal::NotOffered)?;
        let item = self.item(subject);
        let meaning = item.meanings.iter().find(|meaning| meaning.id == answer.meaning);
        let meaning = meaning.ok_or(Refusal::NotOffered)?;
        match meaning.numbers {
            None if !answer.values.is_empty() => return Err(Refusal::TakesNoNumbers),
            Some(name) if meaning.needs_numbers() && answer.values.is_empty() => {
                return Err(Refusal::NeedsNumbers(name));
            }
            _ => {}
        }
        let judge = Judge::new(self.puzzle, budget);
        let outcome = self.outcome(subject, meaning, answer.values, &judge)?;
        let mut unread = self.phrases_left(subject, &outcome.is_used);
        // Code may do anything, and the grid that is stored beside it is only the setter's work in progress.
        let can_be_borne_out = self.puzzle.stored_solution().is_some_and(Grid::is_full)
            && !unread.iter().any(|phrase| phrase.starts_with(RULE_IN_CODE));
        let rests_on_word = !can_be_borne_out
            && outcome.rules != *self.puzzle.rules()
            && judge.solution(self.puzzle.rules()).is_err()
            && (!self.has_signs(subject, meaning, answer.values)
                || self.has_rival(subject, &item, &outcome, &judge)?);
        if rests_on_word {
            unread.retain(|phrase| phrase != UNCONFIRMED);
            unread.push(UNCONFIRMED.to_owned());
        }
        match outcome.solution {
            Ok(_) if can_be_borne_out => unread.clear(),
            Err(objection) if unread.is_empty() => unread.push(objection.phrase(&outcome.rules)),
            _ => {}
        }
        let message = message(&unread, can_be_borne_out).to_owned();
        let mut presentation = self.puzzle.presentation().clone();
        presentation.unread = unread;
        let puzzle = self.puzzle.under(&outcome.rules).with_presentation(presentation);
        Ok(Meant { puzzle, message })
    }

    /// Strokes that meet are one line, unless only separate lines can have the meaning.
    fn outcome(
        &self,
        subject: &Subject,
        meaning: &Meaning,
        values: &[i32],
        judge: &Judge,
    ) -> Result<Outcome, Refusal> {
        let under = |convention| {
            let bound = self.bind(subject, meaning, values, convention);
            self.tried(bound.ok_or(Refusal::CannotHold)?, judge)
        };
        let apart = Convention { keeps_pieces_apart: true, ..Convention::default() };
        under(Convention::default()).or_else(|refusal| under(apart).map_err(|_| refusal))
    }

    /// A meaning holds for all the like drawings, those under the fog too.
    fn bind(
        &self,
        subject: &Subject,
        meaning: &Meaning,
        values: &[i32],
        convention: Convention,
    ) -> Option<Bound> {
        let elements = &self.leftovers.elements;
        let members = match subject {
            Subject::Drawings(members) => &members[..],
            Subject::Phrase(_) => &[],
        };
        let added = match meaning.effect {
            Effect::Drawn(offer) => {
                let rules = self.puzzle.rules();
                return Drawings { elements, members, rules, convention }.bind(offer, values);
            }
            Effect::WholeGrid(kind) => vec![Rule::new(kind)],
            Effect::Nothing => Vec::new(),
        };
        let is_used = (0..elements.len()).map(|index| members.contains(&index)).collect();
        Some(Bound { added, is_used })
    }

    /// The new rules are blamed only for what the old ones, which may be misread, did not break already.
    fn tried(&self, bound: Bound, judge: &Judge) -> Result<Outcome, Refusal> {
        let old = self.puzzle.rules();
        let rules = old.with(bound.added).map_err(|_| Refusal::CannotHold)?;
        if is_newly_broken(self.puzzle.givens(), old, &rules) {
            return Err(Refusal::BrokenByGivens);
        } else if self
            .puzzle
            .stored_solution()
            .is_some_and(|grid| is_newly_broken(grid, old, &rules))
        {
            return Err(Refusal::BrokenBySolution);
        }
        let solution = judge.solution(&rules);
        if solution == Err(Objection::NoGrid) && judge.solution(old) != Err(Objection::NoGrid) {
            return Err(Refusal::BrokenByGivens);
        }
        Ok(Outcome { rules, is_used: bound.is_used, solution })
    }

    /// Whether the setter's words speak for a meaning.
    fn has_signs(&self, subject: &Subject, meaning: &Meaning, values: &[i32]) -> bool {
        let Leftovers { elements, claims, .. } = &self.leftovers;
        match (meaning.effect, subject) {
            (Effect::Drawn(offer), Subject::Drawings(members)) => {
                let drawing = &elements[members[0]];
                signs::is_named(offer, drawing, values, claims, self.puzzle.rules().size())
            }
            (Effect::WholeGrid(kind), Subject::Phrase(phrase)) => claims.iter().any(|claim| {
                RuleKind::of_claim(claim) == kind
                    && phrases::of_sentence(&claim.sentence) == *phrase
            }),
            _ => false,
        }
    }

    /// Whether an outcome has one solution, and another meaning of the item has a different one.
    fn has_rival(
        &self,
        subject: &Subject,
        item: &Item,
        outcome: &Outcome,
        judge: &Judge,
    ) -> Result<bool, Refusal> {
        let solution = match &outcome.solution {
            Ok(solution) => solution,
            Err(Objection::OutOfTime) => return Err(Refusal::OutOfTime),
            Err(_) => return Ok(false),
        };
        for meaning in item.meanings.iter().filter(|meaning| !meaning.needs_numbers()) {
            match self.outcome(subject, meaning, &[], judge).map(|outcome| outcome.solution) {
                Ok(Ok(other)) if other.digits() != solution.digits() => return Ok(true),
                Ok(Err(Objection::OutOfTime)) => return Err(Refusal::OutOfTime),
                _ => {}
            }
        }
        Ok(false)
    }

    /// The phrases for what is still not read. An objection is dropped, since the new rules are judged anew.
    fn phrases_left(&self, answered: &Subject, is_used: &[bool]) -> Vec<String> {
        let mut unread = Vec::new();
        for subject in &self.leftovers.subjects {
            match subject {
                Subject::Drawings(members) => {
                    let left = Vec::from_iter(members.iter().filter(|&&member| !is_used[member]));
                    if let Some(&&first) = left.first() {
                        let first = &self.leftovers.elements[first];
                        unread.push(phrase_of(first, left.len(), self.puzzle.rules().size()));
                    }
                }
                Subject::Phrase(phrase) => {
                    if !std::ptr::eq(subject, answered) && Objection::of_phrase(phrase).is_none() {
                        unread.push(phrase.clone());
                    }
                }
            }
        }
        unread
    }
}

/// Whether the digits of a grid break one of the new rules that is not among the old.
fn is_newly_broken(grid: &Grid, old: &Rules, new: &Rules) -> bool {
    let [before, after] = [old, new].map(|rules| Grid::of(rules, grid.digits()));
    after.clashes().count() > before.clashes().count()
        || after.broken_clues().any(|(rule, _)| !old.list().contains(&new.list()[rule]))
}

fn message(unread: &[String], can_be_borne_out: bool) -> &'static str {
    let Some(last) = unread.last() else {
        return if can_be_borne_out {
            "The rules now give exactly the setter's solution, so you can have every hint."
        } else {
            "The rules now give exactly one solution. Hints and checks rest on what you have said."
        };
    };
    match Objection::of_phrase(last) {
        Some(Objection::SeveralGrids) => {
            "Noted, but a rule must still be missing: more than one grid fits those that are known."
        }
        Some(Objection::NoGrid | Objection::OtherSolution) => {
            "Noted, but some rule seems to have been misread, so the puzzle stays in doubt."
        }
        Some(Objection::OutOfTime) => "Noted, but there was not enough time to check the rules.",
        None if last == UNCONFIRMED => {
            "Noted. The link stores no solution that could confirm it, so the puzzle stays in doubt."
        }
        None => "Noted. There is more that was not read.",
    }
}
