//! A digit that a clue cannot do without is in none of the cells that see all its places there.

use std::collections::BTreeMap;

use ninefold_base::{Candidate, Cell, CellSet, DigitSet, Wide};

use super::view::proof;
use super::wording::{focus_on, sets_left, state};
use super::{MOST_STRAYS, Move, Offer, View};
use crate::filling::{Demand, fitting_sets};
use crate::technique::words::{Words, a, and, or};
use crate::technique::{Descriptor, Figure, Flow, clue_finder};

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

/// Trying the fillings of more cells is beyond a person.
pub(super) const MOST_OPEN: usize = 12;

fn find(view: &View, offer: Offer) -> Flow {
    let mut find_in = |demand: &Demand| {
        if !(2..=MOST_OPEN).contains(&view.open(demand).count()) || view.budget.check().is_err() {
            return Flow::Continue(());
        }
        for Required { digits, places, lost } in required_digits(view, demand) {
            let describe = || {
                let ways =
                    sets_left(view, demand, demand).map(|it| format!(". That can only be {it}"));
                let pattern = state(view, demand) + &ways.unwrap_or_default();
                Words {
                    focus: focus_on(view, demand),
                    pattern,
                    inference: sighting("it", digits, &places),
                }
            };
            offer(&Move::Remove(lost), &|| (proof(demand, &[]), describe()))?;
        }
        Flow::Continue(())
    };
    view.wholes().iter().try_for_each(&mut find_in)?;
    let is_like_cage = |sum: &&Demand| sum.parts[0].sets().is_some();
    view.leftovers(MOST_STRAYS - 1).iter().filter(is_like_cage).try_for_each(find_in)
}

/// Digits that every filling has in these places, and the candidates outside that see all of those.
pub(super) struct Required {
    pub digits: DigitSet,
    pub places: Vec<Cell>,
    pub lost: Vec<Candidate>,
}

pub(super) fn required_digits(view: &View, demand: &Demand) -> Vec<Required> {
    let mut digits: DigitSet = view.open(demand).map(|cell| view.sheet[cell]).collect();
    let sets = if let [only] = &demand.parts[..] { only.sets() } else { None };
    let sets = sets.filter(|(cells, _)| cells.len() == demand.cells.len());
    if let Some((cells, sets)) = sets {
        fitting_sets(&view.sheet, cells, sets).for_each(|set| digits &= set);
    }
    let (mut search, mut found) = (None, BTreeMap::<_, Vec<_>>::new());
    let inside: CellSet<Wide> = demand.cells.iter().copied().collect();
    for digit in digits {
        let places = view.places(view.open(demand), digit);
        let sights = places.iter().map(|cell| view.peers.of(cell));
        let targets = match sets {
            Some(_) => view.places(sights.fold(view.empty - inside, |all, it| all & it), digit),
            None => {
                let suspects = view.places(sights.collect::<CellSet<Wide>>() - inside, digit);
                search.get_or_insert_with(|| view.search(demand)).seeing(digit, suspects)
            }
        };
        for target in targets {
            let seen = Vec::from_iter(places & view.peers.of(target));
            found.entry(seen).or_default().push(Candidate::new(target, digit));
        }
    }
    let required = |(places, lost): (_, Vec<Candidate>)| Required {
        digits: lost.iter().map(|it| it.digit).collect(),
        places,
        lost,
    };
    found.into_iter().map(required).collect()
}

/// ". Every way to fill it has a 5 in r1c1 or r1c2, so a cell that sees both does not"
pub(super) fn sighting(what: &str, digits: DigitSet, places: &[Cell]) -> String {
    let them = ["that cell", "both"].get(places.len() - 1).unwrap_or(&"them all");
    let (digits, places) = (and(digits.iter().map(a)), or(places));
    format!(
        ". Every way to fill {what} has {digits} in {places}, so a cell that sees {them} does not"
    )
}
