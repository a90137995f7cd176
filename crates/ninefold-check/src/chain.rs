//! Checks a chain join by join.

use std::collections::BTreeSet;

use crate::record::{Chain, Join};
use crate::rejection::Check;
use crate::replayed::ReplayedGrid;
use crate::terms::{Candidates, Cell};

/// This is far more than any real chain has.
const MOST_NODES: usize = 200;

/// Checks a chain, and returns the truths that it proves.
pub fn check(chain: &Chain, grid: &ReplayedGrid) -> Check<Vec<Candidates>> {
    let Chain { nodes, joins } = chain;
    let count = nodes.len();
    require!(
        (2..=MOST_NODES).contains(&count) && count.is_multiple_of(2),
        "a chain needs an even number of nodes, up to {MOST_NODES}"
    );
    require!(
        chain.is_loop() || joins.len() == count - 1,
        "a chain needs a join between each node and the next"
    );
    for node in nodes {
        require!(
            !node.is_empty() && node.iter().all(|&candidate| grid.has(candidate)),
            "a node of its chain is not made of candidates"
        );
    }
    let mut truths_of_loop = Vec::new();
    for (index, join) in joins.iter().enumerate() {
        require!(
            matches!(join, Join::Weak(_)) == (index % 2 == 1),
            "its joins must be strong and weak in turn"
        );
        match check_join(join, &nodes[index], &nodes[(index + 1) % count], grid) {
            Ok(truths) => truths_of_loop.extend(truths),
            Err(fault) => return Err(format!("join {} fails: {fault}", index + 1)),
        }
    }
    if chain.is_loop() {
        Ok(truths_of_loop)
    } else {
        // An open chain proves that one of its ends is true.
        Ok(vec![&nodes[0] | &nodes[count - 1]])
    }
}

/// Checks a join, and returns the truths that it adds in a loop. There, exactly one node of every
/// join is true.
fn check_join(
    join: &Join,
    from: &Candidates,
    to: &Candidates,
    grid: &ReplayedGrid,
) -> Check<Vec<Candidates>> {
    require!(from.is_disjoint(to), "its nodes overlap");
    let both = from | to;
    match join {
        Join::Strong(truth) => {
            require!(grid.truth(*truth)? == both, "its nodes are not all of {truth}");
            Ok(Vec::new())
        }
        Join::Weak(link) => {
            require!(both.is_subset(&grid.candidates(*link)), "its nodes are not within {link}");
            Ok(vec![both])
        }
        Join::Set(cells) => {
            let mut other_digits = check_almost_locked(cells, grid)?;
            other_digits.retain(|places| places != from && places != to);
            require!(
                other_digits.len() + 1 == cells.len(),
                "its nodes are not two digits of its set"
            );
            Ok(other_digits)
        }
    }
}

/// Checks an almost locked set, and returns the places of each of its digits. The set holds all but
/// one of those digits.
fn check_almost_locked(cells: &BTreeSet<Cell>, grid: &ReplayedGrid) -> Check<Vec<Candidates>> {
    require!(!grid.geometry.common_houses(cells).is_empty(), "its set is not within one house");
    require!(
        !cells.iter().any(|&cell| grid.is_filled(cell)),
        "a cell of its set is already filled in"
    );
    let mut digits = Vec::new();
    for digit in grid.geometry.digits() {
        let places = cells.iter().map(|cell| cell.with(digit));
        let places: Candidates = places.filter(|&place| grid.has(place)).collect();
        if !places.is_empty() {
            digits.push(places);
        }
    }
    require!(digits.len() == cells.len() + 1, "its set needs one digit more than it has cells");
    Ok(digits)
}
