//! Decides which puzzles `--unique` and `--exclude` drop.

use std::collections::HashSet;

use ninefold::Budget;

use crate::identity::Identity;
use crate::stream::{Batch, InOrder};

pub struct DuplicateFilter {
    drops_duplicates: bool,
    excluded: HashSet<Identity>,
    budget: Budget,
    tally: InOrder<Tally>,
}

/// What has become of the puzzles so far.
#[derive(Default)]
struct Tally {
    /// The puzzles that were kept, if duplicates are dropped.
    seen: HashSet<Identity>,
    kept: u64,
    duplicates: u64,
    excluded: u64,
}

impl DuplicateFilter {
    pub fn new(drops_duplicates: bool, excluded: HashSet<Identity>, budget: Budget) -> Self {
        DuplicateFilter { drops_duplicates, excluded, budget, tally: InOrder::default() }
    }

    /// Whether each of the batch's puzzles is kept.
    pub fn keeps(&self, batch: &Batch) -> Vec<bool> {
        // The slow part comes before the batch's turn, so that all threads do it at once.
        let identities = Vec::from_iter(batch.puzzles().map(|puzzle| {
            // Doubtful puzzles may differ in what was not read, so none counts as a duplicate.
            (!puzzle.is_doubtful()).then(|| Identity::of(puzzle, &self.budget))
        }));
        self.tally.visit(batch, |tally| {
            identities.into_iter().map(|identity| self.keeps_one(identity, tally)).collect()
        })
    }

    fn keeps_one(&self, identity: Option<Identity>, tally: &mut Tally) -> bool {
        if identity.as_ref().is_some_and(|identity| self.excluded.contains(identity)) {
            tally.excluded += 1;
            false
        } else if self.drops_duplicates
            && identity.is_some_and(|identity| !tally.seen.insert(identity))
        {
            tally.duplicates += 1;
            false
        } else {
            tally.kept += 1;
            true
        }
    }

    /// A line on what was kept and dropped before this batch.
    pub fn summary(&self, batch: &Batch) -> String {
        self.tally.visit(batch, |Tally { kept, duplicates, excluded, .. }| {
            format!("kept {kept}; dropped {duplicates} as duplicates and {excluded} as excluded")
        })
    }
}
