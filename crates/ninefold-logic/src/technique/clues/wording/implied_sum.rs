//! The rule of 45 in words: "Row 1 adds up to 45. Its three whole cages take 38".

use std::cmp::Ordering;

use ninefold_base::Cell;
use ninefold_core::rules::InniesAndOuties;

use crate::filling::lowest;
use crate::proof::ImpliedSum;
use crate::technique::clues::view::ClueView;
use crate::technique::words::{and, capitalized, houses, number};

/// The innies or the outies of a sum.
#[derive(Default)]
struct Side {
    empty: Vec<Cell>,
    filled: Vec<Cell>,
    /// What the filled cells add up to.
    filled_total: i32,
}

impl Side {
    fn add(&mut self, view: &ClueView, cell: Cell) {
        if view.empty.contains(cell) {
            self.empty.push(cell);
        } else {
            self.filled.push(cell);
            self.filled_total += lowest(view.marks[cell]);
        }
    }
}

/// What the houses add up to, and how much of that their cages and filled cells take.
pub(super) fn premise(view: &ClueView, sum: &ImpliedSum) -> String {
    let mut innies = Side::default();
    let mut outies = Side::default();
    for &(cell, weight) in &sum.terms {
        let side = if weight > 0 { &mut innies } else { &mut outies };
        side.add(view, cell);
    }
    let region_total = InniesAndOuties::total_of_houses(sum.houses.len(), view.size());
    let cages_total = region_total - sum.total;

    let region = capitalized(houses(sum.houses.iter().copied()));
    let mut text = if sum.houses.len() == 1 {
        format!("{region} adds up to {region_total}. Its")
    } else {
        format!("{region} add up to {region_total}. Their")
    };

    let are_cages = sum.rules.iter().all(|&rule| view.rules.list()[rule].kind().is_cage());
    let noun = if are_cages { "cage" } else { "sum" };
    let whole = if outies.empty.is_empty() && outies.filled.is_empty() { " whole" } else { "" };
    let is_one_cage = sum.rules.len() == 1;
    text += &if is_one_cage {
        format!(" one{whole} {noun} takes {cages_total}")
    } else {
        format!(" {}{whole} {noun}s take {cages_total}", number(sum.rules.len()))
    };

    if !outies.filled.is_empty() {
        text += &format!(", less {} for {} outside", outies.filled_total, and(&outies.filled));
    }
    if !innies.filled.is_empty() {
        let verb = if innies.filled.len() == 1 { "takes" } else { "take" };
        text += &format!(", and {} {verb} {} more", and(&innies.filled), innies.filled_total);
    }
    if !outies.empty.is_empty() {
        let excess = cages_total - outies.filled_total + innies.filled_total - region_total;
        text += &sticking_out(excess, is_one_cage, &innies.empty, &outies.empty);
    }
    text
}

/// ". That is 3 too many, since they stick out by r2c9"
fn sticking_out(excess: i32, is_one_cage: bool, innies: &[Cell], outies: &[Cell]) -> String {
    let mut text = match excess.cmp(&0) {
        Ordering::Equal => ". That is just as much, though".to_owned(),
        Ordering::Greater => format!(". That is {excess} too many, since"),
        Ordering::Less => format!(". That is {} too few, though", -excess),
    };
    let stick = if is_one_cage { "it sticks" } else { "they stick" };
    text += &format!(" {stick} out by {}", and(outies));
    if !innies.is_empty() {
        let leave = if is_one_cage { "leaves" } else { "leave" };
        text += &format!(" and {leave} out {}", and(innies));
    }
    text
}
