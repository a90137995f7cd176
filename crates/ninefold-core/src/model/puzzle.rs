//! A puzzle as it was written down, before anything is checked.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use ninefold_base::{Alphabet, Candidate, Cell, Digit, DigitSet};

use super::{Grid, Marks, Presentation};
use crate::rules::{Rule, RuleError, RuleKind, Rules};

/// Givens, and perhaps a player's entries and pencil marks, kept apart.
///
/// Nothing is promised about it: digits may clash, and there may be no solution or many.
/// Parse one from any text that a `Reader` reads.
///
/// ```
/// let puzzle: ninefold::Puzzle = "
///     53..7....
///     6..195...
///     .98....6.
///     8...6...3
///     4..8.3..1
///     7...2...6
///     .6....28.
///     ...419..5
///     ....8..79"
///     .parse()?;
/// assert_eq!(puzzle.givens().filled().count(), 30);
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Puzzle {
    givens: Grid,
    /// It is boxed, since the millions of puzzles in a data set have none.
    progress: Option<Box<Progress>>,
    presentation: Option<Arc<Presentation>>,
}

/// Puzzles that differ only in their title, author, description, drawings or stored solution are equal.
impl PartialEq for Puzzle {
    #[inline]
    fn eq(&self, other: &Puzzle) -> bool {
        self.givens == other.givens && self.progress == other.progress
    }
}

impl Eq for Puzzle {}

impl Hash for Puzzle {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.givens.hash(state);
        self.progress.hash(state);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Progress {
    grid: Grid,
    /// `None` where they would be the plain candidates, so that equal positions compare equal.
    marks: Option<Marks>,
}

impl Puzzle {
    /// A puzzle with these givens, not yet started.
    #[inline]
    pub fn new(givens: Grid) -> Puzzle {
        Puzzle { givens, progress: None, presentation: None }
    }

    /// The digits that the setter gave.
    #[inline]
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The givens and the entries together.
    #[inline]
    pub fn grid(&self) -> &Grid {
        self.progress.as_ref().map_or(&self.givens, |progress| &progress.grid)
    }

    /// Its size, its boxes and its further rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        self.givens.rules()
    }

    /// The same digits and marks, with these rules besides its own.
    ///
    /// ```
    /// let plain: ninefold::Puzzle = "1... ..2. .3.. ...4".parse()?;
    /// let puzzle = plain.with_rules(["diagonal".parse()?])?;
    /// assert_eq!(puzzle.rules().iter().count(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_rules(&self, more: impl IntoIterator<Item = Rule>) -> Result<Puzzle, RuleError> {
        Ok(self.under(&self.rules().with(more)?))
    }

    /// What was not read of the link that it came from, as a phrase for each thing. Unless this is empty, the
    /// puzzle is doubtful: its rules may not be the setter's. Only a `Reader` that keeps doubtful links gives one.
    pub fn unread(&self) -> &[String] {
        &self.presentation().unread
    }

    /// Whether anything is [unread](Self::unread).
    #[inline]
    pub fn is_doubtful(&self) -> bool {
        !self.unread().is_empty()
    }

    /// Its name.
    #[inline]
    pub fn title(&self) -> Option<&str> {
        self.presentation().title.as_deref()
    }

    /// Its setter.
    pub fn author(&self) -> Option<&str> {
        self.presentation().author.as_deref()
    }

    /// The rules in the setter's own words, which may take several lines.
    pub fn description(&self) -> Option<&str> {
        self.presentation().description.as_deref()
    }

    /// The solution that its setter stored, unchecked: it may be wrong, or have blanks.
    pub fn stored_solution(&self) -> Option<&Grid> {
        self.presentation().solution.as_ref()
    }

    /// The same puzzle with this title. An empty one takes the title away.
    ///
    /// ```
    /// use ninefold::{Format, Puzzle};
    ///
    /// let puzzle: Puzzle = "1... ..2. .3.. ...4".parse()?;
    /// let text = puzzle.with_title("Spring").with_author("Ann").to_text(Format::Rules);
    /// assert_eq!(text.parse::<Puzzle>()?.title(), Some("Spring"));
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    #[must_use]
    pub fn with_title(self, title: impl Into<String>) -> Puzzle {
        self.with_words("title", title.into())
    }

    /// The same puzzle with this author. An empty one takes the author away.
    #[must_use]
    pub fn with_author(self, author: impl Into<String>) -> Puzzle {
        self.with_words("author", author.into())
    }

    /// The same puzzle with this description, which adds no rule. An empty one takes the description away.
    #[must_use]
    pub fn with_description(self, description: impl Into<String>) -> Puzzle {
        self.with_words("description", description.into())
    }

    /// The same puzzle with this stored solution, which is not checked. A grid of another size takes the
    /// stored solution away.
    #[must_use]
    pub fn with_stored_solution(mut self, solution: &Grid) -> Puzzle {
        let fits = solution.size() == self.givens.size();
        let solution = fits.then(|| Grid::of(self.rules(), solution.digits()));
        self.presentation_mut().solution = solution;
        self
    }

    fn with_words(mut self, name: &str, text: String) -> Puzzle {
        self.presentation_mut().set_words(name, text);
        self
    }

    pub(crate) fn presentation_mut(&mut self) -> &mut Presentation {
        Arc::make_mut(self.presentation.get_or_insert_default())
    }

    /// Gives the stored solution the puzzle's rules, so that it equals the grid that a search finds.
    fn with_fitting_solution(self) -> Puzzle {
        match self.stored_solution().filter(|solution| solution.rules() != self.rules()).cloned() {
            Some(solution) => self.with_stored_solution(&solution),
            None => self,
        }
    }

    /// The digits that the player entered, in reading order.
    pub fn entries(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.grid().filled().filter(|filled| self.givens.digit(filled.cell).is_none())
    }

    /// Whether the pencil marks say anything that the filled cells do not.
    #[inline]
    pub fn has_marks(&self) -> bool {
        self.marks().is_some()
    }

    /// The candidates of all empty cells: the pencil marks or, without any, the digits that no
    /// filled cell rules out, as by sharing a row, a column or a box.
    pub fn candidates(&self) -> impl Iterator<Item = Candidate> + '_ {
        let marks = self.all_marks();
        let empty = marks.cells().filter(|&cell| self.grid().digit(cell).is_none());
        empty.flat_map(move |cell| marks[cell].iter().map(move |digit| Candidate::new(cell, digit)))
    }

    /// The same givens, with the entries and marks of `progress`, whose grid repeats the givens.
    /// The rules stay those of this puzzle. If it has fog, the grid may leave givens out.
    pub fn with_progress(&self, progress: &Puzzle) -> Result<Puzzle, ChangedGiven> {
        let sizes = [self.givens.size(), progress.givens.size()];
        let alphabet = self.rules().alphabet();
        if sizes[0] != sizes[1] {
            let corner = Candidate::new(Cell::at(0, 0), Digit::from_index(0));
            let given = self.givens.filled().next().unwrap_or(corner);
            return Err(ChangedGiven { given, found: Found::Sizes(sizes), alphabet });
        }
        let has_fog = self.presentation().fog.is_some();
        let mut grid = Grid::of(self.rules(), progress.grid().digits());
        for given in self.givens.filled() {
            let found = match grid.digit(given.cell) {
                Some(digit) if digit == given.digit => continue,
                None if has_fog => {
                    grid.set(given.cell, Some(given.digit));
                    continue;
                }
                Some(digit) if has_fog => Found::UnderFog(digit),
                digit => Found::Digit(digit),
            };
            return Err(ChangedGiven { given, found, alphabet });
        }
        Ok(Puzzle::from_parts(self.givens.clone(), grid, progress.marks().cloned())
            .presented_as(self))
    }

    /// The same givens and entries, with no pencil marks.
    pub fn without_marks(&self) -> Puzzle {
        Puzzle::from_parts(self.givens.clone(), self.grid().clone(), None).presented_as(self)
    }

    /// A cell with no marks written has its plain candidates.
    pub(crate) fn with_some_marks(
        givens: Grid,
        grid: Grid,
        written: impl Iterator<Item = Option<DigitSet>>,
    ) -> Puzzle {
        let mut marks = Marks::plain(&grid);
        for (cell, written) in grid.cells().zip(written) {
            marks[cell] = written.unwrap_or(marks[cell]);
        }
        Puzzle::from_parts(givens, grid, Some(marks))
    }

    /// Where a format has only marks, a cell with one digit counts as given.
    pub(crate) fn from_marks(rules: &Rules, marks: Marks) -> Puzzle {
        let givens = Grid::filled_with(rules, marks.singles());
        Puzzle::from_parts(givens.clone(), givens, Some(marks))
    }
}

#[doc(hidden)]
impl Puzzle {
    /// The same digits and marks under other rules of the same size.
    pub fn under(&self, rules: &Rules) -> Puzzle {
        let [givens, grid] = [&self.givens, self.grid()].map(|grid| Grid::of(rules, grid.digits()));
        Puzzle::from_parts(givens, grid, self.marks().cloned()).presented_as(self)
    }

    /// What its setter has put round it.
    #[inline]
    pub fn presentation(&self) -> &Presentation {
        static NONE: Presentation = Presentation::NONE;
        self.presentation.as_deref().unwrap_or(&NONE)
    }

    /// The same puzzle with another presentation.
    #[must_use]
    pub fn with_presentation(self, presentation: Presentation) -> Puzzle {
        let presentation = (presentation != Presentation::NONE).then(|| Arc::new(presentation));
        Puzzle { presentation, ..self }.with_fitting_solution()
    }

    /// The same puzzle with the presentation of another.
    #[must_use]
    pub fn presented_as(self, other: &Puzzle) -> Puzzle {
        Puzzle { presentation: other.presentation.clone(), ..self }.with_fitting_solution()
    }

    /// Whether it has any words, drawings, fog or stored solution, or is doubtful.
    #[inline]
    pub fn is_presented(&self) -> bool {
        self.presentation.as_deref().is_some_and(|presentation| *presentation != Presentation::NONE)
    }

    /// Whether it has entries or marks.
    pub fn is_started(&self) -> bool {
        self.progress.is_some()
    }

    /// A puzzle under way. `grid` must repeat the givens. The marks of filled cells are ignored.
    pub fn from_parts(givens: Grid, grid: Grid, marks: Option<Marks>) -> Puzzle {
        let marks = marks.and_then(|mut marks| {
            for filled in grid.filled() {
                marks[filled.cell] = DigitSet::of(filled.digit);
            }
            (marks != Marks::plain(&grid)).then_some(marks)
        });
        let started = marks.is_some() || grid != givens;
        let progress = started.then(|| Box::new(Progress { grid, marks }));
        Puzzle { givens, progress, presentation: None }
    }

    /// The pencil marks, if they say anything that the filled cells do not.
    #[inline]
    pub fn marks(&self) -> Option<&Marks> {
        self.progress.as_ref()?.marks.as_ref()
    }

    /// The pencil marks or, without any, the plain ones.
    pub fn all_marks(&self) -> Marks {
        self.marks().cloned().unwrap_or_else(|| self.plain_marks())
    }

    /// What the filled cells alone leave possible.
    pub fn plain_marks(&self) -> Marks {
        Marks::plain(self.grid())
    }
}

impl RuleKind {
    /// A puzzle with one solution that has it.
    pub fn example(self) -> Puzzle {
        self.example_text().parse().expect("the examples are tested")
    }
}

impl From<Grid> for Puzzle {
    fn from(givens: Grid) -> Puzzle {
        Puzzle::new(givens)
    }
}

/// A player's grid that lacks or alters one of the puzzle's givens, or has another size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ChangedGiven {
    given: Candidate,
    found: Found,
    alphabet: Alphabet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Found {
    Digit(Option<Digit>),
    /// Another digit, where the given may be hidden and so must not be named.
    UnderFog(Digit),
    /// The size of the puzzle, and that of the player's grid.
    Sizes([usize; 2]),
}

impl ChangedGiven {
    /// The given that is missing. In a grid of another size, that is the first.
    pub fn given(&self) -> Candidate {
        self.given
    }
}

impl fmt::Display for ChangedGiven {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = |digit| self.alphabet.name(digit);
        match self.found {
            Found::Digit(found) => write!(
                f,
                "{} is given as {}, but the player's grid has {} there",
                self.given.cell,
                name(self.given.digit),
                found.map_or("a blank", name)
            ),
            Found::UnderFog(found) => {
                write!(f, "the {} in {} is wrong", name(found), self.given.cell)
            }
            Found::Sizes([set, played]) => {
                write!(f, "the puzzle is {set}x{set}, but the player's grid is {played}x{played}")
            }
        }
    }
}
