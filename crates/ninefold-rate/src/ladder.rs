//! The scale: which techniques are tried in which order, and what each step is worth.
//!
//! The order decides, and not the rating: the first rung that finds a step gives it.

use ninefold_base::HouseKind::{Box, Column, Row};
use ninefold_base::classic::{ClassicDigit, ClassicHouse};
use ninefold_base::{Budget, Candidate, CandidateSet, Digit, House, HouseKind};
use ninefold_core::Grid;
use ninefold_logic::position::Position;
use ninefold_logic::proof::Conclusions;
use ninefold_logic::technique::subsets::{self, SubsetKind};
use ninefold_logic::technique::{
    Flow, Report, Technique, aligned_exclusion, fish, intersections, wings,
};
use ninefold_search::stop_if;

use super::chains::{ChainKind, ChainRater};
use super::rating::RatedStep;
use super::{direct, singles, uniqueness};

/// One entry of the scale.
#[derive(Clone, Copy)]
pub(super) struct Rung {
    /// The lowest rating of its steps, in tenths.
    pub tenths: u8,
    /// The nearest technique in the registry.
    pub technique: Technique,
    search: Search,
}

/// How a rung looks for its step. A number is the size of the pattern.
#[derive(Clone, Copy)]
enum Search {
    /// These are placed in bulk by `singles::place_all`, before the ladder is asked.
    HiddenSingle,
    DirectIntersection(Crossings),
    DirectHiddenSet(usize),
    NakedSingle,
    Intersection(Crossings),
    Subset(SubsetKind, usize),
    Fish(usize),
    /// A wing whose pivot has this many candidates.
    Wing(usize),
    AlignedExclusion(usize),
    UniqueLoop,
    Bug,
    Chains(ChainKind),
}

/// The kinds of an intersection's base and cover, in the order in which they are tried.
type Crossings = [(HouseKind, HouseKind); 2];

const POINTING: Crossings = [(Box, Column), (Box, Row)];
const CLAIMING: Crossings = [(Column, Box), (Row, Box)];

const fn rung(tenths: u8, technique: Technique, search: Search) -> Rung {
    Rung { tenths, technique, search }
}

/// The whole scale, in the order in which it is tried.
pub(super) const RUNGS: &[Rung] = &[
    rung(singles::LAST_CELL, Technique::HIDDEN_SINGLE, Search::HiddenSingle),
    rung(singles::IN_BOX, Technique::HIDDEN_SINGLE, Search::HiddenSingle),
    rung(singles::IN_LINE, Technique::HIDDEN_SINGLE, Search::HiddenSingle),
    rung(17, Technique::POINTING, Search::DirectIntersection(POINTING)),
    rung(19, Technique::CLAIMING, Search::DirectIntersection(CLAIMING)),
    rung(20, Technique::HIDDEN_PAIR, Search::DirectHiddenSet(2)),
    rung(singles::NAKED, Technique::NAKED_SINGLE, Search::NakedSingle),
    rung(25, Technique::HIDDEN_TRIPLE, Search::DirectHiddenSet(3)),
    rung(26, Technique::POINTING, Search::Intersection(POINTING)),
    rung(28, Technique::CLAIMING, Search::Intersection(CLAIMING)),
    rung(30, Technique::NAKED_PAIR, Search::Subset(SubsetKind::Naked, 2)),
    rung(32, Technique::X_WING, Search::Fish(2)),
    rung(34, Technique::HIDDEN_PAIR, Search::Subset(SubsetKind::Hidden, 2)),
    rung(36, Technique::NAKED_TRIPLE, Search::Subset(SubsetKind::Naked, 3)),
    rung(38, Technique::SWORDFISH, Search::Fish(3)),
    rung(40, Technique::HIDDEN_TRIPLE, Search::Subset(SubsetKind::Hidden, 3)),
    rung(42, Technique::XY_WING, Search::Wing(2)),
    rung(44, Technique::XYZ_WING, Search::Wing(3)),
    rung(45, Technique::UNIQUE_RECTANGLE, Search::UniqueLoop),
    rung(50, Technique::NAKED_QUAD, Search::Subset(SubsetKind::Naked, 4)),
    rung(52, Technique::JELLYFISH, Search::Fish(4)),
    rung(54, Technique::HIDDEN_QUAD, Search::Subset(SubsetKind::Hidden, 4)),
    rung(56, Technique::BUG, Search::Bug),
    rung(62, Technique::ALIGNED_EXCLUSION, Search::AlignedExclusion(2)),
    rung(65, Technique::AIC, Search::Chains(ChainKind::Simple)),
    rung(75, Technique::ALIGNED_EXCLUSION, Search::AlignedExclusion(3)),
    rung(75, Technique::NISHIO, Search::Chains(ChainKind::Nishio)),
    rung(80, Technique::FORCING_CHAIN, Search::Chains(ChainKind::Multiple)),
    rung(85, Technique::FORCING_NET, Search::Chains(ChainKind::Dynamic(0))),
    rung(90, Technique::FORCING_NET, Search::Chains(ChainKind::Dynamic(1))),
    rung(95, Technique::FORCING_NET, Search::Chains(ChainKind::Dynamic(2))),
    rung(100, Technique::FORCING_NET, Search::Chains(ChainKind::Dynamic(3))),
    rung(105, Technique::FORCING_NET, Search::Chains(ChainKind::Dynamic(4))),
    rung(110, Technique::FORCING_NET, Search::Chains(ChainKind::Dynamic(5))),
];

/// The index of the first rung above the hidden singles.
const FIRST_SEARCHED: usize = 3;

/// Finds the steps of a solution that are harder than hidden singles.
pub(super) struct Ladder {
    /// Rungs that start above this rating, in tenths, are not tried.
    limit: u8,
    /// For each rung, the position's candidates when it last found nothing. The houses and digits
    /// that have not changed since then need not be searched again.
    last_searched: [CandidateSet; RUNGS.len()],
    chains: ChainRater,
}

impl Ladder {
    pub fn new(limit: u8, budget: &Budget) -> Ladder {
        let last_searched = [CandidateSet::EMPTY; RUNGS.len()];
        Ladder { limit, last_searched, chains: ChainRater::new(budget) }
    }

    /// Prepares for another puzzle.
    pub fn reset(&mut self) {
        self.last_searched[FIRST_SEARCHED..].fill(CandidateSet::EMPTY);
    }

    /// The step of the first rung that finds one. Once the budget has run out, it may be wrong.
    pub fn next_step(&mut self, position: &Position, solution: &Grid) -> Option<RatedStep> {
        for (rung, last_searched) in RUNGS.iter().zip(&mut self.last_searched).skip(FIRST_SEARCHED)
        {
            if rung.tenths > self.limit {
                continue;
            }
            if let Some(step) = rung.find(position, solution, last_searched, &mut self.chains) {
                return Some(step);
            }
            *last_searched = position.all_candidates();
        }
        None
    }
}

impl Rung {
    #[inline]
    fn find(
        &self,
        position: &Position,
        solution: &Grid,
        last_searched: &CandidateSet,
        chains: &mut ChainRater,
    ) -> Option<RatedStep> {
        let conclusions = match self.search {
            Search::HiddenSingle => return None,
            Search::DirectIntersection(crossings) => {
                let find = |(base, cover)| direct::intersection(position, base, cover);
                Conclusions::Place(crossings.into_iter().find_map(find)?)
            }
            Search::DirectHiddenSet(size) => {
                let mut houses = changed_houses(position, last_searched, size + 1);
                Conclusions::Place(
                    houses.find_map(|house| direct::hidden_set(position, house, size))?,
                )
            }
            Search::NakedSingle => Conclusions::Place(naked_single(position)?),
            Search::Intersection(crossings) => {
                let find = |(base, cover)| intersection(position, base, cover);
                Conclusions::Remove(crossings.into_iter().find_map(find)?)
            }
            Search::Subset(kind, size) => {
                // In a house with fewer empty cells, the other cells make an easier subset.
                let least_empty = 2 * size + usize::from(kind == SubsetKind::Hidden);
                let mut houses = changed_houses(position, last_searched, least_empty);
                Conclusions::Remove(houses.find_map(|house| subset(position, house, kind, size))?)
            }
            Search::Fish(size) => Conclusions::Remove(fish(position, size, last_searched)?),
            Search::Wing(size) => first_instance(|report| wings::find(position, size, report))?,
            Search::AlignedExclusion(size) => {
                first_instance(|report| aligned_exclusion::find_of_size(position, size, report))?
            }
            // The ratings of these depend on the size of the pattern.
            Search::UniqueLoop => return uniqueness::unique_loop(position),
            Search::Bug => return uniqueness::bug(position),
            Search::Chains(kind) => return chains.best(position, solution, kind),
        };
        Some(RatedStep { tenths: self.tenths, technique: self.technique, conclusions })
    }
}

/// The houses with at least this many empty cells, whose candidates differ from `last_searched`.
fn changed_houses(
    position: &Position,
    last_searched: &CandidateSet,
    least_empty: usize,
) -> impl Iterator<Item = House> {
    let now = position.all_candidates();
    let changed = (*last_searched - now).cells() | (now - *last_searched).cells();
    House::all().filter(move |house| {
        !(house.cells() & changed).is_empty()
            && (house.cells() & position.empty_cells()).len() >= least_empty
    })
}

fn naked_single(position: &Position) -> Option<Candidate> {
    let cell = position.cells_with(1).first()?;
    Some(Candidate::new(cell, position.candidates(cell).first()?))
}

/// The conclusions of the first instance that a finder reports.
fn first_instance(find: impl FnOnce(Report) -> Flow) -> Option<Conclusions> {
    let mut first = None;
    let _ = find(&mut |found| {
        first = Some(found.conclusions);
        Flow::Break(())
    });
    first
}

/// The targets of the first intersection between houses of these kinds.
fn intersection(
    position: &Position,
    base_kind: HouseKind,
    cover_kind: HouseKind,
) -> Option<CandidateSet> {
    let mut found = None;
    let _ = intersections::for_each(position, base_kind, cover_kind, |base, cover, digit| {
        found = Some(intersections::targets(position, base, cover, digit));
        Flow::Break(())
    });
    found
}

/// The targets of the first subset in a house that has any.
fn subset(
    position: &Position,
    house: House,
    kind: SubsetKind,
    size: usize,
) -> Option<CandidateSet> {
    let candidates = position.candidates_in(house);
    let mut found = None;
    let _ = subsets::in_house(position, house, candidates, kind, size, |subset| {
        let targets = subset.excluded(position, kind, house) & position.all_candidates();
        if !targets.is_empty() {
            found = Some(targets);
        }
        stop_if(found.is_some())
    });
    found
}

/// The targets of the first fish in Sudoku Explainer's order: those with columns as bases come first,
/// and ties go by the set of bases, and then by digit.
fn fish(position: &Position, size: usize, last_searched: &CandidateSet) -> Option<CandidateSet> {
    let mut best = None;
    for digit in Digit::all() {
        let places = position.places(digit);
        // With so few places the digit has few open lines, and the others make a smaller fish.
        if places == last_searched.cells_of(digit) || places.len() <= 4 * size {
            continue;
        }
        let _ = fish::for_each(position, digit, size, &mut |fish| {
            let order = (fish.base_kind == Row, fish.bases);
            if best.is_none_or(|(best_order, _)| order < best_order) {
                best = Some((order, CandidateSet::of_digit(digit, fish.targets)));
            }
            Flow::Continue(())
        });
    }
    best.map(|(_, targets)| targets)
}
