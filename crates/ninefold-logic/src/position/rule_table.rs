//! The houses and peers of a puzzle that is not classic, as sets of the position's geometry.

use ninefold_base::{Cell, CellSet, Geometry, Seat};
use ninefold_core::rules::{Peers, Rules};

use super::memo::Memo;

/// What a puzzle's rules say of its cells. All clones of a position share one table.
///
/// The lists that have an entry for each cell are indexed by `G::slot`.
#[derive(Debug)]
pub(super) struct RuleTable<G: Geometry> {
    pub rules: Rules,
    /// The cells of each house, by its number.
    pub cells: Vec<CellSet<G>>,
    /// The houses of each cell, with its place in each.
    pub seats: Vec<Vec<Seat>>,
    /// The peers of each cell.
    pub peers: Vec<CellSet<G>>,
    /// The peers of each cell that share no house with it.
    pub far_peers: Vec<CellSet<G>>,
    /// The cells that some clue depends on.
    pub clued: CellSet<G>,
    pub memo: Memo,
}

impl<G: Geometry> RuleTable<G> {
    pub fn new(rules: &Rules) -> RuleTable<G> {
        let layout = rules.layout();
        let slots = G::SIDE * rules.size();

        let all_peers = Peers::<G>::new(layout);
        let mut peers = vec![CellSet::EMPTY; slots];
        for cell in Cell::all_in(rules.size()) {
            peers[G::slot(cell)] = all_peers.of(cell);
        }

        let mut cells = Vec::new();
        let mut seats = vec![Vec::new(); slots];
        let mut far_peers = peers.clone();
        for &house in layout.houses() {
            let house_cells: CellSet<G> = layout.cells(house).iter().copied().collect();
            for (&cell, place) in layout.cells(house).iter().zip(0..) {
                seats[G::slot(cell)].push(Seat { house, place });
                far_peers[G::slot(cell)] -= house_cells;
            }
            cells.push(house_cells);
        }

        RuleTable {
            rules: rules.clone(),
            cells,
            seats,
            peers,
            far_peers,
            clued: layout.clues().iter().flat_map(|clue| clue.constraint.cells()).collect(),
            memo: Memo::default(),
        }
    }
}
