//! What a teacher says to a player's answer in a drill.

use std::collections::BTreeSet;

use ninefold_base::{Budget, Candidate, Cell};
use ninefold_core::{Grid, Marks, Puzzle};
use ninefold_search::SolveError;

use crate::explain::{Explainer, PlayerMove, Ruling};
use crate::technique::words::{a, and, removals};
use crate::technique::{Step, Technique};

/// More reasons than this would be a wall of text.
const MOST_REASONS: usize = 4;

/// What an answer is worth. It is only as good as its worst move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No move was made.
    None,
    /// The technique gives every move.
    Right,
    /// The solution agrees with every move, but the technique does not give them all.
    True,
    /// The solution contradicts a move.
    Wrong,
}

/// The verdict on an answer, and its reasons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Feedback {
    /// What the answer is worth.
    pub verdict: Verdict,
    /// The teacher's words. They give away no move that the player has not made a start on.
    pub paragraphs: Vec<String>,
    /// The cells of the moves that decided the verdict, in reading order.
    pub cells: Vec<Cell>,
}

/// The moves that lead from a drill's start to the player's digits and, unless the grid is bare, their candidates.
/// A candidate that a digit has wiped out is no move. Nor is anything that was erased or put back.
pub fn moves_between(start: &Puzzle, entries: &Grid, shown: Option<&Marks>) -> Vec<PlayerMove> {
    let mut moves = Vec::new();
    let mut grid = start.grid().clone();
    for entry in
        entries.filled().filter(|entry| start.grid().digit(entry.cell) != Some(entry.digit))
    {
        moves.push(PlayerMove::Place(entry));
        grid.set(entry.cell, Some(entry.digit));
    }
    let Some(shown) = shown else { return moves };
    let plain = Marks::plain(&grid);
    for candidate @ Candidate { cell, digit } in start.candidates() {
        if grid.digit(cell).is_none() && (plain[cell] - shown[cell]).contains(digit) {
            moves.push(PlayerMove::Remove(candidate));
        }
    }
    moves
}

impl Feedback {
    /// Judges the moves that a player has made in a drill for this technique.
    pub fn of(
        technique: Technique,
        start: &Puzzle,
        moves: &[PlayerMove],
        budget: &Budget,
    ) -> Result<Feedback, SolveError> {
        let teacher = Teacher { technique, start, moves, budget };
        start.rules().alphabet().speak(|| teacher.feedback())
    }
}

struct Teacher<'a> {
    technique: Technique,
    start: &'a Puzzle,
    moves: &'a [PlayerMove],
    budget: &'a Budget,
}

impl Teacher<'_> {
    fn feedback(&self) -> Result<Feedback, SolveError> {
        if self.moves.is_empty() {
            let paragraphs = vec!["You have not made a move yet.".to_owned(), self.reminder()];
            return Ok(Feedback { verdict: Verdict::None, paragraphs, cells: Vec::new() });
        }
        let rulings = self.rulings(&|other| other == self.technique)?;
        let wrong = self.moves_where(&rulings, |ruling| *ruling == Ruling::Wrong);
        let unproved = self.moves_where(&rulings, |ruling| *ruling == Ruling::Unproved);
        let proved = self.moves_where(&rulings, |ruling| matches!(ruling, Ruling::Proved(_)));
        if wrong.len() + unproved.len() == 0 {
            let mut paragraphs = vec!["Well spotted. Here is why it works.".to_owned()];
            paragraphs.extend(reasons(&rulings));
            return Ok(Feedback { verdict: Verdict::Right, paragraphs, cells: cells_of(&proved) });
        }
        let mut feedback =
            if wrong.is_empty() { self.on_unproved(&unproved)? } else { self.on_wrong(&wrong) };
        if proved.is_empty() {
            feedback.paragraphs.push(self.reminder());
        } else {
            feedback.paragraphs.push(format!("You were right to {}.", in_words(&proved)));
            feedback.paragraphs.extend(reasons(&rulings));
        }
        Ok(feedback)
    }

    fn on_wrong(&self, wrong: &[PlayerMove]) -> Feedback {
        let mut sentences =
            Vec::from_iter(wrong.iter().take(MOST_REASONS).map(|&each| self.fault(each)));
        if wrong.len() > MOST_REASONS {
            sentences.push(format!("In all, {} moves are wrong.", wrong.len()));
        }
        sentences.push("Take that back, and have another look.".to_owned());
        let paragraphs = vec![sentences.join(" ")];
        Feedback { verdict: Verdict::Wrong, paragraphs, cells: cells_of(wrong) }
    }

    fn fault(&self, wrong: PlayerMove) -> String {
        let candidate @ Candidate { cell, digit } = wrong.candidate();
        if let PlayerMove::Remove(_) = wrong {
            return format!("The candidate {candidate} has to stay, since the solution needs it.");
        }
        let mut grid = self.start.grid().clone();
        grid.set(cell, Some(digit));
        match grid.clash().and_then(|clash| clash.cells().into_iter().find(|&other| other != cell))
        {
            Some(other) => {
                format!("{cell} cannot be {digit}, since there is {} in {other}.", a(digit))
            }
            None => format!("{cell} is not {digit}: the puzzle cannot be finished that way."),
        }
    }

    fn on_unproved(&self, unproved: &[PlayerMove]) -> Result<Feedback, SolveError> {
        let mut rulings = self.rulings(&|other| other == self.technique || is_easy(other))?;
        let mut moves = self.moves.iter();
        rulings.retain(|_| moves.next().is_some_and(|each| unproved.contains(each)));
        let mut others = steps_of(&rulings);
        others.retain(|step| step.technique() != self.technique);
        let mut paragraphs = vec![format!(
            "It is true that you can {}, but that does not follow from this technique alone.{}",
            in_words(unproved),
            if others.is_empty() { "" } else { " Here is another way to see it." }
        )];
        for step in others.iter().take(MOST_REASONS) {
            paragraphs.push(format!("{}. {}", step.technique().name(), step.text()));
        }
        Ok(Feedback { verdict: Verdict::True, paragraphs, cells: cells_of(unproved) })
    }

    fn reminder(&self) -> String {
        format!("{} is what to look for. {}", self.technique.name(), self.technique.summary())
    }

    fn rulings(&self, is_allowed: &dyn Fn(Technique) -> bool) -> Result<Vec<Ruling>, SolveError> {
        let allowed = Technique::all().filter(|&technique| is_allowed(technique));
        let explainer = Explainer::new().using(allowed.collect()).budget(self.budget.clone());
        explainer.judge(self.start, self.moves)
    }

    fn moves_where(&self, rulings: &[Ruling], is_wanted: fn(&Ruling) -> bool) -> Vec<PlayerMove> {
        let ruled = self.moves.iter().zip(rulings);
        ruled.filter(|(_, ruling)| is_wanted(ruling)).map(|(&each, _)| each).collect()
    }
}

/// Whether a technique may be named as another way to a move. The harder ones for clues take seconds on a killer.
fn is_easy(technique: Technique) -> bool {
    technique <= if technique.reads_clues() { Technique::INNIES_OUTIES } else { Technique::W_WING }
}

/// The steps that prove some moves, each once.
fn steps_of(rulings: &[Ruling]) -> Vec<&Step> {
    let mut distinct = Vec::new();
    for ruling in rulings {
        let Ruling::Proved(steps) = ruling else { continue };
        for step in steps {
            if !distinct.contains(&step) {
                distinct.push(step);
            }
        }
    }
    distinct
}

fn reasons(rulings: &[Ruling]) -> Vec<String> {
    let steps = steps_of(rulings);
    let mut reasons = Vec::from_iter(steps.iter().take(MOST_REASONS).map(|step| step.text()));
    if steps.len() > MOST_REASONS {
        reasons.push("The rest follows in the same way.".to_owned());
    }
    reasons
}

/// Some moves as what a player does, such as "place 5 in r1c2, and remove 3 from r4c4".
fn in_words(moves: &[PlayerMove]) -> String {
    let mut placed = Vec::new();
    let mut removed = Vec::new();
    for &player_move in moves {
        match player_move {
            PlayerMove::Place(candidate) => placed.push(candidate),
            PlayerMove::Remove(candidate) => removed.push(candidate),
        }
    }
    let mut phrases = Vec::new();
    if !placed.is_empty() {
        phrases.push(format!("place {}", and(placed)));
    }
    if !removed.is_empty() {
        phrases.push(removals(&removed));
    }
    phrases.join(", and ")
}

fn cells_of(moves: &[PlayerMove]) -> Vec<Cell> {
    Vec::from_iter(BTreeSet::from_iter(moves.iter().map(|each| each.candidate().cell)))
}
