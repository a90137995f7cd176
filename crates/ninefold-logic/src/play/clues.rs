//! The clues that a player can see, with what an app shows beside each.

use ninefold_base::{CellSet, DigitSet, Wide, words};
use ninefold_core::rules::{Rule, Shape};

use super::game::Game;
use super::trust::Family;
use crate::filling::fitting_combinations;

/// A rule of the puzzle that is wholly in view.
pub struct ClueInView<'a> {
    /// The rule.
    pub rule: &'a Rule,
    /// For a cage whose sum can be trusted, the sets of digits that fit the candidates.
    pub combinations: Option<Vec<DigitSet>>,
}

impl Game {
    /// The rules that are wholly in view, in their order.
    pub fn clues(&self) -> Vec<ClueInView<'_>> {
        let candidates = self.candidates();
        let mut clues = Vec::new();
        for source in self.in_view.sources.iter().filter(|source| !source.is_piece) {
            let rule = &self.set.rules().list()[source.rule];
            if is_partly_hidden(rule, self.fogged()) {
                continue;
            }
            // A sum alone gives no combinations, if the cage's digits may repeat.
            let combinations = fitting_combinations(rule, &candidates).filter(|_| {
                self.trust.covers(Family::Clues(rule.kind())) && self.trust.covers_groups()
            });
            clues.push(ClueInView { rule, combinations });
        }
        clues
    }
}

/// A dot or a cage can be known although fog covers a part of it.
fn is_partly_hidden(rule: &Rule, fogged: CellSet<Wide>) -> bool {
    (rule.kind().is_cage() || rule.kind().arguments().shape == Shape::Edge)
        && rule.cells().iter().any(|&cell| fogged.contains(cell))
}

/// What a player calls a rule, without its place, such as `Killer cage of 15`.
pub fn description(rule: &Rule) -> String {
    let name = rule.kind().name();
    match (rule.kind().arguments().numbers, rule.values()) {
        (Some("sum"), [total, ..]) | (Some("product" | "count"), [total]) => {
            format!("{name} of {total}")
        }
        (Some("height width"), [height, width]) => format!("{name} of {height} by {width}"),
        (None | Some("pairs"), _) | (_, []) => name,
        (Some(numbers), values) => format!("{name} with the {numbers} {}", words::and(values)),
    }
}
