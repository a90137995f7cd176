//! Finds the sums that the rule of 45 implies, and that are worth giving to the search.
//!
//! It surveys each run of rows or columns, each few blocks that cages join, and each further house. From
//! such a region it subtracts the cages that lie mostly inside, which leaves the fewest
//! [innies and outies](InniesAndOuties). Where those are few, their sum prunes far more than the cages do.

use ninefold_base::{Cell, CellSet, House, HouseKind, Wide};
use ninefold_core::rules::{Constraint, InniesAndOuties, Layout, Region};

use super::cell_index::index_of;
use super::preprocessing::Preprocessing;
use super::sums::Equation;

/// The most innies and outies that a sum may have. A longer sum costs more than it prunes.
const MOST_TERMS: usize = 8;
const MOST_TERMS_FOR_ONE_HOUSE: usize = 11;
const MOST_TERMS_WHEN_LIGHT: usize = 3;
/// The most blocks in one region, under full preprocessing.
const MOST_BLOCKS: usize = 3;

/// The implied sums, sorted and without repeats.
pub(super) fn equations(layout: &Layout, preprocessing: Preprocessing) -> Vec<Equation> {
    let mut survey = Survey::new(layout, preprocessing);
    if survey.cages.is_empty() {
        return Vec::new();
    }
    for kind in [HouseKind::Row, HouseKind::Column] {
        let lines = layout.houses_of(kind);
        for first in 0..lines.len() {
            // Each run is the one before with one more line, so the region can grow in place.
            for &line in &lines[first..] {
                survey.add_house(line);
                survey.record_sums();
            }
            survey.clear_region();
        }
    }
    for region in survey.joined_blocks().into_iter().flatten().chain(Region::further_houses(layout))
    {
        for house in region.houses(layout) {
            survey.add_house(house);
        }
        survey.record_sums();
        survey.clear_region();
    }
    let mut equations = survey.equations;
    equations.sort_unstable();
    equations.dedup();
    equations
}

/// A clue that says what some cells add up to.
struct Cage<'a> {
    /// Its cells, each with the weight 1.
    terms: &'a [(Cell, i32)],
    cells: CellSet<Wide>,
    total: i32,
    /// How many of its cells lie in the current region.
    inside_count: usize,
}

impl Cage<'_> {
    fn is_inside(&self) -> bool {
        self.inside_count == self.terms.len()
    }

    fn is_mostly_inside(&self) -> bool {
        2 * self.inside_count > self.terms.len()
    }

    /// How many innies or outies it leaves: its cells on whichever side of the region's edge has fewer.
    fn leftover_count(&self) -> usize {
        self.inside_count.min(self.terms.len() - self.inside_count)
    }
}

/// Looks at one region after another, and collects their sums.
struct Survey<'a> {
    layout: &'a Layout,
    preprocessing: Preprocessing,
    /// No two of them overlap.
    cages: Vec<Cage<'a>>,
    /// For each cell in reading order, the index of its cage.
    cage_of_cell: Vec<Option<u16>>,
    /// The cells of the current region.
    region: CellSet<Wide>,
    house_count: usize,
    /// How many innies and outies are left once the cages that lie mostly inside are subtracted.
    leftover_count: usize,
    equations: Vec<Equation>,
}

impl<'a> Survey<'a> {
    /// Starts with an empty region. Of cages that overlap, only the first is used.
    fn new(layout: &'a Layout, preprocessing: Preprocessing) -> Survey<'a> {
        let size = layout.size();
        let mut cages = Vec::new();
        let mut cage_of_cell = vec![None; size * size];
        for clue in layout.clues() {
            let Constraint::Linear { terms, total } = &clue.constraint else { continue };
            let is_new_cage = terms
                .iter()
                .all(|&(cell, weight)| weight == 1 && cage_of_cell[cell.index_in(size)].is_none());
            if terms.is_empty() || !is_new_cage {
                continue;
            }
            let mut cells = CellSet::EMPTY;
            for &(cell, _) in terms {
                cells.insert(cell);
                cage_of_cell[cell.index_in(size)] = Some(cages.len() as u16);
            }
            cages.push(Cage { terms, cells, total: *total, inside_count: 0 });
        }
        Survey {
            layout,
            preprocessing,
            cages,
            cage_of_cell,
            region: CellSet::EMPTY,
            house_count: 0,
            leftover_count: 0,
            equations: Vec::new(),
        }
    }

    /// The regions of a few blocks that cages join, grouped by their number of blocks.
    fn joined_blocks(&self) -> Vec<Vec<Region>> {
        let most_blocks = match self.preprocessing {
            Preprocessing::Light => 1,
            Preprocessing::Full => MOST_BLOCKS,
        };
        let joins = self.cages.iter().map(|cage| cage.terms.iter().map(|&(cell, _)| cell));
        Region::joined_blocks(self.layout, joins, most_blocks)
    }

    fn clear_region(&mut self) {
        self.region = CellSet::EMPTY;
        self.house_count = 0;
        self.leftover_count = 0;
        for cage in &mut self.cages {
            cage.inside_count = 0;
        }
    }

    /// Adds a house that does not overlap the region.
    fn add_house(&mut self, house: House) {
        for &cell in self.layout.cells(house) {
            self.region.insert(cell);
            match self.cage_of_cell[cell.index_in(self.layout.size())] {
                Some(index) => {
                    let cage = &mut self.cages[usize::from(index)];
                    self.leftover_count -= cage.leftover_count();
                    cage.inside_count += 1;
                    self.leftover_count += cage.leftover_count();
                }
                None => self.leftover_count += 1,
            }
        }
        self.house_count += 1;
    }

    /// Records those sums of the current region that are short enough.
    fn record_sums(&mut self) {
        let is_one_house = self.house_count == 1;
        let most_terms = match self.preprocessing {
            Preprocessing::Light => MOST_TERMS_WHEN_LIGHT,
            Preprocessing::Full if is_one_house => MOST_TERMS_FOR_ONE_HOUSE,
            Preprocessing::Full => MOST_TERMS,
        };
        if self.leftover_count <= most_terms {
            self.record_sum_without(Cage::is_mostly_inside);
        }
        if is_one_house && self.preprocessing == Preprocessing::Full {
            // The cells of a house that its whole cages leave over are peers, so they are a cage too.
            self.record_sum_without(Cage::is_inside);
        }
    }

    /// Records the sum that is left when some cages are subtracted from the region, if there are any such.
    fn record_sum_without(&mut self, is_subtracted: impl Fn(&Cage<'a>) -> bool) {
        if !self.cages.iter().any(&is_subtracted) {
            return;
        }
        let size = self.layout.size();
        let mut leftover = InniesAndOuties::new(self.region, size);
        for cage in &self.cages {
            if is_subtracted(cage) {
                leftover.subtract_cage(cage.cells, cage.total);
            }
        }
        let mut terms = Vec::with_capacity(self.leftover_count);
        terms.extend(leftover.terms().map(|(cell, weight)| (index_of(cell, size), weight)));
        // A region and the rest of the grid give the same sum with opposite signs. Making the first weight
        // positive lets the repeat be dropped.
        let sign = terms.first().map_or(1, |&(_, weight)| weight);
        for (_, weight) in &mut terms {
            *weight *= sign;
        }
        // A sum with no terms is kept only if it is false, which shows that there is no solution.
        if !terms.is_empty() || leftover.total() != 0 {
            self.equations.push(Equation { terms, total: sign * leftover.total() });
        }
    }
}
