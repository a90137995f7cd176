//! The page's `unread` and `mean`, which ask a player about what was not read of a link.

use ninefold_interpret::{Answer, Doubts};
use serde::Deserialize;

use super::game::take_game;
use crate::calls::fault::Fault;
use crate::calls::request::Request;
use crate::options::Parsed;
use crate::results::{Meant, Unread, to_json};

#[derive(Deserialize)]
struct MeanOptions {
    item: Parsed<usize>,
    meaning: String,
    #[serde(default)]
    values: Vec<u64>,
}

#[inline(never)] // A gate in web/parts.json.
pub(super) fn unread(request: &mut Request) -> Result<String, Fault> {
    let fogged = take_game(request)?.fogged();
    request.no_more_options()?;
    let puzzle = request.puzzle_even_if_doubtful()?;
    let items = Doubts::of(&puzzle, fogged).items(&request.budget)?;
    Ok(to_json(&Vec::from_iter(items.into_iter().map(Unread::of))))
}

#[inline(never)] // A gate in web/parts.json.
pub(super) fn mean(request: &mut Request) -> Result<String, Fault> {
    let fogged = take_game(request)?.fogged();
    let options: MeanOptions = request.last_options()?;
    // The game's own puzzle has lost the entries, and its fog has changed with them.
    let puzzle = request.puzzle_even_if_doubtful()?;
    // No rule takes so large a number, and each refuses it.
    let values =
        Vec::from_iter(options.values.iter().map(|&value| value.try_into().unwrap_or(i32::MAX)));
    let answer = Answer { item: *options.item, meaning: &options.meaning, values: &values };
    let meant =
        Doubts::of(&puzzle, fogged).answer(&answer, &request.budget).map_err(Fault::impossible)?;
    Ok(to_json(&Meant::of(meant)))
}
