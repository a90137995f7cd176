//! The rules that some like drawings may stand for. The wordings of the descriptors say which fit.

use ninefold_base::Cell;
use ninefold_core::rules::{self, Rule, RuleKind, Rules};
use ninefold_prose::{Claim, Clause, Clue, Figure, Statement, Wording};

use crate::binding::{Binding, Convention, is_blank};
use crate::element::Element;
use crate::figures::{Instance, Stock};

/// What a player may say of an item.
#[derive(Clone, Debug)]
pub struct Meaning {
    /// It is unique among the meanings of its item. That of most rules is the id of their kind.
    pub id: String,
    /// A few words for it.
    pub name: String,
    /// What it asks of the digits.
    pub sentence: String,
    /// What the numbers are that it asks the player for, if it does.
    pub numbers: Option<&'static str>,
    /// Whether those may be left out.
    pub numbers_are_optional: bool,
    pub(super) effect: Effect,
}

/// What a meaning adds to a puzzle.
#[derive(Clone, Copy, Debug)]
pub(super) enum Effect {
    Nothing,
    WholeGrid(RuleKind),
    Drawn(Offer),
}

/// One wording, about one kind of figure.
#[derive(Clone, Copy, Debug)]
pub(super) struct Offer {
    pub kind: RuleKind,
    pub wording: &'static Wording,
    pub figure: Figure,
    /// Whether each line is read from its other end.
    is_reversed: bool,
}

impl Meaning {
    /// One that adds no rule.
    pub(super) fn idle(id: &str, name: &str, sentence: &str) -> Meaning {
        Meaning {
            id: id.to_owned(),
            name: name.to_owned(),
            sentence: sentence.to_owned(),
            numbers: None,
            numbers_are_optional: false,
            effect: Effect::Nothing,
        }
    }

    /// The rules of the whole grid that a puzzle could have besides its own.
    pub(super) fn all_for_grid(rules: &Rules) -> Vec<Meaning> {
        let mut meanings = Vec::new();
        for kind in RuleKind::all().filter(|kind| !kind.takes_cells() && !kind.shapes_blocks()) {
            if !rules.has(kind) {
                let meaning = Meaning::idle(kind.id(), &kind.name(), &kind.sentence());
                meanings.push(Meaning { effect: Effect::WholeGrid(kind), ..meaning });
            }
        }
        meanings
    }

    fn drawn(offer: Offer) -> Meaning {
        let Offer { kind, wording, .. } = offer;
        let name = wording.title.map_or_else(|| kind.name(), str::to_owned);
        let id = match wording.title {
            Some(title) => title.to_lowercase().replace(' ', "-"),
            None => kind.id().to_owned(),
        };
        let sentence = format!("{}.", wording.gloss.unwrap_or(kind.definition()));
        Meaning { effect: Effect::Drawn(offer), ..Meaning::idle(&id, &name, &sentence) }
    }

    /// Whether it makes no rule until the player gives a number.
    pub(super) fn needs_numbers(&self) -> bool {
        self.numbers.is_some() && !self.numbers_are_optional
    }
}

/// Some like drawings among all that were not read. The others may complete their figures, as a bulb does a line's.
pub(super) struct Drawings<'a> {
    pub elements: &'a [Element],
    pub members: &'a [usize],
    pub rules: &'a Rules,
    pub convention: Convention,
}

/// What an offer makes of some drawings.
pub(super) struct Bound {
    pub added: Vec<Rule>,
    /// For each element, whether those rules account for it.
    pub is_used: Vec<bool>,
}

impl Drawings<'_> {
    /// The figures of one kind of which they are a part.
    pub fn instances(&self, figure: Figure) -> Vec<Instance> {
        let stock = Stock {
            elements: self.elements,
            is_taken: &vec![false; self.elements.len()],
            layout: self.rules.layout(),
            joins_strokes: !self.convention.keeps_pieces_apart,
        };
        let mut instances = stock.instances(figure);
        instances.retain(|instance| instance.elements.iter().any(|at| self.members.contains(at)));
        instances
    }

    /// The meanings that fit them. A line with no bulb may yet rise, provided that its ends can be named.
    pub fn meanings(&self, are_ends_seen: bool) -> Vec<Meaning> {
        let mut figures: Vec<(Figure, Vec<Instance>)> = Vec::new();
        let mut meanings: Vec<Meaning> = Vec::new();
        for offer in offers() {
            let known = figures.iter().position(|(figure, _)| *figure == offer.figure);
            let place = known.unwrap_or_else(|| {
                figures.push((offer.figure, self.instances(offer.figure)));
                figures.len() - 1
            });
            let instances = &figures[place].1;
            let meaning = Meaning::drawn(offer);
            if instances.is_empty() || meanings.iter().any(|other| other.id == meaning.id) {
                continue;
            }
            let Some(meaning) = self.fitted(meaning, offer, instances) else { continue };
            if !offer.lacks_bulb() {
                meanings.push(meaning);
            } else if are_ends_seen {
                meanings.extend(from_either_end(&meaning, offer, instances));
            }
        }
        meanings
    }

    /// The meaning with the numbers that it asks for, if it accounts for at least half of the drawings.
    fn fitted(
        &self,
        mut meaning: Meaning,
        offer: Offer,
        instances: &[Instance],
    ) -> Option<Meaning> {
        let arguments = offer.kind.arguments();
        let is_unlabelled = instances.iter().all(|instance| is_blank(&instance.label));
        let is_outside = (Figure::PointedDiagonal..=Figure::OutsideThree).contains(&offer.figure);
        if is_unlabelled && !is_outside && offer.wording.title.is_none() {
            meaning.numbers = arguments.numbers;
            meaning.numbers_are_optional = arguments.numbers_are_optional();
        }
        let is_used = if meaning.needs_numbers() {
            let is_part = |at| instances.iter().any(|instance| instance.elements.contains(&at));
            (0..self.elements.len()).map(is_part).collect()
        } else {
            self.bind_all(offer, instances.to_vec(), &[])?.is_used
        };
        let used_count = self.members.iter().filter(|&&at| is_used[at]).count();
        (2 * used_count >= self.members.len()).then_some(meaning)
    }

    /// The rules of an offer, unless there are none. The player's numbers go to the figures that have no label.
    pub fn bind(&self, offer: Offer, told: &[i32]) -> Option<Bound> {
        self.bind_all(offer, self.instances(offer.figure), told)
    }

    fn bind_all(&self, offer: Offer, mut instances: Vec<Instance>, told: &[i32]) -> Option<Bound> {
        if offer.is_reversed {
            for instance in &mut instances {
                instance.groups[0].reverse();
            }
        }
        let claim = Claim::bare(offer.kind.id(), offer.wording, offer.kind.name());
        let claim = Claim { figure: offer.figure, ..claim };
        let statement = Statement::default();
        let mut binding = Binding::blank(&statement, self.elements, self.rules, self.convention);
        let numbers = |instance: &Instance| offer.numbers(instance, told, self.rules.size());
        // Among clues that have numbers, one whose number is withheld asks nothing.
        for instance in &instances {
            if is_blank(&instance.label) && numbers(instance).is_none() {
                binding.mark_used(instance);
            }
        }
        binding.apply(&claim, instances, &numbers);
        let added = binding.rules.split_off(self.rules.list().len());
        (!added.is_empty()).then_some(Bound { added, is_used: binding.is_used })
    }
}

impl Offer {
    fn lacks_bulb(self) -> bool {
        self.wording.figure() == Figure::Thermo && self.figure == Figure::Line
    }

    /// The numbers of its rule for one figure. There are none if the figure has a label that it has no use for.
    fn numbers(self, instance: &Instance, told: &[i32], size: usize) -> Option<Vec<i32>> {
        let clause = Clause::default();
        let length = instance.cells().len();
        let for_label = |label| {
            (self.wording.numbers)(&Clue { clause: &clause, label, length, size: size as i32 })
        };
        let unlabelled = for_label("");
        if is_blank(&instance.label) {
            return if told.is_empty() { unlabelled } else { Some(told.to_vec()) };
        }
        let labelled = for_label(&instance.label);
        if labelled != unlabelled && labelled.is_some() {
            return labelled;
        }
        // Prose would give this rule its number, and here the label does.
        let arguments = self.kind.arguments();
        let has_room = arguments.numbers_are_optional()
            || (arguments.numbers.is_some() && unlabelled.is_none());
        instance.label.parse().ok().filter(|_| has_room).map(|number| vec![number])
    }
}

/// Every wording with each drawing that it can be about.
fn offers() -> Vec<Offer> {
    let mut offers = Vec::new();
    for (id, wording) in rules::lexicon().wordings() {
        let kind: RuleKind = id.parse().expect("a wording has the id of a kind");
        // Nobody could choose a relation by its pairs of digits.
        if kind == RuleKind::RELATION && wording.title.is_none() {
            continue;
        }
        let bulbless = (wording.figure() == Figure::Thermo).then_some(&Figure::Line);
        for &figure in wording.figures.iter().chain(bulbless) {
            // A rule of plain lines would leave a bulb with no meaning.
            if figure.is_drawn() && (figure >= Figure::Line || figure == wording.figure()) {
                offers.push(Offer { kind, wording, figure, is_reversed: false });
            }
        }
    }
    offers
}

/// A meaning for the lines as they were drawn, and one for the other direction. Each names where they start.
fn from_either_end(meaning: &Meaning, offer: Offer, lines: &[Instance]) -> [Meaning; 2] {
    [false, true].map(|is_reversed| {
        let start = |line: &Instance| {
            let cells = line.cells();
            cells[if is_reversed { cells.len() - 1 } else { 0 }]
        };
        let starts = Vec::from_iter(lines.iter().map(start).map(|cell: Cell| cell.to_string()));
        Meaning {
            id: format!("{}{}", meaning.id, if is_reversed { "-reversed" } else { "" }),
            name: format!("{} from {}", meaning.name, starts[0]),
            sentence: meaning.sentence.replace('.', &format!(", from {}.", starts.join(", "))),
            effect: Effect::Drawn(Offer { is_reversed, ..offer }),
            ..meaning.clone()
        }
    })
}
