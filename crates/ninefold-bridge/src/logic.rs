//! Requests for the human techniques, whose result is either returned or drawn.

use ninefold::{Document, Explainer, Explanation, Hint, Puzzle, Stage, Sweep, Techniques};

use crate::{Fault, Options};

pub(crate) fn explainer(options: &mut Options) -> Result<Explainer, Fault> {
    let union = |sets: Vec<Techniques>| sets.iter().flat_map(Techniques::iter).collect();
    let explainer =
        options.list("using")?.map(union).into_iter().fold(Explainer::new(), Explainer::using);
    Ok(options.list("without")?.map(union).into_iter().fold(explainer, Explainer::without))
}

pub(crate) struct Reasoning {
    puzzle: Puzzle,
    options: Options,
}

impl Reasoning {
    pub fn new(puzzle: Puzzle, options: Options) -> Reasoning {
        Reasoning { puzzle, options }
    }

    pub fn explanation(mut self) -> Result<Explanation, Fault> {
        let is_essential = self.options.flag("essential")?;
        let explanation = self.options.read(explainer)?.explain(&self.puzzle)?;
        Ok(if is_essential { explanation.essential() } else { explanation })
    }

    pub fn hint(mut self) -> Result<Hint, Fault> {
        if let Some(progress) = self.options.one::<String>("progress")? {
            self.puzzle = self.puzzle.with_progress(&progress.parse()?).map_err(Fault::option)?;
        }
        if self.options.flag(self.options.spelling("ignore_marks", "ignoreMarks"))? {
            self.puzzle = self.puzzle.without_marks();
        }
        let hint = if self.options.flag("all")? { Explainer::hint_all } else { Explainer::hint };
        Ok(hint(&self.options.read(explainer)?, &self.puzzle))
    }

    pub fn sweep(self) -> Result<Sweep, Fault> {
        Ok(self.options.read(explainer)?.sweep(&self.puzzle)?)
    }

    pub fn document(mut self) -> Result<Document, Fault> {
        let title: Option<String> = self.options.one("title")?;
        let page: Option<usize> = self.options.one("page")?;
        let whole = match self.options.one::<String>("show")?.as_deref().unwrap_or("position") {
            "position" => self.options.read(|_| Ok(Document::position(&self.puzzle)))?,
            "explanation" => Document::explanation(&self.explanation()?),
            "sweep" => Document::sweep(&self.sweep()?),
            "hint" => {
                let stage = self.stage()?;
                Document::hint(&self.hint()?, stage)
            }
            _ => return Err(Fault::option("`show` is position, hint, explanation or sweep")),
        };
        let chosen = match page {
            Some(page) => whole.pages().get(page).cloned().into_iter().collect(),
            None => whole,
        };
        Ok(title.iter().fold(chosen, |document, title| document.title(title)))
    }

    fn stage(&mut self) -> Result<Stage, Fault> {
        let Some(number) = self.options.one::<usize>("stage")? else { return Ok(Stage::Move) };
        Stage::all()
            .nth(number.wrapping_sub(1))
            .ok_or_else(|| Fault::option("`stage` is from 1 to 4"))
    }
}
