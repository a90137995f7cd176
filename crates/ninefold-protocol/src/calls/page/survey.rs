//! The page's call `survey`, which it makes after every move.

use super::game::take_game;
use crate::calls::fault::Fault;
use crate::calls::request::Request;
use crate::results::{Survey, to_json};

pub(super) fn survey(request: &mut Request) -> Result<String, Fault> {
    let game = take_game(request)?;
    request.no_more_options()?;
    Ok(to_json(&Survey::of(&game)))
}
