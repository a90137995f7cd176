//! Checks a chain join by join.

use std::collections::BTreeSet;

use crate::Check;
use crate::board::Board;
use crate::record::{Chain, Join};
use crate::terms::{Candidates, Cell, Constraint};

/// Far more than any real chain has.
const MOST_NODES: usize = 200;

impl Chain {
    pub fn is_loop(&self) -> bool {
        self.joins.len() == self.nodes.len()
    }

    /// The truths that it proves.
    pub fn check(&self, board: &Board) -> Check<Vec<Candidates>> {
        let count = self.nodes.len();
        require!(
            (2..=MOST_NODES).contains(&count) && count.is_multiple_of(2),
            "a chain needs an even number of nodes, up to {MOST_NODES}"
        );
        require!(
            self.is_loop() || self.joins.len() == count - 1,
            "a chain needs a join between each node and the next"
        );
        for node in &self.nodes {
            require!(
                !node.is_empty() && node.iter().all(|&candidate| board.has(candidate)),
                "a node of its chain is not made of candidates"
            );
        }
        let mut in_loop = Vec::new();
        for (index, join) in self.joins.iter().enumerate() {
            require!(
                matches!(join, Join::Weak(_)) == (index % 2 == 1),
                "its joins must be strong and weak in turn"
            );
            let pair = [&self.nodes[index], &self.nodes[(index + 1) % count]];
            let truths = join.check(pair, board);
            in_loop.extend(truths.map_err(|fault| format!("join {} fails: {fault}", index + 1))?);
        }
        Ok(if self.is_loop() { in_loop } else { vec![&self.nodes[0] | &self.nodes[count - 1]] })
    }
}

impl Join {
    /// The truths that it adds in a loop, where exactly one node of every join is true.
    fn check(&self, [from, to]: [&Candidates; 2], board: &Board) -> Check<Vec<Candidates>> {
        require!(from.is_disjoint(to), "its nodes overlap");
        let both = from | to;
        match *self {
            Join::Strong(truth) => {
                require!(board.truth(truth)? == both, "its nodes are not all of {truth}");
                Ok(Vec::new())
            }
            Join::Weak(link) => {
                require!(
                    both.is_subset(&board.candidates(link)),
                    "its nodes are not within {link}"
                );
                Ok(vec![both])
            }
            Join::Set(ref cells) => {
                let mut digits = almost_locked(cells, board)?;
                digits.retain(|places| places != from && places != to);
                require!(
                    digits.len() + 1 == cells.len(),
                    "its nodes are not two digits of its set"
                );
                Ok(digits)
            }
        }
    }
}

/// The places of each digit of the set. All but one of them are true.
fn almost_locked(cells: &BTreeSet<Cell>, board: &Board) -> Check<Vec<Candidates>> {
    let geometry = board.geometry;
    let mut houses = cells.first().into_iter().flat_map(|&cell| geometry.houses_at(cell));
    require!(
        houses.any(|house| cells.iter().all(|&cell| house.contains(cell, geometry))),
        "its set is not within one house"
    );
    require!(
        !cells.iter().any(|&cell| board.is_met(Constraint::Cell(cell))),
        "a cell of its set is already filled in"
    );
    let places = |digit| -> Candidates {
        cells
            .iter()
            .map(|cell| cell.with(digit))
            .filter(|&candidate| board.has(candidate))
            .collect()
    };
    let digits: Vec<_> =
        geometry.digits().map(places).filter(|places| !places.is_empty()).collect();
    require!(digits.len() == cells.len() + 1, "its set needs one digit more than it has cells");
    Ok(digits)
}
