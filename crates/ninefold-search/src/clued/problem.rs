//! Puts a puzzle's constraints into the form in which the kernel searches them.
//!
//! Besides what the rules say, the kernel is given redundant constraints that prune more: the sums that
//! the rule of 45 implies, the sets of digits that fit each cage, and the places where groups of cells cross.

use ninefold_core::rules::{Automaton, Constraint, Layout};
use ninefold_kernel::clued::{self as kernel, Problem};

use super::cell_index::{index_of, indexes_of};
use super::groups::Groups;
use super::peer_matrix::PeerMatrix;
use super::preprocessing::Preprocessing;
use super::sums::{self, Equation};
use super::{implied, links};

pub(super) fn build(layout: &Layout, preprocessing: Preprocessing) -> Problem {
    let size = layout.size();
    let peers = PeerMatrix::new(layout);
    let mut problem = Problem { size, links: links::build(layout, &peers), ..Problem::default() };
    let mut groups = Groups::new(layout, &peers);
    let mut equations = Vec::new();
    for clue in layout.clues() {
        match &clue.constraint {
            // These have become the links.
            Constraint::Pair { .. } => {}
            Constraint::Linear { terms, total } => {
                let terms = terms.iter().map(|&(cell, weight)| (index_of(cell, size), weight));
                equations.push(Equation { terms: terms.collect(), total: *total });
            }
            Constraint::Combination { cells, sets } => {
                groups.add_combination(indexes_of(cells, size), sets);
            }
            Constraint::Automaton(automaton) => {
                problem.automata.push(convert_automaton(automaton, size));
            }
        }
    }
    equations.extend(implied::equations(layout, preprocessing));
    sums::add_to_problem(&equations, &peers, &mut groups, &mut problem);
    groups.add_to_problem(&mut problem, preprocessing);
    problem
}

fn convert_automaton(automaton: &Automaton, size: usize) -> kernel::Automaton {
    let mut layers = Vec::with_capacity(automaton.layers().len());
    for layer in automaton.layers() {
        let moves = layer.iter().map(|transition| kernel::Move {
            from: transition.from,
            to: transition.to,
            digits: transition.digits.bits(),
        });
        layers.push(moves.collect());
    }
    kernel::Automaton {
        cells: indexes_of(automaton.cells(), size),
        layers,
        state_count: automaton.state_count(),
    }
}
