//! `verify`: checks the steps in the JSON of `explain` and `hint`.

mod label;
mod proofs;

use anyhow::Result;
use clap::Args;
use ninefold_check::verify_until;
use ninefold_core::format::rules_field;
use ninefold_protocol::results::{Status, Verdict, Verified, VerifyRecord, json_line};

use crate::exit::Exit;
use crate::options::{Common, Target, offer_targets};
use crate::stream::{self, Answers, Batch, Job};
use label::Label;
use proofs::{Proof, ProofSource};

#[derive(Args)]
#[command(mut_arg("to", offer_targets(&[Target::LINE, Target::JSON])))]
pub struct Verify {
    #[command(flatten)]
    common: Common,
}

impl Verify {
    pub fn run(mut self) -> Result<Exit> {
        // Only --to chooses the format, whatever the output file is called.
        self.common.output.to.get_or_insert(Target::LINE);
        stream::run_with_source(&self.common, ProofSource::new, &self)
    }

    fn check(&self, proof: &Proof) -> (Status, Verdict) {
        let unreadable = |message| (Status::Unreadable, Verdict::Failed { step: None, message });
        let json = match &proof.json {
            Ok(json) => json,
            Err(reason) => return unreadable(reason.clone()),
        };
        let budget = self.common.budget().started();
        match verify_until(json, || budget.check().is_err()) {
            Ok(verified) => (Status::Verified, Verdict::Verified(Verified::of(&verified))),
            Err(error) if error.is_unreadable() => unreadable(error.to_string()),
            Err(error) => {
                let status =
                    if error.is_undecided() { Status::Undecided } else { Status::Rejected };
                (status, Verdict::Failed { step: error.step(), message: error.to_string() })
            }
        }
    }
}

impl Job<Proof> for Verify {
    /// `text` is taken as another name for `line`.
    fn targets(&self) -> &[Target] {
        &[Target::LINE, Target::JSON, Target::Text]
    }

    fn answer(&self, batch: &Batch<Proof>, answers: &mut Answers) {
        for proof in &batch.items {
            let (status, verdict) = self.check(proof);
            let place = format!("{}: record {}", batch.input_name, proof.number);
            show_message(&place, status, &verdict, answers);

            let label = proof.json.as_deref().map_or(Label::Unknown, Label::of);
            if answers.target() == Target::JSON {
                answers.json_alone(&VerifyRecord { header: label.header(status), verdict });
            } else {
                answers.raw(&line(&label, status, &verdict));
            }
        }
    }
}

/// Sets the exit code, and says what is wrong or what was taken on trust.
fn show_message(place: &str, status: Status, verdict: &Verdict, answers: &mut Answers) {
    match verdict {
        Verdict::Verified(verified) if verified.on_trust.is_empty() => {}
        Verdict::Verified(verified) => {
            let trusted = verified.on_trust.join(" and ");
            answers
                .note(format!("{place}: note: it starts from {trusted} that are taken on trust"));
        }
        Verdict::Failed { message, .. } if status == Status::Unreadable => {
            answers.error(Exit::Unreadable, format_args!("{place}: {message}"));
        }
        Verdict::Failed { message, .. } => {
            answers.fail(Exit::NoAnswer);
            answers.note(format_args!("{place}: {message}"));
        }
    }
}

/// The puzzle, the status, the number of steps that were proved, and any rules.
fn line(label: &Label, status: Status, verdict: &Verdict) -> String {
    let label = if status == Status::Unreadable { &Label::Unknown } else { label };
    let cells = match label {
        Label::Cells(cells) => cells.clone(),
        Label::Variant(puzzle) => json_line(puzzle.givens()),
        Label::Unknown => "-".to_owned(),
    };
    let mut fields = vec![cells, status.name().to_owned()];
    if let Verdict::Verified(verified) = verdict {
        fields.push(format!("{} steps", verified.steps));
    }
    if let Label::Variant(puzzle) = label
        && !puzzle.rules().is_classic()
    {
        fields.push(rules_field(puzzle.rules()));
    }
    fields.join("\t") + "\n"
}
