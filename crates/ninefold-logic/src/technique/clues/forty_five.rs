//! The rule of 45: a house has a known total, so its cages tell what its other cells add up to.

use ninefold_base::CompactSort;

use super::view::proof;
use super::wording::describe;
use super::{MOST_STRAYS, Offer, View};
use crate::filling::Demand;
use crate::technique::{Descriptor, Figure, Flow, clue_finder};

pub(crate) static RULE_OF_45: Descriptor = Descriptor {
    id: "rule-of-45",
    aliases: &["45", "innie", "outie"],
    name: "Rule of 45",
    group: "clues",
    summary: "A row, column or box adds up to 45, so cages that fill it but for one cell, or stick out by one, give that cell.",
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
    summary: "The cells that cages leave in some houses, or by which they stick out, add up to a known sum, as if they were a cage.",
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
    summary: "Cages leave some cells of a house and stick out by others, and the two sums have a known difference.",
    find: clue_finder!(find_both_sides),
    figure: Figure::Houses,
    example: ".3............2................51...\ncage 12 r5c5 r6c4 r6c5\ncage 6 r6c2 r6c3",
    near_miss: ".3............2................5....\ncage 12 r5c5 r6c4 r6c5\ncage 6 r6c2 r6c3",
};

/// The sum of more houses is work enough to count as the harder technique.
const MOST_HOUSES: usize = 3;

fn find_one_cell(view: &View, offer: Offer) -> Flow {
    report(view, view.leftovers_of_few_houses(1, MOST_HOUSES), offer)
}

fn find_one_side(view: &View, offer: Offer) -> Flow {
    let is_harder =
        |sum: &Demand| sum.cells.len() > 1 || sum.leftovers[0].houses.len() > MOST_HOUSES;
    let sums = view.leftovers(MOST_STRAYS).into_iter();
    report(view, sums.filter(|sum| is_harder(sum) && !has_both_sides(sum)).collect(), offer)
}

fn find_both_sides(view: &View, offer: Offer) -> Flow {
    report(view, view.leftovers(MOST_STRAYS).into_iter().filter(has_both_sides).collect(), offer)
}

fn has_both_sides(demand: &Demand) -> bool {
    let has = |weight| demand.sum().is_some_and(|sum| sum.terms().any(|term| term.1 == weight));
    has(1) && has(-1)
}

/// The fewest cells come first, and then the fewest houses.
fn report(view: &View, mut sums: Vec<Demand>, offer: Offer) -> Flow {
    sums.compact_sort_by_key(|sum| sum.cells.len());
    let mut scratch = view.sheet.clone();
    for sum in &sums {
        if let Some(next) = view.move_for(view.glance(sum, &mut scratch)) {
            offer(&next, &|| (proof(sum, &[]), describe(view, sum, &next)))?;
        }
    }
    Flow::Continue(())
}
