//! `verify`: checks the steps in the JSON of `explain` and `hint`.

mod proofs;

use anyhow::Result;
use clap::Args;
use ninefold::front_ends::{Envelope, Status, json_line, rules_field};
use ninefold::{Grid, Reader};
use ninefold_check::{Verified, verify_until};
use proofs::{Proof, ProofSource};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use crate::exit::Exit;
use crate::options::{Common, Target, offer_targets};
use crate::output::sanitize;
use crate::stream::{self, Answers, Batch, Job};

#[derive(Args)]
#[command(mut_arg("to", offer_targets(&[Target::LINE, Target::JSON])))]
pub struct Verify {
    #[command(flatten)]
    common: Common,
}

/// The puzzle by which a record is reported.
enum Label {
    Cells(String),
    Variant(Grid),
}

impl Label {
    fn of(json: &str) -> Option<Label> {
        #[derive(Deserialize)]
        struct Fields {
            puzzle: String,
            #[serde(default)]
            rules: Option<Vec<IgnoredAny>>,
        }
        let Fields { puzzle: cells, rules } = serde_json::from_str(json).ok()?;
        if rules.is_some_and(|rules| !rules.is_empty()) {
            let record = Reader::new(json.as_bytes()).classic(true).only().ok()?;
            return Some(Label::Variant(record.puzzle().givens().clone()));
        }
        let is_grid = cells.len() <= 625 && cells.len().isqrt().pow(2) == cells.len();
        (is_grid && !cells.contains(char::is_control)).then_some(Label::Cells(cells))
    }
}

impl Job<Proof> for Verify {
    fn targets(&self) -> &[Target] {
        &[Target::LINE, Target::JSON, Target::Text]
    }

    fn answer(&self, batch: &Batch<Proof>, answers: &mut Answers) {
        for Proof { number, json } in &batch.items {
            self.report(json, &format!("{}: record {number}", batch.input_name), answers);
        }
    }
}

impl Verify {
    pub fn run(mut self) -> Result<Exit> {
        // Only --to chooses the format, whatever the output file is called.
        self.common.output.to.get_or_insert(Target::LINE);
        stream::run_with_source(&self.common, ProofSource::new, &self)
    }

    fn report(&self, json: &Result<String, String>, place: &str, answers: &mut Answers) {
        let label = json.as_ref().ok().and_then(|json| Label::of(json));
        let budget = self.common.budget().started();
        let verdict = match json.as_ref().map(|json| verify_until(json, || budget.check().is_err()))
        {
            Ok(Ok(verified)) => Verdict::verified(&verified),
            Ok(Err(error)) => Verdict::failed(&error),
            Err(message) => Verdict::unreadable(message.clone()),
        };
        let is_unreadable = verdict.exit == Exit::Unreadable;
        answers.fail(verdict.exit);
        match verdict.message.map(|message| format!("{place}: {message}")) {
            Some(message) if is_unreadable => answers.error(Exit::Unreadable, message),
            Some(message) => answers.note(message),
            None => {}
        }
        if answers.target() == Target::JSON {
            let record = match &label {
                Some(Label::Variant(givens)) => Envelope::new(givens, verdict.status),
                Some(Label::Cells(cells)) => Envelope::labelled(Some(cells), verdict.status),
                None => Envelope::labelled(None, verdict.status),
            };
            return answers.text(&sanitize::json(&record.fields(verdict.fields).finish()));
        }
        let (cells, rules) = match label.filter(|_| !is_unreadable) {
            Some(Label::Variant(givens)) => (json_line(&givens), Some(rules_field(givens.rules()))),
            Some(Label::Cells(cells)) => (cells, None),
            None => ("-".to_owned(), None),
        };
        let mut fields = vec![cells, verdict.status.name().to_owned()];
        fields.extend(verdict.steps.map(|steps| format!("{steps} steps")));
        fields.extend(rules);
        answers.raw(&(fields.join("\t") + "\n"));
    }
}

struct Verdict {
    exit: Exit,
    status: Status,
    steps: Option<usize>,
    /// For standard error.
    message: Option<String>,
    /// For JSON.
    fields: [(&'static str, Value); 2],
}

impl Verdict {
    fn verified(verified: &Verified) -> Verdict {
        let trusted = Vec::from_iter(verified.on_trust());
        let note =
            format!("note: it starts from {} that are taken on trust", trusted.join(" and "));
        Verdict {
            exit: Exit::Answered,
            status: Status::Verified,
            steps: Some(verified.steps()),
            message: (!trusted.is_empty()).then_some(note),
            fields: [("steps", verified.steps().into()), ("on_trust", trusted.into())],
        }
    }

    fn failed(error: &ninefold_check::Error) -> Verdict {
        if error.is_unreadable() {
            return Verdict::unreadable(error.to_string());
        }
        let status = if error.is_undecided() { Status::Undecided } else { Status::Rejected };
        Verdict::fault(Exit::NoAnswer, status, error.step(), error.to_string())
    }

    fn unreadable(message: String) -> Verdict {
        Verdict::fault(Exit::Unreadable, Status::Unreadable, None, message)
    }

    fn fault(exit: Exit, status: Status, step: Option<usize>, message: String) -> Verdict {
        let fields = [("step", step.into()), ("message", message.as_str().into())];
        Verdict { exit, status, steps: None, message: Some(message), fields }
    }
}
