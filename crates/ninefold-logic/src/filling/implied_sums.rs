//! The sums that the rule of 45 gives in a position.
//!
//! A cage that lies within a region is always subtracted from it. A cage that crosses the region's edge can
//! be left, so that its cells inside are innies, or subtracted, so that its cells outside are outies. Which
//! is better depends on the cells that are filled, so it is chosen afresh in each position.

use std::collections::BTreeSet;

use ninefold_base::{CellSet, Wide};
use ninefold_core::Marks;
use ninefold_core::rules::{InniesAndOuties, Layout, Peers, Region};

use super::regions::{CageMask, Cover, Overlap, Regions};
use super::subproblem::Subproblem;
use super::sum::{Sum, Term};
use super::values::lowest;
use crate::proof::ImpliedSum;

/// Which implied sums are small enough to be wanted.
#[derive(Clone, Copy)]
pub(crate) struct SumLimits {
    pub most_empty_cells: usize,
    pub most_houses: usize,
}

/// How many empty cells a cage has on each side of a region's edge.
#[derive(Clone, Copy)]
struct EmptyCounts {
    inside: u32,
    outside: u32,
}

/// Which kind of empty cell a sum should have.
#[derive(Clone, Copy)]
enum Aim {
    Innies,
    Outies,
    /// Either kind, whichever are fewer in each cage.
    Fewest,
}

impl Aim {
    #[inline]
    fn subtracts(self, cage: EmptyCounts) -> bool {
        match self {
            Aim::Innies => cage.inside > 0 && cage.outside == 0,
            Aim::Outies => cage.inside > 0,
            Aim::Fewest => cage.inside > cage.outside,
        }
    }

    /// How many empty cells the cage adds to the sum.
    #[inline]
    fn cells_added_by(self, cage: EmptyCounts) -> usize {
        (if self.subtracts(cage) { cage.outside } else { cage.inside }) as usize
    }
}

/// A search for the implied sums of one position.
pub(super) struct ImpliedSums<'a> {
    pub regions: &'a Regions,
    pub layout: &'a Layout,
    pub peers: &'a Peers,
    pub marks: &'a Marks,
    pub empty: &'a CellSet<Wide>,
}

impl ImpliedSums<'_> {
    /// Each sum within the limits, from the smallest region that gives it.
    pub fn find(&self, limits: SumLimits) -> Vec<Subproblem> {
        let mut found = Vec::new();
        let most_cells = limits.most_empty_cells;
        if most_cells == 0 {
            return found;
        }
        let empty_by_cage =
            Vec::from_iter(self.regions.cages.iter().map(|cage| cage.mask_of(self.empty)));
        let mut known_shapes = BTreeSet::new();
        let mut counts = Vec::new();
        for (region, cover) in self.regions.up_to(limits.most_houses, self.layout) {
            let uncaged = cover.uncaged.iter().filter(|&&cell| self.empty.contains(cell)).count();
            // Most regions are crossed by too many cages, each of which adds a cell either way.
            if uncaged + count_crossing(cover, &empty_by_cage) > most_cells {
                continue;
            }
            counts.clear();
            counts.extend(cover.overlaps.iter().map(|&Overlap { cage, inside }| EmptyCounts {
                inside: (empty_by_cage[cage] & inside).count_ones(),
                outside: (empty_by_cage[cage] & !inside).count_ones(),
            }));
            for aim in [Aim::Innies, Aim::Outies, Aim::Fewest] {
                let caged: usize = counts.iter().map(|&cage| aim.cells_added_by(cage)).sum();
                if !(1..=most_cells).contains(&(uncaged + caged)) {
                    continue;
                }
                let implied = self.subtract_cages(region, cover, &counts, aim);
                let (terms, total) = self.without_filled_cells(&implied);
                if !implied.rules.is_empty() && known_shapes.insert(shape(&terms)) {
                    let cells = terms.iter().map(|&(cell, _)| cell).collect();
                    let sum = Sum::new(&terms, total, self.peers, self.layout.size());
                    found.push(Subproblem::of_implied_sum(implied, cells, sum));
                }
            }
        }
        found
    }

    /// Subtracts from a region its whole cages, and the crossing ones that suit the aim. `counts` has an
    /// entry for each cage of the cover.
    fn subtract_cages(
        &self,
        region: Region,
        cover: &Cover,
        counts: &[EmptyCounts],
        aim: Aim,
    ) -> ImpliedSum {
        let cells = self.regions.cells_of(region, self.layout);
        let mut rest = InniesAndOuties::new(cells, self.layout.size());
        let mut rules = Vec::new();
        for (overlap, &empty_counts) in cover.overlaps.iter().zip(counts) {
            let cage = &self.regions.cages[overlap.cage];
            if overlap.inside == cage.full_mask() || aim.subtracts(empty_counts) {
                rest.subtract_cage(cage.cell_set, cage.total);
                rules.push(cage.rule);
            }
        }
        ImpliedSum {
            houses: region.houses(self.layout).collect(),
            rules,
            terms: rest.terms().collect(),
            total: rest.total(),
        }
    }

    /// The terms of the empty cells, and what they add up to.
    fn without_filled_cells(&self, implied: &ImpliedSum) -> (Vec<Term>, i32) {
        let mut terms = Vec::new();
        let mut total = implied.total;
        for &(cell, weight) in &implied.terms {
            if self.empty.contains(cell) {
                terms.push((cell, weight));
            } else {
                total -= weight * lowest(self.marks[cell]);
            }
        }
        (terms, total)
    }
}

/// How many cages have empty cells both inside the region and outside it.
#[inline]
fn count_crossing(cover: &Cover, empty_by_cage: &[CageMask]) -> usize {
    let crosses = |&Overlap { cage, inside }: &Overlap| {
        // Both sides are evaluated, since a branch here would be mispredicted often.
        (empty_by_cage[cage] & inside != 0) & (empty_by_cage[cage] & !inside != 0)
    };
    cover.overlaps.iter().filter(|overlap| crosses(overlap)).count()
}

/// The terms with their signs turned so that the first is positive. A region and the rest of the grid give
/// the same sum with opposite signs, and so the same shape.
fn shape(terms: &[Term]) -> Vec<Term> {
    let (_, sign) = terms[0];
    terms.iter().map(|&(cell, weight)| (cell, sign * weight)).collect()
}
