//! The shapes of the techniques that are made of sets of cells.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::Shape;
use super::wings::{cells_in, digits, plain_covers};
use crate::Check;
use crate::record::{Reason, Role};
use crate::terms::{Candidate, Cell, Constraint, House};

struct Set<'a> {
    cells: Vec<Cell>,
    /// What joins it to the next set, or to the pivot.
    links: &'a [Constraint],
}

/// The pivots and the sets, which must be all the truths, and all cells.
fn pivots_and_sets<'a>(shape: &Shape<'a>) -> Check<(Vec<Cell>, Vec<Set<'a>>)> {
    plain_covers(shape)?;
    let pivots = cells_in(shape, Role::Pivot);
    require!(
        pivots.len() + cells_in(shape, Role::Set).len() == shape.truths.len(),
        "its truths must be cells, as pivots or in sets"
    );
    let mut sets = Vec::new();
    for reason in &shape.step.proof {
        if let Reason::Cover { role: Role::Set, truths, links } = reason {
            let cells: BTreeSet<_> = truths.iter().filter_map(|truth| truth.cell()).collect();
            require!(
                cells.len() == truths.len() && !houses_of(shape, &cells).is_empty(),
                "a set must be different cells of one house"
            );
            require!(pivots.iter().all(|pivot| !cells.contains(pivot)), "a set holds a pivot");
            sets.push(Set { cells: Vec::from_iter(cells), links });
        }
    }
    Ok((pivots, sets))
}

/// The houses that hold all the cells, if there is a cell. A line comes before a box.
fn houses_of<'a>(shape: &Shape, cells: impl IntoIterator<Item = &'a Cell> + Copy) -> Vec<House> {
    let houses = cells.into_iter().take(1).flat_map(|&cell| shape.geometry.houses_at(cell));
    houses
        .copied()
        .filter(|house| cells.into_iter().all(|&cell| house.contains(cell, shape.geometry)))
        .collect()
}

fn almost_locked(shape: &Shape, sets: &[Set], count: RangeInclusive<usize>) -> Check {
    require!(count.contains(&sets.len()), "it cannot have {} sets", sets.len());
    require!(
        sets.iter().all(|set| digits(shape.board, &set.cells).len() == set.cells.len() + 1),
        "each set needs one digit more than cells"
    );
    require!(
        BTreeSet::from_iter(sets.iter().map(|set| &set.cells)).len() >= *count.start().min(&3),
        "it has too few different sets"
    );
    Ok(())
}

/// The links keep all the places of each of their digits in one from all those in the other, and they
/// have none of those in common.
fn restricted(shape: &Shape, links: &[Constraint], a: &[Cell], b: &[Cell]) -> Check {
    for &link in links {
        let [in_a, in_b] = [a, b].map(|cells| {
            let all = cells.iter().flat_map(|&cell| shape.board.candidates(Constraint::Cell(cell)));
            Vec::from_iter(all.filter(|candidate| Some(candidate.digit) == link.digit()))
        });
        let are_apart = in_a.iter().all(|&one| {
            in_b.iter().all(|&other| one != other && are_linked(shape, links, [one, other]))
        });
        require!(
            !in_a.is_empty() && !in_b.is_empty() && are_apart,
            "{link} is not a restricted common digit"
        );
    }
    Ok(())
}

fn are_linked(shape: &Shape, links: &[Constraint], pair: [Candidate; 2]) -> bool {
    links.iter().any(|link| pair.iter().all(|&member| link.contains(member, shape.geometry)))
}

/// No digit can repeat in the set, but for one that is removed. Overlapping sets could otherwise
/// lean on each other's links.
fn linked_within(shape: &Shape, cells: &[Cell]) -> Check {
    for digit in digits(shape.board, cells) {
        let places = cells.iter().map(|cell| cell.with(digit));
        let places: Vec<_> = places.filter(|&place| shape.board.has(place)).collect();
        require!(
            places.len() == 1
                || shape.step.eliminations.iter().any(|target| target.digit == digit)
                || places.iter().all(|&one| places.iter().all(|&other| are_linked(
                    shape,
                    &shape.links,
                    [one, other]
                ))),
            "a digit of a set has no link within it"
        );
    }
    Ok(())
}

pub fn chain(shape: &Shape, length: RangeInclusive<usize>) -> Check {
    let (pivots, sets) = pivots_and_sets(shape)?;
    require!(pivots.is_empty(), "it has no pivot");
    almost_locked(shape, &sets, length)?;
    for pair in sets.windows(2) {
        require!(!pair[0].links.is_empty(), "each set must be linked to the next");
        restricted(shape, pair[0].links, &pair[0].cells, &pair[1].cells)?;
    }
    Ok(())
}

pub fn death_blossom(shape: &Shape) -> Check {
    let (stem, petals) = pivots_and_sets(shape)?;
    require!(stem.len() == 1, "it needs one pivot");
    almost_locked(shape, &petals, 2..=shape.geometry.size())?;
    for petal in &petals {
        require!(!petal.links.is_empty(), "each set must be linked to the pivot");
        restricted(shape, petal.links, &petal.cells, &stem)?;
        let own = digits(shape.board, &petal.cells);
        require!(
            shape.step.eliminations.iter().all(|target| own.contains(&target.digit)),
            "each set must have the digit that it removes"
        );
        linked_within(shape, &petal.cells)?;
    }
    let digits_of =
        |petal: &Set| BTreeSet::from_iter(petal.links.iter().filter_map(|link| link.digit()));
    let mut linked = Vec::from_iter(petals.iter().flat_map(digits_of));
    linked.sort();
    require!(
        linked.into_iter().eq(digits(shape.board, &stem)),
        "each candidate of its pivot needs one set"
    );
    Ok(())
}

pub fn sue_de_coq(shape: &Shape) -> Check {
    let (core, sets) = pivots_and_sets(shape)?;
    let (crossing, [in_line, in_box]) = (houses_of(shape, &core), &sets[..]) else {
        return Err("it needs pivots where a line crosses a box, and two sets".to_owned());
    };
    let holds = |set: &Set, is_kind: fn(House) -> bool| {
        houses_of(shape, &set.cells).iter().any(|house| is_kind(*house) && crossing.contains(house))
    };
    require!(
        core.len() > 1
            && holds(in_line, House::is_line)
            && holds(in_box, House::is_block)
            && in_line.cells.iter().all(|cell| !in_box.cells.contains(cell)),
        "its first set must be in the line of its pivots, and its second in their box"
    );
    let [shared, a, b] =
        [&core, &in_line.cells, &in_box.cells].map(|cells| digits(shape.board, cells));
    require!(shared.len() >= core.len() + 2, "its pivots need two digits more than cells");
    require!((&a & &b).is_disjoint(&shared), "its sets share a digit of the pivots");
    require!(
        shared.len() + (&a - &shared).len() + (&b - &shared).len() == shape.truths.len(),
        "it needs as many digits as cells"
    );
    Ok(())
}
