//! A digit that a clue cannot do without is in none of the cells that see all its places there.

use std::collections::BTreeMap;

use ninefold_base::{Candidate, Cell, CellSet, DigitSet, Wide};

use super::clue_move::{ClueMove, ClueReport, proof_by_fillings};
use super::subjects::{MOST_SUM_CELLS, is_workable};
use super::view::{ClueView, clue_finder};
use super::wording::{focus_on, possible_sets_in_words, statement};
use crate::filling::Subproblem;
use crate::technique::words::{Words, a, and, or};
use crate::technique::{Descriptor, Figure, Flow};

pub(crate) static REQUIRED_DIGIT: Descriptor = Descriptor {
    id: "required-digit",
    aliases: &["cage-pointing"],
    name: "Required digit",
    group: "clues",
    summary: "Every way to fill a clue uses some digit, so a cell that sees all its places there cannot hold it.",
    find: clue_finder!(find),
    figure: Figure::Houses,
    example: ".......6.1...54......5.....26....4.3\nrenban r2c5 r3c5 r3c6",
    near_miss: ".......6.1...5.......5.....26....4.3\nrenban r2c5 r3c5 r3c6",
};

/// Digits that every filling has in one of some places.
pub(super) struct Required {
    digits: DigitSet,
    pub places: Vec<Cell>,
    /// The candidates outside the subproblem that see all those places.
    pub targets: Vec<Candidate>,
}

impl Required {
    /// ". Every way to fill it has a 5 in r1c1 or r1c2, so a cell that sees both does not", where `subject`
    /// is "it".
    pub fn inference(&self, subject: &str) -> String {
        let digits = and(self.digits.iter().map(a));
        let places = or(&self.places);
        let them = match self.places.len() {
            1 => "that cell",
            2 => "both",
            _ => "them all",
        };
        format!(
            ". Every way to fill {subject} has {digits} in {places}, so a cell that sees {them} does not"
        )
    }
}

fn find(view: &ClueView, report: ClueReport) -> Flow {
    for clue in view.whole_clues() {
        find_in(view, clue, report)?;
    }
    for sum in &view.implied_sums(MOST_SUM_CELLS - 1) {
        let is_like_cage = sum.digit_sets().is_some();
        if is_like_cage {
            find_in(view, sum, report)?;
        }
    }
    Flow::Continue(())
}

fn find_in(view: &ClueView, subproblem: &Subproblem, report: ClueReport) -> Flow {
    if !is_workable(view, subproblem) || !view.has_time() {
        return Flow::Continue(());
    }
    for required in required_digits(view, subproblem) {
        let argument =
            || (proof_by_fillings(subproblem, &[]), describe(view, subproblem, &required));
        report(&ClueMove::Remove(required.targets.clone()), &argument)?;
    }
    Flow::Continue(())
}

fn describe(view: &ClueView, subproblem: &Subproblem, required: &Required) -> Words {
    let mut pattern = statement(view, subproblem);
    if let Some(sets) = possible_sets_in_words(view, subproblem) {
        pattern += &format!(". That can only be {sets}");
    }
    Words { focus: focus_on(view, subproblem), pattern, inference: required.inference("it") }
}

/// The digits that a subproblem requires and that rule something out, grouped by their places. For one that
/// is like a cage its combinations tell, and for any other a search does.
pub(super) fn required_digits(view: &ClueView, subproblem: &Subproblem) -> Vec<Required> {
    let inside: CellSet<Wide> = subproblem.cells.iter().copied().collect();
    let combinations = subproblem.digit_sets().filter(|sets| sets.cells.len() == inside.len());
    let mut digits: DigitSet = view.empty_cells(subproblem).map(|cell| view.marks[cell]).collect();
    if let Some(combinations) = combinations {
        digits = combinations.required_among(digits, &view.marks);
    }

    let mut search = None;
    let mut targets_by_places: BTreeMap<Vec<Cell>, Vec<Candidate>> = BTreeMap::new();
    for digit in digits {
        let places = view.places(view.empty_cells(subproblem), digit);
        let targets = if combinations.is_some() {
            let mut seeing_all = view.empty - inside;
            for place in places {
                seeing_all &= view.peers.of(place);
            }
            view.places(seeing_all, digit)
        } else {
            let seeing_any: CellSet<Wide> =
                places.iter().map(|place| view.peers.of(place)).collect();
            let suspects = view.places(seeing_any - inside, digit);
            search.get_or_insert_with(|| view.search(subproblem)).always_seeing(digit, suspects)
        };
        for target in targets {
            let seen_places = Vec::from_iter(places & view.peers.of(target));
            targets_by_places.entry(seen_places).or_default().push(Candidate::new(target, digit));
        }
    }

    let mut required = Vec::new();
    for (places, targets) in targets_by_places {
        let digits = targets.iter().map(|target| target.digit).collect();
        required.push(Required { digits, places, targets });
    }
    required
}
