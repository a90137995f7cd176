//! The page's call `screens`: the pages of a picture, with boards that lie on the page's own.

use ninefold::Document;

use super::advise::hint;
use super::game::take_game;
use crate::calls::fault::Fault;
use crate::calls::reasoned::document;
use crate::calls::request::Request;
use crate::options::{DrawOptions, ExplainOptions, Show, StageOptions};
use crate::results::{Screen, to_json};

pub(super) fn screens(request: &mut Request) -> Result<String, Fault> {
    let options: DrawOptions = request.options.take()?;
    let document = match *options.show {
        Show::Hint if request.options.has("entries") => {
            let stage = request.options.take::<StageOptions>()?.stage;
            Document::hint(&hint(request)?, *stage)
        }
        Show::Explanation => explanation(request)?,
        show => document(show, request)?,
    };
    let mut screens = Vec::new();
    for page in options.configure(document).pages() {
        request.budget.check()?;
        screens.push(Screen::of(page));
    }
    Ok(to_json(&screens))
}

/// That of a doubtful puzzle uses the rules that its hints do, and is refused in the same words.
fn explanation(request: &mut Request) -> Result<Document, Fault> {
    let game = take_game(request)?;
    let options: ExplainOptions = request.last_options()?;
    let marks = game.puzzle().marks().cloned();
    let start = game.start_of_steps(marks).map_err(Fault::impossible)?;
    Ok(Document::explanation(&options.explain(&start, request.budget.clone())?))
}
