//! Pictures. A *scene* says what a board shows; a *drawing* turns that into shapes; and each
//! output format writes pages of one or the other.

#![forbid(unsafe_code)]

mod arrow;
mod drawing;
mod drawing_rules;
#[cfg(feature = "font")]
mod face;
mod grid_lines;
mod html;
mod measure;
mod outline;
mod pages;
#[cfg(feature = "pdf")]
pub mod pdf;
#[cfg(feature = "png")]
mod png;
pub mod print_board;
mod scene;
mod scene_cases;
mod scene_chain;
mod scene_clues;
mod scene_deadly;
mod scene_sets;
mod scene_single;
#[cfg(feature = "font")]
pub mod shaper;
pub mod shapes;
pub mod sheet;
mod spread;
mod svg;
mod text;
mod text_board;
#[cfg(feature = "font")]
mod trace;
#[cfg(feature = "font")]
mod typeface;

use std::borrow::Cow;
use std::fmt;

#[cfg(feature = "png")]
pub use png::PngError;
use scene::Scene;
pub use svg::overlay;
#[cfg(feature = "font")]
pub use typeface::{InvalidFont, Typeface};

use ninefold_base::Wide;
use ninefold_logic::position::Position;
use ninefold_logic::technique::Step;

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
    pages: Vec<Page>,
    #[cfg(feature = "font")]
    typeface: Typeface,
}

/// One page of a [`Document`], for an app that lays it out itself.
#[derive(Clone, Debug)]
pub struct Page {
    /// The title of the document that it came from.
    title: Option<String>,
    heading: String,
    paragraphs: Vec<String>,
    board: Board,
    /// The number and move of a single, which text folds into a run.
    single: Option<(usize, String)>,
    /// Whether its board has nothing to show in colour.
    is_position: bool,
    is_plain: bool,
}

#[derive(Clone)]
enum Board {
    Ready(Box<Scene>),
    /// A step in its position. Text draws few of them, so the scene is made on demand.
    Due(Box<(Position<Wide>, Step)>),
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.scene().fmt(f)
    }
}

impl Board {
    fn scene(&self) -> Cow<'_, Scene> {
        match self {
            Board::Ready(scene) => Cow::Borrowed(scene),
            Board::Due(due) => Cow::Owned(Scene::of_step(&due.0, &due.1, true)),
        }
    }

    fn size(&self) -> usize {
        match self {
            Board::Ready(scene) => scene.puzzle.rules().size(),
            Board::Due(due) => due.0.size(),
        }
    }

    /// Whether it shows a step, whose words can stand without it.
    fn is_step(&self) -> bool {
        match self {
            Board::Ready(scene) => scene.is_step,
            Board::Due(_) => true,
        }
    }
}

impl Page {
    fn new(heading: String, paragraphs: Vec<String>, board: Board) -> Page {
        Page {
            title: None,
            heading,
            paragraphs,
            board,
            single: None,
            is_position: false,
            is_plain: false,
        }
    }

    /// Such as `Step 3: X-wing`. It may be empty.
    pub fn heading(&self) -> &str {
        &self.heading
    }

    /// The words that go with the board. A paragraph may hold an outline of indented lines.
    pub fn paragraphs(&self) -> impl Iterator<Item = &str> {
        self.paragraphs.iter().map(String::as_str)
    }

    /// The board and its legend as SVG, without the words.
    pub fn board_svg(&self) -> String {
        svg::board(self)
    }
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
        let title: String = one_line(title).chars().take(200).collect();
        self.pages.iter_mut().for_each(|page| page.title = Some(title.clone()));
        self
    }

    /// Shows the candidates on every board so far, as for a player who has them switched on.
    #[must_use]
    pub fn with_candidates(mut self) -> Document {
        for page in &mut self.pages {
            let mut scene = page.board.scene().into_owned();
            scene.show_candidates();
            page.board = Board::Ready(Box::new(scene));
        }
        self
    }

    /// Leaves of each page so far the bare grid, with no labels, legend or words, for a layout of
    /// your own. A position is then in black ink. A [title](Self::title) that is given later stands above it.
    #[must_use]
    pub fn plain(mut self) -> Document {
        let bare = |page: Page| Page {
            is_position: page.is_position,
            is_plain: true,
            ..Page::new(String::new(), Vec::new(), page.board)
        };
        self.pages = self.pages.into_iter().map(bare).collect();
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

    /// One picture, with all pages side by side.
    pub fn to_svg(&self) -> String {
        svg::document(self)
    }

    /// One self-contained file that steps with buttons and arrow keys, and prints a page a sheet.
    pub fn to_html(&self) -> String {
        html::document(self)
    }

    /// Text for a terminal, without a final line end.
    pub fn to_text(&self, style: &TextStyle) -> String {
        text::document(&self.pages, style)
    }

    fn first_title(&self) -> &str {
        self.pages.first().and_then(|page| page.title.as_deref()).unwrap_or("Sudoku")
    }
}

/// Neither XML nor a terminal can be trusted with control characters.
pub fn one_line(title: &str) -> String {
    title.replace(
        |symbol: char| symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}'),
        " ",
    )
}

/// How [`Document::to_text`] writes. By default: no colour, with boards, runs of singles folded.
#[derive(Clone, Debug)]
pub struct TextStyle {
    color: bool,
    boards: bool,
    fold_singles: bool,
}

impl Default for TextStyle {
    fn default() -> TextStyle {
        TextStyle { color: false, boards: true, fold_singles: true }
    }
}

impl TextStyle {
    /// The default style.
    pub fn new() -> TextStyle {
        TextStyle::default()
    }

    /// Whether to add ANSI colours. Nothing is told by colour alone.
    #[must_use]
    pub fn color(self, color: bool) -> TextStyle {
        TextStyle { color, ..self }
    }

    /// Whether to draw the board of each step.
    #[must_use]
    pub fn boards(self, boards: bool) -> TextStyle {
        TextStyle { boards, ..self }
    }

    /// Whether a run of singles is one list of moves.
    #[must_use]
    pub fn fold_singles(self, fold_singles: bool) -> TextStyle {
        TextStyle { fold_singles, ..self }
    }
}
