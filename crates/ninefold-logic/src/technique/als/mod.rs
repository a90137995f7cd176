//! Almost locked sets: cells of one house with one digit more than cells, so that just one of
//! their digits is missing.
//!
//! A digit of two sets is *restricted* if all its places in one see all its places in the other.
//! One of the two must then lack it, and so hold all its other digits. Sets may share cells.
//!
//! ```text
//! A = r1c1, r1c2 with 1, 2, 7        1 is restricted: row 1 holds both sets' 1s.
//! B = r1c5, r2c5 with 1, 4, 7        So A is 2 and 7, or B is 4 and 7: one of them has a 7,
//!                                    and a cell that sees all their 7s is not 7.
//! ```
//!
//! `graph` finds the sets and their restricted digits once, and each technique walks that graph.

mod chain;
mod death_blossom;
mod graph;
mod sue_de_coq;

pub(super) use chain::{ALS_CHAIN, ALS_XY_WING, ALS_XZ};
pub(super) use death_blossom::DEATH_BLOSSOM;
pub(super) use sue_de_coq::SUE_DE_COQ;

use ninefold_base::{CandidateSet, CellSet, CompactSort, Digit, DigitSet, Geometry, House};

use super::links::Rivals;
use super::words::{Words, and, or};
use super::{Flow, Report, report_removal, without_repeats};
use crate::position::Position;
use crate::proof::{Constraint, Proof, Role, SET_NAMES};

/// The cells that can be in a set. One with a single candidate is left to the singles.
fn open_cells<G: Geometry>(position: &Position<G>) -> CellSet<G> {
    position.empty_cells() - position.cells_with(1)
}

/// An instance that waits to be ranked against the others.
trait Pattern<G: Geometry> {
    /// The number of its cells.
    fn size(&self) -> usize;
    fn targets(&self) -> CandidateSet<G>;
    fn proof(&self, position: &Position<G>) -> Proof;
    fn words(&self, position: &Position<G>) -> Words;
}

fn report_smallest_first<G: Geometry>(
    position: &Position<G>,
    mut patterns: Vec<impl Pattern<G>>,
    report: Report<G>,
) -> Flow {
    patterns.compact_sort_by_cached_key(|pattern| {
        (pattern.size(), usize::MAX - pattern.targets().len())
    });
    without_repeats(report, |report| {
        (patterns.iter()).try_for_each(|pattern| {
            report_removal(report, pattern.targets(), || {
                (pattern.proof(position), pattern.words(position))
            })
        })
    })
}

/// The candidates of these digits that see all their places in the cells.
fn seeing_all<G: Geometry>(
    position: &Position<G>,
    cells: CellSet<G>,
    digits: DigitSet,
) -> CandidateSet<G> {
    let of_digit = |digit| {
        CandidateSet::of_digit(digit, position.seeing_all(digit, cells & position.places(digit)))
    };
    digits.iter().map(of_digit).collect()
}

/// The house that holds all of a digit's places in the cells.
fn home_of<G: Geometry>(position: &Position<G>, digit: Digit, cells: CellSet<G>) -> Option<House> {
    position.houses_containing(cells & position.places(digit)).next()
}

/// The links by which these digits are restricted between two sets: a house each, where one will do.
fn restrictions<G: Geometry>(
    position: &Position<G>,
    digits: DigitSet,
    [a, b]: [CellSet<G>; 2],
) -> Vec<Constraint> {
    let (mut links, mut rivals) = (Vec::new(), Rivals::new(position));
    for digit in digits {
        match home_of(position, digit, a | b) {
            Some(house) => links.push(Constraint::Digit(house, digit)),
            None => rivals.aiming(CandidateSet::of_digit(digit, a & position.places(digit)), b),
        }
    }
    links.extend(rivals.links([].into_iter()));
    links
}

/// Ends a proof with the links inside its sets, and those by which the targets see the `ends`.
fn concluded<G: Geometry>(
    proof: Proof,
    position: &Position<G>,
    ends: &[CellSet<G>],
    targets: CandidateSet<G>,
) -> Proof {
    let mut rivals = Rivals::new(position);
    for (cells, _) in proof.sets() {
        let digits = position.digits_of(cells);
        let aimed = match ends.contains(&cells) {
            true => targets & seeing_all(position, cells, digits),
            false => CandidateSet::EMPTY,
        };
        rivals.aiming(aimed, cells);
        // A digit that every target takes from the set needs no link within it.
        let taken = targets.digits().single().filter(|_| aimed == targets);
        for digit in digits.iter().filter(|&digit| Some(digit) != taken) {
            rivals.among(digit, cells & position.places(digit));
        }
    }
    let links = rivals.links(proof.links());
    if links.is_empty() { proof } else { proof.and_cover(Role::Base, [], links) }
}

/// "A (r1c1 and r1c2: 1, 2 or 3)", for each set.
fn named_sets<G: Geometry>(sets: &[CellSet<G>], position: &Position<G>) -> Vec<String> {
    let named = |(&cells, name): (&CellSet<G>, char)| match cells == sets[0] && name != 'A' {
        true => format!("{name} (which is A again)"),
        false => format!("{name} ({}: {})", and(cells), or(position.digits_of(cells))),
    };
    sets.iter().zip(SET_NAMES).map(named).collect()
}

fn introduction<G: Geometry>(sets: &[CellSet<G>], position: &Position<G>) -> String {
    format!(
        "The sets {} each have one digit more than cells, so each lacks just one of its digits",
        and(named_sets(sets, position))
    )
}

/// The last sentence, once each of the digits is known to be in one of the named sets.
fn trapping(digits: DigitSet, names: &[char]) -> String {
    match digits.single() {
        Some(digit) => format!(
            "So {digit} is in {}, and not in a cell that sees all its places there",
            or(names)
        ),
        None => format!(
            "So each of {} is in {}, and not in a cell that sees all its places there",
            and(digits),
            or(names)
        ),
    }
}
