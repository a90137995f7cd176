//! The functions that use the human techniques, whose result can be both written and drawn.

use ninefold::{
    Cancel, Deduction, Document, Explanation, Hint, Puzzle, ReadError, Reader, SolveError, Stage,
    Sweep,
};

use super::fault::Fault;
use super::picture::picture_json;
use super::request::Request;
use crate::options::{
    DrawOptions, ExplainOptions, GivenOptions, HintOptions, OptionError, Show, StageOptions,
    TechniqueOptions,
};

/// A result that is kept, so that drawing it does not repeat the work.
pub enum Reasoned {
    /// The result of `deduce`.
    Deduction(Deduction),
    /// The result of `explain`.
    Explanation(Explanation),
    /// The result of `hint`.
    Hint(Hint),
    /// The result of `sweep`.
    Sweep(Sweep),
}

impl Reasoned {
    /// Answers a request for `deduce`, `explain`, `hint` or `sweep`.
    pub fn new(name: &str, text: &str, options: &str, cancel: &Cancel) -> Result<Reasoned, Fault> {
        Reasoned::of(name, &mut Request::new(text, options, cancel)?)
    }

    /// The command line's record.
    pub fn to_json(&self) -> String {
        match self {
            Reasoned::Deduction(deduction) => deduction.to_json(),
            Reasoned::Explanation(explanation) => explanation.to_json(),
            Reasoned::Hint(hint) => hint.to_json(),
            Reasoned::Sweep(sweep) => sweep.to_json(),
        }
    }

    /// Draws it as `svg`, `html`, `text` or `pages`, in JSON.
    pub fn draw(&self, form: &str, options: &str) -> Result<String, Fault> {
        let mut given = GivenOptions::parse(options)?;
        let stage = given.take::<StageOptions>()?.stage;
        let options: DrawOptions = given.take_last()?;
        Ok(picture_json(form, &options.configure(self.document(*stage))))
    }

    pub(super) fn of(name: &str, request: &mut Request) -> Result<Reasoned, Fault> {
        let budget = request.budget.clone();
        Ok(match name {
            "deduce" => {
                let options: TechniqueOptions = request.last_options()?;
                Reasoned::Deduction(options.explainer(budget).deduce(&request.puzzle()?)?)
            }
            "sweep" => {
                let options: TechniqueOptions = request.last_options()?;
                Reasoned::Sweep(options.explainer(budget).sweep(&request.puzzle()?)?)
            }
            "explain" => {
                let options: ExplainOptions = request.last_options()?;
                let puzzle = request.puzzle_even_if_doubtful()?;
                let explanation = options.explain(&puzzle, budget);
                Reasoned::Explanation(explanation.map_err(|error| fault(&puzzle, error))?)
            }
            "hint" => Reasoned::Hint(hint(request)?),
            _ => return Err(Fault::impossible(format!("there is no function `{name}`"))),
        })
    }

    /// Only a hint has stages.
    fn document(&self, stage: Stage) -> Document {
        match self {
            Reasoned::Deduction(deduction) => Document::position(deduction.end()),
            Reasoned::Explanation(explanation) => Document::explanation(explanation),
            Reasoned::Hint(hint) => Document::hint(hint, stage),
            Reasoned::Sweep(sweep) => Document::sweep(sweep),
        }
    }
}

fn hint(request: &mut Request) -> Result<Hint, Fault> {
    let next_digit = request.options.spelling("next_digit");
    let options: HintOptions = request.last_options()?;
    if options.all && options.next_digit {
        let option = "all".to_owned();
        return Err(OptionError::ConflictingOptions { option, other: next_digit }.into());
    }
    let set = request.puzzle_even_if_doubtful()?;
    let mut puzzle = set.clone();
    if let Some(progress) = &options.progress {
        // Only its digits and marks are used, so it does not matter whether its rules were all read.
        let text = progress.text();
        let reader = Reader::new(text.as_bytes()).budget(request.budget.clone());
        let progress = reader.keep_doubtful(true).only()?;
        puzzle = puzzle.with_progress(progress.puzzle()).map_err(Fault::impossible)?;
    }
    let hint = options.hint(&set, &puzzle, request.budget.clone());
    match hint.problem() {
        Some(problem) if problem.is_undecided() || problem == SolveError::Doubtful => {
            Err(fault(&puzzle, problem))
        }
        _ => Ok(hint),
    }
}

/// A doubtful puzzle that can get no help is refused as the reader would have refused it.
fn fault(puzzle: &Puzzle, error: SolveError) -> Fault {
    if error == SolveError::Doubtful {
        ReadError::doubtful(puzzle.unread()).into()
    } else {
        error.into()
    }
}

/// Works out what the option `show` names, and draws it as `svg`, `html`, `text` or `pages`.
pub(super) fn draw(form: &str, request: &mut Request) -> Result<String, Fault> {
    let options: DrawOptions = request.options.take()?;
    let document = document(*options.show, request)?;
    Ok(picture_json(form, &options.configure(document)))
}

/// Works out what is to be shown, by the options that are left.
pub(super) fn document(show: Show, request: &mut Request) -> Result<Document, Fault> {
    Ok(match show {
        Show::Position => {
            request.no_more_options()?;
            Document::position(&request.puzzle_even_if_doubtful()?)
        }
        Show::Hint => {
            let stage = request.options.take::<StageOptions>()?.stage;
            Reasoned::of("hint", request)?.document(*stage)
        }
        Show::Explanation => Reasoned::of("explain", request)?.document(Stage::Move),
        Show::Sweep => Reasoned::of("sweep", request)?.document(Stage::Move),
    })
}
