//! One page of a document: a board with its words.

use std::borrow::Cow;
use std::fmt;

use ninefold_base::Wide;
use ninefold_core::Puzzle;
use ninefold_logic::position::Position;
use ninefold_logic::technique::Step;

use crate::scene::Scene;
use crate::setter::SettersWords;
use crate::shapes::Font;

/// One page of a [`Document`](crate::Document), for an app that lays it out itself.
#[derive(Clone, Debug)]
pub struct Page {
    /// The title of the document that it came from.
    pub(crate) title: Option<String>,
    pub(crate) heading: String,
    pub(crate) paragraphs: Vec<String>,
    pub(crate) board: LazyScene,
    /// This is set if the page shows a single, since text folds a run of those into one list.
    pub(crate) single: Option<Single>,
    /// Whether the board is just a position, with nothing to show in colour.
    pub(crate) is_position: bool,
    /// Whether the board is drawn without labels or legend.
    pub(crate) is_plain: bool,
}

/// A step that is a single, as a list of singles names it.
#[derive(Clone, Debug)]
pub(crate) struct Single {
    pub step_number: usize,
    /// Such as `r1c2=3`.
    pub placement: String,
}

impl Page {
    pub(crate) fn new(heading: String, paragraphs: Vec<String>, board: LazyScene) -> Page {
        let title = SettersWords::of(board.puzzle()).title;
        Page {
            title: Some(title).filter(|title| !title.is_empty()),
            heading,
            paragraphs,
            board,
            single: None,
            is_position: false,
            is_plain: false,
        }
    }

    /// The same page with nothing but its bare grid.
    pub(crate) fn into_plain(self) -> Page {
        Page {
            is_position: self.is_position,
            is_plain: true,
            title: None,
            ..Page::new(String::new(), Vec::new(), self.board)
        }
    }

    /// A font for its words. Those of a setter may hold any character, which must not cost the whole picture.
    pub(crate) fn font(&self, font: Font) -> Font {
        let presentation = self.board.puzzle().presentation();
        let words = [&presentation.title, &presentation.author, &presentation.description];
        let is_lenient = words.iter().any(|text| text.is_some()) || !presentation.unread.is_empty();
        Font { is_lenient, ..font }
    }

    /// Such as `Step 3: X-wing`. It may be empty.
    pub fn heading(&self) -> &str {
        &self.heading
    }

    /// The words that go with the board. A paragraph may hold an outline of indented lines.
    pub fn paragraphs(&self) -> impl Iterator<Item = &str> {
        self.paragraphs.iter().map(String::as_str)
    }
}

/// A scene, or a step from which it is made on demand. Text draws the boards of only a few steps.
#[derive(Clone)]
pub(crate) enum LazyScene {
    Ready(Box<Scene>),
    OfStep(Box<StepInPosition>),
}

#[derive(Clone)]
pub(crate) struct StepInPosition {
    /// The position before the step.
    pub position: Position<Wide>,
    pub step: Step,
    /// The same digits, with all the rules and the presentation.
    pub puzzle: Puzzle,
}

impl LazyScene {
    pub fn scene(&self) -> Cow<'_, Scene> {
        match self {
            LazyScene::Ready(scene) => Cow::Borrowed(scene),
            LazyScene::OfStep(source) => {
                let scene = Scene::of_step(&source.position, &source.step, true);
                Cow::Owned(scene.showing(&source.puzzle))
            }
        }
    }

    /// The puzzle that it shows.
    pub fn puzzle(&self) -> &Puzzle {
        match self {
            LazyScene::Ready(scene) => &scene.puzzle,
            LazyScene::OfStep(source) => &source.puzzle,
        }
    }

    /// Whether it shows a step, whose words can stand without it.
    pub fn is_step(&self) -> bool {
        match self {
            LazyScene::Ready(scene) => scene.is_step,
            LazyScene::OfStep(_) => true,
        }
    }
}

impl fmt::Debug for LazyScene {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.scene().fmt(f)
    }
}
