//! Narrows the cells of an automaton. A candidate stays if some path of moves from the start to the
//! end reads it. A pass forwards finds the states that can be reached, and a pass backwards those that
//! lead to the end.

use super::lanes::Lanes;
use super::problem::Automaton;

const START: usize = 0;
const END: usize = 1;

/// Returns the condition that there is such a path. `states` is room for two conditions on each state.
#[inline(always)]
pub(super) fn narrow<L: Lanes>(automaton: &Automaton, cells: &mut [L], states: &mut [L]) -> L {
    let states = &mut states[..2 * automaton.state_count];
    states.fill(L::zero());
    let (is_reached, leads_to_end) = states.split_at_mut(automaton.state_count);
    is_reached[START] = L::ones();
    leads_to_end[END] = L::ones();
    for (layer, &cell) in automaton.layers.iter().zip(&automaton.cells) {
        let digits = cells[usize::from(cell)];
        for step in layer {
            let is_taken =
                is_reached[step.from as usize].without((digits & L::all(step.digits)).is_zero());
            is_reached[step.to as usize] = is_reached[step.to as usize] | is_taken;
        }
    }
    for (layer, &cell) in automaton.layers.iter().zip(&automaton.cells).rev() {
        let digits = cells[usize::from(cell)];
        let mut allowed = L::zero();
        for step in layer {
            let read = digits & L::all(step.digits) & leads_to_end[step.to as usize];
            leads_to_end[step.from as usize] =
                leads_to_end[step.from as usize] | read.is_zero().not();
            allowed = allowed | (read & is_reached[step.from as usize]);
        }
        cells[usize::from(cell)] = allowed;
    }
    is_reached[END]
}
