//! The options for pictures of positions and steps.

use ninefold::{Document, Stage};
use serde::Deserialize;

use super::values::{OptionValue, Parsed, refusal};

/// How much a hint's words and pictures give away.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct StageOptions {
    /// How much to give away: 1 where to look, 2 which technique, 3 the pattern, 4 the move
    #[cfg_attr(feature = "clap", arg(long, value_name = "1-4", default_value = "4"))]
    pub stage: Parsed<Stage>,
}

impl Default for StageOptions {
    fn default() -> StageOptions {
        StageOptions { stage: Parsed(Stage::Move) }
    }
}

/// What a picture shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Show {
    /// The puzzle as it stands.
    #[default]
    Position,
    /// The result of `hint`.
    Hint,
    /// The result of `explain`.
    Explanation,
    /// The result of `sweep`.
    Sweep,
}

impl Show {
    const NAMES: [(&str, Show); 4] = [
        ("position", Show::Position),
        ("hint", Show::Hint),
        ("explanation", Show::Explanation),
        ("sweep", Show::Sweep),
    ];
}

impl OptionValue for Show {
    const TYPE_NAME: Option<&str> = Some("Show");

    fn from_text(text: &str) -> Result<Show, String> {
        match Show::NAMES.into_iter().find(|&(name, _)| name == text) {
            Some((_, show)) => Ok(show),
            None => Err(refusal("position, hint, explanation or sweep", text)),
        }
    }

    fn choices() -> Vec<&'static str> {
        Show::NAMES.map(|(name, _)| name).into()
    }
}

/// The options of the packages' pictures. They also take the options of what they show.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct DrawOptions {
    /// What to draw [default: position]
    pub show: Parsed<Show>,

    /// A title for the picture
    pub title: Option<String>,

    /// Draw only the page with this index. Python's steps use it to draw themselves
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub page: Option<usize>,

    /// Show the candidates on every board
    pub candidates: bool,

    /// Draw the bare grid, with no labels, legend or words
    pub plain: bool,
}

impl DrawOptions {
    /// Gives a document these options.
    pub fn configure(&self, mut document: Document) -> Document {
        if let Some(page) = self.page {
            document = document.pages().get(page).cloned().into_iter().collect();
        }
        if self.plain {
            document = document.plain();
        }
        if let Some(title) = &self.title {
            document = document.title(title);
        }
        if self.candidates {
            document = document.with_candidates();
        }
        document
    }
}
