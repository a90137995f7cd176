//! The rules that a sheet seems to have, and what is left over. No search has looked at them yet.

use ninefold_core::rules::{self, Rules};
use ninefold_prose::{Claim, Statement};
use ninefold_sheet::Sheet;

use crate::binding::{Binding, Convention};
use crate::element::Element;
use crate::{elements, phrases, trimmings};

/// Putting elements together takes time with the square of their number. The most ornate puzzles have about 700.
const MOST_ELEMENTS: usize = 1500;
/// The same holds for the cells along strokes.
const MOST_CELLS: usize = 6000;

/// One way to read a sheet.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The rules, those that were stated as data included.
    pub rules: Rules,
    /// The sentences that were not accounted for.
    pub unread_sentences: Vec<String>,
    /// The drawings that no rule accounts for.
    pub unread_drawings: Vec<UnreadDrawing>,
    /// A phrase for each other thing that was not read.
    unread_others: Vec<String>,
    /// Whether it rests on more than the sheet's data, so that only a search can bear it out.
    pub(crate) needs_search: bool,
    /// For each element, whether it is accounted for.
    pub(crate) is_used: Vec<bool>,
}

/// Drawings that look alike, and that no rule accounts for.
#[derive(Clone, Debug)]
pub struct UnreadDrawing {
    /// What each is, such as `green line`.
    pub name: String,
    /// The label and the place of the first.
    whereabouts: String,
    count: usize,
}

impl Reading {
    /// The likeliest reading of a sheet that states these rules as data.
    pub fn of(sheet: &Sheet, stated: &Rules) -> Reading {
        Evidence::of(sheet, stated).likeliest()
    }

    /// Whether everything in the sheet is accounted for.
    pub fn is_complete(&self) -> bool {
        self.unread_sentences.is_empty()
            && self.unread_drawings.is_empty()
            && self.unread_others.is_empty()
    }

    /// A phrase for each sentence that was not read, for each kind of drawing, and for anything else.
    pub(crate) fn unread(&self) -> Vec<String> {
        let mut phrases = self.unread_others.clone();
        for sentence in &self.unread_sentences {
            phrases.push(phrases::of_sentence(sentence));
        }
        for UnreadDrawing { name, whereabouts, count } in &self.unread_drawings {
            phrases.push(phrases::of_drawings(name, whereabouts, *count));
        }
        phrases
    }
}

/// What the prose and the drawings of a sheet say, each by itself.
pub(crate) struct Evidence<'a> {
    sheet: &'a Sheet,
    stated: &'a Rules,
    pub statement: Statement,
    pub elements: Vec<Element>,
    /// The phrases for what is neither a sentence nor an element, and was not read.
    unread_others: Vec<String>,
}

impl<'a> Evidence<'a> {
    pub fn of(sheet: &'a Sheet, stated: &'a Rules) -> Evidence<'a> {
        let statement = match &sheet.prose {
            _ if sheet.prose_is_stated || sheet.starts_at_zero => Statement::default(),
            Some(prose) => rules::statement(prose, stated),
            None => Statement::customary(rules::lexicon()),
        };
        let mut unread_others = sheet.unread.clone();
        let mut elements = elements::of(&sheet.drawings, stated.layout());
        let cell_count: usize = elements.iter().map(|element| element.cells.len()).sum();
        if elements.len() > MOST_ELEMENTS || cell_count > MOST_CELLS {
            elements.clear();
            unread_others.push("its drawings, which are too many to interpret".to_owned());
        }
        Evidence { sheet, stated, statement, elements, unread_others }
    }

    pub fn is_prose_read(&self) -> bool {
        self.statement.unread.is_empty()
    }

    /// It takes only the sentences that are understood to the word.
    pub fn likeliest(&self) -> Reading {
        self.reading(Convention::default(), false)
    }

    /// The readings under other conventions, and then those that also take the rules which are named in unread
    /// sentences.
    pub fn alternatives(&self) -> impl Iterator<Item = Reading> {
        let has_guesses = self.statement.claims.iter().any(|claim| !claim.is_accounted_for);
        let strict = Convention::ALL[1..].iter().map(|&convention| self.reading(convention, false));
        let guessing = Convention::ALL.iter().filter(move |_| has_guesses);
        strict.chain(guessing.map(|&convention| self.reading(convention, true)))
    }

    fn reading(&self, convention: Convention, is_guessing: bool) -> Reading {
        let is_taken = |claim: &&Claim| is_guessing || claim.is_accounted_for;
        let claims = Vec::from_iter(self.statement.claims.iter().filter(is_taken));
        let binding =
            Binding::new(&claims, &self.statement, &self.elements, self.stated, convention);
        let Binding { rules, mut is_used, idle, .. } = binding;
        let mut unread_others = self.unread_others.clone();
        let rules = if rules == self.stated.list() {
            self.stated.clone()
        } else {
            Rules::new(self.stated.size()).and_then(|plain| plain.with(rules)).unwrap_or_else(
                |error| {
                    unread_others.push(format!("a rule that cannot hold ({error})"));
                    self.stated.clone()
                },
            )
        };
        let prose = self.sheet.prose.as_deref().unwrap_or_default();
        trimmings::mark(&self.elements, &mut is_used, &self.statement, prose, &rules);
        let is_loose = !prose.is_empty() && (self.statement.is_lenient || !idle.is_empty());
        let mut unread_sentences = self.statement.unread.clone();
        // A rule that has no drawing has been misread, or its drawing is for the player to find.
        for claim in idle.into_iter().filter(Claim::needs_its_figure) {
            if !unread_sentences.contains(&claim.sentence) {
                unread_sentences.push(claim.sentence);
            }
        }
        Reading {
            needs_search: is_loose || rules != *self.stated || !self.elements.is_empty(),
            rules,
            unread_sentences,
            unread_drawings: self.unread_drawings(&is_used),
            unread_others,
            is_used,
        }
    }

    fn unread_drawings(&self, is_used: &[bool]) -> Vec<UnreadDrawing> {
        let mut drawings: Vec<UnreadDrawing> = Vec::new();
        for (element, _) in self.elements.iter().zip(is_used).filter(|(_, is_used)| !**is_used) {
            let name = element.name();
            match drawings.iter_mut().find(|drawing| drawing.name == name) {
                Some(drawing) => drawing.count += 1,
                None => drawings.push(UnreadDrawing {
                    name,
                    whereabouts: element.whereabouts(self.stated.size()),
                    count: 1,
                }),
            }
        }
        drawings
    }
}
