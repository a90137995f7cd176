//! How a setter words a rule, and what it is drawn as.

use std::ops::RangeInclusive;

use ninefold_base::Cell;

use crate::clause::Clause;
use crate::figure::Figure;
use crate::hue::Hue;

/// Gives the numbers of the rule for one clue, or `None` if the wording is not about such a clue.
type Numbers = fn(&Clue) -> Option<Vec<i32>>;

/// Takes the cells of each figure, and gives the groups of each rule.
pub type Regroup = fn(Vec<Vec<Cell>>) -> Vec<Vec<Vec<Cell>>>;

/// One way to state a kind of rule.
///
/// Its words are written as the terms of `terms.rs`. In a pattern, `|` parts alternatives, `..` is a gap, `#` is any
/// number, `$` is the size of the grid and `@` is any colour.
#[derive(Clone, Copy, Debug)]
pub struct Wording {
    /// What it can be about. The first is meant unless the sentence names another.
    pub figures: &'static [Figure],
    /// A pattern for the names that state the rule by themselves.
    pub(crate) names: &'static str,
    /// Patterns that a sentence must all match in order to describe the rule.
    pub(crate) needs: &'static [&'static str],
    /// A pattern that it must not match.
    pub(crate) unless: &'static str,
    /// The further words that it may use.
    pub(crate) words: &'static str,
    /// Wordings with the same name here may all be meant by one clause.
    pub(crate) family: Option<&'static str>,
    /// The colour that it has by custom.
    pub hue: Option<Hue>,
    /// Whether its figure, in that colour, stands for it in a puzzle that has no prose.
    pub is_customary: bool,
    /// By default the rule has no numbers, and its figure no label.
    pub numbers: Numbers,
    /// By default each figure is one rule.
    pub regroup: Option<Regroup>,
    /// What a list of meanings calls it, where the name of its kind would not tell it from other wordings.
    pub title: Option<&'static str>,
    /// What that list says of it, where the definition of its kind is no sentence for a player.
    pub gloss: Option<&'static str>,
}

impl Wording {
    /// A wording about any of these figures, which no sentence matches yet.
    pub const fn on(figures: &'static [Figure]) -> Wording {
        Wording {
            figures,
            names: "",
            needs: &[],
            unless: "",
            words: "",
            family: None,
            hue: None,
            is_customary: false,
            numbers: |clue| clue.label.is_empty().then(Vec::new),
            regroup: None,
            title: None,
            gloss: None,
        }
    }

    /// A sentence that has one of these names states it.
    pub const fn named(self, names: &'static str) -> Wording {
        Wording { names, ..self }
    }

    /// A sentence that matches all these patterns states it.
    pub const fn saying(self, needs: &'static [&'static str]) -> Wording {
        Wording { needs, ..self }
    }

    /// A sentence that matches this pattern is about something else.
    pub const fn unless(self, unless: &'static str) -> Wording {
        Wording { unless, ..self }
    }

    /// The sentence may also use these words.
    pub const fn with_words(self, words: &'static str) -> Wording {
        Wording { words, ..self }
    }

    /// One clause may state it together with other wordings of this family.
    pub const fn among(self, family: &'static str) -> Wording {
        Wording { family: Some(family), ..self }
    }

    /// Setters mostly draw it in this colour.
    pub const fn mostly(self, hue: Hue) -> Wording {
        Wording { hue: Some(hue), ..self }
    }

    /// Players know its drawing without being told.
    pub const fn customary(self) -> Wording {
        Wording { is_customary: true, ..self }
    }

    /// The rule takes these numbers.
    pub const fn numbers(self, numbers: Numbers) -> Wording {
        Wording { numbers, ..self }
    }

    /// The rule takes the number with which its figure is labelled.
    pub const fn labelled(self) -> Wording {
        self.numbers(|clue| Some(vec![clue.number()?]))
    }

    /// The figures make rules together.
    pub const fn regrouped(self, regroup: Regroup) -> Wording {
        Wording { regroup: Some(regroup), ..self }
    }

    /// A list of meanings explains it so.
    pub const fn glossed(self, gloss: &'static str) -> Wording {
        Wording { gloss: Some(gloss), ..self }
    }

    /// It has a place of its own in a list of meanings.
    pub const fn titled(self, title: &'static str, gloss: &'static str) -> Wording {
        Wording { title: Some(title), ..self.glossed(gloss) }
    }

    /// The figure that it is mostly about.
    pub fn figure(&self) -> Figure {
        self.figures[0]
    }
}

/// One figure, with the words that speak of it.
pub struct Clue<'a> {
    /// What the prose says.
    pub clause: &'a Clause,
    /// The text in the figure or beside it. It may be empty.
    pub label: &'a str,
    /// How many cells the figure has.
    pub length: usize,
    /// The highest digit.
    pub size: i32,
}

impl Clue<'_> {
    /// The label, if it is a number.
    pub fn number(&self) -> Option<i32> {
        self.label.parse().ok()
    }

    /// The figures of the label, each as a digit, unless it has none or has other symbols too.
    pub fn digits(&self) -> Option<Vec<i32>> {
        let mut digits = Vec::new();
        for word in self.label.split(|symbol: char| symbol.is_whitespace() || symbol == ',') {
            if self.size > 9 {
                digits.extend(word.parse::<i32>().ok());
                continue;
            }
            for figure in word.chars() {
                digits.push(figure.to_digit(10)? as i32);
            }
        }
        Some(digits).filter(|digits| !digits.is_empty())
    }

    /// Every sum that its cells might have.
    pub fn totals(&self) -> RangeInclusive<i32> {
        1..=self.length as i32 * self.size
    }

    /// Each two digits that pass a test, as the numbers of a relation.
    pub fn pairs(&self, is_allowed: impl Fn(i32, i32) -> bool) -> Option<Vec<i32>> {
        let mut pairs = Vec::new();
        for first in 1..=self.size {
            for second in (1..=self.size).filter(|&second| is_allowed(first, second)) {
                pairs.extend([first, second]);
            }
        }
        Some(pairs).filter(|pairs| !pairs.is_empty())
    }
}
