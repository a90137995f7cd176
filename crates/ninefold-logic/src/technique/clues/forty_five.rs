//! The rule of 45: a house has a known total, so its cages tell what its other cells add up to.

use ninefold_base::CompactSort;

use super::clue_move::{ClueReport, proof_by_fillings};
use super::subjects::MOST_SUM_CELLS;
use super::view::{ClueView, clue_finder};
use super::wording::describe_pruning;
use crate::filling::{Subproblem, SumLimits};
use crate::technique::{Descriptor, Figure, Flow};

pub(crate) static RULE_OF_45: Descriptor = Descriptor {
    id: "rule-of-45",
    aliases: &["45", "innie", "outie"],
    name: "Rule of 45",
    group: "clues",
    summary: "A row, column or box adds up to 45. If its cages leave out one cell, or stick out by one, the difference is that cell's digit.",
    find: clue_finder!(find_one_cell),
    figure: Figure::Houses,
    example: ".....................................................6........8..................\ncage 5 r7c2 r7c3\ncage 13 r7c4 r7c5 r7c6\ncage 12 r7c7 r7c8",
    near_miss: ".....................................................6...........................\ncage 5 r7c2 r7c3\ncage 13 r7c4 r7c5 r7c6\ncage 12 r7c7 r7c8",
};

pub(crate) static INNIES_OUTIES: Descriptor = Descriptor {
    id: "innies-outies",
    aliases: &["innies", "outies"],
    name: "Innies and outies",
    group: "clues",
    summary: "Where cages leave out several cells of some houses, or stick out by several, the rule of 45 gives the sum of those cells, which limits their digits.",
    find: clue_finder!(find_one_side),
    figure: Figure::Houses,
    example: "..1927453.....6.12...531.......5..9..........1..798..5.......................9...\ncage 14 r1c1 r1c2\ncage 12 r2c1 r2c2\ncage 17 r4c1 r5c1 r5c2 r6c1\ncage 14 r6c2-r9c2\ncage 20 r7c1 r8c1 r9c1",
    near_miss: "..1927453.....6.12...5.1.......5..9..........1..798..5.......................9...\ncage 14 r1c1 r1c2\ncage 12 r2c1 r2c2\ncage 17 r4c1 r5c1 r5c2 r6c1\ncage 14 r6c2-r9c2\ncage 20 r7c1 r8c1 r9c1",
};

pub(crate) static INNIE_OUTIE_DIFFERENCE: Descriptor = Descriptor {
    id: "innie-outie-difference",
    aliases: &[],
    name: "Innie-outie difference",
    group: "clues",
    summary: "Where cages both leave out cells of a house and stick out of it, the rule of 45 tells how much more one group adds up to than the other.",
    find: clue_finder!(find_both_sides),
    figure: Figure::Houses,
    example: ".3............2................51...\ncage 12 r5c5 r6c4 r6c5\ncage 6 r6c2 r6c3",
    near_miss: ".3............2................5....\ncage 12 r5c5 r6c4 r6c5\ncage 6 r6c2 r6c3",
};

/// The sums of the easiest technique. Adding up more houses is work enough to count as the harder one.
const EASY_SUMS: SumLimits = SumLimits { most_empty_cells: 1, most_houses: 3 };

fn find_one_cell(view: &ClueView, report: ClueReport) -> Flow {
    report_each(view, view.implied_sums_within(EASY_SUMS), report)
}

fn find_one_side(view: &ClueView, report: ClueReport) -> Flow {
    let mut sums = view.implied_sums(MOST_SUM_CELLS);
    sums.retain(|sum| !is_easy(sum) && !has_innies_and_outies(sum));
    report_each(view, sums, report)
}

fn find_both_sides(view: &ClueView, report: ClueReport) -> Flow {
    let mut sums = view.implied_sums(MOST_SUM_CELLS);
    sums.retain(has_innies_and_outies);
    report_each(view, sums, report)
}

fn is_easy(sum: &Subproblem) -> bool {
    sum.cells.len() <= EASY_SUMS.most_empty_cells
        && sum.implied_sums[0].houses.len() <= EASY_SUMS.most_houses
}

fn has_innies_and_outies(subproblem: &Subproblem) -> bool {
    let Some(sum) = subproblem.sum() else { return false };
    sum.terms().any(|(_, weight)| weight > 0) && sum.terms().any(|(_, weight)| weight < 0)
}

/// The sums with the fewest cells come first, and among those the ones with the fewest houses.
fn report_each(view: &ClueView, mut sums: Vec<Subproblem>, report: ClueReport) -> Flow {
    sums.compact_sort_by_key(|sum| sum.cells.len());
    let mut scratch = view.marks.clone();
    for sum in &sums {
        if let Some(next) = view.move_removing(view.pruned(sum, &mut scratch)) {
            report(&next, &|| (proof_by_fillings(sum, &[]), describe_pruning(view, sum, &next)))?;
        }
    }
    Flow::Continue(())
}
