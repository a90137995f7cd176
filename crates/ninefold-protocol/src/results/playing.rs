//! What ninefold's own page gets while a game is played. It may change with any release.

use ninefold_base::{Cell, DigitSet};
use ninefold_core::format::json::WrittenCell;
use ninefold_core::format::sukaku;
use ninefold_core::rules::value;
use ninefold_logic::explain::WrittenMistake;
use ninefold_logic::play::{self, ClueInView, Finding, Game, Standing, description};
use ninefold_render::overlay;
use serde::Serialize;

/// The most sets of digits that are listed for a cage. No cage of a 9x9 has more than 12.
const MOST_COMBINATIONS: usize = 40;

/// What the player of a game sees, and what that rules out.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Survey {
    /// What the digits in view leave possible, by the rules that are in view and can be trusted.
    candidates: String,
    /// The digits in view that break such a rule.
    clashes: Vec<WrittenCell>,
    /// The cells that are still under fog.
    fogged: Vec<WrittenCell>,
    /// A grid is `full` if nothing can say whether it is right.
    #[cfg_attr(feature = "schema", schemars(extend("enum" = ["open", "solved", "wrong", "full"])))]
    status: &'static str,
    /// SVG to lie over a grid of thin lines: the thick ones, the clues and the fog. Its group `under`
    /// belongs behind the digits. It changes only when the fog does.
    overlay: String,
    /// How many cells' widths the overlay reaches beyond each side of the grid.
    ring: f64,
    /// Whether the overlay has a cage.
    has_cages: bool,
    /// The symbols in which it was written, such as `1-6` or `0-9A-F`.
    alphabet: String,
    /// A few words for its kind, such as `6x6 jigsaw`.
    label: String,
    /// The rules that were read, for players.
    sentences: Vec<String>,
    /// The rules that are wholly in view, in their order.
    clues: Vec<Clue>,
}

impl Survey {
    /// That of a game.
    pub fn of(game: &Game) -> Survey {
        let rules = game.puzzle().rules();
        let overlay = overlay(game.puzzle(), game.fogged());
        Survey {
            candidates: sukaku(&game.candidates()),
            clashes: written(game.clashes()),
            fogged: written(game.fogged()),
            status: match game.standing() {
                Standing::Open => "open",
                Standing::Solved => "solved",
                Standing::Wrong => "wrong",
                Standing::Full => "full",
            },
            overlay: overlay.svg,
            ring: overlay.ring.into(),
            has_cages: overlay.has_cages,
            alphabet: rules.alphabet().span(rules.size()),
            label: rules.label(),
            sentences: rules.sentences(),
            clues: game.clues().into_iter().map(Clue::of).collect(),
        }
    }
}

/// One rule of a puzzle.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Clue {
    /// The rule as a line of the format `rules`.
    line: String,
    /// The id of its kind.
    rule: &'static str,
    /// The name of its kind.
    name: String,
    /// Its numbers.
    values: Vec<i32>,
    /// Its groups of cells.
    groups: Vec<Vec<WrittenCell>>,
    /// What a player calls it, such as `Killer cage of 15`.
    description: String,
    /// For a cage with a sum, the sets of digits that fit the candidates, unless there are over 40.
    combinations: Option<Vec<Vec<i32>>>,
}

impl Clue {
    fn of(ClueInView { rule, combinations }: ClueInView) -> Clue {
        Clue {
            line: rule.to_string(),
            rule: rule.kind().id(),
            name: rule.kind().name(),
            values: rule.values().to_vec(),
            groups: rule.groups().map(|cells| written(cells.iter().copied())).collect(),
            description: description(rule),
            combinations: combinations.and_then(|sets| listed(&sets)),
        }
    }
}

/// What a check of a player's work has found.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Checked {
    /// `no-solution` and `several-solutions` are said of the puzzle, where no mistake was found.
    #[cfg_attr(
        feature = "schema",
        schemars(extend("enum" = [
            "right", "solved", "mistakes", "no-solution", "several-solutions", "unchecked"
        ]))
    )]
    status: &'static str,
    /// Each wrong entry and each true candidate that was erased. Where the puzzle has several solutions,
    /// there may be mistakes although none can be named.
    mistakes: Vec<WrittenMistake>,
    /// What the player needs to be told besides.
    message: Option<&'static str>,
}

impl Checked {
    /// The library's result as JSON has it.
    pub fn of(checked: &play::Checked) -> Checked {
        Checked {
            status: match checked.finding {
                Finding::Right => "right",
                Finding::Solved => "solved",
                Finding::Mistakes => "mistakes",
                Finding::NoSolution => "no-solution",
                Finding::SeveralSolutions => "several-solutions",
                Finding::Unchecked => "unchecked",
            },
            mistakes: checked.mistakes.iter().map(WrittenMistake::of).collect(),
            message: checked.message,
        }
    }
}

/// One page of a picture, with a board that can lie on the page's own.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Screen {
    /// Its heading.
    heading: String,
    /// Its words.
    paragraphs: Vec<String>,
    /// Opaque SVG with no labels or legend, which is measured as a survey's overlay is.
    board: String,
    /// SVG that is cropped to its contents.
    legend: Option<String>,
    /// What to bring into view. It gives away no more than the board does.
    cells: Vec<WrittenCell>,
}

impl Screen {
    /// That of a document's page.
    pub fn of(page: &ninefold::Page) -> Screen {
        let ninefold_render::Screen { paragraphs, board, legend, cells } =
            ninefold_render::Screen::of(page);
        let heading = page.heading().to_owned();
        Screen { heading, paragraphs, board, legend, cells: written(cells) }
    }
}

fn written(cells: impl IntoIterator<Item = Cell>) -> Vec<WrittenCell> {
    cells.into_iter().map(WrittenCell::from).collect()
}

/// The digits of each set, unless there are too many sets to show.
fn listed(sets: &[DigitSet]) -> Option<Vec<Vec<i32>>> {
    if sets.len() > MOST_COMBINATIONS {
        return None;
    }
    Some(sets.iter().map(|set| set.iter().map(value).collect()).collect())
}
