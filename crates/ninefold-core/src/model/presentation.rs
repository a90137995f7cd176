//! What a setter puts round a puzzle for its player.

use ninefold_sheet::{Drawing, Fog};

use super::Grid;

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
    pub(super) const NONE: Presentation = Presentation {
        title: None,
        author: None,
        description: None,
        solution: None,
        drawings: Vec::new(),
        fog: None,
        unread: Vec::new(),
    };
}
