//! The page's `edit`, which removes a clue and adds one.

use ninefold::Rule;
use ninefold_generate::editing::Edit;
use serde::Deserialize;

use crate::calls::fault::Fault;
use crate::calls::request::Request;
use crate::options::Parsed;
use crate::results::{Edited, to_json};

#[derive(Deserialize)]
struct EditOptions {
    remove: Option<Parsed<Rule>>,
    group: Option<Parsed<usize>>,
    add: Option<Parsed<Rule>>,
}

pub(super) fn edit(request: &mut Request) -> Result<String, Fault> {
    let options: EditOptions = request.last_options()?;
    let edit = Edit {
        remove: options.remove.map(|rule| rule.0),
        region: options.group.map(|index| index.0),
        add: options.add.map(|rule| rule.0),
    };
    let edited = edit.apply(request.puzzle_even_if_doubtful()?.rules());
    Ok(to_json(&Edited::of(&edited.map_err(Fault::impossible)?)))
}
