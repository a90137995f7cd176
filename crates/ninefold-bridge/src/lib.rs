//! What the JavaScript and Python bindings share, so that their options, results and errors agree.
//!
//! A request is a function's name, a text and a JSON object of options. The answer is JSON. This
//! crate only converts data, and is no public API.

#![forbid(unsafe_code)]

mod fault;
mod logic;
mod options;
mod settings;
pub mod values;

use std::io::Read;

pub use fault::Fault;
use logic::Reasoning;
use ninefold::{Document, Format, Puzzle, Reader, SolveError, Solver, Technique, TextStyle};
pub use options::Options;
use serde_json::{Value, json};
pub use settings::{count_limit, generation, rater};

/// Answers one request.
pub fn call(name: &str, text: &str, options: &str) -> Result<String, Fault> {
    let options = Options::parse(options)?;
    let puzzle = || text.parse::<Puzzle>();
    let answer = match name {
        "solve" => {
            let is_first = options.read(|options| options.flag("first"))?;
            let solve = if is_first { Solver::first } else { Solver::solve };
            solve(&Solver::new(), &puzzle()?)?.to_string().into()
        }
        "count" => Solver::new().count(&puzzle()?, options.read(count_limit)?).into(),
        "deduce" => return Ok(options.read(logic::explainer)?.deduce(&puzzle()?)?.to_json()),
        "explain" => return Ok(Reasoning::new(puzzle()?, options).explanation()?.to_json()),
        "hint" => return Ok(Reasoning::new(puzzle()?, options).hint()?.to_json()),
        "sweep" => return Ok(Reasoning::new(puzzle()?, options).sweep()?.to_json()),
        "verify" => json!({"steps": ninefold_check::verify(text)?.steps()}),
        "rate" => values::rating(options.read(rater)?.rate(&puzzle()?)?),
        "canonical" => {
            puzzle()?.givens().canonical().map_err(SolveError::Clash)?.to_string().into()
        }
        "convert" => {
            puzzle()?.to_text(options.read(|options| options.required::<Format>("to"))?).into()
        }
        "parse" => values::position(&puzzle()?),
        "techniques" => Technique::all().map(values::technique).collect(),
        "generate" => {
            let mut puzzles = Vec::new();
            for found in options.read(|options| generation(options, 1))? {
                puzzles.extend(found?.iter().map(Puzzle::to_string));
            }
            puzzles.into()
        }
        "svg" | "html" | "text" | "pages" => {
            picture(name, &Reasoning::new(puzzle()?, options).document()?)
        }
        _ => return Err(Fault::option(format!("there is no function `{name}`"))),
    };
    Ok(answer.to_string())
}

fn picture(kind: &str, document: &Document) -> Value {
    match kind {
        "svg" => document.to_svg().into(),
        "text" => document.to_text(&TextStyle::new()).into(),
        "html" => document.to_html().into(),
        _ => document.pages().iter().map(values::page).collect(),
    }
}

/// A reader with these JSON options.
pub fn reader<R: Read>(input: R, options: &str) -> Result<Reader<R>, Fault> {
    Options::parse(options)?.read(|options| {
        let reader = options.one("format")?.into_iter().fold(Reader::new(input), Reader::format);
        Ok(options.one::<String>("column")?.iter().fold(reader, |reader, name| reader.column(name)))
    })
}
