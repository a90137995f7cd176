//! The results of the page's `unread` and `mean`.

use ninefold::Format;
use ninefold_core::format::json::WrittenCell;
use ninefold_interpret::{Item, ItemKind};
use serde::Serialize;

/// One thing that was not read of a link. Only ninefold's own page uses it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Unread {
    /// A player's words for it, such as `the 4 orange lines`.
    phrase: String,
    /// What sort of thing it is.
    #[cfg_attr(feature = "schema", schemars(extend("enum" = ["drawing", "sentence", "other"])))]
    kind: &'static str,
    /// The cells in view that it lies on or looks along.
    cells: Vec<WrittenCell>,
    /// What a player may say of it, likeliest first. There may be nothing.
    meanings: Vec<Meaning>,
}

/// What a player may say of something that was not read. Only ninefold's own page uses it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Meaning {
    /// What `mean` takes.
    id: String,
    /// A few words for it.
    name: String,
    /// What it asks of the digits.
    sentence: String,
    /// What the numbers are that it asks the player for, such as `sum`.
    numbers: Option<&'static str>,
    /// Whether those may be left out.
    numbers_are_optional: bool,
}

impl Unread {
    /// An item as JSON has it.
    pub fn of(item: Item) -> Unread {
        let meaning = |meaning: ninefold_interpret::Meaning| Meaning {
            id: meaning.id,
            name: meaning.name,
            sentence: meaning.sentence,
            numbers: meaning.numbers,
            numbers_are_optional: meaning.numbers_are_optional,
        };
        Unread {
            phrase: item.phrase,
            kind: match item.kind {
                ItemKind::Drawing => "drawing",
                ItemKind::Sentence => "sentence",
                ItemKind::Other => "other",
            },
            cells: item.cells.into_iter().map(WrittenCell::from).collect(),
            meanings: item.meanings.into_iter().map(meaning).collect(),
        }
    }
}

/// A puzzle after a player has said what something in it means. Only ninefold's own page uses it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Meant {
    /// The puzzle with its new rules and its presentation, as text that every function takes.
    puzzle: String,
    /// What came of it, for the player.
    message: String,
}

impl Meant {
    /// The outcome of an answer as JSON has it.
    pub fn of(meant: ninefold_interpret::Meant) -> Meant {
        Meant { puzzle: meant.puzzle.to_text(Format::Json), message: meant.message }
    }
}
