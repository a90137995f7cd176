//! A section of a book, and the puzzles that have been pushed into it.

use ninefold_core::{Grid, Puzzle};
use ninefold_logic::technique::Technique;
use ninefold_rate::Level;
use ninefold_render::one_line;

/// A part of a [`Book`](crate::Book), with a heading and a layout of its own.
#[derive(Clone, Debug)]
pub struct Section {
    pub(crate) heading: String,
    pub(crate) text: String,
    pub(crate) per_page: Option<usize>,
    pub(crate) answers_per_page: Option<usize>,
    pub(crate) has_divider: bool,
    pub(crate) is_sorted: Option<bool>,
    pub(crate) entries: Vec<Entry>,
}

/// A puzzle that has been solved and graded, but has no number yet.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub puzzle: Puzzle,
    /// Unless this is empty, it stands in place of the number.
    pub name: String,
    pub solution: Grid,
    pub level: Level,
    /// The hardest technique that it needs, if the book names that.
    pub hardest: Option<Technique>,
}

impl Section {
    /// A section with the book's layout. A heading gets a page of its own, and also tops each of the
    /// section's other pages.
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

    /// Whether it opens with a page of its own, on the right hand.
    #[must_use]
    pub fn divider(self, has_divider: bool) -> Section {
        Section { has_divider, ..self }
    }

    /// Overrides [`Book::per_page`](crate::Book::per_page) for this section.
    #[must_use]
    pub fn per_page(self, per_page: usize) -> Section {
        Section { per_page: Some(per_page), ..self }
    }

    /// Overrides [`Book::answers_per_page`](crate::Book::answers_per_page) for this section.
    #[must_use]
    pub fn answers_per_page(self, per_page: usize) -> Section {
        Section { answers_per_page: Some(per_page), ..self }
    }

    /// Overrides [`Book::sort`](crate::Book::sort) for this section.
    #[must_use]
    pub fn sort(self, sort: bool) -> Section {
        Section { is_sorted: Some(sort), ..self }
    }
}
