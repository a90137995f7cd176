//! Chooses the links of a proof that is made of cells.

use ninefold_base::{Candidate, CandidateSet, CellSet, CompactSort, Digit, Geometry};

use crate::position::Position;
use crate::proof::Constraint;

/// Pairs of peers that a proof needs not to hold the same digit.
pub(super) struct Rivals<'a, G: Geometry> {
    position: &'a Position<G>,
    pairs: Vec<(Digit, CellSet<G>)>,
}

impl<'a, G: Geometry> Rivals<'a, G> {
    pub fn new(position: &'a Position<G>) -> Self {
        Rivals { position, pairs: Vec::new() }
    }

    /// At most one of these cells holds the digit.
    pub fn among(&mut self, digit: Digit, cells: CellSet<G>) {
        let mut later = cells;
        for cell in cells {
            later.remove(cell);
            self.facing(Candidate::new(cell, digit), later);
        }
    }

    /// If the candidate holds, none of these cells that it sees has its digit.
    pub fn facing(&mut self, Candidate { cell, digit }: Candidate, cells: CellSet<G>) {
        let seen = cells & self.position.peers(cell);
        self.pairs.extend(seen.iter().map(|other| (digit, CellSet::from_iter([cell, other]))));
    }

    /// Each target rules its digit out of these cells.
    pub fn aiming(&mut self, targets: CandidateSet<G>, cells: CellSet<G>) {
        for target in targets.iter() {
            self.facing(target, cells & self.position.places(target.digit));
        }
    }

    /// Links that, with those cited already, hold every pair. None can be spared.
    pub fn links(&self, cited: impl Iterator<Item = Constraint> + Clone) -> Vec<Constraint> {
        let holds = |link: Constraint, &(digit, cells): &(Digit, CellSet<G>)| {
            link.digit() == Some(digit) && cells.is_subset(link.cells(self.position))
        };
        let open = self.pairs.iter().filter(|pair| !cited.clone().any(|link| holds(link, pair)));
        let open: Vec<_> = open.collect();
        let mut links: Vec<_> = (open.iter())
            .flat_map(|&&(digit, cells)| Constraint::holding(self.position, digit, cells))
            .collect();
        links.compact_sort();
        links.dedup();
        links.compact_sort_by_cached_key(|&link| {
            open.iter().filter(|pair| holds(link, pair)).count()
        });
        let mut links = pared(links, |links| {
            open.iter().all(|pair| links.iter().any(|&link| holds(link, pair)))
        });
        links.compact_sort_by_key(|link| link.digit());
        links
    }
}

/// Drops in turn each item without which the rest suffice.
pub(super) fn pared<T>(mut items: Vec<T>, suffice: impl Fn(&[T]) -> bool) -> Vec<T> {
    let mut index = 0;
    while index < items.len() {
        let item = items.remove(index);
        if !suffice(&items) {
            items.insert(index, item);
            index += 1;
        }
    }
    items
}

pub(super) fn cell_truths<G: Geometry>(cells: CellSet<G>) -> impl Iterator<Item = Constraint> {
    cells.iter().map(Constraint::Cell)
}
