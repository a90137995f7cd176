//! Finds the drawings again that a doubtful puzzle's phrases speak of.
//!
//! A phrase has the name of some drawings, the place of the first, and their number. The puzzle's picture also has
//! those that were read, and those of the rules that were stated as data.

use ninefold_base::CompactSort;
use ninefold_core::Puzzle;
use ninefold_core::rules::Rule;
use ninefold_prose::{Claim, Figure};
use ninefold_sheet::Sheet;

use crate::element::{Element, Form};
use crate::reading::Evidence;
use crate::{paths, phrases};

/// No link has as many phrases. Any further ones of a text are left as they are.
const MOST_PHRASES: usize = 500;

/// One thing that was not read.
pub(super) enum Subject {
    /// Drawings that look alike, by their indexes among the leftover elements.
    Drawings(Vec<usize>),
    /// Anything else, by its phrase.
    Phrase(String),
}

/// All that was not read of a puzzle.
pub(super) struct Leftovers {
    pub elements: Vec<Element>,
    /// In the order of the puzzle's phrases.
    pub subjects: Vec<Subject>,
    /// The rules that the setter's words state or, in an unread sentence, seem to name.
    pub claims: Vec<Claim>,
}

impl Leftovers {
    pub fn of(puzzle: &Puzzle) -> Leftovers {
        let presentation = puzzle.presentation();
        let sheet = Sheet {
            drawings: presentation.drawings.clone(),
            prose: presentation.description.clone(),
            ..Sheet::default()
        };
        let evidence = Evidence::of(&sheet, puzzle.rules());
        let mut picture = Picture::of(&evidence, puzzle);
        let mut leftovers = Leftovers {
            elements: Vec::new(),
            subjects: Vec::new(),
            claims: evidence.statement.claims.clone(),
        };
        for (index, phrase) in puzzle.unread().iter().enumerate() {
            let found = if index < MOST_PHRASES { picture.take(phrase) } else { Vec::new() };
            if found.is_empty() {
                leftovers.subjects.push(Subject::Phrase(phrase.clone()));
            }
            for alike in sets_alike(&evidence.elements, found) {
                let start = leftovers.elements.len();
                leftovers.elements.extend(alike.iter().map(|&at| evidence.elements[at].clone()));
                let indexes = Vec::from_iter(start..leftovers.elements.len());
                leftovers.subjects.push(Subject::Drawings(indexes));
            }
        }
        leftovers
    }
}

/// The phrase by which some drawings of one name can be found again.
pub(super) fn phrase_of(first: &Element, count: usize, size: usize) -> String {
    phrases::of_drawings(&first.name(), &first.whereabouts(size), count)
}

/// All the elements of a puzzle's picture, with the signs of which were read.
struct Picture<'a> {
    elements: &'a [Element],
    /// The phrase for each alone.
    phrases: Vec<String>,
    /// Whether the prose accounts for it, when it is read again.
    is_described: Vec<bool>,
    /// Whether some rule could be drawn as it.
    is_covered: Vec<bool>,
    /// Whether an earlier phrase speaks of it.
    is_taken: Vec<bool>,
}

impl<'a> Picture<'a> {
    fn of(evidence: &'a Evidence, puzzle: &Puzzle) -> Picture<'a> {
        let elements = &evidence.elements;
        let rules = puzzle.rules();
        let is_covered = |element| rules.iter().any(|rule| may_be_drawn_as(rule, element));
        Picture {
            elements,
            phrases: elements.iter().map(|element| phrase_of(element, 1, rules.size())).collect(),
            is_described: evidence.likeliest().is_used,
            is_covered: elements.iter().map(is_covered).collect(),
            is_taken: vec![false; elements.len()],
        }
    }

    /// The elements that a phrase speaks of, or none if it is about something else.
    fn take(&mut self, phrase: &str) -> Vec<usize> {
        let (first, count) = phrases::first_and_count(phrase);
        let mut guesses = self.guesses(first);
        guesses.retain(|guess| guess.len() >= count);
        // The drawings of stated rules come last, so a guess that is too long is cut.
        let mut best = guesses.into_iter().min_by_key(Vec::len).unwrap_or_default();
        best.truncate(count);
        for &index in &best {
            self.is_taken[index] = true;
        }
        best
    }

    /// The sets of elements that start with the one of this phrase, and might be meant.
    fn guesses(&self, first: &str) -> Vec<Vec<usize>> {
        let Some(start) = self.phrases.iter().position(|phrase| phrase == first) else {
            return Vec::new();
        };
        let name = self.elements[start].name();
        let mut named = Vec::from_iter(start..self.elements.len());
        named.retain(|&index| !self.is_taken[index] && self.elements[index].name() == name);
        let tests: [&dyn Fn(usize) -> bool; 4] = [
            &|index| !self.is_described[index] && !self.is_covered[index],
            &|index| !self.is_covered[index],
            &|index| !self.is_described[index],
            &|_| true,
        ];
        let mut guesses = Vec::new();
        for test in tests {
            let passing = named.iter().copied().filter(|&index| test(index));
            let guess = Vec::from_iter(passing.skip_while(|&index| self.phrases[index] != first));
            guesses.push(guess.clone());
            // After an answer, a phrase speaks only of drawings that look alike.
            guesses.extend(sets_alike(self.elements, guess).into_iter().next());
        }
        guesses
    }
}

/// Whether a rule lies on all the cells of an element, and is of a kind that such an element can stand for.
fn may_be_drawn_as(rule: &Rule, element: &Element) -> bool {
    let own = || rule.groups().flatten();
    let is_part = match (element.form, rule.kind().figure()) {
        _ if rule.kind().shapes_blocks() || element.cells.is_empty() => return false,
        (Form::Circle | Form::Pill | Form::Diamond, Some(figure)) => figure < Figure::Line,
        (Form::Line | Form::Arrow, Some(figure)) => figure <= Figure::Line,
        _ => false,
    };
    (is_part || rule.groups().any(|cells| cells.len() == element.cells.len()))
        && element.cells.iter().all(|cell| own().any(|own| own == cell))
}

/// Sorts elements of one name into those that a player would take for one kind of clue.
fn sets_alike(elements: &[Element], indexes: Vec<usize>) -> Vec<Vec<usize>> {
    let mut sets = paths::components(indexes, |&a, &b| are_alike(&elements[a], &elements[b]));
    for set in &mut sets {
        set.compact_sort();
    }
    sets.compact_sort();
    sets
}

fn are_alike(first: &Element, second: &Element) -> bool {
    let is_number = |element: &Element| element.label.parse::<i32>().is_ok();
    first.form == second.form
        && match first.form {
            // No rule is drawn as these, so there is little to gain from many items.
            Form::Stroke | Form::Shape | Form::Text => true,
            Form::Letter if !is_number(first) || !is_number(second) => first.label == second.label,
            _ => first.paint.is_like(second.paint),
        }
}
