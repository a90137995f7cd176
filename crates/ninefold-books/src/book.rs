//! The [`Book`]: its options, and the puzzles that are pushed into it.

use ninefold_base::Budget;
use ninefold_core::Puzzle;
use ninefold_logic::explain::Explainer;
use ninefold_rate::Rater;
use ninefold_render::pdf::{Length, Paper, PdfError};
use ninefold_render::{Typeface, one_line};
use ninefold_search::{SolveError, Solver};

use crate::labels::Labels;
use crate::preset::Preset;
use crate::section::{Entry, Section};

/// Numbered puzzles with their levels and answers, ready to print in black ink.
///
/// ```
/// use ninefold::{Book, Generator, Level, Section};
///
/// let mut book = Book::new().title("Monday").paper("6x9in".parse()?).per_page(2).contents(true);
/// for (heading, level) in [("Warming up", Level::Easy), ("In earnest", Level::Hard)] {
///     book.start(Section::new(heading));
///     for puzzle in Generator::new(1).level(level).generate_batch(0..6)? {
///         book.push(&puzzle)?;
///     }
/// }
/// assert!(book.to_pdf()?.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Book {
    pub(crate) title: String,
    pub(crate) subtitle: String,
    pub(crate) author: String,
    pub(crate) copyright: String,
    pub(crate) paper: Paper,
    pub(crate) gutter: Option<Length>,
    pub(crate) per_page: Option<usize>,
    pub(crate) answers_per_page: Option<usize>,
    pub(crate) preset: Option<Preset>,
    pub(crate) is_large_print: bool,
    pub(crate) is_sorted: bool,
    pub(crate) has_how_to_play: bool,
    pub(crate) has_contents: bool,
    pub(crate) has_answer_pages: bool,
    names_techniques: bool,
    pub(crate) typeface: Typeface,
    pub(crate) labels: Labels,
    pub(crate) budget: Budget,
    /// The first section has no heading, and takes the puzzles that are pushed before any is started.
    pub(crate) sections: Vec<Section>,
}

impl Default for Book {
    fn default() -> Book {
        Book::new()
    }
}

impl Book {
    /// An empty book called "Sudoku": A4, four puzzles a page, and a gutter of 6 mm.
    pub fn new() -> Book {
        Book {
            title: "Sudoku".to_owned(),
            subtitle: String::new(),
            author: String::new(),
            copyright: String::new(),
            paper: Paper::A4,
            gutter: None,
            per_page: None,
            answers_per_page: None,
            preset: None,
            is_large_print: false,
            is_sorted: false,
            has_how_to_play: false,
            has_contents: false,
            has_answer_pages: false,
            names_techniques: true,
            typeface: Typeface::default(),
            labels: Labels::default(),
            budget: Budget::new(),
            sections: vec![Section::new("")],
        }
    }

    /// The title, for the first page and the foot of the others.
    #[must_use]
    pub fn title(self, title: &str) -> Book {
        Book { title: one_line(title), ..self }
    }

    /// A line under the title.
    #[must_use]
    pub fn subtitle(self, subtitle: &str) -> Book {
        Book { subtitle: one_line(subtitle), ..self }
    }

    /// A name for the title page.
    #[must_use]
    pub fn author(self, author: &str) -> Book {
        Book { author: one_line(author), ..self }
    }

    /// Lines for the back of the title page.
    #[must_use]
    pub fn copyright(self, text: &str) -> Book {
        Book { copyright: text.trim().to_owned(), ..self }
    }

    /// Whether the rules have a page of their own, with an example. Otherwise they are on the title page.
    #[must_use]
    pub fn how_to_play(self, has_how_to_play: bool) -> Book {
        Book { has_how_to_play, ..self }
    }

    /// Whether there is a table of contents.
    #[must_use]
    pub fn contents(self, has_contents: bool) -> Book {
        Book { has_contents, ..self }
    }

    /// Whether each puzzle names the page of its answer.
    #[must_use]
    pub fn answer_pages(self, has_answer_pages: bool) -> Book {
        Book { has_answer_pages, ..self }
    }

    /// Whether the puzzles that are pushed from now on name their hardest technique, as they do by default.
    #[must_use]
    pub fn techniques(self, names_techniques: bool) -> Book {
        Book { names_techniques, ..self }
    }

    /// The trim size.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Book {
        Book { paper, ..self }
    }

    /// Extra margin on the bound side: left on odd pages, right on even ones. A book whose labels
    /// run from right to left is bound on the other side.
    #[must_use]
    pub fn gutter(self, gutter: Length) -> Book {
        Book { gutter: Some(gutter), ..self }
    }

    /// How many puzzles a page holds, from 1 to 12. It holds fewer where a large grid needs the room.
    #[must_use]
    pub fn per_page(self, per_page: usize) -> Book {
        Book { per_page: Some(per_page), ..self }
    }

    /// How many answers a page holds, from 1 to 12. By default a page holds as many as can be read.
    #[must_use]
    pub fn answers_per_page(self, per_page: usize) -> Book {
        Book { answers_per_page: Some(per_page), ..self }
    }

    /// Keeps a printer's rules. The gutter and the grids a page are chosen to meet them, unless they
    /// are set, and a rule that is still broken is an error.
    #[must_use]
    pub fn preset(self, preset: Preset) -> Book {
        Book { preset: Some(preset), ..self }
    }

    /// Whether all digits and words are of 16 pt or more. That is kept as a [preset](Self::preset) is.
    #[must_use]
    pub fn large_print(self, is_large_print: bool) -> Book {
        Book { is_large_print, ..self }
    }

    /// The font of all digits and words.
    #[must_use]
    pub fn typeface(self, typeface: Typeface) -> Book {
        Book { typeface, ..self }
    }

    /// Your own words for a label. `docs/publishing.md` lists the keys.
    ///
    /// ```
    /// let book = ninefold::Book::new().label("puzzle", "Rätsel {n}")?.label("easy", "Leicht")?;
    /// assert!(book.label("puzle", "Rätsel").is_err());
    /// # Ok::<(), ninefold::PdfError>(())
    /// ```
    pub fn label(mut self, key: &str, text: &str) -> Result<Book, PdfError> {
        self.labels.set(key, text).map_err(PdfError::Label)?;
        Ok(self)
    }

    /// Whether in each section the easier levels come first. Within a level, those with less
    /// [effort](Rater::effort) do.
    #[must_use]
    pub fn sort(self, sort: bool) -> Book {
        Book { is_sorted: sort, ..self }
    }

    /// Bounds the work of solving and grading each puzzle.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Book {
        Book { budget, ..self }
    }

    /// Starts a section, which takes the puzzles that are pushed next.
    pub fn start(&mut self, section: Section) {
        self.sections.push(section);
    }

    /// Adds a puzzle, with its entries and marks, if it has exactly one solution.
    ///
    /// A puzzle with a description gets a page of its own, with its setter's drawings in their colours. A book with
    /// a [preset](Self::preset) or in [large print](Self::large_print) has its own marks and sentences instead.
    pub fn push(&mut self, puzzle: &Puzzle) -> Result<(), SolveError> {
        self.push_named(puzzle, "")
    }

    /// Adds a puzzle as [`push`](Self::push) does, with a name such as its date in place of its number.
    pub fn push_named(&mut self, puzzle: &Puzzle, name: &str) -> Result<(), SolveError> {
        if puzzle.is_doubtful() {
            return Err(SolveError::Doubtful);
        }
        let budget = self.budget.started();
        let solution = Solver::within(&budget).solve(puzzle)?;
        let level = Rater::new().budget(budget.clone()).level(puzzle)?;
        let hardest = if self.names_techniques {
            Explainer::new().budget(budget).hardest(puzzle)?
        } else {
            None
        };
        let entry =
            Entry { puzzle: puzzle.clone(), name: one_line(name), solution, level, hardest };
        self.sections.last_mut().expect("a book always has a section").entries.push(entry);
        Ok(())
    }
}
