//! The keys of a book's settings. A field is a key, and any key may be left out.
//!
//! Besides these, the top table has the tables `labels`, `dates` and `section`, and a section has
//! the [options of the generator](ninefold_protocol::options::GeneratorOptions).

use ninefold::{Book, Length, Paper, Preset, Section};
use serde::Deserialize;

use super::values::{Count, Date, Levels, One, PerPage, Texts, Words};

/// The keys of the top table that say how the book looks.
#[derive(Deserialize)]
pub struct DesignKeys {
    preset: Option<One<Preset>>,
    title: Option<One<String>>,
    subtitle: Option<One<String>>,
    author: Option<One<String>>,
    copyright: Option<One<String>>,
    how_to_play: Option<One<bool>>,
    contents: Option<One<bool>>,
    answer_pages: Option<One<bool>>,
    techniques: Option<One<bool>>,
    large_print: Option<One<bool>>,
    paper: Option<One<Paper>>,
    gutter: Option<One<Length>>,
    per_page: Option<One<PerPage>>,
    answers_per_page: Option<One<PerPage>>,
}

impl DesignKeys {
    /// An empty book with this design.
    pub fn into_book(self) -> Book {
        let mut book = Book::new()
            .how_to_play(self.how_to_play.is_none_or(One::into_inner))
            .contents(self.contents.is_none_or(One::into_inner))
            .answer_pages(self.answer_pages.is_none_or(One::into_inner))
            .techniques(self.techniques.is_some_and(One::into_inner))
            .large_print(self.large_print.is_some_and(One::into_inner));
        if let Some(One(title)) = self.title {
            book = book.title(&title);
        }
        if let Some(One(subtitle)) = self.subtitle {
            book = book.subtitle(&subtitle);
        }
        if let Some(One(author)) = self.author {
            book = book.author(&author);
        }
        if let Some(One(copyright)) = self.copyright {
            book = book.copyright(&copyright);
        }
        if let Some(One(paper)) = self.paper {
            book = book.paper(paper);
        }
        if let Some(One(gutter)) = self.gutter {
            book = book.gutter(gutter);
        }
        if let Some(One(PerPage(count))) = self.per_page {
            book = book.per_page(count);
        }
        if let Some(One(PerPage(count))) = self.answers_per_page {
            book = book.answers_per_page(count);
        }
        if let Some(One(preset)) = self.preset {
            book = book.preset(preset);
        }
        book
    }
}

/// The keys of the top table that say what the book is made from.
#[derive(Deserialize)]
pub struct ContentKeys {
    pub font: Option<One<String>>,
    pub bold_font: Option<One<String>>,
    pub seed: Option<One<u64>>,
    /// Files of puzzles, or the settings of earlier volumes.
    pub exclude: Option<Texts>,
}

/// The keys of `[dates]`.
#[derive(Deserialize)]
pub struct DateKeys {
    pub weekdays: Option<Words>,
    pub months: Option<Words>,
    pub format: Option<One<String>>,
}

/// The keys of a `[[section]]`.
#[derive(Deserialize)]
pub struct SectionKeys {
    heading: Option<One<String>>,
    text: Option<One<String>>,
    divider: Option<One<bool>>,
    per_page: Option<One<PerPage>>,
    answers_per_page: Option<One<PerPage>>,
    pub count: Option<One<Count>>,
    pub first_day: Option<One<Date>>,
    pub week: Option<Levels>,
    sort: Option<One<bool>>,
    /// A file from which the puzzles are chosen. Without one, they are generated.
    pub puzzles: Option<One<String>>,
}

impl SectionKeys {
    pub fn is_sorted(&self) -> bool {
        self.sort.is_some_and(One::into_inner)
    }

    /// An empty section with this design.
    pub fn section(&self) -> Section {
        let heading = self.heading.as_ref().map_or("", |One(heading)| heading);
        let mut section = Section::new(heading).sort(self.is_sorted());
        if let Some(One(text)) = &self.text {
            section = section.text(text);
        }
        if let Some(One(divider)) = self.divider {
            section = section.divider(divider);
        }
        if let Some(One(PerPage(count))) = self.per_page {
            section = section.per_page(count);
        }
        if let Some(One(PerPage(count))) = self.answers_per_page {
            section = section.answers_per_page(count);
        }
        section
    }
}
