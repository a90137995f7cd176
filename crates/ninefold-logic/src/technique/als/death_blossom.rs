//! The death blossom: each candidate of a *stem* cell would lock an almost locked set, its *petal*,
//! and all the petals share a digit.

use ninefold_base::{CandidateSet, Cell, CellSet, Digit, DigitSet, Geometry};

use super::graph::{Graph, Set};
use super::{
    Pattern, concluded, introduction, report_smallest_first, restrictions, seeing_all, trapping,
};
use crate::position::Position;
use crate::proof::{Constraint, Proof, Role, SET_NAMES};
use crate::technique::links::cell_truths;
use crate::technique::words::{Focus, Words, and, or};
use crate::technique::{Descriptor, Figure, Flow, Report, finder};

pub(in crate::technique) static DEATH_BLOSSOM: Descriptor = Descriptor {
    id: "death-blossom",
    aliases: &[],
    name: "Death blossom",
    group: "als",
    summary: "Each candidate of a cell would lock an almost locked set, so one of the sets holds a digit that they all share.",
    find: finder!(find),
    figure: Figure::Sets,
    example: ":::..5.8....7.8...2.3....9...+5..2+8+7+1...31+9...7.8+87.9..+51+2..76.8.5...3.4+9.2.4..5....9:114 316 716 119 419 134 336 436 437 638 447 647 448 648 666 171 275 177 187 292 395 197 698",
    near_miss: ":::..5.8....7.8...2.3....9...+5..2+8+7+1...31+9...7.8+87.9..+51+2..76.8.5...3.4+9.2.4..5....9:114 316 716 119 419 134 336 436 437 638 447 647 448 648 171 275 177 187 292 395 197 698",
};

struct Blossom<G: Geometry> {
    stem: Cell,
    /// Each with the digits of the stem that lock it.
    petals: Vec<(CellSet<G>, DigitSet)>,
    targets: CandidateSet<G>,
}

fn find<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    let graph = Graph::new(position);
    let mut blossoms = Vec::new();
    for stem in position.empty_cells() {
        let digits = position.candidates(stem);
        if !(2..=SET_NAMES.len()).contains(&digits.len()) {
            continue;
        }
        let mut targets = CandidateSet::product(CellSet::<G>::ALL, position.all_digits() - digits);
        for digit in digits {
            let mut ruled_out = G::NO_CELLS_PER_DIGIT;
            let wanted = targets.digits();
            for petal in petals(&graph, stem, digit) {
                for other in petal.exposed & wanted {
                    ruled_out[other.index()] |= graph.seen_by(petal, other);
                }
            }
            let of_digit = |other: Digit| CandidateSet::of_digit(other, ruled_out[other.index()]);
            targets = targets & wanted.iter().map(of_digit).collect();
        }
        blossoms.extend(targets.iter().filter_map(|target| {
            let rules_out =
                |petal: &Set<G>| graph.seen_by(petal, target.digit).contains(target.cell);
            smallest(position, &graph, stem, rules_out)
        }));
    }
    report_smallest_first(position, blossoms, report)
}

/// The sets that would lack the digit if the stem held it.
fn petals<G: Geometry>(
    graph: &Graph<G>,
    stem: Cell,
    digit: Digit,
) -> impl Iterator<Item = &Set<G>> {
    let groups = graph.groups_of(digit).map(|group| &graph.groups[group]);
    let seen = groups.filter(move |group| group.seen_by.contains(stem));
    seen.flat_map(|group| &group.sets).map(|&set| &graph.sets[set])
}

/// With only one petal, the stem would be a part of a simpler pattern.
fn smallest<G: Geometry>(
    position: &Position<G>,
    graph: &Graph<G>,
    stem: Cell,
    fits: impl Fn(&Set<G>) -> bool,
) -> Option<Blossom<G>> {
    let mut chosen: Vec<(CellSet<G>, DigitSet)> = Vec::new();
    for digit in position.candidates(stem) {
        let fitting = petals(graph, stem, digit).filter(|petal| fits(petal));
        let petal = fitting.min_by_key(|petal| (petal.size, petal.cells.bits()))?.cells;
        match chosen.iter_mut().find(|(cells, _)| *cells == petal) {
            Some((_, digits)) => digits.insert(digit),
            None => chosen.push((petal, DigitSet::of(digit))),
        }
    }
    let shared = (chosen.iter())
        .fold(position.all_digits(), |shared, &(cells, _)| shared & position.digits_of(cells));
    let cells = chosen.iter().map(|&(cells, _)| cells).collect();
    let targets = seeing_all(position, cells, shared - position.candidates(stem));
    (chosen.len() > 1).then_some(Blossom { stem, petals: chosen, targets })
}

impl<G: Geometry> Pattern<G> for Blossom<G> {
    fn size(&self) -> usize {
        1 + self.petals.iter().map(|(cells, _)| cells.len()).sum::<usize>()
    }

    fn targets(&self) -> CandidateSet<G> {
        self.targets
    }

    /// Each petal is cited with its links to the stem.
    fn proof(&self, position: &Position<G>) -> Proof {
        let mut proof = Proof::default().and_cover(Role::Pivot, [Constraint::Cell(self.stem)], []);
        for &(cells, digits) in &self.petals {
            let links = restrictions(position, digits, [cells, CellSet::of(self.stem)]);
            proof = proof.and_cover(Role::Set, cell_truths(cells), links);
        }
        let petals: Vec<_> = self.petals.iter().map(|&(cells, _)| cells).collect();
        concluded(proof, position, &petals, self.targets)
    }

    fn words(&self, position: &Position<G>) -> Words {
        let (stem, digits) = (self.stem, position.candidates(self.stem));
        let petals: Vec<_> = self.petals.iter().map(|&(cells, _)| cells).collect();
        let sights = (self.petals.iter().zip(SET_NAMES))
            .map(|(&(_, digits), name)| format!("every {} of {name}", and(digits)));
        Words {
            focus: Focus::Digits(digits),
            pattern: format!(
                "{}. The pivot {stem} is {}, and it sees {}",
                introduction(&petals, position),
                or(digits),
                and(sights)
            ),
            inference: format!(
                ". Whichever it is, one set lacks that digit and has all its others. {}",
                trapping(self.targets.digits(), &SET_NAMES[..petals.len()])
            ),
        }
    }
}
