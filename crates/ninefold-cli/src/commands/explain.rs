//! `explain`: every step, in words and pictures.

use clap::Args;
use ninefold::front_ends::Envelope;
use ninefold::{Document, Record, SolveError, Technique, Techniques, TextStyle};

use crate::options::{Common, Target, Using, offer_targets};
use crate::stream::{Answers, Batch, Job};

#[derive(Args)]
#[command(mut_arg("to", offer_targets(Target::FOR_STEPS)))]
pub struct Explain {
    #[command(flatten)]
    using: Using,

    /// Report the house-by-house sweep for singles instead; --using can add subsets to it
    #[arg(long)]
    sweep: bool,

    /// Leave out every step that the rest of the solution does not need
    #[arg(long, conflicts_with = "sweep")]
    essential: bool,

    /// In text, give each single its own sentence and board
    #[arg(long)]
    unfold: bool,

    /// In text, leave out the boards of the steps
    #[arg(long)]
    brief: bool,

    #[command(flatten)]
    pub common: Common,
}

impl Job for Explain {
    fn targets(&self) -> &[Target] {
        Target::FOR_STEPS
    }

    fn text_style(&self) -> TextStyle {
        TextStyle::new().boards(!self.brief).fold_singles(!self.unfold)
    }

    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        answers.each_record(batch, |answers, record| {
            if let Err(error) =
                if self.sweep { self.sweep(record, answers) } else { self.steps(record, answers) }
            {
                answers.no_answer(record, error);
                if !error.is_undecided() {
                    answers.note_once(record, "`ninefold hint` names the cells to suspect");
                }
            }
        });
    }
}

impl Explain {
    fn steps(&self, record: &Record, answers: &mut Answers) -> Result<(), SolveError> {
        let explanation = self.using.explainer(&self.common).explain(record.puzzle())?;
        let explanation = if self.essential { explanation.essential() } else { explanation };
        match answers.target() {
            Target::JSON => answers.json(record, Envelope::reopened(explanation.to_json())),
            _ => answers.document(record, Document::explanation(&explanation)),
        }
        Ok(())
    }

    fn sweep(&self, record: &Record, answers: &mut Answers) -> Result<(), SolveError> {
        let mut named =
            self.using.texts("using").iter().flat_map(|name| name.parse::<Techniques>());
        let is_swept = |technique: Technique| matches!(technique.group(), "singles" | "subsets");
        if named.any(|set| !set.iter().all(is_swept)) {
            answers.warn_once(
                record,
                "the sweep stays within one house at a time, so it uses only singles and subsets",
            );
        }
        let sweep = self.using.explainer(&self.common).sweep(record.puzzle())?;
        match answers.target() {
            Target::JSON => answers.json(record, Envelope::reopened(sweep.to_json())),
            _ => answers.document(record, Document::sweep(&sweep)),
        }
        Ok(())
    }
}
