//! What a setter puts round a puzzle for its player.

use ninefold_sheet::{Drawing, Fog};

use super::Grid;
use crate::rules::Rules;

/// The words and the drawings that come with a puzzle. None of it constrains a digit.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Presentation {
    /// The puzzle's name.
    pub title: Option<String>,
    /// Its setter.
    pub author: Option<String>,
    /// The rules in the setter's own words.
    pub description: Option<String>,
    /// The solution that the setter stored, unchecked. It may have blanks.
    pub solution: Option<Grid>,
    /// What the setter drew, from back to front. If there is any, it is the whole picture of the clues, and
    /// the rules are not sketched.
    pub drawings: Vec<Drawing>,
    /// `None` if the whole grid is in view.
    pub fog: Option<Fog>,
    /// Why the puzzle's rules may not be the setter's: a phrase for each thing that was not read. A puzzle
    /// that has any is doubtful, and gets no verdict.
    pub unread: Vec<String>,
}

impl Presentation {
    /// That of a puzzle with nothing round it.
    pub(crate) const NONE: Presentation = Presentation {
        title: None,
        author: None,
        description: None,
        solution: None,
        drawings: Vec::new(),
        fog: None,
        unread: Vec::new(),
    };

    /// The names of the table columns that hold its words.
    pub const WORD_COLUMNS: [&str; 3] = ["title", "author", "description"];

    /// The title, the author and the description.
    pub fn words(&self) -> [Option<&str>; 3] {
        [&self.title, &self.author, &self.description].map(Option::as_deref)
    }

    /// Whether it has a title, an author or a description.
    pub fn has_words(&self) -> bool {
        self.words().iter().any(Option::is_some)
    }

    /// Whether it has drawings or fog, which are tied to the places of the cells.
    pub fn has_picture(&self) -> bool {
        !self.drawings.is_empty() || self.fog.is_some()
    }

    /// The table columns that it needs. Those for words come together, since the first row decides for a whole
    /// table. Any presentation gets some, since a single column is not read as a table.
    pub fn columns(&self) -> Vec<&'static str> {
        let needs_words = self.has_words() || self.has_picture() || !self.unread.is_empty();
        let words = Presentation::WORD_COLUMNS.into_iter().filter(|_| needs_words);
        words.chain(self.solution.is_some().then_some("solution")).collect()
    }

    /// What it holds for the table column with this name.
    pub fn column(&self, name: &str) -> Option<String> {
        if name.eq_ignore_ascii_case("solution") {
            return self.solution.as_ref().map(Grid::to_string);
        }
        self.words()[word_index(name)?].map(String::from)
    }

    /// Sets the words that have this name, if any do. Empty text takes them away.
    pub(crate) fn set_words(&mut self, name: &str, text: String) {
        if let Some(index) = word_index(name) {
            let words = [&mut self.title, &mut self.author, &mut self.description];
            *words[index] = Some(text).filter(|text| !text.is_empty());
        }
    }

    /// What is still true once the cells of a puzzle with these rules have moved, or its digits have changed.
    pub(crate) fn of_changed_grid(&self, rules: &Rules) -> Presentation {
        let may_name_places = self.has_picture() || !rules.is_plain();
        Presentation {
            title: self.title.clone(),
            author: self.author.clone(),
            description: self.description.clone().filter(|_| !may_name_places),
            unread: self.unread.clone(),
            ..Presentation::NONE
        }
    }
}

/// The place of this name among the [`Presentation::WORD_COLUMNS`].
pub(crate) fn word_index(name: &str) -> Option<usize> {
    Presentation::WORD_COLUMNS.iter().position(|column| column.eq_ignore_ascii_case(name))
}
