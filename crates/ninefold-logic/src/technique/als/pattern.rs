//! What the techniques of almost locked sets share: the order in which they report, and parts of
//! their proofs and of their sentences.

use std::cmp::Reverse;

use ninefold_base::{CandidateSet, CellSet, CompactSort, Digit, DigitSet, Geometry, House};

use crate::position::Position;
use crate::proof::{Proof, ProofConstraint, Role, SET_NAMES};
use crate::technique::links::LinkChooser;
use crate::technique::words::{Words, and, or};
use crate::technique::{Flow, Report, report_removal, without_repeats};

/// An instance of a technique, which is ranked against the others before it is reported.
pub(super) trait Pattern<G: Geometry> {
    /// The number of its cells.
    fn size(&self) -> usize;
    /// The candidates that it removes.
    fn targets(&self) -> CandidateSet<G>;
    fn proof(&self, position: &Position<G>) -> Proof;
    fn words(&self, position: &Position<G>) -> Words;
}

/// Reports the patterns with the fewest cells first, and among those the ones that remove most.
/// Each must remove something new.
pub(super) fn report_smallest_first<G: Geometry>(
    position: &Position<G>,
    mut patterns: Vec<impl Pattern<G>>,
    report: Report<G>,
) -> Flow {
    patterns
        .compact_sort_by_cached_key(|pattern| (pattern.size(), Reverse(pattern.targets().len())));
    without_repeats(report, |report| {
        for pattern in &patterns {
            let argument = || (pattern.proof(position), pattern.words(position));
            report_removal(report, pattern.targets(), argument)?;
        }
        Flow::Continue(())
    })
}

/// The candidates of these digits that see all their digit's places in the cells.
pub(super) fn seeing_all<G: Geometry>(
    position: &Position<G>,
    cells: CellSet<G>,
    digits: DigitSet,
) -> CandidateSet<G> {
    let of_digit = |digit| {
        CandidateSet::of_digit(digit, position.seeing_all(digit, cells & position.places(digit)))
    };
    digits.iter().map(of_digit).collect()
}

/// The first house that holds all of a digit's places in the cells.
pub(super) fn shared_house<G: Geometry>(
    position: &Position<G>,
    digit: Digit,
    cells: CellSet<G>,
) -> Option<House> {
    position.houses_containing(cells & position.places(digit)).next()
}

/// The links by which these digits are restricted between two sets. A digit gets a single house if
/// one will do.
pub(super) fn restriction_links<G: Geometry>(
    position: &Position<G>,
    digits: DigitSet,
    [first, second]: [CellSet<G>; 2],
) -> Vec<ProofConstraint> {
    let mut links = Vec::new();
    let mut chooser = LinkChooser::new(position);
    for digit in digits {
        if let Some(house) = shared_house(position, digit, first | second) {
            links.push(ProofConstraint::Digit(house, digit));
        } else {
            let in_first = CandidateSet::of_digit(digit, first & position.places(digit));
            chooser.each_rules_out(in_first, second);
        }
    }
    links.extend(chooser.links());
    links
}

/// Ends a proof with the links inside its sets, and those by which the targets see the `ends`.
pub(super) fn with_closing_links<G: Geometry>(
    proof: Proof,
    position: &Position<G>,
    ends: &[CellSet<G>],
    targets: CandidateSet<G>,
) -> Proof {
    let mut chooser = LinkChooser::new(position);
    for (cells, _) in proof.sets() {
        let mut digits = position.digits_of(cells);
        if ends.contains(&cells) {
            let seeing = targets & seeing_all(position, cells, digits);
            chooser.each_rules_out(seeing, cells);
            // A digit that every target would take from the set needs no link within it.
            if seeing == targets
                && let Some(digit) = targets.digits().single()
            {
                digits.remove(digit);
            }
        }
        for digit in digits {
            chooser.at_most_once(digit, cells & position.places(digit));
        }
    }
    let links = chooser.links_beyond(&Vec::from_iter(proof.links()));
    if links.is_empty() { proof } else { proof.and_cover(Role::Base, [], links) }
}

/// Names each set, as in "A (r1c1 and r1c2: 1, 2 or 3)".
pub(super) fn named_sets<G: Geometry>(sets: &[CellSet<G>], position: &Position<G>) -> Vec<String> {
    let mut names = Vec::new();
    for (&cells, letter) in sets.iter().zip(SET_NAMES) {
        if cells == sets[0] && letter != 'A' {
            names.push(format!("{letter} (which is A again)"));
        } else {
            names.push(format!("{letter} ({}: {})", and(cells), or(position.digits_of(cells))));
        }
    }
    names
}

/// The first sentence, which names the sets.
pub(super) fn opening_sentence<G: Geometry>(sets: &[CellSet<G>], position: &Position<G>) -> String {
    format!(
        "The sets {} each have one digit more than cells, so each lacks just one of its digits",
        and(named_sets(sets, position))
    )
}

/// The last sentence, once each of the digits is known to be in one of the sets with these letters.
pub(super) fn closing_sentence(digits: DigitSet, letters: &[char]) -> String {
    let subject = match digits.single() {
        Some(digit) => digit.to_string(),
        None => format!("each of {}", and(digits)),
    };
    format!("So {subject} is in {}, and not in a cell that sees all its places there", or(letters))
}
