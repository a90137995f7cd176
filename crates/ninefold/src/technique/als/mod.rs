//! Almost locked sets: cells of one house with one digit more than cells, so that just one of
//! their digits is missing.
//!
//! A digit of two sets is *restricted* if all its places in one see all its places in the other.
//! One of the two must then lack it, and so hold all its other digits. Sets may share cells.

mod chain;
mod death_blossom;
mod graph;
mod sue_de_coq;

pub(super) use chain::{ALS_CHAIN, ALS_XY_WING, ALS_XZ};
pub(super) use death_blossom::DEATH_BLOSSOM;
pub(super) use sue_de_coq::SUE_DE_COQ;

use super::links::Rivals;
use super::words::{and, or};
use super::{Flow, Report, report_removal, without_repeats};
use crate::model::{CandidateSet, CellSet, Digit, DigitSet, House, Position};
use crate::step::{Constraint, Proof, Role, SET_NAMES};

/// Some cells, and the digits that they have between them.
#[derive(Clone, Copy, Default)]
struct Subset {
    cells: CellSet,
    digits: DigitSet,
}

/// Replaces `subsets` with those of these cells, the empty one first. A cell with one candidate is
/// left to the singles.
fn list_subsets(position: &Position, cells: CellSet, subsets: &mut Vec<Subset>) {
    subsets.clear();
    subsets.push(Subset::default());
    for cell in (cells & position.empty_cells()).iter() {
        let added = position.candidates(cell);
        for index in 0..if added.single().is_some() { 0 } else { subsets.len() } {
            let Subset { cells, digits } = subsets[index];
            subsets.push(Subset { cells: cells | CellSet::of(cell), digits: digits | added });
        }
    }
}

/// An instance that waits to be ranked against the others.
trait Pattern {
    /// The number of its cells.
    fn size(&self) -> usize;
    fn targets(&self) -> CandidateSet;
    fn proof(&self, position: &Position) -> Proof;
}

fn report_smallest_first(
    position: &Position,
    mut patterns: Vec<impl Pattern>,
    report: Report,
) -> Flow {
    patterns.sort_by_cached_key(|pattern| (pattern.size(), usize::MAX - pattern.targets().len()));
    without_repeats(report, |report| {
        (patterns.iter()).try_for_each(|pattern| {
            report_removal(report, pattern.targets(), || pattern.proof(position))
        })
    })
}

/// The candidates of these digits that see all their places in the cells.
fn seeing_all(position: &Position, cells: CellSet, digits: DigitSet) -> CandidateSet {
    let of_digit = |digit| {
        let places = position.places(digit);
        CandidateSet::of_digit(digit, places & (places & cells).seen_by_all())
    };
    digits.iter().map(of_digit).collect()
}

/// The link that holds all the places of a restricted digit in the cells.
fn restriction(position: &Position, digit: Digit, cells: CellSet) -> Option<Constraint> {
    let house = House::containing(cells & position.places(digit)).next()?;
    Some(Constraint::Digit(house, digit))
}

/// Ends a proof with the links inside its sets, and those by which the targets see the `ends`.
fn concluded(proof: Proof, position: &Position, ends: &[CellSet], targets: CandidateSet) -> Proof {
    let mut rivals = Rivals::default();
    for (cells, _) in proof.sets() {
        let digits = position.digits_of(cells);
        let aimed = match ends.contains(&cells) {
            true => targets & seeing_all(position, cells, digits),
            false => CandidateSet::EMPTY,
        };
        rivals.aiming(position, aimed, cells);
        // A digit that every target takes from the set needs no link within it.
        let taken = targets.digits().single().filter(|_| aimed == targets);
        for digit in digits.iter().filter(|&digit| Some(digit) != taken) {
            rivals.among(digit, cells & position.places(digit));
        }
    }
    let links = rivals.links(proof.links());
    if links.is_empty() { proof } else { proof.and_cover(Role::Base, [], links) }
}

/// "A (r1c1 and r1c2: 1, 2 or 3)", for each set of a proof.
fn named_sets(proof: &Proof, position: &Position) -> Vec<String> {
    let first = proof.sets().next().map(|(cells, _)| cells);
    let named = |((cells, _), name): ((CellSet, _), char)| match first == Some(cells) && name != 'A'
    {
        true => format!("{name} (which is A again)"),
        false => format!("{name} ({}: {})", and(cells), or(position.digits_of(cells))),
    };
    proof.sets().zip(SET_NAMES).map(named).collect()
}

fn introduction(proof: &Proof, position: &Position) -> String {
    format!(
        "The sets {} each have one digit more than cells, so each lacks just one of its digits",
        and(named_sets(proof, position))
    )
}

fn digits_of_links(links: &[Constraint]) -> DigitSet {
    links.iter().filter_map(|link| link.digit()).collect()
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
