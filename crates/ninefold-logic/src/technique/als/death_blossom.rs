//! The death blossom: each candidate of a *stem* cell would lock an almost locked set, its *petal*,
//! and all the petals share a digit.

use ninefold_base::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Geometry};

use super::graph::{Als, AlsGraph};
use super::pattern::{
    Pattern, closing_sentence, opening_sentence, report_smallest_first, restriction_links,
    seeing_all, with_closing_links,
};
use crate::position::Position;
use crate::proof::{Proof, ProofConstraint, Role, SET_NAMES};
use crate::technique::links::cell_truths;
use crate::technique::words::{Focus, Words, and, or};
use crate::technique::{Descriptor, Figure, Flow, Report, finder};

pub(in crate::technique) static DEATH_BLOSSOM: Descriptor = Descriptor {
    id: "death-blossom",
    aliases: &[],
    name: "Death blossom",
    group: "als",
    summary: "Each candidate of a pivot would take a digit from an almost locked set. So a digit that all those sets share is in one of them, and no cell that sees all its places there can hold it.",
    find: finder!(find),
    figure: Figure::Sets,
    example: ":::..5.8....7.8...2.3....9...+5..2+8+7+1...31+9...7.8+87.9..+51+2..76.8.5...3.4+9.2.4..5....9:114 316 716 119 419 134 336 436 437 638 447 647 448 648 666 171 275 177 187 292 395 197 698",
    near_miss: ":::..5.8....7.8...2.3....9...+5..2+8+7+1...31+9...7.8+87.9..+51+2..76.8.5...3.4+9.2.4..5....9:114 316 716 119 419 134 336 436 437 638 447 647 448 648 171 275 177 187 292 395 197 698",
};

struct Blossom<G: Geometry> {
    stem: Cell,
    petals: Vec<Petal<G>>,
    targets: CandidateSet<G>,
}

struct Petal<G: Geometry> {
    cells: CellSet<G>,
    /// The digits of the stem that would lock it.
    locked_by: DigitSet,
}

fn find<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    let graph = AlsGraph::new(position);
    let mut blossoms = Vec::new();
    for stem in position.empty_cells() {
        // Each digit may need a petal of its own, and each petal needs a letter.
        if !(2..=SET_NAMES.len()).contains(&position.candidates(stem).len()) {
            continue;
        }
        for target in targets_of(position, &graph, stem).iter() {
            blossoms.extend(smallest_blossom(position, &graph, stem, target));
        }
    }
    report_smallest_first(position, blossoms, report)
}

/// The candidates that some petal would rule out, whichever digit the stem held.
fn targets_of<G: Geometry>(
    position: &Position<G>,
    graph: &AlsGraph<G>,
    stem: Cell,
) -> CandidateSet<G> {
    let stem_digits = position.candidates(stem);
    let mut targets = CandidateSet::product(CellSet::<G>::ALL, position.all_digits() - stem_digits);
    for stem_digit in stem_digits {
        let wanted = targets.digits();
        let mut ruled_out = G::NO_CELLS_PER_DIGIT;
        for set in sets_locked_by(graph, stem, stem_digit) {
            for digit in set.linkable & wanted {
                ruled_out[digit.index()] |= graph.seen_by(set, digit);
            }
        }
        let of_digit = |digit: Digit| CandidateSet::of_digit(digit, ruled_out[digit.index()]);
        targets = targets & wanted.iter().map(of_digit).collect();
    }
    targets
}

/// The sets that would lack the digit if the stem held it.
fn sets_locked_by<G: Geometry>(
    graph: &AlsGraph<G>,
    stem: Cell,
    digit: Digit,
) -> impl Iterator<Item = &Als<G>> {
    let groups = graph.groups_of(digit).map(|group| &graph.groups[group]);
    let seen = groups.filter(move |group| group.seen_by.contains(stem));
    seen.flat_map(|group| &group.sets).map(|&set| &graph.sets[set])
}

/// The blossom that removes the target with the smallest petal for each digit of the stem.
fn smallest_blossom<G: Geometry>(
    position: &Position<G>,
    graph: &AlsGraph<G>,
    stem: Cell,
    target: Candidate,
) -> Option<Blossom<G>> {
    let rules_out_target = |set: &&Als<G>| graph.seen_by(set, target.digit).contains(target.cell);
    let mut petals: Vec<Petal<G>> = Vec::new();
    for digit in position.candidates(stem) {
        let sets = sets_locked_by(graph, stem, digit).filter(rules_out_target);
        let cells = sets.min_by_key(|set| (set.size, set.cells.bits()))?.cells;
        match petals.iter_mut().find(|petal| petal.cells == cells) {
            Some(petal) => petal.locked_by.insert(digit),
            None => petals.push(Petal { cells, locked_by: DigitSet::of(digit) }),
        }
    }
    // With only one petal, the stem would be a part of a simpler pattern.
    if petals.len() < 2 {
        return None;
    }
    let mut cells = CellSet::EMPTY;
    let mut shared_digits = position.all_digits() - position.candidates(stem);
    for petal in &petals {
        cells |= petal.cells;
        shared_digits &= position.digits_of(petal.cells);
    }
    Some(Blossom { stem, petals, targets: seeing_all(position, cells, shared_digits) })
}

impl<G: Geometry> Blossom<G> {
    /// The cells of each petal.
    fn sets(&self) -> Vec<CellSet<G>> {
        self.petals.iter().map(|petal| petal.cells).collect()
    }
}

impl<G: Geometry> Pattern<G> for Blossom<G> {
    fn size(&self) -> usize {
        1 + self.petals.iter().map(|petal| petal.cells.len()).sum::<usize>()
    }

    fn targets(&self) -> CandidateSet<G> {
        self.targets
    }

    /// Each petal is cited with its links to the stem.
    fn proof(&self, position: &Position<G>) -> Proof {
        let mut proof =
            Proof::default().and_cover(Role::Pivot, [ProofConstraint::Cell(self.stem)], []);
        for &Petal { cells, locked_by } in &self.petals {
            let links = restriction_links(position, locked_by, [cells, CellSet::of(self.stem)]);
            proof = proof.and_cover(Role::Set, cell_truths(cells), links);
        }
        with_closing_links(proof, position, &self.sets(), self.targets)
    }

    fn words(&self, position: &Position<G>) -> Words {
        let stem = self.stem;
        let digits = position.candidates(stem);
        let lettered = self.petals.iter().zip(SET_NAMES);
        let seen =
            lettered.map(|(petal, letter)| format!("every {} of {letter}", and(petal.locked_by)));
        Words {
            focus: Focus::Digits(digits),
            pattern: format!(
                "{}. The pivot {stem} is {}, and it sees {}",
                opening_sentence(&self.sets(), position),
                or(digits),
                and(seen)
            ),
            inference: format!(
                ". Whichever it is, one set lacks that digit and has all its others. {}",
                closing_sentence(self.targets.digits(), &SET_NAMES[..self.petals.len()])
            ),
        }
    }
}
