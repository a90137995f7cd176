//! Why a single is the only choice, in terms of the filled cells, which a player without pencil
//! marks can see.

use ninefold_base::{
    Candidate, CandidateSet, Cell, CellSet, CompactSort, DigitSet, Geometry, House,
};
use ninefold_core::rules::Bond;

use crate::position::Position;
use crate::proof::Constraint;

/// A filled cell that rules its digit out of some empty cells.
pub struct Blocker<G: Geometry> {
    pub filled: Candidate,
    /// The house that it shares with them.
    pub house: House,
    pub blocked: CellSet<G>,
}

/// A filled cell that rules its digit out of a far peer.
pub struct Distant {
    pub filled: Candidate,
    pub bond: Bond,
    pub blocked: Cell,
}

pub struct Blockers<G: Geometry> {
    pub filled: Vec<Blocker<G>>,
    pub distant: Vec<Distant>,
    /// The other choices that no filled cell accounts for. An earlier step or the player removed them.
    pub removed: CandidateSet<G>,
}

impl<G: Geometry> Blockers<G> {
    /// Few filled cells that rule out the rest of a truth, of which only `single` is left.
    pub fn of(position: &Position<G>, truth: Constraint, single: Candidate) -> Blockers<G> {
        let digits = truth.digit().map_or(position.all_digits(), DigitSet::of);
        let mut open =
            CandidateSet::product(truth.cells(position) & position.empty_cells(), digits);
        open.remove(single);
        let mut filled = Vec::new();
        loop {
            let open_cells = open.cells();
            let blocked_by = |house: House| {
                let cells = open_cells & position.cells(house);
                let seen = position.filled_among(position.cells(house)).map(move |filled| {
                    Blocker { filled, house, blocked: open.cells_of(filled.digit) & cells }
                });
                seen.filter(|blocker| !blocker.blocked.is_empty())
            };
            // Lines come first among equals, since they are what cross-hatching draws.
            let houses =
                position.houses().filter(|&house| !(position.cells(house) & open_cells).is_empty());
            let gain =
                |house| blocked_by(house).map(|blocker| blocker.blocked.len()).sum::<usize>();
            let best = houses.map(|house| (gain(house), house)).max();
            let Some((1.., house)) = best else { break };
            let mut chosen = Vec::from_iter(blocked_by(house));
            chosen.compact_sort_by_key(|blocker| blocker.filled.digit);
            for blocker in &chosen {
                open = open - CandidateSet::of_digit(blocker.filled.digit, blocker.blocked);
            }
            filled.extend(chosen);
        }
        let mut distant = Vec::new();
        for other in (!G::IS_CLASSIC).then(|| open.iter()).into_iter().flatten() {
            let mut far = position.filled_among(position.far_peers(other.cell));
            if let Some(filled) = far.find(|filled| filled.digit == other.digit)
                && let Some(bond) = position.rules().layout().bond(filled.cell, other.cell)
            {
                distant.push(Distant { filled, bond, blocked: other.cell });
                open.remove(other);
            }
        }
        Blockers { filled, distant, removed: open }
    }

    /// The houses through which they act, the one that rules out most first.
    pub fn houses(&self) -> Vec<House> {
        let mut houses = Vec::from_iter(self.filled.iter().map(|blocker| blocker.house));
        houses.dedup();
        houses
    }

    pub fn through(&self, house: House) -> impl Iterator<Item = Candidate> {
        let here = self.filled.iter().filter(move |blocker| blocker.house == house);
        here.map(|blocker| blocker.filled)
    }
}
