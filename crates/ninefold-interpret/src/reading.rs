//! The rules that a sheet seems to have, and what is left over. No search has looked at them yet.

use ninefold_core::rules::{self, Rules};
use ninefold_prose::{Claim, Statement};
use ninefold_sheet::{Drawing, Sheet};

use crate::binding::{Binding, Convention};
use crate::element::{Element, Form};
use crate::{labels, shapes, strokes, trimmings};

/// One way to read a sheet.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The rules, those that were stated as data included.
    pub rules: Rules,
    /// The sentences that were not accounted for.
    pub unread_sentences: Vec<String>,
    /// The drawings that no rule accounts for: what each is, such as `green line`, and where.
    pub unread_drawings: Vec<(String, String)>,
    /// Why the rules that were read cannot stand together, in which case only the stated ones are kept.
    fault: Option<String>,
    /// Whether it rests on more than the sheet's data, so that only a search can bear it out.
    pub needs_search: bool,
}

impl Reading {
    /// The likeliest reading of a sheet that states these rules as data.
    pub fn of(sheet: &Sheet, stated: &Rules) -> Reading {
        Evidence::of(sheet, stated).reading(Convention::default(), false)
    }

    /// Whether every sentence and drawing is accounted for.
    pub fn is_complete(&self) -> bool {
        self.unread_sentences.is_empty() && self.unread_drawings.is_empty() && self.fault.is_none()
    }

    /// A phrase for each sentence that was not read, and for each kind of drawing.
    pub(crate) fn unread(&self) -> Vec<String> {
        let mut phrases = Vec::new();
        for sentence in &self.unread_sentences {
            let words = Vec::from_iter(sentence.split_whitespace());
            phrases.push(format!("the sentence \"{}\"", words.join(" ")));
        }
        let mut names: Vec<&String> = Vec::new();
        for (name, place) in &self.unread_drawings {
            if names.contains(&name) {
                continue;
            }
            names.push(name);
            phrases.push(
                match self.unread_drawings.iter().filter(|(other, _)| other == name).count() {
                    1 => format!("the {name} {place}"),
                    count => format!("the {name} {place}, and {} more like it", count - 1),
                },
            );
        }
        phrases.extend(self.fault.iter().map(|fault| format!("a rule that cannot hold ({fault})")));
        phrases
    }
}

/// What the prose and the drawings of a sheet say, each by itself.
pub(crate) struct Evidence<'a> {
    stated: &'a Rules,
    statement: Statement,
    elements: Vec<Element>,
    prose: Option<&'a str>,
}

impl<'a> Evidence<'a> {
    pub fn of(sheet: &'a Sheet, stated: &'a Rules) -> Evidence<'a> {
        let statement = match &sheet.prose {
            Some(_) if sheet.prose_is_stated => Statement::default(),
            Some(prose) => rules::statement(prose, stated),
            None => Statement::customary(rules::lexicon()),
        };
        Evidence {
            stated,
            statement,
            elements: elements(&sheet.drawings, stated),
            prose: sheet.prose.as_deref(),
        }
    }

    /// `is_guessing` also takes the rules that are named in sentences which were not understood as a whole.
    pub fn reading(&self, convention: Convention, is_guessing: bool) -> Reading {
        let is_taken = |claim: &&Claim| is_guessing || claim.is_accounted_for;
        let claims = Vec::from_iter(self.statement.claims.iter().filter(is_taken));
        let plain = Rules::new(self.stated.size()).expect("the stated rules have this size");
        let blocks = self.stated.iter().filter(|rule| rule.kind().shapes_blocks()).cloned();
        let blocks = plain.with(blocks).expect("they are among the stated rules");
        // Custom says nothing about rules that are stated.
        let subject = if self.prose.is_some() { self.stated } else { &blocks };
        let mut binding =
            Binding::new(&claims, &self.statement, &self.elements, subject, convention);
        if self.prose.is_none() {
            binding.rules.extend_from_slice(self.stated.list());
        }
        let (rules, fault) = match plain.with(binding.rules) {
            Ok(rules) => (rules, None),
            Err(error) => (self.stated.clone(), Some(error.to_string())),
        };
        let prose = self.prose.unwrap_or_default();
        trimmings::mark(&self.elements, &mut binding.is_used, &self.statement, prose, &rules);
        let unused = self.elements.iter().zip(&binding.is_used).filter(|(_, is_used)| !**is_used);
        let unread_drawings = unused
            .map(|(element, _)| (element.name(), element.whereabouts(plain.size())))
            .collect();
        let is_loose =
            self.prose.is_some() && (self.statement.is_lenient || binding.has_idle_claim);
        let needs_search = is_loose || rules != *self.stated || !self.elements.is_empty();
        Reading {
            rules,
            unread_sentences: self.statement.unread.clone(),
            unread_drawings,
            fault,
            needs_search,
        }
    }
}

/// What the drawings look like. Those that mean nothing, such as the grid's own lines, are left out.
fn elements(drawings: &[Drawing], stated: &Rules) -> Vec<Element> {
    let size = stated.size();
    let mut elements = Vec::new();
    for drawing in drawings {
        elements.extend(match drawing {
            Drawing::Line(line) => strokes::element(line, stated.layout()),
            Drawing::Shape(shape) => shapes::element(shape, size),
            Drawing::Cage(cage) => shapes::cage(cage, size),
            Drawing::Text(_) => None,
        });
    }
    for drawing in drawings {
        if let Drawing::Text(text) = drawing {
            labels::add(text, &mut elements, size);
        }
    }
    // A white stroke is a halo, which sets off the line that it lies under, or hollows out the one under it.
    let inked = Vec::from_iter(
        elements
            .iter()
            .filter(|element| !element.paint.is_white())
            .flat_map(|element| element.cells.clone()),
    );
    elements.retain(|element| {
        let is_stroke =
            [Form::Line, Form::Arrow, Form::Stroke, Form::Pointer].contains(&element.form);
        !(is_stroke
            && element.paint.is_white()
            && element.cells.iter().all(|cell| inked.contains(cell)))
    });
    elements
}
