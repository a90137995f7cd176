//! Chooses the links of a proof whose truths are cells.

use ninefold_base::{Candidate, CandidateSet, CellSet, CompactSort, Digit, Geometry};

use crate::position::Position;
use crate::proof::ProofConstraint;

/// Two peers, and a digit that a proof needs them not to share.
#[derive(Clone, Copy)]
struct Conflict<G: Geometry> {
    digit: Digit,
    cells: CellSet<G>,
}

/// Collects the conflicts that a proof relies on, and then chooses links that cover them all.
pub(super) struct LinkChooser<'a, G: Geometry> {
    position: &'a Position<G>,
    conflicts: Vec<Conflict<G>>,
}

impl<'a, G: Geometry> LinkChooser<'a, G> {
    pub fn new(position: &'a Position<G>) -> Self {
        LinkChooser { position, conflicts: Vec::new() }
    }

    /// Notes that at most one of these cells holds the digit.
    pub fn at_most_once(&mut self, digit: Digit, cells: CellSet<G>) {
        let mut later = cells;
        for cell in cells {
            later.remove(cell);
            self.rules_out(Candidate::new(cell, digit), later);
        }
    }

    /// Notes that the candidate would rule its digit out of those of these cells that it sees.
    pub fn rules_out(&mut self, Candidate { cell, digit }: Candidate, cells: CellSet<G>) {
        for other in cells & self.position.peers(cell) {
            self.conflicts.push(Conflict { digit, cells: CellSet::from_iter([cell, other]) });
        }
    }

    /// Notes that each target would rule its digit out of the places that it sees among these cells.
    pub fn each_rules_out(&mut self, targets: CandidateSet<G>, cells: CellSet<G>) {
        for target in targets.iter() {
            self.rules_out(target, cells & self.position.places(target.digit));
        }
    }

    /// Links that cover every conflict, and of which none can be left out.
    pub fn links(&self) -> Vec<ProofConstraint> {
        self.links_beyond(&[])
    }

    /// The same, for a proof that cites some links already.
    pub fn links_beyond(&self, cited: &[ProofConstraint]) -> Vec<ProofConstraint> {
        let mut uncovered = self.conflicts.clone();
        uncovered.retain(|conflict| !self.any_covers(cited, conflict));

        let mut links = Vec::new();
        for conflict in &uncovered {
            links.extend(ProofConstraint::holding(self.position, conflict.digit, conflict.cells));
        }
        links.compact_sort();
        links.dedup();
        // The links that cover least come first, and so are the first to be dropped.
        links.compact_sort_by_cached_key(|&link| {
            uncovered.iter().filter(|conflict| self.covers(link, conflict)).count()
        });
        let mut links = minimal(links, |links| {
            uncovered.iter().all(|conflict| self.any_covers(links, conflict))
        });
        links.compact_sort_by_key(|link| link.digit());
        links
    }

    fn covers(&self, link: ProofConstraint, conflict: &Conflict<G>) -> bool {
        link.digit() == Some(conflict.digit) && conflict.cells.is_subset(link.cells(self.position))
    }

    fn any_covers(&self, links: &[ProofConstraint], conflict: &Conflict<G>) -> bool {
        links.iter().any(|&link| self.covers(link, conflict))
    }
}

/// Goes through the items in order, and drops each one without which the rest still suffice.
pub(super) fn minimal<T>(mut items: Vec<T>, suffice: impl Fn(&[T]) -> bool) -> Vec<T> {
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

/// The truths that each of these cells has a digit.
pub(super) fn cell_truths<G: Geometry>(cells: CellSet<G>) -> impl Iterator<Item = ProofConstraint> {
    cells.iter().map(ProofConstraint::Cell)
}
