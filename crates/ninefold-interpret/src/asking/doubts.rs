//! What was not read of a puzzle, as items that a player can be asked about.

use std::cmp::Reverse;

use ninefold_base::{Budget, Cell, CellSet, CompactSort, Undecided, Wide};
use ninefold_core::Puzzle;
use ninefold_prose::Figure;

use super::leftovers::{Leftovers, Subject};
use super::offers::{Drawings, Effect, Meaning};
use super::{naming, signs, view};
use crate::binding::Convention;
use crate::element::Element;
use crate::judge::Objection;
use crate::phrases;
use crate::plane::cell_at;

/// One thing that was not read.
#[derive(Clone, Debug)]
pub struct Item {
    /// A player's words for it, such as `the 4 orange lines`.
    pub phrase: String,
    /// What sort of thing it is.
    pub kind: ItemKind,
    /// The cells in view that it lies on or looks along, in reading order.
    pub cells: Vec<Cell>,
    /// What it may mean, likeliest first. The stored solution has no say in these.
    pub meanings: Vec<Meaning>,
}

/// What sort of thing an [`Item`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    /// Drawings that look alike.
    Drawing,
    /// A sentence of the setter's.
    Sentence,
    /// Anything else, such as a rule in code.
    Other,
}

/// The doubts about a puzzle, as its player sees them.
pub struct Doubts<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) leftovers: Leftovers,
    /// What is in view of the leftover elements.
    seen: Vec<Element>,
    /// For each leftover element, its index among those.
    places_in_view: Vec<Option<usize>>,
    has_fog: bool,
}

impl<'a> Doubts<'a> {
    /// Those of a puzzle in which these cells are still under fog.
    pub fn of(puzzle: &'a Puzzle, fogged: CellSet<Wide>) -> Doubts<'a> {
        let size = puzzle.rules().size();
        let clear = CellSet::from_iter(Cell::all_in(size)) - fogged;
        let leftovers = Leftovers::of(puzzle);
        let mut seen = Vec::new();
        let mut places_in_view = Vec::new();
        for element in &leftovers.elements {
            let part = view::seen(element, clear, size);
            places_in_view.push(part.is_some().then_some(seen.len()));
            seen.extend(part);
        }
        Doubts { puzzle, leftovers, seen, places_in_view, has_fog: !fogged.is_empty() }
    }

    /// An item for each thing in view that was not read. One more stands for all that the fog hides.
    pub fn items(&self, budget: &Budget) -> Result<Vec<Item>, Undecided> {
        let mut items = Vec::new();
        for subject in self.subjects_in_view() {
            budget.check()?;
            items.push(self.item(subject));
        }
        if items.len() < self.leftovers.subjects.len() {
            items.push(Item {
                phrase: "something that is still under the fog".to_owned(),
                kind: ItemKind::Other,
                cells: Vec::new(),
                meanings: Vec::new(),
            });
        }
        Ok(items)
    }

    pub(super) fn subjects_in_view(&self) -> impl Iterator<Item = &Subject> {
        self.leftovers.subjects.iter().filter(|subject| match subject {
            Subject::Drawings(members) => !self.in_view(members).is_empty(),
            Subject::Phrase(_) => true,
        })
    }

    fn in_view(&self, members: &[usize]) -> Vec<usize> {
        members.iter().filter_map(|&member| self.places_in_view[member]).collect()
    }

    pub(super) fn item(&self, subject: &Subject) -> Item {
        let mut item = match subject {
            Subject::Drawings(members) => self.item_of_drawings(&self.in_view(members)),
            Subject::Phrase(phrase) => self.item_of_phrase(phrase),
        };
        item.cells.compact_sort();
        item.cells.dedup();
        item
    }

    fn item_of_drawings(&self, members: &[usize]) -> Item {
        let drawings = Drawings {
            elements: &self.seen,
            members,
            rules: self.puzzle.rules(),
            convention: Convention::default(),
        };
        let first = &self.seen[members[0]];
        let mut meanings = drawings.meanings(!self.has_fog);
        meanings.compact_sort_by_key(|meaning| Reverse(self.likelihood(meaning, first)));
        meanings.push(Meaning::idle("decoration", "Decoration", "It is only decoration."));
        meanings.push(covered());
        Item {
            phrase: naming::drawings(&drawings) + if self.has_fog { " in view" } else { "" },
            kind: ItemKind::Drawing,
            cells: members.iter().flat_map(|&member| self.cells_of(&self.seen[member])).collect(),
            meanings,
        }
    }

    /// A free stroke or shape lies on no cells, so the one where it starts stands in.
    fn cells_of(&self, element: &Element) -> Vec<Cell> {
        if element.cells.is_empty() {
            Vec::from_iter(cell_at(element.place, self.puzzle.rules().size()))
        } else {
            element.cells.clone()
        }
    }

    /// It goes by the setter's words first, then by the rule's usual figure, and then by its usual colour.
    fn likelihood(&self, meaning: &Meaning, drawing: &Element) -> [bool; 5] {
        let Effect::Drawn(offer) = meaning.effect else { return [false; 5] };
        let size = self.puzzle.rules().size();
        let is_usual_figure = offer.figure == offer.wording.figure();
        [
            is_usual_figure && signs::is_named(offer, drawing, &[], &self.leftovers.claims, size),
            is_usual_figure && offer.figure < Figure::Line,
            is_usual_figure,
            offer.wording.hue == Some(drawing.paint.hue()),
            offer.wording.is_customary,
        ]
    }

    /// A player can vouch for a sentence, or name a rule that is missing. Nobody can see what a field or code does.
    fn item_of_phrase(&self, phrase: &str) -> Item {
        let is_sentence = phrases::sentence_in(phrase).is_some();
        let for_grid = || Meaning::all_for_grid(self.puzzle.rules());
        let meanings = match Objection::of_phrase(phrase) {
            Some(Objection::SeveralGrids) => for_grid(),
            Some(Objection::OutOfTime) => vec![covered()],
            None if is_sentence || phrase.starts_with("its title") => {
                [vec![covered()], for_grid()].concat()
            }
            _ => Vec::new(),
        };
        let kind = if is_sentence { ItemKind::Sentence } else { ItemKind::Other };
        Item { phrase: naming::phrase(phrase), kind, cells: Vec::new(), meanings }
    }
}

fn covered() -> Meaning {
    Meaning::idle("covered", "No further rule", "The other rules cover it.")
}
