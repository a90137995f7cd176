//! The scale as a policy: which techniques are tried in which order, and what each step is worth.
//!
//! The order decides, not the rating: the first rung that offers a step gives it.

use ninefold_base::HouseKind::{Box, Column, Row};
use ninefold_base::classic::{ClassicDigit, ClassicHouse};
use ninefold_base::{Budget, Candidate, CandidateSet, CellSet, Digit, House, HouseKind};
use ninefold_core::Grid;
use ninefold_search::stop_if;

use super::chains::{ChainKind, Chains};
use super::{Scored, direct, singles, uniqueness};
use crate::position::Position;
use crate::proof::Conclusions;
use crate::technique::subsets::{self, Kind};
use crate::technique::{Flow, Report, Technique, aligned_exclusion, fish, intersections, wings};

#[derive(Clone, Copy)]
enum Rung {
    DirectIntersection([(HouseKind, HouseKind); 2]),
    DirectHiddenSet(usize),
    NakedSingle,
    Intersection([(HouseKind, HouseKind); 2]),
    Subset(Kind, usize),
    Fish(usize),
    /// The first instance that a finder reports.
    First(fn(&Position, Report) -> Flow),
    /// A search that scores its own steps.
    Own(fn(&Position) -> Option<Scored>),
    Chains(ChainKind),
}

const POINTING: [(HouseKind, HouseKind); 2] = [(Box, Column), (Box, Row)];
const CLAIMING: [(HouseKind, HouseKind); 2] = [(Column, Box), (Row, Box)];

/// The rungs above the hidden singles, each with its least rating in tenths.
const RUNGS: &[(u8, Technique, Rung)] = &[
    (17, Technique::POINTING, Rung::DirectIntersection(POINTING)),
    (19, Technique::CLAIMING, Rung::DirectIntersection(CLAIMING)),
    (20, Technique::HIDDEN_PAIR, Rung::DirectHiddenSet(2)),
    (singles::NAKED, Technique::NAKED_SINGLE, Rung::NakedSingle),
    (25, Technique::HIDDEN_TRIPLE, Rung::DirectHiddenSet(3)),
    (26, Technique::POINTING, Rung::Intersection(POINTING)),
    (28, Technique::CLAIMING, Rung::Intersection(CLAIMING)),
    (30, Technique::NAKED_PAIR, Rung::Subset(Kind::Naked, 2)),
    (32, Technique::X_WING, Rung::Fish(2)),
    (34, Technique::HIDDEN_PAIR, Rung::Subset(Kind::Hidden, 2)),
    (36, Technique::NAKED_TRIPLE, Rung::Subset(Kind::Naked, 3)),
    (38, Technique::SWORDFISH, Rung::Fish(3)),
    (40, Technique::HIDDEN_TRIPLE, Rung::Subset(Kind::Hidden, 3)),
    (42, Technique::XY_WING, Rung::First(|position, report| wings::find(position, 2, report))),
    (44, Technique::XYZ_WING, Rung::First(|position, report| wings::find(position, 3, report))),
    (45, Technique::UNIQUE_RECTANGLE, Rung::Own(uniqueness::unique_loop)),
    (50, Technique::NAKED_QUAD, Rung::Subset(Kind::Naked, 4)),
    (52, Technique::JELLYFISH, Rung::Fish(4)),
    (54, Technique::HIDDEN_QUAD, Rung::Subset(Kind::Hidden, 4)),
    (56, Technique::BUG, Rung::Own(uniqueness::bug)),
    (
        62,
        Technique::ALIGNED_EXCLUSION,
        Rung::First(|position, report| aligned_exclusion::find_of_size(position, 2, report)),
    ),
    (65, Technique::AIC, Rung::Chains(ChainKind::Simple)),
    (
        75,
        Technique::ALIGNED_EXCLUSION,
        Rung::First(|position, report| aligned_exclusion::find_of_size(position, 3, report)),
    ),
    (75, Technique::NISHIO, Rung::Chains(ChainKind::Nishio)),
    (80, Technique::FORCING_CHAIN, Rung::Chains(ChainKind::Multiple)),
    (85, Technique::FORCING_NET, Rung::Chains(ChainKind::Dynamic(0))),
    (90, Technique::FORCING_NET, Rung::Chains(ChainKind::Dynamic(1))),
    (95, Technique::FORCING_NET, Rung::Chains(ChainKind::Dynamic(2))),
    (100, Technique::FORCING_NET, Rung::Chains(ChainKind::Dynamic(3))),
    (105, Technique::FORCING_NET, Rung::Chains(ChainKind::Dynamic(4))),
    (110, Technique::FORCING_NET, Rung::Chains(ChainKind::Dynamic(5))),
];

/// Each rung's least rating in tenths, and its technique.
pub(super) fn rungs() -> impl Iterator<Item = (u8, Technique)> {
    let singles = [singles::LAST_CELL, singles::IN_BOX, singles::IN_LINE];
    let singles = singles.map(|tenths| (tenths, Technique::HIDDEN_SINGLE));
    singles.into_iter().chain(RUNGS.iter().map(|&(tenths, technique, _)| (tenths, technique)))
}

pub(super) struct Ladder {
    /// Rungs that start above this are not tried.
    limit: u8,
    /// For each rung, the candidates when it last found nothing. What has not changed since need
    /// not be searched again.
    barren: [CandidateSet; RUNGS.len()],
    chains: Chains,
}

impl Ladder {
    pub fn new(limit: u8, budget: &Budget) -> Ladder {
        Ladder { limit, barren: [CandidateSet::EMPTY; RUNGS.len()], chains: Chains::new(budget) }
    }

    pub fn reset(&mut self) {
        self.barren.fill(CandidateSet::EMPTY);
    }

    /// Once the budget has run out, the step may be wrong.
    pub fn next_step(&mut self, position: &Position, solution: &Grid) -> Option<Scored> {
        let now = position.all_candidates();
        for (&(tenths, technique, rung), barren) in
            RUNGS.iter().zip(&mut self.barren).filter(|((tenths, ..), _)| *tenths <= self.limit)
        {
            let scored = |conclusions| Scored { tenths, technique, conclusions };
            let changed = || (*barren - now).cells() | (now - *barren).cells();
            let houses = |changed: CellSet, least_empty: usize| {
                House::all().filter(move |house| {
                    !(house.cells() & changed).is_empty()
                        && (house.cells() & position.empty_cells()).len() >= least_empty
                })
            };
            let placed =
                |candidate: Option<Candidate>| candidate.map(Conclusions::Place).map(scored);
            let removed =
                |targets: Option<CandidateSet>| targets.map(Conclusions::Remove).map(scored);
            let step = match rung {
                Rung::DirectIntersection(passes) => placed(
                    passes
                        .into_iter()
                        .find_map(|(base, cover)| direct::intersection(position, base, cover)),
                ),
                Rung::DirectHiddenSet(size) => placed(
                    houses(changed(), size + 1)
                        .find_map(|house| direct::hidden_set(position, house, size)),
                ),
                Rung::NakedSingle => placed(naked_single(position)),
                Rung::Intersection(passes) => removed(
                    passes
                        .into_iter()
                        .find_map(|(base, cover)| intersection(position, base, cover)),
                ),
                // In a house with fewer empty cells, the other cells make an easier subset.
                Rung::Subset(kind, size) => removed(
                    houses(changed(), 2 * size + usize::from(kind == Kind::Hidden))
                        .find_map(|house| subset(position, house, kind, size)),
                ),
                Rung::Fish(size) => removed(fish(position, size, barren)),
                Rung::First(find) => first(position, find).map(scored),
                Rung::Own(find) => find(position),
                Rung::Chains(kind) => {
                    self.chains.best(position, solution, kind).map(|chain| Scored {
                        tenths: chain.tenths,
                        technique: chain.technique.unwrap_or(technique),
                        conclusions: chain.conclusions,
                    })
                }
            };
            if step.is_some() {
                return step;
            }
            *barren = now;
        }
        None
    }
}

fn naked_single(position: &Position) -> Option<Candidate> {
    let cell = position.cells_with(1).first()?;
    Some(Candidate::new(cell, position.candidates(cell).first()?))
}

fn first(position: &Position, find: fn(&Position, Report) -> Flow) -> Option<Conclusions> {
    let mut first = None;
    let _ = find(position, &mut |found| stop_if(first.replace(found.conclusions).is_none()));
    first
}

fn intersection(
    position: &Position,
    base_kind: HouseKind,
    cover_kind: HouseKind,
) -> Option<CandidateSet> {
    let mut found = None;
    let _ = intersections::for_each(position, base_kind, cover_kind, |base, cover, digit| {
        stop_if(found.replace(intersections::targets(position, base, cover, digit)).is_none())
    });
    found
}

fn subset(position: &Position, house: House, kind: Kind, size: usize) -> Option<CandidateSet> {
    let mut found = None;
    let _ =
        subsets::in_house(position, house, position.candidates_in(house), kind, size, |subset| {
            found = Some(subset.excluded(position, kind, house) & position.all_candidates())
                .filter(|targets| !targets.is_empty());
            stop_if(found.is_some())
        });
    found
}

/// Column bases come first; then it goes by the set of bases, and by digit.
fn fish(position: &Position, size: usize, barren: &CandidateSet) -> Option<CandidateSet> {
    let mut best = None;
    // With fewer lines open, the other lines make a smaller fish.
    let is_worth_trying = |digit: &_| {
        position.places(*digit) != barren.cells_of(*digit)
            && position.places(*digit).len() > 4 * size
    };
    for digit in Digit::all().filter(is_worth_trying) {
        let _ = fish::for_each(position, digit, size, &mut |fish| {
            let order = (fish.base_kind == Row, fish.bases);
            if best.is_none_or(|(least, _)| order < least) {
                best = Some((order, CandidateSet::of_digit(digit, fish.targets)));
            }
            Flow::Continue(())
        });
    }
    best.map(|(_, targets)| targets)
}
