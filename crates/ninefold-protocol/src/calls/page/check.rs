//! The page's call `check`, which names a player's mistakes.

use serde::Deserialize;

use super::game::{marks_of, take_game};
use crate::calls::fault::Fault;
use crate::calls::request::Request;
use crate::results::{Checked, to_json};

#[derive(Default, Deserialize)]
#[serde(default)]
struct CheckOptions {
    /// The player's marks, if they are meant to hold every candidate.
    candidates: Option<String>,
}

pub(super) fn check(request: &mut Request) -> Result<String, Fault> {
    let game = take_game(request)?;
    let options: CheckOptions = request.last_options()?;
    let marks = marks_of("candidates", options.candidates.as_deref(), game.puzzle())?;
    Ok(to_json(&Checked::of(&game.check(marks.as_ref(), &request.budget))))
}
