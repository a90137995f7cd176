//! Finds the function that a request names, and writes its answer as JSON.

use ninefold::{Cancel, ReadError, RuleKind, Solver, Technique};
use ninefold_check::verify_until;

use super::fault::{Fault, FaultStatus};
use super::files::scan_json;
use super::generate::generate;
use super::job::{BatchRequest, Job};
use super::page;
use super::reasoned::{Reasoned, draw};
use super::request::Request;
use crate::arguments::is_meant_as_puzzle;
use crate::options::{BuildOptions, ConvertOptions, OptionError, OptionValue, SolveOptions};
use crate::results::{
    Position, RuleDetails, TechniqueEntry, Verified, WrittenConflict, puzzle_text, to_json,
};

/// Answers one request, unless it is cancelled first.
pub fn call(name: &str, text: &str, options: &str, cancel: &Cancel) -> Result<String, Fault> {
    if name == "generate" {
        return Ok(to_json(&generate(options, 1, cancel)?));
    }
    if name == "drill" {
        return page::drill(options, cancel);
    }
    if let Some(name) = name.strip_suffix("_batch") {
        return batch(&BatchRequest::new(name, options, cancel)?, text);
    }
    let request = &mut Request::new(text, options, cancel)?;
    match name {
        "solve" => solve(request),
        "convert" => convert(request),
        "with_rules" => with_rules(request),
        "svg" | "html" | "text" | "pages" => draw(name, request),
        "deduce" | "explain" | "hint" | "sweep" => Ok(Reasoned::of(name, request)?.to_json()),
        _ => {
            if let Some(answer) = page::call(name, request) {
                return answer;
            }
            let job = Job::new(name, &mut request.options)?;
            request.no_more_options()?;
            match job {
                Some(job) => Ok(to_json(&job.answer_one(&request.puzzle()?, &request.budget)?)),
                None => call_without_options(name, request),
            }
        }
    }
}

/// The functions that have no options of their own.
fn call_without_options(name: &str, request: &Request) -> Result<String, Fault> {
    Ok(match name {
        "conflict" => {
            let solver = Solver::new().budget(request.budget.clone());
            to_json(&solver.conflict(&request.puzzle()?)?.as_ref().map(WrittenConflict::of))
        }
        "verify" => {
            let verified = verify_until(request.text, || request.budget.check().is_err())?;
            to_json(&Verified::of(&verified))
        }
        "one_line" => to_json(&puzzle_text(&request.puzzle_even_if_doubtful()?)),
        "parse" => to_json(&Position::of(&request.puzzle_even_if_doubtful()?)),
        "scan" => scan_json(&request.scan()),
        "is_meant_as_puzzle" => to_json(&is_meant_as_puzzle(request.text)),
        "techniques" => to_json(&Vec::from_iter(Technique::all().map(TechniqueEntry::of))),
        "rules" => to_json(&Vec::from_iter(RuleKind::all().map(RuleDetails::of))),
        "example" => {
            let technique = Technique::from_text(request.text).map_err(Fault::impossible)?;
            to_json(&technique.example().to_string())
        }
        _ => return Err(Fault::impossible(format!("there is no function `{name}`"))),
    })
}

/// Unlike a batch, this takes the time to find out why a puzzle has no answer.
fn solve(request: &mut Request) -> Result<String, Fault> {
    let options: SolveOptions = request.last_options()?;
    let record = request.record()?;
    let solver = options.engine_options.solver(request.budget.clone());
    let puzzle = record.puzzle();
    let solution = if options.first { solver.first(puzzle) } else { solver.solve(puzzle) };
    match solution {
        Ok(solution) => Ok(to_json(&solution.to_string())),
        Err(error) => Err(Fault::examined(&record, error, &request.budget)),
    }
}

fn convert(request: &mut Request) -> Result<String, Fault> {
    let options: ConvertOptions = request.last_options()?;
    let format = *options.to.ok_or_else(|| OptionError::missing("to"))?;
    let puzzle = request.puzzle_even_if_doubtful()?;
    let room = format.check_puzzle(&puzzle);
    if puzzle.is_doubtful() && (room.is_err() || options.needs_solving(&puzzle)) {
        return Err(ReadError::doubtful(puzzle.unread()).into());
    }
    room.map_err(|error| {
        Fault::impossible(error)
            .with_problem("that format has no room for this puzzle's size or rules")
    })?;
    Ok(to_json(&options.described(&puzzle, &request.budget)?.to_text(format)))
}

fn with_rules(request: &mut Request) -> Result<String, Fault> {
    let options: BuildOptions = request.last_options()?;
    let puzzle = request.puzzle_even_if_doubtful()?.with_rules(options.rules());
    let puzzle = puzzle.map_err(|error| Fault::of_rule(FaultStatus::Unreadable, &error))?;
    Ok(to_json(&puzzle_text(&puzzle)))
}

/// Answers each puzzle of a JSON list. The result is a pair: the answers, with `null` for each fault,
/// and the faults with their indexes.
fn batch(request: &BatchRequest, texts: &str) -> Result<String, Fault> {
    let texts: Vec<String> = serde_json::from_str(texts).map_err(Fault::impossible)?;
    let read = |text: &String| request.rule_options.puzzle(text, &request.budget);
    let puzzles = Vec::from_iter(texts.iter().map(read));
    let readable = Vec::from_iter(puzzles.iter().flatten());
    let mut answers = request.job.answer(&readable, &request.budget).into_values().into_iter();
    let mut values = Vec::new();
    let mut faults = Vec::new();
    for (index, puzzle) in puzzles.iter().enumerate() {
        let answer = match puzzle {
            Ok(_) => answers.next().expect("each readable puzzle has an answer"),
            Err(error) => Err(error.clone().into()),
        };
        match answer {
            Ok(value) => values.push(Some(value)),
            Err(fault) => {
                values.push(None);
                faults.push((index, fault));
            }
        }
    }
    Ok(to_json(&(values, faults)))
}
