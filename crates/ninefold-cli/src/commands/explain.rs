//! `explain`: every step, in words and pictures.

use anyhow::Result;
use clap::Args;
use ninefold::{Document, Record, SolveError, Technique, TextStyle};
use ninefold_protocol::options::ExplainOptions;

use crate::exit::Exit;
use crate::options::{Common, Target, offer_targets};
use crate::stream::{self, Answers, Batch, Job};

#[derive(Args)]
#[command(mut_arg("to", offer_targets(Target::FOR_STEPS)))]
pub struct Explain {
    #[command(flatten)]
    options: ExplainOptions,

    /// In text, give each single its own sentence and board
    #[arg(long)]
    unfold: bool,

    /// In text, leave out the boards of the steps
    #[arg(long)]
    brief: bool,

    #[command(flatten)]
    common: Common,
}

impl Explain {
    pub fn run(&self) -> Result<Exit> {
        stream::run(&self.common, self)
    }

    fn write_steps(&self, record: &Record, answers: &mut Answers) -> Result<(), SolveError> {
        let explanation = self.options.explain(record.puzzle(), self.common.budget())?;
        match answers.target() {
            Target::JSON => answers.json(record, &explanation.record()),
            _ => answers.document(record, Document::explanation(&explanation)),
        }
        Ok(())
    }

    fn write_sweep(&self, record: &Record, answers: &mut Answers) -> Result<(), SolveError> {
        let techniques = &self.options.technique_options;
        if techniques.named().is_some_and(|named| !named.iter().all(is_used_by_sweep)) {
            answers.warn_once(
                record,
                "the sweep stays within one house at a time, so it uses only singles and subsets",
            );
        }
        let sweep = techniques.explainer(self.common.budget()).sweep(record.puzzle())?;
        match answers.target() {
            Target::JSON => answers.json(record, &sweep.record()),
            _ => answers.document(record, Document::sweep(&sweep)),
        }
        Ok(())
    }
}

impl Job for Explain {
    fn targets(&self) -> &[Target] {
        Target::FOR_STEPS
    }

    fn takes_doubtful(&self) -> bool {
        true
    }

    fn text_style(&self) -> TextStyle {
        TextStyle::new().boards(!self.brief).fold_singles(!self.unfold)
    }

    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        answers.each_record(batch, |answers, record| {
            let written = if self.options.sweep {
                self.write_sweep(record, answers)
            } else {
                self.write_steps(record, answers)
            };
            if written == Err(SolveError::Doubtful) {
                answers.doubtful(record);
            } else if let Err(error) = written {
                answers.no_answer(record, error);
                if !error.is_undecided() {
                    answers.note_once(record, "`ninefold hint` names the cells to suspect");
                }
            }
        });
    }
}

fn is_used_by_sweep(technique: Technique) -> bool {
    matches!(technique.group(), "singles" | "subsets")
}
