//! What the JavaScript and Python bindings share, so that their options, results and errors agree.
//!
//! A request is a function's name, a text and a JSON object of options. The answer is JSON. This
//! crate only converts data, and is no public API.

#![forbid(unsafe_code)]

mod fault;
mod job;
mod logic;
mod options;
mod picture;
mod request;
mod scanning;
mod settings;
pub mod values;

use std::io::Read;

pub use fault::Fault;
pub use job::{Answers, Job};
pub use logic::Reasoned;
use ninefold::front_ends::{OptionValue, conflict_value};
use ninefold::{Budget, Cancel, Document, Format, Puzzle, Reader, RuleKind, Solver, Technique};
use options::Options;
use picture::Picture;
pub use request::Reading;
use request::Request;
pub use scanning::scanner;
use serde_json::{Value, json};
use settings::{budget, generator};

/// Answers one request, unless it is cancelled first.
pub fn call(name: &str, text: &str, options: &str, cancel: &Cancel) -> Result<String, Fault> {
    if name == "generate" {
        return Ok(Value::from(generate(options, 1, cancel)?).to_string());
    } else if let Some(name) = name.strip_suffix("_batch") {
        return Ok(batch(name, text, options, cancel)?.to_string());
    }
    let mut request = Request::new(text, options, cancel)?;
    let answer = match name {
        "solve" => {
            let (solver, record, budget) =
                (request.solver(), request.record()?, request.budget.clone());
            let is_first = request.options.read(|options| options.flag("first"))?;
            let solve = if is_first { Solver::first } else { Solver::solve };
            solve(&solver, record.puzzle())
                .map_err(|error| Fault::unanswered(&record, error, &budget))?
                .to_string()
                .into()
        }
        "conflict" => {
            let conflict = request.solver().conflict(&request.puzzle()?)?;
            request.options.read(|_| Ok(conflict.as_ref().map(conflict_value).into()))?
        }
        "with_rules" => {
            let puzzle = request.puzzle()?;
            let rules = request.options.read(|options| options.list("more"))?;
            puzzle.with_rules(rules).map_err(Fault::unreadable)?.to_string().into()
        }
        "verify" => {
            request.options.read(|_| Ok(()))?;
            let verified = ninefold_check::verify_until(text, || request.budget.check().is_err())?;
            json!({"steps": verified.steps(), "on_trust": Value::from_iter(verified.on_trust())})
        }
        "convert" => {
            let puzzle = request.puzzle()?;
            let format = request.options.read(|options| options.required::<Format>("to"))?;
            format.check(puzzle.rules()).map_err(Fault::option)?;
            puzzle.to_text(format).into()
        }
        "one_line" => request.puzzle()?.to_string().into(),
        "parse" => values::position(&request.puzzle()?),
        "techniques" => Technique::all().map(values::technique).collect(),
        "rules" => RuleKind::all().map(values::rule).collect(),
        "example" => {
            Technique::from_text(text).map_err(Fault::option)?.example().to_string().into()
        }

        "svg" | "html" | "text" | "pages" => draw(name, request)?,
        _ => match Job::new(name, &mut request.options)? {
            Some(job) => {
                let puzzle = request.puzzle()?;
                request.options.read(|_| Ok(()))?;
                job.answer(&[&puzzle], &request.budget).into_values().remove(0)?
            }
            None => return Ok(Reasoned::of(name, request)?.to_json()),
        },
    };
    Ok(answer.to_string())
}

/// New puzzles as text. The time limit is for all of them together.
pub fn generate(options: &str, threads: usize, cancel: &Cancel) -> Result<Vec<String>, Fault> {
    let (generator, numbers) = Options::parse(options)?.read(|options| {
        // There is no text to read as classic, but every function takes the option.
        options.flag("classic")?;
        generator(options, cancel)
    })?;
    let mut texts = Vec::new();
    for found in generator.threads(threads).start(numbers)? {
        texts.extend(found?.iter().map(Puzzle::to_string));
    }
    Ok(texts)
}

/// A job, its budget and how to read its puzzles, from these JSON options.
pub fn batch_job(
    name: &str,
    options: &str,
    cancel: &Cancel,
) -> Result<(Job, Budget, Reading), Fault> {
    Options::parse(options)?.read(|options| {
        let unknown = || Fault::option(format!("there is no batch of `{name}`"));
        let job = Job::new(name, options)?.ok_or_else(unknown)?;
        Ok((job, budget(options, cancel)?, Reading::of(options)?))
    })
}

/// `texts` is a JSON list. The answers have `null` for each fault, and the faults have their indexes.
fn batch(name: &str, texts: &str, options: &str, cancel: &Cancel) -> Result<Value, Fault> {
    let (job, budget, reading) = batch_job(name, options, cancel)?;
    let texts: Vec<String> = serde_json::from_str(texts).map_err(Fault::option)?;
    let puzzles = Vec::from_iter(texts.iter().map(|text| reading.puzzle(text)));
    let readable = Vec::from_iter(puzzles.iter().flatten());
    let mut answers = job.answer(&readable, &budget).into_values().into_iter();
    let (mut values, mut faults) = (Vec::new(), Vec::new());
    for (index, puzzle) in puzzles.iter().enumerate() {
        let answer = match puzzle {
            Ok(_) => answers.next().expect("each readable puzzle has an answer"),
            Err(error) => Err(error.clone().into()),
        };
        let keep = |fault: Fault| faults.push(Value::from(vec![index.into(), Value::from(fault)]));
        values.push(answer.map_err(keep).unwrap_or_default());
    }
    Ok(vec![values, faults].into())
}

fn draw(kind: &str, mut request: Request) -> Result<Value, Fault> {
    let show = request.options.one::<String>("show")?;
    let picture = Picture::new(&mut request.options, show.as_deref() == Some("hint"))?;
    let document = match show.as_deref().unwrap_or("position") {
        "position" => {
            let puzzle = request.puzzle()?;
            request.options.read(|_| Ok(Document::position(&puzzle)))?
        }
        "explanation" => Reasoned::of("explain", request)?.document(picture.stage),
        name @ ("hint" | "sweep") => Reasoned::of(name, request)?.document(picture.stage),
        _ => return Err(Fault::option("`show` is position, hint, explanation or sweep")),
    };
    Ok(picture.draw(kind, document))
}

/// A reader with these JSON options.
pub fn reader<R: Read>(input: R, options: &str) -> Result<Reader<R>, Fault> {
    Options::parse(options)?.read(|options| {
        let mut reader = Reading::of(options)?.reader(input);
        if let Some(format) = options.one("format")? {
            reader = reader.format(format);
        }
        if let Some(column) = options.one::<String>("column")? {
            reader = reader.column(&column);
        }
        Ok(reader)
    })
}
