//! The page's `course`.

use ninefold_logic::course::TRACKS;

use crate::calls::fault::Fault;
use crate::calls::request::Request;
use crate::results::{Track, to_json};

pub(super) fn course(request: &mut Request) -> Result<String, Fault> {
    request.no_more_options()?;
    Ok(to_json(&Vec::from_iter(TRACKS.iter().map(Track::of))))
}
