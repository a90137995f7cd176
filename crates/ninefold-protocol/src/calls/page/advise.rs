//! The page's call `advise`: a hint for a game, whose entries may lie on hidden givens.

use ninefold::{Hint, Puzzle};
use serde::Deserialize;

use super::game::{marks_of, take_game};
use crate::calls::fault::Fault;
use crate::calls::request::Request;
use crate::options::{HintOptions, OptionError};

#[derive(Default, Deserialize)]
#[serde(default)]
struct AdviceOptions {
    /// The player's marks, if they are meant to hold every candidate.
    marks: Option<String>,
    hint_options: HintOptions,
}

pub(super) fn advise(request: &mut Request) -> Result<String, Fault> {
    Ok(hint(request)?.to_json())
}

pub(super) fn hint(request: &mut Request) -> Result<Hint, Fault> {
    let game = take_game(request)?;
    let AdviceOptions { marks, hint_options } = request.last_options()?;
    if hint_options.progress.is_some() {
        return Err(OptionError::UnknownOption { option: "progress".to_owned() }.into());
    }
    let marks = marks_of("marks", marks.as_deref(), game.puzzle())?;
    let find_steps = |position: &Puzzle| hint_options.hint_at(position, request.budget.clone());
    let hint = game.hint(marks.as_ref(), &request.budget, &find_steps);
    match hint.problem() {
        Some(problem) if problem.is_undecided() => Err(problem.into()),
        _ => Ok(hint),
    }
}
