//! A [`Document`], and the changes that can be made to all its pages. `pages` has its constructors, and each
//! output format adds the method that writes it.

use crate::page::{LazyScene, Page};
use crate::safe_text::harmless;
use crate::setter::LONGEST_TITLE;
#[cfg(feature = "font")]
use crate::typeface::Typeface;

/// Pages for people to read, each with a board: a position, an explanation, a hint or a sweep.
///
/// Layout and wording may change from release to release.
///
/// ```
/// use ninefold::{Document, Explainer, Puzzle};
///
/// let puzzle: Puzzle =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// assert!(Document::position(&puzzle).to_svg().starts_with("<svg"));
/// let lesson = Document::explanation(&Explainer::new().explain(&puzzle)?).title("Monday");
/// assert!(lesson.to_html().contains("<title>Monday</title>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Document {
    pub(crate) pages: Vec<Page>,
    #[cfg(feature = "font")]
    pub(crate) typeface: Typeface,
}

impl FromIterator<Page> for Document {
    fn from_iter<I: IntoIterator<Item = Page>>(pages: I) -> Document {
        Document {
            pages: pages.into_iter().collect(),
            #[cfg(feature = "font")]
            typeface: Typeface::default(),
        }
    }
}

impl Document {
    /// Gives the pages so far a title.
    #[must_use]
    pub fn title(mut self, title: &str) -> Document {
        let title: String = harmless(title).chars().take(LONGEST_TITLE).collect();
        for page in &mut self.pages {
            page.title = Some(title.clone());
        }
        self
    }

    /// Shows the candidates on every board so far, as for a player who has them switched on.
    #[must_use]
    pub fn with_candidates(mut self) -> Document {
        for page in &mut self.pages {
            let mut scene = page.board.scene().into_owned();
            scene.show_candidates();
            page.board = LazyScene::Ready(Box::new(scene));
        }
        self
    }

    /// Strips each page so far to the bare grid, with no labels, legend or words, for a layout of
    /// your own. A position is then in black ink. A [title](Self::title) that is given later stands above it.
    #[must_use]
    pub fn plain(mut self) -> Document {
        self.pages = self.pages.into_iter().map(Page::into_plain).collect();
        self
    }

    /// The font of a PDF or a PNG.
    #[cfg(feature = "font")]
    #[must_use]
    pub fn typeface(self, typeface: Typeface) -> Document {
        Document { typeface, ..self }
    }

    /// Adds the pages of another document.
    pub fn append(&mut self, other: Document) {
        self.pages.extend(other.pages);
    }

    /// The pages, in order. Any choice of them can be collected into another document.
    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// The title of the file as a whole.
    pub(crate) fn first_title(&self) -> &str {
        self.pages.first().and_then(|page| page.title.as_deref()).unwrap_or("Sudoku")
    }
}
