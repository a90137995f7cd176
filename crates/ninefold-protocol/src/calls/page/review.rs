//! The page's `review`, which judges a puzzle that is being set.

use ninefold_generate::editing;
use serde::Deserialize;

use crate::calls::fault::Fault;
use crate::calls::request::Request;
use crate::options::OptionError;
use crate::results::{Review, to_json};

#[derive(Deserialize)]
struct ReviewOptions {
    part: Option<String>,
    /// Whether full extra regions in a grid with no boxes are meant as such, and not as half a jigsaw.
    #[serde(default)]
    is_finished: bool,
}

pub(super) fn review(request: &mut Request) -> Result<String, Fault> {
    let options: ReviewOptions = request.last_options()?;
    let puzzle = request.puzzle()?;
    let review = if options.is_finished {
        editing::Review::of(&puzzle, &request.budget)?
    } else {
        editing::Review::of_draft(&puzzle, &request.budget)?
    };
    Ok(to_json(&match options.part.as_deref() {
        None | Some("verdict") => Review::verdict(&review),
        Some("candidates") => Review::with_candidates(&review)?,
        Some("spare") => Review::with_spare(&review)?,
        Some(_) => {
            return Err(
                OptionError::invalid("part", "give verdict, candidates or spare".into()).into()
            );
        }
    }))
}
