//! The shapes of the techniques that are made of sets of cells.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::outline::Shape;
use crate::record::{Reason, Role};
use crate::rejection::Check;
use crate::terms::{Candidate, Cell, Constraint, House, Number};

struct Set<'a> {
    cells: Vec<Cell>,
    /// The links that join it to the next set, or to the pivot.
    links: &'a [Constraint],
}

/// The pivots and the sets. Every truth must be a cell, and one of those.
fn pivots_and_sets<'a>(shape: &Shape<'a>) -> Check<(Vec<Cell>, Vec<Set<'a>>)> {
    shape.require_plain_covers()?;
    let pivots = shape.cells_in(Role::Pivot);
    require!(
        pivots.len() + shape.cells_in(Role::Set).len() == shape.truths.len(),
        "its truths must be cells, as pivots or in sets"
    );
    let mut sets = Vec::new();
    for reason in &shape.step.proof {
        if let Reason::Cover { role: Role::Set, truths, links } = reason {
            let cells: BTreeSet<_> = truths.iter().filter_map(|truth| truth.cell()).collect();
            require!(
                cells.len() == truths.len() && !shape.geometry.common_houses(&cells).is_empty(),
                "a set must be different cells of one house"
            );
            require!(pivots.iter().all(|pivot| !cells.contains(pivot)), "a set holds a pivot");
            sets.push(Set { cells: Vec::from_iter(cells), links });
        }
    }
    Ok((pivots, sets))
}

fn almost_locked(shape: &Shape, sets: &[Set], count: RangeInclusive<usize>) -> Check {
    require!(count.contains(&sets.len()), "it cannot have {} sets", sets.len());
    require!(
        sets.iter().all(|set| shape.digits_in(&set.cells).len() == set.cells.len() + 1),
        "each set needs one digit more than cells"
    );
    require!(
        BTreeSet::from_iter(sets.iter().map(|set| &set.cells)).len() >= *count.start().min(&3),
        "it has too few different sets"
    );
    Ok(())
}

/// The digit of each link is a restricted common digit of the two groups of cells. That is, both
/// groups have it, in different cells, and a link joins each place in one to each place in the other.
fn restricted(shape: &Shape, links: &[Constraint], first: &[Cell], second: &[Cell]) -> Check {
    for &link in links {
        let is_restricted = link.digit().is_some_and(|digit| {
            let in_first = places_of(shape, digit, first);
            let in_second = places_of(shape, digit, second);
            !in_first.is_empty()
                && !in_second.is_empty()
                && in_first.iter().all(|place| !in_second.contains(place))
                && are_all_linked(shape, links, &in_first, &in_second)
        });
        require!(is_restricted, "{link} is not a restricted common digit");
    }
    Ok(())
}

fn places_of(shape: &Shape, digit: Number, cells: &[Cell]) -> Vec<Candidate> {
    cells.iter().map(|cell| cell.with(digit)).filter(|&place| shape.grid.has(place)).collect()
}

/// Whether each of the first candidates shares one of the links with each of the second.
fn are_all_linked(
    shape: &Shape,
    links: &[Constraint],
    first: &[Candidate],
    second: &[Candidate],
) -> bool {
    let geometry = shape.geometry;
    let are_linked =
        |a, b| links.iter().any(|&link| geometry.is_member(a, link) && geometry.is_member(b, link));
    first.iter().all(|&a| second.iter().all(|&b| are_linked(a, b)))
}

/// The links let no digit repeat in the set, except one that the step removes. Overlapping sets
/// could otherwise rely on each other's links.
fn linked_within(shape: &Shape, cells: &[Cell]) -> Check {
    for digit in shape.digits_in(cells) {
        let places = places_of(shape, digit, cells);
        let is_removed = shape.step.eliminations.iter().any(|target| target.digit == digit);
        require!(
            places.len() == 1
                || is_removed
                || are_all_linked(shape, &shape.links, &places, &places),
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
        let own = shape.digits_in(&petal.cells);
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
        linked.into_iter().eq(shape.digits_in(&stem)),
        "each candidate of its pivot needs one set"
    );
    Ok(())
}

pub fn sue_de_coq(shape: &Shape) -> Check {
    let (core, sets) = pivots_and_sets(shape)?;
    let [in_line, in_box] = &sets[..] else {
        return Err("it needs pivots where a line crosses a box, and two sets".to_owned());
    };
    let crossing = shape.geometry.common_houses(&core);
    let lies_in = |set: &Set, is_kind: fn(House) -> bool| {
        shape
            .geometry
            .common_houses(&set.cells)
            .iter()
            .any(|house| is_kind(*house) && crossing.contains(house))
    };
    require!(
        core.len() > 1
            && lies_in(in_line, House::is_line)
            && lies_in(in_box, House::is_block)
            && in_line.cells.iter().all(|cell| !in_box.cells.contains(cell)),
        "its first set must be in the line of its pivots, and its second in their box"
    );
    let core_digits = shape.digits_in(&core);
    let line_digits = shape.digits_in(&in_line.cells);
    let box_digits = shape.digits_in(&in_box.cells);
    require!(core_digits.len() >= core.len() + 2, "its pivots need two digits more than cells");
    require!(
        (&line_digits & &box_digits).is_disjoint(&core_digits),
        "its sets share a digit of the pivots"
    );
    // A digit outside the core can be in both sets, and then counts twice.
    let other_digits = (&line_digits - &core_digits).len() + (&box_digits - &core_digits).len();
    require!(
        core_digits.len() + other_digits == shape.truths.len(),
        "it needs as many digits as cells"
    );
    Ok(())
}
