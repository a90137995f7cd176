//! Chooses the cell to guess at: one with much weight and few candidates, as in dom/wdeg.
//!
//! A cell starts with weight for each short constraint that it is in. It gains more whenever one of its
//! constraints is broken, or a guess at it leads to that. So the search turns to the hard part of a grid.
//! The numbers here were fitted to hard killers, little killers, thermometers and renbans.

use super::lanes::Lanes;
use super::problem::Problem;
use super::violations::Culprit;

/// The weight that a failure adds to the cells of a broken sum, to those of any other broken
/// constraint, and to the cell of the last guess.
const SUM_BLAME: f32 = 2.0;
const OTHER_BLAME: f32 = 1.2;
const GUESS_BLAME: f32 = 0.4;
/// Each failure weighs this much more than the one before, so that old ones fade.
const GROWTH: f32 = 1.0003;
/// Once a failure weighs this much, all weights are scaled down, but to no less than `LIGHTEST`.
const HEAVIEST: f32 = 1e20;
const LIGHTEST: f32 = 1e-10;
/// A constraint gives each of its cells this starting weight, divided by the square of their number.
const FIRST_WEIGHT: f32 = 30.0;

/// A cell's score is the logarithm of its weight, in sixteenths of a doubling, less these for its third,
/// fourth, fifth and sixth candidate.
const PENALTIES: [u32; 4] = [15, 11, 8, 9];
/// A cell with a digit that has just one other place in a house gets this bonus, and no penalty.
const CONJUGATE_BONUS: u32 = 20;

pub(super) struct Weights {
    /// The weight of each cell.
    weights: Vec<f32>,
    /// What the next failure weighs.
    failure_weight: f32,
    /// A buffer for the cells of one constraint.
    blamed: Vec<u16>,
}

impl Weights {
    pub fn new(problem: &Problem) -> Weights {
        let mut weights = Weights {
            weights: vec![1.0; problem.size.pow(2)],
            failure_weight: 1.0,
            blamed: Vec::new(),
        };
        let cages =
            (0..problem.groups.len()).filter(|&group| !problem.groups[group].sets.is_empty());
        let clues = (cages.map(Culprit::Group))
            .chain((0..problem.links.len()).map(Culprit::Link))
            .chain((0..problem.automata.len()).map(Culprit::Automaton))
            .chain((0..problem.sums.len()).map(Culprit::Sum));
        for clue in clues {
            weights.gather_cells(clue, problem);
            weights.share_out(FIRST_WEIGHT / weights.blamed.len() as f32);
        }
        weights
    }

    /// Adds weight for a failure. `candidates` gives a cell's candidates before the sweep that failed.
    /// In a puzzle with sums, only the cells that were still open are blamed.
    #[inline(always)]
    pub fn blame(
        &mut self,
        culprit: Culprit,
        guessed: usize,
        problem: &Problem,
        candidates: impl Fn(usize) -> u32,
    ) {
        self.gather_cells(culprit, problem);
        if problem.has_sums() {
            self.blamed.retain(|&cell| !candidates(cell.into()).is_power_of_two());
        }
        let blame = if matches!(culprit, Culprit::Sum(_)) { SUM_BLAME } else { OTHER_BLAME };
        self.share_out(blame * self.failure_weight);
        self.weights[guessed] += GUESS_BLAME * self.failure_weight;
        self.failure_weight *= GROWTH;
        if self.failure_weight > HEAVIEST {
            for weight in &mut self.weights {
                *weight = (*weight / HEAVIEST).max(LIGHTEST);
            }
            self.failure_weight /= HEAVIEST;
        }
    }

    /// The best open cell of each lane. `conjugates` are the cells' candidates with one other place in a house.
    #[inline(always)]
    pub fn choose<L: Lanes>(&self, cells: &[L], conjugates: &[L]) -> L {
        let mut best = L::zero();
        let mut best_score = L::zero();
        let bonus = L::all(CONJUGATE_BONUS);
        for (cell, ((&digits, &conjugates), weight)) in
            cells.iter().zip(conjugates).zip(&self.weights).enumerate()
        {
            let others = digits.without_lowest();
            let mut rest = others;
            let mut penalty = L::zero();
            for step in PENALTIES {
                rest = rest.without_lowest();
                penalty = penalty + L::all(step).without(rest.is_zero());
            }
            // The high bits of a positive float are its logarithm, near enough.
            let score = L::all(weight.to_bits() >> 19) - (penalty & conjugates.is_zero())
                + bonus.without(conjugates.is_zero());
            // A filled cell scores 0, so it is never chosen over an open one.
            let raised = best_score.max(score.without(others.is_zero()));
            let stays = (raised - best_score).is_zero();
            best = (best & stays) | L::all(cell as u32).without(stays);
            best_score = raised;
        }
        best
    }

    /// Puts the cells of a constraint in `blamed`.
    fn gather_cells(&mut self, culprit: Culprit, problem: &Problem) {
        self.blamed.clear();
        match culprit {
            Culprit::Group(group) => self.blamed.extend(&problem.groups[group].cells),
            Culprit::Link(link) => {
                self.blamed.extend(problem.links[link].to.iter().chain([&problem.links[link].from]))
            }
            Culprit::Automaton(automaton) => self.blamed.extend(&problem.automata[automaton].cells),
            Culprit::Sum(sum) => {
                for term in &problem.sums[sum].terms {
                    self.blamed.extend(&problem.parts[term.part as usize]);
                }
            }
            Culprit::Several => {}
        }
    }

    /// Divides some weight evenly among the cells in `blamed`.
    fn share_out(&mut self, weight: f32) {
        let share = weight / self.blamed.len() as f32;
        for &cell in &self.blamed {
            self.weights[usize::from(cell)] += share;
        }
    }
}
