//! Why a single is the only choice, in terms of the filled cells, which a player without pencil
//! marks can see.

use ninefold_base::{
    Candidate, CandidateSet, Cell, CellSet, CompactSort, DigitSet, Geometry, House,
};
use ninefold_core::rules::Bond;

use crate::position::Position;
use crate::proof::ProofConstraint;

/// A filled cell that rules its digit out of some empty cells of one of its houses.
pub struct Blocker<G: Geometry> {
    /// The filled cell, with its digit.
    pub filled: Candidate,
    /// The house that it shares with the empty cells.
    pub house: House,
    /// The empty cells.
    pub blocked: CellSet<G>,
}

/// A filled cell that rules its digit out of a peer with which it shares no house.
pub struct FarBlocker {
    /// The filled cell, with its digit.
    pub filled: Candidate,
    /// Why the two cells must differ.
    pub bond: Bond,
    /// The empty cell.
    pub blocked: Cell,
}

/// What rules out each of the alternatives to a single.
pub struct Blockers<G: Geometry> {
    /// The filled cells that act through a house, grouped by that house.
    pub filled: Vec<Blocker<G>>,
    /// The filled cells that act through another rule.
    pub distant: Vec<FarBlocker>,
    /// The alternatives that no filled cell accounts for. An earlier step or the player removed them.
    pub removed: CandidateSet<G>,
}

impl<G: Geometry> Blockers<G> {
    /// Chooses a few filled cells that rule out the rest of a truth, of which only `single` is left.
    pub fn of(position: &Position<G>, truth: ProofConstraint, single: Candidate) -> Blockers<G> {
        let cells = truth.cells(position) & position.empty_cells();
        let digits = truth.digit().map_or(position.all_digits(), DigitSet::of);
        let mut unexplained = CandidateSet::product(cells, digits);
        unexplained.remove(single);

        let mut filled = Vec::new();
        while let Some(house) = most_blocking_house(position, &unexplained) {
            let mut chosen = Vec::from_iter(blockers_in(position, house, &unexplained));
            chosen.compact_sort_by_key(|blocker| blocker.filled.digit);
            for blocker in &chosen {
                let blocked = CandidateSet::of_digit(blocker.filled.digit, blocker.blocked);
                unexplained = unexplained - blocked;
            }
            filled.extend(chosen);
        }

        let mut distant = Vec::new();
        if !G::IS_CLASSIC {
            for candidate in unexplained.iter() {
                if let Some(blocker) = far_blocker(position, candidate) {
                    distant.push(blocker);
                    unexplained.remove(candidate);
                }
            }
        }
        Blockers { filled, distant, removed: unexplained }
    }

    /// The houses through which the filled cells act. The one that rules out most comes first.
    pub fn houses(&self) -> Vec<House> {
        let mut houses = Vec::from_iter(self.filled.iter().map(|blocker| blocker.house));
        houses.dedup();
        houses
    }

    /// The filled cells that act through this house, with their digits.
    pub fn through(&self, house: House) -> impl Iterator<Item = Candidate> {
        let here = self.filled.iter().filter(move |blocker| blocker.house == house);
        here.map(|blocker| blocker.filled)
    }
}

/// The house whose filled cells rule out most of these candidates, if any rules out one. A line wins
/// a tie with a block, since lines are what cross-hatching draws.
fn most_blocking_house<G: Geometry>(
    position: &Position<G>,
    candidates: &CandidateSet<G>,
) -> Option<House> {
    let cells = candidates.cells();
    let blocked_count = |house| -> usize {
        blockers_in(position, house, candidates).map(|blocker| blocker.blocked.len()).sum()
    };
    let houses = position.houses().filter(|&house| !(position.cells(house) & cells).is_empty());
    let (count, house) = houses.map(|house| (blocked_count(house), house)).max()?;
    (count > 0).then_some(house)
}

/// The filled cells of a house that rule out some of these candidates in it.
fn blockers_in<G: Geometry>(
    position: &Position<G>,
    house: House,
    candidates: &CandidateSet<G>,
) -> impl Iterator<Item = Blocker<G>> {
    let cells = position.cells(house);
    position.filled_among(cells).filter_map(move |filled| {
        let blocked = candidates.cells_of(filled.digit) & cells;
        (!blocked.is_empty()).then_some(Blocker { filled, house, blocked })
    })
}

/// The first filled cell that rules out a candidate without sharing a house with it.
fn far_blocker<G: Geometry>(position: &Position<G>, candidate: Candidate) -> Option<FarBlocker> {
    let mut far_peers = position.filled_among(position.far_peers(candidate.cell));
    let filled = far_peers.find(|filled| filled.digit == candidate.digit)?;
    let bond = position.rules().layout().bond(filled.cell, candidate.cell)?;
    Some(FarBlocker { filled, bond, blocked: candidate.cell })
}
