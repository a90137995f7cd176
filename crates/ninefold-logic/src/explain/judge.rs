//! Judges a player's moves: which are wrong, and which steps give the others.
//!
//! The moves come in no order. So each round takes the steps that give some of them, and the next round starts
//! from the position that those steps leave. A move that only the solution gives is never taken, since what
//! follows from a guess is a guess too.

use ninefold_base::{Budget, Candidate, CandidateSet, CellSet, DigitSet, Geometry, with_geometry};
use ninefold_core::{Grid, Puzzle};
use ninefold_search::{SolveError, Solver, stop_if};

use super::explainer::Explainer;
use super::start::starting_position;
use crate::position::Position;
use crate::proof::Conclusions;
use crate::technique::words::Focus;
use crate::technique::{Step, Technique};

/// How many rounds of one technique a player may have made with no trace on the board. That settles a cage of five
/// cells. Several techniques get only one round, since more would go far enough to prove a guess.
const MOST_UNSEEN_ROUNDS: usize = 4;

/// What a player does with one candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerMove {
    /// Writes it as its cell's digit.
    Place(Candidate),
    /// Strikes it out.
    Remove(Candidate),
}

impl PlayerMove {
    /// The candidate that is placed or removed.
    pub fn candidate(self) -> Candidate {
        let (PlayerMove::Place(candidate) | PlayerMove::Remove(candidate)) = self;
        candidate
    }

    fn holds_in(self, solution: &Grid) -> bool {
        let Candidate { cell, digit } = self.candidate();
        (solution.digit(cell) == Some(digit)) == matches!(self, PlayerMove::Place(_))
    }
}

/// What a move is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// No solution agrees with it.
    Wrong,
    /// A solution agrees with it, but no allowed technique gives it.
    Unproved,
    /// The last of these steps gives it, and any others lead up to that one.
    Proved(Vec<Step>),
}

#[doc(hidden)]
impl Explainer {
    /// A ruling on each move, whose cell and digit must be within the grid.
    ///
    /// The easiest allowed technique proves a move, perhaps after the steps for other moves. A single that
    /// those steps leave counts as proved by them, even where singles are not allowed.
    pub fn judge(&self, puzzle: &Puzzle, moves: &[PlayerMove]) -> Result<Vec<Ruling>, SolveError> {
        with_geometry!(puzzle.rules(), G => self.judge_in::<G>(puzzle, moves))
    }

    fn judge_in<G: Geometry>(
        &self,
        puzzle: &Puzzle,
        moves: &[PlayerMove],
    ) -> Result<Vec<Ruling>, SolveError> {
        let budget = self.budget.started();
        let (position, _) = starting_position::<G>(puzzle, &budget)?;
        let rulings = rulings_by_search(puzzle, moves, &budget)?;
        let mut judge =
            Judge { start: position.clone(), position, moves, rulings, taken: Vec::new(), budget };
        let is_one_technique = self.allowed().count() == 1;
        let most_unseen = if is_one_technique { MOST_UNSEEN_ROUNDS } else { 1 };
        let mut unseen_rounds = 0;
        while judge.unproved().next().is_some() {
            if judge.prove_some(self)? {
                unseen_rounds = 0;
            } else if unseen_rounds < most_unseen && judge.take_some_unseen_steps(self)? {
                unseen_rounds += 1;
            } else {
                break;
            }
        }
        Ok(judge.rulings)
    }
}

/// Tells the wrong moves from those that are still to be proved.
fn rulings_by_search(
    puzzle: &Puzzle,
    moves: &[PlayerMove],
    budget: &Budget,
) -> Result<Vec<Ruling>, SolveError> {
    let solver = Solver::within(budget);
    let one_solution = solver.first(puzzle)?;
    let mut rulings = Vec::new();
    for &player_move in moves {
        let is_possible = player_move.holds_in(&one_solution)
            || match after(puzzle, player_move) {
                Some(moved) => solver.count(&moved, 1)? == 1,
                None => false,
            };
        rulings.push(if is_possible { Ruling::Unproved } else { Ruling::Wrong });
    }
    Ok(rulings)
}

/// The puzzle with a move made in its marks, unless that leaves the cell no digit.
fn after(puzzle: &Puzzle, player_move: PlayerMove) -> Option<Puzzle> {
    let Candidate { cell, digit } = player_move.candidate();
    let mut marks = puzzle.all_marks();
    let others = marks[cell].without(digit);
    let kept = match player_move {
        PlayerMove::Place(_) => marks[cell] - others,
        PlayerMove::Remove(_) => others,
    };
    let is_possible = marks.keep(cell, kept);
    is_possible
        .then(|| Puzzle::from_parts(puzzle.givens().clone(), puzzle.grid().clone(), Some(marks)))
}

struct Judge<'a, G: Geometry> {
    start: Position<G>,
    /// The start, after the steps that were taken.
    position: Position<G>,
    moves: &'a [PlayerMove],
    /// One for each move.
    rulings: Vec<Ruling>,
    /// The steps that were taken, other than singles.
    taken: Vec<Step>,
    budget: Budget,
}

/// Tells whether an instance of a technique is of use.
type IsWanted<'a, G> = &'a mut dyn FnMut(&Conclusions<G>) -> bool;

impl<G: Geometry> Judge<'_, G> {
    /// The moves that are neither wrong nor proved, each with its index.
    fn unproved(&self) -> impl Iterator<Item = (usize, PlayerMove)> {
        let numbered = self.moves.iter().copied().enumerate();
        numbered.filter(|&(index, _)| self.rulings[index] == Ruling::Unproved)
    }

    /// Proves some moves by the easiest technique that gives any, and tells whether there is one.
    fn prove_some(&mut self, explainer: &Explainer) -> Result<bool, SolveError> {
        for technique in explainer.allowed_for_people() {
            if self.prove(technique, Vec::from_iter(self.unproved()))? {
                return Ok(true);
            }
        }
        self.prove_singles_left()
    }

    fn take_some_unseen_steps(&mut self, explainer: &Explainer) -> Result<bool, SolveError> {
        for technique in explainer.allowed().filter(|technique| !technique.is_single()) {
            if self.take_unseen_steps(technique)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Takes the instances of a technique that give some of these moves, and tells whether there were any.
    fn prove(
        &mut self,
        technique: Technique,
        mut moves: Vec<(usize, PlayerMove)>,
    ) -> Result<bool, SolveError> {
        let mut proved = Vec::new();
        let _ = technique.find(&self.position, &self.budget, &mut |found| {
            let is_given = |&mut (_, each): &mut _| self.gives(&found.conclusions, each);
            for (index, _) in moves.extract_if(.., is_given) {
                proved.push((index, Step::new(technique, &found, &self.position)));
            }
            stop_if(moves.is_empty())
        });
        self.budget.check()?;
        for (index, step) in &proved {
            let earlier = self.taken.iter().filter(|earlier| self.leads_to(earlier, step));
            self.rulings[*index] = Ruling::Proved(earlier.chain([step]).cloned().collect());
        }
        let has_proved = !proved.is_empty();
        for (_, step) in proved {
            step.apply(&mut self.position);
            if !technique.is_single() && !self.taken.contains(&step) {
                self.taken.push(step);
            }
        }
        Ok(has_proved)
    }

    /// Proves the digits that the steps so far have left as singles.
    fn prove_singles_left(&mut self) -> Result<bool, SolveError> {
        if self.taken.is_empty() {
            return Ok(false);
        }
        let mut moves = Vec::from_iter(self.unproved());
        moves.retain(
            |&(_, each)| matches!(each, PlayerMove::Place(placed) if !self.was_single(placed)),
        );
        Ok(self.prove(Technique::NAKED_SINGLE, moves.clone())?
            || self.prove(Technique::HIDDEN_SINGLE, moves)?)
    }

    /// Takes the steps of which the board would show no trace, and tells whether there were any.
    fn take_unseen_steps(&mut self, technique: Technique) -> Result<bool, SolveError> {
        // A digit wipes out its rivals, so the player may well have struck out some of those first.
        let mut rivals = CandidateSet::EMPTY;
        for (_, player_move) in self.unproved() {
            if let PlayerMove::Place(placed) = player_move {
                rivals = rivals | self.rivals(placed);
            }
        }
        let steps = self.instances(technique, &mut |conclusions| match conclusions {
            Conclusions::Remove(removed) => !(*removed & rivals).is_empty(),
            // Where a clue settles a cell, its step says nothing of what it does to its other cells.
            Conclusions::Place(placed) => {
                technique.reads_clues() && self.position.candidates(placed.cell).len() > 1
            }
        })?;
        for step in &steps {
            match step.placement() {
                Some(placed) => self.position.eliminate_all(&self.others_in_cell(placed)),
                None => step.apply(&mut self.position),
            }
        }
        let has_steps = !steps.is_empty();
        self.taken.extend(steps);
        Ok(has_steps)
    }

    fn instances(
        &self,
        technique: Technique,
        is_wanted: IsWanted<G>,
    ) -> Result<Vec<Step>, SolveError> {
        let mut steps = Vec::new();
        let _ = technique.find(&self.position, &self.budget, &mut |found| {
            if is_wanted(&found.conclusions) {
                steps.push(Step::new(technique, &found, &self.position));
            }
            stop_if(self.budget.check().is_err())
        });
        self.budget.check()?;
        Ok(steps)
    }

    fn gives(&self, conclusions: &Conclusions<G>, player_move: PlayerMove) -> bool {
        match (conclusions, player_move) {
            (Conclusions::Place(placed), PlayerMove::Place(candidate)) => *placed == candidate,
            (Conclusions::Place(placed), PlayerMove::Remove(candidate)) => {
                self.rivals(*placed).contains(candidate)
            }
            (Conclusions::Remove(removed), PlayerMove::Remove(candidate)) => {
                removed.contains(candidate)
            }
            (Conclusions::Remove(_), PlayerMove::Place(_)) => false,
        }
    }

    /// Whether a reader needs the earlier step, to follow the later one.
    fn leads_to(&self, earlier: &Step, later: &Step) -> bool {
        let focus = &later.words().focus;
        let cleared = match (later.placement(), focus) {
            (Some(placed), _) if later.technique() == Technique::NAKED_SINGLE => {
                self.others_in_cell(placed)
            }
            (Some(placed), &Focus::House(house)) if later.technique().is_single() => {
                CandidateSet::product(self.position.cells(house), DigitSet::of(placed.digit))
            }
            _ => return earlier.placement().is_some() && earlier.words().focus == *focus,
        };
        match earlier.placement() {
            Some(placed) => !(self.others_in_cell(placed) & cleared).is_empty(),
            None => earlier.eliminations().any(|removed| cleared.contains(removed)),
        }
    }

    fn was_single(&self, Candidate { cell, digit }: Candidate) -> bool {
        let is_only_place = |house| self.start.places_in(house, digit).len() == 1;
        self.start.candidates(cell).len() == 1 || self.start.houses_at(cell).any(is_only_place)
    }

    /// The candidates that placing this one removes.
    fn rivals(&self, placed: Candidate) -> CandidateSet<G> {
        let peers = self.position.peers(placed.cell);
        self.others_in_cell(placed) | CandidateSet::product(peers, DigitSet::of(placed.digit))
    }

    fn others_in_cell(&self, Candidate { cell, digit }: Candidate) -> CandidateSet<G> {
        CandidateSet::product(CellSet::from_iter([cell]), self.position.all_digits().without(digit))
    }
}
