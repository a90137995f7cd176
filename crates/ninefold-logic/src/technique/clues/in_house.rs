//! Clues with their house: the digits that the house has nowhere else, and those that its other cells need.

use std::collections::BTreeSet;
use std::sync::Arc;

use ninefold_base::{Cell, CellSet, Digit, House, Wide};
use ninefold_core::rules::RuleKind;

use super::required::MOST_OPEN;
use super::together::{Subject, news, subjects};
use super::view::proof;
use super::wording::{among, focus_on, state, what_is_left};
use super::{Offer, View};
use crate::filling::{Demand, Part};
use crate::proof::Constraint;
use crate::technique::words::{Focus, Words, and, or};
use crate::technique::{Descriptor, Figure, Flow, clue_finder};

pub(crate) static CLUE_IN_HOUSE: Descriptor = Descriptor {
    id: "clue-in-house",
    aliases: &["blocked-combination"],
    name: "Clue in its house",
    group: "clues",
    summary: "A clue must hold a digit that its house has nowhere else, and must leave a digit for each cell that sees it.",
    find: clue_finder!(find_in_house),
    figure: Figure::Houses,
    example: "..5143143625...236...451....12....64\ncage 12 r3c1 r3c2 r4c1",
    near_miss: "...143143625...236...451....12....64\ncage 12 r3c1 r3c2 r4c1",
};

pub(crate) static HOUSE_FILLINGS: Descriptor = Descriptor {
    id: "house-fillings",
    aliases: &[],
    name: "House fillings",
    group: "clues",
    summary: "Several lines or dots lie in one house, and only some ways to fill that house meet them all.",
    find: clue_finder!(find_in_crowded_house),
    figure: Figure::Houses,
    example: ".5...............................1..\nwhite-dot r2c6 r3c6\nwhite-dot r4c6 r5c6",
    near_miss: ".5..................................\nwhite-dot r2c6 r3c6\nwhite-dot r4c6 r5c6",
};

/// The empty cells of a house's clues that may lie outside it, such as the circles of its arrows.
const MOST_OUTSIDE: usize = 3;
/// A cell with more candidates seldom blocks a combination.
const MOST_BLOCKING_DIGITS: usize = 3;

/// A subject, with more that it must meet.
struct Setting {
    joint: Demand,
    truths: Vec<Constraint>,
    because: Because,
}

enum Because {
    /// A house has its digit in these cells alone.
    Confined(House, Digit, CellSet<Wide>),
    /// This cell, which sees those, needs a digit.
    Blocked(Cell, CellSet<Wide>),
    Completed(House),
}

/// The settings of a whole house come last, since they are the most work.
fn find_in_house(view: &View, offer: Offer) -> Flow {
    let (subjects, missing) = (subjects(view), missing_digits(view));
    for settings_of in [narrow_settings, whole_houses] {
        for subject in subjects.iter().take_while(|_| view.budget.check().is_ok()) {
            for Setting { joint, truths, because } in settings_of(view, subject, &missing) {
                let Some(next) = news(view, &joint, &[subject]) else { continue };
                offer(&next, &|| {
                    let demand = &subject.demand;
                    let pattern = format!("{}. {}", state(view, demand), because.sentence(view));
                    let inference = what_is_left(view, &[demand], &joint, &next);
                    (
                        proof(&joint, &truths),
                        Words { focus: focus_on(view, demand), pattern, inference },
                    )
                })?;
            }
        }
    }
    Flow::Continue(())
}

/// A digit that a house lacks, with its places.
type Missing = (House, Digit, CellSet<Wide>);

/// House after house.
fn missing_digits(view: &View) -> Vec<Missing> {
    let (layout, mut missing) = (view.rules.layout(), Vec::new());
    for &house in layout.houses().iter().rev() {
        let places =
            |digit| (house, digit, view.places(layout.cells(house).iter().copied(), digit));
        missing.extend(Digit::up_to(layout.size()).map(places).filter(|it| !it.2.is_empty()));
    }
    missing
}

fn find_in_crowded_house(view: &View, offer: Offer) -> Flow {
    let (missing, parts) = (missing_digits(view), citable_parts(view));
    for missing in missing.chunk_by(|a, b| a.0 == b.0).take_while(|_| view.budget.check().is_ok()) {
        let (house, cells): (_, CellSet<Wide>) =
            (missing[0].0, missing.iter().map(|it| it.2).collect());
        let Some(lines) = lines_within(view, &parts, cells) else { continue };
        let Setting { joint, truths, .. } = holding(&lines, missing, Because::Completed(house));
        let Some(next) = view.move_for(view.unused(&joint)) else { continue };
        offer(&next, &|| {
            let names = and(lines.rules.iter().map(|&rule| view.rules.list()[rule].name()));
            let pattern = format!("Fill {house} so that it meets {names}");
            let whole = Demand { cells: cells.iter().collect(), ..joint.clone() };
            let inference = what_is_left(view, &[&whole], &joint, &next);
            (proof(&joint, &truths), Words { focus: Focus::House(house), pattern, inference })
        })?;
    }
    Flow::Continue(())
}

/// A proof can cite a stretch of a line, but any other clue only as a whole. Cages have the rule of 45.
fn citable_parts<'a>(view: &View<'a>) -> Vec<&'a Demand> {
    let stretches = view.table.pieces.iter().filter(|piece| piece.names_cells);
    let lines = BTreeSet::from_iter(stretches.clone().map(|piece| piece.rules[0]));
    let is_other = |whole: &&Demand| {
        view.rule(whole).kind() != RuleKind::CAGE && !lines.contains(&whole.rules[0])
    };
    view.wholes().iter().filter(is_other).chain(stretches).collect()
}

/// The parts of clues that lie mostly in the empty cells of a house, if there are several and not too many.
fn lines_within(view: &View, parts: &[&Demand], cells: CellSet<Wide>) -> Option<Demand> {
    let (mut lines, mut outside) =
        (Demand { names_cells: true, ..Demand::default() }, CellSet::EMPTY);
    for piece in parts {
        let open: CellSet<Wide> = view.open(piece).collect();
        let is_within = (open & cells).len() > 1 && (open - cells).len() <= 1;
        if is_within && (outside | (open - cells)).len() <= MOST_OUTSIDE {
            (lines, outside) = (lines.and(piece), outside | (open - cells));
        }
    }
    (lines.rules.len() > 1 && (cells | outside).len() <= MOST_OPEN).then_some(lines)
}

fn narrow_settings(
    view: &View,
    Subject { demand, open, .. }: &Subject,
    missing: &[Missing],
) -> Vec<Setting> {
    let confined =
        missing.iter().filter(|it| it.2.is_subset(*open)).map(|it @ &(house, digit, places)| {
            holding(demand, std::slice::from_ref(it), Because::Confined(house, digit, places))
        });
    let blocked =
        (view.empty - *open).iter().filter(|&cell| may_block(view, cell, *open)).map(|cell| {
            let mut setting =
                holding(demand, &[], Because::Blocked(cell, *open & view.peers.of(cell)));
            setting.joint.add_cell(cell);
            setting.joint.names_cells = true;
            setting
        });
    confined.chain(blocked).collect()
}

/// For a line. What a house does to a sum, the rule of 45 tells.
fn whole_houses(
    view: &View,
    Subject { demand, open, .. }: &Subject,
    missing: &[Missing],
) -> Vec<Setting> {
    let is_line = !demand.rules.is_empty() && view.rule(demand).kind() != RuleKind::CAGE;
    let settings = missing.chunk_by(|a, b| a.0 == b.0).filter(|_| is_line).filter_map(|missing| {
        let cells: CellSet<Wide> = missing.iter().map(|it| it.2).collect();
        let is_worth = (cells & *open).len() > 2 && (cells | *open).len() <= MOST_OPEN;
        is_worth.then(|| holding(demand, missing, Because::Completed(missing[0].0)))
    });
    settings.collect()
}

fn holding(demand: &Demand, missing: &[Missing], because: Because) -> Setting {
    let mut joint = demand.clone();
    for &(_, digit, places) in missing {
        places.iter().for_each(|cell| joint.add_cell(cell));
        joint.parts.push(Arc::new(Part::Holds(places.iter().collect(), digit)));
    }
    joint.names_cells |= joint.cells.len() > demand.cells.len();
    let truths = missing.iter().map(|&(house, digit, _)| Constraint::Digit(house, digit));
    Setting { joint, truths: truths.collect(), because }
}

impl Because {
    fn sentence(&self, view: &View) -> String {
        match *self {
            Because::Confined(house, digit, places) => {
                format!("In {house}, {digit} can only go in {}", or(places))
            }
            Because::Blocked(cell, seen) => {
                format!(
                    "{cell} is {} and sees {}, so those must leave it a digit",
                    among(view.sheet[cell]),
                    and(seen)
                )
            }
            Because::Completed(house) => {
                format!("The other cells of {house} must hold the digits that it leaves")
            }
        }
    }
}

/// Whether the cells that it sees could take all its digits.
fn may_block(view: &View, cell: Cell, open: CellSet<Wide>) -> bool {
    let (digits, seen) = (view.sheet[cell], open & view.peers.of(cell));
    (2..=MOST_BLOCKING_DIGITS.min(seen.len())).contains(&digits.len())
        && digits.is_subset(seen.iter().map(|other| view.sheet[other]).collect())
}
