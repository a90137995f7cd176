//! A book's sections, and its puzzles in their final order.

use ninefold_base::CompactSort;
use ninefold_core::{Grid, Puzzle};
use ninefold_logic::rate::{Level, Rater};
use ninefold_logic::technique::Technique;
use ninefold_render::one_line;

use super::Book;

/// A part of a [`Book`], with a heading and a layout of its own.
#[derive(Clone, Debug)]
pub struct Section {
    pub(super) heading: String,
    pub(super) text: String,
    pub(super) per_page: Option<usize>,
    pub(super) answers_per_page: Option<usize>,
    pub(super) has_divider: bool,
    is_sorted: Option<bool>,
    pub(super) entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub puzzle: Puzzle,
    pub name: String,
    pub solution: Grid,
    pub level: Level,
    pub hardest: Option<Technique>,
}

impl Section {
    /// A section with the book's layout. A heading stands on a page of its own, and above each other.
    pub fn new(heading: &str) -> Section {
        Section {
            heading: one_line(heading).trim().to_owned(),
            text: String::new(),
            per_page: None,
            answers_per_page: None,
            has_divider: !heading.trim().is_empty(),
            is_sorted: None,
            entries: Vec::new(),
        }
    }

    /// Lines for the page that opens it, which also states any further rules of its puzzles.
    #[must_use]
    pub fn text(self, text: &str) -> Section {
        let has_divider = self.has_divider || !text.trim().is_empty();
        Section { text: text.trim().to_owned(), has_divider, ..self }
    }

    /// Whether there is such a page, on the right hand.
    #[must_use]
    pub fn divider(self, has_divider: bool) -> Section {
        Section { has_divider, ..self }
    }

    /// As [`Book::per_page`].
    #[must_use]
    pub fn per_page(self, per_page: usize) -> Section {
        Section { per_page: Some(per_page), ..self }
    }

    /// As [`Book::answers_per_page`].
    #[must_use]
    pub fn answers_per_page(self, per_page: usize) -> Section {
        Section { answers_per_page: Some(per_page), ..self }
    }

    /// As [`Book::sort`].
    #[must_use]
    pub fn sort(self, sort: bool) -> Section {
        Section { is_sorted: Some(sort), ..self }
    }
}

/// A puzzle as its [`Book`] has it, with the words in the book's own labels.
#[derive(Clone, Debug)]
pub struct BookPuzzle {
    /// From 1, through all sections.
    pub number: usize,
    /// The heading of its section.
    pub heading: String,
    /// Such as `Puzzle 7`.
    pub caption: String,
    /// Such as `Answer 7`.
    pub answer_caption: String,
    /// Such as `Hard`, or `Hard: X-wing`.
    pub grade: String,
    /// Its further rules, such as `Killer, anti-king`, or nothing.
    pub kind: String,
    /// Its level.
    pub level: Level,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The same with its solution as entries.
    pub answer: Puzzle,
}

/// A section that has puzzles.
pub(super) struct Part<'a> {
    /// Among those that were started.
    pub index: Option<usize>,
    pub section: &'a Section,
    pub puzzles: Vec<BookPuzzle>,
}

impl Book {
    /// Its puzzles in order. It serves our command line, and is no public API.
    #[doc(hidden)]
    pub fn puzzles(&self) -> Vec<BookPuzzle> {
        self.parts().into_iter().flat_map(|part| part.puzzles).collect()
    }

    pub(super) fn parts(&self) -> Vec<Part<'_>> {
        let (rater, mut numbers) = (Rater::new().budget(self.budget.clone()), 1..);
        let mut parts = Vec::new();
        for (index, section) in
            self.sections.iter().enumerate().filter(|it| !it.1.entries.is_empty())
        {
            let mut entries = Vec::from_iter(&section.entries);
            if section.is_sorted.unwrap_or(self.is_sorted) {
                // A puzzle that runs out of time is among the hardest.
                entries.compact_sort_by_cached_key(|it| {
                    (it.level, rater.effort(&it.puzzle).unwrap_or(u32::MAX))
                });
            }
            let numbered = entries.into_iter().zip(&mut numbers);
            let puzzles =
                numbered.map(|(entry, number)| self.listed(section, entry, number)).collect();
            parts.push(Part { index: index.checked_sub(1), section, puzzles });
        }
        parts
    }

    fn listed(&self, section: &Section, entry: &Entry, number: usize) -> BookPuzzle {
        let (labels, givens) = (&self.labels, entry.puzzle.givens());
        let caption = |key| match &*entry.name {
            "" => labels.numbered(key, number),
            name => name.to_owned(),
        };
        let technique = entry.hardest.map(|hardest| format!(": {}", labels.technique(hardest)));
        BookPuzzle {
            number,
            heading: section.heading.clone(),
            caption: caption("puzzle"),
            answer_caption: caption("answer"),
            grade: labels.level(entry.level) + &technique.unwrap_or_default(),
            kind: labels.kind(givens.rules()),
            level: entry.level,
            puzzle: entry.puzzle.clone(),
            answer: Puzzle::from_parts(givens.clone(), entry.solution.clone(), None),
        }
    }
}
