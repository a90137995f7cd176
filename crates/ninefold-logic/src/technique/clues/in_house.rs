//! Clues with their house: the digits that the house has nowhere else, and those that its other cells need.

use std::collections::BTreeSet;
use std::sync::Arc;

use ninefold_base::{Cell, CellSet, Digit, House, Wide};

use super::clue_move::{ClueReport, proof_by_fillings};
use super::subjects::{MOST_EMPTY_CELLS, Subject, move_beyond_subjects, subjects};
use super::view::{ClueView, clue_finder};
use super::wording::{among, fillings_left, focus_on, statement};
use crate::filling::{Propagator, Subproblem};
use crate::proof::{Proof, ProofConstraint};
use crate::technique::words::{Focus, Words, and, or};
use crate::technique::{Descriptor, Figure, Flow};

pub(crate) static CLUE_IN_HOUSE: Descriptor = Descriptor {
    id: "clue-in-house",
    aliases: &["blocked-combination"],
    name: "Clue in its house",
    group: "clues",
    summary: "If a digit's only places in a house lie in a clue, the clue must use it. Nor may a clue use up all the candidates of a cell that sees it.",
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
    summary: "Where several clues lie in one house, list the ways to fill the whole house that meet them all. A candidate that is in none of them can go.",
    find: clue_finder!(find_in_crowded_house),
    figure: Figure::Houses,
    example: ".5...............................1..\nwhite-dot r2c6 r3c6\nwhite-dot r4c6 r5c6",
    near_miss: ".5..................................\nwhite-dot r2c6 r3c6\nwhite-dot r4c6 r5c6",
};

/// The most empty cells that the clues of a house may have outside it, such as the circles of its arrows.
const MOST_CELLS_OUTSIDE: usize = 3;
/// A cell with more candidates than this seldom blocks a combination.
const MOST_BLOCKING_DIGITS: usize = 3;

/// A house that is not full yet.
struct OpenHouse {
    house: House,
    /// Each digit that it lacks, with that digit's places.
    missing: Vec<(Digit, CellSet<Wide>)>,
    /// The places of all those digits.
    empty: CellSet<Wide>,
}

/// Some clues, together with something that the grid around them needs.
struct Extension {
    combined: Subproblem,
    /// The digits of a house that are among the constraints.
    truths: Vec<ProofConstraint>,
    need: Need,
}

enum Need {
    /// The house has the digit in these cells of the clue alone.
    Confined { house: House, digit: Digit, places: CellSet<Wide> },
    /// A cell outside the clue, which sees these cells of it, must keep a digit.
    Blocking { cell: Cell, seen: CellSet<Wide> },
    /// The house must hold every digit.
    WholeHouse(House),
}

impl Extension {
    fn new(clues: &Subproblem, need: Need) -> Extension {
        Extension { combined: clues.clone(), truths: Vec::new(), need }
    }

    fn with_whole_house(clues: &Subproblem, open: &OpenHouse) -> Extension {
        let mut extension = Extension::new(clues, Need::WholeHouse(open.house));
        for &(digit, places) in &open.missing {
            extension.require(open.house, digit, places);
        }
        extension
    }

    /// Adds that a house has a digit in one of these places.
    fn require(&mut self, house: House, digit: Digit, places: CellSet<Wide>) {
        for cell in places {
            self.add_cell(cell);
        }
        self.combined
            .propagators
            .push(Arc::new(Propagator::Contains(places.iter().collect(), digit)));
        self.truths.push(ProofConstraint::Digit(house, digit));
    }

    /// Once there is a cell that the clues do not have, the proof must name the cells.
    fn add_cell(&mut self, cell: Cell) {
        if !self.combined.cells.contains(&cell) {
            self.combined.cells.push(cell);
            self.combined.names_cells = true;
        }
    }

    fn proof(&self) -> Proof {
        proof_by_fillings(&self.combined, &self.truths)
    }
}

impl Need {
    fn sentence(&self, view: &ClueView) -> String {
        match *self {
            Need::Confined { house, digit, places } => {
                format!("In {house}, {digit} can only go in {}", or(places))
            }
            Need::Blocking { cell, seen } => {
                let digits = among(view.marks[cell]);
                format!("{cell} is {digits} and sees {}, so those must leave it a digit", and(seen))
            }
            Need::WholeHouse(house) => {
                format!("The other cells of {house} must hold the digits that it leaves")
            }
        }
    }
}

/// The rows come first, and then the columns and the blocks.
fn open_houses(view: &ClueView) -> Vec<OpenHouse> {
    let layout = view.rules.layout();
    let mut open_houses = Vec::new();
    for &house in layout.houses().iter().rev() {
        let mut open = OpenHouse { house, missing: Vec::new(), empty: CellSet::EMPTY };
        for digit in Digit::up_to(view.size()) {
            let places = view.places(layout.cells(house).iter().copied(), digit);
            if !places.is_empty() {
                open.missing.push((digit, places));
                open.empty |= places;
            }
        }
        if !open.missing.is_empty() {
            open_houses.push(open);
        }
    }
    open_houses
}

/// Extensions by a whole house come last, since they are the most work.
fn find_in_house(view: &ClueView, report: ClueReport) -> Flow {
    let subjects = subjects(view);
    let houses = open_houses(view);
    for extensions_of in [small_extensions, whole_house_extensions] {
        for subject in &subjects {
            if !view.has_time() {
                break;
            }
            for extension in extensions_of(view, subject, &houses) {
                report_extension(view, subject, &extension, report)?;
            }
        }
    }
    Flow::Continue(())
}

fn report_extension(
    view: &ClueView,
    subject: &Subject,
    extension: &Extension,
    report: ClueReport,
) -> Flow {
    let Some(next) = move_beyond_subjects(view, &extension.combined, &[subject]) else {
        return Flow::Continue(());
    };
    report(&next, &|| {
        let clue = &subject.subproblem;
        let words = Words {
            focus: focus_on(view, clue),
            pattern: format!("{}. {}", statement(view, clue), extension.need.sentence(view)),
            inference: fillings_left(view, &[clue], &extension.combined, &next),
        };
        (extension.proof(), words)
    })
}

/// Extends a subject by each digit that a house confines to it, and by each cell that could block it.
fn small_extensions(view: &ClueView, subject: &Subject, houses: &[OpenHouse]) -> Vec<Extension> {
    let clue = &subject.subproblem;
    let mut extensions = Vec::new();
    for &OpenHouse { house, ref missing, .. } in houses {
        for &(digit, places) in missing {
            if places.is_subset(subject.empty) {
                let mut extension = Extension::new(clue, Need::Confined { house, digit, places });
                extension.require(house, digit, places);
                extensions.push(extension);
            }
        }
    }
    for cell in view.empty - subject.empty {
        let seen = subject.empty & view.peers.of(cell);
        if could_take_all_digits(view, seen, cell) {
            let mut extension = Extension::new(clue, Need::Blocking { cell, seen });
            extension.add_cell(cell);
            extensions.push(extension);
        }
    }
    extensions
}

/// Whether the peers could between them take all the candidates of the cell, which must be few.
fn could_take_all_digits(view: &ClueView, peers: CellSet<Wide>, cell: Cell) -> bool {
    let digits = view.marks[cell];
    (2..=MOST_BLOCKING_DIGITS.min(peers.len())).contains(&digits.len())
        && digits.is_subset(peers.iter().map(|peer| view.marks[peer]).collect())
}

/// Extends a line by each house that holds three or more of its empty cells. What a house does to a cage or
/// an implied sum, the rule of 45 tells.
fn whole_house_extensions(
    view: &ClueView,
    subject: &Subject,
    houses: &[OpenHouse],
) -> Vec<Extension> {
    let clue = &subject.subproblem;
    if clue.is_implied() || view.is_cage(clue) {
        return Vec::new();
    }
    let is_worth_trying = |open: &&OpenHouse| {
        (open.empty & subject.empty).len() > 2
            && (open.empty | subject.empty).len() <= MOST_EMPTY_CELLS
    };
    houses
        .iter()
        .filter(is_worth_trying)
        .map(|open| Extension::with_whole_house(clue, open))
        .collect()
}

fn find_in_crowded_house(view: &ClueView, report: ClueReport) -> Flow {
    let citable = citable_clues(view);
    for open in &open_houses(view) {
        if !view.has_time() {
            break;
        }
        let Some(clues) = clues_within(view, &citable, open.empty) else { continue };
        let extension = Extension::with_whole_house(&clues, open);
        let combined = &extension.combined;
        let Some(next) = view.move_removing(view.unsupported(combined)) else { continue };
        report(&next, &|| {
            let names = and(clues.rules.iter().map(|&rule| view.rules.list()[rule].name()));
            let in_house = Subproblem { cells: open.empty.iter().collect(), ..combined.clone() };
            let words = Words {
                focus: Focus::House(open.house),
                pattern: format!("Fill {} so that it meets {names}", open.house),
                inference: fillings_left(view, &[&in_house], combined, &next),
            };
            (extension.proof(), words)
        })?;
    }
    Flow::Continue(())
}

/// The smallest parts of clues that a proof can cite: a stretch of a line, but any other clue only as a
/// whole. Cages are left to the rule of 45.
fn citable_clues<'a>(view: &ClueView<'a>) -> Vec<&'a Subproblem> {
    let stretches = view.table.constraints.iter().filter(|constraint| constraint.names_cells);
    let line_rules = BTreeSet::from_iter(stretches.clone().map(|stretch| stretch.rules[0]));
    let whole_clues = view.whole_clues().iter();
    let others =
        whole_clues.filter(|clue| !view.is_cage(clue) && !line_rules.contains(&clue.rules[0]));
    others.chain(stretches).collect()
}

/// The clues that lie mostly in the empty cells of a house, together. It is `None` unless they come from
/// several rules and have few enough cells to try.
fn clues_within(
    view: &ClueView,
    clues: &[&Subproblem],
    house: CellSet<Wide>,
) -> Option<Subproblem> {
    let mut within = Subproblem { names_cells: true, ..Subproblem::default() };
    let mut all_outside = CellSet::EMPTY;
    for clue in clues {
        let empty: CellSet<Wide> = view.empty_cells(clue).collect();
        let outside = empty - house;
        let lies_within = (empty & house).len() > 1 && outside.len() <= 1;
        if lies_within && (all_outside | outside).len() <= MOST_CELLS_OUTSIDE {
            within.include(clue);
            all_outside |= outside;
        }
    }
    let is_workable = within.rules.len() > 1 && (house | all_outside).len() <= MOST_EMPTY_CELLS;
    is_workable.then_some(within)
}
