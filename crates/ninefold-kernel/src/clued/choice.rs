//! Where to guess: at a cell with much weight and few candidates.
//!
//! A cell starts with weight for each short constraint that it is in. It gains more whenever one of its
//! constraints is broken, or a guess at it leads to that. So the search turns to the hard part of a grid.
//! The numbers here were fitted to hard killers, little killers, thermometers and renbans.

use super::lanes::Lanes;
use super::problem::Problem;
use super::sweep::Culprit;

/// The shares of a failure: for the cells of a broken sum, for those of any other constraint, and for
/// the last guess.
const SUM_BLAME: f32 = 2.0;
const OTHER_BLAME: f32 = 1.2;
const GUESS_BLAME: f32 = 0.4;
/// Each failure weighs this much more than the one before, so that old ones fade.
const GROWTH: f32 = 1.0003;
const HEAVIEST: f32 = 1e20;
/// The first weight of a constraint on one cell. It falls with the square of the cells.
const FIRST_WEIGHT: f32 = 30.0;

/// A cell's score is the logarithm of its weight, in sixteenths of a doubling, less these for its third,
/// fourth, fifth and sixth candidate.
const PENALTIES: [u32; 4] = [15, 11, 8, 9];
/// In place of those, for a cell with a digit that has just one other place in a house.
const TWIN_BONUS: u32 = 20;

pub(super) struct Weights {
    weights: Vec<f32>,
    failure_weight: f32,
    blamed: Vec<u16>,
}

impl Weights {
    pub fn new(problem: &Problem) -> Weights {
        let mut own = Weights {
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
            own.gather(clue, problem);
            own.share_out(FIRST_WEIGHT / own.blamed.len() as f32);
        }
        own
    }

    /// `candidates` tells those of a cell before the sweep that failed. Among sums, only open cells are blamed.
    #[inline(always)]
    pub fn blame(
        &mut self,
        culprit: Culprit,
        guessed: usize,
        problem: &Problem,
        candidates: impl Fn(usize) -> u32,
    ) {
        self.gather(culprit, problem);
        if problem.has_sums() {
            self.blamed.retain(|&cell| !candidates(cell.into()).is_power_of_two());
        }
        let blame = if matches!(culprit, Culprit::Sum(_)) { SUM_BLAME } else { OTHER_BLAME };
        self.share_out(blame * self.failure_weight);
        self.weights[guessed] += GUESS_BLAME * self.failure_weight;
        self.failure_weight *= GROWTH;
        if self.failure_weight > HEAVIEST {
            self.weights.iter_mut().for_each(|weight| *weight = (*weight / HEAVIEST).max(1e-10));
            self.failure_weight /= HEAVIEST;
        }
    }

    /// The best open cell of each lane. `twins` are the cells' candidates with one other place in a house.
    #[inline(always)]
    pub fn choose<L: Lanes>(&self, cells: &[L], twins: &[L]) -> L {
        let (mut best, mut best_score, bonus) = (L::zero(), L::zero(), L::all(TWIN_BONUS));
        for (cell, ((&digits, &twins), weight)) in
            cells.iter().zip(twins).zip(&self.weights).enumerate()
        {
            let others = digits.without_lowest();
            let (mut rest, mut penalty) = (others, L::zero());
            for step in PENALTIES {
                rest = rest.without_lowest();
                penalty = penalty + L::all(step).without(rest.is_zero());
            }
            // The high bits of a positive float are its logarithm, near enough.
            let score = L::all(weight.to_bits() >> 19) - (penalty & twins.is_zero())
                + bonus.without(twins.is_zero());
            let raised = best_score.max(score.without(others.is_zero()));
            let stays = (raised - best_score).is_zero();
            (best, best_score) = ((best & stays) | L::all(cell as u32).without(stays), raised);
        }
        best
    }

    fn gather(&mut self, culprit: Culprit, problem: &Problem) {
        self.blamed.clear();
        match culprit {
            Culprit::Group(group) => self.blamed.extend(&problem.groups[group].cells),
            Culprit::Link(link) => {
                self.blamed.extend(problem.links[link].to.iter().chain([&problem.links[link].from]))
            }
            Culprit::Automaton(automaton) => self.blamed.extend(&problem.automata[automaton].cells),
            Culprit::Sum(sum) => problem.sums[sum]
                .terms
                .iter()
                .for_each(|term| self.blamed.extend(&problem.parts[term.part as usize])),
            Culprit::Several => {}
        }
    }

    fn share_out(&mut self, weight: f32) {
        let share = weight / self.blamed.len() as f32;
        self.blamed.iter().for_each(|&cell| self.weights[usize::from(cell)] += share);
    }
}
